find_nearby_compass:
  slots:
    place_type: {descriptions: [category, Kind of place wanted], values: [pharmacy, gas station, supermarket, bank, library, park, post office, gym, coffee shop, hospital, hardware store]}
    business_name: {descriptions: [name, Name of a particular business], list: venue}
    proximity: {descriptions: [nearness, How close it should be], values: [nearby, near me, close by, around here, in the area, within walking distance, down the road]}
    sort_mode: {descriptions: [ranking, Which result comes first], values: [nearest, best, cheapest, biggest, closest, top rated, most popular]}
    open_time: {descriptions: [when, When it must be open], list: moment}
    area_name: {descriptions: [district, Part of town to search], list: neighbourhood}
  templates:
    - "find me a {place_type} {proximity}"
    - "where is the {sort_mode} {place_type}"
    - "is there a {place_type} in {area_name} open {open_time}"
    - "I'm looking for a {place_type} called {business_name}"
    - "show me the {business_name} {place_type} on the map"
    - "{sort_mode} {place_type} {area_name}"
    - "what is open {proximity} {open_time}"
    - "can you find {business_name} in {area_name}"
    - "Is {business_name} {proximity}?"
    - "I need a {place_type} {open_time}"
    - "list the {sort_mode} places {proximity}"
    - "will {business_name} be open {open_time}"
    - "search {area_name} for a {place_type} with parking"
    - "{place_type} {proximity}"
    - "give me the address of {business_name}"
    - "Which {place_type} in {area_name} is the {sort_mode}?"
    - "I want to go to the {sort_mode} {place_type} {proximity} {open_time}"
    - "look up the {place_type} {business_name}"
    - "what else is there in {area_name}"
    - show me more results
    - "help me find a {place_type} {proximity} that takes cards"
    - "how far is the {sort_mode} one"

place_search_beacon:
  slots:
    poi_kind: {descriptions: [type, Sort of place], values: [museum, bakery, mall, cinema, car wash, dentist, bookstore, playground, laundromat, bar, church]}
    town: {descriptions: [city, Town to search], list: city}
    province: {descriptions: [state, State or province], list: region}
    nation: {descriptions: [country, Country], list: country}
    radius_value: {descriptions: [distance, Figure for the search radius], values: ["2", five, "10", "500", three, "1.5", twenty, "25"]}
    radius_unit: {descriptions: [unit, Unit of the radius], values: [miles, km, blocks, meters, kilometres, yards]}
    landmark_name: {descriptions: [near, Landmark to search around], list: landmark}
    place_attribute: {descriptions: [feature, Quality it should have], values: [wheelchair accessible, family friendly, "24 hour", cheap, quiet, indoor, independent, dog friendly]}
  templates:
    - "find a {place_attribute} {poi_kind} in {town} {province}"
    - "is there a {poi_kind} within {radius_value} {radius_unit}"
    - "{poi_kind} near {landmark_name}"
    - "I want to visit a {poi_kind} in {nation}"
    - "What is within {radius_value} {radius_unit} of {landmark_name}?"
    - "show every {poi_kind} in {province}"
    - "search for a {poi_kind} in {town}, {nation}"
    - "can you find somewhere {place_attribute} next to {landmark_name}"
    - "{town} {place_attribute} {poi_kind}"
    - "change the radius to {radius_value} {radius_unit}"
    - "does {town} have a {poi_kind}"
    - "I need a {place_attribute} {poi_kind} less than {radius_value} {radius_unit} away"
    - "look in {province} {nation} instead"
    - "Locate a {poi_kind} across from {landmark_name} in {town}."
    - "only show {place_attribute} places"
    - "how many {radius_unit} is it to {landmark_name}"
    - "give me a list of places in the state of {province}"
    - "any {place_attribute} {poi_kind} in {nation}"
    - clear my search
    - "where can I find a {poi_kind} {radius_value} {radius_unit} outside {town}"
    - "what is the phone number of the {poi_kind} by {landmark_name}"
    - "{poi_kind} {town} {province} {nation}"

book_hotel_pillow:
  slots:
    hotel_name: {descriptions: [hotel, Name of the hotel], values: [Hilton Garden Inn, The Ritz, Best Western, Hotel Bellevue, Travelodge, The Rose and Crown, Ibis, Inn at the Park, Grand Hyatt, Motel 6, Casa Blanca, Radisson Blu]}
    city: {descriptions: [location, City of the stay], list: city}
    arrival_date: {descriptions: [check in, First night], list: date}
    night_count: {descriptions: [nights, Number of nights], list: count}
    guest_count: {descriptions: [people, Number of guests], list: count}
    room_type: {descriptions: [room, Kind of room], values: [double, single, twin, king, family, deluxe, standard, queen]}
    guest_name: {descriptions: [name, Name for the booking], list: person}
  templates:
    - "book a {room_type} room at {hotel_name} for {night_count} nights"
    - "I need a hotel in {city} {arrival_date}"
    - "can you reserve {hotel_name} {city} for {guest_count} people"
    - "Get me a room for {guest_count} starting {arrival_date}."
    - "put the booking under {guest_name}"
    - "is there a {room_type} available at the {hotel_name} hotel"
    - "I want to stay {night_count} nights in {city}"
    - "{hotel_name} {arrival_date} {guest_count} adults"
    - "make a reservation for {guest_name} at {hotel_name}"
    - "we are {guest_count} and we need a {room_type} room"
    - "please book {night_count} nights from {arrival_date}"
    - "I'd like a {room_type} room in {city} for {guest_name}"
    - "Does {hotel_name} have space {arrival_date}?"
    - "hotel for {guest_count} guests {night_count} nights {city}"
    - "my name is {guest_name} and I arrive {arrival_date}"
    - "change it to a {room_type}"
    - I would like to book a room
    - "how much is {night_count} nights at {hotel_name}"
    - "reserve a hotel in {city} for {guest_count} with breakfast"
    - "send the confirmation to {guest_name}"
    - "{room_type} room {city} {arrival_date}"
    - "book the hotel called {hotel_name}"

search_lodging_lantern:
  slots:
    lodging_type: {descriptions: [kind, Kind of place to stay], values: [hotel, motel, hostel, cabin, bed and breakfast, resort, apartment, guest house, villa, inn]}
    destination: {descriptions: [location, Where to stay], list: city}
    star_level: {descriptions: [stars, Number of stars], values: ["3", four, "5", two, five, "4", three]}
    price_limit: {descriptions: [budget, Most to pay per night], list: money}
    amenity: {descriptions: [facility, What it must have], values: [pool, gym, spa, kitchen, hot tub, balcony, parking lot, restaurant, sea view]}
    location_detail: {descriptions: [position, Where in the town], values: [downtown, near the beach, by the airport, in the centre, close to the station, on the waterfront, outside town]}
    stay_period: {descriptions: [dates, When they want to stay], list: period}
    chain: {descriptions: [brand, Hotel chain], values: [Marriott, Hilton, Holiday Inn, Sheraton, Premier Inn, Wyndham, Novotel, Hyatt, Days Inn, Westin]}
  templates:
    - "find a {star_level} star {lodging_type} in {destination}"
    - "I want a {lodging_type} {location_detail} with a {amenity}"
    - "is there a {chain} {lodging_type} in {destination}"
    - "show me places under {price_limit} {stay_period}"
    - "{destination} {lodging_type} {location_detail}"
    - "Which {chain} has a {amenity}?"
    - "can you find a {lodging_type} for less than {price_limit} a night"
    - "where can I stay in {destination} {stay_period}"
    - "I need something {location_detail} with at least {star_level} stars"
    - "{star_level} star {chain} {stay_period}"
    - "look for a {lodging_type} that has a {amenity}"
    - "my budget is {price_limit} and I'd like to be {location_detail}"
    - "what {lodging_type} is available {stay_period}"
    - "Search {chain} {destination} below {price_limit}."
    - "does the {lodging_type} allow pets"
    - "only {star_level} stars and up please"
    - "we are going to {destination} and want a {amenity}"
    - "any {lodging_type} deals {location_detail} {stay_period}"
    - sort these by price
    - "recommend a {lodging_type} in {destination} for a couple"
    - "{lodging_type} with {amenity} {price_limit} max"
    - "find me a {chain} {location_detail}"

get_directions_arrow:
  slots:
    start_point: {descriptions: [from, Where the journey starts], list: address}
    end_point: {descriptions: [to, Where it ends], list: landmark}
    travel_mode: {descriptions: [by, Way of travelling], values: [car, bike, bus, train, foot, subway, scooter, tram]}
    route_choice: {descriptions: [preference, Which route], values: [fastest, shortest, easiest, safest, most scenic, quickest, flattest]}
    avoid_type: {descriptions: [avoid, What to stay off], values: [tolls, highways, traffic, ferries, stairs, construction, hills]}
    leave_time: {descriptions: [when, When they set off], list: moment}
  templates:
    - "give me directions to {end_point}"
    - "how do I get from {start_point} to {end_point} by {travel_mode}"
    - "what is the {route_choice} way to {end_point}"
    - "{travel_mode} directions from {start_point}"
    - "Take me to {end_point} and avoid {avoid_type}."
    - "I'm leaving {start_point} {leave_time}"
    - "show the {route_choice} {travel_mode} route"
    - "can I get to {end_point} by {travel_mode} {leave_time}"
    - "find a route with no {avoid_type}"
    - "I want the {route_choice} route without {avoid_type}"
    - "navigate to {end_point} {leave_time}"
    - "start from {start_point} instead"
    - "Is there a way around the {avoid_type}?"
    - "{start_point} to {end_point} {route_choice} route"
    - "switch to {travel_mode}"
    - "which way should I go {leave_time} to miss the {avoid_type}"
    - "I need to go to {end_point} from my hotel"
    - "send the {travel_mode} route to my phone"
    - stop navigation
    - "plan the {route_choice} trip from {start_point} {leave_time}"
    - "guide me back to {start_point}"
    - "can you map {end_point} avoiding {avoid_type}"

order_taxi_hail:
  slots:
    pickup_address: {descriptions: [from, Where to be collected], list: address}
    dropoff_name: {descriptions: [to, Place to go to], list: venue}
    ride_class: {descriptions: [car type, Class of ride], values: [standard, XL, premium, shared, electric, luxury, economy, wheelchair accessible]}
    vehicle_kind: {descriptions: [vehicle, The word for the ride], values: [taxi, cab, car, minicab, van, limo]}
    rider_count: {descriptions: [passengers, Number of passengers], list: count}
    pickup_time: {descriptions: [when, When to be collected], list: moment}
    payment: {descriptions: [pay with, How to pay], list: payment}
    provider: {descriptions: [app, Ride company], values: [Uber, Lyft, Bolt, Grab, Free Now, Curb, Ola, Cabify, Addison Lee]}
  templates:
    - "get me a {vehicle_kind} to {dropoff_name}"
    - "I need a {ride_class} {vehicle_kind} for {rider_count} {pickup_time}"
    - "order a {provider} {ride_class} to {pickup_address}"
    - "Can you pick me up at {pickup_address} {pickup_time}?"
    - "call a {vehicle_kind} and pay with {payment}"
    - "how much is {provider} to {dropoff_name}"
    - "book a {vehicle_kind} from {pickup_address} to {dropoff_name}"
    - "there are {rider_count} of us going to {dropoff_name}"
    - "{provider} {vehicle_kind} {pickup_time}"
    - "charge the {ride_class} ride to {payment}"
    - "send a {vehicle_kind} for {rider_count} people to {pickup_address}"
    - "I want to go to {dropoff_name} {pickup_time}"
    - "Does {provider} take {payment}?"
    - "is there a {ride_class} {vehicle_kind} available"
    - "we need {rider_count} seats"
    - where is my driver
    - "use {payment} for the trip to {dropoff_name}"
    - "please have a {vehicle_kind} outside {pickup_time}"
    - "make it {ride_class} instead"
    - "I'm at {pickup_address} with {rider_count} friends"
    - "schedule {provider} to {dropoff_name} {pickup_time}"
    - "cancel my {vehicle_kind}"

local_forecast_breeze:
  slots:
    locality: {descriptions: [place, Place the forecast is for], list: city}
    outlook_time: {descriptions: [when, Time the forecast is for], list: moment}
    precipitation_type: {descriptions: [falling, What may fall from the sky], values: [rain, snow, hail, sleet, drizzle, showers]}
    measure: {descriptions: [reading, Figure asked for], values: [temperature, humidity, wind speed, UV index, pressure, visibility, dew point]}
    scale_unit: {descriptions: [unit, Unit for the temperature], values: [Celsius, Fahrenheit, centigrade, C, F]}
    gear: {descriptions: [take, Thing they may need], values: [umbrella, jacket, coat, hat, scarf, raincoat, sweater]}
  templates:
    - "will there be {precipitation_type} in {locality} {outlook_time}"
    - "what is the {measure} in {locality}"
    - "do I need my {gear} {outlook_time}"
    - "tell me the {measure} in {scale_unit}"
    - "{locality} weather {outlook_time}"
    - "Should I take a {gear} to {locality}?"
    - "when will the {precipitation_type} stop"
    - "give me the {locality} forecast in {scale_unit}"
    - "how much {precipitation_type} are we getting {outlook_time}"
    - "I want to know the {measure} {outlook_time}"
    - "{locality} {measure} {scale_unit}"
    - "is {precipitation_type} expected or can I leave my {gear}"
    - "Can you check the weather for {locality}?"
    - "use {scale_unit} from now on"
    - what's it like outside
    - "chance of {precipitation_type} {outlook_time}"
    - "show the {measure} for {locality} {outlook_time}"
    - "do the kids need a {gear} for school"
    - "let me know if {precipitation_type} is coming to {locality}"
    - "what will the high be {outlook_time} in {scale_unit}"
    - "will I want a {gear} in {locality} {outlook_time}"
    - "has the {measure} gone up"

rent_car_keys:
  slots:
    pickup_city: {descriptions: [from, Where the car is collected], list: city}
    return_city: {descriptions: [to, Where it is returned], list: city}
    car_class: {descriptions: [size, Class of car], values: [compact, SUV, economy, minivan, full size, convertible, luxury, midsize]}
    rental_company: {descriptions: [company, Rental firm], values: [Hertz, Avis, Enterprise, Sixt, Budget, Europcar, Alamo, Thrifty, National]}
    start_date: {descriptions: [pickup day, First day], list: date}
    rental_length: {descriptions: [duration, How long], list: duration}
    transmission: {descriptions: [gearbox, Kind of gearbox], values: [automatic, manual, stick shift, auto]}
    daily_limit: {descriptions: [price, Most per day], list: money}
  templates:
    - "rent a {car_class} in {pickup_city} for {rental_length}"
    - "I need a car from {rental_company} {start_date}"
    - "can I pick up in {pickup_city} and drop off in {return_city}"
    - "find me a {transmission} {car_class} under {daily_limit}"
    - "{rental_company} {pickup_city} {car_class}"
    - "How much is a {car_class} for {rental_length}?"
    - "does {rental_company} have {transmission} cars"
    - "I want to return it in {return_city} after {rental_length}"
    - "car hire {pickup_city} {start_date}"
    - "is there anything for {daily_limit} a day"
    - "book the {rental_company} {car_class} for {start_date}"
    - "one way rental {pickup_city} to {return_city}"
    - "I can only drive {transmission}"
    - "Is there a {rental_company} office in {return_city}?"
    - "reserve a {transmission} car {start_date} for {rental_length}"
    - "keep it below {daily_limit} with insurance"
    - show me rental cars
    - "we land in {pickup_city} {start_date} and need a {car_class}"
    - "extend my rental by {rental_length}"
    - "change the drop off to {return_city}"
    - "{transmission} {pickup_city} {daily_limit} or less"
    - "what does {rental_company} charge for a second driver"

