log_workout_stride:
  slots:
    activity_type: {descriptions: [exercise, Kind of exercise done], values: [run, walk, swim, bike ride, hike, jog, row, treadmill session, spin class, workout]}
    distance: {descriptions: [how far, Distance covered], list: distance}
    duration: {descriptions: [how long, Time it took], list: duration}
    place_name: {descriptions: [where, Where it took place], list: landmark}
    day: {descriptions: [date, Day it was done], list: past_date}
    effort_level: {descriptions: [intensity, How hard it was], values: [easy, hard, moderate, light, intense, steady]}
  templates:
    - "log a {distance} {activity_type}"
    - "I did a {activity_type} for {duration} {day}"
    - "can you record my {activity_type} at {place_name}"
    - "add one {effort_level} {activity_type} to my history"
    - "I covered {distance} in {duration}"
    - "save the {activity_type} I did {day} near {place_name}"
    - "put down {duration} of {effort_level} exercise"
    - "please enter {distance} for {day}"
    - "I just finished a {effort_level} {distance} {activity_type}"
    - "track a {activity_type} around {place_name}"
    - "my {activity_type} took {duration}"
    - "I forgot to log my {activity_type} {day}"
    - "record {distance} at a {effort_level} pace"
    - I want to add something to my exercise diary
    - "{activity_type} {distance} {duration}"
    - "we went {distance} from {place_name} and back"
    - "mark the last {activity_type} as {effort_level}"
    - "I exercised at {place_name} for {duration}"
    - "could you note that I went for a {activity_type} {day}"
    - "change the distance to {distance}"
    - "enter a {activity_type} lasting {duration} with my watch data"
    - "it felt {effort_level} and took about {duration}"

log_workout_pulse:
  slots:
    sport: {descriptions: [activity, Sport or exercise], values: [running, cycling, swimming, yoga, rowing, boxing, pilates, weight training, walking, tennis]}
    amount_value: {descriptions: [number, How much was done], list: count}
    amount_unit: {descriptions: [measure, Unit of the amount], values: [minutes, miles, km, laps, hours, lengths, rounds, metres]}
    gym_name: {descriptions: [facility, Place where the user trained], list: venue}
    partner_name: {descriptions: [with, Who the user trained with], list: first_name}
    start: {descriptions: [time, When it started], list: time}
  templates:
    - "add {amount_value} {amount_unit} of {sport}"
    - "I did {sport} at {gym_name} with {partner_name}"
    - "record {sport} starting at {start}"
    - "{partner_name} and I did {amount_value} {amount_unit}"
    - "log {sport} {amount_value} {amount_unit}"
    - "can you save my session at the {gym_name} gym"
    - "I got to {gym_name} at {start} and did some {sport}"
    - "tag {partner_name} in my {sport} session"
    - "put in {amount_value} {amount_unit} from this morning"
    - "I want to track my {sport} in {amount_unit}"
    - "please log the {start} {sport} class"
    - "make it {amount_value} instead"
    - "I completed {amount_value} {amount_unit} at {gym_name}"
    - save my training
    - "note that {partner_name} joined me at {start}"
    - "enter {sport} for me and {partner_name}"
    - "count {amount_value} more {amount_unit} toward my goal"
    - "the session at {gym_name} began at {start}"
    - "I've just done {amount_value} {amount_unit} {sport}"
    - "add a {sport} entry"
    - "check me in at {gym_name} for {sport}"
    - "write down {amount_value} {amount_unit} with {partner_name} at {start}"

start_workout_coachly:
  slots:
    routine_title: {descriptions: [program name, Name of the workout], values: [Morning Burn, Core Crusher, Couch to 5K, Strong in Twenty, Total Body Reset, Arms and Abs, The Daily Dozen, Back to Fitness, Power Hour, Stretch and Unwind]}
    content_kind: {descriptions: [format, Kind of content], values: [workout, routine, class, program, video, challenge, circuit]}
    trainer_name: {descriptions: [coach, Trainer who leads it], list: person}
    target_area: {descriptions: [body part, Part of the body worked], values: [legs, abs, arms, upper body, back, glutes, full body, shoulders, chest]}
    skill_level: {descriptions: [difficulty, How difficult it is], values: [beginner, advanced, intermediate, easy, expert]}
    time_limit: {descriptions: [length, How long it may last], list: duration}
  templates:
    - "start the {routine_title} {content_kind}"
    - "play a {skill_level} {target_area} {content_kind}"
    - "I want a {content_kind} by {trainer_name}"
    - "begin {routine_title} with {trainer_name}"
    - "find me something for {target_area} under {time_limit}"
    - "can you put on the {content_kind} called {routine_title}"
    - "is there a {skill_level} version of {routine_title}"
    - "I have {time_limit} to exercise"
    - "open the latest {trainer_name} {content_kind}"
    - "let's do {target_area} today"
    - "resume {routine_title}"
    - "give me a {content_kind} that takes {time_limit}"
    - "show {trainer_name} {target_area} sessions"
    - "I need a {skill_level} {content_kind} with no equipment"
    - go to the next exercise
    - "launch {content_kind} {routine_title} on the TV"
    - "train my {target_area} for {time_limit}"
    - "does {trainer_name} have anything {skill_level}"
    - "do the first {time_limit} of {routine_title}"
    - "start any {content_kind}"
    - "switch to {skill_level} mode"
    - "I'd like to try the {routine_title} {target_area} {content_kind}"

book_fitness_class_studio:
  slots:
    class_type: {descriptions: [class, Kind of class], values: [yoga, spin, pilates, Zumba, boxing, barre, HIIT, aqua aerobics, body pump, tai chi]}
    studio_name: {descriptions: [gym, Studio offering the class], list: venue}
    instructor_name: {descriptions: [teacher, Who teaches it], list: first_name}
    when: {descriptions: [time, When the class is], list: moment}
    spot_count: {descriptions: [places, Number of places], list: count}
    area: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
  templates:
    - "book {class_type} at {studio_name} {when}"
    - "I want {spot_count} spots in the {class_type} class"
    - "is there a {class_type} class in {area} {when}"
    - "sign me up for {instructor_name}'s class"
    - "reserve a mat at the {studio_name} studio"
    - "can you get me into {class_type} with {instructor_name}"
    - "find a class for {spot_count} people near {area}"
    - "put me on the waiting list for {class_type} {when}"
    - "what is {instructor_name} teaching {when}"
    - "I'd like to go to {studio_name} in {area}"
    - "save {spot_count} places at {studio_name}"
    - book my usual class
    - "{area} {class_type} classes"
    - "does {studio_name} have space {when}"
    - "please register me for {class_type}"
    - "add {spot_count} guests to my {class_type} booking"
    - "I need a session with {instructor_name} at {studio_name}"
    - "get me a place anywhere in {area}"
    - "use my credits for {class_type} {when}"
    - "schedule {studio_name} {class_type} for me"
    - "can {spot_count} of us join {instructor_name} {when}"
    - "I want to try {class_type} for the first time"

find_gym_nearby:
  slots:
    facility_type: {descriptions: [place kind, Kind of sports facility], values: [gym, swimming pool, climbing wall, yoga studio, leisure centre, running track, boxing club, ice rink, health club]}
    town: {descriptions: [city, Town to search in], list: city}
    province: {descriptions: [state, State or province], list: region}
    amenity: {descriptions: [feature, Something the place should have], values: [sauna, free parking, childcare, showers, squat racks, lockers, steam room, personal trainers]}
    price_limit: {descriptions: [max fee, Highest monthly fee], list: money}
    search_range: {descriptions: [radius, How far to search], list: distance}
    sort_mode: {descriptions: [order, Which results come first], values: [cheapest, closest, best rated, newest, biggest, quietest]}
  templates:
    - "find a {facility_type} in {town} {province}"
    - "where is the {sort_mode} {facility_type}"
    - "I want a {facility_type} with {amenity}"
    - "is there a {facility_type} within {search_range}"
    - "show memberships under {price_limit} in {town}"
    - "what is the {sort_mode} place to exercise in {province}"
    - "can you find somewhere with {amenity} for less than {price_limit}"
    - "{town} {facility_type} opening hours"
    - "search {search_range} around {town}"
    - "I'm moving to {town}, {province} and need a {facility_type}"
    - "list the {sort_mode} ones first"
    - "which places in {province} have {amenity}"
    - "I can pay up to {price_limit} a month"
    - "look for a {facility_type} no more than {search_range} from home"
    - where can I work out
    - "does any {facility_type} in {town} offer {amenity}"
    - "get me the {sort_mode} {facility_type} with {amenity}"
    - "I need a day pass in {town}"
    - "every {facility_type} in {province} please"
    - "anything below {price_limit} within {search_range}"
    - "help me choose a {facility_type} for my family"
    - "is the {sort_mode} one open now"

log_meal_plate:
  slots:
    food_name: {descriptions: [dish, What was eaten], list: dish}
    meal_type: {descriptions: [meal, Which meal it was], values: [breakfast, lunch, dinner, snack, supper, brunch]}
    serving_count: {descriptions: [portions, Number of servings], list: count}
    portion_size: {descriptions: [size, Size of the portion], values: [small, large, medium, regular, half, extra large]}
    restaurant_name: {descriptions: [from, Where the food came from], list: venue}
    day: {descriptions: [date, Day it was eaten], list: past_date}
  templates:
    - "I had {food_name} for {meal_type}"
    - "log {serving_count} servings of {food_name}"
    - "add a {portion_size} {food_name} from {restaurant_name}"
    - "record my {meal_type} for {day}"
    - "I ate at {restaurant_name} {day}"
    - "can you put {food_name} in my food diary"
    - "my {meal_type} was a {portion_size} {food_name}"
    - "change it to {serving_count} {portion_size} portions"
    - "track the {restaurant_name} {food_name}"
    - "I forgot to add {food_name} {day}"
    - "enter {food_name} under {meal_type}"
    - I want to log what I ate
    - "we had {meal_type} at the {restaurant_name} restaurant"
    - "please count {serving_count} helpings"
    - "save {food_name} as my usual {meal_type}"
    - "it was a {portion_size} plate"
    - "I just finished some {food_name}"
    - "add the same {meal_type} as {day}"
    - "note {serving_count} plates of {food_name} at {restaurant_name}"
    - "{meal_type} {food_name}"
    - "put in a {portion_size} {meal_type} for {day}"
    - "I shared {food_name} with a friend"

look_up_calories_nutri:
  slots:
    product_name: {descriptions: [food, Food or drink looked up], values: [banana, white rice, whole milk, chicken breast, granola, orange juice, dark chocolate, bagel, hummus, cottage cheese, oatmeal, pasta]}
    brand: {descriptions: [maker, Brand of the food], values: [Kellogg's, Chobani, Heinz, Quaker, Tesco, Trader Joe's, Danone, Nature Valley, Kirkland, Alpro]}
    nutrient_type: {descriptions: [nutrient, Nutrient asked about], values: [calories, protein, sugar, fat, carbs, salt, fibre, calcium, vitamin C]}
    quantity_value: {descriptions: [amount, Amount of the food], values: ["100", one, two, "50", "250", "3", half a, "30"]}
    quantity_unit: {descriptions: [measure, Unit of the amount], values: [grams, cup, ounces, ml, tablespoons, slices, serving]}
    cooking_mode: {descriptions: [prepared, How it is prepared], values: [raw, boiled, fried, baked, grilled, frozen, dried]}
  templates:
    - "what is the {nutrient_type} content of {product_name}"
    - "{nutrient_type} in {quantity_value} {quantity_unit} of {product_name}"
    - "look up {brand} {product_name}"
    - "is {cooking_mode} {product_name} high in {nutrient_type}"
    - "tell me the nutrition facts for {product_name} by {brand}"
    - "can you check {quantity_value} {quantity_unit} {cooking_mode} {product_name}"
    - "I want to know the {nutrient_type} per {quantity_unit}"
    - "does the {brand} one have less {nutrient_type}"
    - "show the label for {product_name}"
    - "what about {quantity_value} {quantity_unit}"
    - "find the {nutrient_type} for {cooking_mode} {product_name}"
    - is this healthy
    - "which {brand} products are low in {nutrient_type}"
    - "does it change if it is {cooking_mode}"
    - "give me the numbers for {quantity_value} {quantity_unit} of {brand} {product_name}"
    - "{product_name} {nutrient_type}"
    - "how filling is {product_name}"
    - "I need the {nutrient_type} in a portion of {product_name}"
    - "search the database for {brand}"
    - "please calculate {nutrient_type} for {quantity_value} {quantity_unit}"
    - "is {product_name} better for me {cooking_mode}"
    - "check whether {product_name} has any {nutrient_type}"

set_fitness_goal_aim:
  slots:
    metric_type: {descriptions: [measure, What the goal counts], values: [steps, calories, active minutes, miles, workouts, floors, glasses of water, push ups]}
    target_value: {descriptions: [goal, Number to reach], list: large_count}
    previous_value: {descriptions: [old goal, Number it was before], list: large_count}
    repeat_unit: {descriptions: [per, Period of the goal], values: [day, week, month, year]}
    deadline: {descriptions: [by, When it should be reached], list: date}
    goal_name: {descriptions: [label, Name the user gives the goal], list: nickname}
  templates:
    - "set a goal of {target_value} {metric_type} a {repeat_unit}"
    - "change my {metric_type} target from {previous_value} to {target_value}"
    - "I want to reach {target_value} {metric_type} by {deadline}"
    - "create a goal called {goal_name}"
    - "can you raise the {goal_name} goal to {target_value}"
    - "{previous_value} is too high, make it {target_value}"
    - "track my {metric_type} every {repeat_unit}"
    - "move the end of {goal_name} to {deadline}"
    - "I'd like a new {metric_type} goal"
    - "aim for {target_value} per {repeat_unit} until {deadline}"
    - "replace the old target of {previous_value}"
    - help me set a goal
    - "name my {metric_type} challenge {goal_name}"
    - "put {target_value} {metric_type} as my target"
    - "it used to be {previous_value} a {repeat_unit}"
    - "make {goal_name} reset each {repeat_unit}"
    - "I need to finish by {deadline}"
    - "lower my goal to {target_value}"
    - "update {goal_name} to {target_value} {metric_type}"
    - "instead of {previous_value} I want {target_value}"
    - "please start counting {metric_type} for {goal_name}"
    - "is {target_value} {metric_type} possible before {deadline}"

