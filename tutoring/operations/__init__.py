"""Running an installation: the server and its workers, and watching them."""
