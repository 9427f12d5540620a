coffee_preorder:
  slots:
    drink: {descriptions: [beverage, The drink ordered], values: [latte, flat white, americano, cold brew, cappuccino, chai, mocha, cortado, matcha latte, London Fog, hot chocolate]}
    size: {descriptions: [cup, Cup size], values: [small, regular, large, tall, grande, "12 oz", venti, eight ounce]}
    milk: {descriptions: [dairy option, Kind of milk], values: [oat, soy, skim, whole, almond, semi skimmed, coconut, lactose free, "2%"]}
    syrup: {descriptions: [flavor, Added flavouring], values: [vanilla, caramel, hazelnut, pumpkin spice, brown sugar, peppermint, gingerbread, toffee nut, lavender, cinnamon]}
    shots: {descriptions: [shot_count, Number of espresso shots], list: count}
    serve_style: {descriptions: [temp, How hot or cold it is served], values: [iced, extra hot, blended, lukewarm, over ice, steaming, frozen]}
    store: {descriptions: [branch, Cafe to collect from], list: venue}
    name: {descriptions: [cup_label, Name to write on the cup], list: first_name}
    pickupTime: {descriptions: [ready, When it will be collected], list: moment}
  templates:
    - "{size} {serve_style} {milk} {drink}"
    - "one {syrup} {drink} for {name}"
    - "I'll grab it from {store} {pickupTime}"
    - "make it {shots} shots, I barely slept"
    - "Could you do a {drink} with {milk} milk and a pump of {syrup}?"
    - "put it under {name}"
    - "is {store} out of {syrup} again"
    - "{name} wants a {size} {drink}, {serve_style}"
    - "have my usual ready {pickupTime}"
    - "This tastes like they forgot the {syrup} syrup."
    - "do you charge for {milk}"
    - "{shots} shot {drink} to go"
    - "can the {drink} be made {serve_style}"
    - "order a {size} {syrup} {drink} at {store}"
    - "how much caffeine is in {shots} shots"
    - "someone walked off with the cup marked {name}"
    - "{drink} {pickupTime} pls"
    - "Change the milk to {milk} and bump it up to {size}."
    - "i said {serve_style} with {shots} shots"
    - "how long is the queue at {store}"
    - "train gets in soon, can I collect a {milk} {drink} {pickupTime}"
    - I brought my own mug
    - "add a {drink} to the office round"
    - "what's the price of a {size} one"

recipe_finder:
  slots:
    dish: {descriptions: [recipe, Dish to cook], list: dish}
    cuisine: {descriptions: [cooking tradition, Style of cooking], list: cuisine}
    ingredient: {descriptions: [using, Ingredient to use], values: [chickpeas, leftover rice, chicken thighs, aubergine, canned tuna, ripe bananas, ground beef, feta, butternut squash, eggs, kale]}
    excluded: {descriptions: [avoid, Ingredient to leave out], values: [nuts, cilantro, dairy, garlic, shellfish, refined sugar, mushrooms, eggs, white flour, pork]}
    diet: {descriptions: [eating plan, Dietary rule followed], values: [vegan, keto, low carb, halal, pescatarian, gluten-free, kosher, low FODMAP, paleo]}
    course: {descriptions: [meal, Part of the meal or day], values: [starter, dessert, side dish, breakfast, main, snack, packed lunch, supper, appetizer]}
    max_time: {descriptions: [ready within, Longest cooking time], list: duration}
    author: {descriptions: [chef, Who wrote the recipe], values: [Nigella Lawson, Ottolenghi, Ina Garten, Jamie Oliver, Julia Child, Madhur Jaffrey, Mary Berry, Samin Nosrat, Delia, Marcella Hazan]}
    sort_key: {descriptions: [ranking, How results are ranked], values: [easiest, quickest, most popular, healthiest, cheapest, top rated, newest, simplest]}
    servings: {descriptions: [feeds, Number of portions], list: count}
  templates:
    - "{sort_key} {diet} {course} you've got"
    - "what can I do with {ingredient} in {max_time}"
    - "{author} {dish}"
    - "I need a {cuisine} {course} without {excluded}."
    - "how does {author} cook {ingredient}"
    - "{dish} recipe that serves {servings}"
    - "The fridge is bare apart from {ingredient}, help"
    - "{diet} version of {dish} please"
    - "show the {sort_key} {cuisine} recipes first"
    - "anything under {max_time} with no {excluded}"
    - "my guest can't have {excluded}, is {dish} ok"
    - "{cuisine} {ingredient} ideas"
    - "Got {servings} coming round and they're all {diet}."
    - "did {author} ever publish a {diet} {course}"
    - "can {dish} be done in {max_time}"
    - "what's the {sort_key} way to make {dish}"
    - "{ingredient} {course} to feed {servings}"
    - "skip anything containing {excluded}"
    - "I fancy something {cuisine} but I've only got {max_time}"
    - "find me the {sort_key} {author} recipe"
    - "scale it to {servings} portions"
    - bored of everything I cook
    - "teach me {dish} from scratch"
    - "Is there a {course} that uses up {ingredient} and freezes well?"

kitchen_converter:
  slots:
    amount: {descriptions: [qty, Number being converted], values: ["2", half, "250", one and a half, "3/4", three, "1.5", "400", "12", "1/3", fifty]}
    from_unit: {descriptions: [source unit, Unit given in the recipe], values: [cups, tablespoons, oz, grams, sticks, tsp, pounds, ml, pints, fluid ounces]}
    to_unit: {descriptions: [target unit, Unit wanted], values: [grams, ounces, millilitres, cups, teaspoons, tbsp, kilos, litres, quarts]}
    ingredient: {descriptions: [foodstuff, What is being measured or is missing], values: [plain flour, butter, caster sugar, honey, buttermilk, rolled oats, cocoa powder, double cream, cornstarch, dried yeast]}
    substitute: {descriptions: [replacement, What will be used in its place], values: [margarine, Greek yogurt, maple syrup, almond flour, applesauce, olive oil, milk and lemon juice, arrowroot, honey, coconut cream]}
    oven_temp: {descriptions: [heat, Oven temperature], values: ["180C", "350 degrees", gas mark 4, "425°F", "200", "160 celsius", "375 F", gas 7]}
    oven_type: {descriptions: [cooker, Kind of oven], values: [fan, convection, conventional, toaster, wood fired, countertop]}
    operation: {descriptions: [scaling, How to resize the recipe], values: [double, halve, triple, quadruple, scale down, scale up]}
    bake: {descriptions: [making, What is being made], values: [brownies, scones, banana bread, pancakes, shortbread, Yorkshire puddings, focaccia, muffins, carrot cake, flapjacks]}
  templates:
    - "{amount} {from_unit} {ingredient} in {to_unit}"
    - "how many {to_unit} is {amount} {from_unit}"
    - "can I use {substitute} instead of {ingredient}"
    - "Out of {ingredient}. Will {substitute} work in {bake}?"
    - "what's {oven_temp} in a {oven_type} oven"
    - "{operation} the recipe for {bake}"
    - "{from_unit} to {to_unit}"
    - "if I {operation} it do I still bake at {oven_temp}"
    - "my scales only show {to_unit}"
    - "the book says {amount} {from_unit} of {ingredient}, that seems a lot"
    - "{bake} {oven_type} oven setting"
    - "how much {substitute} replaces {amount} {from_unit} of {ingredient}"
    - "I burnt the {bake} at {oven_temp}, what went wrong"
    - "{operation} {amount} {from_unit} for me"
    - "give me everything in {to_unit} rather than {from_unit}"
    - "Does a {oven_type} oven run hotter?"
    - "best swap for {ingredient}"
    - "will {substitute} change the texture"
    - "Should I {operation} the {ingredient} as well?"
    - "is {oven_temp} {oven_type} right for {bake}"
    - "weigh out {ingredient} for me in {to_unit}"
    - why do American recipes never give weights
    - "all I have is {substitute} and I promised the kids {bake}"
    - "convert {oven_temp} please"

grocery_basket:
  slots:
    item: {descriptions: [product, Grocery product], values: [milk, bananas, bin bags, cheddar, orange juice, baked beans, tortillas, chicken breasts, washing up liquid, peanut butter, peas, coffee]}
    brand: {descriptions: [maker, Brand of the product], values: [Heinz, Kellogg's, Ben & Jerry's, Cathedral City, Tropicana, Birds Eye, Kraft, Warburtons, Land O'Lakes, Barilla]}
    quantity: {descriptions: [count, How many], list: count}
    unit: {descriptions: [packaging, Pack the product comes in], values: [tins, cartons, bags, boxes, jars, bottles, multipacks, bunches, tubs, lbs]}
    qualifier: {descriptions: [variant, Version of the product], values: [organic, reduced fat, frozen, unsalted, free range, no added sugar, ripe, sliced, own label, decaf]}
    action: {descriptions: [edit, What to do with the item], values: [add, remove, reorder, delete, save, take off, put back, favourite]}
    list: {descriptions: [list name, The user's named list], list: nickname}
    supermarket: {descriptions: [store, Shop being ordered from], values: [Tesco, Kroger, Aldi, Whole Foods, Sainsbury's, Trader Joe's, Waitrose, Publix, Lidl, Marks and Spencer]}
    budget: {descriptions: [spend cap, Most the shop may cost], list: money}
    owner: {descriptions: [whose, Whose basket or list], values: [my, our, my wife's, the family's, mum's, his, their]}
  templates:
    - "{action} {quantity} {unit} of {qualifier} {item}"
    - "we're out of {item}"
    - "is {brand} {item} cheaper at {supermarket}"
    - "stick {item} on {owner} {list} list"
    - "Keep {owner} basket under {budget} this week."
    - "{qualifier} {item} {quantity} {unit}"
    - "please {action} the {brand} stuff"
    - "what's left on {list}"
    - "send everything in {list} to {supermarket}"
    - "Does {supermarket} do {qualifier} {item}?"
    - "i only wanted {quantity}, not a whole pallet"
    - "can you {action} {item} before checkout"
    - "empty {owner} {supermarket} trolley"
    - "how many {unit} can I get for {budget}"
    - "{brand} only, the kids can tell the difference"
    - "warn me when the total passes {budget}"
    - "read out {owner} shopping"
    - "I keep forgetting the {item}, pin it to the top of {list}"
    - "got any {qualifier} ones from {brand}"
    - "{quantity} more {unit} should do it"
    - "{action} {item}"
    - "feed us for a week on {budget} at {supermarket}"
    - "that's everything, check out"
    - "which aisle has {item}"

sneaker_drops:
  slots:
    brand: {descriptions: [maker, Shoe company], values: [Nike, Adidas, New Balance, Asics, Puma, Converse, Vans, Reebok, Salomon, Hoka]}
    model: {descriptions: [silhouette, Shoe model], values: [Air Max 90, Samba, "550", Gel-Kayano 14, Chuck 70, Old Skool, Dunk Low, Club C, XT-6, Air Force 1, Gazelle]}
    colourway: {descriptions: [edition, Named colour scheme], values: [Panda, Triple White, Bred, Sea Salt, University Blue, Lost and Found, Core Black, Infrared, Shadow Grey]}
    size: {descriptions: [shoe size, Size number], values: ["9", "10.5", "42", seven, "6 and a half", "13", "38", "11", "4.5"]}
    size_system: {descriptions: [scale, Sizing standard], values: [UK, US, EU, European, Japanese]}
    condition: {descriptions: [wear, State of the pair], values: [deadstock, brand new, lightly worn, used, tried on once, beat up, like new]}
    bid: {descriptions: [offer, Price the buyer offers], list: money}
    release_date: {descriptions: [drop day, Day of release], list: date}
    section: {descriptions: [cut, Who the shoe is cut for], values: [men's, women's, kids, unisex, grade school, toddler]}
  templates:
    - "{brand} {model} {colourway} {size_system} {size}"
    - "bid {bid} on the {colourway} pair"
    - "what's dropping {release_date}"
    - "Any {condition} {model} in a {size}?"
    - "enter me in the {brand} raffle for {release_date}"
    - "do {section} {model} run narrow"
    - "I'm a {size} in {size_system} sizing, what's that in {brand}"
    - "would anyone take {bid} for {condition} {model}"
    - "listing said {condition} but the soles are filthy"
    - "{section} {brand} trainers size {size}"
    - "ping me if {colourway} restocks"
    - "Is the {model} launch still {release_date}?"
    - "raise my offer to {bid}"
    - "show sizes in {size_system}"
    - "selling my {colourway} {model}, {condition}, box included"
    - "how do I spot fake {brand}"
    - "{size_system} {size} {section} please"
    - "was {bid} too much to pay"
    - "remind me about the {colourway} drop {release_date}"
    - I've lost every single draw this year
    - "resale value {model}"
    - "only {condition} ones in {section} sizes"
    - does it come with spare laces
    - "last sale price for a {size} in the {model}"

womenswear_search:
  slots:
    garment: {descriptions: [category, Type of clothing], values: [midi dress, blazer, wide leg trousers, cardigan, trench coat, blouse, jumpsuit, skirt, tank top, jumper]}
    colour: {descriptions: [shade, Colour wanted], list: colour}
    fabric: {descriptions: [material, What it is made of], values: [linen, cashmere, silk, organic cotton, faux leather, denim, merino, velvet, satin, corduroy]}
    pattern: {descriptions: [print, Design on the cloth], values: [floral, striped, polka dot, plain, leopard print, gingham, paisley, checked, houndstooth]}
    size: {descriptions: [dress size, Clothing size], values: ["12", XS, medium, "8 petite", "2X", "16", small, "10 tall", XL, fourteen]}
    label: {descriptions: [brand, Fashion label], values: [Zara, Reformation, "& Other Stories", Boden, Free People, Mango, J.Crew, COS, Phase Eight, Rag & Bone]}
    occasion: {descriptions: [event, Where it will be worn], values: [job interview, summer wedding, first date, funeral, office party, beach holiday, christening, night out, graduation]}
    min_price: {descriptions: [from, Lowest price], list: money}
    max_price: {descriptions: [up to, Highest price], list: money}
    comparison: {descriptions: [relative_to_current, How it should differ from the one shown], values: [longer, cheaper, less formal, warmer, looser, brighter, more fitted, shorter]}
  templates:
    - "{colour} {fabric} {garment} size {size}"
    - "I've got a {occasion} and nothing to wear"
    - "same thing but {comparison}"
    - "{label} {garment} between {min_price} and {max_price}"
    - "Do you have that {pattern} one in a {size}?"
    - "is {fabric} too much for a {occasion}"
    - "{pattern} {garment} under {max_price}"
    - "Love the neckline, just need it {comparison} and in {colour}."
    - "does {label} come up small? I'm usually {size}"
    - "hide anything below {min_price}, it always falls apart"
    - "what shoes go with a {colour} {pattern} {garment}"
    - "{occasion} outfit {max_price} max"
    - "new in from {label}"
    - "can {fabric} go in the machine"
    - "show me a {comparison} {garment}"
    - "budget is {min_price} to {max_price}"
    - "would {colour} be rude at a {occasion}"
    - "looking for a {garment} with pockets"
    - "{label} sale {size}"
    - "saw a {pattern} {fabric} {garment} in your window"
    - "anything {comparison} from {label}"
    - how tall is the model in the photo
    - "start from {min_price} and only real {fabric}"
    - "Is the {garment} lined?"

parcel_returns:
  slots:
    item: {descriptions: [product, Thing being sent back], values: [boots, kettle, phone case, duvet cover, jeans, desk lamp, earbuds, rain jacket, blender, yoga mat]}
    order_id: {descriptions: [order number, Reference of the order], list: code}
    reason: {descriptions: [problem, Why it is going back], values: [too small, wrong colour, arrived cracked, stopped working after a week, not as pictured, changed my mind, missing parts, smells of chemicals, ordered by mistake]}
    resolution: {descriptions: [outcome, What the customer wants], values: [refund, exchange, store credit, replacement, repair, gift voucher]}
    purchase_date: {descriptions: [bought, When it was bought], list: past_date}
    collection_date: {descriptions: [pickup day, When the parcel is to be collected], list: date}
    carrier: {descriptions: [courier, Delivery firm], values: [UPS, Royal Mail, FedEx, Evri, DHL, USPS, DPD, Canada Post, Yodel]}
    payment: {descriptions: [refund to, Payment method], list: payment}
    amount: {descriptions: [sum, Money involved], list: money}
    email: {descriptions: [contact, Where to send the label], list: email}
  templates:
    - "I want a {resolution} on the {item}"
    - "returning {item}, {reason}"
    - "order {order_id} {resolution} please"
    - "Bought it {purchase_date}, am I still in the window?"
    - "can {carrier} collect {collection_date}"
    - "send the label to {email}"
    - "Still no sign of the {amount} on my {payment}."
    - "put the reason down as {reason}"
    - "The {item} I ordered {purchase_date} needs to go back."
    - "{carrier} says you signed for {order_id} already"
    - "why did you only give me {amount}"
    - "I paid with {payment} but I'd rather have {resolution}"
    - "nobody's home {collection_date}, rebook it"
    - "{order_id} {item} {reason}"
    - "my account is {email} and the order was placed {purchase_date}"
    - "is it free if I use {carrier}"
    - I've thrown the box away
    - "{reason}. Can I get a {resolution}?"
    - "will the {amount} reach me by {collection_date}"
    - "Confirm to {email} once {carrier} has the {item}."
    - "that {payment} account is closed now"
    - "pick up the {item} {collection_date}"
    - "I was charged {amount} by {payment} {purchase_date}"
    - "resend the QR code for {order_id} to {email}"

skincare_adviser:
  slots:
    product_type: {descriptions: [product, Kind of skincare], values: [cleanser, serum, night cream, sunscreen, toner, eye gel, face oil, clay mask, moisturiser, exfoliant]}
    skin_type: {descriptions: [complexion, The user's skin], values: [oily, dry, combination, sensitive, mature, normal, acne-prone]}
    concern: {descriptions: [issue, Problem to treat], values: [dark circles, redness, fine lines, blackheads, sun spots, large pores, flaky patches, dullness, breakouts, uneven tone]}
    active: {descriptions: [ingredient, Active ingredient wanted], values: [retinol, niacinamide, vitamin C, salicylic acid, ceramides, peptides, azelaic acid, hyaluronic acid, squalane]}
    irritant: {descriptions: [free_from, Ingredient to avoid], values: [fragrance, alcohol, parabens, essential oils, lanolin, silicones, sulfates, retinol, coconut oil]}
    brand: {descriptions: [make, Skincare brand], values: [CeraVe, The Ordinary, La Roche-Posay, Kiehl's, Paula's Choice, Olay, Drunk Elephant, Neutrogena, Clinique, COSRX]}
    body_area: {descriptions: [zone, Where it is applied], values: [forehead, neck, cheeks, chin, T-zone, hands, eyelids, nose, chest]}
    frequency: {descriptions: [how often, How often it is used], list: frequency}
    price: {descriptions: [budget, Spending limit], list: money}
  templates:
    - "{product_type} for {skin_type} skin"
    - "what helps with {concern} on my {body_area}"
    - "{brand} {active} {product_type}"
    - "Can I use {active} {frequency}?"
    - "I react badly to {irritant}"
    - "is there {irritant} in the {brand} one"
    - "My skin's {skin_type} and lately I've had awful {concern}."
    - "{product_type} without {irritant}, under {price}"
    - "is {active} safe on the {body_area}"
    - "dupe for {brand} {product_type} around {price}"
    - "I wash {frequency} and still get {concern}"
    - "build me a routine for {price}"
    - "does {active} actually fix {concern}"
    - "{body_area} {concern} treatment"
    - "The new {product_type} made my {body_area} sting!"
    - "would {brand} suit {skin_type} types"
    - "need {active} but no {irritant}"
    - "should {skin_type} skin be scrubbed {frequency}"
    - what order do I put these on
    - "is {price} silly for a {product_type}"
    - "been applying {brand} {frequency} with no change"
    - "travel size {product_type}"
    - do you test on animals
    - "something gentle for {concern}"

florist_orders:
  slots:
    flower: {descriptions: [bloom, Kind of flower], values: [roses, peonies, lilies, sunflowers, tulips, orchids, gerberas, sweet william, hydrangeas, lily of the valley]}
    colour: {descriptions: [palette, Flower colour], list: colour}
    arrangement: {descriptions: [design, Form the flowers take], values: [bouquet, wreath, posy, hatbox, centrepiece, corsage, basket, casket spray, vase]}
    stems: {descriptions: [count, Number of stems], list: count}
    recipient: {descriptions: [to, Who gets them], list: person}
    sender: {descriptions: [from, Who they are from], list: first_name}
    card_message: {descriptions: [note, Words for the card], values: [thinking of you, happy anniversary my love, sorry I forgot, get well soon, congrats on the new house, with deepest sympathy, you did it, thanks for everything, miss you loads]}
    delivery_date: {descriptions: [date, Day of delivery], list: date}
    address: {descriptions: [destination, Where they go], list: address}
    budget: {descriptions: [spend, Amount to spend], list: money}
  templates:
    - "send {stems} {colour} {flower} to {recipient}"
    - "a {arrangement} for about {budget}"
    - "card should say {card_message}"
    - "sign it from {sender}"
    - "Can you get {flower} to {address} by {delivery_date}?"
    - "are {flower} poisonous to cats"
    - "write {card_message} and then {sender} underneath"
    - "{recipient}, {address}"
    - "{colour} {arrangement} {delivery_date}"
    - "what does {budget} get me in {flower}"
    - "{recipient} says the {arrangement} turned up wilted"
    - "This is {sender}, I rang earlier about the {flower}."
    - "make it {stems} stems instead"
    - "I'd like {recipient} to get them {delivery_date} with the message {card_message}"
    - "no filler, just {stems} {flower}"
    - "leave the {arrangement} in the porch at {address}"
    - "anything {colour} in season?"
    - "don't tell {recipient} they're from {sender}"
    - "how much for {stems} in a {arrangement}"
    - "change the note to {card_message}"
    - "up to {budget} including delivery to {address}"
    - can they be anonymous
    - "Move my order to {delivery_date}, she's away."
    - "keep it under {budget} and mostly {colour}"

gift_ideas:
  slots:
    relation: {descriptions: [recipient, Who the present is for], list: relative}
    age: {descriptions: [years old, Age of the recipient], list: age}
    interest: {descriptions: [hobby, What they are into], values: [fly fishing, baking, Star Wars, gardening, board games, trail running, jazz, astronomy, knitting, craft beer, dinosaurs]}
    occasion: {descriptions: [celebration, Reason for the gift], values: [birthday, Christmas, retirement, housewarming, Mother's Day, anniversary, Hanukkah, graduation, Secret Santa, Diwali]}
    budget: {descriptions: [limit, Amount to spend], list: money}
    tone: {descriptions: [vibe, Character of the gift], values: [funny, sentimental, practical, luxurious, handmade, quirky, eco friendly, romantic, personalised]}
    gift_kind: {descriptions: [object_type, Sort of thing to give], values: [experience, hamper, book, gadget, voucher, subscription, keepsake, toy, print]}
    deadline: {descriptions: [needed by, When it must arrive], list: date}
    dislike: {descriptions: [not, What the recipient does not want], values: [socks, candles, chocolate, anything with glitter, mugs, bath stuff, clutter, novelty ties, alcohol, perfume]}
  templates:
    - "{tone} {occasion} present for my {relation}"
    - "my {relation} is {age} and obsessed with {interest}"
    - "{interest} gifts under {budget}"
    - "Please no more {dislike}."
    - "will the {gift_kind} get here by {deadline}"
    - "is a {gift_kind} a cop-out for a {occasion}"
    - "{tone} {gift_kind} ideas"
    - "What do you buy a {relation} who has everything and hates {dislike}?"
    - "forgot the {occasion}!! need something by {deadline}"
    - "she's {age}, likes {interest}, I have {budget}"
    - "we've pooled {budget} for a {tone} {gift_kind}"
    - "anything but {dislike}, he got that last time"
    - "suitable for age {age}?"
    - "{relation} {occasion} {budget}"
    - "find a {interest} {gift_kind} I can post"
    - "I'm seeing my {relation} {deadline} and I'm empty handed"
    - "something more {tone}"
    - do you wrap
    - "They love {interest} but can't stand {dislike}."
    - "what's popular with someone aged {age}"
    - "is {budget} stingy for a {occasion}"
    - "only show what ships before {deadline}"
    - hide the price on the receipt
    - "surprise me with something {tone} to do with {interest}"

secondhand_listings:
  slots:
    item: {descriptions: [listing, Thing for sale], values: [road bike, chest of drawers, PS5, pram, lawnmower, acoustic guitar, dining table, sewing machine, kayak, fish tank]}
    condition: {descriptions: [state, State it is in], values: [like new, barely used, for parts, well worn, unopened, refurbished, scratched, mint]}
    asking_price: {descriptions: [list price, What the seller wants], list: money}
    offer: {descriptions: [bid, What the buyer proposes], list: money}
    seller: {descriptions: [vendor, Name of the person selling], list: first_name}
    area: {descriptions: [neighbourhood, Where the item is], list: neighbourhood}
    radius: {descriptions: [within, How far to search], list: distance}
    status: {descriptions: [mark as, State of the advert], values: [sold, reserved, available, pending, expired, hidden]}
    selector: {descriptions: [which, Which advert is meant], values: [this, that, the latest, the first, my oldest, every, the other, the last]}
    meet_time: {descriptions: [when, Time to meet], list: moment}
  templates:
    - "list my {item} for {asking_price}"
    - "{condition} {item} within {radius} of {area}"
    - "offer {seller} {offer}"
    - "mark {selector} ad as {status}"
    - "They want {asking_price}, would {offer} be insulting?"
    - "is the {item} still {status}"
    - "tell {seller} I can come {meet_time}"
    - "bump {selector} listing to the top"
    - "Selling a {condition} {item}, collection from {area}."
    - "widen the search to {radius}"
    - "{seller} never showed up in {area}"
    - "accept {offer} if they collect {meet_time}"
    - "why is my {item} showing {status}"
    - "drop {selector} one to {asking_price}"
    - "what else is {seller} selling"
    - "free stuff {area}"
    - "I'd hardly call that {condition}"
    - "I won't drive more than {radius} for a {item}"
    - "show my {status} adverts"
    - "can we meet in {area} {meet_time}"
    - "{item} {condition} {asking_price} ono"
    - this buyer seems like a scammer
    - "counter with {offer} on {selector} post"
    - "alert me to any {item} {radius} from home"
    - "hold it until I get there {meet_time}"

barber_chair:
  slots:
    service: {descriptions: [treatment, What is to be done], values: [skin fade, beard trim, buzz cut, hot towel shave, scissor cut, line up, taper, crew cut, wash and style, neck tidy]}
    barber: {descriptions: [stylist, Who cuts], list: first_name}
    shop: {descriptions: [location, Name of the barbershop], list: venue}
    date: {descriptions: [day, Day of the visit], list: date}
    old_time: {descriptions: [current slot, Time already booked], list: time}
    new_time: {descriptions: [wanted slot, Time wanted], list: time}
    guard: {descriptions: [grade, Clipper length], values: [number two, "1", grade 3, zero, half guard, "#4", one and a half, no. 5]}
    head_part: {descriptions: [where, Part of the head], values: [sides, back, top, fringe, sideburns, crown, nape]}
    client: {descriptions: [for, Who the cut is for], list: relative}
    interval: {descriptions: [repeat, How often it recurs], list: frequency}
  templates:
    - "{service} with {barber} {date}"
    - "move my {old_time} to {new_time}"
    - "{guard} on the {head_part} please"
    - "Is {barber} still at {shop}?"
    - "book my {client} a {service} at {new_time}"
    - "I can't make {old_time}, stuck in traffic"
    - "put me down for a {service} {interval}"
    - "{shop} walk ins {date}"
    - "he took way too much off the {head_part}"
    - "anything {date} {new_time}?"
    - "Last time I had a {guard} and it was perfect."
    - "can {barber} fit my {client} in too"
    - "cancel the {old_time} at {shop}"
    - "how much is a {service} at {shop}"
    - "I come in {interval}, is there a loyalty card"
    - "{head_part} {guard}, leave the rest"
    - "My {client} is nervous of clippers, who's patient?"
    - "rather than {old_time} could {barber} do {new_time}"
    - "should a {service} be redone {interval}"
    - "is a {guard} too short for the {head_part}"
    - "cash only?"
    - "standing appointment with {barber} {interval} starting {date}"
    - "dropping my {client} at {shop} {date}"
    - "need a {service} before my interview"

laptop_shop:
  slots:
    brand: {descriptions: [manufacturer, Who makes it], values: [Dell, Lenovo, Apple, HP, Asus, Acer, Framework, MSI, Samsung, Microsoft]}
    series: {descriptions: [model line, Product line], values: [ThinkPad X1, XPS 13, MacBook Air, Zenbook, Spectre x360, Surface Pro, Legion 5, Swift Go, Galaxy Book]}
    device: {descriptions: [form_factor, Kind of computer], values: [laptop, chromebook, tablet, desktop, two in one, ultrabook, mini PC, workstation]}
    ram: {descriptions: [memory, Amount of working memory], values: ["8GB", "16 gigs", "32 GB", "64gb", "24GB", sixteen gig]}
    storage: {descriptions: [disk, Drive capacity], values: ["256GB", "512 gigs", "1TB", two terabytes, "128 GB", "4 TB"]}
    cpu: {descriptions: [processor, The chip], values: [i5, Core i7, Ryzen 7, M3, Snapdragon X, Ultra 9, Celeron, M4 Pro]}
    screen: {descriptions: [display size, Screen diagonal], values: ["13 inch", "14\"", "15.6", seventeen inch, "16-inch", "11 inch"]}
    use_case: {descriptions: [purpose, What it will be used for], values: [video editing, school work, gaming, coding, email and browsing, music production, CAD, spreadsheets, streaming in bed]}
    max_price: {descriptions: [budget, Most to pay], list: money}
    sort_by: {descriptions: [superlative, Ranking wanted], values: [lightest, cheapest, fastest, quietest, best selling, thinnest, most reliable, longest lasting]}
  templates:
    - "{brand} {series} {ram} {storage}"
    - "{sort_by} {device} for {use_case}"
    - "Is {ram} enough for {use_case}?"
    - "{screen} {device} under {max_price}"
    - "does the {series} come with the {cpu}"
    - "can I upgrade to {storage} later"
    - "what's the {sort_by} {brand} you carry"
    - "my daughter needs a {device} for uni, {max_price} at most"
    - "{cpu} {ram} {screen}"
    - "Will an {cpu} cope with {use_case}"
    - "battery life on the {screen} {series}"
    - "I've had bad luck with {brand} hinges"
    - "at least {storage} of space and {ram} of memory"
    - "refurbished {series} for {max_price}?"
    - "order them {sort_by} first"
    - "it's mostly for {use_case}, nothing fancy"
    - "would a {screen} fit in a backpack"
    - "{brand} {device} with backlit keyboard"
    - "how much extra for {storage}"
    - "{sort_by} thing with a {cpu} inside"
    - do you do student discount
    - "I have {max_price} saved, talk me out of the {series}"
    - "Is the charger included with this {device}?"
    - how many USB ports has it got

celebration_cakes:
  slots:
    sponge: {descriptions: [flavour, Flavour of the cake], values: [red velvet, lemon drizzle, chocolate, vanilla, carrot, coffee and walnut, funfetti, black forest, pistachio, marble]}
    filling: {descriptions: [layer, What goes between layers], values: [raspberry jam, salted caramel, lemon curd, ganache, fresh strawberries, whipped cream, Nutella, custard, cookie dough]}
    icing: {descriptions: [frosting, Outer covering], values: [buttercream, fondant, cream cheese, royal icing, marzipan, mirror glaze, meringue, ganache]}
    tiers: {descriptions: [levels, Number of tiers], list: count}
    shape: {descriptions: [form, Shape of the cake], values: [round, square, heart shaped, rectangular, hexagonal, oval]}
    theme: {descriptions: [design, Decoration theme], values: [unicorn, Paw Patrol, under the sea, football, Harry Potter, jungle, space rocket, Frozen, woodland, Minecraft]}
    inscription: {descriptions: [writing, Text piped on top], values: [Happy 40th, Good Luck in Canada, Oh Baby, Congratulations Grad, Best Dad Ever, Just Married, We Will Miss You, Five Today, Welcome Home]}
    allergen: {descriptions: [must not contain, Allergen to exclude], values: [nuts, egg, gluten, dairy, soya, sesame, gelatine]}
    pickup_date: {descriptions: [collection, Day it is needed], list: date}
    guests: {descriptions: [portions, How many it must feed], values: ["12", twenty, "35", "50", eighty, "100", a dozen, "150", "24"]}
  templates:
    - "{shape} {sponge} cake for {guests}"
    - "pipe {inscription} on top"
    - "{tiers} tier {theme} cake {pickup_date}"
    - "Can you do {sponge} with {filling} inside and {icing} outside?"
    - "one of the children can't have {allergen}"
    - "is there {allergen} in the {icing}"
    - "He's mad about {theme} at the moment."
    - "will {tiers} tiers feed {guests}"
    - "It was meant to read {inscription} and you spelled it wrong"
    - "is {pickup_date} too short notice"
    - "less {filling} this time, it oozed everywhere"
    - "{theme} topper with the words {inscription}"
    - "does {icing} survive a hot car"
    - "{sponge} {filling} {icing}"
    - "price for a {shape} one, {tiers} layers"
    - "no {allergen} at all please, {guests} guests"
    - "I'll collect the {theme} cake {pickup_date}"
    - "could we taste the {sponge} first"
    - "would {inscription} fit on a {shape} cake"
    - "switch the middle to {filling}"
    - "numbers have gone up to {guests} for {pickup_date}"
    - do you supply candles
    - "{sponge} made without {allergen}?"
    - "make the top one {shape} and keep all {tiers} the same height"

cocktail_mixer:
  slots:
    cocktail: {descriptions: [drink, Named mixed drink], values: [negroni, Old Fashioned, mojito, Dark and Stormy, espresso martini, French 75, paloma, Sex on the Beach, whiskey sour, Tom Collins, mai tai]}
    spirit: {descriptions: [base, Main alcohol], values: [gin, bourbon, white rum, mezcal, vodka, tequila, rye, cognac, pisco, scotch]}
    mixer: {descriptions: [top up, Soft drink or juice], values: [tonic, ginger beer, soda water, cranberry juice, cola, grapefruit juice, lemonade, iced tea, coconut water]}
    garnish: {descriptions: [finish, Decoration on the drink], values: [orange peel, mint, olive, lime wedge, cherry, cucumber ribbon, salt rim, rosemary sprig]}
    technique: {descriptions: [method, How it is mixed], values: [shake, stir, muddle, blend, strain, layer, dry shake]}
    glass: {descriptions: [glassware, Vessel it is served in], values: [coupe, highball, tumbler, flute, copper mug, Nick and Nora, pitcher, tiki mug]}
    measure: {descriptions: [amount, Number of measures], values: ["1", two, "1.5", "25", "50", half, three, "3/4"]}
    measure_unit: {descriptions: [unit, Unit of the pour], values: [oz, ml, shots, parts, dashes, jiggers, cl]}
    flavour: {descriptions: [taste, Taste wanted], values: [bitter, sweet, smoky, refreshing, sour, spicy, creamy, boozy, herbal]}
  templates:
    - "how do I make a {cocktail}"
    - "I've got {spirit} and {mixer}, go"
    - "do you {technique} a {cocktail}"
    - "{measure} {measure_unit} {spirit} too strong?"
    - "something {flavour} with {spirit}"
    - "No {glass} in the house, what else will do?"
    - "can I skip the {garnish}"
    - "{spirit} {cocktail} with {garnish}"
    - "top it with {measure} {measure_unit} of {mixer}"
    - "why {technique} before adding the {mixer}"
    - "make my {cocktail} less {flavour}"
    - "which drinks go in a {glass}"
    - "show the recipe in {measure_unit}"
    - "{flavour} {spirit} drinks for a barbecue"
    - "how long should I {technique} it"
    - "Does {garnish} work with {mixer}?"
    - "will {measure} {measure_unit} overflow a {glass}"
    - "who invented the {cocktail}"
    - "I had something {flavour} in a {glass} with {garnish}, what was it"
    - "alcohol free {cocktail}"
    - "do I {technique} the {garnish} too"
    - "i poured {measure} by accident"
    - my shaker keeps leaking
    - "what uses up flat {mixer}"

sofa_showroom:
  slots:
    furniture: {descriptions: [piece, Type of furniture], values: [sofa, armchair, sideboard, bookcase, coffee table, wardrobe, footstool, bed frame, chaise, TV stand]}
    range: {descriptions: [collection, Name of the product range], values: [Kivik, Harlow, Billy, The Hampton, Oslo, Malm, Camden, Bluebell, Stockholm, Monterey]}
    material: {descriptions: [finish, What it is made from], values: [oak, walnut, bouclé, leather, rattan, velvet, pine, marble, brushed steel, tweed]}
    colour: {descriptions: [color, Colour wanted], list: colour}
    style: {descriptions: [look, Design style], values: [mid-century, Scandi, industrial, farmhouse, art deco, minimalist, coastal, traditional]}
    width: {descriptions: [wide, Width limit], list: length}
    depth: {descriptions: [deep, Depth limit], list: length}
    room: {descriptions: [space, Room it is for], list: room}
    lead_time: {descriptions: [wait, How long delivery takes], list: duration}
    price: {descriptions: [cost, Price limit], list: money}
  templates:
    - "{style} {material} {furniture} for the {room}"
    - "does the {range} come in {colour}"
    - "no more than {width} wide and {depth} deep"
    - "{range} {furniture} dimensions"
    - "Can't wait longer than {lead_time}, we're sitting on the floor."
    - "send me a swatch of the {colour} {material}"
    - "my alcove is {width} across"
    - "{furniture} below {price}"
    - "is {depth} too deep for a small {room}"
    - "will the cat destroy {material}"
    - "You quoted {lead_time} for the {range} and it's still not here"
    - "redoing the {room} in a {style} way with {price} to play with"
    - "{colour} {furniture} {width} wide"
    - "anything like the {range} but shallower, say {depth}"
    - "what can you deliver within {lead_time}"
    - "I saw the {range} {furniture} at {price} last week"
    - "is {material} very {style}"
    - do the legs come off
    - "ex display {furniture} in {colour}"
    - "width {width} depth {depth}"
    - "Would {colour} make the {room} feel dark?"
    - "does choosing {material} add {lead_time}"
    - will you take the old one away
    - "{style} pieces up to {price}"

price_watcher:
  slots:
    product: {descriptions: [item, Product being tracked], values: [AirPods Pro, Dyson V15, Nintendo Switch, Instant Pot Duo, Kindle Paperwhite, LG C3 OLED, Ninja air fryer, KitchenAid mixer, Garmin Fenix 7, Lego Titanic]}
    retailer: {descriptions: [store, Shop whose price is watched], values: [Amazon, Best Buy, Argos, Walmart, John Lewis, Target, Currys, Costco, eBay]}
    rival: {descriptions: [other store, Shop it is compared against], values: [Amazon, Target, AO, Newegg, Walmart, Very, B&H, Argos, Sam's Club]}
    target_price: {descriptions: [threshold, Price that triggers an alert], list: money}
    discount: {descriptions: [percent off, Size of the reduction], list: percent}
    comparator: {descriptions: [condition, How the price relates to the threshold], values: [below, under, above, at least, exactly, no more than, over, around]}
    period: {descriptions: [window, Span of price history], list: period}
    channel: {descriptions: [notify by, How to be told], values: [text, email, push notification, WhatsApp, Telegram, SMS]}
    watchlist: {descriptions: [group, The user's named watchlist], list: nickname}
    command: {descriptions: [verb, What to do with an alert], values: [pause, resume, cancel, snooze, mute, renew, clear]}
  templates:
    - "tell me when the {product} goes {comparator} {target_price}"
    - "{retailer} {product} price history {period}"
    - "is {retailer} cheaper than {rival}"
    - "{command} the alerts in {watchlist}"
    - "Ping me by {channel} if it's {discount} off."
    - "will {retailer} match {rival} on the {product}"
    - "add {product} to {watchlist}"
    - "biggest drops {period}"
    - "only deals {comparator} {discount}"
    - "{command} {channel} alerts, they're driving me mad"
    - "It says {discount} off but wasn't it {target_price} anyway?"
    - "{product} {comparator} {target_price} {channel}"
    - "did anything on {watchlist} move {period}"
    - "{rival} has it for {target_price}, can {retailer} beat that"
    - "{command} tracking for the {product}"
    - "I never got the {channel} and now it's sold out"
    - should I wait for the sales
    - "compare {retailer} with {rival} {period}"
    - "which things in {watchlist} are {comparator} {target_price}"
    - "has the {product} ever been {discount} cheaper"
    - "how do I {command} everything at once"
    - "watch {retailer} for me"
    - does that include shipping
    - "lowest the {product} has been"

butcher_counter:
  slots:
    animal: {descriptions: [meat, Animal the meat is from], values: [beef, lamb, pork, venison, chicken, veal, goat, duck, mutton, turkey]}
    cut: {descriptions: [joint, Cut of meat], values: [shoulder, ribeye, brisket, belly, shanks, loin chops, thighs, short ribs, fillet, rump]}
    weight: {descriptions: [amount, How much by weight], list: weight}
    prep: {descriptions: [butchery, How it should be prepared], values: [minced, deboned, butterflied, diced, rolled and tied, French trimmed, thinly sliced, scored, marinated]}
    provenance: {descriptions: [rearing, How it was raised or aged], values: [grass fed, free range, organic, dry aged, halal, outdoor bred, corn fed, rare breed]}
    thickness: {descriptions: [thick, Thickness of each piece], list: length}
    method: {descriptions: [cooking, How it will be cooked], values: [roasting, grilling, slow cooking, smoking, stir frying, braising, pan frying]}
    people: {descriptions: [mouths, Number to feed], list: count}
    collect_on: {descriptions: [day, Collection day], list: weekday}
  templates:
    - "{weight} {provenance} {animal} {cut}"
    - "can I have the {cut} {prep}"
    - "what's good for {method}"
    - "How much {animal} for {people} adults?"
    - "cut them {thickness} thick"
    - "I'll be in {collect_on} for the {cut}"
    - "is your {animal} {provenance}"
    - "{prep} {animal}, {weight}, ready {collect_on}"
    - "Is {cut} wasted on {method}?"
    - "would {weight} stretch to {people}"
    - "{thickness} {cut} steaks please"
    - "that {animal} was all gristle"
    - "do you charge extra to get it {prep}"
    - "any {provenance} {cut} coming in {collect_on}"
    - "feeding {people} on {collect_on} and I'm {method}"
    - "is {thickness} too thin for {method}"
    - got any bones for the dog
    - "price per kilo on {provenance} {animal}"
    - "Leave the fat on and slice it at {thickness}."
    - "i ordered {weight} and this feels light"
    - "{cut} for {people}, {prep} if you would"
    - "which farm is the {animal} from"
    - can it be frozen
    - "vacuum pack the {cut} separately"

nail_studio:
  slots:
    treatment: {descriptions: [service, Nail service], values: [gel manicure, acrylics, pedicure, dip powder, infill, BIAB, soak off, shellac, paraffin wax, file and polish]}
    nail_shape: {descriptions: [shape, Shape of the nails], values: [almond, coffin, square, oval, stiletto, squoval, round]}
    length: {descriptions: [nail length, How long they are], values: [short, medium, long, extra long, natural length]}
    colour: {descriptions: [polish, Polish colour], list: colour}
    art: {descriptions: [design, Decoration], values: [French tips, chrome, tiny daisies, ombre, glitter, rhinestones, tortoiseshell, cat eye, snowflakes]}
    finger: {descriptions: [which nail, Nail concerned], values: [thumb, ring finger, pinky, index finger, big toe, middle finger]}
    technician: {descriptions: [nail tech, Person doing the nails], list: first_name}
    appointment: {descriptions: [slot, When to come in], list: moment}
    duration: {descriptions: [takes, Time available or needed], list: duration}
    deposit: {descriptions: [fee, Amount paid up front], list: money}
  templates:
    - "{length} {nail_shape} {treatment} in {colour}"
    - "is {technician} free {appointment}"
    - "I've snapped my {finger} nail"
    - "just {art} on the {finger}"
    - "Can a {treatment} be done in {duration}?"
    - "do I lose the {deposit} if I cancel"
    - "{colour} base with {art}"
    - "{treatment} {appointment} with anyone"
    - "would {nail_shape} suit stubby hands"
    - "I type all day so keep them {length}"
    - "{technician} did my {treatment} and it lifted after {duration}"
    - "already paid {deposit} to hold {technician}"
    - "how much more is {art}"
    - "go from {nail_shape} to something softer"
    - "Running {duration} late, sorry!"
    - "can I pop in {appointment} to fix the {finger}"
    - "does {art} look ok on {length} {nail_shape} nails"
    - "why is the deposit {deposit} for a {treatment}"
    - "the {colour} chipped on my {finger} already"
    - "does {technician} do {art}"
    - "not too {length}, and {colour} like last time"
    - can I bring a picture
    - "I have {duration} spare {appointment}"
    - "put {deposit} on my card for the booking"

bookshop_orders:
  slots:
    title: {descriptions: [book, Title of the book], list: title}
    author: {descriptions: [writer, Who wrote it], values: [Toni Morrison, Terry Pratchett, Sally Rooney, Haruki Murakami, Agatha Christie, Ursula K. Le Guin, Zadie Smith, Stephen King, Chimamanda Ngozi Adichie, Tolkien]}
    binding: {descriptions: [format, Physical format], values: [paperback, hardback, large print, box set, audiobook, leatherbound, ebook]}
    edition: {descriptions: [printing, Special edition], values: [signed, first edition, illustrated, annotated, anniversary, abridged, film tie-in, secondhand]}
    publisher: {descriptions: [imprint, Publishing house], values: [Penguin, Faber & Faber, Vintage, Tor, Bloomsbury, Folio Society, HarperCollins, Virago, Picador]}
    shelf: {descriptions: [section, Section of the shop], values: [crime, poetry, travel writing, young adult, cookery, sci-fi, local history, biography, self help]}
    language: {descriptions: [translation, Language of the copy], list: language}
    copies: {descriptions: [quantity, Number of copies], list: count}
    branch: {descriptions: [shop town, Town of the branch], list: city}
    surname: {descriptions: [hold under, Name the order is under], list: last_name}
  templates:
    - "have you got {title} in {binding}"
    - "{edition} {author} {binding}"
    - "Our book club needs {copies} copies of {title}."
    - "put it behind the till under {surname}"
    - "is there a {language} translation of {title}"
    - "does the {branch} shop have much {shelf}"
    - "I want the {publisher} one with the nice cover"
    - "{author} in {language}"
    - "name's {surname}, has my {author} come in"
    - "staff picks in {shelf}"
    - "transfer {copies} to {branch}"
    - "when is {author} signing in {branch}"
    - "{publisher} {shelf} titles out this spring"
    - "The {edition} copy of {title} has pages missing"
    - "preorder {title} by {author}, {edition} if possible"
    - "{language} {shelf} for beginners"
    - "{copies} {binding} copies for {surname}"
    - "did {publisher} ever do a {binding}"
    - it had a blue cover and a lighthouse on it
    - "what's a {edition} {publisher} printing worth"
    - "reserve {title} at {branch} for {surname}"
    - "anyone similar to {author}"
    - "any chance of {copies} more in {language}"
    - do you take book tokens

takeaway_tracking:
  slots:
    restaurant: {descriptions: [vendor, Where the food is from], list: venue}
    dish: {descriptions: [item, Dish in the order], list: dish}
    rider: {descriptions: [courier, Name of the delivery person], list: first_name}
    delay: {descriptions: [late by, How late it is], list: duration}
    issue: {descriptions: [complaint, What is wrong with the food], values: [stone cold, missing, spilled, undercooked, burnt, squashed, soggy, way too salty, half eaten]}
    drop_spot: {descriptions: [leave at, Where to leave the bag], values: [front door, reception, side gate, lobby, porch, mailroom, back steps, security desk]}
    gate_code: {descriptions: [entry code, Code to get in], list: code}
    tip: {descriptions: [gratuity, Tip for the rider], list: money}
    phone: {descriptions: [number, Number to call], list: phone}
    order_ref: {descriptions: [which order, Which order is meant], values: [current, last, previous, next, most recent, scheduled, earlier]}
  templates:
    - "where's my {order_ref} order from {restaurant}"
    - "the {dish} was {issue}"
    - "tell {rider} to leave it at the {drop_spot}"
    - "It's {delay} late and the map hasn't moved."
    - "gate code {gate_code}"
    - "tip {rider} {tip}"
    - "ring {phone} when outside"
    - "repeat my {order_ref} {restaurant} order"
    - "{dish} {issue} again, I want my money back"
    - "punch in {gate_code} then go to the {drop_spot}"
    - "can I still add {dish}"
    - "{rider} has been parked at {restaurant} for {delay}"
    - "take the {tip} tip off the {order_ref} one"
    - "My number changed, it's {phone} now"
    - "App says delivered but there's nothing at the {drop_spot}"
    - "waited {delay} for {issue} {dish}"
    - "does {rider} get the whole {tip}"
    - "if {gate_code} doesn't work call {phone}"
    - "has {restaurant} even started cooking"
    - "cancel the {order_ref} delivery"
    - "everything from {restaurant} arrived {issue}"
    - "don't ring the bell, baby's asleep"
    - "{drop_spot}, code is {gate_code}, text {phone}"
    - "an extra {tip} if it's here within {delay}"

engagement_rings:
  slots:
    jewellery: {descriptions: [piece, Kind of jewellery], values: [ring, pendant, bracelet, earrings, wedding band, locket, cufflinks, anklet, necklace]}
    metal: {descriptions: [alloy, Metal used], values: [platinum, rose gold, sterling silver, "18k gold", white gold, titanium, palladium, "9ct gold"]}
    stone: {descriptions: [gem, Gemstone], values: [diamond, sapphire, emerald, moissanite, opal, ruby, aquamarine, pearl, garnet, morganite]}
    cut: {descriptions: [stone shape, Shape of the stone], values: [oval, princess, cushion, pear, marquise, round brilliant, baguette, Asscher]}
    carat: {descriptions: [stone weight, Weight of the stone], values: [half carat, "1 carat", "0.75ct", two carat, "1.5 ct", quarter carat, "3ct"]}
    setting: {descriptions: [mount, How the stone is held], values: [solitaire, halo, bezel, pavé, three stone, cluster, channel set]}
    current_size: {descriptions: [from size, Size it is now], values: [M, "6", N and a half, "7.5", K, "52", P, five]}
    new_size: {descriptions: [to size, Size it should become], values: [L, "7", O, "5.5", J, "54", Q, eight]}
    engraving: {descriptions: [inscription, Words to engrave], values: [always and forever, to the moon and back, my person, yours, until the end, semper, worth the wait, love you more]}
    budget: {descriptions: [price, Amount to spend], list: large_money}
  templates:
    - "{carat} {cut} {stone} {setting}"
    - "resize from {current_size} to {new_size}"
    - "engrave {engraving} inside the {jewellery}"
    - "What can I get in {metal} for {budget}?"
    - "is {stone} tough enough for every day"
    - "{metal} {stone} {jewellery}"
    - "it's a {current_size} and keeps slipping off"
    - "does a {setting} make a {carat} look bigger"
    - "She hinted at {cut}, I think."
    - "can {metal} be taken up to a {new_size}"
    - "would {engraving} fit on a {jewellery}"
    - "lab grown {carat} under {budget}"
    - "the {stone} fell out of my grandmother's {jewellery}"
    - "I ordered {current_size} but need {new_size}"
    - "{cut} {setting} in {metal}"
    - "can I pay {budget} in instalments"
    - "script font, {engraving}"
    - how do I find out her size secretly
    - "will a {setting} snag on jumpers"
    - "price gap between {carat} {cut} and the next one up"
    - "Mine says {engraving}, will that survive going to size {new_size}?"
    - "insure a {jewellery} worth {budget}"
    - "is size {current_size} in stock"
    - are these conflict free

home_cleaners:
  slots:
    job: {descriptions: [clean type, Kind of cleaning], values: [deep clean, end of tenancy, regular tidy, after builders, spring clean, move-in clean, carpet shampoo]}
    extra: {descriptions: [add_on, Additional chore], values: [ironing, oven, inside windows, fridge, laundry, changing the beds, limescale removal, blinds]}
    focus_room: {descriptions: [priority, Room to concentrate on], list: room}
    skip_room: {descriptions: [leave out, Room to stay out of], list: room}
    property: {descriptions: [home type, Kind of home], values: [flat, bungalow, townhouse, studio, condo, cottage, semi, duplex]}
    bedrooms: {descriptions: [beds, Number of bedrooms], list: count}
    frequency: {descriptions: [schedule, How often], list: frequency}
    cleaner: {descriptions: [housekeeper, Name of the cleaner], list: first_name}
    postcode: {descriptions: [zip, Postal code], list: postcode}
    hours: {descriptions: [length, Length of the visit], list: duration}
  templates:
    - "{job} for a {bedrooms} bed {property}"
    - "do you cover {postcode}"
    - "ask {cleaner} to start with the {focus_room}"
    - "Stay out of the {skip_room}, I'll be on calls."
    - "{hours} {frequency} plus {extra}"
    - "can I have {cleaner} {frequency}"
    - "is {extra} part of a {job}"
    - "do the {focus_room} and forget the {skip_room}"
    - "quote {job} {postcode}"
    - "would {hours} be enough for {bedrooms} bedrooms"
    - "We've moved to a {property} in {postcode}"
    - "{cleaner} left after {hours} and didn't touch the {focus_room}"
    - "add {extra} this time"
    - "the dog's shut in the {skip_room}"
    - "what's the rate if you come {frequency}"
    - "it's only a little {property}, {bedrooms} rooms really"
    - "landlord insists on a professional {job}"
    - "skip the {skip_room} and spend the time on {extra}"
    - "The {focus_room} is a disaster after the party"
    - do I need to supply a mop
    - "{property} {postcode} {bedrooms} bedrooms {frequency}"
    - "give {cleaner} my spare key"
    - "extend it by {hours}"
    - are your staff insured

pantry_stock:
  slots:
    food: {descriptions: [item, Food kept at home], values: [rice, yoghurt, minced beef, lentils, spinach, eggs, tinned tomatoes, chicken stock, butter, fish fingers, leftover curry]}
    from_place: {descriptions: [source, Where it is now], values: [fridge, freezer, pantry, top shelf, spice rack, cellar, bread bin, salad drawer]}
    to_place: {descriptions: [destination, Where it is put], values: [freezer, fridge door, cupboard, chest freezer, larder, bottom drawer, garage shelf]}
    quantity: {descriptions: [number, How many], list: count}
    amount_unit: {descriptions: [unit, Unit counted], values: [portions, cans, packs, jars, kilos, pints, loaves, tubs, sachets]}
    expiry: {descriptions: [use by, Date it goes off], list: date}
    opened_on: {descriptions: [opened, When it was opened or bought], list: past_date}
    state: {descriptions: [status, Stock state], values: [expired, running low, unopened, thawed, finished, mouldy, half full]}
    scope: {descriptions: [extent, How much of the stock is meant], values: [all, some, half, the rest, most, none, a bit]}
  templates:
    - "move the {food} from the {from_place} to the {to_place}"
    - "{quantity} {amount_unit} {food} use by {expiry}"
    - "what's {state} in the {from_place}"
    - "We ate {scope} of the {food}."
    - "opened the {food} {opened_on}, still safe?"
    - "what goes off before {expiry}"
    - "put {quantity} {amount_unit} in the {to_place}"
    - "mark {food} as {state}"
    - "is there any {food} hiding in the {from_place}"
    - "{scope} of it went in the {to_place}"
    - "bought {quantity} {amount_unit} of {food} {opened_on}"
    - "how many {amount_unit} are left"
    - "list {state} stuff"
    - "Power cut, bin {scope} of what's in the {from_place}"
    - "label says {expiry} but it looks {state}"
    - "will it last till {expiry} in the {to_place}"
    - "what did I log {opened_on}"
    - "down to {quantity} now"
    - "took {food} out of the {from_place} {opened_on}"
    - "give {scope} of the {food} to the food bank"
    - something smells in there
    - "{food} {to_place}"
    - "warn me when {food} is {state}"
    - how much do we waste

taproom_beers:
  slots:
    beer_style: {descriptions: [style, Kind of beer], values: [IPA, stout, pilsner, saison, gose, pale ale, porter, hefeweizen, barley wine, bitter]}
    brewery: {descriptions: [brewer, Who brews it], values: [Sierra Nevada, BrewDog, Guinness, Cloudwater, Dogfish Head, Timothy Taylor, Lagunitas, Mikkeller, Bell's, Stone]}
    beer: {descriptions: [label, Name of a particular beer], values: [Punk, Two Hearted, Old Rasputin, Neck Oil, Pliny the Elder, Landlord, Heady Topper, Fat Tire, Hop Head, Duvel]}
    hop: {descriptions: [hop variety, Hop used], values: [Citra, Mosaic, Simcoe, Cascade, Nelson Sauvin, Fuggles, Galaxy, Saaz, Amarillo]}
    abv: {descriptions: [strength, Alcohol content], values: ["4%", "5.5 percent", "3.8%", seven percent, "0.5%", "9%", "6.2"]}
    serving: {descriptions: [pour, Serving size], values: [pint, half, schooner, flight, growler, third, pitcher, can, keg]}
    taproom: {descriptions: [bar, Name of the bar], list: venue}
    origin: {descriptions: [country, Where it comes from], list: country}
    quantity: {descriptions: [round size, How many], list: count}
    bound: {descriptions: [limit type, Whether strength is a floor or a ceiling], values: [under, over, at least, at most, roughly, stronger than, weaker than]}
  templates:
    - "what {beer_style} is on at {taproom}"
    - "{brewery} {beer}"
    - "anything {bound} {abv}? I'm driving later"
    - "a {serving} of {beer} please"
    - "I love {hop}, what else has it"
    - "{beer_style} from {origin}"
    - "Is {beer} really {abv}?"
    - "does {taproom} fill a {serving}"
    - "{quantity} more of the {brewery} {beer_style}"
    - "{hop} {beer_style} {bound} {abv}"
    - "my {serving} is flat as a pancake"
    - "is {brewery} based in {origin}"
    - "stick {quantity} on my tab at {taproom}"
    - "does {beer} use {hop}"
    - "what do they drink in {origin} that's {bound} {abv}"
    - "how much is a {serving} during happy hour"
    - "when's the {brewery} tap takeover at {taproom}"
    - "I've had {quantity} and I feel fine"
    - "not a fan of {hop}, too grassy"
    - "mixed case from {origin}, {quantity} of each"
    - "keep it {bound} {abv} and hoppy"
    - can I try a sip first
    - "has the {beer} run out"
    - "who owns {brewery} now"

office_catering:
  slots:
    menu: {descriptions: [package, Type of spread], values: [sandwich platter, taco bar, hot buffet, boxed lunches, canapés, grazing table, continental breakfast, hog roast, salad bowls]}
    event: {descriptions: [function, Kind of gathering], values: [board meeting, all hands, product launch, leaving do, training day, client pitch, hackathon, offsite]}
    headcount: {descriptions: [attendees, Total people], values: ["15", thirty, "45", "60", "120", twenty five, "200", "18", ninety]}
    special_count: {descriptions: [special meals, How many need a special diet], list: count}
    diet: {descriptions: [restriction, Special diet], values: [vegetarian, vegan, coeliac, kosher, halal, nut free, dairy free, low sodium]}
    company: {descriptions: [client, Firm ordering], list: company}
    date: {descriptions: [event date, Day of the event], list: date}
    setup_time: {descriptions: [arrive, When to set up], list: time}
    clear_time: {descriptions: [collect, When to clear away], list: time}
    cost_centre: {descriptions: [billing code, Accounting reference], list: code}
    equipment: {descriptions: [rental, Extra kit needed], values: [chafing dishes, tablecloths, coffee urn, wine glasses, trestle tables, cutlery, napkins, ice buckets]}
  templates:
    - "{menu} for {headcount} on {date}"
    - "{special_count} {diet} meals among them"
    - "set up at {setup_time}, clear at {clear_time}"
    - "We're hosting a {event} at {company} and need feeding."
    - "bill it to {cost_centre}"
    - "do you supply {equipment}"
    - "{headcount} people, {special_count} {diet}"
    - "is a {menu} too messy for a {event}"
    - "the {event} starts sharp so be here by {setup_time}"
    - "pick up the {equipment} after {clear_time}"
    - "invoice {company} quoting {cost_centre}"
    - "Can the {menu} be made {diet}?"
    - "{date} {setup_time} {menu}"
    - "only {special_count} of the {diet} boxes were labelled"
    - "our {event} moved to {date}"
    - "{company} here, can we go up to {headcount}"
    - "finance rejected {cost_centre}, who do I speak to"
    - "we lose the room at {clear_time}"
    - "{equipment} for {headcount} as well please"
    - "could staff stay from {setup_time} until {clear_time}"
    - "add {special_count} extra just in case"
    - what happens to leftovers
    - "Does {company} still owe for the {equipment}?"
    - "PO {cost_centre} covers the {date} {event}"

perfume_counter:
  slots:
    fragrance: {descriptions: [scent name, Name of a perfume], values: [Black Opium, No. 5, Sauvage, Wood Sage & Sea Salt, Light Blue, La Vie Est Belle, Santal 33, By the Fireplace, Aventus, Flowerbomb]}
    house: {descriptions: [brand, Perfume maker], values: [Chanel, Dior, Jo Malone, Le Labo, Tom Ford, Guerlain, Byredo, Diptyque, Yves Saint Laurent]}
    note: {descriptions: [accord, Smell wanted], values: [vanilla, oud, bergamot, jasmine, sandalwood, fig, tobacco, vetiver, tuberose, pink pepper]}
    disliked_note: {descriptions: [avoid, Smell not wanted], values: [patchouli, musk, rose, coconut, vanilla, leather, lavender, incense, amber]}
    concentration: {descriptions: [strength, How concentrated], values: [eau de parfum, EDT, cologne, extrait, body mist, perfume oil]}
    volume: {descriptions: [bottle size, Amount in the bottle], values: ["30ml", "50 ml", "100ml", "1.7 oz", "10ml", "3.4oz", "200 ml"]}
    character: {descriptions: [family, General impression], values: [woody, fresh, powdery, spicy, clean, gourmand, green, aquatic, sultry]}
    season: {descriptions: [time of year, When it will be worn], values: [summer, winter, spring, autumn, fall, rainy season]}
    impression: {descriptions: [evokes, What it should smell like], values: [rain on hot pavement, an old library, sheets dried on the line, a walk in a pine forest, my grandad's shed, sun cream and sand, church at midnight, freshly cut grass]}
  templates:
    - "{house} {fragrance} {volume}"
    - "something {character} for {season}"
    - "I want to smell like {impression}"
    - "lots of {note}, no {disliked_note}"
    - "is {fragrance} too heavy for {season}"
    - "Does the {concentration} last longer?"
    - "{disliked_note} gives me a headache"
    - "{character} {note} {concentration}"
    - "what's the nearest {house} gets to {impression}"
    - "can I take {volume} on a plane"
    - "They've discontinued {fragrance} and I'm heartbroken."
    - "is there {disliked_note} in {fragrance}"
    - "{volume} {concentration} refill"
    - "best {note} from {house}"
    - "my {season} scent should remind me of {impression}"
    - "like {fragrance} but more {character}"
    - "samples of anything with {note}"
    - "{house} {season} collection"
    - "how long would {volume} last me"
    - "think {impression}, minus the {disliked_note}"
    - "I bought the {concentration} and it fades by lunch"
    - "my wife likes {character} things"
    - does it go off in the bathroom
    - can the bottle be engraved

hardware_aisles:
  slots:
    product: {descriptions: [part, Hardware item], values: [wood screws, wall plugs, hinges, coach bolts, copper pipe, sandpaper, drill bits, cable ties, dowels, washers]}
    material: {descriptions: [made of, Material of the item], values: [stainless steel, brass, galvanised, nylon, zinc plated, carbide, PVC, aluminium]}
    diameter: {descriptions: [gauge, Thickness of the item], values: ["4mm", M8, "1/4 inch", "#10", "15 mm", "3/8\"", M6, half inch]}
    length: {descriptions: [long, Length of the item], list: length}
    surface: {descriptions: [substrate, What it is used on], values: [drywall, brick, concrete, MDF, tile, plasterboard, decking, breeze block, plywood]}
    project: {descriptions: [job, What the customer is doing], values: [hanging a heavy mirror, building a raised bed, fixing a gate, putting up shelves, mounting a TV, laying a patio, boarding the loft, repairing a fence]}
    brand: {descriptions: [make, Manufacturer], values: [DeWalt, Bosch, Makita, Stanley, Fischer, Ryobi, Milwaukee, Black & Decker, Spax]}
    quantity: {descriptions: [number, Number of packs], list: count}
    pack: {descriptions: [sold by, Unit it is sold in], values: [boxes, packs, tubs, lengths, rolls, bags, sets]}
    store: {descriptions: [branch, Town of the shop], list: city}
  templates:
    - "{diameter} {material} {product}"
    - "what do I need for {project}"
    - "{quantity} {pack} of {length} {product}"
    - "will these hold in {surface}"
    - "Does {store} have {brand} {product} on the shelf?"
    - "I'm {project} and it's all {surface}"
    - "{diameter} by {length}"
    - "will {material} rust outdoors"
    - "reserve {quantity} {pack} at {store}"
    - "is {length} long enough for {project}"
    - "{brand} {product} for {surface}"
    - "what pilot hole for {diameter} into {surface}"
    - "do they come in bigger {pack}"
    - "The {material} ones snapped straight away, useless."
    - "is {brand} worth the extra"
    - "which aisle in the {store} branch"
    - "can you cut it down to {length}"
    - "would {quantity} do for {project}"
    - "need {diameter} {product}, {material} ideally"
    - "can I return unopened {pack}"
    - "{store} trade counter hours"
    - do you copy keys
    - "lost the receipt for my {brand} thing"
    - "I only need {quantity} loose {product}"

loyalty_rewards:
  slots:
    programme: {descriptions: [scheme, Loyalty scheme], values: [Nectar, Clubcard, Starbucks Rewards, Beauty Insider, Advantage Card, Target Circle, Flybuys, PC Optimum, IKEA Family]}
    amount: {descriptions: [balance, Number of points], values: ["500", "1,200", two thousand, "75", "10k", "350", "4000", fifty, "250"]}
    amount_unit: {descriptions: [token, What the scheme counts], values: [points, stars, stamps, miles, coins, credits]}
    tier: {descriptions: [level, Level held now], values: [bronze, silver, green, basic, member, gold]}
    target_tier: {descriptions: [next level, Level aimed for], values: [gold, platinum, diamond, VIP, elite, silver]}
    reward: {descriptions: [perk, What points are spent on], values: [cinema tickets, free coffee, fuel voucher, gift card, magazine subscription, theme park pass, free delivery, charity donation]}
    action: {descriptions: [transaction, What to do with points], values: [redeem, transfer, donate, convert, claim, pool, spend]}
    recipient: {descriptions: [share with, Family member involved], list: relative}
    card_number: {descriptions: [member id, Membership number], list: code}
    month: {descriptions: [statement month, Month concerned], list: month}
  templates:
    - "{action} {amount} {amount_unit}"
    - "what's my {programme} balance"
    - "how far from {tier} to {target_tier}"
    - "Is {amount} enough for the {reward}?"
    - "can my {recipient} use my {programme} {amount_unit}"
    - "link card {card_number}"
    - "do my {amount_unit} expire in {month}"
    - "Why have I been dropped to {tier}?"
    - "{action} them for the {reward}"
    - "does {target_tier} come with the {reward}"
    - "send {amount} to my {recipient}, her number is {card_number}"
    - "{programme} {month} statement"
    - "I shopped loads in {month} and I'm still {tier}"
    - "it won't let me {action} anything"
    - "{amount} {amount_unit} vanished from {card_number}"
    - "will I hit {target_tier} by {month}"
    - "My {recipient} is {target_tier} and I'm only {tier}, how?"
    - "best way to {action} {programme} {amount_unit}"
    - "the {reward} never came through"
    - forgot to scan at the till
    - "{programme} number {card_number}"
    - "I'd like to give the {reward} to my {recipient}"
    - "need {amount} more apparently"
    - is it free to join

meal_kit_plan:
  slots:
    recipe: {descriptions: [meal, Meal chosen], list: dish}
    replaced_recipe: {descriptions: [swap out, Meal being dropped], list: dish}
    plan: {descriptions: [box type, Subscription plan], values: [family, veggie, calorie smart, quick and easy, high protein, classic, gourmet, plant based]}
    meals: {descriptions: [per week, Meals in each box], list: count}
    portions: {descriptions: [people, People each meal feeds], list: count}
    old_day: {descriptions: [current day, Present delivery day], list: weekday}
    new_day: {descriptions: [new delivery day, Delivery day wanted], list: weekday}
    action: {descriptions: [change, What to do with the box], values: [skip, pause, cancel, restart, unskip, downgrade, reactivate]}
    duration: {descriptions: [for, How long the change lasts], list: duration}
    component: {descriptions: [sachet, Ingredient in the kit], values: [spice mix, sour cream, stock pot, spring onions, lime, panko, garlic clove, coconut milk, grated cheese]}
  templates:
    - "swap {replaced_recipe} for {recipe}"
    - "{meals} meals for {portions} people"
    - "{action} my box for {duration}"
    - "Move delivery from {old_day} to {new_day}."
    - "no {component} in the {recipe} bag"
    - "switch me to {plan}"
    - "is {recipe} on the {plan} menu"
    - "I'm never in on {old_day}"
    - "we had {replaced_recipe} twice already, take it off"
    - "{plan} box {portions} portions {new_day}"
    - "how do I {action} without phoning anyone"
    - "Away for {duration}, please don't send anything."
    - "cut down to {meals} dinners a week"
    - "the {component} had leaked over everything"
    - "{recipe} instead of {replaced_recipe} please"
    - "does {new_day} cost more than {old_day}"
    - "I tried to {action} it and you still charged me"
    - "will the {component} keep for {duration}"
    - "what's {plan} cost with {meals} recipes"
    - "that was never enough for {portions}"
    - "{action} the {old_day} delivery"
    - "kids hated the {replaced_recipe}"
    - "could I try {new_day} for {duration}"
    - are the ice packs recyclable
    - "extra {component} for {portions}, across all {meals} kits"

tailor_alterations:
  slots:
    garment: {descriptions: [item, Clothing to alter], values: [suit jacket, wedding dress, jeans, overcoat, chinos, shirt, kilt, ball gown, waistcoat, school blazer]}
    alteration: {descriptions: [work, What to do], values: [shorten, take in, let out, hem, taper, reline, patch, lengthen, replace]}
    part: {descriptions: [area, Part of the garment], values: [sleeves, waist, cuffs, zip, shoulders, collar, legs, straps, pockets]}
    amount: {descriptions: [by, Size of the change], values: ["1", two, "1.5", half an, "3", four, "2.5", five]}
    unit: {descriptions: [measure, Unit of the change], values: [inch, inches, cm, centimetres, mm]}
    fabric: {descriptions: [cloth, Fabric of the garment], values: [wool, lace, suede, denim, chiffon, tweed, silk, leather, linen]}
    due: {descriptions: [needed by, When it must be ready], list: date}
    ticket: {descriptions: [docket, Ticket number], list: code}
    quote: {descriptions: [price, Price quoted], list: money}
    thread: {descriptions: [thread colour, Colour of thread], list: colour}
  templates:
    - "{alteration} the {part} by {amount} {unit}"
    - "can you work on {fabric}"
    - "I need my {garment} back by {due}"
    - "is ticket {ticket} ready"
    - "{quote} to {alteration} a {garment}? Seriously?"
    - "use {thread} thread on the {part}"
    - "{fabric} {garment} {part} repair"
    - "I've lost weight and the {garment} hangs off me"
    - "is there {amount} {unit} spare in the {part}"
    - "Could you {alteration} it before {due}"
    - "you quoted {quote} on docket {ticket}"
    - "will {thread} stitching show on {fabric}"
    - "another {amount} {unit} off, I'll be wearing flats"
    - "{ticket} collecting {due}"
    - "moths got at my {fabric} {garment}"
    - "The {part} came back uneven."
    - "if it's over {quote} don't bother"
    - "how long to {alteration} {part}"
    - "match the original {thread} topstitch"
    - do I need to come in for pinning
    - "add a note to {ticket}: {amount} {unit} only"
    - "I'd pay {quote} extra to have it {due}"
    - "have you got {thread} buttons for a {garment}"
    - can someone else pick it up

cheese_monger:
  slots:
    cheese: {descriptions: [name, Named cheese], values: [Comté, Stilton, manchego, Brie de Meaux, Gruyère, burrata, Wensleydale, Humboldt Fog, taleggio, Stinking Bishop, gouda]}
    milk: {descriptions: [animal, Milk it is made from], values: [cow, goat, sheep, buffalo, ewe's, cashew]}
    texture: {descriptions: [firmness, Texture], values: [hard, soft, crumbly, runny, semi-firm, creamy, springy]}
    intensity: {descriptions: [strength, Strength of flavour], values: [mild, mature, pungent, sharp, nutty, mellow, tangy, funky]}
    origin: {descriptions: [nationality, Where it is from], list: nationality}
    aged: {descriptions: [maturity, How long it has aged], values: ["12 months", two years, six weeks, "18 month", "36 months", ninety days, "5 year"]}
    weight: {descriptions: [amount, How much], list: weight}
    accompaniment: {descriptions: [serve with, What it is served with], values: [quince paste, oatcakes, port, fig jam, walnuts, honeycomb, cider, pickled onions, grapes]}
    use: {descriptions: [purpose, What it is for], values: [fondue, cheeseboard, toasties, grating, salad, raclette, picnic, soufflé]}
  templates:
    - "{weight} of {cheese} please"
    - "a {texture} {origin} {milk} cheese"
    - "what goes with {accompaniment}"
    - "Is {cheese} any good for {use}?"
    - "got any {cheese} aged {aged}"
    - "nothing too {intensity}, it's for children"
    - "I can only digest {milk} milk"
    - "would {weight} be plenty for {use}"
    - "{intensity} and {texture}, surprise me"
    - "throw in some {accompaniment} with the {cheese}"
    - "is the {aged} one very {intensity}"
    - "{origin} alternatives to {cheese}"
    - "Should it be this {texture} or has it gone off?"
    - "best {milk} option for {use}"
    - "{aged} {cheese} {weight}"
    - "can I taste that {origin} one at the back"
    - "is {accompaniment} weird with something {intensity}"
    - is it safe in pregnancy
    - "why is {aged} so much dearer"
    - "need something {texture} for {use}, about {weight}"
    - "is {cheese} made from {milk} milk"
    - "{origin} hamper with {accompaniment}"
    - how should I store it
    - "do you eat the rind on {cheese}"

makeup_matcher:
  slots:
    product: {descriptions: [cosmetic, Kind of makeup], values: [foundation, concealer, lipstick, mascara, blush, bronzer, brow pencil, eyeliner, setting powder, lip gloss]}
    brand: {descriptions: [target brand, Brand to buy], values: [Fenty, NARS, Maybelline, Charlotte Tilbury, e.l.f., Rare Beauty, Rimmel, Bobbi Brown, Glossier]}
    current_brand: {descriptions: [wears now, Brand worn at present], values: [MAC, Estée Lauder, L'Oréal, Revlon, NARS, Lancôme, No7, Maybelline, Too Faced]}
    shade: {descriptions: [shade name, Name or code of the shade], values: [Ruby Woo, NC30, Pillow Talk, "2N1", Warm Ivory, Deauville, "240", Velvet Teddy, Classic Tan, Black Honey]}
    finish: {descriptions: [effect, Finish on the skin], values: [matte, dewy, satin, shimmer, glossy, natural, radiant]}
    coverage: {descriptions: [opacity, How much it covers], values: [sheer, light, medium, full, buildable]}
    undertone: {descriptions: [tone, Skin undertone], values: [warm, cool, neutral, olive, golden, pink]}
    feature: {descriptions: [claim, Property wanted], values: [waterproof, long wearing, vegan, non-comedogenic, smudge proof, refillable, oil free, hypoallergenic]}
    look: {descriptions: [style, Look being created], values: [smoky eye, bridal, no makeup makeup, festival, red carpet, goth, pin-up, office]}
  templates:
    - "I'm {shade} in {current_brand}, what am I in {brand}"
    - "{feature} {product}"
    - "{coverage} coverage {finish} {product}"
    - "Would {shade} suit {undertone} undertones?"
    - "what do I need for a {look} look"
    - "my {current_brand} {product} goes orange by noon"
    - "is {brand} {feature}"
    - "dupe for {current_brand} {shade}"
    - "too {finish} for me, what else is there"
    - "{brand} {product} for {undertone} skin"
    - "I want {coverage} but not cakey"
    - "{look} tutorial using {brand}"
    - "I'll be crying all day so it has to be {feature}"
    - "{shade} back in stock yet?"
    - "how do I tell if I'm {undertone}"
    - "Switching from {current_brand}, want the same {finish} feel"
    - "is {coverage} enough for {look} photos"
    - "{finish} {feature} {product} please"
    - "{undertone} toned {look} palette"
    - "does {brand} do a {coverage} one"
    - can I return it if I've swatched it
    - "mini {product} in {shade}"
    - "best brush for {product}"
    - book me a makeover

farm_box:
  slots:
    produce: {descriptions: [crop, Fruit or vegetable wanted], values: [asparagus, heirloom tomatoes, rhubarb, rainbow chard, peaches, new potatoes, leeks, blackberries, sweetcorn, radishes]}
    unwanted: {descriptions: [never send, Produce not wanted], values: [kohlrabi, beetroot, turnips, celery, cabbage, fennel, swede, okra, sprouts, courgettes]}
    farm: {descriptions: [grower, Name of the farm], values: [Riverford, Willow Brook Farm, Three Oaks, Sunny Acre Orchard, Hollow Lane Growers, Green Gate, Foxglove Fields, Two Crows Ranch]}
    share: {descriptions: [box size, Size of the box], values: [small, medium, large, half share, full share, mini, bumper]}
    month: {descriptions: [season, Month asked about], list: month}
    pickup_point: {descriptions: [hub, Where boxes are collected], list: landmark}
    day: {descriptions: [pickup day, Day of collection], list: weekday}
    frequency: {descriptions: [cadence, How often a box comes], list: frequency}
    radius: {descriptions: [food miles, How far away it was grown], list: distance}
    addon: {descriptions: [extra, Non-vegetable extra], values: [duck eggs, raw honey, sourdough, apple juice, goat's milk, cut flowers, kimchi, firewood]}
  templates:
    - "{share} box {frequency}"
    - "please, no more {unwanted}"
    - "can I get {produce} in {month}"
    - "Swap the {unwanted} for {produce}."
    - "does {farm} drop off near {pickup_point}"
    - "only things grown within {radius}"
    - "add {addon} on {day}"
    - "what's {farm} harvesting in {month}"
    - "I'll collect from {pickup_point} {day}"
    - "what on earth do I do with {unwanted}"
    - "{addon} {frequency} as well"
    - "the {produce} from {farm} was gorgeous"
    - "is a {share} enough for a couple"
    - "any pick your own {produce} {radius} from {pickup_point}"
    - "Missed my {day} pickup, is it still there?"
    - "go up to {share} from {month}"
    - "who makes the {addon}"
    - "is {farm} less than {radius} away"
    - "we get {unwanted} {frequency} and nobody eats it"
    - "{share} {day} {pickup_point}"
    - "hold my deliveries through {month}"
    - do you spray your crops
    - "is the {addon} from within {radius} too"
    - "I'd happily take {produce} {frequency}"

auction_house_bids:
  slots:
    lot: {descriptions: [lot number, Number of the lot], values: ["14", "207", "33A", "581", ninety two, "1045", "76", "312", "8"]}
    object: {descriptions: [item, Kind of object], values: [longcase clock, tea caddy, oil painting, vase, pocket watch, writing desk, rug, snuff box, chess set, candlesticks]}
    era: {descriptions: [period, When it was made], values: [Georgian, Victorian, Ming, Art Nouveau, "1950s", Edwardian, "18th century", Regency, Meiji]}
    maker: {descriptions: [attributed to, Maker or artist], values: [Wedgwood, Lalique, Tiffany, Clarice Cliff, Chippendale, Fabergé, Meissen, Royal Doulton, Georg Jensen]}
    opening_bid: {descriptions: [start, First bid], list: money}
    max_bid: {descriptions: [limit, Highest bid allowed], list: large_money}
    sale_date: {descriptions: [auction day, Date of the sale], list: date}
    saleroom: {descriptions: [auctioneer, Auction house], values: [Christie's, Sotheby's, Bonhams, Phillips, Heritage, Dreweatts, Lyon & Turnbull]}
    bid_method: {descriptions: [mode, How the bid is placed], values: [absentee, telephone, online, in person, proxy, sealed]}
    flaw: {descriptions: [damage, Defect asked about], values: [hairline cracks, woodworm, restoration, chips, foxing, fading, replaced parts, dents]}
  templates:
    - "bid up to {max_bid} on lot {lot}"
    - "{era} {maker} {object}"
    - "start at {opening_bid} and stop at {max_bid}"
    - "Does lot {lot} have any {flaw}?"
    - "register me for {bid_method} bidding at {saleroom}"
    - "what's coming up {sale_date}"
    - "I inherited a {era} {object}, what might it fetch"
    - "is the {object} really {maker}"
    - "{saleroom} {sale_date} catalogue"
    - "leave a {bid_method} bid of {opening_bid}"
    - "Nobody mentioned the {flaw} on this {object}!"
    - "did I win {lot}"
    - "what premium would {saleroom} add to {max_bid}"
    - "how much does {flaw} knock off {maker}"
    - "any {era} pieces opening around {opening_bid}"
    - "can I view the {object} before {sale_date}"
    - "withdraw my {bid_method} bid on {lot}"
    - "{maker} results at {saleroom}"
    - "I'm abroad {sale_date} so it'll have to be {bid_method}"
    - "is {flaw} normal for {era} things"
    - "raise my ceiling to {max_bid}"
    - "why did it open at {opening_bid}"
    - what if the reserve isn't met
    - can you arrange shipping

pet_supplies:
  slots:
    pet: {descriptions: [animal, Kind of pet], values: [dog, cat, rabbit, hamster, parrot, goldfish, bearded dragon, guinea pig, ferret, tortoise]}
    breed: {descriptions: [type, Breed], values: [labrador, Maine Coon, French bulldog, cockapoo, Siamese, dachshund, border collie, ragdoll, Great Dane]}
    pet_name: {descriptions: [name, What the pet is called], values: [Biscuit, Luna, Mr Whiskers, Rocky, Pickle, Bella, Captain, Noodle, Ziggy, Olive]}
    product: {descriptions: [supply, Product wanted], values: [kibble, harness, litter, chew toy, crate, scratching post, flea collar, hay, treats, wet food]}
    flavour: {descriptions: [protein, Flavour of the food], values: [salmon, chicken, lamb and rice, duck, tuna, turkey, beef, whitefish]}
    life_stage: {descriptions: [age group, Stage of life], values: [junior, adult, senior, newborn, adolescent, elderly]}
    brand: {descriptions: [make, Brand], values: [Purina, Royal Canin, Kong, Whiskas, Hill's, Blue Buffalo, Lily's Kitchen, Iams, Pedigree]}
    bag_size: {descriptions: [weight, Pack weight], list: weight}
    autoship: {descriptions: [repeat, How often to send], list: frequency}
    need: {descriptions: [condition, Special need], values: [sensitive stomach, hairballs, weight control, joint care, itchy skin, anxiety, bad breath]}
  templates:
    - "{brand} {life_stage} {product} {bag_size}"
    - "what size {product} for a {breed}"
    - "{pet_name} has gone off the {flavour}"
    - "send it {autoship}"
    - "Anything for a {pet} with {need}?"
    - "reorder {pet_name}'s {product}"
    - "{flavour} {product} for {life_stage} {pet}"
    - "how long does {bag_size} last a {breed}"
    - "is {brand} ok for {need}"
    - "We just adopted a {pet} called {pet_name}, what do we need"
    - "{bag_size} {flavour} {autoship}"
    - "when should a {breed} move to {life_stage} food"
    - "my {breed} destroyed the {product} in minutes"
    - "{autoship} is too often, it's piling up"
    - "can a {pet} eat {flavour}"
    - "put {pet_name} on the tag"
    - "vet says {pet_name} needs something for {need}"
    - "did {brand} change the recipe"
    - "{life_stage} {breed} {need} formula"
    - "I can't lift the {bag_size} sack"
    - "is it cheaper if {brand} comes {autoship}"
    - "{pet} toys on sale"
    - can I bring him into the shop
    - do you price match

eyewear_shop:
  slots:
    eyewear: {descriptions: [product, Kind of eyewear], values: [sunglasses, reading glasses, spectacles, goggles, safety glasses, clip-ons, specs]}
    frame_shape: {descriptions: [shape, Shape of the frames], values: [aviator, round, cat eye, rectangular, browline, oversized, rimless, wraparound]}
    frame_colour: {descriptions: [colour, Colour of the frames], list: colour}
    tint: {descriptions: [lens colour, Colour of the lenses], values: [grey, amber, green, rose, brown, yellow, mirrored blue, clear]}
    lens: {descriptions: [lens type, Kind of lens], values: [varifocal, single vision, bifocal, polarised, photochromic, high index, progressive]}
    coating: {descriptions: [treatment, Lens coating], values: [anti glare, scratch resistant, blue light, anti fog, UV, water repellent]}
    designer: {descriptions: [brand, Maker of the frames], values: [Ray-Ban, Oakley, Warby Parker, Persol, Gucci, Maui Jim, Oliver Peoples, Prada]}
    left_power: {descriptions: [left eye, Strength for the left eye], values: ["-1.25", "+2.00", minus three, "-0.75", plus 1.5, "-4.50", "+0.50"]}
    right_power: {descriptions: [right eye, Strength for the right eye], values: ["-1.50", "+2.25", minus two, "-0.5", plus one, "-5.00", "+1.75"]}
    activity: {descriptions: [use, What they are worn for], values: [driving, cycling, skiing, computer work, fishing, golf, sewing, swimming]}
  templates:
    - "{designer} {frame_shape} {eyewear}"
    - "left {left_power} right {right_power}"
    - "{frame_colour} frames with {tint} lenses"
    - "Is {tint} good for {activity}?"
    - "add the {coating} coating"
    - "can these take {lens} lenses"
    - "{lens} {eyewear} for {activity}"
    - "my right eye is {right_power} and the other's {left_power}"
    - "would {frame_shape} suit a long face"
    - "I sat on my {designer} {eyewear}"
    - "do I need {coating} for {activity}"
    - "how thick will {right_power} be on the right in a {frame_shape} frame"
    - "those in {frame_colour} please"
    - "The {coating} layer is peeling off."
    - "you made the left one {left_power}, that's my old prescription"
    - "{tint} {lens} price"
    - "does {designer} do {frame_colour}"
    - "can't get used to {lens} at all"
    - "OD {right_power} OS {left_power}, {coating}"
    - "{frame_colour} {frame_shape} to try at home"
    - "darker than the {tint} if possible"
    - how do I measure pupil distance
    - "are {designer} any good for {activity}"
    - does a case come with them

tradesperson_quotes:
  slots:
    trade: {descriptions: [professional, Kind of tradesperson], values: [plumber, electrician, roofer, locksmith, plasterer, handyman, tree surgeon, glazier, joiner, chimney sweep]}
    problem: {descriptions: [job description, What is wrong], values: [water coming through the ceiling, a socket that sparks, the back door won't lock, tiles blown off in the storm, no hot water, a cracked window pane, damp behind the wardrobe, a dripping tap]}
    room: {descriptions: [location, Room affected], list: room}
    town: {descriptions: [city, Where the job is], list: city}
    urgency: {descriptions: [priority, How urgent], values: [emergency, urgent, same day, routine, no rush, out of hours]}
    credential: {descriptions: [qualification, Credential wanted], values: [licensed, insured, Gas Safe, bonded, DBS checked, certified, accredited]}
    firm: {descriptions: [contractor, Name of the business], values: [Ace Drains, Patel & Sons, Bright Spark Ltd, Roto-Rooter, Top Notch Roofing, Mr Fixit, Keys R Us, Oak and Iron, A1 Home Repair]}
    rate: {descriptions: [charge, Price charged], list: money}
    rate_basis: {descriptions: [per, What the price covers], values: [per hour, a day, flat, per visit, all in, per square metre]}
    availability: {descriptions: [when, When the customer is in], list: moment}
  templates:
    - "{urgency} {trade} {town}"
    - "I've got {problem}"
    - "is {firm} {credential}"
    - "Is {rate} {rate_basis} normal for a {trade}?"
    - "who do I call about {problem} in the {room}"
    - "can {firm} come {availability}"
    - "{credential} {trade} near {town}"
    - "{firm} left the {room} in a right state"
    - "it's {urgency}, I'm home {availability}"
    - "do they charge {rate_basis}"
    - "get quotes for {problem}"
    - "{room} needs a {trade} {availability}"
    - "accept {firm}'s quote of {rate}"
    - "only {credential} people please"
    - "going rate {rate_basis} in {town}"
    - "Mark it {urgency}: {problem}, {room}."
    - "the last {trade} wanted {rate} just to look"
    - "does {firm} cover {town}"
    - "what's the {urgency} call out fee"
    - "anyone {credential} free {availability}"
    - "I can stretch to {rate} {rate_basis}"
    - is the work guaranteed
    - "my {trade} has stopped answering"
    - should I pay up front

shop_locator:
  slots:
    chain: {descriptions: [retailer, Name of the chain], values: [IKEA, Boots, Walgreens, Home Depot, Primark, "7-Eleven", B&Q, Costco, Uniqlo, Bed Bath & Beyond]}
    shop_type: {descriptions: [place_kind, Kind of shop], values: [pharmacy, off licence, supermarket, newsagent, outlet, charity shop, deli, garden centre, corner shop, mall]}
    proximity: {descriptions: [relative location, How close to the user it is], values: [nearest, closest, nearby, local, around here, close by, within walking distance, on my way home]}
    city: {descriptions: [town, Town to search], list: city}
    state: {descriptions: [region, State or province], list: region}
    landmark: {descriptions: [near, Landmark it is near], list: landmark}
    facility: {descriptions: [amenity, Facility wanted], values: [free parking, baby changing, wheelchair access, cash machine, fitting rooms, EV charging, photo booth, click and collect]}
    day: {descriptions: [weekday, Day asked about], list: weekday}
    time: {descriptions: [hour, Time asked about], list: time}
    open_state: {descriptions: [status, Open or shut], values: [open, closed, shut, trading, closing, opening]}
  templates:
    - "{shop_type} {proximity}"
    - "is {chain} {open_state} {day}"
    - "{chain} {city} {state}"
    - "Any {shop_type} by {landmark} with {facility}?"
    - "what's still {open_state} at {time}"
    - "find a {chain} {proximity}"
    - "how many {chain} stores are there in {state}"
    - "{day} hours for the {city} {shop_type}"
    - "I drove all the way to {city} and it was {open_state}"
    - "does the one near {landmark} have {facility}"
    - "need a {shop_type} before {time}, anything {proximity}"
    - "Will {chain} be busy {day} {time}?"
    - "biggest {shop_type} in {state}"
    - "directions from {landmark} to {chain}"
    - "somewhere {proximity} that has {facility}"
    - "is it true the {city} branch is {open_state} for good"
    - "phone number for {chain} opposite {landmark}"
    - "can I use the {facility} after {time}"
    - "{shop_type} {open_state} {day} {city}"
    - "are you ever coming to {state}"
    - what about bank holidays
    - "we're staying in {city}, {state} and forgot toothpaste"
    - "{facility} at {chain}?"
    - which floor is customer services on

barbecue_coach:
  slots:
    meat: {descriptions: [protein, What is being cooked], values: [brisket, baby back ribs, pork butt, wings, tri-tip, whole chicken, salmon, burgers, sausages, halloumi]}
    weight: {descriptions: [size, Weight of the meat], list: weight}
    cooker: {descriptions: [grill, Equipment used], values: [kettle, offset smoker, kamado, gas grill, pellet grill, Big Green Egg, fire pit, drum smoker]}
    wood: {descriptions: [smoke, Wood for smoke], values: [hickory, apple, mesquite, cherry, post oak, pecan, alder, maple]}
    pit_temp: {descriptions: [grill temperature, Temperature of the cooker], values: ["225", "250F", "275 degrees", "110C", "350", "180 celsius", "400°F"]}
    internal_temp: {descriptions: [probe reading, Temperature inside the meat], values: ["165", "203F", "145 degrees", "63C", "195", "74 celsius", "130°F"]}
    doneness: {descriptions: [finish, How well cooked], values: [rare, medium rare, medium, well done, fall apart tender, pink, charred]}
    step: {descriptions: [action, Step to carry out], values: [wrap, flip, baste, rest, sear, spritz, brine, carve]}
    rub: {descriptions: [seasoning, Rub or sauce], values: [salt and pepper, jerk, Carolina gold, peri peri, Memphis dry rub, chimichurri, honey mustard, teriyaki]}
    elapsed: {descriptions: [time, Length of time], list: duration}
  templates:
    - "how long for a {weight} {meat} at {pit_temp}"
    - "when do I {step} the {meat}"
    - "It's been stuck at {internal_temp} for {elapsed}!"
    - "{wood} or something milder for {meat}"
    - "my {cooker} won't hold {pit_temp}"
    - "is {internal_temp} {doneness}"
    - "{rub} {meat} on the {cooker}"
    - "should I {step} it for {elapsed}"
    - "how much {rub} for {weight}"
    - "pit's at {pit_temp}, probe says {internal_temp}"
    - "can I burn {wood} in a {cooker}"
    - "Dad wants his {doneness}, how do I tell without cutting"
    - "does {rub} clash with {wood}"
    - "{step} before or after the {rub} goes on"
    - "will {weight} fit on my {cooker}"
    - "{doneness} {meat} timing"
    - "soak the {wood} chips for {elapsed}?"
    - "alert me at {internal_temp} so I can {step}"
    - "guests come in {elapsed}, can I crank it to {pit_temp}"
    - "it's started raining, now what"
    - "I like it {doneness} and it's {weight}"
    - "why is my {meat} always dry"
    - how do I clean the grates
    - "{wood} smoked {meat} tips"

seller_dashboard:
  slots:
    product: {descriptions: [listing, Product the merchant sells], values: [soy candles, tote bags, ceramic mugs, enamel pins, wall prints, beard oil, phone stands, dog bandanas, scrunchies, chopping boards]}
    sku: {descriptions: [item code, Stock code], list: code}
    marketplace: {descriptions: [channel, Where it is sold], values: [Etsy, eBay, Amazon, Shopify, Depop, TikTok Shop, Faire, Not On The High Street]}
    metric: {descriptions: [figure, Number to report], values: [revenue, views, conversion rate, refunds, profit, ad spend, units sold, fees, abandoned carts]}
    period: {descriptions: [range, Reporting period], list: period}
    old_price: {descriptions: [was, Present price], list: money}
    new_price: {descriptions: [now, Price to set], list: money}
    stock: {descriptions: [inventory, Units on hand], list: count}
    order_state: {descriptions: [status, State of orders], values: [unshipped, cancelled, disputed, paid, overdue, delivered, on hold]}
    group_by: {descriptions: [breakdown, How to split the report], values: [country, week, variant, customer, device, traffic source, day]}
    buyer_country: {descriptions: [ships to, Buyer's country], list: country}
  templates:
    - "{marketplace} {metric} {period}"
    - "change {product} from {old_price} to {new_price}"
    - "set {sku} stock to {stock}"
    - "Any {order_state} orders going to {buyer_country}?"
    - "break {metric} down by {group_by}"
    - "how did {product} do {period}"
    - "only {stock} {product} left, hide the listing"
    - "reprice {sku} at {new_price} on {marketplace}"
    - "why is {metric} so bad {period}"
    - "print labels for everything {order_state}"
    - "nobody's buying at {old_price}"
    - "stop shipping {product} to {buyer_country}"
    - "export {order_state} {marketplace} sales by {group_by}"
    - "It still shows {old_price} though I saved {new_price}"
    - "copy {sku} over to {marketplace}"
    - "{metric} per {group_by} for {product}"
    - "a buyer in {buyer_country} wants {stock} of them"
    - "what's my margin at {new_price}"
    - "how many went {order_state} {period}"
    - "warn me when {sku} drops to {stock}"
    - "chart {buyer_country} {metric} by {group_by}"
    - when's my next payout
    - put the shop on holiday mode
    - "show {old_price} crossed out next to the {product}"

tea_merchant:
  slots:
    tea: {descriptions: [blend, Named tea], values: [Earl Grey, sencha, Darjeeling, lapsang souchong, Dragon Well, rooibos, English Breakfast, Iron Goddess of Mercy, genmaicha, Assam]}
    tea_class: {descriptions: [type, Broad class of tea], values: [black, green, oolong, white, herbal, pu-erh, fruit]}
    form: {descriptions: [packaging, Form it is sold in], values: [loose leaf, bags, pyramids, powder, pressed cake, sachets]}
    origin: {descriptions: [grown in, Country of origin], list: country}
    weight: {descriptions: [amount, Quantity by weight], list: weight}
    steep_time: {descriptions: [brew for, How long to steep], values: ["3 minutes", thirty seconds, five mins, "90 seconds", two and a half minutes, "4 min", ten minutes]}
    water_temp: {descriptions: [temperature, Water temperature], values: ["80C", boiling, "175 degrees", "70", "95 celsius", "200F", just off the boil]}
    vessel: {descriptions: [teaware, What it is brewed in], values: [teapot, gaiwan, infuser, mug, kyusu, flask, samovar]}
    benefit: {descriptions: [effect, What the drinker hopes for], values: [sleep, digestion, focus, energy, a sore throat, relaxation, nausea]}
  templates:
    - "{weight} {form} {tea}"
    - "{tea_class} tea from {origin}"
    - "is {steep_time} too long for {tea}"
    - "What's good for {benefit}?"
    - "should the water be {water_temp} for {tea_class}"
    - "how many spoons in a {vessel}"
    - "does {tea} come in {form}"
    - "I did {steep_time} at {water_temp} and it's horribly bitter"
    - "{tea_class} {form} for {benefit}"
    - "how many cups from {weight}"
    - "Brought some back from {origin} and can't find it here."
    - "{tea} in a {vessel}, how"
    - "does {tea} help with {benefit}"
    - "time {steep_time} for my brew"
    - "my kettle can't do {water_temp}"
    - "is your {tea} really from {origin}"
    - "gift set with a {vessel} and {weight} of {tea_class}"
    - "is there plastic in the {form}"
    - "{vessel}, {water_temp}, {steep_time}, sound right?"
    - "new harvest {origin} {tea_class}"
    - "something for {benefit} that doesn't taste of grass"
    - can I reuse the leaves
    - "refill my tin with {weight}"
    - how much caffeine is in it

toy_shop:
  slots:
    toy: {descriptions: [product, Kind of toy], values: [jigsaw, doll's house, scooter, building set, action figure, teddy, train set, science kit, water pistol, play kitchen]}
    franchise: {descriptions: [licence, Show or film it is from], values: [Bluey, Pokémon, Peppa Pig, Spider-Man, Toy Story, Barbie, Thomas and Friends, Sonic, Jurassic World]}
    brand: {descriptions: [maker, Toy maker], values: [Lego, Fisher-Price, Playmobil, Hasbro, Melissa & Doug, Brio, VTech, Ravensburger, Jellycat]}
    age: {descriptions: [child age, Age of the child], list: age}
    child: {descriptions: [for, Who it is for], values: [son, daughter, niece, nephew, grandson, granddaughter, godchild, twins, little brother]}
    attribute: {descriptions: [quality, Property wanted], values: [wooden, battery free, washable, educational, quiet, waterproof, remote control, glow in the dark]}
    pieces: {descriptions: [piece count, Number of pieces], values: ["24", "100", "500", a thousand, "48", "60", "250", twelve]}
    skill: {descriptions: [develops, Skill it teaches], values: [counting, fine motor skills, reading, coding, balance, sharing, spelling, colours]}
    price: {descriptions: [budget, Spending limit], list: money}
  templates:
    - "{franchise} {toy} under {price}"
    - "my {child} is {age}, what's popular"
    - "{attribute} {toy} please, for my sanity"
    - "{pieces} piece {brand} {toy}"
    - "Something that helps with {skill}?"
    - "does {brand} make {franchise} stuff"
    - "is {pieces} pieces too many at {age}"
    - "{child} only cares about {franchise} right now"
    - "{attribute} {brand} toys"
    - "The box says {pieces} parts and we're short"
    - "teach {skill} to a kid aged {age}"
    - "stocking fillers for {price}"
    - "is the {toy} {attribute}"
    - "My {child} broke the {toy} on day one."
    - "{brand} spare parts"
    - "{franchise} {skill} game"
    - "choking risk for age {age}?"
    - "has {price} pocket money and wants {franchise}"
    - does it come assembled
    - "{attribute} things for my {child} to practise {skill}"
    - "anything with more than {pieces} bits for {price}"
    - "when is the {franchise} {toy} back in"
    - can you hide it in a plain box
    - "outdoor {toy} clearance"

spa_day:
  slots:
    treatment: {descriptions: [therapy, Spa treatment], values: [deep tissue massage, hot stone, facial, reflexology, body scrub, mud wrap, Indian head massage, aromatherapy, shiatsu]}
    length: {descriptions: [duration, Length of the treatment], list: duration}
    pressure: {descriptions: [firmness, How firm], values: [light, gentle, medium, firm, very strong, soft]}
    focus_area: {descriptions: [body part, Where to concentrate], values: [lower back, shoulders, neck, calves, feet, scalp, hips, jaw]}
    avoid_area: {descriptions: [do not touch, Where to stay away from], values: [left knee, stomach, face, right ankle, feet, wrists, neck, ribs]}
    therapist: {descriptions: [practitioner, Name of the therapist], list: first_name}
    facility: {descriptions: [amenity, Shared facility], values: [sauna, steam room, plunge pool, hot tub, hammam, salt cave, relaxation lounge]}
    guest: {descriptions: [plus one, Who is coming too], list: relative}
    date: {descriptions: [day, Day of the visit], list: date}
    voucher: {descriptions: [gift code, Voucher code], list: code}
  templates:
    - "{length} {treatment} {date}"
    - "{pressure} pressure on the {focus_area}"
    - "please avoid my {avoid_area}, I had surgery"
    - "Is the {facility} included with a {treatment}?"
    - "I've got voucher {voucher} from my {guest}"
    - "is {therapist} working {date}"
    - "my {focus_area} is in knots"
    - "can my {guest} use the {facility} while I wait"
    - "{therapist} was a bit too {pressure} last time"
    - "does {voucher} cover {length}"
    - "mostly {focus_area}, nothing on the {avoid_area}"
    - "side by side {treatment} for me and my {guest}"
    - "how early can we get in the {facility} {date}"
    - "tell {therapist} my {avoid_area} is bruised"
    - "I like it {pressure}, who's best"
    - "Spend the whole {length} on my {focus_area}."
    - "code {voucher} says expired"
    - "{pressure} {treatment} with {therapist}"
    - "does a {treatment} involve the {avoid_area}"
    - "treat my {guest} {date}"
    - "is {length} in the {facility} too much"
    - do I bring my own robe
    - "apply {voucher} to the {treatment}"
    - is it ok when pregnant

promo_checkout:
  slots:
    promo_code: {descriptions: [coupon, Discount code], values: [SAVE20, WELCOME10, FREESHIP, summer25, BF2024, STUDENT15, hello5, VIPONLY, NEWYOU]}
    discount: {descriptions: [percent, Size of the discount], list: percent}
    minimum: {descriptions: [min spend, Spend needed to qualify], list: money}
    total: {descriptions: [basket value, Value of the basket], list: money}
    payment: {descriptions: [pay with, Way of paying], list: payment}
    shipping: {descriptions: [delivery speed, Delivery option], values: [standard, express, next day, overnight, economy, nominated day, two-day]}
    shipping_address: {descriptions: [ship to, Delivery address], list: address}
    billing_postcode: {descriptions: [billing zip, Postcode of the card], list: postcode}
    instalments: {descriptions: [split, Number of payments], list: count}
    currency: {descriptions: [pay in, Currency to be charged], list: currency}
    eligibility: {descriptions: [group, Group that gets a discount], values: [student, NHS, military, teacher, senior, first order, staff]}
  templates:
    - "apply {promo_code}"
    - "{promo_code} should take {discount} off but nothing happens"
    - "My basket's {total}, why does it say spend {minimum}?"
    - "{shipping} to {shipping_address}"
    - "pay by {payment} in {currency}"
    - "split {total} into {instalments} payments"
    - "is there a {eligibility} discount"
    - "billing zip is {billing_postcode} but send it to {shipping_address}"
    - "is {shipping} free over {minimum}"
    - "{payment} keeps getting declined"
    - "can I stack {promo_code} with the {eligibility} {discount}"
    - "what's {total} in {currency}"
    - "it rejects {billing_postcode} as invalid for my {payment}"
    - "Any interest on {instalments} instalments?"
    - "upgrade to {shipping}"
    - "do I have to reach {minimum} to use {promo_code}"
    - "Wrong address! It should be {shipping_address}"
    - "how do I prove {eligibility} status"
    - "{discount} off {minimum} or more, is that still on"
    - "charged in {currency} for some reason"
    - "{payment} {instalments} months {shipping}"
    - "card's registered at {billing_postcode}"
    - can I check out as a guest
    - "{eligibility} price on {total} would be what, {discount} less?"
    - "use {billing_postcode} for billing, {shipping_address} for the parcel, {currency} please"

nightclub_guestlist:
  slots:
    club: {descriptions: [venue, Name of the club], list: venue}
    dj: {descriptions: [act, Who is playing], values: [Carl Cox, Peggy Gou, Four Tet, Honey Dijon, Calvin Harris, Black Coffee, Charlotte de Witte, Fatboy Slim, Bicep]}
    music: {descriptions: [sound, Music played], values: [techno, house, R&B, drum and bass, reggaeton, disco, afrobeats, "90s hip hop", cheesy pop]}
    entry: {descriptions: [ticket type, Kind of entry], values: [guestlist, queue jump, VIP, early bird, general admission, backstage, table service]}
    group_size: {descriptions: [people, Number going], list: count}
    host: {descriptions: [booked under, Name on the list], list: person}
    night: {descriptions: [day, Night of the week], list: weekday}
    arrival: {descriptions: [get there, Arrival time], list: time}
    attire: {descriptions: [dress, Clothing asked about], values: [trainers, shorts, caps, ripped jeans, fancy dress, flip flops, sportswear, heels]}
    min_spend: {descriptions: [minimum, Required spend], list: money}
  templates:
    - "{entry} for {group_size} at {club} {night}"
    - "where's playing {music} {night}"
    - "what time is {dj} on"
    - "Will they let me in wearing {attire}?"
    - "put it under {host} plus {group_size}"
    - "is {entry} still valid at {arrival}"
    - "a booth is {min_spend}?? what do we get for that"
    - "is {dj} more {music} these days"
    - "bouncer at {club} can't find {host}"
    - "we'll roll up about {arrival}"
    - "{club} {night} lineup"
    - "My mate got turned away for {attire} and we'd paid {min_spend}"
    - "{dj} {entry} tickets"
    - "can {group_size} lads get in together"
    - "does {club} have a {music} room"
    - "transfer my spot to {host}"
    - "are {attire} ok on a {night}"
    - "will we miss {dj} if we arrive {arrival}"
    - "split {min_spend} between {group_size}"
    - "{host} is coming separately at {arrival}"
    - "any {music} night that allows {attire}"
    - I left my coat in the cloakroom
    - "is {entry} worth {min_spend}"
    - do I need ID

bill_splitter:
  slots:
    total: {descriptions: [bill, Amount of the bill], list: money}
    share: {descriptions: [portion, Amount one person owes], list: money}
    payer: {descriptions: [paid by, Who paid], list: first_name}
    debtor: {descriptions: [owes, Who has to pay back], list: first_name}
    people: {descriptions: [ways, Number sharing], list: count}
    tip: {descriptions: [gratuity, Tip rate], list: percent}
    line_item: {descriptions: [item, Thing on the bill], values: [wine, starters, oysters, dessert, cocktails, steak, garlic bread, coffees, sparkling water, sharing platter]}
    split_mode: {descriptions: [method, How to divide it], values: [evenly, by item, by couple, proportionally, equally, fifty fifty]}
    rounding: {descriptions: [round, Which way to round], values: [up, down, to the nearest dollar, to the nearest pound, to the penny]}
    app: {descriptions: [settle via, App used to pay], values: [Venmo, PayPal, Revolut, Zelle, Monzo, Cash App, Wise]}
  templates:
    - "split {total} {people} ways with {tip} tip"
    - "{debtor} owes {payer} {share}"
    - "{debtor} didn't have any {line_item}"
    - "divide it {split_mode} and round {rounding}"
    - "{payer} put {total} on her card"
    - "request {share} from {debtor} on {app}"
    - "What's {tip} of {total}?"
    - "only {people} of us shared the {line_item}"
    - "does {payer} use {app}"
    - "round everyone's share {rounding}"
    - "Do the {line_item} separately and the rest {split_mode}."
    - "has {debtor} paid {payer} back yet"
    - "is {tip} rude these days"
    - "{total} {people} people {split_mode}"
    - "why is mine {share}, I only had the {line_item}"
    - "send {payer} {share} via {app}"
    - "add {tip} then round it {rounding}"
    - "it's {debtor}'s birthday so share it among the other {people}"
    - "they overcharged us for the {line_item}"
    - "nobody wants to do it {split_mode}"
    - "{app} link for {share}, rounded {rounding}"
    - scan this receipt
    - "{payer} covered {debtor} last time"
    - was service already included

fishmonger_slab:
  slots:
    species: {descriptions: [fish, Kind of fish or shellfish], values: [cod, sea bass, mackerel, scallops, monkfish, king prawns, halibut, mussels, red snapper, Dover sole, squid]}
    alternative: {descriptions: [fallback, What to take if it is gone], values: [haddock, hake, bream, pollock, trout, clams, coley, plaice, sardines]}
    prep: {descriptions: [preparation, How it should be prepared], values: [filleted, gutted, scaled, skinned, pin boned, shucked, left whole, peeled, cleaned]}
    catch: {descriptions: [sourcing, How it was caught], values: [line caught, wild, farmed, hand dived, day boat, sustainably sourced]}
    waters: {descriptions: [landed, Where it was caught], values: [Cornwall, Alaska, the North Sea, Maine, Shetland, the Gulf of Mexico, Norway, Brittany, Nova Scotia]}
    quantity: {descriptions: [amount, How many], list: count}
    unit: {descriptions: [sold as, Unit], values: [fillets, pounds, kilos, steaks, dozen, sides, portions]}
    dish: {descriptions: [for, What it will be made into], values: [ceviche, fish pie, paella, sashimi, chowder, bouillabaisse, tacos, goujons, kedgeree]}
    landed_on: {descriptions: [caught, When it came in], list: past_date}
  templates:
    - "{quantity} {unit} of {species}, {prep}"
    - "if there's no {species} I'll take {alternative}"
    - "Is the {species} {catch}?"
    - "what would you use for {dish}"
    - "anything in from {waters}"
    - "it came in {landed_on}, is that fresh enough for {dish}"
    - "{catch} {species} from {waters}"
    - "could I have them {prep}"
    - "is {alternative} much cheaper than {species}"
    - "how many {unit} for a big {dish}"
    - "The {species} I bought {landed_on} smells funny"
    - "{quantity} {unit} {alternative} as backup"
    - "I only buy {catch}"
    - "does {alternative} hold together in {dish}"
    - "was this landed {landed_on} in {waters}"
    - "asked for it {prep} and got it as it came"
    - "pack {quantity} on ice, I've a long drive"
    - "{prep} {catch} {species} price"
    - "are boats going out of {waters} in this weather"
    - "you gave me {alternative} {landed_on} and it was lovely"
    - "just {quantity} small {unit}"
    - can I have the heads for stock
    - "is {species} in season"
    - what's the catch of the day

mattress_finder:
  slots:
    size: {descriptions: [bed size, Size of the bed], values: [single, double, queen, king, super king, twin XL, California king, cot]}
    firmness: {descriptions: [feel, How firm], values: [soft, medium, firm, plush, extra firm, medium-firm]}
    construction: {descriptions: [type, What is inside], values: [memory foam, pocket sprung, latex, hybrid, innerspring, gel, wool filled]}
    sleep_position: {descriptions: [sleeper, How the user sleeps], values: [side, back, stomach, front, combination]}
    complaint: {descriptions: [sleep problem, Trouble the user has], values: [hip pain, overheating, a partner who tosses and turns, dust allergies, waking up stiff, sciatica, snoring, rolling into the middle]}
    brand: {descriptions: [maker, Mattress brand], values: [Casper, Emma, Tempur, Silentnight, Purple, Simba, Sealy, Saatva, Nectar]}
    accessory: {descriptions: [bedding, Related bedding], values: [topper, protector, pillows, duvet, fitted sheet, weighted blanket, bed base]}
    trial: {descriptions: [try out, Length of the trial], values: ["100 nights", "30 days", a year, "200 night", sixty days, six months, "365 nights"]}
    depth: {descriptions: [height, Thickness], list: length}
    price: {descriptions: [budget, Price limit], list: money}
  templates:
    - "{firmness} {construction} {size}"
    - "I'm a {sleep_position} sleeper with {complaint}"
    - "does {brand} give you {trial} to decide"
    - "{size} {accessory} under {price}"
    - "Is {construction} bad for {complaint}?"
    - "will my {accessory} fit one that's {depth} deep"
    - "the {brand} is way too {firmness}"
    - "what suits someone who lies on their {sleep_position}"
    - "{brand} {size} for {price}, good deal?"
    - "It's been {trial} and it's already sagging"
    - "would a {accessory} help with {complaint}"
    - "no thicker than {depth}, it's for a bunk"
    - "{sleep_position} sleepers need {firmness}, right?"
    - "how long does {construction} smell for"
    - "free {accessory} with {brand}?"
    - "can a {size} get up narrow stairs"
    - "I want at least {trial} to test it"
    - "{depth} {construction} under {price}"
    - "we have {price} and the main issue is {complaint}"
    - "I sleep on my {sleep_position} but he likes it {firmness}"
    - "does the {trial} trial start on delivery"
    - do I need to flip it
    - "is {depth} thick enough for a heavy person"
    - who takes the old one

food_diary:
  slots:
    food: {descriptions: [ate, Food eaten], values: [porridge, grilled chicken, Caesar salad, almonds, toast, Greek yogurt, spaghetti, dark chocolate, rice, hummus, crisps]}
    amount: {descriptions: [quantity, How much], values: ["1", two, half a, "150", three, "30", a couple of, "200", "1.5"]}
    serving_unit: {descriptions: [unit, Unit of the portion], values: [slices, grams, bowl, cups, handfuls, oz, squares, tablespoons, plate]}
    meal: {descriptions: [slot, Meal it belongs to], values: [breakfast, lunch, dinner, snacks, brunch, supper, elevenses]}
    nutrient: {descriptions: [macro, Nutrient asked about], values: [protein, calories, carbs, fibre, sugar, sodium, iron, saturated fat]}
    goal: {descriptions: [target, Daily target], values: ["1800", "120g", "2,200", "30 grams", fifty, "1500 kcal", "25g"]}
    day: {descriptions: [date, Day eaten], list: past_date}
    chain: {descriptions: [eatery, Chain the food came from], values: [Subway, Pret A Manger, Chipotle, Greggs, McDonald's, Nando's, Panera, Wagamama, Five Guys]}
    aggregate: {descriptions: [statistic, How to summarise], values: [total, average, highest, lowest, remaining, weekly]}
    action: {descriptions: [edit, What to do with an entry], values: [log, delete, copy, undo, duplicate, correct]}
  templates:
    - "{action} {amount} {serving_unit} {food} for {meal}"
    - "how much {nutrient} in {food}"
    - "set my {nutrient} target to {goal}"
    - "I had {chain} {food} {day}"
    - "{aggregate} {nutrient} please"
    - "Did I go over {goal} {day}?"
    - "{action} {meal} from {day}"
    - "what's light at {chain}"
    - "it was more like {amount} {serving_unit} honestly"
    - "{meal} was just {food}"
    - "which {meal} had the {aggregate} {nutrient}"
    - "is {goal} realistic"
    - "forgot to {action} the {food} {day}"
    - "{chain} {meal} menu {nutrient}"
    - "how big is a portion of {food} in {serving_unit}"
    - "is my {aggregate} anywhere near {goal}"
    - "Can I fit {chain} in and stay below {goal}?"
    - "{amount} {serving_unit} of {food}, don't judge"
    - "please {action} that last entry"
    - "am I low on {nutrient}"
    - "show the {aggregate} figure on the home screen"
    - scan a barcode
    - "change it to {amount}"
    - I've fallen off the wagon

menswear_hire:
  slots:
    outfit: {descriptions: [suit, Outfit hired], values: [tuxedo, morning suit, three piece, dinner jacket, lounge suit, tails, Highland outfit]}
    fit: {descriptions: [cut, How it fits], values: [slim, regular, tailored, relaxed, skinny, big and tall]}
    colour: {descriptions: [suit colour, Colour of the suit], list: colour}
    chest: {descriptions: [jacket size, Chest size], values: ["38", "40R", "42 long", "44", forty six, "36S", "48"]}
    waist: {descriptions: [trouser size, Waist size], values: ["30", "32", "34 inch", thirty six, "38", "28", "40"]}
    accessory: {descriptions: [extra, Item to go with it], values: [bow tie, cummerbund, pocket square, braces, cravat, top hat, patent shoes, cufflinks]}
    wearer: {descriptions: [role, Who will wear it], values: [groom, best man, ushers, page boy, father of the bride, groomsmen, prom date]}
    hire_start: {descriptions: [pickup, Day the hire begins], list: date}
    hire_end: {descriptions: [return, Day it goes back], list: date}
    booking_name: {descriptions: [surname, Name on the booking], list: last_name}
  templates:
    - "{colour} {fit} {outfit} for the {wearer}"
    - "chest {chest} waist {waist}"
    - "from {hire_start} to {hire_end}"
    - "Does the {outfit} come with a {accessory}?"
    - "booking's under {booking_name}"
    - "the {wearer} is a {chest}"
    - "trousers won't do up, I need a {waist}"
    - "can we keep them until {hire_end}"
    - "matching {colour} {accessory} for the {wearer}"
    - "is {fit} ok if I'm a {chest} up top"
    - "{booking_name} wedding, collecting {hire_start}"
    - "I've lost the {accessory}, what's the charge"
    - "{outfit} available {hire_start}?"
    - "Someone spilled red wine down the {outfit}"
    - "{fit} trousers {waist}"
    - "We're on honeymoon {hire_end}, can the {wearer} drop it back"
    - "add a {outfit} to the {booking_name} party"
    - "is {colour} too much for evening"
    - "{chest} jacket, {waist} trousers, {fit}"
    - "pick up {hire_start} return {hire_end} name {booking_name}"
    - "how do I tie a {accessory}"
    - would buying be cheaper
    - has it been dry cleaned
    - "have you got it in {colour}"

laundry_pickup:
  slots:
    service: {descriptions: [process, Laundry service], values: [wash and fold, dry cleaning, pressing, stain removal, hand wash, steam, reproofing]}
    item: {descriptions: [article, Thing to be cleaned], values: [shirts, duvet, curtains, suits, towels, silk blouse, ski jacket, tablecloths, bedding, ties]}
    count: {descriptions: [pieces, Number of items], list: count}
    stain: {descriptions: [mark, What was spilled], values: [red wine, grease, coffee, ink, grass, blood, curry, candle wax, lipstick]}
    wash_temp: {descriptions: [cycle, Wash temperature], values: [cold, "30 degrees", warm, "40", hot, "60C"]}
    detergent: {descriptions: [soap, Detergent wanted], values: [unscented, non-bio, eco, Tide, Persil, hypoallergenic, lavender]}
    packaging: {descriptions: [returned, How it comes back], values: [on hangers, folded, boxed, bagged, rolled]}
    pickup_time: {descriptions: [collect, When to collect], list: moment}
    return_time: {descriptions: [drop off, When to bring it back], list: moment}
    address: {descriptions: [where, Address], list: address}
  templates:
    - "{count} {item} for {service}"
    - "collect {pickup_time} and return {return_time}"
    - "Can you get {stain} out of {item}?"
    - "wash {wash_temp} with {detergent}"
    - "{item} {packaging} please"
    - "come to {address} {pickup_time}"
    - "I need the {item} back {return_time} without fail"
    - "does {service} shift {stain}"
    - "only {detergent}, my baby gets a rash"
    - "I sent {count} and one's missing"
    - "will {wash_temp} set the {stain}"
    - "bring it {packaging} to {address}"
    - "how much is {service} for {count}"
    - "Everything shrank, I did say {wash_temp}!"
    - "bag will be outside {pickup_time}"
    - "{service} {detergent} {packaging}"
    - "drop at {address} {return_time}"
    - "the {stain} mark is still there"
    - "is {detergent} extra"
    - "if you take it {pickup_time} can I have it {return_time}"
    - "{count} {item}, {wash_temp}, back {packaging}"
    - I left my keys in a pocket
    - "new address is {address}"
    - no starch ever

record_shop:
  slots:
    artist: {descriptions: [band, Recording artist], list: band}
    album: {descriptions: [record, Title of the release], list: title}
    format: {descriptions: [medium, Physical format], values: [LP, "7 inch", cassette, CD, picture disc, double album, "12\" single", box set]}
    pressing: {descriptions: [issue, Which pressing], values: [original, reissue, mono, remastered, limited, "180 gram", promo, Japanese import]}
    record_label: {descriptions: [imprint, Record company], values: [Blue Note, Motown, Sub Pop, "4AD", Rough Trade, Stax, Warp, Def Jam, Island]}
    grade: {descriptions: [condition, Condition grade], values: [near mint, VG+, sealed, very good, fair, mint, poor]}
    year: {descriptions: [released, Year of the pressing], list: year}
    genre: {descriptions: [crate, Kind of music], values: [northern soul, bebop, shoegaze, dub, krautrock, post-punk, bluegrass, grime, bossa nova]}
    vinyl_colour: {descriptions: [wax, Colour of the vinyl], list: colour}
    price: {descriptions: [cost, Price], list: money}
  templates:
    - "{artist} {album} {format}"
    - "any {pressing} {record_label} stuff come in"
    - "I'm after {album} on {vinyl_colour} vinyl"
    - "What would you pay for a {grade} {year} {artist}?"
    - "where do you keep the {genre}"
    - "{price} seems steep for {grade}"
    - "is this the {pressing} or the {year} one"
    - "add {album} by {artist} to my wantlist"
    - "{record_label} {genre} {format}"
    - "sold as {grade} but it skips on side two"
    - "how many {vinyl_colour} copies were made"
    - "{genre} bargains under {price}"
    - "was {artist} ever on {record_label}"
    - "preorder the {pressing} {vinyl_colour} {format}"
    - "Clearing out dad's {genre} collection, do you buy?"
    - "{year} {record_label} catalogue"
    - "did {album} come out on {format}"
    - "{grade} or better, {price} max"
    - "does {vinyl_colour} sound worse"
    - "everything {artist} put out in {year}"
    - can I listen before I buy
    - "I'd go to {price} for the {pressing}"
    - "hold {album} till payday"
    - do you sell inner sleeves

gift_registry:
  slots:
    registry: {descriptions: [list name, Name of the registry], list: nickname}
    couple: {descriptions: [owner, Whose registry it is], list: person}
    item: {descriptions: [gift, Gift on the list], values: [stand mixer, dinner plates, luggage set, cast iron pot, bath towels, espresso machine, picnic hamper, wine glasses, baby monitor, knife block]}
    event: {descriptions: [occasion, What the registry is for], values: [wedding, baby shower, housewarming, engagement, bar mitzvah, civil partnership]}
    visibility: {descriptions: [privacy, Who can see it], values: [public, private, hidden, invite only, searchable, password protected]}
    contribution: {descriptions: [chip in, Money given], list: money}
    fund: {descriptions: [cash pot, Cash fund], values: [honeymoon, house deposit, nursery, college, new kitchen, date night, puppy]}
    giver: {descriptions: [guest, Who gave the gift], list: first_name}
    item_status: {descriptions: [state, Whether it has been bought], values: [purchased, unclaimed, reserved, shipped, returned, most wanted]}
    pointer: {descriptions: [which, Word that picks out an entry], values: [this, that, these, those, the top, the next, the bottom]}
  templates:
    - "find {couple}'s {event} registry"
    - "add {item} to {registry}"
    - "put {contribution} toward the {fund} fund"
    - "make {registry} {visibility}"
    - "Who bought us the {item}?"
    - "mark {pointer} as {item_status}"
    - "did I thank {giver} for the {contribution}"
    - "what's still {item_status} on {couple}'s list"
    - "start a {visibility} {event} list called {registry}"
    - "{giver} says she can't see it, is it {visibility}"
    - "how much is in the {fund} pot"
    - "Is {contribution} enough for a colleague's {event}?"
    - "move {pointer} over to {registry}"
    - "{giver} already got the {item} elsewhere"
    - "ship the {item} straight to {couple}"
    - "keep the {fund} total {visibility}"
    - "why does the {item} say {item_status}"
    - "I'll take {pointer}, sign it from {giver}"
    - "{couple} {fund} {contribution}"
    - "we got duplicates of {pointer}"
    - "show {item_status} things in {registry}"
    - can several people share one present
    - "close the list after the {event}"
    - print my thank you list

sandwich_deli:
  slots:
    bread: {descriptions: [roll, Bread used], values: [rye, ciabatta, whole wheat, bagel, baguette, white, wrap, focaccia, brioche bun, granary]}
    protein: {descriptions: [filling, Main filling], values: [pastrami, turkey, tuna mayo, falafel, roast beef, egg salad, meatballs, smoked salmon, coronation chicken]}
    cheese: {descriptions: [slice, Cheese added], values: [Swiss, cheddar, provolone, pepper jack, brie, mozzarella, American]}
    sauce: {descriptions: [spread, Sauce], values: [mustard, mayo, chipotle, pesto, ranch, horseradish, brown sauce, oil and vinegar]}
    veg: {descriptions: [salad, Salad item], values: [lettuce, pickles, tomato, red onion, cucumber, rocket, banana peppers, avocado]}
    modifier: {descriptions: [amount, How much of something], values: [extra, light, "no", double, a little, loads of, easy on the]}
    length: {descriptions: [size, Size of the sandwich], values: [six inch, footlong, half, whole, mini, regular]}
    heat: {descriptions: [finish, Whether it is heated], values: [toasted, cold, pressed, grilled, warmed, untoasted]}
    side: {descriptions: [with, Side item], values: [chips, coleslaw, cookie, soup, potato salad, apple, pretzel]}
    name: {descriptions: [order name, Name for the order], list: first_name}
  templates:
    - "{length} {protein} on {bread}, {heat}"
    - "{modifier} {sauce} please"
    - "{protein} and {cheese} with {modifier} {veg}"
    - "Can I get {side} with that?"
    - "it's for {name}"
    - "is the {bread} baked here"
    - "{heat} {bread} {cheese} {veg}"
    - "{sauce} on the side so it doesn't go soggy"
    - "I said {modifier} {veg}, look at this"
    - "{name} will have the {protein} and {side}"
    - "does the meal deal cover a {length}"
    - "melt the {cheese} properly this time"
    - "out of {bread}? whatever's closest then"
    - "what's in the {sauce}"
    - "two the same, one {heat}"
    - "{modifier} {cheese}, {modifier} {sauce}"
    - "swap the {side} for a drink"
    - "{name}'s {length} is missing from the bag"
    - "how much for {modifier} {protein}"
    - "Could I have it {heat} but add the {veg} after?"
    - cut it in quarters
    - "{length} {protein} {side} for {name}"
    - "change your gloves please, allergy"
    - "just {veg} and {sauce}, nothing else"

outdoor_outfitter:
  slots:
    gear: {descriptions: [equipment, Outdoor item], values: [tent, sleeping bag, rucksack, hiking boots, stove, head torch, down jacket, trekking poles, water filter, hammock]}
    brand: {descriptions: [maker, Brand], values: [Patagonia, The North Face, Osprey, MSR, Rab, Arc'teryx, Berghaus, Big Agnes, Black Diamond]}
    activity: {descriptions: [pursuit, What it is for], values: [backpacking, wild camping, mountaineering, bikepacking, car camping, thru-hiking, canoeing, ski touring]}
    destination: {descriptions: [trip, Where it will be used], values: [Kilimanjaro, the Lake District, Yosemite, the Appalachian Trail, Iceland, Ben Nevis, the Dolomites, Nepal, Banff]}
    temp_rating: {descriptions: [comfort limit, Lowest temperature], list: temperature}
    max_weight: {descriptions: [weighs, Heaviest acceptable], list: weight}
    capacity: {descriptions: [volume, Size or capacity], values: ["2 person", "40 litre", "65L", four man, solo, "28 liter", "3P"]}
    deal_type: {descriptions: [acquire, Way of getting it], values: [buy, rent, hire, borrow, trade in, lease]}
    month: {descriptions: [when, Month of the trip], list: month}
    property: {descriptions: [feature, Quality wanted], values: [waterproof, ultralight, breathable, packable, freestanding, insulated, windproof]}
  templates:
    - "{property} {capacity} {gear}"
    - "what do I need for {destination} in {month}"
    - "can I {deal_type} a {gear} for one weekend"
    - "{gear} good down to {temp_rating}"
    - "Is {brand} actually {property}?"
    - "under {max_weight} for {activity}"
    - "is {capacity} enough for {destination}"
    - "{brand} {gear} {capacity}"
    - "New to {activity}, should I {deal_type} first?"
    - "it can hit {temp_rating} in {destination}"
    - "my {brand} {gear} leaked on its first outing"
    - "{month} {activity} checklist"
    - "anything {property} that weighs less than {max_weight}"
    - "I'd like to {deal_type} {brand} kit in {month}"
    - "will I freeze at {temp_rating} in this"
    - "airline allows {max_weight}, what should I leave behind"
    - "best {gear} for {activity}"
    - "{capacity} {max_weight} {temp_rating} rated, does that exist"
    - "where can I {deal_type} stuff near {destination}"
    - "does it need to be {property} for {month}"
    - can I pitch it in the shop
    - do you repair zips
    - "last season's {gear} on clearance"
    - is there a lifetime warranty

appliance_showroom:
  slots:
    appliance: {descriptions: [product, Kind of appliance], values: [washing machine, dishwasher, fridge freezer, tumble dryer, range cooker, microwave, hob, extractor hood, wine cooler]}
    brand: {descriptions: [make, Manufacturer], values: [Bosch, Whirlpool, Miele, Samsung, Beko, LG, Hotpoint, Fisher & Paykel, GE, Smeg]}
    model_number: {descriptions: [sku, Model code], list: code}
    install_type: {descriptions: [fitting, How it is fitted], values: [integrated, freestanding, built-in, under counter, stackable, slimline]}
    finish: {descriptions: [colour, Outer finish], values: [stainless, white, matte black, graphite, cream, slate, silver]}
    energy: {descriptions: [rating, Energy class], values: [A, B, A+++, C, Energy Star, A++]}
    width: {descriptions: [gap, Width available], list: length}
    warranty: {descriptions: [cover, Length of the guarantee], values: [two year, "5 years", ten year, "12 month", lifetime, three years]}
    service: {descriptions: [add on, Extra service], values: [installation, recycling, haul away, disconnection, door reversal, unpacking]}
    delivery_date: {descriptions: [date, Delivery day], list: date}
    superlative: {descriptions: [ranking, Ranking wanted], values: [quietest, biggest, most efficient, cheapest, best reviewed, smallest]}
  templates:
    - "{finish} {install_type} {appliance}"
    - "{superlative} {brand} {appliance}"
    - "will {model_number} fit a {width} gap"
    - "Ours died, can you deliver a {appliance} {delivery_date}?"
    - "is {service} included"
    - "{energy} rated or better"
    - "does {brand} give a {warranty} guarantee"
    - "{brand} {model_number} in {finish}"
    - "add {service} to my {delivery_date} slot"
    - "what's the {superlative} {install_type} one"
    - "running cost of an {energy} {appliance}"
    - "I've only got {width} next to the sink"
    - "Is the {warranty} plan a rip off?"
    - "I paid for {service} and they left it in the hall"
    - "does {finish} show fingerprints"
    - "manual for {model_number}"
    - "{width} {install_type} {energy}"
    - "{superlative} thing you can bring {delivery_date}"
    - "register {model_number} for the {warranty} cover"
    - "is {service} harder for {install_type} models"
    - "{appliance} with {warranty} parts and labour, class {energy}"
    - we're on the third floor with no lift
    - "{finish} one, {width} across, by {delivery_date}"
    - do you sell dented ones cheap

bread_baking:
  slots:
    loaf: {descriptions: [bread, Bread being made], values: [sourdough, baguettes, challah, ciabatta, bagels, soda bread, brioche, pitta, sandwich loaf, naan]}
    flour: {descriptions: [grain, Flour used], values: [strong white, spelt, rye, wholemeal, all purpose, einkorn, "00", semolina]}
    leaven: {descriptions: [raising agent, What makes it rise], values: [starter, instant yeast, poolish, fresh yeast, biga, levain, bicarb]}
    hydration: {descriptions: [water ratio, Water as a share of flour], values: ["65%", "70 percent", "80%", seventy five percent, "58%", "100%"]}
    stage: {descriptions: [step, Stage of the process], values: [autolyse, bulk ferment, final proof, shaping, kneading, scoring, cooling]}
    duration: {descriptions: [how long, Length of a stage], list: duration}
    room_temp: {descriptions: [kitchen temperature, Temperature of the room], list: temperature}
    symptom: {descriptions: [fault, What went wrong], values: [dense, gummy in the middle, flat, too sour, pale on top, full of huge holes, split down the side, sticky]}
    flour_weight: {descriptions: [batch, Weight of flour], list: weight}
    ready_by: {descriptions: [finish, When the bread is wanted], list: moment}
  templates:
    - "my {loaf} came out {symptom}"
    - "{flour_weight} {flour} at {hydration}, how much water"
    - "Is {duration} long enough for the {stage}?"
    - "kitchen's {room_temp}, what does that do to the {stage}"
    - "how much {leaven} for {flour_weight}"
    - "I want {loaf} ready {ready_by}, work backwards"
    - "can I use {flour} for {loaf}"
    - "my {leaven} hasn't moved in {duration}"
    - "does {hydration} make it {symptom}"
    - "{flour} {loaf} with {leaven}"
    - "can I skip the {stage}"
    - "Why is anything with {flour} always {symptom}?"
    - "is {room_temp} too cold for {leaven}"
    - "{hydration} {loaf} formula"
    - "if I start {stage} now will it be done {ready_by}"
    - "left it {duration} at {room_temp}, is it ruined"
    - "I've only got {flour_weight} left"
    - "could rushing the {stage} leave it {symptom}"
    - "need it {ready_by} and it's {room_temp} in here"
    - "{hydration} is impossible to handle"
    - "scale to {flour_weight} for baking {ready_by}"
    - do I need a Dutch oven
    - "{duration} in the fridge ok?"
    - how do I get a crispier crust

custom_print_shop:
  slots:
    product: {descriptions: [merchandise, Thing to print on], values: [t-shirts, business cards, mugs, flyers, hoodies, stickers, banners, invitations, tote bags, posters]}
    quantity: {descriptions: [run, Number to print], values: ["25", "50", a hundred, "250", "500", "1,000", twelve, "75", two hundred]}
    text: {descriptions: [wording, Words to print], values: [Team Bride, Grand Opening, Class of 2025, World's Okayest Uncle, Save the Date, Ask Me About Bees, Staff, Eat Local, Run for Life]}
    font: {descriptions: [typeface, Typeface], values: [Helvetica, Comic Sans, Garamond, Futura, Times New Roman, Impact, Brush Script, Montserrat]}
    ink_colour: {descriptions: [text colour, Colour of the print], list: colour}
    base_colour: {descriptions: [background, Colour of the item], list: colour}
    placement: {descriptions: [position, Where the design goes], values: [front, back, left chest, sleeve, top corner, centre, both sides]}
    finish: {descriptions: [stock, Print finish], values: [glossy, matte, embossed, laminated, embroidered, foil, screen printed]}
    file: {descriptions: [artwork, Kind of file supplied], values: [PDF, png, vector, JPEG, Illustrator file, photo, scan]}
    deadline: {descriptions: [due, When it is needed], list: date}
  templates:
    - "{quantity} {base_colour} {product} saying {text}"
    - "{ink_colour} on {base_colour}"
    - "put {text} on the {placement} in {font}"
    - "Is a {file} good enough for {product}?"
    - "{finish} {product} by {deadline}"
    - "price break at {quantity}?"
    - "{font} looks awful, try something else"
    - "logo {placement}, {finish}"
    - "will {ink_colour} lettering show up on {base_colour} {product}"
    - "my {file} won't upload"
    - "The proof has a typo, it should read {text}"
    - "can you rush {quantity} for {deadline}"
    - "{text} {font} {ink_colour}"
    - "does {finish} cost more on the {placement}"
    - "reorder the {product}, same {file} as before"
    - "these came out {ink_colour} and blurry"
    - "the event is {deadline} so no later"
    - "is {font} readable when {finish}"
    - "can I get one sample before all {quantity}"
    - "centre the {file} on a {base_colour} background"
    - "make the {placement} design bigger"
    - do you have a designer who can help
    - "approve the proof and ship by {deadline}"
    - what's bleed

street_food_trucks:
  slots:
    truck: {descriptions: [stall, Name of the truck], values: [Seoul Food, The Cheese Wagon, Holy Crepe, Wok This Way, Taco Loco, Bao Down, Pie in the Sky, Curry Up Now, Grillennium Falcon]}
    snack: {descriptions: [food, Food sold], values: [birria tacos, dumplings, churros, lobster rolls, arepas, jerk chicken, gyros, loaded fries, bánh mì, kebabs]}
    cuisine: {descriptions: [style, Cuisine], list: cuisine}
    pitch: {descriptions: [spot, Where the truck parks], list: landmark}
    city: {descriptions: [town, City], list: city}
    day: {descriptions: [weekday, Day of the week], list: weekday}
    spice: {descriptions: [heat level, How spicy], values: [mild, medium, hot, extra spicy, not spicy, Thai hot]}
    wait: {descriptions: [queue, Length of the wait], list: duration}
    payment: {descriptions: [pay by, Way of paying], list: payment}
    daypart: {descriptions: [mealtime, Part of the day], values: [lunchtime, morning, late night, evening, afternoon, after work]}
  templates:
    - "where is {truck} parked {day}"
    - "{snack} near {pitch}"
    - "any {cuisine} trucks in {city} {day} {daypart}"
    - "Does {truck} take {payment}?"
    - "order ahead, {spice} {snack}"
    - "is the line really {wait}"
    - "who's at {pitch} {daypart}"
    - "I've only got {wait} and only {payment}"
    - "is {truck} ever coming back to {city}"
    - "their {spice} nearly killed me"
    - "{daypart} {snack} {city}"
    - "Queued {wait} and they'd sold out of {snack}."
    - "notify me when {truck} is by {pitch}"
    - "{cuisine} street food that's {spice}"
    - "which stalls accept {payment}"
    - "does the {city} market run on {day}"
    - "what does {truck} do besides {snack}"
    - "anywhere to sit around {pitch}"
    - "is it quieter {day} {daypart}"
    - "can I hire a {cuisine} van for a party"
    - "make mine {spice}, paying with {payment}, there in {wait}"
    - do they come out in the rain
    - "never had {cuisine}, what should I start with"
    - show them on a map

hair_colour_salon:
  slots:
    current_colour: {descriptions: [natural, Hair colour now], values: [mousy brown, black, grey, dark blonde, ginger, box dyed red, salt and pepper, brunette]}
    target_colour: {descriptions: [goal, Hair colour wanted], values: [platinum, copper, ash blonde, chocolate brown, pastel pink, honey, auburn, silver, jet black]}
    technique: {descriptions: [service, Colouring method], values: [balayage, highlights, root touch up, gloss, toner, lowlights, bleach and tone, colour melt]}
    hair_type: {descriptions: [texture, Kind of hair], values: [curly, fine, thick, coily, wavy, straight, frizzy, "4C"]}
    hair_length: {descriptions: [length, Length of the hair], values: [shoulder length, waist length, cropped, chin length, long, short]}
    stylist: {descriptions: [colourist, Who does it], list: first_name}
    seniority: {descriptions: [level, Rank of the stylist], values: [junior, senior, trainee, director, graduate, master]}
    date: {descriptions: [appointment, Day of the appointment], list: date}
    last_done: {descriptions: [previous visit, When it was last coloured], list: past_date}
    price: {descriptions: [cost, Price], list: money}
  templates:
    - "can I go from {current_colour} to {target_colour} in one sitting"
    - "{technique} with {stylist} {date}"
    - "my hair's {hair_length} and {hair_type}"
    - "How much is {technique} with a {seniority} stylist?"
    - "I had it done {last_done} and it's gone brassy"
    - "{target_colour} {technique} on {current_colour} hair"
    - "who's good with {hair_type} hair"
    - "is {stylist} a {seniority} now"
    - "would {price} cover {hair_length} hair"
    - "patch test before {date}"
    - "I asked for {target_colour} and paid {price} for this?"
    - "Will {technique} wreck {hair_type} hair?"
    - "growing out my {current_colour}, what are my options"
    - "any {seniority} free {date}"
    - "{stylist} did my {technique} {last_done}, same again"
    - "{hair_length} {target_colour} inspiration"
    - "used henna {last_done}, does that matter"
    - "happy with a {seniority} if it's under {price}"
    - "it's {current_colour}, {hair_type}, {hair_length}"
    - "is {date} too soon when I bleached {last_done}"
    - "{stylist} quoted me {price}"
    - "how do I stop {target_colour} fading"
    - should I come with it washed
    - is the blow dry included

phone_trade_in:
  slots:
    old_phone: {descriptions: [trading, Phone being handed in], values: [iPhone 11, Galaxy S20, Pixel 5, iPhone XR, OnePlus 8, Moto G7, iPhone 12 mini, Note 10]}
    new_phone: {descriptions: [buying, Phone being bought], values: [iPhone 16 Pro, Galaxy S24 Ultra, Pixel 9, Z Flip 6, Nothing Phone 2, iPhone 15, Fairphone 5]}
    storage: {descriptions: [capacity, Storage size], values: ["64GB", "128 gig", "256GB", "512 GB", "1TB", "32gb"]}
    colour: {descriptions: [finish, Colour], list: colour}
    damage: {descriptions: [condition, What is wrong with it], values: [cracked screen, dead battery, water damage, scuffed corners, broken camera, loose charging port, a few scratches]}
    network: {descriptions: [carrier, Network it is tied to], values: [Verizon, EE, T-Mobile, Vodafone, AT&T, O2, Three, Rogers]}
    valuation: {descriptions: [quote, Value offered], list: money}
    payout: {descriptions: [paid as, How the value is paid], values: [cash, store credit, bank transfer, gift card, bill credit]}
    term: {descriptions: [contract, Length of the payment plan], values: ["12 months", two years, "24 month", "36 months", three years, "18 months"]}
  templates:
    - "trade my {old_phone} for a {new_phone}"
    - "{old_phone} {storage} {damage}, what's it worth"
    - "{colour} {new_phone} {storage}"
    - "It's locked to {network}, does that matter?"
    - "I'd like the {valuation} as {payout}"
    - "spread it over {term}"
    - "you offered {valuation} then knocked it down for {damage}"
    - "{new_phone} on {network} {term}"
    - "do I get more if I take {payout}"
    - "will you accept one with {damage}"
    - "Is the {new_phone} much better than my {old_phone}?"
    - "{network} offered me {valuation}"
    - "is {colour} in stock"
    - "do I really need {storage}"
    - "how do I wipe the {old_phone}"
    - "still waiting on my {payout}"
    - "still have {term} left with {network}"
    - "found a {colour} {old_phone} in a drawer"
    - "monthly cost over {term} after {valuation} off"
    - "only {damage}, otherwise perfect, {payout} please"
    - "does the {storage} come in {colour}"
    - will my photos move across
    - "when's the {new_phone} out"
    - do you need the box

wholesale_kitchen_supply:
  slots:
    product: {descriptions: [goods, Product ordered], values: [fryer oil, takeaway boxes, plain flour, chicken wings, napkins, tinned tomatoes, mozzarella, blue roll, frozen chips, coffee beans]}
    quantity: {descriptions: [order amount, How many], list: count}
    order_unit: {descriptions: [case type, Unit ordered], values: [cases, pallets, drums, sacks, sleeves, crates, trays, kegs]}
    supplier: {descriptions: [vendor, Who supplies it], values: [Sysco, Bidfood, Brakes, US Foods, Booker, Restaurant Depot, Gordon Food Service, Metro]}
    site: {descriptions: [outlet, Which of the buyer's premises], list: venue}
    par_level: {descriptions: [minimum stock, Stock level to keep], list: count}
    unit_price: {descriptions: [cost each, Price per unit], list: money}
    invoice: {descriptions: [reference, Invoice number], list: code}
    terms: {descriptions: [payment terms, When payment is due], values: [net 30, cash on delivery, net 60, end of month, prepaid, "14 days"]}
    drop_day: {descriptions: [delivery day, Day of delivery], list: weekday}
    discrepancy: {descriptions: [issue, What was wrong with a delivery], values: [short, damaged, out of date, thawed, substituted, overcharged]}
  templates:
    - "{quantity} {order_unit} {product} for {drop_day}"
    - "what's {supplier} charging for {product}"
    - "Invoice {invoice} was {discrepancy}, I need a credit note."
    - "keep {par_level} {order_unit} at {site} at all times"
    - "can we move to {terms}"
    - "{product} has jumped to {unit_price}!"
    - "send the {drop_day} drop to {site}"
    - "reorder when {product} falls below {par_level}"
    - "{quantity} {order_unit} came {discrepancy}"
    - "is {invoice} on {terms}"
    - "would {supplier} do {unit_price} if I take {quantity}"
    - "Par is {par_level} and we've got {quantity} on the shelf"
    - "chef at {site} says the {product} was {discrepancy}"
    - "cut off for {supplier} {drop_day} orders"
    - "pay {supplier} {invoice}"
    - "we agreed {unit_price} and {terms}"
    - "raise the par to {par_level} for the holidays"
    - "can you split {order_unit}"
    - "{site} standing order {drop_day}"
    - "{invoice} shows {unit_price}, that's not our rate"
    - "does {supplier} offer {terms} to new accounts"
    - driver came in the middle of service again
    - "log it as {discrepancy}"
    - who's my rep

ice_cream_parlour:
  slots:
    flavour: {descriptions: [scoop, Ice cream flavour], values: [mint choc chip, pistachio, cookie dough, rum and raisin, vanilla, mango, rocky road, salted caramel, butter pecan, stracciatella]}
    second_flavour: {descriptions: [other scoop, Flavour of the second scoop], values: [strawberry, coffee, chocolate, lemon, honeycomb, cookies and cream, coconut, black cherry]}
    scoops: {descriptions: [count, Number of scoops], list: count}
    holder: {descriptions: [served in, What it is served in], values: [waffle cone, cup, tub, sugar cone, wafer, sundae glass, bubble waffle]}
    topping: {descriptions: [sprinkle, Dry topping], values: [sprinkles, flake, chopped nuts, marshmallows, crushed Oreos, gummy bears, fudge pieces]}
    sauce: {descriptions: [drizzle, Sauce], values: [hot fudge, butterscotch, raspberry, toffee, white chocolate, maple]}
    dessert_type: {descriptions: [kind, Kind of frozen dessert], values: [gelato, sorbet, soft serve, frozen yogurt, milkshake, float, ice lolly]}
    dietary: {descriptions: [suitable for, Dietary need], values: [dairy free, vegan, sugar free, nut free, egg free, low fat]}
    eater: {descriptions: [for whom, Who it is for], list: relative}
  templates:
    - "{scoops} scoops of {flavour} in a {holder}"
    - "{flavour} on the bottom, {second_flavour} on top"
    - "Is the {flavour} {dessert_type} {dietary}?"
    - "{topping} and {sauce} sauce please"
    - "my {eater} just dropped the whole {holder}"
    - "can I try the {second_flavour} before I pick my second"
    - "{dietary} options for my {eater}"
    - "{flavour} {dessert_type} with {topping}"
    - "how many can a {holder} take, {scoops}?"
    - "go easy on the {sauce}"
    - "half {flavour} half {second_flavour}"
    - "are {topping} free"
    - "is the {sauce} sauce {dietary}"
    - "my {eater} wants a {dessert_type}"
    - "{scoops} scoop {holder} {sauce} drizzle"
    - "What goes well with {flavour}, maybe {second_flavour}?"
    - "do you have a {dietary} {holder}"
    - "how is {dessert_type} different from the normal stuff"
    - "no {topping} for my {eater}"
    - "I paid for {scoops}, where's the rest"
    - will it survive the drive home
    - "make the other one {second_flavour} with {topping}"
    - can we have more spoons
    - "take home pack of {flavour}"

watch_dealer:
  slots:
    brand: {descriptions: [watchmaker, Watch brand], values: [Rolex, Omega, Seiko, Tudor, Casio, Tag Heuer, Longines, Patek Philippe, Tissot, Cartier]}
    model: {descriptions: [line, Model name], values: [Submariner, Speedmaster, Black Bay, Tank, PRX, G-Shock, Datejust, Carrera, Nautilus, Alpinist]}
    reference: {descriptions: [ref, Reference number], list: code}
    movement: {descriptions: [calibre type, Kind of movement], values: [automatic, quartz, manual wind, solar, mechanical, kinetic]}
    dial: {descriptions: [face colour, Colour of the dial], list: colour}
    case_size: {descriptions: [diameter, Size of the case], values: ["36mm", "40 mm", "38", "42mm", thirty four mil, "44mm", "39"]}
    strap: {descriptions: [band, Strap type], values: [leather, steel bracelet, NATO, rubber, mesh, jubilee, suede]}
    complication: {descriptions: [function, Extra function], values: [chronograph, GMT, moonphase, date window, power reserve, alarm, perpetual calendar]}
    year: {descriptions: [made, Year it was made], list: year}
    price: {descriptions: [value, Price], list: large_money}
  templates:
    - "{brand} {model} {dial} dial {case_size}"
    - "{movement} {complication} under {price}"
    - "What's a {year} {model} going for?"
    - "does ref {reference} have box and papers"
    - "can I get it on {strap}"
    - "is {case_size} too big for a skinny wrist"
    - "how long is the {brand} waiting list"
    - "birth year piece, {year}, ideally {brand}"
    - "is the {model} {movement}"
    - "I've been offered {reference} for {price}, genuine?"
    - "{dial} face {strap} strap"
    - "how do I set the {complication}"
    - "My {movement} loses a minute a day"
    - "was {reference} still made in {year}"
    - "{case_size} {complication} on {strap}"
    - "would you take {price} for my {brand}"
    - "does the {dial} hold its value better"
    - "{brand} {reference} service cost"
    - "I don't need a {complication}, keep it simple"
    - "{year} {movement} {case_size}"
    - "spare {strap} for a {model}"
    - can I swim in it
    - "{price} for the {dial} one is madness"
    - take a link out for me

karaoke_rooms:
  slots:
    venue: {descriptions: [bar, Name of the karaoke bar], list: venue}
    room_theme: {descriptions: [room, Themed room], values: [Tokyo Nights, Disco, The Jungle, Rock Star, Neon, Wild West, Motown Lounge, Glitterball]}
    singers: {descriptions: [group size, Number of people], list: count}
    start: {descriptions: [from, Start time], list: time}
    session: {descriptions: [length, How long], list: duration}
    date: {descriptions: [day, Date], list: date}
    song: {descriptions: [track, Song wanted], list: title}
    artist: {descriptions: [singer, Who recorded it], list: band}
    language: {descriptions: [catalogue, Language of songs], list: language}
    package: {descriptions: [drinks deal, Food or drink deal], values: [bottomless prosecco, beer bucket, pizza and pitchers, mocktails, sake set, sharing platter]}
    celebration: {descriptions: [occasion, What is being celebrated], values: [hen do, birthday, team social, bachelor party, reunion, divorce party]}
  templates:
    - "room for {singers} {date} at {start}"
    - "do you have {song} by {artist}"
    - "Is the {room_theme} room free for {session}?"
    - "it's a {celebration}, add the {package}"
    - "how many {language} songs does {venue} have"
    - "queue up {song} next"
    - "extend us by {session}"
    - "can {singers} squeeze into {room_theme}"
    - "{venue} {date} {start}"
    - "anything by {artist} in {language}"
    - "the mic in {room_theme} keeps cutting out"
    - "what's {package} cost for {singers}"
    - "Can we decorate for a {celebration}?"
    - "have {song} playing when we walk in at {start}"
    - "does {venue} allow kids before {start}"
    - "{session} with {package} {date}"
    - "please, no more {artist}"
    - "are there {language} lyrics for {song}"
    - "{celebration} at {venue}, {singers} of us"
    - "our {package} never arrived in {room_theme}"
    - "is {session} enough for a {celebration}"
    - can people outside hear us
    - "any {artist} duets"
    - "my gran only sings in {language}, she's coming {date}"

resale_wardrobe:
  slots:
    item: {descriptions: [piece, Item of clothing], values: [handbag, puffer jacket, scarf, ankle boots, slip dress, sunglasses, belt, wool coat, loafers, band tee]}
    designer: {descriptions: [brand, Brand], values: [Louis Vuitton, Levi's, Burberry, Ganni, Carhartt, Dr. Martens, Coach, Isabel Marant, Dolce & Gabbana]}
    decade: {descriptions: [era, Decade it dates from], values: ["70s", eighties, "90s", Y2K, "1960s", "2010s", fifties]}
    size: {descriptions: [tagged, Size on the tag], values: [S, M, UK 10, large, "38", one size, US 6, XXL]}
    defect: {descriptions: [flaw, Flaw in the item], values: [pilling, a small hole, missing button, faded print, broken zip, heel wear, a faint stain]}
    username: {descriptions: [closet, Seller's handle], values: [thriftqueen, retro_rita, "@vintagevault", closetclear22, denimdad, second.spin, moth_and_rust, preloved_pia]}
    measurement: {descriptions: [dimension, Measurement asked for], values: [pit to pit, inseam, strap drop, sleeve length, rise, shoulder width]}
    offer: {descriptions: [price, Price offered], list: money}
    social_action: {descriptions: [action, What to do with a seller], values: [follow, block, message, report, unfollow, rate]}
    feed_order: {descriptions: [sort, Order of results], values: [newest, lowest price, most liked, trending, recently reduced, closest match]}
  templates:
    - "{decade} {designer} {item} {size}"
    - "{social_action} {username}"
    - "ask {username} for the {measurement}"
    - "Would they take {offer} given the {defect}?"
    - "sort by {feed_order}"
    - "is this {designer} {item} authentic"
    - "tagged {size} but what's the {measurement}"
    - "The {item} arrived with {defect} that wasn't in the pictures."
    - "bundle three things from {username} for {offer}"
    - "{feed_order} {designer} in my size"
    - "how do I {social_action} a seller"
    - "does {decade} sizing run small, I'm {size}"
    - "should I mention {defect} when listing"
    - "{decade} {item} {feed_order} first"
    - "someone offered {offer} for my {designer}"
    - "how do I take the {measurement} on a {item}"
    - "{username} hasn't posted my {item}, should I {social_action} them"
    - "I don't mind {defect} if it's true {decade}"
    - "anything {size} from {username}"
    - "why does {feed_order} keep resetting"
    - "send {offer} and ask about {measurement}"
    - what's the buyer protection fee
    - "I want to {social_action} whoever sold me this"
    - save this search

sushi_tablet:
  slots:
    fish: {descriptions: [topping, Fish or topping], values: [salmon, tuna, yellowtail, eel, prawn, scallop, mackerel, sea urchin, sweet omelette, octopus]}
    form: {descriptions: [style, Form of the sushi], values: [nigiri, sashimi, maki, hand roll, gunkan, inside out roll, tempura]}
    special_roll: {descriptions: [house roll, Named roll], values: [California, Dragon, Rainbow, Spider, Philadelphia, Volcano, Caterpillar, Dynamite]}
    quantity: {descriptions: [number, How many], list: count}
    unit: {descriptions: [serving, Unit ordered], values: [pieces, plates, orders, portions, sets, pairs]}
    condiment: {descriptions: [extra, Condiment], values: [wasabi, pickled ginger, soy sauce, ponzu, spicy mayo, sesame seeds, tamari]}
    table: {descriptions: [seat number, Table number], values: ["4", twelve, "7B", "21", nine, A3, "15"]}
    drink: {descriptions: [beverage, Drink], values: [hot sake, green tea, Asahi, plum wine, ramune, tap water, yuzu soda, highball]}
    timing: {descriptions: [sequence, When to bring it], values: [first, last, straight away, together, afterwards, later]}
  templates:
    - "{quantity} {unit} {fish} {form}"
    - "one {special_roll} roll, no {condiment}"
    - "more {condiment} to table {table}"
    - "Bring the {drink} {timing} please."
    - "what's inside the {special_roll}"
    - "is the {fish} raw"
    - "how many {unit} in the {special_roll}"
    - "table {table} is still waiting on {fish} {form}"
    - "can the {form} come {timing}"
    - "{quantity} {drink} for the table"
    - "I think this {special_roll} belongs to {table}"
    - "does the {condiment} have gluten"
    - "Could we have the {fish} as {form} instead?"
    - "we'll have the {special_roll} {timing}"
    - "which {drink} goes with {fish}"
    - "oops I tapped {quantity} {unit} by mistake"
    - "{form} with {condiment} on the side"
    - "bill for {table}"
    - "is {drink} refilled free"
    - "do they charge for uneaten {unit}"
    - "{quantity} more {fish}, {timing} if you can"
    - could I get a fork
    - what does the chef recommend
    - "we've moved to {table}, send the {drink} there"

bike_shop_floor:
  slots:
    bike_type: {descriptions: [category, Kind of bike], values: [gravel, hybrid, mountain, folding, cargo, road, BMX, electric, touring]}
    make: {descriptions: [brand, Manufacturer], values: [Trek, Specialized, Giant, Brompton, Cannondale, Canyon, Raleigh, Santa Cruz]}
    model: {descriptions: [name, Model], values: [Domane, Sirrus, Stumpjumper, Marlin 7, Topstone, Escape 3, C Line, Grizl, Allez]}
    frame_size: {descriptions: [size, Size of the frame], values: ["54cm", medium, large, "17 inch", XS, "58", "19\""]}
    frame_material: {descriptions: [made of, Frame material], values: [carbon, aluminium, steel, titanium, alloy, bamboo]}
    rider_height: {descriptions: [height, How tall the rider is], values: ["5'4", six foot, "175cm", "5 ft 10", "1.62m", "6'3\"", "190 cm"]}
    component: {descriptions: [part, Bike part or accessory], values: [mudguards, saddle, disc brakes, pannier rack, pedals, dropper post, lights, kickstand, tubeless tyres]}
    terrain: {descriptions: [riding, Where it will be ridden], values: [towpaths, city streets, forest trails, steep hills, cobbles, country lanes, sand]}
    budget: {descriptions: [price, Money available], list: large_money}
    test_ride: {descriptions: [when, Time of a test ride], list: moment}
  templates:
    - "{make} {model} {frame_size}"
    - "I'm {rider_height}, what size"
    - "{frame_material} {bike_type} bike under {budget}"
    - "Can I try the {model} {test_ride}?"
    - "does it come with {component}"
    - "mostly {terrain}, is a {bike_type} overkill"
    - "would {frame_size} be too big at {rider_height}"
    - "is {frame_material} ok on {terrain}"
    - "can you fit {component} {test_ride}"
    - "what does {make} do for {budget}"
    - "my partner is {rider_height} and wants a {bike_type}"
    - "The {component} on my new {make} rattles."
    - "{model} in {frame_material}?"
    - "have a {frame_size} built up {test_ride}"
    - "is the {model} happy on {terrain}"
    - "{budget} including {component}"
    - "{bike_type} for {terrain}, rider {rider_height}"
    - "why is {frame_material} so dear"
    - "ex demo {make} {bike_type}"
    - "I'll swing by {test_ride} with {budget}"
    - "any {frame_size} left from last year"
    - do you take cycle to work vouchers
    - is the first tune up free
    - "how heavy is the {model}"

baby_store:
  slots:
    product: {descriptions: [item, Baby product], values: [nappies, pushchair, car seat, formula, sleepsuits, high chair, bottles, cot, sling, wipes]}
    brand: {descriptions: [make, Brand], values: [Pampers, Bugaboo, Graco, Tommee Tippee, Huggies, Maxi-Cosi, UPPAbaby, Aptamil, Joie]}
    size: {descriptions: [stage, Size or stage], values: [newborn, size 3, "0-3 months", stage 2, size 5, "6-9 months", preemie, tiny baby]}
    baby_age: {descriptions: [age, How old the baby is], values: [six weeks, "4 months", nine months old, "1 year", "18 months", ten days, two]}
    baby_weight: {descriptions: [weight, How much the baby weighs], values: ["7 lbs", "4kg", twelve pounds, "9 kilos", "22 lb", "6.5kg", "15 pounds"]}
    due_date: {descriptions: [expected, When the baby is due], list: date}
    feature: {descriptions: [must have, Feature wanted], values: [rear facing, one hand fold, BPA free, machine washable, anti colic, lie flat, biodegradable, fragrance free]}
    car: {descriptions: [vehicle, Car it must fit], values: [Honda Civic, Fiat 500, RAV4, VW Golf, Tesla Model 3, Mini, Ford Focus, Subaru Outback]}
    colour: {descriptions: [color, Colour], list: colour}
  templates:
    - "{brand} {product} {size}"
    - "baby's {baby_age} and {baby_weight}, what size"
    - "will the {product} fit in a {car}"
    - "I'm due {due_date}, when should I order?"
    - "{feature} {product} in {colour}"
    - "is {size} right for {baby_weight}"
    - "{brand} ones keep leaking overnight"
    - "can she use a {product} at {baby_age}"
    - "does {brand} do anything {feature}"
    - "Exchange these for {size}, he's grown already"
    - "need it before {due_date}"
    - "{feature} option for a {car}"
    - "anything that isn't {colour}"
    - "twins coming {due_date}, and we only have a {car}"
    - "weight limit? he's {baby_weight}"
    - "has the {brand} {product} been recalled"
    - "gift for a friend's baby, {baby_age}, maybe {colour}"
    - "is {feature} still needed at {baby_age}"
    - "{colour} {product} {size}"
    - "can someone install it in my {car}"
    - "scan says about {baby_weight} by {due_date}"
    - what do I actually need for the hospital bag
    - is there a feeding room
    - "bulk box of {product}"

paint_mixing_desk:
  slots:
    paint_name: {descriptions: [shade name, Name of the paint colour], values: [Elephant's Breath, Hague Blue, Swiss Coffee, Agreeable Gray, Egyptian Cotton, Sulking Room Pink, Hale Navy, Magnolia, Sea Salt]}
    brand: {descriptions: [manufacturer, Paint maker], values: [Farrow & Ball, Dulux, Benjamin Moore, Sherwin-Williams, Behr, Little Greene, Valspar, Crown]}
    sheen: {descriptions: [finish, How shiny], values: [matt, eggshell, satin, gloss, semi-gloss, flat, silk]}
    surface: {descriptions: [painting, What is being painted], values: [skirting boards, ceiling, radiator, cabinets, fence, front door, bare plaster, floorboards, tiles]}
    room: {descriptions: [space, Room], list: room}
    area: {descriptions: [coverage, Area to cover], list: area}
    old_colour: {descriptions: [existing, Colour there now], list: colour}
    coats: {descriptions: [layers, Number of coats], list: count}
    volume: {descriptions: [tin size, Amount of paint], values: ["1", "2.5", five, "10", half a, two]}
    volume_unit: {descriptions: [unit, Unit of the amount], values: [litres, gallon, quart, L, gallons, pints]}
  templates:
    - "{volume} {volume_unit} {paint_name} {sheen}"
    - "can you match {brand} {paint_name}"
    - "how much for {area} with {coats} coats"
    - "Is {sheen} ok in a {room}?"
    - "going over {old_colour}, do I need primer"
    - "what do I use on the {surface}"
    - "will {volume} {volume_unit} cover {area}"
    - "{coats} coats in and the {old_colour} still shows"
    - "tester pot of {paint_name}"
    - "{brand} {sheen} for {surface}"
    - "my {room} is {area} and currently {old_colour}"
    - "Would {paint_name} look cold in the {room}?"
    - "does {brand} really cover in {coats}"
    - "{room} {surface} ideas"
    - "do you sell it by the {volume_unit}"
    - "I ran out, mix another {volume} {volume_unit}"
    - "is {sheen} wipeable"
    - "the {surface} is {old_colour} and peeling"
    - "cost to do {area} in {brand}"
    - "sand the {surface} between all {coats}?"
    - "what trim goes with {paint_name}"
    - it looks nothing like the card
    - can I return mixed paint
    - "{volume} should be plenty right"

chocolate_boutique:
  slots:
    confection: {descriptions: [sweet, Kind of confection], values: [truffles, pralines, fudge, bars, Easter eggs, florentines, bonbons, buttons, nougat, Turkish delight]}
    chocolate: {descriptions: [type, Kind of chocolate], values: [dark, milk, white, ruby, blonde, bittersweet]}
    cocoa: {descriptions: [percentage, Cocoa content], values: ["70%", "85 percent", "55%", forty percent, "100%", "62%"]}
    centre: {descriptions: [filling, What is inside], values: [champagne, sea salt caramel, hazelnut, cherry liqueur, orange, passion fruit, coffee cream, marzipan, chilli]}
    origin: {descriptions: [beans from, Where the cocoa is grown], values: [Ecuador, Madagascar, Ghana, Peru, Venezuela, Tanzania, Belize, Saint Lucia]}
    box_size: {descriptions: [pieces, Number in the box], values: ["6", twelve, "16", "24", a dozen, "36", forty eight, "9"]}
    ribbon: {descriptions: [ribbon colour, Colour of the ribbon], list: colour}
    occasion: {descriptions: [holiday, Occasion], values: [Valentine's, Christmas, Eid, wedding, thank you, Father's Day, anniversary]}
    ship_date: {descriptions: [send on, When to send], list: date}
    recipient: {descriptions: [for, Who it is for], list: relative}
  templates:
    - "box of {box_size} {chocolate} {confection}"
    - "{cocoa} {origin} {confection}"
    - "my {recipient} loves {centre}"
    - "Tie it with {ribbon} ribbon."
    - "{occasion} selection shipping {ship_date}"
    - "is {cocoa} very bitter"
    - "leave out the {centre} ones"
    - "{chocolate} {centre} {confection}"
    - "are the {origin} growers paid fairly"
    - "how much is the {box_size} piece box"
    - "Post it to my {recipient} {ship_date}"
    - "{occasion} favours with {ribbon} bows"
    - "anything {chocolate} above {cocoa}"
    - "what does {origin} taste like"
    - "the {confection} melted in the van"
    - "{box_size} of just {centre}"
    - "will they still be fresh {ship_date}"
    - "{occasion} treat for my {recipient}, only {chocolate}"
    - "I wanted {ribbon}, never mind"
    - "is the {origin} one {cocoa}"
    - "{box_size} piece, {ribbon} bow, out {ship_date}"
    - "my {recipient} is diabetic, any {occasion} options"
    - do you run workshops
    - I've lost the little menu card

tool_hire_depot:
  slots:
    tool: {descriptions: [equipment, Tool to hire], values: [floor sander, cement mixer, mini digger, pressure washer, scaffold tower, dehumidifier, rotavator, tile cutter, wood chipper, generator]}
    power: {descriptions: [fuel, What powers it], values: [petrol, cordless, diesel, electric, "110v", battery, gas]}
    duty: {descriptions: [grade, Size class], values: [heavy duty, compact, lightweight, industrial, domestic, mid size]}
    hire_period: {descriptions: [for, Length of the hire], list: duration}
    start_date: {descriptions: [from, First day], list: date}
    off_hire_date: {descriptions: [until, Day it goes back], list: date}
    depot: {descriptions: [branch, Depot town], list: city}
    site_postcode: {descriptions: [deliver to, Postcode of the site], list: postcode}
    consumable: {descriptions: [supplies, Supplies used with it], values: [sanding belts, blades, ear defenders, dust bags, extension lead, chain oil, goggles, ramps]}
    deposit: {descriptions: [security, Deposit amount], list: money}
  templates:
    - "{duty} {power} {tool} for {hire_period}"
    - "need a {tool} {start_date} till {off_hire_date}"
    - "can you drop it at {site_postcode}"
    - "Do I get the {deposit} back straight away?"
    - "are {consumable} included"
    - "is there a {tool} at {depot} {start_date}"
    - "keep it another {hire_period}"
    - "I'd rather have {power}, there are no sockets on site"
    - "off hire the {tool} {off_hire_date}"
    - "would the {duty} one go through a side gate"
    - "collect in {depot}, return {off_hire_date}"
    - "The {power} {tool} won't start."
    - "haulage from {depot} to {site_postcode}"
    - "why's the deposit {deposit} for just {hire_period}"
    - "throw in some {consumable}"
    - "{site_postcode} {start_date} first thing"
    - "is {duty} much more than {deposit} down"
    - "can I return unused {consumable} to {depot}"
    - "rained off, push it to {start_date}"
    - "{duty} {tool} with {consumable}"
    - "fetch it from {site_postcode} {off_hire_date}"
    - do I need training
    - "{power} version, {hire_period}, {deposit} on my card"
    - must I clean it first

product_comparer:
  slots:
    first_product: {descriptions: [item a, First product compared], values: [Kindle Oasis, Sonos One, Vitamix 5200, Bose QC45, Roomba j7, GoPro Hero 12, Nespresso Vertuo, Fitbit Charge 6, Shark Stratos]}
    second_product: {descriptions: [item b, Product it is compared with], values: [Kobo Libra, Echo Studio, NutriBullet Pro, Sony XM5, Eufy X10, DJI Osmo, Sage Bambino, Apple Watch SE, Miele C3]}
    category: {descriptions: [product type, Kind of product], values: [headphones, blenders, robot vacuums, e-readers, toasters, smart speakers, electric toothbrushes, dash cams, kettles]}
    attribute: {descriptions: [spec, Property compared], values: [battery life, noise, warranty, build quality, running cost, weight, repairability, ease of use]}
    comparative: {descriptions: [better how, Direction of comparison], values: [cheaper, louder, lighter, faster, sturdier, smaller, more accurate, better]}
    source: {descriptions: [reviewer, Who reviewed it], values: [Wirecutter, "Which?", Consumer Reports, Reddit, CNET, Good Housekeeping, TechRadar, Trustpilot]}
    top_n: {descriptions: [how many, Number of results], list: count}
    output_kind: {descriptions: [view, Form of the answer], values: [table, summary, chart, shortlist, verdict, pros and cons]}
    year: {descriptions: [published, Year of the reviews], list: year}
    min_reviews: {descriptions: [review count, Fewest reviews accepted], values: ["100", five hundred, "1,000", "50", "2k", twenty]}
  templates:
    - "{first_product} vs {second_product}"
    - "is the {first_product} {comparative} than the {second_product}"
    - "top {top_n} {category} of {year}"
    - "What did {source} say about the {attribute}?"
    - "give me a {output_kind} of {category} by {attribute}"
    - "ignore anything with fewer than {min_reviews} reviews"
    - "{first_product} or {second_product} for {attribute}"
    - "{source} {year} {category} winner"
    - "which is {comparative}"
    - "just the {output_kind}, I'm in the shop right now"
    - "I own the {first_product}, any point switching to the {second_product}"
    - "{top_n} {comparative} alternatives to the {first_product}"
    - "Can I trust {source}?"
    - "{category} with {min_reviews} ratings or more"
    - "put {second_product} in the {output_kind} too"
    - "has {attribute} improved since {year}"
    - "narrow it to {top_n}"
    - "only {min_reviews} people rated it, is that enough"
    - "{source} reckons the {second_product} is {comparative}"
    - "{output_kind} for the best {top_n}, {min_reviews} reviews minimum"
    - "I don't care about {attribute}"
    - are these results sponsored
    - "skip tests older than {year}"
    - just tell me which to buy

cookery_classes:
  slots:
    subject: {descriptions: [class, What is taught], values: [fresh pasta, knife skills, dim sum, macarons, fermentation, sauces, vegan baking, butchery, croissants, curry pastes]}
    cuisine: {descriptions: [tradition, Cuisine taught], list: cuisine}
    level: {descriptions: [ability, Level of the class], values: [beginner, intermediate, advanced, professional, novice, improver]}
    format: {descriptions: [class type, How it is run], values: [hands on, online, demonstration, one to one, residential, drop in]}
    tutor: {descriptions: [chef, Who teaches], list: person}
    date: {descriptions: [day, Date of the class], list: date}
    places: {descriptions: [seats, Number of places], list: count}
    city: {descriptions: [location, City], list: city}
    fee: {descriptions: [price, Cost], list: money}
    audience: {descriptions: [aimed at, Who it is for], values: [couples, kids, teens, singles, corporate teams, retirees, families]}
  templates:
    - "{level} {subject} class in {city}"
    - "{places} places on {subject} {date}"
    - "is {tutor} teaching {date}"
    - "Anything {cuisine} for {audience}?"
    - "is it {format} or do we just watch"
    - "does {fee} include the ingredients"
    - "I can barely boil an egg, is {level} too hard"
    - "{format} {cuisine} course under {fee}"
    - "{city} workshops for {audience}"
    - "I loved {tutor}'s {subject} session"
    - "can't make {date}, can a friend go"
    - "Does {tutor} do {format} lessons?"
    - "how many spots left in {level} {cuisine}"
    - "we're {places} and visiting {city} {date}"
    - "gift voucher for {fee}"
    - "is {subject} suitable for {audience}"
    - "when is {tutor} next in {city}"
    - "{fee} each for {places}, any discount"
    - "what comes after {level} {subject}"
    - "{audience} {format} evening"
    - "want to learn proper {cuisine} home cooking"
    - do we eat what we make
    - "cancel {places} of our seats"
    - should I bring an apron

tattoo_parlour:
  slots:
    design: {descriptions: [motif, What the tattoo shows], values: [swallow, koi fish, compass, my dog's paw print, snake and dagger, wildflowers, moth, mountain range, lighthouse, dragon]}
    style: {descriptions: [art style, Tattoo style], values: [fine line, traditional, blackwork, watercolour, realism, dotwork, neo-trad, tribal]}
    placement: {descriptions: [body part, Where it goes], values: [forearm, ribs, ankle, shoulder blade, thigh, wrist, collarbone, calf, sternum]}
    side: {descriptions: [which side, Side of the body], values: [left, right, inner, outer, upper, lower]}
    size: {descriptions: [dimensions, How big], list: length}
    lettering: {descriptions: [words, Words to tattoo], values: [this too shall pass, carpe diem, still here, Mum, breathe, not all who wander, stay gold, one day at a time]}
    artist: {descriptions: [tattooist, Who does it], list: first_name}
    job_type: {descriptions: [work, Kind of work], values: [cover up, touch up, consultation, flash, custom piece, piercing]}
    date: {descriptions: [appointment, Date], list: date}
    quote: {descriptions: [price, Price], list: money}
  templates:
    - "{style} {design} on my {side} {placement}"
    - "I want {lettering} in small script"
    - "how bad does the {placement} hurt"
    - "Is {artist} taking {job_type} bookings?"
    - "about {size} tall"
    - "would {quote} cover a {size} {design}"
    - "{job_type} {date} with {artist}"
    - "put {lettering} under the {design}"
    - "who's best at {style}"
    - "Actually do the {side} {placement} instead."
    - "will {style} blur if it's only {size}"
    - "I regret getting {lettering}, can you do a {job_type}"
    - "{artist} said {quote}, is that with the deposit"
    - "my {placement} is still red and I'm swimming {date}"
    - "show me {artist}'s {style} work"
    - "{side} {placement}, {size}, {lettering}"
    - "is a {job_type} free"
    - "can I see the {design} sketch before {date}"
    - "matching {design} for two, {quote} budget"
    - "does the {side} side fade faster"
    - can I use numbing cream
    - "I'll bring {quote} cash {date}"
    - do you take walk ins
    - "what's the minimum for a tiny {design}"

school_uniform_shop:
  slots:
    garment: {descriptions: [item, Uniform item], values: [blazer, pinafore, polo shirt, PE shorts, jumper, tie, book bag, plimsolls, summer dress, rugby socks]}
    school: {descriptions: [academy, Name of the school], values: [St Mary's Primary, Oakfield Academy, King Edward's, Riverside High, Holy Trinity, Lincoln Elementary, Park View, The Grange]}
    year_group: {descriptions: [grade, School year], values: [year 7, reception, third grade, sixth form, Year 2, kindergarten, "9th grade"]}
    size: {descriptions: [fits, Size], values: [age 5-6, "28 chest", "11 years", "32", age 13, small, "7-8"]}
    fit: {descriptions: [cut, Fit], values: [slim, sturdy, regular, long leg, adjustable waist, plus]}
    house: {descriptions: [team, School house], values: [Phoenix, Nightingale, Tudor, Falcon, Darwin, Windsor, Brunel]}
    name_label: {descriptions: [name tape, Name for the labels], list: person}
    quantity: {descriptions: [how many, Number], list: count}
    term_start: {descriptions: [needed by, First day of term], list: date}
    colour: {descriptions: [shade, Colour], list: colour}
  templates:
    - "{school} {garment} {size}"
    - "what does {year_group} need at {school}"
    - "{quantity} {colour} {garment} please"
    - "Sew in labels saying {name_label}"
    - "she's in {house}, which {garment} is that"
    - "will it come before {term_start}"
    - "{size} in {fit} fit"
    - "He's lost his {garment} again, third one this term"
    - "is {house} the {colour} stripe"
    - "{quantity} iron on tapes, {name_label}"
    - "does {school} insist on the logo"
    - "starting {year_group} {term_start} and we have nothing"
    - "the {fit} ones are too tight"
    - "second hand {school} stock in {size}"
    - "do {year_group} wear {colour}"
    - "order for {name_label}, {house} house"
    - "Would {quantity} last the week?"
    - "{fit} {garment} for a tall {year_group} kid"
    - "fitting appointment before {term_start}"
    - "can you embroider {name_label} on the {garment}"
    - "should I go up from {size} to allow for growth"
    - "{house} kit, {fit}, {quantity} sets, by {term_start}"
    - is there help with the cost
    - how long are the queues

whisky_cabinet:
  slots:
    distillery: {descriptions: [producer, Distillery], values: [Lagavulin, Macallan, Buffalo Trace, Yamazaki, Redbreast, Glenfiddich, Ardbeg, Maker's Mark, Springbank, Highland Park]}
    age_statement: {descriptions: [years, Age on the label], values: ["12", "18 year old", sixteen, "10 yr", "21", "25 year", "15"]}
    whisky_type: {descriptions: [category, Kind of whisky], values: [single malt, bourbon, rye, blend, single grain, pot still]}
    region: {descriptions: [area, Where it is made], values: [Islay, Speyside, Kentucky, Japan, Campbeltown, Tennessee, Ireland, the Highlands]}
    cask: {descriptions: [finish, Cask it was matured in], values: [sherry, port, virgin oak, rum, mizunara, Madeira, oloroso]}
    tasting_note: {descriptions: [flavour, How it tastes], values: [peaty, honeyed, briny, spicy, like Christmas cake, floral, medicinal, buttery]}
    serve: {descriptions: [how, How it is drunk], values: [neat, on the rocks, with a splash of water, with soda, chilled, hot]}
    bottled: {descriptions: [year, Year of bottling], list: year}
    price: {descriptions: [budget, Price], list: money}
    collection: {descriptions: [shelf, The user's named list], list: nickname}
  templates:
    - "{distillery} {age_statement} {cask} cask"
    - "a {tasting_note} {whisky_type} under {price}"
    - "add {distillery} {age_statement} to {collection}"
    - "Is it a crime to drink this {serve}?"
    - "what's typical of {region}"
    - "found a {distillery} bottled in {bottled}, worth anything"
    - "{region} {whisky_type} that isn't too {tasting_note}"
    - "does {cask} make it sweeter"
    - "best {whisky_type} to have {serve}"
    - "which bottles in {collection} are from {region}"
    - "is the {age_statement} worth {price}"
    - "note it as {tasting_note}, better {serve}"
    - "{bottled} release {cask} finish"
    - "Dad only drinks {region} stuff, I have {price}"
    - "move the {bottled} bottle to {collection}"
    - "can I tour {distillery}"
    - "miniatures of the {age_statement}"
    - "{cask} matured {whisky_type} for {price}"
    - "I tried {distillery} {serve} and nearly choked"
    - "what's {collection} worth now"
    - "was the {bottled} batch more {tasting_note}"
    - does it go off once opened
    - why is some spelled with an e
    - "enter me in the {distillery} ballot"

click_and_collect:
  slots:
    order_number: {descriptions: [reference, Order reference], list: code}
    store: {descriptions: [shop, Shop to collect from], list: venue}
    new_store: {descriptions: [switch to, Shop to change to], list: venue}
    collection_point: {descriptions: [pickup type, Where at the shop], values: [locker, curbside, front desk, drive through, kiosk, loading dock]}
    bay: {descriptions: [space, Parking bay number], values: ["3", seven, "12", B2, "5", fourteen, "9"]}
    car_colour: {descriptions: [vehicle colour, Colour of the car], list: colour}
    car_make: {descriptions: [vehicle, Make of the car], values: [Toyota, Ford, Kia, Jeep, Volvo, Nissan, Subaru, Vauxhall, Chevy]}
    collector: {descriptions: [picked up by, Who collects], list: person}
    eta: {descriptions: [arriving, When they will arrive], list: moment}
    hold_for: {descriptions: [keep, How long to hold the order], list: duration}
  templates:
    - "I'm in bay {bay}, {car_colour} {car_make}"
    - "is {order_number} ready at {store}"
    - "{collector} will get it {eta}"
    - "Can you send it to {new_store} rather than {store}?"
    - "hold it for {hold_for} please"
    - "the {collection_point} code doesn't work"
    - "be there {eta} in a {car_make}"
    - "been sat in space {bay} for ages"
    - "does {new_store} have a {collection_point}, if so move it there"
    - "authorise {collector} for {order_number}"
    - "where's the {collection_point} at {store}"
    - "I'm ill, will it keep {hold_for}"
    - "look for the {car_colour} one by the trolleys"
    - "{order_number} {collection_point} {eta}"
    - "Picked {store} by accident, I meant {new_store}"
    - "does {collector} need ID"
    - "pop it in the boot, {car_colour} {car_make}, spot {bay}"
    - "redirect {order_number} to {new_store} and hold {hold_for}"
    - "{collector} drives a {car_colour} {car_make}"
    - "{bay} was taken so I'm next to it"
    - "you said you'd keep it {hold_for} and now it's cancelled"
    - "can I come {eta} instead"
    - I'm here
    - can someone help me carry it

preserving_pantry:
  slots:
    produce: {descriptions: [fruit or veg, What is being preserved], values: [strawberries, cucumbers, green tomatoes, plums, cabbage, Seville oranges, beets, chillies, damsons, peaches]}
    preserve: {descriptions: [product, What is being made], values: [jam, chutney, marmalade, relish, jelly, sauerkraut, cordial, pickles, salsa]}
    process: {descriptions: [method, Preserving method], values: [water bath, pressure can, ferment, dehydrate, freeze, cure, smoke]}
    weight: {descriptions: [amount, Weight of produce], list: weight}
    jar: {descriptions: [container, Size of jar], values: [pint, half pint, quart, "250ml", one litre, "8 oz", "1lb"]}
    additive: {descriptions: [agent, What is added], values: [pectin, cider vinegar, lemon juice, pickling salt, jam sugar, citric acid, dill]}
    ratio: {descriptions: [strength, Concentration], list: percent}
    processing_time: {descriptions: [minutes, Time processed], list: duration}
    made_on: {descriptions: [batch date, When it was made], list: past_date}
    sign: {descriptions: [symptom, What looks wrong], values: [cloudy, runny, fizzy, mouldy, unsealed, rock hard, discoloured, mushy]}
  templates:
    - "I've got {weight} of {produce}, ideas?"
    - "{produce} {preserve} without {additive}"
    - "how long to {process} {jar} jars"
    - "My {preserve} has gone {sign}."
    - "is a {ratio} brine enough for {produce}"
    - "made it {made_on}, can I open it yet"
    - "how much {additive} per {weight}"
    - "can you {process} {produce} safely"
    - "only gave it {processing_time}, is that a problem"
    - "how many {jar} jars from {weight}"
    - "the batch from {made_on} looks {sign}"
    - "does the {additive} have to be {ratio}"
    - "Boiled it {processing_time} and it's still {sign}"
    - "label: {produce} {preserve}, {made_on}"
    - "{process} for {processing_time}?"
    - "will extra {additive} stop it going {sign}"
    - "{weight} {produce} at {ratio} salt"
    - "is {processing_time} right for a {jar} of {preserve}"
    - "should I {process} the {preserve} I did {made_on}"
    - "can I cut the sugar to {ratio}"
    - can I reuse lids
    - "ran out of {jar} jars"
    - does altitude matter
    - "how do I test the set on {preserve}"

party_supplies:
  slots:
    supply: {descriptions: [item, Party item], values: [balloons, bunting, paper plates, piñata, confetti, party bags, streamers, candles, photo booth props, cake toppers]}
    theme: {descriptions: [motif, Party theme], values: [pirate, mermaid, Great Gatsby, Hawaiian luau, superhero, Halloween, safari, "80s", casino night]}
    main_colour: {descriptions: [colour, Main colour], list: colour}
    accent_colour: {descriptions: [second colour, Accent colour], list: colour}
    quantity: {descriptions: [number, How many], list: count}
    milestone: {descriptions: [turning, Age being celebrated], values: ["1st", "18th", thirtieth, "40th", sweet sixteen, "50th", "21st", ninetieth]}
    material: {descriptions: [made from, Material], values: [foil, latex, paper, bamboo, plastic, fabric, cardboard]}
    party_date: {descriptions: [date, Date of the party], list: date}
    costume: {descriptions: [fancy dress, Costume wanted], values: [witch, astronaut, Elvis, dinosaur, cowboy, vampire, flapper, banana]}
    budget: {descriptions: [spend, Budget], list: money}
  templates:
    - "{quantity} {main_colour} {material} {supply}"
    - "{theme} stuff for a {milestone}"
    - "mainly {main_colour} with a touch of {accent_colour}"
    - "Will the {supply} last until {party_date}?"
    - "adult {costume} outfit"
    - "can I do a whole {theme} party for {budget}"
    - "nothing {material}, the hall won't allow it"
    - "{milestone} {supply} in {main_colour}"
    - "does {accent_colour} work as the second colour for {theme}"
    - "need a {costume} costume by {party_date}"
    - "Do {supply} come in packs of {quantity}?"
    - "it's her {milestone} {party_date} and it's a surprise"
    - "{main_colour} arch, {accent_colour} ribbons"
    - "cheapest {costume} you have, {budget} max"
    - "are the {material} ones recyclable"
    - "would a {costume} fit the {theme} theme"
    - "enough for {quantity} kids on {budget}"
    - "half the {supply} were broken"
    - "change the trim to {accent_colour}"
    - "{theme} {supply} {party_date}"
    - "giant {material} numbers for a {milestone}"
    - do you fill with helium
    - "{quantity} more, and stay under {budget}"
    - can I return what I don't open

drive_thru_lane:
  slots:
    main: {descriptions: [entree, Main item], values: [cheeseburger, chicken sandwich, nuggets, double bacon burger, veggie wrap, fish burger, hot dog, breakfast muffin]}
    side: {descriptions: [side order, Side], values: [fries, onion rings, hash browns, side salad, mozzarella sticks, apple slices, curly fries]}
    drink: {descriptions: [soda, Drink], values: [Coke, Sprite, Dr Pepper, lemonade, sweet tea, chocolate shake, Fanta, black coffee, root beer]}
    size: {descriptions: [portion, Size], values: [small, medium, large, kids, jumbo, regular]}
    combo_number: {descriptions: [meal number, Number on the menu board], values: [one, "2", three, "4", six, "7", nine, "11"]}
    quantity: {descriptions: [how many, Number of items], list: count}
    dip: {descriptions: [sauce, Dipping sauce], values: [barbecue, sweet and sour, ranch, honey mustard, buffalo, ketchup, garlic mayo]}
    omit: {descriptions: [hold, Ingredient to leave out], values: [pickles, onions, ice, cheese, lettuce, salt, tomato, bun]}
    position: {descriptions: [which item, Item already ordered], values: [first, second, last, other, third, previous]}
  templates:
    - "uh lemme get a number {combo_number}, {size}, with a {drink}"
    - "{quantity} {main} no {omit}"
    - "make the {position} one {size}"
    - "Can I get {side} instead?"
    - "{dip} for the {main}"
    - "{size} {side} and a {size} {drink}"
    - "what comes with the {combo_number}"
    - "scratch the {position} {main}"
    - "is the {drink} machine working"
    - "{quantity} packets of {dip}"
    - "No {omit} on the {position} one, sorry."
    - "just the {main}, not the meal"
    - "you forgot my {side} last time"
    - "combo {combo_number} without {omit}"
    - "do you still do {dip}"
    - "screen says {quantity} but that's wrong"
    - "could the {side} be fresh, I'll wait"
    - "{drink}, no {omit}"
    - "Yeah hi, {quantity} number {combo_number} meals"
    - "the {position} {side} gets {dip}"
    - "how much to go {size}"
    - hang on a sec
    - that'll be all thanks
    - "is it too late for a {main}"

art_supplies:
  slots:
    medium: {descriptions: [material, Art medium], values: [acrylic, watercolour, oil, gouache, pastel, charcoal, ink, coloured pencil]}
    supply: {descriptions: [product, Item wanted], values: [brushes, canvas, sketchbook, easel, palette knife, varnish, paper, fixative, masking fluid]}
    pigment: {descriptions: [colour, Named pigment], values: [burnt sienna, ultramarine, cadmium yellow, Payne's grey, titanium white, alizarin crimson, sap green, yellow ochre]}
    brand: {descriptions: [maker, Brand], values: [Winsor & Newton, Faber-Castell, Liquitex, Daniel Smith, Golden, Derwent, Arches, Sennelier]}
    grade: {descriptions: [quality, Quality range], values: [student, artist, professional, archival, economy, studio]}
    sheet_size: {descriptions: [format, Size of paper or canvas], values: [A4, A3, "16x20", "9 by 12", "50 x 70 cm", A5, "24 inch square"]}
    texture: {descriptions: [surface, Surface texture], values: [cold press, hot press, rough, smooth, primed, toothy]}
    quantity: {descriptions: [number, How many], list: count}
    unit: {descriptions: [container, Unit sold], values: [tubes, pans, pads, sheets, jars, sticks, rolls]}
    subject: {descriptions: [painting, What the customer paints], values: [portraits, landscapes, botanicals, urban sketching, miniatures, seascapes, abstracts, comics]}
  templates:
    - "{quantity} {unit} {pigment} {medium}"
    - "{sheet_size} {texture} {supply}"
    - "Is {brand} {grade} range lightfast?"
    - "what {supply} should I get for {medium}"
    - "I mostly do {subject}"
    - "is {pigment} toxic"
    - "{texture} or not for {subject}"
    - "does {brand} sell single {unit}"
    - "starter kit for {medium} {subject}"
    - "is {grade} quality worth it for a hobbyist"
    - "My {pigment} has dried solid."
    - "{quantity} {sheet_size} {supply} for a class"
    - "will {medium} buckle {texture} {supply}"
    - "{brand} {pigment} {grade} grade"
    - "anything larger than {sheet_size}"
    - "how many {unit} in the set"
    - "which colours besides {pigment} for {subject}"
    - "{grade} {medium} in big {unit}"
    - "do you frame {sheet_size}"
    - "I ordered {texture} and got something else"
    - "bulk price on {quantity} {brand} {supply}"
    - is there an art school discount
    - how do I get it out of carpet
    - can I test the pens

shoe_repair_kiosk:
  slots:
    footwear: {descriptions: [item, Thing to be mended], values: [brogues, stilettos, walking boots, sandals, cowboy boots, loafers, ballet flats, satchel, work boots]}
    repair: {descriptions: [job, Work needed], values: [resole, reheel, stretch, dye, restitch, polish, glue, waterproof]}
    part: {descriptions: [where, Part affected], values: [toe, heel tip, insole, strap, buckle, zip, lining, eyelets]}
    which_shoe: {descriptions: [foot, Which of the pair], values: [left, right, both, each, either]}
    sole: {descriptions: [sole material, Material of the new sole], values: [leather, rubber, Vibram, crepe, commando, cork]}
    colour: {descriptions: [dye colour, Colour], list: colour}
    turnaround: {descriptions: [ready in, How long it takes], list: duration}
    price: {descriptions: [cost, Price], list: money}
    ticket: {descriptions: [stub, Ticket number], list: code}
    dropped_off: {descriptions: [left on, When they were left], list: past_date}
  templates:
    - "can you {repair} my {footwear}"
    - "the {which_shoe} {part} has come away"
    - "{sole} soles on these {footwear}"
    - "Could it be done in {turnaround}?"
    - "I left them {dropped_off}, ticket {ticket}"
    - "{price} is more than they cost new"
    - "would they take a {colour} dye"
    - "how much to {repair} {which_shoe}"
    - "is {sole} slippery in the wet"
    - "The dog chewed the {part} of my {footwear}"
    - "lost my stub but they're {colour} {footwear}"
    - "you said {turnaround} and that was {dropped_off}"
    - "{ticket} ready yet?"
    - "only the {which_shoe} one pinches"
    - "{repair} with {sole} for {price}?"
    - "have you a {colour} {part} to match"
    - "go ahead on {ticket} if it's under {price}"
    - "you fixed the {part} {dropped_off} and it's gone again"
    - "does {sole} add {turnaround}"
    - "is it worth trying to {repair} them"
    - "{colour} laces for the pair on {ticket}"
    - can I wait while you do it
    - "I paid {price} {dropped_off} for {which_shoe}"
    - do you cut keys too

supplement_store:
  slots:
    supplement: {descriptions: [product, Supplement], values: [whey protein, creatine, vitamin D, magnesium, fish oil, collagen, iron, probiotics, electrolytes, melatonin]}
    form: {descriptions: [format, Form it comes in], values: [capsules, powder, gummies, liquid, tablets, softgels, spray]}
    strength: {descriptions: [dose, Amount per serving], values: ["500", "1000", "25", "4,000", five, "200", "10"]}
    strength_unit: {descriptions: [unit, Unit of the strength], values: [mg, IU, grams, mcg, micrograms, billion CFU]}
    flavour: {descriptions: [taste, Flavour], values: [chocolate, unflavoured, mixed berry, vanilla, lemon lime, banana, cookies and cream, orange]}
    brand: {descriptions: [maker, Brand], values: [Optimum Nutrition, Myprotein, Solgar, Nature Made, Holland & Barrett, Garden of Life, Thorne, Centrum]}
    goal: {descriptions: [aim, What it is for], values: [muscle gain, recovery, sleep, immunity, hair growth, marathon training, gut health]}
    supply: {descriptions: [lasts, How long a pack lasts], values: ["30 day", three month, "90 days", one week, six months, "60 day"]}
    certification: {descriptions: [seal, Certification], values: [third party tested, vegan, organic, Informed Sport, non-GMO, halal]}
  templates:
    - "{supplement} {strength} {strength_unit} {form}"
    - "{brand} {flavour} {supplement}"
    - "what do people buy for {goal}"
    - "Is {brand} {certification}?"
    - "a {supply} supply of {supplement}"
    - "can't swallow {form}, what else is there"
    - "the {flavour} one tastes like chalk"
    - "got anything stronger than {strength} {strength_unit}"
    - "{certification} {supplement} for {goal}"
    - "cost per serving on the {supply} tub"
    - "Label says {strength} {strength_unit}, is that per scoop?"
    - "sample sachet of {flavour}"
    - "does {brand} do {form}"
    - "{goal} bundle, {supply}"
    - "it has to be {certification}, I get drug tested"
    - "why is it measured in {strength_unit}"
    - "{flavour} {form} for kids"
    - "is {supplement} any use for {goal}"
    - "you sent the {strength} instead of my usual"
    - "{certification} {form} {supply} pack"
    - "the seal on my {brand} was broken"
    - does it need refrigerating
    - "change my next one to {flavour}"
    - when does it expire

wedding_photographers:
  slots:
    vendor_type: {descriptions: [supplier, Kind of wedding supplier], values: [photographer, videographer, DJ, string quartet, caterer, celebrant, makeup artist, magician, ceilidh band]}
    style: {descriptions: [approach, Style of work], values: [documentary, candid, editorial, traditional, moody, fine art, relaxed, cinematic]}
    venue: {descriptions: [location, Wedding venue], list: venue}
    region: {descriptions: [county, Region], list: region}
    wedding_date: {descriptions: [date, Day of the wedding], list: date}
    coverage: {descriptions: [hours, Time covered], list: duration}
    deliverable: {descriptions: [product, What is delivered], values: [album, highlight film, prints, online gallery, drone footage, raw files, USB]}
    moment: {descriptions: [part of day, Part of the day], values: [first dance, ceremony, speeches, getting ready, cake cutting, drinks reception, send off]}
    budget: {descriptions: [fee, Money available], list: large_money}
    vendor_name: {descriptions: [studio, Name of the supplier], values: [Golden Hour Studio, Ivy & Oak, Two Birds Films, The Wild Ones, Lumen Weddings, Ever After Co, North Star Images]}
  templates:
    - "{style} {vendor_type} in {region}"
    - "is {vendor_name} free {wedding_date}"
    - "Who has worked at {venue} before?"
    - "{coverage} plus {deliverable} for {budget}"
    - "we only need someone for the {moment}"
    - "our {vendor_type} just cancelled and it's {wedding_date}!"
    - "does {vendor_name} travel to {region}"
    - "when do we get the {deliverable}"
    - "is {budget} normal for a {vendor_type}"
    - "Will {coverage} take us through to the {moment}?"
    - "we hate posing, so something {style}"
    - "{venue} {wedding_date} {vendor_type}"
    - "{vendor_name} completely missed the {moment}"
    - "does {venue} allow {deliverable}"
    - "show me {style} shots of the {moment}"
    - "{region} prices for {coverage}"
    - "can {vendor_name} add the {deliverable} later"
    - "we have {budget} left for {venue}"
    - "would you call {vendor_name} {style}"
    - "eloping in {region} {wedding_date}, just {coverage}"
    - "shortlist anyone under {budget}"
    - do we have to feed them
    - what happens if it rains
    - send the contract over

gift_card_desk:
  slots:
    retailer: {descriptions: [brand, Shop the card is for], values: [Amazon, Starbucks, Sephora, Apple, Steam, John Lewis, Uber Eats, Target, Waterstones, Nike]}
    value: {descriptions: [amount, Value of the card], list: money}
    card_type: {descriptions: [format, Form of the card], values: [digital, physical, printable, plastic, e-gift, paper]}
    card_code: {descriptions: [number, Code on the card], list: code}
    recipient: {descriptions: [to, Who receives it], list: first_name}
    recipient_email: {descriptions: [email, Where to send it], list: email}
    send_time: {descriptions: [deliver, When to send it], list: moment}
    greeting: {descriptions: [message, Message with the card], values: [treat yourself, happy birthday old man, coffee's on me, thanks for all your help, sorry it's late, don't spend it all at once, well done you]}
    artwork: {descriptions: [design, Picture on the card], values: [balloons, snowflakes, plain black, floral, puppies, fireworks, hearts]}
    operation: {descriptions: [action, What to do with a card], values: [activate, top up, freeze, resend, redeem, merge, cash out]}
  templates:
    - "{value} {retailer} card for {recipient}"
    - "balance on {card_code}"
    - "send it to {recipient_email} {send_time}"
    - "Write {greeting} on it"
    - "{operation} card {card_code}"
    - "{card_type} one with the {artwork} design"
    - "{recipient} says it never came, try {recipient_email}"
    - "can a {card_type} {retailer} card be used abroad"
    - "{operation} it with {value}"
    - "schedule {recipient}'s for {send_time}"
    - "There should be {value} on {card_code} and it's empty"
    - "{artwork} picture, message {greeting}"
    - "how do I {operation} a {retailer} voucher"
    - "would a {card_type} card arrive {send_time}"
    - "I typed {recipient_email} wrong"
    - "tell {recipient} {greeting}"
    - "anything other than {artwork}"
    - "do {retailer} cards expire"
    - "lost my {card_type} card, please {operation} it"
    - "{recipient_email} {value} {greeting}"
    - "I scratched too hard and can only read {card_code}"
    - can I get change from it
    - "the {artwork} one, {send_time} please"
    - can I use two at once

yarn_and_fabric:
  slots:
    fibre: {descriptions: [material, Fibre], values: [merino, alpaca, cotton, mohair, acrylic, linen, viscose, bamboo, silk]}
    yarn_weight: {descriptions: [thickness, Thickness of yarn], values: [DK, chunky, aran, "4 ply", lace weight, worsted, fingering, super bulky]}
    colour: {descriptions: [shade, Colour], list: colour}
    dye_lot: {descriptions: [batch, Dye lot number], list: code}
    amount: {descriptions: [quantity, How much], values: ["2", three, "1.5", ten, half a, "6", four, "12"]}
    amount_unit: {descriptions: [unit, Unit sold], values: [skeins, balls, metres, yards, fat quarters, hanks, cones]}
    project: {descriptions: [making, What is being made], values: [baby blanket, socks, cardigan, quilt, cushion cover, beanie, shawl, summer dress, amigurumi]}
    craft: {descriptions: [technique, Craft], values: [knitting, crochet, sewing, weaving, embroidery, macramé, felting]}
    notion: {descriptions: [tool, Tool or haberdashery], values: [circular needles, stitch markers, bias binding, buttons, interfacing, hooks, elastic, rotary cutter]}
    brand: {descriptions: [mill, Brand], values: [Rowan, Malabrigo, Liberty, Lion Brand, Sirdar, Drops, Cascade, Stylecraft]}
  templates:
    - "{amount} {amount_unit} {colour} {fibre}"
    - "{brand} {yarn_weight} lot {dye_lot}"
    - "how many {amount_unit} for a {project}"
    - "I'm new to {craft}, which {notion} do I need?"
    - "is {fibre} itchy"
    - "can I use {yarn_weight} for a {project}"
    - "Ran out on the last sleeve, any {dye_lot} left?"
    - "{craft} patterns using {yarn_weight} {fibre}"
    - "what size {notion} for {yarn_weight}"
    - "is {brand} {colour} discontinued"
    - "would {amount} {amount_unit} finish a {project}"
    - "does {fibre} shrink"
    - "{colour} {notion}"
    - "{dye_lot} doesn't match what I have at all"
    - "{project} kit for {craft}"
    - "cut me {amount} {amount_unit} of the {brand}"
    - "do you run a {craft} group"
    - "cheaper substitute for {brand} {fibre}"
    - "need {amount} more from batch {dye_lot}"
    - "is the {colour} true to the photo"
    - "my {notion} snapped halfway through the {project}"
    - can you wind it for me
    - any remnants
    - will it pill

curry_house:
  slots:
    curry: {descriptions: [sauce, Named curry], values: [korma, jalfrezi, vindaloo, tikka masala, rogan josh, dhansak, madras, saag, butter masala, bhuna]}
    protein: {descriptions: [main ingredient, What goes in it], values: [chicken, lamb, king prawn, paneer, vegetable, goat, chickpea, fish]}
    heat: {descriptions: [spice level, How hot], values: [mild, medium, hot, extra hot, very mild, proper spicy]}
    rice: {descriptions: [rice type, Rice], values: [pilau, plain, mushroom, coconut, jeera, egg fried, lemon]}
    bread: {descriptions: [side bread, Bread], values: [garlic naan, peshwari, chapati, paratha, roti, keema naan, puri]}
    starter: {descriptions: [appetiser, Starter], values: [onion bhaji, samosas, poppadoms, seekh kebab, pakora, chaat, aloo tikki]}
    quantity: {descriptions: [portions, How many], list: count}
    street: {descriptions: [road, Street for delivery], values: [Mill Lane, Victoria Road, Elm Street, Station Approach, Queens Avenue, Church Walk, Harbour View, Canal Street]}
    house_number: {descriptions: [door number, Number of the house], values: ["14", "7b", "221", thirty two, "9", "58A", "103"]}
    time: {descriptions: [for, Time wanted], list: time}
  templates:
    - "{protein} {curry} {heat} with {rice} rice"
    - "{quantity} {bread} and some {starter}"
    - "deliver to {house_number} {street} at {time}"
    - "How hot is the {curry} really?"
    - "can the {starter} be baked"
    - "make it {heat}, last one had no kick"
    - "is there ghee in the {bread}"
    - "one {rice} between us"
    - "do you come as far as {street}"
    - "There's hardly any {protein} in this {curry}."
    - "it's number {house_number}, blue door"
    - "{quantity} {protein} {curry} for {time}"
    - "{bread} instead of the {rice}"
    - "{starter} to start then whatever's {heat}"
    - "Your driver's at {house_number} on the wrong road, we're {street}"
    - "could you do it with {protein}"
    - "kitchen still open at {time}?"
    - "{quantity} lots of {starter}, lots of chutney"
    - "kids need it {heat} with {rice} rice"
    - "{house_number} {street}, cash on the door"
    - "is {bread} free with big orders"
    - "push it back to {time} and add {quantity} more"
    - can we bring our own beer
    - same as last Friday

houseplant_boutique:
  slots:
    plant: {descriptions: [species, Houseplant], values: [monstera, fiddle leaf fig, pothos, peace lily, string of pearls, ZZ plant, calathea, aloe, rubber plant, Boston fern]}
    pot_style: {descriptions: [planter, Kind of pot], values: [terracotta, ceramic, seagrass basket, hanging, concrete, self watering, glazed]}
    pot_size: {descriptions: [diameter, Width of the pot], values: ["12cm", "6 inch", "19 cm", "10\"", "24cm", four inch]}
    height: {descriptions: [tall, Height of the plant], list: length}
    room: {descriptions: [spot, Where it will live], list: room}
    care_level: {descriptions: [difficulty, How hard it is to keep], values: [easy, low maintenance, unkillable, fussy, beginner friendly, demanding]}
    safe_for: {descriptions: [household, Who it must be safe for], values: [cats, dogs, toddlers, rabbits, birds, babies]}
    symptom: {descriptions: [problem, What is wrong with it], values: [yellow leaves, brown tips, gnats, drooping stems, root rot, white fuzz, sticky spots]}
    watering: {descriptions: [how often, How often it is watered], list: frequency}
    price: {descriptions: [cost, Price], list: money}
  templates:
    - "{care_level} plant for the {room}"
    - "is {plant} safe for {safe_for}"
    - "{height} {plant} in a {pot_style} pot"
    - "My new {plant} already has {symptom}."
    - "do I water it {watering}"
    - "{pot_size} {pot_style} under {price}"
    - "we have {safe_for} so nothing poisonous"
    - "would {plant} survive in a windowless {room}"
    - "I only remember to water {watering}, need something {care_level}"
    - "what comes up to about {height} for {price}"
    - "will it fit a {pot_size} pot"
    - "can I get a refund for {symptom}"
    - "Is {plant} {care_level}?"
    - "does {pot_style} dry out faster, I water {watering}"
    - "{room} bundle ok with {safe_for}"
    - "it was advertised as {height} and it's tiny"
    - "could watering {watering} cause {symptom}"
    - "repot from {pot_size} when?"
    - "{price} for a cutting of {plant}!"
    - "something {care_level}, {height} or so, fine around {safe_for}"
    - "moved it to the {room} and now {symptom}"
    - how do you ship in winter
    - "{pot_style} saucer {pot_size}, anything below {price}"
    - does it come with compost

pub_finder_night:
  slots:
    pub: {descriptions: [bar name, Name of the pub], values: [The Red Lion, Hare and Hounds, O'Malley's, The Crown, Dog & Duck, The Old Ship, Murphy's Tap, Fox on the Hill, The Three Tuns]}
    entertainment: {descriptions: [whats_on, Entertainment], values: [quiz, live music, open mic, comedy, bingo, darts league, folk session, drag show]}
    amenity: {descriptions: [feature, Facility], values: [beer garden, pool table, open fire, big screen, dartboard, roof terrace, jukebox, board games]}
    village: {descriptions: [town, Town], list: city}
    area: {descriptions: [quarter, Neighbourhood], list: neighbourhood}
    night: {descriptions: [day, Day of the week], list: weekday}
    last_orders: {descriptions: [until, Closing time], list: time}
    walk: {descriptions: [distance, How far], list: distance}
    welcome: {descriptions: [friendly to, Who must be welcome], values: [dogs, kids, muddy boots, big groups, away fans, cyclists, students]}
    offer: {descriptions: [deal, Promotion], values: [happy hour, two for one, steak night, bottomless brunch, half price wings, pie and a pint]}
  templates:
    - "{entertainment} in {area} on {night}"
    - "does {pub} have a {amenity}"
    - "anywhere serving till {last_orders}"
    - "Are {welcome} allowed in {pub}?"
    - "{offer} within {walk}"
    - "what's on at {pub} {night}"
    - "we're stopping in {village}, need a pub with a {amenity}"
    - "plan a crawl round {area}, no more than {walk}"
    - "does {offer} run until {last_orders}"
    - "{village} {night} {entertainment}"
    - "somewhere that doesn't mind {welcome}"
    - "Is the {entertainment} at {pub} free to enter?"
    - "{amenity} {area}"
    - "oldest boozer in {village}"
    - "which day is {offer} at {pub}"
    - "{walk} is as far as I'm walking"
    - "are {welcome} ok in the {amenity} after {last_orders}"
    - "who does {offer} {night} in {area}"
    - "{pub} shut at {last_orders} and chucked us out"
    - "sign our team up for the {entertainment}"
    - "{village} inns good for {welcome}, {walk} from the station"
    - somewhere quiet for a pint
    - is it under new management
    - "can I reserve the {amenity}"

luggage_shop:
  slots:
    bag: {descriptions: [product, Kind of bag], values: [suitcase, carry on, duffel, backpack, garment bag, holdall, briefcase, trunk, weekender]}
    shell: {descriptions: [construction, What it is made of], values: [hard shell, soft sided, aluminium, polycarbonate, canvas, leather, nylon]}
    brand: {descriptions: [make, Brand], values: [Samsonite, Away, Rimowa, Antler, Tumi, American Tourister, Eastpak, Delsey]}
    airline: {descriptions: [carrier, Airline whose rules apply], values: [Ryanair, Delta, easyJet, British Airways, Southwest, Emirates, Air Canada, Qantas]}
    capacity: {descriptions: [volume, Volume], values: ["35 litres", "40L", "70 liter", "100L", twenty litres, "55 l"]}
    empty_weight: {descriptions: [weighs, Weight when empty], list: weight}
    colour: {descriptions: [color, Colour], list: colour}
    feature: {descriptions: [with, Feature], values: [spinner wheels, TSA lock, laptop sleeve, USB port, expander zip, shoe compartment, rain cover]}
    trip_length: {descriptions: [trip, Length of the trip], list: duration}
    monogram: {descriptions: [initials, Letters to add], values: [JRM, A.K., TLC, MB, S.J.P., DW, EHB]}
  templates:
    - "{colour} {shell} {bag}"
    - "will this {bag} pass on {airline}"
    - "is {capacity} enough for {trip_length}"
    - "Must weigh under {empty_weight} empty."
    - "{brand} with {feature}"
    - "stamp {monogram} on it"
    - "{airline} smashed my {brand}, is that covered"
    - "going away for {trip_length}, which {bag}"
    - "does {shell} scratch"
    - "{capacity} {bag} {feature}"
    - "{colour} so I can spot it on the belt"
    - "Can I return it if it has {monogram} on?"
    - "biggest thing {airline} allows, around {capacity}?"
    - "is the {brand} really only {empty_weight}"
    - "the {feature} broke after {trip_length}"
    - "initials {monogram} on the {colour} one"
    - "{shell} {empty_weight} or less"
    - "does {airline} mind the {feature}"
    - "{brand} {shell} set of three"
    - "can I live out of {capacity} for {trip_length} and stay under {empty_weight}"
    - "tag embossed {monogram} please"
    - I forgot the combination
    - "does {colour} show dirt"
    - do they nest inside each other

dinner_party_planner:
  slots:
    guest: {descriptions: [attendee, Name of a guest], list: first_name}
    neighbour_guest: {descriptions: [seat beside, Guest they sit next to], list: first_name}
    guest_count: {descriptions: [number, Number of guests], list: count}
    allergy: {descriptions: [cannot eat, What a guest cannot eat], values: [peanuts, shellfish, gluten, dairy, pork, eggs, onions, strawberries, sesame]}
    main: {descriptions: [main course, Main dish], list: dish}
    pudding: {descriptions: [dessert, Dessert], values: [tiramisu, pavlova, apple crumble, cheesecake, panna cotta, lemon tart, trifle, baklava, chocolate mousse]}
    serve_at: {descriptions: [dinner time, When food is served], list: time}
    date: {descriptions: [evening, Date], list: date}
    bring: {descriptions: [contribution, What a guest brings], values: [wine, a salad, bread, ice, cheese, flowers, folding chairs, nibbles]}
    rsvp: {descriptions: [reply, Whether they are coming], values: [confirmed, declined, maybe, coming, cancelled, undecided]}
    prep_task: {descriptions: [job, Preparation step], values: [marinate, chop, defrost, chill, reheat, plate, set the table]}
  templates:
    - "{guest_count} for dinner {date}, eating at {serve_at}"
    - "{guest} can't have {allergy}"
    - "seat {guest} next to {neighbour_guest}"
    - "Does {pudding} follow {main} well?"
    - "ask {guest} to bring {bring}"
    - "who's {rsvp} so far"
    - "when should I {prep_task} if we sit down at {serve_at}"
    - "is there {allergy} in {pudding}"
    - "keep {guest} well away from {neighbour_guest}"
    - "shopping list for {main} for {guest_count}"
    - "mark {guest} as {rsvp}"
    - "Can I {prep_task} the night before?"
    - "is anyone bringing {bring}"
    - "menu for {date}: {main} then {pudding}"
    - "swap {guest}'s chair with {neighbour_guest}'s"
    - "tell everyone {serve_at} and to bring {bring}"
    - "only {guest_count} have {rsvp}"
    - "remind me to {prep_task} the {main}"
    - "did I cook {main} for {guest} last time"
    - "need a {pudding} without {allergy} for {guest_count}"
    - "nudge whoever's still {rsvp} about {date}"
    - "put {guest} opposite {neighbour_guest}, they both hate {allergy}"
    - "I'm panicking, is this too ambitious"
    - "no time to {prep_task}, push it to {serve_at}"
    - "we've too much {bring} for {date}"

rug_and_flooring:
  slots:
    flooring: {descriptions: [product, Kind of flooring], values: [laminate, carpet, vinyl plank, engineered wood, porcelain tile, runner, rug, parquet, lino]}
    tone: {descriptions: [colour, Colour], list: colour}
    pattern: {descriptions: [lay, Pattern], values: [herringbone, chevron, Persian, geometric, striped, plain, chequerboard, Moroccan]}
    room: {descriptions: [space, Room], list: room}
    room_length: {descriptions: [length, Length of the room], list: length}
    room_width: {descriptions: [width, Width of the room], list: length}
    existing_floor: {descriptions: [subfloor, What is down now], values: [concrete, floorboards, old tiles, screed, chipboard, underfloor heating]}
    price: {descriptions: [rate, Price per unit], list: money}
    price_unit: {descriptions: [per, Unit the price is for], values: [square metre, sq ft, pack, roll, square yard, m2]}
    fitting_date: {descriptions: [install, Day of fitting], list: date}
    trim: {descriptions: [extras, Extra needed], values: [underlay, door bars, beading, grippers, adhesive, stair rods, grout]}
  templates:
    - "{tone} {pattern} {flooring}"
    - "the {room} is {room_length} by {room_width}"
    - "can {flooring} go over {existing_floor}"
    - "Nothing above {price} a {price_unit}."
    - "fitters available {fitting_date}?"
    - "is {trim} included in the {price}"
    - "how much waste with {pattern}"
    - "{flooring} for a {room} with pets"
    - "{room_length} long and {room_width} wide, how much do I order"
    - "do I need {trim} on {existing_floor}"
    - "is that per {price_unit}"
    - "Samples of the {tone} {flooring} please"
    - "can you do the {room} {fitting_date}"
    - "hall's only {room_width} wide, would {pattern} look busy"
    - "we pulled it up and found {existing_floor}"
    - "they forgot the {trim}"
    - "{price} per {price_unit} fitted?"
    - "offcut at least {room_length} long"
    - "will {tone} show every crumb"
    - "does the {existing_floor} need to be dry by {fitting_date}"
    - "{pattern} {flooring} {room_length} x {room_width}"
    - "how much is {trim} by the {price_unit}"
    - do you move the furniture
    - "someone to measure up {fitting_date}, {room} in {tone}"

purchase_history:
  slots:
    item: {descriptions: [product, Thing bought], values: [printer ink, running shoes, light bulbs, cat litter, phone charger, shampoo, batteries, notebook, coffee filters, umbrella]}
    merchant: {descriptions: [shop, Where it was bought], list: brand}
    period: {descriptions: [when, Time span], list: period}
    amount: {descriptions: [cost, Amount paid], list: money}
    document: {descriptions: [record_kind, Paperwork wanted], values: [receipt, invoice, warranty, packing slip, gift receipt, statement, confirmation]}
    action: {descriptions: [verb, What to do], values: [download, print, email, archive, hide, forward, export, reorder]}
    ordinal: {descriptions: [position, Which order in the list], list: ordinal}
    buyer: {descriptions: [account, Whose purchases], values: [my, our, my husband's, the kids', her, everyone's, the company's]}
    recency: {descriptions: [which, How recent], values: [latest, oldest, most recent, earliest, last, previous]}
    card: {descriptions: [paid with, Payment used], list: payment}
  templates:
    - "{action} the {document} for {buyer} {recency} order"
    - "when did I last buy {item}"
    - "what was the {amount} at {merchant}"
    - "Show {buyer} purchases {period}."
    - "open the {ordinal} one"
    - "everything on {card} {period}"
    - "I need the {merchant} {document} for expenses"
    - "{action} the {ordinal} order"
    - "did I pay {amount} for {item} before"
    - "which {item} did I get from {merchant}"
    - "Don't let anyone see the {item}, {action} it"
    - "{recency} {document} please"
    - "I don't recognise {amount} on {buyer} {card}"
    - "how often did we order {item} {period}"
    - "{merchant} {document} {period}"
    - "was the {ordinal} paid by {card}"
    - "{action} {buyer} whole history"
    - "sort {recency} first"
    - "anything over {amount} from {merchant}"
    - "no, the {ordinal} {document} down"
    - "what did the {recency} {card} order contain"
    - how far back does this go
    - "can you {action} them all as one file"
    - I swear I only ordered it once

smoothie_bar:
  slots:
    fruit: {descriptions: [main fruit, Fruit], values: [mango, strawberry, banana, pineapple, blueberry, açaí, peach, papaya, watermelon, kiwi]}
    green: {descriptions: [vegetable, Vegetable], values: [spinach, kale, celery, cucumber, beetroot, wheatgrass, carrot]}
    liquid: {descriptions: [base, Liquid base], values: [coconut water, almond milk, apple juice, oat milk, kefir, orange juice, water]}
    boost: {descriptions: [add in, Supplement added], values: [protein, chia, spirulina, ginger, turmeric, flax, collagen, bee pollen]}
    signature: {descriptions: [menu name, Named drink], values: [Green Machine, Berry Blast, Tropical Sunrise, The Hangover Cure, PB Power, Pink Dragon, Clean and Lean, Gold Rush]}
    format: {descriptions: [served as, Form], values: [smoothie, bowl, juice, shot, slush, shake]}
    size: {descriptions: [cup, Size], values: [small, regular, large, "16 oz", "24oz", kids]}
    sweetener: {descriptions: [sweeten with, Sweetener], values: [honey, dates, agave, stevia, maple syrup, cane sugar]}
    calories: {descriptions: [limit, Calorie limit], values: ["200", three hundred, "450", "250 kcal", "500", "350 cals"]}
  templates:
    - "{size} {signature} with {boost}"
    - "{fruit} {green} {format}"
    - "use {liquid} as the base"
    - "Is the {signature} under {calories}?"
    - "no {sweetener} thanks"
    - "can you taste the {green}"
    - "{signature} as a {format}"
    - "what does {boost} actually do"
    - "I'm allergic to {fruit}, rinse the blender please"
    - "{size} {fruit} {liquid} {boost}"
    - "anything below {calories} that's filling"
    - "Could you sneak some {green} into my kid's {format}?"
    - "is the {liquid} sweetened with {sweetener}"
    - "is the {fruit} fresh or frozen"
    - "would a {size} stay within {calories}"
    - "double {boost} in my {format}"
    - "just a touch of {sweetener}"
    - "leave the {green} out of the {signature}"
    - "make it thicker, less {liquid}"
    - "does {sweetener} push it past {calories}"
    - "I paid for {size}"
    - "more {fruit} less ice"
    - do you have paper straws
    - stamp my card

mobile_car_valet:
  slots:
    package: {descriptions: [wash, Level of wash], values: [mini valet, full detail, exterior only, interior clean, showroom, express wash, ceramic coating]}
    vehicle_class: {descriptions: [car type, Kind of vehicle], values: [hatchback, SUV, van, saloon, pickup, minivan, convertible, campervan]}
    plate: {descriptions: [registration, Number plate], list: code}
    mess: {descriptions: [problem, Mess to deal with], values: [dog hair, spilled milk, tree sap, cigarette smell, sand, bird droppings, mould, road salt, melted crayon]}
    car_part: {descriptions: [area, Part of the car], values: [seats, boot, alloys, dashboard, headlights, floor mats, engine bay, roof lining]}
    location: {descriptions: [parked at, Where the car is], list: address}
    slot: {descriptions: [when, When to come], list: moment}
    repeat: {descriptions: [frequency, How often], list: frequency}
    price: {descriptions: [quote, Price], list: money}
    fleet_size: {descriptions: [cars, Number of vehicles], list: count}
  templates:
    - "{package} for my {vehicle_class} {slot}"
    - "there's {mess} all over the {car_part}"
    - "it's parked at {location}, reg {plate}"
    - "How much for {fleet_size} cars {repeat}?"
    - "does a {package} include the {car_part}"
    - "is {price} the same for a {vehicle_class}"
    - "can you get rid of {mess}"
    - "come to {location} {slot}"
    - "{plate} {package} {repeat}"
    - "I paid {price} and the {car_part} wasn't touched"
    - "selling the {vehicle_class}, make it shine"
    - "We've {fleet_size} at {location} that need doing"
    - "is {mess} extra"
    - "has {plate} been finished"
    - "set it up {repeat} starting {slot}"
    - "be gentle with the {car_part}"
    - "would you do all {fleet_size} for {price}"
    - "{vehicle_class} {mess} help"
    - "keys for {plate} are with reception"
    - "is a {package} {repeat} overkill"
    - "{fleet_size} {vehicle_class} bookings {slot}"
    - do you need a tap and power
    - "{price} call out just to reach {location}?"
    - do I have to be there

knife_and_cookware:
  slots:
    cookware: {descriptions: [item, Piece of cookware], values: [frying pan, Dutch oven, wok, chef's knife, stockpot, roasting tin, griddle, saucepan, mandoline, tagine]}
    material: {descriptions: [made of, Material], values: [cast iron, stainless, carbon steel, copper, non-stick, ceramic, enamel, Damascus]}
    brand: {descriptions: [maker, Brand], values: [Le Creuset, All-Clad, Lodge, Wüsthof, Tefal, Global, Staub, Victorinox, OXO]}
    size: {descriptions: [dimensions, Size], values: ["28cm", "10 inch", "5.5 quart", "20 cm", "8\"", four litre, "12 inch"]}
    hob: {descriptions: [stovetop, Kind of hob], values: [induction, gas, electric, glass top, Aga, halogen]}
    care: {descriptions: [maintenance, Care task], values: [season, sharpen, descale, polish, hone, re-tin, scrub]}
    colour: {descriptions: [shade, Colour], list: colour}
    set_size: {descriptions: [pieces, Pieces in a set], list: count}
    task: {descriptions: [for cooking, What it is used for], values: [searing steak, omelettes, batch cooking, slicing tomatoes, deep frying, crepes, making stock, boning fish]}
    price: {descriptions: [budget, Price], list: money}
  templates:
    - "{size} {material} {cookware}"
    - "does {material} work on {hob}"
    - "how do I {care} my {cookware}"
    - "What's best for {task}?"
    - "{brand} {cookware} in {colour}"
    - "{set_size} piece set under {price}"
    - "is {size} too big for {task}"
    - "will you {care} it if I bring it in"
    - "is {brand} really worth {price}"
    - "We've switched to {hob} and nothing heats up"
    - "lid for a {size} {brand}"
    - "do I need all {set_size}"
    - "is {material} good for {task}"
    - "has {colour} been retired"
    - "{hob} safe {cookware} for {price}"
    - "how often should I {care} {material}"
    - "My {colour} {brand} has chipped."
    - "{set_size} {colour} ramekins"
    - "one pan for {task} on {hob}"
    - "can a left hander use this {cookware}"
    - is it dishwasher safe
    - "factory seconds {size} around {price}"
    - "cost to {care} {set_size} of them"
    - the handle gets hot

cross_border_forwarding:
  slots:
    goods: {descriptions: [contents, What is in the parcel], values: [trainers, manga, cosmetics, car parts, snacks, vinyl records, vitamins, a camera lens, trading cards, clothes]}
    from_country: {descriptions: [origin, Country it is bought in], list: country}
    to_country: {descriptions: [destination, Country it goes to], list: country}
    shop: {descriptions: [store, Shop bought from], values: [Mercari, Rakuten, Taobao, Target, Yahoo Auctions, Olive Young, Zalando, Walmart, AliExpress]}
    declared_value: {descriptions: [value, Value for customs], list: money}
    weight: {descriptions: [parcel weight, Weight], list: weight}
    method: {descriptions: [shipping, Way of shipping], values: [air mail, sea freight, EMS, courier, surface, economy air]}
    warehouse_action: {descriptions: [request, What the warehouse should do], values: [consolidate, repack, photograph, inspect, discard, hold, insure]}
    parcel_id: {descriptions: [tracking, Parcel reference], list: code}
    fee_type: {descriptions: [charge, Kind of charge], values: [import duty, VAT, storage, handling, brokerage, fuel surcharge]}
  templates:
    - "ship {goods} from {from_country} to {to_country}"
    - "{weight} by {method}, how much"
    - "please {warehouse_action} parcel {parcel_id}"
    - "Will I pay {fee_type} on {declared_value}?"
    - "can you buy from {shop} for me"
    - "are {goods} allowed into {to_country}"
    - "what's my {from_country} address for {shop}"
    - "declare it as {goods}, {declared_value}"
    - "{parcel_id} has been stuck in {from_country} forever"
    - "how slow is {method} to {to_country}"
    - "Why is there {fee_type} on {parcel_id}?"
    - "{warehouse_action} my {shop} orders"
    - "can you get it below {weight} if you {warehouse_action} it"
    - "{from_country} {to_country} {method} rates"
    - "{shop} cancelled my {goods}"
    - "is {method} covered up to {declared_value}"
    - "it can't be {weight}, it's only {goods}"
    - "can I prepay {fee_type} for {to_country}"
    - "customs valued {parcel_id} at {declared_value}"
    - "what does it cost to {warehouse_action} things"
    - "is {fee_type} based on the {weight}"
    - what's volumetric
    - "moving back from {from_country}, redirect everything"
    - can I mark it as a gift

afternoon_tea_room:
  slots:
    hotel: {descriptions: [venue, Where it is served], values: [The Ritz, Claridge's, Bettys, The Plaza, Fortnum & Mason, The Savoy, The Empress, Sketch, Raffles]}
    tier: {descriptions: [menu, Version of the tea], values: [classic, champagne, festive, children's, savoury, cream tea, royal]}
    sitting: {descriptions: [time, Time of the sitting], list: time}
    date: {descriptions: [day, Date], list: date}
    adults: {descriptions: [grown ups, Number of adults], list: count}
    children: {descriptions: [kids, Number of children], list: count}
    dietary: {descriptions: [requirement, Dietary need], values: [gluten free, vegan, halal, nut free, vegetarian, dairy free]}
    treat: {descriptions: [item, Item on the stand], values: [scones, cucumber sandwiches, macarons, éclairs, clotted cream, Battenberg, lemon tarts, finger sandwiches]}
    access_need: {descriptions: [accessibility, Access need], values: [step free entry, high chair, wheelchair space, hearing loop, large print menu, room for a pram]}
    guest_of_honour: {descriptions: [treating, Who is being treated], list: relative}
  templates:
    - "{tier} for {adults} at {hotel}"
    - "{adults} adults {children} children {date}"
    - "Is the {sitting} sitting full?"
    - "can the {treat} be {dietary}"
    - "it's a surprise for my {guest_of_honour}"
    - "we'll need {access_need}"
    - "{hotel} {date} {sitting}"
    - "do they refill the {treat}"
    - "My {guest_of_honour} is {dietary}, does {hotel} cater for that?"
    - "what's the difference with the {tier} one"
    - "can the {children} little ones share"
    - "does {hotel} have {access_need}"
    - "one {tier} should be {dietary}"
    - "move us to {sitting} {date}"
    - "may we take the leftover {treat} home"
    - "my {guest_of_honour} needs {access_need}, please note it"
    - "now {adults} grown ups and {children} kids"
    - "The {treat} were stale, frankly."
    - "is {tier} still served {date}"
    - "{dietary} for {adults}, {sitting} if possible"
    - "bringing {children} toddlers so {access_need} please"
    - are jeans allowed
    - "can you write a card for my {guest_of_honour}"
    - how long do we get the table

mall_directory:
  slots:
    store: {descriptions: [tenant, Shop in the centre], values: [H&M, Lush, Apple Store, Foot Locker, Zara, Claire's, Build-A-Bear, Sephora, JD Sports, Bath & Body Works]}
    start_point: {descriptions: [from, Where the shopper is], values: [the food court, north entrance, Macy's, the fountain, car park B, the cinema, Selfridges, the main atrium]}
    floor: {descriptions: [level, Floor], values: [ground, first, lower ground, "2nd", top, basement, mezzanine, third]}
    facility: {descriptions: [amenity, Facility], values: [toilets, cash machine, lost property, prayer room, lockers, play area, information desk, phone charging]}
    goods: {descriptions: [selling, Kind of goods], values: [menswear, toys, greeting cards, shoes, jewellery, sportswear, books, homeware, maternity clothes]}
    route_via: {descriptions: [using, Way of changing floors], values: [lift, escalator, stairs, elevator, ramp, travelator]}
    direction: {descriptions: [where, Relative position], values: [upstairs, downstairs, opposite, next door, behind, nearby, on the left, at the far end]}
    mall: {descriptions: [centre, Name of the centre], values: [Westfield, Mall of America, Bluewater, Trafford Centre, King of Prussia, Eaton Centre, Bullring, Chadstone]}
    event: {descriptions: [happening, Event], values: [Santa's grotto, fashion show, late night shopping, craft fair, book signing, quiet hour]}
  templates:
    - "how do I get to {store} from {start_point}"
    - "{facility} on the {floor} floor?"
    - "who sells {goods} in {mall}"
    - "Is {store} {direction}?"
    - "I've a buggy so take me by {route_via}"
    - "when is {event} at {mall}"
    - "I'm at {start_point} and need the {facility}"
    - "{floor} level {goods}"
    - "the {route_via} by {store} is broken"
    - "does {mall} still have a {store}"
    - "They said the {facility} was {direction} but I can't see it"
    - "is {event} on the {floor} floor"
    - "any {goods} {direction}"
    - "nearest {route_via} to {start_point}"
    - "{mall} {facility}"
    - "does the {route_via} go to the {floor} floor"
    - "do I need tickets for {event}"
    - "has {store} moved {direction}"
    - "lost my son near {start_point}, please help"
    - "cheap {goods} other than {store}"
    - "will {event} make parking awful"
    - I can't remember where I parked
    - "map of {mall}"
    - what's the wifi

surplus_food_rescue:
  slots:
    shop: {descriptions: [partner, Business offering the food], list: venue}
    bag_type: {descriptions: [category, Kind of surprise bag], values: [bakery, groceries, hot meal, sushi, fruit and veg, pastries, buffet, deli]}
    window_start: {descriptions: [from, Start of the pickup window], list: time}
    window_end: {descriptions: [until, End of the pickup window], list: time}
    radius: {descriptions: [distance, How far to look], list: distance}
    price: {descriptions: [cost, Price paid], list: money}
    worth: {descriptions: [original value, What it would normally cost], list: money}
    bags: {descriptions: [quantity, Number of bags], list: count}
    diet: {descriptions: [preference, Diet], values: [vegetarian, vegan, halal, pescatarian, meat free]}
    area: {descriptions: [neighbourhood, Neighbourhood], list: neighbourhood}
  templates:
    - "{bag_type} bags within {radius}"
    - "reserve {bags} at {shop}"
    - "I can collect between {window_start} and {window_end}"
    - "Paid {price} and it was supposed to be worth {worth}."
    - "anything {diet} left in {area}"
    - "when does {shop} release them"
    - "will they wait past {window_end}"
    - "{area} {bag_type} under {price}"
    - "can I ask {shop} for {diet} only"
    - "nothing before {window_start}, I'm at work"
    - "got {worth} of {bag_type} for {price}, amazing"
    - "extend the radius to {radius}"
    - "is there a limit, I want {bags}"
    - "{shop} was shut when I came at {window_start}"
    - "{diet} {bag_type} {radius} from {area}"
    - "cancel {bags} of them"
    - "no way was that {worth} of food"
    - "pickup {window_start} to {window_end} at {shop}"
    - "Who's joined recently in {area}?"
    - "why's it gone up to {price}"
    - "{bags} {diet} ones valued at {worth} or more"
    - how much have I saved overall
    - "something {radius} away closing by {window_end}"
    - can I see what's inside first

instrument_store:
  slots:
    instrument: {descriptions: [product, Instrument], values: [electric guitar, violin, digital piano, ukulele, drum kit, alto sax, bass, cello, trumpet, synth]}
    make: {descriptions: [brand, Maker], values: [Fender, Yamaha, Gibson, Roland, Ibanez, Korg, Martin, Pearl, Selmer]}
    model: {descriptions: [series, Model], values: [Stratocaster, P-145, Les Paul, FP-30X, Telecaster, Minilogue, D-28, Jazzmaster, Export]}
    finish: {descriptions: [colour, Finish], values: [sunburst, natural, gloss black, butterscotch, cherry red, satin, Olympic White, rosewood]}
    size: {descriptions: [scale, Size], values: [full size, "3/4", half size, quarter, concert, short scale, "88 key"]}
    handedness: {descriptions: [orientation, Which hand], values: [left handed, right handed, lefty, southpaw]}
    player_level: {descriptions: [skill, Level of the player], values: [beginner, grade 5, intermediate, gigging, professional, student]}
    accessory: {descriptions: [extra, Accessory], values: [strings, hard case, reeds, amp, rosin, capo, sustain pedal, tuner, sticks]}
    budget: {descriptions: [price, Budget], list: money}
    rental_term: {descriptions: [hire for, Rental period], list: duration}
  templates:
    - "{handedness} {make} {model} in {finish}"
    - "{size} {instrument} for a {player_level} player"
    - "can I rent a {instrument} for {rental_term}"
    - "Does the {model} come with {accessory}?"
    - "best {instrument} under {budget}"
    - "is {make} ok at {player_level} level"
    - "why do {handedness} ones cost more"
    - "she's outgrown the {size}"
    - "{finish} {model} in stock?"
    - "{make} {accessory}"
    - "After {rental_term} can we buy it for {budget}?"
    - "can I come and play the {model}"
    - "{player_level} pack with {accessory}, {budget} tops"
    - "there's a ding in the {finish}"
    - "do you do a {size} {handedness}"
    - "part exchange my {make} {instrument}"
    - "he might quit after {rental_term}, he's only a {player_level}"
    - "which {accessory} for a {size} {instrument}"
    - "can it be restrung {handedness}"
    - "I prefer the {finish} but it's over {budget}"
    - "I've waited {rental_term} to hire one"
    - is a setup included
    - something the neighbours won't hear
    - know any teachers

brow_and_wax_bar:
  slots:
    service: {descriptions: [treatment, Beauty service], values: [threading, wax, lash lift, tint, lamination, sugaring, laser, spray tan, microblading]}
    body_area: {descriptions: [area, Part of the body], values: [eyebrows, upper lip, full legs, underarms, bikini line, back, chin, forearms, chest]}
    shade: {descriptions: [depth, Shade of tint or tan], values: [light, medium, dark, soft brown, blue black, golden, ultra dark]}
    beautician: {descriptions: [therapist, Who does it], list: first_name}
    sessions: {descriptions: [course, Number of sessions], list: count}
    gap: {descriptions: [interval, Time between visits], list: duration}
    when: {descriptions: [appointment, When], list: moment}
    reaction: {descriptions: [side effect, Reaction], values: [rash, ingrown hairs, swelling, streaks, bumps, redness, itching]}
    event: {descriptions: [getting ready for, Upcoming event], values: [wedding, holiday, prom, photoshoot, cruise, graduation]}
    price: {descriptions: [cost, Price], list: money}
  templates:
    - "{body_area} {service} {when}"
    - "course of {sessions} for {price}?"
    - "is {beautician} in {when}"
    - "I got {reaction} after my {service}."
    - "would {shade} look fake on me"
    - "should I leave {gap} before the {event}"
    - "how many goes for {body_area}, {sessions}?"
    - "{shade} {service} for a {event}"
    - "{beautician} overdid my {body_area}"
    - "is {reaction} normal after {gap}"
    - "how much is {service} on {body_area}"
    - "I have {sessions} left, do they expire"
    - "go {shade} this time"
    - "My {event} is soon, can you squeeze me in {when}?"
    - "rebook with {beautician} in {gap}"
    - "what stops {reaction} on the {body_area}"
    - "is {service} still {price}"
    - "{sessions} visits {gap} apart"
    - "{beautician} used {shade} and I loved it"
    - "{event} package around {price}"
    - "can't risk {reaction}, patch test {when} please"
    - does it hurt much
    - "I was charged {price} for a no show"
    - how long should the hair be

christmas_tree_lot:
  slots:
    species: {descriptions: [tree type, Kind of tree], values: [Nordmann fir, Norway spruce, Fraser fir, blue spruce, Douglas fir, Scots pine, balsam]}
    height: {descriptions: [size, Height of the tree], values: ["5ft", six foot, "7 feet", "180cm", "4 ft", eight foot, "2.4m"]}
    shape: {descriptions: [fullness, Shape], values: [slim, bushy, full, narrow, symmetrical, tabletop]}
    root_type: {descriptions: [supplied, How it is supplied], values: [cut, potted, pot grown, artificial, rented, pre-lit]}
    decoration: {descriptions: [trimming, Decoration], values: [baubles, fairy lights, wreath, tinsel, garland, mistletoe, tree skirt, star]}
    colour: {descriptions: [scheme, Colour], list: colour}
    delivery_date: {descriptions: [bring, Day of delivery], list: date}
    removal_date: {descriptions: [take away, Day of removal], list: date}
    ceiling: {descriptions: [room height, Height of the ceiling], list: length}
    postcode: {descriptions: [zip, Postcode], list: postcode}
  templates:
    - "{height} {shape} {species}"
    - "deliver {delivery_date}, take it away {removal_date}"
    - "Does {species} drop its needles?"
    - "ceiling's {ceiling}, will a {height} fit"
    - "{colour} {decoration}"
    - "do you deliver to {postcode}"
    - "will a {root_type} one last until {removal_date}"
    - "need something {shape} for a corner"
    - "how much {decoration} for a {height} tree"
    - "{root_type} {species} to {postcode} {delivery_date}"
    - "Is {delivery_date} too early to put it up?"
    - "I asked for {shape} and got a twig"
    - "recycling collection {postcode} {removal_date}"
    - "which smells best, {species}?"
    - "can I replant a {root_type} tree"
    - "we have {ceiling} of headroom including the {decoration}"
    - "everything in {colour} this year"
    - "{height} {root_type} with {colour} {decoration}"
    - "you never came {removal_date} and it's still on the pavement"
    - "tallest {shape} one for a {ceiling} ceiling"
    - "any slots {delivery_date} around {postcode}"
    - does it come with a stand
    - "{colour} ribbon on it, and my room is {ceiling} high"
    - will it fit on a roof rack

ramen_kiosk:
  slots:
    broth: {descriptions: [soup, Broth], values: [tonkotsu, shoyu, miso, shio, tantanmen, veggie dashi, chicken paitan]}
    noodle: {descriptions: [noodle type, Noodle], values: [thin, thick, wavy, udon, soba, rice noodles, konjac]}
    firmness: {descriptions: [texture, How firm the noodles are], values: [soft, normal, firm, extra firm, al dente]}
    richness: {descriptions: [oil, How rich the broth is], values: [light, regular, rich, heavy, extra fatty]}
    topping: {descriptions: [add on, Topping], values: [chashu, soft egg, bamboo shoots, nori, corn, black garlic, kimchi, bean sprouts, tofu]}
    spice_level: {descriptions: [heat, Spice number], values: ["0", one, "2", three, "5", seven, "10"]}
    side: {descriptions: [small plate, Side dish], values: [gyoza, karaage, edamame, bao, takoyaki, seaweed salad]}
    bowls: {descriptions: [quantity, Number of bowls], list: count}
    dining_option: {descriptions: [eat where, Eat in or out], values: [for here, to go, takeaway, eat in, dine in]}
    buzzer: {descriptions: [pager, Pager number], values: ["18", "42", seven, "105", "63", twenty, "9"]}
  templates:
    - "{bowls} {broth} {dining_option}"
    - "{noodle} noodles {firmness}, broth {richness}"
    - "add {topping}"
    - "How bad is level {spice_level}?"
    - "{side} as well please"
    - "buzzer {buzzer} hasn't gone off"
    - "is there pork in the {broth}"
    - "{richness} {broth} spice {spice_level}"
    - "can I swap to {noodle}"
    - "pack the {side} separately if it's {dining_option}"
    - "I'm number {buzzer} and my {topping} is missing"
    - "refill of noodles, {firmness}"
    - "Too {richness} for me, can you thin it?"
    - "{bowls} bowls, one without {topping}"
    - "change order {buzzer} to {dining_option}"
    - "does {noodle} go with {broth}"
    - "level {spice_level} with double {topping}"
    - "how many {side} in a portion"
    - "these aren't {firmness} at all"
    - "{bowls} {side} {dining_option} on ticket {buzzer}"
    - "{noodle} {firmness} {richness} heat {spice_level}"
    - is slurping ok
    - the machine ate my card
    - "got a bib?"

picture_framers:
  slots:
    artwork: {descriptions: [item, What is framed], values: [poster, diploma, football shirt, watercolour, wedding photo, map, medals, cross stitch, concert ticket, mirror]}
    moulding: {descriptions: [frame, Frame material], values: [oak, black ash, gilt, aluminium, walnut, bamboo, distressed pine, silver leaf]}
    mount_colour: {descriptions: [mat, Colour of the mount], list: colour}
    glazing: {descriptions: [glass, Glazing], values: [museum glass, acrylic, non reflective, UV glass, standard glass, perspex]}
    width: {descriptions: [across, Width], list: length}
    height: {descriptions: [tall, Height], list: length}
    orientation: {descriptions: [layout, Orientation], values: [portrait, landscape, square, panoramic, vertical, horizontal]}
    frame_style: {descriptions: [type, Style of frame], values: [box, floating, tray, clip, ornate, double sided]}
    ready_date: {descriptions: [by, Date needed], list: date}
    quote: {descriptions: [price, Price], list: money}
  templates:
    - "frame a {artwork}, {width} by {height}"
    - "{moulding} with a {mount_colour} mount"
    - "Is {glazing} worth it for a {artwork}?"
    - "{frame_style} frame {orientation}"
    - "can it be done by {ready_date}"
    - "{quote} is more than the {artwork} cost me"
    - "it's {width} wide and hangs {orientation}"
    - "the {glazing} cracked in the move"
    - "would {mount_colour} wash it out"
    - "ready made {moulding} {width} x {height}"
    - "does a {artwork} need a {frame_style} frame"
    - "put hooks on for {orientation} hanging"
    - "What if I drop the {glazing}, still {quote}?"
    - "three matching {moulding} {frame_style} frames"
    - "height is {height} without the border"
    - "it's a present for {ready_date}"
    - "{mount_colour} mat {glazing} {moulding}"
    - "can you do anything {height} tall for {quote}"
    - "you've mounted my {artwork} {orientation}, it's wrong"
    - "{frame_style} style in {mount_colour} by {ready_date}"
    - can you flatten creases
    - "I'll pay the {quote} when I collect {ready_date}"
    - can I keep my old frame
    - is it acid free

restaurant_allergen_menu:
  slots:
    dish: {descriptions: [menu item, Dish asked about], list: dish}
    allergen: {descriptions: [contains, Allergen], values: [peanuts, tree nuts, gluten, celery, mustard, soy, sulphites, lupin, shellfish, milk]}
    component: {descriptions: [part, Part of the dish], values: [dressing, batter, gravy, marinade, bun, stock, garnish, glaze, crumb]}
    severity: {descriptions: [seriousness, How serious], values: [mild, severe, life threatening, slight, anaphylactic]}
    menu_section: {descriptions: [course, Section of the menu], values: [starters, mains, desserts, sides, kids menu, specials, set lunch]}
    equipment: {descriptions: [cooked in, Shared equipment], values: [fryer, grill, toaster, wok, chopping board, pizza oven, slicer]}
    diner: {descriptions: [who, Who has the allergy], list: relative}
    restaurant: {descriptions: [place, Restaurant], list: venue}
    presence: {descriptions: [filter_mode, Whether it should be in or out], values: [with, without, free from, containing, may contain, excluding]}
  templates:
    - "is there {allergen} in the {dish} {component}"
    - "{menu_section} {presence} {allergen}"
    - "My {diner} has a {severity} allergy to {allergen}."
    - "do you use a separate {equipment}"
    - "can the {dish} come without the {component}"
    - "allergen chart for {restaurant}"
    - "it's only {severity} so traces are fine"
    - "is the {dish} done in the same {equipment} as everything else"
    - "which {menu_section} at {restaurant} are safe for my {diner}"
    - "what's the {component} thickened with"
    - "list everything {presence} {allergen}"
    - "My {diner} reacted to the {dish} at {restaurant}"
    - "flag it to the chef as {severity}"
    - "does {allergen} ever touch the {equipment}"
    - "have the {menu_section} changed since last month"
    - "it says {presence} {allergen}, how sure are you"
    - "{component} on the side for my {diner}"
    - "can {restaurant} cope with {severity} coeliacs"
    - "would they wipe down the {equipment}"
    - "{restaurant} {menu_section} {presence} {allergen} please"
    - "is the {component} bought in"
    - can I speak to the manager before ordering
    - "{dish} ingredients"
    - may we bring our own food

milk_round:
  slots:
    product: {descriptions: [item, Product left on the doorstep], values: [whole milk, skimmed milk, orange juice, butter, eggs, double cream, oat drink, yoghurt, crumpets]}
    quantity: {descriptions: [number, How many], list: count}
    unit: {descriptions: [container, Unit], values: [pints, bottles, half gallons, cartons, litres, boxes, pots]}
    day: {descriptions: [round day, Day of delivery], list: weekday}
    pause_from: {descriptions: [away from, First day away], list: date}
    pause_until: {descriptions: [back on, Day deliveries restart], list: date}
    spot: {descriptions: [leave, Where to leave it], values: [doorstep, cool box, back gate, porch, windowsill, wheelie bin, shed]}
    order_scope: {descriptions: [applies, Whether the change is lasting], values: [one off, permanent, regular, temporary, standing]}
    milkman: {descriptions: [driver, Name of the driver], list: first_name}
    balance: {descriptions: [owed, Amount on the account], list: money}
  templates:
    - "{quantity} {unit} of {product} on {day}"
    - "nothing from {pause_from} to {pause_until}"
    - "ask {milkman} to use the {spot}"
    - "Is that a {order_scope} change?"
    - "why do I owe {balance}"
    - "birds keep pecking the {product} on the {spot}"
    - "{order_scope} order, {quantity} {product}"
    - "no delivery came {day}"
    - "we're back {pause_until} and will need {product}"
    - "{milkman} didn't take the empty {unit}"
    - "Pay off the {balance} please."
    - "going away {pause_from}, not sure how long"
    - "drop {day} to {quantity} {unit}"
    - "I left {balance} for {milkman} by the {spot}"
    - "make the {day} {product} {order_scope}"
    - "stop {pause_from} restart {pause_until}"
    - "are the {unit} glass"
    - "someone's pinching it from the {spot}"
    - "will {milkman} know we're off {pause_from}"
    - "can I settle the {balance} after {pause_until}"
    - "just a {order_scope} extra for visitors"
    - what time do you come
    - "the {product} was on the turn"
    - can you be a bit quieter

wig_and_extensions:
  slots:
    product: {descriptions: [piece, Hair product], values: [lace front, clip ins, bundles, topper, ponytail, tape ins, closure, braiding hair]}
    hair_source: {descriptions: [fibre, What the hair is], values: [human, synthetic, Remy, virgin, heat resistant, blended]}
    texture: {descriptions: [curl, Texture], values: [body wave, kinky curly, straight, deep wave, yaki, loose curl, afro]}
    length: {descriptions: [inches, Length], values: ["12 inch", "18\"", twenty two inches, "26 inch", "14in", "30\""]}
    shade: {descriptions: [colour, Colour], values: ["1B", honey blonde, jet black, "613", burgundy, chestnut, silver grey, ombre brown]}
    density: {descriptions: [fullness, Density], values: ["130%", "150 percent", "180%", "200%", "250"]}
    parting: {descriptions: [part, Parting], values: [middle, side, free, left, zigzag]}
    cap_size: {descriptions: [head size, Size of the cap], values: [petite, average, large, small, extra large]}
    price: {descriptions: [budget, Price], list: money}
    need_by: {descriptions: [date, Date needed], list: date}
  templates:
    - "{length} {texture} {product}"
    - "is it {hair_source} hair"
    - "{shade} {product} with a {parting} part"
    - "Would {density} look natural?"
    - "do you do a {cap_size} cap"
    - "{hair_source} {texture} under {price}"
    - "need it by {need_by} for my install"
    - "can {shade} be dyed"
    - "how long is {length} once it's {texture}"
    - "{density} {length} {shade}"
    - "The {cap_size} gives me a headache"
    - "can I straighten {hair_source}"
    - "I start chemo soon, want a {product} before {need_by}"
    - "paid {price} and it sheds everywhere"
    - "change the parting to {parting}"
    - "does the {texture} come back after washing"
    - "{cap_size} cap {parting} part {density}"
    - "colour match me to {shade}"
    - "is {price} fair for {hair_source} {product}"
    - "will {length} be restocked by {need_by}"
    - "go up to {density} for {price}, shipped {need_by}?"
    - do I need glue
    - "{parting} parting, {cap_size} fit"
    - can I sleep in it

firewood_and_fuel:
  slots:
    fuel: {descriptions: [product, Fuel], values: [logs, kindling, smokeless coal, wood pellets, propane, charcoal, heating oil, briquettes]}
    wood: {descriptions: [species, Kind of wood], values: [ash, oak, birch, beech, larch, hickory, mixed hardwood, maple]}
    dryness: {descriptions: [seasoning, How dry], values: [kiln dried, seasoned, green, air dried, barn stored]}
    quantity: {descriptions: [amount, How many], list: count}
    load_unit: {descriptions: [measure, Unit sold], values: [cords, bulk bags, nets, crates, cubic metres, tonnes, cylinders]}
    log_length: {descriptions: [cut to, Length of the logs], list: length}
    appliance: {descriptions: [burner, What it is burned in], values: [stove, open fire, pizza oven, chiminea, boiler, fire pit]}
    drop_point: {descriptions: [unload at, Where to unload], values: [driveway, garage, woodshed, kerb, back yard, side path]}
    delivery_day: {descriptions: [day, Day], list: weekday}
    village: {descriptions: [town, Town], list: city}
  templates:
    - "{quantity} {load_unit} {dryness} {wood}"
    - "what's best for a {appliance}"
    - "my {appliance} only takes {log_length}"
    - "Can you tip it on the {drop_point} {delivery_day}?"
    - "do you deliver {fuel} to {village}"
    - "is the {wood} properly {dryness}"
    - "would {quantity} {load_unit} see us through winter"
    - "we're nearly out of {fuel}"
    - "{wood} cut to {log_length}"
    - "Will you stack it in the {drop_point}?"
    - "when are you next in {village}, {delivery_day}?"
    - "sold as {dryness} but it hisses"
    - "can I burn {fuel} in a {appliance}"
    - "price for {quantity} {load_unit} to {village}"
    - "does {wood} spit"
    - "half of it is longer than {log_length}"
    - "{fuel} {delivery_day} please"
    - "will the lorry get up our {drop_point}"
    - "do you collect empty {load_unit}"
    - "{dryness} {log_length} for the {appliance}"
    - "{quantity} more on {delivery_day}, same {drop_point}"
    - "is {village} a smoke control area"
    - what's the moisture content
    - can I fetch it with a trailer

bubble_tea_shop:
  slots:
    drink: {descriptions: [flavour, Drink], values: [taro milk tea, brown sugar, jasmine green, Thai tea, lychee, wintermelon, matcha, passion fruit, honeydew]}
    topping: {descriptions: [sinker, Topping], values: [tapioca pearls, grass jelly, popping boba, cheese foam, red bean, egg pudding, aloe, coconut jelly]}
    sugar: {descriptions: [sweetness, Sugar level], values: ["0%", "25%", half, "70 percent", full, "30%", "no", quarter]}
    ice: {descriptions: [ice level, Amount of ice], values: ["no", less, regular, extra, light, half]}
    size: {descriptions: [cup, Size], values: [medium, large, small, "700ml", jumbo]}
    milk: {descriptions: [creamer, Milk], values: [oat, fresh, soy, lactose free, almond, condensed]}
    cups: {descriptions: [quantity, Number of drinks], list: count}
    customer: {descriptions: [name, Name on the order], list: first_name}
    branch: {descriptions: [store, Neighbourhood of the shop], list: neighbourhood}
  templates:
    - "{size} {drink} {sugar} sugar {ice} ice"
    - "add {topping}"
    - "{cups} {drink} for {customer}"
    - "Is {sugar} sugar still quite sweet?"
    - "can I get {milk} milk in that"
    - "has {branch} run out of {topping}"
    - "{ice} ice or it goes watery"
    - "{customer} wants {topping} in hers"
    - "does the {drink} have caffeine"
    - "collecting {cups} from {branch}"
    - "I asked for {sugar} sugar and this is syrup"
    - "{size} {milk} {drink} with {topping}"
    - "do I get more drink with {ice} ice"
    - "is the {topping} vegan"
    - "order for {customer} at {branch}, is it up"
    - "make all {cups} {size}"
    - "{drink}, {ice} ice, {sugar} sweet"
    - "is {milk} extra on a {size}"
    - "when does {branch} close"
    - "carrier for {cups} please"
    - "{customer} can only have {milk}"
    - you forgot the straw
    - "first time here, what's good"
    - "can the {drink} be served warm"

estate_clearance:
  slots:
    belongings: {descriptions: [items, What is being cleared], values: [furniture, old books, white goods, mattresses, garden waste, rubble, clothes, a piano, filing cabinets, tools]}
    space: {descriptions: [area, Place being cleared], values: [loft, garage, whole house, basement, storage unit, office, shed, spare room]}
    load_size: {descriptions: [volume, How much there is], values: [half a van, one truckload, a few bags, two skips, a car boot's worth, ten cubic yards]}
    disposal: {descriptions: [outcome, What should happen to it], values: [donate, recycle, sell, dump, shred, auction, store]}
    charity: {descriptions: [donate to, Charity], values: [Oxfam, Goodwill, British Heart Foundation, Salvation Army, Habitat for Humanity, Emmaus, Shelter]}
    floor: {descriptions: [storey, Floor it is on], list: ordinal}
    owner: {descriptions: [belonged to, Whose things they were], list: relative}
    date: {descriptions: [day, Date], list: date}
    postcode: {descriptions: [zip, Postcode], list: postcode}
    quote: {descriptions: [price, Price], list: money}
  templates:
    - "clear the {space} {date}"
    - "about {load_size} of {belongings}"
    - "My {owner} has moved into care and the {space} is full."
    - "can you {disposal} the {belongings}"
    - "it's on the {floor} floor, no lift"
    - "would {charity} take {belongings}"
    - "quote for {load_size} in {postcode}"
    - "is {quote} all in"
    - "I'd rather {disposal} than waste it"
    - "keys go back {date} so the {space} must be empty"
    - "anything decent goes to {charity}"
    - "{postcode} {floor} floor {belongings}"
    - "Please keep any photos of my {owner}"
    - "you said {quote} for {load_size}"
    - "do you {disposal} paperwork"
    - "is the {floor} floor extra on top of {quote}"
    - "my {owner} always supported {charity}"
    - "crew near {postcode} {date}?"
    - "{space} clearance {postcode}"
    - "could be more than {load_size}, my {owner} kept everything"
    - "can {charity} collect from the {floor} floor {date}"
    - are you a licensed waste carrier
    - "if you {disposal} it does that come off the {quote}"
    - will you sweep up after

sports_kit_shop:
  slots:
    sport: {descriptions: [game, Sport], values: [tennis, cricket, football, hockey, badminton, baseball, netball, boxing, padel, golf]}
    equipment: {descriptions: [gear, Equipment], values: [racket, bat, shin pads, gloves, helmet, cleats, gum shield, stick, kit bag]}
    team: {descriptions: [club, Team], values: [Arsenal, Lakers, Real Madrid, Yankees, All Blacks, Celtic, Green Bay Packers, Inter Miami]}
    kit_version: {descriptions: [strip, Version of the shirt], values: [home, away, third, retro, goalkeeper, training]}
    print_name: {descriptions: [name on back, Name printed], list: last_name}
    shirt_number: {descriptions: [number, Number printed], values: ["7", ten, "23", "9", "99", eleven, "4", "30"]}
    size: {descriptions: [fit, Size], values: [youth large, M, XL, junior, age 9-10, small, "3XL"]}
    season: {descriptions: [year, Season], values: ["2023/24", "1998", this season's, last year's, "24-25", "2006"]}
    brand: {descriptions: [maker, Brand], values: [Wilson, Adidas, Gray-Nicolls, Babolat, Under Armour, Yonex, Everlast, Mizuno]}
  templates:
    - "{team} {kit_version} shirt {size}"
    - "{print_name} {shirt_number} on the back"
    - "{brand} {sport} {equipment}"
    - "Have you still got the {season} {kit_version} kit?"
    - "my son's starting {sport}, what does he need"
    - "{size} {equipment}"
    - "can I return it with {print_name} printed on"
    - "{season} {team} jersey"
    - "the {shirt_number} is peeling after one wash"
    - "is {brand} good for {sport}"
    - "does the {kit_version} come up tight in {size}"
    - "Who wore {shirt_number} for {team}?"
    - "can I demo a {brand} {equipment}"
    - "{print_name} has transferred, can I swap it"
    - "{sport} {equipment} clearance"
    - "when's the new {team} {kit_version} out"
    - "{size} with {print_name} and number {shirt_number}"
    - "is {season} stock reduced"
    - "is this {equipment} legal for league {sport}"
    - "did {brand} make the {season} one"
    - "{team} scarf and hat"
    - is this the player version or the replica
    - do you do club discounts
    - "regrip my {equipment}"

shopper_support_desk:
  slots:
    topic: {descriptions: [issue, What the contact is about], values: [double charge, missing parcel, account locked, faulty product, rude driver, wrong price, gift card, data request]}
    channel: {descriptions: [contact by, Way of contact], values: [phone, live chat, email, letter, text, video call]}
    agent: {descriptions: [adviser, Name of the adviser], list: first_name}
    case_id: {descriptions: [ticket, Case number], list: code}
    escalate_to: {descriptions: [role, Who to escalate to], values: [manager, supervisor, head office, ombudsman, complaints team, billing department]}
    callback_number: {descriptions: [phone, Number to call], list: phone}
    callback_time: {descriptions: [when, When to call], list: moment}
    waited: {descriptions: [wait, How long the customer has waited], list: duration}
    language: {descriptions: [speaks, Language wanted], list: language}
    case_action: {descriptions: [request, What to do with the case], values: [reopen, close, escalate, merge, withdraw, update]}
  templates:
    - "I want to speak to the {escalate_to} about a {topic}"
    - "call me on {callback_number} {callback_time}"
    - "{case_action} case {case_id}"
    - "I've been on hold for {waited}."
    - "does anyone there speak {language}"
    - "{agent} promised an answer by {channel}"
    - "any news on {case_id}"
    - "It's been {waited} since I reported the {topic}"
    - "can I have {agent} again, she understood"
    - "no more bots, {channel} with a human please"
    - "don't {case_action} it, nothing's been fixed"
    - "{language} {channel} support hours"
    - "if I hear nothing in {waited} I'm going to the {escalate_to}"
    - "{topic}, ref {case_id}"
    - "have the {escalate_to} ring {callback_number}"
    - "Is {agent} in {callback_time}?"
    - "my mother needs it explained in {language} on {callback_number}"
    - "why did {agent} {case_action} my ticket"
    - "I can do {channel} {callback_time}"
    - "how do I {case_action} a {topic} complaint"
    - "nobody rang {callback_number}, I waited {waited}"
    - I keep having to repeat myself
    - "send {case_id} to the {escalate_to}, reply in {language} {callback_time}"
    - "thanks, that's sorted it"

coffee_roastery:
  slots:
    origin: {descriptions: [country, Where the beans are grown], values: [Ethiopia, Colombia, Kenya, Guatemala, Brazil, Sumatra, Rwanda, Costa Rica]}
    roast: {descriptions: [roast level, How dark], values: [light, medium, dark, French, blonde, omni]}
    process: {descriptions: [processing, How the cherries were processed], values: [washed, natural, honey, anaerobic, wet hulled, Swiss water]}
    grind: {descriptions: [ground, Grind size], values: [whole bean, coarse, fine, medium-fine, extra fine]}
    brewer: {descriptions: [method, Brewing equipment], values: [V60, French press, moka pot, AeroPress, espresso machine, Chemex, drip machine]}
    flavour_note: {descriptions: [tastes of, Tasting note], values: [blueberry, cocoa, citrus, toffee, jasmine, stone fruit, hazelnut, molasses]}
    bag: {descriptions: [weight, Bag size], values: ["250g", "1kg", "12 oz", two pound, "500 grams", "5 lb"]}
    roasted_on: {descriptions: [roast date, When it was roasted], list: past_date}
    frequency: {descriptions: [subscription, How often], list: frequency}
  templates:
    - "{bag} {origin} {process}, {grind}"
    - "which grind for a {brewer}"
    - "something with {flavour_note} notes"
    - "Roasted {roasted_on}, is it still good?"
    - "send {bag} {frequency}"
    - "is {roast} roast ok in a {brewer}"
    - "what does {process} mean"
    - "when's the {origin} back"
    - "I can't taste any {flavour_note} in this"
    - "{roast} {origin} {frequency}"
    - "You sent {grind} and I use a {brewer}"
    - "was this batch done {roasted_on}"
    - "{process} coffees with {flavour_note}"
    - "does {roast} have more caffeine"
    - "is {bag} too much for one person"
    - "switch me to {grind} {frequency}"
    - "anything like the {origin} I got {roasted_on}"
    - "{brewer} recipe for the {process} one"
    - "{roast}, lots of {flavour_note}, {bag}"
    - "can I freeze it {grind}"
    - "I get it {frequency} and the last lot was from {roasted_on}"
    - are the bags compostable
    - why does mine taste sour
    - do you supply cafes

bridal_boutique:
  slots:
    silhouette: {descriptions: [dress shape, Shape of the dress], values: [A-line, mermaid, ball gown, sheath, empire, tea length, fit and flare]}
    neckline: {descriptions: [neck, Neckline], values: [sweetheart, halter, square, off the shoulder, V neck, high neck, cowl]}
    fabric: {descriptions: [material, Fabric], values: [lace, crepe, tulle, satin, organza, mikado, chiffon]}
    shade: {descriptions: [colour, Shade], values: [ivory, champagne, blush, pure white, oyster, nude]}
    designer: {descriptions: [label, Designer], values: [Vera Wang, Maggie Sottero, Pronovias, Jenny Packham, Grace Loves Lace, Stella York, Monique Lhuillier]}
    accessory: {descriptions: [extra, Accessory], values: [veil, tiara, cape, sash, garter, hair vine, overskirt]}
    wedding_month: {descriptions: [month, Month of the wedding], list: month}
    appointment_date: {descriptions: [fitting, Date of the fitting], list: date}
    entourage: {descriptions: [guests, People coming along], list: count}
    budget: {descriptions: [price, Budget], list: large_money}
  templates:
    - "{shade} {fabric} {silhouette}"
    - "do you carry {designer}"
    - "Can I bring {entourage} people {appointment_date}?"
    - "wedding's in {wedding_month}, am I too late"
    - "{silhouette} with a {neckline} neckline"
    - "please don't show me anything over {budget}"
    - "which {accessory} goes with {neckline}"
    - "is {fabric} too hot for {wedding_month}"
    - "{designer} sample sale {appointment_date}"
    - "Would {shade} wash me out?"
    - "can you dance in a {silhouette}"
    - "does {budget} include the {accessory}"
    - "could the {neckline} be altered"
    - "{shade} {accessory} to match"
    - "there'll be {entourage} of us, is there fizz"
    - "anything like {designer} for {budget}"
    - "second fitting {appointment_date} for a {wedding_month} wedding"
    - "{fabric} {neckline} {silhouette} with pockets"
    - "would {designer} deliver by {wedding_month}"
    - "I'll try the {fabric} one in {shade} {appointment_date}"
    - "is {entourage} too many opinions"
    - "can I borrow a {accessory} on the day"
    - what should I wear underneath
    - can we take photos

lunchbox_canteen:
  slots:
    pupil: {descriptions: [child, Name of the child], list: first_name}
    class_name: {descriptions: [class, Class], values: ["3B", Oak class, Year 5, Room 12, Robins, "6th grade", Maple, "2A"]}
    meal: {descriptions: [option, Meal chosen], values: [fish fingers, jacket potato, veggie lasagne, roast dinner, mac and cheese, chicken wrap, bean chilli, pizza slice]}
    afters: {descriptions: [pudding, Pudding], values: [flapjack, fruit pot, jelly, sponge and custard, yoghurt, cookie, rice pudding]}
    day: {descriptions: [weekday, Day], list: weekday}
    top_up: {descriptions: [amount, Money added], list: money}
    daily_cap: {descriptions: [limit, Most the child may spend a day], list: money}
    blocked_item: {descriptions: [ban, Item the child may not buy], values: [fizzy drinks, crisps, slushies, doughnuts, chocolate milk, sweets, muffins]}
    period: {descriptions: [when, Time span], list: period}
  templates:
    - "{meal} for {pupil} on {day}"
    - "add {top_up} to {pupil}'s account"
    - "cap it at {daily_cap} a day"
    - "Stop {pupil} buying {blocked_item}."
    - "what did {pupil} eat {period}"
    - "is {class_name} on first sitting"
    - "{meal} and {afters} {day}"
    - "I put {top_up} on and it's gone already"
    - "{class_name} has a trip {day}, cancel lunch"
    - "how is he spending more than {daily_cap}"
    - "is {afters} on the menu {period}"
    - "{pupil} in {class_name} didn't get her {meal}"
    - "how much went on {blocked_item} {period}"
    - "auto top up {top_up}, limit {daily_cap}"
    - "she only eats the {afters}"
    - "allow {blocked_item} on {day} only"
    - "does {daily_cap} cover {meal} plus {afters}"
    - "he's moved to {class_name}"
    - "will {top_up} last {period}"
    - "why do you even sell {blocked_item}"
    - are seconds allowed
    - can I see next term's menu
    - "what's in the {meal}"
    - he's lost his lunch card

camera_counter:
  slots:
    body: {descriptions: [camera, Camera model], values: [Sony A7 IV, Canon R6, Fuji X-T5, Nikon Z6, Leica Q3, OM-1, Lumix S5, Pentax K1000]}
    focal_length: {descriptions: [lens, Focal length], values: ["50mm", "24-70", "35 mil", "85mm", "70-200mm", "16mm", "100-400"]}
    aperture: {descriptions: [f stop, Widest aperture], values: [f/1.8, f2.8, "1.4", f/4, f1.2, "5.6"]}
    mount: {descriptions: [fitting, Lens mount], values: [E mount, RF, Z mount, micro four thirds, EF, X mount, L mount]}
    lens_maker: {descriptions: [brand, Maker of the lens], values: [Sigma, Tamron, Zeiss, Samyang, Viltrox, Voigtländer, Laowa]}
    subject: {descriptions: [shooting, What is photographed], values: [birds, weddings, the night sky, street scenes, food, motorsport, insects, newborns]}
    shutter_count: {descriptions: [actuations, Shots taken], values: ["5,000", "20k", twelve thousand, "80,000", "1500", "150k"]}
    cosmetic_grade: {descriptions: [condition, Condition], values: [mint, excellent, good, well used, like new, spares or repair]}
    film: {descriptions: [stock, Film], values: [Portra 400, HP5, Kodak Gold, Tri-X, Velvia, CineStill 800T]}
    budget: {descriptions: [price, Budget], list: large_money}
  templates:
    - "{lens_maker} {focal_length} {aperture} {mount}"
    - "is the {body} good for {subject}"
    - "{cosmetic_grade} {body} under {budget}"
    - "Is {shutter_count} clicks a lot?"
    - "do you develop {film}"
    - "will {mount} glass fit my {body}"
    - "do I need {aperture} for {subject}"
    - "what would you give for a {cosmetic_grade} {body} with {shutter_count} shots"
    - "five rolls of {film}"
    - "is {focal_length} long enough for {subject}"
    - "does {lens_maker} make anything in {mount}"
    - "You graded it {cosmetic_grade} and there's fungus inside"
    - "whole kit for {subject}, {budget}"
    - "can I push {film} at {aperture}"
    - "fewer than {shutter_count} actuations please"
    - "{focal_length} {aperture} for {budget}?"
    - "how's the autofocus on {lens_maker}"
    - "is {film} ok for {subject}"
    - "adapter for {mount}"
    - "{cosmetic_grade} {lens_maker} {focal_length}"
    - "it's done {shutter_count}, would you take {budget}"
    - can you clean my sensor
    - is this a grey import
    - "spare battery for {body}"

vineyard_tours:
  slots:
    winery: {descriptions: [estate, Name of the winery], values: [Stag's Leap, Chapel Down, Robert Mondavi, Nyetimber, Jacob's Creek, Domaine Carneros, Quinta do Crasto, Denbies]}
    valley: {descriptions: [area, Wine area], values: [Sonoma, Stellenbosch, Hunter Valley, Tuscany, Kent, Willamette, Alsace, Finger Lakes]}
    experience: {descriptions: [tour, Kind of visit], values: [cellar tour, barrel tasting, picnic, blending workshop, grape stomp, sunset walk, food pairing]}
    transport: {descriptions: [getting around, Transport], values: [minibus, bike, private driver, train, horseback, tuk tuk]}
    visitors: {descriptions: [people, Number of people], list: count}
    non_drinkers: {descriptions: [drivers, Number not drinking], list: count}
    date: {descriptions: [day, Date], list: date}
    start_time: {descriptions: [time, Start time], list: time}
    pickup_town: {descriptions: [from, Town of pickup], list: city}
    language: {descriptions: [guide language, Language of the guide], list: language}
  templates:
    - "{experience} at {winery} for {visitors}"
    - "{valley} by {transport} {date}"
    - "can you fetch us from {pickup_town} at {start_time}"
    - "We're {visitors} but {non_drinkers} won't be drinking."
    - "is there a guide who speaks {language}"
    - "does {winery} take walk ins"
    - "how far is {valley} from {pickup_town}"
    - "{language} {experience} {date}"
    - "is {start_time} too early to be tasting"
    - "do the {non_drinkers} teetotallers pay less"
    - "Can we reach {winery} by {transport}?"
    - "small family places in {valley}"
    - "will the {experience} go ahead if it's wet {date}"
    - "{transport} for {visitors} leaving {pickup_town}"
    - "we'll miss the {start_time} at {winery}"
    - "grape juice for {non_drinkers} please"
    - "best {experience} in {valley}"
    - "is the {start_time} one in {language}"
    - "back in {pickup_town} before dark {date}?"
    - "{visitors} tasting, {non_drinkers} watching, {language} please"
    - "can the {transport} carry what we buy"
    - is the fee waived if I buy a bottle
    - what shoes should I wear
    - are children allowed

vending_machine_help:
  slots:
    machine_id: {descriptions: [unit number, Number on the machine], list: code}
    site: {descriptions: [location, Where the machine is], values: [staff room, platform 2, hospital lobby, gym, library basement, departures, third floor kitchen, student union]}
    snack: {descriptions: [product, Product], values: [Snickers, Doritos, Diet Coke, sparkling water, Kit Kat, trail mix, Red Bull, pretzels, protein bar]}
    received: {descriptions: [got instead, Product that came out], values: [Twix, plain crisps, Pepsi, still water, chewing gum, Mars bar, iced tea, peanuts]}
    selection: {descriptions: [button, Code pressed], values: [A4, B7, "23", E1, "115", C3, "42", D9]}
    amount: {descriptions: [paid, Amount paid], list: money}
    payment: {descriptions: [method, How it was paid], list: payment}
    fault: {descriptions: [problem, What is wrong], values: [jammed, empty, unplugged, frozen, leaking, warm, flashing an error, offline]}
    when: {descriptions: [time, When it happened], list: past_date}
  templates:
    - "machine {machine_id} is {fault}"
    - "pressed {selection} for {snack} and got {received}"
    - "It swallowed my {amount}!"
    - "the one in the {site} won't take {payment}"
    - "please stock {snack} at the {site}"
    - "charged {amount} on {payment} {when}"
    - "my {snack} is dangling off {selection}"
    - "{site} machine has been {fault} since {when}"
    - "I don't even like {received}"
    - "refund {amount}, unit {machine_id}"
    - "Row {selection} is {fault} again"
    - "wanted {snack}, out came {received}"
    - "when's {machine_id} getting refilled"
    - "can I use {payment}"
    - "{snack} from {when} was out of date"
    - "{selection} is full of {received} by mistake"
    - "is there another near the {site}"
    - "label says {amount} for {selection}"
    - "{machine_id} {fault} {payment}"
    - "got {received} {when} and nobody replied"
    - no change came out
    - "why's {snack} so expensive"
    - the coin slot is blocked
    - "who do I tell that it's {fault}"

greeting_card_maker:
  slots:
    occasion: {descriptions: [card type, Occasion], values: [birthday, new baby, sympathy, retirement, anniversary, good luck, thank you, new home, get well]}
    recipient: {descriptions: [for, Who it is for], list: relative}
    front_name: {descriptions: [name on front, Name printed on the front], list: first_name}
    humour: {descriptions: [tone, Tone], values: [rude, cute, heartfelt, punny, religious, classy, sarcastic]}
    inside_text: {descriptions: [message, Words inside], values: [so proud of you, another year wiser, we're here if you need us, can't wait to meet her, you'll smash it, love you to bits, enjoy the lie ins, sorry for your loss]}
    illustration: {descriptions: [picture, Picture], values: [sloth, sausage dog, sailing boat, wildflowers, cake, penguins, golf clubs, rainbow]}
    card_size: {descriptions: [size, Size], values: [standard, large, giant, postcard, A5, square]}
    postage: {descriptions: [mail class, Postage], values: [first class, second class, tracked, airmail, next day]}
    arrive_by: {descriptions: [date, Date it should arrive], list: date}
    address: {descriptions: [send to, Address], list: address}
  templates:
    - "{humour} {occasion} card for my {recipient}"
    - "put {front_name} on the front"
    - "inside write {inside_text}"
    - "Anything with a {illustration} on it?"
    - "{postage} to {address}"
    - "will it get there by {arrive_by}"
    - "does the {card_size} fit through a letterbox"
    - "my {recipient} won't like anything too {humour}"
    - "{card_size} {illustration} {occasion} card"
    - "It's spelled {front_name}, fix it please"
    - "is {inside_text} ok for a {occasion} card"
    - "time it to land {arrive_by} at {address}"
    - "how much is {postage} for {card_size}"
    - "{front_name} on the cover, {inside_text} inside"
    - "my {recipient} never got it and I paid for {postage}"
    - "{humour} {illustration} designs"
    - "save {address} for my {recipient}"
    - "remind me about the {occasion} before {arrive_by}"
    - "make {inside_text} look handwritten"
    - "could the {illustration} be holding a sign saying {front_name}"
    - "{card_size}, {postage}, {arrive_by}"
    - can I upload a photo
    - "she's moved to {address}"
    - is there a spare envelope

burrito_line:
  slots:
    format: {descriptions: [base, Form of the meal], values: [burrito, bowl, tacos, quesadilla, nachos, salad, torta]}
    meat: {descriptions: [filling, Main filling], values: [carnitas, barbacoa, grilled chicken, steak, al pastor, jackfruit, chorizo, tofu]}
    beans: {descriptions: [bean type, Beans], values: [black, pinto, refried, charro]}
    rice: {descriptions: [grain, Rice], values: [white, brown, cilantro lime, Mexican, cauliflower]}
    salsa: {descriptions: [sauce, Salsa], values: [pico de gallo, verde, habanero, roasted corn, chipotle, mango, roja]}
    extra: {descriptions: [add on, Extra], values: [guac, sour cream, queso, fajita veg, pickled onions, lettuce, jalapeños]}
    amount: {descriptions: [how much, How much of something], values: [double, a bit of, "no", extra, half, tons of, light]}
    drink: {descriptions: [beverage, Drink], values: [horchata, Jarritos, agua fresca, Corona, iced tea, tap water]}
    quantity: {descriptions: [count, Number], list: count}
    pickup: {descriptions: [ready, Time of pickup], list: time}
  templates:
    - "{meat} {format} {rice} rice {beans} beans"
    - "{amount} {extra} please"
    - "How spicy is the {salsa}?"
    - "{quantity} {format} orders for {pickup}"
    - "are the {beans} beans cooked with lard"
    - "and a {drink}"
    - "{salsa} and {extra} on the side"
    - "can I get {amount} {meat}"
    - "My {format} exploded in the bag."
    - "is {extra} really two dollars"
    - "{amount} rice, the {rice} one"
    - "{quantity} {drink} with that"
    - "will the {meat} be ready by {pickup}"
    - "no beans, actually go on, {beans}"
    - "kids {format} with {rice} rice and a {drink}"
    - "{amount} {salsa}, I can handle it"
    - "how long's the line at {pickup}"
    - "what exactly is {meat}"
    - "{quantity} with {beans} beans and {salsa}"
    - "is there sugar in the {drink}"
    - "{format} {meat} {extra} {pickup}"
    - "is the {rice} rice vegan"
    - wrap it twice
    - can I get a bag

lingerie_fitting:
  slots:
    garment: {descriptions: [item, Garment], values: [bra, briefs, bodysuit, camisole, pyjamas, swimsuit, shapewear, robe, tights]}
    band: {descriptions: [back size, Band size], values: ["32", "34", thirty six, "38", "30", "42", "75"]}
    cup: {descriptions: [cup size, Cup size], values: [B, C, DD, AA, F, GG, E]}
    cut: {descriptions: [style, Style], values: [balconette, plunge, full cup, strapless, racerback, high waisted, longline]}
    purpose: {descriptions: [use, What it is for], values: [nursing, running, post surgery, everyday, maternity, sleep]}
    colour: {descriptions: [shade, Colour], list: colour}
    fit_problem: {descriptions: [issue, What is wrong with the fit], values: [straps slip, wire digs in, band rides up, cups gape, seams show, it rolls down]}
    brand: {descriptions: [label, Brand], values: [Freya, Calvin Klein, Wacoal, Panache, Skims, Triumph, ThirdLove, Bravissimo]}
    fitting_time: {descriptions: [appointment, When to be fitted], list: moment}
  templates:
    - "{colour} {cut} {garment} {band} {cup}"
    - "I wear {band} {cup} but the {fit_problem}"
    - "can I get measured {fitting_time}"
    - "Does {brand} go up to a {cup}?"
    - "{purpose} {garment} without wires"
    - "what's the sister size of {band} {cup}"
    - "would a {cut} help if the {fit_problem}"
    - "is {colour} invisible under a shirt"
    - "{brand} {purpose} range"
    - "video fitting {fitting_time} please"
    - "{garment} multipack in {colour}"
    - "I need something for {purpose}, can someone help {fitting_time}"
    - "is {brand} tight in a {band}"
    - "Love my {brand} except the {fit_problem}."
    - "{cut} for a backless dress"
    - "can I return a {garment} with the tags on"
    - "anything {cut} in {cup}"
    - "what does it mean when the {fit_problem}"
    - "go down to {band}?"
    - "{purpose} ones in {colour}"
    - "cancel my fitting {fitting_time}"
    - can it go in the dryer
    - is the packaging discreet
    - "matching {garment} too"

pawn_counter:
  slots:
    valuable: {descriptions: [item, Item pledged], values: [gold chain, wristwatch, laptop, saxophone, diamond ring, power drill, coin collection, designer handbag, games console]}
    deal: {descriptions: [transaction, Kind of deal], values: [pawn, sell, redeem, renew, appraise, buy back]}
    loan: {descriptions: [amount, Amount borrowed], list: money}
    repayment: {descriptions: [pay back, Amount to repay], list: money}
    term: {descriptions: [length, Length of the loan], list: duration}
    interest: {descriptions: [rate, Interest rate], list: percent}
    purity: {descriptions: [hallmark, Metal purity], values: ["9 carat", "14k", "18ct", "22 karat", sterling, "925", "750"]}
    weight: {descriptions: [grams, Weight], values: ["5 grams", "12g", one ounce, "30 grams", "2 oz", "8.5g"]}
    pledge: {descriptions: [ticket, Ticket number], list: code}
    due_date: {descriptions: [deadline, Due date], list: date}
    id_document: {descriptions: [proof, Identification], values: [passport, driving licence, utility bill, state ID, bank statement]}
  templates:
    - "I want to {deal} my {valuable}"
    - "{weight} of {purity}, what's that worth today"
    - "if I borrow {loan} do I pay back {repayment}"
    - "Is {interest} monthly or yearly?"
    - "{deal} ticket {pledge}"
    - "can't get there by {due_date}"
    - "will a {id_document} do"
    - "could I get {loan} on a {valuable} for {term}"
    - "it's stamped {purity}"
    - "I've lost {pledge} but I have my {id_document}"
    - "why do I owe {repayment} after just {term}"
    - "{interest} over {term} on {loan}"
    - "Please don't put my {valuable} in the window, I'll pay {due_date}"
    - "would I get more if I {deal} it"
    - "{purity} {valuable} {weight}"
    - "bringing {repayment} {due_date} for {pledge}"
    - "my scales said {weight}"
    - "another place charges {interest}"
    - "do I need a {id_document} to {deal} something"
    - "extend {pledge} by {term}"
    - "only {loan} for {weight} of {purity}?"
    - "does {repayment} include the {interest}"
    - "my {id_document} expires {due_date}, is that ok"
    - does it affect my credit score

air_fryer_times:
  slots:
    food: {descriptions: [item, Food being cooked], values: [chips, chicken thighs, broccoli, salmon fillets, bacon, spring rolls, baked potato, pork chops, tofu cubes, sausage rolls]}
    state: {descriptions: [from, Starting state], values: [frozen, fresh, raw, leftover, parboiled, chilled, breaded]}
    gadget: {descriptions: [appliance, Appliance], values: [air fryer, slow cooker, pressure cooker, microwave, rice cooker, sous vide, steamer]}
    other_gadget: {descriptions: [recipe written for, Appliance the recipe assumes], values: [oven, deep fryer, hob, grill, stovetop, broiler]}
    mode: {descriptions: [programme, Setting], values: [roast, reheat, max crisp, low, high, keep warm, sauté, defrost]}
    heat: {descriptions: [temperature, Temperature], values: ["180", "200C", "375F", "400 degrees", "160 celsius", "350"]}
    cook_time: {descriptions: [minutes, Time], list: duration}
    weight: {descriptions: [amount, Weight], list: weight}
    result: {descriptions: [texture, Result wanted], values: [crispy, juicy, tender, golden, fluffy, chewy, sticky]}
  templates:
    - "{state} {food} in the {gadget}"
    - "packet says {cook_time} in the {other_gadget}, what about {gadget}"
    - "is {heat} too hot for {food}"
    - "How do I get {food} really {result}?"
    - "what does the {mode} button do"
    - "{weight} {state} {food} how long"
    - "{cook_time} on {mode} enough?"
    - "convert {other_gadget} {heat} for me"
    - "can my {gadget} hold {weight}"
    - "did {cook_time} at {heat} and it wasn't {result}"
    - "Is it safe to cook from {state}?"
    - "would it be more {result} in the {other_gadget}"
    - "{gadget} {mode} {heat}"
    - "why is my {gadget} smoking"
    - "should I use {mode} for {state} stuff"
    - "if I double it to {weight} do I add {cook_time}"
    - "my {other_gadget} is broken so it's the {gadget} or nothing"
    - "{result} {food} without oil"
    - "do I need to preheat to {heat}"
    - "{weight} on {mode} overnight ok?"
    - can I put foil in it
    - "shake the {food} halfway?"
    - how do I clean the basket
    - "want them {result} in under {cook_time}"

trading_card_shop:
  slots:
    card: {descriptions: [name, Name of the card], values: [Charizard, Black Lotus, Blue-Eyes White Dragon, Pikachu, Sol Ring, Dark Magician, Umbreon VMAX, Lightning Bolt]}
    set: {descriptions: [expansion, Set it is from], values: [Base Set, Evolving Skies, Modern Horizons, Legend of Blue Eyes, Jungle, Dominaria, Crown Zenith, The First Chapter]}
    game: {descriptions: [franchise, Card game], values: [Pokémon, Magic, Yu-Gi-Oh, Lorcana, One Piece, Flesh and Blood]}
    rarity: {descriptions: [finish, Rarity], values: [holo, foil, secret rare, full art, common, mythic, promo]}
    grader: {descriptions: [grading company, Who graded it], values: [PSA, BGS, CGC, SGC, Beckett]}
    grade: {descriptions: [score, Grade], values: ["10", "9", "8.5", seven, "9.5", "6"]}
    sealed_product: {descriptions: [pack type, Sealed product], values: [booster box, starter deck, tin, blister, bundle, elite trainer box]}
    language: {descriptions: [print, Language], list: language}
    copies: {descriptions: [quantity, Number], list: count}
    price: {descriptions: [value, Price], list: money}
  templates:
    - "{set} {card} {grader} {grade}"
    - "{copies} copies of {card}"
    - "got any {game} {sealed_product} left"
    - "I pulled a {rarity} {card}! What's it worth?"
    - "is the {language} print cheaper"
    - "{price} for a {grade} seems high"
    - "preorder {set} {sealed_product}"
    - "how long does {grader} take"
    - "do you buy {game} bulk"
    - "{language} {rarity} singles from {set}"
    - "limit of {copies} per person, really?"
    - "Would this get a {grade} from {grader}?"
    - "when's {game} night"
    - "my {sealed_product} looks resealed"
    - "{rarity} {card} under {price}"
    - "odds of a {rarity} in {set}"
    - "are {language} cards allowed in {game} tournaments"
    - "send {copies} off to {grader}"
    - "best {sealed_product} for a kid, around {price}"
    - "anything graded {grade} or up"
    - "trade you {copies} {language} ones for {price} credit"
    - how can I tell if it's fake
    - "is {card} getting a reprint"
    - do you sell binders

shopping_budget_rules:
  slots:
    category: {descriptions: [spend type, Kind of spending], values: [clothes, takeaways, groceries, gadgets, coffee, beauty, books, homeware, nights out]}
    limit: {descriptions: [cap, Spending limit], list: money}
    old_limit: {descriptions: [previous cap, Limit before the change], list: money}
    cycle: {descriptions: [resets, How often it resets], values: [weekly, monthly, daily, yearly, fortnightly, quarterly]}
    merchant: {descriptions: [shop, Shop], list: brand}
    cooling_off: {descriptions: [wait, Wait before buying], list: duration}
    rule_action: {descriptions: [then, What the rule does], values: [block, warn, allow, flag, delay, approve]}
    approver: {descriptions: [ask, Who must agree], list: relative}
    threshold: {descriptions: [alert at, Share of the limit that triggers an alert], list: percent}
    rule_name: {descriptions: [label, The user's name for the rule], list: nickname}
  templates:
    - "set a {cycle} {category} limit of {limit}"
    - "raise it from {old_limit} to {limit}"
    - "{rule_action} anything from {merchant}"
    - "Make me wait {cooling_off} before buying {category}."
    - "my {approver} has to ok anything over {limit}"
    - "nudge me at {threshold}"
    - "call this rule {rule_name}"
    - "{old_limit} was never going to be enough for {category}"
    - "switch off {rule_name} for {cooling_off}"
    - "does {merchant} count as {category}"
    - "tell my {approver} when I pass {threshold}"
    - "Should {rule_name} be {cycle}?"
    - "don't {rule_action} it, it's a present"
    - "{category} {limit} {cycle}"
    - "why didn't {rule_name} {rule_action} that"
    - "I keep impulse buying on {merchant}, add {cooling_off}"
    - "am I past {threshold} on {category}"
    - "it still says {old_limit}, I changed it to {limit}"
    - "can my {approver} see what I got at {merchant}"
    - "{cycle} summary to my {approver}"
    - "at {threshold} just {rule_action} everything"
    - "it's been {cooling_off} and I still want it"
    - "who lowered it from {old_limit}"
    - does unspent money roll over

aquarium_shop:
  slots:
    species: {descriptions: [fish, Fish wanted], values: [neon tetras, guppies, betta, corydoras, clownfish, cherry shrimp, angelfish, pleco, rasboras]}
    tankmate: {descriptions: [already have, Fish already in the tank], values: [goldfish, mollies, tiger barbs, gourami, snails, cichlids, danios, platies]}
    water_type: {descriptions: [setup, Kind of water], values: [tropical, marine, coldwater, brackish, freshwater, reef]}
    tank_volume: {descriptions: [size, Size of the tank], values: ["10 gallon", "60 litre", "200L", twenty gallons, "55 gal", "120 litres"]}
    equipment: {descriptions: [kit, Equipment], values: [filter, heater, air pump, LED light, gravel vac, test kit, skimmer]}
    quantity: {descriptions: [how many, Number], list: count}
    sex: {descriptions: [gender, Sex], values: [male, female, mixed, unsexed]}
    reading: {descriptions: [parameter, Water parameter], values: [ammonia, nitrite, pH, nitrate, hardness, salinity]}
    bought_on: {descriptions: [purchased, When bought], list: past_date}
    price: {descriptions: [cost, Price], list: money}
  templates:
    - "{quantity} {sex} {species}"
    - "can {species} live with {tankmate}"
    - "which {equipment} for a {tank_volume} tank"
    - "Can you test my {reading}?"
    - "{water_type} starter tank under {price}"
    - "the {species} I got {bought_on} have died"
    - "is {tank_volume} big enough for {quantity}"
    - "my {tankmate} keep nipping everyone"
    - "are these all {sex}"
    - "{tank_volume} {water_type} with {tankmate}, what can I add"
    - "what {reading} do you keep them at"
    - "The {equipment} from {bought_on} is rattling"
    - "is {water_type} much harder to look after"
    - "would you take my {sex} {tankmate}"
    - "{price} each or for {quantity}?"
    - "set it up {bought_on} and the {reading} is still high"
    - "does this {equipment} do {water_type}"
    - "when are {species} next in"
    - "second hand {tank_volume} for {price}"
    - "something to lower {reading}"
    - "I paid {price} {bought_on} for a {equipment}"
    - how long can they stay in the bag
    - "only {sex} ones, I don't want babies, {quantity} please"
    - do you sell live food

breakfast_diner:
  slots:
    eggs: {descriptions: [egg style, How the eggs are cooked], values: [scrambled, over easy, poached, sunny side up, hard boiled, fried, over medium]}
    meat: {descriptions: [side meat, Meat], values: [bacon, sausage links, ham, black pudding, corned beef hash, turkey bacon, chorizo]}
    toast: {descriptions: [bread, Toast], values: [white, wheat, rye, sourdough, English muffin, granary]}
    plate: {descriptions: [special, Named breakfast], values: [Lumberjack, Full English, eggs Benedict, Denver omelette, short stack, Early Riser, biscuits and gravy, huevos rancheros]}
    side: {descriptions: [extra, Side], values: [home fries, grits, baked beans, fruit cup, grilled tomato, mushrooms, hash browns]}
    swap_out: {descriptions: [instead of, Item not wanted], values: [potatoes, beans, tomato, pancakes, grits, fried bread]}
    drink: {descriptions: [beverage, Drink], values: [coffee, orange juice, tea, decaf, chocolate milk, grapefruit juice]}
    count: {descriptions: [number, Number], list: count}
    cutoff: {descriptions: [served until, Time asked about], list: time}
  templates:
    - "{count} eggs {eggs} with {meat} and {toast} toast"
    - "I'll have the {plate}"
    - "{side} instead of the {swap_out}"
    - "Could I get more {drink}, hon?"
    - "is breakfast still on at {cutoff}"
    - "does the {plate} come with {side}"
    - "{meat} extra crispy"
    - "I asked for {eggs} and these are rubber"
    - "{plate}, {eggs}, {toast}, {drink}"
    - "leave off the {swap_out}"
    - "dry {toast}, no butter"
    - "{count} {drink} while we look"
    - "Can two of us split the {plate}?"
    - "what can I have in place of {swap_out}"
    - "side of {meat} and {side}"
    - "do you open before {cutoff}"
    - "is {drink} bottomless"
    - "{count} rashers of {meat}"
    - "can the kids have theirs {eggs} on {toast}"
    - "we have to be out by {cutoff}, is the {plate} quick"
    - "he'll take my {swap_out} and I'll have his {side}"
    - can we sit at the counter
    - "there'll be {count} more joining at {cutoff}"
    - got any hot sauce

blinds_and_curtains:
  slots:
    covering: {descriptions: [product, Window covering], values: [roller blind, Roman blind, curtains, shutters, venetians, voiles, vertical blinds, cellular shades]}
    lining: {descriptions: [opacity, Lining], values: [blackout, thermal, sheer, unlined, light filtering, interlined]}
    heading: {descriptions: [top, Curtain heading], values: [eyelet, pencil pleat, pinch pleat, tab top, wave, rod pocket]}
    window: {descriptions: [opening, Kind of window], values: [bay, skylight, patio door, sash, arched, dormer, French doors]}
    width: {descriptions: [across, Width], list: length}
    drop: {descriptions: [height, Drop], list: length}
    control: {descriptions: [operation, How it is worked], values: [cordless, motorised, chain, wand, spring loaded]}
    colour: {descriptions: [shade, Colour], list: colour}
    room: {descriptions: [space, Room], list: room}
    visit_date: {descriptions: [measuring visit, Day of the visit], list: date}
  templates:
    - "{colour} {lining} {covering}"
    - "{width} wide with a {drop} drop"
    - "what works on a {window}"
    - "Can someone measure the {room} {visit_date}?"
    - "must be {control}, we have a toddler"
    - "{heading} {covering} for the {room}"
    - "is {lining} really worth it"
    - "the {window} is {width} across"
    - "I gave you the wrong drop, it's {drop}"
    - "will {heading} go on a track"
    - "{control} {covering} {width} x {drop}"
    - "Streetlight shines into the {room}, need {lining}"
    - "swatches in {colour} please"
    - "can a {window} have {control} ones"
    - "move the fitter to {visit_date}"
    - "{heading} {lining} {colour}"
    - "do ready mades come in {drop} long"
    - "the {control} mechanism has stuck"
    - "will {covering} go mouldy in the {room}"
    - "bring {colour} samples {visit_date}"
    - "how much fabric for {heading} at {width}"
    - "he's coming {visit_date} to look at the {window}"
    - "inside or outside the recess?"
    - can they be washed

dress_rental:
  slots:
    dress: {descriptions: [piece, Item rented], values: [maxi dress, gown, cocktail dress, sari, jumpsuit, fascinator, clutch, lehenga, cape]}
    designer: {descriptions: [brand, Designer], values: [Self-Portrait, Zimmermann, Rixo, Marchesa, The Vampire's Wife, Valentino, Needle & Thread, Sabyasachi]}
    size: {descriptions: [main size, Size wanted], values: ["8", "10", medium, "14", XS, US 6, "18"]}
    backup_size: {descriptions: [second size, Spare size], values: ["12", "6", large, "16", small, US 8, "20"]}
    dress_code: {descriptions: [formality, Dress code], values: [black tie, smart casual, white tie, semi formal, garden party, festive]}
    event_date: {descriptions: [date, Day of the event], list: date}
    rental_length: {descriptions: [days, Length of the rental], values: [four days, a week, "8 day", ten days, weekend, "30 days"]}
    mishap: {descriptions: [damage, What happened to it], values: [torn hem, wine stain, missing sequins, stuck zip, fake tan marks, snapped strap]}
    lender: {descriptions: [owner, Who lends it], list: first_name}
    fee: {descriptions: [price, Fee], list: money}
  templates:
    - "{designer} {dress} size {size} for {event_date}"
    - "send a {backup_size} as backup"
    - "what counts as {dress_code}"
    - "Is it {fee} for {rental_length}?"
    - "am I covered for a {mishap}"
    - "ask {lender} if it stretches"
    - "{size} and a {backup_size} just in case"
    - "{dress_code} do {event_date}, ideas?"
    - "It arrived with a {mishap}, that wasn't me"
    - "can I keep the {dress} for {rental_length}"
    - "{lender} hasn't accepted and I need it {event_date}"
    - "{designer} under {fee}"
    - "is a {dress} ok for {dress_code}"
    - "the {size} was snug, glad I had the {backup_size}"
    - "does {designer} run long"
    - "{lender} wants {fee} for the {mishap}"
    - "{rental_length} starting {event_date}"
    - "could I buy the {dress} from {lender}"
    - "is the spare in {backup_size} free"
    - "{dress_code} {designer} in {size}"
    - "should I try to fix the {mishap} myself"
    - do I wash it before sending it back
    - "why's {rental_length} nearly {fee}"
    - can I try it on first

spice_grocer:
  slots:
    spice: {descriptions: [product, Spice], values: [cumin, sumac, saffron, Sichuan pepper, cardamom, smoked paprika, fenugreek, star anise, asafoetida, turmeric]}
    blend: {descriptions: [mix, Spice blend], values: [garam masala, ras el hanout, za'atar, berbere, five spice, baharat, dukkah, herbes de Provence]}
    form: {descriptions: [state, Form], values: [whole, ground, crushed, toasted, flaked, paste]}
    staple: {descriptions: [grocery, Imported staple], values: [basmati, gochujang, plantains, fish sauce, tahini, masa harina, gram flour, rice paper, pomegranate molasses]}
    cuisine: {descriptions: [cooking, Cuisine], list: cuisine}
    weight: {descriptions: [amount, Weight], list: weight}
    country: {descriptions: [from, Country of origin], list: country}
    dish: {descriptions: [making, Dish being made], list: dish}
    local_name: {descriptions: [also called, Name in another language], values: [jeera, haldi, methi, elaichi, hing, dhania, pimentón, besan]}
  templates:
    - "{weight} {form} {spice}"
    - "what goes into {blend}"
    - "do you have {staple} from {country}"
    - "My recipe says {local_name}, what's that in English?"
    - "essentials for {cuisine} cooking"
    - "which {blend} for {dish}"
    - "is {local_name} the same as {spice}"
    - "should I buy it {form} for {dish}"
    - "big sack of {staple}, {weight}"
    - "is the {spice} from {country}"
    - "Where's the {cuisine} shelf?"
    - "can you mix me {weight} of {blend}"
    - "I grew up in {country} and can't find {local_name} anywhere"
    - "how long does {form} {spice} keep"
    - "fresh {staple} in today?"
    - "everything I need for {dish}"
    - "is there salt in the {blend}"
    - "{form} {local_name} {weight}"
    - "is {staple} used in {cuisine} food"
    - "why is {spice} so pricey"
    - "can I make {dish} without {staple}"
    - "{cuisine} gift box, things from {country}"
    - can I refill my own jars
    - may I smell it

live_shopping_stream:
  slots:
    host: {descriptions: [presenter, Who presents the stream], list: first_name}
    show: {descriptions: [stream, Name of the show], values: [Friday Finds, Glow Up Hour, Kitchen Steals, The Big Unboxing, Late Night Gems, Deals at Dawn, Closet Raid]}
    item_number: {descriptions: [lot, Number of the item shown], values: ["5", "27", "114", eighteen, "302", "61", nine]}
    product: {descriptions: [item, Product shown], values: [steam mop, crystal pendant, curling wand, knife set, mystery box, fleece throw, LED mask, crossbody bag]}
    variant: {descriptions: [option, Option chosen], values: [rose gold, large, the twin pack, teal, king size, unscented, leopard]}
    quantity: {descriptions: [how many, Number], list: count}
    flash_price: {descriptions: [price, Price in the stream], list: money}
    reference: {descriptions: [which, Which item is meant], values: [this, that, current, previous, next, last, pinned]}
    action: {descriptions: [verb, What to do], values: [claim, buy, replay, share, bookmark, skip, release]}
    air_time: {descriptions: [starts, When it airs], list: moment}
  templates:
    - "{action} number {item_number} in {variant}"
    - "is {host} live {air_time}"
    - "I'll take {quantity} of the {product}"
    - "Can {host} hold the {product} closer to the camera?"
    - "was the {reference} item really {flash_price}"
    - "remind me when {show} starts"
    - "sold {item_number} {variant} {quantity}"
    - "{action} the {reference} one"
    - "I missed {show}, is {flash_price} still valid"
    - "any {variant} left"
    - "what was the {product} {host} had on {show}"
    - "someone beat me to {item_number}"
    - "Will the {product} be back {air_time}?"
    - "can I {action} it after the stream ends"
    - "{host} said {flash_price} but checkout says more"
    - "show the {reference} thing in {variant}"
    - "is {show} on {air_time}"
    - "only {quantity} left, is that true"
    - "{action} item {item_number} for me quick"
    - "{quantity} for {flash_price}?"
    - "go back to the {reference} {product}"
    - the video keeps freezing
    - "I'm at work {air_time}, record it"
    - who won the giveaway

office_stationery:
  slots:
    item: {descriptions: [supply, Stationery item], values: [ballpoints, copier paper, sticky notes, lever arch files, staples, envelopes, whiteboard markers, notebooks, laminating pouches]}
    paper_size: {descriptions: [format, Paper size], values: [A4, letter, A5, legal, DL, C5, A3]}
    colour: {descriptions: [ink, Colour], list: colour}
    printer: {descriptions: [model, Printer it must fit], values: [HP LaserJet M404, Epson EcoTank, Brother HL-L2350, Canon Pixma, Xerox B210, OfficeJet 8010]}
    cartridge_type: {descriptions: [consumable, Kind of cartridge], values: [toner, ink, drum, high yield, compatible, remanufactured]}
    quantity: {descriptions: [number, How many], list: count}
    unit: {descriptions: [pack, Unit], values: [reams, boxes, packs, cartons, dozen, pads]}
    department: {descriptions: [team, Department ordering], values: [accounts, marketing, HR, reception, legal team, engineering, customer care, warehouse]}
    approver: {descriptions: [sign off, Who approves], list: person}
    po_number: {descriptions: [purchase order, PO number], list: code}
  templates:
    - "{quantity} {unit} {paper_size} {item}"
    - "{colour} {cartridge_type} for the {printer}"
    - "charge it to {department}"
    - "Has {approver} signed off {po_number}?"
    - "{department} has run out of {item} again"
    - "will {cartridge_type} ones work in a {printer}"
    - "{colour} {item}, {quantity} {unit}"
    - "put {po_number} on the invoice"
    - "{approver} is on leave, who else can approve"
    - "can the {printer} take {paper_size}"
    - "We ordered {quantity} {unit} and got one."
    - "recycled {paper_size} {item}"
    - "do you take back empty {cartridge_type} cartridges"
    - "what did {department} get on {po_number}"
    - "send the basket to {approver}"
    - "how many in each of the {unit}"
    - "our {printer} says {colour} is low"
    - "deliver to {department}, attention {approver}"
    - "add {quantity} {cartridge_type} to {po_number}"
    - "anything but {colour}"
    - "{paper_size} dividers too"
    - "cheapest {item} that aren't rubbish"
    - can it come before nine
    - send us a catalogue

personal_chef_hire:
  slots:
    chef: {descriptions: [cook, Name of the chef], list: person}
    cuisine: {descriptions: [food, Cuisine], list: cuisine}
    service_style: {descriptions: [format, How food is served], values: [plated, family style, buffet, tasting menu, barbecue, batch cooking, bowl food]}
    courses: {descriptions: [number of courses, Number of courses], values: [three, "5", two, seven, "4", nine]}
    diners: {descriptions: [guests, Number of diners], list: count}
    setting: {descriptions: [place, Where it takes place], values: [holiday cottage, ski chalet, my flat, yacht, villa, beach house, marquee]}
    city: {descriptions: [location, City], list: city}
    date: {descriptions: [day, Date], list: date}
    per_head: {descriptions: [price, Price per person], list: money}
    staff: {descriptions: [help, Extra staff], values: [waiter, sommelier, bartender, kitchen porter, butler, mixologist]}
  templates:
    - "{cuisine} chef in {city} {date}"
    - "{courses} courses for {diners} at {per_head} each"
    - "is {chef} available {date}"
    - "We've rented a {setting} near {city}."
    - "can you bring a {staff}"
    - "{service_style} would be more relaxed"
    - "does {chef} cook {cuisine}"
    - "the {setting} only has a tiny kitchen"
    - "is shopping included in the {per_head}"
    - "{courses} course {cuisine} {service_style}"
    - "do we need a {staff} for {diners}"
    - "Will {chef} travel to {city}?"
    - "proposing {date} in a {setting}, just {diners} of us"
    - "is {service_style} cheaper than {per_head}"
    - "cut it down to {courses} courses"
    - "the {staff} was wonderful, pass it on to {chef}"
    - "sample {cuisine} menu"
    - "{setting} {service_style} {diners} guests"
    - "what does a {staff} cost in {city}"
    - "how long would {courses} courses take"
    - "we can go to {per_head} for {date}"
    - who does the washing up
    - do we need our own plates
    - "does {chef} have reviews"

chip_shop:
  slots:
    fish: {descriptions: [fried item, Fried item], values: [cod, haddock, scampi, plaice, battered sausage, fishcake, saveloy, steak pie, rock]}
    portion: {descriptions: [size, Portion size], values: [small, regular, large, jumbo, kids, pensioner's]}
    side: {descriptions: [pot, Side], values: [mushy peas, curry sauce, gravy, pickled egg, beans, buttered roll, scraps, gherkin]}
    seasoning: {descriptions: [on top, Seasoning], values: [salt, vinegar, ketchup, tartare, lemon, chip spice]}
    cooking: {descriptions: [done, How it is cooked], values: [grilled, well done, lightly battered, breaded, gluten free, skinless]}
    wrap: {descriptions: [packed, How it is packed], values: [open, wrapped, boxed, in a cone, on a tray]}
    times: {descriptions: [quantity, How many], values: [once, twice, two, three times, "4", one]}
    collect_at: {descriptions: [time, Time of collection], list: time}
    name: {descriptions: [under, Name for the order], list: first_name}
  templates:
    - "{fish} and chips {times}, {wrap}"
    - "{portion} {fish} with {side}"
    - "loads of {seasoning} please"
    - "Can I have the {fish} {cooking}?"
    - "it's {name}, I'll be round at {collect_at}"
    - "does a {portion} feed a couple"
    - "no {seasoning} on {name}'s"
    - "{side} {times}"
    - "is there a wait on {fish}"
    - "{wrap} please, we're eating on the beach"
    - "do you do {cooking} every day"
    - "are you still frying at {collect_at}"
    - "{portion} chips {wrap} with {seasoning}"
    - "You've left out the {side}!"
    - "order for {name}, {fish} {times}"
    - "I like them {cooking}"
    - "how much is a {portion} {side}"
    - "have it {wrap} for {collect_at}"
    - "{cooking} {fish} {times} for {collect_at}"
    - "is {seasoning} free"
    - "has {name} picked ours up already"
    - what do you fry in
    - do you take card yet
    - any going spare at closing

lighting_shop:
  slots:
    fixture: {descriptions: [light, Kind of light], values: [pendant, floor lamp, chandelier, wall sconce, downlights, desk lamp, lantern, strip light, ceiling fan]}
    cap: {descriptions: [bulb base, Bulb fitting], values: [E27, GU10, bayonet, E14, B22, G9, candelabra]}
    wattage: {descriptions: [power, Wattage], values: ["40W", "60 watt", "5w", "100 watts", "9W", seven watt]}
    warmth: {descriptions: [colour temperature, Tone of light], values: [warm white, daylight, cool white, "2700K", "4000k", amber]}
    finish: {descriptions: [metal, Finish], values: [antique brass, chrome, matte black, copper, smoked glass, nickel, rattan]}
    feature: {descriptions: [option, Feature], values: [dimmable, smart, solar, rechargeable, motion sensing, waterproof, plug in]}
    room: {descriptions: [for, Room], list: room}
    diameter: {descriptions: [size, Size], list: length}
    quantity: {descriptions: [number, How many], list: count}
    price: {descriptions: [budget, Price], list: money}
  templates:
    - "{finish} {fixture} for the {room}"
    - "{quantity} {cap} {wattage} {warmth}"
    - "is it {feature}"
    - "Would {diameter} be too big over a table?"
    - "does this {fixture} take {cap}"
    - "{warmth} feels harsh in the {room}"
    - "{feature} {fixture} under {price}"
    - "what's the LED equivalent of {wattage}"
    - "how many for a {room}, {quantity}?"
    - "will {finish} tarnish outside"
    - "shade about {diameter} across in {finish}"
    - "The {feature} bulbs flicker."
    - "can I put {wattage} in it"
    - "{feature} {cap} in {warmth}"
    - "pair of bedside lights, {price} for both"
    - "I bought {cap} and they don't fit"
    - "is {wattage} bright enough for a {room}"
    - "{diameter} {fixture} around {price}"
    - "need {quantity} matching in {finish}"
    - "can you show me {warmth} switched on"
    - does it need an electrician
    - "{quantity} at {diameter} for {price}?"
    - can the cable be shortened
    - are bulbs included

community_lending_library:
  slots:
    thing: {descriptions: [item, Thing borrowed], values: [carpet cleaner, gazebo, projector, ladder, ice cream maker, hedge trimmer, roof box, sewing machine, party speaker, travel cot]}
    owner: {descriptions: [lender, Neighbour who owns it], list: first_name}
    borrower: {descriptions: [lent to, Neighbour who has it], list: first_name}
    street: {descriptions: [road, Street], values: [Maple Avenue, Orchard Close, High Street, Birch Grove, Albert Terrace, Lakeview Drive, Kings Road]}
    from_date: {descriptions: [start, First day], list: date}
    to_date: {descriptions: [return, Day it goes back], list: date}
    exchange_kind: {descriptions: [listing type, Kind of exchange], values: [borrow, lend, swap, give away, rent, share]}
    thanks: {descriptions: [in return, What is offered in return], values: [homemade jam, a lift to the station, dog walking, a bottle of wine, babysitting, some tomatoes, an hour's weeding]}
    loan_state: {descriptions: [status, State of the loan], values: [overdue, returned, requested, booked, broken, available]}
  templates:
    - "can I {exchange_kind} a {thing} {from_date}"
    - "{borrower} still has {owner}'s {thing}"
    - "from {from_date} until {to_date}"
    - "Anyone on {street} got a {thing}?"
    - "I can offer {thanks}"
    - "mark the {thing} {loan_state}"
    - "ask {owner} if I can keep it till {to_date}"
    - "happy to {exchange_kind} my {thing} for {thanks}"
    - "remind {borrower} it's {loan_state}"
    - "which house on {street} is {owner}'s"
    - "I lent it to {borrower} and want it back {to_date}"
    - "what's {loan_state} near {street}"
    - "Would {owner} like {thanks}?"
    - "pass it straight on to {borrower} {from_date}"
    - "I've a shed full of stuff to {exchange_kind}"
    - "{thing} {from_date} to {to_date} {street}"
    - "why does it say {loan_state}"
    - "{borrower} left me {thanks}, how sweet"
    - "is it safe to {exchange_kind} with strangers"
    - "thank {owner} for me"
    - what if I damage it
    - "{thing} wanted, just for an afternoon"
    - do I pay to join
    - "who's next in line for the {thing}"

product_recall_check:
  slots:
    product: {descriptions: [item, Product], values: [space heater, hummus, baby lounger, e-scooter, frozen berries, hair dryer, power bank, peanut butter, dresser, dog food]}
    brand: {descriptions: [maker, Brand], list: brand}
    batch: {descriptions: [lot number, Batch code], list: code}
    hazard: {descriptions: [risk, The danger], values: [fire, salmonella, choking, undeclared milk, tipping over, glass fragments, listeria, electric shock, lead]}
    best_before: {descriptions: [date on pack, Date on the pack], list: date}
    bought_when: {descriptions: [purchased, When it was bought], list: past_date}
    retailer: {descriptions: [sold at, Where it was sold], values: [Aldi, Walmart, Argos, Costco, Tesco, Dollar Tree, Amazon, Asda, CVS]}
    remedy: {descriptions: [fix, Remedy offered], values: [refund, repair kit, replacement, voucher, inspection, software update]}
    region: {descriptions: [state, Region], list: region}
    regulator: {descriptions: [agency, Agency], values: [FDA, CPSC, Food Standards Agency, Health Canada, USDA, Trading Standards]}
  templates:
    - "has the {brand} {product} been recalled"
    - "mine says batch {batch}"
    - "is this the {hazard} one from the news"
    - "Got it at {retailer} {bought_when}, am I affected?"
    - "best before {best_before}, lot {batch}"
    - "how do I claim the {remedy}"
    - "latest {regulator} notices for {region}"
    - "{product} {hazard} warning"
    - "will {retailer} give a {remedy} without a receipt"
    - "was it sold in {region}"
    - "We ate the {product} {bought_when}, who do I call"
    - "report a {hazard} risk to the {regulator}"
    - "{brand} promised a {remedy} months ago"
    - "is only the {best_before} stock affected"
    - "{retailer} in {region} still has it on the shelf"
    - "check {brand} {batch}"
    - "what does the {regulator} say about {brand}"
    - "I bought it {bought_when} and it's dated {best_before}"
    - "does the {remedy} really solve the {hazard} problem"
    - "{product} {batch} {best_before}"
    - "alert me to {regulator} recalls at {retailer}"
    - "we moved to {region} {bought_when} and brought the {product}"
    - where do I find the serial number
    - should I just bin it

weekly_meal_rota:
  slots:
    meal: {descriptions: [dish, Meal planned], list: dish}
    from_day: {descriptions: [move from, Day it is on now], list: weekday}
    to_day: {descriptions: [move to, Day it should be on], list: weekday}
    mealtime: {descriptions: [slot, Meal of the day], values: [breakfast, lunch, dinner, tea, supper, brunch]}
    cook: {descriptions: [who cooks, Who cooks], list: first_name}
    theme: {descriptions: [night, Theme], values: [meatless, leftovers, fakeaway, soup, freezer raid, one pot, fish]}
    effort: {descriptions: [difficulty, Effort], values: [quick, lazy, fancy, no cook, make ahead, easy]}
    plan_name: {descriptions: [template, Name of a saved plan], list: nickname}
    repeat: {descriptions: [how often, How often it comes round], list: frequency}
    span: {descriptions: [for, Span planned], list: period}
  templates:
    - "move {meal} from {from_day} to {to_day}"
    - "{cook} is doing {mealtime}"
    - "plan {effort} meals for {span}"
    - "We're out {from_day}, shift everything along."
    - "{theme} night {repeat}"
    - "save this as {plan_name}"
    - "what's for {mealtime}"
    - "no more {meal} {repeat}, we're sick of it"
    - "load {plan_name} for {span}"
    - "{cook} can only manage something {effort}"
    - "push {from_day}'s {mealtime} to {to_day}"
    - "Who's cooking {span}?"
    - "could {theme} go on {to_day} instead"
    - "put {meal} in {plan_name}"
    - "{effort} {theme} {mealtime}"
    - "give {cook} a turn {repeat}"
    - "how often did we have {meal} {span}"
    - "swap {from_day} with {to_day}"
    - "rotate {plan_name} {repeat}"
    - "{cook} wants {meal} for his birthday"
    - "more {theme} ideas that are {effort}"
    - turn it into a shopping list
    - I can't face deciding
    - "nothing's defrosted so bump it to {to_day}"

bathroom_showroom:
  slots:
    fixture: {descriptions: [product, Bathroom fixture], values: [bath, basin, toilet, shower enclosure, vanity unit, towel rail, bidet, mirror cabinet, mixer tap]}
    mounting: {descriptions: [type, How it is mounted], values: [wall hung, freestanding, corner, countertop, back to wall, recessed, walk in]}
    finish: {descriptions: [colour, Finish], values: [chrome, brushed brass, matt black, gunmetal, gloss white, nickel]}
    brand: {descriptions: [maker, Brand], values: [Grohe, Kohler, Roca, Villeroy & Boch, Hansgrohe, Moen, Duravit, Mira]}
    space: {descriptions: [room, Kind of bathroom], values: [ensuite, cloakroom, wet room, family bathroom, powder room, loft conversion]}
    max_length: {descriptions: [size, Most space available], list: length}
    plumbing: {descriptions: [water system, Water system], values: [combi boiler, gravity fed, low pressure, unvented, tankless, pumped]}
    design_date: {descriptions: [appointment, Day of the design visit], list: date}
    budget: {descriptions: [cost, Budget], list: large_money}
    user: {descriptions: [for, Who will use it], list: relative}
  templates:
    - "{mounting} {fixture} in {finish}"
    - "we only have {max_length} for the {fixture}"
    - "will this {brand} work with {plumbing}"
    - "Can we redo the {space} for {budget}?"
    - "my {user} struggles to step over the edge"
    - "design visit {design_date}"
    - "{brand} {finish} {fixture}"
    - "is {mounting} sensible in a tiny {space}"
    - "does {finish} show limescale"
    - "I think we're {plumbing}, how do I check"
    - "{space} for my {user}, with grab rails"
    - "Anything {mounting} under {max_length}?"
    - "does {budget} cover fitting"
    - "spares for an old {brand} {fixture}"
    - "can my {user} come along {design_date}"
    - "the {space} is {max_length} wall to wall"
    - "{fixture} for {plumbing} systems"
    - "is {brand} doable on {budget}"
    - "do all the {finish} bits match"
    - "need the plans by {design_date}, budget {budget}"
    - "{mounting} one my {user} can use, {max_length} at most"
    - "plumber's coming {design_date} to look at the {plumbing} setup"
    - can I lie in it in the showroom
    - how long will we be without water
