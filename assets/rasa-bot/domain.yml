version: "3.1"

intents: [greet, thank, book_repair, inform, faq]
entities: [part, order_number, email]

slots:
  part:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: part}]
  order_number:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: order_number}]
  email:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: email}]

forms:
  repair_form:
    required_slots: [part, order_number, email]

responses:
  utter_greet:
  - text: Hello! I can book a repair, or answer questions about the shop.
  utter_welcome:
  - text: You're welcome.
  utter_ask_part:
  - text: Which part needs work?
  utter_ask_order_number:
  - text: What is the bike's order number?
  utter_ask_email:
  - text: Which email address should we write to?
  utter_booked:
  - text: "Booked: {part}, order {order_number}. We will write to {email}."
  utter_not_understood:
  - text: Sorry, I can't help with that.
  utter_faq/hours:
  - text: We are open from 9 to 6, Monday to Saturday.
  utter_faq/prices:
  - text: Most repairs cost between 20 and 60 euros, plus parts.
  utter_faq/warranty:
  - text: Every bike has a warranty of two years.
