"""Numbers, money and date-times: what they mean, and where a text has them."""