book_court_matchpoint:
  slots:
    sport_type: {descriptions: [sport, Sport to be played], values: [tennis, badminton, squash, padel, pickleball, basketball, five a side, table tennis, netball]}
    space_kind: {descriptions: [facility, Kind of playing space], values: [court, pitch, field, hall, table, cage]}
    club_name: {descriptions: [venue, Club or centre], list: venue}
    date: {descriptions: [day, Day of the booking], list: date}
    start_time: {descriptions: [time, When it starts], list: time}
    length: {descriptions: [duration, How long it is for], list: duration}
    setting: {descriptions: [indoor or outdoor, Whether it is inside or outside], values: [indoor, outdoor, covered, floodlit]}
  templates:
    - "book a {sport_type} {space_kind} for {date}"
    - "I need a {space_kind} at {club_name} at {start_time}"
    - "is there any {setting} {space_kind} free {date} {start_time}"
    - "reserve {length} of {sport_type}"
    - "can we play {sport_type} at the {club_name} club"
    - "get me the {setting} {sport_type} {space_kind} for {length}"
    - "I want to play from {start_time} for {length}"
    - "what is available at {club_name} on {date}"
    - "hold a {space_kind} for us"
    - "find {setting} {sport_type} for {date}"
    - "please book {club_name} for {length} on {date}"
    - "we'd like {sport_type} at {start_time}"
    - "does {club_name} have anything {setting}"
    - make the same booking as last time
    - "rent a {space_kind} for {length}"
    - "{sport_type} {date} {start_time}"
    - "can I hire the {space_kind} at {club_name}"
    - "I'd prefer the {setting} one"
    - "put my name down for {sport_type} at {club_name}"
    - "are there any slots after {start_time}"
    - "schedule a game of {sport_type} on {date}"
    - "extend our {space_kind} by {length}"

find_playing_partner_rally:
  slots:
    game: {descriptions: [sport, Sport or game to play], values: [tennis, golf, chess, squash, badminton, pool, darts, bridge, padel, bowling]}
    person_kind: {descriptions: [looking for, Kind of person wanted], values: [partner, opponent, teammate, coach, buddy, group]}
    ability_level: {descriptions: [standard, How good they should be], values: [beginner, intermediate, advanced, casual, competitive, experienced]}
    location: {descriptions: [place, Where to look], list: city}
    weekday: {descriptions: [day, Day of the week], list: weekday}
    age_range: {descriptions: [ages, Ages wanted], values: ["20 to 30", over 50, under 25, "30s", "40-55", retired, teenage, my age]}
  templates:
    - "find me a {game} {person_kind} in {location}"
    - "I want someone {ability_level} to play {game} with"
    - "is anyone free for {game} on {weekday}"
    - "looking for a {person_kind} who is {age_range}"
    - "show {ability_level} {game} players near {location}"
    - "can you match me with a {person_kind} for {weekday}"
    - "who plays {game} in {location}"
    - "I need a {ability_level} {person_kind}"
    - "search for {age_range} players"
    - "{location} {game} {person_kind} wanted"
    - "I can only play on {weekday} evenings"
    - "are there any {ability_level} people {age_range}"
    - "post that I need a {person_kind} for {game}"
    - I have nobody to play with
    - "get me a {weekday} {game} match"
    - "I'm new to {location} and I'm {ability_level}"
    - "suggest a {person_kind} near my office"
    - "list {age_range} {game} players in {location}"
    - "help me find a regular {person_kind}"
    - "would anyone {ability_level} like a game this {weekday}"
    - "connect me with people who like {game}"
    - "only show members who are {age_range}"

record_match_score_tally:
  slots:
    home_name: {descriptions: [first player, First player or side], list: first_name}
    away_name: {descriptions: [second player, Second player or side], list: first_name}
    home_score: {descriptions: [first score, Score of the first player], list: count}
    away_score: {descriptions: [second score, Score of the second player], list: count}
    game_type: {descriptions: [sport, Game that was played], values: [ping pong, darts, badminton, foosball, Scrabble, pool, squash, cornhole, rummy]}
    played_on: {descriptions: [date, Day of the match], list: past_date}
  templates:
    - "{home_name} {home_score} {away_name} {away_score}"
    - "record that {home_name} beat {away_name} at {game_type}"
    - "the {game_type} score was {home_score} to {away_score}"
    - "save the result from {played_on}"
    - "{home_name} played {away_name} {played_on}"
    - "can you enter {home_score} {away_score} for the last game"
    - "add a {game_type} match between {home_name} and {away_name}"
    - "we got {home_score} and they got {away_score}"
    - "log {game_type} for {played_on}"
    - "{home_name} won {home_score}-{away_score}"
    - I want to report a result
    - "put {home_name} on {home_score} against {away_name}"
    - "the visitors scored {away_score}"
    - "I played {game_type} against {away_name}"
    - "please correct the home score to {home_score}"
    - "{home_name} lost to {away_name} {played_on}"
    - "it finished {home_score} to {away_score} {played_on}"
    - "my opponent {away_name} had {away_score}"
    - "submit our {game_type} result"
    - "{game_type} {home_name} versus {away_name}"
    - "write down {home_score} for me and {away_score} for {away_name}"
    - "update the table with the {game_type} game we had {played_on}"

keep_score_counter:
  slots:
    player_name: {descriptions: [who, Player whose score changes], list: first_name}
    change_value: {descriptions: [amount, Size of the change], list: count}
    score_unit: {descriptions: [counted in, What the score is counted in], values: [points, goals, runs, lives, tricks, wins, strokes, coins]}
    action_type: {descriptions: [operation, What to do to the score], values: [add, subtract, remove, give, deduct, take off]}
    board_name: {descriptions: [scoreboard, Name of the scoreboard], list: nickname}
    round_number: {descriptions: [round, Which round], list: ordinal}
  templates:
    - "{action_type} {change_value} {score_unit} for {player_name}"
    - "{player_name} gets {change_value} {score_unit}"
    - "can you {action_type} {change_value} on the {board_name} scoreboard"
    - "in the {round_number} round {player_name} scored {change_value}"
    - "how many {score_unit} does {player_name} have"
    - "open {board_name}"
    - "please {action_type} {change_value} more"
    - "show the {round_number} round of {board_name}"
    - "{player_name} {change_value} {score_unit}"
    - "I want to {action_type} some {score_unit}"
    - who is winning
    - "put {player_name} on the board called {board_name}"
    - "{action_type} {change_value} for everyone in the {round_number} round"
    - "reset all {score_unit} in {board_name}"
    - "that was {change_value} for {player_name}"
    - "start the {round_number} round"
    - "what did {player_name} get in the {round_number} one"
    - "first to {change_value} {score_unit} wins"
    - "{action_type} a bonus for {player_name}"
    - "read out the {score_unit}"
    - "save this game as {board_name}"
    - "set {player_name} to {change_value}"

register_for_race_bib:
  slots:
    event_name: {descriptions: [race, Name of the race], values: [Boston Marathon, Great South Run, City to Sea, Tough Mudder, Color Run, Race for Life, Ride the Rockies, Bolder Boulder, Run for the Hills, Santa Dash]}
    event_type: {descriptions: [race kind, Kind of race], values: ["5K", "10K", half marathon, fun run, triathlon, trail race, relay, sportive]}
    host_city: {descriptions: [city, Where it is held], list: city}
    month: {descriptions: [when, Month of the race], list: month}
    runner_name: {descriptions: [entrant, Person being entered], list: person}
    shirt_size: {descriptions: [t-shirt, Size of the race shirt], values: [small, medium, large, XL, XS, extra large]}
  templates:
    - "sign me up for the {event_name}"
    - "register {runner_name} for the {host_city} {event_type}"
    - "is there a {event_type} in {host_city} in {month}"
    - "I want to enter the {event_name} {event_type}"
    - "I'd like a {shirt_size} shirt"
    - "can you add {runner_name} with a size {shirt_size} top"
    - "find me a {month} {event_type}"
    - "are entries still open for {event_name}"
    - "what races are in {host_city} this {month}"
    - "put {runner_name} in the {event_name} race"
    - "switch my entry to the {event_type}"
    - how do I enter
    - "buy a place in {event_name} for {runner_name}"
    - "{event_type} entry, shirt {shirt_size}"
    - "I need a bib for the race in {host_city}"
    - "please enter me in the one in {month}"
    - "change the shirt for {runner_name} to {shirt_size}"
    - "join the ballot for the {event_name}"
    - "my friend {runner_name} wants to do a {event_type}"
    - "{host_city} {event_type} registration"
    - "does {event_name} take place in {month}"
    - "book {event_name} and order a {shirt_size} vest"

find_hiking_trail_path:
  slots:
    route_kind: {descriptions: [type, Kind of route], values: [trail, walk, hike, loop, bike path, footpath, scramble, nature walk]}
    park_name: {descriptions: [near, Park or landmark nearby], list: landmark}
    state: {descriptions: [region, State or province], list: region}
    difficulty_level: {descriptions: [grade, How hard it is], values: [easy, moderate, hard, challenging, gentle, flat]}
    length_limit: {descriptions: [max distance, Longest distance wanted], list: distance}
    scenery_type: {descriptions: [feature, What there is to see], values: [waterfall, lake, forest, ocean view, wildflowers, ruins, river, canyon]}
    access_detail: {descriptions: [suitable for, Who it must suit], values: [dog friendly, wheelchair accessible, good for kids, suitable for strollers, open to horses]}
  templates:
    - "find a {difficulty_level} {route_kind} near {park_name}"
    - "is there a {scenery_type} {route_kind} in {state}"
    - "I want a {route_kind} under {length_limit} that is {access_detail}"
    - "show me {difficulty_level} routes in {state}"
    - "what is the best {route_kind} around {park_name}"
    - "can you suggest somewhere with a {scenery_type}"
    - "I need something {access_detail} close to {park_name}"
    - "no longer than {length_limit} please"
    - "{state} {scenery_type} {route_kind}"
    - where can I go outdoors this weekend
    - "look for a {length_limit} {route_kind}"
    - "which routes in {state} are {access_detail}"
    - "give me a {difficulty_level} one that passes a {scenery_type}"
    - "does any {route_kind} start at {park_name}"
    - "we'd like to do about {length_limit} in {state}"
    - "search for a {access_detail} {route_kind}"
    - "is the {park_name} {route_kind} {difficulty_level}"
    - "recommend a {route_kind} for sunrise"
    - "I'm looking for {scenery_type} scenery within a {length_limit} route"
    - "list popular routes at {park_name}"
    - "I'd like it {difficulty_level} and {access_detail}"
    - "get me a map of a {route_kind} in {state}"

book_tee_time_fairway:
  slots:
    course_name: {descriptions: [golf course, Course to play], values: [Pebble Beach, Oak Hill, The Belfry, Sunningdale, Torrey Pines, Willow Creek, Royal Troon, Eagle Ridge, Links at Spanish Bay, Pine Valley]}
    golfer_count: {descriptions: [players, Number of golfers], values: [two, "3", four, one, "2", "4", three]}
    hole_count: {descriptions: [holes, Number of holes], values: ["9", "18", nine, eighteen, "27", "36"]}
    when: {descriptions: [tee time, When to tee off], list: moment}
    rental_item: {descriptions: [hire, Something to hire], values: [cart, buggy, set of clubs, trolley, caddie, rangefinder]}
    nearby_city: {descriptions: [city, City to play near], list: city}
  templates:
    - "book {hole_count} holes at {course_name} {when}"
    - "I need a tee time for {golfer_count} near {nearby_city}"
    - "can {golfer_count} of us play {course_name}"
    - "add a {rental_item} to my round"
    - "is the {course_name} course free {when}"
    - "find {hole_count} holes in {nearby_city} with a {rental_item}"
    - "I want to play golf {when}"
    - "reserve {course_name} for {golfer_count} players"
    - "we only have time for {hole_count}"
    - "does {course_name} rent out a {rental_item}"
    - "get me on any course around {nearby_city} {when}"
    - what tee times are left
    - "{golfer_count} golfers {hole_count} holes {when}"
    - "please book {course_name} in {nearby_city}"
    - "I'll need a {rental_item} {when}"
    - "change the booking to {golfer_count} people"
    - "how much is {hole_count} holes at {course_name}"
    - "put me down at {course_name}"
    - "show {nearby_city} tee times"
    - "I'd like a round with a {rental_item} included"
    - "is there a twilight slot at {course_name}"
    - "schedule {hole_count} holes for {golfer_count} {when}"

check_activity_stats_recap:
  slots:
    stat_name: {descriptions: [metric, Statistic asked for], values: [steps, heart rate, sleep, calories burned, distance, weight, pace, active minutes, elevation]}
    summary_mode: {descriptions: [aggregate, How values are combined], values: [average, total, highest, lowest, best, latest]}
    time_range: {descriptions: [period, Period to look at], list: period}
    source_name: {descriptions: [app, App the data comes from], list: app}
    friend: {descriptions: [compare with, Friend to compare with], list: first_name}
    display_type: {descriptions: [view, How to show it], values: [graph, table, chart, list, report, summary]}
  templates:
    - "what was my {summary_mode} {stat_name} {time_range}"
    - "show a {display_type} of my {stat_name}"
    - "get my {stat_name} from {source_name}"
    - "compare my {stat_name} with {friend}"
    - "can you make a {display_type} for {time_range}"
    - "I want to see {summary_mode} {stat_name}"
    - "how did {friend} do {time_range}"
    - "send {friend} my {stat_name} {display_type}"
    - "what does the {source_name} app say about {time_range}"
    - "{stat_name} {time_range}"
    - how am I doing
    - "tell me the {summary_mode} figure in {source_name}"
    - "open the {stat_name} {display_type}"
    - "is my {summary_mode} {stat_name} better than {friend}'s"
    - "check my {source_name} {stat_name} for {time_range}"
    - "give me a {display_type} with the {summary_mode} values"
    - "has my {stat_name} improved"
    - "I need my results for {time_range}"
    - "read me {friend}'s {stat_name}"
    - "export a {display_type} to {source_name}"
    - "when did I have my {summary_mode} {stat_name}"
    - "please look up my {stat_name} history"

