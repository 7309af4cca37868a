"""The product's settings, with the routes that it is measured against."""

from tutoring.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.load.urls"
