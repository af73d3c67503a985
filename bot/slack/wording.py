"""The bot's own words in Slack, as mrkdwn. Whatever fills them in is escaped first."""

from finance.language import Catalogue

say = Catalogue("bot.slack", "wording.yaml")