search_airfare_wing:
  slots:
    origin: {descriptions: [from, City flown from], list: city}
    destination: {descriptions: [to, City flown to], list: city}
    outbound_date: {descriptions: [leaving, Day of the flight out], list: date}
    inbound_date: {descriptions: [returning, Day of the flight back], list: date}
    cabin: {descriptions: [class, Class of seat], values: [economy, business, first, premium economy, coach]}
    carrier_name: {descriptions: [airline, Airline], values: [Delta, British Airways, United, Ryanair, Emirates, Air France, Southwest, Lufthansa, Qantas, Air Canada, easyJet]}
    ticket_count: {descriptions: [travellers, Number of tickets], list: count}
    sort_choice: {descriptions: [order, Which flight to favour], values: [cheapest, earliest, shortest, latest, best, quickest]}
  templates:
    - "I want to fly to {destination} {outbound_date}"
    - "find the {sort_choice} {carrier_name} flight out of {origin}"
    - "{origin} to {destination} {outbound_date} back {inbound_date}"
    - "can you get me {ticket_count} {cabin} seats"
    - "Does {carrier_name} go to {destination}?"
    - "I need to be home again {inbound_date}"
    - "how much are {ticket_count} tickets to {destination} with luggage"
    - "{sort_choice} {cabin} ticket {destination}"
    - "book {carrier_name} {cabin} for {ticket_count} adults"
    - "we leave {origin} {outbound_date} and come back {inbound_date}"
    - "what's the {sort_choice} way to fly home {inbound_date}"
    - "Look for plane tickets from {origin} for my family."
    - "is there a seat in {cabin} {outbound_date}"
    - "track prices for {origin} {destination}"
    - "change the return to {inbound_date}"
    - "I'd rather not fly {carrier_name}"
    - search again
    - "get {ticket_count} of us to {destination} {outbound_date}"
    - "put the {sort_choice} one at the top"
    - "{carrier_name} deals {destination}"
    - "where can I go from {origin} {outbound_date}"
    - "add a child to the {ticket_count} tickets"

traffic_check_signal:
  slots:
    road_name: {descriptions: [road, Road asked about], values: [I-95, the M25, Main Street, Highway 101, the A1, Brooklyn Bridge, Route 9, Sunset Boulevard, the Beltway, Oxford Road]}
    incident_type: {descriptions: [problem, Kind of hold up], values: [accidents, roadworks, closures, delays, congestion, flooding, jams]}
    direction: {descriptions: [heading, Direction of travel], values: [northbound, southbound, eastbound, westbound, inbound, outbound]}
    city: {descriptions: [area, City asked about], list: city}
    check_time: {descriptions: [when, Time asked about], list: moment}
    saved_ref: {descriptions: [my place, One of the user's usual places], values: [work, home, school, the office, the gym, my parents' house, the airport]}
  templates:
    - "how is traffic on {road_name} {direction}"
    - "are there any {incident_type} on the way to {saved_ref}"
    - "what will the roads be like in {city} {check_time}"
    - "{road_name} {incident_type} {check_time}"
    - "Is {road_name} clear?"
    - "show me {incident_type} around {city}"
    - "how long will it take to get to {saved_ref} {check_time}"
    - "tell me about {direction} {incident_type}"
    - "should I take {road_name} to {saved_ref}"
    - "{city} traffic {direction}"
    - "can you check for {incident_type} between {city} and {saved_ref}"
    - "is it busy {direction} {check_time}"
    - "Why is {road_name} so slow?"
    - "warn me about {incident_type} {check_time}"
    - "I want a traffic report for {city}"
    - what is the traffic like
    - "when should I leave for {saved_ref}"
    - "is the {direction} side of {road_name} open"
    - "I'm driving to {city} {check_time}, any {incident_type}"
    - "show the cameras on {road_name} near {city}"
    - "when will the {incident_type} be over"
    - "check my commute to {saved_ref}"

train_ticket_platform:
  slots:
    from_station: {descriptions: [origin, Where the trip starts], list: city}
    to_station: {descriptions: [destination, Where it ends], list: city}
    travel_time: {descriptions: [when, When to travel], list: moment}
    ticket_type: {descriptions: [fare, Kind of ticket], values: [single, return, one way, round trip, off-peak, open return, flexible]}
    seat_class: {descriptions: [class, Class of travel], values: [first, standard, second, business, coach]}
    passenger_kind: {descriptions: [traveller, Who the ticket is for], values: [adult, child, senior, student, youth]}
    quantity: {descriptions: [number, Number of tickets], list: count}
    operator: {descriptions: [company, Train company], values: [Amtrak, Eurostar, LNER, Deutsche Bahn, VIA Rail, Trenitalia, SNCF, Renfe, Avanti]}
  templates:
    - "buy {quantity} {passenger_kind} {ticket_type} tickets to {to_station}"
    - "is there a train from {from_station} to {to_station} {travel_time}"
    - "I want {seat_class} class on {operator}"
    - "How much is a {passenger_kind} {ticket_type}?"
    - "{operator} {from_station} {to_station}"
    - "book me a train to {to_station} {travel_time}"
    - "get {quantity} {seat_class} class seats together"
    - "what trains leave {from_station} {travel_time}"
    - "can I have a {ticket_type} from {from_station}"
    - "does {operator} have a {passenger_kind} discount"
    - "I need {quantity} tickets for the {operator} train {travel_time}"
    - "{ticket_type} {seat_class} class {to_station}"
    - "Add a {passenger_kind} ticket please."
    - "do I have to change between {from_station} and {to_station}"
    - "upgrade me to {seat_class}"
    - show my tickets
    - "we are {quantity} people going to {to_station}"
    - "find a {ticket_type} fare {travel_time}"
    - "which platform is the {to_station} train"
    - "can I take a bike on {operator}"
    - "{quantity} {passenger_kind} from {from_station} {travel_time}"
    - "is the {ticket_type} ticket refundable"

next_departure_stop:
  slots:
    transit_type: {descriptions: [mode, Kind of vehicle], values: [bus, train, tram, subway, ferry, streetcar, metro, shuttle]}
    line_name: {descriptions: [route, Name or number of the line], values: ["42", Red Line, Northern, M15, "7", Jubilee, X90, Green Line, "38R", Circle]}
    stop_name: {descriptions: [station, Stop to leave from], values: [Central Station, Main and 5th, Market Street, Victoria, City Hall, Union Square, Church Lane, University, Park Road, Harbour Front]}
    toward: {descriptions: [direction, Where it is heading], list: neighbourhood}
    departure_position: {descriptions: [which, Which departure], values: [next, last, first, following, earliest, final]}
    day: {descriptions: [date, Day asked about], list: date}
  templates:
    - "when is the {departure_position} {line_name} {transit_type}"
    - "is there a {transit_type} to {toward} from {stop_name}"
    - "what time is the {departure_position} {transit_type} {day}"
    - "{line_name} times {stop_name}"
    - "Does the {line_name} go to {toward}?"
    - "show me departures at {stop_name}"
    - "is the {line_name} {transit_type} running {day}"
    - "I need the {departure_position} one to {toward}"
    - "how long until the {transit_type} gets to {stop_name}"
    - "{transit_type} schedule {day}"
    - "can you tell me which {transit_type} goes to {toward}"
    - "did I miss the {departure_position} {line_name}"
    - "Where is {transit_type} {line_name} now?"
    - "how often does it run {day}"
    - "{departure_position} {transit_type} {stop_name} {toward}"
    - "is {stop_name} closed {day}"
    - refresh the times
    - "I'm at {stop_name} and want to get to {toward}"
    - "does the {line_name} stop at {stop_name}"
    - "give me the timetable for the {toward} {transit_type}"
    - "is the {transit_type} late"
    - "remind me before the {departure_position} {transit_type} leaves"

save_place_pin:
  slots:
    place_name: {descriptions: [name, Name of the place to save], list: venue}
    place_kind: {descriptions: [type, What kind of place it is], values: [restaurant, shop, hotel, cafe, park, beach, museum, bar, spot, store]}
    collection_name: {descriptions: [list, List it is saved to], list: nickname}
    possessor: {descriptions: [whose, Whose list it is], values: [my, our, her, his, their, Anna's, the family's]}
    city: {descriptions: [where, City the place is in], list: city}
    thing_ref: {descriptions: [which, Words pointing at the place], values: [this, that, the last, the same, the top, the second]}
  templates:
    - "save {place_name} to {possessor} {collection_name} list"
    - "add {thing_ref} {place_kind} to {collection_name}"
    - "I want to bookmark the {place_kind} {place_name}"
    - "Put {place_name} in {city} on {possessor} map."
    - "can you save {thing_ref} {place_kind} for later"
    - "add the {place_name} {place_kind} to the list called {collection_name}"
    - "remember {thing_ref} {city} {place_kind}"
    - "{place_name} goes in {collection_name}"
    - "please add a {place_kind} to {possessor} {collection_name}"
    - "keep {thing_ref} one in {possessor} favourites"
    - "pin {place_name} {city}"
    - "Is {place_name} already in {collection_name}?"
    - "I'd like {thing_ref} {place_kind} added to {possessor} list"
    - "save the {place_kind} we visited in {city}"
    - "update {collection_name} with {place_name}"
    - show saved places
    - "include {place_name} in {possessor} {city} plans"
    - "store {thing_ref} address under {collection_name}"
    - "mark the {place_kind} named {place_name} as a favourite"
    - "{possessor} {collection_name} list needs {place_name}"
    - "could you add {place_name} from {city} to {collection_name}"
    - "star {thing_ref} {place_kind}"

review_stay_stars:
  slots:
    property_name: {descriptions: [name, Name of the place reviewed], values: [Hotel Bellevue, Sea View Cottage, The White Hart, Comfort Inn, Villa Rosa, Lodge on the Loch, The Savoy, Camp Pine Ridge, Harbour House, Hampton Inn]}
    property_kind: {descriptions: [type, Kind of place reviewed], values: [hotel, apartment, hostel, campsite, resort, motel, cottage, guesthouse]}
    score_number: {descriptions: [score, Score given], values: ["1", "2", "3", "4", "5", four, five, three, "8", nine, "4.5"]}
    aspect: {descriptions: [category, What is being scored], values: [cleanliness, location, service, breakfast, comfort, value, wifi, staff]}
    opinion: {descriptions: [comment, Word describing it], values: [excellent, terrible, okay, very good, noisy, disappointing, lovely, overpriced]}
    stay_date: {descriptions: [when, When they stayed], list: past_date}
  templates:
    - "give {property_name} a {score_number} for {aspect}"
    - "I want to review the {property_kind} I stayed at {stay_date}"
    - "the {aspect} at {property_name} was {opinion}"
    - "Leave a {score_number} star review for the {property_name} {property_kind}."
    - "say the {property_kind} was {opinion}"
    - "{aspect} {score_number}"
    - "can you post a review of {property_name} from {stay_date}"
    - "change my {aspect} score to {score_number}"
    - "our {property_kind} {stay_date} had {opinion} {aspect}"
    - "what did I give {property_name}"
    - "I'd score the {property_kind} {score_number} overall"
    - "write that {property_name} is {opinion}"
    - "Delete the review I wrote {stay_date}."
    - "{property_name} {score_number} stars {opinion}"
    - "mark the {property_kind} down for {aspect}"
    - add a photo to my review
    - "we checked out of {property_name} {stay_date}"
    - "put {score_number} for the {property_kind} called {property_name}"
    - "tell them the {aspect} was {opinion}"
    - "submit feedback on the {property_kind}"
    - "my stay {stay_date} deserves a {score_number}"
    - "how do others rate {aspect} at {property_name}"

homes_for_sale_porch:
  slots:
    home_type: {descriptions: [property, Kind of home], values: [house, condo, apartment, townhouse, bungalow, flat, cottage, duplex]}
    bedroom_count: {descriptions: [beds, Number of bedrooms], list: count}
    bathroom_count: {descriptions: [baths, Number of bathrooms], list: count}
    city: {descriptions: [town, City to search], list: city}
    state: {descriptions: [region, State to search], list: region}
    price_limit: {descriptions: [max price, Most to pay], list: large_money}
    feature: {descriptions: [must have, Feature wanted], values: [garage, garden, pool, basement, fireplace, big yard, driveway, porch]}
    listing_status: {descriptions: [deal, Kind of listing], values: [for sale, for rent, sold, new build, foreclosed, to let]}
  templates:
    - "find me a {bedroom_count} bedroom {home_type} {listing_status} in {city}"
    - "I want a {home_type} with a {feature} under {price_limit}"
    - "what is {listing_status} in {city} {state}"
    - "{bedroom_count} bed {bathroom_count} bath {home_type}"
    - "Is there anything in {state} for {price_limit}?"
    - "show {listing_status} listings with a {feature}"
    - "we need at least {bathroom_count} bathrooms"
    - "can you search {city} for a {home_type} near good schools"
    - "{home_type} {listing_status} {state}"
    - "my budget is {price_limit} for {bedroom_count} bedrooms"
    - "does that {home_type} have a {feature}"
    - "I'm moving to {city}, {state} and need a {home_type}"
    - "Look for {bathroom_count} baths and a {feature}."
    - "how much is a {bedroom_count} bedroom in {city}"
    - "email me homes below {price_limit}"
    - show me the photos
    - "any {home_type} with {bedroom_count} bedrooms and {bathroom_count} bathrooms"
    - "only include ones that are {listing_status}"
    - "{city} {home_type} {price_limit}"
    - "I'd like to live in {state} and have a {feature}"
    - "save this {home_type} search"
    - "list everything {listing_status} up to {price_limit}"

track_package_label:
  slots:
    tracking_number: {descriptions: [code, Tracking number], list: code}
    carrier_name: {descriptions: [courier, Delivery company], values: [UPS, FedEx, DHL, USPS, Royal Mail, DPD, Evri, Australia Post, GLS]}
    shipment_kind: {descriptions: [item, Word for the thing sent], values: [package, parcel, order, letter, delivery, box, shipment]}
    seller: {descriptions: [shop, Who it comes from], list: company}
    order_date: {descriptions: [ordered, When it was ordered], list: past_date}
    record_position: {descriptions: [which, Which shipment], values: [latest, last, most recent, first, other, oldest]}
    status: {descriptions: [state, Stage of the delivery], values: [shipped, delivered, delayed, out for delivery, lost, dispatched, returned]}
  templates:
    - "where is my {seller} {shipment_kind}"
    - "track {carrier_name} {shipment_kind} {tracking_number}"
    - "has my {record_position} {shipment_kind} been {status}"
    - "I ordered from {seller} {order_date}, when will it come"
    - "Is {tracking_number} {status}?"
    - "check my {record_position} {carrier_name} {shipment_kind}"
    - "can you find the {shipment_kind} from {order_date}"
    - "{carrier_name} says {status} but I don't have it"
    - "{tracking_number} status"
    - "did {seller} send it with {carrier_name}"
    - "tell me when the {seller} {shipment_kind} is {status}"
    - "what about the {record_position} one"
    - "I want an update on {tracking_number} from {seller}"
    - "Show everything {status} {order_date}."
    - is anything arriving for me
    - "give me the number for my {record_position} {seller} {shipment_kind}"
    - "why is my {shipment_kind} {status}"
    - "look up {tracking_number} on {carrier_name}"
    - "I sent a {shipment_kind} {order_date} by {carrier_name}"
    - "does the {shipment_kind} need a signature"
    - "who signed for {tracking_number}"
    - "my {record_position} purchase was {order_date}"

