"""From the warehouse's tables to the shapes that the statistics take."""
