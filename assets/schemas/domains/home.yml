smart_home:
  slots:
    appliance:
      descriptions: [device to control, Smart device being switched]
      values: [ceiling fan, lamp, heater, blinds, air purifier, sprinklers, dehumidifier, fairy lights]
    room:
      descriptions: [place in the house, Room the device is in]
      list: room
    set_point:
      descriptions: [temperature wanted, Thermostat setting]
      list: temperature
    brightness:
      descriptions: [light level, How bright the lights should be]
      list: percent
    light_colour:
      descriptions: [hue of the bulbs, Color to set the lights to]
      list: colour
    scene_name:
      descriptions: [saved group of settings, Name of a scene or routine]
      values: [Movie Night, good morning, Away, dinner party, Wind Down, I'm home, Reading, all off]
    on_time:
      descriptions: [when to switch on, Time the device starts]
      list: time
    off_time:
      descriptions: [when to switch off, Time the device stops]
      list: time
    hvac_mode:
      descriptions: [heating or cooling setting, Operating mode of the climate system]
      values: [eco, cool, auto, heat, dry, fan only, boost, frost protect]
    trigger_event:
      descriptions: [what sets off the routine, Condition that starts an automation]
      values: [the door opens, I leave, it gets dark, motion is detected, the alarm goes off, it starts raining, everyone's asleep, the doorbell rings]
  templates:
    - "{room} {appliance} on at {on_time} off at {off_time}"
    - "make it {set_point} in the {room}"
    - "{light_colour} at {brightness}"
    - "run {scene_name} when {trigger_event}"
    - "{hvac_mode}, {set_point}, until {off_time}"
    - "from {on_time} I want {scene_name}"
    - "if {trigger_event} kill the {appliance}"
    - "{room} to {brightness} and sort of {light_colour}"
    - "switch to {hvac_mode}"
    - it's freezing in here
    - did I leave anything on
    - never mind
    - "Would you mind turning the {appliance} off in the {room}?"
    - "I'd like the house to be {set_point} by the time I get back"
    - "create a new routine and call it {scene_name}"

plumber_callout:
  slots:
    fixture:
      descriptions: [plumbing item at fault, Fitting that needs repair]
      values: [toilet, kitchen tap, boiler, shower, radiator, water heater, outside drain, stopcock]
    issue:
      descriptions: [what it is doing, Symptom of the plumbing fault]
      values: [leaking, blocked, making a banging noise, dripping, stone cold, overflowing, smelling of gas, losing pressure]
    service_address:
      descriptions: [where to come, Address of the job]
      list: address
    earliest_time:
      descriptions: [start of the time window, Earliest time the customer is available]
      list: time
    latest_time:
      descriptions: [end of the time window, Latest time the customer is available]
      list: time
    visit_day:
      descriptions: [day of the call-out, Date for the plumber to come]
      list: date
    pipe_material:
      descriptions: [what the pipes are made of, Material of the pipework]
      values: [copper, PVC, lead, PEX, cast iron, galvanised steel, clay, brass]
    property_type:
      descriptions: [kind of building, Type of dwelling]
      values: [bungalow, top floor flat, terraced house, duplex, shop, cottage, condo, houseboat]
    quote:
      descriptions: [price offered, Estimated cost of the job]
      list: money
    entry_instructions:
      descriptions: [how to get in, Directions for gaining access]
      values: [ring the top bell, key is under the plant pot, use the side gate, call when you're outside, knock loudly, ask at the front desk, buzz number six, come round the back]
  templates:
    - "the {fixture} is {issue}"
    - "anyone free {visit_day} between {earliest_time} and {latest_time}"
    - "{service_address}, {entry_instructions}"
    - "it's a {property_type} with old {pipe_material} pipes"
    - "you said {quote} for the {fixture}"
    - "not before {earliest_time} and I leave at {latest_time}, {entry_instructions}"
    - "{property_type} at {service_address}, something's {issue}"
    - "{quote} to replace the {pipe_material}? ok do it {visit_day}"
    - there's water everywhere
    - are you insured
    - he never showed
    - how soon can you come
    - "Sorry to bother you but our {fixture} has been {issue} since last night."
    - "I work from home so any time after {earliest_time} is fine"
    - "The address is {service_address} and it's the blue door."

garden_centre:
  slots:
    plant:
      descriptions: [what is grown, Name of the plant]
      values: [lavender, tomatoes, Japanese maple, hostas, sweet peas, monstera, climbing rose, basil, bird of paradise]
    soil_type:
      descriptions: [kind of ground, Soil in the garden]
      values: [clay, sandy, chalky, acidic, loam, boggy, stony, peat free]
    sun_exposure:
      descriptions: [how much light, Amount of sunlight the spot gets]
      values: [full sun, deep shade, dappled light, north facing, partial shade, morning sun, bright indirect, south facing]
    pest:
      descriptions: [creature or disease harming plants, Garden pest or plant disease]
      values: [aphids, slugs, blight, powdery mildew, vine weevil, deer, spider mites, black spot]
    season:
      descriptions: [time of year, Season of the year]
      values: [spring, late summer, autumn, winter, the rainy season, early fall, midsummer, monsoon]
    pot_size:
      descriptions: [volume of the container, Size of the planter]
      values: ["2 litre", "10L", five gallon, "9cm", "30 litres", "1 gal", half barrel, "7.5L"]
    flower_colour:
      descriptions: [colour of the blooms, Color of the flowers]
      list: colour
    fertiliser:
      descriptions: [plant food, Product used to feed plants]
      values: [bone meal, seaweed extract, manure, "10-10-10", tomato feed, compost tea, blood and bone, Miracle-Gro]
    watering_interval:
      descriptions: [how often to water, Watering schedule]
      list: frequency
    garden_tool:
      descriptions: [implement, Tool for gardening]
      values: [secateurs, hoe, trowel, leaf blower, loppers, wheelbarrow, strimmer, hand fork]
  templates:
    - "will {plant} cope with {soil_type} in {sun_exposure}"
    - "{pest} all over my {plant}"
    - "something {flower_colour} for {season} in a {pot_size}"
    - "should I give it {fertiliser} {watering_interval}"
    - "can I use the {garden_tool} on it in {season}"
    - "{sun_exposure}, {soil_type}, preferably {flower_colour}"
    - "does {fertiliser} attract {pest}"
    - "a {pot_size} pot, watered {watering_interval}"
    - "do you sell a {garden_tool}"
    - the leaves are going yellow
    - I kill everything
    - is it safe for cats
    - "I bought a {plant} from you in the spring and it's looking very sad"
    - "How do I get rid of {pest} without using chemicals?"
    - "that corner of the garden is {sun_exposure} for most of the day"

house_move:
  slots:
    old_address:
      descriptions: [home being left, Address to collect from]
      list: address
    new_address:
      descriptions: [home being moved into, Address to deliver to]
      list: address
    moving_day:
      descriptions: [date of the move, Day the movers should come]
      list: date
    bedrooms:
      descriptions: [number of bedrooms, Size of the home in bedrooms]
      list: count
    bulky_item:
      descriptions: [large thing to carry, Heavy or awkward piece of furniture]
      values: [piano, American fridge, pool table, wardrobe, fish tank, treadmill, sofa bed, safe]
    box_count:
      descriptions: [number of boxes, How many cartons there are]
      list: large_count
    floor:
      descriptions: [storey of the building, Which floor the home is on]
      values: [ground floor, third floor, "5th", basement, top floor, level 12, first floor, penthouse]
    van_size:
      descriptions: [vehicle needed, Type of moving truck]
      values: [Luton, small van, "7.5 tonne", "26 foot truck", transit, long wheelbase, box truck, container]
    storage_period:
      descriptions: [time in storage, How long belongings are stored]
      list: period
    packing_supply:
      descriptions: [material for packing, Packing materials to order]
      values: [bubble wrap, tape, wardrobe boxes, blankets, tissue paper, mattress covers, labels, crates]
  templates:
    - "from {old_address} to {new_address} on {moving_day}"
    - "{bedrooms} bed place, maybe {box_count} boxes"
    - "there's a {bulky_item} and we're on the {floor}"
    - "would a {van_size} take {box_count} cartons"
    - "hold the {bulky_item} for {storage_period}"
    - "drop some {packing_supply} at {old_address} before {moving_day}"
    - "{new_address} is {floor}, no lift"
    - "{van_size} for {bedrooms} bedrooms?"
    - "need {packing_supply} that'll last {storage_period}"
    - something got broken
    - do you dismantle furniture
    - completion's been delayed
    - "We have just bought {new_address} and need some help getting there."
    - "Will your men be able to get a {bulky_item} down the stairs?"
    - "the date has changed and it's now {moving_day}"

energy_supplier:
  slots:
    meter_reading:
      descriptions: [number on the meter, Digits shown by the meter]
      values: ["04512", "88213", "1 2 7 7 0", "30941.6", "007731", "56002", "19488", "72015"]
    fuel:
      descriptions: [kind of supply, Utility concerned]
      values: [gas, electricity, dual fuel, heating oil, water, LPG, solar export, district heat]
    account_number:
      descriptions: [customer reference, Number of the utility account]
      list: code
    tariff:
      descriptions: [price plan, Name of the energy plan]
      values: [Fixed Saver 24, standard variable, Economy 7, Green Future, prepay, Agile, night owl, Price Promise]
    usage:
      descriptions: [energy consumed, Amount of energy used]
      values: ["320 kWh", "2,900 kilowatt hours", "45 therms", "12 units", "1.1 MWh", "80 cubic metres", "600kwh", "9 kWh"]
    old_payment:
      descriptions: [what they pay now, Current monthly instalment]
      list: money
    new_payment:
      descriptions: [what they want to pay, Requested monthly instalment]
      list: money
    billing_day:
      descriptions: [day of the month to pay, Day on which payment is taken]
      values: ["1st", "15th", "28th", fifth, tenth, last day, "20th", "3rd"]
    outage_postcode:
      descriptions: [area without power, Zip code affected by the outage]
      list: postcode
    outage_start:
      descriptions: [when the power went, Time the blackout began]
      list: time
  templates:
    - "{fuel} says {meter_reading}"
    - "lower it from {old_payment} to {new_payment}"
    - "what would {usage} cost on {tariff}"
    - "no power in {outage_postcode} since {outage_start}"
    - "{account_number}, take it on the {billing_day}"
    - "I can manage {new_payment} on the {billing_day} but not {old_payment}"
    - "{meter_reading} for {account_number}, that's {usage} more than before"
    - "put my {fuel} on {tariff}"
    - "went off at {outage_start}, we're {outage_postcode}"
    - this bill can't be right
    - I want a smart meter
    - I'm moving out
    - "I've just been out to the meter and it reads {meter_reading}"
    - "Would I be better off if I changed to {tariff}?"
    - "I'm paying {old_payment} a month and I'm hardly ever home"

furniture_store:
  slots:
    furniture:
      descriptions: [piece wanted, Type of furniture]
      values: [bookcase, corner sofa, dining table, bunk bed, chest of drawers, armchair, desk, sideboard]
    width:
      descriptions: [measurement side to side, How wide the item is]
      list: length
    depth:
      descriptions: [measurement front to back, How deep the item is]
      list: length
    wood:
      descriptions: [timber used, Species of wood]
      values: [oak, walnut, pine, birch ply, teak, mango wood, ash, rattan]
    decor_style:
      descriptions: [look of the interior, Interior design style]
      values: [mid century, Scandi, industrial, rustic, art deco, minimalist, farmhouse, boho]
    product_range:
      descriptions: [name of the collection, Name of the product line]
      values: [Oslo, Harper, Day Dream, Nook, Billy, Camden, Soft Landing, Kyoto]
    upholstery:
      descriptions: [covering fabric, Material of the cover]
      values: [velvet, bouclé, leather, tweed, linen, chenille, suede, canvas]
    firmness:
      descriptions: [how hard the cushion is, Feel of the seat or mattress]
      values: [soft, medium, extra firm, plush, orthopaedic, squishy, firm, supportive]
    missing_part:
      descriptions: [piece absent from the box, Component that was not delivered]
      values: [allen key, two screws, a leg, the hinges, dowels, a shelf, the instructions, drawer runner]
    for_room:
      descriptions: [room it goes in, Room being furnished]
      list: room
  templates:
    - "{wood} {furniture}, {width} wide and {depth} deep"
    - "something {decor_style} for the {for_room}"
    - "does the {product_range} come in {upholstery}"
    - "my {product_range} {furniture} came without {missing_part}"
    - "I like it {firmness}, in {upholstery}"
    - "the {for_room} alcove is {width} across by {depth}"
    - "{decor_style}, maybe {wood}"
    - "is it {firmness}"
    - "can you post me {missing_part}"
    - do you take the old one away
    - it wobbles
    - when's the sale
    - "We're after a {furniture} that will fit in quite a small {for_room}"
    - "Can I see a sample of the {upholstery} before I order?"
    - "I got halfway through building it and found there was no {missing_part}"

appliance_repair:
  slots:
    appliance_type:
      descriptions: [machine that is broken, Household appliance to repair]
      values: [washing machine, dishwasher, fridge freezer, oven, tumble dryer, microwave, vacuum, coffee machine]
    manufacturer:
      descriptions: [who made it, Brand of the appliance]
      values: [Bosch, LG, Whirlpool, Miele, Haier, Fisher & Paykel, Beko, Dyson]
    model_number:
      descriptions: [model identifier, Model code on the label]
      values: [WAN28281, GX-450, DW60M, V11, KDE 911, F4V5, SMS2ITW, EC685]
    fault_code:
      descriptions: [code on the display, Error code displayed]
      values: [E18, F21, OE, "4C", Err 5, H20, dE, F03]
    malfunction:
      descriptions: [what goes wrong, Description of the fault]
      values: [won't drain, trips the fuse, isn't heating, rattles, stops halfway, smells of burning, won't switch on, ices up]
    appliance_age:
      descriptions: [how old it is, Time since purchase]
      list: period
    spare_part:
      descriptions: [replacement component, Part to be replaced]
      values: [door seal, pump, heating element, filter, drive belt, thermostat, control board, hose]
    wash_programme:
      descriptions: [cycle selected, Program the machine was running]
      values: [quick wash, eco 50, delicates, defrost, intensive, rinse and spin, self clean, cottons]
    retailer:
      descriptions: [shop it came from, Store that sold the appliance]
      values: [Currys, Best Buy, Costco, John Lewis, MediaMarkt, Harvey Norman, Amazon, Croma]
    serial_number:
      descriptions: [unit's own number, Serial number of the unit]
      list: code
  templates:
    - "{manufacturer} {appliance_type} showing {fault_code}"
    - "it {malfunction} on {wash_programme}"
    - "need a {spare_part} for the {model_number}"
    - "only had it {appliance_age}, from {retailer}"
    - "{model_number}, serial {serial_number}"
    - "does {fault_code} mean the {spare_part} is gone"
    - "my {appliance_type} {malfunction} and it's {appliance_age} old"
    - "{retailer} told me to give {manufacturer} this: {serial_number}"
    - "{wash_programme} never finishes"
    - is it worth fixing
    - I unplugged it already
    - send an engineer
    - "Our {appliance_type} has stopped working and it's full of water"
    - "The little screen keeps flashing {fault_code} at me."
    - "could I fit a new {spare_part} myself"

family_organiser:
  slots:
    task:
      descriptions: [thing to be done, Text of the chore or reminder]
      values: [take the bins out, book the dentist, pay the window cleaner, water the plants, return the library books, defrost the chicken, sign the school form, call the bank about the loan]
    assigned_to:
      descriptions: [who must do it, Person responsible for the task]
      list: person
    list_name:
      descriptions: [name of the list, Title of the to-do list]
      values: [Weekend Jobs, groceries, before the trip, Christmas ideas, house stuff, Things to Fix, school run, someday maybe]
    deadline:
      descriptions: [when it is due, Due date of the task]
      list: date
    repeat:
      descriptions: [how often it recurs, Recurrence of the item]
      list: frequency
    pocket_money:
      descriptions: [reward for a chore, Allowance paid]
      list: money
    note_text:
      descriptions: [message left for the family, Content of the note]
      values: [dinner is in the oven, back by six, don't let the cat out, we're out of milk, gone to the shops, the wifi is down again, love you all, please don't touch the cake]
    event_name:
      descriptions: [what is on the calendar, Title of the calendar entry]
      values: [swimming lesson, parents' evening, Nan's birthday lunch, football practice, book club, school play, date night, piano exam]
    old_time:
      descriptions: [time it was at, Original time of the event]
      list: time
    new_time:
      descriptions: [time it moves to, Rescheduled time of the event]
      list: time
  templates:
    - "{assigned_to} has to {task} by {deadline}"
    - "stick {task} on {list_name}"
    - "{task} {repeat}, {pocket_money} each time"
    - "leave a note saying {note_text}"
    - "push {event_name} from {old_time} to {new_time}"
    - "{event_name} is {repeat} starting {deadline}"
    - "tell {assigned_to} {note_text}"
    - "it's {new_time} now, not {old_time}"
    - "anyone who clears {list_name} gets {pocket_money}"
    - what's on today
    - all done
    - who's cooking
    - "Don't let me forget to {task} when I get in"
    - "could you make a new list called {list_name}"
    - "What time is {event_name} this week?"
    - "let everyone know that {note_text}"

tenant_portal:
  slots:
    unit:
      descriptions: [flat or apartment number, Tenant's apartment]
      values: ["4B", flat 12, unit 207, apt 9, the garden flat, "2F", "1103", number 6]
    building:
      descriptions: [name of the block, Apartment building]
      values: [Maple Court, The Foundry, Harbour View, Kings House, Sunset Towers, Block D, One Park Row, Willow Gardens]
    landlord:
      descriptions: [owner of the property, Name of the landlord]
      list: person
    rent_amount:
      descriptions: [rent due, Monthly rent]
      list: money
    lease_end:
      descriptions: [when the tenancy finishes, Expiry date of the lease]
      list: date
    notice_period:
      descriptions: [warning before leaving, Length of notice given]
      list: period
    nuisance:
      descriptions: [disturbance complained of, Problem the tenant is reporting]
      values: [loud music, mould, mice, barking, cigarette smoke, a broken lift, rubbish in the hall, drilling]
    new_flatmate:
      descriptions: [person moving in, Name of the new roommate]
      list: person
    communal_facility:
      descriptions: [shared space, Amenity shared by residents]
      values: [roof terrace, bike store, gym, laundry room, guest suite, pool, mail room, party room]
    furnishing:
      descriptions: [whether furniture is included, Level of furnishing]
      values: [furnished, unfurnished, part furnished, fully equipped, empty, white goods only, semi furnished, bare]
  templates:
    - "{nuisance} again in {unit} at {building}"
    - "{landlord} wants {rent_amount} now"
    - "my lease is up {lease_end}, is {notice_period} enough warning"
    - "add {new_flatmate} to {unit}"
    - "can {new_flatmate} use the {communal_facility}"
    - "anything {furnishing} in {building} for {rent_amount}"
    - "told {landlord} about the {nuisance} by the {communal_facility}"
    - "I'll give {notice_period} and leave it {furnishing} on {lease_end}"
    - I'm locked out
    - when do I get my deposit
    - can I paint the walls
    - rent will be late sorry
    - "I live in {unit} and I'd like to make a complaint about the {nuisance}."
    - "My partner {new_flatmate} is going to be moving in with me"
    - "is it possible to reserve the {communal_facility} for a birthday"
