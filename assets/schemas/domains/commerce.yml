clothing_shop:
  slots:
    garment:
      descriptions: [kind of clothing, the item to wear]
      values: [raincoat, jeans, maxi dress, hoodie, polo shirt, cardigan, swim shorts, blazer]
    size:
      descriptions: [clothing size]
      values: [XL, small, medium, "32 waist", UK 12, extra large, petite, XS]
    colour:
      descriptions: [shade of the item]
      list: colour
    fabric:
      descriptions: [material it is made of]
      values: [linen, merino wool, denim, organic cotton, silk, fleece, corduroy, faux leather]
    brand:
      descriptions: [maker or label]
      values: [Uniqlo, Levi's, Zara, The North Face, Mango, Fred Perry, H&M, Patagonia]
    fit:
      descriptions: [cut of the garment]
      values: [slim, relaxed, oversized, high waisted, tailored, loose, cropped, straight leg]
    max_price:
      descriptions: [most the shopper will pay, budget]
      list: money
    occasion:
      descriptions: [event it will be worn to]
      values: [wedding, job interview, funeral, beach holiday, first date, graduation, office party, prom]
    pattern:
      descriptions: [print on the cloth]
      values: [striped, floral, polka dot, tartan, plain, leopard print, checked, paisley]
    store_branch:
      descriptions: [shop to collect from]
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
      descriptions: [number of the order, purchase reference]
      list: code
    item:
      descriptions: [product being sent back]
      values: [kettle, running shoes, desk lamp, phone case, air fryer, duvet cover, wireless mouse, yoga mat]
    return_reason:
      descriptions: [why it is going back]
      values: [too small, damaged in transit, the wrong colour, missing parts, not as described, faulty, scratched, a duplicate]
    purchase_date:
      descriptions: [when it was bought]
      list: past_date
    refund_method:
      descriptions: [how the money comes back]
      list: payment
    refund_amount:
      descriptions: [sum to be repaid]
      list: money
    replacement_item:
      descriptions: [product wanted instead]
      values: [toaster, walking boots, floor lamp, screen protector, slow cooker, wool blanket, keyboard, foam roller]
    drop_off_point:
      descriptions: [where the parcel is left]
      values: [post office, parcel locker, corner shop, petrol station, UPS store, newsagent, service desk, pharmacy counter]
    customer_email:
      descriptions: [buyer's email address]
      list: email
    item_condition:
      descriptions: [state the goods are in]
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
      descriptions: [who sends the parcel]
      list: person
    recipient_name:
      descriptions: [who receives it, addressee]
      list: person
    origin_country:
      descriptions: [country it is posted from]
      list: country
    destination_country:
      descriptions: [country it goes to]
      list: country
    parcel_weight:
      descriptions: [how heavy the package is]
      list: weight
    contents:
      descriptions: [what is inside]
      values: [books, baby clothes, a violin, legal documents, dried fruit, spare parts, two mugs, camera lenses]
    service_level:
      descriptions: [speed of delivery]
      values: [express, economy, next day, second class, overnight, standard, signed for, priority]
    tracking_number:
      descriptions: [code to follow a shipment]
      list: code
    carrier:
      descriptions: [delivery company]
      values: [DHL, Royal Mail, FedEx, La Poste, Aramex, DPD, Canada Post, Yamato]
    safe_place:
      descriptions: [where to leave it if nobody is in]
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
