arable_farm:
  slots:
    crop:
      descriptions: [what is grown in the field, Crop being cultivated]
      values: [winter wheat, maize, soybeans, cassava, oilseed rape, rice, sugar beet, sorghum]
    previous_crop:
      descriptions: [what grew there before, Last crop in the rotation]
      values: [barley, beans, potatoes, clover, cotton, maize, oats, groundnuts]
    field_name:
      descriptions: [which field, Name of the plot]
      values: [Long Acre, the north forty, Top Meadow, block 7, Church Piece, river paddock, Stony Ground, the home field]
    field_size:
      descriptions: [area of land, Acreage]
      values: ["12 hectares", forty acres, "3 ha", "160 acres", half a hectare, "2.5 ac", "85ha", five acres]
    agrochemical:
      descriptions: [product sprayed or spread, Fertilizer or pesticide]
      values: [glyphosate, urea, potash, fungicide, lime, DAP, neem oil, slurry]
    application_rate:
      descriptions: [amount for each unit of land, Dose per hectare or acre]
      values: ["2 l/ha", "150 kg per hectare", a quart an acre, "50 lb/ac", "1.5 litres a hectare", "200kg/ha", two bags an acre, "0.75 L/ha"]
    weed:
      descriptions: [unwanted plant, Weed to control]
      values: [blackgrass, pigweed, wild oats, thistle, striga, ragwort, bindweed, couch grass]
    crop_yield:
      descriptions: [size of the harvest, Yield obtained]
      values: ["8 t/ha", "180 bushels", three tonnes an acre, "40 bags", "6.5 tonnes", "55 bu/ac", "900 kg", "12 quintals"]
    rainfall:
      descriptions: [amount of rain, Precipitation measured]
      values: ["25mm", two inches, half an inch, "60 mm", "10 mil", "4mm", an inch, "110 millimetres"]
    moisture:
      descriptions: [water content of grain, Moisture percentage]
      list: percent
  templates:
    - "drilling {crop} after {previous_crop} in {field_name}"
    - "{agrochemical} at {application_rate} over {field_size}"
    - "{weed} is taking over the {crop}"
    - "{field_name} did {crop_yield} at {moisture}"
    - "we had {rainfall} overnight, can I still put on {agrochemical}"
    - "{field_size}, last year {previous_crop}, gave {crop_yield}"
    - "is {application_rate} enough for {weed}"
    - "back up to {moisture} after {rainfall}"
    - what's the price today
    - combine's broken down
    - too wet to travel
    - "when should I plant {crop}"
    - "The leaves on my {crop} are turning yellow at the edges"
    - "Did anyone get round to spraying {field_name} yesterday?"
    - "the price of {agrochemical} has doubled since last year"

