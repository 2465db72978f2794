"""Compiled rollouts. A subpackage has its own cache, so a change here recompiles only this."""
