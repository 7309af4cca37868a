"""The admin's pages for what is taught. Importing a module registers its pages."""

from problems import course_admin
from problems.admin import bank

__all__ = ["bank", "course_admin"]