write_journal_entry_daybook:
  slots:
    entry_text: {descriptions: [content, What to write down], list: note}
    journal_name: {descriptions: [notebook, Journal it goes in], list: nickname}
    entry_kind: {descriptions: [type, Kind of item saved], values: [entry, note, memory, thought, reflection, dream, page]}
    mood: {descriptions: [feeling, How the user feels], values: [happy, sad, tired, excited, stressed, calm, angry, grateful, nervous]}
    day: {descriptions: [date, Day it belongs to], list: past_date}
    tag_name: {descriptions: [label, Topic to tag it with], list: topic}
  templates:
    - "write {entry_text} in my {journal_name} journal"
    - "add a new {entry_kind} to {journal_name}"
    - "I felt {mood} {day}"
    - "save a {entry_kind} saying {entry_text}"
    - "can you tag this {entry_kind} with {tag_name}"
    - "start a {entry_kind} for {day}"
    - "put {entry_text} under {tag_name}"
    - "record that I am {mood}"
    - "I want to write about {tag_name} in {journal_name}"
    - open my diary
    - "create a {mood} {entry_kind} dated {day}"
    - "please write down {entry_text}"
    - "add {entry_text} to the {entry_kind} from {day}"
    - "set my mood to {mood} in {journal_name}"
    - "make a {tag_name} {entry_kind}"
    - "in the diary called {journal_name} put {entry_text}"
    - "I'd like to dictate a {entry_kind}"
    - "log {mood} and label it {tag_name}"
    - "for {day} write {entry_text}"
    - "keep this in {journal_name}"
    - "new {journal_name} {entry_kind}"
    - "I'm feeling {mood} and want to journal"

search_journal_recall:
  slots:
    keyword: {descriptions: [about, Subject searched for], list: topic}
    person_name: {descriptions: [mentions, Person mentioned], list: first_name}
    place_name: {descriptions: [where, Place it was written], list: city}
    date_range: {descriptions: [period, When it was written], list: period}
    record_type: {descriptions: [item, Kind of item], values: [entries, photos, voice notes, drafts, pages, check-ins, videos]}
    order_choice: {descriptions: [which, Which ones to pick], values: [oldest, newest, longest, first, most recent, favourite]}
  templates:
    - "find my {record_type} about {keyword}"
    - "what did I write in {place_name} {date_range}"
    - "show {record_type} that mention {person_name}"
    - "read the {order_choice} {record_type}"
    - "search my diary for {keyword}"
    - "can you pull up {record_type} from {date_range}"
    - "did I say anything about {person_name} {date_range}"
    - "I want my {order_choice} {place_name} {record_type}"
    - "look for {person_name} and {keyword}"
    - "when was I in {place_name} with {person_name}"
    - what did I do a year ago
    - "list {keyword} {record_type} {order_choice} first"
    - "are there any {record_type} from {place_name}"
    - "get everything from {date_range}"
    - "how often did I bring up {keyword} {date_range}"
    - "open the {order_choice} one with {person_name} in it"
    - "I'm looking for something I wrote on {keyword}"
    - "count my {record_type}"
    - "please show the {place_name} trip"
    - "give me the {order_choice} thing tagged {keyword}"
    - "{person_name} {record_type} {date_range}"
    - "bring up my {record_type} with {person_name} in {place_name}"

create_habit_steady:
  slots:
    habit_description: {descriptions: [habit, What the user wants to do regularly], values: [drink more water, read ten pages, go for a walk, floss, practise the guitar, make my bed, stretch, go to bed early, call my parents, take the stairs]}
    repeat_mode: {descriptions: [frequency, How often], list: frequency}
    alert_time: {descriptions: [reminder, Time of the reminder], list: time}
    start: {descriptions: [from, Day it begins], list: date}
    group_name: {descriptions: [list, List the habit is kept in], list: nickname}
    habit_category: {descriptions: [area, Area of life], values: [health, fitness, learning, money, home, social, self care]}
  templates:
    - "I want to {habit_description} {repeat_mode}"
    - "create a {habit_category} habit to {habit_description}"
    - "remind me to {habit_description} at {alert_time}"
    - "add {habit_description} to my {group_name} list"
    - "start it on {start}"
    - "can you make it repeat {repeat_mode} from {start}"
    - "help me {habit_description}"
    - "put a new {habit_category} habit in {group_name}"
    - "set the reminder for {alert_time} {repeat_mode}"
    - "track whether I {habit_description}"
    - I'd like to build a new habit
    - "from {start} I will {habit_description} at {alert_time}"
    - "file this under {habit_category}"
    - "new habit {habit_description} {repeat_mode}"
    - "make everything in {group_name} alert at {alert_time}"
    - "suggest a {habit_category} habit I can do {repeat_mode}"
    - "please begin {group_name} on {start}"
    - "my goal is to {habit_description}"
    - "save it to the routine called {group_name}"
    - "I need a {alert_time} nudge for my {habit_category} habits"
    - "schedule {habit_description} starting {start}"
    - "ask me {repeat_mode} if I did it"

start_meditation_still:
  slots:
    session_title: {descriptions: [name, Title of the session], values: [Deep Sleep, Letting Go, Morning Calm, Back to the Breath, A Walk in the Rain, Five Minute Reset, Kindness to Yourself, Night Train, Before the Exam, Quiet Mind]}
    content_type: {descriptions: [kind, Kind of audio], values: [meditation, sleep story, breathing exercise, soundscape, body scan, course, talk]}
    purpose: {descriptions: [for, What it should help with], values: [anxiety, stress, focus, insomnia, confidence, relaxation, anger, motivation]}
    narrator_name: {descriptions: [voice, Who reads it], list: person}
    length: {descriptions: [duration, How long it lasts], list: duration}
    app_name: {descriptions: [app, App to play it in], list: app}
  templates:
    - "start a {content_type} for {purpose}"
    - "play {session_title} by {narrator_name}"
    - "I want a {content_type} that lasts {length}"
    - "open the {session_title} {content_type} in {app_name}"
    - "can you find something for {purpose} on {app_name}"
    - "put on a {narrator_name} {content_type}"
    - "I need help with {purpose} for {length}"
    - "continue {session_title}"
    - "is there a {purpose} {content_type} read by {narrator_name}"
    - help me unwind
    - "begin the {content_type} named {session_title}"
    - "use {app_name} for a {content_type}"
    - "play {session_title} and stop after {length}"
    - "I'd like to hear {narrator_name}"
    - "give me {length} of guided practice"
    - "does {app_name} have {session_title}"
    - "find a short {content_type}"
    - "what has {narrator_name} recorded about {purpose}"
    - "{purpose} {content_type} {length}"
    - "launch {app_name} and play {session_title}"
    - "repeat the {content_type} from yesterday"
    - "let's do {session_title} before bed"

log_water_sip:
  slots:
    drink_type: {descriptions: [beverage, What was drunk], values: [water, tea, coffee, juice, milk, sparkling water, soda, lemonade, sports drink]}
    volume_value: {descriptions: [amount, How much], values: ["250", two, "500", one, "8", "12", three, "330", "16", half a]}
    volume_unit: {descriptions: [measure, Unit of the amount], values: [ml, glasses, cups, ounces, bottles, litre, mugs, cans]}
    time: {descriptions: [at, When it was drunk], list: time}
    profile_name: {descriptions: [for, Whose log it goes in], list: first_name}
  templates:
    - "log {volume_value} {volume_unit} of {drink_type}"
    - "I drank some {drink_type} at {time}"
    - "add {volume_value} {volume_unit} for {profile_name}"
    - "{profile_name} had {drink_type}"
    - "can you record {volume_value} {volume_unit} at {time}"
    - "I just had {volume_value} {volume_unit} {drink_type}"
    - "track my {drink_type} in {volume_unit}"
    - "put another {drink_type} on my log"
    - how much more should I drink
    - "enter {drink_type} for {profile_name} at {time}"
    - "make that {volume_value}"
    - "count {volume_value} {volume_unit} toward my target"
    - "I want to add the {drink_type} from {time}"
    - "{volume_value} {volume_unit} {drink_type}"
    - "please note {profile_name} finished {volume_value} {volume_unit}"
    - "remove the {time} drink"
    - "save {volume_value} {volume_unit} as my default"
    - "I had {drink_type} with lunch"
    - "update {profile_name}'s hydration"
    - "does {drink_type} count"
    - "at {time} I had {volume_value} {volume_unit}"
    - "switch to {profile_name} and add {drink_type}"

find_dating_matches_spark:
  slots:
    gender_choice: {descriptions: [show me, Who to show], values: [men, women, guys, girls my age, everyone, non-binary people]}
    age_value: {descriptions: [age, Age wanted], values: ["25", "30", thirty five, "40", "28", fifty, "45", "62"]}
    age_mode: {descriptions: [age bound, How the age is applied], values: [over, under, around, older than, younger than, about]}
    city: {descriptions: [location, Where they live], list: city}
    job_title: {descriptions: [occupation, What they do for work], list: occupation}
    spoken_language: {descriptions: [speaks, Language they speak], list: language}
    interest_name: {descriptions: [hobby, Something they enjoy], values: [hiking, cooking, travel, dancing, reading, football, movies, yoga, photography]}
  templates:
    - "show me {gender_choice} in {city}"
    - "find {gender_choice} {age_mode} {age_value}"
    - "I want to meet someone who likes {interest_name}"
    - "is there a single {job_title} in {city}"
    - "can you find {gender_choice} who speak {spoken_language}"
    - "search for a {job_title} {age_mode} {age_value}"
    - "look for {city} singles into {interest_name}"
    - "I'd like a {spoken_language} speaking match"
    - "only people {age_mode} {age_value} please"
    - who is online near me
    - "match me with {gender_choice} interested in {interest_name}"
    - "I'm looking for a {job_title} who enjoys {interest_name}"
    - "{gender_choice} {age_mode} {age_value} {city}"
    - "are there any {spoken_language} speakers in {city}"
    - "give me new profiles from {city}"
    - "filter by {interest_name}"
    - "find someone who works as a {job_title}"
    - "I prefer {gender_choice} without children"
    - "list matches aged {age_value} who know {spoken_language}"
    - "suggest a date who is {age_mode} {age_value} and loves {interest_name}"
    - "help me find {gender_choice} for a serious relationship"
    - "did any {job_title} like my profile"

