## Why a server refuses a request. "Address" is a network address, which a whole school may share.

server-no-game = there is no such game; check the link
server-busy = the server is working on other boards; try again shortly
server-store-failed = the server cannot use its database just now; try again shortly
server-too-many-requests = too many requests from your address; wait a little and try again
server-too-many-games = too many new games from your address; wait a little and try again
server-too-many-boards = too many uploads, previews and designs from your address; wait a little and try again
server-too-much-stored = your address has stored all that it may for now; wait a few minutes and try again
server-too-many-sockets = too many open games from your address; close some
server-too-many-watchers = too many are watching this game
# KiB is the unit of 1,024 bytes.
server-too-large = that is too large to send; the most is { $size } KiB
server-too-slow = that took too long to send; try again
