find_product_basic:
  slots:
    product_type: {descriptions: [item, Kind of product wanted], values: [headphones, toaster, backpack, office chair, running shoes, desk fan, water bottle, monitor, rain jacket, vacuum cleaner]}
    brand_name: {descriptions: [maker, Brand of the product], list: brand}
    colour: {descriptions: [color, Colour wanted], list: colour}
    price_limit: {descriptions: [budget, Most the user will pay], list: money}
    sort_mode: {descriptions: [order, How results are ordered], values: [cheapest, best rated, newest, most popular, best selling, most expensive]}
  templates:
    - "find me a {colour} {product_type}"
    - "I want a {brand_name} {product_type} under {price_limit}"
    - "show the {sort_mode} {product_type}"
    - "do you have anything from {brand_name}"
    - "{brand_name} {colour} {product_type}"
    - "can you search for a {product_type}"
    - "what is the {sort_mode} {brand_name} {product_type}"
    - "is there one in {colour}"
    - "I need a {product_type} for less than {price_limit}"
    - "sort the results by {sort_mode}"
    - "look for {brand_name} products below {price_limit}"
    - "{product_type} {price_limit} or less"
    - "only show {colour} ones"
    - "my budget is {price_limit}"
    - "please find the {sort_mode} {colour} {product_type}"
    - "I'm looking for a {product_type} made by {brand_name}"
    - "what can I get for {price_limit}"
    - "search the {brand_name} brand"
    - "list the {sort_mode} items first"
    - "I would like to buy a new {product_type} in {colour}"
    - show me more results
    - "where can I get a {brand_name} {product_type}"

find_product_catalog:
  slots:
    thing_category: {descriptions: [department, Department to search], values: [electronics, home and kitchen, toys, beauty, garden, sports, clothing, automotive, pet supplies, office]}
    thing_kind: {descriptions: [product, Kind of product], values: [lamp, speaker, blanket, mug, mirror, kettle, camera, pillow, clock, tablet]}
    thing_name: {descriptions: [product title, Name of a particular product], values: [Echo Dot, Stanley Quencher, Galaxy Tab S9, Crock-Pot Express, Fire TV Stick, JBL Flip 6, Magic Bullet, Polaroid Now, Ring Doorbell, Philips Hue Go]}
    seller: {descriptions: [store, Who sells it], list: company}
    item_attribute: {descriptions: [feature, Property wanted], values: [wireless, portable, waterproof, foldable, large, lightweight, rechargeable, wooden, small, washable]}
    condition: {descriptions: [state, New or used], values: [new, used, refurbished, open box, second hand]}
    arrival: {descriptions: [deliver by, When it must arrive], list: date}
  templates:
    - "search {thing_category} for a {item_attribute} {thing_kind}"
    - "find the {thing_name}"
    - "is there a {condition} {thing_name} for sale"
    - "I want a {thing_kind} that arrives by {arrival}"
    - "does {seller} sell the {thing_name}"
    - "show me the {thing_category} department"
    - "{condition} {item_attribute} {thing_kind}"
    - "can you look up the product called {thing_name}"
    - "what does {seller} have in {thing_category}"
    - "I need it to be {item_attribute}"
    - "find a {thing_kind} sold by {seller}"
    - "can I get the {thing_name} by {arrival}"
    - "only {condition} items please"
    - "browse {thing_category} deals"
    - "is the {thing_name} {item_attribute}"
    - "look for a {condition} {thing_kind} from {seller}"
    - "what {thing_category} items can be delivered {arrival}"
    - "I'm trying to find a {item_attribute} {thing_kind}"
    - "will {seller} deliver by {arrival}"
    - "{thing_name} {condition}"
    - clear all the filters
    - "show me a {thing_kind} like this one"

find_eatery_nearby:
  slots:
    food_type: {descriptions: [cuisine, Kind of food], list: cuisine}
    venue_kind: {descriptions: [place, Kind of place to eat], values: [restaurant, cafe, takeaway, buffet, canteen, grill, noodle bar, sandwich shop, eatery]}
    location: {descriptions: [area, Where to look], list: neighbourhood}
    price_level: {descriptions: [cost, How expensive], values: [cheap, affordable, mid-priced, upscale, expensive, budget, fancy]}
    distance_limit: {descriptions: [radius, How far away at most], list: distance}
    open_time: {descriptions: [when, When it should be open], list: moment}
  templates:
    - "find a {food_type} {venue_kind} in {location}"
    - "is there a {price_level} {venue_kind} within {distance_limit}"
    - "I want {food_type} food"
    - "what is open {open_time}"
    - "where can I eat in {location}"
    - "{price_level} {food_type} {location}"
    - "show me a {venue_kind} that is open {open_time}"
    - "can you recommend a {price_level} {food_type} {venue_kind}"
    - "any {food_type} places less than {distance_limit} away"
    - "I need somewhere {price_level} to eat {open_time}"
    - "look for a {venue_kind} around {location}"
    - "search within {distance_limit} of {location}"
    - "who serves {food_type} {open_time}"
    - "give me directions to a {venue_kind}"
    - "I'd like something {price_level}"
    - "is there any {food_type} in the {location} area"
    - "list every {venue_kind} within {distance_limit}"
    - "{location} {venue_kind} open {open_time}"
    - "I don't want to go further than {distance_limit}"
    - "help me find a good {food_type} {venue_kind}"
    - I'm hungry
    - "what {price_level} options are there in {location}"

find_eatery_regional:
  slots:
    dish_name: {descriptions: [food, Dish the user wants], list: dish}
    town: {descriptions: [city, Town to search], list: city}
    province: {descriptions: [state, State or province], list: region}
    nation: {descriptions: [country, Country], list: country}
    diet_type: {descriptions: [dietary need, Diet to cater for], values: [vegan, vegetarian, halal, kosher, gluten free, dairy free]}
    meal_kind: {descriptions: [meal, Which meal], values: [breakfast, lunch, dinner, brunch, dessert, supper]}
    rank_choice: {descriptions: [ranking, Which results to prefer], values: [best, top rated, most famous, most reviewed, highest rated, oldest]}
  templates:
    - "where can I get {dish_name} in {town}"
    - "find the {rank_choice} {dish_name} in {town} {province}"
    - "{diet_type} {meal_kind} in {town}"
    - "what are the {rank_choice} restaurants in {nation}"
    - "is there a place for {meal_kind} in {province}"
    - "I want {diet_type} {dish_name}"
    - "show restaurants in {town}, {nation}"
    - "who serves {dish_name} for {meal_kind}"
    - "{rank_choice} {meal_kind} spots {town}"
    - "can you find {diet_type} food in {province}"
    - "I'm going to {nation} and want to try {dish_name}"
    - "search the state of {province} for {dish_name}"
    - "list {diet_type} restaurants in {nation}"
    - "where should we have {meal_kind}"
    - "{dish_name} {town} {province}"
    - "I need a restaurant with a {diet_type} menu"
    - "which city in {nation} has the {rank_choice} {dish_name}"
    - "look up places to eat in {town}"
    - "give me the {rank_choice} one"
    - "any good {meal_kind} near {town} in {province}"
    - show them on the map
    - "find somewhere that makes {dish_name}"

reserve_table_simple:
  slots:
    venue_name: {descriptions: [restaurant, Restaurant to reserve], list: venue}
    guest_count: {descriptions: [people, Number of guests], list: count}
    day: {descriptions: [date, Date of the reservation], list: date}
    hour: {descriptions: [time, Time of the reservation], list: time}
    seat_choice: {descriptions: [seating, Where to sit], values: [outside, inside, window, booth, terrace, bar, garden, upstairs]}
    contact_name: {descriptions: [under, Name for the reservation], list: person}
    phone: {descriptions: [number, Contact number], list: phone}
  templates:
    - "reserve a table at {venue_name} for {guest_count}"
    - "I need a table {day} at {hour}"
    - "can we have {seat_choice} seating"
    - "put it under {contact_name}"
    - "my number is {phone}"
    - "is {venue_name} available {day}"
    - "{venue_name} {day} {hour} {guest_count} people"
    - "make a reservation for {contact_name} at {hour}"
    - "there will be {guest_count} of us"
    - "I want {seat_choice} seats at {venue_name}"
    - "the name is {contact_name} and the phone is {phone}"
    - "do you have anything at {hour} for {guest_count} guests"
    - "can you get us into {venue_name} {day}"
    - "text the confirmation to {phone}"
    - "{seat_choice} table for {guest_count} please"
    - "I'd like to eat at the {venue_name} restaurant at {hour}"
    - "hold a table for {contact_name} {day}"
    - "are there any {seat_choice} tables left {day}"
    - "call {phone} if {venue_name} has a cancellation"
    - "we would like to come at {hour}"
    - I want to make a reservation
    - "book {venue_name} in the name of {contact_name}"

change_table_booking:
  slots:
    booking_ref: {descriptions: [confirmation, Booking reference], list: code}
    restaurant: {descriptions: [place, Restaurant booked], list: venue}
    old_date: {descriptions: [from, Date booked now], list: date}
    new_date: {descriptions: [to, Date wanted], list: date}
    new_time: {descriptions: [time, Time wanted], list: time}
    head_count: {descriptions: [guests, New number of guests], list: count}
    request_type: {descriptions: [action, What to do with the booking], values: [cancel, change, confirm, move, reschedule, check, update]}
  templates:
    - "{request_type} my reservation at {restaurant}"
    - "I want to {request_type} booking {booking_ref}"
    - "can we come {new_date} instead of {old_date}"
    - "make it {head_count} people"
    - "{request_type} the table from {old_date} to {new_date}"
    - "is {new_time} possible instead"
    - "my reference is {booking_ref}"
    - "I have a table at {restaurant} {old_date}"
    - "please {request_type} it to {new_date} {new_time}"
    - "tell {restaurant} we are now {head_count}"
    - "we can't make it {old_date}"
    - "does {restaurant} have room for {head_count} at {new_time}"
    - "{booking_ref} {new_date} {new_time}"
    - "can you {request_type} our dinner booking"
    - "I'd prefer {new_date} if they have space"
    - "set reservation {booking_ref} to {head_count} guests"
    - "let {restaurant} know we will arrive at {new_time}"
    - "I need to {request_type} the {old_date} booking"
    - "look up confirmation number {booking_ref}"
    - "switch us to {new_time} for {head_count}"
    - is there a fee for that
    - "how do I {request_type} my {restaurant} table"

order_food_quick:
  slots:
    dish: {descriptions: [food, Dish to order], list: dish}
    restaurant_name: {descriptions: [from, Restaurant to order from], list: venue}
    item_count: {descriptions: [quantity, Number of portions], list: count}
    portion_size: {descriptions: [size, Size of the portion], values: [small, medium, large, regular, half, family size, extra large]}
    order_mode: {descriptions: [method, Delivery or collection], values: [delivery, pickup, takeout, collection, takeaway, carryout]}
    address: {descriptions: [deliver to, Delivery address], list: address}
    when: {descriptions: [time, When it is wanted], list: moment}
  templates:
    - "order {dish} from {restaurant_name}"
    - "I want {item_count} {portion_size} {dish}"
    - "can I get {dish} for {order_mode}"
    - "send it to {address}"
    - "have it ready {when}"
    - "does {restaurant_name} offer {order_mode}"
    - "get me a {portion_size} {dish} {when}"
    - "{item_count} orders of {dish} to {address}"
    - "place a {order_mode} order with {restaurant_name}"
    - "make that a {portion_size}"
    - "I'd like {restaurant_name} {order_mode} {when}"
    - "add {item_count} more"
    - "can {restaurant_name} come to {address}"
    - "please order some {dish}"
    - "{restaurant_name} {dish} {order_mode}"
    - "bring the food to {address} {when}"
    - "how much is a {portion_size} {dish} at {restaurant_name}"
    - "I need {item_count} portions for {order_mode}"
    - "my address is {address}"
    - "can you order lunch {when}"
    - I want to order food
    - "buy {item_count} {dish} from the {restaurant_name} menu"

order_food_courier:
  slots:
    menu_item: {descriptions: [food, Item ordered], values: [cheeseburger, pad thai, chicken wrap, pepperoni pizza, veggie bowl, fried rice, fish tacos, club sandwich, lamb kebab, tomato soup]}
    side_choice: {descriptions: [side, Side dish], values: [fries, salad, garlic bread, coleslaw, onion rings, spring rolls, wedges, corn]}
    drink_choice: {descriptions: [drink, Drink], values: [Coke, lemonade, water, iced tea, Sprite, apple juice, milkshake, ginger ale]}
    app_name: {descriptions: [service, Delivery service], values: [DoorDash, Uber Eats, Deliveroo, Grubhub, Just Eat, Postmates, Wolt, Swiggy]}
    instruction_detail: {descriptions: [note, Special instruction], values: [no onions, extra sauce, leave it at the door, cut in half, dressing on the side, not too spicy, include cutlery, call when you arrive]}
    payment: {descriptions: [pay with, Way of paying], list: payment}
    recipient: {descriptions: [for, Who the food is for], list: first_name}
  templates:
    - "get a {menu_item} with {side_choice} on {app_name}"
    - "add a {drink_choice}"
    - "order a {menu_item} for {recipient}"
    - "tell them {instruction_detail}"
    - "pay with {payment}"
    - "{menu_item} {side_choice} {drink_choice}"
    - "use {app_name} to order a {menu_item}"
    - "I want a {menu_item}, {instruction_detail}"
    - "{recipient} would like {side_choice} and a {drink_choice}"
    - "does {app_name} accept {payment}"
    - "can I have {side_choice} with that"
    - "add a note saying {instruction_detail}"
    - "charge the {menu_item} to my {payment}"
    - "send {recipient} dinner through {app_name}"
    - "change the drink to {drink_choice}"
    - "open {app_name} and reorder my {menu_item}"
    - "for {recipient}'s order put {instruction_detail}"
    - "I'd like a side of {side_choice}"
    - "can you use {payment} this time"
    - "does the {menu_item} come with a {drink_choice}"
    - what is the delivery fee
    - "remove the {side_choice} from my order"

