# Small cards are the most wanted: they pay exactly, and they pad a short payment.
- {value: 1, copies: 22}
- {value: 2, copies: 15}
- {value: 3, copies: 12}
- {value: 4, copies: 9}
- {value: 5, copies: 9}
