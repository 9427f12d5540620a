version: "3.1"

rules:
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet
- rule: accept thanks
  steps:
  - intent: thank
  - action: utter_welcome
- rule: answer a question
  steps:
  - intent: faq
  - action: utter_faq
- rule: turn away the rest
  steps:
  - intent: nlu_fallback
  - action: utter_not_understood
- rule: start the form
  steps:
  - intent: book_repair
  - action: repair_form
  - active_loop: repair_form
- rule: submit the form
  condition:
  - active_loop: repair_form
  steps:
  - action: repair_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_booked