add_to_list_plain:
  slots:
    item: {descriptions: [product, Thing to add], values: [milk, eggs, toilet paper, apples, dish soap, bread, olive oil, pasta, batteries, orange juice, carrots]}
    list_name: {descriptions: [list, Name of the list], list: nickname}
    amount: {descriptions: [quantity, "How much, with its unit"], values: [two bottles, a dozen, "500 grams", three packs, one bag, "2 lbs", a carton, six cans, "1 kg", four boxes]}
    list_owner: {descriptions: [whose, Whose list it is], values: [my, our, my mom's, the family, his, her, my roommate's]}
  templates:
    - "add {item} to {list_owner} list"
    - "put {amount} of {item} on {list_name}"
    - "I need {item}"
    - "can you add {item} to the {list_name} list"
    - "{item} {amount}"
    - "please put {item} on {list_owner} {list_name} list"
    - "remember to buy {amount} of {item}"
    - "we need more {item}"
    - "include {item} in {list_name}"
    - "write down {amount} of {item}"
    - "I want {item} on the list called {list_name}"
    - "update {list_owner} shopping list with {item}"
    - "make it {amount}"
    - "add this to {list_name}"
    - "{list_name} needs {item}"
    - "save {item} to {list_owner} groceries"
    - "could you note {amount} of {item} on {list_owner} list"
    - "stick {item} on there too"
    - "open {list_name} and add {item}"
    - "don't let me forget {item}"
    - add something to the shopping list
    - "put the same thing on {list_owner} {list_name}"

edit_list_detailed:
  slots:
    entry_name: {descriptions: [item, Item on the list], values: [butter, tomatoes, rice, shampoo, ground coffee, cereal, lemons, paper towels, yogurt, chicken]}
    quantity_value: {descriptions: [number, How many], list: count}
    quantity_unit: {descriptions: [unit, Unit of the item], values: [bottles, packs, kilos, cans, bags, boxes, pounds, jars, litres]}
    source_list: {descriptions: [from, List it is on], list: nickname}
    target_list: {descriptions: [to, List it goes to], list: nickname}
    edit_type: {descriptions: [action, What to do], values: [remove, move, copy, delete, check off, cross out, restore]}
    entry_position: {descriptions: [which, Position on the list], values: [first, last, second, top, bottom, third, next]}
  templates:
    - "{edit_type} {entry_name} from {source_list}"
    - "{edit_type} {entry_name} from {source_list} to {target_list}"
    - "change {entry_name} to {quantity_value} {quantity_unit}"
    - "{edit_type} the {entry_position} item"
    - "I only need {quantity_value} {quantity_unit}"
    - "can you {edit_type} the {entry_name}"
    - "put the {entry_position} thing on {target_list} instead"
    - "take {quantity_value} {quantity_unit} of {entry_name} off {source_list}"
    - "I already bought {entry_name}"
    - "please {edit_type} everything on {source_list}"
    - "send {entry_name} over to the {target_list} list"
    - "what is the {entry_position} entry in {source_list}"
    - "set the {entry_position} one to {quantity_value}"
    - "I want to {edit_type} this to {target_list}"
    - "how many {quantity_unit} of {entry_name} did I put down"
    - "merge {source_list} into {target_list}"
    - "{entry_name} {quantity_value} {quantity_unit}"
    - "{edit_type} the {entry_position} line of the {source_list} list"
    - "{entry_name} belongs on {target_list}"
    - "make that {quantity_value} {quantity_unit} of {entry_name}"
    - undo that
    - "is {entry_name} still on {source_list}"

save_to_wishlist_fav:
  slots:
    product_title: {descriptions: [item, Name of the product], values: [AirPods Max, Kindle Scribe, Dyson Airwrap, Lego Millennium Falcon, Nike Pegasus 41, Ninja Creami, Apple Watch Ultra, Ooni Koda, Sonos Roam, Switch OLED]}
    content_kind: {descriptions: [thing, Kind of thing being saved], values: [item, product, deal, listing, shop, outfit, offer, review, search]}
    collection_name: {descriptions: [wishlist, Name of the wishlist], list: nickname}
    target_ref: {descriptions: [which, Word pointing at the thing], values: [this, that, the current, the last, the first, the previous]}
    brand: {descriptions: [maker, Brand], list: brand}
    friend: {descriptions: [share with, Person to share with], list: person}
  templates:
    - "save {target_ref} {content_kind} to {collection_name}"
    - "add the {product_title} to my wishlist"
    - "put the {product_title} in {collection_name}"
    - "bookmark {target_ref} {content_kind}"
    - "I want to save the {brand} {content_kind} for later"
    - "share {collection_name} with {friend}"
    - "can you add {product_title} to the {collection_name} board"
    - "favorite {target_ref} {brand} {content_kind}"
    - "send {target_ref} {content_kind} to {friend}"
    - "keep the {product_title} {content_kind} in my favourites"
    - "{product_title} to {collection_name}"
    - "add something from {brand} to {collection_name}"
    - "save the {product_title} as an idea for {friend}"
    - "please store {target_ref} one in my {collection_name} collection"
    - "follow {brand}"
    - "is the {product_title} already saved"
    - "create a wishlist named {collection_name}"
    - "let {friend} see my saved {brand} things"
    - "I like {target_ref} {content_kind}, save it"
    - "pin the {content_kind} called {product_title}"
    - show my favourites
    - "add {friend}'s {content_kind} to {collection_name}"

find_recipe_home:
  slots:
    recipe_name: {descriptions: [dish, Dish to cook], list: dish}
    main_ingredient: {descriptions: [with, Ingredient to use], values: [chicken, potatoes, salmon, lentils, spinach, mushrooms, ground beef, tofu, apples, shrimp]}
    difficulty_level: {descriptions: [effort, How hard], values: [easy, simple, quick, beginner, advanced, basic]}
    time_limit: {descriptions: [within, Longest cooking time], list: duration}
    serving_count: {descriptions: [serves, Number of servings], list: count}
  templates:
    - "find a recipe for {recipe_name}"
    - "how do I make {recipe_name}"
    - "what can I cook with {main_ingredient}"
    - "{difficulty_level} {main_ingredient} recipes"
    - "I want something that takes under {time_limit}"
    - "show me a {recipe_name} recipe for {serving_count} people"
    - "is there a {difficulty_level} way to make {recipe_name}"
    - "give me a {main_ingredient} dinner ready in {time_limit}"
    - "I need to feed {serving_count}"
    - "can you look up {recipe_name} with {main_ingredient}"
    - "{recipe_name} in {time_limit}"
    - "search for {difficulty_level} meals that serve {serving_count}"
    - "I have {main_ingredient} and {time_limit}"
    - "what ingredients do I need for {recipe_name}"
    - "get me a {difficulty_level} {recipe_name} recipe"
    - "any {main_ingredient} ideas for {serving_count} people"
    - "I'd like to cook {recipe_name}"
    - "something {difficulty_level} please"
    - "what can I make for {serving_count} in {time_limit}"
    - "read me the steps for {recipe_name}"
    - what should I cook
    - "recipes using {main_ingredient}"

find_recipe_library:
  slots:
    content_type: {descriptions: [format, Kind of content], values: [recipe, video, cookbook, article, tutorial, meal plan, menu, guide]}
    content_title: {descriptions: [title, Title of the content], values: [Salt Fat Acid Heat, The Joy of Cooking, Marry Me Chicken, Plenty More, How to Eat, Best Ever Brownies, One Pan Wonders, Dinner in an Instant, The Food Lab, "30 Minute Meals"]}
    creator_name: {descriptions: [chef, Who made it], values: [Gordon Ramsay, Nigel Slater, Martha Stewart, Rick Stein, Alison Roman, Jacques Pépin, Nadiya Hussain, Bobby Flay, Ken Hom, Rachael Ray]}
    cuisine: {descriptions: [style, Cuisine], list: cuisine}
    diet_category: {descriptions: [diet, Diet], values: [vegan, low fat, keto, vegetarian, gluten free, high protein, sugar free]}
    holiday: {descriptions: [occasion, Occasion], values: [Thanksgiving, Christmas, Easter, Ramadan, Passover, Halloween, Lunar New Year, Diwali]}
  templates:
    - "find the {content_type} {content_title}"
    - "show me a {cuisine} {content_type} by {creator_name}"
    - "I want a {diet_category} {holiday} {content_type}"
    - "open {content_title}"
    - "is there a {content_type} called {content_title}"
    - "what does {creator_name} cook for {holiday}"
    - "{creator_name} {diet_category} {content_type}"
    - "can you get me {content_title} by {creator_name}"
    - "search for {cuisine} {holiday} dishes"
    - "look up the {content_title} {content_type}"
    - "I need a {content_type} about {cuisine} cooking"
    - "does {content_title} have {diet_category} options"
    - "anything new from {creator_name}"
    - "{diet_category} {cuisine} ideas"
    - "where can I find {content_title}"
    - "give me a {content_type} for {holiday}"
    - "who wrote {content_title}"
    - "I'm looking for {creator_name}'s {content_type}"
    - "please show {diet_category} food"
    - "browse the {cuisine} section"
    - what's popular right now
    - "help me cook for {holiday}"

save_recipe_box:
  slots:
    recipe_title: {descriptions: [recipe, Recipe to save], list: dish}
    folder_name: {descriptions: [collection, Where to save it], list: nickname}
    source_name: {descriptions: [site, Where it came from], values: [BBC Good Food, Allrecipes, NYT Cooking, Serious Eats, Pinterest, Bon Appétit, YouTube, Epicurious, Instagram]}
    tag: {descriptions: [label, Tag to add], values: [weeknight, healthy, kid friendly, spicy, to try, party, comfort food, cheap]}
    record_ref: {descriptions: [which, Which recipe], values: [this, that, the last, the current, the second, the previous]}
    note: {descriptions: [comment, Note to attach], values: [use less salt, double the sauce, needs ten more minutes, good with rice, freezes well, try it with lamb, the kids liked it]}
  templates:
    - "save {record_ref} recipe to {folder_name}"
    - "add {recipe_title} to my {folder_name} folder"
    - "import the {recipe_title} from {source_name}"
    - "tag {record_ref} one as {tag}"
    - "add a note that says {note}"
    - "keep the {source_name} {recipe_title} recipe"
    - "I want {recipe_title} in {folder_name}"
    - "can you file {recipe_title} under {tag}"
    - "bookmark {record_ref} recipe and write {note}"
    - "put everything from {source_name} into {folder_name}"
    - "make a cookbook called {folder_name}"
    - "save {recipe_title} with the note {note}"
    - "mark {recipe_title} {tag}"
    - "clip {record_ref} page from {source_name}"
    - "please store {record_ref} dish for later"
    - "move my {tag} recipes to {folder_name}"
    - "on {recipe_title} note {note}"
    - "did I save {recipe_title} already"
    - "add the {tag} label"
    - "{recipe_title} {source_name} save"
    - show my saved recipes
    - "copy {record_ref} recipe into the {folder_name} collection"

score_purchase_stars:
  slots:
    product_kind: {descriptions: [item, Kind of product scored], values: [blender, jacket, mattress, phone, lamp, printer, sofa, coffee maker, charger, stroller]}
    brand_name: {descriptions: [brand, Brand], list: brand}
    star_count: {descriptions: [stars, Stars given], values: [one, "2", three, "4", five, "1", "5", four, "3.5"]}
    review_text: {descriptions: [comment, What the review says], values: [works as described, broke after a month, great value for money, smaller than expected, very comfortable, would buy again, hard to set up, poor quality]}
    bought: {descriptions: [purchase date, When it was bought], list: past_date}
  templates:
    - "give the {product_kind} {star_count} stars"
    - "I want to review my {brand_name} {product_kind}"
    - "write a review saying {review_text}"
    - "{star_count} stars for the {product_kind} I bought {bought}"
    - "leave feedback for {brand_name}"
    - "{brand_name} {product_kind} {star_count} stars"
    - "can you post that the {product_kind} is worth {star_count}"
    - "add the comment {review_text}"
    - "I ordered a {product_kind} {bought} and want to review it"
    - "change my score to {star_count}"
    - "put {star_count} stars and say {review_text}"
    - "review my order from {bought}"
    - "mark the {brand_name} one as {star_count} stars"
    - "my feedback on the {product_kind} is {review_text}"
    - "please submit a {star_count} star review"
    - "tell {brand_name} {review_text}"
    - "what did I give the {product_kind} from {bought}"
    - "I'd say {star_count} for this {product_kind}"
    - "score the {brand_name} order I got {bought}"
    - "{product_kind} review {review_text}"
    - how do I leave a review
    - "it deserves {star_count} stars"

score_venue_visit:
  slots:
    place_name: {descriptions: [venue, Place being scored], list: venue}
    place_category: {descriptions: [kind, Kind of place], values: [restaurant, cafe, bar, shop, salon, bakery, pub, market]}
    grade_number: {descriptions: [score, Score given], values: ["1", two, "3", four, "5", six, "7", "8", nine, "10"]}
    scale_limit: {descriptions: [out of, Top of the scale], values: ["5", five, "10", ten, "100"]}
    aspect: {descriptions: [criterion, What is being scored], values: [food, service, price, decor, cleanliness, staff, drinks, location]}
    city: {descriptions: [town, City], list: city}
    verdict: {descriptions: [opinion, Overall opinion], values: [excellent, good, average, poor, terrible, amazing, disappointing, okay]}
  templates:
    - "score {place_name} {grade_number} out of {scale_limit}"
    - "the {aspect} at {place_name} was {verdict}"
    - "give the {place_category} a {grade_number} for {aspect}"
    - "I want to review {place_name} in {city}"
    - "{aspect} {grade_number} out of {scale_limit}"
    - "mark the {place_name} {place_category} as {verdict}"
    - "can you log a {grade_number} for {place_name}"
    - "the {place_category} we went to in {city} was {verdict}"
    - "on a scale up to {scale_limit} it's a {grade_number}"
    - "leave a review for the {place_category} called {place_name}"
    - "I thought the {aspect} was {verdict}"
    - "put {place_name} {city} down as {grade_number}"
    - "I'd give their {aspect} {grade_number} of {scale_limit}"
    - "post {verdict} feedback for the {place_category}"
    - "is the score out of {scale_limit}"
    - "update my {place_name} score to {grade_number}"
    - "review a {place_category} in {city}"
    - "{place_name} {verdict} {aspect}"
    - "please record {grade_number} over {scale_limit} for the {city} branch"
    - "say the {place_category} had {verdict} {aspect}"
    - I want to leave some feedback
    - "{place_name} gets a {grade_number} from me"