things_to_do_wander:
  slots:
    activity_category: {descriptions: [kind, Kind of thing to do], values: [museums, parks, tours, markets, beaches, galleries, nightlife, hikes, shows, castles]}
    city: {descriptions: [place, City being visited], list: city}
    country: {descriptions: [nation, Country being visited], list: country}
    audience: {descriptions: [for whom, Who it should suit], values: [kids, couples, teenagers, families, seniors, groups, toddlers]}
    price_level: {descriptions: [cost, How expensive], values: [free, cheap, affordable, upscale, inexpensive, budget]}
    visit_time: {descriptions: [when, When they want to go], list: moment}
    sight_name: {descriptions: [near, Sight they will be near], list: landmark}
  templates:
    - "what is there to do in {city} {visit_time}"
    - "find {price_level} {activity_category} for {audience}"
    - "I want to see {activity_category} in {country}"
    - "Are there any {activity_category} near {sight_name}?"
    - "{city} {activity_category} {visit_time}"
    - "is {sight_name} good for {audience}"
    - "suggest something {price_level} in {city}, {country}"
    - "can you recommend {activity_category} in {city}"
    - "where should {audience} go in {country}"
    - "what should I do after {sight_name}"
    - "show me {price_level} things to do {visit_time}"
    - "which {activity_category} are open {visit_time}"
    - "I'm visiting {country} with {audience}."
    - "{price_level} {city} {activity_category}"
    - give me some ideas
    - "is {sight_name} {price_level}"
    - "list the main attractions in {city}"
    - "we have some time {visit_time} around {sight_name}"
    - "{activity_category} for {audience} {city}"
    - "tell me what {country} is known for"
    - "I'd like to find {activity_category} that are not crowded"
    - "plan a day in {city} including {sight_name}"

