"""The SQL tables, one module for each subject. A change to them needs a migration."""

import importlib
import pkgutil

from sqlalchemy import MetaData

from storage.tables.base import Base


def all_tables() -> MetaData:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return Base.metadata
