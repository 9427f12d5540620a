hair_and_beauty:
  slots:
    treatment:
      descriptions: [service wanted, Salon treatment to book]
      values: [balayage, beard trim, gel manicure, facial, blow dry, eyebrow threading, box braids, hot stone massage]
    current_shade:
      descriptions: [hair colour now, Client's existing hair color]
      values: [brunette, grey, jet black, ginger, mousy brown, bleached, dark blonde, auburn]
    desired_shade:
      descriptions: [hair colour wanted, Color the client wants to dye to]
      values: [platinum, copper, honey blonde, chestnut, pastel pink, silver, burgundy, jet black]
    hair_texture:
      descriptions: [kind of hair, Texture of the client's hair]
      values: [curly, fine, thick, "4C", wavy, frizzy, straight, coily]
    haircut:
      descriptions: [style of cut, Name of the hairstyle]
      values: [bob, pixie, skin fade, layers, mullet, buzz cut, curtain bangs, undercut]
    skin_type:
      descriptions: [nature of the skin, Client's complexion]
      values: [oily, dry, sensitive, combination, acne prone, mature, normal, dehydrated]
    active_ingredient:
      descriptions: [substance in a product, Cosmetic ingredient]
      values: [retinol, niacinamide, argan oil, salicylic acid, keratin, shea butter, vitamin C, ammonia]
    fragrance:
      descriptions: [scent, Smell of the product]
      values: [sandalwood, citrus, rose, vanilla, oud, unscented, jasmine, sea salt]
    beautician:
      descriptions: [who does the treatment, Name of the stylist]
      list: person
    spf:
      descriptions: [sun protection factor, Strength of the sunscreen]
      values: ["30", factor 50, SPF 15, fifty, "20", spf50+, "25", factor thirty]
  templates:
    - "I'm {current_shade} and want to go {desired_shade}"
    - "would a {haircut} suit {hair_texture} hair"
    - "is {active_ingredient} ok for {skin_type} skin"
    - "{treatment} with {beautician}"
    - "a {fragrance} one with {spf}"
    - "{desired_shade} over {current_shade}, it's quite {hair_texture}"
    - "does the {treatment} use {active_ingredient}"
    - "{beautician} did my {haircut} last time"
    - "{skin_type}, {spf}, nothing {fragrance}"
    - do I need a patch test
    - I hate it
    - do you take walk ins
    - "I'd love to get a {treatment} done before my holiday"
    - "Is {beautician} working this weekend by any chance?"
    - "I'm thinking about going {desired_shade} but I'm scared it won't suit me"

wedding_planner:
  slots:
    partner_one:
      descriptions: [first person getting married, Name of the spouse mentioned first]
      list: person
    partner_two:
      descriptions: [second person getting married, Name of the person they are marrying]
      list: person
    wedding_venue:
      descriptions: [where it is held, Location of the wedding]
      values: [Rosewood Barn, the Old Town Hall, Villa Cimbrone, St Peter's, The Boathouse, Sunset Beach Club, Hartley Manor, the botanic gardens]
    ceremony_type:
      descriptions: [kind of service, Tradition of the ceremony]
      values: [civil, Catholic, Hindu, humanist, nikah, Jewish, elopement, handfasting]
    headcount:
      descriptions: [number of guests, Size of the guest list]
      list: large_count
    flowers:
      descriptions: [blooms used, Type of flowers]
      values: [peonies, white roses, marigolds, eucalyptus, orchids, baby's breath, tulips, proteas]
    first_dance:
      descriptions: [song for the couple's dance, Title of the couple's song]
      list: title
    vendor_type:
      descriptions: [kind of supplier, Wedding professional needed]
      values: [photographer, florist, DJ, caterer, celebrant, string trio, makeup artist, videographer]
    total_budget:
      descriptions: [money for the whole event, Overall spending limit]
      list: large_money
    dress_code:
      descriptions: [what guests wear, Attire expected]
      values: [black tie, smart casual, cocktail, traditional, white tie, festive, beach formal, come as you are]
  templates:
    - "{partner_one} is marrying {partner_two} at {wedding_venue}"
    - "{ceremony_type}, {headcount} guests, {total_budget} all in"
    - "tell the {vendor_type} we want {first_dance}"
    - "are {flowers} in season"
    - "put {dress_code} on the invites"
    - "{partner_two} wants {flowers} but {partner_one} doesn't"
    - "can {wedding_venue} hold {headcount} for a {ceremony_type} do"
    - "a {vendor_type} who won't eat up our {total_budget}"
    - "we'll come in to {first_dance}, everyone in {dress_code}"
    - I'm so stressed
    - who hasn't replied
    - we need to postpone
    - "We went to look at {wedding_venue} and fell in love with it."
    - "Can you recommend a good {vendor_type} who isn't booked up?"
    - "our song has always been {first_dance}"

jeweller:
  slots:
    jewellery_type:
      descriptions: [piece of jewellery, Kind of jewelry]
      values: [ring, pendant, bangle, stud earrings, cufflinks, anklet, brooch, locket]
    metal:
      descriptions: [precious metal, Metal of the setting]
      values: [white gold, sterling silver, platinum, "18k gold", titanium, rose gold, palladium, brass]
    gemstone:
      descriptions: [stone set in it, Type of gem]
      values: [sapphire, diamond, opal, emerald, pearl, tiger's eye, garnet, moissanite]
    carat:
      descriptions: [weight of the stone, Carat weight]
      values: [half a carat, "1.2ct", two carat, "0.75", "3 carats", quarter carat, "1 ct", ".9ct"]
    stone_cut:
      descriptions: [shape of the stone, Cut of the gem]
      values: [princess, oval, cushion, pear, brilliant, marquise, baguette, rose cut]
    ring_size:
      descriptions: [finger size, Size of the ring]
      values: [M, "6.5", size 7, "52", P, nine, K and a half, "58"]
    engraving:
      descriptions: [words inscribed, Text to engrave]
      values: [always and forever, A & J 2026, my sunshine, to the moon and back, "love, Mum", carpe diem, still the one, you are enough]
    gift_recipient:
      descriptions: [who it is for, Person receiving the present]
      list: relative
    watch_brand:
      descriptions: [maker of a watch, Brand of the wristwatch]
      values: [Seiko, Omega, Casio, Rolex, Tissot, Cartier, Citizen, Swatch]
    star_sign:
      descriptions: [zodiac sign, Astrological sign]
      values: [Leo, Virgo, Pisces, Capricorn, Gemini, Scorpio, Aries, Libra]
  templates:
    - "{metal} {jewellery_type} with a {gemstone} for {gift_recipient}"
    - "{carat} {stone_cut} in {ring_size}"
    - "can you put {engraving} inside"
    - "my {watch_brand} has stopped"
    - "{gift_recipient} is a {star_sign}, which stone is that"
    - "{stone_cut} {gemstone}, around {carat}"
    - "resize the {metal} one to {ring_size}"
    - "{engraving} on the back of the {watch_brand}"
    - "a {star_sign} {jewellery_type}"
    - is it real
    - how do I clean it
    - it's a surprise
    - "I'm looking for a {jewellery_type} to give {gift_recipient} for Christmas"
    - "The {gemstone} has come loose and I'm afraid of losing it."
    - "how much would it be to have {engraving} written on it"

craft_corner:
  slots:
    craft:
      descriptions: [hobby, Type of handicraft]
      values: [knitting, crochet, quilting, pottery, macramé, cross stitch, woodturning, origami]
    project:
      descriptions: [thing being made, Item the user is making]
      values: [baby blanket, socks, tote bag, mug, scarf, cushion cover, plant hanger, jumper]
    yarn_weight:
      descriptions: [thickness of the wool, Yarn category]
      values: [DK, aran, chunky, lace, "4 ply", worsted, fingering, super bulky]
    needle_size:
      descriptions: [size of the needle or hook, Gauge of the needles]
      values: ["4mm", US 8, "3.25", size 10, "6 mm", "2.5mm", H-8, five millimetre]
    stitch:
      descriptions: [kind of stitch, Name of the stitch]
      values: [garter, moss, cable, double crochet, rib, French knot, herringbone, stockinette]
    pattern_name:
      descriptions: [title of the design, Name of the pattern]
      values: [Weekend Cardigan, Falling Leaves, Hug Me Tight, Granny's Garden, Simple Things, Northern Lights, Little Fox, Walk in the Woods]
    row:
      descriptions: [row reached, Row number]
      list: large_count
    skeins:
      descriptions: [balls of yarn, Number of skeins]
      list: count
    fibre:
      descriptions: [what the yarn is spun from, Fiber content]
      values: [alpaca, cotton, mohair, acrylic, cashmere, bamboo, hemp, lambswool]
    glaze:
      descriptions: [coating on ceramics, Pottery glaze]
      values: [celadon, tenmoku, clear gloss, shino, ash, crackle, raku, satin white]
  templates:
    - "easy {craft} idea, maybe a {project}"
    - "{skeins} balls of {yarn_weight} {fibre}"
    - "I'm lost at {row} of {pattern_name}"
    - "{stitch} on {needle_size}"
    - "can I do {pattern_name} in {fibre}"
    - "{needle_size} too small for {yarn_weight}?"
    - "{glaze} on the {project}"
    - "switch to {stitch} after {row}, with {skeins} left"
    - "does the {craft} class cover {glaze}"
    - I dropped one
    - how do I cast off
    - it came out tiny
    - "I've just taken up {craft} and I'm completely hooked"
    - "How long would it take a beginner to make a {project}?"
    - "there seems to be a mistake in the chart for {pattern_name}"

funeral_home:
  slots:
    deceased:
      descriptions: [person who died, Name of the departed]
      list: person
    next_of_kin:
      descriptions: [closest relative, Family member making the arrangements]
      list: person
    date_of_death:
      descriptions: [when they died, Day of the death]
      list: past_date
    service_date:
      descriptions: [day of the funeral, Date of the ceremony]
      list: date
    disposition:
      descriptions: [what is done with the body, Whether to bury or cremate]
      values: [cremation, burial, woodland burial, repatriation, burial at sea, direct cremation, entombment, donation to science]
    cemetery:
      descriptions: [resting place, Name of the graveyard]
      values: [Highgate, Green Lawn, St Michael's churchyard, Rookwood, Oak Ridge, the Garden of Rest, Mount Olivet, Lang'ata]
    faith:
      descriptions: [religion, Religious affiliation]
      values: [Methodist, Muslim, Sikh, Buddhist, Orthodox, Quaker, atheist, Baptist]
    hymn:
      descriptions: [song at the service, Title of the hymn]
      values: [Abide with Me, Amazing Grace, Morning Has Broken, The Lord's My Shepherd, How Great Thou Art, Be Still My Soul, All Things Bright and Beautiful, Jerusalem]
    coffin:
      descriptions: [kind of casket, Material of the coffin]
      values: [wicker, solid oak, cardboard, pine, mahogany, steel, willow, veneered]
    epitaph:
      descriptions: [words on the headstone, Inscription for the grave]
      values: [gone but not forgotten, at rest, she made us laugh, beloved father and friend, until we meet again, a life well lived, forever young, home at last]
  templates:
    - "{deceased} passed away {date_of_death}"
    - "we'd like {disposition} on {service_date}"
    - "he was {faith} and loved {hymn}"
    - "{next_of_kin} is arranging things for {deceased}"
    - "the stone at {cemetery} should say {epitaph}"
    - "{coffin}, for {disposition}"
    - "is there a {faith} section at {cemetery}"
    - "{next_of_kin} chose {hymn} and the {coffin} one"
    - "it happened {date_of_death}, is {service_date} too soon"
    - "just {epitaph}"
    - I don't know where to start
    - thank you for being so kind
    - "I'm calling about my father, {deceased}, who died at the weekend."
    - "She always said she wanted {hymn} played"
    - "we have a family plot at {cemetery}"

childcare:
  slots:
    child_name:
      descriptions: [name of the little one, Baby's first name]
      values: [Ava, Noah, Zuri, Hiro, Poppy, Ishaan, Luca, Maya Rose, Teddy]
    child_age:
      descriptions: [how old the child is, Age of the baby or toddler]
      values: [six weeks, "18 months", two, "3 and a half", "9 months", four years, newborn, "11 weeks"]
    nap_start:
      descriptions: [when sleep began, Time the child fell asleep]
      list: time
    nap_end:
      descriptions: [when they woke, Time the child woke up]
      list: time
    feed_amount:
      descriptions: [how much milk, Volume of the feed]
      values: ["120ml", "4 oz", "90 mls", six ounces, half a bottle, "180 ml", "2oz", a full bottle]
    milestone:
      descriptions: [new ability, Developmental stage]
      values: [rolling over, crawling, first word, walking, sitting up, waving, potty training, teething]
    toy:
      descriptions: [plaything, Kind of toy]
      values: [stacking cups, toy train, rattle, Duplo, doll's house, play dough, balance bike, shape sorter]
    bedtime_story:
      descriptions: [book read at night, Title of the picture book]
      values: [The Sleepy Badger, Where Is My Hat, Goodnight Little Boat, Ten Tiny Toes, The Very Cross Goose, No More Peas, Moon on a String, Bear Goes to Town]
    babysitter:
      descriptions: [who minds the child, Name of the nanny]
      list: person
    nursery_rhyme:
      descriptions: [children's song, Title of the lullaby or rhyme]
      values: [Twinkle Twinkle, Wheels on the Bus, Baa Baa Black Sheep, Row Your Boat, Frère Jacques, Old MacDonald, Hush Little Baby, Incy Wincy Spider]
  templates:
    - "{child_name} slept {nap_start} to {nap_end}"
    - "took {feed_amount} at {child_age}, is that enough"
    - "should she be {milestone} by {child_age}"
    - "read {bedtime_story} then sing {nursery_rhyme}"
    - "tell {babysitter} that {child_name} needs the {toy}"
    - "woke {nap_end}, went down at {nap_start} after {feed_amount}"
    - "would a {toy} help with {milestone}"
    - "{babysitter} says he only settles to {nursery_rhyme}"
    - "again with {bedtime_story}"
    - he won't stop crying
    - nappy changed
    - I'm so tired
    - "{child_name} has been up since five and is very grumpy"
    - "Is it normal not to be {milestone} yet?"
    - "can you find the story called {bedtime_story}"
    - "we've asked {babysitter} to come over on Friday"

social_network:
  slots:
    post_text:
      descriptions: [what is posted, Content of the status update]
      values: [just got the keys to our new place, anyone know a good dentist, can't believe it's Friday already, so proud of this team, "selling my old bike, message me", what a sunset, back online after a week away, thank you all for the kind words]
    tagged_friend:
      descriptions: [person mentioned, Name of a friend]
      list: person
    visibility:
      descriptions: [who can see it, Privacy setting of the post]
      values: [public, friends only, private, close friends, followers, everyone, only me, colleagues]
    group_name:
      descriptions: [community, Name of the group or page]
      values: [Mums of Leeds, Buy Nothing Brooklyn, Vintage Bikes, Class of 2009, Street Photography, We Love Sourdough, Expats in Seoul, Lost and Found Pets]
    reaction:
      descriptions: [emoji response, Emoji to react with]
      values: [thumbs up, heart, laughing face, fire, clap, sad face, wow, eye roll]
    report_reason:
      descriptions: [rule broken, Why the content is being flagged]
      values: [spam, bullying, impersonation, hate speech, fake news, a scam, nudity, copyright]
    account_handle:
      descriptions: [user's profile name, Username of an account]
      values: ["@lena_k", "@bigdave", "@not_a_bot", "@amara.o", "@photo_phil", "@xoxo_mei", "@realtomhill", "@user88213"]
    mute_for:
      descriptions: [how long to silence, Duration of the mute]
      list: period
    checkin_place:
      descriptions: [location attached, Place to check in at]
      values: [Bondi Beach, Joe's Coffee, Central Park, Terminal 5, the office, Camden Market, Lake Bled, Grandma's house]
    pronouns:
      descriptions: [how to refer to them, User's preferred pronouns]
      values: [she/her, he/him, they/them, she/they, any, he/they, ze/zir, she and her]
  templates:
    - "post {post_text} to {group_name}"
    - "tag {tagged_friend} at {checkin_place}, {visibility}"
    - "give {tagged_friend}'s photo a {reaction}"
    - "report {account_handle} for {report_reason}"
    - "mute {account_handle} for {mute_for}"
    - "say {post_text} and keep it {visibility}"
    - "hide {group_name} for {mute_for}, too much {report_reason}"
    - "profile should show {pronouns}"
    - "{reaction} on the one from {checkin_place}"
    - "I go by {pronouns}"
    - I've been hacked
    - delete my account
    - "Tell everyone {post_text}"
    - "How do I get accepted into {group_name}?"
    - "I keep getting odd messages from {account_handle}"

auction_house:
  slots:
    lot_item:
      descriptions: [object for sale, Antique or collectible]
      values: [grandfather clock, Persian rug, first edition, Ming vase, pocket watch, stamp album, vintage Leica, signed jersey]
    lot_no:
      descriptions: [catalogue number, Number of the lot]
      values: ["114", lot 7, "2201", "56A", three hundred, "88", "419", "12"]
    opening_bid:
      descriptions: [starting price, Price at which bidding opens]
      list: money
    max_bid:
      descriptions: [highest offer, Bidder's ceiling]
      list: money
    period_style:
      descriptions: [era it is from, Historical period of the piece]
      values: [Victorian, Georgian, Qing dynasty, "1950s", Edwardian, Meiji, Louis XV, pre-war]
    condition_grade:
      descriptions: [state of preservation, Condition of the piece]
      values: [mint, fair, restored, near mint, poor, very good, chipped, as found]
    maker_mark:
      descriptions: [craftsman or factory, Name of the maker]
      values: [Wedgwood, Fabergé, Tiffany, Meissen, Chippendale, Lalique, Steiff, Royal Doulton]
    seller:
      descriptions: [who is selling, Name of the consignor]
      list: person
    buyer:
      descriptions: [who bought it, Name of the winning bidder]
      list: person
    sale_name:
      descriptions: [title of the auction, Name of the sale]
      values: [Fine Interiors, The Country House Sale, Toys and Trains, Asian Art, Books and Maps, Modern Design, A Private Collection, Spring Jewels]
  templates:
    - "start {lot_no} at {opening_bid}, I'll go to {max_bid}"
    - "what's a {condition_grade} {period_style} {lot_item} worth"
    - "{seller} sold it to {buyer}"
    - "any {maker_mark} in {sale_name}"
    - "{buyer} got the {lot_item} from {seller}"
    - "up to {max_bid} on {lot_no}"
    - "it's stamped {maker_mark}, {period_style} I think, {condition_grade}"
    - "enter it in {sale_name} from {opening_bid}"
    - was I outbid
    - what's the premium
    - can you ship it
    - is it a fake
    - "I inherited a {lot_item} and have no idea whether it's valuable"
    - "When can I view the lots for {sale_name}?"
    - "please don't go any higher than {max_bid} on my behalf"

trivia_night:
  slots:
    quiz_category:
      descriptions: [theme of the questions, Category of trivia]
      values: [capitals, "80s pop", sport, food and drink, mythology, flags, general knowledge, inventions]
    team_name:
      descriptions: [what the team is called, Name of the quiz team]
      values: [Quiz Akabusi, The Know Nothings, Les Quizerables, Table Five, Here for the Beer, Smarty Pints, Last Place, Mum's Favourites]
    historical_figure:
      descriptions: [person from the past, Famous person in history]
      values: [Cleopatra, Genghis Khan, Marie Curie, Mansa Musa, Simón Bolívar, Joan of Arc, Gandhi, Harriet Tubman]
    historical_event:
      descriptions: [happening in the past, Event in history]
      values: [the French Revolution, the moon landing, Battle of Hastings, the fall of the Berlin Wall, the Black Death, the gold rush, Partition, the Great Fire]
    civilisation:
      descriptions: [ancient people or empire, Historical culture]
      values: [Aztecs, Romans, Vikings, Mughals, Phoenicians, Mali Empire, Incas, Sumerians]
    deity:
      descriptions: [god in myth, Name of a god or goddess]
      values: [Zeus, Anubis, Thor, Lakshmi, Quetzalcoatl, Athena, Anansi, Amaterasu]
    invention:
      descriptions: [thing invented, Invention or discovery]
      values: [the printing press, penicillin, the telephone, gunpowder, the wheel, dynamite, the zip, radar]
    round:
      descriptions: [stage of the quiz, Round number]
      list: count
    answer_choice:
      descriptions: [option picked, Multiple choice answer]
      values: [A, B, the second one, "true", "false", option C, the last one, D]
    geographic_feature:
      descriptions: [natural landmark, "Desert, mountain, river or similar"]
      values: [the Sahara, Lake Baikal, the Andes, Victoria Falls, Great Barrier Reef, the Nile, Mariana Trench, Mount Etna]
  templates:
    - "{team_name} want {quiz_category} for round {round}"
    - "was {historical_figure} alive during {historical_event}"
    - "did the {civilisation} worship {deity}"
    - "which came first, {invention} or {historical_event}"
    - "{team_name} say {answer_choice}"
    - "did {historical_figure} ever cross {geographic_feature}"
    - "{answer_choice}, the {civilisation} had {invention}"
    - "number {round} was about {deity}, that's not {quiz_category}"
    - "how big is {geographic_feature}"
    - pass
    - give us a clue
    - what are the scores
    - "Can you ask us some questions about {quiz_category}?"
    - "what is {historical_figure} most famous for"
    - "We'd like to register as {team_name} please."

wellbeing_app:
  slots:
    emotion:
      descriptions: [how they feel, User's emotional state]
      values: [anxious, grateful, lonely, calm, overwhelmed, hopeful, irritable, flat]
    stressor:
      descriptions: [what is bothering them, Source of stress]
      values: [work, money, my exams, the move, an argument with my sister, the news, deadlines, not sleeping]
    practice:
      descriptions: [calming exercise, Mindfulness technique]
      values: [box breathing, body scan, yoga nidra, journaling, a walking meditation, stretching, loving kindness, grounding]
    ambient_sound:
      descriptions: [background noise, Soundscape to play]
      values: [rain, ocean waves, white noise, a crackling fire, birdsong, cafe chatter, thunder, wind chimes]
    session_length:
      descriptions: [how long to practise, Length of the session]
      list: duration
    mood_rating:
      descriptions: [mood as a number, Self-rated mood score]
      values: ["1", "2", three, "4", five, "6", "7", eight, "9"]
    habit:
      descriptions: [behaviour to change, Habit the user wants to break]
      values: [smoking, doomscrolling, biting my nails, drinking, snacking at night, vaping, staying up late, skipping breakfast]
    streak:
      descriptions: [time kept up, How long the user has kept it up]
      list: period
    journal_entry:
      descriptions: [diary text, What to write in the journal]
      values: [had a good talk with dad, today felt very long, I finally said no, the sun came out and it helped, couldn't focus on anything, proud that I went for a walk, missing home, small wins count]
    bedtime:
      descriptions: [when they go to bed, Time of going to sleep]
      list: time
  templates:
    - "feeling {emotion} about {stressor}"
    - "{session_length} of {practice} with {ambient_sound}"
    - "I'm a {mood_rating} today"
    - "{streak} without {habit}!"
    - "write down {journal_entry}"
    - "{ambient_sound} at {bedtime} for {session_length}"
    - "{stressor} has me {habit} again, maybe try {practice}"
    - "mood {mood_rating}, {emotion}, note: {journal_entry}"
    - "in bed by {bedtime} for {streak} now"
    - I just need to talk
    - that helped
    - not now
    - "I've been really {emotion} for the past few days and I don't know why"
    - "Could you play some {ambient_sound} to help me drift off?"
    - "I want to stop {habit} but it's so hard"

concert_promoter:
  slots:
    headliner:
      descriptions: [main act, Artist topping the bill]
      values: [Coldplay, Bad Bunny, The Midnight Foxes, Adele, Wizkid, Arctic Monkeys, Yo-Yo Ma, Florence and the Machine, Nine Below Zero]
    support_act:
      descriptions: [opening act, Artist playing before the main act]
      values: [Wet Leg, Small Town Heroes, DJ Kemi, The Beths, Tems, Glass Animals, Mira Sol, Young Fathers, Say Nothing]
    tour_name:
      descriptions: [title of the tour, Name of the concert tour]
      values: [One Last Time, Back to the Start, Neon Nights, The Long Goodbye, Love on Top, Up Close, World on Fire, Homecoming]
    concert_hall:
      descriptions: [where they play, Concert venue]
      values: [the O2, Red Rocks, Brixton Academy, Budokan, Paradiso, Sydney Opera House, The Blue Room, Madison Square Garden]
    festival:
      descriptions: [multi-act event, Name of the music festival]
      values: [Glastonbury, Coachella, Fuji Rock, Primavera, Afro Nation, Roskilde, Rock in Rio, End of the Road]
    stage_name:
      descriptions: [which stage, Stage at the festival]
      values: [main stage, the Pyramid, dance tent, second stage, the Woods, acoustic stage, West Holts, the bandstand]
    doors_time:
      descriptions: [when entry begins, Time the doors open]
      list: time
    curfew:
      descriptions: [when it must end, Time the show has to finish]
      list: time
    merch_item:
      descriptions: [merchandise, Item from the merch stand]
      values: [tour shirt, vinyl, poster, tote, beanie, signed CD, wristband, programme]
    encore_song:
      descriptions: [final song played, Title of the closing song]
      list: title
  templates:
    - "{support_act} opening for {headliner} at {concert_hall}"
    - "is {tour_name} coming to {festival}"
    - "doors {doors_time}, out by {curfew}"
    - "did {headliner} close with {encore_song}"
    - "any {tour_name} {merch_item} left"
    - "who's on {stage_name} at {festival}"
    - "{concert_hall} says finish at {curfew} so open at {doors_time}"
    - "{support_act} did {encore_song} on {stage_name}"
    - "{merch_item} sold out?"
    - can I bring a bag
    - I'm on the guest list
    - sound check's running over
    - "When do tickets for {headliner} go on sale?"
    - "I'd love to know who else is playing {festival} this year"
    - "what's the best way to get to {concert_hall}"

tv_guide:
  slots:
    series_title:
      descriptions: [name of the programme, Title of the TV show]
      values: [The Night Porter, Bake It Till You Make It, Line of Fire, Married by Monday, Planet Ocean, Our Street, Who Did It, Doctors on Call, Home and Dry]
    tv_channel:
      descriptions: [broadcaster, Television network]
      values: [BBC Two, HBO, Channel 4, Globo, ESPN, Zee TV, Arte, Cartoon Network]
    season_no:
      descriptions: [which series, Season number]
      list: count
    episode_no:
      descriptions: [which instalment, Episode number]
      list: count
    programme_type:
      descriptions: [kind of show, Genre of the program]
      values: [sitcom, documentary, soap, quiz show, anime, period drama, reality, stand-up special, cartoon]
    fictional_character:
      descriptions: [person in the story, Name of a character]
      values: [Detective Moss, Aunt Viv, the Professor, Captain Reyes, Little Mo, Doctor Kim, Queen Isolde, Big Tony]
    streaming_service:
      descriptions: [where it is streamed, Video on demand provider]
      values: [Netflix, iPlayer, Disney+, Hulu, Prime Video, Crunchyroll, Showmax, Hotstar]
    viewer_profile:
      descriptions: [whose account, Name of the user profile]
      values: [Kids, Dad, guest, Priya, family, Grandma, me and Tom, main]
    picture_quality:
      descriptions: [video definition, Streaming resolution]
      values: [HD, "4K", standard def, ultra HD, HDR, "1080p", Dolby Vision, low data]
    content_warning:
      descriptions: [material to avoid, Sensitive content to filter]
      values: [violence, swearing, flashing lights, gore, sex scenes, drug use, jump scares, spiders]
  templates:
    - "record {series_title} off {tv_channel}"
    - "season {season_no} episode {episode_no} of {series_title}"
    - "a {programme_type} on {streaming_service} with no {content_warning}"
    - "who plays {fictional_character}"
    - "switch to {viewer_profile} and block {content_warning}"
    - "is {tv_channel} in {picture_quality}"
    - "{fictional_character} leaves in ep {episode_no} of series {season_no} right"
    - "{streaming_service} won't do {picture_quality} on {viewer_profile}"
    - "any good {programme_type}"
    - "{series_title}"
    - it keeps buffering
    - what was I watching
    - "When is {series_title} coming back for another series?"
    - "I feel like watching a {programme_type} tonight"
    - "put {series_title} on for me"
    - "Which channel is showing {series_title}?"

account_signup:
  slots:
    firstName:
      descriptions: [given name, User's first name]
      values: [Amara, Liam, Wei, Sofia, Mohammed, Hope, Jean-Paul, Anjali, Will, Björn, Mary Kate, Tunde]
    lastName:
      descriptions: [family name, User's last name]
      values: [Okafor, Doyle, Zhang, de la Cruz, Al-Farsi, Long, O'Neill, Krishnan, Brown, van Dijk, Smith-Jones, Ito]
    honorific:
      descriptions: [form of address, Title that goes before the name]
      values: [Mr, Ms, Dr, Mrs, Mx, Professor, Rev, Sir]
    emailAddress:
      descriptions: [electronic mail, User's email address]
      list: email
    mobile:
      descriptions: [number to text, User's cell phone number]
      list: phone
    streetAddress:
      descriptions: [first line of the address, House number and street]
      list: address
    town:
      descriptions: [city of residence, Town or city of the address]
      list: city
    zip:
      descriptions: [postal code, Zip code of the address]
      list: postcode
    verificationCode:
      descriptions: [one-time passcode, Security code that was sent]
      values: ["482913", "0071", "55 20 19", "903 114", "7728", "146600", "3 9 1 5", "820457"]
    contactPreference:
      descriptions: [how to get in touch, Preferred communication channel]
      values: [text, email, phone call, WhatsApp, post, Signal, letter, push notification]
  templates:
    - "{honorific} {firstName} {lastName}"
    - "it's {lastName}, {firstName}"
    - "{streetAddress}, {town} {zip}"
    - "reach me on {mobile} or {emailAddress}"
    - "the code is {verificationCode}"
    - "{contactPreference} is best, {mobile}"
    - "hi I'm {firstName} from {town}"
    - "should be {honorific} not what you have, and {emailAddress}"
    - "got {verificationCode} by {contactPreference}"
    - "we've moved to {streetAddress}, {zip}"
    - "{lastName}"
    - nothing came through
    - why do you need that
    - "Yes of course, my name is {firstName} {lastName}."
    - "you can send the confirmation to {emailAddress}"
    - "Sorry, I gave you the wrong number, it should be {mobile}"
    - "{firstName}"

bank_branch:
  slots:
    from_account:
      descriptions: [account money leaves, Account to debit]
      values: [current account, savings, checking, joint account, business account, holiday pot, credit card, rainy day fund]
    to_account:
      descriptions: [account money goes into, Account to credit]
      values: [current account, savings, checking, mortgage, ISA, holiday pot, credit card, kids' account]
    sum:
      descriptions: [money moved, Amount of the transaction]
      list: money
    payee:
      descriptions: [who is paid, Name of the beneficiary]
      list: person
    payment_reference:
      descriptions: [note on the transfer, Memo attached to the payment]
      values: [rent March, thanks for dinner, invoice 204, birthday money, school trip, half the gas bill, deposit for the van, what I owe you]
    sort_code:
      descriptions: [branch identifier, Routing number of the bank]
      values: ["20-45-77", "40 11 62", "309634", "08-92-99", "60-16-13", "11 00 01", "77-91-04", "230580"]
    standing_order_frequency:
      descriptions: [how often it is paid, Interval of a recurring payment]
      list: frequency
    card_problem:
      descriptions: [what happened to the card, Issue with the bank card]
      values: [stolen, swallowed by the machine, declined, cracked, lost, expired, frozen, cloned]
    statement_month:
      descriptions: [month of the statement, Month to show transactions for]
      list: month
    overdraft_limit:
      descriptions: [most that can be overdrawn, Size of the overdraft]
      list: money
  templates:
    - "{sum} from {from_account} to {to_account}"
    - "pay {payee} {sum}, put {payment_reference}"
    - "top up {to_account} out of {from_account} {standing_order_frequency}"
    - "{payee} banks at {sort_code}"
    - "my card got {card_problem} in {statement_month}"
    - "raise my limit to {overdraft_limit}"
    - "send it {standing_order_frequency} to {sort_code} marked {payment_reference}"
    - "{statement_month} statement for {from_account}"
    - "it was {card_problem} even though I can go {overdraft_limit} under"
    - I don't recognise this
    - what's my balance
    - agent
    - "I'd like to move some money into my {to_account} please"
    - "Has the {sum} I sent to {payee} gone through yet?"
    - "I was at the shops and my card was {card_problem}"