track_order_status:
  slots:
    order_number: {descriptions: [order id, Order number], list: code}
    product: {descriptions: [item, What was ordered], values: [shoes, laptop, books, curtains, headphones, vitamins, dress, table, phone case, toys]}
    store_name: {descriptions: [retailer, Where it was ordered], list: brand}
    order_date: {descriptions: [placed, When it was ordered], list: past_date}
    status_type: {descriptions: [state, Status asked about], values: [shipped, delivered, dispatched, delayed, cancelled, processed, packed]}
  templates:
    - "where is order {order_number}"
    - "has my {product} order been {status_type}"
    - "track my {store_name} order"
    - "I ordered {product} {order_date}"
    - "check if {order_number} was {status_type}"
    - "when will the {product} from {store_name} arrive"
    - "what is the status of the order I placed {order_date}"
    - "{store_name} order {order_number}"
    - "can you find my {product} delivery"
    - "show all {status_type} orders"
    - "my order number is {order_number}"
    - "has {store_name} {status_type} it yet"
    - "I'm waiting for the {product} I bought {order_date}"
    - "why was my {store_name} package {status_type}"
    - "look up {order_number} please"
    - "any update on my {product}"
    - "track the {store_name} {product} from {order_date}"
    - "tell me when {order_number} is {status_type}"
    - "I bought something at {store_name} {order_date}"
    - "is the {product} order on its way"
    - where is my stuff
    - "{product} order tracking"

track_parcel_carrier:
  slots:
    shipment_kind: {descriptions: [mail type, Kind of shipment], values: [package, parcel, letter, box, envelope, pallet, return]}
    carrier_name: {descriptions: [courier, Carrier], values: [UPS, FedEx, DHL, Royal Mail, USPS, DPD, Purolator, Australia Post, GLS]}
    tracking_ref: {descriptions: [tracking number, Tracking number], list: code}
    sender: {descriptions: [from, Who sent it], list: company}
    destination: {descriptions: [to, City it is going to], list: city}
    expected: {descriptions: [due, Day it is due], list: date}
    shipment_choice: {descriptions: [which, Which shipment], values: [latest, next, last, earliest, most recent, other]}
  templates:
    - "track {carrier_name} {shipment_kind} {tracking_ref}"
    - "where is my {shipment_choice} {shipment_kind}"
    - "will the {shipment_kind} from {sender} come {expected}"
    - "has it reached {destination}"
    - "is {carrier_name} delivering {expected}"
    - "{tracking_ref} {carrier_name}"
    - "find the {shipment_kind} going to {destination}"
    - "what is the tracking number for my {shipment_choice} {sender} order"
    - "I'm expecting a {shipment_kind} {expected}"
    - "can you check {tracking_ref}"
    - "did {sender} use {carrier_name}"
    - "show the {shipment_choice} {carrier_name} delivery"
    - "when does {tracking_ref} get to {destination}"
    - "follow my {sender} {shipment_kind}"
    - "is anything arriving {expected}"
    - "who signed for the {shipment_choice} {shipment_kind}"
    - "I sent a {shipment_kind} to {destination} with {carrier_name}"
    - "notify me about {tracking_ref}"
    - "{sender} said it would be in {destination} by {expected}"
    - "locate my {shipment_kind}"
    - what time is the driver coming
    - "give me the {shipment_choice} update from {carrier_name}"

check_price_lookup:
  slots:
    product_name: {descriptions: [item, Product asked about], values: [iPhone 15, PlayStation 5, Nutella, Tide Pods, AirTag, Big Mac, Kindle, Coca-Cola, Xbox Series S, Dyson V8]}
    store: {descriptions: [retailer, Shop], list: brand}
    pack_size: {descriptions: [size, Size or version], values: [large, "12 pack", "500 ml", family size, "128GB", "2 litre", mini, "1 kg"]}
    currency: {descriptions: [money, Currency], list: currency}
    country: {descriptions: [market, Country], list: country}
    price_type: {descriptions: [kind of price, Which price], values: [sale, regular, lowest, average, wholesale, list, member]}
  templates:
    - "how much is the {product_name}"
    - "what does {product_name} cost at {store}"
    - "{product_name} {pack_size} price"
    - "give me the {price_type} price in {currency}"
    - "how much is {product_name} in {country}"
    - "check the {price_type} price of {product_name}"
    - "what does {store} charge for the {pack_size}"
    - "can you show that in {currency}"
    - "{store} {product_name} {price_type} price"
    - "I want to know the cost of a {pack_size} {product_name}"
    - "is {store} cheaper in {country}"
    - "look up {product_name} on {store}"
    - "price of {product_name} in {country} in {currency}"
    - "what about the {pack_size} one"
    - "tell me the {price_type} cost at {store}"
    - "find the {country} price for {product_name}"
    - "how many {currency} is the {product_name}"
    - "is that the {price_type} price"
    - "get a price for {product_name} {pack_size} from {store}"
    - "what do people pay in {country}"
    - does that include tax
    - "how expensive is {product_name}"

compare_store_prices:
  slots:
    goods_type: {descriptions: [product, Kind of goods], values: [groceries, tyres, diapers, televisions, coffee, laptops, dog food, paint, perfume, mattresses]}
    first_store: {descriptions: [store a, First shop], list: brand}
    second_store: {descriptions: [store b, Second shop], list: brand}
    compare_attribute: {descriptions: ["on", What is compared], values: [price, delivery time, quality, selection, return policy, shipping cost, warranty]}
    direction: {descriptions: [comparison, Which way], values: [cheaper, better, faster, more expensive, worse, slower]}
    zip: {descriptions: [postcode, Postal code], list: postcode}
  templates:
    - "compare {first_store} and {second_store}"
    - "is {first_store} {direction} than {second_store}"
    - "who is {direction} for {goods_type}"
    - "{first_store} vs {second_store} {goods_type}"
    - "compare {goods_type} by {compare_attribute}"
    - "which has {direction} {goods_type} near {zip}"
    - "how does {first_store} compare to {second_store} on {compare_attribute}"
    - "should I buy {goods_type} at {first_store} or {second_store}"
    - "I care most about {compare_attribute}"
    - "show stores around {zip} that sell {goods_type}"
    - "find somewhere {direction} than {first_store}"
    - "what is the difference in {compare_attribute}"
    - "can you check {second_store} as well"
    - "my zip code is {zip}"
    - "{goods_type} {compare_attribute} comparison"
    - "are {goods_type} {direction} online"
    - "put {first_store} next to {second_store} for {zip}"
    - "I want to compare {goods_type}"
    - "rank the shops in {zip} on {compare_attribute}"
    - "tell me if {second_store} is {direction}"
    - which one would you pick
    - "check {goods_type} at {first_store} against {second_store}"

check_stock_branch:
  slots:
    item_description: {descriptions: [product, Product wanted], values: [black ankle boots, "55 inch TV", queen size sheets, cordless drill, blue school bag, oak side table, USB-C cable, kids bike helmet, white paint, large dog bed]}
    chain_name: {descriptions: [store, Chain], list: brand}
    branch: {descriptions: [town, Town of the branch], list: city}
    unit_count: {descriptions: [quantity, How many needed], list: count}
    channel_type: {descriptions: [where, Online or in a shop], values: [online, in store, on the website, at the warehouse, in the app]}
    day: {descriptions: [date, Day needed], list: date}
  templates:
    - "does {chain_name} have the {item_description} in stock"
    - "is it available {channel_type}"
    - "check the {branch} store for {item_description}"
    - "I need {unit_count} by {day}"
    - "{chain_name} {branch} stock check"
    - "can I buy the {item_description} {channel_type}"
    - "are there {unit_count} left in {branch}"
    - "will the {item_description} be back {day}"
    - "is the {item_description} sold out {channel_type}"
    - "which {chain_name} has {unit_count} of them"
    - "can you hold {unit_count} at the {branch} branch"
    - "{item_description} availability"
    - "I want to pick up the {item_description} {day}"
    - "see if {chain_name} in {branch} has it"
    - "how many are there {channel_type}"
    - "is {chain_name} restocking {day}"
    - "find the {item_description} at {chain_name}"
    - "let me know when it's back {channel_type}"
    - "do they have {unit_count} {item_description}"
    - "will {branch} have any {day}"
    - is this in stock
    - "look for the {item_description} in {branch}"

store_hours_lookup:
  slots:
    business_name: {descriptions: [store, Name of the business], list: venue}
    business_kind: {descriptions: [type, Kind of business], values: [pharmacy, supermarket, bakery, liquor store, mall, hardware store, butcher, post office, bookshop]}
    hours_type: {descriptions: [opening or closing, Which time is wanted], values: [open, close, shut, reopen, start serving, stop serving]}
    weekday: {descriptions: [day, Day], list: weekday}
    clock_value: {descriptions: [time, Time asked about], list: time}
    area: {descriptions: [neighbourhood, Area], list: neighbourhood}
  templates:
    - "what time does {business_name} {hours_type}"
    - "when does the {business_kind} {hours_type} on {weekday}"
    - "can I go to {business_name} at {clock_value}"
    - "{business_name} {weekday} hours"
    - "find a {business_kind} in {area} I can visit at {clock_value}"
    - "does {business_name} {hours_type} before {clock_value}"
    - "what are the hours of the {business_name} {business_kind}"
    - "{area} {business_kind} hours"
    - "tell me when they {hours_type} {weekday}"
    - "I need a {business_kind} {weekday} {clock_value}"
    - "look up the hours for {business_name} in {area}"
    - "does the {area} branch {hours_type} early"
    - "what about {weekday}"
    - "can you check when {business_name} will {hours_type}"
    - "will anyone be at the {business_kind} after {clock_value}"
    - "how late can I get into {business_name} on {weekday}"
    - "show the schedule for the {business_kind} called {business_name}"
    - "which shops in {area} {hours_type} at {clock_value}"
    - "I want the {weekday} times for the {business_kind}"
    - "{business_name} {area} times"
    - are the hours different on holidays
    - "when do shops {hours_type} in {area}"

find_shop_local:
  slots:
    shop_category: {descriptions: [kind, Kind of shop], values: [grocery store, florist, shoe shop, pet store, toy shop, jeweller, drugstore, thrift store, gift shop, furniture store]}
    nearness: {descriptions: [proximity, How near], values: [near me, nearby, close to home, around here, in my area, on the way, not far away]}
    landmark_name: {descriptions: [near, Landmark], list: landmark}
    wanted_item: {descriptions: [sells, Thing to buy], values: [stamps, flowers, candles, socks, ice, light bulbs, sunscreen, wrapping paper, a phone charger, fresh bread]}
    range_value: {descriptions: [distance, Distance number], values: ["1", two, "5", ten, "3", "500", fifteen, "20"]}
    range_unit: {descriptions: [unit, Distance unit], values: [miles, km, blocks, metres, kilometres, minutes]}
  templates:
    - "find a {shop_category} {nearness}"
    - "where can I buy {wanted_item} {nearness}"
    - "is there a {shop_category} by {landmark_name}"
    - "show shops within {range_value} {range_unit}"
    - "I need {wanted_item}"
    - "{shop_category} {range_value} {range_unit} from {landmark_name}"
    - "who sells {wanted_item} around {landmark_name}"
    - "take me to a {shop_category}"
    - "what stores are {nearness}"
    - "can you find a {shop_category} that has {wanted_item}"
    - "anything under {range_value} {range_unit} away"
    - "I'm at {landmark_name} and need a {shop_category}"
    - "{shop_category} {nearness}"
    - "look for {wanted_item} within {range_value} {range_unit}"
    - "how many {range_unit} is it to the {shop_category}"
    - "list the shops next to {landmark_name}"
    - "I want to get {wanted_item} somewhere {nearness}"
    - "search {range_value} {range_unit} around me for a {shop_category}"
    - "give me the address of a {shop_category} {nearness}"
    - "would a {shop_category} sell {wanted_item}"
    - call the store
    - "help me locate a {shop_category}"

find_coupon_deals:
  slots:
    merchant_name: {descriptions: [store, Shop], list: brand}
    offer_kind: {descriptions: [deal type, Kind of offer], values: [coupon, promo code, voucher, sale, discount, cashback, rebate, deal]}
    product_category: {descriptions: ["on", What the offer is for], values: [shoes, pizza, electronics, furniture, makeup, groceries, toys, flights, jeans, appliances]}
    saving_level: {descriptions: [percent off, Size of the saving], list: percent}
    valid_period: {descriptions: [when, When it is valid], list: period}
    spend_limit: {descriptions: [minimum, Amount spent], list: money}
  templates:
    - "find a {merchant_name} {offer_kind}"
    - "is there a {offer_kind} on {product_category} {valid_period}"
    - "show me {product_category} at {saving_level} off"
    - "I want a {offer_kind} for orders over {spend_limit}"
    - "what is {merchant_name} offering {valid_period}"
    - "{merchant_name} {saving_level} {offer_kind}"
    - "can I save on {product_category} at {merchant_name}"
    - "get me a {offer_kind}"
    - "anything with at least {saving_level} off"
    - "I'm spending {spend_limit} at {merchant_name}"
    - "{product_category} {offer_kind} {valid_period}"
    - "does the {offer_kind} work under {spend_limit}"
    - "look for {saving_level} off {merchant_name} {product_category}"
    - "what expires {valid_period}"
    - "I need a {offer_kind} for {product_category}"
    - "do I get {saving_level} off if I spend {spend_limit}"
    - "search {merchant_name} for bargains"
    - "alert me to any {product_category} {offer_kind}"
    - "apply the best {offer_kind} to my {spend_limit} order"
    - "is {merchant_name} having a {offer_kind} {valid_period}"
    - how can I save money
    - "who has the biggest {offer_kind} on {product_category}"

