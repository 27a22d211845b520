import json

import click

from ix_audit.subjects.schema import protocol_schema


@click.command()
def command() -> None:
    """Print the JSON Schema of a call, an outcome or a line of a recording."""
    click.echo(json.dumps(protocol_schema(), indent=2))
