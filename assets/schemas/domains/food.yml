recipe_helper:
  slots:
    dish:
      descriptions: [what is being cooked, Name of the recipe]
      values: [lasagne, pad thai, banana bread, shakshuka, beef rendang, toad in the hole, mac and cheese, dal makhani, ceviche]
    ingredient:
      descriptions: [food to use, Ingredient the recipe should include]
      values: [chickpeas, leftover rice, aubergine, chicken thighs, spinach, coconut milk, feta, sweet potato]
    excluded_ingredient:
      descriptions: [food to leave out, Ingredient the recipe must not contain]
      values: [mushrooms, nuts, coriander, eggs, onion, dairy, pork, garlic]
    cuisine:
      descriptions: [culinary tradition, Regional style of food]
      values: [Lebanese, Sichuan, Peruvian, Ethiopian, southern Italian, Korean, Cajun, Goan]
    cooking_method:
      descriptions: [how it is cooked, Cooking technique]
      values: [roast, steam, air fry, braise, grill, poach, slow cook, stir fry]
    servings:
      descriptions: [number of portions, How many people to feed]
      list: count
    cook_time:
      descriptions: [how long it takes, Time available for cooking]
      list: duration
    oven_temperature:
      descriptions: [heat of the oven, Temperature to bake at]
      values: ["180C", "350 degrees", gas mark 6, "200 fan", "425F", "160", "220 celsius", gas 4]
    chef:
      descriptions: [cook whose recipe it is, Author of the recipe]
      values: [Ottolenghi, Madhur Jaffrey, Nigella, Julia Child, Maangchi, Jamie Oliver, Edna Lewis, Marcella Hazan]
    measure:
      descriptions: [amount of an ingredient, Quantity called for in the recipe]
      values: [two cups, a tablespoon, "250ml", "3 oz", half a teaspoon, a pinch, "400 grams", "1 stick"]
  templates:
    - "{dish} for {servings} without {excluded_ingredient}"
    - "I've got {ingredient} and {cook_time}, something {cuisine}"
    - "can I {cooking_method} {ingredient} at {oven_temperature}"
    - "how does {chef} do {dish}"
    - "what's {measure} in metric"
    - "no {excluded_ingredient}, lots of {ingredient}"
    - "{cook_time} at {oven_temperature}, right?"
    - "{cuisine} ideas from {chef}, feeding {servings}"
    - "is {measure} enough if I {cooking_method} it"
    - next step
    - I burnt it
    - say that again
    - "I've never made {dish} before, can you talk me through it"
    - "What could I do with some {ingredient} that needs using up?"
    - "my guests love {cuisine} food but one of them can't eat {excluded_ingredient}"