add_to_cart_shop:
  slots:
    product: {descriptions: [item, Product to add], values: [t-shirt, notebook, water filter, candle, hoodie, frying pan, towel, mouse, backpack, socks]}
    size_choice: {descriptions: [size, Size], values: [small, medium, large, XL, size 10, extra small, king, "42"]}
    colour_choice: {descriptions: [colour, Colour], list: colour}
    quantity: {descriptions: [number, How many], list: count}
    container_type: {descriptions: [destination, Where to put it], values: [cart, basket, bag, trolley, order]}
    result_position: {descriptions: [which result, Position in the results], list: ordinal}
  templates:
    - "add the {product} to my {container_type}"
    - "put {quantity} in the {container_type}"
    - "I'll take the {result_position} one in {colour_choice}"
    - "{quantity} {colour_choice} {product} {size_choice}"
    - "can you add a {size_choice} {product}"
    - "I want the {result_position} {product}"
    - "add the {colour_choice} one to the {container_type}"
    - "get me {quantity} in {size_choice}"
    - "buy the {result_position} result"
    - "please put a {colour_choice} {size_choice} {product} in my {container_type}"
    - "make the quantity {quantity}"
    - "is the {product} in my {container_type} already"
    - "choose {size_choice} and add it"
    - "I'd like {quantity} of the {result_position} item"
    - "add another {product}"
    - "select the colour {colour_choice}"
    - "{result_position} option {size_choice} please"
    - "throw a {product} into the {container_type}"
    - "I need {quantity} more of that {product}"
    - "add it in {colour_choice} as well"
    - go to checkout
    - "what's in my {container_type}"

reorder_essentials_voice:
  slots:
    supply_name: {descriptions: [item, Product to reorder], values: [laundry detergent, coffee pods, dog food, toothpaste, trash bags, razor blades, diapers, dishwasher tablets, tissues, contact lenses]}
    brand: {descriptions: [maker, Brand], list: brand}
    pack_count: {descriptions: [quantity, Number of packs], list: count}
    pack_unit: {descriptions: [unit, Kind of pack], values: [boxes, packs, bags, bottles, cases, rolls, tubs]}
    repeat_interval: {descriptions: [how often, How often to send], list: frequency}
    last_order: {descriptions: [last bought, When it was last ordered], list: past_date}
  templates:
    - "reorder {supply_name}"
    - "buy {pack_count} {pack_unit} of {brand} {supply_name}"
    - "send me {supply_name} {repeat_interval}"
    - "order the same {supply_name} as {last_order}"
    - "I'm running out of {supply_name}"
    - "get {pack_count} more {pack_unit}"
    - "can you reorder the {brand} one"
    - "repeat my order from {last_order}"
    - "set up {pack_count} {pack_unit} {repeat_interval}"
    - "{brand} {supply_name} again please"
    - "I want what I bought {last_order}"
    - "subscribe to {brand} {supply_name} {repeat_interval}"
    - "how many {pack_unit} did I get {last_order}"
    - "we need more {supply_name}"
    - "make it {pack_count} this time"
    - "deliver it {repeat_interval}"
    - "switch my {supply_name} to {brand}"
    - "please restock {pack_count} {pack_unit} {supply_name}"
    - "did I order {brand} {last_order}"
    - "change the {supply_name} delivery to {repeat_interval}"
    - order my usual
    - "top up our {supply_name}"

