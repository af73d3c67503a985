"""The one registry of companies: keeping them, and finding them in what people write."""

from storage.companies.records import amend, load, publish, register
from storage.companies.registry import CompanyMention, Registry

__all__ = ["CompanyMention", "Registry", "amend", "load", "publish", "register"]
