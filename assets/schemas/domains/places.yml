island_ferry:
  slots:
    from_port: {descriptions: [departs, Port the crossing leaves from], values: [Oban, Piraeus, Holyhead, Woods Hole, Portsmouth, Anacortes, Picton, Split, Horseshoe Bay, Ullapool, Civitavecchia]}
    to_port: {descriptions: [destination, Port or island the boat sails to], values: [Mull, Naxos, Dublin, Martha's Vineyard, Isle of Wight, Friday Harbor, Wellington, Hvar, Nanaimo, Stornoway, Oban, Split]}
    date: {descriptions: [sailing day, Day of the crossing], list: date}
    time: {descriptions: [sailing time, When the boat leaves], list: time}
    vehicle: {descriptions: [taking aboard, What is being driven onto the boat], values: [car, motorbike, camper van, pickup, bicycle, minibus, car and trailer, van, horsebox, motorhome]}
    passengers: {descriptions: [pax, How many people are travelling], list: count}
    operator: {descriptions: [ferry line, Company running the boat], values: [CalMac, Stena Line, Blue Star, Red Funnel, BC Ferries, DFDS, Jadrolinija, Brittany Ferries, Wightlink, Interislander]}
    sort_key: {descriptions: [preference, Which sailing to favour], values: [earliest, cheapest, fastest, last, quietest, first, most direct, latest]}
    vessel: {descriptions: [ship name, Name of the boat], values: [Spirit of Britain, Queen of Oak Bay, Loch Seaforth, Ulysses, Pride of Hull, Island Home, Lord of the Isles, Kaitaki, Victoria of Wight, Pont-Aven]}
  templates:
    - "{from_port} {to_port} ferry {date}"
    - "what's the {sort_key} {operator} sailing to {to_port}"
    - "Can I get a {vehicle} on the {time} from {from_port}?"
    - "{passengers} of us plus the {vehicle}, going over {date}"
    - "is the {vessel} still in dry dock"
    - "We need to be in {to_port} for a funeral so book the {sort_key} boat out of {from_port}"
    - "{operator} cancelled my {time} {from_port} crossing, what now"
    - "does {operator}'s {vessel} have a pet lounge"
    - "I left my coat on the {vessel} when we docked at {to_port}"
    - "{passengers} foot passengers {date} {time}"
    - "{sort_key} {vehicle} space to {to_port} please"
    - "how rough is it going to be leaving {from_port} {date}"
    - "Move us to the {time} departure, we're stuck behind a tractor."
    - do I have to turn my alarm off on the lower deck
    - "price for {passengers} with {operator}"
    - "Which route is the {vessel} covering {date}?"
    - "getting to {to_port} from {from_port} without flying"
    - "my {vehicle} is quite tall, will {operator} charge extra"
    - "put {passengers} on the standby list for the {time} {to_port} boat"
    - "{sort_key} return {date}?"
    - "Has the {vessel} left {from_port} yet?"
    - "swap the booking to a {vehicle}, we're {passengers} now"
    - any cafe on board or should we bring sandwiches
    - "{operator} winter timetable {to_port}"

hostel_beds:
  slots:
    city: {descriptions: [town, Where the traveller wants a bed], list: city}
    hostel: {descriptions: [property name, Name of the hostel], values: [Generator, Wombat's, The Flying Pig, St Christopher's Inn, Mad Monkey, Home of the Nomads, Yellow Square, Kick Ass, Sunset Destination, Clink, The Green Tortoise]}
    dorm_type: {descriptions: [room kind, Sort of dormitory], values: [mixed, female only, men's, en suite, pod style, quiet, under 30s, private]}
    beds: {descriptions: [dorm size, Number of beds in the room], list: count}
    bunk: {descriptions: [position, Which bunk is preferred], values: [top, bottom, lower, upper, middle, window side]}
    checkIn: {descriptions: [arriving, First night of the stay], list: date}
    stay_length: {descriptions: [how long, Length of the stay], list: duration}
    maxPrice: {descriptions: [budget, Most they will pay each night], list: money}
    facility: {descriptions: [must have, Something the hostel should offer], values: [lockers, shared kitchen, laundry, rooftop bar, luggage storage, free breakfast, coworking space, bed curtains, pub crawl, bike hire]}
    vibe: {descriptions: [atmosphere, Feel of the place], values: [sociable, chilled, party, laid back, artsy, not too loud, homely, lively, outdoorsy, alcohol free]}
  templates:
    - "{vibe} {city} hostel with {facility}"
    - "I'd like a {bunk} bunk in a {beds} bed {dorm_type} dorm"
    - "anything at {hostel} {checkIn} under {maxPrice}"
    - "Landing in {city} {checkIn}, staying {stay_length}, need somewhere {vibe}"
    - "does {hostel} {city} have {facility}"
    - "bad knee so {bunk} bunk only pls"
    - "extend me by {stay_length} in the same {dorm_type} room"
    - "can't go above {maxPrice} a night in {city}"
    - "Is {hostel} {vibe} or will I hate it?"
    - "the guy in the {bunk} bunk snores like a chainsaw"
    - "{dorm_type} dorm {checkIn} {stay_length}"
    - "no more than {beds} beds in the room, and {facility} would be nice"
    - "what does a {beds} share cost at {hostel}"
    - do they rent towels and padlocks
    - "{facility} included for {maxPrice}?"
    - "Solo backpacker, {maxPrice} tops, prefer {dorm_type}"
    - "I paid for a {beds} person room and got a corridor."
    - "could I work reception at {hostel} for {stay_length} in return for a bed"
    - "somewhere {vibe} for my birthday {checkIn}"
    - "is the {bunk} one free {checkIn}"
    - "{city} {dorm_type} beds near the station"
    - "only show places with {facility} that allow {stay_length}"
    - is there a curfew
    - "cancel {hostel}, my bus got rerouted"

used_car_search:
  slots:
    make: {descriptions: [manufacturer, Who built the car], values: [Toyota, Ford, Volkswagen, Honda, Skoda, Subaru, Kia, BMW, Land Rover, Mazda, Chevy, Alfa Romeo]}
    model: {descriptions: [model name, The model of car], values: [Corolla, Focus, Golf, CR-V, Octavia, Outback, Sportage, "3 Series", Defender, MX-5, Silverado, Giulia]}
    trim: {descriptions: [spec level, Equipment grade], values: [Titanium, GTI, EX-L, Limited, M Sport, SE, Touring, GT-Line, LT, Sport Nav]}
    year: {descriptions: [model year, Year it was built], list: year}
    colour: {descriptions: [paint, Body colour], list: colour}
    body: {descriptions: [type, Shape of the car], values: [hatchback, estate, SUV, sedan, convertible, pickup, wagon, coupe, people carrier, minivan]}
    minPrice: {descriptions: [price from, Lowest price to show], list: large_money}
    maxPrice: {descriptions: [price to, Highest price to show], list: large_money}
    fuel: {descriptions: [powertrain, What it runs on], values: [diesel, petrol, hybrid, electric, gas, plug-in hybrid, LPG]}
    radius: {descriptions: [within, How far the buyer will travel], list: distance}
    order_by: {descriptions: [ranking, How listings are ranked], values: [cheapest, newest, lowest mileage, closest, best value, most recently listed, most economical]}
  templates:
    - "{year} {make} {model} {trim}"
    - "show me {colour} {fuel} {body} listings under {maxPrice}"
    - "{order_by} {model} within {radius}"
    - "I've got between {minPrice} and {maxPrice} for something reliable"
    - "Is the {trim} worth the extra on a {model}?"
    - "any {make} {body} with a tow bar"
    - "nothing below {minPrice}, they're always rust buckets"
    - "my daughter just passed her test and wants a {colour} {make}"
    - "{fuel} only, {year} or later"
    - "widen the search to {radius} and put {order_by} first"
    - "does that {colour} {trim} have full service history"
    - "{minPrice} to {maxPrice} {body}"
    - "What goes wrong with {year} {fuel} engines?"
    - "alert me when a {model} {trim} turns up"
    - "happy to drive {radius} for the right {make}"
    - has it ever been written off
    - "{order_by} {fuel} {body} that fits two dogs"
    - "the ad said {year} but the logbook disagrees"
    - "anything but {colour}, and cap it at {maxPrice}"
    - "dealers {radius} from me stocking the {make} {model}"
    - "start at {minPrice} and sort by {order_by}"
    - "Who's selling a one owner {model}?"
    - can I part exchange mine
    - "need a {body} for the school run, {make} ideally"

trail_finder:
  slots:
    trail: {descriptions: [route name, Name of the path], values: [West Highland Way, Angels Landing, Tour du Mont Blanc, Mist Trail, Coast to Coast, Path of the Gods, Old Man of Storr, Skyline Loop, Pennine Way, Valley of the Five Lakes]}
    park: {descriptions: [protected area, Park or range the walk lies in], values: [Yosemite, the Lake District, Snowdonia, Banff, Zion, the Dolomites, Acadia, Dartmoor, Great Smoky Mountains, Cairngorms]}
    difficulty: {descriptions: [grade, How hard it is], values: [easy, moderate, strenuous, gentle, challenging, beginner level, really tough, flat]}
    max_distance: {descriptions: [length, Longest walk wanted], list: distance}
    scenery: {descriptions: [feature, What they hope to see], values: [waterfalls, wildflowers, old growth forest, sea cliffs, a glacier, hot springs, ruins, lake views, autumn leaves, caves]}
    shape: {descriptions: [route type, Layout of the walk], values: [loop, circular, out and back, point to point, linear, figure of eight]}
    companion: {descriptions: [going with, Who is coming along], list: relative}
    day: {descriptions: [when, Day of the walk], list: date}
    proximity: {descriptions: [where relative, How near it should be], values: [nearby, close to home, around here, within walking distance, not too far, further afield, near my hotel]}
  templates:
    - "{difficulty} {shape} hikes {proximity}"
    - "Is {trail} too much for my {companion}?"
    - "something with {scenery} in {park}, {max_distance} max"
    - "how muddy will {trail} be {day}"
    - "taking my {companion} out {day} so keep it {difficulty}"
    - "{max_distance} {shape} with a pub at the end"
    - "where can I see {scenery} {proximity}"
    - "do I need a permit for {trail} in {park}"
    - "{park} {difficulty} walks"
    - "download the {trail} map before I lose signal"
    - "can {trail} be done as a {shape} route"
    - "my {companion} loves {scenery} but can only manage {max_distance}"
    - "anything {proximity} for {day}, I need fresh air"
    - "Which paths in {park} are shut for nesting?"
    - "you called that {difficulty}?? we were on hands and knees"
    - are poles worth bringing
    - "I'd prefer {shape}, under {max_distance}, shaded"
    - "{scenery} along {trail}"
    - "plan {day} in {park} for me and my {companion}"
    - "a {difficulty} {max_distance} stroll {proximity} would be lovely"
    - is there drinking water at the trailhead
    - "Show {shape} options passing {scenery}."
    - "{trail} elevation gain"
    - "dog friendly footpaths {proximity}"

removals_quote:
  slots:
    old_address: {descriptions: [moving from, Address being left], list: address}
    new_address: {descriptions: [moving to, Address being moved into], list: address}
    move_date: {descriptions: [day, When the move happens], list: date}
    bedrooms: {descriptions: [size, Number of bedrooms to clear], list: count}
    dwelling: {descriptions: [property kind, Sort of home], values: [flat, house, bungalow, apartment, townhouse, cottage, condo, maisonette, duplex]}
    floor: {descriptions: [storey, Floor the home is on], list: ordinal}
    bulky_item: {descriptions: [awkward piece, Large thing needing special care], values: [upright piano, corner sofa, pool table, fish tank, gun safe, grandfather clock, treadmill, American fridge, marble table, chest freezer]}
    service: {descriptions: [extra, Additional work wanted], values: [packing, unpacking, dismantling, overnight storage, end of tenancy cleaning, reassembly, rubbish removal, crating]}
    quote: {descriptions: [price, Amount quoted], list: large_money}
    mover: {descriptions: [firm, The removal company], values: [Pickfords, Two Men and a Truck, Allied, Bishop's Move, Mayflower, AnyVan, United Van Lines, Britannia, Atlas, Crown]}
  templates:
    - "quote for a {bedrooms} bed {dwelling} {move_date}"
    - "We're going from {old_address} to {new_address}."
    - "{floor} floor {dwelling}, no lift, one {bulky_item}"
    - "{mover} want {quote}, can you beat it"
    - "does {quote} include {service}"
    - "the keys to {new_address} won't be ready until {move_date}"
    - "can the lorry park outside {old_address}"
    - "add {service} for the {bulky_item}"
    - "{mover} scratched my {bulky_item} and now won't answer the phone"
    - "{bedrooms} bedrooms plus a garage full of junk at {old_address}"
    - "is {mover} free {move_date}"
    - "deliver to {new_address}, {floor} floor"
    - "how many boxes for a {bedrooms} bedroom {dwelling}"
    - "Why has it gone up to {quote}?"
    - "{mover} {service} rates"
    - should I tip the crew
    - "will a {bulky_item} go up to the {floor} floor by the stairs"
    - "collect {move_date} {old_address} drop {new_address}"
    - "I only need {service}, the {dwelling} is nearly empty"
    - "ok accept the {quote} offer"
    - "downsizing from {bedrooms} rooms to a {floor} storey place"
    - are houseplants insured in transit
    - "Push {service} back to {move_date} please"
    - "it's a narrow lane up to the {dwelling} at {new_address}"

stargazing_guide:
  slots:
    object: {descriptions: [target, Named thing in the sky], values: [Saturn, Andromeda, the Pleiades, Orion, Betelgeuse, the Milky Way, Venus, M13, the Perseids, Cassiopeia, the Ring Nebula, Halley's Comet]}
    object_kind: {descriptions: [category, Class of celestial thing], values: [planet, galaxy, nebula, comet, constellation, double star, meteor shower, satellite, cluster, asteroid]}
    direction: {descriptions: [bearing, Part of the sky], values: [north, southwest, east, overhead, west, north-east, south]}
    instrument: {descriptions: [gear, What they are looking through], values: [binoculars, naked eye, "8 inch Dobsonian", refractor, phone camera, spotting scope, DSLR, small telescope]}
    location: {descriptions: [observing site, Where the observer is], list: city}
    when: {descriptions: [observing time, When they will look], list: moment}
    qualifier: {descriptions: [which one, Superlative picking an object], values: [brightest, nearest, biggest, faintest, easiest, most colourful, highest, next]}
    exposure: {descriptions: [shutter time, How long the photo is exposed], values: ["10 seconds", "30s", two minutes, half a second, "15 sec", "90 seconds", five minutes, "1/250", "4 s", an hour]}
  templates:
    - "can I see {object} from {location} {when}"
    - "what's the {qualifier} {object_kind} visible with my {instrument}"
    - "bright thing low in the {direction}, is that {object}?"
    - "{object} rise and set {location}"
    - "Is {exposure} enough to photograph {object}?"
    - "any {object_kind} worth a look {when}"
    - "my balcony faces {direction} and I've only got my {instrument}"
    - "{qualifier} {object_kind} {direction} of the zenith"
    - "wake me {when} if the clouds clear"
    - "stars are trailing at {exposure} on the {instrument}"
    - "dark sky spots outside {location}"
    - "Is {object} a {object_kind} or what"
    - "point me to the {qualifier} one"
    - why do they twinkle
    - "{instrument} {exposure} settings for a {object_kind}"
    - "what will be in the {direction} {when}"
    - "the kids want to find {object} using the {instrument}"
    - "when's the {qualifier} {object_kind} over {location}"
    - "stack forty frames of {exposure} each"
    - "we saw a string of lights heading {direction} above {location}"
    - "tell me the myth behind {object}"
    - how bad is the light pollution here
    - "Will moonlight wash out {object} {when}?"
    - "{object_kind} checklist for beginners"

pallet_freight:
  slots:
    origin: {descriptions: [collect from, City where the load is collected], list: city}
    destination: {descriptions: [deliver to, City the load goes to], list: city}
    quantity: {descriptions: [pieces, Number of handling units], list: count}
    unit: {descriptions: [packaging, What the goods are packed as], values: [pallets, crates, drums, skids, cartons, rolls, totes, bulk bags]}
    goods: {descriptions: [commodity, What is being shipped], values: [floor tiles, bottled water, machine parts, frozen fish, printer paper, engine oil, flat pack furniture, fertiliser, lithium batteries, coffee beans]}
    weight: {descriptions: [gross, Total weight], list: weight}
    carrier: {descriptions: [haulier, Trucking company], values: [XPO, Old Dominion, Palletways, DB Schenker, Estes, Saia, Eddie Stobart, DSV, FedEx Freight, Dachser]}
    service_level: {descriptions: [speed, Tier of delivery], values: [economy, expedited, standard, guaranteed, premium, timed]}
    equipment: {descriptions: [truck need, Special vehicle or kit needed], values: [tail lift, flatbed, reefer, liftgate, curtainsider, forklift, dry van, pump truck]}
    ref: {descriptions: [pro number, Consignment reference], list: code}
    ready_date: {descriptions: [pickup day, When the load is ready], list: date}
  templates:
    - "{quantity} {unit} {goods} {origin} to {destination}"
    - "rate for {weight} {service_level} into {destination}"
    - "where is consignment {ref}"
    - "Customer has no dock so we need a {equipment}."
    - "can {carrier} collect in {origin} {ready_date}"
    - "{carrier} reweighed {ref} at {weight} and billed us more"
    - "do {goods} count as hazardous"
    - "book {carrier} {service_level} with {equipment}"
    - "{quantity} of the {unit} turned up crushed"
    - "{origin} {destination} {equipment} load, ready {ready_date}"
    - "upgrade {ref} to {service_level}"
    - "I've got {weight} of {goods} sitting in the yard"
    - "can the {unit} be double stacked"
    - "send proof of delivery for {ref} to accounts"
    - "Who backhauls from {destination} to {origin}?"
    - "make it {quantity} {unit}, {weight} altogether"
    - driver never showed up
    - "is a {equipment} required for {goods}"
    - "{service_level} pickup {ready_date} for {quantity} pieces"
    - "does {carrier} have a depot in {destination}"
    - what's the fuel surcharge this month
    - "production slipped, the {goods} won't be wrapped till {ready_date}"
    - "print labels for {quantity} {unit}"
    - "ex {origin}, {weight}, kerbside is fine"

campsite_pitches:
  slots:
    campground: {descriptions: [site name, Name of the campsite], values: [Kirk Creek, Low Wray, Shell Island, Watchman, Jumbo Rocks, Three Cliffs Bay, Sands of Luce, Upper Pines, Tom's Field, Fish Creek Pond]}
    shelter: {descriptions: [unit, What they will sleep in], values: [tent, caravan, RV, bell tent, pop-up camper, fifth wheel, hammock, roof tent, campervan]}
    surface: {descriptions: [ground, What the pitch is made of], values: [grass, hardstanding, gravel, sand, concrete, wooden platform]}
    region: {descriptions: [area, State or county to camp in], list: region}
    arrival: {descriptions: [from, First night], list: date}
    departure: {descriptions: [until, Day they leave], list: date}
    adults: {descriptions: [grown ups, Number of adults], list: count}
    kids: {descriptions: [children, Number of children], list: count}
    hookup: {descriptions: [utility, Service connected at the pitch], values: [electric, water, sewer, "30 amp", "50 amp", grey waste, "16A mains"]}
    spot: {descriptions: [placement, Where on the site they want to be], values: [by the river, near the showers, away from the road, under the trees, next to the playground, at the far end, facing the sea, close to the gate]}
  templates:
    - "{surface} {shelter} pitch at {campground}"
    - "{adults} adults {kids} kids {arrival} to {departure}"
    - "Could you put us {spot}?"
    - "anywhere in {region} with {hookup} hookup"
    - "our {shelter} sank into the {surface} last time"
    - "are campfires allowed at {campground} right now"
    - "we'd roll in late {arrival}, is the barrier locked"
    - "stay on till {departure} if the weather holds"
    - "{region} {shelter} sites, open all year"
    - "The {hookup} connection on our pitch is dead."
    - "{kids} little ones so definitely not {spot}"
    - "{campground} {arrival} for {adults}"
    - "I want {surface} with {hookup}, ideally {spot}"
    - "what time must we be off on {departure}"
    - do I need a bear canister
    - "will a {shelter} fit down the lane to {campground}"
    - "scout group, {adults} leaders and {kids} cubs, somewhere in {region}"
    - "how much extra is {hookup}"
    - "Can we swap to {surface}? It's been raining all week."
    - "anything free {spot} from {arrival}"
    - "is wild camping legal in {region}"
    - "just {adults} of us and a small {shelter}, leaving {departure}"
    - neighbours ran their generator all night
    - "add {kids} more children to the {campground} booking"

ev_charging:
  slots:
    connector: {descriptions: [plug, Type of charging socket], values: [CCS, CHAdeMO, Type 2, NACS, J1772, three pin, CCS2]}
    network: {descriptions: [provider, Company operating the charger], values: [Ionity, Electrify America, ChargePoint, Gridserve, EVgo, Pod Point, Fastned, InstaVolt, Blink, BP Pulse]}
    power: {descriptions: [rating, Charger output figure], values: ["7", "11", "22", "50", "120", "150", "250", "350", "3.6"]}
    power_unit: {descriptions: [unit, Unit of the output], values: [kW, kilowatts, kilowatt, amps, kw]}
    current_level: {descriptions: [battery now, Charge left at present], list: percent}
    target_level: {descriptions: [charge limit, Charge to stop at], list: percent}
    town: {descriptions: [near, Place to look for a charger], list: city}
    car: {descriptions: [ev model, The electric vehicle], values: [Leaf, Model Y, Ioniq 5, ID.4, Bolt, Zoe, Polestar 2, Mach-E, e-tron, MG4]}
    action: {descriptions: [command, What to do with the session], values: [start, stop, pause, resume, reserve, unlock, schedule]}
    ready_by: {descriptions: [deadline, When the car must be ready], list: time}
  templates:
    - "{power} {power_unit} {connector} in {town}"
    - "I'm down to {current_level} and starting to panic"
    - "{action} the {network} charger"
    - "get the {car} to {target_level} by {ready_by}"
    - "how long from {current_level} to {target_level} at {power} {power_unit}"
    - "Does a {car} take {connector}?"
    - "{network} {town} bays free?"
    - "please {action} charging, I have to leave at {ready_by}"
    - "it's only giving me {power} {power_unit}, is it broken"
    - "will {current_level} get me to {town}"
    - "{network} billed me twice for one session"
    - "cap it at {target_level} to protect the battery"
    - "the {connector} cable is stuck in my {car}"
    - "{action} stall four"
    - somebody's parked a diesel in the bay again
    - "cheapest overnight rate finishing before {ready_by}"
    - "anything over {power} {power_unit} with toilets and coffee"
    - "{car} on {current_level}, find {network} {connector}"
    - "why did it quit short of {target_level}"
    - "app won't let me {action} it"
    - "Warm the cabin for {ready_by}."
    - are there idle fees
    - "hotels around {town} where I can plug in the {car}"
    - "is {network} contactless or do I need a card"

rental_flat_hunt:
  slots:
    neighbourhood: {descriptions: [district, Part of town wanted], list: neighbourhood}
    city: {descriptions: [town, City to rent in], list: city}
    street: {descriptions: [road, A particular street], values: [Elm Street, Kingsland Road, Fifth Avenue, Canal Walk, Mill Lane, Ocean Parkway, Rue Cler, Victoria Terrace, West 72nd, The Crescent]}
    property_type: {descriptions: [kind, Type of home], values: [studio, flat, apartment, house share, loft, terraced house, basement suite, bedsit, penthouse, cottage]}
    bedrooms: {descriptions: [beds, Number of bedrooms], list: count}
    max_rent: {descriptions: [budget, Highest monthly rent], list: money}
    furnishing: {descriptions: [furnished state, Whether furniture comes with it], values: [furnished, unfurnished, part furnished, fully furnished, semi-furnished]}
    feature: {descriptions: [amenity, Something the home must have], values: [balcony, dishwasher, garden, parking space, bathtub, doorman, bike store, washer dryer, fireplace, lift]}
    available_from: {descriptions: [move in, When the tenancy should begin], list: date}
    lease: {descriptions: [term, Length of the tenancy], list: duration}
    pet: {descriptions: [animal, Animal that will live there], values: [cat, greyhound, rabbit, puppy, parrot, small dog, tortoise, labrador]}
  templates:
    - "{furnishing} {bedrooms} bed {property_type} {neighbourhood}"
    - "New job in {city} starting {available_from}, I need a place"
    - "anything on {street} under {max_rent}"
    - "will the landlord take a {pet}"
    - "{property_type} with a {feature} for {lease}"
    - "is {neighbourhood} safe to walk at night"
    - "me and my {pet} need a {feature}"
    - "Book a viewing for the {street} {property_type}."
    - "{neighbourhood} {city} average rent"
    - "would they accept {max_rent} if I sign for {lease}"
    - "it has to be {furnishing}, I own nothing"
    - "{bedrooms} bedrooms, {max_rent} including bills"
    - "is the one on {street} vacant by {available_from}"
    - I don't have a guarantor
    - "{pet} friendly {property_type} in {city}"
    - "photos showed a {feature} but there wasn't one"
    - "only need {lease} from {available_from} while our roof is redone"
    - "how noisy is {street} in {neighbourhood}"
    - "{city} {furnishing} short lets"
    - "bump my limit to {max_rent} and drop the {feature}"
    - "is there an extra deposit for a {pet}"
    - what's a break clause
    - "students after {bedrooms} rooms for {lease}"
    - "Could it be let {furnishing} from {available_from}?"

tide_tables:
  slots:
    harbour: {descriptions: [station, Coastal place the tides are for], values: [Whitby, Half Moon Bay, St Ives, Bar Harbor, Lindisfarne, Tofino, Morecambe, Cape May, Burntcoat Head, Wells-next-the-Sea, Saint-Malo]}
    tide: {descriptions: [state, Stage of the tide], values: [high, low, slack, ebb, flood, spring, neap]}
    date: {descriptions: [day, Day asked about], list: date}
    height: {descriptions: [level, Water height figure], values: ["2", "4.5", "0.8", three, "6", "1.2", twelve, "9.4"]}
    height_unit: {descriptions: [measure, Unit for the height], values: [metres, feet, ft, m, meters, fathoms]}
    activity: {descriptions: [plan, What they want to do on the shore], values: [rock pooling, clamming, swimming, beachcombing, launching the dinghy, fossil hunting, crossing the causeway, crabbing, horse riding, digging bait]}
    relation: {descriptions: [comparator, How the level compares with the figure], values: [above, below, at least, under, over, no more than, roughly]}
    which: {descriptions: [occurrence, Which tide in the sequence], values: [next, last, first, following, previous, second]}
    lead_time: {descriptions: [warning, How far ahead to be warned], list: duration}
  templates:
    - "{which} {tide} tide {harbour}"
    - "when is the water {relation} {height} {height_unit} {date}"
    - "Best window for {activity} at {harbour}?"
    - "buzz me {lead_time} before {tide} water"
    - "{harbour} {date} times in {height_unit}"
    - "I need {relation} {height} {height_unit} to clear the sill"
    - "is {date} any good for {activity}"
    - "how big was the {which} one"
    - "we nearly got cut off {activity}, when does it turn"
    - "does it stay {relation} {height} for {lead_time}"
    - "{tide} tide {date} pls"
    - "Will the car park at {harbour} go under on the {which} {tide}?"
    - why are there two a day
    - "give me {lead_time} notice so I can get back from {activity}"
    - "list every day it gets {relation} {height} {height_unit} at {harbour}"
    - "switch the chart to {height_unit}"
    - "how strong is the current on the {tide}"
    - "skip the {which} alert"
    - "your table and the harbourmaster's differ by {lead_time}"
    - "{activity} with the grandchildren {date}, {harbour} beach"
    - is that corrected for daylight saving
    - "does onshore wind make {tide} water later"
    - "{height} {height_unit} seems a lot, is that normal"
    - "what about {harbour} instead"

lost_luggage:
  slots:
    airline: {descriptions: [carrier, Airline that handled the bag], values: [Lufthansa, Delta, Ryanair, Air Canada, Emirates, KLM, Qantas, easyJet, Turkish Airlines, JetBlue]}
    bag_type: {descriptions: [item, Kind of luggage], values: [suitcase, duffel, rucksack, garment bag, stroller, golf bag, holdall, ski bag, guitar case, car seat]}
    colour: {descriptions: [color, Colour of the bag], list: colour}
    brand: {descriptions: [maker, Who made the bag], values: [Samsonite, Rimowa, Osprey, Away, Antler, The North Face, Tumi, American Tourister, Delsey, Eastpak]}
    marking: {descriptions: [identifier, Anything that makes it recognisable], values: [a ribbon tied to the handle, stickers all over the lid, one wheel missing, my initials on the front, tape round the zip, a rainbow strap, a big dent in one corner, a panda name tag]}
    issue: {descriptions: [status, What happened to it], values: [missing, delayed, damaged, soaked, opened, cracked, stolen, torn]}
    airport: {descriptions: [last seen, Airport involved], values: [Heathrow, JFK, Schiphol, O'Hare, Frankfurt, Changi, Gatwick, LAX, Charles de Gaulle, Pearson]}
    file_ref: {descriptions: [claim number, Reference of the report], list: code}
    deliver_to: {descriptions: [address, Where to bring the bag], list: address}
    owner: {descriptions: [whose, Who the bag belongs to], values: [my, our, my wife's, his, her, my son's, their, my colleague's]}
    expenses: {descriptions: [amount, Money claimed for essentials], list: money}
  templates:
    - "{owner} {colour} {brand} {bag_type} is {issue}"
    - "It has {marking}, you can't miss it."
    - "any news on {file_ref}"
    - "tracker says it's still at {airport} but {airline} say otherwise"
    - "when you find it send it to {deliver_to}"
    - "spent {expenses} on clothes and toothpaste, will {airline} pay"
    - "{issue} {bag_type} {airport}"
    - "look for a {colour} one with {marking}"
    - "{owner} medication is in that {bag_type}"
    - "change delivery on {file_ref} to {deliver_to}"
    - "The {brand} came off the belt {issue}."
    - "{airline} offered {expenses} which is an insult"
    - I've been on hold for ages
    - "someone at {airport} walked off with {owner} {brand}"
    - "courier went to the wrong door, it's {deliver_to}"
    - "attach a {expenses} receipt to {file_ref}"
    - "{colour} hard shell, {marking}"
    - "where's the {airline} {airport} baggage desk"
    - how long until it's officially written off
    - "report {owner} {bag_type} as {issue}"
    - "a new {brand} costs {expenses} you know"
    - "that isn't mine, mine's {colour} and has {marking}"
    - "we check out of {deliver_to} soon so hurry"
    - "{airline} case {file_ref} was closed without anyone telling me"

garage_service_booking:
  slots:
    vehicle: {descriptions: [car, The car coming in], values: [Fiesta, Civic, Transit, F-150, Qashqai, Prius, Mini Cooper, Jeep Wrangler, Astra, Camry, Volvo V60]}
    job: {descriptions: [work, Work to be carried out], values: [oil change, MOT, full service, wheel alignment, smog check, air con regas, diagnostic, tune-up, coolant flush, inspection]}
    part: {descriptions: [component, Part of the car concerned], values: [clutch, brake pads, alternator, timing belt, exhaust, wheel bearing, headlight, shock absorber, radiator, wing mirror]}
    side: {descriptions: [position, Where on the car], values: [front, rear, nearside, driver's side, front left, offside rear, passenger side, back right]}
    symptom: {descriptions: [fault, What the driver has noticed], values: [grinding when I slow down, pulling to one side, leaking something green, shaking at motorway speed, slow to start on cold mornings, smelling of burnt rubber, knocking over bumps, stalling at junctions]}
    date: {descriptions: [day, Day of the appointment], list: date}
    drop_off: {descriptions: [time in, When the car is left], list: time}
    mechanic: {descriptions: [technician, Who works on it], list: first_name}
    plate: {descriptions: [registration, Number plate], list: code}
    limit: {descriptions: [approved spend, Amount authorised without a call], list: money}
  templates:
    - "book the {vehicle} in for its {job} {date}"
    - "It's {symptom}, could that be the {part}?"
    - "{side} {part} price"
    - "can I leave it at {drop_off} and post the keys"
    - "is {mechanic} in {date}"
    - "{plate} {job} due?"
    - "go ahead up to {limit} but ring me beyond that"
    - "{mechanic} changed the {part} and it's still {symptom}"
    - "{vehicle} {side} {part} needs replacing"
    - "{date} {drop_off} works"
    - "Is {plate} ready to collect?"
    - "you quoted {limit} for the {job}"
    - "my {vehicle} keeps {symptom}"
    - do you have a courtesy car
    - "ask {mechanic} to look at the {side} tyre while it's on the ramp"
    - "reg is {plate}, it's the old {vehicle}"
    - "squeeze in a quick {job} at {drop_off}?"
    - "can you get a secondhand {part} for under {limit}"
    - "the noise comes from the {side} I think"
    - "Cancel {date}, it's stopped {symptom}."
    - I'll wait in reception if that's ok
    - "tell {mechanic} I'll be there {drop_off}"
    - "email the invoice for {plate}, the {limit} one"
    - "does a {job} cover the {part}"

saved_map_pins:
  slots:
    place: {descriptions: [spot name, Name of the place being saved], list: venue}
    list: {descriptions: [collection, User's list of places], list: nickname}
    target_list: {descriptions: [move to, List the pin should end up in], list: nickname}
    category: {descriptions: [place kind, What sort of place it is], values: [bakery, viewpoint, bookshop, playground, museum, bar, swimming spot, market, pharmacy, laundrette, gallery]}
    operation: {descriptions: [verb, What to do with the pin], values: [save, remove, star, hide, pin, archive, unpin, bookmark]}
    city: {descriptions: [where, City the pins are in], list: city}
    contact: {descriptions: [share with, Person the list is shared with], list: first_name}
    memo: {descriptions: [note, Note attached to the pin], list: note}
    ownership: {descriptions: [whose, Whose list it is], values: [my, our, his, her, their, my own, everyone's]}
    selector: {descriptions: [which, Word picking out a pin], values: [this, that, the current, every, the previous, each, the same]}
  templates:
    - "{operation} {place} please"
    - "put {selector} {category} in {ownership} {list} list"
    - "move {place} from {list} to {target_list}"
    - "Send {contact} {ownership} {city} pins."
    - "add a note to {place}: {memo}"
    - "what was that {category} {contact} recommended in {city}"
    - "{operation} {selector} location"
    - "merge {list} into {target_list}"
    - "label it {memo}"
    - "is {place} on {ownership} map already"
    - "{city} {category} pins I haven't visited"
    - "Let {contact} edit {list}"
    - all the little hearts vanished after the update
    - "copy {selector} marker over to {target_list}"
    - "I meant to {operation} the {category}, not the car park"
    - "which pin says {memo}"
    - "open {ownership} {list} collection offline"
    - "{place} has closed down for good so {operation} it"
    - "wrong list, it belongs in {target_list}"
    - "make a walking route through {selector} {category} in {list}"
    - export everything as a file
    - "tag {place} {city} with {memo}"
    - "stop sharing with {contact}"
    - "how many stops are in {list} now"

sleeper_train:
  slots:
    origin: {descriptions: [boarding at, City where the night train is boarded], list: city}
    terminus: {descriptions: [waking in, City where the trip ends], list: city}
    train: {descriptions: [service name, Name of the train], values: [Caledonian Sleeper, Nightjet, Empire Builder, The Ghan, Night Riviera, City of New Orleans, Coast Starlight, Santa Claus Express, Spirit of Queensland, California Zephyr]}
    accommodation: {descriptions: [cabin class, Kind of sleeping space], values: [couchette, roomette, reclining seat, deluxe cabin, family bedroom, mini cabin, twin, compartment]}
    berth: {descriptions: [level, Which bed], values: [upper, lower, middle, top, bottom]}
    night: {descriptions: [date, Evening of departure], list: date}
    wake_time: {descriptions: [call, When the steward should knock], list: time}
    breakfast: {descriptions: [morning order, What to be brought in the morning], values: [porridge, bacon roll, black coffee, croissant and jam, pancakes, fruit salad, Earl Grey, scrambled eggs, granola]}
    coach: {descriptions: [carriage, Carriage number], list: count}
    discount: {descriptions: [railcard, Pass or concession held], values: [Interrail, Eurail, Senior Railcard, BahnCard 50, student card, Two Together, veterans pass]}
  templates:
    - "{origin} {terminus} overnight {night}"
    - "{berth} berth in a {accommodation} on the {train}"
    - "knock at {wake_time} with the {breakfast}"
    - "Is my {discount} valid on the {train}?"
    - "heating's stuck on full in coach {coach}"
    - "how early can I board at {origin}"
    - "I get dizzy on ladders, can I swap out of the {berth} bed"
    - "{train} {accommodation} supplement with {discount}"
    - "do we really reach {terminus} at {wake_time}"
    - "{breakfast} for carriage {coach} please"
    - "Upgrade me to a {accommodation} for {night}."
    - "are there showers in the lounge at {terminus}"
    - "I asked for {breakfast} and got nothing"
    - will I be sharing with strangers
    - "car {coach} {berth} bunk, the reading light is out"
    - "does the {train} run {night}"
    - "cheapest way to sleep from {origin} to {terminus} using {discount}"
    - "make the alarm {wake_time} instead"
    - "does coach {coach} get detached in the night"
    - "Is {breakfast} included with a {accommodation}?"
    - "forgot my {discount} at home, leaving {origin} {night}"
    - do they wake you at the border
    - "is the {berth} one long enough for a tall man"
    - "let me lie in until {wake_time}"

parking_sessions:
  slots:
    zone: {descriptions: [location code, Code on the parking sign], list: code}
    car_park: {descriptions: [lot, Name of the car park], values: [Grand Arcade, Pier 39 Garage, Castle Street, Lot C, Westgate, Millennium Garages, Station Approach, The Oracle, Riverside North, Park and Ride East]}
    vehicle: {descriptions: [car label, User's name for the vehicle], list: nickname}
    duration: {descriptions: [length, How long to park], list: duration}
    end_time: {descriptions: [until, When the session should end], list: time}
    payment: {descriptions: [pay with, How to pay], list: payment}
    space_type: {descriptions: [bay, Sort of space], values: [disabled, parent and child, motorcycle, covered, valet, extra wide, loading, resident, compact]}
    level: {descriptions: [deck, Floor of the garage], list: ordinal}
    fee: {descriptions: [cost, Amount charged], list: money}
    action: {descriptions: [request, What to do with the session], values: [extend, end, start, renew, cancel, top up, refund]}
  templates:
    - "{action} my session in zone {zone}"
    - "{duration} at {car_park} on {payment}"
    - "any {space_type} bays on the {level} floor"
    - "Remember I'm on the {level} level of {car_park}."
    - "park {vehicle} until {end_time}"
    - "why was I charged {fee} for {duration}"
    - "meeting's overrunning, {action} it till {end_time}"
    - "{zone} {duration} {vehicle}"
    - "does {car_park} lock its gates at {end_time}"
    - "machine swallowed {fee} and gave no ticket"
    - "{car_park} {space_type} parking"
    - "I picked {vehicle} by mistake, can you {action} that"
    - "Put the {fee} on {payment}"
    - "is {zone} free on bank holidays"
    - what's the height barrier
    - "someone's blocked me in on the {level} deck"
    - "max stay in a {space_type} space, is it {duration}?"
    - "{payment} declined at the exit barrier"
    - "sign says {zone} but the app can't find it"
    - "{action} parking for {vehicle}"
    - I can't remember where I left it
    - "is {fee} the flat rate after {end_time}"
    - "{level} storey {space_type} spots are all coned off"
    - "can I {action} it using {payment}"

cruise_excursions:
  slots:
    ship: {descriptions: [vessel, Ship the guest is on], values: [Wonder of the Seas, Queen Mary 2, Norwegian Bliss, Iona, Celebrity Edge, Viking Star, MSC Virtuosa, Ruby Princess, Disney Dream, Spirit of Adventure]}
    port: {descriptions: [port of call, Where the ship stops], values: [Cozumel, Juneau, Santorini, Dubrovnik, Nassau, Bergen, St Lucia, Kotor, Funchal, Ketchikan, Grand Cayman]}
    excursion: {descriptions: [tour title, Name of the shore trip], values: [Taste of the Old Town, Glaciers by Air, Swim with the Rays, Ruins and Beach Break, Best of the Fjords, A Day in the Vineyards, Panoramic Island Drive, Sail Away at Sunset, In the Steps of the Pharaohs]}
    trip_kind: {descriptions: [activity, Sort of outing], values: [snorkelling, walking tour, zip line, wine tasting, coach tour, catamaran, cooking class, dog sledding, beach day, jeep safari]}
    effort: {descriptions: [activity level, How physical it is], values: [easy, moderate, demanding, wheelchair friendly, leisurely, active]}
    guests: {descriptions: [party size, How many are going], list: count}
    stateroom: {descriptions: [cabin, Cabin number], values: ["8214", B402, "11056", D117, "6530", R209, "1402", "9088", A731]}
    language: {descriptions: [guide language, Language of the guide], list: language}
    all_aboard: {descriptions: [back by, When they must be on board], list: time}
    price_cap: {descriptions: [per person, Most to spend each], list: money}
  templates:
    - "{effort} {trip_kind} in {port}"
    - "Book {excursion} for {guests}, cabin {stateroom}"
    - "is there a {language} speaking guide on {excursion}"
    - "will we be back at the {ship} by {all_aboard}"
    - "what can we do in {port} for under {price_cap}"
    - "does the {ship} dock or tender at {port}"
    - "tickets never came to stateroom {stateroom}"
    - "Mum's unsteady so it has to be {effort}."
    - "{port} {language} {trip_kind} {guests} people"
    - "{excursion} was not worth {price_cap}"
    - "charge the {trip_kind} to {stateroom}"
    - "all aboard is {all_aboard}, is that ship time or local"
    - what happens if we miss the port for weather
    - "how {effort} is {excursion} really"
    - "we're on the {ship} and fancy some {trip_kind}"
    - "{guests} seats at {price_cap} each, anything left?"
    - "my in-laws only understand {language}"
    - "stuck in traffic outside {port}, won't make {all_aboard}!!"
    - "{ship} {port} shore trips"
    - "Take {stateroom} off the list for {excursion}."
    - do we need passports to go ashore
    - "something {effort} that finishes before {all_aboard}"
    - "private van for {guests} with commentary in {language}"
    - "{trip_kind} around {price_cap}"

bird_sightings:
  slots:
    species: {descriptions: [bird, Bird that was seen], values: [kingfisher, barn owl, red kite, cedar waxwing, curlew, bald eagle, goldfinch, great blue heron, puffin, black-capped chickadee, osprey]}
    group: {descriptions: [family, Broad kind of bird], values: [waders, raptors, warblers, ducks, gulls, seabirds, finches, owls, shorebirds]}
    number: {descriptions: [tally, How many were seen], list: count}
    plumage: {descriptions: [age or sex, "Age, sex or plumage"], values: [juvenile, male, female, adult, first winter, immature, breeding]}
    behaviour: {descriptions: [doing, What it was doing], values: [feeding, singing, hovering, nesting, roosting, flying over, diving, preening, carrying twigs]}
    reserve: {descriptions: [site, Nature reserve or hotspot], values: [Minsmere, Point Pelee, Slimbridge, Bosque del Apache, Bempton Cliffs, Magee Marsh, Loch of the Lowes, Jamaica Bay, Cley, Spurn Point]}
    habitat: {descriptions: [setting, Sort of terrain], values: [reedbed, hedgerow, mudflats, pine woods, estuary, meadow, lagoon, back garden]}
    seen_on: {descriptions: [date, When it was seen], list: past_date}
    observer: {descriptions: [seen by, Who saw it], list: person}
    scope: {descriptions: [list range, Which personal list], values: [life, year, county, patch, trip, all time]}
  templates:
    - "log {number} {plumage} {species} {behaviour}"
    - "any {group} reported at {reserve} {seen_on}"
    - "{observer} had a {species} over the {habitat}"
    - "Add {species} to my {scope} list!"
    - "small brown job {behaviour} in the {habitat}, ideas?"
    - "how many {group} on my {scope} total"
    - "{reserve} {species} still showing?"
    - "correct the count from {seen_on} to {number}"
    - "how do I tell a {plumage} {species} from the rest"
    - "share my {reserve} checklist with {observer}"
    - "which {group} use the {habitat} in winter"
    - "it was {plumage}, I've got a blurry photo"
    - keep this location secret
    - "{number} {group} {behaviour} off the point"
    - "What did {observer} see {seen_on}?"
    - "which hide at {reserve} overlooks the {habitat}"
    - "is {observer} ahead of me on the {scope} ranking"
    - "heard only, {species}, {seen_on}"
    - "is it unusual for a {plumage} bird to be {behaviour}"
    - play its call
    - "my {scope} list is stuck on {number}"
    - "where's good for {group} without a long walk"
    - "delete the {species}, it was a plastic bag"
    - "recent rarities {reserve}"

visa_requirements:
  slots:
    nationality: {descriptions: [passport, Citizenship of the traveller], list: nationality}
    destination: {descriptions: [going to, Country to be visited], list: country}
    transit_country: {descriptions: [via, Country passed through], list: country}
    residence: {descriptions: [living in, Country they live in now], list: country}
    purpose: {descriptions: [reason, Why they are going], values: [tourism, business, study, a conference, medical treatment, volunteering, remote work, a wedding, visiting family]}
    visa_type: {descriptions: [permit, Kind of visa], values: [e-visa, working holiday, multiple entry, ESTA, Schengen, digital nomad, single entry, B-2, ETA]}
    stay: {descriptions: [length, How long they will stay], list: duration}
    document: {descriptions: [paperwork, Supporting paper], values: [bank statement, invitation letter, return ticket, yellow fever certificate, birth certificate, proof of funds, police check, hotel confirmation]}
    traveller: {descriptions: [applicant, Relative it is for], list: relative}
    expiry: {descriptions: [runs out, Month the passport expires], list: month}
  templates:
    - "{nationality} passport {destination} {stay}"
    - "I'm {nationality} but live in {residence}, where do I apply"
    - "Do I need anything to change planes in {transit_country}?"
    - "going to {destination} for {purpose}, is the {visa_type} right"
    - "does my {traveller} need a {document}"
    - "passport expires in {expiry}, will {destination} let me in"
    - "{destination} {visa_type} processing time"
    - "flying {residence} to {destination} through {transit_country}"
    - "can I stretch the {visa_type} to {stay}"
    - "my {nationality} {traveller} is coming over for {purpose}"
    - "must the {document} be translated"
    - "Can we leave the airport in {transit_country} on {nationality} passports?"
    - what if I was refused once before
    - "is there a consulate in {residence}"
    - "{stay} of {purpose}, which form"
    - "my {traveller}'s runs out in {expiry}"
    - "they rejected my {document} without saying why"
    - "renew now or is {expiry} far enough off"
    - "overnight layover {transit_country} rules"
    - how big should the photo be
    - "{visa_type} checklist, I've already got the {document}"
    - "does a {residence} residence card help"
    - "is {purpose} allowed on a {visa_type}"
    - "valid to {expiry} and we're away {stay}, ok?"

marina_berths:
  slots:
    boat_name: {descriptions: [vessel, Name of the boat], values: [Sea Biscuit, Second Wind, Lady of the Lake, Knot Working, Serenity, Wanderer II, Pure Joy, Out of Office, Kittiwake, Blue Moon]}
    boat_type: {descriptions: [craft, Kind of boat], values: [sloop, catamaran, trawler, RIB, ketch, motor cruiser, sailboat, trimaran, centre console]}
    loa: {descriptions: [length, Overall length], list: length}
    draft: {descriptions: [draught, Depth the boat needs], values: ["1.8m", six feet, "2 metres", "4 ft", "1.2 m", five and a half feet, "90cm", "7'"]}
    marina: {descriptions: [harbour, Name of the marina], values: [Port Solent, Shilshole Bay, Marina del Rey, Haslar, Port Vell, Westhaven, Largs Yacht Haven, Dinner Key, St Katharine Docks]}
    mooring: {descriptions: [berth kind, How the boat is kept], values: [finger pontoon, swinging mooring, slip, buoy, hammerhead, end tie, dry stack]}
    eta: {descriptions: [arrival, When they will arrive], list: moment}
    nights: {descriptions: [stay, Number of nights], list: count}
    service: {descriptions: [yard job, Service needed], values: [pump out, diesel, haul out, shore power, pressure wash, mast stepping, antifouling, ice]}
    side_to: {descriptions: [fenders, Side to come alongside on], values: [port side, starboard, stern to, bow in, starboard side]}
  templates:
    - "{loa} {boat_type} needs a {mooring} for {nights} nights"
    - "This is {boat_name}, arriving {eta}"
    - "we draw {draft}, can we get into {marina}"
    - "shall I rig fenders {side_to}"
    - "{marina} {service} prices"
    - "book {boat_name} in for {service} {eta}"
    - "I'd rather be {side_to} on the {mooring}, bow thruster's packed up"
    - "annual rate for {loa} at {marina}"
    - "{boat_type} {loa} draft {draft}"
    - "Could someone check the lines on {boat_name} before the gale?"
    - "weathered in, we'll stay {nights} more"
    - what's the code for the showers
    - "is there {service} at the {mooring}"
    - "will {draft} clear the bar {eta}"
    - "do you charge extra for a {boat_type}"
    - "there's already a {boat_type} in our {mooring}"
    - "{marina} visitors {eta} {nights} nights"
    - "single handed, coming in {side_to}, need a hand with ropes"
    - which channel do I call on
    - "{boat_name} is {loa} including the bowsprit"
    - "we touched bottom and we're only {draft}"
    - "Is it all {side_to} at {marina}?"
    - "invoice shows {nights} nights and {service} we never had"
    - "waiting list for a {mooring}"

air_quality_watch:
  slots:
    pollutant: {descriptions: [measure, Substance being measured], values: [PM2.5, ozone, nitrogen dioxide, wildfire smoke, PM10, grass pollen, sulphur dioxide, dust, ragweed, carbon monoxide]}
    city: {descriptions: [place, City of interest], list: city}
    compare_city: {descriptions: [versus, City to compare against], list: city}
    district: {descriptions: [area, Part of town], list: neighbourhood}
    threshold: {descriptions: [limit, Reading that triggers an alert], values: ["50", "100", "35", "150", seventy five, "200", "12", eighty]}
    comparison: {descriptions: [operator, How the reading relates to the limit], values: [above, below, over, under, past, beyond]}
    band: {descriptions: [rating, Named level of the index], values: [good, moderate, unhealthy, hazardous, very high, poor, fair]}
    period: {descriptions: [range, Span of time], list: period}
    condition: {descriptions: [health issue, Health concern of the user], values: [asthma, COPD, hay fever, bronchitis, a heart condition, emphysema, allergies]}
    statistic: {descriptions: [aggregate, Summary figure wanted], values: [average, peak, lowest, median, worst, maximum]}
  templates:
    - "{city} {pollutant} right now"
    - "text me if {pollutant} goes {comparison} {threshold}"
    - "Is {city} cleaner than {compare_city}?"
    - "{statistic} {pollutant} {period} in {district}"
    - "I have {condition}, should I jog when it's {band}"
    - "how many days were {band} {period}"
    - "it stinks of burning in {district}"
    - "{city} vs {compare_city} {statistic} readings"
    - "tell me when it drops {comparison} {threshold} so I can open the windows"
    - "is {threshold} dangerous for a child with {condition}"
    - "why does it say {band} when the sky is clear"
    - "nearest sensor to {district} {city}"
    - which mask actually works
    - "would my {condition} be better in {compare_city}"
    - "graph {pollutant} for {period}"
    - "hours {comparison} {threshold} {period}"
    - "Only warn me at {band} or worse."
    - "what was the {statistic} index near the school"
    - "does {pollutant} set off {condition}"
    - "overlay {compare_city} on that chart"
    - where does your data come from
    - "streets in {district} reading {comparison} {threshold}"
    - "{period} {statistic} for {city}"
    - "will rain wash the {pollutant} out"

hotel_housekeeping_desk:
  slots:
    item: {descriptions: [request, Thing the guest wants brought], values: [towels, pillows, coat hangers, blankets, coffee pods, bathrobes, toothbrushes, wine glasses, slippers, bin bags]}
    quantity: {descriptions: [how many, Number wanted], list: count}
    item_quality: {descriptions: [variety, Particular sort of the item], values: [extra large, firm, fresh, hypoallergenic, disposable, clean, spare, child size]}
    room_number: {descriptions: [room, Guest's room], values: ["214", "1108", "37", "502", "9B", twelve, "4410", "803", "66"]}
    fixture: {descriptions: [appliance, Thing in the room that is faulty], values: [air conditioning, shower, safe, kettle, TV, minibar, key card, hairdryer, blackout blind, toilet]}
    fault: {descriptions: [problem, What is wrong with it], values: [leaking, broken, rattling, jammed, not working, filthy, beeping, dead]}
    when: {descriptions: [time, When staff should come], list: moment}
    surname: {descriptions: [guest name, Name on the booking], list: last_name}
    service: {descriptions: [task, Housekeeping service], values: [turndown, laundry pickup, shoe shine, room cleaning, late checkout, wake up call, luggage collection, pressing]}
    urgency: {descriptions: [priority, How pressing it is], values: [urgently, no rush, asap, whenever you can, right away, at your convenience]}
  templates:
    - "{quantity} {item_quality} {item} to {room_number}"
    - "The {fixture} in {room_number} is {fault}."
    - "{service} {when} for {surname}"
    - "could someone bring {item} {urgency}"
    - "{fixture} {fault}, send maintenance {urgency}"
    - "This is Mrs {surname}, we're out of {item} again"
    - "skip {service} because the baby is asleep"
    - "do you have {item_quality} {item}"
    - "is there a charge for {service}"
    - "we'll be at dinner {when} so fix the {fixture} then"
    - "{surname} {room_number} {service} please"
    - "I asked for {quantity} and got one"
    - "how does the {fixture} even switch on"
    - what's the wifi password
    - "third time reporting this, it's still {fault}"
    - "leave {quantity} {item} outside the door {when}"
    - "these won't do, I need {item_quality} ones {urgency}"
    - "Can we change rooms? {room_number} has a {fault} {fixture}"
    - "booking's under {surname}"
    - "arrange {service}, {urgency}"
    - "lovely stay, thank the maid for us"
    - "another {quantity} of the {item_quality} kind would be great"
    - "please don't disturb {room_number}, come back {when}"
    - "take away the used {item}"

bike_share:
  slots:
    dock: {descriptions: [start station, Station where the bike is taken], values: [Union Square, Waterloo Place, Clark and Lake, Hyde Park Corner, Pier 40, Library Steps, Canal Basin, "8th and Market", Town Hall, University Gate]}
    return_dock: {descriptions: [end station, Station where it is returned], values: [Union Square, Borough Market, Navy Pier, King's Cross, Ferry Building, Town Hall, Botanic Gardens, Broadway and 14th, Old Street, Museum of Art]}
    ride_type: {descriptions: [vehicle, Kind of ride], values: [e-bike, classic bike, scooter, cargo bike, tandem, trike, pedal bike]}
    bike_id: {descriptions: [number, Number on the frame], list: code}
    part: {descriptions: [component, Faulty part], values: [brake, saddle, chain, bell, front tyre, pedal, basket, gears, kickstand, light]}
    defect: {descriptions: [condition, What is wrong with the part], values: [loose, flat, bent, missing, squeaky, stuck, snapped, wobbly]}
    plan: {descriptions: [pass, Membership or pass], values: [day pass, annual, monthly, pay as you go, student, single ride, weekend]}
    ride_time: {descriptions: [minutes, Length of the ride], list: duration}
    charge: {descriptions: [fee, Amount billed], list: money}
    battery: {descriptions: [min charge, Battery level], list: percent}
  templates:
    - "any {ride_type} left at {dock}"
    - "{dock} to {return_dock} avoiding hills"
    - "{bike_id} {defect} {part}"
    - "{return_dock} is full, where else can I leave it"
    - "I rode for {ride_time} and you took {charge}!"
    - "does {plan} cover the {ride_type}"
    - "hold me one with at least {battery} at {dock}"
    - "unlock {ride_type} {bike_id}"
    - "The {part} is {defect} and I nearly came off."
    - "I docked at {return_dock} but the timer's still running"
    - "switch me to {plan}"
    - "will {battery} last {ride_time}"
    - "is {plan} still {charge}"
    - do you provide helmets
    - "every {ride_type} at {dock} has a {defect} {part}"
    - "left my gloves on {bike_id} near {return_dock}"
    - "can I pause for {ride_time} while I shop"
    - "it said {battery} then died on the bridge"
    - "refund the {charge} out of zone penalty"
    - "how do I adjust the {part}"
    - "the lock on {bike_id} is {defect}"
    - can my friend ride on my account
    - "{plan} members get {ride_time} free right?"
    - "{ride_type} {battery} or more"

home_valuation:
  slots:
    address: {descriptions: [property, Address of the home], list: address}
    postcode: {descriptions: [zip, Postal code], list: postcode}
    style: {descriptions: [house type, Kind of house], values: [semi, detached, ranch, terrace, colonial, bungalow, split level, condo, barn conversion, townhouse]}
    era: {descriptions: [period, Architectural age], values: [Victorian, "1930s", mid-century, new build, Georgian, Edwardian, postwar, "1970s"]}
    floor_area: {descriptions: [size, Interior area], list: area}
    bedrooms: {descriptions: [beds, Number of bedrooms], list: count}
    bathrooms: {descriptions: [baths, Number of bathrooms], list: count}
    improvement: {descriptions: [upgrade, Work done on the house], values: [loft conversion, new kitchen, heat pump, conservatory, finished basement, solar array, swimming pool, side extension, new roof]}
    purchase_year: {descriptions: [bought in, Year it was bought], list: year}
    paid: {descriptions: [purchase price, What was paid for it], list: large_money}
    metric: {descriptions: [figure, Market figure wanted], values: [asking price, sold price, rental yield, days on market, price growth, equity]}
  templates:
    - "what's {address} worth"
    - "{bedrooms} bed {bathrooms} bath {era} {style}"
    - "We paid {paid} in {purchase_year}, have we made anything?"
    - "average {metric} {postcode}"
    - "how much would a {improvement} add to a {style}"
    - "it's {floor_area}, your records are wrong"
    - "{postcode} {style} sales since {purchase_year}"
    - "next door went for {paid} without a {improvement}"
    - "{metric} for {address} please"
    - "do {era} houses hold their value"
    - "send an agent round to {address}, {postcode}"
    - "{floor_area} {style} with {bedrooms} bedrooms"
    - "is going up to {bathrooms} bathrooms worth the plumbing"
    - your estimate is laughably low
    - "Did you count the {improvement} we did in {purchase_year}?"
    - "compare {metric} for {era} and modern"
    - "was {paid} too much for {floor_area}"
    - "inherited a {era} place in {postcode}, no idea where to start"
    - "update it to {bedrooms} beds and {bathrooms} baths"
    - "who owned {address} before {purchase_year}"
    - is now a bad time to sell
    - "{bedrooms} bedroom {metric} trend"
    - "the {improvement} took us to {floor_area}"
    - "only {bathrooms} toilets, would it still fetch {paid}"

ski_conditions:
  slots:
    resort: {descriptions: [mountain, Ski resort], values: [Whistler, Val d'Isere, Vail, St Anton, Niseko, Jackson Hole, Zermatt, Les Deux Alpes, Park City, Glenshee, Mammoth]}
    run: {descriptions: [piste, Name of a slope], values: [Corbet's Couloir, La Sarenne, Peak to Creek, Harakiri, Riva Ridge, The Wall, Home Run, Dave's Run, Lower Olympic, Valley of the Moon]}
    lift_type: {descriptions: [lift, Kind of lift], values: [gondola, chairlift, T-bar, cable car, magic carpet, funicular, drag lift, tram]}
    grade: {descriptions: [run colour, Difficulty of the slope], values: [green, blue, red, black, double diamond, beginner, intermediate]}
    snow: {descriptions: [surface, State of the snow], values: [powder, icy, slushy, groomed, packed, crusty, moguls, corn]}
    elevation: {descriptions: [zone, Part of the mountain], values: [summit, base, mid mountain, back bowls, village, glacier]}
    depth: {descriptions: [snowfall, Amount of snow], list: length}
    day: {descriptions: [date, Day of skiing], list: date}
    pass: {descriptions: [ticket, Lift pass held], values: [Epic, Ikon, half day, six day, season, Mountain Collective, afternoon]}
    temperature: {descriptions: [temp, Air temperature], list: temperature}
  templates:
    - "{resort} {elevation} conditions {day}"
    - "is {run} {snow} this morning"
    - "Wake me if {resort} gets more than {depth} overnight."
    - "wind hold on the {elevation} {lift_type}?"
    - "long {snow} {grade} runs for my nervous husband"
    - "does my {pass} pass work at {resort} {day}"
    - "which {lift_type} gets me to {run}"
    - "really {temperature} at the {elevation}?"
    - "Is {run} a true {grade}"
    - "they claim {depth} of {snow} but I see grass"
    - "what wax for {temperature} and {snow}"
    - "queue at the {lift_type}"
    - what's the avalanche rating
    - "{pass} ticket price {day}"
    - "can I get down to the {elevation} on {grade} slopes only"
    - "will it stay below {temperature} {day}"
    - "does {run} open with just {depth}"
    - "lost my {pass} card somewhere under the {lift_type}"
    - "{resort} {grade} terrain open"
    - do I need chains for the access road
    - "where's the best {snow} left at {resort}"
    - "{depth} forecast at {temperature}, will it be heavy"
    - "is night skiing included with {pass}"
    - "show the {elevation} webcam"

roadside_rescue:
  slots:
    problem: {descriptions: [breakdown, What has gone wrong], values: [flat tyre, dead battery, blowout, lockout, overheating engine, empty tank, snapped fan belt, oil leak, cracked windscreen, misfuel]}
    road: {descriptions: [highway, Road they are on], values: [M6, I-95, A303, Route 66, Highway 1, the North Circular, M25, US-50, Pacific Coast Highway, B4009]}
    heading: {descriptions: [direction, Direction of travel], values: [northbound, southbound, eastbound, westbound, clockwise, inbound]}
    position: {descriptions: [stopped at, Where the vehicle is stopped], values: [hard shoulder, lay-by, slip road, rest stop, verge, central reservation, ditch, forecourt]}
    make: {descriptions: [brand, Make of the vehicle], values: [Nissan, Vauxhall, Dodge, Peugeot, Hyundai, Audi, Tesla, Fiat, GMC, Mercedes]}
    colour: {descriptions: [paint, Colour of the vehicle], list: colour}
    occupants: {descriptions: [people, Number of people with the vehicle], list: count}
    tow_to: {descriptions: [destination, Where it should be towed], list: address}
    member_no: {descriptions: [membership, Membership number], list: code}
    phone: {descriptions: [callback, Number to ring], list: phone}
    waited: {descriptions: [wait, How long they have waited], list: duration}
  templates:
    - "{problem} on {road} {heading}"
    - "we're in the {colour} {make} on the {position}"
    - "{occupants} of us here including a baby"
    - "Can you tow it to {tow_to}?"
    - "it's been {waited} and no sign of anyone"
    - "member {member_no}, got a {problem}"
    - "my phone's dying so ring {phone}"
    - "{road} {heading} {position}, just past the bridge"
    - "can a {problem} on a {make} be fixed on the spot"
    - "will the truck seat {occupants} as far as {tow_to}"
    - "your van just drove past, I'm {heading} not the other side"
    - "is {member_no} covered abroad"
    - should we stay in the car
    - "{colour} {make} hazards flashing"
    - "Text {phone} when the patrol is close."
    - "stuck on the {position} for {waited} in the pouring rain"
    - "take it to {tow_to} instead, my brother has a ramp"
    - "policy {member_no} contact {phone}"
    - "look for a {colour} roof box by the {road} exit"
    - "it started again, cancel the callout"
    - "you said {waited} and there's {occupants} of us freezing"
    - "police moved us to a {position} further along {road}"
    - "{make} {problem}, recovery to {tow_to}"
    - "driver can reach me on {phone}, card says {member_no}"

museum_audio_guide:
  slots:
    work: {descriptions: [exhibit, Title of the piece], values: [The Night Watch, Girl with a Pearl Earring, Water Lilies, The Thinker, Rosetta Stone, The Birth of Venus, Nighthawks, The Great Wave, "Rain, Steam and Speed", Guernica, The Kiss]}
    artist: {descriptions: [maker, Who made it], values: [Rembrandt, Monet, Frida Kahlo, Rodin, Hokusai, Turner, Georgia O'Keeffe, Vermeer, Barbara Hepworth, van Gogh]}
    medium: {descriptions: [object type, What kind of piece it is], values: [painting, sculpture, tapestry, print, vase, sketch, mosaic, photograph, manuscript]}
    gallery: {descriptions: [wing, Part of the museum], values: [East Wing, Egyptian Hall, Room 12, Great Court, Rotunda, Gallery of Honour, Upper Mezzanine, Modern Annex]}
    movement: {descriptions: [period, Style or age], values: [Impressionist, Baroque, medieval, Cubist, Renaissance, Ming, Art Deco, Roman]}
    language: {descriptions: [narration, Language to listen in], list: language}
    control: {descriptions: [playback, What the player should do], values: [play, pause, repeat, skip, rewind, resume, slow down]}
    pointer: {descriptions: [which, Words picking out the piece], values: [this, that, the next, the previous, the last, the nearest]}
    detail: {descriptions: [depth, Style of commentary], values: [short, in depth, children's, curator's, audio described, simple]}
    time_left: {descriptions: [available, Time the visitor has], list: duration}
  templates:
    - "{control} the {detail} {language} commentary"
    - "where is {work} by {artist}"
    - "Who made {pointer} {medium}?"
    - "I've got {time_left}, just the {movement} highlights"
    - "{artist} {medium} in the {gallery}"
    - "tell me about {work} in {language}"
    - "{control} {pointer} stop"
    - "is {work} out on loan"
    - "how do I get from the {gallery} to the toilets"
    - "was {artist} really {movement}"
    - "my son's bored, is there a {detail} version"
    - "{time_left} tour of the {gallery}"
    - can I take photos without flash
    - "why is {pointer} {medium} behind glass"
    - "it switched to {language} by itself"
    - "Does the shop have a poster of {artist}'s {work}?"
    - "{movement} {medium} collection"
    - "{control} it, a school group just came in"
    - "give me the {detail} story of {pointer} one"
    - "we close in {time_left}? then take me straight to {work}"
    - "anything {movement} in the {gallery}"
    - my headphones only work on one side
    - "{language} {detail} tour lasting {time_left}"
    - "more by {artist} please"

parcel_redelivery:
  slots:
    tracking: {descriptions: [parcel number, Tracking number], list: code}
    courier: {descriptions: [carrier, Delivery company], values: [DPD, UPS, Royal Mail, Evri, FedEx, USPS, DHL, Yodel, Canada Post, Purolator]}
    sender: {descriptions: [retailer, Who sent it], list: company}
    item_kind: {descriptions: [shipment, Sort of thing being delivered], values: [parcel, letter, package, box, envelope, padded bag, tube, hamper]}
    old_date: {descriptions: [missed on, Day delivery was attempted], list: past_date}
    new_date: {descriptions: [redeliver on, Day to try again], list: date}
    window: {descriptions: [slot, Part of the day wanted], values: [morning, afternoon, before noon, after 6, evening, between 2 and 4, first thing, lunchtime]}
    safe_place: {descriptions: [leave at, Where it can be left], values: [behind the bins, in the porch, under the doormat, inside the greenhouse, with the concierge, over the side gate, in the shed, by the back door]}
    neighbour: {descriptions: [leave with, Person who can take it in], list: person}
    pickup_point: {descriptions: [collection shop, Shop or locker to collect from], list: venue}
  templates:
    - "redeliver {tracking} {new_date} {window}"
    - "{courier} say they knocked {old_date} but I was home all day"
    - "leave the {sender} {item_kind} {safe_place}"
    - "{neighbour} next door will sign for it"
    - "Divert it to {pickup_point} please."
    - "where's my {courier} {item_kind} from {sender}"
    - "photo shows it {safe_place} but nothing's there"
    - "missed you {old_date}, try {new_date}"
    - "how long will {pickup_point} hold {tracking}"
    - "I'm only in {window}"
    - "can {neighbour} collect from {pickup_point} with my ID"
    - "{courier} {tracking} hasn't moved since {old_date}"
    - the card you left is illegible
    - "if nobody answers {new_date} put it {safe_place}"
    - "Return the {item_kind} to {sender}, I don't want it."
    - "does {courier} do {window} deliveries"
    - "who is {neighbour} and why have they got my {item_kind}"
    - "customs fee on {tracking}?"
    - "never leave things {safe_place}, they get soaked"
    - "{sender} order was due {old_date}"
    - my buzzer doesn't work so phone me
    - "{new_date} {window} or else drop at {pickup_point}"
    - "give the {item_kind} to {neighbour}"
    - how many stops away is the driver

truck_driver_log:
  slots:
    driver: {descriptions: [name, Driver the log belongs to], list: person}
    duty_status: {descriptions: [status, What the driver is logged as doing], values: [off duty, driving, sleeper berth, on duty, yard move, personal conveyance, resting, other work]}
    tractor: {descriptions: [unit number, Number of the truck], list: code}
    trailer_type: {descriptions: [trailer, Kind of trailer hauled], values: [reefer, tanker, flatbed, lowboy, box, tipper, step deck, car hauler]}
    start: {descriptions: [from time, When the entry begins], list: time}
    end: {descriptions: [to time, When the entry ends], list: time}
    state: {descriptions: [jurisdiction, State being driven in], list: region}
    amount: {descriptions: [volume, Figure for fuel bought], values: ["80", "120", "45.5", two hundred, "310", "96", sixty, "150"]}
    amount_unit: {descriptions: [unit, Unit of fuel], values: [gallons, litres, gal, liters, L]}
    defect: {descriptions: [inspection finding, Fault found on the walkaround], values: [air leak, cracked mirror, bald tyre, dead marker light, torn mudflap, loose lug nuts, frayed strap, weak horn]}
    truck_stop: {descriptions: [chain, Truck stop brand], values: [Love's, Pilot, Flying J, TA, Petro, Sapp Bros, Moto, Road Ranger]}
  templates:
    - "put me {duty_status} from {start} to {end}"
    - "fuelled {amount} {amount_unit} {truck_stop} {state}"
    - "{tractor} pre-trip: {defect}"
    - "How many hours has {driver} got left?"
    - "any {truck_stop} with room for a {trailer_type} before {end}"
    - "crossed into {state} at {start}"
    - "it logged me as {duty_status} while I was in the shower"
    - "{driver} is taking over {tractor} at {start}"
    - "this {trailer_type} has a {defect}, I'm not pulling it"
    - "total {amount_unit} bought in {state} this quarter"
    - "receipt says {amount}, fix it"
    - "does a {trailer_type} need a permit in {state}"
    - is the weigh station open
    - "sat at the dock {start} until {end}, bill detention"
    - "show {driver} {duty_status} totals"
    - "shop signed off the {defect} on {tractor}"
    - "Can I get a {defect} fixed at {truck_stop}?"
    - "card cut off at {amount} {amount_unit}"
    - "dropped the {trailer_type}, now {duty_status}"
    - "my clock runs out at {end} and there's no parking"
    - send my records to the officer
    - "add {driver} as co-driver"
    - "{tractor} took {amount} {amount_unit} at {truck_stop}"
    - "certify yesterday and flag the {defect}"

scuba_trips:
  slots:
    dive_site: {descriptions: [site, Name of the dive site], values: [Blue Hole, Thistlegorm, Shark and Yolanda, Manta Point, Silfra, Molokini Crater, Richelieu Rock, Scapa Flow, Cathedral of Light, Cod Hole]}
    country: {descriptions: [destination, Country to dive in], list: country}
    dive_type: {descriptions: [kind, Sort of dive], values: [wreck, reef, drift, night, cave, wall, shore, muck, cenote]}
    certification: {descriptions: [level, Qualification held], values: [Open Water, Advanced, Rescue Diver, Divemaster, two star, Sports Diver, Master Scuba Diver]}
    agency: {descriptions: [training body, Who issued the card], values: [PADI, SSI, BSAC, NAUI, CMAS, SDI, GUE]}
    creature: {descriptions: [marine life, Animal they hope to see], values: [whale sharks, mantas, turtles, seahorses, hammerheads, seals, octopus, nudibranchs, moray eels, sunfish]}
    max_depth: {descriptions: [depth, Deepest point], values: ["18m", "30 metres", "60 feet", "100 ft", twelve meters, "40 m", "25m"]}
    gear: {descriptions: [rental, Equipment to hire], values: [wetsuit, BCD, regulator, fins, drysuit, dive computer, torch, mask]}
    size: {descriptions: [fit, Size of the equipment], values: [small, medium, large, XL, XS, extra large]}
    month: {descriptions: [season, Month of the trip], list: month}
    logged: {descriptions: [dives, Number of dives done], list: count}
  templates:
    - "{country} {dive_type} diving {month}"
    - "I'm {agency} {certification} with {logged} dives"
    - "will there be {creature} at {dive_site} in {month}"
    - "put aside a {size} {gear} for me"
    - "Can {certification} go to {max_depth}?"
    - "how deep is {dive_site}, more than {max_depth}?"
    - "liveaboards in {country} for {creature}"
    - "only done {logged}, is a {dive_type} dive sensible"
    - "do you accept {agency} cards"
    - "the {size} was too tight, and the {gear} leaked"
    - "log {dive_site} {max_depth} saw {creature}"
    - "do I need a {gear} in {month}"
    - how long before I can fly
    - "{agency} centres in {country} teaching {certification}"
    - "my ears won't clear past {max_depth}"
    - "Is {dive_site} a {dive_type} dive?"
    - "{gear} hire {size} two days"
    - "my buddy has {logged} logged and wants {creature}"
    - "lost my {agency} {certification} card"
    - can a non diver come on the boat
    - "water temp {country} {month}"
    - "got any {size} for the {dive_type} trip"
    - "is {logged} enough experience for {dive_site}"
    - "are {creature} dangerous"

self_storage:
  slots:
    facility: {descriptions: [branch, Storage company or site], values: [Big Yellow, Public Storage, Safestore, CubeSmart, Shurgard, Extra Space, Lok'nStore, U-Haul, Kennards, Store It All]}
    unit_size: {descriptions: [space, Floor space of the unit], list: area}
    unit_type: {descriptions: [kind, Sort of unit], values: [climate controlled, drive-up, ground floor, locker, container, indoor, heated]}
    contents: {descriptions: [belongings, What will be stored], values: [furniture, archive boxes, a motorbike, wine, stock for my shop, tools, books, Christmas decorations, paintings, a kayak]}
    unit_id: {descriptions: [door number, Number of the unit], list: code}
    start_date: {descriptions: [move in, First day of rental], list: date}
    term: {descriptions: [how long, Length of rental], list: duration}
    cover: {descriptions: [insured value, Value to insure], list: large_money}
    authorised: {descriptions: [key holder, Relative allowed access], list: relative}
    change: {descriptions: [request, What to do to the rental], values: [upsize, downsize, vacate, renew, transfer, suspend]}
  templates:
    - "{unit_size} {unit_type} unit at {facility}"
    - "I need to stash {contents} for {term}"
    - "will {contents} fit in {unit_size}"
    - "let my {authorised} into {unit_id}"
    - "I'd like to {change} from {start_date}."
    - "insure {unit_id} for {cover}"
    - "does it have to be {unit_type} for {contents}"
    - "{facility} discount for paying {term} upfront"
    - "my {authorised} died and had a unit at {facility}, what do I do"
    - "there's damp coming through in {unit_id}"
    - "is {cover} enough for {contents}"
    - "anything {unit_type} free {start_date}"
    - can I get in at night
    - "{change} {unit_id} please"
    - "how much notice to {change}"
    - "Going abroad {start_date} for {term}, about {unit_size} of stuff"
    - "{facility} made me take {cover} of cover"
    - "can my {authorised} {change} on my behalf"
    - lost the padlock key
    - "{unit_size} {term} price"
    - "premium on {cover}?"
    - "my {authorised} is bringing the van {start_date}"
    - "do {facility} lend trolleys"
    - "rent's gone up again on my {unit_type} space"

commuter_delay_claims:
  slots:
    operator: {descriptions: [train company, Company that ran the train], values: [Avanti, LNER, Southern, Great Western, Northern, ScotRail, Metra, NJ Transit, CrossCountry, Thameslink]}
    from_station: {descriptions: [boarded, Station where the journey began], values: [Reading, Euston, Leeds, Crewe, Penn Station, Brighton, Bristol Temple Meads, Trenton, York, Clapham Junction]}
    to_station: {descriptions: [alighted, Station where it ended], values: [Paddington, Manchester Piccadilly, King's Cross, Reading, Newark, Victoria, Leeds, Glasgow Central, Bath Spa, Stoke-on-Trent]}
    travel_date: {descriptions: [day, Day of the journey], list: past_date}
    scheduled: {descriptions: [due, Timetabled time], list: time}
    actual: {descriptions: [arrived, Time it really got in], list: time}
    delay: {descriptions: [lateness, How late it was], list: duration}
    cause: {descriptions: [reason, Why it was late], values: [signal failure, leaves on the line, staff shortage, flooding, trespassers, a broken down freight train, overhead wire damage, strike action, cows on the track]}
    ticket: {descriptions: [fare type, Ticket held], values: [off-peak return, season, advance single, anytime, flexi, first class, weekly]}
    payout: {descriptions: [refund to, How to be paid back], list: payment}
  templates:
    - "{operator} {from_station} {to_station} {delay} late"
    - "due in at {scheduled}, got there {actual}"
    - "I want to claim for {travel_date}, it was {cause} again"
    - "what do I get for {delay} on a {ticket} ticket"
    - "pay it to {payout}, not vouchers"
    - "The {scheduled} from {from_station} never turned up {travel_date}."
    - "does {cause} count or will {operator} wriggle out"
    - "we crawled into {to_station} at {actual}"
    - "{operator} rejected my {ticket} claim"
    - "your records say {actual} but the doors didn't open for ages"
    - "was the {scheduled} {to_station} service on time {travel_date}"
    - "stood on the platform at {from_station} for {delay}"
    - can I claim the taxi too
    - "nothing has reached my {payout} yet"
    - "{ticket} holder, {travel_date}, {cause}"
    - "Missed my connection at {to_station} thanks to {cause}"
    - "will {operator} refund via {payout}"
    - "change the arrival to {actual}"
    - the barrier ate my ticket
    - "gave up at {from_station} and went home"
    - "{scheduled} departure held {delay}"
    - "bought the {ticket} with {payout} if that matters"
    - "how often is {operator} late on my route"
    - "list my open claims for {to_station}"

fishing_spots:
  slots:
    fish: {descriptions: [species, Fish being targeted], values: [brown trout, pike, largemouth bass, carp, walleye, mackerel, salmon, perch, redfish, catfish, bream]}
    water: {descriptions: [venue, Named river or lake], values: [River Wye, Lake Erie, Loch Awe, Rutland Water, the Madison, Chesil Beach, Lake of the Woods, Kenai River, Grand Union Canal, Lough Corrib]}
    water_type: {descriptions: [kind of water, Sort of place to fish], values: [reservoir, pond, river, pier, estuary, creek, canal, stillwater]}
    bait: {descriptions: [lure, What goes on the hook], values: [maggots, nightcrawlers, spinners, sweetcorn, dry flies, squid, boilies, soft plastics, live shrimp]}
    method: {descriptions: [technique, Style of fishing], values: [fly fishing, trolling, jigging, float fishing, surfcasting, ice fishing, ledgering]}
    catch_weight: {descriptions: [weight, Weight of the fish], list: weight}
    catch_length: {descriptions: [length, Length of the fish], list: length}
    state: {descriptions: [licence area, State or county for the licence], list: region}
    day: {descriptions: [date, Day of the outing], list: date}
    rank: {descriptions: [superlative, Which catch or spot], values: [biggest, heaviest, best, latest, closest, longest, quietest]}
  templates:
    - "{rank} {water_type} for {fish}"
    - "landed a {catch_weight} {fish} on {bait}!"
    - "Is {method} allowed on {water}?"
    - "can I keep a {catch_length} {fish} in {state}"
    - "{water} {day} worth going?"
    - "{state} licence for {day} only"
    - "tried {bait} all morning and not a nibble"
    - "what's my {rank} catch from {water}"
    - "{catch_length} {catch_weight} released"
    - "{state} {water_type} {method} spots"
    - "are {bait} any good in a murky {water_type}"
    - "take a beginner {method} {day}"
    - how do I tie a blood knot
    - "is {catch_weight} a record for {water}"
    - "when does {fish} season shut in {state}"
    - "Roughly what does a {catch_length} one weigh?"
    - "tackle shop selling {bait}, open {day}"
    - "my {rank} so far is {catch_weight}"
    - "{method} rod for {fish}"
    - "there are dead ones floating all over the {water_type}"
    - does the moon make any difference
    - "it measured {catch_length} nose to tail"
    - "has {water} been stocked with {fish}"
    - "show the {rank} peg with disabled access"

private_jet_charter:
  slots:
    departure: {descriptions: [from airfield, Airfield to leave from], values: [Teterboro, Farnborough, Van Nuys, Le Bourget, Biggin Hill, Opa-locka, Geneva, Luton, Scottsdale, Olbia]}
    arrival: {descriptions: [to city, City to fly to], list: city}
    aircraft: {descriptions: [model, Specific aircraft], values: [Citation XLS, Phenom 300, Global 6000, PC-12, Challenger 350, G650, Falcon 7X, King Air, Learjet 75]}
    category: {descriptions: [class, Size of aircraft], values: [light jet, turboprop, midsize, heavy jet, helicopter, super mid, ultra long range]}
    seats: {descriptions: [passengers, People on board], list: count}
    wheels_up: {descriptions: [takeoff, When to leave], list: moment}
    principal: {descriptions: [lead passenger, Main passenger's name], list: person}
    catering: {descriptions: [food, Food to serve on board], list: dish}
    budget: {descriptions: [ceiling, Most to spend], list: large_money}
    leg_type: {descriptions: [trip, Shape of the charter], values: [empty leg, one way, round trip, multi-stop, day return, shared]}
  templates:
    - "{category} {departure} to {arrival} {wheels_up}"
    - "any {leg_type} deals to {arrival} below {budget}"
    - "{principal} would like {catering} on board"
    - "Can a {aircraft} reach {arrival} nonstop with {seats}?"
    - "slide takeoff to {wheels_up}, {principal} is running late"
    - "{seats} pax {leg_type} ex {departure}"
    - "is the {aircraft} a {category}"
    - "{budget} seems steep for a {category}"
    - "can the crew heat up {catering}"
    - "have a car meet {principal} at {departure}"
    - "does the {aircraft} have a proper lavatory"
    - "we're now {seats} plus two spaniels"
    - who's the operator and what's their safety record
    - "{aircraft} {leg_type} quote"
    - "what will {budget} get me {wheels_up}"
    - "Order {catering} for {seats}."
    - "does {departure} have a night curfew"
    - "add {principal} to the manifest for {arrival}"
    - "skis won't fit in a {category} will they"
    - is de-icing billed separately
    - "no {catering} this time, just fruit and water"
    - "make it {leg_type}, leaving {wheels_up}"
    - "I'm authorised up to {budget} so hold the {aircraft}"
    - "how early should we get to {departure}"

recycling_collections:
  slots:
    bin: {descriptions: [container, Which bin], values: [wheelie bin, caddy, box, sack, cart, dumpster, crate]}
    bin_colour: {descriptions: [lid colour, Colour of the bin], list: colour}
    stream: {descriptions: [waste type, Kind of waste collected], values: [garden waste, general rubbish, glass, food scraps, paper and card, compost, plastics, mixed recycling]}
    item: {descriptions: [thing, Object to be thrown away], values: [pizza boxes, old paint, batteries, a mattress, polystyrene, light bulbs, a broken microwave, nappies, aerosol cans, coffee cups]}
    address: {descriptions: [home, Address of the household], list: address}
    postcode: {descriptions: [zip, Postal code], list: postcode}
    weekday: {descriptions: [collection day, Day of the week], list: weekday}
    frequency: {descriptions: [how often, How regularly it is collected], list: frequency}
    issue: {descriptions: [problem, What happened to the bin], values: [missed, stolen, split, overflowing, tipped over, half emptied, burnt]}
    remind_at: {descriptions: [reminder, Time to be reminded], list: time}
  templates:
    - "when's {stream} collected at {postcode}"
    - "do {item} go in the {bin_colour} {bin}"
    - "our {bin_colour} {bin} was {issue} on {weekday}"
    - "Nudge me {weekday} {remind_at} to put it out"
    - "is {stream} still {frequency}"
    - "need a bigger {bin} at {address}"
    - "how do I get rid of {item}"
    - "{address} {postcode} calendar"
    - "someone's dumped {item} outside {address}"
    - "{issue} {stream} again, third week running"
    - "why has {weekday} pickup changed"
    - "can the {bin_colour} one be emptied {frequency}"
    - what time does the tip shut
    - "is {remind_at} too late to wheel it to the kerb"
    - "Just moved to {postcode} and there's no {stream} {bin}"
    - "remind me {frequency} at {remind_at}"
    - "crew left a tag because of {item}"
    - "report {issue} {bin} {address}"
    - "is it {bin_colour} this week"
    - "I can't manage the steps any more, can the crew help"
    - "where near {postcode} takes {item}"
    - "the lorry came at {remind_at} and woke the street"
    - "sign up for {frequency} {stream} on {weekday}"
    - "do I pay for a replacement if it's {issue}"

road_trip_planner:
  slots:
    start: {descriptions: [origin, Where the drive begins], list: city}
    finish: {descriptions: [end point, Where it ends], list: city}
    via: {descriptions: [waypoint, Sight to pass on the way], list: landmark}
    byway: {descriptions: [scenic route, Named scenic road], values: [Blue Ridge Parkway, North Coast 500, Great Ocean Road, Wild Atlantic Way, Going-to-the-Sun Road, Icefields Parkway, Garden Route, Ring of Kerry, Cabot Trail, Tail of the Dragon]}
    avoid: {descriptions: [exclude, What to keep off], values: [tolls, motorways, dirt roads, ferries, mountain passes, tunnels, big cities, single track lanes]}
    daily_limit: {descriptions: [max per day, Most driving each day], list: distance}
    trip_length: {descriptions: [days, Length of the whole trip], list: duration}
    stop_kind: {descriptions: [stopover, Kind of stop wanted], values: [diner, motel, picnic spot, ghost town, swimming hole, farm shop, lookout, winery, roadside oddity]}
    style: {descriptions: [route mood, Character of the route], values: [scenic, quickest, coastal, twistiest, cheapest, inland, most relaxed]}
    leg: {descriptions: [day number, Which day of the trip], list: ordinal}
  templates:
    - "{style} way from {start} to {finish}"
    - "we've got {trip_length} and want to drive the {byway}"
    - "Swing past {via} on the {leg} day."
    - "no {avoid} and no more than {daily_limit} a day"
    - "find a {stop_kind} halfway along the {byway}"
    - "{start} {finish} {trip_length} itinerary"
    - "how big a detour is {via}"
    - "the {leg} leg is too long, cut it to {daily_limit}"
    - "Is the {byway} open after the landslide?"
    - "add a {stop_kind} just before {finish}"
    - "my wife hates {avoid} so go the {style} route"
    - "leaving {start} with a toddler, {daily_limit} is our limit"
    - what'll we spend on fuel
    - "{leg} night {stop_kind} ideas"
    - "can we do {via} and still reach {finish} in {trip_length}"
    - "{byway} clockwise or the other way"
    - "why did you send me through {avoid}"
    - "a {style} loop out of {start} taking in {via}"
    - "is {daily_limit} realistic on the {byway}"
    - send the whole thing to the car
    - "any decent {stop_kind} near {via}"
    - "scrap the {leg} stop"
    - "stretch it to {trip_length} and make it {style}"
    - "I don't mind {avoid} if it saves time"

landlord_repairs:
  slots:
    tenant: {descriptions: [resident, Name of the tenant], list: person}
    unit: {descriptions: [flat number, Which flat], values: ["4B", "12", Flat 2, "301", "7A", "1506", "22C", G3]}
    building: {descriptions: [block, Name of the building], values: [Maple Court, The Granary, Harbour View, Kingsley House, Parkside Towers, One Canal Square, The Old Bakery, Willow Mews, Linden Gardens]}
    room: {descriptions: [location, Room where the fault is], list: room}
    fixture: {descriptions: [item, Thing that needs repair], values: [boiler, tap, window, ceiling, extractor fan, smoke alarm, radiator, door lock, garbage disposal, socket]}
    condition: {descriptions: [fault, State it is in], values: [dripping, mouldy, cracked, sparking, blocked, loose, stone cold, hanging off]}
    trade: {descriptions: [contractor, Kind of worker to send], values: [plumber, electrician, locksmith, roofer, handyman, glazier, pest controller, gas engineer]}
    visit: {descriptions: [access time, When they may come in], list: moment}
    since: {descriptions: [first noticed, When the problem began], list: past_date}
    ticket_state: {descriptions: [status, Stage of the repair job], values: [open, overdue, completed, awaiting parts, scheduled, on hold]}
  templates:
    - "{room} {fixture} {condition}"
    - "It's {tenant} in {unit} {building}, we've no hot water"
    - "send the {trade} {visit}"
    - "the {fixture} has been {condition} since {since}"
    - "list {ticket_state} jobs at {building}"
    - "can {tenant} let the {trade} in"
    - "why does it say {ticket_state} when nobody came"
    - "I'm home {visit}, buzz {unit}"
    - "water coming into my {room} from {unit} upstairs"
    - "{trade} left the {fixture} worse than before"
    - "what did {tenant} report {since}"
    - "Mark {unit} {fixture} as {ticket_state}"
    - am I allowed to withhold rent
    - "{building} lift's been out since {since}"
    - "who pays for a {condition} {fixture}"
    - "tell {tenant} we're inspecting {visit}"
    - "mice in the {room} again"
    - "which {trade} do we use for {building}"
    - "everything {ticket_state} raised {since}"
    - "use your own key, the dog is friendly"
    - "the {room} wall is {condition} and my kid sleeps next to it"
    - "{visit} is no good, I'm on shift"
    - "{building} {unit} repair history"
    - "photos of the {room} attached"

surf_report:
  slots:
    break: {descriptions: [spot, Name of the surf spot], values: [Fistral, Trestles, Bells Beach, Uluwatu, Mavericks, Croyde, Jeffreys Bay, Rincon, Hossegor, Steamer Lane, The Pass]}
    break_type: {descriptions: [wave kind, Sort of break], values: [beach break, point, reef, river mouth, slab, sandbar]}
    min_height: {descriptions: [smallest, Smallest wave wanted], values: ["2ft", waist high, one metre, three foot, knee high, "0.5m", chest high]}
    max_height: {descriptions: [biggest, Biggest wave wanted], values: ["6ft", head high, two metres, double overhead, five foot, "1.5m", shoulder high]}
    wind: {descriptions: [breeze, Wind relative to the shore], values: [offshore, onshore, cross-shore, glassy, light, gusty]}
    swell_dir: {descriptions: [swell, Direction the swell comes from], values: [west, NW, southwest, south, SSE, northerly, east]}
    board: {descriptions: [stick, Board being ridden], values: [longboard, foamie, fish, shortboard, mid length, bodyboard, SUP, mini mal]}
    skill: {descriptions: [ability, Surfer's level], values: [beginner, intermediate, advanced, rusty, expert, first timer]}
    session: {descriptions: [when, When they want to surf], list: moment}
    coast: {descriptions: [region, Stretch of coast], list: region}
  templates:
    - "how's {break} looking {session}"
    - "ping me when it's {min_height} to {max_height} and {wind}"
    - "{skill} {break_type} in {coast}"
    - "Does {break} work on a {swell_dir} swell?"
    - "should I take the {board} if it's only {min_height}"
    - "anything over {max_height} scares me, I'm {skill}"
    - "where in {coast} is {wind} {session}"
    - "{swell_dir} swell {wind} wind, where to go"
    - "can I rent a {board} at {break}"
    - "is {break} a {break_type}"
    - "not getting up for less than {min_height}"
    - "will it stay under {max_height} {session}"
    - any sewage warnings
    - "mellow {break_type} for a {board}"
    - "when does the {swell_dir} pulse hit {coast}"
    - "You said {wind} and it was a washing machine."
    - "are the locals at {break} ok with a {skill} surfer"
    - "between {min_height} and {max_height} somewhere uncrowded"
    - "what thickness wetsuit for {coast}"
    - "{skill} {board} lesson {session}"
    - show me the cam
    - "which {break_type} is sheltered from the {swell_dir}"
    - "snapped my {board}, who does ding repair"
    - "is there a rip at {break}"

ocean_container_tracking:
  slots:
    container_no: {descriptions: [box number, Number of the container], list: code}
    line: {descriptions: [carrier, Shipping line], values: [Maersk, MSC, CMA CGM, Hapag-Lloyd, COSCO, Evergreen, ONE, ZIM, Yang Ming, HMM]}
    pol: {descriptions: [load port, Port where it is loaded], values: [Shanghai, Ningbo, Busan, Santos, Nhava Sheva, Antwerp, Ho Chi Minh, Durban, Hamburg, Laem Chabang]}
    pod: {descriptions: [discharge port, Port where it is unloaded], values: [Rotterdam, Long Beach, Felixstowe, Savannah, Hamburg, Jebel Ali, Antwerp, Vancouver, Melbourne, Le Havre]}
    box_size: {descriptions: [length, Size of the container], values: ["20ft", "40ft", "45'", forty foot, "20'", twenty foot]}
    box_type: {descriptions: [equipment, Kind of container], values: [high cube, reefer, open top, flat rack, dry, tank]}
    event: {descriptions: [milestone, Stage reached], values: [gated in, loaded, discharged, rolled, released, transshipped, held, delivered]}
    incoterm: {descriptions: [terms, Trade terms], values: [FOB, CIF, EXW, DDP, DAP, FCA, CFR]}
    consignee: {descriptions: [receiver, Company receiving the goods], list: company}
    document: {descriptions: [paper, Shipping paper], values: [bill of lading, packing list, arrival notice, telex release, certificate of origin, commercial invoice, delivery order]}
    free_time: {descriptions: [free days, Time allowed before charges], list: duration}
  templates:
    - "has {container_no} been {event} yet"
    - "{box_size} {box_type} {pol} {pod} spot rate"
    - "Send {consignee} the {document}."
    - "will {line} give us {free_time} at {pod}"
    - "who pays the port charges under {incoterm}"
    - "everything {event} at {pol} this week"
    - "{line} {pol} cutoff"
    - "the {document} for {container_no} has a typo"
    - "{consignee} wants it quoted {incoterm} {pod}"
    - "we only had {free_time} and now there's demurrage on {container_no}"
    - "Is {line} short of {box_type} equipment?"
    - "how many cartons go in a {box_size}"
    - is the canal still causing diversions
    - "supplier is offering {incoterm} {pol}, is that fair"
    - "notify {consignee} once it's {event}"
    - "swap to a {box_size} {box_type}"
    - "congestion at {pod}?"
    - "{container_no} seal was broken"
    - "does {incoterm} have to appear on the {document}"
    - "is {free_time} normal for a {box_type}"
    - "why were we {event} by {line}"
    - give me a spreadsheet of everything afloat
    - "two {box_size} for {consignee}, ask for {free_time}"
    - "still waiting on the original {document}"

safari_lodges:
  slots:
    reserve: {descriptions: [park, Game reserve], values: [Serengeti, Kruger, Masai Mara, Okavango Delta, Etosha, South Luangwa, Chobe, Ranthambore, Bwindi, Sabi Sand]}
    country: {descriptions: [destination, Country of the safari], list: country}
    animal: {descriptions: [wildlife, Animal they most want to see], values: [leopards, elephants, wild dogs, gorillas, rhino, cheetah, lions, flamingos, tigers, giraffes]}
    lodging: {descriptions: [stay type, Sort of place to sleep], values: [tented camp, lodge, treehouse, mobile camp, villa, houseboat, chalet]}
    tier: {descriptions: [comfort, Price level], values: [luxury, mid-range, budget, rustic, five star, no frills]}
    outing: {descriptions: [activity, Way of seeing wildlife], values: [game drive, bush walk, balloon ride, canoe trip, horseback ride, photo hide, river cruise]}
    month: {descriptions: [travel month, When they want to go], list: month}
    nights: {descriptions: [length, Number of nights], list: count}
    child_age: {descriptions: [youngest, Age of the youngest child], list: age}
    budget: {descriptions: [spend, Total budget], list: large_money}
    occasion: {descriptions: [celebrating, Reason for the trip], values: [honeymoon, anniversary, retirement, fiftieth birthday, graduation, family reunion]}
  templates:
    - "{tier} {lodging} {reserve} {month}"
    - "best chance of {animal} in {country}?"
    - "It's our {occasion} and we've saved {budget}."
    - "youngest is {child_age}, can she join the {outing}"
    - "{nights} nights {reserve} then the beach"
    - "is {month} too wet in {country}"
    - "add a sunrise {outing} for our {occasion}"
    - "is the {lodging} fenced, my son's only {child_age}"
    - "will {budget} cover {nights} nights of {tier}"
    - "we saw no {animal} at all in {reserve}"
    - "{country} {occasion} ideas, nothing too {tier}"
    - "can you see {animal} from a {outing}"
    - do we need malaria tablets
    - "which {lodging} takes kids aged {child_age}"
    - "when do the {animal} have their young, {month}?"
    - "How do we get from the airstrip to the {lodging}?"
    - "{reserve} {outing} cost"
    - "is {nights} days enough for {country}"
    - "keep it {tier} and under {budget}"
    - what should I tip the tracker
    - "surprise my husband with a bush dinner for his {occasion}"
    - "vaccinations for {country} at {child_age}"
    - "{month} {nights} nights {budget} all in"
    - "how crowded does {reserve} get"

tyre_shop:
  slots:
    tyre_size: {descriptions: [size, Size on the sidewall], values: ["205/55 R16", "225/45R17", "195 65 15", "265/70R17", "235/40 ZR18", "175/65 R14", "275/55R20", "215 60 16"]}
    brand: {descriptions: [make, Tyre maker], values: [Michelin, Goodyear, Pirelli, Continental, Bridgestone, Hankook, Falken, Nokian, BFGoodrich, Kumho]}
    pattern: {descriptions: [product line, Name of the tyre range], values: [Pilot Sport 5, CrossClimate, Eagle F1, P Zero, Blizzak, Ventus Prime, Wildpeak, Hakkapeliitta, Turanza, KO2]}
    season: {descriptions: [type, Conditions it is made for], values: [winter, all season, summer, all terrain, studded, run flat, mud]}
    quantity: {descriptions: [number, How many tyres], list: count}
    wheel: {descriptions: [corner, Which wheel], values: [front left, rear, nearside front, both back, driver's side rear, spare, front]}
    pressure: {descriptions: [inflation, Pressure figure], values: ["32", "2.2", "36", forty, "28", "2.5", "240", "19"]}
    pressure_unit: {descriptions: [unit, Unit of pressure], values: [psi, bar, kPa, pounds]}
    priority: {descriptions: [sort by, What matters most], values: [quietest, cheapest, longest lasting, grippiest, best rated, safest]}
    fit_date: {descriptions: [fitting, Day of fitting], list: date}
  templates:
    - "{quantity} {brand} {pattern} {tyre_size}"
    - "{priority} {season} tyres in {tyre_size}"
    - "my {wheel} is down to {pressure} {pressure_unit}"
    - "Can you fit {quantity} on my driveway {fit_date}?"
    - "is the {pattern} a proper {season} tyre"
    - "nail in the {wheel}, repairable?"
    - "what's {pressure} in {pressure_unit}"
    - "is it ok to mix {brand} with what's already on"
    - "swap to my {season} set {fit_date}"
    - "which {brand} is {priority}"
    - "{tyre_size} in stock for {fit_date}"
    - "The {pattern} wore out in no time on the {wheel}"
    - does the price include balancing
    - "I only need {quantity}, {priority} you've got"
    - "door sticker says {pressure} {pressure_unit} for {tyre_size}"
    - "any rebate on {brand} {season}"
    - "gauge reads in {pressure_unit}, is {pressure} too high"
    - "{pattern} reviews in the wet"
    - "bulge on the {wheel} after a pothole"
    - I've lost the locking nut key
    - "put the {priority} at the top"
    - "store {quantity} wheels for me until {fit_date}"
    - "will {tyre_size} rub on my arches"
    - "{wheel} {brand} keeps going soft"

travel_insurance_cover:
  slots:
    destination: {descriptions: [country, Country being visited], list: country}
    policy_type: {descriptions: [plan, Kind of policy], values: [annual, single trip, backpacker, family, cruise, multi-trip, long stay]}
    traveller_age: {descriptions: [age, Age of the insured], list: age}
    condition: {descriptions: [medical history, Existing health condition], values: [diabetes, high blood pressure, epilepsy, asthma, angina, arthritis, pregnancy, sleep apnoea]}
    sport: {descriptions: [activity, Risky activity planned], values: [skiing, paragliding, scuba diving, trekking, bungee jumping, quad biking, white water rafting, rock climbing]}
    valuable: {descriptions: [item, Belonging to cover], values: [laptop, camera, engagement ring, phone, hearing aids, drone, watch, golf clubs]}
    item_value: {descriptions: [worth, Value of the belonging], list: money}
    excess: {descriptions: [deductible, Amount paid by the customer on a claim], list: money}
    incident: {descriptions: [what happened, Event being claimed for], values: [my bag was snatched, the airline went bust, I broke my ankle, we missed the connection, our hotel flooded, I got food poisoning, the rental was broken into, a storm closed the airport]}
    start: {descriptions: [cover from, First day of cover], list: date}
    insured: {descriptions: [who, Relative to be covered], list: relative}
  templates:
    - "{policy_type} cover {destination} from {start}"
    - "My {insured} is {traveller_age} with {condition}, will anyone insure her?"
    - "is {sport} included on {policy_type}"
    - "{valuable} worth {item_value}, is that over the limit"
    - "I need to claim because {incident} in {destination}"
    - "lower the excess to {excess}"
    - "do I have to declare {condition}"
    - "add my {insured} starting {start}"
    - "{incident} and now you want {excess} off me first?"
    - "{destination} {sport} age {traveller_age}"
    - "no receipt for the {valuable} but it cost about {item_value}"
    - "{policy_type} with {excess} deductible"
    - what number do I ring from hospital
    - "can I go {sport} with {condition}"
    - "What proof do you need that {incident}?"
    - "why does the premium double at {traveller_age}"
    - "I'm already in {destination}, can it begin {start}"
    - "you paid {item_value} for my {valuable}, that's not enough"
    - "so {incident} and my {insured} had to fly home"
    - "is the {excess} per person"
    - does my bank account already give me this
    - "is my {valuable} covered while {sport}"
    - "{traveller_age}, {condition}, {policy_type} quote pls"
    - "list a {item_value} {valuable} for my {insured} from {start}"

terminal_wayfinder:
  slots:
    airport: {descriptions: [hub, Airport the traveller is in], values: [Heathrow, Atlanta, Dubai, Schiphol, SFO, Narita, Denver, Manchester, Istanbul, Dallas Fort Worth]}
    terminal: {descriptions: [concourse, Terminal they are in], values: [Terminal 5, T2, Concourse B, North Terminal, International, Pier D, Terminal One, Satellite 3]}
    gate: {descriptions: [boarding gate, Gate number], values: [B32, "14", A7, C19, "101", E4, twenty two, D58]}
    amenity: {descriptions: [facility, Kind of facility sought], values: [water fountain, prayer room, ATM, pharmacy, smoking area, nursing room, shower, charging point, play area, currency exchange]}
    outlet: {descriptions: [shop, Named shop or eatery], values: [Pret, Starbucks, Boots, Hudson News, Wagamama, Shake Shack, WHSmith, Fortnum & Mason, Five Guys, Leon]}
    lounge: {descriptions: [club, Named lounge], values: [Sky Club, Plaza Premium, Centurion, Galleries, No1, Admirals Club, Aspire, The Pier]}
    side: {descriptions: [security side, Before or after the checkpoint], values: [airside, landside, past security, before security, after passport control, in arrivals]}
    layover: {descriptions: [time available, Time until the next flight], list: duration}
    nearness: {descriptions: [selector, Which one to choose], values: [nearest, closest, quietest, biggest, next, least busy]}
  templates:
    - "{nearness} {amenity} to gate {gate}"
    - "is there a {outlet} {side} in {terminal}"
    - "I've got {layover} at {airport}, can I make {gate}?"
    - "where's the {lounge} lounge {airport} {terminal}"
    - "{amenity} {side}?"
    - "how long a walk from {outlet} to {gate}"
    - "Can I pay to get into {lounge} for {layover}"
    - "{airport} {terminal} security queue"
    - "my dad needs a buggy to {gate}"
    - "does {lounge} have a {amenity}"
    - "{nearness} {outlet} that's open this early"
    - "somewhere to nap {side} for {layover}"
    - do I need to collect my bags between flights
    - "they've moved us to {terminal}, which shuttle"
    - "is {lounge} {side}"
    - "I'm standing outside {outlet} and totally lost"
    - "take me to the {nearness} escalator"
    - "{airport} {amenity} map"
    - "Is {layover} long enough to go into town?"
    - "gate {gate} isn't on any of the signs"
    - where do the taxis wait
    - "the {amenity} in {terminal} is out of order, where's the {nearness} other one"
    - "left my tablet in {outlet} at {airport}"
    - "what's open overnight in {terminal}"

driving_lessons:
  slots:
    instructor: {descriptions: [teacher, Name of the instructor], list: first_name}
    gearbox: {descriptions: [transmission, Kind of gearbox], values: [manual, automatic, stick shift, auto]}
    skill: {descriptions: [manoeuvre, What to practise], values: [parallel parking, roundabouts, hill starts, emergency stops, lane changes, reversing, night driving, three point turns, clutch control, merging]}
    lesson_day: {descriptions: [day, Day of the lesson], list: date}
    lesson_time: {descriptions: [time, Time of the lesson], list: time}
    length: {descriptions: [duration, Length of the lesson], list: duration}
    pickup: {descriptions: [meet at, Where the learner is collected], list: address}
    test_centre: {descriptions: [exam site, Where the test is taken], values: [Mill Hill, Wood Green, Cheetham Hill, Santa Monica DMV, Hither Green, Kings Heath, Sale, Red Hook, Anniesland, Bolton]}
    test_kind: {descriptions: [exam, Which test], values: [theory, practical, mock, road, written, hazard perception]}
    attempt: {descriptions: [try, Which attempt at the test], list: ordinal}
    manner: {descriptions: [teaching style, Sort of instructor wanted], values: [patient, calm, strict, female, experienced, chatty, gentle]}
  templates:
    - "{manner} {gearbox} instructor near {test_centre}"
    - "book {length} with {instructor} {lesson_day} {lesson_time}"
    - "Can we go over {skill} again?"
    - "failed my {attempt} {test_kind} on {skill}"
    - "pick me up from {pickup} at {lesson_time}"
    - "any {test_kind} cancellations at {test_centre}"
    - "does {instructor} teach {gearbox}"
    - "it's my {attempt} go and I need someone {manner}"
    - "{length} of just {skill} please"
    - "{test_kind} test is {lesson_day} so I need extra practice"
    - "tell {instructor} I'm waiting at {pickup}"
    - "pass rate {test_centre} {attempt} time"
    - what do I bring on the day
    - "should I give up and learn {gearbox}"
    - "Is {instructor} {manner}? my last one shouted"
    - "shift {lesson_day} to {lesson_time}, college clash"
    - "how much is {length} in the {gearbox} car"
    - "start at {pickup} and drive the {test_centre} routes"
    - "will {skill} come up in the {test_kind}"
    - I PASSED
    - "is the {attempt} lesson discounted"
    - "{lesson_day} {lesson_time} {pickup}"
    - "want somebody {manner} for {skill}"
    - "{length} is too long, my concentration goes"

wildfire_alerts:
  slots:
    fire_name: {descriptions: [incident, Name of the fire], values: [Cedar Creek, Dixie, Black Hollow, Bootleg, Eagle Ridge, Three Forks, Smokehouse, Lost Horse, Devil's Gate, North Complex]}
    region: {descriptions: [state, State or province], list: region}
    town: {descriptions: [community, Town of concern], list: city}
    level: {descriptions: [warning stage, Stage of the alert], values: [advisory, watch, warning, order, emergency, all clear]}
    radius: {descriptions: [distance, How near a fire must be to alert], list: distance}
    containment: {descriptions: [contained, Share of the fire contained], list: percent}
    burned: {descriptions: [size, Area burned], list: area}
    road: {descriptions: [route, Road in question], values: [Highway 50, Skyline Drive, I-70, Canyon Road, Route 9, Old Mill Road, the coast road, Forest Road 12]}
    livestock: {descriptions: [animals, Animals to be moved], values: [horses, goats, chickens, cattle, alpacas, dogs, sheep]}
    resource: {descriptions: [help, Help being sought], values: [shelter, evacuation centre, water station, supply depot, aid post, clean air room]}
    relative: {descriptions: [checking on, Relative they are worried for], list: relative}
  templates:
    - "{fire_name} fire update"
    - "is {town} under an evacuation {level}"
    - "alert me to anything within {radius} of {town}"
    - "Is {road} still passable with a trailer of {livestock}?"
    - "{resource} that takes {livestock}"
    - "my {relative} lives off {road} and isn't answering"
    - "news said {fire_name} is {containment} contained, true?"
    - "{region} fires bigger than {burned}"
    - "what does {level} actually mean I should do"
    - "I can see flames about {radius} away"
    - "it was {burned} and {containment} last night"
    - "is there a {resource} in {town} for my {relative}"
    - what goes in a go bag
    - "burn ban {region}"
    - "Has {fire_name} jumped {road}?"
    - "tell me when it reaches {containment} or the {level} lifts"
    - "who can haul {livestock} out of {town}"
    - "{region} {resource} list"
    - "has {fire_name} really burnt {burned}"
    - "sign my {relative} up for {region} {level} texts"
    - why is the power off
    - "safe to go home at {containment}?"
    - "any {resource} inside {radius}, {road} is shut"
    - "we have {livestock} on {burned} of dry grass, {radius} from the front"

expense_trip_approvals:
  slots:
    employee: {descriptions: [traveller, Member of staff travelling], list: person}
    approver: {descriptions: [manager, Person who signs it off], list: person}
    city: {descriptions: [destination, City of the trip], list: city}
    client: {descriptions: [account, Customer being visited], list: company}
    cabin: {descriptions: [fare class, Class of travel], values: [economy, business, premium economy, first, coach, standard]}
    cost_centre: {descriptions: [budget code, Code it is charged to], list: code}
    estimate: {descriptions: [total, Expected cost], list: large_money}
    decision: {descriptions: [action, What to do with the request], values: [approve, reject, escalate, withdraw, resubmit, hold]}
    booking_kind: {descriptions: [segment, Part of the trip], values: [flight, hotel, rail ticket, hire car, airport transfer, visa fee]}
    reason: {descriptions: [justification, Why the trip is needed], values: [closing the renewal in person, onboarding the new warehouse team, speaking at the trade show, annual supplier audit, fixing the failed install, scouting a second office, quarterly review with their board]}
    depart: {descriptions: [leaving, Day of departure], list: date}
  templates:
    - "{decision} {employee}'s {city} {booking_kind}"
    - "I need to see {client} in {city} {depart}"
    - "Has {approver} looked at my request?"
    - "charge the {booking_kind} to {cost_centre}"
    - "is {cabin} allowed to {city}"
    - "put the purpose as {reason}"
    - "{estimate} for one {booking_kind} is way over policy, {decision} it"
    - "{approver} is on leave and I fly {depart}"
    - "why did {employee} book {cabin}"
    - "{client} visit, {reason}, about {estimate}"
    - "how much is left in {cost_centre}"
    - "who's travelling {depart}"
    - what's the daily meal allowance
    - "Ask {approver} to {decision} the {client} trip"
    - "{cabin} {booking_kind} for {employee} {depart}"
    - "does {reason} count as essential travel"
    - "can we rebill {estimate} to {client}"
    - "{cost_centre} was wrong so I'll {decision}"
    - "anything above {estimate} goes to {approver}"
    - can I tack a weekend on at my own expense
    - "{employee} is off to {city} for {reason}"
    - "downgrade to {cabin} and use {cost_centre}"
    - "unused credits for {employee}"
    - "carbon total for our {city} trips"

canal_boat_hire:
  slots:
    waterway: {descriptions: [canal, Canal or river to cruise], values: [Llangollen, Kennet and Avon, Canal du Midi, Norfolk Broads, Erie Canal, Leeds and Liverpool, Four Counties Ring, Caledonian, the Shannon, Oxford Canal]}
    base: {descriptions: [boatyard, Where the boat is collected], values: [Braunston, Trevor, Bradford on Avon, Wroxham, Castelnaudary, Skipton, Stone, Macedon, Carrick, Alvechurch]}
    boat: {descriptions: [craft, Kind of boat], values: [narrowboat, widebeam, cruiser, day boat, barge, penichette]}
    berths: {descriptions: [sleeps, Number it sleeps], list: count}
    locks: {descriptions: [lock count, Number of locks], list: count}
    start_day: {descriptions: [pickup, Day the hire starts], list: date}
    hire_length: {descriptions: [duration, Length of the hire], list: duration}
    onboard: {descriptions: [equipment, Something wanted on board], values: [wood stove, wifi, bike rack, bathtub, bow thruster, dog gate, sun deck, microwave]}
    obstacle: {descriptions: [structure, Thing ahead on the canal], values: [swing bridge, aqueduct, tunnel, staircase, weir, boat lift, winding hole]}
    experience: {descriptions: [crew level, How practised the crew is], values: [novice, experienced, first time, nervous, seasoned, out of practice]}
  templates:
    - "{berths} berth {boat} {base} {start_day}"
    - "we're a {experience} crew, is the {waterway} ok"
    - "route from {base} with fewer than {locks} locks"
    - "Does the {boat} come with a {onboard}?"
    - "how do we get through the {obstacle}"
    - "{hire_length} on the {waterway} for {berths}"
    - "can a {boat} fit the {obstacle}"
    - "is {locks} locks in {hire_length} mad"
    - "can we leave the car at {base} from {start_day}"
    - "the {onboard} has stopped working"
    - something's wrapped round the propeller
    - "any stoppages on the {waterway} {start_day}"
    - "{experience} skipper and dreading the {obstacle}"
    - "sleeps {berths}, {onboard} essential"
    - "We did {locks} today and everyone's shattered."
    - "do {experience} hirers get a lesson at {base}"
    - "where can we moor after the {obstacle}"
    - "{waterway} {boat} with {onboard}"
    - "how far will we get in {hire_length}"
    - where's the next water tap
    - "late deals {start_day} {hire_length}"
    - "can {berths} adults manage {locks} locks a day"
    - "best pubs along the {waterway}"
    - "smallest {boat} for a {experience} couple"

rocket_launch_watch:
  slots:
    rocket: {descriptions: [launch vehicle, The rocket], values: [Falcon 9, Ariane 6, Starship, Electron, Soyuz, Vulcan, New Glenn, Long March 5, SLS, Atlas V]}
    mission: {descriptions: [flight name, Name of the mission], values: [Artemis II, Europa Clipper, Crew-9, Polaris Dawn, JUICE, Return to Sender, Chandrayaan-3, Psyche, Transporter 11, There and Back Again]}
    provider: {descriptions: [agency, Who is launching], values: [SpaceX, NASA, ESA, Rocket Lab, ULA, ISRO, Blue Origin, JAXA]}
    site: {descriptions: [spaceport, Where it launches from], values: [Cape Canaveral, Vandenberg, Kourou, Boca Chica, Baikonur, Wallops, Mahia, Tanegashima]}
    payload_kind: {descriptions: [cargo, Sort of thing carried], values: [satellite, capsule, lander, telescope, probe, rover, cubesat]}
    phase: {descriptions: [event, Stage of the flight], values: [liftoff, booster landing, docking, splashdown, stage separation, static fire, reentry]}
    viewer_city: {descriptions: [watching from, Where the viewer is], list: city}
    window: {descriptions: [period, Span of time asked about], list: period}
    sequence: {descriptions: [which, Which launch in order], values: [next, last, first, latest, upcoming, previous]}
    notice: {descriptions: [heads up, How long before to be told], list: duration}
  templates:
    - "{sequence} {provider} {rocket} launch"
    - "can I see it from {viewer_city} if it goes from {site}"
    - "give me {notice} warning before {mission} {phase}"
    - "what's flying out of {site} {window}"
    - "Why was {mission} scrubbed?"
    - "is there a {payload_kind} on the {sequence} {rocket}"
    - "replay the {phase}"
    - "how many did {provider} send up {window}"
    - "{mission} {phase} in {viewer_city} time"
    - "huge boom over {viewer_city}, was that a {phase}"
    - "which {payload_kind} is {provider} building for {mission}"
    - "where do I park to watch at {site}"
    - what does max q mean
    - "{payload_kind} launches {window}"
    - "set an alarm {notice} ahead of the {sequence} one"
    - "how tall is {rocket}"
    - "Driving from {viewer_city} to {site}, is {notice} early enough"
    - "did the {payload_kind} survive {phase}"
    - "any {rocket} flights {window} with people on"
    - will the weather hold
    - "{provider} livestream link"
    - "it slipped by {notice} again"
    - "who's commanding {mission}"
    - "when did the {sequence} {rocket} blow up"

holiday_let_host:
  slots:
    listing: {descriptions: [property, Host's name for the rental], list: nickname}
    guest: {descriptions: [booker, Name of the guest], list: person}
    platform: {descriptions: [channel, Site the booking came through], values: [Airbnb, Vrbo, Booking.com, Sykes, Expedia, Plum Guide, Hipcamp, Agoda]}
    from_date: {descriptions: [start, First date affected], list: date}
    to_date: {descriptions: [end, Last date affected], list: date}
    rate: {descriptions: [nightly price, Price per night], list: money}
    adjust: {descriptions: [direction, How to change the price], values: [raise, lower, drop, increase, bump, cut]}
    change_pct: {descriptions: [by, Size of the change], list: percent}
    min_stay: {descriptions: [minimum, Shortest booking allowed], list: duration}
    message: {descriptions: [text, What to tell the guest], values: [the key is under the blue pot, checkout is at ten, please don't feed the ponies, parking is round the back, the hot tub is being serviced, thanks for leaving it so tidy, bins go out tonight, the road is icy so go slowly]}
    cleaner: {descriptions: [housekeeper, Person who does the changeover], list: first_name}
    stars: {descriptions: [rating, Review score], values: [five star, "4 star", one star, three stars, "5*", "2 stars"]}
  templates:
    - "block {listing} {from_date} to {to_date}"
    - "{adjust} weekends by {change_pct} on {platform}"
    - "Tell {guest} {message}"
    - "is {cleaner} doing {listing} {to_date}"
    - "{guest} left a {stars} review and it's all lies"
    - "set {rate} with a {min_stay} minimum from {from_date}"
    - "{platform} double booked {listing}!"
    - "give {guest} {change_pct} off for the broken oven"
    - "text everyone arriving {from_date} that {message}"
    - "should I {adjust} it from {rate}"
    - "{cleaner} found red wine on the sofa after {guest}"
    - "how many {stars} ratings on {platform}"
    - what was occupancy like last summer
    - "{listing} {min_stay} minimum until {to_date}"
    - "Is {platform} really taking {change_pct}?"
    - "auto reply: {message}"
    - "{adjust} {listing} to {rate} to fill the gap"
    - "let {cleaner} know they're staying till {to_date}"
    - "leave {guest} {stars} and say {message}"
    - do I need a licence from the council
    - "{rate} {from_date} only"
    - "would allowing {min_stay} attract parties"
    - "{adjust} everything {change_pct} for stays over {min_stay}"
    - "pay {cleaner} a bonus for that {stars} review"

in_car_controls:
  slots:
    control: {descriptions: [component, Part of the car being controlled], values: [seat heater, window, sunroof, fan, boot, mirror, wipers, reading light, massage, door]}
    seat: {descriptions: [zone, Which seat or side], values: [driver's, passenger, rear left, back, front, third row, right hand]}
    action: {descriptions: [command, What to do], values: [open, close, turn on, switch off, lock, fold, lower, raise]}
    temperature: {descriptions: [cabin temp, Temperature to set], list: temperature}
    level: {descriptions: [intensity, Strength of the setting], values: [low, max, medium, halfway, full blast, minimum, high]}
    drive_mode: {descriptions: [mode, Driving mode], values: [eco, sport, snow, comfort, tow, off-road, normal]}
    speed: {descriptions: [cruise speed, Speed figure], values: ["70", "55", thirty, "110", "65", fifty, "120", "40"]}
    speed_unit: {descriptions: [unit, Unit of speed], values: [mph, km/h, miles an hour, kph, kilometres per hour]}
    ambient: {descriptions: [lighting colour, Colour of the interior lights], list: colour}
    profile: {descriptions: [driver, Whose saved settings], list: first_name}
  templates:
    - "{action} the {seat} {control}"
    - "{temperature} on the {seat} side, I'm roasting"
    - "cruise at {speed} {speed_unit}"
    - "Load {profile}'s settings and go into {drive_mode}."
    - "{control} {level}"
    - "make the footwells glow {ambient}"
    - "don't let {profile} go over {speed} {speed_unit}"
    - "it's starting to rain, {action} the {control}"
    - "{drive_mode} mode with regen on {level}"
    - "{ambient} lights {level} brightness"
    - "baby's asleep so keep it {temperature} and quiet"
    - "show the dash in {speed_unit}"
    - what's that orange symbol mean
    - "save {temperature} and {ambient} for {profile}"
    - "does {drive_mode} use more fuel"
    - "{seat} {control} to {level} please"
    - "Beep if I creep past {speed}."
    - "why won't the {control} {action}"
    - "warm it to {temperature} before I come out"
    - "{profile} moved my steering wheel again"
    - how far till empty
    - "go {ambient} whenever I pick {drive_mode}"
    - "{action} everything on the {seat} side"
    - "limiter {speed} {speed_unit} through the roadworks"

climbing_crags:
  slots:
    route: {descriptions: [climb, Name of the climb], values: [The Nose, Right Unconquerable, Midnight Lightning, A Dream of White Horses, Cenotaph Corner, High Exposure, Moonlight Buttress, Flying Buttress, Biographie, Sail Away]}
    crag: {descriptions: [area, Cliff or climbing area], values: [Stanage, El Capitan, Fontainebleau, Red River Gorge, Kalymnos, Smith Rock, Portland, the Gunks, Siurana, Squamish]}
    discipline: {descriptions: [style, Kind of climbing], values: [sport, trad, bouldering, multi-pitch, top rope, deep water solo, ice]}
    min_grade: {descriptions: [from grade, Easiest grade wanted], values: ["5a", "5.8", V2, VS, "6a", "5.10a", Severe, V0, "4+"]}
    max_grade: {descriptions: [to grade, Hardest grade wanted], values: ["6c", "5.11d", V6, E2, "7a", "5.10a", HVS, V4, "6a"]}
    rock: {descriptions: [stone, Type of rock], values: [limestone, granite, gritstone, sandstone, slate, basalt, gneiss]}
    angle: {descriptions: [terrain, Shape of the climbing], values: [slab, overhang, crack, arete, roof, chimney, corner]}
    ascent: {descriptions: [tick, How it was climbed], values: [onsight, flash, redpoint, seconded, dogged, repeat]}
    partner: {descriptions: [belayer, Climbing partner], list: first_name}
    rope: {descriptions: [rope length, Length of rope], values: ["60m", "70 metre", "50 m", eighty metre, "40m", "200 foot"]}
    climbed_on: {descriptions: [date, When it was climbed], list: past_date}
  templates:
    - "{discipline} {min_grade} to {max_grade} at {crag}"
    - "tick {route} {ascent} with {partner} {climbed_on}"
    - "Will a {rope} get me down from {route}?"
    - "{rock} {angle} no harder than {max_grade}"
    - "how fast does {rock} dry after rain"
    - "what did {partner} and I do at {crag} {climbed_on}"
    - "my best {discipline} {ascent}"
    - "hide anything under {min_grade}"
    - "beta for the {angle} on {route}"
    - "{crag} {discipline} with only a {rope} rope"
    - "{partner} leads {min_grade} and I lead {max_grade}, where suits both"
    - "is {crag} {rock}"
    - how long is the walk in
    - "change {climbed_on} to {ascent}, I rested on the bolt"
    - "I'm rubbish at {angle} climbing, find me a {min_grade} to practise"
    - "{route} felt more like {max_grade}"
    - "shady {rock} {discipline} for a heatwave"
    - "does {partner} still have my {rope}"
    - "loose block above the {angle}, we saw it {climbed_on}"
    - any bird bans at the moment
    - "who got the first {ascent} of {route}"
    - "what rack for {crag}"
    - "should I retire a {rope} after a big fall on {rock}"
    - "classic {min_grade} {angle}"

coach_charter:
  slots:
    group: {descriptions: [party, Who the coach is for], values: [school class, wedding guests, rugby team, choir, stag do, church group, conference delegates, pensioners' club, marching band]}
    headcount: {descriptions: [seats, Number of passengers], list: count}
    vehicle: {descriptions: [bus type, Sort of vehicle], values: [minibus, double decker, executive coach, motorcoach, party bus, vintage bus, sprinter]}
    pickup: {descriptions: [collect at, Where to be collected], list: venue}
    dropoff: {descriptions: [going to, Where the group is going], list: landmark}
    date: {descriptions: [day, Day of the trip], list: date}
    out_time: {descriptions: [depart, Time of leaving], list: time}
    back_time: {descriptions: [return, Time of coming home], list: time}
    feature: {descriptions: [onboard, Facility needed on board], values: [toilet, wheelchair lift, seat belts, microphone, USB sockets, luggage trailer, tables, fridge]}
    organiser: {descriptions: [contact, Person in charge], list: person}
  templates:
    - "{headcount} seat {vehicle} {date}"
    - "taking the {group} from {pickup} to {dropoff}"
    - "out at {out_time}, back at {back_time}"
    - "Does the {vehicle} have {feature}?"
    - "driver should ask for {organiser} at {pickup}"
    - "numbers have gone up to {headcount}"
    - "can the {vehicle} wait at {dropoff} until {back_time}"
    - "{group} {date} {out_time} quote"
    - "it's gone {out_time} and we're all stood outside {pickup}"
    - "invoice {organiser} for the {group}"
    - "{feature} is a must for the {group}"
    - are we allowed alcohol on board
    - "Is there somewhere to park a {vehicle} near {dropoff}?"
    - "{headcount} to {dropoff} with {feature}"
    - "reception's overrunning, make it {back_time}"
    - "{organiser} has taken over the booking for {date}"
    - "would two small ones be cheaper for {headcount}"
    - "we paid for {feature} and it wasn't there"
    - "extra stop at {pickup} around {out_time}"
    - does the driver need a meal
    - "do you charge more after {back_time}"
    - "Call off {date}, the {group} can't go."
    - "{organiser} left a tuba in the hold"
    - "how long to {dropoff} in rush hour"

earthquake_feed:
  slots:
    magnitude: {descriptions: [strength, Size of the quake], values: ["4", "5.5", "6.2", three, "7.0", "2.5", M5, "4.8", six]}
    comparator: {descriptions: [relation, How quakes relate to that size], values: [above, over, at least, below, stronger than, under, around]}
    event_type: {descriptions: [hazard, Kind of event], values: [earthquake, aftershock, eruption, tsunami, tremor, landslide, swarm, ash cloud]}
    country: {descriptions: [nation, Country concerned], list: country}
    city: {descriptions: [near, City concerned], list: city}
    volcano: {descriptions: [peak, Named volcano], values: [Etna, Kilauea, Mount St Helens, Fuji, Popocatepetl, Katla, Merapi, Vesuvius, Ruapehu, Piton de la Fournaise]}
    fault: {descriptions: [fault line, Named fault], values: [San Andreas, Hayward, Alpine, North Anatolian, Cascadia, New Madrid, Wasatch, Nankai]}
    radius: {descriptions: [within, Distance from the place], list: distance}
    year: {descriptions: [since, Year of interest], list: year}
    ranking: {descriptions: [pick, Which event], values: [strongest, latest, deepest, deadliest, nearest, shallowest]}
    felt: {descriptions: [shaking, How it felt], values: [weak, violent, rolling, sharp, barely noticeable, moderate]}
  templates:
    - "was that an {event_type} in {city} just now"
    - "quakes {comparator} {magnitude} in {country} since {year}"
    - "{ranking} {event_type} within {radius}"
    - "Is it safe to visit {volcano}?"
    - "report {felt} shaking {city}"
    - "when did the {fault} fault last slip"
    - "only wake me for {comparator} {magnitude} inside {radius}"
    - "{volcano} {event_type} {year}"
    - "how far is {city} from the {fault}"
    - "would a {magnitude} feel {felt} on the tenth floor"
    - "{country} {event_type} warning?"
    - "what was the {ranking} one on the {fault}"
    - should I stand in a doorway
    - "it was {felt} here and we're {radius} away"
    - "are flights to {country} affected by {volcano}"
    - "{fault} activity {comparator} {magnitude}"
    - "Tell me about the {year} {city} disaster for my homework"
    - "villages within {radius} of {volcano}"
    - "just a {felt} jolt but the cat bolted"
    - "{ranking} in {country} {year}"
    - how do I strap down a water heater
    - "mute anything {comparator} {magnitude}"
    - "{volcano} live camera"
    - "chance of another {event_type} tonight"

mortgage_finder:
  slots:
    price: {descriptions: [purchase price, Price of the home], list: large_money}
    deposit: {descriptions: [down payment, Money put down], list: large_money}
    rate: {descriptions: [interest, Interest rate], list: percent}
    term: {descriptions: [length, Figure for the loan's length], values: ["25", "30", fifteen, "35", "20", ten, "360", forty]}
    term_unit: {descriptions: [unit, Unit of the term], values: [years, year, months, yr, yrs]}
    product: {descriptions: [loan type, Kind of mortgage], values: [fixed, tracker, interest only, offset, adjustable, FHA, buy to let, jumbo]}
    lender: {descriptions: [bank, Who lends the money], values: [Nationwide, Halifax, Wells Fargo, Rocket, Santander, Chase, Barclays, NatWest, Navy Federal, Skipton]}
    buyer_type: {descriptions: [situation, What sort of borrower], values: [first time buyer, home mover, investor, veteran, retiree, foreign national]}
    job: {descriptions: [occupation, Borrower's work], list: occupation}
    overpayment: {descriptions: [extra, Extra paid each month], list: money}
  templates:
    - "{price} house {deposit} down over {term} {term_unit}"
    - "best {product} deal for a {buyer_type}"
    - "Will {lender} lend to a self employed {job}?"
    - "repayments at {rate} on {price}"
    - "what if I chuck in another {overpayment} each time"
    - "{lender} {term} {term_unit} {product}"
    - "I'm a {job} with {deposit} saved, what can I afford"
    - "is {rate} good for {product} at the moment"
    - "stamp duty on {price} as a {buyer_type}"
    - "does {lender} penalise an extra {overpayment}"
    - "parents are gifting {deposit}, does that matter"
    - "stretch it to {term} {term_unit}"
    - what does escrow mean
    - "{lender} offered {rate} but the fee is huge"
    - "any schemes for a {job} who's a {buyer_type}"
    - "How many {term_unit} would {overpayment} knock off?"
    - "surveyor valued it below {price}"
    - "my {product} ends soon and I'm dreading {rate}"
    - "{buyer_type} {deposit} deposit"
    - will checking hurt my credit score
    - "just started as a {job}, how many payslips do they want"
    - "save the {overpayment} or pay down the {product}?"
    - "compare that with {term}"
    - "chase {lender} about the offer letter"

street_fault_reports:
  slots:
    problem: {descriptions: [defect, What is wrong in the street], values: [pothole, broken streetlight, blocked drain, fallen tree, graffiti, abandoned car, missing sign, loose paving slab, burst main, dumped sofa]}
    street: {descriptions: [road, Street it is on], values: [Church Road, Maple Avenue, High Street, "5th Street", Station Lane, Lincoln Boulevard, Queens Drive, Market Square, Orchard Way, Broad Walk]}
    cross_street: {descriptions: [junction, Nearest crossing street], values: [Park Lane, Main, Oak Street, "23rd", London Road, Chapel Hill, Maple Avenue, Bridge End, Washington, School Close]}
    ward: {descriptions: [district, Part of town], list: neighbourhood}
    relation: {descriptions: [relative position, Where it is relative to the landmark], values: [outside, opposite, behind, next to, just past, in front of, round the corner from]}
    nearby: {descriptions: [landmark, Business close by], list: venue}
    severity: {descriptions: [how bad, How serious it is], values: [dangerous, minor, huge, nasty, urgent, small, serious]}
    size: {descriptions: [width, How big it is], list: length}
    noticed: {descriptions: [since, When it was first seen], list: past_date}
    case_id: {descriptions: [reference, Report number], list: code}
  templates:
    - "{severity} {problem} {relation} {nearby}"
    - "corner of {street} and {cross_street}"
    - "There's been a {problem} on {street} since {noticed}."
    - "any progress on {case_id}"
    - "it's about {size} across and wrecked my wheel"
    - "open reports {ward}"
    - "has anyone flagged the {problem} {relation} {nearby} already"
    - "{street} {ward}, near {cross_street}"
    - "mark {case_id} as {severity}, a cyclist came off"
    - "you patched it {noticed} and it's back to {size}"
    - "who's responsible for a {problem} in {ward}"
    - "the pin should be {relation} {nearby}, not in the river"
    - can I stay anonymous
    - "{size} {problem} {cross_street} end"
    - "Why was {case_id} closed? nothing's been done"
    - "roadworks on {street}, how much longer"
    - "it's only {severity} but thought you should know"
    - "I rang {noticed} about the mess by {nearby}"
    - "does {size} count as {severity}"
    - "lights are out from {cross_street} all the way down {street}"
    - "thanks, that was fixed quickly"
    - "add this photo to {case_id} from {noticed}"
    - "{ward} never gets gritted"
    - "look {relation} the bus shelter"

pet_travel_papers:
  slots:
    pet_name: {descriptions: [name, Name of the animal], values: [Bella, Max, Mr Whiskers, Luna, Biscuit, Sir Barksalot, Pepper, Mochi, Captain, Olive]}
    species: {descriptions: [animal, Kind of animal], values: [dog, cat, ferret, rabbit, parrot, tortoise, guinea pig]}
    breed: {descriptions: [type, Breed of the animal], values: [French bulldog, Maine Coon, cockapoo, German shepherd, pug, Siamese, border collie, dachshund, ragdoll]}
    weight: {descriptions: [size, Weight with its carrier], list: weight}
    from_country: {descriptions: [leaving, Country departed], list: country}
    to_country: {descriptions: [entering, Country entered], list: country}
    requirement: {descriptions: [formality, Paper or treatment needed], values: [rabies jab, microchip, health certificate, titre test, tapeworm treatment, import permit, pet passport]}
    carriage: {descriptions: [travels in, Where the animal rides], values: [cabin, hold, cargo, kennel deck, car]}
    airline: {descriptions: [carrier, Airline used], values: [Air France, United, Iberia, Alaska, Virgin Atlantic, Finnair, WestJet, Swiss, TAP]}
    done_on: {descriptions: [date given, When the treatment was done], list: past_date}
    pet_age: {descriptions: [age, Age of the animal], list: age}
  templates:
    - "taking a {species} from {from_country} to {to_country}"
    - "Can a {weight} {breed} go in the {carriage} on {airline}?"
    - "{pet_name} had the {requirement} {done_on}"
    - "does {to_country} quarantine a {species}"
    - "{airline} won't carry my {breed}, who will"
    - "{pet_name} is {pet_age}, too old for the {carriage}?"
    - "{to_country} {requirement} rules"
    - "what crate for {weight}"
    - "is a {requirement} from {from_country} accepted"
    - "adopting a {breed} in {from_country}, age {pet_age}"
    - "add {pet_name} to my {airline} booking"
    - "vet signed it {done_on}, is it still valid"
    - should I sedate him
    - "is the {carriage} heated"
    - "{species} {pet_age} {weight}"
    - "Is the {breed} banned in {to_country}?"
    - "{airline} {carriage} fee for a {species}"
    - "{pet_name} weighed {weight} {done_on}"
    - "can they have the {requirement} at {pet_age}"
    - where's the relief area after landing
    - "we left {from_country} {done_on} and need to go back"
    - "who feeds {pet_name} on the stopover"
    - "cheapest place to get a {requirement}"
    - "moving to {to_country} with a nervous {species}"

gis_layer_editor:
  slots:
    layer: {descriptions: [dataset, Name of the map layer], values: [Flood Zones, parcels_2021, Bus Routes, Land Use, tree_canopy, Census Tracts, Rights of Way, Soil Types, hydrants, Sites of Interest]}
    overlay_layer: {descriptions: [second layer, Layer used against the first], values: [City Limits, Wetlands, school_catchments, Green Belt, Flood Zones, Wards, rail_corridor, Study Area, Conservation Areas]}
    geometry: {descriptions: [feature type, Kind of shape], values: [points, polygons, lines, rasters, contours, labels, vertices]}
    operation: {descriptions: [tool, Processing step], values: [clip, buffer, dissolve, intersect, merge, simplify, reproject, join]}
    distance: {descriptions: [offset, Distance used by the tool], list: distance}
    basemap: {descriptions: [background, Background map], values: [satellite, topographic, dark grey, street, terrain, hybrid, watercolour]}
    colour: {descriptions: [fill, Colour of the symbols], list: colour}
    opacity: {descriptions: [transparency, How see-through it is], list: percent}
    format: {descriptions: [file type, Export format], values: [GeoJSON, shapefile, KML, GeoTIFF, CSV, GeoPackage, PDF]}
    projection: {descriptions: [crs, Coordinate system], values: [WGS84, Web Mercator, British National Grid, "EPSG:4326", UTM 33N, NAD83, Lambert 93]}
    scope: {descriptions: [selection, Which features it applies to], values: [selected, all, visible, filtered, remaining, unsaved]}
  templates:
    - "{operation} {layer} with {overlay_layer}"
    - "make the {scope} {geometry} {colour}"
    - "export {layer} as {format} in {projection}"
    - "Switch to the {basemap} background at {opacity}"
    - "which {geometry} are within {distance} of {overlay_layer}"
    - "{operation} {scope} {geometry} by {distance}"
    - "{layer} {colour} {opacity}"
    - "my {format} lands in the ocean, is it not {projection}?"
    - "put {overlay_layer} on top of {layer}"
    - "can't see {colour} against {basemap}"
    - "everything's shifted about {distance} since I went to {projection}"
    - "{scope} features to {format} please"
    - undo that
    - "it crashes whenever I {operation} {overlay_layer}"
    - "fade {layer} to {opacity} so the {basemap} shows through"
    - "Count the {geometry} in {layer}."
    - "is {projection} ok for measuring area"
    - "drag in the {format} from the surveyor"
    - "{basemap} tiles won't load"
    - add a north arrow and a legend
    - "grid every {distance}, thin {colour} stroke"
    - "delete {scope} {geometry} outside {overlay_layer}"
    - "is {opacity} too faint for print"
    - "how do I {operation} without losing attributes"

motorcycle_parts:
  slots:
    make: {descriptions: [marque, Maker of the bike], values: [Yamaha, Ducati, Harley-Davidson, Triumph, Kawasaki, KTM, Royal Enfield, Suzuki, Moto Guzzi, Vespa]}
    model: {descriptions: [bike, Model of the bike], values: [MT-07, Monster, Sportster, Bonneville, Ninja 400, "390 Duke", Himalayan, SV650, Africa Twin, Street Triple]}
    year: {descriptions: [model year, Year of the bike], list: year}
    part: {descriptions: [component, Part wanted], values: [chain and sprockets, clutch lever, fork seals, exhaust, fairing, brake discs, top box, crash bars, air filter, screen]}
    part_brand: {descriptions: [supplier, Maker of the part], values: [Akrapovic, Brembo, Givi, Ohlins, DID, K&N, EBC, Puig, Renthal, Yoshimura]}
    condition: {descriptions: [state, New or used], values: [new, used, refurbished, OEM, aftermarket, salvaged, new old stock]}
    finish: {descriptions: [material, Finish of the part], values: [chrome, carbon, matt black, anodised, brushed steel, titanium, smoked]}
    max_price: {descriptions: [budget, Most to pay], list: money}
    part_no: {descriptions: [sku, Part number], list: code}
    delivery: {descriptions: [shipping, How it should be sent], values: [express, standard, click and collect, tracked, international, courier]}
  templates:
    - "{year} {make} {model} {part}"
    - "{condition} {part_brand} {part} under {max_price}"
    - "Will {part_no} fit a {year} {model}?"
    - "have you got it in {finish}"
    - "dropped my {make} in the car park and need a {part}"
    - "{part_no} {delivery} please"
    - "is the {finish} {part_brand} road legal"
    - "I ordered {finish} and this is plain plastic"
    - "anything {condition} for an old {make}"
    - "paid for {delivery} and the bike's still in bits"
    - "does {part_brand} do one for the {model}"
    - "what replaced {part_no}"
    - what torque for the axle nut
    - "{finish} {part} {max_price} max"
    - "did they change the {part} after {year}"
    - "Is {delivery} free over {max_price}?"
    - "{condition} is fine as long as it isn't bent"
    - "breaking a {year} {make}, do you buy"
    - "return {part_no}, holes don't line up"
    - can I fit it myself
    - "{part_brand} or {condition}, which lasts"
    - "{model} touring kit for {max_price}"
    - "does {delivery} need a signature"
    - "cheapest {make} service bits"

phrase_and_customs_guide:
  slots:
    country: {descriptions: [destination, Country being visited], list: country}
    language: {descriptions: [tongue, Language wanted], list: language}
    phrase: {descriptions: [words, What they want to say], values: [where is the toilet, I'm allergic to peanuts, how much is this, two tickets please, I've lost my passport, the bill please, do you speak English, nice to meet you, no ice, call a doctor]}
    register: {descriptions: [formality, How formal it should sound], values: [polite, casual, formal, slangy, respectful, friendly]}
    setting: {descriptions: [situation, Where they will be], values: [temple, market, restaurant, taxi, bathhouse, business meeting, family home, funeral, mosque]}
    custom: {descriptions: [etiquette topic, Practice asked about], values: [tipping, haggling, bowing, shaking hands, gift giving, queueing, toasting, pointing]}
    garment: {descriptions: [clothing, Item of clothing], values: [shorts, headscarf, flip flops, bikini, tie, sleeveless top, hat]}
    addressee: {descriptions: [talking to, Who is being spoken to], list: occupation}
    amount: {descriptions: [sum, Sum of money], list: money}
    currency: {descriptions: [local money, Currency to convert into], list: currency}
  templates:
    - "how do I say {phrase} in {language}"
    - "is {custom} expected in a {setting} in {country}"
    - "{register} {language} for {phrase}"
    - "Can I wear my {garment} to the {setting}?"
    - "is {amount} too much to give the {addressee}"
    - "what's {amount} in {currency}"
    - "tell the {addressee} {phrase}"
    - "{country} {custom} dos and don'ts"
    - "make it more {register}, she's a {addressee}"
    - "will they take {currency} at the {setting}"
    - "got told off for my {garment} in {country}, why"
    - "do people in {country} mind if my {language} is awful"
    - say it slower
    - "I think I offended the {addressee} by {custom}"
    - "{phrase}, big letters so I can show someone"
    - "{setting} words in {language}"
    - "Should I pack a {garment}?"
    - "driver wants {amount}, am I being ripped off"
    - "where do I get {currency} in {country}"
    - is the tap water drinkable
    - "a {register} way to refuse more food"
    - "does {custom} come across as {register}"
    - "{garment} costs {amount} here, convert to {currency}"
    - "quiz me on {language} before we land"

fleet_van_telematics:
  slots:
    vehicle: {descriptions: [asset, Fleet name of the vehicle], values: [Van 12, Big Red, Truck 7, Sprinter 3, Pool Car B, Tipper 2, Unit 44, Old Faithful, Luton 1, North Spare]}
    driver: {descriptions: [employee, Who is driving], list: person}
    depot: {descriptions: [base, Depot it belongs to], list: city}
    event: {descriptions: [alert type, Driving event recorded], values: [speeding, harsh braking, idling, sharp cornering, phone use, tailgating, out of hours use, seatbelt off]}
    geofence: {descriptions: [zone, Named area on the map], values: [Main Yard, Clean Air Zone, Port Gate, Customer Site A, Airport Cargo, City Core, Quarry, East Warehouse]}
    crossing: {descriptions: [trigger, Movement that triggers an alert], values: [enters, leaves, stops in, passes, returns to, exits]}
    period: {descriptions: [range, Span of the report], list: period}
    metric: {descriptions: [measure, Figure reported], values: [mileage, fuel use, safety score, engine hours, stop count, emissions, downtime]}
    extreme: {descriptions: [rank, End of the ranking], values: [highest, lowest, worst, best, most improved]}
    threshold: {descriptions: [longer than, Time beyond which it is flagged], list: duration}
    schedule: {descriptions: [report frequency, How often to send], list: frequency}
  templates:
    - "where's {vehicle} right now"
    - "tell me when {driver} {crossing} {geofence}"
    - "{extreme} {metric} {depot} {period}"
    - "Flag {event} that lasts over {threshold}."
    - "email me {metric} {schedule}"
    - "who had {vehicle} {period}"
    - "{driver} disputes the {event} alert, pull the dashcam"
    - "alarm if anything {crossing} {geofence} after dark"
    - "{vehicle} has been sat at {geofence} for {threshold}"
    - "{schedule} {event} summary for {depot}"
    - "whose {metric} is {extreme}"
    - "reassign {vehicle} to {depot}"
    - tracker's gone offline
    - "{driver} {event} {period}"
    - "Stop pinging me every time one {crossing} the depot"
    - "is {driver} still {extreme} on the league table"
    - "draw {geofence} a bit bigger"
    - "ignore stops under {threshold}"
    - "do the {depot} vans get checked {schedule}"
    - which ones are due a service
    - "log it when {vehicle} {crossing} the county"
    - "{metric} for {period} looks wrong"
    - "no movement for {threshold} should go in the {schedule} digest"
    - "{extreme} drivers for {event}"

theme_park_day:
  slots:
    park: {descriptions: [resort, Name of the theme park], values: [Alton Towers, Magic Kingdom, Efteling, Cedar Point, Europa-Park, Islands of Adventure, Legoland, Thorpe Park, Dollywood, Tivoli Gardens]}
    ride: {descriptions: [attraction, Name of the ride], values: [Space Mountain, Nemesis, Pirates of the Caribbean, Steel Vengeance, It's a Small World, The Smiler, Tower of Terror, Flight of the Hippogriff, Wicker Man, Blue Fire]}
    ride_kind: {descriptions: [type, Sort of attraction], values: [coaster, log flume, dark ride, carousel, simulator, drop tower, parade, stunt show]}
    land: {descriptions: [area, Themed section], values: [Tomorrowland, Forbidden Valley, Frontier Town, Adventureland, Pirate Shores, Dark Forest, Toon Lagoon, Main Street]}
    thrill: {descriptions: [intensity, How intense], values: [gentle, scary, extreme, tame, wet, family friendly, spinny]}
    height: {descriptions: [child height, Height of the child], values: ["1.2m", "42 inches", "95cm", four feet, "48\"", "110 cm", "3 foot 6", "1.4 metres"]}
    max_wait: {descriptions: [queue, Longest wait accepted], list: duration}
    slot_time: {descriptions: [return time, Time of the reserved slot], list: time}
    party: {descriptions: [riders, Number of riders], list: count}
    snack: {descriptions: [treat, Food wanted], values: [churros, popcorn, turkey leg, candy floss, ice cream, pretzel, hot dog, doughnuts]}
  templates:
    - "queue for {ride}?"
    - "{thrill} {ride_kind} in {land} under {max_wait}"
    - "My son is {height}, what can he go on at {park}?"
    - "fast pass {ride} {slot_time} for {party}"
    - "where can I get {snack} near {ride}"
    - "is {ride} too {thrill} for granny"
    - "we've stood here {max_wait} and it's broken down"
    - "{park} {ride_kind} list"
    - "order {party} {snack} for {slot_time}"
    - "is {height} tall enough for the {ride_kind}"
    - "quickest way to {land}"
    - "what's {thrill} at {park}"
    - I've lost my daughter please help
    - "can we do {land} and be back by {slot_time}"
    - "Can {party} sit together on the {ride_kind}?"
    - "is the {snack} in {land} gluten free"
    - "buzz me when {ride} drops below {max_wait}"
    - "does {park} let you bring in {snack}"
    - "they measured her at {height} and turned us away"
    - where do I hire a stroller
    - "we missed our {slot_time} window"
    - "{party} tickets {park}"
    - "{height} and loves anything {thrill}"
    - "I won't wait more than {max_wait} for a {ride_kind}"

pilot_preflight_briefing:
  slots:
    departure: {descriptions: [from field, Airfield of departure], values: [KPAO, EGKA, Shoreham, Oshkosh, KBED, Duxford, CYTZ, Sedona, Le Touquet, Santa Monica]}
    destination: {descriptions: [to field, Airfield of arrival], values: [KMRY, EGHI, Catalina, Nantucket, LFAT, Compton Abbas, KTRK, Oban, Sedona, Friday Harbor]}
    alternate: {descriptions: [diversion, Backup airfield], values: [KSNS, Lydd, Hyannis, EGHH, Reno, Prestwick, Flagstaff, Bournemouth, KSJC]}
    aircraft: {descriptions: [type, Kind of aeroplane], values: [Cessna 172, PA-28, Cirrus SR22, Diamond DA40, Super Cub, Bonanza, Mooney, RV-7, Ikarus C42]}
    tail: {descriptions: [registration, Registration mark], values: [N172SP, G-BXYZ, N45TC, C-GABC, D-EFLY, N8021K, G-OFLY, VH-KTR]}
    product: {descriptions: [report, Briefing item wanted], values: [METAR, TAF, NOTAMs, winds aloft, PIREPs, icing chart, approach plates, TFRs]}
    altitude: {descriptions: [level, Cruising height], values: ["3500 feet", FL80, "6,500", "2000 ft", nine thousand, "4500ft", FL100]}
    rules: {descriptions: [flight rules, Rules flown under], values: [VFR, IFR, special VFR, night VFR]}
    etd: {descriptions: [off blocks, Time of departure], list: time}
    load: {descriptions: [payload, Weight of people and bags], list: weight}
  templates:
    - "{destination} {product}"
    - "file {rules} {departure} {destination} at {altitude}"
    - "Use {alternate} as the alternate."
    - "can the {aircraft} take {load} with full tanks"
    - "is {tail} free from {etd}"
    - "{product} for {departure} around {etd}"
    - "will I be in cloud at {altitude}"
    - "fuel to {destination} then {alternate} in the {aircraft}"
    - "weight and balance {tail} {load}"
    - "is {departure} {rules} yet"
    - "delay my plan to {etd}, fog hasn't lifted"
    - "does {alternate} sell avgas"
    - close my flight plan
    - "{aircraft} true airspeed at {altitude}"
    - "Decode the {alternate} {product} for me"
    - "squawk on {tail}: left mag drops too much"
    - "landing fee at {destination} for a {aircraft}"
    - "takeoff roll at {departure} with {load} on a hot day"
    - "{tail} {rules} {etd}"
    - what's the crosswind component
    - "{product} at {altitude} along the route"
    - "can I get into {destination} {rules}"
    - "passenger turned up with another {load}"
    - "when is the annual due on {tail}"

second_home_abroad:
  slots:
    country: {descriptions: [market, Country to buy in], list: country}
    area: {descriptions: [region, Part of the country], values: [Algarve, Tuscany, Dordogne, Costa del Sol, Crete, Baja, Provence, Istria, Puglia, Madeira, Bali]}
    home_kind: {descriptions: [property, Sort of property], values: [villa, farmhouse, apartment, plot, chalet, finca, townhouse, ruin, vineyard]}
    state: {descriptions: [condition, State it is in], values: [renovated, off plan, derelict, turnkey, habitable, newly built, half finished]}
    outlook: {descriptions: [view, What it looks on to], values: [sea, mountain, lake, golf course, valley, harbour, olive grove]}
    land: {descriptions: [plot size, Amount of land], list: area}
    budget: {descriptions: [max price, Most to spend], list: large_money}
    buyer_nationality: {descriptions: [citizenship, Nationality of the buyer], list: nationality}
    professional: {descriptions: [adviser, Expert needed], values: [notary, surveyor, lawyer, tax adviser, architect, translator, property manager]}
    language: {descriptions: [speaks, Language the adviser should speak], list: language}
    airport_time: {descriptions: [from airport, Longest drive from an airport], list: duration}
  templates:
    - "{state} {home_kind} {area} {outlook} view"
    - "Can {buyer_nationality} citizens own land in {country}?"
    - "what does {budget} buy in {area}"
    - "need a {language} speaking {professional}"
    - "at least {land} and no more than {airport_time} from a flight"
    - "we dream of a {home_kind} overlooking the {outlook}"
    - "is buying {state} risky in {country}"
    - "does {budget} qualify for residency in {country}"
    - "the contract is all in {language}, find me a {professional}"
    - "{area} {home_kind} with {land}"
    - "I'm {buyer_nationality}, can I get a local loan"
    - "how much extra for a {outlook} view"
    - could we rent it out when we're not there
    - "{professional} says the {home_kind} has no planning permission"
    - "is {area} dead in winter"
    - "{budget} {state} {airport_time} from the airport"
    - "Who'd look after {land} while we're away?"
    - "are there many {buyer_nationality} families round {area}"
    - "{country} {professional} fees"
    - arrange a video viewing
    - "can we get by without {language}"
    - "{airport_time} is too far, even with the {outlook}"
    - "inheritance rules in {country} for {buyer_nationality} owners"
    - "it's {state} on {land}, offer {budget}"

warehouse_dock_scheduler:
  slots:
    door: {descriptions: [bay, Loading door], values: [door 4, bay 12, D7, dock 2, ramp B, bay nine, door 21, gate 3]}
    supplier: {descriptions: [vendor, Company delivering], list: company}
    flow: {descriptions: [direction, Whether goods come or go], values: [inbound, outbound, returns, cross dock, transfer]}
    load_kind: {descriptions: [freight, How the load is presented], values: [palletised, floor loaded, chilled, frozen, hazmat, oversize, mixed]}
    old_time: {descriptions: [booked for, Time originally booked], list: time}
    new_time: {descriptions: [move to, Time it moves to], list: time}
    day: {descriptions: [date, Day of the appointment], list: date}
    po: {descriptions: [order number, Purchase order], list: code}
    pallets: {descriptions: [count, Number of pallets], list: count}
    status: {descriptions: [state, Stage of the visit], values: [checked in, unloading, late, no show, departed, refused, waiting]}
  templates:
    - "book {supplier} {flow} {day} on {door}"
    - "move the {old_time} to {new_time}"
    - "{pallets} pallets {load_kind}, PO {po}"
    - "Which {flow} trucks are {status}?"
    - "{supplier} rang, can't make {old_time}, asking for {new_time}"
    - "does {door} take {load_kind}"
    - "mark {po} {status}"
    - "leveller's broken on {door} so clear it {day}"
    - "paperwork says {pallets} but we counted fewer"
    - "{day} {load_kind} {flow} schedule"
    - "how often is {supplier} {status}"
    - "anyone free to tip {pallets} at {new_time}"
    - the yard is gridlocked
    - "who's on {door} at {old_time}"
    - "Is {po} on the {supplier} wagon?"
    - "{load_kind} load has been {status} for ages, it'll spoil"
    - "swap {old_time} and {new_time} {day}"
    - "text the driver to back onto {door}"
    - "can we cope with {pallets} more {flow}"
    - do visitors need hi vis
    - "{po} {new_time} confirmed"
    - "cancel the standing {old_time} for {supplier}"
    - "how many forklifts are on {day}"
    - "why is {po} showing {status}"

foraging_map:
  slots:
    find: {descriptions: [species, Wild food sought], values: [wild garlic, chanterelles, blackberries, elderflower, morels, sloes, samphire, ramps, chicken of the woods, sweet chestnuts, nettles]}
    lookalike: {descriptions: [confused with, Poisonous thing it resembles], values: [lily of the valley, false morel, hemlock, death cap, jack o'lantern, foxglove, deadly nightshade, yellow stainer]}
    group: {descriptions: [kind, Broad kind of wild food], values: [mushrooms, berries, nuts, seaweed, greens, herbs, shellfish]}
    terrain: {descriptions: [habitat, Where it grows], values: [woodland, hedgerow, salt marsh, riverbank, pasture, dunes, burn scar, moor]}
    tree: {descriptions: [growing with, Tree it is found near], values: [oak, beech, birch, pine, ash, elm, hazel]}
    month: {descriptions: [season, Month of the year], list: month}
    region: {descriptions: [county, Region to forage in], list: region}
    haul: {descriptions: [amount, How much was picked], list: weight}
    patch: {descriptions: [spot label, User's name for the spot], list: nickname}
    visibility: {descriptions: [privacy, Who can see the spot], values: [private, public, friends only, hidden, shared]}
  templates:
    - "{group} in {region} in {month}"
    - "how do I tell {find} from {lookalike}"
    - "save this as {patch} and keep it {visibility}"
    - "Picked {haul} of {find} at {patch}."
    - "what {group} come up under {tree}"
    - "{terrain} edibles {month}"
    - "is it legal to take {haul} in {region}"
    - "does {lookalike} grow in {terrain} too"
    - "show {visibility} pins for {find}"
    - "someone's stripped {patch} bare"
    - "is {month} too late for {find}"
    - "old {tree} {terrain} near me"
    - do I need the landowner's permission
    - "my dog chewed what might be {lookalike}"
    - "Why is {patch} {visibility}? I never set that"
    - "guided {group} walk {region}"
    - "what can I make with {haul} of {find}"
    - "orange shelf thing on a dead {tree}"
    - "remind me about {patch} next {month}"
    - does picking hurt next year's crop
    - "is {lookalike} common in {region}"
    - "{haul} of {group} from one {terrain}!"
    - "make all my {tree} spots {visibility}"
    - "photos of {lookalike} stems"

frequent_flyer_points:
  slots:
    programme: {descriptions: [scheme, Loyalty programme], values: [SkyMiles, Flying Blue, Aeroplan, MileagePlus, KrisFlyer, Skywards, AAdvantage, Miles & More, Bonvoy, Executive Club]}
    target_programme: {descriptions: [transfer to, Programme points are sent to], values: [Aeroplan, Hilton Honors, Flying Club, World of Hyatt, Asia Miles, Flying Blue, Velocity, Rapid Rewards, LifeMiles]}
    amount: {descriptions: [balance, Number of points], list: large_count}
    unit: {descriptions: [currency, What the points are called], values: [miles, points, Avios, credits, tier points, segments]}
    tier: {descriptions: [status, Membership level], values: [Gold, Silver, Platinum, Diamond, Bronze, Senator, Premier 1K, Titanium]}
    reward: {descriptions: [redemption, What they are spent on], values: [upgrade, award seat, lounge pass, companion ticket, free night, gift card, extra bag]}
    city: {descriptions: [destination, Where they want to go], list: city}
    month: {descriptions: [when, Month of travel], list: month}
    recipient: {descriptions: [for, Relative who benefits], list: relative}
    verb: {descriptions: [action, What to do with the points], values: [transfer, buy, gift, redeem, pool, donate, reinstate]}
  templates:
    - "{verb} {amount} {unit} from {programme} to {target_programme}"
    - "how far off {tier} am I"
    - "{reward} to {city} in {month}?"
    - "Can I {verb} some for my {recipient}"
    - "is {amount} enough for the {reward}"
    - "do my {programme} {unit} expire in {month}"
    - "will {target_programme} match my {programme} {tier}"
    - "my {city} flight never credited"
    - "does my {recipient} get the {reward} if I'm {tier}"
    - "any bonus for moving to {target_programme}"
    - "{city} {month} under {amount} {unit}"
    - "where did {amount} {unit} go, I didn't spend them"
    - why are the taxes so high
    - "is it ever worth it to {verb} {unit}"
    - "{programme} {tier} perks"
    - "Use the {reward} before it lapses in {month}."
    - "fly my {recipient} to {city} on {programme}"
    - "how long till they show in {target_programme}"
    - "I've been {tier} for years and get treated like dirt"
    - I forgot my membership number
    - "{verb} the lot"
    - "add my {recipient} to the household account"
    - "{target_programme} {reward} chart"
    - "what's {amount} worth in cash"

river_paddling_levels:
  slots:
    river: {descriptions: [waterway, Name of the river], values: [Dart, Ottawa, Gauley, Tryweryn, Colorado, Wye, Nantahala, Soca, Spey, Middle Fork of the Salmon]}
    section: {descriptions: [stretch, Part of the river], values: [upper, lower, middle, gorge, loop, town run, headwaters]}
    put_in: {descriptions: [start, Where they launch], values: [Newbridge, Lees Ferry, Glasbury, Mason's Branch, Boundary Creek, the old mill, Kerne Bridge, Ferebee Park]}
    take_out: {descriptions: [finish, Where they get off], values: [Holne Bridge, Diamond Creek, Hay, Swiss, Cache Bar, Symonds Yat, the rugby club, Wesser]}
    craft: {descriptions: [boat, What they paddle], values: [kayak, canoe, packraft, paddleboard, raft, creek boat, inflatable]}
    grade: {descriptions: [class, Difficulty of the water], values: [class III, grade 2, class IV+, flatwater, grade 4, class 1, grade three]}
    flow: {descriptions: [gauge reading, Figure on the gauge], values: ["800", "1.2", "2,400", "45", "0.6", twelve hundred, "30", "5.5"]}
    flow_unit: {descriptions: [unit, Unit of the reading], values: [cfs, cumecs, metres, feet, m3/s]}
    trend: {descriptions: [movement, What the level is doing], values: [rising, falling, steady, dropping, peaking, in flood]}
    hazard: {descriptions: [danger, Obstacle in the river], values: [strainer, weir, fallen tree, siphon, low bridge, undercut, fence wire]}
    day: {descriptions: [date, Day of the trip], list: date}
  templates:
    - "{section} {river} level {day}"
    - "is {flow} {flow_unit} too pushy for a {craft}"
    - "How long from {put_in} to {take_out}?"
    - "new {hazard} just below {put_in}"
    - "anything {grade} running {day}"
    - "is the {river} {trend}"
    - "text me when the {river} hits {flow} {flow_unit} and {trend}"
    - "shuttle {take_out} {put_in} {day}"
    - "can you portage the {hazard} on the {section}"
    - "does the {section} become {grade} at {flow}"
    - "lost a green {craft} above {take_out}"
    - "{craft} hire {river}"
    - is there a dam release
    - "parking at {take_out}?"
    - "I've only done {grade}, would the {section} {river} be stupid"
    - "It's brown and {trend}, we're bailing."
    - "give me that in {flow_unit}"
    - "has the {hazard} been cleared"
    - "can I launch a {craft} at {put_in}"
    - what should I wear for a swim in that
    - "will it still be {trend} {day}"
    - "scraped all the way to {take_out} on {flow} {flow_unit}"
    - "{grade} with no {hazard} for the club novices"
    - "who else is paddling {day}"

vehicle_registration_office:
  slots:
    plate: {descriptions: [number plate, Registration of the vehicle], list: code}
    transaction: {descriptions: [service, What needs doing], values: [renew, transfer, replace, cancel, register, update, scrap]}
    document: {descriptions: [paper, Official document], values: [title, logbook, V5C, tags, driving licence, disabled placard, emissions certificate, bill of sale]}
    vehicle_class: {descriptions: [kind, Sort of vehicle], values: [motorcycle, trailer, motorhome, classic car, truck, moped, kit car, tractor]}
    old_state: {descriptions: [previous state, Where it was registered], list: region}
    new_state: {descriptions: [current state, Where it is being registered], list: region}
    seller: {descriptions: [previous keeper, Who sold it], list: person}
    buyer: {descriptions: [new keeper, Who bought it], list: person}
    sale_price: {descriptions: [paid, Price it sold for], list: large_money}
    sale_date: {descriptions: [sold on, Day of the sale], list: past_date}
    custom_text: {descriptions: [vanity plate, Wording wanted on the plate], values: [GR8 DAY, BOSS 1, SURFS UP, MUM 2, ZOOM, K9 TAXI, NO GAS, L8 AGN]}
  templates:
    - "{transaction} my {document}"
    - "just moved from {old_state} to {new_state} with a {vehicle_class}"
    - "Sold {plate} to {buyer} {sale_date} for {sale_price}"
    - "is {custom_text} available in {new_state}"
    - "{seller} never gave me the {document}"
    - "how do I {transaction} a {vehicle_class}"
    - "tax on {sale_price} in {new_state}"
    - "I'm getting tickets that belong to {buyer}"
    - "does {old_state} want the plates back"
    - "put {custom_text} on {plate}"
    - "bought it off {seller} {sale_date}, can I drive it home"
    - "{old_state} {vehicle_class} {document} lost"
    - how long is the line right now
    - "From {seller} to {buyer}, it's a gift"
    - "why was {custom_text} refused"
    - "{transaction} {plate} online"
    - "posted the {document} {sale_date} and heard nothing"
    - "{seller} wrote {sale_price} on the form by mistake"
    - "will {new_state} accept an inspection from {old_state}"
    - do I need an appointment
    - "does {buyer} have to come in to {transaction} it"
    - "can {custom_text} go on a {vehicle_class}"
    - "is there money owing on {plate}"
    - "{vehicle_class} {sale_price} purchased {sale_date}"

heritage_walking_tours:
  slots:
    city: {descriptions: [town, City of the tour], list: city}
    quarter: {descriptions: [district, Part of the city], list: neighbourhood}
    theme: {descriptions: [subject, What the tour is about], values: [street art, ghosts, Roman history, architecture, jazz, markets, espionage, literary pubs, film locations, the Blitz]}
    tour: {descriptions: [title, Name of the tour], values: [Secrets of the Old Town, In the Footsteps of Dickens, Saints and Sinners, A City Underground, Murder by Gaslight, Bridges and Back Alleys, From Docks to Palaces, Hidden in Plain Sight, The Royal Mile at Dusk]}
    figure: {descriptions: [historic person, Famous person it follows], values: [Jane Austen, Mozart, Gaudi, James Joyce, Kafka, Al Capone, Mary Queen of Scots, Hemingway, Marie Curie, Shakespeare]}
    format: {descriptions: [type, How it is run], values: [self-guided, private, small group, free, audio, after dark]}
    meeting_point: {descriptions: [start, Where it begins], list: landmark}
    guide: {descriptions: [leader, Name of the guide], list: first_name}
    start_time: {descriptions: [time, When it starts], list: time}
    length: {descriptions: [duration, How long it lasts], list: duration}
    language: {descriptions: [spoken in, Language of the tour], list: language}
  templates:
    - "{format} {theme} tour {city}"
    - "Where did {figure} live in {city}?"
    - "two places on {tour} at {start_time}"
    - "we're at {meeting_point} and can't see {guide}"
    - "{length} round {quarter} in {language}"
    - "does {tour} cover {figure}"
    - "is {guide} doing the {start_time} {theme} walk"
    - "anything about {theme} leaving from {meeting_point}"
    - "{guide} was brilliant on {tour}, how do I tip"
    - "{language} {format} {quarter}"
    - "{length} is a lot for my hip, are there benches"
    - does it go ahead in the rain
    - "{figure} trail {city} {format}"
    - "Can we join late if we miss {start_time}?"
    - "does {guide} speak {language}"
    - "finish in {quarter} so we can get lunch"
    - "is {tour} too gruesome for kids"
    - "I've {length} to kill near {meeting_point}"
    - "my dad's obsessed with {figure} and {theme}"
    - are there lots of cobbles
    - "{city} {start_time} {language}"
    - "how do I get to {meeting_point} from {quarter}"
    - "could {tour} be {format} and cut to {length}"
    - "what's that plaque about {figure}"

school_bus_tracker:
  slots:
    child: {descriptions: [pupil, Name of the child], list: first_name}
    school: {descriptions: [campus, Name of the school], values: [Oakwood Primary, Lincoln Middle, St Mary's, Riverside High, Hillcrest Academy, King Edward's, Roosevelt Elementary, Our Lady of Lourdes, Greenfield]}
    route: {descriptions: [bus number, Number of the bus], values: ["14", "7B", S22, "103", nine, "56", X3, "31"]}
    stop: {descriptions: [usual stop, Current stop], values: [Elm and Third, the village green, Fox Hollow, Post Office Corner, Birch Close, Lakeview Drive, the war memorial, Cedar Court]}
    new_stop: {descriptions: [alternative stop, Stop to change to], values: [Mill Pond, Pine and Ninth, the library, Orchard Rise, Fox Hollow, Community Center, Hawthorn Road, the fire station]}
    run: {descriptions: [journey, Which trip of the day], values: [morning, afternoon, late, after school, early, home time]}
    date: {descriptions: [day, Day concerned], list: date}
    collector: {descriptions: [met by, Relative meeting the child], list: relative}
    lost_item: {descriptions: [belonging, Thing left on the bus], values: [lunchbox, clarinet, PE kit, retainer, water bottle, inhaler, blazer, library book]}
    alert_lead: {descriptions: [notice, How far ahead to be alerted], list: duration}
  templates:
    - "where is bus {route}"
    - "{child} won't be on the {run} bus {date}"
    - "Drop {child} at {new_stop} instead of {stop}."
    - "her {collector} will meet her at {new_stop}"
    - "buzz me {alert_lead} before it reaches {stop}"
    - "{child} left a {lost_item} on the {route}"
    - "is {school} transport running in the snow {date}"
    - "{route} {run} drove straight past {stop}"
    - "did {child} scan off at {school}"
    - "let his {collector} see the tracking too"
    - "we're moving, change us to {new_stop} from {date}"
    - "has anyone handed in a {lost_item} from {school}"
    - some older kids are being horrible at the back
    - "{alert_lead} isn't enough warning for the {run} run"
    - "Which route goes from {new_stop} to {school}?"
    - "can the driver keep the {lost_item} till {date}"
    - "what if {collector} isn't at {stop} in time"
    - "{school} {run} timetable"
    - "set {route} alerts to {alert_lead}"
    - are there seat belts
    - "{collector} will fetch the {lost_item} from the depot"
    - "there's no pavement at {stop}, it isn't safe"
    - "can a friend ride home with {child} {date}"
    - "send {collector} a text {alert_lead} ahead"

satnav_voice:
  slots:
    destination: {descriptions: [target, Where to drive], list: address}
    saved_place: {descriptions: [favourite, A place the driver has stored], values: [home, work, the gym, Mum's, the allotment, daycare, the office, Grandpa's house, the stables]}
    stop_type: {descriptions: [on the way, Kind of stop to add], values: [petrol station, drive-through, cash machine, supermarket, rest area, car wash, chemist, post box]}
    chain: {descriptions: [brand, Named chain to stop at], values: [Shell, Costco, Greggs, Tim Hortons, Tesco, Chevron, Dunkin', Aldi, Walgreens, Costa]}
    road: {descriptions: [highway, A named road], values: [M1, I-405, the ring road, A14, Route 17, the turnpike, Lake Shore Drive, the bypass, Highway 401, M62]}
    incident: {descriptions: [report, Thing seen on the road], values: [crash, speed trap, debris, stalled truck, roadworks, flooding, black ice, deer, lane closure]}
    where: {descriptions: [relative place, Position along the route], values: [up ahead, on my route, near the destination, halfway, behind me, at the next exit, on the other side]}
    arrive_by: {descriptions: [deadline, When they must arrive], list: time}
    contact: {descriptions: [notify, Who to tell], list: first_name}
    exit: {descriptions: [turning, Which exit or turning], list: ordinal}
    detour: {descriptions: [extra time, Longest acceptable detour], list: duration}
  templates:
    - "take me to {destination} but stay off {road}"
    - "{chain} {stop_type} {where}"
    - "When should I leave to be at {saved_place} by {arrive_by}?"
    - "report {incident} {where}"
    - "send {contact} my ETA to {saved_place}"
    - "did you say the {exit} exit"
    - "add a {stop_type} if it costs less than {detour}"
    - "is the {incident} on {road} cleared"
    - "set {destination} as {saved_place}"
    - "tell {contact} I won't make {arrive_by}, there's {incident}"
    - "not this {chain}, the one {where}"
    - "I missed the {exit} turning, reroute"
    - stop talking
    - "is {road} quicker by more than {detour}"
    - "Pick up {contact} from {destination} first"
    - "the {exit} left is one way you idiot"
    - "{destination} by {arrive_by} with a {chain} stop"
    - "why's it all red {where}"
    - "forget {saved_place}, I need a {stop_type} now"
    - what's the speed limit here
    - "I don't mind {detour} longer to dodge the {incident}"
    - "take the {exit} option, via {road}"
    - "will {chain} still be open at {arrive_by}"
    - "tell {contact} to give me {detour}"

mountain_hut_bookings:
  slots:
    hut: {descriptions: [refuge, Name of the hut], values: [Rifugio Lagazuoi, Refuge du Gouter, Lakes of the Clouds, Hornli, Luxmore, Cabane de Moiry, Abbot Pass, Black Sail, Mintaro, Gjendesheim]}
    next_hut: {descriptions: [following night, Hut for the next stage], values: [Rifugio Nuvolau, Tete Rousse, Madison Spring, Iris Burn, Memurubu, Bonatti, Dumpling, Galehead, Prafleuri]}
    range: {descriptions: [mountains, Mountain range], values: [Dolomites, Pyrenees, White Mountains, Tatras, Julian Alps, Jotunheimen, Southern Alps, Picos de Europa]}
    board: {descriptions: [meals, Which meals are included], values: [half board, bed only, full board, breakfast only, self catering]}
    diet: {descriptions: [food need, Dietary need], values: [vegan, coeliac, vegetarian, dairy free, nut free, halal]}
    club: {descriptions: [membership, Alpine club for a discount], values: [DAV, Austrian Alpine Club, AMC, CAI, BMC, DNT, SAC]}
    party: {descriptions: [walkers, Number in the group], list: count}
    night: {descriptions: [date, Night wanted], list: date}
    kit: {descriptions: [equipment, Gear asked about], values: [crampons, sleeping bag liner, helmet, via ferrata set, ice axe, head torch, earplugs, harness]}
    col: {descriptions: [pass, High pass on the way], values: [Col du Bonhomme, Mackinnon Pass, Fenetre d'Arpette, Forcella Averau, Besseggen, Breche de Roland, Harris Saddle]}
  templates:
    - "{party} beds {hut} {night} {board}"
    - "how many hours from {hut} to {next_hut}"
    - "Is there still snow on {col}, do I need {kit}?"
    - "{club} discount in the {range}"
    - "one of us is {diet}, is {board} pointless"
    - "tell {next_hut} we're stuck below {col}"
    - "can I hire {kit} at {hut}"
    - "hut to hut in the {range} starting {night}"
    - "{hut} is full so try {next_hut}"
    - "{party} {diet} packed lunches please"
    - "forgot my {club} card"
    - do they take cards up there
    - "low level way round {col} for {night}"
    - "is {board} compulsory in the {range}"
    - "Does {club} insurance pay for a helicopter?"
    - "left my {kit} in the boot room, can someone carry it to {next_hut}"
    - "we're down to {party}, one twisted an ankle on {col}"
    - "is being {diet} hard in the {range}"
    - "winter room at {hut} unlocked?"
    - can I charge my phone
    - "{board} price for {party} {club} members"
    - "thunder forecast {night}, can we shift a day"
    - "do I have to bring {kit}"
    - "warn {next_hut} I'm {diet}"

office_space_leasing:
  slots:
    city: {descriptions: [market, City for the office], list: city}
    submarket: {descriptions: [area, Business district], list: neighbourhood}
    space_kind: {descriptions: [product, Sort of premises], values: [serviced office, warehouse, retail unit, studio, lab, coworking, showroom, workshop]}
    min_area: {descriptions: [from size, Smallest floor area], list: area}
    max_area: {descriptions: [to size, Largest floor area], list: area}
    desks: {descriptions: [headcount, Number of desks], list: count}
    fit_out: {descriptions: [condition, How finished the space is], values: [shell and core, plug and play, Cat A, fully fitted, raw, refurbished]}
    building: {descriptions: [tower, Named building], values: [The Shard, One World Trade, Salesforce Tower, The Tea Building, Merchandise Mart, Citypoint, The Custard Factory, "30 Hudson Yards", Bank of America Plaza]}
    floor: {descriptions: [level, Which floor], list: ordinal}
    clause: {descriptions: [lease term, Provision in the lease], values: [break option, rent free period, service charge, sublet right, dilapidations, rent review, personal guarantee]}
    term: {descriptions: [length, Length of the lease], list: duration}
  templates:
    - "{fit_out} {space_kind} {submarket} {city}"
    - "between {min_area} and {max_area} with good daylight"
    - "Is the {floor} floor of {building} still available?"
    - "we're {desks} people and growing fast"
    - "can we get a {clause} on {term}"
    - "{desks} desks {submarket} {term}"
    - "nothing under {min_area}, we have big machines"
    - "who else is in {building}"
    - "explain the {clause} like I'm five"
    - "{city} {space_kind} up to {max_area}"
    - "is {min_area} enough for {desks}"
    - "cost to make the {floor} floor {fit_out}"
    - does it have showers and bike racks
    - "landlord at {building} won't budge on the {clause}"
    - "Rents in {submarket} for {fit_out}?"
    - "we only want {term}, is a {space_kind} possible"
    - "{min_area} to {max_area} {submarket}"
    - "tour the {floor} and the roof terrace"
    - "opening a {city} branch with {desks} staff"
    - send me the floor plans
    - "could they split it, {max_area} is our limit"
    - "{building} {floor} floor {fit_out}"
    - "is {term} without a {clause} normal in {city}"
    - "anyone subletting a {space_kind}"

aurora_and_eclipse_alerts:
  slots:
    phenomenon: {descriptions: [event, Sky event], values: [northern lights, solar eclipse, lunar eclipse, supermoon, noctilucent clouds, aurora australis, transit, blood moon]}
    extent: {descriptions: [type, How complete the event is], values: [total, partial, annular, penumbral, hybrid]}
    place: {descriptions: [location, Where the viewer is], list: city}
    country: {descriptions: [travel to, Country they might visit], list: country}
    year: {descriptions: [when, Year of the event], list: year}
    kp: {descriptions: [index, Geomagnetic index], values: ["3", "5", seven, "6", "4.67", eight, "2", "9"]}
    cloud: {descriptions: [cover, Cloud cover], list: percent}
    quiet_from: {descriptions: [mute from, Start of do not disturb], list: time}
    quiet_until: {descriptions: [mute until, End of do not disturb], list: time}
    channel: {descriptions: [alert by, How to be told], values: [text, push notification, email, phone call, WhatsApp, smart speaker]}
  templates:
    - "next {extent} {phenomenon} in {place}"
    - "{channel} me if Kp reaches {kp}"
    - "No alerts between {quiet_from} and {quiet_until}."
    - "is Kp {kp} enough for {place}"
    - "where in {country} for the {year} {phenomenon}"
    - "don't bother me if cloud is over {cloud}"
    - "will it be {extent} in {country}"
    - "everyone saw the {phenomenon} and I got no {channel}"
    - "{place} has {cloud} cover, where's clearer"
    - "was the {year} one {extent}"
    - "after {quiet_from} only wake me for {kp} or more"
    - can I look through sunglasses
    - "best month for {phenomenon} {country}"
    - "snooze {channel} until {quiet_until}"
    - "What's the difference between {extent} and the others?"
    - it looked grey to me but green on camera
    - "{place} {year} path map"
    - "Kp {kp} with {cloud} cloud, worth the drive?"
    - "I sleep {quiet_from} to {quiet_until} so use {channel}"
    - "are hotels in {country} already sold out for {year}"
    - "could the {phenomenon} show through {cloud} cloud"
    - "start quiet hours at {quiet_from}"
    - "which way do I face from {place}"
    - "I'm on nights till {quiet_until} anyway"

packing_list_helper:
  slots:
    item: {descriptions: [thing, Thing to pack], values: [socks, sun cream, travel adaptor, raincoat, swimming trunks, phone charger, walking boots, nappies, insect repellent, t-shirts]}
    quantity: {descriptions: [number, How many to take], list: count}
    unit: {descriptions: [measure, What the quantity counts], values: [pairs, bottles, packs, sets, tubes, boxes]}
    bag: {descriptions: [luggage, Which bag it goes in], values: [carry-on, suitcase, daypack, wash bag, checked bag, handbag, roof box]}
    other_bag: {descriptions: [move into, Bag it is moved to], values: [hold luggage, backpack, tote, big case, laptop bag, carry-on, duffel]}
    trip: {descriptions: [list name, User's name for the trip], list: nickname}
    climate: {descriptions: [weather, Conditions expected], values: [humid, freezing, rainy, scorching, mild, changeable, windy]}
    whose: {descriptions: [owner, Whose things], values: [my, the baby's, our, his, her, Dad's, the kids']}
    state: {descriptions: [status, Whether it is packed], values: [packed, unpacked, still to buy, in the wash, optional, borrowed]}
    limit: {descriptions: [allowance, Weight allowed], list: weight}
    days: {descriptions: [length, Length of the trip], list: duration}
  templates:
    - "add {quantity} {unit} of {item} to {trip}"
    - "move {whose} {item} from the {bag} to the {other_bag}"
    - "What do I need for {days} somewhere {climate}?"
    - "mark {item} as {state}"
    - "will the {bag} come in under {limit}"
    - "what's {state} on {whose} list"
    - "is {quantity} {unit} enough for {days}"
    - "copy {trip} but for {climate} weather"
    - "can {item} go through security in my {bag}"
    - "I'm over {limit}, shift something to the {other_bag}"
    - "{whose} {item} {state}"
    - I always forget something
    - "{days} with just a {bag}, doable?"
    - "make that {quantity} {unit}"
    - "Everything {state} for {trip} please"
    - "it'll be {climate} so scrap the {item}"
    - "where did I put {whose} passport, the {bag} or the {other_bag}"
    - "allowance is {limit} and we're away {days}"
    - "how many {unit} did I take on {trip}"
    - roll or fold
    - "{climate} nights, pack {quantity} extra layers"
    - "anything fragile goes in the {other_bag}"
    - untick everything for the way home
    - "set {whose} limit to {limit}"

transit_card_account:
  slots:
    card: {descriptions: [smartcard, Name of the travel card], values: [Oyster, Clipper, Opal, Presto, SmarTrip, Leap, Ventra, Octopus, Navigo, ORCA]}
    amount: {descriptions: [top up, Money to add], list: money}
    trigger: {descriptions: [low balance, Balance that triggers a top up], list: money}
    payment: {descriptions: [funding, How to pay], list: payment}
    pass: {descriptions: [product, Period ticket], values: [weekly, monthly, annual, "7 day", off-peak, "3 day visitor", unlimited]}
    zones: {descriptions: [area, Zones covered], values: [zones 1-3, zone 2, all zones, inner, zones 1 to 6, AB, citywide, outer]}
    mode: {descriptions: [transport, Kind of transport], values: [bus, tram, metro, tube, light rail, river boat, commuter rail, streetcar]}
    concession: {descriptions: [discount, Reduced fare group], values: [student, senior, child, disabled, apprentice, low income, youth]}
    station: {descriptions: [stop, Station involved], values: [Embarcadero, Bank, Union, Central, Stratford, Metro Center, Circular Quay, Chatelet, Finsbury Park, Belmont]}
    journey_date: {descriptions: [when, Day of the journey], list: past_date}
  templates:
    - "put {amount} on my {card}"
    - "auto reload {amount} whenever it falls below {trigger}"
    - "{concession} {pass} {zones} price"
    - "Forgot to tap out at {station} {journey_date}."
    - "does {card} work on the {mode}"
    - "use {payment} for the {pass} renewal"
    - "is {station} within {zones}"
    - "charged twice on the {mode} {journey_date}"
    - "how do I get {concession} fares on {card}"
    - "warn me at {trigger}"
    - "{amount} left {payment} but never reached the card"
    - "would a {pass} be cheaper, I take the {mode} a lot"
    - it snapped in half
    - "gate at {station} rejected my {concession} {card}"
    - "Extend my {pass} to {zones}"
    - "it hit {trigger} {journey_date} and didn't refill"
    - "can I just tap {payment} on the {mode}"
    - "daily cap for {zones}"
    - "machine at {station} took {amount} and froze"
    - can two people share one
    - "change the threshold to {trigger} and bill {payment}"
    - "receipts from {journey_date} for my boss"
    - "inspector said my {concession} photo had expired"
    - "move my {card} onto my phone"

whale_watching_boats:
  slots:
    species: {descriptions: [animal, Sea animal they hope to see], values: [humpbacks, orcas, blue whales, dolphins, minkes, basking sharks, grey whales, porpoises, sperm whales, belugas]}
    harbour: {descriptions: [departs from, Port the boat leaves], values: [Husavik, Monterey, Kaikoura, Tobermory, Provincetown, Hermanus, Tadoussac, Hervey Bay, Ponta Delgada, Dana Point]}
    boat: {descriptions: [vessel type, Kind of boat], values: [zodiac, catamaran, schooner, RIB, glass bottom boat, kayak, big cruiser]}
    sailing: {descriptions: [trip, Which trip of the day], values: [sunrise, morning, midday, sunset, evening, all day]}
    month: {descriptions: [season, Month of the visit], list: month}
    tickets: {descriptions: [people, Number of tickets], list: count}
    sea_state: {descriptions: [conditions, How the sea is], values: [calm, choppy, rough, foggy, lumpy, flat]}
    behaviour: {descriptions: [action, What the animals were doing], values: [breaching, feeding, tail slapping, bow riding, spy hopping, sleeping, hunting]}
    sighting_date: {descriptions: [seen, When they were seen], list: past_date}
    age: {descriptions: [child age, Age of a child coming], list: age}
  templates:
    - "{species} off {harbour} in {month}?"
    - "{tickets} for the {sailing} {boat}"
    - "Will you still go out if it's {sea_state}?"
    - "we saw {species} {behaviour} {sighting_date}, where are the photos"
    - "is the {boat} safe for a child of {age}"
    - "is the {sailing} trip usually {sea_state}"
    - "what was spotted from {harbour} {sighting_date}"
    - "saw nothing {sighting_date}, can {tickets} of us come again free"
    - "why do {species} keep {behaviour}"
    - "{harbour} {sailing} {month}"
    - "I get seasick when it's {sea_state}, which is steadier than a {boat}"
    - how close are you allowed to get
    - "do you have lifejackets for age {age}"
    - "is {month} when they're {behaviour}"
    - "Where do we check in at {harbour}?"
    - "it was so {sea_state} {sighting_date} we turned back"
    - "family of {tickets}, youngest {age}"
    - "private {boat} to look for {species}"
    - will we get wet
    - "best lens for catching them {behaviour}"
    - "my niece is {age} and mad about {species}"
    - "how cold is it on deck in {month}"
    - "switch our {tickets} seats to {sailing}"
    - is there a naturalist on board

planning_applications:
  slots:
    address: {descriptions: [site, Address of the site], list: address}
    council: {descriptions: [authority, Local authority], values: [Camden, Leeds City Council, Cook County, Cornwall, Fife, City of Austin, South Oxfordshire, Marin County, Cardiff, Wirral]}
    proposal: {descriptions: [works, What is to be built or done], values: [rear extension, dormer, dropped kerb, garage conversion, tree felling, granny annexe, change of use, wind turbine, fence, demolition]}
    application_no: {descriptions: [reference, Reference of the application], list: code}
    decision: {descriptions: [outcome, Where the application stands], values: [approved, refused, pending, withdrawn, appealed, granted with conditions]}
    designation: {descriptions: [constraint, Protection on the site], values: [conservation area, green belt, flood plain, historic district, national park, listed building]}
    height: {descriptions: [how tall, Height of the structure], list: length}
    applicant: {descriptions: [developer, Firm applying], list: company}
    stance: {descriptions: [comment type, Position taken], values: [object to, support, comment on, query, oppose]}
    grounds: {descriptions: [reason, Reason for the comment], values: [it would block all our light, the lane can't take more traffic, it overlooks the children's bedrooms, we badly need more homes, bats roost in that barn, the drains already overflow, it's out of keeping with the terrace]}
  templates:
    - "do I need permission for a {height} {proposal}"
    - "I want to {stance} {application_no} because {grounds}"
    - "Is {address} in a {designation}?"
    - "{decision} {proposal} applications {council}"
    - "what is {applicant} building at {address}"
    - "why was {application_no} {decision}"
    - "{proposal} rules in a {designation}"
    - "does it count that {grounds}"
    - "how long are {council} taking"
    - "next door's is {height} and nobody was consulted"
    - "last day to {stance} the {applicant} scheme"
    - "drawings for {application_no}"
    - who's my case officer
    - "How did {applicant} get {decision} in the {designation}?"
    - "tell {council} that {grounds}"
    - "{address} {proposal} history"
    - "would {height} be allowed at the boundary"
    - "can I {stance} it without giving my name"
    - "when does {application_no} go to committee"
    - what's the fee
    - "{council} {designation} map"
    - "alert me if anything near {address} is {decision}"
    - "{applicant} raised it to {height} and {grounds}"
    - "how many people wrote to {stance} the {proposal}"

bicycle_workshop:
  slots:
    bike_kind: {descriptions: [type, Sort of bicycle], values: [road bike, hybrid, mountain bike, folder, e-bike, gravel bike, BMX, tourer, fixie]}
    brand: {descriptions: [make, Maker of the bicycle], values: [Trek, Specialized, Brompton, Giant, Cannondale, Raleigh, Canyon, Santa Cruz, Bianchi, Surly]}
    component: {descriptions: [part, Part needing attention], values: [derailleur, bottom bracket, cassette, brake pads, headset, spokes, inner tube, chain, freehub, fork]}
    groupset: {descriptions: [drivetrain, Named component range], values: [Ultegra, "105", GX Eagle, Deore, Rival, Chorus, Tiagra, Dura-Ace, Nexus]}
    task: {descriptions: [job, What to do], values: [replace, adjust, bleed, "true", grease, tighten, upgrade, inspect]}
    noise: {descriptions: [symptom, Sound or feel of the fault], values: [clicking, creaking, skipping, squealing, rubbing, spongy, wobbling]}
    wheel_size: {descriptions: [wheel, Size of the wheel], values: ["700c", "29er", "26 inch", "650b", "16\"", "27.5", "20 inch"]}
    end: {descriptions: [which end, Front or back], values: [front, rear, back, left, right]}
    ready: {descriptions: [collect, When it is needed], list: moment}
    budget: {descriptions: [spend, Most to spend], list: money}
  templates:
    - "{task} the {end} {component} on my {brand}"
    - "my {bike_kind} keeps {noise} uphill"
    - "{wheel_size} {component} in stock?"
    - "Could it be done {ready}? I commute on it"
    - "{task} to {groupset} for under {budget}"
    - "{end} brake {noise} in the wet"
    - "do you work on {brand} {bike_kind} motors"
    - "will a {groupset} {component} fit"
    - "{wheel_size} {end} wheel buckled"
    - "don't go past {budget} without asking"
    - "you fixed it and it's {noise} worse"
    - "I'll collect the {brand} {ready}"
    - can you box it for a flight
    - "{groupset} shifters on a {bike_kind}, silly?"
    - "How much to {task} a {component}?"
    - "racing {ready} and the {groupset} is {noise}"
    - "secondhand {wheel_size} {bike_kind} around {budget}"
    - "show me how to {task} it myself"
    - "is my old {brand} worth {budget} of work"
    - do you lend a bike meanwhile
    - "puncture, {end}, can I drop in {ready}"
    - "mudguards for {wheel_size}"
    - "is {groupset} overkill for me"
    - someone nicked my saddle

hurricane_tracker:
  slots:
    storm: {descriptions: [name, Name of the storm], values: [Ian, Beryl, Milton, Haiyan, Eunice, Idalia, Otis, Ciaran, Yasi, Fiona]}
    storm_kind: {descriptions: [system, Kind of storm], values: [hurricane, typhoon, tropical storm, cyclone, depression, nor'easter]}
    category: {descriptions: [strength, Category of the storm], values: [cat 3, category five, Cat 1, category 4, cat two, major]}
    basin: {descriptions: [ocean, Sea area], values: [Atlantic, Gulf, eastern Pacific, Caribbean, Bay of Bengal, Coral Sea, South China Sea]}
    town: {descriptions: [location, Town concerned], list: city}
    state: {descriptions: [coast, State concerned], list: region}
    impact: {descriptions: [threat, Effect asked about], values: [storm surge, rainfall, gusts, power cuts, flooding, tornadoes, waves]}
    model: {descriptions: [forecast model, Which model's track], values: [GFS, Euro, ECMWF, HWRF, UKMET, ICON, ensemble]}
    when: {descriptions: [time, Time asked about], list: moment}
    supply: {descriptions: [stock up, Supplies needed], values: [sandbags, bottled water, plywood, generator fuel, ice, batteries, tarps]}
    evac_zone: {descriptions: [zone, Evacuation zone], values: [A, B, C, "1", "2", red]}
  templates:
    - "where is {storm_kind} {storm} now"
    - "{impact} forecast for {town} {when}"
    - "Does the {model} run take {storm} into {state}?"
    - "anything brewing in the {basin}"
    - "we're zone {evac_zone} in {town}, do we have to leave"
    - "who still has {supply} near {town}"
    - "will it be {category} {when}"
    - "how bad is {impact} in a {category} {storm_kind}"
    - "{storm} {model} track"
    - "last {category} to hit {state}"
    - "is {state} handing out {supply}"
    - "why is the {basin} so warm this year"
    - should I tape my windows
    - "does zone {evac_zone} get {impact}"
    - "My cruise is in the {basin} {when}, will {storm} affect it"
    - "which do I trust, {model} or the official cone"
    - "shelters for zone {evac_zone} with {supply}"
    - "when is {storm_kind} season in the {basin}"
    - "did {storm} weaken to {category}"
    - how do they pick the names
    - "is it too late to get {supply} {when}"
    - "{model} {impact} totals {state}"
    - "can zone {evac_zone} go back home yet"
    - "has {town} ever had a direct {storm_kind} hit"

campervan_rental:
  slots:
    van: {descriptions: [layout, Kind of camper], values: [pop top, Class C, VW camper, coachbuilt, rooftop tent 4x4, Class B, A-class, micro camper]}
    sleeps: {descriptions: [berths, How many it sleeps], list: count}
    collect_city: {descriptions: [pickup, Where it is collected], list: city}
    return_city: {descriptions: [drop off, Where it is returned], list: city}
    collect_date: {descriptions: [from, First day], list: date}
    return_date: {descriptions: [to, Last day], list: date}
    company: {descriptions: [hirer, Rental firm], values: [Jucy, Cruise America, Indie Campers, Britz, Roadsurfer, Escape, Bunk Campers, Maui, Outdoorsy]}
    extra: {descriptions: [add on, Optional extra], values: [bedding, camping chairs, child seat, snow chains, awning, bike rack, barbecue, portable loo]}
    system: {descriptions: [onboard kit, System in the van], values: [gas hob, leisure battery, water pump, diesel heater, fridge, toilet cassette, solar panel]}
    mileage: {descriptions: [allowance, Distance included], list: distance}
    driver_age: {descriptions: [age, Age of the driver], list: age}
  templates:
    - "{van} sleeping {sleeps} {collect_city} to {return_city}"
    - "{collect_date} until {return_date} with {extra}"
    - "Will {company} rent to someone who's {driver_age}?"
    - "how do I turn on the {system}"
    - "we'll go over {mileage}, what's the charge"
    - "can we hand it back in {return_city} {return_date} instead"
    - "{company} {collect_city} {collect_date}"
    - "the {system} died on our first night"
    - "is {extra} free with the {van}"
    - "does the {van} really fit {sleeps} adults"
    - "I'm {driver_age}, can I drive a {van} on a normal licence"
    - "relocation deals out of {collect_city}"
    - where do we empty the tanks
    - "is {mileage} enough to reach {return_city}"
    - "{company} kept our deposit over the {system}"
    - "Add {extra} for {sleeps}."
    - "flight lands late {collect_date}, how long is the {collect_city} depot open"
    - "keep it till {return_date} and add {mileage}"
    - "second driver aged {driver_age}"
    - are gravel roads allowed
    - "does the {system} run without hookup"
    - "{sleeps} berth {collect_date} {return_date}"
    - "can I leave the {extra} at {return_city}"
    - "{company} {mileage} package for age {driver_age}"

geocache_hunts:
  slots:
    cache: {descriptions: [title, Name of the cache], values: [Troll Under the Bridge, A View to a Kill, Needle in a Haystack, Church Micro 412, Out on a Limb, The Miller's Secret, Lost and Found, End of the Line, Hoot Hoot]}
    cache_type: {descriptions: [kind, Kind of cache], values: [traditional, multi, mystery, earthcache, letterbox, virtual, puzzle]}
    container: {descriptions: [size, Size of the container], values: [nano, micro, small, regular, ammo can, large]}
    terrain: {descriptions: [rating, Terrain rating], values: ["1", "1.5", two, "3", "4.5", five]}
    log_type: {descriptions: [result, Kind of log], values: [found, DNF, needs maintenance, note, first to find]}
    hider: {descriptions: [owner, Username of the hider], values: [MuddyBoots, TeamOtter, cachemonkey77, The Wandering Smiths, GeoGran, foxandhound, Two Left Feet, nightowl_3]}
    trackable: {descriptions: [travel bug, Code of the trackable], list: code}
    radius: {descriptions: [distance, How far to search], list: distance}
    comment: {descriptions: [log text, Text of the log], values: [quick find on the way to work, logbook is soaking wet, too many muggles about, took nothing and left a marble, stung to bits by nettles, very clever hide, searched for ages with no luck]}
    filter: {descriptions: [status, Which caches to show], values: [unfound, newest, most favourited, disabled, nearest, solved]}
  templates:
    - "{filter} {cache_type} caches within {radius}"
    - "log {cache} as {log_type}, {comment}"
    - "Dropped {trackable} in {cache}."
    - "no {container} ones, the kids want swaps"
    - "everything by {hider} up to terrain {terrain}"
    - "hint for {cache}"
    - "message {hider}: {comment}"
    - "how far has {trackable} travelled"
    - "{container} {cache_type} terrain {terrain}"
    - "change my {log_type} to say {comment}"
    - "is terrain {terrain} ok with a pushchair"
    - "hide the {filter} ones"
    - my compass is spinning
    - "will {trackable} fit in a {container}"
    - "Is {hider} still looking after {cache}?"
    - "can I place mine {radius} from another"
    - "how many {log_type} logs on this {cache_type}"
    - "download the {filter} for {radius} around the campsite"
    - "check my answer to {hider}'s {cache_type}"
    - I forgot a pen
    - "grabbed {trackable}, {comment}"
    - "{filter} {container} close to the car"
    - "{cache} is never a {terrain}, I needed a ladder"
    - "post a {log_type} for the last three in {radius}"

accessible_ride_service:
  slots:
    rider: {descriptions: [passenger, Name of the passenger], list: person}
    aid: {descriptions: [mobility device, Mobility aid used], values: [power chair, walker, folding wheelchair, mobility scooter, cane, rollator, oxygen tank, guide dog]}
    pickup: {descriptions: [from, Pickup address], list: address}
    facility: {descriptions: [to, Place being visited], values: [Mercy General, the Royal Infirmary, Northside Dialysis, Sunrise Day Centre, St Luke's, the VA clinic, Elmwood Surgery, Moorfields, the county library]}
    purpose: {descriptions: [appointment, Reason for the trip], values: [dialysis, physio, chemo, shopping, an eye test, church, blood work, lunch club]}
    appointment_time: {descriptions: [be there by, When they must arrive], list: time}
    return_time: {descriptions: [collect at, When to be brought home], list: time}
    recurrence: {descriptions: [repeats, How often the ride repeats], list: frequency}
    escort: {descriptions: [companion, Who comes along], list: relative}
    assistance: {descriptions: [help level, Help needed from the driver], values: [door to door, kerb to kerb, hand to hand, stair assist, two person lift]}
    date: {descriptions: [day, Day of the ride], list: date}
  templates:
    - "ride to {facility} {date} for {appointment_time}"
    - "{rider} uses a {aid} and needs {assistance}"
    - "I have {purpose} {recurrence}, can that be a standing booking"
    - "Does my {escort} ride free?"
    - "fetch me from {facility} at {return_time}"
    - "{pickup} to {facility} with {aid}"
    - "{purpose} ran over, I won't be out by {return_time}"
    - "there are steps at {pickup} so {assistance} please"
    - "cancel {rider} {date}, she's poorly"
    - "the ramp was too narrow for my {aid}"
    - "my {escort} will be waiting at {pickup}"
    - "in at {appointment_time} out at {return_time} {recurrence}"
    - how do I prove I'm eligible
    - "Am I allowed to use it for {purpose}?"
    - "driver was late and {rider} missed the {appointment_time} slot"
    - "what does {assistance} include"
    - "room for my {escort} and a {aid} {date}?"
    - "{rider} {facility} {purpose} {recurrence}"
    - "I'm staying at {pickup} from {date}"
    - please ask him to ring the bell twice
    - "make it {recurrence} at {appointment_time}"
    - "ring my {escort} if I'm not home by {return_time}"
    - "upgrade {rider} to {assistance}"
    - can I have the same driver as before

carbon_trip_calculator:
  slots:
    mode: {descriptions: [transport, Way of travelling], values: [flying, driving, the train, coach, cycling, ferry, carpooling, motorbike]}
    alt_mode: {descriptions: [instead, Way of travelling to compare], values: [rail, bus, an electric car, walking, sailing, a video call, the sleeper, car sharing]}
    origin: {descriptions: [from, Start of the trip], list: city}
    destination: {descriptions: [to, End of the trip], list: city}
    distance: {descriptions: [length, Distance travelled], list: distance}
    amount: {descriptions: [emissions, Figure for emissions], values: ["2", "500", "1.4", half a, ten, "75", "3,000", "0.8"]}
    amount_unit: {descriptions: [unit, Unit of emissions], values: [tonnes, kg, tons, kilos, pounds, tonne]}
    project: {descriptions: [offset type, Kind of offset], values: [tree planting, peatland restoration, cookstoves, direct air capture, mangroves, biochar, wind farms]}
    period: {descriptions: [range, Span of time], list: period}
    goal: {descriptions: [reduction, Cut aimed for], list: percent}
    frequency: {descriptions: [how often, How often the trip is made], list: frequency}
  templates:
    - "{mode} versus {alt_mode} {origin} {destination}"
    - "offset {amount} {amount_unit} with {project}"
    - "I do {distance} {frequency}, what's that add up to"
    - "What was my footprint {period} in {amount_unit}?"
    - "would {alt_mode} cut it by {goal}"
    - "log {origin} to {destination}, {mode}"
    - "is {project} a con"
    - "is {amount} {amount_unit} a lot for one holiday"
    - "am I on track for {goal} {period}"
    - "greenest way to {destination}"
    - "{distance} of {mode} {period}"
    - "what if I used {alt_mode} {frequency}"
    - do contrails count
    - "we visit {destination} {frequency} to see the grandkids"
    - "How much {project} cancels out {distance}?"
    - "set a target of {goal} less {mode}"
    - "cap me at {amount} {amount_unit} {period}"
    - "donate to {project} {frequency}"
    - "is {alt_mode} even possible from {origin}"
    - where do these numbers come from
    - "boss wants {goal} off our {origin} office travel"
    - "the airline said {amount}, you say double"
    - "it's only {distance} so surely {mode} is fine"
    - show it as a chart

group_trip_kitty:
  slots:
    trip: {descriptions: [group, Name of the trip's group], list: nickname}
    payer: {descriptions: [paid by, Who paid], list: first_name}
    debtor: {descriptions: [owes, Who owes a share], list: first_name}
    amount: {descriptions: [sum, Figure paid], values: ["40", "125.50", sixty, "1,200", "18", "300", "7.80", ninety five, "2500"]}
    currency: {descriptions: [money, Currency paid in], list: currency}
    expense: {descriptions: [for, What was paid for], values: [petrol, the villa, groceries, lift passes, taxi, dinner, museum tickets, tolls, beers, boat hire]}
    split: {descriptions: [method, How it is divided], values: [equally, by nights, per couple, fifty fifty, by shares, three ways]}
    spent_on: {descriptions: [date, When it was paid], list: past_date}
    settle_via: {descriptions: [payment, How to pay back], list: payment}
    who: {descriptions: [people, Which members it covers], values: [everyone, just me, the drivers, both of us, the adults, the rest, nobody else]}
  templates:
    - "{payer} paid {amount} {currency} for {expense}"
    - "split {expense} {split} between {who}"
    - "What does {debtor} owe {payer}?"
    - "{trip} totals in {currency}"
    - "leave {debtor} out of {expense} {spent_on}"
    - "I sent {payer} {amount} by {settle_via}"
    - "{amount} {currency} {expense} {who}"
    - "nudge {debtor} about {trip}"
    - "why is it done {split} when I left early"
    - "who got {expense} {spent_on}"
    - "can {who} pay with {settle_via}"
    - "that was {currency} not what you put"
    - simplify the debts
    - "Add {debtor} to {trip} from {spent_on}"
    - "redo it {split}, {payer} had the big room"
    - "{debtor} doesn't have {settle_via}"
    - "we got {amount} back on the deposit, share it {split}"
    - "which rate did you use {spent_on}"
    - "show {who} the receipt"
    - are we square
    - "{payer} entered {expense} twice"
    - "close {trip} and request by {settle_via}"
    - "put {amount} in the pot from {who}"
    - "biggest spender on {trip}"

atlas_facts:
  slots:
    feature: {descriptions: [landform, Kind of geographical feature], values: [river, mountain, lake, desert, island, waterfall, canyon, glacier, peninsula, strait]}
    feature_name: {descriptions: [name, A named feature], values: [Danube, Kilimanjaro, Baikal, Atacama, Borneo, Angel Falls, Bay of Fundy, Sea of Galilee, Cape of Good Hope, Mekong]}
    superlative: {descriptions: [extreme, Which one is wanted], values: [longest, highest, deepest, driest, largest, smallest, most remote, northernmost]}
    continent: {descriptions: [part of world, Continent], values: [Africa, South America, Europe, Asia, Oceania, Antarctica, North America]}
    country: {descriptions: [nation, A country], list: country}
    other_country: {descriptions: [compared with, A second country], list: country}
    attribute: {descriptions: [fact, Fact asked for], values: [capital, population, area, elevation, time zone, flag, coastline, official language]}
    rank: {descriptions: [position, Place in the ranking], list: ordinal}
    unit: {descriptions: [measure, Unit for the answer], values: [miles, kilometres, feet, metres, square miles, hectares]}
    bearing: {descriptions: [direction, Compass direction], values: [north, south, east, west, southeast, north-west]}
  templates:
    - "{rank} {superlative} {feature} in {continent}"
    - "what's the {attribute} of {country}"
    - "Is {country} {bearing} of {other_country}?"
    - "how big is {feature_name} in {unit}"
    - "which {feature} separates {country} from {other_country}"
    - "{feature_name} {attribute} {unit}"
    - "is {feature_name} in {continent}"
    - "{country} {other_country} {attribute} comparison"
    - "settle a bet, is {feature_name} the {superlative}"
    - "if I sail due {bearing} from {country} where do I land"
    - "who comes {rank} by {attribute}"
    - "how many {unit} is the border with {other_country}"
    - why are maps so stretched at the top
    - "{continent}'s {superlative} {feature}"
    - "What lies {bearing} of {feature_name}?"
    - "and the {rank}?"
    - "name a {feature} in {country} for my crossword"
    - "landlocked places in {continent}"
    - "give it in {unit} please"
    - test me on something hard
    - "does {feature_name} reach {other_country}"
    - "{superlative} {feature} {bearing} of the equator"
    - "I thought it was {rank} in {continent}"
    - "how does a {feature} form"

car_auction_bids:
  slots:
    lot: {descriptions: [lot number, Number of the lot], values: ["114", "27A", "3052", nine, "480", "66", "1201", S95]}
    marque: {descriptions: [make, Maker of the car], values: [Jaguar, Porsche, Ford, Aston Martin, Datsun, Lancia, Chevrolet, MG, Citroen, Austin-Healey]}
    model: {descriptions: [name, Model of the car], values: [E-Type, "911", Mustang, DB5, "240Z", Delta Integrale, Bel Air, Midget, DS, Corvette Stingray]}
    year: {descriptions: [built, Year of the car], list: year}
    decade: {descriptions: [era, Decade of interest], values: [sixties, "1950s", "80s", pre-war, seventies, "1990s"]}
    state: {descriptions: [condition, State of the car], values: [barn find, concours, restored, unrestored, matching numbers, project, salvage]}
    bid: {descriptions: [offer, Amount to bid], list: large_money}
    ceiling: {descriptions: [max bid, Highest automatic bid], list: large_money}
    house: {descriptions: [auctioneer, Auction house], values: [Bonhams, RM Sotheby's, Mecum, Barrett-Jackson, Bring a Trailer, Copart, Gooding, Collecting Cars]}
    fee: {descriptions: [premium, Buyer's commission], list: percent}
    closing: {descriptions: [ends, When bidding ends], list: moment}
  templates:
    - "bid {bid} on lot {lot}"
    - "{state} {year} {marque} {model}"
    - "Start at {bid} and go up to {ceiling} for me."
    - "does {house} really add {fee}"
    - "{decade} {marque} lots ending {closing}"
    - "what did the last {state} {model} make at {house}"
    - "has {lot} met its reserve"
    - "what's {bid} plus {fee}"
    - "outbid again, raise my limit to {ceiling}"
    - "any rust on the {year} {model}"
    - "I'm driving {closing} so proxy {lot} to {ceiling}"
    - "are {decade} cars going down in value"
    - how do I get it home
    - "{house} {decade} catalogue"
    - "I typed {bid} by accident, retract it!"
    - "consign my late father's {year} {marque}"
    - "is the {fee} included in my {ceiling}"
    - "cold start video for {lot}"
    - "is it truly {state} or just polished"
    - can I inspect before the sale
    - "remind me {closing} about the {model}"
    - "would {house} drop to {fee} for a {marque}"
    - "{state} {decade} roadsters"
    - "does the {year} one close {closing}"

beach_day_finder:
  slots:
    beach: {descriptions: [name, Name of the beach], values: [Bondi, Camber Sands, Venice Beach, Porthcurno, Coney Island, Rhossili, Playa de Muro, Luskentyre, Cannon Beach, West Wittering]}
    shore: {descriptions: [surface, What the beach is made of], values: [sandy, pebbly, shingle, rocky, black sand, white sand]}
    character: {descriptions: [feel, What it is like], values: [secluded, lively, sheltered, shallow, naturist, unspoilt, dog friendly]}
    facility: {descriptions: [amenity, Something it should have], values: [lifeguards, toilets, sun loungers, showers, beach huts, a cafe, wheelchair matting, volleyball nets]}
    hazard: {descriptions: [worry, Danger asked about], values: [jellyfish, rip currents, sewage, algae, sharks, weever fish, seaweed, cliff falls]}
    flag: {descriptions: [warning flag, Flag flying], values: [red, yellow, green, purple, chequered, red and yellow]}
    water_temp: {descriptions: [sea temperature, Temperature of the water], list: temperature}
    town: {descriptions: [from, Town they are setting out from], list: city}
    drive: {descriptions: [travel time, Longest journey], list: duration}
    day: {descriptions: [when, Day of the visit], list: date}
  templates:
    - "{character} {shore} beach within {drive} of {town}"
    - "does {beach} have {facility}"
    - "Any {hazard} at {beach} {day}?"
    - "what does the {flag} flag mean"
    - "is {water_temp} too cold for a toddler"
    - "{town} beaches with {facility}"
    - "how packed will {beach} be {day}"
    - "flag's {flag}, is that because of {hazard}"
    - "somewhere {character} where the sea's above {water_temp}"
    - "is {beach} {shore}, I hate getting my feet cut"
    - "I'd go {drive} for somewhere with no {hazard}"
    - can we have a barbecue
    - "{shore} cove reachable by bus from {town}"
    - "will it be a {flag} flag {day}"
    - "Are there {facility} out of season?"
    - "app said {water_temp} but it's freezing"
    - "{character} with {facility} for {day}"
    - "what do I do about {hazard}"
    - "is {beach} more than {drive} away"
    - when's sunset
    - "can I paddleboard under a {flag} flag"
    - "when does the water near {town} reach {water_temp}"
    - "too {shore} and not {character} enough, try again"
    - "{drive} max, sea at least {water_temp}"

customs_declarations:
  slots:
    goods: {descriptions: [item, What is being brought in], values: [whisky, cigarettes, cheese, perfume, seeds, a laptop, cured ham, antiques, prescription pills, wooden carvings]}
    quantity: {descriptions: [amount, Figure for the amount], values: ["2", "200", five, "1.5", twelve, "40", three, "750"]}
    unit: {descriptions: [measure, Unit of the amount], values: [litres, bottles, cartons, kilos, grams, pieces, ml]}
    origin: {descriptions: [from, Country it comes from], list: country}
    destination: {descriptions: [into, Country it is entering], list: country}
    value: {descriptions: [worth, Value of the goods], list: money}
    use: {descriptions: [purpose, What the goods are for], values: [gift, personal use, resale, sample, repair, exhibition]}
    charge: {descriptions: [tax, Kind of charge], values: [duty, import VAT, excise, handling fee, tariff, GST]}
    route: {descriptions: [arriving by, How it arrives], values: [air, post, ferry, car, courier, cruise ship]}
    tariff_code: {descriptions: [hs code, Classification code], values: ["2208.30", "0406", "8471 30", "3303.00", "9706", "6109.10", "4420"]}
  templates:
    - "can I bring {quantity} {unit} of {goods} into {destination}"
    - "{charge} on {value} from {origin}"
    - "It's for {use}, do I still declare it?"
    - "{origin} {destination} allowance by {route}"
    - "is {tariff_code} right for {goods}"
    - "they confiscated my {goods} coming back from {origin}"
    - "why {charge} on a {use} worth {value}"
    - "limit in {unit} if I come by {route}"
    - "{tariff_code} {charge} rate {destination}"
    - "I've got {quantity} {unit}, red or green channel"
    - "sending {goods} by {route} as a {use}"
    - can we pool our allowances
    - "declare {value} under {tariff_code}"
    - "how do I reclaim {charge} when leaving {destination}"
    - "Is {quantity} over the limit?"
    - "seller in {origin} marked it {use}, is that trouble"
    - what happens if I just don't say
    - "{quantity} {unit} {goods} {value}"
    - "is it different by {route}"
    - "broker used {tariff_code} and it doubled the bill"
    - "does {destination} ban {goods}"
    - how much cash can I carry
    - "made in {origin} but bought elsewhere for {value}"
    - "temporary import for {use}"

house_sitting_swaps:
  slots:
    city: {descriptions: [location, Where the home is], list: city}
    home: {descriptions: [dwelling, Sort of home], values: [cottage, apartment, farm, beach house, cabin, townhouse, houseboat]}
    animal: {descriptions: [pets, Animals to look after], values: [cats, hens, an elderly spaniel, horses, tropical fish, bees, two huskies, a parrot]}
    chore: {descriptions: [duty, Task expected], values: [watering, mowing, collecting the post, pool cleaning, dog walking, giving tablets, putting bins out]}
    arrangement: {descriptions: [type, Kind of deal], values: [sit, simultaneous swap, points stay, room exchange, long term sit]}
    host: {descriptions: [owner, Name of the homeowner], list: first_name}
    sitter: {descriptions: [guest, Name of the sitter], list: first_name}
    start: {descriptions: [from, First day], list: date}
    length: {descriptions: [duration, How long], list: duration}
    badge: {descriptions: [verification, Check a member has passed], values: [ID verified, background checked, top rated, referenced, insured]}
  templates:
    - "{city} {arrangement} from {start} for {length}"
    - "need someone {badge} to mind {animal}"
    - "Ask {host} how much {chore} is involved"
    - "accept {sitter} for {start}"
    - "any {home} with {animal} near {city}"
    - "is {sitter} {badge}"
    - "offer our {home} as a {arrangement}"
    - "{host} never mentioned {animal} in the listing"
    - "add {chore} to the welcome guide for {sitter}"
    - "can I leave {animal} alone for {length}"
    - "apply for {host}'s {home}"
    - "no {chore} please, I've a bad back"
    - who pays if something gets broken
    - "{sitter} pulled out and we fly {start}!"
    - "How do I become {badge}?"
    - "is a car included in the {city} {arrangement}"
    - "tell {host} we can stay {length}"
    - "{badge} hosts only, {city}, {start}"
    - "how does a {arrangement} work"
    - I'm locked out
    - "{length} in a {home} with just {chore} to do"
    - "review {sitter}: left the {home} spotless"
    - "video call with {host} before we commit"
    - "do I need a work visa for {length} of {chore}"

live_flight_spotter:
  slots:
    callsign: {descriptions: [flight, Flight number or callsign], values: [BA117, UAL90, Speedbird 9, EK2, RYR45X, QF1, DL404, AF66, N628TS]}
    airframe: {descriptions: [aircraft, Type of aircraft], values: [A380, "747", Dreamliner, Spitfire, C-17, A220, Chinook, Beluga, "737 MAX", Dash 8]}
    operator: {descriptions: [airline, Who flies it], values: [Emirates, Cargolux, RAF, Southwest, Icelandair, Cathay Pacific, Coast Guard, Air New Zealand, Wizz]}
    traffic: {descriptions: [category, Kind of traffic], values: [military, cargo, private, helicopter, glider, medevac, passenger]}
    airport: {descriptions: [field, Airport watched], values: [Heathrow, LAX, St Maarten, Gatwick, Anchorage, Madeira, Schiphol, Boston Logan, Leeds Bradford]}
    runway: {descriptions: [strip, Runway in use], values: ["27L", "09R", "24", "18R", "04L", "36", two five right]}
    movement: {descriptions: [phase, What the aircraft is doing], values: [landing, departing, circling, diverting, taxiing, holding, climbing]}
    altitude: {descriptions: [height, Height figure], values: ["3000", "35,000", five hundred, "10k", "1200", "8000"]}
    bound: {descriptions: [relation, Relation to that height], values: [below, above, under, over, around]}
    livery: {descriptions: [paint scheme, Special paint], values: [retro, Star Alliance, Pokemon, all black, anniversary, Northern Lights, pride]}
  templates:
    - "where's {callsign}"
    - "{operator} {airframe} {movement} at {airport}"
    - "Show only {traffic} {bound} {altitude} feet"
    - "is {airport} using {runway}"
    - "why is {callsign} {movement}"
    - "alert me when the {livery} {airframe} comes to {airport}"
    - "what's that {traffic} thing {movement} over my house"
    - "best photo spot for {runway} at {airport}"
    - "how many {airframe} does {operator} have left"
    - "is {callsign} the {livery} one"
    - "hide everything {bound} {altitude}"
    - "next heavy {movement} on {runway}"
    - what does squawk 7700 mean
    - "{operator} {livery} jet schedule"
    - "Replay {callsign} from when it went {bound} {altitude}"
    - "why don't {traffic} flights show up"
    - "when do they switch to {runway}"
    - "log {operator} {airframe} {livery}"
    - "is it legal to fly {bound} {altitude} ft at night"
    - can I listen to the tower
    - "{airport} {traffic} arrivals"
    - "did {callsign} go around on {runway}"
    - "how old is that {airframe}"
    - "anything from {operator} overhead"

national_park_permits:
  slots:
    park: {descriptions: [unit, Name of the park], values: [Yellowstone, Grand Canyon, Glacier, Torres del Paine, Arches, Mount Rainier, Fiordland, Denali, Joshua Tree, Jasper]}
    permit: {descriptions: [pass type, Kind of permit], values: [backcountry, timed entry, day use, overnight, climbing, filming, river, stock use]}
    trailhead: {descriptions: [entry point, Where the trip starts], values: [Happy Isles, Bright Angel, Logan Pass, Paradise, Whitney Portal, Lyell Canyon, Many Glacier, South Kaibab, Tuolumne Meadows]}
    first_choice: {descriptions: [preferred date, Date wanted most], list: date}
    second_choice: {descriptions: [backup date, Date wanted otherwise], list: date}
    group_size: {descriptions: [people, Number in the party], list: count}
    leader: {descriptions: [permit holder, Person named on the permit], list: person}
    allocation: {descriptions: [method, How permits are given out], values: [lottery, walk-up, advance reservation, waitlist, first come first served]}
    rule_topic: {descriptions: [regulation, Subject of a rule], values: [drones, campfires, dogs, food storage, swimming, firearms, human waste, e-bikes]}
    annual_pass: {descriptions: [pass held, Pass already held], values: [America the Beautiful, Senior Pass, Discovery Pass, Access Pass, military pass, Every Kid Outdoors]}
  templates:
    - "{park} {permit} permit {first_choice}"
    - "enter the {allocation} for {trailhead}, {group_size} people"
    - "We'd like {first_choice} but could do {second_choice}."
    - "are {rule_topic} restricted in {park}"
    - "does my {annual_pass} cover {permit}"
    - "make {leader} the trip leader"
    - "odds for {trailhead} by {allocation}"
    - "{leader} can't come, can the other {group_size} still go"
    - "anything from {trailhead} {second_choice} if that fails"
    - "is {park} {allocation} this year"
    - "ranger fined us over {rule_topic} near {trailhead}"
    - "the {annual_pass} is in {leader}'s name"
    - do I need to print it
    - "{permit} {group_size} {first_choice} backup {second_choice}"
    - "When does the {permit} {allocation} open?"
    - "can I buy the {annual_pass} at the {park} gate"
    - "does a {permit} permit change the rules on {rule_topic}"
    - "did {leader} win {first_choice}"
    - "is {group_size} too many for one {annual_pass}"
    - what if there's a government shutdown
    - "give up {second_choice}, we got the other"
    - "shuttle to {trailhead}"
    - "{park} {rule_topic} policy"
    - where do kids get the junior ranger badge

carpool_matching:
  slots:
    from_area: {descriptions: [home end, Neighbourhood they leave from], list: neighbourhood}
    workplace: {descriptions: [employer, Company they commute to], list: company}
    role: {descriptions: [as, Whether they drive or ride], values: [driver, passenger, rider, either]}
    leave_time: {descriptions: [outbound, When they set off], list: time}
    home_time: {descriptions: [return, When they head back], list: time}
    weekday: {descriptions: [day, Day of the week], list: weekday}
    seats: {descriptions: [spaces, Number of free seats], list: count}
    contribution: {descriptions: [fuel share, Money towards the ride], list: money}
    preference: {descriptions: [rule, What they want of the ride], values: [non smoking, quiet, women only, pet free, chatty, no food, radio off]}
    match: {descriptions: [partner, Person they share with], list: first_name}
  templates:
    - "anyone going {from_area} to {workplace} about {leave_time}"
    - "I've {seats} spare seats every {weekday}"
    - "Sign me up as {role}, {preference} please"
    - "tell {match} I'm stuck at work till {home_time}"
    - "is {contribution} fair from {from_area}"
    - "{weekday} {leave_time} {role}"
    - "{match} still owes me {contribution}"
    - "who leaves {workplace} after {home_time}"
    - "it said {preference} and it really wasn't"
    - "car's in the garage {weekday} so switch me to {role}"
    - "does {workplace} give a better parking spot for {seats} sharing"
    - "out {leave_time} back {home_time} {contribution} a day"
    - will this affect my insurance
    - "don't pair me with {match} again"
    - "{preference} rides through {from_area}"
    - "Only {seats} left, the child seat's in"
    - "can {match} do {leave_time} on {weekday}"
    - "I'm new at {workplace} and happy to be {role}"
    - "offer {seats} seats at {contribution} each"
    - what if my lift cancels
    - "detour via {from_area} on the {home_time} run"
    - "does the {role} get to pick {preference}"
    - how much have I saved so far
    - "skip this {weekday}, working from home"

antique_map_shop:
  slots:
    place: {descriptions: [subject, Place the map shows], list: region}
    cartographer: {descriptions: [mapmaker, Who drew the map], values: [John Speed, Mercator, Ortelius, Blaeu, Rand McNally, Saxton, Bartholomew, Sanborn, Cassini, Herman Moll]}
    sheet_kind: {descriptions: [item, Kind of item], values: [sea chart, town plan, atlas, globe, road map, railway map, bird's eye view, survey sheet]}
    title: {descriptions: [work, Title of the map or atlas], values: [Theatre of the World, A New Map of the Heavens, The Road from London to Dover, Leo Belgicus, Chart of the Gulf Stream, Plan of the City and Environs, Atlas Maior, Islands of the South Seas]}
    century: {descriptions: [age, Century it dates from], list: ordinal}
    year: {descriptions: [dated, Year printed], list: year}
    edition: {descriptions: [originality, Whether it is original], values: [original, reproduction, facsimile, first edition, later state, reprint]}
    scale: {descriptions: [ratio, Scale of the map], values: ["1:25,000", one inch, "1:50000", six inch, "1:10k", quarter inch]}
    mount: {descriptions: [framing, How it is presented], values: [framed, rolled, linen backed, folded, mounted, laminated]}
    price: {descriptions: [budget, Amount to spend], list: money}
    flaw: {descriptions: [damage, Damage to the paper], values: [foxing, a tear, water stains, worm holes, fading, tape marks]}
  templates:
    - "{century} century {sheet_kind} of {place}"
    - "have you got {cartographer}'s {title}"
    - "Is the {year} {sheet_kind} an {edition} copy?"
    - "{scale} {place} {mount}"
    - "retirement present under {price}, he grew up in {place}"
    - "does {flaw} ruin the value of a {cartographer}"
    - "{title} {year} {edition}"
    - "how much more to have it {mount}"
    - "found a {sheet_kind} in the attic with {flaw}"
    - "would you take {price} for {title}"
    - "my house centred at {scale}, as it was in {year}"
    - "was {cartographer} {century} century"
    - why is the sea full of monsters
    - "it came {mount} but with {flaw} you didn't mention"
    - "{edition} is fine if it's below {price}"
    - "What does {scale} mean in practice?"
    - "{cartographer} {place} {edition}"
    - "can you ship {title} {mount}"
    - "anything {century} century for {price}"
    - will sunlight harm it
    - "who can repair {flaw}"
    - "full set of {scale} sheets from {year}"
    - "I collect the {century} century, any new {sheet_kind} in"
    - do you do valuations

toll_tag_account:
  slots:
    crossing: {descriptions: [toll road, Tolled road or bridge], values: [Dartford Crossing, Golden Gate Bridge, M6 Toll, New Jersey Turnpike, Mersey Gateway, Lincoln Tunnel, "407 ETR", CityLink, Bay Bridge, Tyne Tunnel]}
    tag: {descriptions: [transponder, Brand of toll tag], values: [E-ZPass, FasTrak, SunPass, TxTag, Telepass, Linkt, I-PASS, Good To Go]}
    old_plate: {descriptions: [remove plate, Plate to take off], list: code}
    new_plate: {descriptions: [add plate, Plate to put on], list: code}
    axles: {descriptions: [axle count, Number of axles], list: count}
    crossed_on: {descriptions: [date, When they used the road], list: past_date}
    amount: {descriptions: [charge, Amount of the toll or fine], list: money}
    notice: {descriptions: [letter, Kind of notice received], values: [penalty, invoice, final demand, violation, statement, reminder]}
    state: {descriptions: [region, State driven in], list: region}
    request: {descriptions: [action, What they want to do], values: [dispute, pay, waive, appeal, split, download]}
  templates:
    - "{request} the {crossing} {notice} from {crossed_on}"
    - "swap {old_plate} for {new_plate}"
    - "Does {tag} work in {state}?"
    - "{crossing} with {axles} axles, how much"
    - "got a {notice} for {amount} though I have {tag}"
    - "I sold {old_plate} before {crossed_on}"
    - "forgot to pay {crossing} {crossed_on}"
    - "load {amount} on my {tag}"
    - "camera read it as {axles} axles, it's a hatchback"
    - "add rental {new_plate} while I'm in {state}"
    - "can you {request} the {amount} admin fee"
    - "never been to {state} so why the {notice}"
    - where on the windscreen does it go
    - "is {new_plate} linked to {tag} yet"
    - "Take {old_plate} off, it's been scrapped"
    - "{tag} didn't beep at {crossing}"
    - "towing makes it {axles}, do I need another tag"
    - "how long do I have to {request} a {notice}"
    - "{state} tolls {crossed_on}"
    - close my account
    - "move the {amount} from {old_plate} to {new_plate}"
    - "is {crossing} cheaper at night"
    - "I want to {request} everything"
    - "class for {axles} axle horsebox"

hot_spring_spas:
  slots:
    bath: {descriptions: [spa name, Name of the baths], values: [Blue Lagoon, Szechenyi, Thermae Bath Spa, Banff Upper, Kusatsu, Saturnia, Hanmer Springs, Glenwood, Friedrichsbad, Termas Geometricas]}
    country: {descriptions: [destination, Country to visit], list: country}
    pool: {descriptions: [bath kind, Kind of bath], values: [outdoor pool, mud bath, cold plunge, steam cave, private tub, sauna, foot bath]}
    water: {descriptions: [mineral, Kind of water], values: [sulphur, silica, iron rich, saline, alkaline, carbonated]}
    heat: {descriptions: [temperature, Water temperature], list: temperature}
    treatment: {descriptions: [add on, Spa treatment], values: [massage, body scrub, facial, seaweed wrap, float therapy, reflexology]}
    entry_time: {descriptions: [slot, Entry time], list: time}
    date: {descriptions: [day, Day of the visit], list: date}
    policy: {descriptions: [dress code, Bathing rule], values: [clothing optional, swimsuits required, single sex, tattoo friendly, adults only, mixed]}
    ailment: {descriptions: [complaint, Health issue], values: [eczema, arthritis, back pain, psoriasis, low blood pressure, sore muscles]}
  templates:
    - "{bath} {date} {entry_time} two adults"
    - "{policy} {water} springs in {country}"
    - "Is {water} water good for {ailment}?"
    - "add a {treatment} after the {pool}"
    - "is {heat} safe with {ailment}"
    - "is {bath} {policy} {date}"
    - "our flight's late, can {entry_time} slide"
    - "{country} inns with their own {pool}"
    - "how long should I stay in at {heat}"
    - "{treatment} at {bath} price"
    - "will {water} wreck my hair"
    - "I'm shy, is the {pool} {policy}"
    - are robes included
    - "anything at {entry_time} with a {treatment}"
    - "The {pool} was barely {heat}."
    - "which {treatment} helps {ailment}"
    - "bathing manners in {country}"
    - "is {bath} heaving at {entry_time}"
    - "{water} {pool} around {heat}"
    - can I take my phone in
    - "gift voucher for {date} with {treatment}"
    - "doctor suggested {country} for my {ailment}"
    - "when are the {policy} sessions"
    - "shuttle to {bath} {date}"

bike_courier_dispatch:
  slots:
    rider: {descriptions: [courier, Name of the courier], list: first_name}
    collect_from: {descriptions: [sender, Business sending the item], list: company}
    deliver_to: {descriptions: [address, Where it goes], list: address}
    recipient: {descriptions: [attention, Who receives it], list: person}
    contents: {descriptions: [item, What is being carried], values: [contracts, blood samples, keys, a birthday cake, hard drives, fabric swatches, passports, a bridesmaid dress, architectural models]}
    vehicle: {descriptions: [transport, Vehicle to use], values: [pushbike, motorbike, cargo bike, small van, on foot]}
    priority: {descriptions: [service, How fast], values: [rush, direct, same day, economy, super rush, overnight]}
    deadline: {descriptions: [due, When it must arrive], list: time}
    handling: {descriptions: [instruction, Care needed], values: [fragile, keep upright, confidential, keep cold, do not bend, signature required]}
    job_no: {descriptions: [docket, Job number], list: code}
  templates:
    - "{priority} {vehicle} from {collect_from} to {deliver_to}"
    - "{contents} for {recipient} by {deadline}"
    - "Where's {rider} got to with {job_no}?"
    - "mark it {handling}, it's {contents}"
    - "{recipient} isn't at {deliver_to}, what shall I do"
    - "give the {collect_from} pickup to {rider}"
    - "will {contents} fit on a {vehicle}"
    - "who signed for {job_no}"
    - "{rider} has a puncture and it's due {deadline}"
    - "{priority} {handling} attention {recipient}"
    - "{collect_from} say nothing's ready"
    - "wait and return at {deliver_to}"
    - who's free in the west end
    - "bump {job_no} up to {priority}"
    - "Court closes at {deadline} so these {contents} can't be late"
    - "label said {handling} and it arrived squashed"
    - "is {rider} on the {vehicle} today"
    - "hand it only to {recipient}"
    - "bill {job_no} to {collect_from}"
    - loading bay won't let me in
    - "can {priority} make {deliver_to} before {deadline}"
    - "send a {vehicle}, it's {handling}"
    - how much is waiting time
    - "ring {recipient} when {rider} is outside"

long_distance_pilgrimage:
  slots:
    way: {descriptions: [route, Name of the pilgrim route], values: [Camino Frances, Via Francigena, Kumano Kodo, St Cuthbert's Way, Camino del Norte, Shikoku 88, St Olav's Way, Pilgrims' Way, Via de la Plata]}
    stage_from: {descriptions: [start village, Where the day's walk starts], values: [Sarria, Roncesvalles, Lucca, Melrose, Burgos, Takijiri, Astorga, Porto, Siena]}
    stage_to: {descriptions: [end village, Where the day's walk ends], values: [Portomarin, Pamplona, San Gimignano, Wooler, Leon, Hongu, O Cebreiro, Tui, Burgos]}
    daily: {descriptions: [pace, Distance each day], list: distance}
    lodging: {descriptions: [bed, Kind of place to sleep], values: [albergue, monastery, guesthouse, parish hall, pension, temple lodging, donativo]}
    ailment: {descriptions: [injury, Walker's complaint], values: [blisters, shin splints, tendonitis, sunburn, bed bug bites, a swollen knee]}
    service: {descriptions: [help, Service needed], values: [bag transfer, stamp, pharmacy, laundry, taxi, cobbler, pilgrim menu]}
    month: {descriptions: [season, Month of the walk], list: month}
    pack: {descriptions: [load, Weight of the pack], list: weight}
    stage: {descriptions: [day number, Which stage], list: ordinal}
  templates:
    - "{stage_from} to {stage_to}, how hilly"
    - "can I finish the {way} doing {daily} a day"
    - "{lodging} in {stage_to} with beds left"
    - "I've got {ailment} and need a {service}"
    - "Is the {way} too hot in {month}?"
    - "is {pack} too heavy for {daily}"
    - "split the {stage} stage in two"
    - "{service} {stage_from} {stage_to}"
    - "will the {lodging} let me stay on with {ailment}"
    - "{way} {stage} day water stops"
    - "post {pack} of stuff ahead to {stage_to}"
    - "is the {lodging} at {stage_from} open in {month}"
    - do I have to be religious
    - "does {stage_from} count for the certificate"
    - "Only managed {daily} because of {ailment}."
    - "does the {service} take bags over {pack}"
    - "walking the {way} alone in {month}"
    - "everyone says the {stage} is the hardest"
    - "where's the {service} in {stage_from}"
    - I haven't seen an arrow for ages
    - "could {pack} be causing my {ailment}"
    - "{month} start, {daily} average, make me a plan"
    - "rest day after the {stage} at a nice {lodging}"
    - "boots or trainers for the {way}"

home_energy_survey:
  slots:
    measure: {descriptions: [upgrade, Improvement being considered], values: [loft insulation, triple glazing, heat pump, solar panels, cavity fill, draught proofing, smart thermostat, home battery]}
    heating: {descriptions: [current system, Present heating], values: [gas boiler, oil furnace, storage heaters, wood burner, baseboard, district heating]}
    wall: {descriptions: [construction, What the walls are], values: [solid brick, timber frame, stone, cavity, concrete block, cob]}
    current_band: {descriptions: [rating now, Present energy rating], values: [D, E, F, G, C]}
    target_band: {descriptions: [rating goal, Rating aimed for], values: [A, B, C, D]}
    built: {descriptions: [year, Year the house was built], list: year}
    roof: {descriptions: [aspect, Way the roof faces], values: [south facing, east west, north facing, flat, south-west]}
    size: {descriptions: [floor area, Size of the house], list: area}
    bill: {descriptions: [energy cost, What they pay], list: money}
    grant: {descriptions: [scheme, Funding scheme], values: [Boiler Upgrade Scheme, ECO4, Greener Homes, Warm Homes, Weatherization Assistance, Mass Save, Home Energy Scotland]}
  templates:
    - "how do I get from {current_band} to {target_band}"
    - "{measure} for a {built} {wall} house"
    - "We pay {bill} a month with the {heating}, is that bad?"
    - "does {grant} pay for {measure}"
    - "is a {roof} roof any use"
    - "{size} {wall} {heating}"
    - "will {measure} cause damp in {wall} walls"
    - "tenants need it to be {target_band} and it's {current_band}"
    - "can I get {grant} on band {current_band}"
    - "what size system for {size}"
    - "should I rip out the {heating} or wait"
    - "built {built}, {roof}, a bit shaded"
    - the back bedroom is always freezing
    - "would {measure} take {bill} off"
    - "Is {target_band} realistic for something from {built}?"
    - "{grant} turned me down because of my {heating}"
    - "payback on a {roof} array if my bill's {bill}"
    - "assessor gave it {current_band} without going in the loft"
    - "{size} home {bill} quarterly"
    - how long does the certificate last
    - "installers approved for {grant}"
    - "cheapest route to {target_band} with {wall}"
    - "extension added {size} in {built}, {roof}"
    - "what grants are going for {measure}"

drone_airspace_check:
  slots:
    drone: {descriptions: [aircraft, Model of drone], values: [Mini 4 Pro, Mavic 3, Avata, Skydio 2, Autel Evo, Anafi, Air 2S, Matrice 300, Tello]}
    location: {descriptions: [site, Where they want to fly], list: landmark}
    height: {descriptions: [altitude, Height figure], values: ["400", "120", fifty, "200", "30", "75", one hundred]}
    height_unit: {descriptions: [unit, Unit of height], values: [feet, metres, ft, m, meters]}
    airspace: {descriptions: [zone, Kind of airspace], values: [Class B, restricted, Class G, controlled, prohibited, Class D, danger area]}
    purpose: {descriptions: [job, Reason for the flight], values: [roof inspection, wedding video, crop survey, fun, mapping, search and rescue, estate agent photos]}
    licence: {descriptions: [certificate, Qualification held], values: [Part 107, A2 CofC, GVC, TRUST, flyer ID, RePL]}
    start: {descriptions: [when, When the flight begins], list: moment}
    mass: {descriptions: [weight, Weight of the drone], list: weight}
    over: {descriptions: [overflying, What is underneath], values: [crowds, a motorway, livestock, private gardens, a railway, water, a school]}
  templates:
    - "can I fly at {location} {start}"
    - "request {height} {height_unit} in {airspace} airspace"
    - "Do I need {licence} for {purpose}?"
    - "can a {drone} go over {over}"
    - "it's only {mass}, must I register"
    - "is {location} {airspace}"
    - "too windy for the {drone} {start}?"
    - "{purpose} {location} {height} {height_unit}"
    - "I hold {licence}, does that allow {over}"
    - "{drone} with the big battery is {mass}"
    - "how many {height_unit} away from {over} must I be"
    - "my {drone} refuses to take off, says {airspace}"
    - it's stuck in a tree
    - "insurance for {purpose} {start}"
    - "Log a {purpose} flight, max {height}"
    - "when does my {licence} expire"
    - "rules for {mass} near {over}"
    - "who owns the land round {location}"
    - "is {height} {height_unit} measured from the cliff top"
    - a man is shouting at me about privacy
    - "tell the tower I'm launching {start}"
    - "does {licence} cover {mass} in {airspace}"
    - can I take the batteries on a plane
    - "best {drone} settings for {purpose}"

heritage_steam_railway:
  slots:
    railway: {descriptions: [line, Name of the railway], values: [Bluebell, Severn Valley, Durango & Silverton, Ffestiniog, North Yorkshire Moors, Strasburg, Puffing Billy, Keighley and Worth Valley, Cass Scenic]}
    locomotive: {descriptions: [engine, Name of the engine], values: [Flying Scotsman, Tornado, Big Boy, Sir Nigel Gresley, Duchess of Sutherland, Blanche, City of Truro, Mallard, Black Prince]}
    traction: {descriptions: [power, Kind of engine], values: [steam, diesel, railcar, narrow gauge, electric]}
    event: {descriptions: [special, Special event], values: [Santa Special, Autumn Gala, Forties Weekend, Murder on the Line, Polar Express, Rails and Ales, Day Out with Thomas, Steam in Lights]}
    carriage: {descriptions: [seating, Kind of carriage], values: [observation car, Pullman, open gondola, third class, compartment, dining car, brake van]}
    halt: {descriptions: [station, Station on the line], values: [Goathland, Sheffield Park, Bewdley, Tan-y-Bwlch, Oakworth, Belgrave, Rockwood, Pickering, Arley]}
    meal: {descriptions: [dining, Meal served], values: [cream tea, Sunday roast, fish and chips, full breakfast, five course dinner, ploughman's]}
    date: {descriptions: [day, Day of the visit], list: date}
    departure: {descriptions: [time, Departure time], list: time}
    tickets: {descriptions: [seats, Number of tickets], list: count}
  templates:
    - "is {locomotive} running on the {railway} {date}"
    - "{tickets} {carriage} seats for {event}"
    - "Is the {departure} from {halt} {traction}?"
    - "{meal} in the {carriage} for our anniversary"
    - "can we hop off at {halt} and catch the {departure}"
    - "{railway} {event} dates"
    - "we came for {locomotive} and got a {traction} instead"
    - "{date} {departure} {tickets} adults"
    - "does {event} include {meal}"
    - "can a wheelchair get in the {carriage} at {halt}"
    - "when does {locomotive} pass {halt}"
    - "{traction} driver experience {railway}"
    - will we get covered in soot
    - "make {tickets} of the {meal} vegetarian"
    - "Which engine is hauling {event} {date}?"
    - "is the {carriage} heated on the {departure}"
    - "can my grandson see the cab of {locomotive}"
    - "is there parking at {halt}"
    - "fire risk, so is {traction} off {date}"
    - how do I volunteer
    - "{railway} {meal} train"
    - "{event} sold out, any returns for {tickets}"
    - which side has the best view
    - "how fast can {locomotive} go"

land_and_farm_sales:
  slots:
    land_type: {descriptions: [use, Kind of land], values: [pasture, arable, woodland, orchard, paddock, building plot, ranch, smallholding, hunting land]}
    size: {descriptions: [acreage, Figure for the size], values: ["5", forty, "120", "2.5", ten, "640", half an, "18"]}
    size_unit: {descriptions: [unit, Unit of area], values: [acres, hectares, ha, acre]}
    county: {descriptions: [region, Where the land is], list: region}
    soil: {descriptions: [ground, Kind of soil], values: [loam, heavy clay, chalk, peat, sandy, silt]}
    right: {descriptions: [included, Rights that come with it], values: [water rights, mineral rights, fishing rights, grazing rights, right of way, timber rights]}
    structure: {descriptions: [building, Building on the land], values: [barn, stables, farmhouse, polytunnel, grain store, cabin, milking parlour]}
    tenure: {descriptions: [holding, How it is held], values: [freehold, leasehold, tenanted, owner financed, vacant possession]}
    price: {descriptions: [asking, Price of the land], list: large_money}
    plan: {descriptions: [intention, What the buyer wants to do], values: [keep a few sheep, plant a vineyard, live off grid, run a glamping site, grow cut flowers, rewild the lot, put up a tiny house]}
  templates:
    - "{size} {size_unit} {land_type} {county}"
    - "I want to {plan} and have {price}"
    - "Does it come with {right}?"
    - "{tenure} {land_type} with a {structure}"
    - "can you {plan} on {soil}"
    - "is {price} steep for {size} {size_unit}"
    - "could the {structure} be converted"
    - "{county} {land_type} with {right}"
    - "is the bottom field {soil}, it looked boggy"
    - "would I be allowed to {plan} in {county}"
    - "seller is keeping the {right}, should I worry"
    - "what does {tenure} mean for me"
    - who maintains the fences
    - "would they sell just {size} {size_unit} and the {structure}"
    - "Offer {price} for it {tenure}."
    - "{soil} {land_type} going rate"
    - "how many {size_unit} do I need to {plan}"
    - "asbestos on the {structure} roof?"
    - "{county} {tenure} under {price}"
    - is there mains power to the gate
    - "neighbour claims {right} over {size} of it"
    - "does {soil} drain well"
    - "farm auctions in {county}"
    - "lease out my {land_type}"

marine_forecast_radio:
  slots:
    sea_area: {descriptions: [zone, Forecast area], values: [Dogger, Fastnet, Irish Sea, Chesapeake Bay, Biscay, Puget Sound, German Bight, Cook Strait, Forties, Gulf of Maine]}
    element: {descriptions: [parameter, Part of the forecast], values: [wind, visibility, swell, sea state, pressure, wave period, fog]}
    force: {descriptions: [strength, Wind figure], values: ["15", "6", twenty five, "30", "8", twelve, "40"]}
    force_unit: {descriptions: [unit, Unit of the wind], values: [knots, kts, Beaufort, m/s, mph]}
    wind_from: {descriptions: [direction, Where the wind blows from], values: [southwest, northerly, NE, easterly, west, SSW]}
    change: {descriptions: [trend, How it is changing], values: [veering, backing, easing, building, freshening, dying]}
    warning: {descriptions: [alert, Kind of warning], values: [gale, small craft, storm, freezing spray, squall, hurricane force]}
    when: {descriptions: [time, Time asked about], list: moment}
    buoy: {descriptions: [station, Reporting buoy or lighthouse], values: [Sevenstones, "46026", Channel Lightvessel, Cape Elizabeth, M5, Diamond Shoals, K2, Sandettie]}
    offshore: {descriptions: [range, Distance from the coast], list: distance}
  templates:
    - "{sea_area} {element} {when}"
    - "any {warning} warnings for {sea_area}"
    - "Will it stay under {force} {force_unit} {when}?"
    - "what's {buoy} reading for {element}"
    - "when does the {wind_from} start {change}"
    - "{element} {offshore} out"
    - "we've got {force} {force_unit} {wind_from} and {change}"
    - "is the {warning} advisory lifted {when}"
    - "{buoy} hasn't reported since midnight"
    - "give {buoy} in {force_unit}"
    - "is it {change} in {sea_area}"
    - "sheltered anchorage in a {wind_from} within {offshore}"
    - read it again slowly
    - "does the {warning} alert reach {offshore} offshore"
    - "Wake the skipper if gusts top {force}."
    - "weather window to cross {sea_area}"
    - "what does {change} mean"
    - "{wind_from} against the tide {when}, how nasty"
    - "how far is {buoy} from us, about {offshore}?"
    - the barometer's dropping like a stone
    - "is {force} {force_unit} a {warning}"
    - "three day {element} outlook"
    - compress it for the satellite phone
    - "{sea_area} {wind_from} {force}, is that still right"

car_wash_valeting:
  slots:
    package: {descriptions: [wash, Name of the wash package], values: [Gold, Express Shine, The Works, Mini Valet, Platinum Plus, Inside and Out, Showroom, Basic, Winter Shield]}
    vehicle_size: {descriptions: [car type, Size of the vehicle], values: [saloon, SUV, van, truck, hatchback, seven seater, motorbike]}
    addon: {descriptions: [extra, Extra treatment], values: [ceramic coating, wax, clay bar, engine bay clean, headlight restoration, odour removal, underbody rinse]}
    mess: {descriptions: [stain, What needs removing], values: [dog hair, spilled milk, tree sap, bird droppings, mud, sand, sick, tar spots, crayon]}
    surface: {descriptions: [where, Part of the car affected], values: [back seat, bonnet, carpets, boot, headliner, alloys, dashboard, roof]}
    material: {descriptions: [upholstery, What the surface is made of], values: [leather, cloth, Alcantara, vinyl, matte wrap, suede]}
    address: {descriptions: [location, Where the car will be], list: address}
    slot: {descriptions: [appointment, When to come], list: moment}
    repeat: {descriptions: [plan, How often], list: frequency}
    price: {descriptions: [cost, Price mentioned], list: money}
  templates:
    - "{package} for my {vehicle_size} {slot}"
    - "can you get {mess} off the {surface}"
    - "Is {addon} safe on {material}?"
    - "come to {address} {slot}"
    - "{package} {repeat} for {price}, is that still on"
    - "{mess} all over the {material} {surface}, help"
    - "does {package} include {addon}"
    - "why {price} extra for a {vehicle_size}"
    - "do you need a tap at {address}"
    - "your brushes scratched my {surface}"
    - "{vehicle_size} {addon} quote"
    - "should {material} be treated {repeat}"
    - how long does it take
    - "selling it {slot} so it needs {package}"
    - "I paid {price} and there's still {mess}"
    - "set up {repeat} visits at {address}"
    - "it's going to pour {slot}, can I rebook"
    - "is {addon} worth {price}"
    - "the {vehicle_size} is parked behind {address}"
    - can I leave the roof bars on
    - "will {mess} stain {material}"
    - "just the {surface}, nothing else"
    - "stop charging me {repeat}"
    - "downgrade to {package}"

conference_room_blocks:
  slots:
    hotel: {descriptions: [property, Hotel holding the rooms], values: [Marriott Marquis, The Grand, Hilton Metropole, Park Plaza, Hyatt Regency, The Midland, Omni Parker House, Crowne Plaza, Inn on the Green]}
    event: {descriptions: [group name, Name of the event], values: [Spring Sales Kickoff, Patel Wedding, DevSummit, Class of 99 Reunion, Annual Dental Congress, Women in Freight, Leaders of Tomorrow, Regional Finals]}
    rooms: {descriptions: [block size, Number of rooms], list: count}
    bed: {descriptions: [room type, Type of room], values: [king, twin, double queen, suite, single, accessible]}
    rate: {descriptions: [group price, Nightly price], list: money}
    cutoff: {descriptions: [release date, Last day to book], list: date}
    attendee: {descriptions: [guest, Name of a guest], list: person}
    billing: {descriptions: [who pays, How it is billed], values: [master account, own expense, room only, company card, split folio]}
    concession: {descriptions: [perk, Perk negotiated], values: [free parking, breakfast, welcome drinks, late checkout, waived resort fee, meeting space, shuttle]}
    pickup: {descriptions: [filled, Share of the block booked], list: percent}
  templates:
    - "hold {rooms} {bed} rooms at {hotel} for {event}"
    - "can they do {rate} with {concession}"
    - "Has {attendee} booked into the {event} block?"
    - "we're only at {pickup} and cutoff is {cutoff}"
    - "put {attendee} on {billing}"
    - "release {rooms} rooms before {cutoff}"
    - "{hotel} charged {attendee} more than {rate}"
    - "is there a penalty below {pickup}"
    - "{bed} upgrade for {attendee}, she's the keynote"
    - "speakers are {billing} plus {concession}"
    - "{event} rooming list"
    - "ask {hotel} to extend to {cutoff}"
    - the booking link is broken
    - "will they throw in {concession} if we hit {pickup}"
    - "Is {rate} before tax for a {bed}?"
    - "{rooms} more {billing}"
    - "overflow near {hotel} for {event}"
    - "remind stragglers about {cutoff} and the {rate} deal"
    - "contract promised {concession}"
    - can we all be on one floor
    - "{event} is {pickup} full already"
    - "turn {rooms} of them into {bed}"
    - "does {billing} cover the minibar"
    - get me three competing bids

wildlife_rescue_line:
  slots:
    animal: {descriptions: [species, Animal that was found], values: [hedgehog, fox, seal pup, pigeon, fawn, raccoon, swan, bat, turtle, squirrel]}
    life_stage: {descriptions: [age, How old it seems], values: [baby, adult, young, newborn, fledgling, fully grown]}
    state: {descriptions: [condition, How it appears], values: [limping, bleeding, tangled, trapped, orphaned, dazed, oiled, shivering]}
    place: {descriptions: [found in, Where it is], values: [garden, roadside, chimney, beach, garage, drain, playing field, window well]}
    cause: {descriptions: [what happened, How it got hurt], values: [hit by a car, caught by the cat, flew into the glass, stuck in football netting, swallowed a fishing hook, fell out of the nest, clipped by the strimmer]}
    postcode: {descriptions: [zip, Postal code], list: postcode}
    since: {descriptions: [for how long, How long it has been there], list: duration}
    food: {descriptions: [feed, Food they think of giving], values: [milk, bread, cat food, water, mealworms, birdseed]}
    finder: {descriptions: [caller, Name of the caller], list: first_name}
    phone: {descriptions: [number, Caller's number], list: phone}
  templates:
    - "{state} {life_stage} {animal} in my {place}"
    - "I think it was {cause}"
    - "Can I give a {animal} {food}?"
    - "nearest rescue to {postcode}"
    - "it's been by the {place} for {since} with no mother"
    - "this is {finder} on {phone} about the {animal}"
    - "{animal} {cause} and now {state}"
    - "already gave it {food}, is that bad"
    - "can someone come to {postcode}, ring {phone}"
    - "how do I tell if it's {life_stage}"
    - "still {state} after {since} in a box"
    - "ask for {finder}, I'll wait at the {place}"
    - will it bite me
    - "a {life_stage} one, {cause}, {postcode}"
    - "How's the {animal} that {finder} brought in?"
    - "hasn't touched the {food} in {since}"
    - "{finder} {phone} {postcode}"
    - "should I leave a {life_stage} {animal} alone"
    - "it got {cause} but seems fine"
    - should I keep it warm
    - "can't reach it, it's {state} down the {place}"
    - "text {phone} if it survives"
    - "is leaving {food} out a good idea"
    - "we've been watching for {since}"

travel_journal:
  slots:
    entry_title: {descriptions: [heading, Title of the journal entry], list: title}
    journal: {descriptions: [notebook, User's name for the journal], list: nickname}
    media: {descriptions: [attachment, Kind of thing attached], values: [photo, video, voice note, ticket stub, map, sketch, postcard, receipt]}
    city: {descriptions: [place, Where it happened], list: city}
    sight: {descriptions: [landmark, Sight visited], list: landmark}
    day: {descriptions: [date, When it happened], list: past_date}
    mood: {descriptions: [feeling, How they felt], values: [homesick, amazed, exhausted, peaceful, giddy, grumpy, lost, grateful]}
    companion: {descriptions: [with, Who was there], list: first_name}
    meal: {descriptions: [ate, What they ate], list: dish}
    edit: {descriptions: [action, What to do with the entry], values: [publish, delete, duplicate, print, lock, rename, translate]}
    which: {descriptions: [selector, Which entry], values: [latest, first, this, that, oldest, previous]}
  templates:
    - "new entry {entry_title} in {journal}"
    - "attach the {which} {media} from {city}"
    - "Climbed up to {sight} with {companion} {day}, felt {mood}"
    - "{edit} my {which} entry"
    - "where did we have that amazing {meal}"
    - "{city} {media} {day}"
    - "let {companion} write in {journal}"
    - "tag {entry_title} as {mood}"
    - "what did I say about {sight}"
    - "{edit} {entry_title} before mum reads it"
    - "note that {companion} tried {meal} in {city}"
    - "find the {media} of {sight}"
    - how many countries is that now
    - "backdate {which} one to {day}"
    - "Every day I was {mood} in {journal}"
    - "use the {meal} {media} as the cover"
    - "{edit} the whole {city} chapter"
    - "was {companion} with me at {sight}"
    - "{entry_title} didn't sync"
    - give me a writing prompt
    - "{mood} but the {meal} helped"
    - "where was I {day}"
    - "can I {edit} {journal} offline"
    - "move the {which} {media} into {entry_title}"

hoa_residents_portal:
  slots:
    community: {descriptions: [development, Name of the estate], values: [Willow Creek, Heron's Landing, The Preserve, Stonebridge, Oaks at Riverbend, Sunset Ridge, Kings Meadow, Villas of Lakewood]}
    amenity: {descriptions: [shared facility, Common facility], values: [clubhouse, pool, tennis court, guest suite, roof deck, gym, barbecue area, boat ramp]}
    alteration: {descriptions: [change, Change to the home], values: [fence, front door, shed, satellite dish, shutters, mailbox, pergola, driveway]}
    colour: {descriptions: [shade, Colour proposed], list: colour}
    violation: {descriptions: [breach, Rule said to be broken], values: [overgrown lawn, bins left out, street parking, barking, holiday lights, short term letting, laundry on the balcony]}
    lot: {descriptions: [unit, Lot or unit number], values: ["18", "204", "7C", ninety, "1142", B6, "53"]}
    dues: {descriptions: [fee, Amount due], list: money}
    record: {descriptions: [document, Association paper], values: [bylaws, minutes, budget, reserve study, insurance certificate, ballot, newsletter]}
    date: {descriptions: [day, Date concerned], list: date}
    officer: {descriptions: [board role, Officer of the board], values: [president, treasurer, secretary, manager, chair]}
  templates:
    - "reserve the {amenity} {date}"
    - "can I paint my {alteration} {colour}"
    - "I got a letter about {violation} and a {dues} fine!"
    - "send me the {community} {record}"
    - "who's the {officer} at {community}"
    - "lot {lot} {violation} again"
    - "pay {dues} for unit {lot}"
    - "my fob won't open the {amenity}"
    - "{colour} {alteration} approval for {lot}"
    - "where in the {record} does it ban {violation}"
    - "ask the {officer} why it's gone up to {dues}"
    - "is the {record} out before the meeting {date}"
    - can renters vote
    - "approved palette for {community}, is {colour} on it"
    - "Contractor's coming {date} for the {alteration}"
    - "is the {dues} assessment for the {amenity}"
    - "the {officer} has a {colour} one so why can't I"
    - "selling {lot}, buyer wants the {record}"
    - "appeal hearing for {violation} {date}"
    - what's the gate code for visitors
    - "{community} {amenity} hours"
    - "how tall can a {alteration} be"
    - "I'd like to stand for {officer}"
    - "nobody's cleaned the {amenity} in weeks"

airport_meet_and_greet:
  slots:
    passenger: {descriptions: [name on sign, Person being met], list: person}
    flight: {descriptions: [flight number, Flight they are on], values: [BA283, AA100, EK29, LH441, VS4, UA857, QR7, AC856, SQ322]}
    airport: {descriptions: [arriving at, Airport of arrival], values: [Heathrow, Newark, Malpensa, Cancun, Gatwick, Dulles, Faro, Bali, Orly]}
    hotel: {descriptions: [drop off, Where they are taken], values: [the Savoy, Holiday Inn Express, Riu Palace, The Plaza, Novotel Centre, Four Seasons, Casa del Mar, Premier Inn, The Hoxton]}
    car_class: {descriptions: [vehicle, Class of car], values: [executive saloon, minivan, limo, shared shuttle, estate, S-Class, armoured SUV]}
    cases: {descriptions: [luggage, Number of bags], list: count}
    child_seat: {descriptions: [restraint, Child seat needed], values: [booster, infant carrier, rear facing seat, toddler seat]}
    language: {descriptions: [driver speaks, Language of the driver], list: language}
    landing: {descriptions: [arrival time, When the flight lands], list: time}
    grace: {descriptions: [waiting time, How long the driver waits], list: duration}
  templates:
    - "meet {passenger} off {flight} at {airport}"
    - "{car_class} {airport} to {hotel}"
    - "Will {cases} suitcases and a {child_seat} fit?"
    - "{flight} now lands {landing}"
    - "{language} speaking chauffeur for {passenger}"
    - "immigration is a nightmare, can he wait {grace}"
    - "we're at {hotel} instead now"
    - "booked a {car_class} with a {child_seat} and there isn't one"
    - "sign should read {passenger}, in {language}"
    - "where does the driver stand at {airport}"
    - "is {grace} free after {flight} touches down"
    - "{landing} {airport} {cases} bags"
    - can we stop at a supermarket
    - "porter for {passenger}, she has {cases} trunks"
    - "Night surcharge for {landing}?"
    - "does the {car_class} go right to the door of {hotel}"
    - "{flight} got diverted"
    - "driver had no {language} and went to the wrong place"
    - "we stood there {grace} and took a cab to {hotel}"
    - is the tip included
    - "how much is the {child_seat}"
    - "{car_class} for {cases} golf bags"
    - "come {grace} after {landing}, we're slow"
    - "keep the {child_seat} for the return, {language} driver again"

reservoir_and_flood_watch:
  slots:
    river: {descriptions: [watercourse, River being watched], values: [Severn, Ouse, Mississippi, Trent, Russian River, Brisbane, Calder, Red River, Thames, Fraser]}
    gauge: {descriptions: [station, Measuring station], values: [Bewdley, Viking Recorder, Guerneville, Hebden Bridge, Vicksburg, Kingston, Fargo, Shrewsbury, Mission]}
    reservoir: {descriptions: [lake, Named reservoir], values: [Lake Mead, Ladybower, Shasta, Kielder, Warragamba, Thirlmere, Lake Powell, Roadford, Oroville]}
    level: {descriptions: [height, Water height], list: length}
    capacity: {descriptions: [fullness, How full the reservoir is], list: percent}
    alert_tier: {descriptions: [severity, Level of flood notice], values: [alert, warning, severe warning, watch, advisory]}
    postcode: {descriptions: [home area, Postal code], list: postcode}
    water_use: {descriptions: [activity, Use of water asked about], values: [washing the car, filling a paddling pool, watering the lawn, cleaning the patio, topping up the pond, running sprinklers]}
    year: {descriptions: [compared with, Year to compare with], list: year}
    defence: {descriptions: [protection, Flood protection], values: [sandbags, barriers, pumps, floodgates, air brick covers, levees]}
  templates:
    - "{river} at {gauge} now"
    - "is {postcode} under a flood {alert_tier}"
    - "Is {reservoir} really down to {capacity}?"
    - "our cellar goes at {level}, warn me before"
    - "am I banned from {water_use} in {postcode}"
    - "will the {river} beat {year}"
    - "are the {defence} up at {gauge}"
    - "{reservoir} {year} versus today"
    - "where do I get {defence} near {postcode}"
    - "will {gauge} crest above {level}"
    - "does the ban lift at {capacity}"
    - "only phone me for a {alert_tier}"
    - should I move the car
    - "neighbour's been {water_use} with {reservoir} nearly dry"
    - "Did {postcode} flood in {year}?"
    - "{river} {alert_tier} map"
    - "will {defence} hold at {level}"
    - "it's rained all month, how is it only {capacity}"
    - "{gauge} {level} {year}, was that the record"
    - is the ford passable
    - "are they releasing from {reservoir} into the {river}"
    - "fine for {water_use}?"
    - "at what {alert_tier} do I put out {defence}"
    - "is {water_use} ok above {capacity}"

language_school_homestay:
  slots:
    city: {descriptions: [study city, City of the school], list: city}
    language: {descriptions: [studying, Language being learnt], list: language}
    host_type: {descriptions: [household, Kind of host], values: [family with kids, retired couple, single host, young professionals, teacher's home]}
    host: {descriptions: [surname, Surname of the host], list: last_name}
    room: {descriptions: [bedroom, Kind of room], values: [single, shared, en suite, twin, attic]}
    meals: {descriptions: [board, Meals provided], values: [half board, breakfast only, full board, kitchen use, dinner only]}
    allergy: {descriptions: [avoid, What they cannot be around], values: [cats, smoke, nuts, dogs, gluten, dust, shellfish]}
    commute: {descriptions: [travel time, Longest journey to class], list: duration}
    student_age: {descriptions: [age, Age of the student], list: age}
    arrival: {descriptions: [start, Day of arrival], list: date}
    weekly: {descriptions: [budget, Weekly price], list: money}
  templates:
    - "{city} homestay {room} {meals} from {arrival}"
    - "I'd like a {host_type} who'll only speak {language}"
    - "My daughter is {student_age} and allergic to {allergy}."
    - "is the {host} house within {commute} of school"
    - "{meals} for {weekly}?"
    - "tell Mrs {host} I land {arrival}"
    - "you promised no {allergy} at the {host} place"
    - "{language} summer stay {city} age {student_age}"
    - "{commute} on the bus is too much, move me"
    - "is a {room} room more than {weekly}"
    - "can I change to {meals}, I'm never home"
    - "{host_type} in {city} without {allergy}"
    - what present should I bring
    - "is there a curfew at {student_age}"
    - "The {host} family are lovely but my {language} isn't improving"
    - "{room} room with a {host_type}"
    - "does {weekly} include laundry"
    - "can I come {arrival} before term starts"
    - "up to {commute} away if it's under {weekly}"
    - can my boyfriend visit
    - "are {student_age} students placed with a {host_type}"
    - "can they do {meals} with no {allergy}"
    - "central {city}, {commute} walk, {room}"
    - "how do I say thank you in {language} {arrival}"

gas_station_prices:
  slots:
    fuel: {descriptions: [grade, Kind of fuel], values: [diesel, unleaded, premium, E10, E85, regular, AdBlue, propane, super]}
    brand: {descriptions: [chain, Fuel brand], values: [Shell, BP, Esso, Costco, Texaco, Sainsbury's, Circle K, Wawa, Arco, Sunoco]}
    price: {descriptions: [cost, Price figure], values: ["3.49", "142.9", "1.65", "2.99", "151", "4.10", "1.80"]}
    unit: {descriptions: [per, Unit the price is for], values: [gallon, litre, liter, gal]}
    town: {descriptions: [where, Town to look in], list: city}
    range: {descriptions: [miles left, Distance left in the tank], list: distance}
    amenity: {descriptions: [service, Something at the station], values: [air pump, car wash, toilets, pay at pump, HGV lane, hot food, attendant]}
    ranking: {descriptions: [sort, Which station to pick], values: [cheapest, nearest, busiest, best rated, next, dearest]}
    payment: {descriptions: [card, How they pay], list: payment}
    pump: {descriptions: [number, Pump number], list: count}
  templates:
    - "{ranking} {fuel} in {town}"
    - "{brand} {fuel} is {price} a {unit} here"
    - "Only {range} left, where's the {ranking} station?"
    - "pay for pump {pump} with {payment}"
    - "{brand} with {amenity}"
    - "anywhere under {price} within {range}"
    - "does {brand} take {payment}"
    - "I put {fuel} in by mistake, what do I do"
    - "why is {town} so much more per {unit}"
    - "pump {pump} keeps clicking off"
    - "{ranking} {amenity} open all night"
    - "how much off a {unit} with {payment}"
    - will prices drop next week
    - "sign said {price} but pump {pump} charged more"
    - "Is it worth going {range} to {brand}?"
    - "{town} {fuel} shortage"
    - "the {amenity} at {brand} {town} is out of order"
    - "tell me when {fuel} hits {price}"
    - "there's a hold on my {payment}"
    - which side is my filler cap
    - "unlock number {pump} for {fuel}"
    - "show per {unit}, {ranking} first"
    - "any {amenity} in the next {range}"
    - receipt please

overseas_relocation_desk:
  slots:
    from_country: {descriptions: [leaving, Country being left], list: country}
    to_city: {descriptions: [new home, City being moved to], list: city}
    employer: {descriptions: [company, Firm sponsoring the move], list: company}
    task: {descriptions: [errand, Settling in job], values: [open a bank account, register with a doctor, swap my licence, get a tax number, find a school, set up broadband, enrol in classes]}
    shipment: {descriptions: [freight, How belongings travel], values: [sea freight, air freight, shared container, excess baggage, groupage]}
    allowance: {descriptions: [budget, Relocation money], list: large_money}
    dependant: {descriptions: [family member, Relative moving too], list: relative}
    profession: {descriptions: [job, Work the relative does], list: occupation}
    start: {descriptions: [first day, When the job starts], list: date}
    temp_stay: {descriptions: [temporary housing, Length of temporary housing], list: duration}
    appliance: {descriptions: [belonging, Thing they may bring], values: [washing machine, television, piano, car, bed, stand mixer, wine collection]}
  templates:
    - "moving from {from_country} to {to_city} {start}"
    - "how do I {task} in {to_city}"
    - "{employer} gave me {allowance}, is it taxed"
    - "Can my {dependant} work there as a {profession}?"
    - "will my {appliance} from {from_country} work"
    - "will {shipment} arrive by {start}"
    - "does {employer} cover {temp_stay} in a serviced flat"
    - "can I {task} without an address"
    - "{appliance} by {shipment}, cost?"
    - "my {dependant} is following after {temp_stay}"
    - "does {allowance} stretch to {shipment}"
    - "{profession} qualifications from {from_country} recognised?"
    - how do people make friends there
    - "I need to {task} before {start}"
    - "Must I repay the {allowance} if I quit {employer}?"
    - "{to_city} {profession} jobs"
    - "sell the {appliance} or store it for {temp_stay}"
    - "help my {dependant} {task}"
    - "do I still owe tax in {from_country}"
    - everything's stuck at the port
    - "{employer} pushed it back to {start}"
    - "is {temp_stay} enough to find a place in {to_city}"
    - "my {dependant}, a {profession}, won't leave the {appliance}"
    - "{shipment} inventory form, value {allowance}"

cabin_crew_roster:
  slots:
    crew_member: {descriptions: [colleague, Name of the colleague], list: first_name}
    base: {descriptions: [home airport, Where the crew is based], values: [Gatwick, Dallas, Dubai, Stansted, Newark, Doha, Dublin, Seattle, Luton]}
    layover: {descriptions: [stopover, City of the layover], list: city}
    duty: {descriptions: [assignment, Kind of duty], values: [standby, red-eye, turnaround, long haul, training, reserve, deadhead]}
    position: {descriptions: [rank, Role on board], values: [purser, galley, first officer, captain, junior, cabin manager]}
    give_day: {descriptions: [my day, Day being given away], list: date}
    take_day: {descriptions: [their day, Day being taken], list: date}
    report: {descriptions: [check in, Time to report], list: time}
    rest: {descriptions: [break, Length of rest], list: duration}
    fleet: {descriptions: [aircraft, Type of aircraft], values: ["777", A320, A350, "787", Embraer, "737"]}
  templates:
    - "swap my {give_day} {duty} for {crew_member}'s {take_day}"
    - "any {layover} trips open out of {base}"
    - "Is {rest} legal before a {report} report?"
    - "who's {position} on the {layover}"
    - "drop {give_day}, it's my sister's wedding"
    - "{base} {fleet} {position} vacancies"
    - "pick up {duty} {take_day}"
    - "is {crew_member} qualified on the {fleet}"
    - "we only get {rest} in {layover}"
    - "they've moved me to {report} without asking"
    - "bid for {layover} {take_day} as {position}"
    - I'm too fatigued to operate
    - "why am I on {duty} again"
    - "{crew_member} will cover {give_day} if I do {take_day}"
    - "Crew bus to {base} for {report}?"
    - "when does my {fleet} recurrent lapse"
    - "which hotel are we in at {layover}"
    - "calling in sick for {give_day} {report}"
    - "bunk time on the {fleet} is {rest} right"
    - when's the roster out
    - "buddy bid with {crew_member}"
    - "transfer to {base} as {position}"
    - "I need {rest} off after that {duty}"
    - how many hours have I flown

lighthouse_and_castle_stays:
  slots:
    property: {descriptions: [name, Name of the building], values: [Belle Tout, Clytha Castle, The Pineapple, Heceta Head, House in the Clouds, Corsewall, Martello Tower, Point No Point, The Old Signal Box]}
    building_kind: {descriptions: [type, Kind of unusual building], values: [lighthouse, castle, windmill, yurt, shepherd's hut, chapel, railway carriage, igloo, treehouse]}
    setting: {descriptions: [surroundings, Where it stands], values: [clifftop, woodland, lakeside, moorland, island, riverside]}
    region: {descriptions: [area, Region wanted], list: region}
    sleeps: {descriptions: [guests, Number it sleeps], list: count}
    luxury: {descriptions: [treat, Special feature], values: [hot tub, four poster, log burner, outdoor bath, telescope, pizza oven, sauna]}
    weekend: {descriptions: [date, When they want to go], list: date}
    nightly: {descriptions: [budget, Price per night], list: money}
    quality: {descriptions: [adjective, What it should be like], values: [romantic, remote, cosy, haunted, off grid, quirky, grand]}
    partner: {descriptions: [going with, Who they are taking], list: relative}
  templates:
    - "{quality} {setting} {building_kind} {region}"
    - "is {property} free {weekend}"
    - "Surprising my {partner} so it needs a {luxury}."
    - "{building_kind} for {sleeps} under {nightly}"
    - "how many stairs at {property}, my {partner} is frail"
    - "anything {setting} with a {luxury} {weekend}"
    - "is {property} really {quality}"
    - "{region} {building_kind} sleeping {sleeps}"
    - "{nightly} and no indoor loo?"
    - "we couldn't get the {luxury} going"
    - "my {partner} has always wanted to sleep in a {building_kind}"
    - does the foghorn go off at night
    - "can {sleeps} of us hire all of {property}"
    - "somewhere {quality} for {nightly}"
    - "Last minute {region} {weekend}"
    - "is the {setting} one safe for toddlers"
    - "voucher worth {nightly} for my {partner}"
    - "what's the history of {property}"
    - "{setting} {luxury} {sleeps} guests"
    - is there any phone signal
    - "most {quality} place in {region}"
    - "can we check in early {weekend}"
    - "is the {building_kind} cold in winter"
    - can a car get up the track

rail_freight_wagons:
  slots:
    wagon: {descriptions: [car number, Number of the wagon], list: code}
    wagon_type: {descriptions: [car kind, Kind of wagon], values: [hopper, boxcar, tank car, flatcar, gondola, autorack, well car]}
    commodity: {descriptions: [lading, What it carries], values: [grain, aggregate, ethanol, lumber, steel coil, potash, cement, scrap, wood pellets]}
    yard: {descriptions: [location, Rail yard], values: [Bailey, Toton, Barstow, Maschen, Conway, Wembley, Roseville, Mossend, Symington]}
    railroad: {descriptions: [carrier, Railway company], values: [Union Pacific, BNSF, Freightliner, CSX, DB Cargo, Norfolk Southern, CN, GB Railfreight]}
    load_state: {descriptions: [status, Whether it is loaded], values: [empty, loaded, bad ordered, part loaded, stored]}
    order: {descriptions: [action, Move requested], values: [release, spot, pull, divert, weigh, hold]}
    track: {descriptions: [siding, Track at the plant], values: [track 3, north spur, siding B, the loop, road 7, east lead]}
    cars: {descriptions: [quantity, Number of wagons], list: count}
    dwell: {descriptions: [idle time, How long it has sat], list: duration}
  templates:
    - "{order} {cars} {load_state} {wagon_type} cars on {track}"
    - "{wagon} has been at {yard} for {dwell}"
    - "When is {railroad} bringing our {commodity}?"
    - "can a {wagon_type} take {commodity}"
    - "{order} {wagon} please"
    - "how many {load_state} at {yard}"
    - "{track} only has room for {cars}"
    - "{railroad} billed us for {dwell} of storage"
    - "why is {wagon} {load_state}"
    - "{commodity} leaking on {track}"
    - "does {railroad} interchange at {yard}"
    - we missed the switch again
    - "need {cars} more for {commodity} next week"
    - "anything sitting longer than {dwell}"
    - "Ask {railroad} to {order} the {wagon_type}"
    - "what was last in {wagon}"
    - "{yard} {wagon_type} inventory"
    - "clear {track}, they've been {load_state} for {dwell}"
    - "rate for {cars} of {commodity}"
    - is there an embargo
    - "can I still {order} it after {yard}"
    - "the hatch on that {wagon_type} won't seal"
    - "trace {wagon} with {railroad}"
    - who signed the waybill

public_toilet_and_water_finder:
  slots:
    facility: {descriptions: [need, Public facility sought], values: [toilet, drinking fountain, bench, changing table, defibrillator, shower, bottle refill, bike pump, litter bin]}
    attribute: {descriptions: [requirement, What it must be], values: [accessible, free, gender neutral, clean, staffed, shaded, step free]}
    near: {descriptions: [landmark, Place it should be near], list: landmark}
    district: {descriptions: [area, Part of town], list: neighbourhood}
    host: {descriptions: [inside, Business it is in], list: venue}
    walk: {descriptions: [within, Longest walk], list: duration}
    open_at: {descriptions: [time, When it must be open], list: time}
    report: {descriptions: [status, Problem being reported], values: [locked, vandalised, out of order, flooded, gone, disgusting]}
    fee: {descriptions: [cost, What it costs], list: money}
    level: {descriptions: [floor, Floor it is on], list: ordinal}
  templates:
    - "{attribute} {facility} near {near}"
    - "anything within {walk}, it's urgent"
    - "The {facility} in {host} is {report}."
    - "what's open in {district} at {open_at}"
    - "add one on the {level} floor of {host}"
    - "they charge {fee} now at {near}"
    - "is it {attribute}, I've got a pram"
    - "{district} {facility} map"
    - "walked {walk} and it was {report}"
    - "does {host} make you buy something"
    - "will the {near} one be unlocked by {open_at}"
    - do I need a special key
    - "{fee} and it wasn't even {attribute}"
    - "is there a lift to the {level} floor"
    - "Why is every {facility} in {district} {report}?"
    - "running route with a {facility} every {walk}"
    - "{host} {level} level, behind the escalators"
    - "can I pay the {fee} by card"
    - "{attribute} at {open_at} around {district}"
    - the pin is on the wrong side of the road
    - "mark {near} as {report}"
    - "it shuts at {open_at} and costs {fee}"
    - "it's {level} floor, not ground"
    - "is {near} more than {walk} from here"

home_viewing_feedback:
  slots:
    property: {descriptions: [listing, Address that was viewed], list: address}
    agent: {descriptions: [negotiator, Name of the agent], list: first_name}
    agency: {descriptions: [firm, Estate agency], values: [Foxtons, RE/MAX, Savills, Redfin, Knight Frank, Century 21, Purplebricks, Coldwell Banker, Hunters]}
    room: {descriptions: [space, Room commented on], list: room}
    impression: {descriptions: [opinion, What they thought], values: [poky, bright, dated, gorgeous, damp, gloomy, spacious, overlooked]}
    offer: {descriptions: [bid, Amount offered], list: large_money}
    asking: {descriptions: [list price, Price asked], list: large_money}
    position: {descriptions: [buyer status, Buyer's situation], values: [chain free, cash, pre-approved, sold subject to contract, renting]}
    condition: {descriptions: [subject to, Condition on the offer], values: [a clean survey, them leaving the appliances, it coming off the market, the roof being fixed, completing before Christmas, our sale going through]}
    revisit: {descriptions: [second viewing, When to see it again], list: moment}
  templates:
    - "offer {offer} on {property}, we're {position}"
    - "the {room} felt {impression}"
    - "Can {agent} show us round again {revisit}?"
    - "it's on at {asking}, is {offer} cheeky"
    - "make it subject to {condition}"
    - "{agency} haven't returned my calls about {property}"
    - "tell {agent} we found it {impression} for {asking}"
    - "does being {position} help"
    - "I want to measure the {room} {revisit}"
    - "{offer} final, conditional on {condition}"
    - "does {agent} still work at {agency}"
    - why are they selling
    - "{property} {revisit} with my builder"
    - "{impression} {room}, otherwise perfect"
    - "Would they agree to {condition} if we pay {asking}?"
    - "{agency} want proof we're {position}"
    - "the photos made the {room} look twice the size"
    - "has {property} dropped from {asking}"
    - "{agent} says someone else bid {offer}"
    - "not for us, thanks"
    - "{position} buyers, only ask is {condition}"
    - "is the {agency} open house {revisit}"
    - "too {impression}, send us something else"
    - how many offers are in

dog_walk_fields:
  slots:
    park: {descriptions: [place, Name of the park or field], values: [Hampstead Heath, Fort Funston, Prospect Park, Sutton Park, Barking Mad Meadow, Runyon Canyon, Cherry Creek, Paws and Pastures, Delamere Forest]}
    enclosure: {descriptions: [security, How enclosed it is], values: [fenced, off leash, private hire, open, on lead only]}
    dog: {descriptions: [name, Name of the dog], values: [Rufus, Daisy, Bear, Ziggy, Lady, Otis, Waffles, Juno]}
    breed: {descriptions: [type, Breed of the dog], values: [lurcher, beagle, husky, Jack Russell, Great Dane, whippet, golden retriever, staffie]}
    temperament: {descriptions: [nature, How the dog behaves], values: [reactive, nervous, boisterous, elderly, deaf, friendly]}
    feature: {descriptions: [has, Something at the place], values: [pond, agility course, shelter, water tap, floodlights, sandpit, stream]}
    hazard: {descriptions: [avoid, Thing to avoid], values: [sheep, ticks, cyclists, adders, blue-green algae, stiles, foxtails, cattle]}
    slot: {descriptions: [booking, When to go], list: moment}
    length: {descriptions: [duration, How long], list: duration}
    postcode: {descriptions: [near, Postal code], list: postcode}
  templates:
    - "{enclosure} field near {postcode} for a {temperament} {breed}"
    - "book {park} {slot} for {length}"
    - "Are there {hazard} at {park}?"
    - "{dog} loves a {feature}"
    - "{length} walk with no {hazard}"
    - "is {park} {enclosure}"
    - "could a {breed} jump the gate"
    - "{dog} is {temperament} so when's it empty"
    - "anywhere round {postcode} with a {feature} {slot}"
    - "{dog} ran off at {park}, alert people nearby"
    - "is {length} too much for a {breed} pup"
    - are there poo bins
    - "report {hazard} by the {feature}"
    - "{breed} meetups {postcode}"
    - "Too hot to take {dog} out {slot}?"
    - "{temperament} dog, {enclosure} only please"
    - "the last people overstayed by {length}"
    - "does {park} have a {feature}"
    - "he chases {hazard} so it has to be {enclosure}"
    - what's the padlock number
    - "can I bring a second {temperament} one {slot}"
    - "new to {postcode}, where does everyone walk"
    - is the car park free
    - "log a run for {dog}"

tourist_city_pass:
  slots:
    city: {descriptions: [destination, City the pass is for], list: city}
    pass: {descriptions: [product, Name of the pass], values: [CityPASS, Go Explorer, Roma Pass, I amsterdam, Museum Pass, WelcomeCard, All in One, Best of the Bay]}
    validity: {descriptions: [length, How long it is valid], list: duration}
    attraction: {descriptions: [sight, Sight to visit], list: landmark}
    attraction_kind: {descriptions: [category, Kind of attraction], values: [aquarium, observation deck, palace, zoo, river cruise, gallery, cathedral, stadium tour]}
    holder: {descriptions: [ticket type, Who the pass is for], values: [adult, child, senior, student, family, teen]}
    quantity: {descriptions: [number, Number of passes], list: count}
    perk: {descriptions: [benefit, Benefit of the pass], values: [skip the line, public transport, audio guide, airport train, hop on bus, restaurant discounts]}
    activate_on: {descriptions: [start, Day it starts], list: date}
    price: {descriptions: [cost, What it costs], list: money}
  templates:
    - "{quantity} {holder} {pass} for {validity}"
    - "is {attraction} on the {city} pass"
    - "Does {pass} include {perk}?"
    - "start it {activate_on}"
    - "is {price} worth it if we only do the {attraction_kind}"
    - "which {attraction_kind} in {city} is covered"
    - "the code wouldn't scan at {attraction}"
    - "{holder} price for {validity}"
    - "reserve {attraction} {activate_on} for {quantity}"
    - "bought {holder} by mistake, refund the {price}"
    - "{city} {validity} with {perk}"
    - can I put them all on one phone
    - "can we do the same {attraction_kind} twice"
    - "they said {perk} doesn't apply at {attraction}"
    - "Does {validity} run from first use?"
    - "{pass} or pay as we go in {city}"
    - "is the {attraction_kind} shut {activate_on}"
    - "we only used {quantity}, can I sell the rest"
    - "it was {price} on another site"
    - how much have we saved
    - "do I show ID for a {holder} {pass}"
    - "add {perk} for {price}"
    - "rainy day plan {activate_on} for {quantity} of us"
    - "where do I collect it in {city}"

snow_plough_dispatch:
  slots:
    street: {descriptions: [road, Street to be cleared], values: [Birch Avenue, Hilltop Road, County Road 9, Depot Street, Snake Pass, Maple Court, Lakeshore Drive, North Ridge, School Lane]}
    sector: {descriptions: [district, Part of town], list: neighbourhood}
    treatment: {descriptions: [job, What is to be done], values: [plough, salt, grit, sand, brine, widen, scrape]}
    machine: {descriptions: [unit name, Name of the truck], values: [Sir Salter Scott, Plowy McPlowface, Truck 14, Gritney, Big Bertha, Unit 6, Lord of the Drifts, Snowbi Wan]}
    priority: {descriptions: [road class, Class of road], values: [primary, residential, bus route, emergency, rural, secondary]}
    depth: {descriptions: [snow, Depth of snow], list: length}
    road_temp: {descriptions: [surface temp, Temperature of the road], list: temperature}
    operator: {descriptions: [driver, Who drives], list: last_name}
    shift_start: {descriptions: [from, When the run starts], list: time}
    damage: {descriptions: [broken, Thing the plough hit], values: [mailbox, fence, lawn, wing mirror, hydrant, kerb, wheelie bin]}
  templates:
    - "{treatment} {priority} roads in {sector} from {shift_start}"
    - "we've got {depth} on {street} and nobody's been"
    - "Where is {machine}?"
    - "your truck flattened my {damage} on {street}"
    - "it's {road_temp}, any point trying to {treatment}"
    - "put {operator} on {machine} at {shift_start}"
    - "is {street} {priority}"
    - "call everyone out if it passes {depth}"
    - "{operator} clipped a {damage} in {sector}"
    - "bridge sensor reads {road_temp}"
    - "did {machine} {treatment} {street}"
    - you've walled in my driveway again
    - "parking ban {sector} {shift_start}"
    - "how long has {operator} been out"
    - "Who pays for my {damage}?"
    - "{depth} and {road_temp} expected, {priority} only"
    - "{machine} is stuck in a ditch"
    - "ambulance needs {street}, {treatment} it now"
    - "will {sector} be done by {shift_start}"
    - how much is left in the barn
    - "the {damage} is buried under {depth}"
    - "tell {operator} to skip the {priority} loops"
    - "alert me below {road_temp}"
    - who does the pavements

horse_trekking_centre:
  slots:
    horse: {descriptions: [mount, Name of the horse], values: [Bramble, Duke, Misty, Little Joe, Thunder, Clover, Apache, Major, Toffee]}
    breed: {descriptions: [type, Kind of horse], values: [Icelandic, cob, quarter horse, Shetland, Clydesdale, Arabian, Connemara]}
    ride: {descriptions: [outing, Kind of ride], values: [beach ride, hack, cattle drive, pub ride, lead rein, overnight trek, lesson]}
    gait: {descriptions: [pace, Fastest pace], values: [walk, trot, canter, gallop, lope]}
    ability: {descriptions: [level, Rider's level], values: [novice, confident, rusty, experienced, complete beginner]}
    rider_weight: {descriptions: [weight, Weight of the rider], list: weight}
    rider_age: {descriptions: [age, Age of the rider], list: age}
    saddle: {descriptions: [tack, Style of saddle], values: [western, English, side saddle, treeless, bareback]}
    length: {descriptions: [duration, Length of the ride], list: duration}
    date: {descriptions: [day, Day of the ride], list: date}
  templates:
    - "{length} {ride} {date} for a {ability} rider"
    - "can I have {horse} again"
    - "I'm {rider_weight}, is that over the limit?"
    - "do we get to {gait} on the {ride}"
    - "my niece is {rider_age} and {ability}"
    - "do you ride {saddle}"
    - "is {horse} the {breed}"
    - "can a {breed} carry {rider_weight}"
    - "I've only ridden {saddle} and never past a {gait}"
    - "minimum for the {ride}, is {rider_age} ok"
    - "will I be able to move after {length}"
    - do you lend hats and boots
    - "{horse} wouldn't {gait} for love nor money"
    - "{ability} {rider_weight} {rider_age}"
    - "Is the tide right for a {ride} {date}?"
    - "a calm {breed} for someone {ability}"
    - "can {horse} go {saddle}"
    - "just a {gait} please, {length} at most"
    - "what if it thunders {date}"
    - can we bring carrots
    - "{saddle} {ride} on a {breed}"
    - "never too late at {rider_age}, right?"
    - "put me down as {rider_weight} for {date}"
    - "price for {length} private"

address_change_notifier:
  slots:
    old_address: {descriptions: [previous, Address being left], list: address}
    new_address: {descriptions: [current, Address moved to], list: address}
    new_postcode: {descriptions: [zip, New postal code], list: postcode}
    organisation: {descriptions: [provider, Company to tell], list: company}
    account_kind: {descriptions: [service, Kind of account], values: [bank, pension, broadband, car insurance, dentist, electoral roll, gym, water, magazine]}
    effective: {descriptions: [from, Day of the move], list: date}
    redirect: {descriptions: [forwarding, How long mail is forwarded], list: duration}
    member: {descriptions: [person, Household member], list: first_name}
    utility: {descriptions: [meter, Which meter], values: [gas, electric, water, heat]}
    reading: {descriptions: [figure, Meter reading], list: large_count}
    quantifier: {descriptions: [which, Which accounts], values: [all, both, each, the remaining, none, every other]}
  templates:
    - "tell {organisation} I'm at {new_address} from {effective}"
    - "forward post from {old_address} for {redirect}"
    - "Final {utility} reading is {reading}."
    - "update {quantifier} {account_kind} accounts to {new_postcode}"
    - "{member} is staying at {old_address}"
    - "{organisation} still writes to {old_address}"
    - "it's {new_address} {new_postcode}"
    - "add {member} to the {redirect} redirection"
    - "have I done the {account_kind} yet"
    - "send {organisation} {utility} {reading} dated {effective}"
    - "does {organisation} even serve {new_postcode}"
    - "chase {quantifier} providers who haven't confirmed"
    - who do people usually forget
    - "is {redirect} long enough"
    - "Don't give {member} {new_address}"
    - "{utility} showed {reading} when we got the keys"
    - "close the {account_kind} {effective}"
    - "{old_address} to {new_address}, {quantifier} names"
    - "will my {account_kind} cost more in {new_postcode}"
    - I keep getting the last owner's letters
    - "who supplies the {utility} here"
    - "completion slipped to {effective}, change {quantifier} notices"
    - "they estimated {reading} which is nonsense"
    - "extend {member}'s by {redirect}"

satellite_imagery_orders:
  slots:
    area_name: {descriptions: [aoi, User's name for the area], list: nickname}
    sensor: {descriptions: [source, Satellite that took it], values: [Sentinel-2, Landsat 9, WorldView-3, Pleiades, SkySat, MODIS, SPOT 7, ICEYE]}
    band: {descriptions: [product, Kind of image], values: [true colour, infrared, radar, thermal, NDVI, panchromatic, stereo]}
    resolution: {descriptions: [pixel size, Ground size of a pixel], values: ["30cm", "10 m", half a metre, "3m", "50 cm", thirty metre]}
    cloud: {descriptions: [max cloud, Most cloud allowed], list: percent}
    before: {descriptions: [earlier date, Date of the earlier image], list: past_date}
    after: {descriptions: [later date, Date of the later image], list: past_date}
    change: {descriptions: [looking for, Change to detect], values: [deforestation, new buildings, flooding, crop stress, coastal erosion, burn scars, illegal dumping]}
    coverage: {descriptions: [size, Size of the area], list: area}
    cadence: {descriptions: [revisit, How often to capture], list: frequency}
    pick: {descriptions: [sort, Which scene], values: [clearest, newest, cheapest, sharpest, oldest]}
  templates:
    - "{pick} {sensor} {band} scene of {area_name}"
    - "compare {before} with {after} for {change}"
    - "Nothing over {cloud} cloud please."
    - "{coverage} at {resolution}, price?"
    - "capture {area_name} {cadence}"
    - "can {band} pick up {change}"
    - "is {resolution} enough to count cars"
    - "did {sensor} pass over {after}"
    - "listing said {cloud} but my field is under it"
    - "{band} {resolution} since {before}"
    - "check for {change} {cadence} and email me"
    - "is {coverage} below the minimum order"
    - can I publish it in a newspaper
    - "timelapse {area_name} {before} to {after}"
    - "Why is {sensor} so blurry?"
    - "{pick} with less than {cloud}"
    - "grow {area_name} to {coverage}"
    - "{sensor} {cadence} subscription"
    - "how much {change} since {before}"
    - my download link expired
    - "the {after} image doesn't line up"
    - "does {band} see through {cloud} cover"
    - "{pick} {resolution} archive"
    - "{coverage} monitored {cadence}"

taxi_lost_and_complaints:
  slots:
    driver: {descriptions: [cabbie, Name of the driver], list: first_name}
    cab_no: {descriptions: [badge, Number of the cab], list: code}
    firm: {descriptions: [company, Taxi company], values: [Addison Lee, Yellow Cab, Uber, Lyft, Bolt, Streetcars, Radio Taxis, Checker, City Cars]}
    ride_date: {descriptions: [day, Day of the ride], list: past_date}
    picked_up: {descriptions: [from, Where they got in], list: venue}
    dropped: {descriptions: [to, Where they got out], list: neighbourhood}
    belonging: {descriptions: [item, Thing left behind], values: [wallet, umbrella, phone, scarf, glasses, violin, house keys, teddy bear]}
    colour: {descriptions: [color, Colour of the thing], list: colour}
    left_at: {descriptions: [where in cab, Where in the cab it was], values: [on the back seat, in the boot, under the seat, in the door pocket, on the floor, by the armrest]}
    grievance: {descriptions: [complaint, What the driver did], values: [took the long way round, refused my guide dog, was texting the whole time, said the card machine was broken, wouldn't use the meter, jumped two red lights, was rude to my mother]}
    fare: {descriptions: [charged, Fare paid], list: money}
  templates:
    - "left my {colour} {belonging} {left_at}"
    - "{firm} ride {ride_date} from {picked_up} to {dropped}"
    - "The driver of {cab_no} {grievance}."
    - "{fare} to {dropped} is robbery"
    - "can {driver} check {left_at}"
    - "has a {belonging} been handed in to {firm}"
    - "{driver} {grievance} and still charged {fare}"
    - "I think the number was {cab_no}, outside {picked_up}"
    - "it's {colour} and probably {left_at}"
    - "why {fare} to return my own {belonging}"
    - "who licenses {firm} in {dropped}"
    - I didn't get a receipt
    - "thank {driver} for bringing back my {belonging}"
    - "{cab_no} {ride_date} {colour} {belonging}"
    - "He {grievance} all the way from {picked_up}"
    - "{firm} added a cleaning fee {ride_date}"
    - "could {driver} drop it at {picked_up}"
    - "no mine's {colour}"
    - "tracker shows it moving round {dropped}"
    - will he know it was me who complained
    - "it might have slid {left_at}"
    - "refund {fare} from {ride_date}"
    - "never send {cab_no} again, she {grievance}"
    - where's your lost property office

seaside_rockpool_survey:
  slots:
    shore: {descriptions: [site, Name of the shore], values: [Wembury, Kimmeridge, Robin Hood's Bay, Point Lobos, Haystack Rock, St Abbs, Odiorne Point, Porthdinllaen]}
    organism: {descriptions: [species, Living thing found], values: [limpets, beadlet anemones, shore crabs, bladderwrack, starfish, barnacles, blennies, mussels, kelp, dog whelks]}
    litter: {descriptions: [debris, Rubbish found], values: [bottle caps, fishing line, nurdles, wet wipes, cigarette butts, rope, cans, balloons]}
    zone: {descriptions: [level, Part of the shore], values: [upper, middle, lower, splash, strandline]}
    abundance: {descriptions: [how common, How common it is], values: [abundant, rare, common, occasional, absent, frequent]}
    number: {descriptions: [count, How many], list: count}
    quadrat: {descriptions: [square, Which sample square], list: ordinal}
    bag_weight: {descriptions: [collected, Weight of rubbish gathered], list: weight}
    volunteer: {descriptions: [recorder, Who recorded it], list: first_name}
    survey_date: {descriptions: [date, Day of the survey], list: past_date}
  templates:
    - "{quadrat} quadrat {number} {organism}"
    - "{organism} {abundance} on the {zone} shore"
    - "We hauled {bag_weight} of {litter} off {shore}."
    - "did {volunteer} upload {survey_date}"
    - "{number} {litter} along the {zone}"
    - "were {organism} {abundance} at {shore} last time"
    - "redo the {quadrat}, a wave got us"
    - "credit {volunteer} with {bag_weight}"
    - "{shore} {survey_date} results"
    - "why so many {litter}"
    - can I pick them up
    - "{volunteer} is doing the {zone} transect"
    - "photo is from the {quadrat} square {survey_date}"
    - "Change {organism} to {abundance}"
    - "who collects {bag_weight} of bags from {shore}"
    - "gull tangled in {litter}"
    - "only {number} today, is that worrying"
    - "are {organism} invasive"
    - "found a syringe, what now"
    - "{survey_date} total was {bag_weight}"
    - "{zone} zone {quadrat} frame, all bare rock"
    - "sign {volunteer} up plus {number} friends"
    - "weed is {abundance} and smothering everything"

car_lease_return:
  slots:
    model: {descriptions: [vehicle, The leased car], values: [Tiguan, RAV4, Model 3, A4, Kona, CX-5, XC40, Niro, C-Class]}
    funder: {descriptions: [leasing company, Who owns the car], values: [Lex Autolease, Ally, Arval, Toyota Financial, Ayvens, GM Financial, Motability]}
    end_date: {descriptions: [hand back, When the lease ends], list: date}
    allowance: {descriptions: [contracted, Distance allowed], list: distance}
    odometer: {descriptions: [actual, Distance driven], list: distance}
    blemish: {descriptions: [damage, Mark on the car], values: [scuff, dent, stone chip, cigarette burn, scratch, crack, stain]}
    panel: {descriptions: [location, Where the mark is], values: [bumper, alloy, driver's door, windscreen, tailgate, roof, wing]}
    mark_size: {descriptions: [size, Size of the mark], list: length}
    option: {descriptions: [choice, What to do at the end], values: [buy, extend, return, swap, transfer, terminate]}
    charge: {descriptions: [bill, Amount charged], list: money}
    missing: {descriptions: [lost item, Thing that came with the car], values: [spare key, parcel shelf, charging cable, service book, floor mats]}
  templates:
    - "I want to {option} the {model} {end_date}"
    - "allowed {allowance} and I've done {odometer}"
    - "Will {funder} charge for a {mark_size} {blemish}?"
    - "{panel} {blemish}, fix it or leave it"
    - "can't find the {missing}"
    - "{charge} for a {missing}, seriously"
    - "book {funder} to collect {end_date}"
    - "is it cheaper to {option} at {odometer}"
    - "raise my limit to {allowance}"
    - "inspector found a {blemish} on the {panel} and wants {charge}"
    - "it's only {mark_size}, on the {panel}"
    - do I need to wash it
    - "what would {funder} want to {option} early"
    - "{model} {odometer} value"
    - "The {missing} was never in the {model}"
    - "my new one isn't coming until {end_date}"
    - "any refund if I'm under {allowance}"
    - "is {mark_size} fair wear and tear"
    - "dispute {charge} with {funder}"
    - when do I cancel the insurance
    - "can I post the {missing} after {end_date}"
    - "quote for a {model} on {allowance} a year"
    - "{mark_size} {blemish} {panel}"
    - "clock says {odometer}, would {charge} cover it"

festival_camping_travel:
  slots:
    festival: {descriptions: [event, Name of the festival], values: [Glastonbury, Coachella, Roskilde, End of the Road, Bonnaroo, Sziget, Rock am Ring, Green Man, Splendour in the Grass]}
    campground: {descriptions: [field, Name of the camping field], values: [Pennard Hill, Lot 8, Quiet Meadow, Big Ground, Camp East, Worthy View, Family Field, Lakeside]}
    pitch: {descriptions: [accommodation, What they sleep in], values: [tipi, pre-pitched tent, campervan, bell tent, pod, own tent]}
    city: {descriptions: [coach from, City they travel from], list: city}
    transfer: {descriptions: [transport, How they get there], values: [coach, shuttle, lift share, bike, park and ride, train]}
    gate: {descriptions: [entrance, Which entrance], values: [Gate A, the west gate, Bronze Gate, pedestrian entry, Gate 3, North Arch]}
    arrive: {descriptions: [day in, Day of arrival], list: weekday}
    leave: {descriptions: [day out, Day of leaving], list: weekday}
    headliner: {descriptions: [act, Act they want to see], list: band}
    restricted: {descriptions: [item, Thing they want to bring], values: [glass bottles, gazebo, gas stove, trolley, speakers, flag pole, fireworks]}
  templates:
    - "{city} {festival} {transfer} {arrive}"
    - "{pitch} in {campground} {arrive} to {leave}"
    - "Will they take my {restricted} off me at {gate}?"
    - "is there a {transfer} after {headliner} finishes"
    - "how far is {campground} from {gate}"
    - "{festival} {pitch} prices"
    - "when must we be off site {leave}"
    - "if I come {arrive} will I miss {headliner}"
    - "does the {transfer} drop at {gate}"
    - "is {campground} a swamp yet"
    - "{restricted} allowed at {festival}?"
    - I can't find my mates
    - "back to {city} {leave} morning"
    - "can you hear {headliner} from {campground}"
    - "Queue at {gate} {arrive}?"
    - "can I take a {restricted} on the {transfer}"
    - "someone's been through our {pitch}"
    - "anyone driving from {city} to {festival}"
    - "only staying for {headliner} then home to {city}"
    - are there lockers
    - "does the {pitch} come with a {restricted}"
    - "how bad is the car park {leave}"
    - my wristband's too tight
    - "best field at {festival} for sleep"

property_tax_appeals:
  slots:
    parcel: {descriptions: [account, Parcel or account number], list: code}
    address: {descriptions: [property, Address of the property], list: address}
    county: {descriptions: [authority, Taxing authority], values: [Harris County, Cook, Westminster, King County, Travis, Maricopa, Leeds, Nassau, Fulton]}
    assessed: {descriptions: [their value, Value set by the assessor], list: large_money}
    claimed: {descriptions: [my value, Value the owner claims], list: large_money}
    tax_year: {descriptions: [year, Year of the bill], list: year}
    relief: {descriptions: [exemption, Reduction applied for], values: [homestead, single person, senior, veteran, agricultural, student, disability]}
    error: {descriptions: [mistake, What the record gets wrong], values: [we don't have a pool, the basement is unfinished, the garage was demolished, half the lot floods, they counted the porch as a room, it backs onto the railway]}
    evidence: {descriptions: [proof, Supporting material], values: [appraisal, photos, closing statement, comparables, repair estimate, survey]}
    instalments: {descriptions: [schedule, How often to pay], list: frequency}
  templates:
    - "they've got {address} at {assessed} and it's worth {claimed}"
    - "{county} {relief} exemption form"
    - "I'm appealing {tax_year} because {error}"
    - "upload my {evidence} to {parcel}"
    - "Can I pay {county} {instalments}?"
    - "why did it jump to {assessed} in {tax_year}"
    - "is the {relief} discount on {parcel}"
    - "the {evidence} says {claimed}"
    - "correct {address}, {error}"
    - "{parcel} {tax_year} balance"
    - "what would I save at {claimed}"
    - could appealing make it go up
    - "backdate {relief} to {tax_year}"
    - "what {evidence} shows that {error}"
    - "Deadline to protest in {county}?"
    - "{assessed} is absurd when {error}"
    - "switch {parcel} to {instalments}"
    - "does {relief} move with me to {address}"
    - "{county} offered {assessed}, I want {claimed}"
    - do I have to attend the hearing
    - "is there a fee for paying {instalments}"
    - "what do the neighbours of {address} pay"
    - "they ignored my {evidence}"
    - "bank pays it {instalments} so why the letter"

intercity_bus_changes:
  slots:
    line: {descriptions: [operator, Bus company], values: [Greyhound, FlixBus, National Express, Megabus, Peter Pan, ALSA, Citylink, ADO]}
    origin: {descriptions: [from, City of departure], list: city}
    destination: {descriptions: [to, City of arrival], list: city}
    change_at: {descriptions: [connection, City where they change], list: city}
    old_seat: {descriptions: [current seat, Seat held], values: ["12A", "3", "27", "8C", "41", "15D"]}
    new_seat: {descriptions: [wanted seat, Seat wanted], values: ["1A", "4", "9B", "22", "2D", "30"]}
    seat_pref: {descriptions: [position, Kind of seat], values: [window, aisle, front row, upper deck, table, extra legroom]}
    booking: {descriptions: [reference, Booking number], list: code}
    departure: {descriptions: [time, When it leaves], list: moment}
    oversize: {descriptions: [special item, Large item carried], values: [bike, snowboard, cello, pushchair, surfboard, second suitcase]}
    refund_form: {descriptions: [refund as, How money comes back], values: [voucher, cash, credit, original card, free rebooking]}
  templates:
    - "move me from {old_seat} to {new_seat} on {booking}"
    - "{line} {origin} {destination} {departure}"
    - "Will they hold the connection in {change_at}?"
    - "can I put my {oversize} underneath"
    - "I don't want a {refund_form}, I want my money"
    - "is {new_seat} {seat_pref}"
    - "someone's asleep in {old_seat}"
    - "stranded in {change_at}, next one to {destination}?"
    - "add a {oversize} to {booking}"
    - "{line} left {origin} early without me"
    - "{seat_pref} seat {departure}"
    - does it stop for food
    - "cancel {booking} for a {refund_form}"
    - "does my {oversize} get transferred at {change_at}"
    - "Can I get off at {change_at} instead of {destination}?"
    - "{old_seat} is next to the loo, is {new_seat} free"
    - "where's the {line} stop in {origin}"
    - "rebook for {departure} using my {refund_form}"
    - "paid for {seat_pref} and got {old_seat}"
    - the wifi is useless
    - "{line} sent my {oversize} on to {destination}"
    - "how long does the {refund_form} take for {booking}"
    - "{new_seat} or any {seat_pref}"
    - "anything direct from {origin} {departure}"

botanic_garden_visit:
  slots:
    garden: {descriptions: [site, Name of the garden], values: [Kew, Longwood, Kirstenbosch, Butchart, Eden Project, Keukenhof, Wisley, Gardens by the Bay, Lost Gardens of Heligan]}
    section: {descriptions: [area, Part of the garden], values: [Palm House, Rose Walk, Winter Garden, Alpine Yard, Japanese Garden, Treetop Walkway, Fern Gully, Great Lawn]}
    plant: {descriptions: [flower, Plant they want to see], values: [cherry blossom, orchids, bluebells, corpse flower, tulips, wisteria, water lilies, magnolias, snowdrops]}
    stage: {descriptions: [bloom state, How far on the flowers are], values: [in bud, at peak, over, just opening, fading, in full bloom]}
    month: {descriptions: [season, Month of the visit], list: month}
    event: {descriptions: [programme, Event at the garden], values: [Lights in the Trees, Orchid Festival, Jazz on the Lawn, Plant Fair, Dawn Chorus Walk, Glass in the Garden]}
    membership: {descriptions: [pass, Kind of membership], values: [joint, individual, family, life, young person's]}
    entrance: {descriptions: [gate, Which entrance], values: [Victoria Gate, Lion Gate, north entrance, Riverside, main gate]}
    aid: {descriptions: [loan, Thing to borrow], values: [wheelchair, mobility scooter, umbrella, explorer backpack, folding stool]}
    visit: {descriptions: [when, When they will come], list: date}
  templates:
    - "are the {plant} {stage} at {garden}"
    - "way to the {section} from {entrance}"
    - "Is {event} included with {membership} membership?"
    - "what's good in {month}"
    - "reserve a {aid} at {entrance} {visit}"
    - "where are the {plant}, the {section}?"
    - "will they be {stage} by {visit}"
    - "{garden} {event} tickets {visit}"
    - "can a {aid} get round the {section}"
    - "renew my {membership} pass for {garden}"
    - "is {month} too early for {plant}"
    - can we picnic
    - "text me when the {plant} are {stage}"
    - "which car park for {entrance}"
    - "Why is the {section} shut in {month}?"
    - "does {membership} let me bring a friend to {event}"
    - "do I leave a deposit for the {aid}"
    - "we came all this way and everything's {stage}"
    - "{event} queue at {entrance}"
    - what's this purple thing called
    - "is {garden} worth it in {month}"
    - "wedding photos in the {section} {visit}"
    - "is the {aid} free for {membership} members"
    - "do you sell {plant} in the shop"

sailing_regatta_entries:
  slots:
    regatta: {descriptions: [event, Name of the regatta], values: [Cowes Week, Round the Island, Newport to Bermuda, Kiel Week, Frostbite Series, Sydney to Hobart, Commodore's Cup, Race to Mackinac]}
    boat_class: {descriptions: [fleet, Class of boat], values: [Laser, J/70, Optimist, RS200, Dragon, "49er", Topper, Etchells]}
    sail_no: {descriptions: [number, Number on the sail], values: [GBR 4471, "208113", USA 52, "1190", IRL 7, AUS 889]}
    helm: {descriptions: [skipper, Who steers], list: person}
    club: {descriptions: [home club, Sailing club], values: [Royal Southern, St Francis, Hayling Island, Larchmont, Howth, Rutland, Royal Cork]}
    crew_role: {descriptions: [position, Job on board], values: [bow, trimmer, tactician, navigator, pit, grinder]}
    race: {descriptions: [heat, Which race], list: ordinal}
    mark: {descriptions: [buoy, Mark of the course], values: [windward, leeward, gate, wing, offset, pin end]}
    result: {descriptions: [score code, Result recorded], values: [DNF, OCS, retired, disqualified, DNS, redress]}
    start: {descriptions: [gun, Start time], list: time}
  templates:
    - "enter {boat_class} {sail_no} in {regatta}"
    - "{helm} sailing for {club}"
    - "Why are we {result} in the {race} race?"
    - "anyone need a {crew_role} for {regatta}"
    - "protest {sail_no} at the {mark} mark"
    - "is the {boat_class} start still {start}"
    - "where did {helm} finish in the {race}"
    - "{club} {boat_class} standings"
    - "our {crew_role} went overboard at the {mark}"
    - "can we discard the {result}"
    - "postponed to {start}?"
    - what does that flag mean
    - "{sail_no} {result}, broken rudder"
    - "swap {helm} in as {crew_role}"
    - "They've moved the {mark} for the {race}"
    - "is {club} hosting {regatta}"
    - "{race} warning signal {start}"
    - "charter a {boat_class} for {regatta}"
    - "we're using a borrowed main, {sail_no}"
    - when's the prizegiving
    - "{helm} missed the {mark} and should be {result}"
    - "briefing at {club} {start}"
    - "never done {crew_role}, what's involved"
    - which way round do we go

grocery_van_route_driver:
  slots:
    stop: {descriptions: [drop, Which stop on the round], list: ordinal}
    customer: {descriptions: [name, Customer's surname], list: last_name}
    street: {descriptions: [road, Street of the drop], values: [Acacia Avenue, Wharf Road, Beech Grove, "41st Street", Manor Close, Harbor Way, Tanners Row, Sycamore Lane]}
    totes: {descriptions: [crates, Number of crates], list: count}
    temp_zone: {descriptions: [compartment, Section of the van], values: [ambient, chilled, frozen, produce, bulk]}
    outcome: {descriptions: [result, How the drop went], values: [delivered, refused, nobody home, left safe, unreachable, partial]}
    delay: {descriptions: [running late, How far behind], list: duration}
    access: {descriptions: [obstacle, What makes it hard to reach], values: [gate code doesn't work, road's dug up, dog loose in the yard, lift is broken, no house numbers anywhere, low bridge on the way, nowhere to stop]}
    product: {descriptions: [item, Item with a problem], values: [eggs, milk, wine, ice cream, bread, washing powder, strawberries]}
    van_temp: {descriptions: [reading, Temperature in the van], list: temperature}
  templates:
    - "{stop} drop {outcome}"
    - "tell {customer} I'm {delay} behind"
    - "Can't get to {street}, {access}."
    - "{totes} {temp_zone} for {customer}"
    - "{temp_zone} is showing {van_temp}"
    - "{customer} handed back the {product}"
    - "do {street} before the {stop}"
    - "note for next time: {access}"
    - "I'm {totes} short for {street}"
    - "is the {product} ok at {van_temp}"
    - "waited {delay}, marking it {outcome}"
    - when's my break
    - "ring {customer} on {street}"
    - "{product} leaked all over the {temp_zone} shelf"
    - "Skip the {stop} stop, {access}"
    - "how many {outcome} so far"
    - "log {van_temp} after {delay} with the doors open"
    - "{totes} crates and {access}, brilliant"
    - "no ID for the {product} so {outcome}"
    - can another van take my last few
    - "is the {stop} one {customer}"
    - "traffic's adding {delay}"
    - "collected {totes} empties"
    - "{temp_zone} alarm went off at {van_temp}"

timezone_jetlag_coach:
  slots:
    home: {descriptions: [from, City they live in], list: city}
    away: {descriptions: [to, City they fly to], list: city}
    zone: {descriptions: [time zone, Named time zone], values: [GMT, Pacific, CET, EST, JST, UTC+8, Mountain, AEST]}
    bedtime: {descriptions: [sleep, Usual bedtime], list: time}
    wake: {descriptions: [get up, Usual waking time], list: time}
    aid: {descriptions: [remedy, Thing used to adjust], values: [melatonin, coffee, bright light, naps, sleeping pills, exercise, fasting]}
    heading: {descriptions: [direction, Way they are flying], values: [east, west, eastbound, westbound]}
    chronotype: {descriptions: [sleeper, Kind of sleeper], values: [night owl, early bird, light sleeper, shift worker, insomniac]}
    lead: {descriptions: [prep time, Time to prepare], list: duration}
    commitment: {descriptions: [must be sharp for, What they need to be awake for], values: [board meeting, marathon, job interview, wedding, exam, keynote]}
  templates:
    - "plan for {home} to {away}, I'm a {chronotype}"
    - "I usually sleep {bedtime} to {wake}"
    - "When should I use {aid} flying {heading}?"
    - "{commitment} in {away} and only {lead} to adjust"
    - "what's {wake} {zone} back in {home}"
    - "why is {heading} so much worse"
    - "no {aid} please, it doesn't agree with me"
    - "should I just stay on {zone}"
    - "shift me to {bedtime} over {lead}"
    - "wide awake in {away} at {wake} again"
    - "is {aid} ok before the {commitment}"
    - should I sleep on the plane
    - "{chronotype} going {heading}, any tips"
    - "back in {home} for {lead} and still a zombie"
    - "Is {away} on {zone}?"
    - "can't keep my eyes open until {bedtime}"
    - "the {commitment} starts {wake} {zone}"
    - "does {aid} work for a {chronotype}"
    - "land {lead} before the {commitment}?"
    - how do I get the baby adjusted
    - "when can I ring {home} without waking them"
    - "{heading} overnight, lights out {bedtime}"
    - "I'm no {chronotype}, redo it"
    - turn off the reminders

car_club_keyless:
  slots:
    car_name: {descriptions: [vehicle, Name the club gives the car], values: [Gertie, Zippy, Blue Thunder, Marvin, Peanut, The Duchess, Otto, Van Morrison]}
    class: {descriptions: [size, Kind of car], values: [city car, van, electric, estate, seven seater, premium]}
    bay: {descriptions: [home spot, Street where it lives], values: [Albion Road, Pine and 4th, Library Car Park, Grove Terrace, Union Street, Mission Garage, Wharf Lane]}
    from: {descriptions: [start, When the booking starts], list: time}
    to: {descriptions: [end, When it ends], list: time}
    day: {descriptions: [date, Day of the booking], list: date}
    command: {descriptions: [action, What to do], values: [unlock, lock, honk, extend, release, locate]}
    state: {descriptions: [found it, How the car was found], values: [filthy, smoky, dented, nearly empty, unplugged, covered in dog hair]}
    fuel: {descriptions: [level, Fuel or charge left], list: percent}
    co_driver: {descriptions: [second driver, Relative who also drives], list: relative}
  templates:
    - "{class} near {bay} {day} {from} to {to}"
    - "{command} {car_name}"
    - "Picked up {car_name} and it's {state}."
    - "somebody's parked in the {bay} space"
    - "can my {co_driver} drive {day}"
    - "only {fuel} in the tank, where's the fuel card"
    - "{command} it please, I won't be back by {to}"
    - "it's gone {from} and {car_name} isn't at {bay}"
    - "do I get fined for leaving it on {fuel}"
    - "it was already {state}, don't blame me"
    - "is a {class} free at {from}"
    - can I take it abroad
    - "my {co_driver} can't {command} it with her phone"
    - "{car_name} {day} until {to}"
    - "Why's the {class} always {state}?"
    - "no signal at {bay} so it won't {command}"
    - "will {fuel} last until {to}"
    - "start at {from} instead, for my {co_driver}"
    - "swap to a {class} {day}"
    - I left my shopping inside
    - "{state} and {fuel}, I want a credit"
    - "add my {co_driver} to the account"
    - who pays the congestion charge
    - "is anyone after me on {car_name}"

cave_and_mine_tours:
  slots:
    cave: {descriptions: [site, Name of the cave or mine], values: [Mammoth Cave, Wookey Hole, Carlsbad, Postojna, Big Pit, Waitomo, Gaping Gill, Wieliczka, Cave of the Winds]}
    tour: {descriptions: [route, Name of the tour], values: [Domes and Dripstones, Lantern Tour, King's Palace, Wild Cave, Miners' Route, Into the Abyss, River Styx, Frozen Niagara]}
    formation: {descriptions: [feature, Thing to see], values: [stalactites, glow worms, cave paintings, underground lake, fossils, crystals, bats]}
    obstacle: {descriptions: [challenge, Hard part of the route], values: [squeezes, ladders, crawling, abseiling, wading, steep stairs]}
    concern: {descriptions: [worry, Visitor's concern], values: [claustrophobia, asthma, a bad hip, vertigo, pregnancy, fear of the dark]}
    steps: {descriptions: [stairs, Number of steps], list: large_count}
    temperature: {descriptions: [inside temp, Temperature underground], list: temperature}
    entry: {descriptions: [time, Start of the tour], list: time}
    visitors: {descriptions: [tickets, Number of people], list: count}
    footwear: {descriptions: [shoes, What they will wear], values: [sandals, wellies, trainers, hiking boots, crocs]}
  templates:
    - "{visitors} for {tour} at {entry}"
    - "does {cave} have {formation}"
    - "Is there much {obstacle} on {tour}? I have {concern}"
    - "are {footwear} ok for {obstacle}"
    - "is it really {steps} steps at {cave}"
    - "what do I wear for {temperature}"
    - "which route has {formation} without {obstacle}"
    - "{cave} {entry} sold out?"
    - "can I turn back if {concern} kicks in"
    - "{steps} stairs with {concern}, be honest"
    - "is it {temperature} all year in {cave}"
    - are there toilets down there
    - "can I photograph the {formation} on {tour}"
    - "they refused me for wearing {footwear}"
    - "One of the {visitors} of us has {concern}"
    - "is the {entry} lot the one with {obstacle}"
    - "lift back up or {steps} steps?"
    - "will a baby be alright at {temperature}"
    - "do you hire {footwear} for {visitors}"
    - does it flood
    - "how old are the {formation}"
    - "move {tour} to {entry}"
    - "{footwear} and shorts at {temperature}, silly?"
    - "school trip of {visitors}, can they manage {steps}"

map_edit_suggestions:
  slots:
    old_name: {descriptions: [listed as, Name shown now], list: venue}
    new_name: {descriptions: [should be, Correct name], list: venue}
    category: {descriptions: [place type, Kind of place], values: [cafe, dentist, barber, playground, car park, church, hardware store, nail salon, pub]}
    field: {descriptions: [detail, Which detail is wrong], values: [opening hours, phone number, website, entrance, photo, pin, spelling]}
    status: {descriptions: [state, State of the place], values: [closed, moved, duplicate, reopened, demolished, private]}
    street: {descriptions: [road, Street concerned], values: [Fore Street, Cedar Lane, "9th Avenue", Abbey Road, Riverside Drive, Back Lane, Kingsway]}
    restriction: {descriptions: [road rule, Rule on the road], values: [one way, no left turn, pedestrian only, dead end, buses only, unpaved]}
    offset: {descriptions: [how far off, How far out the pin is], list: length}
    direction: {descriptions: [bearing, Which way to move it], values: [north, south, east, west, left, right]}
    closes: {descriptions: [closing time, When it shuts], list: time}
    phone: {descriptions: [number, Correct number], list: phone}
  templates:
    - "{old_name} is now called {new_name}"
    - "the {category} on {street} is {status}"
    - "{street} is {restriction}, stop sending lorries down it"
    - "Nudge the marker {offset} {direction}."
    - "wrong {field} for {old_name}"
    - "they shut at {closes} these days"
    - "add {category} {new_name}, {phone}"
    - "I own {new_name} and you've marked it {status}!"
    - "{phone} is my home, not a {category}"
    - "{street} goes {restriction} after {closes}"
    - "why was my {field} edit rejected"
    - how long does review take
    - "{old_name} is really {offset} further {direction}"
    - "it's not a {category} any more, it's {status}"
    - "Someone keeps changing our {field}"
    - "{restriction} heading {direction}"
    - "{new_name} open till {closes} call {phone}"
    - "merge {old_name} into {new_name}"
    - "first {offset} of {street} is {restriction}"
    - please blur my house
    - "fix the {field}, ring {phone} to check"
    - "flag it as {status}"
    - "door is on the {direction} side, about {offset} along"
    - "got there before {closes} and it was dark"

hunting_lodge_tags:
  slots:
    game: {descriptions: [species, Animal hunted], values: [elk, whitetail, pheasant, wild boar, turkey, grouse, mule deer, duck, red stag]}
    weapon: {descriptions: [method, What is used], values: [archery, rifle, muzzleloader, shotgun, crossbow]}
    unit: {descriptions: [zone, Hunting unit], values: ["61", "4B", GMU 23, zone C, "380", D6, "12A"]}
    state: {descriptions: [region, State of the hunt], list: region}
    residency: {descriptions: [status, Whether they live there], values: [resident, nonresident, youth, landowner, senior]}
    sex: {descriptions: [tag type, Which animal the tag allows], values: [bull, cow, antlerless, either sex, buck, doe]}
    points: {descriptions: [preference, Preference points held], list: count}
    opener: {descriptions: [date, Day of the hunt], list: date}
    outfitter: {descriptions: [lodge, Guiding business], values: [Bear Paw Outfitters, Three Rivers Lodge, Glen Etive Estate, High Lonesome, Cedar Ridge Guides, End of the Trail Ranch]}
    land: {descriptions: [access, Kind of land], values: [public, private, walk-in, national forest, leased]}
  templates:
    - "{state} {residency} {weapon} {game}"
    - "can I draw {unit} with {points} points"
    - "Is {opener} in season for {sex} {game}?"
    - "does {outfitter} hunt {land} land"
    - "leftover {sex} tags in {unit}"
    - "do I count as {residency} in {state}"
    - "book {outfitter} {opener} for {weapon}"
    - "how much of {unit} is {land}"
    - "report harvest {sex} {game} {unit}"
    - "will I lose my {points} if I skip a year"
    - "must I wear orange during {weapon}"
    - where's the check station
    - "{outfitter} success rate on {game}"
    - "{residency} fee for {sex}"
    - "Can I camp on {land} ground {opener}?"
    - "is my safety card valid in {state}"
    - "{points} points {residency}, best options"
    - "does {outfitter} pack the meat"
    - "{weapon} opens {opener} right"
    - is baiting legal
    - "{state} {land} boundaries offline"
    - "buy one more, I'm on {points}"
    - "disease testing for {game}"
    - when are draw results posted

student_halls_allocation:
  slots:
    hall: {descriptions: [residence, Name of the hall], values: [Pollock, Unity House, Warren Towers, Fallowfield, St Anne's Court, Liberty Point, Baker Hall, The Maltings]}
    second_hall: {descriptions: [backup, Second choice of hall], values: [Chancellors Court, West Quad, Mason Hall, Riverside, Elm House, Founders, New College Annex]}
    university: {descriptions: [campus, The university], values: [Edinburgh, UCLA, Leeds, McGill, Ohio State, Trinity, Monash, Durham]}
    room_type: {descriptions: [room, Kind of room], values: [ensuite, studio, twin, standard, triple, adapted]}
    catering: {descriptions: [meals, Meal arrangement], values: [catered, self catered, meal plan, part catered]}
    lifestyle: {descriptions: [flat type, Kind of flat wanted], values: [quiet, alcohol free, single sex, social, postgraduate, vegetarian]}
    study_year: {descriptions: [year, Year of study], list: ordinal}
    roommate: {descriptions: [friend, Person to live with], list: first_name}
    rent: {descriptions: [weekly, Rent], list: money}
    contract: {descriptions: [length, Length of the contract], list: duration}
  templates:
    - "{hall} first then {second_hall}"
    - "{catering} {room_type} at {university} under {rent}"
    - "Can {roommate} and I be in the same {lifestyle} flat?"
    - "do {study_year} years get a guaranteed place at {university}"
    - "is {hall} {contract} or the full year"
    - "I got {second_hall} and I'm gutted"
    - "is {hall} {catering}"
    - "{roommate} never washes up, can I move to {second_hall}"
    - "does {rent} include heating"
    - "I asked for {lifestyle} and it's parties every night"
    - "only need {contract}, I'm on exchange at {university}"
    - do I bring my own duvet
    - "{study_year} year {room_type} {contract}"
    - "swap my {room_type} with {roommate}"
    - "How far is {hall} from the {university} library?"
    - "is {second_hall} less than {rent}"
    - "{lifestyle} {catering} options"
    - "can I be a warden in my {study_year} year"
    - "{rent} for a {room_type} that small?"
    - when's move in day
    - "can {roommate} stay over for {contract}"
    - "drop {catering}, the food's awful"
    - "I'm {study_year} year and want somewhere {lifestyle}"
    - what if I miss my grades

helicopter_balloon_flights:
  slots:
    craft: {descriptions: [aircraft, What they fly in], values: [hot air balloon, helicopter, seaplane, glider, biplane, microlight]}
    sight: {descriptions: [over, What they fly over], list: landmark}
    launch: {descriptions: [site, Where it takes off], values: [Ashton Court, Goreme, Napa, Battersea, Boulder City, Luxor, Queenstown, Leeds Castle]}
    slot: {descriptions: [flight, Time of day], values: [dawn, sunset, midday, evening, first light]}
    airtime: {descriptions: [length, Time in the air], list: duration}
    weight: {descriptions: [passenger weight, Weight of a passenger], list: weight}
    voucher: {descriptions: [code, Voucher number], list: code}
    date: {descriptions: [day, Day of the flight], list: date}
    extra: {descriptions: [upgrade, Optional extra], values: [champagne, front seat, doors off, photo package, hotel pickup, aerobatics, exclusive basket]}
    recipient: {descriptions: [gift for, Who it is for], list: relative}
  templates:
    - "{slot} {craft} over {sight}"
    - "redeem {voucher} at {launch} {date}"
    - "My {recipient} is {weight}, is that a problem?"
    - "{airtime} with {extra}, how much"
    - "is the {slot} flight on {date} or too windy"
    - "will we see {sight} in only {airtime}"
    - "cancelled five times now, refund {voucher}"
    - "{craft} present for my {recipient}"
    - "does {voucher} include {extra}"
    - "why do you need to know I'm {weight}"
    - "where do we meet at {launch}"
    - I'm terrified of heights
    - "proposing above {sight} so add {extra}"
    - "{launch} {craft} {date} {slot}"
    - "Can my {recipient} watch from {launch}?"
    - "promised {airtime} and we were down in half that"
    - "is the {craft} limit {weight}"
    - "put {voucher} in my {recipient}'s name"
    - "is {slot} better for photos of {sight}"
    - how bumpy is the landing
    - "can I do {extra} at {weight}"
    - "upgrade to {airtime} {date}"
    - "what do I wear in a {craft}"
    - do we land where we started

city_emission_zone:
  slots:
    city: {descriptions: [place, City with the zone], list: city}
    scheme: {descriptions: [zone, Name of the charge], values: [ULEZ, Congestion Charge, Clean Air Zone, Crit'Air, Umweltzone, ZTL, Area C, LEZ]}
    plate: {descriptions: [registration, Number plate], list: code}
    engine: {descriptions: [fuel, What it runs on], values: [diesel, petrol, hybrid, electric, LPG]}
    standard: {descriptions: [emission class, Emission standard], values: [Euro 6, Euro 4, Euro 5, Euro III, Euro 3]}
    vehicle: {descriptions: [type, Kind of vehicle], values: [van, motorhome, car, lorry, moped, minibus, taxi]}
    year: {descriptions: [registered, Year of the vehicle], list: year}
    visit: {descriptions: [date, Day of driving], list: date}
    exemption: {descriptions: [discount, Reason for not paying], values: [resident, blue badge, historic, hospital patient, charity, showman]}
    fine: {descriptions: [penalty, Amount of the fine], list: money}
  templates:
    - "is {plate} ok for {scheme}"
    - "{year} {engine} {vehicle} into {city} {visit}"
    - "Does {standard} {engine} have to pay?"
    - "pay {scheme} for {visit}"
    - "got a {fine} fine from {city} and never saw a sign"
    - "apply for the {exemption} exemption on {plate}"
    - "is a {year} {vehicle} {standard}"
    - "do I need a {scheme} sticker for {city}"
    - "I'm {exemption}, why the {fine}"
    - "retrofit my {vehicle} to {standard}"
    - "checker has {plate} as {engine}, it's not"
    - where exactly is the boundary
    - "does {year} count as {exemption}"
    - "scrappage grant for a {engine} {vehicle}"
    - "Is {scheme} running {visit}?"
    - "route round {city} without paying"
    - "does {fine} halve if I pay quickly"
    - "autopay {plate} from {visit}"
    - "how do I prove it's {standard}"
    - what if it stays parked all day
    - "hire firm passed on {fine} for {scheme}"
    - "when does my {exemption} discount end"
    - "will {city} ban {year} models"
    - do foreign plates get charged
