"""What devices and a host agree on: the messages, the refusals and the limits."""
