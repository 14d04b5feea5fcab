"""The part of the Python engine that runs inside the sandbox.

Owners' code can read and change all of it, so none of it is a wall, and the host trusts nothing that it says.
"""
