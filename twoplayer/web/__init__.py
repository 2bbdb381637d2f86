"""The game in a browser: a server, and the page that it sends.

Other programs use it through its routes, which docs/server.md lists. Its Python names
are all private. Each folder below imports only from those listed after it.

    serving/    listens, checks each request, and sends the page's files
    api/        the routes, and the JSON that they take and return
    live/       matches in memory, streams, the computer's turns, worker processes
    storage/    the SQLite file
    matches/    a match between two seats, and the secrets that hold the seats

The folder page/ holds what the browser runs. Its main.js lists the folders in it.

A match is a series of games between the same two players. A seat is one side of a
match, and belongs to whoever has its secret.
"""