coffee_counter:
  slots:
    beverage:
      descriptions: [drink ordered, Type of coffee or tea]
      values: [latte, cortado, cold brew, chai, americano, matcha, hot chocolate, flat white]
    cup_size:
      descriptions: [how big the drink is, Size of the cup]
      values: [small, large, regular, "12oz", grande, medium, tall, "16 ounce"]
    milk:
      descriptions: [kind of milk, Milk or milk alternative]
      values: [oat, skimmed, soy, whole, almond, lactose free, coconut, half and half]
    syrup:
      descriptions: [flavouring, Flavor of syrup to add]
      values: [vanilla, hazelnut, caramel, pumpkin spice, lavender, mint, cinnamon, maple]
    shots:
      descriptions: [number of espresso shots, Strength in shots]
      values: [single, double, triple, "2", one, three, quad, "4"]
    pastry:
      descriptions: [baked snack, Food to go with the drink]
      values: [croissant, cinnamon bun, blueberry muffin, pastel de nata, brownie, scone, bagel, flapjack]
    name_on_cup:
      descriptions: [who the order is for, Customer's name]
      list: person
    bean_origin:
      descriptions: [where the coffee was grown, Growing region of the beans]
      values: [Colombia, Yirgacheffe, Sumatra, Kenya, Guatemala, Rwanda, Kona, Brazil]
    roast:
      descriptions: [how dark the beans are, Roast level]
      values: [light, dark, medium, French, blonde, espresso, omni, city]
    grind:
      descriptions: [how fine the coffee is ground, Grind setting]
      values: [whole bean, coarse, fine, filter, cafetiere, Turkish, aeropress, moka pot]
  templates:
    - "{cup_size} {milk} {beverage}"
    - "{beverage} with {syrup} and a {pastry} for {name_on_cup}"
    - "make it a {shots}, {milk}"
    - "a bag of the {bean_origin}, {grind}"
    - "is the {bean_origin} a {roast} roast"
    - "{shots} shot, {cup_size}, bit of {syrup}"
    - "{name_on_cup} ordered a {pastry}"
    - "{roast}, {grind} please"
    - my usual
    - to go
    - is there a loyalty card
    - "{beverage} thanks"
    - "Morning, could I get a {beverage} to take away please"
    - "do you charge extra for {milk}"
    - "Actually I'll have a {pastry} as well if there are any left."

wine_merchant:
  slots:
    grape:
      descriptions: [variety of wine, Grape the wine is made from]
      values: [Malbec, pinot noir, Riesling, chenin blanc, Syrah, albariño, Nebbiolo, sauvignon blanc]
    appellation:
      descriptions: [where the wine is from, Wine region]
      values: [Rioja, Barossa, Napa Valley, Chablis, Stellenbosch, Mendoza, Mosel, Douro]
    vintage:
      descriptions: [year of harvest, Year on the bottle]
      list: year
    winery:
      descriptions: [producer, Name of the wine estate]
      values: [Château Musar, Penfolds, Cloudy Bay, Casa Silva, Domaine des Roches, Ridge, Two Hands, Antinori]
    tasting_note:
      descriptions: [flavour, Adjective describing the taste]
      values: [oaky, crisp, jammy, bone dry, buttery, earthy, full bodied, zesty]
    food_pairing:
      descriptions: [dish it goes with, Food to be served with the wine]
      values: [roast lamb, oysters, blue cheese, curry, mushroom risotto, sushi, barbecue, chocolate tart]
    bottles:
      descriptions: [how many bottles, Quantity of bottles to order]
      list: count
    price_per_bottle:
      descriptions: [cost of one, Price of each bottle]
      list: money
    abv:
      descriptions: [alcohol strength, Alcohol by volume]
      values: ["12%", "14.5 percent", "9%", "13", eleven percent, "15%", "0.5%", "12.5 %"]
    critic_score:
      descriptions: [points from reviewers, Rating given by wine critics]
      values: ["92", "95 points", "88", ninety, "100", "17/20", "90+", "94 pts"]
  templates:
    - "something {tasting_note} to go with {food_pairing}"
    - "{bottles} of the {vintage} {winery}"
    - "{appellation} {grape} around {price_per_bottle}"
    - "anything rated {critic_score} that's below {abv}"
    - "is {vintage} a good year in {appellation}"
    - "does {winery} make a {tasting_note} {grape}"
    - "need {bottles} for {food_pairing}, {price_per_bottle} each"
    - "it got {critic_score} but it's {abv}"
    - it was corked
    - do you gift wrap
    - I know nothing about wine
    - "red or white?"
    - "We're having {food_pairing} on Saturday and I need a few bottles"
    - "I had a lovely {grape} at a friend's house but can't remember the name."
    - "have you got anything from {winery}"

cake_orders:
  slots:
    cake_flavour:
      descriptions: [taste of the sponge, Flavor of the cake]
      values: [red velvet, lemon drizzle, carrot, black forest, tres leches, chocolate fudge, pandan, coffee and walnut]
    frosting:
      descriptions: [icing on top, Type of icing]
      values: [buttercream, fondant, ganache, cream cheese, whipped cream, meringue, marzipan, royal icing]
    inscription:
      descriptions: [words written on the cake, Message to put on the cake]
      values: [Happy Birthday Mia, Congratulations, Sorry for your loss, "50 and fabulous", Good luck in Canada, It's a girl, We will miss you, Best Dad Ever]
    tiers:
      descriptions: [number of layers, How many tiers the cake has]
      list: count
    guests:
      descriptions: [how many it must feed, Number of servings needed]
      list: large_count
    design_theme:
      descriptions: [decoration, Motif of the decoration]
      values: [dinosaurs, unicorn, outer space, football, under the sea, woodland, superheroes, sunflowers]
    dietary_need:
      descriptions: [restriction, Allergy or dietary requirement]
      values: [nut free, vegan, eggless, gluten free, sugar free, kosher, dairy free, halal]
    pickup_date:
      descriptions: [day of collection, Date the cake is needed]
      list: date
    celebration:
      descriptions: [occasion, Event being celebrated]
      values: [christening, retirement, baby shower, quinceañera, anniversary, bar mitzvah, engagement, leaving do]
    cake_shape:
      descriptions: [outline, Shape of the cake]
      values: [round, heart, square, sheet, number, ring, hexagon, log]
  templates:
    - "{cake_flavour} with {frosting} for {pickup_date}"
    - "pipe {inscription} on it"
    - "{tiers} tiers, enough for {guests}"
    - "it's a {celebration}, we're thinking {design_theme}"
    - "can the {cake_flavour} be {dietary_need}"
    - "{cake_shape}, {design_theme}, saying {inscription}"
    - "{dietary_need} {frosting}?"
    - "{guests} people at the {celebration} on {pickup_date}"
    - "a {cake_shape} one with {tiers} layers"
    - can I come for a tasting
    - how do I store it
    - it was delicious
    - "I'd like to order something special for my mother's {celebration}"
    - "Could you write {inscription} in blue icing?"
    - "he is completely obsessed with {design_theme} at the moment"

grocery_delivery:
  slots:
    product:
      descriptions: [grocery item, Item to add to the basket]
      values: [bananas, semi skimmed milk, toilet roll, basmati rice, cheddar, washing up liquid, frozen peas, tortillas]
    substitute:
      descriptions: [item accepted instead, Replacement if the item is out of stock]
      values: [plantains, oat drink, kitchen towel, jasmine rice, gouda, soap, green beans, pitta]
    quantity:
      descriptions: [how many, Number of units to buy]
      list: count
    pack_size:
      descriptions: [size of the package, Package size]
      values: ["1kg", six pack, "2 litre", family size, "500g", dozen, "330ml", multipack]
    product_brand:
      descriptions: [label on the product, Preferred brand]
      values: [Heinz, own brand, Kellogg's, Amul, Barilla, Ben & Jerry's, Goya, Danone]
    aisle:
      descriptions: [section of the shop, Department of the store]
      values: [bakery, frozen, world foods, dairy, household, fresh produce, deli, baby]
    delivery_slot:
      descriptions: [window for delivery, When the groceries should arrive]
      values: ["8-9am", tomorrow evening, between 2 and 4, Saturday morning, "6 to 7pm", lunchtime, tonight, first thing Monday]
    supermarket:
      descriptions: [shop ordered from, Name of the grocery chain]
      values: [Lidl, Carrefour, Whole Foods, Sainsbury's, Woolworths, Kroger, Big Bazaar, Pick n Pay]
    best_before:
      descriptions: [expiry date, Use-by date of the food]
      list: date
    ripeness:
      descriptions: [state of the fruit, How ripe the produce is]
      values: [ripe, green, firm, ready to eat, overripe, soft, underripe, bruised]
  templates:
    - "{quantity} {pack_size} {product}"
    - "if there's no {product} get {substitute}"
    - "what's on offer in {aisle} at {supermarket}"
    - "can it come {delivery_slot}"
    - "{product_brand} only, {pack_size}"
    - "the {product} were {ripeness} and dated {best_before}"
    - "{substitute} is fine, make it {quantity}"
    - "{supermarket}, {delivery_slot}"
    - "nothing {ripeness} and nothing expiring before {best_before}"
    - "any {product_brand} in {aisle}"
    - checkout
    - driver's late
    - same as last week
    - "Oh and I forgot, we also need some {product}"
    - "Is it too late to change my delivery to {delivery_slot}?"
    - "they sent me {substitute} which is not what I asked for"

home_brewing:
  slots:
    beer_style:
      descriptions: [kind of beer, Style being brewed]
      values: [IPA, oatmeal stout, saison, pilsner, hefeweizen, sour, brown ale, porter]
    hop:
      descriptions: [hop variety, Hops in the recipe]
      values: [Citra, Cascade, Saaz, Fuggles, Mosaic, Nelson Sauvin, Galaxy, East Kent Goldings]
    malt:
      descriptions: [grain used, Malt in the grain bill]
      values: [Maris Otter, crystal, Munich, flaked oats, roasted barley, Vienna, rye, pale wheat]
    yeast_strain:
      descriptions: [yeast used, Strain for fermentation]
      values: [US-05, kveik, WLP001, Nottingham, Brett, Belgian abbey, S-04, London Ale III]
    batch_volume:
      descriptions: [how much is brewed, Size of the batch]
      values: ["20 litres", five gallons, "10L", "1 gal", "23 l", "40 pints", "50 liters", half a barrel]
    original_gravity:
      descriptions: [density before fermenting, Starting gravity reading]
      values: ["1.050", "1.062", "1.044", "1.080", "12 plato", "1.038", "1.071", "1055"]
    final_gravity:
      descriptions: [density after fermenting, Finishing gravity reading]
      values: ["1.010", "1.014", "1.008", "1.020", "3 plato", "1.002", "1.012", "1006"]
    off_flavour:
      descriptions: [unwanted taste, Fault in the beer's flavor]
      values: [butterscotch, wet cardboard, green apple, vinegar, cloves, sulphur, plastic, cooked corn]
    boil_time:
      descriptions: [how long it boils, Length of the boil]
      list: duration
    batch_name:
      descriptions: [what the brew is called, Name given to the beer]
      values: [Hoppy Ever After, Dark Side, Shed Monster, Sunday Best, Old Faithful, Batch 14, Liquid Courage, First Try]
  templates:
    - "{batch_volume} of {beer_style} with {hop}"
    - "went from {original_gravity} to {final_gravity}"
    - "{batch_name} tastes of {off_flavour}"
    - "how much {malt} for {batch_volume} at {original_gravity}"
    - "{yeast_strain} stalled at {final_gravity}"
    - "{hop} in for {boil_time}"
    - "does {yeast_strain} give {off_flavour} in a {beer_style}"
    - "log {batch_name}: {malt}, {boil_time}"
    - is it ready to bottle
    - airlock stopped
    - it exploded
    - cheers
    - "This is my first go at a {beer_style} and I'm not sure it's working"
    - "Why does everything I make end up tasting of {off_flavour}?"
    - "the shop had no {hop} so what else could I use"

pizza_counter:
  slots:
    pizza_name:
      descriptions: [pizza on the menu, Which pizza to order]
      values: [margherita, Meat Feast, quattro formaggi, Hawaiian, Hot and Wild, marinara, Garden Party, diavola]
    crust:
      descriptions: [kind of base, Style of dough]
      values: [thin, deep pan, stuffed, sourdough, cauliflower, Neapolitan, wholemeal, crispy]
    extra_topping:
      descriptions: [topping to add, Ingredient the customer wants added]
      values: [olives, jalapeños, anchovies, pineapple, red onion, pepperoni, rocket, sweetcorn]
    removed_topping:
      descriptions: [topping to leave off, Ingredient the customer wants taken off]
      values: [olives, ham, anchovies, peppers, red onion, cheese, mushrooms, basil]
    diameter:
      descriptions: [size of the pizza, Pizza size]
      values: ["12 inch", large, personal, "14\"", medium, XXL, nine inch, "40cm"]
    side_dish:
      descriptions: [extra on the side, Side order]
      values: [garlic bread, wedges, wings, coleslaw, dough balls, side salad, onion rings, mozzarella sticks]
    dip:
      descriptions: [sauce, Dipping sauce]
      values: [ranch, barbecue, garlic mayo, hot honey, sweet chilli, blue cheese, pesto, sriracha]
    spice_level:
      descriptions: [how hot, Degree of spiciness]
      values: [mild, extra hot, medium, not spicy, fiery, a little kick, very spicy, volcanic]
    tip:
      descriptions: [gratuity for the driver, Amount of the tip]
      list: money
    fulfilment:
      descriptions: [how the order reaches them, Whether it is delivered or picked up]
      values: [delivery, collection, takeaway, eat in, pickup, curbside, drive through, to go]
  templates:
    - "{diameter} {pizza_name}, {crust}"
    - "add {extra_topping} hold the {removed_topping}"
    - "{side_dish} with {dip}, {spice_level}"
    - "{pizza_name} for {fulfilment}"
    - "no {removed_topping} but loads of {extra_topping} on the {diameter}"
    - "give the driver {tip}"
    - "{crust} base, {spice_level}, {dip} on the side"
    - "{fulfilment}, chuck in {side_dish} and {tip} for your trouble"
    - it arrived cold
    - how long
    - any deals on
    - that's everything
    - "Hi there, can I get a {pizza_name} for the kids"
    - "my wife doesn't like {removed_topping} so leave that off her half"
    - "Does the meal deal come with {side_dish}?"

cocktail_bar:
  slots:
    cocktail:
      descriptions: [mixed drink, Name of the cocktail]
      values: [negroni, Dark and Stormy, mojito, old fashioned, pisco sour, Bee's Knees, paloma, Last Word]
    base_spirit:
      descriptions: [main liquor, Spirit the drink is built on]
      values: [gin, mezcal, dark rum, bourbon, vodka, cachaça, soju, brandy]
    mixer:
      descriptions: [what it is lengthened with, Soft drink to mix with]
      values: [tonic, ginger beer, soda, cola, grapefruit juice, lemonade, coconut water, prosecco]
    garnish:
      descriptions: [decoration on the drink, Garnish for the glass]
      values: [lime wedge, orange peel, olive, mint sprig, cherry, salt rim, cucumber, nutmeg]
    glassware:
      descriptions: [vessel it is served in, Type of glass]
      values: [coupe, highball, tumbler, copper mug, flute, pitcher, martini glass, jam jar]
    serve_style:
      descriptions: [how it is prepared, Way the drink is served]
      values: [on the rocks, neat, shaken, stirred, frozen, straight up, dirty, virgin]
    tab_name:
      descriptions: [whose bill it goes on, Name on the bar tab]
      list: person
    table_number:
      descriptions: [where they sit, Number of the table]
      values: ["4", "12", seven, "21", nine, B2, "15", thirty]
    flavour_profile:
      descriptions: [how it should taste, Taste the guest prefers]
      values: [smoky, bitter, fruity, sour, refreshing, herbal, sweet, creamy]
    pour:
      descriptions: [measure of spirit, Size of the pour]
      values: ["50ml", a double, "1.5 oz", "25 ml", a single, two fingers, a splash, "35ml"]
  templates:
    - "{cocktail} {serve_style} to table {table_number}"
    - "{pour} of {base_spirit} with {mixer} and a {garnish}"
    - "something {flavour_profile} in a {glassware}"
    - "put the {cocktail} on {tab_name}"
    - "{base_spirit} based, {flavour_profile}, no {mixer}"
    - "skip the {garnish}, {serve_style}, {glassware}"
    - "{tab_name} at {table_number} wants {pour}"
    - when's happy hour
    - same again
    - close me out
    - what's good here
    - can I get some water
    - "Do you know how to make a proper {cocktail}?"
    - "I don't usually drink {base_spirit} but I'll give it a go"
    - "we've moved over to table {table_number} by the window"