edit_dating_profile_hello:
  slots:
    field_name: {descriptions: [section, Part of the profile], values: [bio, headline, main photo, prompt answer, voice intro, relationship status, interests]}
    edit_action: {descriptions: [change, What to do to it], values: [update, hide, delete, rewrite, show, change, clear]}
    display_name: {descriptions: [name, Name shown on the profile], list: first_name}
    hometown: {descriptions: [from, Where the user is from], list: city}
    employer_name: {descriptions: [works at, Where the user works], list: company}
    profession: {descriptions: [job, The user's job], list: occupation}
  templates:
    - "{edit_action} my {field_name}"
    - "set my name to {display_name}"
    - "say that I'm a {profession} at {employer_name}"
    - "I am from {hometown}"
    - "can you {edit_action} the {field_name} on my profile"
    - "put {profession} in my {field_name}"
    - "I want to appear as {display_name} from {hometown}"
    - "I now work for {employer_name}"
    - "please {edit_action} the part about {employer_name}"
    - make my profile better
    - "add {hometown} as my hometown"
    - "write a {field_name} for a {profession} from {hometown}"
    - "call me {display_name} in the {field_name}"
    - "my job is {profession}"
    - "how do I {edit_action} my {field_name}"
    - "{display_name}, {profession}, {hometown}"
    - "don't mention {employer_name} in my {field_name}"
    - "I'd like to {edit_action} it before anyone sees"
    - "use the name {display_name} instead"
    - "list me as {employer_name} {profession}"
    - "preview my {field_name}"
    - "I need to {edit_action} where it says {hometown}"

find_hobby_group_gather:
  slots:
    interest: {descriptions: [hobby, Hobby the group is about], values: [knitting, running, photography, board game, hiking, gardening, writing, chess, birdwatching, salsa]}
    group_type: {descriptions: [kind, Kind of group], values: [club, meetup, society, circle, team, workshop, association]}
    group_name: {descriptions: [called, Name of a group], values: [Northside Striders, Stitch and Chat, Friends of the Park, The Sunday Painters, Meeple People, Women Who Walk, Ink and Quill, City Shutterbugs]}
    district: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
    city: {descriptions: [town, City to search], list: city}
    meeting_day: {descriptions: [weekday, Day it meets], list: weekday}
    audience_type: {descriptions: [for, Who it is for], values: [seniors, women, teens, beginners, families, students, new parents]}
  templates:
    - "find a {interest} {group_type} in {city}"
    - "is there a {group_type} for {audience_type} in {district}"
    - "I want to join {group_name}"
    - "what meets on {meeting_day} in {district} {city}"
    - "show {interest} groups for {audience_type}"
    - "where does the {group_name} {group_type} meet"
    - "can you look for a {meeting_day} {interest} {group_type}"
    - "does {group_name} accept {audience_type}"
    - "{district} {interest} {group_type}"
    - I'd like to meet new people
    - "search {city} for a {group_type} called {group_name}"
    - "I'm free on {meeting_day} and I like {interest}"
    - "are there activities for {audience_type} in {city}"
    - "which {group_type} is closest to {district}"
    - "sign me up to {group_name} for {meeting_day}"
    - "help me find other {interest} fans"
    - "list every {group_type} in {city}"
    - "I need a free {interest} {group_type}"
    - "is {group_name} still active in {district}"
    - "anything for {audience_type} on a {meeting_day}"
    - "recommend a friendly {group_type}"
    - "who runs the {city} {interest} {group_type}"

adopt_pet_homeward:
  slots:
    animal_type: {descriptions: [species, Kind of animal], values: [dog, cat, puppy, kitten, rabbit, hamster, parrot, guinea pig]}
    breed_name: {descriptions: [breed, Breed wanted], values: [Labrador, beagle, Siamese, Maine Coon, poodle, German shepherd, ragdoll, greyhound, French bulldog, lop]}
    coat_colour: {descriptions: [colour, Colour of the animal], values: [black, white, brown, ginger, grey, golden, tabby, spotted]}
    size_class: {descriptions: [size, Size of the animal], values: [small, medium, large, tiny, big]}
    location: {descriptions: [city, Where to search], list: city}
    shelter_name: {descriptions: [rescue, Shelter that has the animal], values: [Battersea, Happy Tails, Second Chance Rescue, Blue Cross, Paws and Claws, Humane Society, Best Friends, Cats Protection]}
    temperament_detail: {descriptions: [personality, What the animal should be like], values: [good with children, house trained, calm, playful, fine with other pets, quiet, easy to train]}
  templates:
    - "I want to adopt a {size_class} {animal_type}"
    - "find a {coat_colour} {breed_name} near {location}"
    - "does {shelter_name} have a {breed_name} {animal_type}"
    - "show me a {animal_type} that is {temperament_detail}"
    - "is there a {animal_type} for adoption in {location}"
    - "can you search the {shelter_name} shelter"
    - "looking for a {size_class} {coat_colour} {animal_type}"
    - "we need one that is {temperament_detail} and {size_class}"
    - "{breed_name} rescue {location}"
    - how does adoption work
    - "what is available at {shelter_name} in {location}"
    - "I'd like a {breed_name} who is {temperament_detail}"
    - "let me know when a {coat_colour} {animal_type} comes in"
    - "list {size_class} breeds"
    - "is the {coat_colour} one at {shelter_name} still there"
    - "help me find a {animal_type} for my mother"
    - "apply for the {breed_name} from {shelter_name}"
    - "any {temperament_detail} pets around {location}"
    - "give me photos of each {animal_type}"
    - "can I foster a {animal_type} first"
    - "search for a {breed_name} mix"
    - "I live in {location} and want a {coat_colour} {animal_type}"

book_pet_grooming_suds:
  slots:
    pet_name: {descriptions: [pet, Name of the pet], values: [Max, Bella, Coco, Teddy, Luna, Buddy, Milo, Daisy, Oreo, Princess]}
    pet_kind: {descriptions: [animal, Kind of pet], values: [dog, cat, puppy, rabbit, poodle, spaniel, terrier]}
    service_type: {descriptions: [treatment, Grooming service], values: [bath, haircut, nail trim, full groom, teeth cleaning, flea treatment, brush out, ear cleaning]}
    salon_name: {descriptions: [groomer, Grooming salon], list: venue}
    date: {descriptions: [day, Day of the appointment], list: date}
    time: {descriptions: [hour, Time of the appointment], list: time}
  templates:
    - "book a {service_type} for {pet_name}"
    - "my {pet_kind} {pet_name} needs a {service_type}"
    - "can {salon_name} see my {pet_kind} on {date}"
    - "schedule {pet_name} for {date} at {time}"
    - "I want a {pet_kind} {service_type} at {salon_name}"
    - "is {time} free at the {salon_name} salon"
    - "get {pet_name} in at {salon_name}"
    - "add a {service_type} to the {time} appointment"
    - I need a groomer
    - "find a slot on {date} for a {service_type}"
    - "please reserve {date} {time}"
    - "how much is a {service_type} for a {pet_kind}"
    - "can I drop {pet_name} off at {time}"
    - "make an appointment with {salon_name} for {date}"
    - "{pet_name} {service_type} {date}"
    - "does {salon_name} do a {service_type}"
    - "I'd like to bring my {pet_kind} in"
    - "rebook {pet_name} with the same person"
    - "who can groom a {pet_kind} at home"
    - "set up a {service_type} before {date}"
    - "take {pet_name} the {pet_kind} to {salon_name} at {time}"
    - "just a {service_type} this time"

book_dog_walker_leash:
  slots:
    dog_name: {descriptions: [dog, Name of the dog], values: [Rocky, Molly, Charlie, Ruby, Bailey, Scout, Pepper, Duke, Rosie, Winston]}
    walker_name: {descriptions: [walker, Person who walks the dog], list: person}
    walk_length: {descriptions: [duration, Length of the walk], list: duration}
    walk_type: {descriptions: [service, Kind of walk], values: [solo, group, off lead, puppy, short, park]}
    pickup_address: {descriptions: [address, Where to collect the dog], list: address}
    when: {descriptions: [time, When the walk is], list: moment}
    repeat: {descriptions: [frequency, How often], list: frequency}
  templates:
    - "book a walk for {dog_name} {when}"
    - "can {walker_name} take {dog_name} out for {walk_length}"
    - "I need a {walk_type} walk {repeat}"
    - "pick up my dog from {pickup_address} {when}"
    - "schedule {walker_name} {repeat}"
    - "find someone to walk {dog_name} for {walk_length}"
    - "is {walker_name} available {when}"
    - "get a walker to {pickup_address}"
    - "I want a {walk_type} walk lasting {walk_length}"
    - who can walk my dog
    - "set up {walk_length} {repeat} for {dog_name}"
    - "send {walker_name} to {pickup_address}"
    - "put {dog_name} on the {walk_type} walk {when}"
    - "my dog {dog_name} will be at {pickup_address}"
    - "make it {repeat}"
    - "does {walker_name} offer {walk_type} walks"
    - "please arrange {walk_length} of exercise {when}"
    - "I'd like the same walker as last time for {dog_name}"
    - "{dog_name} {walk_type} walk"
    - "have someone come to {pickup_address} {repeat}"
    - "request {walker_name} for {dog_name}"
    - "how much is {walk_length} with a walker"

feed_pet_dispenser:
  slots:
    pet: {descriptions: [name, Pet to be fed], values: [Simba, Nala, Oscar, Cleo, Jasper, Whiskers, Toby, Ginger, Loki, Mochi]}
    amount: {descriptions: [portion, How much to give], values: [half a cup, "50 grams", two scoops, one portion, "30g", a quarter cup, "3 ounces", a handful]}
    food_type: {descriptions: [food, Kind of food], values: [kibble, dry food, treats, wet food, biscuits, flakes, pellets]}
    feeder_name: {descriptions: [device, Name of the feeder], list: nickname}
    feed_time: {descriptions: [time, When to feed], list: time}
    schedule_mode: {descriptions: [repeat, How often], list: frequency}
  templates:
    - "feed {pet} {amount}"
    - "give {pet} some {food_type} at {feed_time}"
    - "dispense {amount} from the {feeder_name} feeder"
    - "can you feed {pet} {schedule_mode}"
    - "set {feeder_name} to {feed_time} {schedule_mode}"
    - "I want {amount} of {food_type} to come out"
    - "has {pet} been fed"
    - "schedule {food_type} for {feed_time}"
    - release a meal now
    - "put out {amount} {food_type} for {pet}"
    - "skip the {feed_time} meal"
    - "is there enough {food_type} in {feeder_name}"
    - "please serve {amount} {schedule_mode}"
    - "run the feeder called {feeder_name}"
    - "{pet} needs dinner at {feed_time}"
    - "change {pet}'s portion to {amount}"
    - "drop {food_type} {schedule_mode} while I'm away"
    - "use {feeder_name} for {pet}"
    - "add a feeding of {amount} at {feed_time}"
    - "let {pet} have extra {food_type}"
    - "stop feeding {schedule_mode}"
    - "{pet} {amount} {feed_time}"

find_babysitter_nest:
  slots:
    carer_type: {descriptions: [role, Kind of carer], values: [babysitter, nanny, childminder, au pair, night nurse, sitter]}
    child_count: {descriptions: [kids, Number of children], values: [one, two, "3", "2", three, four, twin]}
    child_age: {descriptions: [age, Age of the child], list: age}
    area_name: {descriptions: [neighbourhood, Where the family lives], list: neighbourhood}
    when: {descriptions: [time, When care is needed], list: moment}
    rate_limit: {descriptions: [max rate, Most to pay per hour], list: money}
    language: {descriptions: [speaks, Language the carer should speak], list: language}
    skill_detail: {descriptions: [requirement, Something the carer should have], values: [first aid training, a car, references, a background check, newborn experience, special needs experience]}
  templates:
    - "find a {carer_type} in {area_name} {when}"
    - "I need someone for {child_count} kids {when}"
    - "is there a {language} speaking {carer_type}"
    - "my son is {child_age} and needs a {carer_type}"
    - "show me people with {skill_detail} under {rate_limit} an hour"
    - "can you book a {carer_type} for {child_count} children"
    - "I want a {carer_type} who has {skill_detail}"
    - "who is available near {area_name}"
    - "we can pay {rate_limit} per hour"
    - I need childcare
    - "look for someone who speaks {language} and has {skill_detail}"
    - "{area_name} {carer_type} for less than {rate_limit}"
    - "get a {carer_type} {when}, my daughter is {child_age}"
    - "we have {child_count} boys and the youngest is {child_age}"
    - "does anyone in {area_name} speak {language}"
    - "hire a part time {carer_type}"
    - "can anyone watch a child aged {child_age}"
    - "they must have {skill_detail}"
    - "is {rate_limit} enough for {child_count} children"
    - "please find a {language} {carer_type} in {area_name}"
    - "I'd like to interview a {carer_type} {when}"
    - "post a job for a {carer_type}"

find_kids_activity_playday:
  slots:
    activity_category: {descriptions: [activity, What children do there], values: [swimming, art, football, dance, coding, gymnastics, music, drama, science]}
    program_type: {descriptions: [format, Kind of programme], values: [class, camp, lesson, playgroup, workshop, club, course]}
    kid_age: {descriptions: [age, Age of the child], list: age}
    town: {descriptions: [city, Town to look in], list: city}
    state: {descriptions: [region, State or province], list: region}
    date: {descriptions: [day, Day wanted], list: date}
    cost_limit: {descriptions: [budget, Most to pay], list: money}
    child: {descriptions: [for, Which child it is for], values: [son, daughter, niece, grandson, twins, toddler, nephew]}
  templates:
    - "find a {activity_category} {program_type} for my {child}"
    - "what can kids do in {town} on {date}"
    - "my {child} is {kid_age} and likes {activity_category}"
    - "is there a summer {program_type} in {town} {state}"
    - "show {activity_category} for under {cost_limit}"
    - "can you book my {child} into a {program_type} on {date}"
    - "I want a {program_type} for a child aged {kid_age}"
    - "which {activity_category} programs are in {state}"
    - "anything for {cost_limit} or less on {date}"
    - I need ideas for a rainy day
    - "{town} kids {activity_category} {program_type}"
    - "is {kid_age} old enough for {activity_category}"
    - "look for an overnight {program_type} in {state}"
    - "where can my {child} learn {activity_category} in {town}"
    - "sign up for the {program_type} starting {date}"
    - "my budget for the {program_type} is {cost_limit}"
    - "search {town}, {state} for family events"
    - "recommend something for my {child} who is {kid_age}"
    - "are there spaces in {activity_category} on {date}"
    - "I'd like a weekend {program_type}"
    - "list {state} options below {cost_limit}"
    - "does the {activity_category} {program_type} have a trial"

log_baby_feed_cradle:
  slots:
    baby_name: {descriptions: [baby, Name of the baby], list: first_name}
    record_kind: {descriptions: [entry, What is being logged], values: [bottle, feeding, nap, diaper, bath, nursing session, wet nappy, medicine]}
    volume: {descriptions: [amount, Amount drunk], values: ["4 oz", "120 ml", three ounces, "90ml", "6 ounces", "150 mls", "2.5 oz", "200 ml"]}
    side_position: {descriptions: [breast, Side used for nursing], values: [left, right, both]}
    duration: {descriptions: [length, How long it lasted], list: duration}
    logged_time: {descriptions: [time, When it happened], list: time}
  templates:
    - "log a {record_kind} for {baby_name}"
    - "{baby_name} drank {volume} at {logged_time}"
    - "add a {volume} {record_kind}"
    - "I nursed on the {side_position} for {duration}"
    - "record a {record_kind} at {logged_time}"
    - "can you start a {record_kind} on the {side_position} side"
    - "{baby_name} slept for {duration}"
    - "she had {volume}"
    - "save {baby_name}'s {logged_time} {record_kind}"
    - "the {record_kind} lasted {duration}"
    - I want to track the baby
    - "switch to {side_position}"
    - "put down {volume} and {duration}"
    - "when was the last {record_kind}"
    - "please enter {side_position} {duration} at {logged_time}"
    - "I pumped {volume} from the {side_position}"
    - "he woke up at {logged_time}"
    - "end the {record_kind} for {baby_name}"
    - "change the amount to {volume}"
    - "{baby_name} {record_kind} {logged_time}"
    - "we just did a {record_kind}"
    - "note that {baby_name} fed for {duration}"

assign_chore_household:
  slots:
    task_description: {descriptions: [chore, Job to be done], values: [wash the dishes, take out the trash, vacuum, walk the dog, do the laundry, mow the lawn, tidy up, water the plants, mop the floor, change the sheets]}
    assignee_name: {descriptions: [who, Person who must do it], list: first_name}
    room_name: {descriptions: [room, Room it is in], list: room}
    due: {descriptions: [deadline, When it must be done], list: moment}
    reward_value: {descriptions: [reward, Money earned for it], list: money}
    list_name: {descriptions: [chart, Chore list it goes on], list: nickname}
  templates:
    - "tell {assignee_name} to {task_description} {due}"
    - "add {task_description} to the {list_name} chart"
    - "assign the {room_name} to {assignee_name}"
    - "pay {reward_value} to whoever will {task_description}"
    - "can you have {assignee_name} clean the {room_name} {due}"
    - "I want someone to {task_description}"
    - "put {assignee_name} on {list_name}"
    - "the {room_name} should be done {due}"
    - "{assignee_name} gets {reward_value} for the {room_name}"
    - create a new chore
    - "it is {assignee_name}'s turn to {task_description}"
    - "make a {room_name} job worth {reward_value}"
    - "everything on {list_name} is due {due}"
    - "please ask the kids to {task_description}"
    - "give {assignee_name} a job from the list called {list_name}"
    - "set the reward to {reward_value}"
    - "schedule {task_description} {due}"
    - "new chore for {assignee_name}: {task_description}"
    - "add the {room_name} to {list_name}"
    - "who has to {task_description}"
    - "offer {assignee_name} {reward_value} to {task_description} {due}"
    - "move this job to {assignee_name}"

find_online_course_learnly:
  slots:
    subject_name: {descriptions: [topic, What the user wants to learn], list: topic}
    content_kind: {descriptions: [format, Kind of learning material], values: [course, tutorial, lecture, bootcamp, certificate, lesson, masterclass, webinar]}
    provider_name: {descriptions: [platform, Who offers it], values: [Coursera, Udemy, edX, Khan Academy, Open University, Skillshare, FutureLearn, Harvard, LinkedIn Learning]}
    teacher_name: {descriptions: [instructor, Who teaches it], list: person}
    skill_level: {descriptions: [level, Level of the material], values: [beginner, intermediate, advanced, introductory, expert]}
    language: {descriptions: [taught in, Language it is taught in], list: language}
    price_limit: {descriptions: [budget, Most to pay], list: money}
  templates:
    - "find a {skill_level} {content_kind} on {subject_name}"
    - "I want to learn about {subject_name} in {language}"
    - "is there a {provider_name} {content_kind} by {teacher_name}"
    - "show me {subject_name} for under {price_limit}"
    - "can you search {provider_name} for {subject_name}"
    - "what does {teacher_name} teach"
    - "I need a {language} {content_kind}"
    - "look for something {skill_level} that costs less than {price_limit}"
    - "{subject_name} {content_kind} {provider_name}"
    - what should I study next
    - "get me the {teacher_name} {subject_name} {content_kind}"
    - "does {provider_name} have {skill_level} material in {language}"
    - "recommend a short {content_kind}"
    - "I can spend {price_limit} on a {content_kind}"
    - "which {content_kind} is best for {subject_name}"
    - "is {teacher_name} on {provider_name}"
    - "list {skill_level} {subject_name} options"
    - "I'd like a {content_kind} with {language} subtitles"
    - "help me get started with {subject_name}"
    - "anything from {teacher_name} below {price_limit}"
    - "search for a self paced {content_kind}"
    - "give me the {skill_level} one"

enroll_in_class_campus:
  slots:
    course_title: {descriptions: [class name, Title of the class], values: [Introduction to Biology, Calculus II, World History, Creative Writing, Principles of Economics, Organic Chemistry, Art of the Renaissance, Public Speaking, Statistics for Business, French 101]}
    course_code: {descriptions: [number, Code of the class], values: [BIO 101, MATH 202, HIST 110, CS50, ENG 215, ECON 1A, PSY 300, CHEM 231]}
    section_type: {descriptions: [component, Kind of class meeting], values: [lecture, lab, seminar, tutorial, discussion, studio]}
    professor_name: {descriptions: [instructor, Surname of the instructor], list: last_name}
    term: {descriptions: [semester, Term of study], values: [fall, spring, summer, winter, autumn, next semester]}
    request_type: {descriptions: [action, What the student wants to do], values: [add, drop, audit, join, retake, withdraw from]}
    weekday: {descriptions: [day, Day the class meets], list: weekday}
  templates:
    - "I want to {request_type} {course_title}"
    - "{request_type} the {course_code} {section_type}"
    - "is Professor {professor_name} teaching {course_title} in {term}"
    - "can I {request_type} the {weekday} {section_type}"
    - "register me for {course_code} {course_title}"
    - "are there seats in {course_code} for {term}"
    - "put me in the {section_type} with Dr {professor_name}"
    - "please {request_type} the class called {course_title}"
    - "I need a {section_type} that isn't on {weekday}"
    - when does registration open
    - "sign up for {term} {course_title}"
    - "enroll me in {professor_name}'s {weekday} class"
    - "is it too late to {request_type} {course_code}"
    - "waitlist me for the {course_title} {section_type}"
    - "{course_code} {term} {professor_name}"
    - "does {course_title} meet on {weekday}"
    - "I'd like to take {course_title} online"
    - "what do I need before {course_code}"
    - "help me {request_type} a class for {term}"
    - "switch my {section_type} to {weekday}"
    - "get me into {course_title} with {professor_name}"
    - "show my {term} schedule"

find_tutor_bright:
  slots:
    subject: {descriptions: [lesson, Subject to be taught], values: [math, English, chemistry, physics, piano, Spanish, biology, reading, statistics, guitar]}
    helper_kind: {descriptions: [role, Kind of teacher], values: [tutor, teacher, coach, instructor, mentor]}
    grade_level: {descriptions: [stage, Level of the learner], values: [high school, "5th grade", college, GCSE, primary, middle school, adult, A level]}
    lesson_mode: {descriptions: [delivery, How lessons are given], values: [online, in person, at home, one to one, small group]}
    location: {descriptions: [city, Where the learner lives], list: city}
    hourly_limit: {descriptions: [rate, Most to pay per hour], list: money}
    learner: {descriptions: [for, Who the lessons are for], list: relative}
  templates:
    - "find a {subject} {helper_kind} in {location}"
    - "my {learner} needs help with {grade_level} {subject}"
    - "I want lessons {lesson_mode} for under {hourly_limit}"
    - "is there a {grade_level} {helper_kind} who works {lesson_mode}"
    - "can you get a {helper_kind} for my {learner}"
    - "who teaches {subject} near {location}"
    - "show people charging {hourly_limit} or less"
    - "I need a {helper_kind} for {subject} {lesson_mode}"
    - "{location} {grade_level} {subject} {helper_kind}"
    - I need help studying
    - "look for {subject} lessons for my {learner} in {location}"
    - "what does a {subject} {helper_kind} cost"
    - "book a trial with a {helper_kind}"
    - "my {learner} prefers to learn {lesson_mode}"
    - "search for {grade_level} exam preparation"
    - "I can pay {hourly_limit} an hour for {subject}"
    - "recommend an experienced {helper_kind} around {location}"
    - "does anyone offer {subject} {lesson_mode}"
    - "I'd like weekly {subject} sessions"
    - "please find {grade_level} support below {hourly_limit}"
    - "help my {learner} catch up in {subject}"
    - "contact the top {helper_kind}"

add_assignment_duedate:
  slots:
    work_title: {descriptions: [name, Title of the piece of work], list: title}
    work_type: {descriptions: [kind, Kind of school work], values: [essay, quiz, project, homework, exam, report, presentation, paper, reading]}
    class_name: {descriptions: [subject, Class it is for], values: [history, biology, algebra, English, French, economics, art, physics, music]}
    due_date: {descriptions: [deadline, Day it is due], list: date}
    due_time: {descriptions: [by, Time it is due], list: time}
    priority_level: {descriptions: [importance, How important it is], values: [high, low, medium, urgent, top]}
  templates:
    - "add a {class_name} {work_type} due {due_date}"
    - "I have a {work_type} called {work_title}"
    - "put {work_title} in my planner for {due_date} {due_time}"
    - "can you mark the {work_type} as {priority_level} priority"
    - "my {class_name} {work_type} is due at {due_time}"
    - "create a {priority_level} priority task for {class_name}"
    - "save the {work_title} {work_type}"
    - "remind me about the {work_type} on {due_date}"
    - "we have to hand in {work_title} by {due_time}"
    - I got new work today
    - "new {work_type} for {class_name} named {work_title}"
    - "set the deadline to {due_date} at {due_time}"
    - "{work_title} is {priority_level} priority"
    - "I need to finish my {work_type} before {due_date}"
    - "{class_name} {work_type} {due_date}"
    - "please add {work_title} under {class_name}"
    - "there is a {work_type} at {due_time}"
    - "track my group {work_type}"
    - "make {class_name} {priority_level} priority until {due_date}"
    - "schedule time for the {class_name} {work_type}"
    - "enter {work_title} with a due date of {due_date}"
    - "the teacher gave us a {work_type}"

check_grades_report:
  slots:
    student_name: {descriptions: [child, Student asked about], list: first_name}
    course: {descriptions: [subject, Subject of the grade], values: [math, science, English, geography, Spanish, history, chemistry, PE, art]}
    assessment_type: {descriptions: [test, Kind of assessment], values: [test, quiz, midterm, final, essay, homework, mock exam, lab]}
    result_kind: {descriptions: [figure, Kind of result wanted], values: [grade, score, average, rank, GPA, attendance, feedback]}
    term_ref: {descriptions: [when, Which term is meant], values: [this term, last semester, first quarter, this year, spring term, last year]}
    school_name: {descriptions: [school, School attended], values: [Lincoln High, Oakwood Primary, St Anne's, Riverside Academy, Jefferson Middle, Hill House, Westlake Prep, King's School]}
  templates:
    - "what is {student_name}'s {course} {result_kind}"
    - "show my {result_kind} for {term_ref}"
    - "how did {student_name} do on the {course} {assessment_type}"
    - "has {school_name} posted the {assessment_type} results"
    - "can you check my {assessment_type} {result_kind}"
    - "I want the {school_name} report for {term_ref}"
    - "did I pass {course} {term_ref}"
    - "get {student_name}'s {result_kind} from {school_name}"
    - "is my {assessment_type} marked yet"
    - are there any new results
    - "{course} {result_kind} {term_ref}"
    - "tell me the class {result_kind} on the {assessment_type}"
    - "is {student_name} failing {course}"
    - "look up {student_name} at {school_name}"
    - "what did I get in {course}"
    - "read the teacher's {result_kind} on my {course} {assessment_type}"
    - "please download the {term_ref} report for {student_name}"
    - "I need my {result_kind} for an application"
    - "list every {assessment_type} from {term_ref}"
    - "log in to {school_name} and check {course}"
    - "has {student_name}'s {result_kind} gone up"
    - "when will the {assessment_type} be returned"

practise_language_lingo:
  slots:
    target_language: {descriptions: [learning, Language being learned], list: language}
    source_language: {descriptions: [from, Language the user already knows], list: language}
    exercise_type: {descriptions: [activity, Kind of practice], values: [lesson, quiz, flashcards, listening exercise, conversation, dictation, review]}
    topic_name: {descriptions: [theme, Theme of the practice], values: [food, travel, numbers, greetings, family, shopping, past tense, colours, directions, weather]}
    item_count: {descriptions: [how many, Number of words or questions], list: count}
    level: {descriptions: [stage, Level of the learner], values: [beginner, intermediate, advanced, A1, B2, basic]}
  templates:
    - "start my {target_language} {exercise_type}"
    - "teach me {item_count} {target_language} words about {topic_name}"
    - "I speak {source_language} and want to learn {target_language}"
    - "give me a {level} {exercise_type} on {topic_name}"
    - "can you test me from {source_language} to {target_language}"
    - "let's practise {topic_name}"
    - "I want {item_count} {level} questions"
    - "explain it in {source_language}"
    - "open the {topic_name} {exercise_type}"
    - keep my streak going
    - "{level} {target_language} for {source_language} speakers"
    - "do a quick {exercise_type} with {item_count} items"
    - "help me with {target_language} {topic_name} vocabulary"
    - "is there a {level} {target_language} course"
    - "show the hints in {source_language}"
    - "repeat the last {item_count} phrases"
    - "I'd like to try a {exercise_type} in {target_language}"
    - "move me up to {level}"
    - "continue the unit on {topic_name}"
    - "skip this {exercise_type}"
    - "{target_language} {topic_name} {exercise_type}"
    - "set my daily goal to {item_count} words"

start_trivia_game_buzz:
  slots:
    question_category: {descriptions: [topic, Subject of the questions], values: [history, science, movies, sports, geography, music, animals, literature, food]}
    game_kind: {descriptions: [format, Kind of game], values: [quiz, trivia, riddle game, spelling game, word game, true or false]}
    difficulty_level: {descriptions: [difficulty, How hard it is], values: [easy, medium, hard, expert, simple, difficult]}
    question_count: {descriptions: [length, Number of questions], list: count}
    opponent_name: {descriptions: [against, Person to play against], list: first_name}
    time_limit: {descriptions: [timer, Time allowed to answer], list: duration}
  templates:
    - "start a {question_category} {game_kind}"
    - "ask me {question_count} {difficulty_level} questions"
    - "I want to play {game_kind} against {opponent_name}"
    - "give us {time_limit} to answer"
    - "can we do {difficulty_level} {question_category}"
    - "challenge {opponent_name} to {question_count} questions on {question_category}"
    - "let's play a {game_kind} for {time_limit}"
    - "make it {difficulty_level} for {opponent_name}"
    - "test my knowledge of {question_category}"
    - play a game with me
    - "begin a {difficulty_level} {game_kind} with {question_count} rounds"
    - "is there a {game_kind} about {question_category}"
    - "invite {opponent_name} to join"
    - "set the timer to {time_limit}"
    - "{question_count} more {question_category} questions please"
    - "I'd like a {game_kind} for the whole family"
    - "switch the category to {question_category}"
    - "{opponent_name} and I have {time_limit}"
    - "open the daily {game_kind}"
    - "that was too {difficulty_level}"
    - "new {game_kind}, {question_count} questions, {time_limit} each"
    - "rematch with {opponent_name} on {question_category}"

track_reading_progress_leaf:
  slots:
    book_title: {descriptions: [book, Book being read], list: title}
    author_name: {descriptions: [writer, Who wrote it], list: person}
    progress_value: {descriptions: [number, How far the reader has got], list: count}
    progress_unit: {descriptions: [counted in, Unit of progress], values: [pages, chapters, percent, minutes, poems]}
    reading_status: {descriptions: [state, State of the book], values: [finished, started, abandoned, paused, reread]}
    day: {descriptions: [date, Day of the reading], list: past_date}
  templates:
    - "I read {progress_value} {progress_unit} of {book_title}"
    - "I {reading_status} {book_title} {day}"
    - "mark the {author_name} book as {reading_status}"
    - "log {progress_value} {progress_unit} for {day}"
    - "can you update {book_title} by {author_name}"
    - "I'm {progress_value} {progress_unit} into the book {book_title}"
    - "record that I {reading_status} it"
    - "how many {progress_unit} did I read {day}"
    - "I have {progress_value} {progress_unit} left in the {author_name} one"
    - update my reading log
    - "set {book_title} to {reading_status}"
    - "track {author_name}'s {book_title} in {progress_unit}"
    - "where did I stop in {book_title}"
    - "{book_title} {progress_value} {progress_unit}"
    - "I {reading_status} a novel by {author_name} {day}"
    - "please add another {progress_value} {progress_unit}"
    - "my daughter read {book_title} {day}"
    - "how long will {book_title} take me"
    - "change my progress to {progress_value}"
    - "what have I {reading_status} by {author_name}"
    - "I want to read {progress_value} {progress_unit} a day"
    - "save my place in {book_title}"

send_invitation_festive:
  slots:
    occasion_type: {descriptions: [event, Kind of celebration], values: [birthday party, wedding, baby shower, barbecue, dinner party, housewarming, graduation party, retirement party]}
    guest_name: {descriptions: [invitee, Person invited], list: person}
    group_name: {descriptions: [guest list, Saved group of guests], list: nickname}
    venue_name: {descriptions: [place, Where it is held], list: venue}
    date: {descriptions: [day, Day of the event], list: date}
    time: {descriptions: [start, Time it starts], list: time}
    send_mode: {descriptions: [channel, How the invitation is sent], values: [email, text, WhatsApp, post, link]}
  templates:
    - "invite {guest_name} to my {occasion_type}"
    - "send the {occasion_type} invitation to the {group_name} list"
    - "I'm having a {occasion_type} at {venue_name} on {date}"
    - "can you invite {guest_name} by {send_mode}"
    - "tell {group_name} to come to {venue_name} at {time}"
    - "create an invite for {date} {time}"
    - "I want to send {send_mode} invitations"
    - "ask {guest_name} to join us at {venue_name}"
    - "make a {occasion_type} card for {date}"
    - send out the invitations
    - "resend it to {guest_name} via {send_mode}"
    - "let everyone in {group_name} know it starts at {time}"
    - "add {guest_name} to the {date} {occasion_type}"
    - "put {venue_name} as the location"
    - "please invite the group called {group_name}"
    - "{occasion_type} {venue_name} {date} {time}"
    - "write a save the date for our {occasion_type}"
    - "did {guest_name} get the {send_mode}"
    - "use {send_mode} for {group_name}"
    - "I'd like {guest_name} there at {time}"
    - "invite the same people as last year to the {occasion_type}"
    - "share the {venue_name} details with {guest_name}"

rsvp_to_event_reply:
  slots:
    host_name: {descriptions: [host, Person who sent the invitation], list: first_name}
    event_kind: {descriptions: [occasion, Kind of event], values: [wedding, party, reception, dinner, christening, reunion, picnic, shower]}
    response_choice: {descriptions: [answer, The reply given], values: ["yes", "no", maybe, attending, not attending, accept, decline]}
    guest_count: {descriptions: [how many, Number of people coming], list: count}
    companion: {descriptions: [plus one, Who comes along], list: relative}
    meal_choice: {descriptions: [menu, Meal chosen], values: [chicken, beef, fish, vegetarian, vegan, kids meal, salmon]}
    date: {descriptions: [day, Day of the event], list: date}
  templates:
    - "reply {response_choice} to {host_name}'s {event_kind}"
    - "tell {host_name} that {guest_count} of us are coming"
    - "I'm bringing my {companion} to the {event_kind}"
    - "I'll have the {meal_choice}"
    - "can you RSVP {response_choice} for {date}"
    - "put my {companion} down for {meal_choice}"
    - "change my answer to {response_choice}"
    - "we need {guest_count} {meal_choice} plates"
    - "respond to the {event_kind} on {date}"
    - which invitations have I not answered
    - "mark me as {response_choice} for the {date} {event_kind}"
    - "ask {host_name} if my {companion} can come"
    - "RSVP for {guest_count} people"
    - "is there a {meal_choice} option at the {event_kind}"
    - "it's a {response_choice} from me and my {companion}"
    - "let {host_name} know about {date}"
    - "I want to answer the {event_kind} invitation"
    - "{response_choice}, {guest_count} guests, {meal_choice}"
    - "please send {host_name} a {response_choice}"
    - "add {guest_count} more to my {event_kind} reply"
    - "did I already respond to {host_name}"
    - "I need to reply before {date}"

find_wedding_venue_aisle:
  slots:
    venue_type: {descriptions: [place kind, Kind of venue], values: [barn, hotel, castle, vineyard, garden, beach club, banquet hall, chapel, rooftop]}
    style_attribute: {descriptions: [look, Style wanted], values: [rustic, modern, elegant, intimate, historic, outdoor, affordable]}
    city: {descriptions: [town, City of the wedding], list: city}
    nation: {descriptions: [country, Country of the wedding], list: country}
    guest_count: {descriptions: [capacity, Number of guests], values: ["50", "120", eighty, "200", "30", "150", a hundred, "75", "300"]}
    budget_limit: {descriptions: [max price, Most to spend], list: large_money}
    month: {descriptions: [when, Month of the wedding], list: month}
  templates:
    - "find a {style_attribute} {venue_type} in {city}"
    - "we want to get married in {nation} in {month}"
    - "is there a {venue_type} for {guest_count} guests"
    - "show wedding venues under {budget_limit}"
    - "can you search {city} {nation} for a {venue_type}"
    - "I need somewhere {style_attribute} that holds {guest_count}"
    - "what is available in {month} for {budget_limit}"
    - "{city} {venue_type} wedding"
    - "look for a {venue_type} with rooms in {nation}"
    - help us choose a venue
    - "our budget is {budget_limit} for {guest_count} people"
    - "which {venue_type} is free next {month}"
    - "I'd like a {style_attribute} wedding near {city}"
    - "list {style_attribute} places in {nation}"
    - "get prices for a {month} wedding in {city}"
    - "can we hire a {venue_type} for less than {budget_limit}"
    - "we are expecting {guest_count} in {month}"
    - "book a tour of the {venue_type}"
    - "recommend a {venue_type} that allows our own caterer"
    - "where in {nation} can we seat {guest_count}"
    - "something more {style_attribute} please"
    - "are there any {city} packages around {budget_limit}"

hire_party_vendor_bash:
  slots:
    vendor_type: {descriptions: [supplier, Kind of supplier], values: [DJ, photographer, caterer, florist, magician, band, bartender, baker, planner]}
    vendor_name: {descriptions: [business, Name of the business], list: company}
    occasion: {descriptions: [event, What is being celebrated], values: [wedding, birthday, anniversary, engagement party, prom, office party, bar mitzvah]}
    location: {descriptions: [where, Where the event is], list: city}
    event_date: {descriptions: [day, Day of the event], list: date}
    booking_length: {descriptions: [hours, How long they are needed], list: duration}
    price: {descriptions: [budget, Money available], list: money}
  templates:
    - "I need a {vendor_type} for a {occasion} in {location}"
    - "book {vendor_name} for {event_date}"
    - "can I get a {vendor_type} for {booking_length} for {price}"
    - "is the {vendor_type} {vendor_name} free on {event_date}"
    - "find a {occasion} {vendor_type}"
    - "ask {vendor_name} for a quote for {booking_length}"
    - "who is the best {vendor_type} in {location}"
    - "hire someone for my {occasion} on {event_date}"
    - "we have {price} for the {vendor_type}"
    - I need help with a celebration
    - "does {vendor_name} travel to {location}"
    - "{location} {vendor_type} {event_date}"
    - "show reviews of {vendor_name}"
    - "I want them for {booking_length} at our {occasion}"
    - "offer {vendor_name} {price}"
    - "please reserve a {vendor_type} for {event_date}"
    - "what does a {occasion} {vendor_type} charge for {booking_length}"
    - "is there anyone in {location} under {price}"
    - "send a message to the {vendor_type}"
    - "I'd like {vendor_name} to do the {occasion}"
    - "get me a last minute {vendor_type}"
    - "pay the {price} deposit to {vendor_name}"

find_gift_idea_ribbon:
  slots:
    recipient: {descriptions: [for, Who the gift is for], list: relative}
    occasion_type: {descriptions: [event, Reason for the gift], values: [birthday, Christmas, anniversary, graduation, wedding, retirement, Valentine's Day, housewarming]}
    product_category: {descriptions: [gift type, Kind of gift], values: [jewellery, book, toy, gadget, perfume, flowers, gift card, mug, watch, game]}
    gift_attribute: {descriptions: [quality, What the gift should be like], values: [personalised, funny, cheap, unique, practical, handmade, romantic, luxury]}
    brand_name: {descriptions: [brand, Brand wanted], list: brand}
    min_price: {descriptions: [from, Lowest price], list: money}
    max_price: {descriptions: [up to, Highest price], list: money}
  templates:
    - "find a {occasion_type} gift for my {recipient}"
    - "I want a {gift_attribute} {product_category} under {max_price}"
    - "show presents between {min_price} and {max_price}"
    - "would my {recipient} like a {brand_name} {product_category}"
    - "can you suggest something {gift_attribute} for a {occasion_type}"
    - "I need to spend at least {min_price}"
    - "what should I get my {recipient}"
    - "search {brand_name} for {occasion_type} ideas"
    - "{gift_attribute} {occasion_type} {product_category}"
    - I need a present
    - "look for a {product_category} from {min_price} to {max_price}"
    - "my {recipient} loves {brand_name}"
    - "is there a {product_category} for less than {max_price}"
    - "give me {gift_attribute} ideas over {min_price}"
    - "recommend a {product_category} for my {recipient}'s {occasion_type}"
    - "what does {brand_name} have for {max_price} or less"
    - "I'd like something other than a {product_category}"
    - "help me choose a last minute {occasion_type} present"
    - "nothing below {min_price} for my {recipient}"
    - "list popular {brand_name} gifts"
    - "get a {gift_attribute} surprise for my {recipient}"
    - "can the {product_category} be gift wrapped"

send_greeting_card_post:
  slots:
    card_type: {descriptions: [occasion, Kind of card], values: [birthday, thank you, get well, sympathy, congratulations, Christmas, anniversary, good luck]}
    item_kind: {descriptions: [format, Thing that is sent], values: [card, ecard, postcard, video message, photo card, letter]}
    recipient_name: {descriptions: [to, Who receives it], list: person}
    sender_name: {descriptions: [from, Who it is signed by], list: first_name}
    message_text: {descriptions: [message, Words inside], values: [thinking of you, have a wonderful day, thanks for everything, we miss you so much, well done on the new job, hope you feel better soon, lots of love from all of us, many happy returns]}
    address: {descriptions: [where, Where it is posted], list: address}
    delivery_date: {descriptions: [arrive, Day it should arrive], list: date}
  templates:
    - "send a {card_type} {item_kind} to {recipient_name}"
    - "write {message_text} and sign it {sender_name}"
    - "mail the {item_kind} to {address}"
    - "can it reach {recipient_name} by {delivery_date}"
    - "I want a {card_type} {item_kind} that says {message_text}"
    - "make it from {sender_name}"
    - "post it to {recipient_name} at {address}"
    - "schedule a {item_kind} for {delivery_date}"
    - "show me {card_type} designs"
    - I need to send something nice
    - "from {sender_name} to {recipient_name}"
    - "put {message_text} inside"
    - "deliver a {card_type} {item_kind} to {address} on {delivery_date}"
    - "please wish {recipient_name} well with a {item_kind}"
    - "add {sender_name} to the signature"
    - "tell {recipient_name} {message_text}"
    - "the address is {address}"
    - "create a {item_kind} with my own picture"
    - "{recipient_name} {card_type} {item_kind} {delivery_date}"
    - "I'd like a funny {card_type} one"
    - "change the message to {message_text}"
    - "order a {item_kind} signed by {sender_name}"

save_birthday_remember:
  slots:
    contact_name: {descriptions: [person, Whose date it is], list: person}
    relationship_type: {descriptions: [relation, How they are related], list: relative}
    date_kind: {descriptions: [occasion, Kind of yearly date], values: [birthday, anniversary, name day, wedding anniversary, memorial day]}
    date: {descriptions: [day, The day it falls on], list: date}
    year: {descriptions: [since, Year it began], list: year}
    notice_length: {descriptions: [remind before, How early to remind], list: duration}
  templates:
    - "save {contact_name}'s {date_kind} as {date}"
    - "my {relationship_type}'s {date_kind} is on {date}"
    - "{contact_name} was born in {year}"
    - "remind me {notice_length} before the {date_kind}"
    - "can you add a {date_kind} for my {relationship_type} {contact_name}"
    - "when is {contact_name}'s {date_kind}"
    - "we got married on {date} {year}"
    - "I want {notice_length} of notice for my {relationship_type}"
    - "remember {date} for {contact_name}"
    - add an important date
    - "set the year to {year}"
    - "put a {date_kind} on {date} and alert me {notice_length} ahead"
    - "{contact_name} is my {relationship_type}"
    - "please store the {date_kind} of {contact_name}"
    - "how old will my {relationship_type} be if the year was {year}"
    - "correct the {date_kind} to {date}"
    - "{contact_name} {date_kind} {date}"
    - "tell me {notice_length} early about {contact_name}"
    - "I keep forgetting my {relationship_type}'s {date_kind}"
    - "whose {date_kind} is next"
    - "the first {date_kind} was in {year}"
    - "delete the date for {contact_name}"

order_celebration_cake_tier:
  slots:
    flavour: {descriptions: [taste, Flavour of the cake], values: [chocolate, vanilla, red velvet, lemon, carrot, strawberry, coffee, coconut]}
    product_type: {descriptions: [item, Kind of baked item], values: [cake, cupcakes, sheet cake, cheesecake, cake pops, cookies, tiered cake]}
    serving_count: {descriptions: [serves, Number of people], list: count}
    icing_colour: {descriptions: [frosting, Colour of the icing], list: colour}
    inscription_text: {descriptions: [writing, Words written on top], values: [Happy Birthday, Congratulations, Welcome Home, Just Married, Good Luck, "40 Today", We Will Miss You, Best Dad Ever]}
    bakery_name: {descriptions: [shop, Bakery to order from], list: venue}
    pickup: {descriptions: [when, When it is collected], list: moment}
  templates:
    - "order a {flavour} {product_type} for {serving_count}"
    - "I want {icing_colour} icing with {inscription_text} on it"
    - "can {bakery_name} make {product_type} {pickup}"
    - "write {inscription_text} on the {product_type}"
    - "I need enough for {serving_count} people {pickup}"
    - "get the {flavour} one from the {bakery_name} bakery"
    - "make the frosting {icing_colour}"
    - "I'll collect it from {bakery_name} {pickup}"
    - "{icing_colour} {flavour} {product_type}"
    - I need something for a party
    - "does {bakery_name} do {flavour}"
    - "it should say {inscription_text} in {icing_colour}"
    - "how much is {product_type} for {serving_count} guests"
    - "please have the {product_type} ready {pickup}"
    - "change the flavour to {flavour}"
    - "I'd like a {inscription_text} {product_type}"
    - "is there an egg free {flavour} {product_type}"
    - "place an order with {bakery_name} for {serving_count} servings"
    - "can you add candles to the {product_type}"
    - "we want {flavour} inside and {icing_colour} outside"
    - "make it big enough for {serving_count}"
    - "put {inscription_text} on top and deliver it {pickup}"

prayer_times_minaret:
  slots:
    prayer_name: {descriptions: [prayer, Which prayer], values: [Fajr, Dhuhr, Asr, Maghrib, Isha, Jumuah, Tahajjud, Taraweeh]}
    city: {descriptions: [town, City asked about], list: city}
    country: {descriptions: [nation, Country asked about], list: country}
    date: {descriptions: [day, Day asked about], list: date}
    alert_offset: {descriptions: [notice, How early to be alerted], list: duration}
    method_choice: {descriptions: [calculation, Calculation method], values: [Hanafi, Muslim World League, ISNA, Umm al-Qura, Shafi, Egyptian]}
  templates:
    - "what time is {prayer_name} in {city}"
    - "show prayer times for {city} {country} on {date}"
    - "remind me {alert_offset} before {prayer_name}"
    - "use the {method_choice} method"
    - "when is {prayer_name} on {date}"
    - "can you give me {method_choice} {prayer_name} time"
    - "I'm travelling to {country} on {date}"
    - "{city} {prayer_name} time"
    - "how long until {prayer_name}"
    - when is the next prayer
    - "set an alert {alert_offset} ahead of each prayer in {city}"
    - "does {country} follow {method_choice}"
    - "I want the {city} timetable"
    - "has {prayer_name} started yet"
    - "play the call to prayer at {prayer_name}"
    - "tell me when {prayer_name} ends in {city}, {country}"
    - "wake me {alert_offset} before {prayer_name} on {date}"
    - "calculate {date} using {method_choice}"
    - "please change my location to {city}"
    - "is {prayer_name} earlier in {country}"
    - "I need {alert_offset} to get ready"
    - "list all the times for {date}"

find_worship_service_steeple:
  slots:
    place_type: {descriptions: [building, Kind of place of worship], values: [church, mosque, synagogue, temple, gurdwara, chapel, cathedral, meeting house]}
    faith_name: {descriptions: [denomination, Faith or denomination], values: [Catholic, Baptist, Methodist, Sunni, Reform, Hindu, Buddhist, Orthodox, Anglican, Sikh]}
    service_kind: {descriptions: [gathering, Kind of service], values: [mass, service, confession, evening prayer, Sunday school, vigil, study group]}
    place_name: {descriptions: [called, Name of the place], values: [St Peter's, Holy Cross, Temple Beth El, Grace Community, Masjid Omar, Our Lady of Peace, Christ the Redeemer, Trinity, Sri Ganesha]}
    area: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
    weekday: {descriptions: [day, Day of the week], list: weekday}
    language: {descriptions: [held in, Language of the service], list: language}
  templates:
    - "find a {faith_name} {place_type} in {area}"
    - "what time is {service_kind} at {place_name} on {weekday}"
    - "is there a {language} {service_kind} near me"
    - "where is the {place_name} {place_type}"
    - "I want to go to a {faith_name} {service_kind} this {weekday}"
    - "can you show the nearest {place_type}"
    - "does {place_name} have anything in {language}"
    - "{area} {service_kind} times"
    - "which {place_type} is open on {weekday}"
    - I'm looking for a place to worship
    - "is {place_name} {faith_name}"
    - "look for a {language} speaking {place_type} around {area}"
    - "can I watch the {place_name} {service_kind} online"
    - "list {faith_name} communities in {area}"
    - "I need a {place_type} with childcare"
    - "when is the {weekday} {service_kind}"
    - "get directions to the {place_type} called {place_name}"
    - "search for {language} {faith_name} congregations"
    - "how long does {service_kind} last"
    - "I just moved to {area} and need a {place_type}"
    - "please check the {weekday} schedule for {place_name}"
    - "are visitors welcome at the {place_type}"

read_scripture_verse:
  slots:
    book_name: {descriptions: [book, Book or section of scripture], values: [John, Psalms, Genesis, Proverbs, Matthew, Al-Baqarah, Exodus, Romans, Surah Yasin, First Peter]}
    chapter_number: {descriptions: [chapter, Chapter wanted], list: count}
    verse_number: {descriptions: [verse, Verse wanted], list: count}
    version_name: {descriptions: [translation, Translation to use], values: [King James, NIV, ESV, New Living Translation, Sahih International, Revised Standard, Good News]}
    passage_kind: {descriptions: [unit, Kind of passage], values: [verse, passage, chapter, parable, devotional, quote]}
    theme: {descriptions: [about, Subject of the passage], values: [love, hope, fear, forgiveness, strength, peace, marriage, healing, patience]}
  templates:
    - "read {book_name} {chapter_number} {verse_number}"
    - "give me a {passage_kind} about {theme}"
    - "open {book_name} in the {version_name}"
    - "what does {book_name} say about {theme}"
    - "can you read {book_name} {chapter_number}:{verse_number} {version_name}"
    - "I want to hear the {passage_kind} of the day"
    - "go to {book_name} {chapter_number}"
    - "find a {theme} {passage_kind} in {book_name}"
    - "switch to the {version_name} version"
    - keep reading
    - "look up {chapter_number}:{verse_number} in the book of {book_name}"
    - "play the next {passage_kind}"
    - "search the {version_name} for {theme}"
    - "explain {book_name} {chapter_number} {verse_number} to me"
    - "bookmark this {passage_kind}"
    - "I need some words on {theme}"
    - "start from {book_name} {chapter_number}, line {verse_number}"
    - "how does the {version_name} translate this {passage_kind}"
    - "please read all of {book_name}"
    - "send me a short {passage_kind} on {theme} each morning"
    - "{version_name} {book_name} {chapter_number}"
    - "who wrote {book_name}"

volunteer_signup_helping:
  slots:
    cause_category: {descriptions: [cause, Cause to help], values: [animal welfare, homelessness, literacy, environment, elderly care, refugees, youth, hunger]}
    organisation_name: {descriptions: [charity, Organisation to help], values: [Red Cross, Habitat for Humanity, Meals on Wheels, Oxfam, Salvation Army, National Trust, Big Brothers Big Sisters, Age UK, Feeding America]}
    role_type: {descriptions: [job, Volunteer role], values: [driver, tutor, cook, mentor, fundraiser, steward, dog walker, shop assistant]}
    location: {descriptions: [city, Where to volunteer], list: city}
    date: {descriptions: [day, Day of the shift], list: date}
    shift_length: {descriptions: [hours, Time the user can give], list: duration}
    volunteer_count: {descriptions: [people, Number of volunteers], list: count}
  templates:
    - "I want to volunteer for {organisation_name} in {location}"
    - "find {cause_category} volunteering on {date}"
    - "sign me up as a {role_type} for {shift_length}"
    - "can {volunteer_count} of us help at {organisation_name}"
    - "is there a {role_type} role in {location}"
    - "I have {shift_length} free on {date}"
    - "show {location} {cause_category} projects"
    - "does {organisation_name} need a {role_type}"
    - "register {volunteer_count} people for {date}"
    - how can I help my community
    - "I care about {cause_category} and can give {shift_length}"
    - "book a {organisation_name} shift on {date}"
    - "look for something for a team of {volunteer_count} in {location}"
    - "{organisation_name} {role_type} application"
    - "which charities work on {cause_category}"
    - "I'd like to be a volunteer {role_type}"
    - "log {shift_length} with the charity {organisation_name}"
    - "are there any {cause_category} events for {volunteer_count} volunteers"
    - "please cancel my {role_type} shift"
    - "what is happening in {location} on {date}"
    - "can I help with {cause_category} from home"
    - "contact {organisation_name} for me"

donate_to_cause_give:
  slots:
    amount_value: {descriptions: [sum, How much to give], values: ["10", twenty, "50", "100", five, "25", "250", fifteen, "500"]}
    currency_unit: {descriptions: [currency, Currency of the gift], list: currency}
    charity_name: {descriptions: [recipient, Who receives the gift], values: [UNICEF, Save the Children, St Mark's Church, Cancer Research, the food bank, WWF, Islamic Relief, Shelter, Friends of the Library]}
    fund_type: {descriptions: [purpose, What the money is for], values: [disaster relief, building, general, scholarship, winter, missions, research]}
    repeat_mode: {descriptions: [frequency, How often to give], list: frequency}
    payment_type: {descriptions: [pay with, How to pay], list: payment}
    honoree_name: {descriptions: [in honour of, Person the gift honours], list: person}
  templates:
    - "donate {amount_value} {currency_unit} to {charity_name}"
    - "I want to give to the {fund_type} fund {repeat_mode}"
    - "send {charity_name} {amount_value} {currency_unit} using {payment_type}"
    - "make a gift in memory of {honoree_name}"
    - "can I support {charity_name} {repeat_mode}"
    - "put {amount_value} toward the {charity_name} {fund_type} appeal"
    - "use {payment_type} for my donation"
    - "give {amount_value} {currency_unit} on behalf of {honoree_name}"
    - "set up {amount_value} {currency_unit} {repeat_mode}"
    - I'd like to make a donation
    - "does {charity_name} take {payment_type}"
    - "dedicate my {fund_type} gift to {honoree_name}"
    - "can I pay in {currency_unit}"
    - "increase my giving to {amount_value}"
    - "please contribute to {charity_name} in honour of {honoree_name}"
    - "charge {payment_type} {repeat_mode}"
    - "{charity_name} {amount_value} {currency_unit}"
    - "I want it to go to {fund_type}"
    - "stop my payments to {charity_name}"
    - "get me a receipt for the {fund_type} donation"
    - "tell {honoree_name} about the gift"
    - "round it up to {amount_value} {currency_unit}"

diy_how_to_fixit:
  slots:
    action_type: {descriptions: [task, What the user wants to do], values: [fix, install, replace, paint, clean, remove, build, hang, seal, unblock]}
    thing_name: {descriptions: [item, Thing being worked on], values: [door, faucet, shelf, ceiling fan, toilet, fence, window, light switch, gutter, cabinet, floor]}
    material: {descriptions: [made of, What it is made of], values: [wooden, metal, plastic, glass, tile, concrete, vinyl]}
    room: {descriptions: [where, Room it is in], list: room}
    guide_type: {descriptions: [format, Kind of help wanted], values: [video, guide, tutorial, checklist, diagram, instructions]}
    brand_name: {descriptions: [make, Brand of the item], list: brand}
  templates:
    - "how do I {action_type} a {thing_name}"
    - "show me a {guide_type} on how to {action_type} a {material} {thing_name}"
    - "I need to {action_type} the {room} {thing_name}"
    - "find the {brand_name} {thing_name} {guide_type}"
    - "can I {action_type} {material} surfaces myself"
    - "what tools do I need for the {thing_name} in the {room}"
    - "is there a {guide_type} from {brand_name}"
    - "help me {action_type} my {brand_name} {thing_name}"
    - "the {material} {thing_name} is broken"
    - I have a job to do around the house
    - "{room} {thing_name} {guide_type}"
    - "what is the easiest way to {action_type} it"
    - "give me a step by step {guide_type} for the {room}"
    - "how long does it take to {action_type} a {thing_name}"
    - "I want to {action_type} something {material} in the {room}"
    - "look up {brand_name} spare parts"
    - "play the {guide_type} again"
    - "is it safe to {action_type} an old {thing_name}"
    - "search for {material} {thing_name} repair"
    - "teach me to {action_type} a {thing_name} properly"
    - "I'd like a beginner {guide_type}"
    - "it's a {brand_name} one in the {room}"

find_craft_pattern_maker:
  slots:
    craft_type: {descriptions: [craft, Kind of craft], values: [knitting, crochet, sewing, origami, embroidery, woodworking, macrame, quilting]}
    project_kind: {descriptions: [item, Thing to make], values: [hat, blanket, scarf, bag, dress, toy, cushion, ornament, sweater, coaster]}
    resource_type: {descriptions: [format, Kind of instructions], values: [pattern, template, tutorial, kit, video, chart]}
    designer_name: {descriptions: [by, Who designed it], list: person}
    pattern_title: {descriptions: [name, Name of the design], list: title}
    skill_level: {descriptions: [difficulty, How hard it is], values: [easy, beginner, intermediate, advanced, quick, simple]}
    colour: {descriptions: [shade, Colour wanted], list: colour}
  templates:
    - "find a {skill_level} {craft_type} {resource_type}"
    - "I want to make a {colour} {project_kind}"
    - "show me the {pattern_title} {resource_type} by {designer_name}"
    - "is there a {craft_type} {project_kind} {resource_type}"
    - "can you look up {designer_name} designs"
    - "download the {resource_type} called {pattern_title}"
    - "I need a {skill_level} {project_kind} for a gift"
    - "what can I make with {colour} yarn"
    - "is {pattern_title} {skill_level}"
    - give me a project idea
    - "search for a free {project_kind} {resource_type}"
    - "does {designer_name} have a {project_kind}"
    - "{craft_type} {project_kind} ideas"
    - "open the {pattern_title} {project_kind}"
    - "I'd like to learn {craft_type} from a {resource_type}"
    - "show {pattern_title} in {colour}"
    - "get the newest {designer_name} {craft_type} {resource_type}"
    - "what supplies does the {project_kind} need"
    - "recommend something {skill_level} in {colour}"
    - "please print the {resource_type}"
    - "who designed {pattern_title}"
    - "list popular {craft_type} projects"

plant_care_lookup_sprout:
  slots:
    plant_name: {descriptions: [plant, Plant asked about], values: [basil, roses, tomatoes, orchid, aloe vera, lavender, snake plant, hydrangea, mint, lemon tree, tulips]}
    care_action: {descriptions: [task, Care task], values: [water, prune, fertilize, repot, plant, harvest, divide, cover]}
    place_type: {descriptions: [where, Where it grows], values: [indoors, outdoors, in a pot, on the balcony, in the shade, in a greenhouse, in the ground]}
    region: {descriptions: [state, Where the gardener lives], list: region}
    month: {descriptions: [when, Month of the year], list: month}
    problem_description: {descriptions: [symptom, What is wrong with it], values: [yellow leaves, brown spots, wilting, no flowers, holes in the leaves, white powder, dropping buds]}
  templates:
    - "how often should I {care_action} {plant_name}"
    - "can I grow {plant_name} {place_type} in {region}"
    - "what causes {problem_description} on {plant_name}"
    - "is {month} a good time to {care_action}"
    - "when do I {care_action} {plant_name} in {region}"
    - "tell me how to look after {plant_name} {place_type}"
    - "I'm seeing {problem_description} since {month}"
    - "what grows well in {region} in {month}"
    - "should I {care_action} it if there is {problem_description}"
    - give me gardening tips
    - "{plant_name} care"
    - "will {plant_name} survive {month} {place_type}"
    - "I want to {care_action} my {plant_name}"
    - "help with {problem_description}"
    - "find {region} advice for {plant_name}"
    - "how much sun for {plant_name}"
    - "can you show me how to {care_action} correctly"
    - "mine is {place_type} and has {problem_description}"
    - "what should I {care_action} in {month}"
    - "is {plant_name} native to {region}"
    - "which flowers do best {place_type}"
    - "look up {plant_name} {problem_description}"

log_lift_ironbook:
  slots:
    exercise_name: {descriptions: [movement, Exercise performed], values: [squat, bench press, deadlift, bicep curl, leg press, shoulder press, pull up, row, lunge, calf raise]}
    set_count: {descriptions: [sets, Number of sets], list: count}
    rep_count: {descriptions: [reps, Number of repetitions], list: count}
    weight_value: {descriptions: [load, Weight used], values: ["50", "135", "20", "100", "225", sixty, "12.5", "80", forty five]}
    weight_unit: {descriptions: [measure, Unit of the weight], values: [kg, pounds, lbs, kilos, kilograms]}
    plan_name: {descriptions: [workout, Workout it belongs to], list: nickname}
  templates:
    - "log {set_count} sets of {rep_count} {exercise_name}"
    - "I did {exercise_name} with {weight_value} {weight_unit}"
    - "add {exercise_name} to my {plan_name} workout"
    - "record {rep_count} reps at {weight_value} {weight_unit}"
    - "can you save {set_count} sets to {plan_name}"
    - "{exercise_name} {weight_value} {weight_unit} {rep_count} reps"
    - "I finished {set_count} sets"
    - "change the weight to {weight_value}"
    - "put {exercise_name} {set_count} by {rep_count} in {plan_name}"
    - save that set
    - "I want to track {exercise_name} in {weight_unit}"
    - "my last set was {rep_count} reps"
    - "enter {weight_value} {weight_unit} for the {exercise_name}"
    - "please mark {plan_name} complete"
    - "I lifted {weight_value} {weight_unit} {rep_count} times"
    - "note {set_count} warm up sets of {exercise_name}"
    - "my new best on {exercise_name} is {weight_value}"
    - "open the routine named {plan_name} and log {exercise_name}"
    - "same again but {rep_count} reps"
    - "remove the last {exercise_name} entry"
    - "use {weight_unit} for {plan_name}"
    - "write down {set_count} sets at {weight_value}"

log_body_measure_scale:
  slots:
    measure_type: {descriptions: [metric, What was measured], values: [weight, waist, height, body fat, hips, chest, BMI, resting pulse]}
    reading: {descriptions: [value, The measurement with its unit], values: ["72 kg", "165 pounds", "32 inches", "24 percent", "180 cm", "11 stone", "58 bpm", "94cm", "140 lbs"]}
    member_name: {descriptions: [person, Whose measurement it is], list: first_name}
    day: {descriptions: [date, Day it was taken], list: past_date}
    device_brand: {descriptions: [device, Brand of the device used], values: [Withings, Fitbit, Garmin, Renpho, Eufy, Tanita, Omron, Xiaomi]}
  templates:
    - "my {measure_type} is {reading}"
    - "log {reading} for {member_name}"
    - "record my {measure_type} for {day}"
    - "import my {measure_type} from the {device_brand}"
    - "can you save {member_name}'s {measure_type} as {reading}"
    - "I was {reading} {day}"
    - "the {device_brand} scale says {reading}"
    - "add a {measure_type} entry"
    - "{member_name} {measure_type} {reading}"
    - I want to enter a measurement
    - "please correct {day} to {reading}"
    - "sync {device_brand} readings for {member_name}"
    - "update my {measure_type} to {reading}"
    - "I measured my {measure_type} {day}"
    - "put {reading} in my log"
    - "delete the {device_brand} reading from {day}"
    - "{member_name} was {reading} {day}"
    - "start tracking {measure_type}"
    - "note a {measure_type} of {reading} this morning"
    - "that reading belongs to {member_name}"
    - "get the latest {device_brand} {measure_type}"
    - "save {reading} as my starting point"

make_meal_plan_weekly:
  slots:
    diet_type: {descriptions: [diet, Way of eating], values: [vegetarian, keto, low carb, vegan, high protein, gluten free, Mediterranean, low salt]}
    plan_length: {descriptions: [days, How long the plan runs], values: [a week, three days, "5 days", two weeks, a month, the weekend, "10 days"]}
    calorie_limit: {descriptions: [calories, Daily calorie cap], values: ["1500", "1800", "2000", "1200", "2500", sixteen hundred, "2,200"]}
    people_count: {descriptions: [servings, Number of people], list: count}
    cuisine: {descriptions: [style, Cuisine preferred], list: cuisine}
    excluded_item: {descriptions: [without, Food to leave out], values: [nuts, mushrooms, pork, eggs, fish, onions, dairy, tofu]}
    goal_type: {descriptions: [aim, Purpose of the plan], values: [lose weight, build muscle, save money, eat healthier, gain weight, lower cholesterol]}
  templates:
    - "make a {diet_type} meal plan for {plan_length}"
    - "I want to {goal_type} on {calorie_limit} calories"
    - "plan {cuisine} dinners for {people_count} people"
    - "can you leave out {excluded_item}"
    - "create a {calorie_limit} calorie {diet_type} menu"
    - "I need meals for {plan_length} without {excluded_item}"
    - "what should I eat to {goal_type}"
    - "give me {diet_type} {cuisine} ideas"
    - "we are {people_count} and nobody eats {excluded_item}"
    - plan my meals
    - "keep each day under {calorie_limit}"
    - "build a plan to {goal_type} over {plan_length}"
    - "is there a {diet_type} plan for a family of {people_count}"
    - "add more {cuisine} food"
    - "{diet_type} plan no {excluded_item}"
    - "I'd like {plan_length} of {cuisine} lunches"
    - "help me {goal_type} with a {diet_type} diet"
    - "please adjust the portions for {people_count}"
    - "is {calorie_limit} enough to {goal_type}"
    - "switch me to {diet_type}"
    - "repeat this menu for {plan_length}"
    - "replace anything with {excluded_item} in it"

check_league_table_local:
  slots:
    team_name: {descriptions: [team, Team asked about], values: [Red Lions, Northside United, Blue Sharks, Oak Park Rovers, The Wildcats, St Joseph's, Riverside Ravens, Town Athletic, Valley Hawks]}
    league_name: {descriptions: [competition, Name of the league], values: [Sunday League, Metro Rec, County Cup, Little League, Tuesday Night Social, City Youth, Summer Shield, Church League]}
    sport: {descriptions: [game, Sport played], values: [soccer, softball, netball, basketball, hockey, cricket, volleyball, rugby]}
    info_type: {descriptions: [wanted, Information wanted], values: [standings, schedule, results, roster, top scorers, fixtures, stats]}
    division_level: {descriptions: [division, Division of the league], values: [under 10s, division two, premier, women's, over 35s, U16, coed]}
    table_position: {descriptions: [rank, Place in the table], list: ordinal}
  templates:
    - "show the {league_name} {info_type}"
    - "who is {table_position} in {division_level} {sport}"
    - "get the {info_type} for {team_name}"
    - "are {team_name} still {table_position}"
    - "can you check {league_name} {division_level} {info_type}"
    - "I want the local {sport} {info_type}"
    - "where are {team_name} in the {league_name}"
    - "open the {team_name} {sport} team page"
    - "which team finished {table_position} in the {league_name}"
    - how is my team doing
    - "{team_name} {division_level} {info_type}"
    - "have the {info_type} been updated"
    - "is there a {division_level} group in the {league_name} competition"
    - "tell me who {team_name} play next"
    - "how many points does the {table_position} team have"
    - "look up {league_name} {sport}"
    - "please send me the {division_level} {info_type}"
    - "follow the team called {team_name}"
    - "can {team_name} finish {table_position}"
    - "list all {sport} teams"
    - "I need last season's {info_type}"
    - "when does {division_level} {sport} start"

add_to_collection_cabinet:
  slots:
    item_title: {descriptions: [name, Title of the item collected], list: title}
    item_kind: {descriptions: [type, Kind of collectable], values: [comic, record, board game, figure, poster, puzzle, DVD, print, video game]}
    maker_name: {descriptions: [publisher, Company that made it], list: company}
    release_year: {descriptions: [year, Year it came out], list: year}
    condition_level: {descriptions: [condition, State it is in], values: [new, used, mint, sealed, worn, good, damaged]}
    price_paid: {descriptions: [cost, What the user paid], list: money}
  templates:
    - "catalogue the {item_kind} {item_title}"
    - "I bought a {condition_level} {item_kind} for {price_paid}"
    - "record a {release_year} {maker_name} {item_kind}"
    - "do I already own {item_title}"
    - "can you list my copy of {item_title} as {condition_level}"
    - "I paid {price_paid} for {item_title}"
    - "it was made by {maker_name} in {release_year}"
    - "enter the {item_title} {item_kind} from {release_year}"
    - "scan this {item_kind}"
    - I got something for my collection
    - "register {item_title} by {maker_name}"
    - "I now have a {condition_level} {release_year} edition"
    - "set the purchase price to {price_paid}"
    - "how many {maker_name} items do I have"
    - "{item_title} {release_year} {condition_level} {price_paid}"
    - "please mark the {item_kind} as owned"
    - "I was given a {maker_name} {item_kind}"
    - "change the condition to {condition_level}"
    - "I want to log a {item_kind} named {item_title}"
    - "the receipt for the {item_kind} says {price_paid}"
    - "I sold {item_title}"
    - "attach a photo to the {release_year} {item_kind}"

reserve_campsite_pitchup:
  slots:
    site_type: {descriptions: [pitch, Kind of place to stay], values: [tent pitch, RV site, cabin, yurt, caravan spot, group site, glamping pod]}
    campground_name: {descriptions: [campsite, Name of the campground], values: [Pine Lake, Whispering Oaks, Upper Pines, Bear Creek, Sandy Bay, Three Cliffs, Eagle's Nest, Land's End, Hidden Valley]}
    near: {descriptions: [landmark, Place to camp near], list: landmark}
    arrival_date: {descriptions: [check in, Day of arrival], list: date}
    departure_date: {descriptions: [check out, Day of leaving], list: date}
    camper_count: {descriptions: [people, Number of campers], list: count}
    facility_detail: {descriptions: [amenity, Facility wanted], values: [electric hookup, showers, a fire pit, lake access, wifi, toilets, a playground]}
  templates:
    - "reserve a {site_type} at {campground_name}"
    - "I want to camp near {near} from {arrival_date} to {departure_date}"
    - "is there a {site_type} with {facility_detail}"
    - "book the {campground_name} campground for {camper_count} people"
    - "can we arrive on {arrival_date}"
    - "find a {site_type} for {camper_count} close to {near}"
    - "does {campground_name} have {facility_detail}"
    - "we leave on {departure_date}"
    - "I need a {site_type} starting {arrival_date}"
    - I'd like to go camping
    - "{campground_name} {arrival_date} to {departure_date}"
    - "look for somewhere with {facility_detail} by {near}"
    - "extend our {site_type} until {departure_date}"
    - "there will be {camper_count} of us on {arrival_date}"
    - "how far is {campground_name} from {near}"
    - "get me the cheapest {site_type}"
    - "please hold a {campground_name} {site_type} through {departure_date}"
    - "we need {facility_detail} and room for {camper_count}"
    - "what is open around {near}"
    - "can I bring a dog to {campground_name}"
    - "check availability for {arrival_date}"
    - "tell me if a {site_type} opens up"

look_up_game_rules_referee:
  slots:
    game_name: {descriptions: [game, Game asked about], values: [Monopoly, Uno, chess, Scrabble, gin rummy, Catan, pickleball, Ticket to Ride, hearts, backgammon, Cards Against Humanity]}
    game_category: {descriptions: [kind, Kind of game], values: [board game, card game, party game, dice game, sport, drinking game]}
    rule_topic: {descriptions: [part, Part of the rules], values: [setup, scoring, winning, trading, ties, penalties, dealing, turn order]}
    player_count: {descriptions: [players, Number of players], values: [two, "3", four, "5", six, "2", eight]}
    edition_name: {descriptions: [version, Edition of the game], values: [classic, junior, travel, deluxe, second edition, tournament]}
    answer_mode: {descriptions: [detail, How much detail is wanted], values: [short, simple, full, official, detailed, quick]}
  templates:
    - "how do you play {game_name}"
    - "explain {rule_topic} in the {game_category} {game_name}"
    - "can {player_count} people play {game_name}"
    - "give me the {answer_mode} rules for {game_name} {edition_name}"
    - "what is a good {game_category} for {player_count}"
    - "is {rule_topic} different in the {edition_name} version"
    - "I want a {answer_mode} explanation of {rule_topic}"
    - "look up {game_name} {rule_topic}"
    - "how does {rule_topic} work with {player_count} players"
    - we need help with the rules
    - "read the {answer_mode} instructions"
    - "teach me a new {game_category}"
    - "find the {edition_name} {game_name} rulebook"
    - "who goes first in {game_name}"
    - "tell me about the {game_name} {game_category}"
    - "we have the {edition_name} box and {player_count} players"
    - "what are the {answer_mode} rules on {rule_topic}"
    - "is {game_name} a {game_category}"
    - "can you skip to {rule_topic}"
    - "how long does {edition_name} {game_name} take"
    - "{game_name} rules {player_count} players"
    - "please keep it {answer_mode}"

book_swim_lesson_splash:
  slots:
    learner_name: {descriptions: [swimmer, Person taking the lesson], list: first_name}
    learner_age: {descriptions: [age, Age of the learner], list: age}
    lesson_type: {descriptions: [class, Kind of lesson], values: [private, group, parent and baby, intensive, trial, semi private]}
    ability_level: {descriptions: [stage, Swimming ability], values: [beginner, improver, advanced, stage 3, non swimmer, intermediate]}
    pool_name: {descriptions: [pool, Where lessons are held], list: venue}
    weekday: {descriptions: [day, Day of the lesson], list: weekday}
    time: {descriptions: [hour, Time of the lesson], list: time}
    lesson_count: {descriptions: [block, Number of lessons], list: count}
  templates:
    - "book a {lesson_type} swimming lesson for {learner_name}"
    - "{learner_name} is {learner_age} and a {ability_level}"
    - "I want {lesson_count} lessons at {pool_name}"
    - "is there a {ability_level} class on {weekday} at {time}"
    - "can you sign {learner_name} up at the {pool_name} pool"
    - "find {lesson_type} lessons for a child aged {learner_age}"
    - "we can do {weekday} {time}"
    - "buy {lesson_count} {lesson_type} sessions"
    - "move {learner_name} to the {ability_level} class"
    - I'd like to learn to swim
    - "does {pool_name} teach on {weekday}"
    - "which class is right at {learner_age}"
    - "reserve {time} for {learner_name}"
    - "how much are {lesson_count} lessons"
    - "{pool_name} {ability_level} {lesson_type} lessons"
    - "please enrol my son, he is {learner_age}"
    - "I need something after {time}"
    - "put {learner_name} on the {weekday} waiting list"
    - "are there {lesson_type} places at {pool_name}"
    - "renew {learner_name} for {lesson_count} more"
    - "I'm an adult {ability_level}"
    - "change our lesson to {weekday}"