distance_between_ruler:
  slots:
    first_place: {descriptions: [from, Place measured from], list: city}
    second_place: {descriptions: [to, Place measured to], list: city}
    target_landmark: {descriptions: [sight, Landmark measured to], list: landmark}
    distance_unit: {descriptions: [unit, Unit of the answer], values: [miles, kilometers, km, nautical miles, metres, feet]}
    travel_mode: {descriptions: [by, Way of travelling], values: [driving, walking, flying, cycling, sailing, running]}
    origin_ref: {descriptions: [my location, The user's own position], values: [here, my house, my location, where I am, my hotel, work]}
  templates:
    - "how far is {first_place} from {second_place}"
    - "how many {distance_unit} from {origin_ref} to {target_landmark}"
    - "{travel_mode} distance {first_place} {second_place}"
    - "What is the {travel_mode} time to {target_landmark}?"
    - "tell me the distance to {second_place} in {distance_unit}"
    - "is {target_landmark} far from {origin_ref}"
    - "how long is it {travel_mode} from {origin_ref} to {second_place}"
    - "{first_place} to {second_place} {distance_unit}"
    - "can you measure from {first_place} to {target_landmark}"
    - "give me that in {distance_unit}"
    - "I want to know how far {second_place} is from {origin_ref}"
    - "what if I'm {travel_mode}"
    - "Which is closer, {first_place} or {second_place}?"
    - "calculate {travel_mode} {distance_unit} to {target_landmark}"
    - how far have I gone
    - "what is halfway between {first_place} and {second_place}"
    - "distance from {origin_ref} to {target_landmark} please"
    - "how many hours {travel_mode} from {first_place}"
    - "how close is {target_landmark} to {first_place}"
    - "start from {origin_ref} and use {distance_unit}"
    - "is {second_place} too far for a day trip"
    - "show a straight line to {target_landmark}"

find_parking_spot:
  slots:
    parking_type: {descriptions: [kind, Kind of parking], values: [garage, street, valet, lot, underground, long stay, covered, park and ride]}
    venue_name: {descriptions: [near, Place they are going to], list: venue}
    district: {descriptions: [area, Part of town], list: neighbourhood}
    arrival_time: {descriptions: [when, When they arrive], list: moment}
    stay_length: {descriptions: [duration, How long they stay], list: duration}
    price_limit: {descriptions: [max, Most to pay], list: money}
    vehicle_kind: {descriptions: [vehicle, What they are parking], values: [car, van, motorcycle, truck, RV, bike]}
  templates:
    - "find {parking_type} parking near {venue_name}"
    - "where can I park my {vehicle_kind} in {district}"
    - "I need a space {arrival_time} for {stay_length}"
    - "Is there parking under {price_limit} at {venue_name}?"
    - "{district} {parking_type} parking {arrival_time}"
    - "how much is {stay_length} of {parking_type} parking"
    - "can you reserve a spot by {venue_name} {arrival_time}"
    - "{vehicle_kind} parking {district}"
    - "I want to leave my {vehicle_kind} for {stay_length}"
    - "I don't want to pay more than {price_limit}"
    - "does {venue_name} have {parking_type} parking"
    - "will there be spaces in {district} {arrival_time}"
    - "Book {stay_length} for {price_limit} or less."
    - "will my {vehicle_kind} fit in the {parking_type} one"
    - show me somewhere to park
    - "parking for {venue_name} in {district}"
    - "what can I get for {price_limit} in {district}"
    - "I'm bringing a {vehicle_kind} to {venue_name} {arrival_time}"
    - "add {stay_length} to my parking"
    - "take me to the {parking_type} entrance"
    - "is it safe to park in {district} overnight"
    - "{parking_type} {stay_length} {price_limit}"

flight_status_board:
  slots:
    flight_number: {descriptions: [flight, Number of the flight], values: [BA117, AA 2402, DL88, UA 15, EK203, FR1182, LH400, QF 9, "1549", WN 331]}
    airline: {descriptions: [carrier, Airline], values: [American, Delta, KLM, JetBlue, Virgin Atlantic, Qatar Airways, Alaska Airlines, Iberia, Spirit, Aer Lingus]}
    origin_city: {descriptions: [from, Where it comes from], list: city}
    arrival_city: {descriptions: [to, Where it goes], list: city}
    detail_type: {descriptions: [info, Information wanted], values: [gate, terminal, arrival time, departure time, baggage belt, status, boarding time]}
    state: {descriptions: [condition, State asked about], values: [on time, delayed, cancelled, boarding, early, diverted]}
    day: {descriptions: [date, Day of the flight], list: date}
    traveller: {descriptions: [whose, Relative on the flight], list: relative}
  templates:
    - "is {airline} {flight_number} {state}"
    - "what is the {detail_type} for flight {flight_number}"
    - "check the {airline} flight from {origin_city} {day}"
    - "My {traveller} is flying to {arrival_city}, is it {state}?"
    - "{flight_number} {detail_type} {day}"
    - "has the plane from {origin_city} landed in {arrival_city}"
    - "tell me if my {traveller}'s flight is {state}"
    - "can you find the {detail_type} of the {arrival_city} flight"
    - "which {airline} flights are {state} {day}"
    - "I'm picking up my {traveller} from {flight_number}"
    - "track {flight_number}"
    - "did the {detail_type} change"
    - "Why is the {origin_city} flight {state}?"
    - "{airline} {origin_city} {arrival_city} {detail_type}"
    - "send the {detail_type} to my {traveller}"
    - when does my flight leave
    - "I want updates on {flight_number} {day}"
    - "is anything to {arrival_city} {state}"
    - "where is {airline} flight {flight_number} now"
    - "when does my {traveller} get in from {origin_city}"
    - "show arrivals in {arrival_city} {day}"
    - "look up my {airline} {detail_type}"

share_location_ping:
  slots:
    contact_name: {descriptions: [recipient, Who receives it], list: person}
    group_name: {descriptions: [chat, Group that receives it], list: nickname}
    content_type: {descriptions: [what, What is shared], values: [location, ETA, route, address, trip, position, arrival time]}
    share_length: {descriptions: [for how long, How long to share], list: duration}
    app_name: {descriptions: [via, App to send it with], list: app}
    action: {descriptions: [command, What to do], values: [share, send, stop sharing, text, show, hide]}
  templates:
    - "{action} my {content_type} with {contact_name}"
    - "{action} my {content_type} for {share_length}"
    - "can you {action} the {content_type} on {app_name}"
    - "Let {contact_name} see my {content_type} for {share_length}."
    - "I want the {group_name} group to have my {content_type}"
    - "use {app_name} to tell {contact_name} where I am"
    - "{action} {contact_name} my current {content_type}"
    - "post my {content_type} in {group_name} on {app_name}"
    - "keep it on for another {share_length}"
    - "does {contact_name} have my {content_type}"
    - "please {action} it to {group_name}"
    - "ask {contact_name} for their {content_type}"
    - "Who can see where I am?"
    - "{app_name} {content_type} to {contact_name}"
    - "let everyone in {group_name} follow me for {share_length}"
    - "I'd like to {action} my live {content_type}"
    - "remove {contact_name} after {share_length}"
    - "is {app_name} using my {content_type}"
    - "{action} our {content_type} to the chat called {group_name}"
    - "update {group_name} when I arrive"
    - "give {contact_name} the {content_type} through {app_name}"
    - "turn it off in {share_length}"

compare_cars_showroom:
  slots:
    first_model: {descriptions: [car, First car compared], values: [Civic, Corolla, Model 3, Golf, F-150, RAV4, Fiesta, Outback, Tucson, Leaf]}
    second_model: {descriptions: [against, Second car compared], values: [Camry, Accord, CR-V, Polo, Silverado, Ioniq 5, Mazda3, Forester, Golf, Sportage]}
    brand: {descriptions: [make, Maker], values: [Honda, Toyota, Ford, Tesla, Volkswagen, Hyundai, Nissan, Kia, Subaru, BMW]}
    year: {descriptions: [model year, Year of the car], list: year}
    spec_attribute: {descriptions: [spec, What is compared], values: [price, fuel economy, boot space, horsepower, safety rating, range, towing capacity, warranty]}
    comparison: {descriptions: [relation, Comparing word], values: [cheaper, bigger, faster, safer, more reliable, quieter, better]}
    vehicle_class: {descriptions: [type, Kind of vehicle], values: [sedan, SUV, truck, hatchback, hybrid, crossover, minivan]}
  templates:
    - "compare the {brand} {first_model} with the {second_model}"
    - "is the {first_model} {comparison} than the {second_model}"
    - "what is the {spec_attribute} of a {year} {brand} {first_model}"
    - "{first_model} vs {second_model} {spec_attribute}"
    - "Which {brand} {vehicle_class} is {comparison}?"
    - "I want a {vehicle_class} with good {spec_attribute}"
    - "show me something {comparison} than the {year} {first_model}"
    - "how does the {second_model} do on {spec_attribute}"
    - "{year} {vehicle_class} comparison"
    - "can you tell me if {brand} makes a {vehicle_class}"
    - "should I buy the {first_model} or the {second_model}"
    - "did the {spec_attribute} change in {year}"
    - "Is the {year} model {comparison}?"
    - "add the {second_model} {vehicle_class} to the table"
    - "rank {brand} cars by {spec_attribute}"
    - what are the differences
    - "find a {comparison} {vehicle_class}"
    - "I drive a {brand} {first_model} and want to switch"
    - "list rivals to the {first_model} {vehicle_class}"
    - "{brand} {spec_attribute} {year}"
    - "which one is {comparison} for a family"
    - "read me reviews of the {second_model}"

opening_hours_door:
  slots:
    business_name: {descriptions: [name, Name of the business], list: venue}
    business_type: {descriptions: [kind, Kind of business], values: [store, pharmacy, restaurant, bank, museum, library, gym, garage, cafe, pool]}
    branch_area: {descriptions: [location, Which branch], list: neighbourhood}
    event: {descriptions: [opens or closes, Opening or closing], values: [open, close, shut, reopen]}
    day: {descriptions: [date, Day asked about], list: date}
    hour: {descriptions: [time, Time asked about], list: time}
  templates:
    - "what time does {business_name} {event} {day}"
    - "does the {business_type} {event} at {hour}"
    - "{business_name} {branch_area} hours"
    - "When does the {business_name} {business_type} {event}?"
    - "can I go to the {business_type} {day} at {hour}"
    - "tell me the hours for the {business_type} in {branch_area}"
    - "will {business_name} {event} before {hour}"
    - "{business_type} hours {day}"
    - "I want to know when the {branch_area} {business_type} will {event}"
    - "is {hour} too late for {business_name}"
    - "check the {business_type} called {business_name}"
    - "do they {event} early {day}"
    - "What are the holiday hours at {business_name}?"
    - "which {business_type} in {branch_area} doesn't {event} until {hour}"
    - is it busy right now
    - "look up {business_name} in {branch_area} for {day}"
    - "does the {business_type} {event} for lunch"
    - "can you call {business_name} and ask about {day}"
    - "what about the {branch_area} branch"
    - "how long until they {event}"
    - "{business_name} {day} {hour}"
    - "remind me before the {business_type} is due to {event}"

cancel_trip_undo:
  slots:
    booking_type: {descriptions: [reservation, What was booked], values: [flight, hotel, rental car, train, tour, cruise, room, transfer]}
    booking_ref: {descriptions: [confirmation, Confirmation number], list: code}
    action: {descriptions: [request, What to do], values: [cancel, change, move, confirm, refund, rebook, postpone]}
    old_date: {descriptions: [from, Date booked], list: date}
    new_date: {descriptions: [to, Date wanted], list: date}
    city: {descriptions: [destination, Where the trip is to], list: city}
    surname: {descriptions: [name, Name on the booking], list: last_name}
    reason_description: {descriptions: [why, Why it changes], values: [I am sick, my meeting was moved, the weather is bad, I booked the wrong day, my visa is late, our plans changed, I found a better price]}
  templates:
    - "{action} my {city} {booking_type}"
    - "I want to {action} booking {booking_ref}"
    - "can you {action} the {booking_type} from {old_date} to {new_date}"
    - "The name is {surname} and the number is {booking_ref}."
    - "I need to {action} because {reason_description}"
    - "is there a fee to {action} my {booking_type} {old_date}"
    - "can I go to {city} {new_date} instead"
    - "find the {booking_type} under {surname}"
    - "{booking_ref} {action} please"
    - "I can't travel {old_date}, {reason_description}"
    - "is the same {booking_type} available {new_date}"
    - "please {action} everything for {surname} in {city}"
    - "Do I get my money back if {reason_description}?"
    - "{old_date} no longer works, make it {new_date}"
    - "what is the policy on {booking_type} {booking_ref}"
    - show my upcoming trips
    - "tell the {booking_type} that {reason_description}"
    - "{surname} {booking_type} {old_date}"
    - "how do I {action} a {booking_type}"
    - "put {booking_ref} on {new_date}"
    - "I'm not going to {city} any more"
    - "this is Mr {surname}, {reason_description}"

trip_weather_parasol:
  slots:
    town: {descriptions: [city, Town of the trip], list: city}
    province: {descriptions: [state, State or province], list: region}
    nation: {descriptions: [country, Country of the trip], list: country}
    park_name: {descriptions: [outdoor place, Park or natural area], values: [Yosemite, Lake Tahoe, Peak District, Banff National Park, Cape Cod, Loch Lomond, Big Sur, Valley of Fire, Blue Mountains, Isle of Skye]}
    sky_state: {descriptions: [conditions, Kind of weather], values: [sunny, cloudy, rainy, windy, foggy, stormy, dry, snowy, humid, hot, cold, mild]}
    date_range: {descriptions: [when, Days of the trip], list: period}
    month: {descriptions: [season, Month of travel], list: month}
  templates:
    - "will it be {sky_state} in {town} {date_range}"
    - "what is {nation} like in {month}"
    - "weather for {park_name} {date_range}"
    - "Is {province} usually {sky_state} in {month}?"
    - "I'm going to {town} {province}, what should I expect"
    - "find somewhere {sky_state} in {nation}"
    - "{town} {nation} {date_range} outlook"
    - "how {sky_state} does {park_name} get"
    - "can you give me the averages for {town} in {month}"
    - "is it going to stay {sky_state} across {province}"
    - "we are camping at {park_name} in {month}"
    - "which days are {sky_state} {date_range}"
    - "Show the weather map of {nation}."
    - "is {month} a good time to visit {province}"
    - "check {park_name} {province} for me"
    - do I need to pack boots
    - "I want to know if {nation} is {sky_state} {date_range}"
    - "{month} climate {town}"
    - "are there any warnings for {province} {date_range}"
    - "tell me when {park_name} will be {sky_state}"
    - "where is it {sky_state} in {month}"
    - "get the long range forecast for {town}"

start_navigation_wheel:
  slots:
    target_name: {descriptions: [destination, Name of the place to go], list: venue}
    target_type: {descriptions: [kind, Kind of place to go], values: [airport, station, hospital, mall, school, stadium, beach, hotel, restaurant, office]}
    street_name: {descriptions: [street, Street to go to], values: [Elm Street, Park Avenue, High Road, Broadway, Mill Lane, Ocean Drive, King Street, "2nd Avenue", Station Road, Rue de Rivoli]}
    house_number: {descriptions: [number, Number of the building], values: ["12", "450", "7", "1600", "88", "23B", "301", nineteen]}
    city: {descriptions: [town, Town to go to], list: city}
    contact: {descriptions: [person, Person whose home it is], list: first_name}
    map_app: {descriptions: [app, App used to navigate], values: [Google Maps, Waze, Apple Maps, TomTom, Citymapper, Here WeGo, Garmin]}
  templates:
    - "navigate to {house_number} {street_name} {city}"
    - "take me to the {target_name} {target_type}"
    - "drive to {contact}'s house with {map_app}"
    - "Open {map_app} and go to {target_name}."
    - "I want to go to the {target_type} on {street_name}"
    - "start directions to the {city} {target_type}"
    - "set the destination to {house_number} {street_name}"
    - "can you get me to {contact} in {city}"
    - "{map_app} {target_name} {city}"
    - "go to the {target_type} named {target_name}"
    - "it's number {house_number}"
    - "let's head to {target_name} on {street_name}"
    - "Stop at {contact}'s on the way to the {target_type}."
    - "use {map_app} to find {street_name}"
    - repeat the last instruction
    - "{contact} lives at {house_number} {street_name}"
    - "guide me to {city}"
    - "bring me back to the {target_type}"
    - "I need to reach {target_name} quickly"
    - "route to {house_number} {street_name} in {map_app}"
    - "how do I get to {contact}'s {target_type}"
    - "begin the drive to {street_name}, {city}"

find_fuel_nozzle:
  slots:
    station_type: {descriptions: [kind, Kind of station], values: [gas station, charger, petrol station, charging point, truck stop, service station]}
    station_brand: {descriptions: [brand, Brand of the station], values: [Shell, BP, Exxon, Tesla, ChargePoint, Esso, Chevron, Ionity, Total, Mobil]}
    fuel_type: {descriptions: [fuel, Fuel wanted], values: [diesel, unleaded, premium, LPG, hydrogen, regular, E85]}
    search_range: {descriptions: [within, How far to look], list: distance}
    sort_key: {descriptions: [order, Which to pick], values: [nearest, cheapest, closest, fastest, next, best]}
    route_position: {descriptions: [where, Where to look], values: [on my way, nearby, off the highway, near home, up ahead, along the route, around here]}
    zip: {descriptions: [postcode, Postal code], list: postcode}
  templates:
    - "find the {sort_key} {station_brand} {station_type}"
    - "is there a {station_type} {route_position}"
    - "where can I get {fuel_type} within {search_range}"
    - "{sort_key} {fuel_type} {zip}"
    - "Does {station_brand} sell {fuel_type}?"
    - "I need a {station_type} in the next {search_range}"
    - "show me {station_brand} {route_position}"
    - "can you list every {station_type} in {zip}"
    - "how much is {fuel_type} {route_position}"
    - "take me to the {sort_key} {station_type}"
    - "{station_brand} within {search_range} of {zip}"
    - "I want a {station_type} with {fuel_type} and a shop"
    - "Which one {route_position} is {sort_key}?"
    - "add a {station_brand} stop"
    - I'm running low
    - "search up to {search_range} away"
    - "is the {station_type} in {zip} open"
    - "{fuel_type} {station_type} {route_position}"
    - "what is the price at the {sort_key} {station_brand}"
    - "look for {fuel_type} near {zip}"
    - "is anyone using the {station_type}"
    - "any {station_type} less than {search_range} from me"

book_tour_ticket:
  slots:
    tour_title: {descriptions: [name, Name of the tour], values: [Old Town Highlights, Sunset on the Bay, A Taste of the City, Legends of the Castle, Hop On Hop Off, Wine and Waterfalls, Behind the Scenes, City by Night, Secrets of the Harbour, Three Islands in a Day]}
    product_type: {descriptions: [kind, Kind of outing], values: [tour, cruise, day trip, excursion, class, safari, tasting, walk]}
    attraction_name: {descriptions: [sight, Sight visited], list: landmark}
    adult_count: {descriptions: [adults, Number of adults], list: count}
    child_count: {descriptions: [children, Number of children], list: count}
    start_time: {descriptions: [when, When it starts], list: moment}
    language: {descriptions: [guide, Language of the guide], list: language}
  templates:
    - "book the {tour_title} {product_type} for {adult_count} adults"
    - "I want a {product_type} of {attraction_name} {start_time}"
    - "{adult_count} adults and {child_count} children for {tour_title}"
    - "Is there a {language} {product_type} {start_time}?"
    - "get me tickets to {attraction_name}"
    - "can you reserve the {product_type} called {tour_title}"
    - "we have {child_count} kids with us"
    - "does {tour_title} go to {attraction_name}"
    - "{attraction_name} {product_type} in {language}"
    - "are there {adult_count} places left {start_time}"
    - "how much is {tour_title} for {child_count} children"
    - "I'd like the {language} version of {tour_title}"
    - "Sign us up for the {product_type} {start_time}."
    - "buy {adult_count} adult {child_count} child for {attraction_name}"
    - where do we meet
    - "find a {product_type} with a {language} guide"
    - "{tour_title} {start_time}"
    - "how long is the {attraction_name} {product_type}"
    - "add {child_count} child tickets"
    - "please book {attraction_name} for {adult_count} {start_time}"
    - "is lunch included in the {product_type}"
    - "we only speak {language}"

local_time_clock:
  slots:
    city: {descriptions: [place, City whose time is wanted], list: city}
    country: {descriptions: [nation, Country whose time is wanted], list: country}
    reference_city: {descriptions: [compared to, City compared with], list: city}
    clock_time: {descriptions: [time, Time to convert], list: time}
    zone_name: {descriptions: [time zone, Named time zone], values: [UTC, Eastern, Pacific, GMT, CET, IST, Central, BST]}
    sun_event: {descriptions: [event, Daily event asked about], values: [sunrise, sunset, dawn, dusk, first light, golden hour]}
    day: {descriptions: [date, Day asked about], list: date}
  templates:
    - "what time is it in {city}"
    - "when is {sun_event} in {city} {day}"
    - "convert {clock_time} {zone_name} to {country} time"
    - "How many hours ahead of {reference_city} is {city}?"
    - "{country} time now"
    - "if it's {clock_time} in {reference_city} what is it in {city}"
    - "is {country} on {zone_name}"
    - "tell me the {sun_event} time {day}"
    - "{city} {country} {sun_event}"
    - "what is {clock_time} in {zone_name}"
    - "do the clocks change in {country} {day}"
    - "time difference {reference_city} {city}"
    - "Is {sun_event} before {clock_time}?"
    - "add {city} to my world clock"
    - what time zone am I in
    - "can you show {sun_event} in {zone_name}"
    - "I have a call at {clock_time} {day} with {city}"
    - "is {country} behind {reference_city}"
    - "set my clock to {zone_name}"
    - "is {sun_event} later than in {reference_city}"
    - "what will the time be in {country} when I land {day}"
    - "wake me at {sun_event}"

remote_car_fob:
  slots:
    command: {descriptions: [action, What to do], values: [lock, unlock, start, stop, open, close, warm up, cool down, find]}
    vehicle_name: {descriptions: [car label, User's name for the car], list: nickname}
    vehicle_kind: {descriptions: [type, Word for the vehicle], values: [car, truck, van, SUV, vehicle, pickup]}
    car_part: {descriptions: [part, Part to act on], values: [doors, trunk, windows, engine, sunroof, tailgate, charge port, cabin]}
    temperature_value: {descriptions: [temp, Temperature wanted], list: temperature}
    run_time: {descriptions: [when, When to do it], list: moment}
    owner: {descriptions: [whose, Whose vehicle], values: [my, our, my wife's, Dad's, his, her, the company]}
  templates:
    - "{command} {owner} {vehicle_kind}"
    - "{command} the {car_part} on {vehicle_name}"
    - "can you {command} the {vehicle_kind} {run_time}"
    - "Set {vehicle_name} to {temperature_value}."
    - "I want the {car_part} at {temperature_value} {run_time}"
    - "please {command} {owner} {vehicle_kind} {car_part}"
    - "did I {command} the {car_part}"
    - "{command} {vehicle_name} {run_time}"
    - "make it {temperature_value} in {owner} {vehicle_kind}"
    - "check the {car_part} of the {vehicle_kind} called {vehicle_name}"
    - "is {owner} {vehicle_kind} ready"
    - "have {vehicle_name} at {temperature_value} {run_time}"
    - "How much fuel do I have?"
    - "I forgot to {command} the {vehicle_kind}"
    - "{command} all the {car_part}"
    - "tell {vehicle_name} to {command}"
    - "don't {command} it {run_time}"
    - "{command} the {vehicle_kind} to {temperature_value}"
    - "where is {owner} {vehicle_kind} parked"
    - "remind me to {command} the {car_part} {run_time}"
    - "connect to {owner} {vehicle_name}"
    - "flash the lights on the {vehicle_kind}"

ship_parcel_stamp:
  slots:
    item_type: {descriptions: [what, What is being sent], values: [package, letter, box, envelope, parcel, document, pallet, gift]}
    weight_value: {descriptions: [weight, Figure for the weight], values: ["2", five, "500", "1.5", ten, "20", "12", three]}
    weight_unit: {descriptions: [unit, Unit of the weight], values: [kg, pounds, grams, lb, ounces, kilos]}
    recipient_name: {descriptions: [to, Who receives it], list: person}
    country: {descriptions: [destination, Country it goes to], list: country}
    zip_code: {descriptions: [postcode, Postal code it goes to], list: postcode}
    service_level: {descriptions: [speed, Delivery service], values: [express, standard, overnight, economy, first class, priority, tracked]}
    carrier: {descriptions: [company, Delivery company], values: [FedEx, UPS, DHL, Royal Mail, USPS, Parcelforce, Canada Post, DPD]}
  templates:
    - "send a {weight_value} {weight_unit} {item_type} to {country}"
    - "how much is {carrier} {service_level} to {zip_code}"
    - "I want to ship a {item_type} to {recipient_name}"
    - "Print a {service_level} label for {recipient_name}."
    - "it weighs {weight_value} {weight_unit}"
    - "does {carrier} deliver to {country}"
    - "can you mail this {item_type} {service_level}"
    - "{item_type} {weight_value} {weight_unit} {zip_code}"
    - "how long does {service_level} take to {country}"
    - "book a {carrier} pickup for my {item_type}"
    - "the address is {recipient_name}, {zip_code}"
    - "what is the {carrier} limit in {weight_unit}"
    - "Get me a quote for {weight_value} {weight_unit} {service_level}."
    - "I need to post a {item_type} to {recipient_name} in {country}"
    - where do I drop it off
    - "compare rates to {zip_code}"
    - "use {carrier} for the {item_type}"
    - "do I need a customs form for {country}"
    - "is {weight_value} {weight_unit} too heavy for a {item_type}"
    - "ship it to {recipient_name} with {carrier} {service_level}"
    - "add insurance to the {item_type}"
    - "{country} {service_level} postage"

find_trail_boots:
  slots:
    activity_type: {descriptions: [sport, What they want to do], values: [hiking, biking, running, walking, horse riding, skiing, climbing]}
    path_kind: {descriptions: [word, Word for the route], values: [trail, path, route, loop, track, walk]}
    trail_name: {descriptions: [name, Name of a trail], values: [Appalachian Trail, Half Dome, South Downs Way, Eagle Peak, Ben Nevis, Bridge to Nowhere, Emerald Lake, Thames Path, Devil's Bridge, Cat Bells]}
    difficulty_level: {descriptions: [difficulty, How hard], values: [easy, moderate, hard, beginner, difficult, challenging]}
    length_value: {descriptions: [length, Figure for the length], values: ["3", five, "10", two, "8", "15", twelve]}
    length_unit: {descriptions: [unit, Unit of the length], values: [mile, km, miles, kilometre, hour, hours]}
    region: {descriptions: [area, Where to look], list: region}
  templates:
    - "find me a {difficulty_level} {activity_type} {path_kind}"
    - "I want a {length_value} {length_unit} {path_kind} in {region}"
    - "is {trail_name} {difficulty_level}"
    - "Where can I go {activity_type} in {region}?"
    - "show me the {trail_name} {path_kind}"
    - "something {difficulty_level} under {length_value} {length_unit}"
    - "is {activity_type} allowed on {trail_name}"
    - "{region} {activity_type} {path_kind}"
    - "how many {length_unit} is {trail_name}"
    - "can you suggest a {path_kind} with a view"
    - "{difficulty_level} {length_value} {length_unit} {activity_type}"
    - "is there a {path_kind} like {trail_name} in {region}"
    - "Download the map for the {path_kind} called {trail_name}."
    - "we'd like to do about {length_value} {length_unit} of {activity_type}"
    - where does it start
    - "list {difficulty_level} ones in {region}"
    - "is the {path_kind} open"
    - "start recording my {activity_type} on {trail_name}"
    - "I need a {path_kind} that allows dogs"
    - "nothing longer than {length_value} {length_unit}"
    - "what is a good {difficulty_level} {path_kind} for kids"
    - "get directions to {trail_name} in {region}"

reserve_stay_suitcase:
  slots:
    listing_title: {descriptions: [name, Name of the listing], values: [Cozy Loft by the River, Sunny Garden Studio, The Old Dairy, Cabin in the Pines, Ocean Breeze, Room with a View, Little Blue House, Heart of the Old Town, Willow Barn, Top of the Hill]}
    listing_kind: {descriptions: [type, Kind of rental], values: [cabin, villa, apartment, cottage, condo, chalet, beach house, studio, farmhouse]}
    check_in: {descriptions: [from, First night], list: date}
    check_out: {descriptions: [until, Day of leaving], list: date}
    party_description: {descriptions: [who, Who is staying], values: [me and my wife, two adults and a baby, my family, four friends, just me, my parents and I, us and our dog, a group of six]}
    region: {descriptions: [area, Where the rental is], list: region}
    total_limit: {descriptions: [budget, Most to pay in all], list: money}
  templates:
    - "book the {listing_title} {listing_kind} for {party_description}"
    - "I want a {listing_kind} in {region} from {check_in} to {check_out}"
    - "is {listing_title} free {check_in}"
    - "Find a {listing_kind} for {party_description} under {total_limit}."
    - "we arrive {check_in} and leave {check_out}"
    - "can you reserve {listing_title} until {check_out}"
    - "{region} {listing_kind} {check_in}"
    - "it's for {party_description}"
    - "is {listing_title} less than {total_limit} with fees"
    - "{party_description} would like to stay in {region}"
    - "request the {listing_kind} named {listing_title}"
    - "can we stay until {check_out}"
    - "What can I rent in {region} for {total_limit}?"
    - "is the {listing_kind} big enough for {party_description}"
    - message the host
    - "I'd like {listing_title} in {region} starting {check_in}"
    - "keep the total below {total_limit}"
    - "get a {listing_kind} for {party_description} {check_in}"
    - "does {listing_title} have parking"
    - "change checkout to {check_out}"
    - "show me another {listing_kind}"
    - "holiday rentals {region} {total_limit}"

lookup_destination_globe:
  slots:
    subject_name: {descriptions: [place, Name of the place asked about], list: landmark}
    subject_type: {descriptions: [kind, Kind of place asked about], values: [monument, bridge, tower, temple, island, square, palace, park, building, statue]}
    country: {descriptions: [nation, Country asked about], list: country}
    city: {descriptions: [town, City asked about], list: city}
    info_type: {descriptions: [topic, Information wanted], values: [history, address, entry fee, height, population, currency, language, opening hours]}
    content_kind: {descriptions: [format, Form of the answer], values: [photos, map, video, guide, article, reviews, street view]}
  templates:
    - "tell me about the {subject_type} {subject_name}"
    - "show me {content_kind} of {subject_name}"
    - "what is the {info_type} of {country}"
    - "Find a {city} {content_kind}."
    - "where is {subject_name}"
    - "I want the {info_type} of the {subject_type} in {city}"
    - "is {subject_name} in {country}"
    - "{subject_name} {info_type}"
    - "can you get the {content_kind} for {city}, {country}"
    - "what is that famous {subject_type} in {country}"
    - "look up the {subject_type} called {subject_name}"
    - "{city} {info_type} {content_kind}"
    - "Who built {subject_name}?"
    - "open the {content_kind} about the {info_type} of {city}"
    - where am I
    - "search for the {subject_name} {subject_type}"
    - "I'd like to see {content_kind} from {country}"
    - "give me the {info_type} for {subject_name} in {city}"
    - "is the {subject_type} worth visiting"
    - "download the {country} {content_kind}"
    - "what country is {city} in"
    - "read me the {info_type}"

convert_travel_money:
  slots:
    amount_value: {descriptions: [amount, Figure to convert], values: ["100", fifty, "20", "1,000", "250", ten, "75.50", five hundred]}
    source_currency: {descriptions: [from, Currency held], list: currency}
    target_currency: {descriptions: [to, Currency wanted], list: currency}
    country: {descriptions: [destination, Country being visited], list: country}
    delivery_mode: {descriptions: [how, How to get the money], values: [cash, travel card, home delivery, airport pickup, bank transfer]}
    needed_by: {descriptions: [when, When it is needed], list: date}
  templates:
    - "convert {amount_value} {source_currency} to {target_currency}"
    - "how many {target_currency} will I get for {amount_value} {source_currency}"
    - "what money do they use in {country}"
    - "Order {amount_value} {target_currency} by {delivery_mode}."
    - "I need {target_currency} {needed_by}"
    - "{source_currency} {target_currency} rate"
    - "can I spend {source_currency} in {country}"
    - "is {delivery_mode} possible {needed_by}"
    - "I'm going to {country} {needed_by} and need some money"
    - "change {amount_value} {source_currency} please"
    - "what is the fee for {delivery_mode}"
    - "is {amount_value} {target_currency} enough for a day in {country}"
    - "Where can I buy {target_currency}?"
    - "I want to sell my leftover {source_currency}"
    - is the rate good
    - "{amount_value} {target_currency} {delivery_mode} {needed_by}"
    - "should I use {delivery_mode} in {country}"
    - "can you show prices in {target_currency}"
    - "make it {amount_value} instead"
    - "pay in {source_currency} and have it ready {needed_by}"
    - "alert me when {target_currency} gets cheaper"
    - "exchange rate for {country}"

choose_seat_aisle:
  slots:
    seat_position: {descriptions: [preference, Where the seat is], values: [window, aisle, middle, exit row, bulkhead]}
    seat_number: {descriptions: [seat, A particular seat], values: ["12A", "3C", "27F", "18D", "1A", "33B", "9E", "41K"]}
    cabin_area: {descriptions: [section, Part of the plane], values: [front, back, rear, over the wing, upper deck]}
    passenger_name: {descriptions: [traveller, Who the seat is for], list: person}
    flight_ref: {descriptions: [which flight, Which of the flights], values: [outbound, return, first, second, connecting, next]}
    extra_type: {descriptions: [add on, Extra to add], values: [checked bag, meal, priority boarding, wifi, lounge access, carry-on]}
    extra_count: {descriptions: [how many, Number of extras], list: count}
    confirmation: {descriptions: [booking code, Booking code], list: code}
  templates:
    - "check in {passenger_name} with code {confirmation}"
    - "I want a {seat_position} seat on the {flight_ref} flight"
    - "can I have {seat_number}"
    - "Add {extra_count} {extra_type} to {confirmation}."
    - "put {passenger_name} in {seat_number}"
    - "is there a {cabin_area} {seat_position} seat"
    - "is {seat_number} a {seat_position}"
    - "buy {extra_type} for the {flight_ref} flight"
    - "move me to the {cabin_area}"
    - "{confirmation} {seat_position} {cabin_area}"
    - "we need {extra_count} more on the {flight_ref} leg"
    - "does {passenger_name} have {extra_type}"
    - "How much is {extra_count} {extra_type}?"
    - "change my {flight_ref} seat to {seat_number}"
    - send my boarding pass
    - "I'd like to sit next to {passenger_name}"
    - "remove {extra_type} from booking {confirmation}"
    - "show {cabin_area} seats for the {flight_ref} flight"
    - "give {passenger_name} the {seat_position}"
    - "make that {extra_count}"
    - "is {seat_number} at the {cabin_area}"
    - "{extra_type} for {passenger_name} please"

ride_estimate_meter:
  slots:
    origin: {descriptions: [from, Where the ride starts], list: neighbourhood}
    destination: {descriptions: [to, Where it ends], list: landmark}
    service_name: {descriptions: [app, Ride service], values: [Uber, Lyft, Bolt, Careem, Didi, Grab, Gett, Via]}
    other_service: {descriptions: [versus, Service compared with], values: [Lyft, Uber, Ola, Free Now, Cabify, Waymo, inDrive]}
    quote_type: {descriptions: [what, Figure wanted], values: [price, fare, wait time, cost, travel time, surge]}
    ride_time: {descriptions: [when, When the ride is], list: moment}
    comparison: {descriptions: [relation, Comparing word], values: [cheaper, faster, quicker, more expensive, closer, better]}
  templates:
    - "what is the {service_name} {quote_type} to {destination}"
    - "is {service_name} {comparison} than {other_service}"
    - "estimate the {quote_type} from {origin} to {destination} {ride_time}"
    - "Compare {service_name} and {other_service} from {origin}."
    - "will it be {comparison} {ride_time}"
    - "{origin} {destination} {quote_type}"
    - "can you check {other_service} too"
    - "I want to get to {destination} {ride_time}"
    - "which is {comparison} to {destination}"
    - "does {service_name} pick up in {origin}"
    - "tell me the {quote_type} {ride_time}"
    - "{service_name} vs {other_service} {quote_type}"
    - "Is there anything {comparison} from {origin}?"
    - "why is the {quote_type} so high"
    - does that include the tip
    - "how much would {service_name} be {ride_time}"
    - "show the {other_service} {quote_type} for {destination}"
    - "I'm in {origin} and going to {destination}"
    - "let me know when the {quote_type} drops"
    - "would walking be {comparison}"
    - "get a quote from {service_name}"
    - "{destination} {ride_time} {service_name}"

schedule_service_wrench:
  slots:
    service_type: {descriptions: [job, Work wanted], values: [oil change, tire rotation, brake check, inspection, battery replacement, tune up, alignment, car wash]}
    make: {descriptions: [brand, Maker of the car], values: [Ford, Toyota, Honda, Chevrolet, Audi, Nissan, Jeep, Volvo, Renault, Lexus]}
    model: {descriptions: [car, Model of the car], values: [Escape, Yaris, Accord, Malibu, Q5, Altima, Cherokee, XC90, Clio, Highlander]}
    year: {descriptions: [model year, Year of the car], list: year}
    shop_name: {descriptions: [garage, Name of the garage], values: [Jiffy Lube, Kwik Fit, Midas, Halfords, Pep Boys, Joe's Auto, Firestone, Main Street Motors, Valvoline]}
    shop_kind: {descriptions: [place, Kind of garage], values: [dealer, mechanic, garage, repair shop, service center, body shop]}
    appointment_time: {descriptions: [when, When to bring it], list: moment}
  templates:
    - "book a {service_type} for my {year} {make} {model}"
    - "I need a {shop_kind} {appointment_time}"
    - "can {shop_name} do a {service_type} {appointment_time}"
    - "Find a {make} {shop_kind}."
    - "how much is a {service_type} on a {model}"
    - "make an appointment at the {shop_name} {shop_kind}"
    - "it's a {year} {model}"
    - "is my {make} due for a {service_type}"
    - "{shop_name} {service_type} {appointment_time}"
    - "I want to take the {model} to the {shop_kind}"
    - "does {shop_name} work on {make}"
    - "move my {service_type} so it's {appointment_time}"
    - "Are there recalls on the {year} {make} {model}?"
    - "which {shop_kind} can see my car {appointment_time}"
    - is my car ready
    - "cancel the {service_type} at {shop_name}"
    - "{year} {make} {service_type} cost"
    - "call the {shop_kind} about my {model}"
    - "schedule my {make} {model} {appointment_time}"
    - "how long does a {service_type} take"
    - "get me a quote from {shop_name}"
    - "remind me about the {service_type}"

add_itinerary_agenda:
  slots:
    entry_type: {descriptions: [item, Kind of thing added], values: [flight, dinner, tour, meeting, hotel, show, train, visit, lunch]}
    entry_name: {descriptions: [place, Name of the place or event], list: venue}
    trip_name: {descriptions: [itinerary, Name of the trip], list: nickname}
    plan_kind: {descriptions: [container, Word for the plan], values: [trip, itinerary, plan, schedule, vacation, holiday]}
    day_position: {descriptions: [which day, Day of the trip], list: ordinal}
    time: {descriptions: [at, Time of the entry], list: time}
    owner: {descriptions: [whose, Whose trip], values: [my, our, her, his, their, Tom's]}
    operation: {descriptions: [action, What to do], values: [add, remove, put, delete, move, copy]}
  templates:
    - "{operation} {entry_name} to {owner} {trip_name} {plan_kind}"
    - "{operation} the {entry_type} on the {day_position} day"
    - "I want {entry_type} at {entry_name} at {time}"
    - "What is on {owner} {plan_kind} for the {day_position} day?"
    - "can you {operation} a {time} {entry_type}"
    - "{operation} {entry_name} from {trip_name}"
    - "show the {plan_kind} called {trip_name}"
    - "is {entry_name} in {owner} {plan_kind}"
    - "{day_position} day {time} {entry_name}"
    - "please {operation} {owner} {entry_type}"
    - "when is the {entry_type} in {trip_name}"
    - "include the {entry_name} {entry_type} in {trip_name}"
    - "Start a new {plan_kind} named {trip_name}."
    - "are we free at {time} on the {day_position}"
    - what's next
    - "{owner} {trip_name} {plan_kind} needs a {entry_type}"
    - "I'd like to {operation} {entry_name}"
    - "change the {entry_type} to {time}"
    - "share {owner} {plan_kind} with everyone"
    - "{operation} this {entry_type} to the {trip_name} {plan_kind}"
    - "clear the {day_position} morning"
    - "save {entry_name} for {time}"

find_apartment_lease:
  slots:
    unit_type: {descriptions: [home, Kind of home], values: [apartment, flat, studio, room, house, loft, condo]}
    location: {descriptions: [where, Where to look], list: neighbourhood}
    rent_min: {descriptions: [from, Lowest rent], list: money}
    rent_max: {descriptions: [to, Highest rent], list: money}
    size_value: {descriptions: [area, Floor area], list: area}
    unit_attribute: {descriptions: [quality, Quality wanted], values: [furnished, pet friendly, modern, quiet, ground floor, renovated, sunny, spacious]}
    move_date: {descriptions: [available, When to move in], list: date}
    nearby_kind: {descriptions: [close to, What it should be near], values: [subway, school, park, university, supermarket, station, beach]}
  templates:
    - "find a {unit_attribute} {unit_type} in {location}"
    - "I want to pay between {rent_min} and {rent_max}"
    - "is there a {unit_type} near a {nearby_kind} available {move_date}"
    - "{location} {unit_type} under {rent_max}"
    - "Show me something around {size_value}."
    - "I need to move to {location} {move_date}"
    - "can you look for a {size_value} {unit_attribute} {unit_type}"
    - "{rent_min} to {rent_max} {location}"
    - "how far is the {unit_type} from the {nearby_kind}"
    - "only {unit_attribute} ones above {rent_min}"
    - "what can I rent for {rent_max} close to the {nearby_kind}"
    - "we'd like at least {size_value} in {location}"
    - "Is the {unit_type} {unit_attribute}?"
    - "anything from {rent_min} starting {move_date}"
    - contact the landlord
    - "I'm looking for a {unit_type} to share"
    - "{unit_attribute} {unit_type} {move_date}"
    - "does {location} have a {nearby_kind}"
    - "raise my limit to {rent_max}"
    - "is {size_value} big for a {unit_type}"
    - "schedule a viewing of the {location} {unit_type}"
    - "tell me when a new {unit_type} is listed"

score_driver_thumb:
  slots:
    target_kind: {descriptions: [what, Who or what is scored], values: [driver, ride, trip, courier, car, journey, pickup]}
    driver_name: {descriptions: [name, Name of the driver], list: first_name}
    mark_value: {descriptions: [score, Score given], values: ["1", "2", "3", "4", "5", five, four, one, two, ten]}
    mark_unit: {descriptions: [unit, What the score is counted in], values: [stars, star, points, thumbs up]}
    ride_ref: {descriptions: [which, Which ride], values: [last, this, previous, latest, first, that]}
    tip_amount: {descriptions: [tip, Tip to give], list: money}
    feedback_detail: {descriptions: [comment, Comment on the ride], values: [very friendly, drove too fast, clean and comfortable, arrived late, helped with my bags, took a wrong turn, great music]}
  templates:
    - "give my {target_kind} {mark_value} {mark_unit}"
    - "tip {driver_name} {tip_amount}"
    - "I want to rate my {ride_ref} {target_kind}"
    - "{mark_value} {mark_unit} for {driver_name}, {feedback_detail}"
    - "Add a {tip_amount} tip to the {ride_ref} {target_kind}."
    - "can you leave the comment {feedback_detail}"
    - "the {target_kind} {driver_name} gets {mark_value}"
    - "change {ride_ref} rating to {mark_value} {mark_unit}"
    - "say {feedback_detail} and add {tip_amount}"
    - "what did I give {driver_name}"
    - "{ride_ref} {target_kind} {mark_value} {mark_unit}"
    - "write {feedback_detail} for the {ride_ref} {target_kind}"
    - "How many {mark_unit} does my {target_kind} have?"
    - "I'd like to leave {tip_amount} for the {target_kind}"
    - what is my own rating
    - "score the {target_kind} with {driver_name} a {mark_value}"
    - "feedback for {driver_name}: {feedback_detail}"
    - "only {mark_value} {mark_unit} because of the wait"
    - "skip rating {ride_ref} {target_kind}"
    - "please send {driver_name} {tip_amount} and {mark_value} {mark_unit}"
    - "report a problem with my {ride_ref} {target_kind}"
    - "thank the {target_kind} for me"

vacation_package_palm:
  slots:
    destination: {descriptions: [where, Country to visit], list: country}
    trip_type: {descriptions: [kind, Kind of holiday], values: [beach, ski, city, adventure, golf, wellness, honeymoon, family]}
    product_kind: {descriptions: [product, Word for what is sold], values: [package, holiday, vacation, cruise, getaway, break, deal]}
    trip_length: {descriptions: [duration, How long], list: duration}
    month: {descriptions: [when, Month of travel], list: month}
    budget_limit: {descriptions: [price, Most to spend], list: large_money}
    board_level: {descriptions: [meals, Meals included], values: [all inclusive, half board, self catering, room only, full board]}
    home_city: {descriptions: [leaving from, City they leave from], list: city}
  templates:
    - "find a {board_level} {trip_type} {product_kind} in {destination}"
    - "I want to go away for {trip_length} in {month}"
    - "is there a {product_kind} from {home_city} under {budget_limit}"
    - "{destination} {product_kind} {month}"
    - "Where can I go for a {trip_type} {product_kind}?"
    - "how much is {trip_length} {board_level} in {destination}"
    - "we have {budget_limit} to spend"
    - "can you show {trip_type} trips leaving {home_city}"
    - "book the {destination} {product_kind} for {trip_length}"
    - "only {board_level} please"
    - "what is available in {month} for {budget_limit}"
    - "{home_city} to {destination} {board_level}"
    - "Does the {product_kind} include flights?"
    - "I'd like a {trip_type} {product_kind} in {month} with my partner"
    - surprise me
    - "make it {trip_length} instead"
    - "any last minute {product_kind} out of {home_city}"
    - "is {destination} good for a {trip_type} trip"
    - "{trip_length} {trip_type} {product_kind} {budget_limit}"
    - "can I pay for the {product_kind} monthly"
    - "compare {destination} prices for {month}"
    - "is {board_level} worth it"

unlock_scooter_kick:
  slots:
    vehicle_type: {descriptions: [ride, Kind of vehicle], values: [scooter, bike, e-bike, moped, bicycle]}
    operator_name: {descriptions: [company, Company that runs it], values: [Lime, Bird, Voi, Citi Bike, Tier, Dott, Spin, Divvy, Santander Cycles]}
    vehicle_number: {descriptions: [id, Number on the vehicle], list: code}
    action: {descriptions: [command, What to do], values: [unlock, reserve, rent, return, park, lock, find]}
    location_ref: {descriptions: [where, Where it is], values: [near me, outside, on the corner, across the street, nearby, at the station, here]}
    vehicle_count: {descriptions: [how many, Number wanted], list: count}
    ride_length: {descriptions: [duration, How long], list: duration}
  templates:
    - "{action} a {operator_name} {vehicle_type} {location_ref}"
    - "{action} {vehicle_type} {vehicle_number}"
    - "I want to {action} {vehicle_count} for {ride_length}"
    - "Is there a {vehicle_type} {location_ref}?"
    - "how much does {operator_name} cost for {ride_length}"
    - "can I {action} it {location_ref}"
    - "the number is {vehicle_number}"
    - "we need {vehicle_count} from {operator_name}"
    - "hold the {vehicle_type} for {ride_length}"
    - "{operator_name} {vehicle_number} won't {action}"
    - "are there {vehicle_count} available {location_ref}"
    - "help me {action} my {vehicle_type}"
    - "How much battery does {vehicle_number} have?"
    - "open {operator_name} and get me a {vehicle_type}"
    - show my ride history
    - "please {action} the {vehicle_type} {location_ref}"
    - "can one account {action} {vehicle_count}"
    - "I only need it for {ride_length}"
    - "report {vehicle_type} {vehicle_number} as broken"
    - "does {operator_name} work in this city"
    - "where do I {action} the {vehicle_type}"
    - "{vehicle_type} {location_ref} {ride_length}"

reserve_campsite_tent:
  slots:
    park_name: {descriptions: [park, Park to camp in], values: [Yellowstone, New Forest, Acadia, Zion, Algonquin, Lake District, Big Bend, Kruger, Joshua Tree, Exmoor]}
    site_type: {descriptions: [kind, Kind of site], values: [tent, RV, cabin, caravan, group, glamping, walk-in]}
    site_number: {descriptions: [pitch, Number of the site], values: ["14", A7, "102", nine, B22, "56", "3"]}
    state: {descriptions: [region, State to camp in], list: region}
    start_date: {descriptions: [arriving, First night], list: date}
    night_count: {descriptions: [nights, Number of nights], list: count}
    camper_count: {descriptions: [people, Number of people], list: count}
    facility: {descriptions: [needs, Facility wanted], values: [showers, electricity, toilets, fire pits, drinking water, wifi, lake access]}
  templates:
    - "book a {site_type} site at {park_name} for {night_count} nights"
    - "find camping in {state} with {facility}"
    - "is site {site_number} free {start_date}"
    - "We are {camper_count} people arriving {start_date}."
    - "does {park_name} have {facility}"
    - "{state} {site_type} camping {start_date}"
    - "can you reserve number {site_number} at {park_name}"
    - "I want {night_count} nights for {camper_count} adults"
    - "is {site_number} close to the {facility}"
    - "are there any {site_type} spots left in {park_name}"
    - "how much is {night_count} nights in a {site_type} pitch"
    - "I need a place for {camper_count} in {state}"
    - "Can {camper_count} people stay on site {site_number}?"
    - "{park_name} {start_date} {night_count} nights"
    - can I bring my dog
    - "show {site_type} sites that have {facility}"
    - "I'd like to camp at {park_name} in {state}"
    - "change my arrival to {start_date}"
    - "tell me if something opens up at {park_name}"
    - "switch us to {site_type} site {site_number}"
    - "what campgrounds are open in {state}"
    - "we don't need {facility}"

check_air_pollen:
  slots:
    reading_type: {descriptions: [measure, What is measured], values: [air quality, pollen count, UV index, smog level, ozone, humidity, smoke level]}
    place: {descriptions: [city, City asked about], list: city}
    zip: {descriptions: [postcode, Postal code], list: postcode}
    level: {descriptions: [rating, How high it is], values: [high, low, bad, good, moderate, dangerous, safe]}
    when: {descriptions: [time, Time asked about], list: moment}
    activity: {descriptions: [plan, What they want to do], values: [run, walk, cycle, garden, play tennis, sit outside, swim]}
    here_ref: {descriptions: [my area, The user's own area], values: [here, outside, in my area, where I live, near me, at my location]}
  templates:
    - "what is the {reading_type} in {place} {when}"
    - "is the {reading_type} {level} {here_ref}"
    - "can I {activity} {when}"
    - "{zip} {reading_type}"
    - "Tell me when it gets {level} in {place}."
    - "check the {reading_type} {here_ref} before I {activity}"
    - "will it be {level} {when}"
    - "show the {reading_type} map for {zip}"
    - "I want to {activity} in {place}, how is the {reading_type}"
    - "how is it {here_ref} {when}"
    - "why is the {reading_type} so {level}"
    - "{place} {reading_type} {when}"
    - "Is it {level} around {zip}?"
    - "what's the best time to {activity} {here_ref}"
    - should I wear a mask
    - "set my area to {zip}"
    - "is {place} worse than {here_ref}"
    - "send me the {reading_type} every morning"
    - "is it too {level} to {activity}"
    - "give me the {reading_type} forecast for {place} {zip}"
    - "when will the {reading_type} improve"
    - "alert me about {level} {reading_type}"

buy_used_vehicle_lot:
  slots:
    product_type: {descriptions: [vehicle, Kind of vehicle], values: [car, truck, SUV, van, motorcycle, camper, convertible, pickup]}
    brand_name: {descriptions: [make, Maker], values: [Ford, Toyota, BMW, Honda, Jeep, Mercedes, Chevrolet, Volkswagen, Mazda, Ram]}
    product_condition: {descriptions: [condition, New or used], values: [used, new, certified, second hand, pre-owned, nearly new]}
    color: {descriptions: [colour, Colour], list: colour}
    year: {descriptions: [from year, Year built], list: year}
    mileage_limit: {descriptions: [miles, Most distance driven], values: ["50,000 miles", "30k miles", "100,000 km", "20000 miles", "80k", sixty thousand miles]}
    price_limit: {descriptions: [budget, Most to pay], list: large_money}
    seller_type: {descriptions: [from, Who sells it], values: [dealer, private seller, owner, auction, dealership]}
    city: {descriptions: [near, Where to look], list: city}
  templates:
    - "find a {product_condition} {brand_name} {product_type} in {city}"
    - "I want a {color} {product_type} under {price_limit}"
    - "is there a {year} {brand_name} with less than {mileage_limit}"
    - "Show me listings from a {seller_type} near {city}."
    - "{color} {year} {brand_name} {product_type}"
    - "how much is a {product_condition} {product_type}"
    - "can you search {brand_name} up to {price_limit}"
    - "no more than {mileage_limit} please"
    - "I'd like to buy from a {seller_type}"
    - "does the {seller_type} have it in {color}"
    - "{city} {product_condition} {product_type} {price_limit}"
    - "only {year} or newer under {mileage_limit}"
    - "What {product_type} can I get for {price_limit}?"
    - "contact the {seller_type} about the {color} {brand_name}"
    - book a test drive
    - "I need a {product_type} for my son"
    - "any {product_condition} {year} models in {city}"
    - "{brand_name} {product_type} {mileage_limit}"
    - "is the {brand_name} still for sale"
    - "should I get {product_condition}"
    - "save the {color} {product_type}"
    - "where is the {brand_name} {seller_type}"

coach_ticket_depot:
  slots:
    from_town: {descriptions: [origin, Town of departure], list: city}
    to_town: {descriptions: [destination, Town of arrival], list: city}
    transport_kind: {descriptions: [mode, Way of travelling], values: [bus, coach, ferry, boat, shuttle, train]}
    day: {descriptions: [date, Day of travel], list: date}
    day_part: {descriptions: [time of day, Part of the day], values: [morning, afternoon, evening, night, midday]}
    time_relation: {descriptions: [before or after, How it relates to the time], values: [before, after, around, by, no later than]}
    time: {descriptions: [clock, Time of day], list: time}
    trip_attribute: {descriptions: [preference, Quality of the trip], values: [direct, express, nonstop, overnight, cheap, refundable]}
  templates:
    - "is there a {trip_attribute} {transport_kind} to {to_town} {day}"
    - "I want to leave {from_town} {time_relation} {time}"
    - "book the {day_part} {transport_kind} from {from_town}"
    - "{from_town} {to_town} {transport_kind} {day}"
    - "Can I get to {to_town} {time_relation} {time}?"
    - "find a {trip_attribute} one in the {day_part}"
    - "how long is the {transport_kind} to {to_town}"
    - "buy a ticket for the {time} {transport_kind}"
    - "what goes from {from_town} {day} {day_part}"
    - "is the {time} {trip_attribute}"
    - "I need a {transport_kind} {day} {time_relation} {time}"
    - "where does the {transport_kind} leave from in {from_town}"
    - "Show {day_part} departures to {to_town}."
    - "anything {trip_attribute} {time_relation} {time}"
    - how many bags can I bring
    - "what are the ways to get from {from_town} to {to_town}"
    - "I'd rather take the {transport_kind}"
    - "get me a seat to {to_town} {day}"
    - "{trip_attribute} {transport_kind} {to_town}"
    - "does the {day_part} {transport_kind} have wifi"
    - "are there seats left {day}"
    - "how much is the {transport_kind} from {from_town}"

change_map_view:
  slots:
    view_mode: {descriptions: [style, Style of the map], values: [satellite, street, terrain, "3D", night, hybrid, default]}
    layer_type: {descriptions: [overlay, Layer on the map], values: [traffic, transit, bike lanes, weather, borders, labels, contours]}
    action: {descriptions: [command, What to do], values: [show, hide, turn on, turn off, enable, remove]}
    zoom_direction: {descriptions: [zoom, Which way to zoom], values: [in, out, closer, all the way out]}
    pan_direction: {descriptions: [move, Which way to move], values: [north, south, east, west, left, right, up, down]}
    city: {descriptions: [place, City to centre on], list: city}
    country: {descriptions: [nation, Country to centre on], list: country}
  templates:
    - "{action} {layer_type} in {city}"
    - "switch to {view_mode} view"
    - "zoom {zoom_direction} on {city}"
    - "Move the map {pan_direction}."
    - "I want a {view_mode} map of {country}"
    - "can you {action} the {layer_type} layer"
    - "{city} {country} {view_mode}"
    - "go {pan_direction} and zoom {zoom_direction}"
    - "{action} {view_mode} mode please"
    - "what is {pan_direction} of {city}"
    - "center on {country} with {layer_type}"
    - "zoom {zoom_direction} so I can see {country}"
    - "Is {view_mode} available for {city}?"
    - "scroll a little {pan_direction}"
    - go back to my position
    - "{action} {layer_type} and use {view_mode}"
    - "download {country} for offline use"
    - "I can't see the {layer_type}"
    - "please zoom {zoom_direction}"
    - "open the {city} {layer_type} map"
    - "how do I {action} {layer_type}"
    - "take me to {city} in {view_mode} view"

book_flight_runway:
  slots:
    departure_airport: {descriptions: [from, Airport left from], values: [JFK, Heathrow, LAX, O'Hare, Gatwick, Schiphol, SFO, Logan, Changi, Dublin Airport]}
    arrival_country: {descriptions: [to, Country flown to], list: country}
    journey_type: {descriptions: [trip, One way or return], values: [one way, return, round trip, multi city]}
    stop_limit: {descriptions: [stops, How many stops], values: [nonstop, direct, one stop, two stops]}
    travel_period: {descriptions: [when, When to travel], list: period}
    fare_limit: {descriptions: [budget, Most to pay], list: money}
    traveler_name: {descriptions: [passenger, Who is flying], list: person}
    payment_method: {descriptions: [pay with, How to pay], list: payment}
  templates:
    - "book {traveler_name} a {journey_type} ticket to {arrival_country}"
    - "I want a {stop_limit} flight from {departure_airport} {travel_period}"
    - "can I get to {arrival_country} for {fare_limit}"
    - "Buy it with {payment_method}."
    - "{departure_airport} {arrival_country} {journey_type} {stop_limit}"
    - "the passenger is {traveler_name}"
    - "is there anything under {fare_limit} {travel_period}"
    - "pay for {traveler_name}'s ticket using {payment_method}"
    - "which airlines fly {stop_limit} to {arrival_country}"
    - "I need a {journey_type} out of {departure_airport}"
    - "alert me if {arrival_country} drops below {fare_limit}"
    - "{traveler_name} has to be in {arrival_country} {travel_period}"
    - "Do you accept {payment_method}?"
    - "{stop_limit} is fine if it's less than {fare_limit}"
    - hold this fare for me
    - "what leaves {departure_airport} {travel_period}"
    - "make it {journey_type} and charge {payment_method}"
    - "find {arrival_country} flights with a bag included"
    - "get {traveler_name} home from {departure_airport}"
    - "{journey_type} {arrival_country} {fare_limit}"
    - "when is it cheapest to fly to {arrival_country}"
    - "I'd like to use {departure_airport} instead"

find_service_local:
  slots:
    provider_type: {descriptions: [trade, Kind of professional], list: occupation}
    company_name: {descriptions: [business, Name of a business], list: company}
    town: {descriptions: [city, Town to search], list: city}
    state_code: {descriptions: [state, State], list: region}
    quality_attribute: {descriptions: [quality, What they should be like], values: [good, licensed, affordable, reliable, local, highly rated, emergency, experienced]}
    position_detail: {descriptions: [relative place, "Where, relative to the user"], values: [near my office, close to home, in my neighborhood, not far away, on my street, by my hotel, in town]}
    detail_type: {descriptions: [info, Information wanted], values: [phone number, address, website, reviews, hours, directions]}
  templates:
    - "find a {quality_attribute} {provider_type} {position_detail}"
    - "I need a {provider_type} in {town} {state_code}"
    - "get me the {detail_type} for {company_name}"
    - "Is there a {company_name} {position_detail}?"
    - "{town} {provider_type} {detail_type}"
    - "where is {company_name} in {state_code}"
    - "can you recommend a {quality_attribute} {provider_type}"
    - "show the {detail_type} of a {provider_type} {position_detail}"
    - "is {company_name} {quality_attribute}"
    - "search {state_code} for a {provider_type}"
    - "{company_name} {town} {state_code}"
    - "I want someone {quality_attribute} in {town}"
    - "Who is the {provider_type} at {company_name}?"
    - "text me the {detail_type}"
    - call the first one
    - "list every {company_name} branch in {town}"
    - "I'm looking for a {provider_type} who works weekends"
    - "anything {quality_attribute} {position_detail}"
    - "what is the {company_name} {detail_type} in {town}"
    - "{quality_attribute} {provider_type} {state_code}"
    - "help me locate a {provider_type} {position_detail}"
    - "how far away is {company_name}"

set_commute_alert:
  slots:
    alert_type: {descriptions: [notification, Kind of notice], values: [alert, reminder, notification, alarm, update, text]}
    trigger_event: {descriptions: [when, What sets it off], values: [arrive, leave, get close, pass by, get back]}
    place_label: {descriptions: [place, The user's place], values: [home, work, school, the gym, the store, the station, the office, Mom's house]}
    task_description: {descriptions: [to do, What to be reminded of], list: note}
    line_name: {descriptions: [route, Transit line watched], values: [Central line, L train, "22 bus", Blue Line, Elizabeth line, Route 5, District line, N Judah]}
    repeat: {descriptions: [how often, How often], list: frequency}
    time: {descriptions: [at, Time of the notice], list: time}
  templates:
    - "set a {alert_type} for when I {trigger_event} at {place_label}"
    - "when I {trigger_event} remind me: {task_description}"
    - "send me a {line_name} {alert_type} {repeat} at {time}"
    - "Tell me {repeat} how long it takes to {place_label}."
    - "I want a {alert_type} if the {line_name} is late"
    - "{place_label} {alert_type} {task_description}"
    - "change the {time} {alert_type} to {repeat}"
    - "let my wife know when I {trigger_event}"
    - "I need to be at {place_label} by {time}"
    - "stop the {line_name} {alert_type}"
    - "can you add {task_description} to my {place_label} {alert_type}"
    - "I take the {line_name} to {place_label} {repeat}"
    - "Check the {line_name} at {time}."
    - "make it say {task_description}"
    - what have I set up
    - "delete the {alert_type} for {place_label}"
    - "notify me as soon as I {trigger_event}"
    - "{repeat} {time} {alert_type}"
    - "why didn't I get my {alert_type}"
    - "show {task_description} when I {trigger_event} near {place_label}"
    - "is the {line_name} the best way to {place_label}"
    - pause it while I'm on holiday

hire_mover_boxes:
  slots:
    service_kind: {descriptions: [what, Kind of help], values: [movers, van, truck, storage, packers, man with a van, cleaners]}
    from_zip: {descriptions: [old postcode, Postal code moved from], list: postcode}
    to_zip: {descriptions: [new postcode, Postal code moved to], list: postcode}
    home_size: {descriptions: [size, Size of the home], values: [studio, one bedroom, two bedroom, "3 bed", four bedroom, small]}
    item_name: {descriptions: [item, Thing to be moved], values: [sofa, bed, piano, fridge, wardrobe, desk, washing machine, dining table]}
    helper_count: {descriptions: [workers, Number of workers], list: count}
    move_time: {descriptions: [when, When to move], list: moment}
    company: {descriptions: [firm, Moving company], values: [U-Haul, Penske, Pickfords, PODS, Bellhop, Allied, AnyVan, Ryder]}
  templates:
    - "I need {service_kind} {move_time}"
    - "get a quote from {from_zip} to {to_zip}"
    - "how much is {company} for a {home_size} apartment"
    - "Can {helper_count} people move my {item_name}?"
    - "book {company} {service_kind} {move_time}"
    - "I'm moving a {home_size} house to {to_zip}"
    - "find {service_kind} near {from_zip}"
    - "it's just a {item_name} going to {to_zip}"
    - "send {helper_count} helpers to {from_zip} {move_time}"
    - "{home_size} {service_kind} price"
    - "does {company} go to {to_zip}"
    - "will they take apart the {item_name}"
    - "Is {company} available {move_time}?"
    - "are {helper_count} enough for a {home_size} place"
    - how many boxes do I need
    - "pick up a {item_name} in {from_zip}"
    - "I want {service_kind} with insurance"
    - "{from_zip} {to_zip} {home_size}"
    - "add {service_kind} to my booking"
    - "make it {helper_count} workers"
    - "compare {company} with the others"
    - "I'd like my {item_name} delivered {move_time}"

entry_rules_passport:
  slots:
    citizenship: {descriptions: [nationality, Nationality of the traveller], list: nationality}
    country: {descriptions: [destination, Country to visit], list: country}
    document_type: {descriptions: [paper, Document asked about], values: [visa, passport, permit, ID card, vaccine certificate, travel insurance, driving licence]}
    trip_purpose: {descriptions: [reason, Why they go], values: [tourist, business, student, work, transit, medical]}
    stay_length: {descriptions: [duration, How long they stay], list: duration}
    action: {descriptions: [request, What they want to do], values: [apply for, renew, extend, replace, check, get]}
    info_type: {descriptions: [detail, Information wanted], values: [cost, processing time, requirements, validity, form]}
  templates:
    - "do {citizenship} citizens need a {document_type} for {country}"
    - "I want to {action} a {trip_purpose} {document_type}"
    - "can I stay in {country} for {stay_length}"
    - "{country} {document_type} {info_type}"
    - "How do I {action} my {citizenship} {document_type}?"
    - "what is the {info_type} for a {trip_purpose} {document_type}"
    - "I'm {citizenship} and going for {stay_length}"
    - "is it safe to travel to {country}"
    - "can you help me {action} a {document_type} for {stay_length}"
    - "show the {trip_purpose} {info_type} for {country}"
    - "where is the {citizenship} embassy in {country}"
    - "does my child need a {document_type}"
    - "Tell me the {info_type}."
    - "{citizenship} {trip_purpose} {country} {stay_length}"
    - what do I need to bring
    - "can I {action} it online"
    - "I lost my {document_type} in {country}"
    - "is {stay_length} allowed on a {trip_purpose} visit"
    - "{info_type} to {action} a {document_type}"
    - "has {country} changed its rules"
    - "my {document_type} expires soon"
    - "which countries can {citizenship} people visit freely"

night_sky_tonight:
  slots:
    body_name: {descriptions: [object, Name of the thing in the sky], values: [Mars, Jupiter, Venus, Orion, Sirius, the Big Dipper, Polaris, the ISS, Saturn, Southern Cross]}
    body_type: {descriptions: [kind, Kind of thing], values: [planet, star, constellation, comet, satellite, galaxy]}
    event_type: {descriptions: [event, Event in the sky], values: [full moon, eclipse, meteor shower, new moon, moonrise, aurora]}
    occurrence: {descriptions: [which, Which one in time], values: [next, last, upcoming, previous, first]}
    city: {descriptions: [location, Where the viewer is], list: city}
    view_time: {descriptions: [when, When they look], list: moment}
    direction: {descriptions: [bearing, Where in the sky], values: [north, south, east, west, overhead]}
  templates:
    - "when is the {occurrence} {event_type}"
    - "where is the {body_type} {body_name} {view_time}"
    - "can I see {body_name} from {city}"
    - "What {body_type} is that in the {direction}?"
    - "is there a {event_type} {view_time}"
    - "{city} {event_type} time"
    - "show me the {body_name} {body_type}"
    - "should I look {direction} for the {event_type}"
    - "will the {occurrence} {event_type} be visible in {city}"
    - "find a bright {body_type} {view_time}"
    - "is {body_name} in the {direction}"
    - "remind me about the {occurrence} {event_type}"
    - "How far away is {body_name}?"
    - "what can I see from {city} {view_time}"
    - will the sky be clear
    - "I want to find the {body_type} called {body_name}"
    - "{body_name} {occurrence} pass {city}"
    - "what is rising in the {direction} {view_time}"
    - "how long does the {event_type} last"
    - "is {body_name} a {body_type}"
    - "tell me about the {occurrence} {body_type} to appear"
    - "point me to {body_name}"

top_up_transit_wallet:
  slots:
    product_type: {descriptions: [what, What is bought], values: [ticket, pass, card, travelcard, credit]}
    validity_range: {descriptions: [period, How long it lasts], values: [day, weekly, monthly, annual, single, "3 day", weekend]}
    transit_mode: {descriptions: [transport, Kind of transport], values: [bus, metro, subway, tram, train, ferry]}
    amount: {descriptions: [money, Money to add], list: money}
    quantity: {descriptions: [number, How many], list: count}
    city: {descriptions: [network, City it is for], list: city}
    payment: {descriptions: [pay with, How to pay], list: payment}
    holder: {descriptions: [for whom, Relative it is for], list: relative}
  templates:
    - "buy a {validity_range} {transit_mode} {product_type}"
    - "add {amount} to my {product_type}"
    - "I need {quantity} for the {city} {transit_mode}"
    - "Get my {holder} a {validity_range} {product_type}."
    - "top up {amount} with {payment}"
    - "how much is a {city} {validity_range} {product_type}"
    - "can I use {payment} on the {transit_mode}"
    - "{quantity} {validity_range} {transit_mode} please"
    - "put {amount} on my {holder}'s {product_type}"
    - "renew my {product_type} using {payment}"
    - "does my {holder} ride the {transit_mode} free"
    - "I want a {product_type} for {city}"
    - "Is {amount} enough for {quantity} rides?"
    - "when does my {validity_range} {product_type} expire"
    - what is my balance
    - "charge {quantity} to {payment}"
    - "show my {transit_mode} {product_type}"
    - "send the {product_type} to my {holder}"
    - "{city} {transit_mode} fares"
    - "activate the {validity_range} one"
    - "can you refund {amount}"
    - "where can I buy a {product_type} in {city}"

hotel_request_bell:
  slots:
    request_item: {descriptions: [item, Thing wanted], values: [towels, pillows, water, shampoo, blankets, ice, coffee, toilet paper, hangers]}
    item_count: {descriptions: [how many, Number wanted], list: count}
    room_number: {descriptions: [room, Number of the room], values: ["101", "214", "1203", "56", "708", "32", "415", nine]}
    service_name: {descriptions: [service, Service wanted], values: [wake up call, late checkout, room cleaning, taxi, laundry, airport shuttle, luggage storage]}
    facility_type: {descriptions: [place, Part of the hotel], values: [pool, gym, restaurant, spa, bar, lobby, business center]}
    request_time: {descriptions: [when, When it is wanted], list: moment}
    food: {descriptions: [order, Food ordered], list: dish}
  templates:
    - "please bring {item_count} {request_item} to room {room_number}"
    - "I'd like a {service_name} {request_time}"
    - "is the {facility_type} open {request_time}"
    - "Can I order {food} to {room_number}?"
    - "we need more {request_item}"
    - "how much is {service_name}"
    - "where is the {facility_type}"
    - "{room_number} {service_name} {request_time}"
    - "send {item_count} {food} {request_time}"
    - "does the {facility_type} serve {food}"
    - "are there {request_item} at the {facility_type}"
    - "cancel the {service_name} for room {room_number}"
    - "Could we get {request_item} {request_time}?"
    - "book the {facility_type} for {item_count}"
    - I want to check out
    - "charge the {food} to {room_number}"
    - "do you offer {service_name}"
    - "just {item_count} {request_item} thanks"
    - "I'd like {food} with some {request_item}"
    - "can you arrange {service_name} for me"
    - "what floor is the {facility_type} on"
    - "this is room {room_number}, we have no {request_item}"

rate_place_badge:
  slots:
    venue_name: {descriptions: [place, Name of the place rated], list: venue}
    venue_category: {descriptions: [kind, Kind of place rated], values: [cafe, museum, park, shop, attraction, bar, gallery, beach, zoo, market]}
    grade_value: {descriptions: [score, Score given], values: ["1", "2", "3", "4", "5", three, four, five, "7", eight]}
    grade_limit: {descriptions: [out of, Top of the scale], values: ["5", five, "10", ten]}
    city: {descriptions: [where, City of the place], list: city}
    review_text: {descriptions: [comment, What they write], values: [worth the trip, too crowded, great for kids, friendly staff, hard to find, beautiful views, not worth the money, would come again]}
    visibility: {descriptions: [audience, Who sees the review], values: [public, private, anonymous, friends only]}
  templates:
    - "rate {venue_name} {grade_value} out of {grade_limit}"
    - "I want to review the {venue_category} in {city}"
    - "give the {venue_name} {venue_category} a {grade_value}"
    - "Post a {visibility} review saying {review_text}."
    - "{venue_name} {city} {grade_value} of {grade_limit}"
    - "can you write {review_text} for {venue_name}"
    - "the {venue_category} was a {grade_value}, {review_text}"
    - "make my {venue_name} review {visibility}"
    - "is the score out of {grade_limit}"
    - "my rating for the {city} {venue_category} is {grade_value}"
    - "add the comment {review_text}"
    - "I'd say {grade_value} out of {grade_limit} for the {venue_category}"
    - "Keep it {visibility} please."
    - "what score does {venue_name} in {city} have"
    - show my reviews
    - "leave a {visibility} {grade_value} for {venue_name}"
    - "review the {venue_category} named {venue_name}"
    - "{venue_name}: {review_text}"
    - "lower it to {grade_value}"
    - "which {venue_category} did I rate in {city}"
    - "delete my rating of {venue_name}"
    - "mark {venue_name} {grade_value} on a scale of {grade_limit}"

arrival_time_eta:
  slots:
    destination: {descriptions: [to, Where they are going], list: venue}
    saved_place: {descriptions: [usual place, One of their usual places], values: [home, work, school, the airport, the office, church, the hotel]}
    query_type: {descriptions: [figure, What they want to know], values: [ETA, distance, arrival time, drive time, delay, speed limit]}
    transport: {descriptions: [by, Way of travelling], values: [car, bus, bike, train, taxi, foot]}
    target_time: {descriptions: [be there by, When they must arrive], list: time}
    day: {descriptions: [date, Day of the trip], list: date}
    road_name: {descriptions: [via, Road to take], values: [I-80, the M4, Fifth Avenue, Route 1, the coast road, Highway 7, the A40, Lake Street]}
  templates:
    - "what is my {query_type} to {saved_place}"
    - "when should I leave to reach {destination} by {target_time}"
    - "how long to {saved_place} by {transport} {day}"
    - "Will I get to {destination} before {target_time}?"
    - "tell me the {query_type} on {road_name}"
    - "{destination} {transport} {query_type}"
    - "is it quicker to take {road_name} to {saved_place}"
    - "I have to be at {destination} {day} at {target_time}"
    - "can you check the {query_type} by {transport}"
    - "what if I go by {transport} {day}"
    - "how long from {saved_place} to {destination}"
    - "{query_type} via {road_name}"
    - "Can I make {saved_place} by {target_time}?"
    - "how much longer on {road_name}"
    - are we there yet
    - "I want the {transport} {query_type} for {day}"
    - "am I going to be late for {saved_place}"
    - "update the {query_type} to {destination}"
    - "does the {transport} go along {road_name}"
    - "plan to arrive at {target_time} {day}"
    - "how many minutes to {destination}"
    - "read out the {query_type}"

compare_hotels_scale:
  slots:
    hotel_name: {descriptions: [first, First hotel compared], values: [Hilton, The Plaza, Holiday Inn, Hotel Central, Park Hyatt, The Langham, Ibis Budget, Seaside Inn, Days Inn, The Standard]}
    other_hotel_name: {descriptions: [second, Second hotel compared], values: [Marriott, The Waldorf, Travelodge, Hotel Europa, Sheraton, The Grand, Novotel, Inn by the Sea, La Quinta, Mercure]}
    criterion: {descriptions: ["on", What they are compared on], values: [price, location, reviews, room size, breakfast, cancellation policy, rating]}
    comparison: {descriptions: [relation, Comparing word], values: [cheaper, nicer, closer, quieter, newer, bigger, better]}
    landmark: {descriptions: [near, Sight they want to be near], list: landmark}
    site_name: {descriptions: [website, Booking site], values: [Expedia, Booking.com, Kayak, Agoda, Trivago, Hotels.com, Priceline, Tripadvisor]}
    date: {descriptions: [night, Night of the stay], list: date}
  templates:
    - "compare {hotel_name} and {other_hotel_name} on {criterion}"
    - "is {hotel_name} {comparison} on {site_name}"
    - "which is {comparison} to {landmark}"
    - "{hotel_name} vs {other_hotel_name} {date}"
    - "What does {site_name} say about the {criterion}?"
    - "find something {comparison} than {hotel_name} near {landmark}"
    - "can you check {site_name} for {date}"
    - "how is the {criterion} at {other_hotel_name}"
    - "should I stay at {hotel_name} or {other_hotel_name} for {landmark}"
    - "sort hotels by {criterion}"
    - "is it {comparison} {date}"
    - "{site_name} {hotel_name} {criterion}"
    - "Add {other_hotel_name} to the comparison."
    - "I want a {comparison} hotel {date}"
    - show them side by side
    - "how far is {other_hotel_name} from {landmark}"
    - "I care most about {criterion}"
    - "does {hotel_name} match {site_name}"
    - "is the {hotel_name} hotel {comparison} than {other_hotel_name}"
    - "list hotels around {landmark} by {criterion}"
    - "open it in {site_name}"
    - "what does {hotel_name} cost {date}"

start_outdoor_tracker:
  slots:
    activity_type: {descriptions: [sport, Activity recorded], values: [hike, run, ride, walk, paddle, drive, sail, ski]}
    command: {descriptions: [action, What to do], values: [start, stop, pause, resume, save, discard, record]}
    route_name: {descriptions: [route, User's name for the route], list: nickname}
    goal_value: {descriptions: [target, Figure for the goal], values: ["5", ten, "3", "30", twenty, "45", "100", two]}
    goal_unit: {descriptions: [unit, Unit of the goal], values: [miles, km, minutes, hours, laps, kilometers]}
    stat_type: {descriptions: [figure, Figure asked for], values: [pace, distance, elevation, speed, time, altitude]}
    app_name: {descriptions: [app, App used], values: [Strava, AllTrails, Komoot, Garmin Connect, Gaia GPS, Runkeeper, OS Maps]}
  templates:
    - "{command} a {goal_value} {goal_unit} {activity_type}"
    - "{command} my {activity_type} on {app_name}"
    - "what is my {stat_type}"
    - "Follow the {route_name} route in {app_name}."
    - "I want to {activity_type} for {goal_value} {goal_unit}"
    - "can you {command} the {activity_type} called {route_name}"
    - "tell me my {stat_type} every {goal_value} {goal_unit}"
    - "{app_name} {command} {activity_type}"
    - "name this {activity_type} {route_name}"
    - "how many {goal_unit} are left on {route_name}"
    - "show the {stat_type} of my last {activity_type}"
    - "please {command} tracking"
    - "Send the {activity_type} to {app_name}."
    - "set a goal of {goal_value} {goal_unit}"
    - take me back to where I began
    - "what was my best {stat_type} on {route_name}"
    - "let's {command} {route_name}"
    - "does {app_name} show {stat_type}"
    - "I'm going for a {activity_type}"
    - "alert me at {goal_value} {goal_unit}"
    - "{command} the {route_name} {activity_type}"
    - am I still on the path

property_value_lookup:
  slots:
    street_address: {descriptions: [address, Address of the property], list: address}
    property_type: {descriptions: [kind, Kind of property], values: [house, condo, flat, lot, building, home, apartment, farm]}
    record_type: {descriptions: [info, Information wanted], values: [value, sale price, taxes, rent, square footage, owner, price history]}
    zip: {descriptions: [postcode, Postal code], list: postcode}
    year: {descriptions: [when, Year asked about], list: year}
    statistic: {descriptions: [measure, Summary wanted], values: [average, median, highest, lowest, typical]}
    possessor: {descriptions: [whose, Whose property], values: [my, our, my neighbor's, my mother's, their, his]}
    source_name: {descriptions: [site, Site to ask], values: [Zillow, Redfin, Rightmove, Zoopla, Trulia, Realtor.com]}
  templates:
    - "what is the {record_type} of {street_address}"
    - "how much is {possessor} {property_type} worth"
    - "{statistic} {property_type} {record_type} in {zip}"
    - "Look up {street_address} on {source_name}."
    - "what was the {record_type} in {year}"
    - "can you find {possessor} {property_type} on {source_name}"
    - "show the {statistic} {record_type} for {year}"
    - "{street_address} {zip} {record_type}"
    - "did the {property_type} at {street_address} sell in {year}"
    - "I want the {source_name} {record_type} for {possessor} {property_type}"
    - "is {possessor} {record_type} above the {statistic}"
    - "what sold in {zip} since {year}"
    - "When was {street_address} built?"
    - "{source_name} {zip} {statistic}"
    - are prices going up
    - "tell me if {possessor} {record_type} changes"
    - "is {street_address} a {property_type}"
    - "give me an estimate for a {property_type} in {zip}"
    - "we bought {possessor} {property_type} in {year}"
    - "get the {record_type} for the {property_type} next door"
    - "how accurate is {source_name}"
    - "email me a report on {street_address}"

reschedule_delivery_door:
  slots:
    delivery_kind: {descriptions: [item, Word for the thing delivered], values: [delivery, package, order, parcel, shipment, groceries, furniture]}
    merchant_name: {descriptions: [from, Who it comes from], list: company}
    action: {descriptions: [request, What to do], values: [reschedule, redirect, hold, cancel, delay, change]}
    new_time: {descriptions: [when, When it should come], list: moment}
    new_address: {descriptions: [where, Where it should go], list: address}
    drop_position: {descriptions: [leave at, Where to leave it], values: [at the front door, in the garage, with a neighbor, at reception, on the porch, in the mailbox, behind the gate]}
    contact_number: {descriptions: [phone, Number to call], list: phone}
    order_number: {descriptions: [reference, Number of the order], list: code}
  templates:
    - "{action} my {merchant_name} {delivery_kind}"
    - "can you bring the {delivery_kind} {new_time}"
    - "send {order_number} to {new_address}"
    - "Leave the {delivery_kind} {drop_position}."
    - "I want to {action} {delivery_kind} {order_number}"
    - "call {contact_number} when you arrive"
    - "deliver to {new_address} {new_time}"
    - "tell {merchant_name} to put it {drop_position}"
    - "I won't be home {new_time}, please {action} it"
    - "my number is {contact_number} and the reference is {order_number}"
    - "is it too late to {action} the {delivery_kind}"
    - "the correct address is {new_address}"
    - "Can {merchant_name} come {new_time}?"
    - "if I'm out leave it {drop_position} and text {contact_number}"
    - what are my options
    - "{order_number} {action} {new_time}"
    - "don't leave my {delivery_kind} {drop_position}"
    - "{action} the {merchant_name} {delivery_kind} to {new_address}"
    - "give the driver {contact_number}"
    - "does it cost anything to {action}"
    - "I need my {delivery_kind} sooner"
    - "confirm {order_number} with {merchant_name}"

beach_conditions_shell:
  slots:
    spot_name: {descriptions: [beach, Name of the beach or lake], values: [Miami Beach, Bondi, Brighton, Waikiki, Lake Michigan, Santa Cruz, Newquay, Myrtle Beach, Bay of Islands, Copacabana]}
    spot_type: {descriptions: [kind, Kind of waterside place], values: [beach, lake, bay, harbor, river, pier, cove]}
    reading_type: {descriptions: [measure, Figure wanted], values: [water temperature, wave height, high tide, low tide, wind, swell, water quality]}
    sport: {descriptions: [activity, What they want to do], values: [swimming, surfing, fishing, sailing, kayaking, snorkeling, paddleboarding]}
    water_state: {descriptions: [condition, State of the water], values: [calm, rough, warm, cold, clear, choppy, safe]}
    when: {descriptions: [time, Time asked about], list: moment}
    region: {descriptions: [coast, Area asked about], list: region}
  templates:
    - "what is the {reading_type} at {spot_name} {when}"
    - "is the {spot_type} {water_state} enough for {sport}"
    - "find a {water_state} {spot_type} in {region}"
    - "Can I go {sport} at {spot_name} {when}?"
    - "{spot_name} {reading_type}"
    - "will the water be {water_state} {when}"
    - "where is good for {sport} in {region}"
    - "tell me the {reading_type} for the {spot_name} {spot_type}"
    - "{region} {sport} report {when}"
    - "is {spot_name} {water_state}"
    - "I want to know the {reading_type} before I go {sport}"
    - "which {spot_type} has the best {reading_type}"
    - "Is the {spot_type} open {when}?"
    - "show {reading_type} along the {region} coast"
    - is there a lifeguard
    - "let me know when {spot_name} is {water_state}"
    - "is {sport} allowed in the {spot_type}"
    - "check {spot_name} {region} for me"
    - "{reading_type} {when}"
    - "I'd like a {spot_type} for {sport} with parking"
    - "how {water_state} is the sea in {region}"
    - "when is the best time for {sport}"

airport_shuttle_van:
  slots:
    airport_name: {descriptions: [airport, The airport], values: [Heathrow, JFK, LAX, Gatwick, Orlando International, Charles de Gaulle, Newark, Sydney Airport, Stansted, O'Hare]}
    transfer_type: {descriptions: [ride, Kind of transfer], values: [shuttle, taxi, private car, limo, van, bus, minibus]}
    home_address: {descriptions: [address, Address at the other end], list: address}
    terminal_number: {descriptions: [terminal, Terminal], values: ["1", "2", "5", B, four, North, C, "3"]}
    passenger_count: {descriptions: [people, Number of people], list: count}
    bag_count: {descriptions: [luggage, Number of bags], list: count}
    pickup_time: {descriptions: [when, When to be collected], list: moment}
    lead_name: {descriptions: [name, Name for the booking], list: person}
  templates:
    - "book a {transfer_type} to {airport_name} {pickup_time}"
    - "we are {passenger_count} people with {bag_count} bags"
    - "pick up {lead_name} at {airport_name} terminal {terminal_number}"
    - "I need a ride from {home_address} to {airport_name}."
    - "how much is a {transfer_type} for {passenger_count}"
    - "can the {transfer_type} take {bag_count} suitcases"
    - "come to {home_address} {pickup_time}"
    - "drop us at terminal {terminal_number}"
    - "{airport_name} {transfer_type} {passenger_count} passengers"
    - "the booking is for {lead_name} {pickup_time}"
    - "take {lead_name} to {home_address}"
    - "where does the {transfer_type} stop at terminal {terminal_number}"
    - "Is there a {transfer_type} from {airport_name} {pickup_time}?"
    - "I have {bag_count} bags and a stroller"
    - what if my flight is late
    - "reserve {passenger_count} seats under {lead_name}"
    - "I want a {transfer_type} back to {home_address}"
    - "{airport_name} {terminal_number} {pickup_time}"
    - "change it to {passenger_count} adults and {bag_count} cases"
    - "how long is the drive to {airport_name}"
    - "can you send a bigger {transfer_type}"
    - "cancel my {airport_name} pickup"
