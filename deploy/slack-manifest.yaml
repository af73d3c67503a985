# Paste this at https://api.slack.com/apps, under "Create New App" and "From a manifest".
# It is set for Socket Mode. docs/operating.md says what to change for HTTP mode.
display_information:
  name: Countersign
  description: Research in which every figure is cited, and every report approved by a second person.
features:
  bot_user:
    display_name: Countersign
    always_online: true
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  agent_view:
    agent_description: Ask about the filings in your team's library. Every figure is cited.
  slash_commands:
    - command: /research
      description: Request a reviewed report, or look something up
      usage_hint: "QUESTION | ask | find | check | status | cancel | help"
      should_escape: true
  shortcuts:
    - name: Check the numbers
      type: message
      callback_id: check_numbers
      description: Test each figure in this message against the library
oauth_config:
  scopes:
    bot:
      - app_mentions:read  # hear requests
      - assistant:write  # the assistant pane; all else works without it
      - channels:history  # find its own post after a crash, so as not to post twice
      - channels:read  # tell private and shared channels apart, and list their members
      - chat:write  # post
      - commands  # /research
      - files:read  # read attached files
      - files:write  # post charts and reports
      - groups:history  # as channels:history, in private channels
      - groups:read  # as channels:read, in private channels
      - im:history  # hear direct messages
      - im:write  # send direct messages
      - users:read  # tell guests and outsiders from members
      # Add usergroups:read if reviewers are a user group.
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - app_home_opened
      - app_mention
      - message.im
      - user_change
