//! Online Snakes and Ladders: rooms, storage, HTTP and the browser game.
