"""The REST door: validate, call the service, present."""
