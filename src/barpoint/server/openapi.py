"""Prints the API's schema, from which the browser's types are generated."""

import json

from barpoint.server.app import create_api

if __name__ == "__main__":
    print(json.dumps(create_api().openapi(), indent=1))
