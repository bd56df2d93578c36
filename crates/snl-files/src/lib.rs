//! Board files and saved games for Snakes and Ladders.
