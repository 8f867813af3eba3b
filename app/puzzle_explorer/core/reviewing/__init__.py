"""What the review makes of a reading: meanings put in, lists edited, and the likeliest misreadings."""
