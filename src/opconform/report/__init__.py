"""Terminal, markdown, HTML and JUnit reports. Each reads results only."""
