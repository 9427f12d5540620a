ferry_crossing:
  slots:
    departure_port:
      descriptions: [harbour the boat leaves from, Port of origin]
      values: [Dover, Piraeus, Holyhead, Tallinn, Wellington, Tangier, Hong Kong, Oban, Bari, Nanaimo]
    arrival_port:
      descriptions: [harbour the boat goes to, Port of destination]
      values: [Calais, Naxos, Dublin, Helsinki, Picton, Tarifa, Macau, Dover, Bari, Oban]
    outbound_date:
      descriptions: [day of the trip out, Date of the outward crossing]
      list: date
    return_date:
      descriptions: [day of the trip back, Date of the return crossing]
      list: date
    vehicle:
      descriptions: [what is being driven aboard, Type of vehicle taken on the ferry]
      values: [campervan, motorbike, hatchback, car and trailer, bicycle, minibus, pickup, lorry]
    adults:
      descriptions: [number of grown-up passengers, How many adults are traveling]
      list: count
    children:
      descriptions: [number of kids, How many children are traveling]
      list: count
    cabin:
      descriptions: [sleeping accommodation, Type of cabin or seat]
      values: [inside twin, sea view, reclining seat, four berth, deluxe suite, pet friendly, couchette, shared dorm]
    sailing_time:
      descriptions: [when the boat leaves, Departure time of the ferry]
      list: time
    operator:
      descriptions: [ferry line, Name of the shipping company]
      values: [Stena, DFDS, Blue Star, P&O, Viking Line, CalMac, Interislander, Grimaldi]
  templates:
    - "{departure_port} to {arrival_port} {outbound_date}, back {return_date}"
    - "{adults} adults {children} kids and a {vehicle}"
    - "is there a {cabin} on the {sailing_time}"
    - "getting to {arrival_port} from {departure_port} with {operator}"
    - "home on {return_date}, out on {outbound_date}"
    - "does {operator} charge extra for a {vehicle}"
    - "we've {children} little ones plus {adults} of us, {cabin} ideally"
    - "the {sailing_time} out of {departure_port}"
    - "I need to be in {arrival_port}"
    - will it be rough
    - I get seasick
    - how early is check in
    - "We would like to take our {vehicle} across to {arrival_port} at the start of the holidays."
    - "Is there anything leaving {departure_port} later than {sailing_time}?"
    - "there will be {adults} of us altogether"

campsite:
  slots:
    campground:
      descriptions: [name of the site, Campground to stay at]
      values: [Pine Hollow, Three Cliffs Bay, Camping Les Pins, Eagle Rock, Riverside Meadows, Lazy Days, Lake Louise, Hidden Valley]
    pitch_type:
      descriptions: [kind of spot, Type of camping accommodation]
      values: [grass pitch, hardstanding, yurt, glamping pod, RV site, log cabin, bell tent, hammock spot]
    check_in:
      descriptions: [arrival day, First day of the stay]
      list: date
    check_out:
      descriptions: [leaving day, Last day of the stay]
      list: date
    amenity:
      descriptions: [facility wanted, Feature the site should offer]
      values: [hot showers, electric hookup, fire pit, wifi, a playground, laundry, a shop, drinking water]
    national_park:
      descriptions: [protected area, Name of the park]
      values: [Yosemite, Snowdonia, Kruger, Banff, Torres del Paine, Fiordland, the Lake District, Grand Teton]
    campers:
      descriptions: [number of people, Size of the camping party]
      list: count
    nightly_budget:
      descriptions: [price per night, Amount to spend each night]
      list: money
    pitch_position:
      descriptions: [where on the site, Preferred spot within the campground]
      values: [by the lake, in the shade, away from the road, next to the toilets, on level ground, under the trees, at the far end, near the gate]
    rig_length:
      descriptions: [length of the caravan, Size of the RV or trailer]
      list: length
  templates:
    - "{pitch_type} at {campground} from {check_in} until {check_out}"
    - "somewhere in {national_park} with {amenity}"
    - "{campers} of us, {nightly_budget} tops"
    - "is there {amenity} if we camp {pitch_position}"
    - "will {rig_length} fit at {campground}"
    - "leaving {check_out}, arriving {check_in}, party of {campers}"
    - "we're by {national_park} and want a {pitch_type} {pitch_position}"
    - "van's {rig_length}, can pay {nightly_budget}"
    - are dogs allowed
    - what if it rains
    - "quiet hours?"
    - "{campground} please"
    - "Do you have any space at {campground} for the bank holiday?"
    - "we'd prefer somewhere quiet that has {amenity}"
    - "Could you put us {pitch_position} like last year?"

