"""The game in a browser. It offers routes, which docs/web.md lists, and no names."""