livestock:
  slots:
    animal_type:
      descriptions: [kind of stock, Class of farm animal]
      values: [heifers, ewes, goats, piglets, laying hens, steers, alpacas, calves]
    cattle_breed:
      descriptions: [breed, Breed of the cattle]
      values: [Holstein, Angus, Jersey, Brahman, Hereford, Nguni, Highland, Charolais]
    ear_tag:
      descriptions: [animal's identifier, Tag number of the animal]
      values: [UK1204, "0457", yellow 88, B-219, no 31, "7002", IE5530, red 14]
    sire:
      descriptions: [father of the animal, Name of the bull]
      values: [Big Ben, Thunder, Netherton Duke, Ferdinand, Black Jack, Maximus, Oakley Prince, Samson]
    dam:
      descriptions: [mother of the animal, Name of the cow]
      values: [Daisy, Buttercup, Old Meg, Clover, Bella, Marigold, Queenie, Dot]
    feed:
      descriptions: [what they eat, Type of fodder]
      values: [silage, hay, barley, layers pellets, lucerne, molasses, creep feed, napier grass]
    disease:
      descriptions: [illness, Animal disease]
      values: [mastitis, foot rot, bluetongue, bloat, scours, bird flu, milk fever, ringworm]
    head_count:
      descriptions: [number of animals, Size of the herd]
      list: large_count
    milk_yield:
      descriptions: [milk given, Daily milk production]
      values: ["28 litres", six gallons, "15L", "32 kg", nine liters, "70 lbs", "21 l", "40 pints"]
    market:
      descriptions: [where they are sold, Livestock auction]
      values: [Hexham mart, the Friday sale, Dubbo saleyards, Kiserian, Sedgemoor, the co-op, Fort Worth, county show]
  templates:
    - "{ear_tag} is down with {disease}"
    - "new {cattle_breed} calf by {sire} out of {dam}"
    - "taking {head_count} {animal_type} to {market}"
    - "{dam} gave {milk_yield} on {feed}"
    - "how much {feed} for {head_count} head"
    - "can {animal_type} catch {disease}"
    - "{ear_tag} dropped to {milk_yield}"
    - "what did {cattle_breed} make at {market}"
    - "{sire}'s gone lame"
    - they've got out again
    - call the vet
    - print the movement form
    - "One of the {animal_type} is off her food and standing on her own"
    - "We're nearly out of {feed} and the lorry isn't due until Friday."
    - "is there a vaccine for {disease}"

car_garage:
  slots:
    make:
      descriptions: [manufacturer of the car, Brand of the vehicle]
      values: [Toyota, Ford, Škoda, Hyundai, Peugeot, Land Rover, Maruti, BMW]
    model:
      descriptions: [model of the car, Vehicle's model name]
      values: [Corolla, Focus, Octavia, i30, "208", Defender, Swift, "3 Series", Golf]
    model_year:
      descriptions: [year it was built, Year of manufacture]
      list: year
    odometer:
      descriptions: [distance on the clock, Mileage of the vehicle]
      values: ["82,000 miles", "140k", "60000 km", twelve thousand, "205,000", "35k miles", "98000", "110 thousand km"]
    service_type:
      descriptions: [work wanted, Maintenance to book]
      values: [oil change, MOT, wheel alignment, brake job, aircon regas, full service, timing belt, diagnostic]
    warning_light:
      descriptions: [symbol on the dashboard, Dashboard indicator that is lit]
      values: [check engine, ABS, battery, oil pressure, airbag, tyre pressure, coolant, DPF]
    noise:
      descriptions: [sound it makes, Unusual sound from the car]
      values: [grinding, squealing, clunking, a whine, ticking, humming, a rattle, knocking]
    tyre_size:
      descriptions: [dimensions of the tyre, Tire specification]
      values: ["205/55 R16", "195 65 15", "225/45R17", "265/70 R17", "175/65R14", "18 inch", "235 40 19", "185/60 R15"]
    fuel_type:
      descriptions: [what it runs on, Type of fuel]
      values: [diesel, petrol, hybrid, electric, LPG, unleaded, E85, plug-in hybrid]
    body_style:
      descriptions: [shape of the car, Body type of the vehicle]
      values: [estate, SUV, hatchback, convertible, saloon, pickup, coupe, minivan]
  templates:
    - "{service_type} for a {model_year} {make} {model}"
    - "{warning_light} came on at {odometer}"
    - "there's {noise} when I turn"
    - "two {tyre_size} for my {model}"
    - "it's the {fuel_type} {body_style}, {model_year}"
    - "{make} with {odometer}, due a {service_type}"
    - "{noise} and now the {warning_light} light"
    - "would {tyre_size} fit the {body_style}"
    - "I put {fuel_type} in by mistake"
    - is it ready yet
    - can I wait there
    - that's more than you quoted
    - "I drive a {make} and it's been pulling to the left"
    - "Is it safe to keep going with the {warning_light} light on?"
    - "when could you fit me in for a {service_type}"

marina:
  slots:
    boat_name:
      descriptions: [what the boat is called, Name of the vessel]
      values: [Second Wind, Serenity, Knot Working, Lady Jane, Blue Moon, Carpe Diem, Time Out, Wanderer II]
    boat_type:
      descriptions: [kind of craft, Type of boat]
      values: [sloop, catamaran, narrowboat, RIB, trawler, dinghy, motor yacht, ketch]
    overall_length:
      descriptions: [length of the hull, How long the boat is]
      values: ["32 feet", "11m", forty foot, "9.5 metres", "58ft", "14 m", twenty six feet, "7m"]
    draft:
      descriptions: [depth below the waterline, Water depth the boat needs]
      values: ["1.8m", five feet, "0.9 metres", "6ft", "2.2 m", three foot, "1.4", seven feet]
    berth:
      descriptions: [mooring place, Assigned slip]
      values: [C14, pontoon B, the visitors' quay, slip 22, buoy 6, hammerhead, A3, the fuel dock]
    last_port:
      descriptions: [harbour they came from, Previous port of call]
      values: [Falmouth, Horta, Cherbourg, Nassau, Split, Opua, Kinsale, Las Palmas]
    next_port:
      descriptions: [harbour they go to next, Next port of call]
      values: [Brest, Horta, Gibraltar, Antigua, Corfu, Nouméa, Kinsale, Bergen]
    vhf_channel:
      descriptions: [radio channel, VHF channel number]
      values: ["16", "80", nine, "12", "72", sixty eight, "37", "14"]
    sea_state:
      descriptions: [how rough the water is, Condition of the sea]
      values: [calm, choppy, moderate, rough, glassy, heavy swell, slight, confused]
    skipper:
      descriptions: [person in command, Name of the captain]
      list: person
  templates:
    - "this is {boat_name}, {overall_length} {boat_type}, drawing {draft}"
    - "in from {last_port}, bound for {next_port}"
    - "is {berth} deep enough for {draft}"
    - "{skipper} is listening on {vhf_channel}"
    - "is it {sea_state} towards {next_port}"
    - "put {boat_name} on {berth}"
    - "{skipper}'s {boat_type} left {last_port} and says it's {sea_state}"
    - "{overall_length}, call me on {vhf_channel}"
    - do you have shore power
    - when does the lock open
    - we need a pump out
    - over and out
    - "We're hoping to stay two nights on our way to {next_port}."
    - "Could someone check the lines on {boat_name} after last night's wind?"
    - "we've just bought a {boat_type} and need somewhere to keep her"

recycling_centre:
  slots:
    waste_item:
      descriptions: [thing to get rid of, Object to dispose of]
      values: [old mattress, paint tins, car battery, pizza boxes, broken telly, fluorescent tubes, cooking oil, polystyrene]
    waste_material:
      descriptions: [what it is made of, Recyclable material]
      values: [aluminium, glass, cardboard, hard plastic, copper, textiles, rubble, wood]
    skip_size:
      descriptions: [capacity of the skip, Size of the dumpster]
      values: ["4 yard", mini, eight yard, "20 cubic yard", maxi, "6yd", midi, roll-off]
    depot:
      descriptions: [recycling site, Name of the waste facility]
      values: [Smugglers Way, the North Tip, Eastern Transfer Station, Green Lane, EcoPark, Quarry Road, the town dump, Millbrook]
    bag_count:
      descriptions: [number of bags, How many sacks of waste]
      list: count
    resin_code:
      descriptions: [plastic type mark, Plastic identification code]
      values: [PET, HDPE, number 5, PP, LDPE, type 7, PVC, PS]
    scrap_weight:
      descriptions: [weight of the scrap, How much the load weighs]
      list: weight
    drop_day:
      descriptions: [day of the visit, Weekday of the drop-off]
      list: weekday
    emissions:
      descriptions: [carbon footprint, Amount of greenhouse gas]
      values: ["2 tonnes of CO2", "450 kg", "12t", "90 kilos of carbon", half a ton, "1.3 tCO2e", "300kg", five tonnes]
    cleanliness:
      descriptions: [state of the item, How clean the waste is]
      values: [greasy, rinsed, dirty, wet, clean, mouldy, dry, contaminated]
  templates:
    - "where does {waste_item} go"
    - "{bag_count} bags of {waste_material} to {depot} on {drop_day}"
    - "will a {skip_size} take {waste_item}"
    - "it's marked {resin_code} but it's {cleanliness}"
    - "what do you pay for {scrap_weight} of {waste_material}"
    - "does {scrap_weight} really save {emissions}"
    - "does {depot} accept {resin_code}"
    - "{skip_size} for {drop_day}, or just {bag_count} sacks"
    - "offset {emissions}"
    - "even if {cleanliness}?"
    - do I need to book
    - can I bring a van
    - "I've got this {waste_item} in the garage that I need to get rid of"
    - "How busy does {depot} get at the weekend?"
    - "can {waste_material} go in with everything else"

weather_station:
  slots:
    measurement:
      descriptions: [weather quantity, Meteorological variable]
      values: [humidity, wind chill, air pressure, UV index, dew point, pollen count, visibility, air quality]
    station_name:
      descriptions: [monitoring site, Name of the observing station]
      values: [Heathrow, Mount Washington, Cape Grim, Valentia, rooftop sensor, Mauna Loa, Station 14, Observatory Hill]
    warning_type:
      descriptions: [hazard warned of, Type of natural hazard]
      values: [flood, heatwave, tornado, wildfire, frost, avalanche, dust storm, tsunami]
    alert_level:
      descriptions: [seriousness of the warning, Tier of the alert]
      values: [amber, red, yellow, severe, advisory, watch, level 3, extreme]
    storm_name:
      descriptions: [what the storm is called, Name of the hurricane or storm]
      values: [Katrina, Storm Eunice, Haiyan, Cyclone Freddy, Sandy, Babet, Hurricane Maria, Yasi]
    affected_area:
      descriptions: [region under the warning, State or province affected]
      list: region
    low_temp:
      descriptions: [minimum temperature, Lowest temperature]
      values: ["-3", "2 degrees", "28F", minus ten, "5°C", zero, "41 F", eight]
    high_temp:
      descriptions: [maximum temperature, Highest temperature]
      values: ["31", "24 degrees", "95F", forty, "18°C", "27", "104 F", twenty two]
    cloud_type:
      descriptions: [kind of cloud, Cloud formation]
      values: [cumulus, cirrus, stratus, thunderheads, lenticular, mackerel sky, altocumulus, mammatus]
    river:
      descriptions: [watercourse, Name of the river]
      values: [the Thames, Mekong, Rio Grande, the Rhine, Zambezi, Brahmaputra, Red River, Ouse]
  templates:
    - "{measurement} at {station_name}"
    - "is the {warning_type} alert for {affected_area} still {alert_level}"
    - "when did {storm_name} hit {affected_area}"
    - "we ranged from {low_temp} to {high_temp} under {cloud_type}"
    - "how high did {river} get during {storm_name}"
    - "tell me if {station_name} tops {high_temp} or falls below {low_temp}"
    - "{alert_level} {warning_type} warning along {river}"
    - "does {cloud_type} mean the {measurement} is rising"
    - should we evacuate
    - sensor's offline
    - graph it
    - is it going to be nice
    - "Can you tell me what the {measurement} is like at the moment?"
    - "we live right beside {river} and I'm getting worried"
    - "How much damage did {storm_name} do?"