hiking_trails:
  slots:
    trail:
      descriptions: [name of the route, Name of the hiking trail]
      values: [West Highland Way, Inca Trail, Devil's Staircase, Camino Portugués, Skyline Loop, Kumano Kodo, Otter Trail, Bright Angel]
    peak:
      descriptions: [mountain, Name of the summit]
      values: [Ben Nevis, Mount Fuji, Kilimanjaro, Half Dome, Table Mountain, Triglav, Mt Hood, Scafell Pike]
    hike_length:
      descriptions: [how far to walk, Distance of the hike]
      list: distance
    elevation_gain:
      descriptions: [total climb, Amount of ascent]
      values: ["800m", "2,000 feet", "350 metres", "1200 m", five hundred feet, "4000ft", "90 m", "1,500 meters"]
    grade:
      descriptions: [how demanding it is, Difficulty of the walk]
      values: [gentle, strenuous, moderate, easy, technical, challenging, pram friendly, exposed]
    scenery:
      descriptions: [sight along the way, Natural feature the hiker hopes to see]
      values: [waterfalls, wildflowers, a glacier, sea cliffs, old forest, hot springs, ruins, alpine lakes]
    trail_conditions:
      descriptions: [state of the ground or weather, Conditions expected on the trail]
      values: [icy, muddy, foggy, snowy, flooded, windy, dry, stormy, scorching]
    area:
      descriptions: [region to walk in, Part of the country]
      list: region
    month:
      descriptions: [time of year, Month of the trip]
      list: month
    hut:
      descriptions: [mountain shelter, Name of the refuge]
      values: [Refuge du Goûter, Corrour Bothy, Mueller Hut, Rifugio Lagazuoi, Phantom Ranch, Horombo, Black Sail, Lakes of the Clouds]
  templates:
    - "{grade} walk in {area} with {scenery}"
    - "is {trail} usually {trail_conditions} in {month}"
    - "about {hike_length} and no more than {elevation_gain} up"
    - "can I do {peak} from {hut} in a day"
    - "does {trail} pass {hut}"
    - "will {peak} be {trail_conditions}"
    - "{hike_length}, {grade}, ideally {scenery}"
    - "{elevation_gain} of ascent somewhere round {area} this {month}"
    - "tell me about {trail}"
    - do I need a permit
    - download the map
    - my feet are killing me
    - "I'm thinking of walking the {trail} on my own next year"
    - "Is it going to be too {trail_conditions} to get to the top?"
    - "we'd like to see some {scenery} without going too far"

baggage_desk:
  slots:
    bag_tag:
      descriptions: [number on the luggage label, Baggage claim reference]
      list: code
    luggage_type:
      descriptions: [kind of bag, Type of luggage]
      values: [hard suitcase, duffel, golf bag, pushchair, backpack, guitar case, ski bag, garment carrier]
    bag_brand:
      descriptions: [maker of the bag, Luggage manufacturer]
      values: [Samsonite, Rimowa, Osprey, Delsey, Away, American Tourister, Antler, Eastpak]
    airline:
      descriptions: [carrier flown, Name of the airline]
      values: [KLM, Ethiopian, Qantas, Air India, LATAM, Turkish Airlines, easyJet, Cathay Pacific]
    transfer_airport:
      descriptions: [where they changed planes, Airport of the layover]
      values: [Schiphol, DXB, Changi, O'Hare, Addis Ababa, FRA, Doha, Heathrow T5]
    delivery_address:
      descriptions: [where to bring the bag, Street address for delivering the luggage]
      list: address
    hotel_name:
      descriptions: [where they are staying, Name of the passenger's accommodation]
      values: [the Grand Pacific, Ibis Centre, Hotel Miramar, Holiday Inn Express, The Old Rectory, Park Hyatt, Casa Azul, Sleep Well Hostel]
    damage:
      descriptions: [harm to the bag, Description of the damage]
      values: [a missing wheel, a snapped handle, a big dent, torn lining, a forced lock, water stains, a split seam, scuffs]
    expenses:
      descriptions: [money spent meanwhile, Amount to be reimbursed]
      list: money
    flight_code:
      descriptions: [flight number, Code of the flight taken]
      values: [KL1008, ET 701, QF9, AI 131, LA8084, TK1980, U2 2231, cx255]
  templates:
    - "my {bag_brand} {luggage_type} never came off {flight_code}"
    - "flew {airline} via {transfer_airport}"
    - "take it to {hotel_name}, {delivery_address}"
    - "it turned up with {damage}"
    - "will {airline} pay back the {expenses} I spent"
    - "{bag_tag}, last scanned at {transfer_airport}"
    - "{luggage_type} has {damage} after {flight_code}"
    - "I'm at {hotel_name} and already {expenses} out of pocket"
    - "{bag_tag} is a {bag_brand}, send it to {delivery_address}"
    - it's been three whole days
    - I need my things
    - who do I complain to
    - "I've been standing at the belt for an hour and my {luggage_type} isn't here"
    - "We're staying at {hotel_name} until the end of the week."
    - "I think it got left behind in {transfer_airport} when we changed"

parking:
  slots:
    car_park:
      descriptions: [name of the parking place, Parking lot or garage]
      values: [Market Street multi-storey, Lot C, Q-Park Central, Harbour Garage, Long Stay South, the Arcade, Park & Ride East, Civic Plaza]
    license_plate:
      descriptions: [registration of the car, Number plate of the vehicle]
      values: [LD21 XKP, "8TRJ552", KA 05 MN 7781, HH-AB 912, GP 44 RT, "1-ABC-234", bd51smr, NKT 204]
    entry_time:
      descriptions: [when parking starts, Time of arrival]
      list: time
    exit_time:
      descriptions: [when parking ends, Time of departure]
      list: time
    bay_type:
      descriptions: [kind of space, Type of parking spot]
      values: [disabled, EV, motorcycle, parent and child, covered, valet, loading, oversize]
    zone_code:
      descriptions: [number of the parking area, Zone shown on the sign]
      values: ["4021", B7, zone 3, "70115", K, "880", R12, "2290"]
    extension:
      descriptions: [extra time to add, How much longer to park]
      list: duration
    penalty_notice:
      descriptions: [number on the fine, Parking ticket reference]
      list: code
    appeal_reason:
      descriptions: [why the fine is unfair, Grounds for disputing the ticket]
      values: [the machine was broken, I had a valid permit, there were no signs, I was only unloading, the car had been stolen, the app charged the wrong car, I'd broken down, it was a bank holiday]
    vehicle_height:
      descriptions: [how tall the vehicle is, Clearance the vehicle needs]
      list: length
  templates:
    - "{car_park} from {entry_time} to {exit_time}"
    - "add {extension} for {license_plate}"
    - "any {bay_type} spaces in {zone_code}"
    - "contesting {penalty_notice} because {appeal_reason}"
    - "is {vehicle_height} too tall for {car_park}"
    - "I'll be gone by {exit_time}, arriving {entry_time}, need {bay_type}"
    - "{license_plate} in {zone_code} for another {extension}"
    - "{appeal_reason} so why did I get {penalty_notice}"
    - "we're {vehicle_height} with the roof box"
    - barrier won't lift
    - where did I park
    - receipt please
    - "My meeting is overrunning, can I have another {extension}"
    - "I don't think I should have to pay because {appeal_reason}."
    - "what time does {car_park} close on a Sunday"

city_transit:
  slots:
    from_stop:
      descriptions: [where the journey begins, Station to start from]
      values: [Union Square, Baker Street, Gare du Nord, the university, Shinjuku, Town Hall, Airport West, Green Park, Alexanderplatz, the zoo]
    to_stop:
      descriptions: [where the journey ends, Station to travel to]
      values: [Union Square, Canal Street, Châtelet, the hospital, Ueno, Town Hall, Old Market, Green Park, the stadium, Museum]
    via_stop:
      descriptions: [place to pass through or change, Intermediate station on the route]
      values: [Central, Bank, Times Square, the bridge, Westgate, Nation, Flinders Street, City Cross]
    line_name:
      descriptions: [route taken, Name or number of the line]
      values: [Circle line, the 42, U8, red line, N7, Yamanote, tram 19, the A train]
    transport_mode:
      descriptions: [kind of vehicle, Means of public transport]
      values: [metro, tram, night bus, cable car, light rail, water taxi, subway, trolleybus]
    arrive_by:
      descriptions: [latest time to get there, Desired arrival time]
      list: time
    leave_at:
      descriptions: [time to set off, Desired departure time]
      list: time
    pass_type:
      descriptions: [travel card, Kind of fare product]
      values: [day pass, monthly, weekly cap, off peak, senior card, ten trip, annual, youth card]
    top_up:
      descriptions: [money added to the card, Amount to load onto the card]
      list: money
    access_need:
      descriptions: [accessibility requirement, Assistance the passenger needs]
      values: [step free, wheelchair space, audio announcements, a lift, low floor, priority seating, a ramp, tactile paving]
  templates:
    - "{from_stop} to {to_stop} via {via_stop}"
    - "get me to {to_stop} by {arrive_by} on the {transport_mode}"
    - "is {line_name} running from {from_stop} at {leave_at}"
    - "put {top_up} on my {pass_type}"
    - "does {via_stop} have {access_need}"
    - "if I go at {leave_at} will I be there for {arrive_by}"
    - "{transport_mode} only, {access_need}, I'm at {from_stop}"
    - "is a {pass_type} valid on {line_name}"
    - "load {top_up}"
    - any delays
    - I forgot to tap out
    - "{to_stop} from {from_stop}"
    - "Excuse me, what is the quickest way to get to {to_stop} from here?"
    - "I'm standing at {from_stop} and nothing has come for ages"
    - "does the {line_name} still stop at {via_stop} at weekends"

scuba_centre:
  slots:
    dive_site:
      descriptions: [place under water, Name of the diving spot]
      values: [Blue Hole, Shark Point, the Thistlegorm, Manta Alley, Coral Garden, Silfra, Devil's Throat, Barracuda Wall]
    certification:
      descriptions: [diver's qualification, Level of diving certificate held]
      values: [Open Water, Advanced, Rescue Diver, divemaster, CMAS two star, nitrox, Ocean Diver, instructor]
    max_depth:
      descriptions: [how deep, Depth of the dive]
      values: ["18m", "30 metres", "60 feet", twelve meters, "40 m", "100ft", "25m", six metres]
    marine_life:
      descriptions: [sea creature to see, Animals that live underwater]
      values: [turtles, whale sharks, manta rays, seahorses, octopus, hammerheads, moray eels, nudibranchs]
    rental_gear:
      descriptions: [equipment hired, Diving gear to rent]
      values: [wetsuit, BCD, regulator, fins, dive computer, torch, mask and snorkel, drysuit]
    logged_dives:
      descriptions: [number of dives done, Count of previous dives]
      list: large_count
    water_temp:
      descriptions: [how warm the sea is, Temperature of the water]
      list: temperature
    island:
      descriptions: [island visited, Name of the island]
      values: [Bonaire, Koh Tao, Cozumel, Zanzibar, Gozo, Palau, Bali, Tenerife]
    buddy:
      descriptions: [diving partner, Name of the other diver]
      list: person
    visibility:
      descriptions: [how clear the water is, Underwater visibility]
      values: [murky, crystal clear, poor, excellent, hazy, decent, silty, perfect]
  templates:
    - "I'm {certification} with {logged_dives} dives, can I do {dive_site}"
    - "any chance of {marine_life} off {island}"
    - "{buddy} needs a {rental_gear}"
    - "{dive_site} was {visibility}, {water_temp} at {max_depth}"
    - "does {certification} let me go to {max_depth}"
    - "which {rental_gear} for {water_temp}"
    - "me and {buddy} saw {marine_life} even though it was {visibility}"
    - "only done {logged_dives}, all in {island}"
    - I can't equalise
    - when does the boat go
    - is lunch included
    - never tried it before
    - "We'll be on {island} for a week and would like to do a few dives."
    - "I've always dreamed of swimming with {marine_life}"
    - "can I hire a {rental_gear} or should I bring my own"

sightseeing:
  slots:
    attraction:
      descriptions: [place to visit, Tourist sight or point of interest]
      values: [the Alhambra, Angkor Wat, Tower Bridge, Robben Island, Machu Picchu, the Blue Mosque, Golden Gate Park, Petra, the night market]
    tour_kind:
      descriptions: [type of outing, Kind of guided excursion]
      values: [walking tour, food crawl, river cruise, ghost walk, day trip, bike tour, wine tasting, safari]
    city:
      descriptions: [town being visited, City the tourist is in]
      list: city
    guide_name:
      descriptions: [person leading the tour, Name of the tour guide]
      list: person
    meeting_point:
      descriptions: [where the group gathers, Starting place of the tour]
      values: [the fountain, north gate, hotel lobby, the clock tower, pier 3, the cathedral steps, tourist office, main square]
    interest:
      descriptions: [what the visitor cares about, Theme the tour should focus on]
      values: [street art, architecture, local history, photography, wildlife, folk music, old trams, royal scandals]
    part_of_day:
      descriptions: [rough time, Period of the day]
      values: [morning, sunset, after lunch, evening, first thing, late afternoon, dawn, at night]
    atmosphere:
      descriptions: [feel of the place, Ambience the visitor is after]
      values: [lively, peaceful, romantic, quirky, authentic, spooky, relaxed, old fashioned]
    souvenir:
      descriptions: [keepsake to buy, Gift to take home]
      values: [postcards, a rug, fridge magnet, saffron, pottery, a snow globe, local honey, silk scarf]
    public_holiday:
      descriptions: [festival or holiday, Name of the holiday]
      values: [Easter, Diwali, Golden Week, Ramadan, Carnival, Lunar New Year, Thanksgiving, Bastille Day]
  templates:
    - "{atmosphere} {tour_kind} in {city}, we like {interest}"
    - "is {attraction} open over {public_holiday}"
    - "we're at {meeting_point} and can't see {guide_name}"
    - "{attraction}, {part_of_day}, mainly for the {interest}"
    - "where can I get {souvenir} near {meeting_point}"
    - "does {guide_name} still do the {part_of_day} {tour_kind}"
    - "what's {city} like during {public_holiday}"
    - "{atmosphere} place for {souvenir}"
    - "skip the line at {attraction}"
    - should we tip
    - is it a lot of walking
    - surprise me
    - "We only have one day in {city}, what shouldn't we miss?"
    - "I'd like to arrange a {tour_kind} about {interest}"
    - "is {attraction} worth the queue"
