id: cap.pay
name: Pay a bill
requires: [acc.bank]
approval_required: true
calls:
  - host: pay.example
    method: [POST]
