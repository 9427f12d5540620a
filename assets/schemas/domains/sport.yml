football_scores:
  slots:
    home_team:
      descriptions: [side playing at home, Club hosting the match]
      values: [Arsenal, Boca Juniors, Al Ahly, Bayern, Celtic, Kaizer Chiefs, Real Betis, Inter Miami, Ajax, Forest]
    away_team:
      descriptions: [visiting side, Club traveling to the match]
      values: [Spurs, River Plate, Zamalek, Dortmund, Rangers, Orlando Pirates, Man City, LA Galaxy, Ajax, Wolves]
    competition:
      descriptions: [league or cup, Name of the tournament]
      values: [Champions League, La Liga, FA Cup, AFCON, Copa Libertadores, Serie A, the World Cup, MLS]
    player:
      descriptions: [footballer, Name of the athlete]
      values: [Salah, Marta, Son Heung-min, Mbappé, Sam Kerr, Vinícius Júnior, Haaland, Bonmatí]
    position:
      descriptions: [role on the pitch, Playing position]
      values: [goalkeeper, left back, striker, winger, centre half, holding midfielder, number ten, sweeper]
    scoreline:
      descriptions: [result of the match, Final score]
      values: ["2-1", nil nil, "3-0", four two, "1-1", "5 to 3", "0-2", two all]
    stadium:
      descriptions: [ground, Venue of the game]
      values: [Anfield, the Maracanã, Camp Nou, San Siro, Wembley, Soccer City, Azteca, Old Trafford]
    statistic:
      descriptions: [figure about play, Stat to look up]
      values: [assists, clean sheets, yellow cards, possession, goals, corners, expected goals, tackles]
    season:
      descriptions: [campaign year, Football season]
      values: ["2023/24", last season, "19-20", this season, "2011", "98/99", next season, "2025-26"]
    formation:
      descriptions: [arrangement of players, Tactical lineup]
      values: ["4-4-2", back three, "4-3-3", diamond, "3-5-2", four two three one, "5-4-1", false nine]
  templates:
    - "{home_team} v {away_team}"
    - "did it finish {scoreline} at {stadium}"
    - "{player}'s {statistic} in {season}"
    - "best {position} in the {competition}"
    - "{away_team} away to {home_team}, I reckon {scoreline}"
    - "can {player} play {position} in a {formation}"
    - "most {statistic} in {competition} {season}"
    - "will they go {formation} at {stadium}"
    - what's the score
    - that was never a penalty
    - who's top
    - "when do {away_team} play"
    - "How did {home_team} get on at home last night?"
    - "Is {player} going to be fit for the weekend?"
    - "when is the draw for the next round of the {competition}"

tennis_club:
  slots:
    court_surface:
      descriptions: [what the court is made of, Playing surface]
      values: [clay, grass, hard, astroturf, carpet, acrylic, indoor hard, red clay]
    racket_sport:
      descriptions: [game played, Which racket sport]
      values: [tennis, padel, squash, badminton, pickleball, table tennis, racquetball, beach tennis]
    match_format:
      descriptions: [who plays, Format of the match]
      values: [singles, doubles, mixed doubles, round robin, best of three, ladder match, tiebreak, social]
    winner:
      descriptions: [who won, Name of the victorious player]
      list: person
    loser:
      descriptions: [who was beaten, Name of the defeated player]
      list: person
    set_score:
      descriptions: [games in a set, Score of the set]
      values: ["6-4", "7-6", six love, "6-2 6-3", "7-5", "21-18", "11-9", six one]
    stroke:
      descriptions: [shot being practised, Type of stroke]
      values: [backhand, serve, volley, drop shot, lob, forehand, smash, slice]
    string_tension:
      descriptions: [tightness of the strings, Tension for restringing]
      values: ["55 lbs", "24 kg", fifty two, "48 pounds", "26kg", "60", "23 kilos", "57lb"]
    court_number:
      descriptions: [which court, Number of the court]
      list: count
    tournament:
      descriptions: [event entered, Name of the competition]
      values: [Club Championship, Wimbledon, the Summer Open, Roland Garros, Veterans Cup, county finals, Friday Night League, US Open]
  templates:
    - "{winner} beat {loser} {set_score}"
    - "{loser} lost to {winner} in the {tournament}"
    - "any {court_surface} free for {match_format}"
    - "lesson on my {racket_sport} {stroke}"
    - "restring at {string_tension}"
    - "put our {racket_sport} game on {court_number}"
    - "is the {tournament} {match_format} on {court_surface}"
    - "{set_score} on court {court_number}"
    - "would {string_tension} help my {stroke}"
    - are the lights working
    - can I bring a guest
    - rain stopped play
    - "I'd like to take up {racket_sport} but I don't have anyone to play with"
    - "Please record that {winner} won this morning's match."
    - "how do I enter the {tournament}"