start_return_request:
  slots:
    item_type: {descriptions: [product, Product to send back], values: [sweater, shoes, monitor, lamp, watch, jeans, keyboard, rug, coat, toaster]}
    return_reason: {descriptions: [why, Reason], values: [too big, too small, damaged, defective, the wrong size, the wrong item, not needed, late]}
    request_kind: {descriptions: [action, What is wanted], values: [return, exchange, refund, replace, send back, swap]}
    order_ref: {descriptions: [order, Order number], list: code}
    retailer: {descriptions: [store, Shop], list: brand}
    dropoff_place: {descriptions: [where, Where to hand it in], values: [post office, locker, store, UPS, pickup point, Kohl's]}
  templates:
    - "I want to {request_kind} the {item_type}"
    - "{request_kind} order {order_ref}"
    - "the {item_type} came and it's {return_reason}"
    - "can I {request_kind} something from {retailer}"
    - "can I take it to the {dropoff_place}"
    - "please {request_kind} my {retailer} {item_type}"
    - "the reason is {return_reason}"
    - "{order_ref} {item_type} {return_reason}"
    - "how do I {request_kind} an item that is {return_reason}"
    - "print a label for the {dropoff_place}"
    - "my {retailer} order number is {order_ref}"
    - "I'd like to drop the {item_type} at a {dropoff_place}"
    - "it was {return_reason} so I need to {request_kind} it"
    - "does {retailer} accept parcels at the {dropoff_place}"
    - "is the {item_type} in {order_ref} eligible"
    - "help me {request_kind} this {item_type}"
    - "{retailer} sent a {item_type} that's {return_reason}"
    - "I left {order_ref} at the {dropoff_place}"
    - "is it too late to {request_kind} it"
    - "find a {dropoff_place} for my {retailer} parcel"
    - do I have to pay for postage
    - "I need to {request_kind} a gift"

cancel_order_bot:
  slots:
    target_type: {descriptions: [what, Kind of thing to cancel], values: [order, subscription, delivery, preorder, membership, pickup, payment]}
    target_choice: {descriptions: [which, Which one], values: [last, latest, next, current, first, upcoming, most recent]}
    vendor_name: {descriptions: [company, Company], list: company}
    reference: {descriptions: [number, Reference number], list: code}
    placed_on: {descriptions: [date, When it was placed], list: past_date}
    reason_detail: {descriptions: [why, Why], values: [I found it cheaper, ordered by accident, it's taking too long, wrong address, I no longer need it, duplicate purchase, too expensive]}
  templates:
    - "cancel my {target_choice} {target_type}"
    - "stop the {vendor_name} {target_type}"
    - "I want to cancel {target_type} {reference}"
    - "cancel the {target_type} I made {placed_on}"
    - "the reason is {reason_detail}"
    - "can you cancel my {target_choice} {vendor_name} {target_type}"
    - "please cancel {reference}, {reason_detail}"
    - "tell {vendor_name} to cancel it"
    - "I don't want the {target_type} from {placed_on}"
    - "is it too late to stop the {target_choice} one"
    - "{vendor_name} {reference} cancel"
    - "end my {target_type} with {vendor_name}"
    - "call off the {target_type} because {reason_detail}"
    - "has {reference} been cancelled"
    - "I signed up with {vendor_name} {placed_on} and want out"
    - "how do I cancel a {target_type}"
    - "just the {target_choice} {target_type}, keep the rest"
    - "put {reason_detail} as the reason"
    - "void number {reference} from {placed_on}"
    - "withdraw my {target_choice} {target_type}"
    - will I get my money back
    - I need to cancel something

book_salon_slot:
  slots:
    service_type: {descriptions: [treatment, Service wanted], values: [haircut, manicure, blow dry, facial, massage, pedicure, colour, wax, trim, shave]}
    salon_name: {descriptions: [place, Salon], list: venue}
    staff_name: {descriptions: [stylist, Staff member], list: first_name}
    date: {descriptions: [day, Date], list: date}
    time: {descriptions: [hour, Time], list: time}
    client: {descriptions: [for, Who it is for], list: relative}
  templates:
    - "book a {service_type} at {salon_name}"
    - "I need a {service_type} {date}"
    - "is {staff_name} free at {time}"
    - "schedule a {service_type} for my {client}"
    - "{salon_name} {date} {time}"
    - "can I see {staff_name} for a {service_type}"
    - "make an appointment at {salon_name} for {date}"
    - "do you have anything around {time}"
    - "my {client} wants a {service_type} with {staff_name}"
    - "I'd like a {service_type} {date} at {time}"
    - "when is {staff_name} next available at {salon_name}"
    - "get my {client} in {date}"
    - "set up a {time} {service_type}"
    - "does the {salon_name} salon have openings"
    - "put me down with {staff_name} {date}"
    - "can you fit in my {client} at {time}"
    - "{service_type} appointment"
    - "I want to go to {salon_name} for a {service_type}"
    - "reserve {time} with {staff_name}"
    - "find me a {service_type} slot"
    - I want to make an appointment
    - "book my {client} into {salon_name}"

hire_local_pro:
  slots:
    provider_type: {descriptions: [professional, Kind of professional], values: [plumber, electrician, cleaner, painter, gardener, mover, dog walker, tutor, carpenter, mechanic]}
    task_description: {descriptions: [job, Job to be done], values: [fix a leaking sink, paint the bedroom, mow the lawn, install a ceiling fan, assemble a wardrobe, unblock a drain, move a sofa, replace a lock]}
    city_name: {descriptions: [city, City], list: city}
    state_name: {descriptions: [state, State], list: region}
    start: {descriptions: [when, When], list: moment}
    cost_limit: {descriptions: [budget, Most to pay], list: money}
    quality_level: {descriptions: [rating, Standard wanted], values: [top rated, reliable, experienced, licensed, cheap, recommended, trusted]}
  templates:
    - "find a {provider_type} in {city_name}"
    - "I need someone to {task_description}"
    - "get me a {quality_level} {provider_type} {start}"
    - "{provider_type} {city_name} {state_name}"
    - "who can {task_description} for under {cost_limit}"
    - "is there a {provider_type} available {start}"
    - "hire a {provider_type} to {task_description}"
    - "show {quality_level} companies in {state_name}"
    - "I can pay up to {cost_limit}"
    - "can somebody {task_description} {start}"
    - "look for a {quality_level} {provider_type} near {city_name}, {state_name}"
    - "how much does a {provider_type} cost in {state_name}"
    - "I want a {provider_type} for {cost_limit} or less"
    - "send a {provider_type} {start}"
    - "get quotes to {task_description} in {city_name}"
    - "only {quality_level} people please"
    - "do you know a {provider_type}"
    - "I live in {city_name} {state_name}"
    - "book someone {quality_level} for about {cost_limit}"
    - "call a {provider_type} for me"
    - I need help around the house
    - "{quality_level} {provider_type} {city_name}"

find_gift_helper:
  slots:
    recipient_type: {descriptions: [for, Who it is for], list: relative}
    occasion: {descriptions: [event, Occasion], values: [birthday, Christmas, wedding, anniversary, graduation, Valentine's Day, baby shower, retirement]}
    interest_category: {descriptions: [likes, What they like], values: [cooking, music, sports, travel, reading, gaming, art, fitness, fashion, photography]}
    price_range: {descriptions: [budget, Price range], values: ["under $25", "20 to 50 dollars", "around £30", less than 100, between 10 and 20 pounds, "over $200", about fifty euros, up to 40]}
    age_value: {descriptions: [age, Their age], list: age}
  templates:
    - "find a gift for my {recipient_type}"
    - "{occasion} present ideas {price_range}"
    - "what should I get someone who likes {interest_category}"
    - "my {recipient_type} is {age_value}"
    - "I need a {occasion} gift for my {recipient_type}"
    - "show {interest_category} gifts {price_range}"
    - "what is a good present for age {age_value}"
    - "{recipient_type} {occasion} gift"
    - "can you suggest something {price_range}"
    - "my {recipient_type} loves {interest_category}"
    - "help me shop for a {occasion}"
    - "she is {age_value} and into {interest_category}"
    - "I want to spend {price_range} on my {recipient_type}"
    - "any {interest_category} ideas for {occasion}"
    - "recommend a present for a {recipient_type} aged {age_value}"
    - "what do people give for a {occasion}"
    - "search gifts {price_range} for someone {age_value}"
    - "I'm looking for something related to {interest_category}"
    - "give me ideas for my {recipient_type}'s {occasion}"
    - "{interest_category} {occasion} presents"
    - I need a gift idea
    - "keep it {price_range}"

send_flowers_express:
  slots:
    flower_type: {descriptions: [flowers, Kind of flowers], values: [roses, tulips, lilies, daisies, carnations, orchids, sunflowers, peonies, irises]}
    colour: {descriptions: [color, Colour], list: colour}
    recipient_name: {descriptions: [to, Who receives them], list: person}
    street: {descriptions: [address, Address], list: address}
    town: {descriptions: [city, City], list: city}
    delivery_day: {descriptions: [date, Day], list: date}
    message_text: {descriptions: [card, Message on the card], values: [happy birthday, I love you, get well soon, congratulations, thank you so much, thinking of you today, sorry about yesterday, best wishes]}
  templates:
    - "send {flower_type} to {recipient_name}"
    - "order {colour} {flower_type} for {delivery_day}"
    - "deliver them to {street} {town}"
    - "the card should say {message_text}"
    - "I want to send {recipient_name} flowers {delivery_day}"
    - "can you deliver {flower_type} in {town}"
    - "{colour} {flower_type} {recipient_name} {delivery_day}"
    - "add the message {message_text}"
    - "{recipient_name} lives at {street}"
    - "do you have them in {colour}"
    - "get a bouquet of {flower_type} to {street}"
    - "send flowers to {town} with a note saying {message_text}"
    - "I need them there by {delivery_day}"
    - "buy some {flower_type}"
    - "please send a {colour} bouquet to {recipient_name} in {town}"
    - "write {message_text} for {recipient_name}"
    - "the address is {street}"
    - "are {flower_type} available {delivery_day}"
    - "find a florist in {town}"
    - "I'd like a dozen {colour} {flower_type}"
    - I want to order flowers
    - "have {flower_type} sent to {street} {delivery_day}"

find_clothes_style:
  slots:
    clothing_type: {descriptions: [garment, Kind of clothing], values: [dress, jeans, jacket, shirt, sweater, shorts, coat, leggings, suit, skirt]}
    gender_category: {descriptions: [department, Who it is for], values: [men's, women's, kids, boys, girls, unisex, baby]}
    size: {descriptions: [fit, Size], values: [small, medium, large, XL, "12", "32 waist", petite, XXL]}
    colour: {descriptions: [color, Colour], list: colour}
    brand: {descriptions: [label, Brand], list: brand}
    material_type: {descriptions: [fabric, Fabric], values: [cotton, wool, leather, linen, denim, silk, fleece, polyester]}
  templates:
    - "find a {colour} {clothing_type}"
    - "show me {gender_category} {clothing_type} in {size}"
    - "I want a {material_type} {clothing_type} from {brand}"
    - "{brand} {gender_category} {colour} {clothing_type}"
    - "do you have this in {size}"
    - "is there a {material_type} version"
    - "search the {gender_category} section for {brand}"
    - "I need a size {size} {clothing_type}"
    - "can you find {colour} {material_type} clothes"
    - "what {clothing_type} does {brand} make"
    - "{gender_category} {material_type} {clothing_type} {size}"
    - "I'm looking for something {colour}"
    - "only show {size}"
    - "look for {gender_category} clothing"
    - "does {brand} have it in {colour}"
    - "I'd like a {clothing_type} made of {material_type}"
    - "get me a {size} {colour} {clothing_type}"
    - "shop {brand} {clothing_type}"
    - "where can I buy a {gender_category} {clothing_type}"
    - "please show {material_type} ones"
    - I need new clothes
    - "browse {clothing_type} in {colour}"

find_shoes_fit:
  slots:
    shoe_type: {descriptions: [style, Kind of shoes], values: [sneakers, boots, sandals, heels, loafers, slippers, trainers, flats, clogs]}
    size_value: {descriptions: [size, Size number], values: ["6", "7.5", nine, "10", "41", "38", eleven, "5", "44"]}
    size_unit: {descriptions: [system, Sizing system], values: [US, UK, EU, European, Australian]}
    width_class: {descriptions: [width, Width], values: [wide, narrow, standard, extra wide, regular]}
    maker: {descriptions: [brand, Brand], values: [Nike, Clarks, Skechers, Timberland, Birkenstock, Crocs, Adidas, Steve Madden, Brooks, Ecco]}
    purpose: {descriptions: [use, What they are for], values: [running, work, hiking, walking, school, tennis, weddings, the gym]}
    cost_limit: {descriptions: [max price, Most to pay], list: money}
  templates:
    - "find {maker} {shoe_type} in size {size_value}"
    - "I need {shoe_type} for {purpose}"
    - "{size_unit} {size_value} {width_class}"
    - "show me {width_class} {shoe_type} under {cost_limit}"
    - "I wear a {size_value} {size_unit}"
    - "does {maker} make a {width_class} fit"
    - "what shoes are good for {purpose}"
    - "{maker} {shoe_type} below {cost_limit}"
    - "can you search for {size_unit} size {size_value} {shoe_type}"
    - "I want {maker} shoes for {purpose}"
    - "my feet are {width_class}"
    - "are these available in {size_value}"
    - "I can spend {cost_limit} on {shoe_type}"
    - "list sizes in {size_unit}"
    - "look for {width_class} {maker} {shoe_type}"
    - "get me something for {purpose} for less than {cost_limit}"
    - "do you sell {shoe_type}"
    - "any {maker} in a {size_unit} {size_value}"
    - "I'd like {shoe_type} in {size_value} {width_class}"
    - "recommend {shoe_type} for {purpose}"
    - I need new shoes
    - "{shoe_type} up to {cost_limit}"

read_reviews_summary:
  slots:
    subject_name: {descriptions: [about, Business or shop the reviews are about], list: venue}
    subject_kind: {descriptions: [type, Kind of thing reviewed], values: [restaurant, hotel, store, cafe, salon, bar, gym, garage]}
    site_name: {descriptions: [source, Review site], values: [Yelp, Google, Tripadvisor, Trustpilot, Facebook, OpenTable, Foursquare]}
    sentiment_type: {descriptions: [tone, Which reviews], values: [positive, negative, good, bad, critical, mixed, five star, one star]}
    topic: {descriptions: [mentions, Topic mentioned], values: [parking, service, prices, noise, portions, wait times, cleanliness, staff]}
    result_count: {descriptions: [how many, Number of reviews], list: count}
    timeframe: {descriptions: [period, Period], list: period}
  templates:
    - "read the reviews for {subject_name}"
    - "show {sentiment_type} reviews of the {subject_kind}"
    - "what does {site_name} say about {subject_name}"
    - "give me {result_count} {sentiment_type} reviews"
    - "do people mention {topic}"
    - "find reviews from {timeframe}"
    - "is the {subject_name} {subject_kind} well liked"
    - "{subject_name} {site_name} reviews"
    - "what do customers think of the {topic} at {subject_name}"
    - "I want to see {result_count} comments from {timeframe}"
    - "any {sentiment_type} feedback about {topic}"
    - "look up the {subject_kind} called {subject_name} on {site_name}"
    - "can you read {result_count} more"
    - "summarise this {subject_kind}'s reviews {timeframe}"
    - "how many {sentiment_type} reviews does it have on {site_name}"
    - "search the reviews for {topic}"
    - "what is the score of {subject_name}"
    - "has anyone reviewed the {subject_kind} {timeframe}"
    - "list {result_count} {site_name} reviews about {topic}"
    - "only the {sentiment_type} ones please"
    - what are people saying
    - "tell me about the {subject_kind} {subject_name}"

view_menu_lookup:
  slots:
    restaurant_name: {descriptions: [place, Restaurant], list: venue}
    menu_type: {descriptions: [menu, Which menu], values: [lunch, dinner, drinks, kids, dessert, brunch, wine, takeaway]}
    dish: {descriptions: [item, Dish asked about], list: dish}
    diet: {descriptions: [restriction, Diet], values: [vegan, vegetarian, gluten free, halal, low carb, nut free]}
    info_type: {descriptions: [detail, What the user wants to know], values: [price, ingredients, calories, photo, description, portion size, allergens]}
  templates:
    - "show me the {menu_type} menu at {restaurant_name}"
    - "does {restaurant_name} serve {dish}"
    - "what is {diet} on the menu"
    - "tell me the {info_type} of the {dish}"
    - "{restaurant_name} {menu_type} menu"
    - "is the {dish} {diet}"
    - "I want to see {diet} {menu_type} options"
    - "can you find the {info_type} for {dish} at {restaurant_name}"
    - "what does {restaurant_name} have"
    - "is {dish} on the {menu_type} menu"
    - "{dish} {info_type}"
    - "does the {restaurant_name} restaurant have {diet} food"
    - "read me the {menu_type} list"
    - "I'd like the {info_type} please"
    - "look up the menu for {restaurant_name}"
    - "do they make a {diet} {dish}"
    - "open the {menu_type} menu and show the {info_type}"
    - "can I get {dish} there"
    - "list the {diet} dishes at {restaurant_name}"
    - "give me the {info_type} for each {menu_type} item"
    - what are the specials
    - "is there a {menu_type} menu"

nutrition_facts_query:
  slots:
    food_name: {descriptions: [food, Food asked about], values: [banana, white rice, avocado, cheddar, boiled egg, chicken breast, peanut butter, oatmeal, pizza, orange juice]}
    nutrient_type: {descriptions: [nutrient, Nutrient], values: [calories, protein, fat, carbs, sugar, fibre, sodium, calcium, potassium]}
    serving_value: {descriptions: [amount, Amount], values: ["1", two, "100", half a, three, "250", "8", "50"]}
    serving_unit: {descriptions: [unit, Unit], values: [grams, cup, ounces, slices, tablespoons, servings, ml, pieces]}
    other_food: {descriptions: [compared with, Food compared], values: [apple, pasta, quinoa, tofu, bread, salmon, yogurt, potato, almonds]}
  templates:
    - "how much {nutrient_type} is in {food_name}"
    - "{nutrient_type} in {serving_value} {serving_unit} of {food_name}"
    - "does {food_name} have more {nutrient_type} than {other_food}"
    - "look up the nutrition for {food_name}"
    - "what about {serving_value} {serving_unit}"
    - "compare {food_name} with {other_food}"
    - "is {food_name} high in {nutrient_type}"
    - "{food_name} {serving_value} {serving_unit} {nutrient_type}"
    - "tell me the {nutrient_type} content"
    - "I want the facts for {serving_value} {serving_unit} of {food_name}"
    - "is {food_name} healthier than {other_food}"
    - "which foods have a lot of {nutrient_type}"
    - "can you check {food_name}"
    - "show that per {serving_value} {serving_unit}"
    - "{food_name} vs {other_food} {nutrient_type}"
    - "how many {serving_unit} of {food_name} is a portion"
    - "give me the {nutrient_type} for {food_name}"
    - "how does it compare to {other_food}"
    - "I ate {serving_value} {serving_unit} of {food_name}"
    - "find something with less {nutrient_type} than {other_food}"
    - is this healthy
    - "{food_name} nutrition"

start_cooking_guide:
  slots:
    recipe: {descriptions: [dish, Recipe being cooked], list: dish}
    step_position: {descriptions: [step, Which step], values: [next, previous, first, last, second, third, current, final]}
    control_action: {descriptions: [command, What to do], values: [start, pause, repeat, resume, skip, read, restart, stop]}
    section_type: {descriptions: [part, Part of the recipe], values: [ingredients, instructions, method, tips, equipment list, notes]}
    device_name: {descriptions: ["on", Device to use], values: [kitchen display, tablet, phone, Echo Show, TV, smart speaker, Nest Hub]}
    portions: {descriptions: [servings, Number of servings], list: count}
  templates:
    - "{control_action} the {recipe} recipe"
    - "go to the {step_position} step"
    - "{control_action} the {section_type}"
    - "show the {recipe} {section_type} on the {device_name}"
    - "I'm making {recipe} for {portions}"
    - "can you {control_action} the {step_position} step"
    - "send this to my {device_name}"
    - "adjust the {section_type} for {portions} people"
    - "let's cook {recipe}"
    - "what is the {step_position} thing to do"
    - "{control_action} cooking on the {device_name}"
    - "walk me through {recipe}"
    - "please {control_action}"
    - "I want the {section_type} for {recipe}"
    - "change it to {portions} servings"
    - "put the {step_position} step on the {device_name}"
    - "{recipe} {step_position} step"
    - "help me make {portions} portions of {recipe}"
    - "go back to the {section_type}"
    - "I want to {control_action} {recipe} on my {device_name}"
    - how long is left
    - "{control_action} the recipe for {portions}"

sell_item_post:
  slots:
    item_title: {descriptions: [item, What is being sold], values: [mountain bike, iPhone 12, leather sofa, baby stroller, gaming chair, dining set, Canon camera, treadmill, winter coat, microwave]}
    listing_category: {descriptions: [category, Category of the listing], values: [electronics, furniture, clothing, sports, vehicles, toys, tools, home]}
    price_value: {descriptions: [price, Price number], values: ["20", "50", "150", three hundred, "75", "1200", forty, "9.99"]}
    price_unit: {descriptions: [currency, Currency], values: [dollars, pounds, euros, bucks, quid, rupees]}
    condition_level: {descriptions: [condition, Condition], values: [new, like new, good, fair, used, broken]}
    platform: {descriptions: [site, Where to list it], values: [eBay, Craigslist, Facebook Marketplace, Gumtree, Vinted, OfferUp, Mercari]}
    town: {descriptions: [location, Town], list: city}
  templates:
    - "sell my {item_title} for {price_value} {price_unit}"
    - "list a {condition_level} {item_title} on {platform}"
    - "post it under {listing_category}"
    - "I want to sell a {item_title} in {town}"
    - "set the price to {price_value}"
    - "the condition is {condition_level}"
    - "create a {listing_category} ad on {platform}"
    - "{item_title} {condition_level} {price_value} {price_unit}"
    - "can you put my {item_title} on {platform}"
    - "pickup is in {town}"
    - "I'm asking {price_value} {price_unit}"
    - "add the {item_title} to the {listing_category} category"
    - "advertise it on {platform} in {town}"
    - "what is a {condition_level} {item_title} worth"
    - "show the price in {price_unit}"
    - "make a listing for my {item_title}"
    - "post in {town} {listing_category} for {price_value}"
    - "mark it as {condition_level}"
    - "help me sell this on {platform} for {price_value} {price_unit}"
    - "I have a {item_title} to sell"
    - I want to sell something
    - "put {town} as the location"

buy_used_search:
  slots:
    thing: {descriptions: [item, Thing wanted], values: [desk, bicycle, guitar, fridge, bookshelf, kayak, crib, lawn mower, piano, dresser]}
    place: {descriptions: [location, Where to look], list: city}
    radius_limit: {descriptions: [distance, How far], list: distance}
    min_price: {descriptions: [from, Lowest price], list: money}
    max_price: {descriptions: [to, Highest price], list: money}
    seller_type: {descriptions: [sold by, Kind of seller], values: [private, dealer, business, owner, verified, local]}
    posted: {descriptions: [listed, When it was posted], list: past_date}
  templates:
    - "find a used {thing} in {place}"
    - "{thing} between {min_price} and {max_price}"
    - "show listings within {radius_limit}"
    - "only {seller_type} sellers"
    - "anything posted {posted}"
    - "is anyone selling a {thing} near {place}"
    - "I want a second hand {thing} under {max_price}"
    - "search {radius_limit} around {place}"
    - "{thing} {place} {seller_type}"
    - "look for a {thing} over {min_price}"
    - "can you find the {thing} I saw {posted}"
    - "set the range from {min_price} to {max_price}"
    - "I'd like to buy a {thing} from a {seller_type} seller"
    - "what was listed in {place} {posted}"
    - "any {thing} for sale within {radius_limit}"
    - "nothing below {min_price}"
    - "show {seller_type} ads up to {max_price}"
    - "browse the {place} classifieds"
    - "get me {thing} listings since {posted}"
    - "I can travel {radius_limit} for a {thing}"
    - save this search
    - "I need a {thing} for at most {max_price}"

order_coffee_mobile:
  slots:
    drink_type: {descriptions: [drink, Drink], values: [latte, cappuccino, espresso, americano, mocha, tea, hot chocolate, macchiato, cold brew]}
    cup_size: {descriptions: [size, Size], values: [small, medium, large, tall, grande, regular]}
    milk_choice: {descriptions: [milk, Milk], values: [oat, almond, soy, whole, skim, coconut]}
    cafe_name: {descriptions: [shop, Cafe], list: venue}
    snack: {descriptions: [food, Food to add], values: [croissant, muffin, bagel, cookie, brownie, scone, banana bread, donut]}
    count: {descriptions: [quantity, Number of drinks], list: count}
    ready: {descriptions: [pickup time, When it should be ready], list: moment}
  templates:
    - "order a {cup_size} {drink_type}"
    - "get me a {drink_type} from {cafe_name}"
    - "I want {milk_choice} milk"
    - "{count} {cup_size} {drink_type} please"
    - "add a {snack}"
    - "have it ready {ready}"
    - "can I get a {milk_choice} {drink_type} and a {snack}"
    - "place an order at {cafe_name} {ready}"
    - "make it {cup_size}"
    - "I'd like {count} with {milk_choice} milk"
    - "does {cafe_name} have a {snack}"
    - "I'll pick up my {drink_type} {ready}"
    - "{drink_type} {cup_size} {milk_choice}"
    - "buy {count} {drink_type} at {cafe_name}"
    - "please order a {snack} with my {drink_type}"
    - "can you change the milk to {milk_choice}"
    - "I need {count} drinks {ready}"
    - "send my usual to {cafe_name}"
    - "how much is a {cup_size} {drink_type}"
    - "just a {snack} thanks"
    - I want to order a drink
    - "start an order for a {drink_type}"

schedule_grocery_slot:
  slots:
    grocer_name: {descriptions: [store, Grocery shop], values: [Tesco, Walmart, Safeway, Asda, Kroger, Ocado, Coles, Wegmans, Morrisons, Carrefour]}
    service_mode: {descriptions: [method, Delivery or collection], values: [delivery, pickup, collection, curbside, drop off]}
    date: {descriptions: [day, Day], list: date}
    earliest_time: {descriptions: [from, Start of the slot], list: time}
    latest_time: {descriptions: [to, End of the slot], list: time}
    postcode: {descriptions: [zip, Postal code], list: postcode}
    slot_choice: {descriptions: [preference, Which slot], values: [earliest, cheapest, latest, next, first available, free]}
  templates:
    - "book a {grocer_name} {service_mode} for {date}"
    - "I want a slot between {earliest_time} and {latest_time}"
    - "what is the {slot_choice} {service_mode} slot"
    - "does {grocer_name} serve {postcode}"
    - "schedule my groceries for {date} after {earliest_time}"
    - "it has to be before {latest_time}"
    - "{grocer_name} {service_mode} {postcode}"
    - "give me the {slot_choice} time {date}"
    - "can I get {service_mode} {date}"
    - "show slots for {postcode}"
    - "any time from {earliest_time} to {latest_time} works"
    - "reserve the {slot_choice} one at {grocer_name}"
    - "switch my order to {service_mode}"
    - "I'm home {date} until {latest_time}"
    - "is there anything after {earliest_time} at {grocer_name}"
    - "my postcode is {postcode}"
    - "find the {slot_choice} {grocer_name} slot for {postcode}"
    - "move my groceries to {date}"
    - "set up a {service_mode} {date} {earliest_time} to {latest_time}"
    - "please check {grocer_name} for {date}"
    - when can my groceries come
    - "I'll take the {slot_choice} slot"

find_bar_tonight:
  slots:
    bar_type: {descriptions: [place, Kind of place], values: [pub, cocktail bar, wine bar, sports bar, nightclub, brewery, lounge, beer garden, speakeasy]}
    district_name: {descriptions: [area, Area], list: neighbourhood}
    city: {descriptions: [town, City], list: city}
    feature_detail: {descriptions: [with, What it should have], values: [live music, karaoke, outdoor seating, pool tables, dancing, happy hour, a rooftop, trivia, food]}
    atmosphere: {descriptions: [vibe, Atmosphere], values: [quiet, lively, romantic, casual, trendy, cosy, fancy]}
    when: {descriptions: [time, When], list: moment}
  templates:
    - "find a {bar_type} in {district_name}"
    - "where can we get a drink {when}"
    - "I want a {atmosphere} {bar_type} with {feature_detail}"
    - "{bar_type} {district_name} {city}"
    - "is there anywhere with {feature_detail} in {city}"
    - "show me {atmosphere} places around {district_name}"
    - "what {bar_type} is open {when}"
    - "can you recommend a {bar_type} in {city}"
    - "we'd like somewhere {atmosphere} {when}"
    - "who has {feature_detail} {when}"
    - "look for nightlife in {district_name}"
    - "take me to a {atmosphere} {bar_type}"
    - "I'm in {city} and want to go out"
    - "any {bar_type} with {feature_detail} near {district_name}"
    - "{atmosphere} {bar_type} {city}"
    - "I need a {bar_type} {when}"
    - "search for {feature_detail} in the {district_name} neighbourhood"
    - "suggest something {atmosphere} in {city}"
    - "does that {bar_type} have {feature_detail}"
    - "where do people go in {city} {when}"
    - let's go out
    - "get directions to a {bar_type}"

set_price_alert_ping:
  slots:
    target_name: {descriptions: [product, Product to watch], values: [MacBook Air, Nintendo Switch, Bose QuietComfort, Roomba i3, iPad mini, Samsung Frame, Vitamix E310, GoPro Hero, Fitbit Versa, Kindle Paperwhite]}
    trigger_type: {descriptions: [event, What to be told about], values: [price drop, restock, sale, release, price increase, new offer]}
    threshold_value: {descriptions: [price, Price number], values: ["100", "250", fifty, "399", "80", two hundred, "999", "35"]}
    threshold_unit: {descriptions: [currency, Currency], list: currency}
    shop: {descriptions: [retailer, Shop], list: brand}
    notify_mode: {descriptions: [channel, How to be told], values: [email, text, notification, call, message]}
    expires: {descriptions: [until, When to stop watching], list: date}
  templates:
    - "set a {trigger_type} alert for the {target_name}"
    - "tell me when the {target_name} is under {threshold_value} {threshold_unit}"
    - "watch the {target_name} at {shop}"
    - "send me a {notify_mode} if there is a {trigger_type}"
    - "keep checking until {expires}"
    - "I want an alert at {threshold_value} {threshold_unit}"
    - "{target_name} {trigger_type} {shop}"
    - "can you track {shop} for a {trigger_type}"
    - "let me know by {notify_mode}"
    - "alert me if it goes below {threshold_value} before {expires}"
    - "create a {notify_mode} alert for {target_name}"
    - "change the limit to {threshold_value}"
    - "monitor the {target_name} price in {threshold_unit}"
    - "stop the {trigger_type} alert on {expires}"
    - "notify me when {shop} has it for {threshold_value} {threshold_unit}"
    - "I'd like a {notify_mode} about any {target_name} {trigger_type}"
    - "please follow the {target_name} until {expires}"
    - "add {shop} to the alert"
    - "has there been a {trigger_type}"
    - "end the {notify_mode} updates {expires}"
    - what alerts do I have
    - "track the price of the {target_name}"

buy_gift_card_simple:
  slots:
    brand_name: {descriptions: [store, Shop the card is for], list: brand}
    card_value: {descriptions: [amount, Value], list: money}
    recipient: {descriptions: [to, Who receives it], list: person}
    email: {descriptions: [address, Email to send to], list: email}
    send_date: {descriptions: [when, When to send], list: date}
    card_count: {descriptions: [quantity, Number of cards], list: count}
    delivery_mode: {descriptions: [format, Form of the card], values: [digital, physical, printed, electronic, plastic]}
  templates:
    - "buy a {card_value} {brand_name} gift card"
    - "send a gift card to {recipient}"
    - "I want {card_count} {delivery_mode} cards"
    - "email it to {email}"
    - "deliver it {send_date}"
    - "get {recipient} a {brand_name} voucher for {card_value}"
    - "can I get a {delivery_mode} one"
    - "{card_count} {card_value} {brand_name} cards"
    - "the address for {recipient} is {email}"
    - "schedule the {brand_name} card for {send_date}"
    - "put {card_value} on it"
    - "do you sell {delivery_mode} {brand_name} gift cards"
    - "I need {card_count} vouchers by {send_date}"
    - "please send {card_value} to {email}"
    - "order a {delivery_mode} card for {recipient}"
    - "make it {card_count} instead"
    - "I'd like {recipient} to get it {send_date}"
    - "use {email} for the {brand_name} card"
    - "is {card_value} an option"
    - "{delivery_mode} gift card {card_value}"
    - I want to buy a gift card
    - "purchase a card from {brand_name}"

check_rewards_points:
  slots:
    program_name: {descriptions: [scheme, Rewards programme], values: [Clubcard, Nectar, Target Circle, CVS ExtraCare, Starbucks Rewards, My Best Buy, Boots Advantage, Kohl's Cash, Everyday Rewards]}
    info_kind: {descriptions: [what, What to look up], values: [balance, history, status, expiry date, tier, offers, statement]}
    points_value: {descriptions: [amount, Number], values: ["100", "500", two thousand, "1,500", fifty, "750", "10,000"]}
    points_unit: {descriptions: [unit, What is counted], values: [points, stars, miles, credits, coins, stamps]}
    reward_type: {descriptions: [spend on, Reward], values: [voucher, free drink, discount, gift card, cash back, free shipping]}
    member_ref: {descriptions: [card number, Membership number], list: code}
  templates:
    - "check my {program_name} {info_kind}"
    - "how many {points_unit} do I have"
    - "use {points_value} {points_unit} for a {reward_type}"
    - "my member number is {member_ref}"
    - "what is my {info_kind}"
    - "can I get a {reward_type} with {program_name}"
    - "{program_name} {points_unit} {info_kind}"
    - "I want to redeem {points_value} {points_unit}"
    - "look up the {info_kind} for {member_ref}"
    - "what can I get for {points_value}"
    - "add card {member_ref} to {program_name}"
    - "how many {points_unit} is a {reward_type}"
    - "show the {info_kind} on my {program_name} account"
    - "exchange my {points_unit} for a {reward_type}"
    - "do I have {points_value} {points_unit} yet"
    - "open {program_name}"
    - "please send me my {info_kind}"
    - "take {points_value} from card {member_ref}"
    - "I'd like the {reward_type}"
    - "spend {points_value} {program_name} {points_unit}"
    - what rewards do I have
    - "is {member_ref} still active"

update_delivery_address:
  slots:
    address_type: {descriptions: [kind, Which address], values: [shipping, billing, home, work, default, delivery]}
    street_address: {descriptions: [street, Street address], list: address}
    town: {descriptions: [city, City], list: city}
    province: {descriptions: [state, State or province], list: region}
    postal_code: {descriptions: [zip, Postal code], list: postcode}
    nation: {descriptions: [country, Country], list: country}
    contact: {descriptions: [name, Name on the address], list: person}
  templates:
    - "change my {address_type} address to {street_address}"
    - "ship it to {street_address} {town} {province}"
    - "the zip code is {postal_code}"
    - "do you deliver to {nation}"
    - "add a {address_type} address for {contact}"
    - "I moved to {town}, {province}"
    - "{street_address} {town} {postal_code}"
    - "send it to {contact} in {nation}"
    - "set the country to {nation}"
    - "update the {address_type} postcode to {postal_code}"
    - "can you send my order to {town} instead"
    - "the state should be {province}"
    - "put {contact} as the recipient"
    - "save {street_address} as my {address_type} address"
    - "I want it delivered to {town} {nation}"
    - "{contact} {street_address} {postal_code}"
    - "what is my {address_type} address"
    - "remove the address in {province}"
    - "my new address is {street_address} in {town}"
    - "please use {postal_code} {province} {nation}"
    - I need to change my address
    - "address the parcel to {contact}"

pay_for_order_wallet:
  slots:
    payment_type: {descriptions: [method, Way of paying], list: payment}
    amount: {descriptions: [total, Amount], list: money}
    payee_name: {descriptions: [merchant, Who is paid], list: venue}
    charge_kind: {descriptions: [paying for, What is being paid], values: [bill, order, tab, invoice, deposit, balance, check]}
    tip_level: {descriptions: [tip, Tip], list: percent}
    card_label: {descriptions: [card, The user's name for a card], values: [personal, work, joint, business, travel, backup, main]}
  templates:
    - "pay the {charge_kind} with {payment_type}"
    - "send {amount} to {payee_name}"
    - "add a {tip_level} tip"
    - "use my {card_label} card"
    - "I want to settle my {charge_kind} at {payee_name}"
    - "can I pay by {payment_type}"
    - "put {amount} on the {card_label} card"
    - "pay {payee_name} {amount} plus {tip_level}"
    - "does {payee_name} take {payment_type}"
    - "how much is the {charge_kind}"
    - "charge the {charge_kind} to my {card_label} account"
    - "{amount} {payment_type}"
    - "close my {charge_kind} and tip {tip_level}"
    - "please pay the {amount} {charge_kind}"
    - "I'd like to use {payment_type} instead"
    - "what is the total with {tip_level}"
    - "pay for my {payee_name} {charge_kind}"
    - "make my {card_label} card the default"
    - "pay {amount} with {payment_type} and the rest later"
    - "leave {tip_level} at {payee_name} on the {card_label} card"
    - I'm ready to pay
    - "confirm the payment of {amount}"

buy_media_store:
  slots:
    work_title: {descriptions: [title, Title of the work], list: title}
    work_kind: {descriptions: [type, Kind of work], values: [book, album, movie, game, novel, audiobook, comic, box set, soundtrack]}
    maker_name: {descriptions: [by, Who made it], list: person}
    format_choice: {descriptions: [format, Format], values: [paperback, vinyl, DVD, Blu-ray, hardcover, CD, digital, Kindle]}
    copy_count: {descriptions: [copies, Number of copies], list: count}
    retailer: {descriptions: [store, Shop], values: [Amazon, Waterstones, Barnes & Noble, HMV, Target, eBay, Walmart, WHSmith]}
  templates:
    - "buy the {work_kind} {work_title}"
    - "I want {work_title} on {format_choice}"
    - "order {work_title} by {maker_name}"
    - "does {retailer} sell the {work_title} {work_kind}"
    - "get {copy_count} copies of {work_title}"
    - "find the new {maker_name} {work_kind}"
    - "can I purchase a {work_kind} called {work_title}"
    - "{work_title} {format_choice}"
    - "how much is {work_title} at {retailer}"
    - "I need {copy_count} in {format_choice}"
    - "is there a {format_choice} edition of this {work_kind}"
    - "shop for anything by {maker_name}"
    - "preorder {maker_name}'s {work_title}"
    - "add {copy_count} {format_choice} copies from {retailer}"
    - "where can I buy {work_title}"
    - "I'd like to get a {work_kind} from {retailer}"
    - "please order the {work_kind} named {work_title}"
    - "search {retailer} for {maker_name} {format_choice}"
    - "send me {copy_count} of that {work_kind}"
    - "is {work_title} for sale"
    - what's on the bestseller list
    - "purchase {work_title}"

compare_gadgets_specs:
  slots:
    first_model: {descriptions: [product a, First product], values: [iPhone 15, Galaxy S24, Pixel 8, iPad Air, MacBook Pro, Surface Laptop, Apple Watch, PS5, Echo Dot]}
    second_model: {descriptions: [product b, Second product], values: [iPhone 14, OnePlus 12, Galaxy Tab, Dell XPS, ThinkPad T14, Garmin Venu, Xbox Series X, Nest Mini, Moto Edge]}
    device_type: {descriptions: [category, Kind of device], values: [phone, laptop, tablet, watch, console, speaker, TV, camera]}
    spec_attribute: {descriptions: [spec, What is compared], values: [battery, screen, price, storage, weight, speed, sound, memory]}
    brand: {descriptions: [maker, Brand], list: brand}
    year: {descriptions: [release, Year], list: year}
  templates:
    - "compare the {first_model} and the {second_model}"
    - "{first_model} vs {second_model} {spec_attribute}"
    - "which {device_type} has the best {spec_attribute}"
    - "how does the {first_model} {spec_attribute} compare"
    - "show {brand} {device_type} models from {year}"
    - "what is the difference between {first_model} and {second_model}"
    - "should I get the {first_model} or the {second_model}"
    - "compare every {year} {device_type}"
    - "is {brand} better for {spec_attribute}"
    - "I want to compare this {device_type} with the {second_model}"
    - "can you rank them by {spec_attribute}"
    - "does the {first_model} beat the {second_model} on {spec_attribute}"
    - "what {brand} {device_type} is like the {first_model}"
    - "put the {year} version next to the {second_model}"
    - "{brand} {device_type} comparison"
    - "tell me the {spec_attribute} of both"
    - "is the {first_model} a good {device_type}"
    - "list {brand} releases in {year}"
    - "help me choose a {device_type}"
    - "did the {spec_attribute} change in {year}"
    - which one is better
    - "add a {brand} {device_type} to the comparison"

product_question_info:
  slots:
    product_kind: {descriptions: [item, Kind of product], values: [jacket, blender, tent, sofa, printer, stroller, kettle, headset, mattress, drill]}
    product_ref: {descriptions: [which, Which one is meant], values: [this, that, the first, the second, the last, the other, my]}
    brand_name: {descriptions: [brand, Brand], list: brand}
    detail_type: {descriptions: [property, Property asked about], values: [weight, dimensions, warranty, material, colour options, model number, wattage, country of origin]}
    product_attribute: {descriptions: [quality, Quality asked about], values: [waterproof, machine washable, cordless, recyclable, adjustable, foldable, dishwasher safe, assembled]}
    accessory: {descriptions: [comes with, Item that might be included], values: [batteries, charger, case, manual, remote, cable, stand, cover]}
  templates:
    - "what is the {detail_type} of {product_ref} {product_kind}"
    - "is {product_ref} {product_kind} {product_attribute}"
    - "does the {brand_name} {product_kind} include the {accessory}"
    - "tell me about {product_ref} {brand_name} item"
    - "{brand_name} {product_kind} {detail_type}"
    - "I want to know if it's {product_attribute}"
    - "can I buy the {accessory} separately"
    - "show the {detail_type}"
    - "is the {accessory} {product_attribute}"
    - "can you check the {detail_type} for {product_ref} one"
    - "are {brand_name} products {product_attribute}"
    - "give me details on the {product_kind}"
    - "does {product_ref} one come with the {accessory}"
    - "look up the {detail_type} of the {accessory}"
    - "I have a question about {product_ref} {product_kind}"
    - "which {product_kind} is {product_attribute}"
    - "where do I find the {brand_name} {detail_type}"
    - "will a {brand_name} {accessory} fit"
    - "please describe the {product_kind}"
    - "I need the {detail_type} for a {product_kind}"
    - tell me more
    - "is {product_ref} {product_kind} made by {brand_name}"

ingredient_swap_ask:
  slots:
    missing_ingredient: {descriptions: [replace, Ingredient to replace], values: [eggs, butter, buttermilk, baking powder, heavy cream, brown sugar, soy sauce, white wine, breadcrumbs, cornstarch]}
    new_ingredient: {descriptions: [use instead, Ingredient to use], values: [oil, yogurt, honey, applesauce, milk, flour, vinegar, oats, margarine, stock]}
    recipe_name: {descriptions: [dish, Dish being made], list: dish}
    diet_type: {descriptions: [diet, Diet], values: [vegan, dairy free, gluten free, low fat, keto, sugar free]}
    amount: {descriptions: [quantity, Amount with its unit], values: [one cup, "2 tablespoons", "100 grams", half a cup, a teaspoon, "8 oz", "250 ml", three tbsp]}
  templates:
    - "what can I use instead of {missing_ingredient}"
    - "can I replace {missing_ingredient} with {new_ingredient}"
    - "{diet_type} substitute for {missing_ingredient}"
    - "I'm making {recipe_name} and have no {missing_ingredient}"
    - "how much {new_ingredient} equals {amount} of {missing_ingredient}"
    - "will {new_ingredient} work in {recipe_name}"
    - "how do I make {recipe_name} {diet_type}"
    - "find an alternative to {amount} of {missing_ingredient}"
    - "I ran out of {missing_ingredient}"
    - "is {new_ingredient} a {diet_type} option"
    - "use {new_ingredient} in place of {missing_ingredient}"
    - "the recipe needs {amount}"
    - "can you make {recipe_name} without {missing_ingredient}"
    - "I only have {amount} of {new_ingredient}"
    - "give me a {diet_type} swap"
    - "{missing_ingredient} replacement {recipe_name}"
    - "should I still use {amount}"
    - "is it ok to put {new_ingredient} in instead"
    - "I need something {diet_type} to replace {missing_ingredient} in {recipe_name}"
    - "what is similar to {missing_ingredient}"
    - I'm missing an ingredient
    - "swap the {missing_ingredient} for {new_ingredient}"

cooking_time_lookup:
  slots:
    food: {descriptions: [item, Food], values: [chicken, rice, eggs, salmon, pasta, potatoes, steak, turkey, broccoli, pork chops]}
    cooking_mode: {descriptions: [method, Way of cooking], values: [bake, boil, grill, roast, fry, steam, poach, microwave]}
    weight_value: {descriptions: [amount, Weight number], values: ["2", five, "500", "1.5", twelve, "3", "800"]}
    weight_unit: {descriptions: [unit, Weight unit], values: [pounds, kg, grams, ounces, lb, kilos]}
    heat_level: {descriptions: [temperature, Temperature], values: ["350 degrees", "180C", "400F", "200", "425", "160 celsius", medium heat, high heat]}
    doneness_level: {descriptions: [finish, How well cooked], values: [rare, medium rare, well done, soft, crispy, tender, al dente]}
  templates:
    - "how long do I {cooking_mode} {food}"
    - "cooking time for {weight_value} {weight_unit} of {food}"
    - "what temperature should I {cooking_mode} {food} at"
    - "how many minutes at {heat_level}"
    - "I want my {food} {doneness_level}"
    - "{cooking_mode} {food} {heat_level}"
    - "it weighs {weight_value} {weight_unit}"
    - "can I {cooking_mode} it at {heat_level}"
    - "how do I know when {food} is {doneness_level}"
    - "tell me how to {cooking_mode} {weight_value} {weight_unit} {food}"
    - "is {heat_level} right for {food}"
    - "{doneness_level} {food} time"
    - "when will the {food} be done"
    - "how long for {doneness_level} at {heat_level}"
    - "I need to {cooking_mode} {weight_value} {weight_unit}"
    - "what is the best way to cook {food}"
    - "look up {food} times by {weight_unit}"
    - "should I {cooking_mode} it to get it {doneness_level}"
    - "give me the time for {food} on {heat_level}"
    - "does {weight_value} {weight_unit} take longer"
    - is it ready yet
    - "can you {cooking_mode} {food}"

drink_pairing_pick:
  slots:
    meal_name: {descriptions: [dish, Dish being eaten], list: dish}
    drink_category: {descriptions: [drink, Kind of drink], values: [wine, beer, cocktail, cider, sake, soft drink, whisky, tea]}
    taste_attribute: {descriptions: [style, Taste], values: [dry, sweet, light, strong, fruity, bitter, crisp, smooth]}
    origin: {descriptions: [from, Where it is from], list: nationality}
    price_limit: {descriptions: [budget, Most to pay], list: money}
    event_type: {descriptions: [occasion, Occasion], values: [dinner party, barbecue, picnic, date, wedding, brunch, celebration]}
  templates:
    - "what {drink_category} goes with {meal_name}"
    - "recommend a {taste_attribute} {origin} {drink_category}"
    - "I need a {drink_category} for a {event_type}"
    - "find something under {price_limit}"
    - "what should I drink with {meal_name}"
    - "{origin} {drink_category} below {price_limit}"
    - "I prefer it {taste_attribute}"
    - "we're serving {meal_name} at a {event_type}"
    - "can you suggest a {drink_category} for about {price_limit}"
    - "is {origin} {drink_category} good with {meal_name}"
    - "show me {taste_attribute} options for a {event_type}"
    - "pair {meal_name} with a {drink_category}"
    - "I want a {taste_attribute} {drink_category}"
    - "what should I bring to a {event_type} for {price_limit}"
    - "anything {origin}"
    - "{meal_name} {drink_category} pairing"
    - "does {meal_name} need something {taste_attribute}"
    - "pick a {origin} bottle for the {event_type}"
    - "I'd like to spend {price_limit} on {drink_category}"
    - "help me choose a {drink_category}"
    - what do you recommend
    - "is there a {taste_attribute} one for less than {price_limit}"

join_waitlist_queue:
  slots:
    venue: {descriptions: [restaurant, Restaurant], list: venue}
    group_count: {descriptions: [people, Number of people], list: count}
    guest_name: {descriptions: [name, Name on the list], list: first_name}
    mobile: {descriptions: [phone, Phone number], list: phone}
    wait_limit: {descriptions: [max wait, Longest wait], list: duration}
    table_type: {descriptions: [seating, Kind of seating], values: [indoor, outdoor, counter, booth, patio, high top, any]}
    queue_action: {descriptions: [action, What to do], values: [join, leave, check, rejoin, skip, view]}
  templates:
    - "{queue_action} the waitlist at {venue}"
    - "how long is the wait for {group_count}"
    - "put {guest_name} down for {group_count} people"
    - "text {mobile} when it's ready"
    - "we can wait {wait_limit}"
    - "{table_type} seating is fine"
    - "I want to {queue_action} the queue"
    - "can {venue} seat us within {wait_limit}"
    - "{guest_name} {group_count} {table_type}"
    - "add us to the {venue} list for {table_type} seats"
    - "the name is {guest_name} and the number is {mobile}"
    - "is it more than {wait_limit} for {table_type} tables"
    - "please {queue_action} the line for {guest_name}"
    - "we are {group_count} at {venue}"
    - "call me on {mobile}"
    - "can you {queue_action} the {venue} waiting list"
    - "take {guest_name} off if it's over {wait_limit}"
    - "is there a {table_type} spot for {group_count}"
    - "how busy is {venue}"
    - "use {mobile} for the {venue} list"
    - where are we in line
    - "change our group to {group_count}"

report_order_problem:
  slots:
    problem_type: {descriptions: [issue, What is wrong], values: [missing, broken, wrong, late, cold, expired, leaking, stolen, incomplete]}
    item_name: {descriptions: [product, Item affected], values: [milk, pizza, lamp, shirt, eggs, phone, vase, salad, shampoo, glasses]}
    order_id: {descriptions: [number, Order number], list: code}
    business: {descriptions: [seller, Business], list: company}
    received: {descriptions: [date, When it came], list: past_date}
    remedy_choice: {descriptions: [wants, What the customer wants], values: [refund, replacement, credit, apology, redelivery, discount]}
    amount: {descriptions: [value, Amount], list: money}
  templates:
    - "my {item_name} is {problem_type}"
    - "I want a {remedy_choice} for order {order_id}"
    - "report a {problem_type} {item_name} to {business}"
    - "the order I got {received} was {problem_type}"
    - "can I get {amount} back"
    - "{order_id} {item_name} {problem_type}"
    - "ask {business} for a {remedy_choice}"
    - "I paid {amount} for the {item_name}"
    - "there is a problem with {order_id}"
    - "{business} delivered it {received}"
    - "please give me a {amount} {remedy_choice}"
    - "I need to complain about my {business} order"
    - "the {item_name} from {received} arrived {problem_type}"
    - "I'd prefer a {remedy_choice}"
    - "what do I do if something is {problem_type}"
    - "file a claim for {amount} on {order_id}"
    - "can you send a {remedy_choice} for the {item_name}"
    - "I ordered from {business} {received} and it was {problem_type}"
    - "tell them about the {item_name}"
    - "{business} owes me {amount}"
    - something is not right with my order
    - "open a case for {order_id} with {business}"

book_dining_abroad:
  slots:
    eatery_kind: {descriptions: [place, Kind of place], values: [restaurant, bistro, steakhouse, cafe, pizzeria, sushi bar, grill, tavern]}
    food_category: {descriptions: [cuisine, Kind of food], list: cuisine}
    where: {descriptions: [location, City to eat in], list: city}
    near_landmark: {descriptions: [close to, Landmark it should be near], list: landmark}
    diner_count: {descriptions: [people, Number of people], list: count}
    arrival: {descriptions: [when, When], list: moment}
    occasion_type: {descriptions: [event, Occasion], values: [birthday, anniversary, business lunch, date night, family meal, reunion]}
    request_detail: {descriptions: [special request, Special request], values: [a high chair, wheelchair access, a quiet corner, a cake, a view, a private room]}
  templates:
    - "book a {food_category} {eatery_kind} in {where}"
    - "I need a table for {diner_count} {arrival}"
    - "get us into a {eatery_kind} near {near_landmark}"
    - "it's for a {occasion_type}"
    - "can they arrange {request_detail}"
    - "reserve somewhere {food_category} for {diner_count} in {where}"
    - "{eatery_kind} {where} {arrival}"
    - "I want to book a {occasion_type} by {near_landmark}"
    - "we need {request_detail} and seats for {diner_count}"
    - "is there a {food_category} place with space {arrival}"
    - "find a table close to {near_landmark} {arrival}"
    - "make a reservation in {where} for our {occasion_type}"
    - "I'd like a {eatery_kind} with {request_detail}"
    - "{diner_count} people {food_category} {arrival}"
    - "can you book any {eatery_kind} for {diner_count}"
    - "please organise a {food_category} {occasion_type}"
    - "we're staying near {near_landmark} in {where}"
    - "ask for {request_detail}"
    - "which {eatery_kind} can take us {arrival}"
    - "arrange a {occasion_type} for {diner_count} with {request_detail}"
    - book somewhere to eat
    - "table at a {food_category} {eatery_kind} please"

rate_recipe_feedback:
  slots:
    content_name: {descriptions: [recipe, Recipe being scored], list: dish}
    content_class: {descriptions: [type, Kind of content], values: [recipe, video, meal, dish, tutorial, meal kit, class]}
    score_number: {descriptions: [score, Score], values: ["1", two, "3", four, "5", zero, "4.5", eight, ten]}
    score_kind: {descriptions: [symbol, What the score is counted in], values: [stars, spoons, hearts, points, forks]}
    recency_ref: {descriptions: [which, Which one], values: [this, that, yesterday's, the last, tonight's, the latest]}
    author: {descriptions: [by, Who made it], list: person}
    remark: {descriptions: [comment, Comment], values: [too salty, easy to follow, needed more spice, the whole family loved it, took longer than stated, a bit dry, will make again]}
  templates:
    - "give {recency_ref} {content_class} {score_number} {score_kind}"
    - "rate the {content_name} a {score_number}"
    - "{score_number} {score_kind} for {author}'s {content_name}"
    - "comment that it was {remark}"
    - "I want to score the {content_name} {content_class}"
    - "can you mark {recency_ref} one {score_number}"
    - "leave {author} a note saying {remark}"
    - "{content_name} {score_number} {score_kind}"
    - "I made {recency_ref} {content_class} and my review is {remark}"
    - "the {content_class} by {author} deserves {score_number}"
    - "how many {score_kind} did I give {content_name}"
    - "add {remark} to my {content_name} review"
    - "please put {score_number} {score_kind} on the {content_class}"
    - "review {recency_ref} {content_class}"
    - "change it to {score_number} {score_kind}"
    - "I'd give the {content_class} for {content_name} {score_number}"
    - "rate {author}'s {content_class}"
    - "save {score_number} {score_kind} and write {remark}"
    - "remove my score from {recency_ref} {content_class}"
    - "I tried {content_name} from {author}"
    - I want to give feedback
    - "{recency_ref} {content_name} gets {score_number}"

find_beauty_item:
  slots:
    cosmetic_type: {descriptions: [product, Kind of product], values: [lipstick, shampoo, moisturizer, foundation, perfume, sunscreen, mascara, conditioner, nail polish, deodorant]}
    brand: {descriptions: [maker, Brand], values: [L'Oréal, Dove, Nivea, Maybelline, Clinique, Pantene, Olay, Revlon, Aveeno, MAC]}
    shade: {descriptions: [colour, Colour], list: colour}
    suited_category: {descriptions: [for, Skin or hair it suits], values: [dry skin, oily skin, curly hair, sensitive skin, fine hair, dark skin, coloured hair, mature skin]}
    claim_attribute: {descriptions: [feature, Property], values: [organic, cruelty free, unscented, waterproof, natural, long lasting, travel size]}
    budget: {descriptions: [price, Most to pay], list: money}
  templates:
    - "find a {cosmetic_type} for {suited_category}"
    - "I want {shade} {brand} {cosmetic_type}"
    - "is there a {claim_attribute} {cosmetic_type} under {budget}"
    - "what does {brand} have for {suited_category}"
    - "show it in {shade}"
    - "{claim_attribute} {brand} {cosmetic_type}"
    - "I have {suited_category}"
    - "can you recommend a {cosmetic_type} for about {budget}"
    - "is {brand} {claim_attribute}"
    - "I need a {shade} {cosmetic_type}"
    - "look for {claim_attribute} products for {suited_category}"
    - "buy {brand} {cosmetic_type}"
    - "nothing over {budget}"
    - "which {cosmetic_type} works on {suited_category}"
    - "do you have {shade} from {brand}"
    - "I'd like something {claim_attribute}"
    - "search for {cosmetic_type} {budget} or less"
    - "would {shade} suit {suited_category}"
    - "get me a new {cosmetic_type}"
    - "{brand} gifts below {budget}"
    - what's new in beauty
    - "where can I get {claim_attribute} {cosmetic_type}"

find_furniture_room:
  slots:
    furniture_type: {descriptions: [item, Piece of furniture], values: [sofa, desk, bed, dining table, bookcase, wardrobe, armchair, nightstand, rug, dresser]}
    room_name: {descriptions: [room, Room], list: room}
    material: {descriptions: [made of, Material], values: [wood, metal, glass, leather, fabric, oak, plastic, marble]}
    colour: {descriptions: [color, Colour], list: colour}
    size_value: {descriptions: [measurement, Size number], values: ["120", "6", "48", two, "90", "200", five, "72"]}
    size_unit: {descriptions: [unit, Size unit], values: [cm, inches, feet, metres, mm]}
    dimension_type: {descriptions: [dimension, Which dimension], values: [wide, long, tall, deep, high]}
    price_limit: {descriptions: [budget, Most to pay], list: money}
  templates:
    - "find a {furniture_type} for the {room_name}"
    - "I want a {colour} {material} {furniture_type}"
    - "it should be {size_value} {size_unit} {dimension_type}"
    - "show me a {furniture_type} under {price_limit}"
    - "{material} {furniture_type} {size_value} {size_unit}"
    - "do you have {room_name} furniture in {colour}"
    - "how {dimension_type} is this {furniture_type}"
    - "I need a {furniture_type} less than {size_value} {size_unit} {dimension_type}"
    - "can I furnish a {room_name} for {price_limit}"
    - "is it available in {material}"
    - "look for a {colour} {furniture_type}"
    - "give me the size in {size_unit}"
    - "{room_name} {furniture_type} up to {price_limit}"
    - "anything around {size_value} {size_unit} {dimension_type} in {colour}"
    - "I'd like something made of {material}"
    - "search for a {size_value} {size_unit} {furniture_type}"
    - "what would suit my {room_name}"
    - "my limit is {price_limit} for a {material} one"
    - "can you find a {furniture_type}"
    - "is there one that's not as {dimension_type}"
    - I'm shopping for furniture
    - "buy a {furniture_type} in {colour}"

plan_meals_calendar:
  slots:
    dish_name: {descriptions: [meal, Dish to plan], list: dish}
    meal_type: {descriptions: [slot, Meal of the day], values: [breakfast, lunch, dinner, snack, dessert, supper]}
    day: {descriptions: [date, Day], list: date}
    plan_title: {descriptions: [plan, Name of the plan], list: nickname}
    plan_action: {descriptions: [action, What to do], values: [add, remove, schedule, repeat, delete, put]}
    eater_count: {descriptions: [people, Number eating], list: count}
  templates:
    - "{plan_action} {dish_name} for {meal_type} {day}"
    - "what is for {meal_type} {day}"
    - "{plan_action} {dish_name} in my {plan_title} plan"
    - "we will be {eater_count} for {meal_type}"
    - "I want to have {dish_name} {day}"
    - "can you {plan_action} {meal_type} {day}"
    - "show the {plan_title} meal plan"
    - "plan {dish_name} for {eater_count} people"
    - "{dish_name} {day} {meal_type}"
    - "please {plan_action} the {dish_name}"
    - "create a plan called {plan_title} for {eater_count}"
    - "when are we having {dish_name}"
    - "change {meal_type} to {dish_name}"
    - "is there anything in {plan_title} for {day}"
    - "I need a {meal_type} idea for {eater_count}"
    - "{plan_action} this {meal_type} in {plan_title}"
    - "set {day} to {eater_count} servings"
    - "I'd like {dish_name} as a {meal_type}"
    - "start {plan_title} {day}"
    - "{plan_action} everything for {day}"
    - help me plan my meals
    - "is {dish_name} in {plan_title}"

read_list_back:
  slots:
    list_title: {descriptions: [list, Name of the list], list: nickname}
    list_kind: {descriptions: [type, Kind of list], values: [shopping list, grocery list, wishlist, cart, registry, basket, order]}
    item_category: {descriptions: [section, Group of items], values: [dairy, produce, frozen, cleaning, bakery, drinks, toiletries, meat]}
    item_state: {descriptions: [status, State of items], values: [remaining, checked, bought, unchecked, new, urgent]}
    output_action: {descriptions: [action, What to do], values: [read, show, send, print, text, email, share]}
    person: {descriptions: [to, Who to send it to], list: first_name}
    owner_ref: {descriptions: [whose, Whose list], values: [my, our, her, his, their, the shared]}
  templates:
    - "{output_action} {owner_ref} {list_kind}"
    - "what is on {list_title}"
    - "{output_action} the {list_title} {list_kind} to {person}"
    - "which {item_category} items are {item_state}"
    - "can you {output_action} the {item_state} items"
    - "how many things are on {owner_ref} {list_kind}"
    - "is there any {item_category} on {list_title}"
    - "I want {person} to have {owner_ref} {list_kind}"
    - "{list_title} {item_state} items"
    - "please {output_action} just the {item_category} section"
    - "open the {list_kind} named {list_title}"
    - "what did {person} put on the {list_kind}"
    - "tell me what's {item_state} on {owner_ref} {list_title} list"
    - "sort the {list_kind} with {item_category} first"
    - "{output_action} {list_title}"
    - "do we need anything from {item_category}"
    - "let {person} know what is {item_state}"
    - "go through {owner_ref} {list_kind} with me"
    - "I'd like you to {output_action} it to {person}"
    - "is {owner_ref} {list_kind} empty"
    - what do I need to buy
    - "pull up {list_title}"

order_cake_bakery:
  slots:
    baked_type: {descriptions: [item, Baked item], values: [cake, cupcakes, pie, cookies, donuts, cheesecake, tart, brownies, muffins]}
    flavour: {descriptions: [flavor, Flavour], values: [chocolate, vanilla, lemon, strawberry, red velvet, apple, caramel, coconut, carrot]}
    bakery_name: {descriptions: [shop, Bakery], list: venue}
    serving_count: {descriptions: [serves, How many it should feed], list: count}
    pickup_date: {descriptions: [date, Day needed], list: date}
    message_text: {descriptions: [writing, Words on top], values: [Happy Birthday, Congratulations, Good Luck, Thank You, Welcome Back, Happy Anniversary, Well Done]}
    honoree: {descriptions: [for, Who it is for], list: first_name}
  templates:
    - "order a {flavour} {baked_type} from {bakery_name}"
    - "I need {baked_type} for {serving_count} people"
    - "can it be ready {pickup_date}"
    - "write {message_text} on it"
    - "it's for {honoree}"
    - "does {bakery_name} make {flavour} {baked_type}"
    - "{flavour} {baked_type} {pickup_date}"
    - "I want it to say {message_text} {honoree}"
    - "get {honoree} a {baked_type} for {pickup_date}"
    - "how much is one that serves {serving_count}"
    - "place an order with {bakery_name} for {pickup_date}"
    - "change the flavour to {flavour}"
    - "I'd like a {baked_type} with {message_text} on top"
    - "is that enough for {serving_count}"
    - "{honoree} likes {flavour}"
    - "can you call {bakery_name} about my {baked_type}"
    - "please make {flavour} {baked_type} for {serving_count} guests"
    - "I'll collect it from {bakery_name} {pickup_date}"
    - "add the words {message_text}"
    - "buy some {baked_type}"
    - I want to order from a bakery
    - "put the name {honoree} on the {baked_type}"

browse_top_sellers:
  slots:
    ranking_type: {descriptions: [chart, Which ranking], values: [best selling, trending, top rated, newest, most wished for, most gifted, popular]}
    product_class: {descriptions: [category, Category], values: [books, toys, electronics, kitchen gadgets, shoes, games, skincare, tools, snacks, watches]}
    result_limit: {descriptions: [how many, Number of results], list: count}
    time_range: {descriptions: [period, Period], list: period}
    market: {descriptions: [country, Country], list: country}
    audience_type: {descriptions: [for, Who it is for], values: [men, women, kids, teens, students, seniors, babies, pets]}
    site: {descriptions: [store, Shop], list: brand}
  templates:
    - "show me the {ranking_type} {product_class}"
    - "what is {ranking_type} {time_range}"
    - "list {result_limit} {product_class} for {audience_type}"
    - "what are people buying in {market}"
    - "{ranking_type} {product_class} {site}"
    - "give me the {result_limit} {ranking_type} items on {site}"
    - "I want to see {product_class} from {time_range}"
    - "what's {ranking_type} for {audience_type} in {market}"
    - "can you recommend some {product_class}"
    - "browse {site} for {audience_type}"
    - "just the first {result_limit}"
    - "which {product_class} sold most in {market} {time_range}"
    - "find {ranking_type} things for {audience_type}"
    - "open the {site} {product_class} chart"
    - "tell me {result_limit} {ranking_type} {product_class}"
    - "what did {site} add {time_range}"
    - "switch to the {market} store"
    - "I'm shopping for {product_class} for {audience_type}"
    - "{product_class} {market} {time_range}"
    - "are there any {ranking_type} deals"
    - what should I buy
    - "suggest {result_limit} products from {site}"
