clothing_shop:
  slots:
    garment:
      descriptions: [kind of clothing, Type of apparel the customer is shopping for]
      values: [raincoat, jeans, maxi dress, hoodie, polo shirt, cardigan, swim shorts, blazer]
    size:
      descriptions: [clothing size, Size the customer wears]
      values: [XL, small, medium, "32 waist", UK 12, extra large, petite, XS]
    colour:
      descriptions: [shade of the item, Preferred color of the clothes]
      list: colour
    fabric:
      descriptions: [material it is made of, Textile the item should be made from]
      values: [linen, merino wool, denim, organic cotton, silk, fleece, corduroy, faux leather]
    brand:
      descriptions: [maker or label, Name of the fashion brand]
      values: [Uniqlo, Levi's, Zara, The North Face, Mango, Fred Perry, H&M, Patagonia]
    fit:
      descriptions: [cut of the garment, How closely the clothes should fit]
      values: [slim, relaxed, oversized, high waisted, tailored, loose, cropped, straight leg]
    max_price:
      descriptions: [most the shopper will pay, Upper limit on the price]
      list: money
    occasion:
      descriptions: [event it will be worn to, What the outfit is needed for]
      values: [wedding, job interview, funeral, beach holiday, first date, graduation, office party, prom]
    pattern:
      descriptions: [print on the cloth, Design printed or woven on the fabric]
      values: [striped, floral, polka dot, tartan, plain, leopard print, checked, paisley]
    store_branch:
      descriptions: [shop to collect from, Location of the store]
      values: [Oxford Street, Westfield, Dubai Mall, Shibuya, Harbour Point, Queen Street, Bluewater, Eaton Centre]
  templates:
    - "got a {colour} {garment} in {size}?"
    - "I need something {pattern} for a {occasion}, under {max_price}"
    - "{brand} {garment}, {fit}"
    - "is the {fabric} one in stock at {store_branch}"
    - "show me {fit} {fabric} stuff by {brand}"
    - "{size} please, I'll pick it up from {store_branch}"
    - "what would go with a {pattern} {garment} at a {occasion}"
    - "anything {colour} for {max_price} or less"
    - do you have changing rooms
    - "looking for a {garment}"
    - "can't spend over {max_price}"
    - just browsing thanks
    - "Hi, I was wondering whether you might have a {garment} that isn't too expensive"
    - "my sister has a {occasion} coming up and she usually wears {brand}"
    - "Could you check if the {store_branch} shop still has the {colour} one?"

order_return:
  slots:
    order_id:
      descriptions: [number of the order, Identifier of the original order]
      list: code
    item:
      descriptions: [product being sent back, The article that the customer wants to return]
      values: [kettle, running shoes, desk lamp, phone case, air fryer, duvet cover, wireless mouse, yoga mat]
    return_reason:
      descriptions: [why it is going back, Explanation of what is wrong with the goods]
      values: [too small, damaged in transit, the wrong colour, missing parts, not as described, faulty, scratched, a duplicate]
    purchase_date:
      descriptions: [when it was bought, Date on which the order was placed]
      list: past_date
    refund_method:
      descriptions: [how the money comes back, Payment method to be credited]
      list: payment
    refund_amount:
      descriptions: [sum to be repaid, Amount of the refund]
      list: money
    replacement_item:
      descriptions: [product wanted instead, The article to send in exchange]
      values: [toaster, walking boots, floor lamp, screen protector, slow cooker, wool blanket, keyboard, foam roller]
    drop_off_point:
      descriptions: [where the parcel is left, Place where the return is handed in]
      values: [post office, parcel locker, corner shop, petrol station, UPS store, newsagent, service desk, pharmacy counter]
    customer_email:
      descriptions: [buyer's email address, Email address on the customer's account]
      list: email
    item_condition:
      descriptions: [state the goods are in, Whether the item has been opened or used]
      values: [unopened, worn once, still sealed, used, like new, out of the box, assembled, unused]
  templates:
    - "the {item} I got {purchase_date} is {return_reason}"
    - "swap my {item} for a {replacement_item}"
    - "where's my {refund_amount} for {order_id}"
    - "refund by {refund_method} and confirm to {customer_email}"
    - "it's {item_condition}, can I leave it at the {drop_off_point}"
    - "{order_id}, bought {purchase_date}, {return_reason}"
    - "I'd rather have the {replacement_item} than {refund_amount} back"
    - "send a label for the {drop_off_point} to {customer_email}"
    - "{item} is {item_condition}, {refund_method} is fine"
    - what's your returns policy
    - "returning {order_id}"
    - this is really disappointing
    - "Hello, I ordered a {item} from you and unfortunately it turned out to be {return_reason}."
    - "I was promised {refund_amount} but nothing has reached my account so far"
    - "would it be possible to get a {replacement_item} instead of my money back"

parcel_shipping:
  slots:
    sender_name:
      descriptions: [who sends the parcel, Name of the person posting the package]
      list: person
    recipient_name:
      descriptions: [who receives it, Name of the person the package is addressed to]
      list: person
    origin_country:
      descriptions: [country it is posted from, Country where the shipment starts]
      list: country
    destination_country:
      descriptions: [country it goes to, Country to deliver to]
      list: country
    parcel_weight:
      descriptions: [how heavy the package is, Weight of the shipment]
      list: weight
    contents:
      descriptions: [what is inside, Description of the goods being shipped]
      values: [books, baby clothes, a violin, legal documents, dried fruit, spare parts, two mugs, camera lenses]
    service_level:
      descriptions: [speed of delivery, Class of postal service]
      values: [express, economy, next day, second class, overnight, standard, signed for, priority]
    tracking_number:
      descriptions: [code to follow a shipment, Tracking ID of the package]
      list: code
    carrier:
      descriptions: [delivery company, Courier handling the shipment]
      values: [DHL, Royal Mail, FedEx, La Poste, Aramex, DPD, Canada Post, Yamato]
    safe_place:
      descriptions: [where to leave it if nobody is in, Spot where the courier may leave the package]
      values: [behind the bins, in the shed, with the concierge, under the mat, on the back porch, next door, by the side gate, at reception]
  templates:
    - "how much for {parcel_weight} from {origin_country} to {destination_country}"
    - "{sender_name} is sending {contents} to {recipient_name}"
    - "{tracking_number} hasn't moved, it's with {carrier}"
    - "tell {carrier} to leave it {safe_place}"
    - "to {destination_country}, {service_level}, about {parcel_weight}"
    - "{recipient_name} is waiting on a box from {sender_name} in {origin_country}"
    - "can {contents} go {service_level}"
    - "if I'm out put {tracking_number} {safe_place}"
    - "it's for {recipient_name}"
    - do you sell boxes
    - "{origin_country} to {destination_country} rates"
    - nobody rang the bell
    - "I'd like to send {contents} to a friend who lives in {destination_country}"
    - "Can you tell me whether {recipient_name} has signed for it yet?"
    - "the website says {carrier} tried to deliver but I was home all day"
