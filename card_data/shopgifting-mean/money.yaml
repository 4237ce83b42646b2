# Small cards are the most wanted: they pay exactly, and they pad a short payment.
- {value: 1, copies: 14}
- {value: 2, copies: 11}
- {value: 3, copies: 7}
- {value: 4, copies: 7}
- {value: 5, copies: 7}