running_coach:
  slots:
    race:
      descriptions: [name of the event, Race the runner is entering]
      values: [Boston Marathon, parkrun, Comrades, Great North Run, City2Surf, Race for Life, UTMB, Berlin Half]
    run_distance:
      descriptions: [how far, Length of the run]
      list: distance
    pace:
      descriptions: [time per unit distance, Running speed]
      values: ["5:30 per km", nine minute miles, "4:45", "6 min/km", "8:15 a mile", sub five, "7:00/mi", ten minutes a mile]
    personal_best:
      descriptions: [fastest time so far, Runner's record time]
      values: ["24:10", "3:58", "1h52", fifty five minutes, "19:45", "4 hours 20", "2:05", "47 mins"]
    goal_time:
      descriptions: [time aimed for, Target finishing time]
      values: ["22:30", "3:45", "1h45", fifty minutes, "19 flat", four hours, "1:59", "45 mins"]
    session_type:
      descriptions: [kind of training run, Type of workout]
      values: [intervals, tempo, long run, recovery jog, hill repeats, fartlek, strides, easy run]
    shoe_model:
      descriptions: [running shoes, Model of the trainers]
      values: [Pegasus 40, Hoka Clifton, Gel Kayano, Vaporfly, Brooks Ghost, Speedcross, Adizero, Ultraboost]
    injury:
      descriptions: [physical problem, Ache or injury]
      values: [shin splints, runner's knee, blisters, plantar fasciitis, a tight calf, a stitch, sore hips, tendonitis]
    terrain:
      descriptions: [ground run on, Running surface]
      values: [trail, treadmill, road, track, sand, grass, hilly, gravel]
    weeks_to_go:
      descriptions: [weeks until the event, Number of weeks remaining]
      list: count
  templates:
    - "{weeks_to_go} weeks until {race} and I've got {injury}"
    - "did {run_distance} at {pace} in the {shoe_model}"
    - "my best is {personal_best}, I want {goal_time}"
    - "{session_type} on {terrain} tomorrow"
    - "is {pace} enough for {goal_time} at {race}"
    - "{shoe_model} gave me {injury} on {terrain}"
    - "{run_distance} {session_type}"
    - "can I improve on {personal_best} in {weeks_to_go} weeks"
    - "rest day?"
    - my watch died
    - I feel great
    - plan my week
    - "I've just got a place in the {race} and I'm terrified"
    - "Should I keep training through {injury} or take a week off?"
    - "I went out for {run_distance} before work and felt fine"

cricket_scoring:
  slots:
    batter:
      descriptions: [player facing the ball, Name of the batsman]
      list: person
    bowler:
      descriptions: [player delivering the ball, Name of the bowler]
      list: person
    fielder:
      descriptions: [player who caught or stopped it, Name of the fielding player]
      list: person
    runs:
      descriptions: [runs scored, Number of runs]
      values: ["4", six, fifty, one, "112", "37", two, "86"]
    dismissal:
      descriptions: [way of getting out, Mode of dismissal]
      values: [lbw, bowled, run out, stumped, caught behind, hit wicket, caught and bowled, retired hurt]
    over_number:
      descriptions: [which over, Ordinal of the over]
      values: ["12th", third, "19th", last, fortieth, "7th", opening, "25th"]
    field_position:
      descriptions: [place on the field, Fielding position]
      values: [mid on, gully, deep square leg, first slip, cover, third man, long off, point]
    delivery:
      descriptions: [kind of ball bowled, Type of delivery]
      values: [yorker, googly, bouncer, full toss, slower ball, inswinger, leg break, doosra]
    match_type:
      descriptions: [form of the game, Match format]
      values: [T20, Test, one day, ODI, friendly, The Hundred, fifty over, timed game]
    ground:
      descriptions: [where it is played, Name of the cricket ground]
      values: [Lord's, Eden Gardens, the MCG, Newlands, Sabina Park, the village green, Galle, the Oval]
  templates:
    - "{bowler} to {batter}, {delivery}, {runs}"
    - "{batter} out {dismissal} in the {over_number} over"
    - "{fielder} took it at {field_position} off {bowler}"
    - "next {match_type} at {ground}"
    - "put {fielder} at {field_position} for the {delivery}"
    - "{dismissal} for {runs}"
    - "{over_number} over of the {match_type}"
    - "was that at {ground}"
    - bad light
    - drinks break
    - what's the run rate
    - scrub that last ball
    - "How many has {batter} made so far this innings?"
    - "I think it's time to bring {bowler} back on"
    - "will there be any play at {ground} today"

ski_resort:
  slots:
    resort:
      descriptions: [ski area, Name of the mountain resort]
      values: [Whistler, Val d'Isère, Niseko, Zermatt, Jackson Hole, Bansko, Thredbo, St Anton]
    piste:
      descriptions: [name of a run, Ski slope]
      values: [Widow Maker, Easy Street, La Face, Home Run, Harakiri, Lower Meadow, Corbet's, Long Way Round]
    lift_name:
      descriptions: [chair or gondola, Name of the ski lift]
      values: [Peak Express, Eagle chair, Gondola 2, Olympique, Sunrise quad, the magic carpet, Glacier T-bar, Red Dog]
    snow_condition:
      descriptions: [state of the snow, Quality of the snow surface]
      values: [powder, icy, slushy, groomed, packed, moguls, crusty, patchy]
    snow_depth:
      descriptions: [how much snow, Depth of the snowfall]
      values: ["40cm", two feet, "1.5 m", six inches, "180 cm", a foot, "15cm", three metres]
    boot_size:
      descriptions: [size of footwear, Shoe size for rentals]
      values: ["42", "9.5", "27.5", UK 6, thirty eight, US 11, "45", seven]
    rider_height:
      descriptions: [how tall the person is, Height of the skier]
      values: ["175cm", "5'4\"", six foot, "1.62", five ten, "190 cm", "4ft 6", "1m80"]
    winter_sport:
      descriptions: [activity, Snow sport]
      values: [snowboarding, skiing, cross country, snowshoeing, sledging, telemark, ice climbing, ski touring]
    pass_days:
      descriptions: [days the pass covers, Length of the lift ticket in days]
      list: count
    forecast:
      descriptions: [expected weather, Weather conditions]
      values: [heavy snow, sunny, whiteout, high winds, freezing rain, overcast, blizzard, mild]
  templates:
    - "is {piste} {snow_condition} today"
    - "{pass_days} days of {winter_sport} at {resort}"
    - "I'm {rider_height}, feet are {boot_size}"
    - "will {lift_name} run if it's {forecast}"
    - "did {resort} really get {snow_depth}"
    - "does {lift_name} get me to {piste}"
    - "{winter_sport} gear, {boot_size}, {rider_height}, for {pass_days} days"
    - "{snow_depth} of {snow_condition} and {forecast} later"
    - lost my pass
    - "last lift?"
    - my friend's hurt
    - any lockers
    - "We're heading to {resort} with the kids for half term"
    - "Why has the {lift_name} been closed all morning?"
    - "I've never tried {winter_sport} and would like a lesson"

board_games:
  slots:
    boardgame:
      descriptions: [name of the game, Title of the tabletop game]
      values: [Catan, Ticket to Ride, Wingspan, "Sorry!", Guess Who, Pandemic, Go, Seven Wonders, Risk]
    min_players:
      descriptions: [fewest players, Lower bound on the player count]
      list: count
    max_players:
      descriptions: [most players, Upper bound on the player count]
      list: count
    mechanic:
      descriptions: [how it is played, Game mechanism]
      values: [deck building, worker placement, bluffing, dice rolling, tile laying, trick taking, auction, cooperative]
    expansion:
      descriptions: [add-on set, Title of the expansion]
      values: [Seafarers, Cities and Knights, On the Brink, Rise of the Guilds, Winter Edition, Into the Wild, Europe, The Dark Tower]
    play_time:
      descriptions: [length of a game, Time a game takes]
      list: duration
    game_piece:
      descriptions: [component, Physical piece in the box]
      values: [meeple, robber, wild card, hourglass, blue die, pawn, victory token, rule book]
    complexity:
      descriptions: [how hard the rules are, Weight of the rules]
      values: [light, heavy, simple, brain burning, medium weight, kid friendly, crunchy, casual]
    game_designer:
      descriptions: [who invented it, Name of the game's designer]
      list: person
    points:
      descriptions: [score reached, Number of points]
      list: large_count
  templates:
    - "something {complexity} for {min_players} to {max_players}"
    - "does {expansion} work with {boardgame}"
    - "a {mechanic} game under {play_time}"
    - "what does the {game_piece} do in {boardgame}"
    - "up to {max_players} but fine with {min_players}, about {play_time}"
    - "is {game_designer}'s new one {mechanic}"
    - "won {expansion} with {points}"
    - "does the {game_piece} count towards my {points}"
    - "anything {complexity} by {game_designer}"
    - whose turn is it
    - is that allowed
    - roll for me
    - "Can you remind me how to set up {boardgame}?"
    - "we've got about {play_time} before everyone has to leave"
    - "My family enjoys {mechanic} but nothing too long."

chess_trainer:
  slots:
    opening:
      descriptions: [named start of a game, Name of the chess opening]
      values: [Sicilian, Queen's Gambit, London System, Caro-Kann, King's Indian, Ruy Lopez, Fried Liver, French Defence]
    piece:
      descriptions: [chessman moved, Type of chess piece]
      values: [knight, queen, rook, bishop, pawn, king, castle, horse]
    from_square:
      descriptions: [square moved from, Starting square of the move]
      values: [e2, g1, d7, a1, f8, c4, h5, b2]
    to_square:
      descriptions: [square moved to, Landing square of the move]
      values: [e4, f3, d5, a8, c5, f7, h7, b4]
    time_control:
      descriptions: [clock setting, Speed of the game]
      values: [blitz, "3+2", bullet, ten minute, rapid, classical, "15", daily]
    elo:
      descriptions: [playing strength, Player's rating]
      values: ["1200", "1850", eight hundred, "2100", "1500", "950", "1675", two thousand]
    tactic:
      descriptions: [kind of trick, Tactical motif]
      values: [fork, pin, skewer, back rank mate, discovered attack, zugzwang, sacrifice, en passant]
    grandmaster:
      descriptions: [famous player, Name of a chess master]
      values: [Carlsen, Judit Polgár, Anand, Tal, Hou Yifan, Capablanca, Ding Liren, Fischer]
    opponent_handle:
      descriptions: [username of the other player, Opponent's account name]
      values: [rookie_77, QueenBee, pawnstar, e4e5, KnightOwl, blunderbuss, mr_gambit, Zug2000]
    move_number:
      descriptions: [which move of the game, Number of the move]
      values: ["12", twenty, "7", "31", fifteen, "44", nine, "26"]
  templates:
    - "{piece} {from_square} to {to_square}"
    - "how did {grandmaster} play the {opening}"
    - "{time_control} against someone around {elo}"
    - "{tactic} puzzles for a {elo}"
    - "challenge {opponent_handle} to {time_control}"
    - "I missed a {tactic} on move {move_number} against {opponent_handle}"
    - "take on {to_square} with the one on {from_square}"
    - "in the {opening}, where's the {piece} go by move {move_number}"
    - "show me a {grandmaster} game"
    - I resign
    - take that back
    - offer a draw
    - "I keep losing whenever somebody plays the {opening} against me"
    - "Was it a mistake to give up my {piece} there?"
    - "what should I study to get up to {elo}"

sports_betting:
  slots:
    stake:
      descriptions: [money wagered, Amount to bet]
      list: money
    odds:
      descriptions: [price of the bet, Odds offered]
      values: ["5/1", evens, "2.75", "+150", seven to two, "-110", "11/4", "1.9"]
    bet_type:
      descriptions: [kind of wager, Type of bet]
      values: [each way, accumulator, moneyline, handicap, over under, double, forecast, parlay]
    horse:
      descriptions: [name of the runner, Horse to back]
      values: [Lucky Penny, Not So Fast, Midnight Oil, Tell the Wife, Red Rocket, Over the Moon, Dancing Bear, Just a Minute]
    racecourse:
      descriptions: [track, Venue of the race meeting]
      values: [Ascot, Flemington, Churchill Downs, Longchamp, Sha Tin, Aintree, Leopardstown, Meydan]
    race_time:
      descriptions: [when the race starts, Post time]
      list: time
    jockey:
      descriptions: [rider, Name of the jockey]
      list: person
    going:
      descriptions: [state of the turf, Track condition]
      values: [good to firm, soft, heavy, yielding, fast, good, sloppy, standard]
    deposit_limit:
      descriptions: [cap on money paid in, Maximum the customer may deposit]
      list: money
    cool_off:
      descriptions: [length of a break from betting, Duration of self-exclusion]
      list: period
  templates:
    - "{stake} {bet_type} on {horse}"
    - "{horse} in the {race_time} at {racecourse}"
    - "is {jockey} still {odds}"
    - "how does {horse} do on {going} ground"
    - "cap me at {deposit_limit} and lock me out for {cool_off}"
    - "what's {stake} return at {odds} as a {bet_type}"
    - "{racecourse} is {going}, who's {jockey} riding at {race_time}"
    - "no more than {deposit_limit}"
    - "I need {cool_off} away from this"
    - cash out
    - did I win
    - why was it voided
    - "I'd like to put {stake} on the favourite please"
    - "Has {horse} ever won over this distance?"
    - "what time is the first race at {racecourse}"

angling_and_birds:
  slots:
    fish_species:
      descriptions: [kind of fish, Fish being targeted or caught]
      values: [pike, rainbow trout, sea bass, carp, barramundi, mackerel, catfish, salmon]
    bait:
      descriptions: [what is on the hook, Bait or lure]
      values: [maggots, sweetcorn, a spinner, squid, worms, dry fly, bread, soft plastic]
    water_body:
      descriptions: ["river, lake or sea", Place to fish]
      values: [Loch Ness, the Severn, Lake Victoria, Chesapeake Bay, the Danube, Mill Pond, Murray River, the Baltic]
    catch_weight:
      descriptions: [how heavy the fish was, Weight of the catch]
      list: weight
    tide:
      descriptions: [state of the sea, Stage of the tide]
      values: [high tide, low water, slack, incoming, ebb, spring tide, neap, flood]
    bird_species:
      descriptions: [kind of bird, Bird that was sighted]
      values: [kingfisher, grey heron, osprey, barn owl, sandpiper, puffin, red kite, hoopoe]
    plumage:
      descriptions: [look of the feathers, Markings of the bird]
      values: [speckled, bright blue, black capped, rusty, barred, snowy white, glossy, streaky]
    habitat:
      descriptions: [kind of place, Environment of the sighting]
      values: [reed bed, mudflats, woodland, cliffs, salt marsh, farmland, estuary, heath]
    flock_size:
      descriptions: [number seen, How many birds there were]
      list: large_count
    wind_speed:
      descriptions: [strength of the wind, Wind strength]
      values: ["15 knots", force 4, "20 mph", thirty km/h, "5 kts", force six, "8 m/s", "12mph"]
  templates:
    - "landed a {catch_weight} {fish_species} on {bait}"
    - "is {water_body} better at {tide}"
    - "saw a {bird_species} over the {habitat}"
    - "about {flock_size} of them, small and {plumage}"
    - "too rough on {water_body} at {wind_speed}?"
    - "{bait} for {fish_species} on the {tide}"
    - "{plumage} thing in the {habitat}, could it be a {bird_species}"
    - "counted {flock_size} despite {wind_speed}"
    - "my best is {catch_weight}"
    - do I need a licence
    - not a bite all day
    - what was that call
    - "Where's a good spot to try for {fish_species} at this time of year?"
    - "I'm fairly sure I just saw a {bird_species} from the kitchen window"
    - "we're spending the weekend by {water_body}"
