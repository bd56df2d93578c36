//! Exact odds, simulation and board design for Snakes and Ladders.
