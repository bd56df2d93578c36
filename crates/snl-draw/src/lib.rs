//! Pictures of Snakes and Ladders boards: SVG, PNG and PDF.
