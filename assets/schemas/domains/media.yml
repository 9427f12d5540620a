arthouse_film_streaming:
  slots:
    film: {descriptions: [picture title, Name of the film], values: [In the Mood for Love, Stalker, Portrait of a Lady on Fire, Tokyo Story, Wings of Desire, The 400 Blows, Aftersun, All About My Mother, Persona, Do the Right Thing, Close-Up, La Haine]}
    director: {descriptions: [filmmaker, Who directed it], values: [Agnès Varda, Ozu, Wong Kar-wai, Céline Sciamma, Tarkovsky, Kelly Reichardt, Fellini, Satyajit Ray, Claire Denis, Bong Joon Ho, the Dardenne brothers]}
    origin: {descriptions: [national cinema, Nationality of the production], list: nationality}
    format: {descriptions: [kind of work, What sort of piece is wanted], values: [feature, short, documentary, essay film, miniseries, animation, anthology, silent film, video diary, restoration]}
    subtitle_language: {descriptions: [subs, Language of the subtitles], list: language}
    maxRuntime: {descriptions: [length limit, Longest acceptable running time], list: duration}
    tone: {descriptions: [feel, The atmosphere of the film], values: [bleak, tender, slow and meditative, surreal, darkly funny, dreamy, unsettling, bittersweet, playful, austere]}
    sort_key: {descriptions: [ranking, How the catalogue is ranked], values: [newest, oldest, most acclaimed, shortest, least seen, most discussed, top rated, longest]}
    shelf: {descriptions: [list name, The viewer's own saved list], list: nickname}
  templates:
    - "put on {film} with {subtitle_language} subtitles"
    - "any {tone} {origin} {format} under {maxRuntime}?"
    - "what's the {sort_key} {director} {format} you carry"
    - "Save {film} to my {shelf} shelf please."
    - "{director} retrospective, {sort_key} first"
    - "I've only got {maxRuntime} before bed, find me something {tone}"
    - "the {subtitle_language} subs on {film} lag behind the dialogue"
    - "is {director}'s {film} leaving the service soon"
    - "{origin} cinema {subtitle_language} captions"
    - "take everything by {director} off {shelf}"
    - "My flatmate wants a {tone} {format} and I'm out of ideas"
    - "show the {sort_key} {origin} titles"
    - "anything in {shelf} that runs less than {maxRuntime}"
    - "Loved {film}. What else is that {tone}?"
    - can i stream on two tellies at once
    - "need a {format} for class, {maxRuntime} tops, subtitled in {subtitle_language}"
    - "who shot {film} for {director}"
    - "order {shelf} by {sort_key}"
    - "which {origin} directors were influenced by {director}"
    - "resume {film}"
    - "Start a list called {shelf} and fill it with {tone} {origin} stuff"
    - "nothing too {tone} tonight thanks"
    - "does the {director} {format} come with a commentary track"
    - why is the picture so grainy
    - "always default to {subtitle_language} for {origin} releases"

podcast_player:
  slots:
    show: {descriptions: [podcast, Name of the podcast], values: [This American Life, Radiolab, The Rest Is History, "99% Invisible", No Such Thing as a Fish, Serial, Off Menu, In Our Time, Planet Money, Stuff You Should Know, Song Exploder]}
    guest: {descriptions: [interviewee, Person appearing on the episode], list: person}
    subject: {descriptions: [about, What the episode discusses], list: topic}
    selector: {descriptions: [which one, Word that picks out an episode], values: [latest, previous, next, very first, oldest unplayed, most recent, final, newest, upcoming]}
    item_kind: {descriptions: [content type, The kind of audio item], values: [episode, trailer, bonus episode, minisode, live recording, Q&A, rerun, interview, two-parter, teaser]}
    action: {descriptions: [command, What to do with it], values: [download, queue, archive, delete, star, share, stream, bookmark, hide, replay]}
    speed: {descriptions: [playback rate, How fast it plays], values: ["1.5x", double, "1.25", normal, half, "2x", "0.8x", one and a half, "1.75x"]}
    skipAmount: {descriptions: [jump, How far to skip], values: ["30 seconds", two minutes, "15 secs", a minute, "45s", ten seconds, "5 mins", "90 seconds", half a minute]}
    published: {descriptions: [release date, When it came out], list: past_date}
  templates:
    - "{action} the {selector} {show} {item_kind}"
    - "find the one where {guest} talks about {subject}"
    - "always play {show} at {speed} speed"
    - "jump ahead {skipAmount}, this advert is endless"
    - "Was there a new {item_kind} {published}?"
    - "{show} {guest} {item_kind}"
    - "can you {action} whatever came out {published}"
    - "Skip the opening {skipAmount} of every {show} {item_kind}."
    - "podcasts on {subject} for my commute"
    - "go back {skipAmount} and drop to {speed}"
    - "who's on the {selector} {item_kind}"
    - "{guest} mumbles so much, make it {speed}"
    - "I didn't mean to {action} that {item_kind}"
    - "has {show} ever covered {subject}"
    - "the feed for {show} stopped updating {published}"
    - "{action} anything featuring {guest}"
    - how much storage am I using
    - "pls {action} {selector} {item_kind} before my flight"
    - "set the forward button to {skipAmount}"
    - "I heard something on {subject} released {published}, what was it"
    - "{selector} {show} on {speed}"
    - "Tell me when {guest} turns up on another feed."
    - "is {speed} too quick for a deep dive into {subject}"
    - "unsubscribe from {show}"
    - silence trimming makes everyone sound odd

vinyl_record_shop:
  slots:
    album: {descriptions: [record title, Title of the record], values: [Kind of Blue, Rumours, The Dark Side of the Moon, Blue, Songs in the Key of Life, OK Computer, Back to Black, Pet Sounds, To Pimp a Butterfly, Hounds of Love, Remain in Light]}
    band: {descriptions: [act, Who recorded it], list: band}
    label: {descriptions: [imprint, Record company that issued it], values: [Blue Note, Motown, "4AD", Rough Trade, Sub Pop, Stax, Warp, ECM, Island, Factory Records, Verve]}
    format: {descriptions: [media, Physical format], values: [LP, "7 inch", twelve-inch single, box set, picture disc, cassette, CD, double album, EP, "78"]}
    pressing: {descriptions: [issue, Which pressing it is], values: [original, reissue, first press, remastered, mono, half-speed, promo, bootleg, "180 gram", audiophile]}
    grade: {descriptions: [condition, State of the disc], values: [mint, near mint, VG+, very good, sealed, fair, well played, NM, unplayed]}
    year: {descriptions: [pressed in, Year of the pressing], list: year}
    budget: {descriptions: [max price, Most the buyer will spend], list: money}
    wax_colour: {descriptions: [disc colour, Colour of the vinyl], list: colour}
  templates:
    - "got a {grade} {pressing} {album}?"
    - "{band} {format} on {wax_colour} vinyl"
    - "Looking for {label} stuff from {year}, nothing over {budget}"
    - "what would you give me for a {year} {band} {format}"
    - "the {album} you sold me as {grade} skips on side two"
    - "is {album} the {label} {pressing} or a later one"
    - "add {album} by {band} to my wantlist"
    - "{wax_colour} {format} under {budget}"
    - "Do you clean records while people wait?"
    - "any {grade} {label} jazz come in this week"
    - "I ordered the {wax_colour} variant and got {album} with a split seam"
    - "would you take {budget} for the {pressing} {format} in the window"
    - "{year} {pressing} {band}"
    - "my late uncle left crates of {label} singles, mostly {grade}"
    - "hold that {band} {format} behind the counter for me"
    - "How many {wax_colour} copies did {label} make?"
    - "does the {pressing} version come with the lyric insert"
    - "gift for dad, he loves {band}, about {budget}"
    - "check the matrix number, is it really {year}"
    - "sleeve can be tatty as long as the disc is {grade}"
    - "preorder {album} {wax_colour} {format}"
    - "when did {band} leave {label}"
    - where's the bargain bin
    - "Email me if {album} drops below {budget}."
    - "price of {album} {grade}"

audiobook_library:
  slots:
    book: {descriptions: [title, Title of the audiobook], values: [Project Hail Mary, The Thursday Murder Club, Born a Crime, Middlemarch, A Gentleman in Moscow, Dune, The Name of the Wind, Circe, Of Mice and Men, Wolf Hall, Educated]}
    author: {descriptions: [writer, Who wrote it], values: [Agatha Christie, Toni Morrison, Terry Pratchett, Dickens, Ursula K. Le Guin, Bill Bryson, Zadie Smith, Stephen King, Austen, Kazuo Ishiguro]}
    narrator: {descriptions: [read by, Voice performing it], list: person}
    edition: {descriptions: [version, Kind of recording], values: [unabridged, abridged, full cast, dramatised, anniversary, annotated, condensed]}
    position: {descriptions: [which, Ordinal place in the book], list: ordinal}
    division: {descriptions: [section unit, The unit the book is split into], values: [chapter, part, section, story, disc, volume, act, essay]}
    sleep_timer: {descriptions: [stop after, How long until playback stops], list: duration}
    accent: {descriptions: [voice origin, Accent of the reader], list: nationality}
    listener: {descriptions: [profile, Family member whose profile is used], list: relative}
  templates:
    - "start {book} from the {position} {division}"
    - "{edition} {author} read by {narrator}"
    - "keep reading for {sleep_timer} then stop"
    - "is there a {book} with a {accent} narrator"
    - "Send {book} to my {listener} as a gift."
    - "what else has {narrator} recorded"
    - "I dozed off somewhere in the {position} {division}"
    - "spend a credit on the {edition} {book}"
    - "my {listener} keeps losing my place in the {author}"
    - "sleep timer {sleep_timer}, or end of {division} if sooner"
    - "Can't stand {narrator}'s {accent} accent, can I return it?"
    - "{author} {book} sample"
    - "how long is the {position} {division} of {book}"
    - do unused credits expire
    - "put some {author} on for my {listener} and fade out after {sleep_timer}"
    - "why did I get the {edition} one"
    - "{accent} voices only please, {edition} if possible"
    - "Repeat this {division}."
    - "who does {book} better, {narrator} or the author"
    - "what's {author}'s {position} novel called"
    - "my {listener} finds {accent} readers easier to follow"
    - "{narrator} {edition} recordings on sale"
    - "give me another {sleep_timer} of {book}"
    - "there's a whole {division} missing from the download"
    - Pause my membership over the holidays.

west_end_box_office:
  slots:
    production: {descriptions: [show, The stage show], values: [Les Misérables, Hamilton, The Mousetrap, Wicked, The Book of Mormon, Six, Phantom of the Opera, Cabaret, Matilda, The Play That Goes Wrong, Guys and Dolls]}
    theatre: {descriptions: [house, The theatre building], values: [Old Vic, Palladium, Lyceum, Gielgud, Theatre Royal Drury Lane, Savoy, Donmar Warehouse, Apollo Victoria, Duke of York's, Almeida]}
    section: {descriptions: [seating level, Part of the auditorium], values: [stalls, dress circle, upper circle, balcony, gallery, royal box, mezzanine, slips, grand tier]}
    seats: {descriptions: [how many, Number of tickets], list: count}
    concession: {descriptions: [ticket class, Price category of the ticket], values: [adult, student, child, senior, under 25s, carer, standby, full price, union member]}
    performance: {descriptions: [sitting, Which kind of performance], values: [matinee, evening show, preview, press night, relaxed performance, captioned show, gala, closing night]}
    old_date: {descriptions: [booked for, Date currently on the tickets], list: date}
    new_date: {descriptions: [wanted date, Date the customer wants], list: date}
    booking_ref: {descriptions: [reference, Booking reference], list: code}
  templates:
    - "{seats} {concession} {section} tickets for {production} {new_date}"
    - "swap my {old_date} seats for {new_date}"
    - "Is there a {production} {performance} {new_date}?"
    - "booking {booking_ref}, we can't make {old_date} any more"
    - "how many stairs up to the {theatre} {section}"
    - "what's on at the {theatre} after {production} closes"
    - "add {seats} {concession} to {booking_ref}"
    - "we're in the {section} {old_date}, is there a pillar in the way"
    - "Do {concession} rates apply to the {performance}?"
    - "{production} {performance} returns"
    - "resend e-tickets {booking_ref}"
    - "The {old_date} {performance} was cancelled so can we come {new_date} instead"
    - "is the understudy going on in {production}"
    - "I need {seats} together at the {theatre}, aisle ideally"
    - can I preorder interval drinks
    - "upgrade {booking_ref} to the {section}"
    - "what ID do I bring for a {concession} ticket"
    - "{theatre} {performance} finishing time"
    - "move {seats} of our {production} tickets from {old_date} to {new_date}"
    - "Left my scarf in the {section} at the {theatre}!"
    - "how scary is {production} really"
    - "anything at all left {new_date} for {seats}"
    - "ref {booking_ref} should say {concession}, I clicked the wrong thing"
    - "latecomers policy?"
    - "legroom {theatre} {section}"

photo_library_search:
  slots:
    person: {descriptions: [who, Who is in the picture], list: first_name}
    place: {descriptions: [taken in, City where it was taken], list: city}
    taken: {descriptions: [date shot, When it was taken], list: past_date}
    media_kind: {descriptions: [asset type, The sort of item], values: [photos, videos, selfies, screenshots, panoramas, bursts, slow-mo clips, portraits, scans, time-lapses, pics]}
    scene: {descriptions: [content, What is shown], values: [dog asleep on the sofa, birthday cake, sunset over the harbour, snow, kids on the trampoline, whiteboard, fireworks, old red tractor in a field, waterfall, tent by a lake]}
    source_album: {descriptions: [from album, Album items are in now], list: nickname}
    target_album: {descriptions: [to album, Album items should go in], list: nickname}
    quality: {descriptions: [flaw or merit, Adjective describing the shots], values: [blurry, duplicate, best, overexposed, dark, sharpest, favourite, unedited, out of focus, wonky]}
    owner: {descriptions: [whose, Whose items they are], values: [my, our, his, her, their, everyone's, my own, other people's]}
  templates:
    - "show {owner} {place} {media_kind}"
    - "move the {quality} ones from {source_album} to {target_album}"
    - "{media_kind} of {person} taken {taken}"
    - "where's that shot with the {scene}"
    - "Bin all {owner} {quality} {media_kind}."
    - "put everything with {person} in {place} into {target_album}"
    - "{scene} {place} {taken}"
    - "copy {source_album} {media_kind} over to {target_album}"
    - "that's not {person}, the face grouping is wrong"
    - "I lost the {media_kind} I shot {taken}, they were in {source_album}"
    - "make a slideshow of the {quality} {scene} shots"
    - "can {person} see {owner} uploads in {source_album}"
    - is the backup finished
    - "how many {media_kind} did we take in {place}"
    - "Anything with {scene} goes in {target_album} from now on"
    - "merge {source_album} into {target_album}"
    - "hide {owner} {media_kind} from the memories widget"
    - "{quality} {person} {media_kind} for a framed print"
    - "the location says {place} but I was at home {taken}"
    - "search {source_album} for {scene}"
    - free up some space on this phone
    - "new album {target_album} with {owner} shots from {taken}"
    - "Why are the {place} ones so {quality}?"
    - "tag {person} in the one with the {scene}"
    - "recover deleted {media_kind}"

video_game_store:
  slots:
    game: {descriptions: [title, Name of the game], values: [Elden Ring, Stardew Valley, Tears of the Kingdom, Hades, Baldur's Gate 3, The Last of Us, Celeste, Forza Horizon 5, It Takes Two, Hollow Knight, Sea of Thieves]}
    platform: {descriptions: [system, Machine it runs on], values: [PS5, Switch, Xbox Series X, PC, Steam Deck, Mac, PlayStation 4, Quest 3, Linux, Xbox]}
    studio: {descriptions: [developer, Who made the game], values: [FromSoftware, Nintendo, Larian, Supergiant, Capcom, Valve, Ubisoft, Naughty Dog, Remedy, Square Enix]}
    genre: {descriptions: [category, Style of game], values: [roguelike, racing, city builder, turn-based strategy, survival horror, puzzle, open world, farming, platformer, deckbuilding]}
    mode: {descriptions: [players, How it is played], values: [co-op, single player, split screen, online multiplayer, PvP, offline, couch versus, cross-play]}
    product_type: {descriptions: [item kind, What kind of product], values: [DLC, season pass, demo, soundtrack, bundle, expansion, deluxe edition, base game, upgrade pack]}
    minDiscount: {descriptions: [sale at least, Smallest discount of interest], list: percent}
    maxPrice: {descriptions: [price cap, Highest price], list: money}
    player_age: {descriptions: [age, Age of the player], list: age}
  templates:
    - "{mode} {genre} games for {platform}"
    - "buy the {game} {product_type}"
    - "Ping me when {game} is {minDiscount} off."
    - "anything by {studio} below {maxPrice}"
    - "is {game} ok for a kid who's {player_age}"
    - "refund my {platform} {product_type}, it crashes on launch"
    - "does {game} have {mode} on {platform}"
    - "{studio} {product_type} deals {minDiscount} or better"
    - "my niece is {player_age} and mad about {genre} stuff, budget {maxPrice}"
    - "What's {studio} releasing next?"
    - "wishlist {game} {platform}"
    - "i paid for the {product_type} but it's not in my library"
    - "{genre} sale, at least {minDiscount} off and under {maxPrice}"
    - gift card won't redeem
    - "block {mode} titles, he's only {player_age}"
    - "has {studio} ever made a {genre} game"
    - "Something {mode} to play with my wife, {maxPrice} max"
    - "how big is the {game} install on {platform}"
    - "hide discounts smaller than {minDiscount}"
    - "will my saves carry over from the {product_type}"
    - "{platform} {genre} picks age {player_age}"
    - "can I preload {studio}'s {game}"
    - "Where do I see past purchases?"
    - "like {game} but {mode}"
    - "got {maxPrice} in my wallet, which {game} {product_type} can I afford"

comic_pull_list:
  slots:
    series: {descriptions: [comic, Name of the comic series], values: [Saga, Amazing Spider-Man, Detective Comics, "2000 AD", Something Is Killing the Children, Hellboy, Uncanny X-Men, Monstress, Wonder Woman, Usagi Yojimbo, The Sandman]}
    issue: {descriptions: [number, Issue number], values: ["1", "12", "#300", "47", "#0", "129", one, "1000", "#25", sixty]}
    publisher: {descriptions: [house, Company that publishes it], values: [Marvel, DC, Image, Dark Horse, IDW, "Boom! Studios", Fantagraphics, Oni Press, Rebellion, Drawn & Quarterly]}
    writer: {descriptions: [scripter, Who writes it], list: person}
    artist: {descriptions: [penciller, Who draws it], values: [Fiona Staples, Jim Lee, Jack Kirby, Mike Mignola, Peach Momoko, Alex Ross, Moebius, Sana Takeda, Frank Quitely, Ditko]}
    cover: {descriptions: [variant, Which cover version], values: [foil, blank sketch, regular, wraparound, virgin, connecting, glow in the dark, retailer exclusive, homage]}
    binding: {descriptions: [collected as, Physical form], values: [trade paperback, omnibus, floppy, hardcover, compendium, digest, annual, one-shot, graphic novel]}
    copies: {descriptions: [quantity, Number of copies], list: count}
    pickup_day: {descriptions: [collect on, Day of collection], list: weekday}
  templates:
    - "pull {series} {issue} for me, {cover} cover"
    - "{copies} {cover} copies of the new {series}"
    - "I'll swing by {pickup_day} for my {publisher} stack"
    - "Is the {writer} {artist} run out as a {binding} yet?"
    - "drop {series} after issue {issue}"
    - "anything {writer} writes, just put it in my box"
    - "{publisher} {binding} releases this week"
    - "who did the {cover} on {issue}, was it {artist}"
    - "Can you hold {copies} until {pickup_day}?"
    - "my {series} {binding} has a creased spine"
    - "did {writer} leave {publisher}"
    - "{artist} {cover} variant still available?"
    - bag and board everything please
    - "I'm missing {issue} and it's driving me mad"
    - "switch me to the {binding} for all {publisher} books"
    - "is {artist} signing in store on {pickup_day}"
    - "which {binding} collects {series} {issue}"
    - "order {copies} of the {writer} {binding} for our school library"
    - "will the delayed {publisher} shipment land by {pickup_day}"
    - "You gave me {copies} of {series} by mistake"
    - "where to start with {writer}"
    - "{series} {issue} {artist} back issue price"
    - "no more {cover} covers, too pricey"
    - what do I owe on my box
    - "Change my usual collection to {pickup_day}."

news_briefing:
  slots:
    topic: {descriptions: [subject, What the news is about], list: topic}
    outlet: {descriptions: [source, News organisation], values: [Reuters, BBC, Guardian, Associated Press, Al Jazeera, Financial Times, NPR, Washington Post, Sky News, Le Monde, Bloomberg]}
    country: {descriptions: [nation, Country the news concerns], list: country}
    region: {descriptions: [state, State or province for local news], list: region}
    piece: {descriptions: [article type, Sort of journalism], values: [headlines, editorials, explainers, live blogs, obituaries, fact checks, interviews, long reads, investigations, cartoons]}
    scope: {descriptions: [reach, How wide the coverage is], values: [local, national, international, regional, worldwide, domestic, hyperlocal]}
    delivery_time: {descriptions: [send at, When the briefing arrives], list: time}
    frequency: {descriptions: [how often, How often it is sent], list: frequency}
    columnist: {descriptions: [byline, Journalist who wrote it], list: person}
    preference: {descriptions: [weighting, Whether to see more or less of it], values: [more, fewer, "no", only, a lot more, slightly fewer, extra, zero]}
  templates:
    - "{scope} {piece} {frequency} at {delivery_time}"
    - "what's {outlet} saying about {topic}"
    - "I want {preference} {piece} from {country}"
    - "Read me {columnist}'s new column."
    - "{region} {topic} updates"
    - "{preference} {outlet} {piece} in my feed please"
    - "what happened in {country} overnight"
    - "we've moved to {region} so fix my {scope} section"
    - "My {delivery_time} digest never turned up"
    - "has {columnist} written on {topic}"
    - "mute {topic} for a bit, it's too depressing"
    - "{preference} {scope} stories"
    - "{outlet} {country} coverage is paywalled for me"
    - "email a {topic} roundup {frequency}"
    - "is {columnist} still at {outlet}"
    - stop the breaking alerts at night
    - "Any {piece} on the {region} election results?"
    - "push the briefing back to {delivery_time}"
    - "how is the {scope} press in {country} covering the strike"
    - "{columnist} {piece} archive"
    - "give me {preference} articles on {topic}"
    - "wildfire news for {region}, {frequency}"
    - how do I report an error in a story
    - "{outlet} bulletin {frequency}, {delivery_time} sharp"
    - "Summarise the {piece} in plain English."

social_post_scheduler:
  slots:
    network: {descriptions: [platform, Social network to post on], values: [Instagram, TikTok, LinkedIn, Bluesky, Facebook, Mastodon, Pinterest, Threads, X, insta, Tumblr]}
    post_type: {descriptions: [content kind, What is being posted], values: [reel, story, carousel, poll, thread, photo, meme, announcement, quote card, clip]}
    caption: {descriptions: [text, Words that go with the post], values: [new drop lands soon, thank you all for coming, behind the scenes with the crew, we're hiring, last chance to enter, guess where we are, meet the newest member of the team, fresh out of the oven, link in bio, big news coming]}
    hashtag: {descriptions: [tag, Hashtag to attach], values: ["#tbt", "#smallbusiness", "#ootd", "#behindthescenes", "#giveaway", "#booktok", "#handmade", "#ad", "#shoplocal", "#nofilter"]}
    publish_at: {descriptions: [go live, When it is published], list: moment}
    client: {descriptions: [account, Brand whose account is used], list: brand}
    status: {descriptions: [state, Where it is in the workflow], values: [draft, scheduled, failed, approved, pending, published, rejected, archived]}
    approver: {descriptions: [reviewer, Colleague who signs it off], list: first_name}
    boost_budget: {descriptions: [ad spend, Money to promote it], list: money}
  templates:
    - "queue a {network} {post_type} {publish_at} saying {caption}"
    - "show {status} {client} posts"
    - "add {hashtag} to the {client} {post_type}"
    - "Ask {approver} to look over the {network} one."
    - "put {boost_budget} behind the {status} {post_type}"
    - "caption: {caption} {hashtag}"
    - "why is my {post_type} still showing {status}"
    - "{client} {network} login has expired again"
    - "if {approver} okays it, send it out {publish_at}"
    - "How did {hashtag} do on {network}?"
    - "change the wording to {caption} and notify {approver}"
    - "{boost_budget} boost starting {publish_at}"
    - what's a good hour to post for engagement
    - "crosspost the {post_type} to {network} without {hashtag}"
    - "{approver} marked it {status} with no comment"
    - "who spent {boost_budget} on the {client} page"
    - "Write {caption} across the top of the {post_type}"
    - "oops wrong account, that was meant for {client}"
    - "{network} {publish_at} {caption}"
    - "clear out every {status} {network} {post_type}"
    - "is {hashtag} shadowbanned"
    - "cap {network} promotion at {boost_budget}"
    - export the content calendar
    - "make {approver} the reviewer for {client}"
    - "hold the {post_type} and release it {publish_at}"

museum_collection_guide:
  slots:
    artwork: {descriptions: [piece, Title of the work], values: [The Starry Night, Girl with a Pearl Earring, Water Lilies, The Kiss, Nighthawks, The Great Wave off Kanagawa, Guernica, The Birth of Venus, American Gothic, The Thinker, Las Meninas]}
    artist: {descriptions: [maker, Who made it], values: [Monet, Frida Kahlo, Rembrandt, Hokusai, Georgia O'Keeffe, Turner, Barbara Hepworth, van Gogh, Caravaggio, Basquiat, Artemisia Gentileschi]}
    movement: {descriptions: [style, Art movement or period], values: [Impressionist, Baroque, Cubist, Pre-Raphaelite, Art Nouveau, Renaissance, pop art, Surrealist, Bauhaus, medieval]}
    medium: {descriptions: [material, What it is made with], values: [oil, watercolour, bronze, marble, charcoal, woodblock, tempera, stained glass, ink, terracotta]}
    work_kind: {descriptions: [object class, Kind of object], values: [painting, sculpture, sketch, print, tapestry, altarpiece, vase, self-portrait, mask, installation]}
    wing: {descriptions: [gallery, Part of the building], values: [east wing, Room 34, rotunda, lower ground floor, north court, long gallery, atrium, annexe, mezzanine]}
    relative_position: {descriptions: [where, Where it stands compared with something], values: [next to, opposite, behind, to the left of, above, just past, beneath, facing, right of]}
    language: {descriptions: [guide language, Language of the commentary], list: language}
    visit_length: {descriptions: [time available, How long the visitor has], list: duration}
  templates:
    - "what's the {medium} {work_kind} {relative_position} {artwork}"
    - "where do you hang the {artist}"
    - "I have {visit_length}, plan me a {movement} route"
    - "Tell me about {artwork} in {language}."
    - "is the {wing} shut for rehanging"
    - "{movement} {work_kind} {wing}"
    - "did {artist} ever work in {medium}"
    - "I'm {relative_position} the big {work_kind} and totally lost"
    - "is there a {language} tour of the {wing}"
    - "Is {artwork} out on loan?"
    - "would you call {artist} {movement}"
    - "can we cover the {wing} in {visit_length}"
    - "who made the {work_kind} {relative_position} the lifts"
    - are prams allowed inside
    - "{artist} {medium} {work_kind} postcard"
    - "why is it so dim around the {medium} pieces"
    - "{language} audio highlights, about {visit_length}"
    - "how did you acquire {artist}'s {artwork}"
    - "the label {relative_position} {artwork} has a typo"
    - "My son needs a {movement} {medium} for his homework"
    - "directions from the cloakroom to the {wing}"
    - "may I photograph the {artist} {work_kind}"
    - "wall text in {language} anywhere?"
    - where can I sit down
    - "been queuing {visit_length} for {artwork}, is that normal"

karaoke_room_console:
  slots:
    song: {descriptions: [track, Song to sing], values: [Dancing Queen, Bohemian Rhapsody, I Will Survive, Mr. Brightside, Total Eclipse of the Heart, Wonderwall, Livin' on a Prayer, Jolene, Valerie, Islands in the Stream, Let It Go]}
    original_artist: {descriptions: [made famous by, Who had the hit], values: [ABBA, Queen, Dolly Parton, Whitney Houston, Oasis, Adele, Bon Jovi, Elton John, Spice Girls, Sinatra]}
    singer: {descriptions: [who's up, Guest taking the mic], list: first_name}
    partner: {descriptions: [singing with, Guest joining in], list: first_name}
    direction: {descriptions: [up or down, Which way to change a setting], values: [up, down, higher, lower, back up, way down]}
    steps: {descriptions: [amount, How many steps to change by], list: count}
    step_unit: {descriptions: [unit, Unit of the change], values: [semitones, notches, keys, clicks, tones, levels, half steps]}
    control: {descriptions: [setting, Sound or light control], values: [echo, reverb, tempo, guide vocal, mic volume, bass, disco lights, backing track, pitch]}
    queue_slot: {descriptions: [place in line, Position in the queue], list: ordinal}
    song_kind: {descriptions: [type, Sort of number], values: [duet, power ballad, singalong, rap, show tune, anthem, slow one, Christmas number]}
  templates:
    - "put {singer} down for {song}"
    - "take it {direction} {steps} {step_unit}"
    - "{singer} and {partner} want a {song_kind}"
    - "Turn the {control} {direction}!"
    - "bump {song} to {queue_slot} in the queue"
    - "got any {original_artist}"
    - "{original_artist} {song_kind} that's easy to sing"
    - "{singer} can't hit the chorus of {song}, drop it {steps} {step_unit}"
    - "who's {queue_slot}"
    - "{control} {direction} {steps}"
    - "give {partner} the harmony part on {song}"
    - "the {control} is doing nothing on this mic"
    - "I meant the {original_artist} {song}, not the cover"
    - we need more drinks in here
    - "{singer} chickened out so scrap the {queue_slot} one"
    - "how many {step_unit} {direction} is this from the record"
    - "Surprise us with a {song_kind}"
    - "add {partner} to {singer}'s turn"
    - "{song} {original_artist} lyrics are out of sync"
    - "kill the {control} for the {song_kind}"
    - "can {partner} join {singer} for the {queue_slot} song"
    - "nudge {control} by {steps} {step_unit}"
    - how long have we got the booth for
    - "make the {queue_slot} one something by {original_artist}"
    - "score {singer} on {song}"

video_editing_timeline:
  slots:
    clip: {descriptions: [footage name, Name of a clip in the project], values: [drone opener, interview take 3, b-roll kitchen, outro, wide shot, IMG_4471, first dance, cold open, logo sting, street vox pops]}
    in_point: {descriptions: [start timecode, Where the range begins], values: ["0:15", "1:32", "00:04:10", "12 seconds", "2:05", frame 240, "45s", "10:00", "3:20"]}
    out_point: {descriptions: [end timecode, Where the range ends], values: ["0:48", "2:10", "00:06:30", "30 seconds", "5:55", frame 900, "90s", "12:45", "4:02"]}
    operation: {descriptions: [edit, Edit to perform], values: [trim, split, reverse, stabilise, mute, duplicate, crop, loop, ripple delete, speed up, freeze]}
    transition: {descriptions: [cut style, Transition between shots], values: [crossfade, dip to black, whip pan, wipe, dissolve, glitch, iris, jump cut, light leak]}
    placement: {descriptions: [relative to, Where relative to the clip], values: [before, after, over, under, right after, ahead of, on top of, either side of]}
    layer: {descriptions: [track, Track on the timeline], values: [V1, V2, dialogue, music, overlay, A3, adjustment, voiceover, sound effects]}
    overlay_text: {descriptions: [title text, Words shown on screen], values: [three weeks later, thanks for watching, Day One, do not try this at home, the morning of the wedding, Part Two, filmed on location, subscribe for more, meanwhile back at the farm]}
    resolution: {descriptions: [output size, Export resolution], values: ["1080p", "4K", "720p", full HD, "2160p", "1440p", "8K", "480p"]}
    codec: {descriptions: [file format, Export format], values: [H.264, ProRes, MP4, HEVC, WebM, MOV, AV1, GIF]}
  templates:
    - "{operation} {clip} from {in_point} to {out_point}"
    - "stick a {transition} {placement} {clip}"
    - "export {resolution} {codec}"
    - "Add a title reading {overlay_text} at {in_point}."
    - "{operation} everything on the {layer} track"
    - "render just {in_point} through {out_point} as {codec}"
    - "the {transition} {placement} the credits stutters"
    - "move {clip} onto {layer}"
    - "show {overlay_text} {placement} {clip} until {out_point}"
    - "Why does {clip} look soft in {resolution}?"
    - "can you {operation} the bit starting {in_point}"
    - "{layer} drifts out of sync by {out_point}"
    - undo that
    - "every {transition} should be a touch shorter"
    - "my {codec} export has no {layer} audio"
    - "lower third {overlay_text} with a {transition}"
    - "{operation} {clip} then make {resolution} proxies"
    - "lock {layer} so I stop nudging it"
    - "client wants {codec} at {resolution}, no watermark"
    - "leave a gap {placement} {clip}"
    - "How do I {operation} a shot without losing quality"
    - "{transition} at {in_point} on {layer}"
    - "put {overlay_text} in a bolder font"
    - "media offline, help"
    - "end the whole thing at {out_point}"

trading_card_binder:
  slots:
    card: {descriptions: [card name, Name of the card], values: [Charizard, Black Lotus, Blue-Eyes White Dragon, Lightning Bolt, Pikachu, Sol Ring, Dark Magician, Umbreon VMAX, Wrath of God, Mewtwo, Birds of Paradise]}
    set: {descriptions: [expansion, Set it was printed in], values: [Base Set, Evolving Skies, Modern Horizons, Jungle, Innistrad, Team Rocket, Legend of Blue Eyes, Crown Zenith, Zendikar, Neo Genesis]}
    rarity: {descriptions: [scarcity, How rare it is], values: [common, uncommon, mythic, secret rare, ultra rare, promo, rare]}
    finish: {descriptions: [treatment, Surface treatment], values: [holo, foil, reverse holo, full art, borderless, non-foil, etched, textured]}
    wanted_card: {descriptions: [trade for, Card wanted in exchange], values: [Blastoise, Mox Pearl, Exodia, Force of Will, Gengar, Lugia, Counterspell, Red-Eyes Black Dragon, Rayquaza, Pot of Greed]}
    qty: {descriptions: [copies, Number of copies], list: count}
    print_language: {descriptions: [language, Language it is printed in], list: language}
    grader: {descriptions: [grading company, Firm that slabs cards], values: [PSA, Beckett, CGC, SGC, ACE, BGS]}
    binder: {descriptions: [folder, The collector's named binder or deck], list: nickname}
    value: {descriptions: [worth, Money value], list: money}
  templates:
    - "log {qty} {finish} {card} in {binder}"
    - "what's a {print_language} {set} {card} going for"
    - "Is my {card} for their {wanted_card} a fair swap?"
    - "which {rarity} cards am I missing from {set}"
    - "worth sending {card} to {grader}?"
    - "list everything over {value} in {binder}"
    - "pulled a {finish} {rarity} out of {set}!!"
    - "offer {card} plus {value} for {wanted_card}"
    - "{grader} slab {card} {finish} recent sales"
    - "how do i spot a fake {print_language} {card}"
    - "Who near me is trading a {wanted_card}"
    - "sell off {qty} of my {rarity} spares"
    - "is {binder} tournament legal"
    - "my {grader} submission has been stuck for ages"
    - "{set} {print_language} booster box {value}, good deal?"
    - "scanner keeps reading the {finish} as plain"
    - "I'd give {qty} {card} for a single {wanted_card}"
    - "odds of a {rarity} in {set}"
    - "Does {grader} accept {print_language} printings?"
    - which sleeves are acid free
    - "shift the {set} {finish} stuff into {binder}"
    - "still hunting {wanted_card}, can go to {value}"
    - print a checklist
    - "need {qty} more {rarity} lands for {binder}"
    - "when was {card} reprinted"

fanfiction_archive:
  slots:
    fandom: {descriptions: [universe, Source work the fic is based on], values: [Good Omens, Star Trek, Sherlock, Lord of the Rings, Our Flag Means Death, Doctor Who, Naruto, Pride and Prejudice, Supernatural, Critical Role, Dragon Age]}
    character: {descriptions: [main character, Character featured], values: [Crowley, Spock, Hermione, Zuko, Mr Darcy, Loki, Samwise, Castiel, Princess Leia, Kakashi, Watson]}
    trope: {descriptions: [tag, Trope the reader wants], values: [slow burn, enemies to lovers, found family, coffee shop AU, time loop, fake dating, hurt/comfort, fix-it, only one bed, body swap]}
    excluded_tag: {descriptions: [without, Tag to filter out], values: [major character death, angst, amnesia, love triangle, mpreg, high school AU, gore, cheating, first person, unhappy ending]}
    completion: {descriptions: [status, Whether it is finished], values: [complete, ongoing, abandoned, finished, on hiatus, in progress, unfinished]}
    comparator: {descriptions: [more or less, How the length compares to the number], values: [over, under, at least, no more than, around, longer than, less than, exactly]}
    word_count: {descriptions: [length, Number of words], list: large_count}
    pen_name: {descriptions: [author handle, The writer's pseudonym], values: [inkstained_owl, quietcomet, TeaAndTreason, moth_lantern, verbosefox, salt-and-cedar, nightjar88, paperdragons, LadyOfCommas]}
    work_kind: {descriptions: [form, Kind of fanwork], values: [oneshot, drabble, podfic, crossover, series, fanart, translation, sequel, ficlet]}
  templates:
    - "{completion} {fandom} {trope} fics {comparator} {word_count} words"
    - "anything {character} centric with no {excluded_tag}"
    - "has {pen_name} posted the {work_kind} yet"
    - "Rec me a {trope} {work_kind}, I've had a rotten day"
    - "filter out {excluded_tag} across all of {fandom}"
    - "subscribe to {pen_name}"
    - "{character} {trope} {comparator} {word_count}"
    - "is that {fandom} epic by {pen_name} {completion}?"
    - "trying to find a {work_kind} where {character} adopts a cat"
    - "I blocked {excluded_tag} and it's still showing up"
    - "only {completion} works please, I've been burned before"
    - "leave kudos on {pen_name}'s {work_kind}"
    - "My {fandom} draft is {word_count} words, should I split it?"
    - how do i get an invite
    - "yes to {trope}, no to {excluded_tag}"
    - "mark my {character} story as {completion}"
    - "{fandom} {work_kind} exchange signups"
    - "something {comparator} {word_count} words for a long train ride"
    - "Does {pen_name} write {character} well?"
    - "download my {completion} bookmarks as epub"
    - "need a beta reader for {fandom} {trope}"
    - "hide {excluded_tag} and keep it {comparator} novel length"
    - someone reposted my work without credit
    - "gift this {work_kind} to {pen_name}"
    - "most bookmarked {character} fic"

live_stream_moderation:
  slots:
    viewer: {descriptions: [username, Chatter being dealt with], values: [xX_sniper_Xx, toastgoblin, pixelpete99, LunaPlays, gg_no_re, sleepy_badger, n00bmaster, CaptainCrumbs, void_walker7, mossyrock]}
    sanction: {descriptions: [mod action, What to do to the chatter], values: [ban, time out, warn, unban, mute, pardon, kick, restrict, shadow ban]}
    length: {descriptions: [for how long, How long it lasts], list: duration}
    reason: {descriptions: [offence, Why], values: [spamming links, posting spoilers, backseat gaming, typing in all caps, being rude to the mods, self promotion, begging for subs, starting political arguments, impersonating the streamer, flooding emotes]}
    chat_mode: {descriptions: [restriction, Chat restriction], values: [slow, followers only, emote only, subscriber only, shield, unique chat, verified only]}
    toggle: {descriptions: [on or off, State to set], values: ["on", "off", back on, enable, disable]}
    role: {descriptions: [badge, Channel role], values: [moderator, VIP, editor, regular, artist, founder, lead mod]}
    raid_target: {descriptions: [channel, Channel to send viewers to], values: [CozyCrafter, speedrun_sally, TheBreadStream, retro_rick, PianoAtMidnight, dungeon_dad, knit_and_crit, chefmango, LoFiFrog]}
    viewer_count: {descriptions: [audience, Number of viewers], list: large_count}
  templates:
    - "{sanction} {viewer} for {reason}"
    - "{chat_mode} mode {toggle} for {length}"
    - "give {viewer} the {role} badge"
    - "Raid {raid_target} when I wrap up."
    - "{sanction} {viewer} {length}"
    - "if we pass {viewer_count} viewers go to {chat_mode} mode"
    - "auto {sanction} anyone caught {reason}"
    - "link filter {toggle}"
    - "can a {role} bypass {chat_mode} mode?"
    - "shout out {raid_target}, they sent {viewer_count} people last time"
    - "{viewer} is {reason} again, deal with it"
    - "which {role} decided to {sanction} {viewer}"
    - "alerts {toggle} while I take a break"
    - "Is {raid_target} live right now"
    - "is {length} too harsh for {reason}"
    - "clip that!"
    - "we peaked at {viewer_count} and chat was unreadable"
    - "take {role} away from {viewer}"
    - "in {length} start the countdown and send everyone to {raid_target}"
    - "{toggle} {chat_mode} chat pls"
    - "show me {viewer}'s message history"
    - "Never {sanction} a {role} without asking me."
    - why am I dropping frames
    - "set the follower goal to {viewer_count}"
    - "add a rule against {reason}"

classical_concert_hall:
  slots:
    composer: {descriptions: [written by, Composer of the music], values: [Mahler, Bach, Shostakovich, Clara Schumann, Sibelius, Vaughan Williams, Florence Price, Debussy, Arvo Pärt, Beethoven, Dvořák]}
    form: {descriptions: [kind of piece, Musical form], values: [symphony, concerto, string quartet, sonata, requiem, overture, cantata, suite, tone poem, mass]}
    number: {descriptions: [which, Ordinal of the work], list: ordinal}
    key: {descriptions: [tonality, Key of the piece], values: [D minor, C major, E flat, B minor, F sharp minor, A major, G minor, B flat major]}
    instrument: {descriptions: [solo instrument, Featured instrument], values: [cello, piano, violin, oboe, organ, French horn, harpsichord, clarinet, viola, trumpet]}
    ensemble: {descriptions: [orchestra, Group performing], values: [Berlin Philharmonic, LSO, Hallé, Academy of St Martin in the Fields, Chicago Symphony, Concertgebouw, Tallis Scholars, LA Phil, Orchestra of the Age of Enlightenment]}
    conductor: {descriptions: [maestro, Who conducts], values: [Simon Rattle, Marin Alsop, Dudamel, Riccardo Muti, Antonio Pappano, Salonen, Nathalie Stutzmann, Barenboim, Mäkelä]}
    soloist: {descriptions: [guest artist, Featured performer], list: person}
    month: {descriptions: [when, Month of the season], list: month}
  templates:
    - "is anyone doing {composer}'s {number} {form} this season"
    - "{composer} {instrument} {form} in {key}"
    - "When is {conductor} back with the {ensemble}?"
    - "what's {soloist} playing in {month}"
    - "{ensemble} {month} programme"
    - "I booked for {soloist} and now there's a replacement, can I get a refund"
    - "seats with a good view of the {instrument} please"
    - "how long is the {key} {form}"
    - "who is the {instrument} soloist with {conductor}"
    - "programme notes for the {composer} {number}"
    - "Will {soloist} sign CDs after the {form}?"
    - when are you meant to clap
    - "{conductor} {composer} cycle subscription"
    - "was the encore the {composer} in {key}"
    - "any lunchtime {instrument} recitals in {month}"
    - "is the {ensemble} rehearsal open to friends of the hall"
    - "the {number} movement had me in tears, is there a recording"
    - "{soloist} {instrument} masterclass"
    - "Which {form} would suit a total beginner?"
    - "is the {number} the {key} one"
    - "does {conductor} give the pre-concert talk"
    - "choir seats for {ensemble} under {conductor}"
    - "we're visiting in {month} and adore {composer}"
    - is there a dress code
    - "will the {ensemble} {composer} be broadcast"

board_game_cafe:
  slots:
    game: {descriptions: [title, Name of the board game], values: [Catan, Ticket to Ride, Wingspan, Codenames, Azul, Betrayal at House on the Hill, Pandemic, Carcassonne, "7 Wonders", Scrabble, King of Tokyo]}
    liked_game: {descriptions: [similar to, A game the group already enjoys], values: [Monopoly, Risk, Cluedo, Dixit, Uno, Splendor, chess, Exploding Kittens, Trivial Pursuit, Dominion, Jenga]}
    mechanic: {descriptions: [style, How the game works], values: [worker placement, deck building, bluffing, tile laying, cooperative, trick taking, drafting, roll and write, hidden role, auction]}
    weight: {descriptions: [complexity, How hard it is to learn], values: [light, heavy, medium weight, dead simple, brain burning, beginner friendly, crunchy, easy]}
    players: {descriptions: [group size, Number of players], list: count}
    play_time: {descriptions: [length, How long a game takes], list: duration}
    youngest: {descriptions: [child age, Age of the youngest player], list: age}
    component: {descriptions: [piece, A part in the box], values: [dice, meeples, rulebook, score pad, tokens, timer, cards, tiles, board, miniatures]}
    theme: {descriptions: [setting, What it is about], values: [pirates, trains, space, ancient Egypt, zombies, birds, murder mystery, farming, dragons, cooking]}
  templates:
    - "{weight} {mechanic} game for {players}"
    - "we love {liked_game}, would we like {game}"
    - "Our copy of {game} is missing the {component}."
    - "something about {theme} that takes {play_time}"
    - "youngest is {youngest}, is {game} too much"
    - "can someone teach {players} of us {game}"
    - "like {liked_game} but with {theme}"
    - "how many {component} does each person start with"
    - "We've {play_time} left on the table, anything {weight}?"
    - "what does {mechanic} even mean"
    - "{theme} {mechanic} recommendations"
    - "spilled coffee on the {component}, so sorry"
    - "sick of {liked_game}, want something {weight}"
    - "does {game} work with {players}"
    - "birthday party, age {youngest}, obsessed with {theme}"
    - is there a cover charge
    - "can you finish {game} in {play_time}"
    - "is {game} {mechanic} the way {liked_game} is"
    - "{players} players {play_time} {weight}"
    - "Do you sell spare {component} for {game}?"
    - "my kid's {youngest} and already beats me at {liked_game}"
    - "who wins a tie in {game}"
    - "where's the {mechanic} shelf"
    - looking for people to join a game
    - "{weight} stuff with chunky {component}, suitable from {youngest}"

ebook_reader_settings:
  slots:
    book: {descriptions: [title, Book being read], list: title}
    font: {descriptions: [typeface, Typeface of the text], values: [Georgia, Bookerly, OpenDyslexic, Palatino, Helvetica, Baskerville, Literata, Caecilia, Futura]}
    adjustment: {descriptions: [change, How to change something], values: [bigger, smaller, wider, narrower, warmer, dimmer, brighter, tighter, bolder]}
    property: {descriptions: [setting, Display property], values: [text, margins, line spacing, backlight, page tint, letter spacing, headings, footnotes]}
    annotation: {descriptions: [mark type, Kind of mark in the book], values: [highlight, bookmark, note, underline, clipping, comment, dog-ear]}
    highlight_colour: {descriptions: [colour, Colour of the mark], list: colour}
    page: {descriptions: [location, Page number], values: ["12", "245", ninety, "301", "7", "1104", "58", forty two, "176"]}
    lookup_word: {descriptions: [word, Word to look up], values: [crepuscular, phaeton, ennui, palimpsest, sanguine, bailiwick, ha-ha, lugubrious, ersatz, quotidian]}
    target_language: {descriptions: [translate into, Language for translation], list: language}
    device: {descriptions: [reader name, What the user calls their device], list: nickname}
  templates:
    - "make the {property} {adjustment}"
    - "switch {book} to {font}"
    - "what does {lookup_word} mean on page {page}"
    - "Show each {highlight_colour} {annotation} in {book}."
    - "send {book} to {device}"
    - "{lookup_word} in {target_language}?"
    - "jump to {page}"
    - "{font} with {adjustment} {property} please, my eyes are tired"
    - "my {annotation} on page {page} didn't sync to {device}"
    - "translate this paragraph to {target_language}"
    - "how many times does {lookup_word} appear in {book}"
    - "{highlight_colour} {annotation} on this sentence"
    - "Is {font} installed on {device}?"
    - battery drains overnight
    - "a bit {adjustment} still"
    - "why can't I alter the {property} in PDFs"
    - "download the {target_language} dictionary onto {device}"
    - "remove the {annotation} at {page}"
    - "add {lookup_word} to my vocabulary cards"
    - "export just the {highlight_colour} passages from {book}"
    - "{font} doesn't display {target_language} characters properly"
    - "{adjustment} {property} after dark"
    - "How long until I finish this chapter?"
    - "default marker should be {highlight_colour}"
    - "{book} freezes at page {page}"

music_festival_app:
  slots:
    act: {descriptions: [artist, Performer on the bill], list: band}
    other_act: {descriptions: [clashing act, A second performer], list: band}
    stage: {descriptions: [area, Stage at the festival], values: [Main Stage, Big Top, Woodland Stage, Dance Tent, Bandstand, The Barn, Lakeside, Introducing Stage, Second Stage, The Glade]}
    day: {descriptions: [festival day, Day of the festival], list: weekday}
    set_time: {descriptions: [time, Time of the set], list: time}
    pass: {descriptions: [ticket type, Kind of ticket], values: [weekend, VIP, day, early bird, teen, glamping, crew, campervan, accessible]}
    facility: {descriptions: [amenity, On-site facility], values: [water point, toilets, medical tent, lockers, showers, phone charging, lost property, merch stand, cash machine, shuttle stop]}
    campsite: {descriptions: [field, Camping field], values: [Oak Meadow, Quiet Camp, Family Field, Red Camp, Hilltop, Tipi Village, Orchard, Riverside North, Far Pasture]}
    proximity: {descriptions: [how near, Word for how near something is], values: [nearest, closest, nearby, next closest, furthest, within walking distance]}
    friend: {descriptions: [mate, Friend at the festival], list: first_name}
  templates:
    - "when are {act} on"
    - "does {act} clash with {other_act}"
    - "{stage} {day} lineup"
    - "{proximity} {facility} to {campsite}"
    - "Tell {friend} to meet me at {stage} at {set_time}."
    - "can I get into {campsite} with a {pass} wristband"
    - "who's playing {day} {set_time}"
    - "if I leave {act} early will I make {other_act}"
    - "transfer my {pass} ticket to {friend}"
    - "the {facility} by {stage} has a massive queue"
    - "How far is {stage} from {campsite}?"
    - "add {act} {day} to my planner"
    - "is it true {other_act} are replacing {act}"
    - are camping stoves allowed
    - "{friend} feels faint, where's the {proximity} {facility}"
    - "what time do gates open {day} for {pass} holders"
    - "{campsite} is flooded, which field is {proximity}"
    - "Secret set {set_time} {stage}, who is it??"
    - "swap {act} for {other_act} in my schedule"
    - "does {pass} include {facility} access"
    - "share my tent pin in {campsite} with {friend}"
    - "any vegan food {proximity}"
    - my wristband snapped
    - "buzz me before the {set_time} {act} set"
    - "{facility} opening hours {day}"

stock_image_licensing:
  slots:
    query: {descriptions: [shows, What the picture should show], values: [woman laughing on a bicycle, empty office at night, hands kneading dough, wind turbines, team high five, misty pine forest, grandfather reading to a child, coffee beans, aerial view of a container port, cracked phone screen]}
    asset_type: {descriptions: [media, Kind of asset], values: [photo, vector, illustration, footage, icon, "3D render", texture, mockup, pattern]}
    orientation: {descriptions: [shape, Shape of the frame], values: [landscape, portrait, square, panoramic, vertical, horizontal, widescreen]}
    colour: {descriptions: [palette, Dominant colour], list: colour}
    licence: {descriptions: [rights, Licence type], values: [royalty free, editorial, extended, exclusive, standard, rights managed, Creative Commons]}
    usage: {descriptions: [used for, Where it will be used], values: [billboard, book cover, website banner, T-shirt, TV advert, newsletter, packaging, pitch deck, app splash screen]}
    contributor: {descriptions: [photographer, Who created it], list: person}
    asset_id: {descriptions: [image number, Identifier of the asset], list: code}
    print_run: {descriptions: [copies, How many copies will be made], list: large_count}
  templates:
    - "{orientation} {asset_type} {query}"
    - "can I put {asset_id} on a {usage}"
    - "Does the {licence} licence cover {print_run} copies?"
    - "more from {contributor} in {colour} tones"
    - "need {query} for a {usage}, room for text"
    - "{licence} {asset_type} with a {colour} background"
    - "is there a model release for {asset_id}"
    - "how should I credit {contributor} on the {usage}"
    - "same thing but {orientation}"
    - "We're printing {print_run} of the {usage}, what do we owe"
    - "upgrade {asset_id} to {licence}"
    - "search {query}, mostly {colour}, nothing AI generated"
    - "{contributor} {asset_type} portfolio"
    - my downloads reset and I had some left
    - "is {asset_id} big enough for a {orientation} {usage}"
    - "got any {licence} shots of {query}"
    - "recolour this {asset_type} {colour}"
    - "Would {contributor} sell {asset_id} outright?"
    - "quote {licence} {usage} {print_run} units"
    - "the {asset_type} still has a watermark after paying"
    - "{query} {orientation} only"
    - "our run went up to {print_run}, is that a problem"
    - add a teammate to the plan
    - "what's the catch with {licence}"
    - "moodboard of {colour} {orientation} images"

anime_watch_tracker:
  slots:
    anime: {descriptions: [series, Title of the anime], values: [Frieren, Attack on Titan, One Piece, Cowboy Bebop, Spy x Family, Fullmetal Alchemist Brotherhood, Haikyuu, Made in Abyss, Sailor Moon, Mob Psycho 100, March Comes in Like a Lion]}
    episode: {descriptions: [ep number, Episode number], values: ["3", "12", twenty, "148", "1", "24", "1071", seven, "63"]}
    list_status: {descriptions: [list, Watch status], values: [watching, completed, dropped, on hold, plan to watch, rewatching, paused]}
    score: {descriptions: [my mark, Score the user gives], values: ["7", "9.5", ten, "4", "8", six, "2", "10", "6.5"]}
    studio: {descriptions: [animated by, Animation studio], values: [MAPPA, Kyoto Animation, Bones, Madhouse, Ghibli, Trigger, ufotable, Wit, Production I.G, Sunrise]}
    demographic: {descriptions: [genre, Category of anime], values: [shonen, isekai, slice of life, mecha, shojo, seinen, magical girl, sports, romcom, iyashikei]}
    season: {descriptions: [cour, Broadcast season], values: [spring, summer, fall, winter, autumn]}
    year: {descriptions: [aired, Year it aired], list: year}
    audio: {descriptions: [sub or dub, Subtitled or dubbed], values: [subbed, dubbed, raw, dual audio, simuldub]}
    entry_kind: {descriptions: [release type, Kind of release], values: [OVA, movie, recap, special, spin-off, prequel, manga, light novel]}
  templates:
    - "just finished {anime} episode {episode}"
    - "mark {anime} {list_status} and give it a {score}"
    - "{season} {year} {demographic} chart"
    - "What has {studio} got coming this {season}?"
    - "is the {anime} {entry_kind} available {audio}"
    - "is ep {episode} filler"
    - "pick a random {demographic} from my {list_status} pile"
    - "everything I scored {score} in {year}"
    - "{studio} {demographic} {audio}"
    - "do I need to see the {entry_kind} before episode {episode}"
    - "The {entry_kind} was a solid {score} for me"
    - "how many shows have I got as {list_status}"
    - "did {studio} animate the {year} {anime}"
    - import my old list
    - "when does {anime} {episode} come out {audio}"
    - "bump {anime} to {score}, that finale was unreal"
    - "move all my {season} shows to {list_status}"
    - "I only watch {audio}, any good {demographic}?"
    - "where does the {entry_kind} pick up after {anime}"
    - "best openings of {season} {year}"
    - "set progress to {episode}, status {list_status}"
    - "my average for {studio} can't really be {score}"
    - hide spoilers in the comments
    - "{anime} watch order"
    - "Any {studio} {entry_kind} worth a look?"

photo_print_lab:
  slots:
    product: {descriptions: [item, What is being made], values: [canvas, photo book, prints, calendar, mug, poster, jigsaw, fridge magnets, greeting cards, acrylic block]}
    size: {descriptions: [dimensions, Size of the print], values: ["6x4", "5 by 7", A3, "8x10", "12 inch square", A4, "20x30", wallet size, "40 x 60 cm", extra large]}
    finish: {descriptions: [paper, Surface finish], values: [gloss, matte, lustre, metallic, satin, fine art, pearl, silk]}
    quantity: {descriptions: [copies, How many], list: count}
    frame_colour: {descriptions: [frame, Colour of the frame or border], list: colour}
    film_stock: {descriptions: [film, Roll of film to develop], values: [Portra 400, HP5, Kodak Gold, Tri-X, Velvia, CineStill 800T, Ektar, Fuji Superia, Delta 3200]}
    defect: {descriptions: [problem, What is wrong with the result], values: [washed out, too dark, badly cropped, scratched, pixelated, bent, streaky, upside down, orange]}
    order_no: {descriptions: [order, Order number], list: code}
    needed_by: {descriptions: [deadline, When it must arrive], list: date}
    recipient: {descriptions: [gift for, Who it is for], list: relative}
  templates:
    - "{quantity} {size} {finish} {product}"
    - "develop and scan {quantity} rolls of {film_stock}"
    - "order {order_no} came out {defect}"
    - "Can a {product} reach my {recipient} by {needed_by}?"
    - "{size} in a {frame_colour} frame, how much"
    - "is {finish} better for {film_stock} shots"
    - "the {product} is {defect} and it was for my {recipient}"
    - "change {order_no} to {finish}"
    - "will a phone pic look {defect} at {size}"
    - "{film_stock} negatives back by {needed_by} possible?"
    - "I asked for {frame_colour} borders on {order_no}"
    - "gift wrap the {product} for my {recipient}, no receipt"
    - do you still do passport pictures
    - "Reprint the {defect} ones, {size} {finish}"
    - "can you push {film_stock} two stops"
    - "{frame_colour} {size} {product} preview"
    - "where's {order_no}, I need it {needed_by}"
    - "my {recipient} wants {quantity} more of the wedding one"
    - "why are my {film_stock} scans so {defect}"
    - "bulk price on {quantity} {product}"
    - "Would a {frame_colour} mount suit {finish} paper"
    - "{product} rush job for {needed_by}"
    - upload keeps timing out
    - "autofill the {product} from my holiday pictures"
    - "repeat {order_no} but {size}"

music_production_daw:
  slots:
    track: {descriptions: [channel, Track in the session], values: [kick, lead vocal, bassline, hi-hats, pad, rhythm guitar, snare, backing vox, drum bus, strings, master]}
    source_track: {descriptions: [sidechain from, Track that feeds or triggers another], values: [kick, snare, lead vocal, click, sub, clap, piano, toms, ghost trigger]}
    effect: {descriptions: [plugin, Audio effect], values: [reverb, compressor, delay, EQ, chorus, limiter, saturation, de-esser, low pass filter, gate, autotune]}
    amount: {descriptions: [value, Numeric amount], values: ["3", "6", "120", "0.5", twelve, "250", "40", "1.5", "80", two]}
    amount_unit: {descriptions: [unit, Unit of the amount], values: [dB, Hz, ms, cents, semitones, kHz, ticks, percent]}
    command: {descriptions: [action, What to do to the track], values: [solo, mute, arm, bounce, quantise, freeze, normalise, duplicate, unmute, comp]}
    song_section: {descriptions: [part, Part of the arrangement], values: [intro, second verse, pre-chorus, bridge, drop, outro, breakdown, middle eight, hook]}
    bpm: {descriptions: [tempo, Beats per minute], values: ["128", "90", "174", "140", seventy two, "100", "85", "116", "160"]}
    timbre: {descriptions: [character, Desired sound quality], values: [warmer, punchier, less muddy, airier, wider, grittier, tighter, more lo-fi, darker]}
    project: {descriptions: [session name, Name of the project], list: nickname}
  templates:
    - "{command} the {track} in the {song_section}"
    - "pull the {track} down {amount} {amount_unit}"
    - "sidechain the {track} {effect} to the {source_track}"
    - "Open {project} and set it to {bpm} bpm."
    - "make the {song_section} {track} {timbre}"
    - "{effect} {amount} {amount_unit}"
    - "duck the {track} whenever the {source_track} hits"
    - "which {effect} setting sounds {timbre}"
    - "{command} {track}"
    - "ramp up to {bpm} going into the {song_section}"
    - "save as {project} then {command} the {track}"
    - "there's a click at the start of the {song_section}"
    - "Can the {source_track} trigger the {effect}?"
    - getting awful latency when I record
    - "shift it {amount} {amount_unit} so it feels {timbre}"
    - "{project} crashes whenever I load the {effect}"
    - "stretch this loop to {bpm}"
    - "match the {track} groove to the {source_track}"
    - "I want the whole {project} mix {timbre}"
    - "bypass {effect} for the {song_section} only"
    - "how do i {command} several takes at once"
    - "export stems from {project} at {bpm}"
    - "Try {amount} {amount_unit} on the {track} {effect}"
    - metronome off
    - "new beat, {bpm}, {timbre} than the last one"

magazine_subscription_desk:
  slots:
    magazine: {descriptions: [publication, Magazine title], values: [New Yorker, National Geographic, Vogue, Private Eye, Economist, Good Housekeeping, Wired, Radio Times, New Scientist, Rolling Stone, Country Life]}
    plan: {descriptions: [package, Subscription type], values: [print, digital, print and digital, student, all access, trial, gift]}
    term: {descriptions: [length, Length of the subscription], values: [six months, a year, "12 issues", two years, "3 months", a quarter, "26 weeks", eighteen months]}
    issue_month: {descriptions: [issue, Month of an issue], list: month}
    old_address: {descriptions: [previous address, Address being left], list: address}
    new_address: {descriptions: [deliver to, Address to deliver to], list: address}
    request: {descriptions: [action, What the subscriber wants done], values: [renew, cancel, suspend, restart, extend, downgrade, transfer, upgrade]}
    subscriber_no: {descriptions: [account number, Subscriber number], list: code}
    payment: {descriptions: [pay with, Payment method], list: payment}
    price: {descriptions: [rate, Price charged or offered], list: money}
  templates:
    - "{request} my {magazine} {plan} subscription"
    - "moving from {old_address} to {new_address}"
    - "The {issue_month} {magazine} never arrived."
    - "{term} of {magazine} for {price}, is that offer still on"
    - "account {subscriber_no}, please {request} after the {issue_month} issue"
    - "why did you take {price} by {payment}"
    - "copies are still going to {old_address}"
    - "send {term} {plan} to {new_address}"
    - "Can I {request} using {payment}?"
    - "{magazine} {issue_month} back issue"
    - I was promised a free tote bag
    - "subscriber {subscriber_no} can't log in to the {plan} edition"
    - "from {issue_month} deliver to {new_address} instead of {old_address}"
    - "it's jumped to {price} so I'd like to {request}"
    - "does {plan} include the archive"
    - "{request} for {term} and bill my {payment}"
    - "label shows {subscriber_no} and {old_address}, both out of date"
    - "How much is {magazine} for {term}?"
    - "post a replacement {issue_month} copy to {new_address}"
    - stop the auto renewal letters
    - "switch {subscriber_no} over to {payment}"
    - "{magazine} {plan} {price} promo not applying"
    - "my mother at {old_address} has died and still gets {magazine}"
    - "any fee to {request} early"
    - cover was torn and soaked through

mmo_guild_manager:
  slots:
    member: {descriptions: [character name, Guild member's character], values: [Thornwick, Zaraya, Grumblebeard, Moonpetal, Kaelthorn, Stabbitha, Orlok, Fizzwidget, Brynhild, Healzforu]}
    class: {descriptions: [job, Character class], values: [paladin, rogue, druid, warlock, bard, hunter, white mage, death knight, monk, necromancer]}
    role: {descriptions: [party role, Role in the group], values: [tank, healer, DPS, support, off-tank, ranged, melee, crowd control]}
    raid: {descriptions: [dungeon, Instance being run], values: [Molten Core, Vault of Glass, Icecrown Citadel, Karazhan, Tomb of the Ash King, Sunken Spire, Naxxramas, Halls of Winter, Black Temple]}
    difficulty: {descriptions: [mode, Difficulty tier], values: [normal, heroic, mythic, savage, hardcore, story mode, veteran]}
    old_rank: {descriptions: [current rank, Rank held now], values: [recruit, initiate, member, raider, officer, social, trialist]}
    new_rank: {descriptions: [promoted to, Rank to be given], values: [member, raider, officer, quartermaster, raid leader, social, guild master]}
    loot: {descriptions: [item, Item in the bank or dropped], values: [health potions, dragon scales, iron ore, flasks, enchanted boots, legendary staff, runes, mount, silk cloth, gems]}
    quantity: {descriptions: [stack, How many], list: count}
    start: {descriptions: [raid time, When the run starts], list: moment}
  templates:
    - "sign {member} up as {role} for {raid}"
    - "schedule {difficulty} {raid} {start}"
    - "promote {member} from {old_rank} to {new_rank}"
    - "We're short {quantity} {role} for the run {start}"
    - "who took {quantity} {loot} out of the bank"
    - "recruiting {class} {role} for {difficulty} progression"
    - "does the {loot} drop in {raid} on {difficulty}"
    - "every {old_rank} with good attendance becomes {new_rank}"
    - "{member} is rerolling {class}"
    - "give the {loot} to {member}, won the roll fair and square"
    - "Can't make it {start}, bench me"
    - "how many {class} mains have we got"
    - "I've been {old_rank} forever, when do I get {new_rank}?"
    - "{raid} {difficulty} strategy for a {class}"
    - set the message of the day
    - "deposit {quantity} {loot}"
    - "kick any inactive {old_rank}"
    - "make {member} {new_rank}"
    - "Is a {class} viable as {role} this patch?"
    - "ping each {role} {start} about {raid}"
    - "need {quantity} more {class} signups"
    - "we wiped all night on {raid}, show the logs"
    - "{old_rank} {member} is asking for {loot}"
    - what's the voice chat link
    - "bump my alt to {new_rank} please"

radio_request_line:
  slots:
    song: {descriptions: [tune, Song being requested], values: [Here Comes the Sun, September, Fast Car, Walking on Sunshine, Dreams, Lovely Day, Don't Stop Me Now, Teenage Kicks, Stand by Me, Born to Run, At Last]}
    band: {descriptions: [artist, Who performs it], list: band}
    dedicatee: {descriptions: [for, Relation the request is for], list: relative}
    caller: {descriptions: [from, Name of the listener], list: first_name}
    town: {descriptions: [calling from, Where the listener is], list: city}
    occasion: {descriptions: [event, What is being celebrated], values: [birthday, anniversary, retirement, graduation, driving test, wedding, new baby, first day at work, engagement, exam results]}
    message: {descriptions: [shout out, Words to be read on air], values: [love you to the moon and back, hang in there nearly home, sorry about the car, we're all so proud of you, put the kettle on, miss you loads, get well soon, thanks for everything you do]}
    presenter: {descriptions: [DJ, Host of the show], list: person}
    show_slot: {descriptions: [programme, Show on the schedule], values: [breakfast, drivetime, late night, mid-morning, weekend brunch, afternoon, overnight, golden hour]}
    aired_at: {descriptions: [time heard, Time something was on air], list: time}
  templates:
    - "{caller} in {town} here, any chance of {song}"
    - "play some {band} for my {dedicatee}'s {occasion}"
    - "Could {presenter} say {message} on the {show_slot} show?"
    - "what was that track at {aired_at}"
    - "{song} {band} pleeease"
    - "tell my {dedicatee} {message}, from {caller}"
    - "who's covering {show_slot} while {presenter} is away"
    - "Stuck in traffic outside {town}, cheer us up with {song}"
    - "can it go out around {aired_at}, that's when my {dedicatee} listens"
    - "{occasion} shout out: {message}"
    - "{presenter} read my name wrong, it's {caller}"
    - "you play far too much {band} on {show_slot}"
    - "what frequency are you on in {town}"
    - how do I enter the cash competition
    - "{song} was our first dance and it's our {occasion}"
    - "listen again {presenter} {show_slot}"
    - "Was that {band} just before the {aired_at} news?"
    - "sign it {caller} {town}"
    - "dedicate {song} to my {dedicatee} with the words {message}"
    - "I missed my {occasion} mention, was it about {aired_at}"
    - "hi {presenter}, loving the show, {caller} x"
    - "when's the {band} live session"
    - you've gone all crackly
    - "pick anything upbeat for a {occasion} in {town}"
    - "{show_slot} request {song}"

coin_collection_catalogue:
  slots:
    denomination: {descriptions: [face value, Kind of coin], values: [sovereign, half dollar, fifty pence, florin, dime, sixpence, denarius, five franc, crown, penny, peso]}
    design: {descriptions: [series, Design or series name], values: [Morgan, Walking Liberty, Kew Gardens, Mercury, Britannia, Buffalo, Maple Leaf, Young Head, Indian Head, Peter Rabbit]}
    metal: {descriptions: [composition, What it is made of], values: [silver, gold, copper, bronze, cupronickel, platinum, brass, zinc]}
    mint: {descriptions: [struck at, Where it was struck], values: [Carson City, Royal Mint, Denver, San Francisco, Perth, Philadelphia, Ottawa, New Orleans, Bombay]}
    from_year: {descriptions: [earliest, "First year of a range, or the coin's date"], list: year}
    to_year: {descriptions: [latest, Last year of a range], list: year}
    grade: {descriptions: [condition, State of preservation], values: [uncirculated, proof, very fine, MS65, extremely fine, worn, AU58, cleaned, poor]}
    country: {descriptions: [issuer, Issuing country], list: country}
    flaw: {descriptions: [mint error, Striking error], values: [doubled die, off-centre strike, missing date, clipped edge, rotated reverse, die crack, wrong planchet, overdate]}
    paid: {descriptions: [cost, Amount paid or offered], list: money}
  templates:
    - "add a {from_year} {design} {denomination}, {grade}"
    - "list my {country} coins from {from_year} to {to_year}"
    - "Is {paid} too much for a {grade} {design}?"
    - "found a {denomination} with a {flaw} in my change"
    - "how do I tell if it's {mint}"
    - "{metal} {denomination} melt value"
    - "which dates am I missing between {from_year} and {to_year}"
    - "when did {country} stop using {metal}"
    - "{mint} {design} mintage up to {to_year}"
    - "Does a {flaw} make it worth more than {paid}?"
    - "bought a {metal} piece at a boot sale for {paid}"
    - should I polish them
    - "is the {flaw} known on {mint} issues"
    - "{country} {metal} commemoratives {from_year} - {to_year}"
    - "change the {design} to {grade}"
    - "Grandad's tin is full of {country} {denomination} coins"
    - "dealer offered {paid} for my {mint} {denomination}"
    - "{design} {flaw} photos"
    - "total weight of my {metal} holdings"
    - "nothing later than {to_year} and only {grade}"
    - "What's the lettering round the rim of the {design} mean"
    - print an inventory for the insurer
    - "{from_year} {mint} {denomination} rare?"
    - "the green spots on my {grade} {metal} set are spreading"
    - "any auctions for {country} banknotes soon"

comedy_club_bookings:
  slots:
    comedian: {descriptions: [comic, Performer's name], list: person}
    night: {descriptions: [event, Kind of comedy night], values: [open mic, improv jam, roast battle, new material night, late show, sketch revue, gong show, charity gala, tour preview]}
    humour: {descriptions: [style, Style of comedy], values: [deadpan, observational, filthy, political, surreal, clean, musical, dark, one-liner]}
    date: {descriptions: [when, Date of the show], list: date}
    party_size: {descriptions: [people, Size of the group], list: count}
    table_spot: {descriptions: [seating, Where to sit], values: [front row, back corner, bar stools, balcony, side booth, middle tables, mezzanine, aisle]}
    billing: {descriptions: [slot on the bill, Place on the bill], values: [headliner, opener, MC, support, closer, compere, middle spot, special guest]}
    set_length: {descriptions: [stage time, Length of a set], values: [five minutes, ten mins, twenty minutes, an hour, "7 minutes", half an hour, "45 min"]}
    branch: {descriptions: [club location, City of the club], list: city}
  templates:
    - "{party_size} for the {night} {date}"
    - "who's the {billing} in {branch} {date}"
    - "Is {comedian} quite {humour}? Bringing my in-laws."
    - "anywhere but the {table_spot}, I don't want to get picked on"
    - "can I get {set_length} at your {night}"
    - "{comedian} {branch} dates"
    - "work do, {party_size} of us, {table_spot} if poss"
    - "how long does the {billing} do, {set_length}?"
    - "I'm a {humour} act looking for {billing} work"
    - "is the {branch} {night} free entry"
    - "Someone in the {table_spot} heckled {comedian} all evening"
    - "anything {humour} on {date}"
    - "{comedian} only did {set_length} and we paid full whack"
    - do you lock phones away
    - "move our party of {party_size} to the {table_spot}"
    - "who won the {night} in {branch}"
    - "Has {comedian} pulled out as {billing}?"
    - "can you see the stage ok from the {table_spot}"
    - "I've got {set_length} of {humour} stuff, where do I send a tape"
    - "{night} {date} waiting list"
    - "we're down to {party_size}, refund the rest"
    - is there a drinks minimum
    - "what time is the {billing} on at the {night}"
    - "first date in {branch}, nothing too {humour}"
    - "will {comedian} be filming {date}"

camera_gear_rental:
  slots:
    maker: {descriptions: [brand, Manufacturer], values: [Canon, Sony, Nikon, Fujifilm, Leica, Blackmagic, ARRI, Sigma, Panasonic, Hasselblad]}
    model: {descriptions: [body, Camera model], values: [R5, A7 IV, Z8, X-T5, FX3, Alexa Mini, Q3, GH6, Pocket 6K, "5D Mark IV"]}
    gear: {descriptions: [equipment, Kind of equipment], values: [lens, gimbal, tripod, softbox, shotgun mic, monitor, slider, flash, lav kit, ND filter, drone]}
    focal_length: {descriptions: [mm, Focal length], values: ["35mm", "50mm", "24-70", "70-200", "85 mil", "16mm", "100-400mm", "135mm", "600mm"]}
    aperture: {descriptions: [f-stop, Maximum aperture], values: [f/1.4, f2.8, f/4, "1.2", T1.5, f/1.8, f5.6]}
    pickup_date: {descriptions: [from, First day of hire], list: date}
    return_date: {descriptions: [until, Last day of hire], list: date}
    shoot: {descriptions: [job, What is being shot], values: [wedding, music video, wildlife, interview, real estate, product, short film, football, astro, headshot]}
    deposit: {descriptions: [hold, Security deposit], list: money}
    accessory: {descriptions: [extra, Small add-on], values: [batteries, memory cards, charger, rain cover, cage, HDMI cable, hard case, strap, adapter]}
  templates:
    - "{maker} {model} {pickup_date} to {return_date}"
    - "got a {focal_length} {aperture} free {pickup_date}?"
    - "Which {gear} would you suggest for a {shoot} shoot?"
    - "can I keep the {gear} until {return_date}"
    - "does the {model} come with {accessory}"
    - "when do I get my {deposit} back"
    - "{maker} {focal_length} {aperture} day rate"
    - "is {aperture} fast enough for {shoot} work"
    - "I dropped the {gear}, will I lose the whole {deposit}"
    - "throw in {accessory} with the {maker}"
    - "Will this {gear} take the weight of a {model} and a {focal_length}?"
    - "{shoot} job got moved, collecting {pickup_date} now"
    - "forgot to pack the {accessory}, can drop by {return_date}"
    - do I need my own insurance
    - "why is the hold {deposit} for one {gear}"
    - "there's dust on the {model} sensor"
    - "{focal_length} or something longer for {shoot}"
    - "courier the {gear} out {pickup_date} and fetch it {return_date}"
    - "Swap the {aperture} for something cheaper"
    - "are {maker} {accessory} included"
    - "any ex-rental {maker} {model} for sale"
    - "can my producer pay the {deposit}"
    - what ID do you need
    - "full {shoot} package with {gear} and {accessory}"
    - "the {focal_length} won't autofocus at {aperture}"

crossword_puzzle_helper:
  slots:
    clue_number: {descriptions: [number, Number of the clue], values: ["1", "14", twenty two, "7", "31", nine, "18", "45", "5"]}
    direction: {descriptions: [across or down, Direction of the entry], values: [across, down, ac, dn]}
    clue: {descriptions: [clue text, Wording of the clue], values: [river through Vienna, baker's raising agent, one who keeps bees, confused actor makes a vehicle, small songbird, opposite of ebb, it has keys but no locks, Greek letter after sigma, fuss about nothing]}
    letters: {descriptions: [length, Number of letters], list: count}
    guess: {descriptions: [answer, Word the solver tries], values: [Danube, yeast, apiarist, wren, piano, ado, oboe, eerie, stanza, gazebo]}
    puzzle: {descriptions: [kind, Type of puzzle], values: [cryptic, mini, quick, jumbo, codeword, acrostic, themeless, prize puzzle]}
    day: {descriptions: [edition, Day of the puzzle], list: weekday}
    action: {descriptions: [assist, Help wanted], values: [reveal, check, clear, explain, skip, pencil in, reset]}
    extent: {descriptions: [target, How much of the grid], values: [letter, word, grid, square, corner, row]}
    setter: {descriptions: [constructor, Who compiled it], values: [Araucaria, Paul, Arachne, Rufus, Picaroon, Azed, Everyman, Nutmeg, Vlad, Brendan]}
  templates:
    - "{action} {clue_number} {direction}"
    - "{clue}, {letters} letters"
    - "is {clue_number} {direction} {guess}?"
    - "Open the {day} {puzzle}."
    - "{action} this {extent}"
    - "why is {guess} the answer to {clue}"
    - "any more {puzzle} grids by {setter}"
    - "stuck on {clue} for ages, just a nudge please"
    - "{guess} doesn't fit, I need {letters}"
    - "{setter}'s {day} one was brutal"
    - "put {guess} in {clue_number} {direction}"
    - "Will it break my streak if I {action} a {extent}?"
    - "read me the {direction} clues"
    - "anagrams of {guess}"
    - pause the timer
    - "what's my best time on a {day} {puzzle}"
    - "the clue says {clue} and it crosses {clue_number}"
    - "didn't mean to {action} the whole {extent}"
    - "is there a hidden theme in the {setter} {puzzle}"
    - "Which {direction} entries have {letters} letters"
    - "one {extent} is wrong somewhere and I can't see it"
    - "print {day}'s with bigger boxes"
    - "{letters} letter word for {clue}"
    - "how hard is {setter} for a beginner"
    - solve with a friend

fan_convention_desk:
  slots:
    guest: {descriptions: [celebrity, Guest appearing], list: person}
    franchise: {descriptions: [fandom, Franchise concerned], values: [Star Wars, Doctor Who, Pokémon, Marvel, The Witcher, Stranger Things, Final Fantasy, Buffy, Warhammer, Game of Thrones, Transformers]}
    activity: {descriptions: [session type, Kind of session], values: [panel, photo op, autograph session, screening, masquerade, workshop, meetup, quiz, table read]}
    hall: {descriptions: [room, Where it is held], values: [Hall H, Artist Alley, Ballroom B, Room 204, North Concourse, Main Theatre, Dealers' Room, Level 3 lounge, Platinum Suite]}
    badge: {descriptions: [pass, Badge type], values: [priority, three day, press, exhibitor, child, single day, diamond, volunteer]}
    day: {descriptions: [which day, Day of the convention], list: weekday}
    prop: {descriptions: [costume item, Prop or costume piece], values: [foam sword, lightsaber, bow, wings, replica blaster, stilts, helmet, wooden staff, shield, chainmail]}
    prop_size: {descriptions: [length, Size of the prop], list: length}
    time: {descriptions: [starts, Time of a session], list: time}
  templates:
    - "when's the {guest} {activity}"
    - "can I bring a {prop_size} {prop}"
    - "{franchise} {activity} {day}"
    - "Does a {badge} badge skip the line for {hall}?"
    - "my {activity} at {time} clashes with {guest}"
    - "where can I glue my {prop} back together near {hall}"
    - "will {guest} sign my {prop}"
    - "what's in {hall} {day} {time}"
    - "lost my {badge} badge somewhere round {hall}"
    - "any {franchise} guests announced"
    - "Security took my {prop} for being over {prop_size}"
    - "is {guest} only there {day}"
    - "can {badge} holders get in before {time}"
    - is there a quiet room
    - "{franchise} cosplayers, are we gathering at {time}?"
    - "do the lockers fit something {prop_size} long"
    - "add {day} to my {badge} pass"
    - "Is the {activity} in {hall} being streamed"
    - "who sells {franchise} pins in {hall}"
    - "{guest} cancelled so refund my {activity}"
    - "my {franchise} costume is {prop_size} wide, which entrance"
    - "{badge} collection opens {time} right?"
    - where's bag drop
    - "{prop} rules for the {activity}"
    - "how early should I queue for {guest} on {day}"

creator_channel_analytics:
  slots:
    metric: {descriptions: [stat, Figure being measured], values: [views, watch time, subscribers, click-through rate, revenue, impressions, retention, likes, comments, shares]}
    video: {descriptions: [upload title, Title of an upload], values: [I Built a Canoe in My Garage, Ranking Every Biscuit, A Week in Lisbon, Studio Tour, Why Bridges Don't Fall Down, My Morning Routine, Fixing a Free Piano, "100 Days of Drawing", We Need to Talk]}
    period: {descriptions: [range, Period reported on], list: period}
    baseline_period: {descriptions: [compared with, Period to compare against], list: period}
    breakdown: {descriptions: [group by, Dimension to split by], values: [age group, device, traffic source, gender, geography, search term, hour of day, playlist]}
    content_format: {descriptions: [format, Kind of upload], values: [shorts, livestreams, long-form videos, premieres, community posts, podcasts, vlogs]}
    extreme: {descriptions: [rank, Which end of the ranking], values: [highest, lowest, best, worst, most, fewest, fastest growing, weakest]}
    country: {descriptions: [audience location, Where viewers are], list: country}
    threshold: {descriptions: [milestone, A target number], list: large_count}
    trend: {descriptions: [movement, How a figure moved], values: [dropped, spiked, doubled, flatlined, dipped, recovered, tanked, climbed]}
  templates:
    - "{metric} {period} versus {baseline_period}"
    - "which {content_format} had the {extreme} {metric}"
    - "Split {video} {metric} by {breakdown}."
    - "any idea why {metric} {trend} {period}"
    - "tell me when {video} passes {threshold}"
    - "{country} {metric} {period}"
    - "my {content_format} have {trend} compared to {baseline_period}"
    - "{extreme} {breakdown} for {content_format}"
    - "where do people click away in {video}"
    - "How far off {threshold} {metric} am I?"
    - "traffic from {country} suddenly {trend}, bots?"
    - "was {period} better than {baseline_period}"
    - "sponsor wants a {breakdown} report for {country}"
    - when's my next payout
    - "list {content_format} with under {threshold} {metric}"
    - "{video} {trend} after I changed the thumbnail"
    - "use {baseline_period} as the benchmark"
    - "Who's my {extreme} audience by {breakdown}"
    - "is {video} blocked in {country}"
    - "chart {metric} for {content_format} against {baseline_period}"
    - "{extreme} performer {period}"
    - "we hit {threshold} in {country}!!"
    - explain the yellow dollar icon
    - "export {breakdown} numbers to a spreadsheet"
    - "should I give up on {content_format}"

tabletop_rpg_assistant:
  slots:
    character: {descriptions: [hero, Player character's name], values: [Elowen, Brother Tuck, Grak, Sir Percival, Nyx, Durgan Ironfoot, Pip, Seraphine, Old Mags, Vesper]}
    ancestry: {descriptions: [race, Character's people], values: [elf, dwarf, tiefling, halfling, half-orc, gnome, human, dragonborn, goliath]}
    class: {descriptions: [profession, Character class], values: [wizard, cleric, barbarian, ranger, rogue, bard, paladin, sorcerer, artificer]}
    monster: {descriptions: [enemy, Creature being fought], values: [goblin, owlbear, young red dragon, mimic, lich, gelatinous cube, bandit captain, dire wolf, troll, skeleton]}
    spell: {descriptions: [magic, Spell being cast], values: [Fireball, Mage Hand, Cure Wounds, Counterspell, Hold Person, Misty Step, Speak with Animals, Eldritch Blast, Wall of Force]}
    dice: {descriptions: [roll, Dice to roll], values: [d20, "2d6", "8d6", "1d8+3", d100, "4d4", "3d10", a d12]}
    amount: {descriptions: [points, Number of points], list: count}
    damage_type: {descriptions: [element, Type of damage], values: [fire, necrotic, piercing, psychic, cold, poison, radiant, bludgeoning, lightning]}
    condition: {descriptions: [status, Condition affecting someone], values: [prone, stunned, invisible, charmed, grappled, frightened, paralysed, unconscious, blinded]}
    terrain: {descriptions: [setting, Where the scene is set], values: [swamp, ruined temple, mountain pass, sewer, haunted forest, desert, dockside tavern, abandoned mine, frozen lake]}
  templates:
    - "{character} casts {spell} at the {monster}"
    - "roll {dice} {damage_type}"
    - "The {monster} takes {amount} {damage_type} damage."
    - "make me a {ancestry} {class} shopkeeper"
    - "{character} is {condition} until next turn"
    - "random {terrain} encounter for {amount} players"
    - "can a {class} learn {spell}"
    - "is a {monster} immune to {damage_type}"
    - "heal {character} for {dice}"
    - "Describe a {terrain} with a {monster} lurking in it"
    - "can you cast {spell} while {condition}"
    - "{ancestry} name ideas"
    - "level {character} up as a {class}"
    - whose turn is it
    - "{dice} with advantage, the {monster} is {condition}"
    - "does a {ancestry} resist {damage_type}"
    - "spawn {amount} {monster} minions in the {terrain}"
    - "What's the range on {spell}?"
    - "backstory for a {ancestry} {class} raised in a {terrain}"
    - "{character} gets {amount} gold"
    - "remind me what {condition} does"
    - "is {spell} {dice} or more when upcast"
    - everyone takes a long rest
    - "{terrain} ambience please"
    - "{monster} stat block"

secondhand_bookshop:
  slots:
    title: {descriptions: [book, Title sought], values: [The Wind in the Willows, Catch-22, Rebecca, On the Road, The Left Hand of Darkness, Brideshead Revisited, Beloved, A Room with a View, Casino Royale, The Bell Jar, Three Men in a Boat]}
    author: {descriptions: [by, Writer], values: [Graham Greene, Virginia Woolf, Wodehouse, James Baldwin, Tolkien, Iris Murdoch, Hemingway, Daphne du Maurier, Roald Dahl, Orwell]}
    illustrator: {descriptions: [pictures by, Who illustrated it], values: [Arthur Rackham, Quentin Blake, E. H. Shepard, Edward Gorey, Tove Jansson, Aubrey Beardsley, Pauline Baynes, Gustave Doré, Ardizzone]}
    publisher: {descriptions: [press, Publishing house], values: [Penguin, Faber, Folio Society, Virago, Gollancz, Knopf, Jonathan Cape, Everyman's Library, Ladybird, Scribner]}
    binding: {descriptions: [cover, How it is bound], values: [hardback, paperback, leather bound, clothbound, slipcased, pamphlet, softcover]}
    printing: {descriptions: [edition, Which edition], list: ordinal}
    feature: {descriptions: [special quality, What makes the copy special], values: [signed, inscribed, numbered, uncut, ex-library, annotated, unread, price-clipped]}
    section: {descriptions: [shelf, Subject section of the shop], values: [local history, poetry, natural history, crime, cookery, military, travel writing, theology, sheet music, railways]}
    price: {descriptions: [cost, Price], list: money}
  templates:
    - "{feature} {printing} edition {title}"
    - "have you any {author} in {binding}"
    - "I'm after the {title} with {illustrator} plates"
    - "Would you buy four boxes of old {publisher} {section}?"
    - "is {price} your best on the {feature} {author}"
    - "where's {section}, upstairs?"
    - "how do I tell a {publisher} {printing} impression"
    - "{illustrator} {binding} under {price}"
    - "does the {title} still have its dust jacket"
    - "Keep an eye out for anything {feature} by {author}"
    - "the {binding} I ordered smells of damp"
    - "did {illustrator} ever do {author}"
    - "{publisher} {title} {binding}"
    - do you post abroad
    - "what's a {printing} printing of {title} worth"
    - "new arrivals in {section} around {price}"
    - "Your listing didn't say it was {feature}."
    - "I collect {illustrator}, especially for {publisher}"
    - "can you repair a {binding} with a loose spine"
    - "had this book as a child, something about a lighthouse"
    - "only the {printing} volume of the {author} letters"
    - "trade my {section} books for {price} credit"
    - "is the {feature} copy authenticated"
    - "{author} {title} in stock?"
    - "present for a {section} buff, {binding} preferably"

subtitle_workbench:
  slots:
    source_language: {descriptions: [from language, Language spoken in the video], list: language}
    target_language: {descriptions: [to language, Language of the subtitles], list: language}
    offset: {descriptions: [shift, Amount of time to shift], values: ["200", "2", "1.5", "500", twelve, "40", three, "750"]}
    offset_unit: {descriptions: [unit, Unit of the shift], values: [milliseconds, seconds, frames, ms, secs]}
    shift_direction: {descriptions: [earlier or later, Which way to shift], values: [earlier, later, forward, back, sooner, ahead]}
    file_format: {descriptions: [output, Subtitle file format], values: [SRT, VTT, ASS, TTML, SCC, EBU STL, plain text]}
    cue: {descriptions: [line number, Number of the subtitle cue], values: ["14", "203", "88", "1", "560", forty, "1021", "37"]}
    speaker: {descriptions: [who's talking, Name of the speaker], list: first_name}
    screen_position: {descriptions: [placement, Where the text sits], values: [top, bottom, top left, centre, lower right, bottom centre, upper third]}
    text_colour: {descriptions: [colour, Colour of the text], list: colour}
    new_text: {descriptions: [wording, Replacement wording], values: [I never said that, door slams, we leave at dawn, tense music builds, you had one job, phone buzzing, where did you hide it, crowd cheering, not without my brother]}
  templates:
    - "translate the {source_language} track into {target_language}"
    - "move everything {offset} {offset_unit} {shift_direction}"
    - "cue {cue} should read {new_text}"
    - "Make {speaker}'s lines {text_colour}."
    - "export {target_language} {file_format}"
    - "put {cue} at the {screen_position}, it covers a sign"
    - "{speaker} slips into {source_language} here, italicise it"
    - "from line {cue} on it needs to come {shift_direction}"
    - "convert this to {file_format} and keep the {text_colour}"
    - "Insert {new_text} {offset} {offset_unit} after the cut"
    - "how would you say {new_text} in {target_language}"
    - "{text_colour} text {screen_position} with a drop shadow"
    - "auto transcribe, audio is {source_language}"
    - reading speed warnings everywhere
    - "that's {speaker} talking in {cue}"
    - "does {file_format} support {screen_position} alignment"
    - "still off by {offset} {offset_unit}"
    - "The {target_language} accents turn to gibberish in the {file_format}"
    - "nudge {speaker} {shift_direction} a touch"
    - "{source_language} {target_language} glossary for this series"
    - "burn them in at the {screen_position}"
    - "have {speaker} say {new_text} instead"
    - split long lines automatically
    - "{cue} {shift_direction} by {offset} {offset_unit}"
    - "{text_colour} is unreadable against the snow"

art_auction_bidding:
  slots:
    lot: {descriptions: [lot number, Number of the lot], values: ["12", "148", "7A", "305", ninety one, "56", "1002", "233", "19"]}
    artist: {descriptions: [maker, Artist of the work], values: [Hockney, Bridget Riley, Lowry, Yayoi Kusama, Miró, Banksy, Lucie Rie, Warhol, Paula Rego, Henry Moore, Chagall]}
    category: {descriptions: [object, Kind of work], values: [lithograph, screenprint, oil sketch, etching, maquette, bowl, gouache, collage, photograph]}
    attribution: {descriptions: [qualifier, How firmly it is attributed], values: [attributed to, circle of, after, school of, manner of, studio of, follower of]}
    max_bid: {descriptions: [limit, Highest bid], list: large_money}
    estimate: {descriptions: [valuation, Estimated price], list: large_money}
    bid_method: {descriptions: [how, Way of bidding], values: [telephone, absentee, online, in person, commission, sealed]}
    sale: {descriptions: [auction name, Name of the sale], values: [Modern British, Old Masters, Prints and Multiples, Contemporary Evening, Works on Paper, Country House Contents, Studio Ceramics, Design Since 1900]}
    document: {descriptions: [paperwork, Document wanted], values: [condition report, provenance, invoice, export licence, certificate of authenticity, shipping quote, catalogue]}
    saleroom: {descriptions: [location, City of the saleroom], list: city}
  templates:
    - "leave {max_bid} on lot {lot}"
    - "send the {document} for the {artist} {category}"
    - "Register me for {bid_method} bidding in {sale}."
    - "it says {attribution} {artist}, so is it real or not"
    - "why is {lot} estimated at only {estimate}"
    - "when is viewing for {sale} in {saleroom}"
    - "raise my {bid_method} bid to {max_bid}"
    - "I have a {category} {attribution} {artist} that I'd like to consign"
    - "estimate's {estimate} but I'd go to {max_bid}"
    - "what did the {artist} hammer at in {sale}"
    - "Can I collect {lot} from {saleroom}?"
    - "{sale} {document} pdf"
    - "what does {attribution} mean"
    - how much is the buyer's premium
    - "withdraw my {bid_method} bid on {lot}"
    - "alert me to any {artist} {category} valued below {estimate}"
    - "does {max_bid} include fees"
    - "Still waiting for the {document} from your {saleroom} office"
    - "is {lot} unsold, would they take {max_bid}"
    - "another house valued my {category} at {estimate}"
    - "{saleroom} {sale} results"
    - "why was it downgraded to {attribution} {artist}"
    - my paddle number isn't working
    - "do {bid_method} bidders need a deposit in {saleroom}"
    - "lot {lot} {document}"

group_chat_community:
  slots:
    server: {descriptions: [community, Name of the community], values: [Pixel Potters, Night Owls, Indie Dev Lounge, Plant Swap, The Reading Nook, Synth Heads, Class of 2019, Cosy Gamers, Sourdough Society]}
    channel: {descriptions: [room, Channel in the community], values: [general, announcements, memes, off-topic, introductions, show-and-tell, help-desk, voice lounge, spoilers, rules]}
    member: {descriptions: [user, Person in the community], list: first_name}
    permission: {descriptions: [ability, What someone may do], values: [post links, upload files, pin messages, mention everyone, invite people, start threads, share screens, delete posts, change nicknames]}
    group: {descriptions: [role, Role group], values: [admins, newcomers, boosters, guests, bots, helpers, verified members, lurkers]}
    access: {descriptions: [allow or deny, Whether it is allowed], values: [allow, forbid, permit, don't allow, authorise, never allow]}
    emoji: {descriptions: [reaction, Emoji used], values: [thumbs up, party popper, skull, heart, eyes, fire, crying laughing, green tick, frog]}
    expiry: {descriptions: [lasts, How long something lasts], list: duration}
    search_text: {descriptions: [containing, Words to search messages for], values: [movie night, the pizza thing, patch notes, meetup photos, who has the spare key, secret santa, wifi password, banana bread recipe]}
  templates:
    - "{access} {group} to {permission} in {channel}"
    - "invite link for {server}, good for {expiry}"
    - "Find where {member} mentioned {search_text}"
    - "silence {channel} for {expiry}"
    - "whoever reacts {emoji} gets added to {group}"
    - "why can't {member} {permission}"
    - "leave {server}"
    - "{search_text} in {server} {channel}"
    - "How many people put a {emoji} on {member}'s post?"
    - "{access} {member} to {permission} for {expiry}"
    - "hide {channel} from {group}"
    - "hand ownership of {server} to {member}"
    - "pin the message about {search_text}"
    - too many notifications
    - "is it risky to {access} {group} to {permission}"
    - "react with {emoji} to the last thing in {channel}"
    - "new folks in {server} should wait {expiry} before they can {permission}"
    - "Delete all messages containing {search_text}"
    - "upload a custom {emoji} for {server}"
    - "list the {group} who are online"
    - "archive {channel} on {server}"
    - "{member} got hacked and is sending dodgy stuff"
    - nobody can hear me
    - "just {access} {group} to join calls"
    - "start a vote on {search_text}, {emoji} means yes"

film_festival_submissions:
  slots:
    film: {descriptions: [entry, Title of the submitted film], list: title}
    strand: {descriptions: [category, Competition strand], values: [Midnight Madness, New Voices, Student Shorts, Documentary Competition, Animation Showcase, Local Heroes, Experimental, First Features, Family Programme]}
    premiere_status: {descriptions: [premiere, What sort of premiere it would be], values: [world, international, European, regional, North American, UK, online]}
    runtime: {descriptions: [length, Running time], list: duration}
    deadline_tier: {descriptions: [deadline, Which deadline], values: [early bird, regular, late, extended, final]}
    material: {descriptions: [deliverable, Item to be sent], values: [screener, DCP, press kit, poster, trailer, stills, director's statement, dialogue list, music cue sheet]}
    credit: {descriptions: [role, The sender's job on the film], values: [producer, director, editor, cinematographer, screenwriter, sales agent, composer, lead actor]}
    country: {descriptions: [made in, Country of production], list: country}
    fee: {descriptions: [entry fee, Submission fee], list: money}
    completed: {descriptions: [finished in, Year it was completed], list: year}
  templates:
    - "submit {film} to {strand}"
    - "is {runtime} too long for {strand}"
    - "Do you insist on a {premiere_status} premiere?"
    - "I'm the {credit} on {film}, where do I upload the {material}"
    - "paid {fee} but it was still the {deadline_tier} window"
    - "any waivers for filmmakers from {country}"
    - "finished in {completed}, are we still eligible"
    - "{strand} {deadline_tier} deadline"
    - "it already screened in {country}, does that spoil the {premiere_status} premiere"
    - "We have a new cut at {runtime}, can I replace the {material}?"
    - "does the {credit} get a pass if {film} is selected"
    - "{film}, {country} {completed}, {runtime}"
    - "has anyone actually watched our {material}"
    - when do notifications go out
    - "withdraw {film} and refund the {fee}"
    - "{fee} for {strand} seems steep"
    - "Can the {material} follow after the {deadline_tier} cutoff?"
    - "you've misspelled our {credit} in the brochure"
    - "change the production year to {completed}"
    - "list it as a {premiere_status} premiere in {strand}"
    - "will you fly our {credit} over from {country}"
    - "is the {deadline_tier} rate {fee}"
    - send me the laurels
    - "who won {strand} in {completed}"
    - "we can offer you the {premiere_status} premiere of {film}"

sheet_music_store:
  slots:
    piece: {descriptions: [song, Title of the music], values: [Clair de Lune, Hallelujah, Take Five, Für Elise, Over the Rainbow, The Entertainer, Canon in D, Autumn Leaves, River Flows in You, Danny Boy, Fly Me to the Moon]}
    composer: {descriptions: [writer, Who wrote it], values: [Chopin, Gershwin, Einaudi, Joe Hisaishi, Satie, John Williams, Cole Porter, Piazzolla, Mozart, John Rutter]}
    instrument: {descriptions: [for, Instrument it is arranged for], values: [piano, alto sax, ukulele, flute, violin, classical guitar, trombone, harp, recorder, cello]}
    ensemble: {descriptions: [scoring, Group it is scored for], values: [SATB choir, brass band, string trio, big band, wind quintet, barbershop quartet, school orchestra, jazz combo]}
    level: {descriptions: [difficulty, How hard it is], values: [beginner, easy, intermediate, advanced, grade 5, simplified, virtuoso, grade 2]}
    notation: {descriptions: [score type, Kind of notation], values: [lead sheet, tab, full score, chord chart, parts, vocal score, large print, urtext]}
    from_key: {descriptions: [original key, Key it is in], values: [C, E flat, G major, A minor, D flat, F sharp, B flat, E major]}
    to_key: {descriptions: [new key, Key wanted], values: [D, F, A flat, C major, E minor, G, B flat, D minor]}
    copies: {descriptions: [licences, Number of copies], list: count}
  templates:
    - "{level} {instrument} {piece}"
    - "transpose {piece} from {from_key} to {to_key}"
    - "{copies} copies of the {composer} for {ensemble}"
    - "Is there a {notation} of {piece} for {instrument}?"
    - "{from_key} is too high for me, have you got it in {to_key}"
    - "any {level} {composer} for a school concert"
    - "{ensemble} {notation} Christmas"
    - "the {instrument} line is missing from the {notation}"
    - "can I legally photocopy {copies} for our {ensemble}"
    - "You call this {level}? The {composer} is impossible"
    - "preview says {from_key} but mine printed in {to_key}"
    - "{composer} {instrument} anthology"
    - "who arranged {piece} for {ensemble}"
    - printer jammed and used up my download
    - "I need the {notation} in {to_key} by tonight's rehearsal"
    - "does the {level} version have fingerings"
    - "Add {copies} more {instrument} books to the basket"
    - "was {piece} originally in {from_key}"
    - "something by {composer} to walk down the aisle to, on {instrument}"
    - "discount on {copies} {notation} sets?"
    - "{piece} {to_key} backing track"
    - "we're a {level} {ensemble} short on rehearsal time"
    - can i write on it in the app
    - "play me the first page of {piece}"
    - "why's there a wrong note in the {composer} {notation}"

ticket_resale_exchange:
  slots:
    performer: {descriptions: [event act, Who is performing], list: band}
    arena: {descriptions: [venue, Where the gig is], values: [Madison Square Garden, the O2, Wembley, Red Rocks, Hollywood Bowl, Brixton Academy, OVO Hydro, Ryman Auditorium, Barrowland, United Center]}
    block: {descriptions: [section, Seating block], values: ["112", A2, floor, "405", pit, lower tier, golden circle, "230", lawn]}
    row: {descriptions: [seat row, Row in the block], values: [F, "12", AA, K, "3", ZZ, "27", B]}
    quantity: {descriptions: [tickets, Number of tickets], list: count}
    face_value: {descriptions: [original price, Price printed on the ticket], list: money}
    asking_price: {descriptions: [list at, Price asked], list: money}
    intent: {descriptions: [buy or sell, What the user wants to do], values: [sell, buy, swap, list, relist, gift, offload]}
    delivery: {descriptions: [ticket form, How tickets are delivered], values: [mobile transfer, paper, PDF, box office collection, wristband, courier]}
    gig_date: {descriptions: [date, Date of the gig], list: date}
  templates:
    - "want to {intent} {quantity} {performer} tickets {gig_date}"
    - "paid {face_value}, can I ask {asking_price}"
    - "what's the view like from {arena} {block} row {row}"
    - "Drop my {performer} listing to {asking_price}."
    - "{performer} {arena} {gig_date}"
    - "can I {intent} them if they're {delivery}"
    - "listing said row {row} but I've been sent section {block}"
    - "seller wants {asking_price} and the ticket says {face_value}, is that allowed"
    - "are the {quantity} in {block} side by side"
    - "My {delivery} still hasn't come and the gig is {gig_date}"
    - "does {arena} check the name on the ticket"
    - "{intent} {quantity} in {block} row {row} at {asking_price} each"
    - "only show {delivery} listings"
    - when do I get paid
    - "{performer} postponed, do I get {face_value} back"
    - "is row {row} under cover at {arena}"
    - "How late can I {intent} for {gig_date}?"
    - "mate dropped out, {quantity} spare for {performer}"
    - "{arena} turned us away, barcode already scanned"
    - "cheapest {block} for {performer}"
    - "I typed {face_value} as the original cost by mistake"
    - "switch to {delivery} for {arena}"
    - how do i know they're genuine
    - "anything closer than row {row} {gig_date}"
    - "what's your cut of {asking_price}"

photo_retouching_editor:
  slots:
    subject: {descriptions: [element, Thing in the picture], values: [sky, background, lamppost, stranger on the left, power lines, teeth, bride's dress, parked van, reflection in the window, dog's lead, shadow]}
    operation: {descriptions: [edit, What to do], values: [remove, blur, sharpen, brighten, darken, mask, replace, smooth, cut out, desaturate]}
    slider: {descriptions: [adjustment, Adjustment control], values: [exposure, contrast, saturation, highlights, clarity, vignette, grain, white balance, vibrance]}
    amount: {descriptions: [strength, How much], list: percent}
    degree: {descriptions: [how much, Words for how strongly], values: [slightly, a lot, just a touch, way more, barely, heavily, a tiny bit, completely]}
    preset: {descriptions: [filter, Named look], values: [Golden Hour, Faded Film, Noir, Teal and Orange, Soft Pastel, Vintage 70s, Crisp Winter, Moody Forest, Sepia]}
    aspect_ratio: {descriptions: [crop, Shape of the crop], values: ["16:9", square, "4:5", "3 by 2", "9:16", "1:1", A4, five by seven]}
    old_colour: {descriptions: [from colour, Colour to be changed], list: colour}
    new_colour: {descriptions: [to colour, Colour to change it to], list: colour}
    area: {descriptions: [region, Part of the frame], values: [top left, bottom edge, centre, right side, corners, foreground, upper half]}
  templates:
    - "{operation} the {subject} {degree}"
    - "{slider} up {amount}"
    - "turn the {old_colour} jacket {new_colour}"
    - "Apply {preset} at {amount} and crop {aspect_ratio}."
    - "can you {operation} the smudge in the {area}"
    - "ease off the {slider} {degree}, looks fake"
    - "crop to {aspect_ratio} without losing the {subject}"
    - "{preset} makes everything {old_colour} look {new_colour}"
    - "make the {subject} {new_colour}"
    - "There's a weird {old_colour} tint in the {area}"
    - "batch {preset} {aspect_ratio} on the whole shoot"
    - "lower {slider} on just the {subject}"
    - show me before and after
    - "{operation} {area} {amount}"
    - "I asked you to {operation} the {subject}, not my head"
    - "like {preset} but {degree} softer"
    - "what does {slider} actually do"
    - "Put my logo in the {area} in {new_colour}"
    - "extend the {subject} to fill {aspect_ratio}"
    - "swap all {old_colour} for {new_colour}"
    - "copy the {slider} from the previous shot"
    - "{degree} {operation} the {area}"
    - restore this torn old picture of my gran
    - "save these settings over {preset}"
    - "reduce the {subject} opacity to {amount}"

book_club_organiser:
  slots:
    book: {descriptions: [pick, Book being read], values: [Lessons in Chemistry, The Remains of the Day, Small Things Like These, Piranesi, Americanah, Demon Copperhead, The Secret History, Pachinko, Hamnet, Station Eleven, Klara and the Sun]}
    author: {descriptions: [novelist, Who wrote it], values: [Ann Patchett, Colm Tóibín, Barbara Kingsolver, Chimamanda Ngozi Adichie, Elif Shafak, Percival Everett, Sally Rooney, Hilary Mantel, Murakami, Ali Smith]}
    club: {descriptions: [group name, What the group is called], list: nickname}
    host: {descriptions: [whose turn, Member hosting], list: first_name}
    meeting_date: {descriptions: [date, Day of the meeting], list: date}
    venue: {descriptions: [where, Place to meet], list: venue}
    genre: {descriptions: [kind of book, Kind of book], values: [memoir, historical fiction, thriller, short stories, sci-fi, classic, translated fiction, true crime, nature writing]}
    max_pages: {descriptions: [page limit, Longest book acceptable], values: ["300", "250", four hundred, "500", "180", "350", two hundred]}
    verdict: {descriptions: [opinion, What a reader thought], values: [brilliant, a slog, overrated, heartbreaking, too slow, unputdownable, confusing, just okay, beautifully written]}
    theme: {descriptions: [talking point, Subject for discussion], values: [the ending, grief, the unreliable narrator, motherhood, class, memory, the title, forgiveness, exile]}
  templates:
    - "nominate {book} for {club}"
    - "{host} is hosting {meeting_date} at {venue}"
    - "discussion questions on {theme} in {book}"
    - "Suggest some {genre} under {max_pages} pages."
    - "put me down as finding it {verdict}"
    - "has {club} done any {author} before"
    - "{host} thought {book} was {verdict}, who agreed?"
    - "is {venue} quiet enough to talk"
    - "I won't finish {book} by {meeting_date}"
    - "{author} {genre} for the shortlist"
    - "New rule for {club}: nothing over {max_pages} pages"
    - "what has {author} said about {theme}"
    - "move us to {venue}, {host}'s kitchen is being redone"
    - who's bringing wine
    - "the last {genre} was {verdict} so let's try something else"
    - "poll {club} about {meeting_date}"
    - "Would {author} join us by video to talk about {theme}?"
    - "is {book} longer than {max_pages} pages"
    - "{genre} dealing with {theme}"
    - "tell {host} no spoilers until {meeting_date}"
    - "which {author} did we all call {verdict}"
    - "book the back room at {venue} for {club}"
    - how are the votes looking
    - "any {author} that's {max_pages} pages or so"
    - "library set of {book} available?"

dj_crate_manager:
  slots:
    track: {descriptions: [tune, Title of the track], values: [Blue Monday, Strings of Life, One More Time, Show Me Love, Glue, Born Slippy, I Feel Love, Music Sounds Better with You, Levels, Inner City Life, Pump Up the Jam]}
    remixer: {descriptions: [producer, Who made the remix], values: [Four Tet, Frankie Knuckles, Peggy Gou, Todd Terje, Skrillex, Masters at Work, Honey Dijon, Carl Craig, Bicep, Armand Van Helden]}
    version: {descriptions: [mix, Which version], values: [extended mix, radio edit, dub, acapella, instrumental, bootleg, VIP, clean edit, rework]}
    style: {descriptions: [genre, Dance style], values: [deep house, jungle, techno, disco, amapiano, UK garage, trance, dancehall, drum and bass, afrobeats]}
    min_bpm: {descriptions: [slowest, Lowest tempo], values: ["118", "120", "124", "90", "138", "160", "100", "110"]}
    max_bpm: {descriptions: [fastest, Highest tempo], values: ["126", "128", "132", "140", "175", "105", "150", "122"]}
    camelot: {descriptions: [key, Harmonic key], values: ["8A", "11B", "5A", A minor, "2B", F sharp minor, "12A", "7B"]}
    crate: {descriptions: [folder, The DJ's own crate], list: nickname}
    energy: {descriptions: [intensity, Energy level], values: [warm-up, peak time, mellow, banging, hypnotic, euphoric, end of night, rolling]}
    deck: {descriptions: [player, Which deck], values: [left, right, A, B, three, opposite]}
  templates:
    - "load {track} on the {deck} deck"
    - "{energy} {style} between {min_bpm} and {max_bpm}"
    - "what mixes out of {track} in {camelot}"
    - "Have I got the {remixer} {version}?"
    - "smart crate {crate}: {style} {min_bpm} to {max_bpm} bpm"
    - "the beatgrid is off on the {track} {version}"
    - "copy {crate} to my USB"
    - "sync the {deck} side and hold it below {max_bpm}"
    - "{camelot} {energy} vocals"
    - "tag all my {remixer} stuff as {energy}"
    - "Floor's emptying, give me {style} above {min_bpm}"
    - "{track} {remixer} {version}"
    - "no sound from the {deck} channel"
    - find duplicates
    - "is {track} really {camelot}, it clashes"
    - "chuck the {version} into {crate}"
    - "build a set that climbs from {min_bpm} to {max_bpm}"
    - "which {style} in {crate} have I never played out"
    - "Loop eight bars on the {deck} player"
    - "new {remixer} {style} promos"
    - "anything in {camelot} no faster than {max_bpm}"
    - export last night's tracklist
    - "{crate} needs more {energy} bits"
    - "cue the {version} on {deck}"
    - "who sampled {track} before {remixer}"

parental_screen_controls:
  slots:
    child: {descriptions: [kid, Child whose profile it is], list: first_name}
    app: {descriptions: [service, App concerned], list: app}
    content: {descriptions: [category, Kind of content], values: [horror, cartoons, reality TV, shooters, unboxing videos, explicit lyrics, documentaries, prank channels, live streams, anime]}
    rating: {descriptions: [certificate, Age rating], values: [PG, "12A", TV-14, U, PG-13, PEGI 7, TV-Y7, "15", G]}
    allowance: {descriptions: [time limit, Screen time allowed], list: duration}
    curfew: {descriptions: [cut-off, Time screens go off], list: time}
    days: {descriptions: [applies on, Days the rule covers], values: [school nights, weekends, weekdays, Fridays, holidays, Sundays, half term, exam days]}
    device: {descriptions: [screen, Device concerned], values: [tablet, TV, console, phone, laptop, Chromebook, e-reader, VR headset]}
    rule: {descriptions: [action, What to do], values: [block, allow, unblock, limit, hide, approve, lock, pause]}
    whose: {descriptions: [owner, Whose device or profile], values: [his, her, their, my, everyone's, the twins', our]}
  templates:
    - "{rule} {app} on {whose} {device}"
    - "{child} gets {allowance} on {days}"
    - "nothing above {rating} for {child}"
    - "Switch off {whose} screens at {curfew} on {days}."
    - "{rule} {content} for {child}"
    - "how did {child} get onto {app} after {curfew}"
    - "is {content} ok if it's rated {rating}"
    - "give {whose} {device} an extra {allowance}, homework's done"
    - "what has {child} been watching on the {device}"
    - "{app} {allowance} {days}"
    - "Why is {app} showing {content} on a {rating} profile?"
    - "{rule} the {device} until dinner's over"
    - forgot the PIN
    - "raise {whose} limit to {rating}"
    - "bedtime is {curfew} now, update the {device}"
    - "only {content} on {days}, {allowance} max"
    - "did I {rule} {app} by accident"
    - "{child} spent money in {app} without asking"
    - "Reset {whose} timer"
    - "{rule} {rating} films when the babysitter's here"
    - "let {child} stay up till {curfew} just this once"
    - send me a weekly report
    - "does {content} count towards {whose} {allowance}"
    - "no {device} on {days}"
    - "warn {child} shortly before {curfew}"

opera_ballet_membership:
  slots:
    work: {descriptions: [production, Opera or ballet], values: [La Bohème, Swan Lake, The Magic Flute, Giselle, Carmen, The Nutcracker, Peter Grimes, Tosca, The Rite of Spring, Madama Butterfly, Romeo and Juliet]}
    role: {descriptions: [part, Character in the work], values: [Mimì, Odette, Queen of the Night, Don José, Sugar Plum Fairy, Scarpia, Albrecht, Papageno, Mercutio, Figaro]}
    performer: {descriptions: [cast member, Singer or dancer], list: person}
    voice: {descriptions: [rank, Voice type or company rank], values: [soprano, tenor, mezzo, baritone, principal, soloist, countertenor, bass, guest artist]}
    choreographer: {descriptions: [staged by, Choreographer or stage director], values: [Kenneth MacMillan, Balanchine, Pina Bausch, Crystal Pite, Wayne McGregor, Zeffirelli, Ashton, Akram Khan, Petipa]}
    tier: {descriptions: [membership, Membership level], values: [Friend, Young Friend, Patron, Gold Circle, Benefactor, Supporting, Associate]}
    perk: {descriptions: [benefit, Member benefit], values: [priority booking, dress rehearsals, backstage tours, lounge access, free programmes, ticket exchanges, masterclasses, cast receptions]}
    surtitles: {descriptions: [language, Language of surtitles or singing], list: language}
    date: {descriptions: [night, Date of performance], list: date}
    act: {descriptions: [which act, Ordinal of the act], list: ordinal}
  templates:
    - "who's {role} in {work} {date}"
    - "does {tier} level include {perk}"
    - "Is this the {choreographer} {work} or a new staging?"
    - "which nights is {performer} doing {role}"
    - "{work} sung in {surtitles}?"
    - "who was that {voice} in the {act} act"
    - "upgrade me to {tier} before {date}"
    - "when does {perk} open for {work}"
    - "I hear {performer} is injured, which {voice} is covering"
    - "{choreographer} triple bill {date}"
    - "Synopsis of the {act} act in {surtitles} please"
    - "as a {tier} member can I bring a friend to {perk}"
    - "has {performer} been made a {voice}"
    - how many intervals are there
    - "is {role} written for a {voice}"
    - "can you see the {surtitles} surtitles from the amphitheatre"
    - "strobe lighting in the {act} act of {work}?"
    - "I mainly joined for {perk} and never get in"
    - "Has {performer} worked with {choreographer} before?"
    - "gift a {tier} membership"
    - "cast sheet {work} {date}"
    - "what happens to {role} at the end of the {act} act"
    - "is the {choreographer} talk in {surtitles}"
    - can i hire opera glasses
    - "send flowers to {performer} at stage door {date}"

newsletter_publishing:
  slots:
    newsletter: {descriptions: [publication, Name of the newsletter], values: [The Sunday Scribble, Field Notes, Money Without Tears, Small Plates, Letters from the Allotment, Deep Cuts, The Long Way Round, Margin Call Weekly, Odd Jobs]}
    subject_line: {descriptions: [headline, Subject of the email], values: [what I learned from quitting, ten books for winter, a short apology, we need to talk about soup, the year in review, big changes ahead, you asked and I answered, notes from a night train, on doing less]}
    segment: {descriptions: [audience, Which readers], values: [paid, free, founding, lapsed, new, most engaged, inactive, comped, trial]}
    send_at: {descriptions: [schedule, When it goes out], list: moment}
    reader_email: {descriptions: [address, A reader's email], list: email}
    price: {descriptions: [rate, Subscription price], list: money}
    billing: {descriptions: [interval, Billing interval], values: [monthly, annual, yearly, quarterly, lifetime]}
    discount: {descriptions: [offer, Discount], list: percent}
    block: {descriptions: [element, Part of a post], values: [paywall, subscribe button, pull quote, footnote, header image, divider, poll, audio player, footer]}
    stat: {descriptions: [measure, Figure wanted], values: [open rate, clicks, unsubscribes, bounces, signups, churn, replies, referrals]}
  templates:
    - "send {subject_line} to {segment} readers {send_at}"
    - "set {newsletter} {billing} at {price}"
    - "{stat} for {subject_line}"
    - "Offer {segment} subscribers {discount} off the {billing} plan."
    - "put the {block} after the third paragraph"
    - "{reader_email} says {newsletter} lands in spam"
    - "test email to {reader_email} {send_at}"
    - "why are {stat} so odd among {segment} readers"
    - "retitle it {subject_line}"
    - "The {block} looks broken on phones in {newsletter}"
    - "refund {price} to {reader_email}"
    - "end the {discount} promo {send_at}"
    - "{newsletter} {stat} since launch"
    - can I use my own domain
    - "hide the {block} from {segment} people"
    - "if I go up to {price} do existing {billing} folks keep their rate"
    - "Move {reader_email} to {segment}"
    - "did the {discount} deal help {stat}"
    - "draft called {subject_line} with a {block} at the top"
    - "unschedule whatever's going {send_at}"
    - "student coupon {discount} {newsletter}"
    - "how many {billing} members pay less than {price}"
    - "I sent it with a typo, can I recall it"
    - "import my contacts into {newsletter} as {segment}"
    - "does a {block} hurt {stat}"

console_support_desk:
  slots:
    console: {descriptions: [system, Games console], values: [PS5, Switch OLED, Xbox Series S, PS4 Pro, Steam Deck, Switch Lite, Xbox One, Wii U, PS5 Slim]}
    part: {descriptions: [component, Part or accessory], values: [controller, disc drive, HDMI port, headset, dock, fan, left stick, power supply, SD card, charging cable]}
    symptom: {descriptions: [fault, What is going wrong], values: [keeps disconnecting, won't turn on, is drifting, makes a grinding noise, gets really hot, isn't recognised, flashes orange, stopped working after the update, rattles]}
    error_code: {descriptions: [code, Error shown], values: [CE-108255-1, "0x87e00005", "2002-4153", E102, NP-34958-9, WS-37397-9, "2124-4007", SU-101312-8]}
    game: {descriptions: [title, Game being played], values: [Minecraft, Fortnite, Mario Kart 8, Gran Turismo 7, Halo Infinite, Red Dead Redemption 2, Animal Crossing, Rocket League, God of War, Skyrim]}
    gamertag: {descriptions: [account name, Player's online name], values: [BluePanda42, SirLagsALot, mumof3gamers, Frostbyte_, TurboSnail, kevinthegreat, NoScopeNana, emberwolf9]}
    bought: {descriptions: [purchase date, When it was bought], list: past_date}
    retailer: {descriptions: [shop, Where it was bought], values: [GameStop, Argos, Best Buy, Amazon, Currys, Target, Walmart, Smyths, eBay, Costco]}
    remedy: {descriptions: [wants, What the customer wants], values: [repair, replacement, refund, factory reset, exchange, callback, return label]}
    data_kind: {descriptions: [data, Kind of stored data], values: [saves, trophies, screenshots, friends list, licences, settings, achievements, captures]}
  templates:
    - "my {console} {part} {symptom}"
    - "{game} crashes with {error_code}"
    - "Bought it at {retailer} {bought}, can I get a {remedy}?"
    - "will a {remedy} wipe my {data_kind}"
    - "{gamertag} got locked out, error {error_code}"
    - "transfer {game} {data_kind} to the new {console}"
    - "{part} {symptom} but only in {game}"
    - "{console} {error_code}"
    - "{retailer} told me to ask you for a {remedy}"
    - "The {part} I got {bought} already {symptom}"
    - "all the {data_kind} on {gamertag} vanished {bought}"
    - "how much is a new {part} for the {console}"
    - "change my name to {gamertag}"
    - are the servers down
    - "is a {console} from {retailer} covered without a receipt"
    - "sent it for {remedy} {bought} and heard nothing"
    - "what does {error_code} mean"
    - "Report {gamertag} for cheating in {game}"
    - "tried everything and it still {symptom}, I want a {remedy}"
    - "back up {data_kind} to the cloud"
    - "does {game} run on {console}"
    - "how do i clean the {part} safely"
    - my toddler posted coins into it
    - "{retailer} {console} bundle came with no {game} voucher"
    - "book a {part} {remedy}"

sync_music_licensing:
  slots:
    mood: {descriptions: [feel, Emotional feel of the music], values: [uplifting, tense, wistful, quirky, epic, laid back, ominous, hopeful, sassy, nostalgic]}
    instrument: {descriptions: [featuring, Lead instrument], values: [ukulele, solo piano, strings, analog synth, banjo, taiko drums, muted trumpet, marimba, slide guitar, handclaps]}
    cut: {descriptions: [edit type, Form of the cue], values: [sting, loop, underscore, stems, bed, full track, bumper, alt mix]}
    length: {descriptions: [duration, Length needed], list: duration}
    use: {descriptions: [placement, What it goes in], values: [wedding film, radio ad, indie game, podcast intro, trailer, corporate video, documentary, hold music, fitness class]}
    territory: {descriptions: [country, Where it will be shown], list: country}
    reference_artist: {descriptions: [sounds like, Act it should resemble], list: band}
    scene: {descriptions: [brief, The scene it accompanies], values: [a car chase through the rain, two old friends saying goodbye, sunrise over the mountains, a cat knocking things over, the big product reveal, kids running out of school, a slow walk to the altar, someone opening a mysterious box]}
    budget: {descriptions: [fee, Money available], list: money}
  templates:
    - "{mood} {instrument} {cut} for a {use}"
    - "something like {reference_artist} but within {budget}"
    - "I need {length} of music under {scene}"
    - "Is this cleared for {territory}?"
    - "{use} in {territory} only, what's the fee"
    - "can I get the {cut} without the {instrument}"
    - "picture {scene}, quite {mood}, no vocals"
    - "trim the {cut} down to {length}"
    - "director temped it with {reference_artist} and now nothing else will do"
    - "got a copyright claim on my {use} despite paying {budget}"
    - "Would {instrument} work for {scene}?"
    - "less {mood}, more {reference_artist}"
    - "{length} {cut} with a proper ending"
    - do I have to file a cue sheet
    - "extend our licence to {territory} for {budget}"
    - "traditional {instrument} from {territory}"
    - "who can compose a custom {use} theme"
    - "The brief just says {scene}"
    - "is {budget} enough for {length} of bespoke scoring"
    - "everything {mood} here sounds so cheesy"
    - "how would I clear an actual {reference_artist} song for a {use}"
    - "{instrument} {cut} {length}"
    - where's my licence certificate
    - "send the client a {mood} shortlist"
    - "builds slowly, then hits hard on {scene}"

esports_tournament_hub:
  slots:
    team: {descriptions: [side, Esports team], values: [Fnatic, T1, Team Liquid, G2, Cloud9, NAVI, Sentinels, FaZe, Vitality, "100 Thieves"]}
    opponent: {descriptions: [against, The other team], values: [Gen.G, Astralis, OpTic, Paper Rex, MOUZ, Team Spirit, NRG, Heroic, LOUD, Karmine Corp]}
    game: {descriptions: [title, Game played], values: [Valorant, League of Legends, CS2, Dota 2, Rocket League, Overwatch, Street Fighter 6, Apex, Rainbow Six]}
    round: {descriptions: [stage, Stage of the event], values: [group stage, quarterfinal, lower bracket, grand final, play-ins, open qualifier, semis, Swiss round]}
    map: {descriptions: [level, Map played on], values: [Mirage, Ascent, Dust 2, Inferno, Haven, Nuke, King's Row, Bind, Ancient]}
    series_format: {descriptions: [best of, Match format], values: [best of three, bo5, single elimination, round robin, bo1, double elim, first to ten]}
    server_region: {descriptions: [region, Competitive region], values: [EU West, NA, APAC, Oceania, EMEA, Korea, LATAM, Nordics]}
    stat: {descriptions: [figure, Statistic], values: [win rate, kills, headshot percentage, pick rate, damage, clutches, assists, rating]}
    prize: {descriptions: [pool, Prize money], list: large_money}
    checkin: {descriptions: [check-in time, When teams check in], list: moment}
  templates:
    - "{team} {opponent} {round} vod without spoilers"
    - "what's {team}'s {stat} on {map}"
    - "Create a {series_format} {game} cup with {prize} up for grabs."
    - "{server_region} {round} schedule"
    - "is the {round} {series_format}"
    - "why did {opponent} ban {map} against {team}"
    - "open check-in for {server_region} {checkin}"
    - "top {stat} in {game} this split"
    - "how is the {prize} divided if we go out in the {round}"
    - "{opponent} didn't show, we were told {checkin}"
    - "Who did {team} just sign for {game}?"
    - "our ping on {server_region} is unplayable"
    - "{map} {stat} leaders"
    - who's casting
    - "predict {team} to beat {opponent}"
    - "is {map} still in the {game} pool"
    - "push our {round} match back, we can start {checkin}"
    - "Any {server_region} {game} events paying over {prize}"
    - "has {opponent} ever won a {series_format} from behind"
    - "compare {stat} for {team} and {opponent}"
    - "did {team} really take home {prize}"
    - "change the {round} to {series_format}"
    - my viewer drops aren't arriving
    - "lobby on {map} {checkin}"
    - "can we use a sub in {game}"

digital_painting_studio:
  slots:
    brush: {descriptions: [tool, Brush in use], values: [gouache, "6B pencil", airbrush, dry ink, charcoal stick, wet watercolour, smudge, palette knife, stipple, eraser]}
    size: {descriptions: [brush size, Numeric size], values: ["4", "12", "60", "300", two, "25", "1080", "150", eight]}
    size_unit: {descriptions: [unit, Unit for sizes], values: [pixels, px, mm, points, inches, cm]}
    colour: {descriptions: [paint, Colour to paint with], list: colour}
    layer: {descriptions: [layer name, Layer being worked on], values: [line art, flats, sketch, shading, hair, backdrop, rim light, texture, eyes]}
    reference_layer: {descriptions: [other layer, Layer it is placed relative to], values: [base, skin, paper, clouds, inks, clothes, foreground, roughs]}
    stacking: {descriptions: [above or below, Where in the stack], values: [above, below, underneath, on top of, just under, behind]}
    blend_mode: {descriptions: [blending, Blend mode], values: [multiply, overlay, screen, soft light, colour dodge, normal, add, luminosity]}
    opacity: {descriptions: [transparency, Opacity], list: percent}
    transform: {descriptions: [action, What to do to a layer or selection], values: [flip, rotate, warp, merge, lock, liquify, scale, mirror, rasterise]}
  templates:
    - "{colour} {brush} {size} {size_unit}"
    - "put {layer} {stacking} {reference_layer}"
    - "set {layer} to {blend_mode} at {opacity}"
    - "Can you {transform} the selection?"
    - "fill {layer} with {colour}"
    - "my {brush} has no pressure sensitivity"
    - "new {blend_mode} layer {stacking} {reference_layer}"
    - "{transform} {layer} by {size} {size_unit}"
    - "ugh I drew the {layer} on the {reference_layer} layer again"
    - "{brush} {opacity} flow"
    - "Why does {colour} go muddy on {blend_mode}?"
    - "clip {layer} to {reference_layer}"
    - "canvas {size} {size_unit} wide with a {colour} ground"
    - export the timelapse
    - "how do I {transform} without it going blurry"
    - "fade {reference_layer} to {opacity} so I can trace"
    - "give me a palette built around {colour}"
    - "Drop a photo in {stacking} the {layer}"
    - "is there anything like a real {brush} for foliage"
    - "show rulers in {size_unit}"
    - "{transform} everything {stacking} {reference_layer}"
    - "{blend_mode} {opacity}"
    - my palm keeps leaving marks
    - "bump the {brush} up to {size}"
    - "add more stabilisation to the {brush}"

newspaper_archive_research:
  slots:
    paper: {descriptions: [title, Newspaper], values: [Manchester Guardian, Chicago Tribune, Illustrated London News, Sydney Morning Herald, Daily Mirror, Boston Globe, Irish Times, Yorkshire Post, Toronto Star, Evening Standard]}
    surname: {descriptions: [family name, Surname being researched], list: last_name}
    town: {descriptions: [place, Place concerned], list: city}
    start_year: {descriptions: [from, Start of the range], list: year}
    end_year: {descriptions: [to, End of the range], list: year}
    notice: {descriptions: [item type, Kind of item], values: [obituary, wedding announcement, court report, advertisement, letter, photograph, shipping notice, editorial, birth notice]}
    event: {descriptions: [happening, Event looked for], values: [the great flood, a mill fire, the coronation, a railway accident, the moon landing, the dock strike, a royal visit, the opening of the bridge, a mining disaster]}
    occupation: {descriptions: [trade, The person's job], list: occupation}
    match_mode: {descriptions: [matching, How strictly to match], values: [exact, fuzzy, sounds alike, partial, wildcard, loose]}
    page: {descriptions: [page position, Which page], values: [front, back, second, inside, centre, third, last]}
  templates:
    - "{surname} {notice} {town} {start_year} to {end_year}"
    - "how did the {paper} report {event}"
    - "My ancestor was a {occupation} in {town} called {surname}."
    - "{paper} {page} page {start_year}"
    - "try a {match_mode} search on {surname}"
    - "any {notice} mentioning {event}"
    - "do you hold the {paper} up to {end_year}"
    - "the scan of the {page} page is illegible"
    - "{occupation} {notice} before {end_year}"
    - "Which papers covered {town} in {start_year}?"
    - "too many hits, make it {match_mode} and stop at {end_year}"
    - "eyewitness accounts of {event} near {town}"
    - "order a framed {paper} {page} page"
    - how do I cite a clipping
    - "clip this {notice} to my {surname} folder"
    - "why the gap between {start_year} and {end_year}"
    - "{match_mode} match {occupation} {town}"
    - "Did {event} make the {page} page"
    - "the transcription has {surname} spelt three ways"
    - "was a {occupation} blamed for {event}"
    - "can I reproduce a {paper} {notice} in my book"
    - "does {match_mode} mode cope with old spellings"
    - is it free at the library
    - "everything after {start_year} on the {surname} family"
    - "{town} {paper} mentions"

indie_music_distribution:
  slots:
    release: {descriptions: [title, Title of the release], list: title}
    artist: {descriptions: [act name, Name it is released under], list: band}
    release_type: {descriptions: [kind, Kind of release], values: [single, EP, album, remix pack, live session, cover, compilation, deluxe reissue]}
    store: {descriptions: [platform, Store or service], values: [Spotify, Apple Music, Tidal, Deezer, Bandcamp, Beatport, Amazon Music, YouTube Music, Qobuz]}
    release_date: {descriptions: [out on, Day it goes live], list: date}
    collaborator: {descriptions: [co-writer, Person sharing credit], list: person}
    share: {descriptions: [split, Share of royalties], list: percent}
    credit: {descriptions: [contribution, What the person did], values: [producer, lyricist, featured vocalist, mixing engineer, session drummer, arranger, composer, mastering engineer]}
    asset: {descriptions: [upload, Part of the submission], values: [artwork, WAV, lyrics, ISRC, barcode, artist bio, liner notes, explicit tag]}
    earnings: {descriptions: [amount, Money earned or withdrawn], list: money}
  templates:
    - "put out our {release_type} {release} {release_date}"
    - "give {collaborator} {share} of {release}"
    - "{store} rejected the {asset}, no idea why"
    - "Credit {collaborator} as {credit}."
    - "{release} ended up on the wrong {artist} page on {store}"
    - "withdraw {earnings}"
    - "is {share} fair for a {credit}"
    - "can I still change the {asset} before {release_date}"
    - "{artist} {release_type} presave link"
    - "Only {earnings} from {store} for all those streams?"
    - "take {release} down from {store}"
    - "{collaborator} hasn't accepted the {share} split"
    - "do I need a new {asset} for a {release_type}"
    - where's my tax form
    - "pitch the {release_type} to {store} editors"
    - "we're renaming ourselves {artist}"
    - "pay {collaborator} back {earnings} first, then split it"
    - "Delay the {artist} {release_type} until {release_date}"
    - "our {credit} wants to stay anonymous"
    - "does {store} really keep {share}"
    - "if I upload the {asset} tonight will it make {release_date}"
    - "{release} {credit} {collaborator}"
    - will my music vanish if I stop paying
    - "has {artist} cleared {earnings} yet"
    - "verify {artist} on {store}"

cosy_island_game:
  slots:
    villager: {descriptions: [neighbour, Resident of the island], values: [Raymond, Marshal, Ankha, Bob, Stitches, Sherb, Audie, Apollo, Coco, Molly]}
    creature: {descriptions: [catch, Fish or bug], values: [coelacanth, tarantula, koi, golden stag, sea bass, oarfish, emperor butterfly, firefly, great white shark, stringfish]}
    furniture: {descriptions: [item, Item to craft or place], values: [ironwood dresser, moon chair, stone arch, hammock, lighthouse, log bench, tea table, pizza oven, garden lantern]}
    material: {descriptions: [resource, Crafting material], values: [iron nuggets, hardwood, clay, star fragments, bamboo, gold, softwood, pearls, acorns]}
    quantity: {descriptions: [amount, How many], list: count}
    colour: {descriptions: [variant, Colour of an item or flower], list: colour}
    flower: {descriptions: [bloom, Kind of flower], values: [roses, tulips, hyacinths, cosmos, lilies, pansies, mums, windflowers]}
    hemisphere: {descriptions: [north or south, Which hemisphere], values: [northern, southern, north, south]}
    month: {descriptions: [in-game month, Month in the game], list: month}
    spot: {descriptions: [where, Place on the island], values: [pier, river mouth, clifftop, pond, plaza, beach, orchard, waterfall, campsite]}
  templates:
    - "can I catch a {creature} in {month}, {hemisphere} hemisphere"
    - "how do you breed {colour} {flower}"
    - "Would {villager} like a {colour} {furniture}?"
    - "need {quantity} {material} for the {furniture}"
    - "is the {creature} only at the {spot}"
    - "{hemisphere} {month} critter list"
    - "{villager} is standing on the {spot} and won't move"
    - "trading {quantity} {colour} {flower} for {material}"
    - "fastest way to farm {material}"
    - "What does a {creature} sell for"
    - "ideas for decorating my {spot} with {flower}"
    - "how do I get {villager} to move out"
    - "{furniture} recipe anyone?"
    - turnip prices are awful again
    - "anyone {hemisphere} with open gates, I'm after a {creature}"
    - "whose birthday is in {month}, is it {villager}"
    - "Can the {furniture} be customised {colour}?"
    - "used {quantity} bait at the {spot} and still nothing"
    - "do {material} drop in {month} down {hemisphere}"
    - "my {flower} have taken over the {spot}"
    - "{villager} asked me for a {creature}"
    - "will a {furniture} fit on the {spot}"
    - what happens if I time travel
    - "mark {creature} as donated"
    - "selling {material}, stacks of {quantity}"

screenplay_writing_tool:
  slots:
    character: {descriptions: [speaker, Character in the script], values: [Mara, Detective Okafor, Old Tom, the Stranger, Juno, Dr Lindqvist, Benny, Nurse, Young Alice, Captain Reyes]}
    new_name: {descriptions: [rename to, New name for a character], list: first_name}
    location: {descriptions: [setting, Where a scene is set], values: [motel room, rooftop, police station, moving train, hospital corridor, wheat field, laundromat, lighthouse, parking garage]}
    int_ext: {descriptions: [inside or out, Interior or exterior], values: [interior, exterior, INT, EXT, indoor, outdoor]}
    time_of_day: {descriptions: [lighting, Time in the scene heading], values: [night, day, dawn, dusk, continuous, moments later, magic hour]}
    scene: {descriptions: [number, Scene number], values: ["4", "27", "12A", sixty, "103", nine, "45", "88"]}
    element: {descriptions: [line type, Kind of script element], values: [dialogue, action line, parenthetical, slugline, transition, voiceover, montage, flashback]}
    line: {descriptions: [text, Words to put in], values: [you were never supposed to find out, she pockets the key, I kept the receipt, the lights flicker and die, nobody leaves this room, he almost smiles, we were happy once, a phone rings somewhere]}
    revision: {descriptions: [draft colour, Colour of the revision set], values: [blue, pink, yellow, green, goldenrod, buff, salmon, white]}
    placement: {descriptions: [before or after, Where to insert], values: [before, after, ahead of, following, right before, in place of]}
  templates:
    - "new scene {int_ext} {location} {time_of_day}"
    - "rename {character} to {new_name} throughout"
    - "Add {element} {placement} scene {scene}: {line}"
    - "how many {time_of_day} scenes is {character} in"
    - "print the {revision} pages only"
    - "have {character} say {line}"
    - "move the {location} bit {placement} {scene}"
    - "list every {int_ext} {location} heading"
    - "{character}'s {element} feels wooden"
    - "What changed in {scene} in the {revision} draft?"
    - "find where I wrote {line}"
    - "is {new_name} too similar to {character}"
    - "make {scene} {int_ext} {time_of_day}"
    - what's the page count
    - "how do I format a {element}"
    - "introduce {new_name} {placement} the {location} fight"
    - "producer says too many {time_of_day} {int_ext} shoots"
    - "Mark this {element} as a {revision} revision"
    - "cut {line}, it's too on the nose"
    - "sides for {character}, scene {scene}"
    - "put a {element} {placement} the opening titles"
    - "the sister is now called {new_name}"
    - lock the script
    - "roll back to {revision}"
    - "when does {character} first visit the {location}"

stamp_collectors_club:
  slots:
    country: {descriptions: [issuer, Issuing country], list: country}
    issue: {descriptions: [stamp name, Name of the stamp or series], values: [Penny Black, Inverted Jenny, Machin, Seahorses, Bluenose, Twopenny Blue, Graf Zeppelin, Columbian, Silver Jubilee, Cape Triangular]}
    face_value: {descriptions: [denomination, Value printed on it], values: ["2d", five cent, "1 shilling", "10p", halfpenny, "$1", "50 pfennig", "3c", first class]}
    shade: {descriptions: [colour, Colour of the stamp], list: colour}
    state: {descriptions: [condition, Used or unused], values: [unmounted mint, used, hinged, postmarked, never hinged, on paper, regummed, unused]}
    item: {descriptions: [form, Form of the item], values: [first day cover, block of four, miniature sheet, booklet, coil, presentation pack, single, gutter pair]}
    motif: {descriptions: [theme, What is pictured], values: [birds, steam engines, orchids, spaceflight, ships, royalty, butterflies, Olympics, lighthouses]}
    feature: {descriptions: [detail, Detail that identifies it], values: [watermark, perforation, overprint, plate number, phosphor band, cancellation, margin, gum]}
    year: {descriptions: [issued, Year of issue], list: year}
  templates:
    - "{year} {country} {face_value} {shade}"
    - "what's a {state} {issue} worth"
    - "How do I check the {feature} on a {issue}?"
    - "I collect {motif}, anything from {country}"
    - "{issue} {item} wanted"
    - "is the {shade} {face_value} the scarce one"
    - "swap my {state} {item} for {motif}"
    - "the {feature} looks wrong, could it be a forgery"
    - "inherited three albums, mostly {country}, all {state}"
    - "When's the next {motif} {item} out"
    - "catalogue number for the {face_value} {issue}"
    - "mine's more {shade} than the picture"
    - "did {country} change the {feature} in {year}"
    - how do you soak them off envelopes
    - "add {year} {item} {state}"
    - "can I still post a letter with an old {face_value}"
    - "{shade} stamp with {motif} on, no writing I can read"
    - "Best way to store a {item}?"
    - "get my {issue} expertised"
    - "{issue} missing {feature} error"
    - "gaps in my {country} pages after {year}"
    - "is it better {state}"
    - when's the next club fair
    - "tips for exhibiting {motif}"
    - "{face_value} {shade} {item} sold prices"

home_media_server:
  slots:
    library: {descriptions: [collection, Library on the server], values: [Films, Kids TV, Home Videos, Concerts, Documentaries, Lossless Music, Workouts, Anime, Old Family Tapes]}
    title: {descriptions: [item, Title of a work], list: title}
    wrong_title: {descriptions: [matched as, Title it was mistaken for], list: title}
    task: {descriptions: [job, Maintenance job], values: [scan, refresh, reindex, back up, optimise, clean up, analyse, rescan]}
    metadata: {descriptions: [field, Piece of metadata], values: [poster, synopsis, cast list, episode order, backdrop, sort title, theme music, chapter markers]}
    quality: {descriptions: [resolution, Streaming quality], values: ["4K", "720p", original quality, "1080p", "8 Mbps", SD, HDR, "2 Mbps"]}
    client: {descriptions: [player, Device used for watching], values: [Roku, Apple TV, Chromecast, Fire Stick, iPad, browser, Shield, smart TV]}
    user: {descriptions: [shared with, Relation with access], list: relative}
    frequency: {descriptions: [schedule, How often a job runs], list: frequency}
    watch_state: {descriptions: [seen, Whether it has been seen], values: [watched, unwatched, half finished, in progress, played, unseen]}
  templates:
    - "{task} {library} {frequency}"
    - "{title} got matched as {wrong_title}"
    - "Share {library} with my {user}, capped at {quality}."
    - "why is {title} buffering on the {client}"
    - "mark {title} {watch_state}"
    - "it's showing the {metadata} from {wrong_title}"
    - "{watch_state} {quality} stuff in {library}"
    - "my {user}'s {client} can't find the server"
    - "delete {watch_state} episodes {frequency}"
    - "Lock the {metadata} so it survives when I {task}"
    - "can the {client} direct play {quality}"
    - "is my {user} streaming right now"
    - "split {title} and {wrong_title}, they've been merged"
    - remote access is down again
    - "{task} the {metadata} for all of {library}"
    - "download {title} {quality} to the {client}"
    - "does it need to {task} {frequency}? the drives are so loud"
    - "Everything my {user} sees turns {watch_state} for me too"
    - "which items in {library} have no {metadata}"
    - "no it isn't {wrong_title}, unmatch it"
    - "pin {library} on the {client} home screen"
    - "email a recently added list {frequency}"
    - how much disk is left
    - "stop transcoding {quality}"
    - "{title} {metadata} is in the wrong language"

casting_call_board:
  slots:
    role_type: {descriptions: [part size, Size or kind of part], values: [lead, supporting, extra, voiceover, stand-in, ensemble, body double, featured, understudy]}
    production: {descriptions: [project type, Kind of production], values: [feature film, commercial, student short, musical, soap, audio drama, panto, music video, period drama]}
    min_age: {descriptions: [playing age from, Lowest playing age], values: ["18", "25", thirty, "40", "55", twenty one, "60", "35"]}
    max_age: {descriptions: [playing age to, Highest playing age], values: ["24", "30", forty five, "50", "70", "65", thirty five, "80"]}
    skill: {descriptions: [special skill, Special skill], values: [horse riding, stage combat, tap dancing, juggling, sign language, roller skating, puppetry, stunt driving, sight singing]}
    accent: {descriptions: [dialect, Accent needed], values: [Geordie, RP, Southern US, Scouse, New York, Glaswegian, general American, Welsh, Australian, Cockney]}
    city: {descriptions: [based in, Where it shoots], list: city}
    day_rate: {descriptions: [pay, Pay per day], list: money}
    material: {descriptions: [submission, What the actor sends], values: [self tape, headshot, showreel, CV, voice reel, monologue, measurements]}
    audition_date: {descriptions: [date, Day of the audition], list: date}
  templates:
    - "{production} {role_type} roles in {city}"
    - "my playing age is {min_age} to {max_age}"
    - "Seeking a {accent} {role_type}, {min_age}-{max_age}, must be good at {skill}"
    - "is the {material} due {audition_date}"
    - "nothing under {day_rate} thanks"
    - "add {skill} and a {accent} accent to my profile"
    - "can I send a {material} if I can't get to {city}"
    - "Has the {production} director opened my {material}?"
    - "{day_rate} for a {production}, is that union rate"
    - "move my recall to {audition_date}"
    - "any {role_type} work for women over {min_age}"
    - "who teaches {skill} in {city}"
    - "they want {accent} on the {material}, mine's shaky"
    - is this listing a scam
    - "post a call: {production}, {city}, {day_rate} a day"
    - "I'm past {max_age} but look younger, worth applying?"
    - "open auditions {city} {audition_date}"
    - "Do you get extra for {skill} as a {role_type}"
    - "shortlist everyone under {max_age} with a {material}"
    - "native {accent} speakers aged {min_age} plus"
    - "still not been paid my {day_rate} for the {role_type} job"
    - "what should I wear {audition_date} for a {production}"
    - do I need an agent
    - "{skill} {production} castings"
    - "upload new {material}"

profile_privacy_settings:
  slots:
    audience: {descriptions: [who can see, Who is allowed to see], values: [friends, everyone, only me, close friends, friends of friends, followers, nobody, mutuals, family]}
    old_audience: {descriptions: [was visible to, Who could see it before], values: [public, everyone, followers, friends, anyone with the link, my network]}
    field: {descriptions: [profile item, Item on the profile], values: [birthday, phone number, hometown, relationship status, friend list, workplace, online status, email address, profile picture]}
    content: {descriptions: [post kind, Kind of content], values: [stories, posts, tagged photos, comments, check-ins, likes, reels, reposts, live videos]}
    contact: {descriptions: [person, Another user], list: person}
    action: {descriptions: [what to do, Action on another user], values: [block, unfollow, mute, unfriend, restrict, report, unblock, snooze]}
    ownership: {descriptions: [whose, Whose content], values: [my, his, her, their, our, other people's, my own]}
    before_year: {descriptions: [older than, Cut-off year], list: year}
    length: {descriptions: [for, How long], list: duration}
    linked_app: {descriptions: [connected app, Third-party app], list: app}
  templates:
    - "set {ownership} {field} to {audience}"
    - "{action} {contact} for {length}"
    - "change old {content} from {old_audience} to {audience}"
    - "Can {contact} still see {ownership} {content}?"
    - "archive all {content} before {before_year}"
    - "why does {linked_app} have my {field}"
    - "will {contact} know if I {action} them"
    - "hide {ownership} {content} from my feed for {length}"
    - "My {field} was set to {old_audience} this whole time?!"
    - "disconnect {linked_app}, haven't used it since {before_year}"
    - "{content} {audience} by default"
    - "deactivate me for {length}"
    - "{contact} keeps tagging me in {ownership} {content}"
    - download all my data
    - "anything marked {old_audience} from before {before_year} should go"
    - "stop {linked_app} sharing {content} with {audience}"
    - "how do I {action} a whole page"
    - "Remove {field} from search results"
    - "someone's pretending to be {contact} and using {ownership} {field}"
    - "it says {old_audience} but I picked {audience}"
    - "make {content} disappear after {length}"
    - "{action} anyone I haven't spoken to since {before_year}"
    - who viewed my profile
    - "what can {linked_app} read"
    - "please just {action} {contact}"

community_theatre_backstage:
  slots:
    play: {descriptions: [production, The play being put on], values: [A Midsummer Night's Dream, The Crucible, Our Town, An Inspector Calls, Noises Off, Blithe Spirit, "Oliver!", The Importance of Being Earnest, Twelfth Night, Little Shop of Horrors]}
    actor: {descriptions: [cast member, Member of the company], list: first_name}
    rehearsal: {descriptions: [call type, Kind of rehearsal], values: [read-through, tech, dress, blocking, line run, sitzprobe, full run, fight call]}
    call_time: {descriptions: [when, When people are called], list: moment}
    prop: {descriptions: [item, A prop], values: [candlestick, letter, dagger, tea set, telephone, donkey head, suitcase, revolver, decanter, bouquet]}
    side: {descriptions: [stage position, Position on stage], values: [stage left, stage right, upstage, downstage centre, prompt side, front of house, offstage]}
    cue_type: {descriptions: [department, Kind of cue], values: [lighting, sound, fly, followspot, smoke, projection, curtain]}
    cue_number: {descriptions: [cue, Number of the cue], values: ["5", "42", "17.5", "101", twelve, "68", "230", nine]}
    fade: {descriptions: [length, Length of a fade], values: [three seconds, "5 secs", a slow ten, half a second, "8 seconds", two beats, "20 seconds"]}
    costume: {descriptions: [garment, Piece of costume], values: [waistcoat, ball gown, wig, cloak, top hat, corset, tailcoat, apron, boots]}
  templates:
    - "call the {play} {rehearsal} {call_time}"
    - "{actor} enters {side} with the {prop}"
    - "{cue_type} cue {cue_number} should fade over {fade}"
    - "Who's got the {prop} from last night?"
    - "{actor}'s {costume} needs taking in before the {rehearsal}"
    - "preset the {prop} {side}"
    - "{cue_type} {cue_number} came in {fade} late"
    - "is {actor} needed {call_time}"
    - "quick change {side}, {costume} off in {fade}"
    - "Do we have the rights for {play} yet?"
    - "can we borrow a {costume} and a {prop} for {play}"
    - "cut {cue_type} {cue_number}"
    - "{actor} has flu and will miss the {rehearsal}"
    - who's locking up the hall
    - "{costume} fittings {call_time}"
    - "it's too dark {side} in cue {cue_number}"
    - "send round my {rehearsal} notes for {play}"
    - "Nobody's operating {cue_type} for the {rehearsal}"
    - "hold {fade} after the {prop} drops"
    - "tell {actor} to be off book {call_time}"
    - "{play} {cue_type} plot printout"
    - "add a blackout after {cue_number}"
    - how are ticket sales
    - "the {costume} ripped in the {rehearsal}"
    - "spike the sofa {side}"

podcast_recording_studio:
  slots:
    episode: {descriptions: [working title, Name of the episode], values: [The One About Bees, Season Finale, Listener Questions, Why We Procrastinate, Live from Leeds, Money and Marriage, Pilot, A Brief History of Salt, Ask a Plumber]}
    speaker: {descriptions: [voice, Person speaking], list: first_name}
    noise: {descriptions: [unwanted sound, Sound to remove], values: [ums, echo, dog barking, mouth clicks, traffic, hum, long pauses, crosstalk, coughing, keyboard clatter]}
    timestamp: {descriptions: [at, Point in the recording], values: ["12:40", "3:05", the ten minute mark, "47:15", "1:02:30", "0:30", minute 22, "35:00"]}
    segment: {descriptions: [insert, Piece to insert], values: [intro jingle, sponsor read, outro, teaser, disclaimer, listener voicemail, correction, cold open]}
    ad_position: {descriptions: [slot, Where an advert goes], values: [pre-roll, mid-roll, post-roll]}
    sponsor: {descriptions: [advertiser, Sponsoring brand], list: brand}
    output: {descriptions: [deliverable, What to produce], values: [transcript, show notes, audiogram, chapter list, MP3, highlight clip, summary, multitrack]}
    quote: {descriptions: [phrase, Something said in the recording], values: [that's when it all went wrong, I probably shouldn't say this, my first boss, off the record, to be perfectly honest, the bit about the goat, welcome back everybody, can we start again]}
    publish_date: {descriptions: [release, When it goes out], list: date}
  templates:
    - "strip the {noise} from {speaker}'s track"
    - "drop the {segment} in at {timestamp}"
    - "{sponsor} {ad_position} on {episode}"
    - "Cut where {speaker} says {quote}."
    - "make the {output} for {episode}"
    - "there's {noise} around {timestamp}"
    - "publish {episode} {publish_date}"
    - "{speaker} is way quieter than me after {timestamp}"
    - "the {sponsor} campaign ends {publish_date}, pull the {ad_position}"
    - "I want a {output} starting from {quote}"
    - "re-record the {segment} for {sponsor}"
    - "Leave some {noise} in, it sounds robotic now"
    - "send {speaker} the {output} by {publish_date}"
    - my guest's upload never finished
    - "search {episode} for {quote}"
    - "move the {ad_position} to {timestamp}"
    - "the {segment} drowns out {speaker}"
    - "How many plays did the {sponsor} {ad_position} get?"
    - "bleep out {quote}"
    - "does the {output} include the {segment}"
    - "{episode} {noise} cleanup"
    - "invite {speaker} to record {publish_date}"
    - level everything to broadcast loudness
    - "no {ad_position} on {episode}, it's a sensitive one"
    - "{output} has {speaker}'s name wrong"

band_merch_store:
  slots:
    band: {descriptions: [artist, Act whose merchandise it is], list: band}
    item: {descriptions: [product, Kind of merchandise], values: [hoodie, tour tee, tote bag, beanie, poster, enamel pin, longsleeve, patch, bucket hat, slipmat]}
    size: {descriptions: [fit, Size ordered], values: [small, medium, XL, large, XXL, youth large, extra small, "3XL"]}
    new_size: {descriptions: [exchange for, Size wanted instead], values: [S, M, L, XL, large, medium, "2XL", XS]}
    colour: {descriptions: [colourway, Colour], list: colour}
    design: {descriptions: [print, Printed design], values: [skull and roses, classic logo, album cover, tie dye, dates on the back, glow in the dark moth, handwritten lyrics, cartoon ghost, flaming heart]}
    exclusivity: {descriptions: [edition, What is special about it], values: [signed, limited, fan club only, numbered, vintage, online exclusive, official]}
    ship_country: {descriptions: [ship to, Destination country], list: country}
    order_id: {descriptions: [order, Order number], list: code}
  templates:
    - "{colour} {band} {item} in {size}"
    - "swap the {size} for a {new_size}, order {order_id}"
    - "Will the {exclusivity} {design} {item} be restocked?"
    - "postage to {ship_country} for one {item}"
    - "the {design} print cracked after one wash"
    - "sold out at the gig, got any {band} {item} left"
    - "{size} is tiny, do you have {new_size} in {colour}"
    - "order {order_id} is stuck in {ship_country} customs"
    - "Is the {exclusivity} one really done by {band} themselves?"
    - "does the {design} come on {colour}"
    - "I ordered {size} but need {new_size} before it ships"
    - "{band} {exclusivity} bundle"
    - "how much of this goes to {band}"
    - is it organic cotton
    - "add a {colour} {item} to {order_id}"
    - "why can't I get {exclusivity} stuff in {ship_country}"
    - "{design} {item} {size}"
    - "Can I exchange to {new_size} from {ship_country} for free"
    - "my {item} arrived {colour}, not what was pictured"
    - "who drew the {design} artwork for {band}"
    - "cancel the preorder on {order_id}"
    - "measurements for the {size} {item}"
    - can i collect at the venue
    - "notify me about {exclusivity} {band} drops"
    - "would {new_size} look too baggy"

escape_room_gamemaster:
  slots:
    room: {descriptions: [game name, The escape room], values: [The Pharaoh's Tomb, Submarine Down, Bank Job, Witch's Cottage, Asylum, Murder on the Night Train, Area 52, The Alchemist, Cell Block C]}
    puzzle: {descriptions: [challenge, Puzzle in the room], values: [laser maze, chess board, morse code, bookshelf, star map, piano, cipher wheel, weighing scales, fuse box]}
    lock: {descriptions: [mechanism, Lock or mechanism], values: [padlock, keypad, maglock, safe, trapdoor, cryptex, secret drawer, directional lock]}
    code: {descriptions: [attempt, Combination tried], values: ["4721", "1888", "007", RAVEN, "31415", "9 2 6", OSIRIS, "0451", "2580"]}
    hint_level: {descriptions: [help, How much help], values: [tiny, gentle, big, cryptic, obvious, subtle, proper]}
    location: {descriptions: [where, Where something is relative to an object], values: [under, behind, inside, on top of, next to, beneath, at the back of]}
    furniture: {descriptions: [object, Object in the room], values: [rug, painting, desk, sarcophagus, wardrobe, fireplace, globe, grandfather clock, trunk]}
    found_item: {descriptions: [clue item, Thing found], values: [brass key, UV torch, torn map, magnet, playing card, diary, red gem, cassette, jigsaw piece]}
    time_left: {descriptions: [clock, Time left or added], values: [five minutes, "10 mins", ninety seconds, twenty minutes, "2 minutes", half an hour, "45 seconds"]}
  templates:
    - "can we have a {hint_level} hint on the {puzzle}"
    - "we found a {found_item} {location} the {furniture}"
    - "Tried {code} on the {lock} and nothing happened."
    - "only {time_left} to go and we haven't touched the {puzzle}"
    - "what's the record for {room}"
    - "is the {found_item} for the {lock}"
    - "are we meant to look {location} the {furniture}"
    - "the {puzzle} gave us {code}, where does it go"
    - "{room} {puzzle} needs resetting"
    - "Please can we have another {time_left}, the {lock} was jammed"
    - "just a {hint_level} clue, don't spoil {room}"
    - "is {code} right"
    - "are we allowed to move the {furniture}"
    - someone needs the loo
    - "I dropped the {found_item} {location} the radiator"
    - "send {room} a {hint_level} nudge with {time_left} on the clock"
    - "do we use the {found_item} twice"
    - "Release the {lock} in {room} manually"
    - "there's {code} scratched {location} the {furniture}"
    - "my friend is colourblind, can we skip the {puzzle}"
    - "how claustrophobic is {room}"
    - "{furniture} {lock} just clicked"
    - can we get a team photo
    - "we got out of {room} with {time_left} spare!"
    - "that was too {hint_level}, say it another way"

self_publishing_desk:
  slots:
    title: {descriptions: [book, Title of the book], list: title}
    pen_name: {descriptions: [author name, Name on the cover], list: person}
    edition: {descriptions: [format, Format published], values: [paperback, ebook, hardcover, large print, audiobook, box set]}
    trim: {descriptions: [page size, Trim size], values: ["6x9", "5 by 8", A5, "8.5 x 11", B format, pocket, square, royal]}
    paper: {descriptions: [stock, Interior paper], values: [cream, white, groundwood, premium colour, coated, recycled]}
    category: {descriptions: [genre, Shop category], values: [cosy mystery, epic fantasy, self help, Regency romance, picture books, military history, poetry, LitRPG, cookery]}
    list_price: {descriptions: [price, Selling price], list: money}
    marketplace: {descriptions: [country, Country store], list: country}
    matter: {descriptions: [book part, Part of the book], values: [spine, blurb, table of contents, copyright page, dedication, index, back cover, acknowledgements]}
    copies: {descriptions: [quantity, Number of author copies], list: count}
  templates:
    - "publish {title} as a {trim} {edition}"
    - "order {copies} proofs on {paper} paper"
    - "Price the {edition} at {list_price} in {marketplace}."
    - "the {matter} is cut off at {trim}"
    - "list {title} under {category}"
    - "can I write {category} as {pen_name} and keep it secret"
    - "what's my royalty on a {list_price} {trim} {paper} book"
    - "{title} isn't showing up in {marketplace}"
    - "fix a typo in the {edition} {matter}"
    - "Is {paper} usual for {category}?"
    - "only {copies} sold in {marketplace}, what am I doing wrong"
    - "author page for {pen_name}"
    - "help me write the {matter} for {title}"
    - do I need my own ISBN
    - "is {list_price} too dear for a {category} {edition}"
    - "change the {matter} to say {pen_name}"
    - "will switching to {paper} make it thicker"
    - "Ship {copies} {edition} copies for my launch"
    - "someone in {marketplace} is pirating {title}"
    - "{trim} cover template"
    - "link {title} to {pen_name}'s other books"
    - "run a {list_price} promo on {title}"
    - why is it still in review
    - "printing cost {copies} {trim} {edition}"
    - "{category} bestseller rank {marketplace}"

action_figure_collection:
  slots:
    character: {descriptions: [figure of, Character depicted], values: [Boba Fett, Optimus Prime, Batman, He-Man, Snake Eyes, Goku, Darth Maul, Wolverine, Skeletor, Leonardo, Godzilla]}
    line: {descriptions: [range, Toy line], values: [Black Series, Marvel Legends, Masterpiece, Nendoroid, S.H. Figuarts, Vintage Collection, Classified, "Pop!", Masters of the Universe]}
    maker: {descriptions: [manufacturer, Company that makes it], values: [Hasbro, Kenner, Hot Toys, NECA, Bandai, Mattel, Funko, McFarlane, Mezco]}
    scale: {descriptions: [size, Scale of the figure], values: ["1/6", six inch, "3.75\"", "1:12", quarter scale, "7 inch", life size]}
    packaging: {descriptions: [box state, State of the packaging], values: [loose, carded, sealed, boxed, opened, unpunched, mint in box]}
    accessory: {descriptions: [part, Accessory], values: [cape, blaster, spare hands, display stand, helmet, sword, alternate head, jetpack, shield]}
    wave: {descriptions: [release wave, Which wave], list: ordinal}
    collectible: {descriptions: [kind, Kind of collectible], values: [figure, statue, bust, playset, vehicle, plush, diorama, model kit]}
    display: {descriptions: [shelf name, Where the collector keeps it], list: nickname}
    value: {descriptions: [price, Price], list: money}
  templates:
    - "{packaging} {maker} {character} value"
    - "who's in the {wave} wave of {line}"
    - "My {scale} {character} is missing the {accessory}."
    - "add {line} {character} to {display}"
    - "is {value} fair for a {packaging} {collectible}"
    - "will a {maker} {accessory} fit {line} bodies"
    - "how many {scale} pieces are in {display}"
    - "preorder the {wave} {maker} {collectible}"
    - "Is this {character} {collectible} a bootleg? It was only {value}"
    - "keep it {packaging} or display it"
    - "{line} {scale} checklist"
    - "repro {accessory} for the old {maker} one"
    - "insure {display} for {value}"
    - the plastic's gone yellow and sticky
    - "did the {wave} release come with a {accessory}"
    - "everything {packaging} goes in {display}"
    - "has {maker} cancelled {line}"
    - "Any {scale} {collectible} of {character} coming?"
    - "sold the {wave} edition {character} for {value}"
    - "his {accessory} snapped straight out of the box"
    - "cabinet ideas for a {scale} {collectible}"
    - "{character} {line} {packaging}"
    - how do you tighten floppy joints
    - "which {maker} pieces have gone up most"
    - "trade my spare {collectible} for any {line}"

ai_image_generator:
  slots:
    prompt: {descriptions: [description, What to draw], values: [a fox reading in a library, lighthouse in a thunderstorm, astronaut tending a vegetable patch, city floating above the clouds, cosy cabin at dusk, robot walking six dachshunds, bowl of ramen, dragon made of stained glass, an abandoned funfair]}
    style: {descriptions: [look, Art style], values: [watercolour, pixel art, photorealistic, art deco, claymation, line drawing, ukiyo-e, low poly, comic book, oil painting]}
    exclude: {descriptions: [negative prompt, What to leave out], values: [text, people, extra fingers, watermarks, hats, lens flare, borders, cars, shadows]}
    lighting: {descriptions: [light, Lighting], values: [candlelit, neon, backlit, soft morning light, overcast, moonlit, studio lit, harsh noon sun]}
    shot: {descriptions: [framing, Camera view], values: [close-up, bird's eye, wide angle, isometric, side profile, low angle, macro, fisheye]}
    ratio: {descriptions: [aspect, Shape of the image], values: [square, "16:9", portrait, "3:2", ultrawide, "9:16", landscape]}
    variations: {descriptions: [how many, Number of images], list: count}
    pick: {descriptions: [which result, Which result is meant], list: ordinal}
    operation: {descriptions: [action, What to do with a result], values: [upscale, remix, extend, animate, save, redo, vectorise, discard]}
    palette: {descriptions: [colour, Main colour], list: colour}
  templates:
    - "{prompt}, {style}, {lighting}"
    - "give me {variations} {ratio} versions"
    - "{operation} the {pick} one"
    - "Draw {prompt} with no {exclude}."
    - "same again but {shot} and mostly {palette}"
    - "why does it keep adding {exclude}"
    - "{style} {shot} of {prompt}"
    - "the {pick} is closest, just make it {lighting}"
    - "{operation} it to {ratio} for my wallpaper"
    - "Could I see {variations} takes on {prompt}?"
    - "less {palette}, and lose the {exclude}"
    - "what does it cost to {operation} {variations} images"
    - "turn my selfie into {style}"
    - can I sell these
    - "{lighting} {palette} {style} poster"
    - "blend the {pick} with my upload"
    - "I said {shot}, this is nothing like it"
    - "Need a {ratio} header showing {prompt}"
    - "always avoid {exclude} in {style} pictures"
    - "try {lighting} from a {shot} view"
    - "{variations} more like the {pick}"
    - "{palette} background {ratio}"
    - "I'm out of credits already?"
    - "don't {operation} anything yet"
    - "birthday card with {prompt} in {style}"

creator_membership_platform:
  slots:
    creator: {descriptions: [page, Creator being supported], values: [Hannah Draws Birds, The History Shed, Two Guys One Canoe, Maps by Milo, Slow Baking, Dice and Dragons, Tiny Engine Works, The Night Sky Show, Folk Tales Weekly]}
    current_tier: {descriptions: [my level, Tier held now], values: [Tip Jar, Bronze, Apprentice, Backstage, Sidekick, Seedling, Deckhand]}
    new_tier: {descriptions: [target level, Tier wanted], values: [Gold, Inner Circle, Wizard, Producer, Superfan, Mighty Oak, Captain]}
    pledge: {descriptions: [amount, Amount pledged], list: money}
    reward: {descriptions: [perk, Reward for members], values: [sticker pack, early access, bonus episodes, name in the credits, monthly postcard, wallpapers, private chat, signed print, ad-free feed]}
    cadence: {descriptions: [billing, How often billed], list: frequency}
    currency: {descriptions: [pay in, Currency], list: currency}
    charged_on: {descriptions: [charge date, When a charge was made], list: past_date}
    change: {descriptions: [action, What to do with the membership], values: [pause, cancel, resume, increase, lower, gift, renew]}
  templates:
    - "move me from {current_tier} to {new_tier} on {creator}"
    - "{change} my {creator} pledge"
    - "I was charged {pledge} twice {charged_on}"
    - "Does {new_tier} come with the {reward}?"
    - "can I give {pledge} {cadence} instead"
    - "never got my {reward} from {creator}"
    - "bill me in {currency} {cadence}"
    - "if I {change} do I lose the {reward}"
    - "{creator} {new_tier} is full, is there a waitlist"
    - "Why does {current_tier} cost more in {currency}?"
    - "signed up {charged_on} and the {reward} is still locked"
    - "{creator} hasn't posted for ages but still bills {cadence}"
    - "one-off tip of {pledge} to {creator}"
    - keep my support anonymous
    - "what do I get on {current_tier}"
    - "I tried to {change} {charged_on} and it didn't stick"
    - "is {new_tier} billed {cadence}"
    - "Receipt in {currency} for the payment {charged_on}"
    - "I'm {current_tier}, would I just pay the difference for {new_tier}"
    - "{change} everything over {pledge}"
    - "how much of my {pledge} reaches {creator}"
    - "update the postal address for my {reward}"
    - who am I supporting at the moment
    - "does {creator} accept {currency}"
    - "{current_tier} {reward} link broken"

poetry_recital_companion:
  slots:
    poem: {descriptions: [title, Title of the poem], values: [The Road Not Taken, Ozymandias, Still I Rise, Ode to a Nightingale, The Raven, Wild Geese, If, Do Not Go Gentle into That Good Night, Jabberwocky, The Tyger]}
    poet: {descriptions: [author, Who wrote it], values: [Emily Dickinson, Keats, Mary Oliver, Seamus Heaney, Langston Hughes, Rumi, Sylvia Plath, Neruda, Larkin, Carol Ann Duffy, Bashō]}
    form: {descriptions: [kind, Poetic form], values: [sonnet, haiku, limerick, ballad, villanelle, elegy, ode, nursery rhyme, prose poem]}
    theme: {descriptions: [about, What it is about], values: [the sea, losing a parent, new love, autumn, getting older, friendship, home, cats, war, starting over]}
    occasion: {descriptions: [for, Occasion it is for], values: [funeral, wedding, christening, school assembly, retirement do, open mic, anniversary card, memorial]}
    fragment: {descriptions: [remembered line, Words remembered from it], values: [hope is the thing with feathers, season of mists, miles to go before I sleep, I wandered lonely, not waving but drowning, tread softly, the centre cannot hold, shall I compare thee]}
    unit: {descriptions: [part, Part of the poem], values: [stanza, line, verse, couplet, quatrain, word]}
    which: {descriptions: [position, Which part], values: [first, last, next, opening, previous, final, second, same]}
    pace: {descriptions: [delivery, How to read it], values: [slowly, softly, dramatically, faster, gently, with pauses, plainly]}
    nationality: {descriptions: [tradition, Nationality of the poet], list: nationality}
  templates:
    - "read {poem} {pace}"
    - "which poem goes {fragment}"
    - "A {form} about {theme} for a {occasion}, please."
    - "say the {which} {unit} again {pace}"
    - "did {poet} write {fragment}"
    - "{nationality} poets on {theme}"
    - "test me on the {which} {unit} of {poem}"
    - "is {poem} too gloomy for a {occasion}"
    - "{poet} {form}"
    - "What comes after {fragment}?"
    - "anything by {poet} to do with {theme}"
    - "how many beats per {unit} in a {form}"
    - "short {nationality} {form} with a translation"
    - surprise me
    - "what's the {which} {unit} getting at"
    - "I'm reading at a {occasion}, should I take it {pace}"
    - "Was {poet} {nationality}?"
    - "gran used to say {fragment}, I think it was about {theme}"
    - "is {poet}'s {poem} out of copyright"
    - "go {pace}, one {unit} at a time"
    - "{nationality} blessing for a {occasion}"
    - "is {poem} a {form}"
    - what rhymes with silver
    - "skip to the {which} bit"
    - "who should I try if I like {poet}"

drive_in_cinema:
  slots:
    feature: {descriptions: [film, Film showing], values: [Grease, Jaws, Back to the Future, Dirty Dancing, Jurassic Park, The Goonies, Mamma Mia, Ghostbusters, Top Gun, Finding Nemo, The Princess Bride]}
    vehicle: {descriptions: [car type, What the visitor drives], values: [pickup, SUV, convertible, minivan, hatchback, motorbike, camper, estate, electric car]}
    bay: {descriptions: [spot, Parking bay], values: ["14", B7, "32", A1, sixty, C12, "9", F4]}
    snack: {descriptions: [food, Snack ordered], values: [nachos, hot dogs, salted popcorn, milkshakes, pretzels, curly fries, churros, root beer floats, sliders]}
    quantity: {descriptions: [how many, Number of things], list: count}
    night: {descriptions: [date, Night of the screening], list: date}
    weather: {descriptions: [conditions, Weather worried about], values: [rain, fog, snow, high winds, thunder, drizzle, frost]}
    neighbour_position: {descriptions: [which car, Where another car is], values: [in front of, behind, next to, beside, two down from, across from]}
    nuisance: {descriptions: [complaint, What another visitor is doing], values: [leaving their headlights on, revving the engine, smoking, honking, standing on the roof, shouting all the lines, blocking the lane, playing other music]}
  templates:
    - "one {vehicle} for {feature} {night}"
    - "{quantity} {snack} to bay {bay}"
    - "The {vehicle} {neighbour_position} us keeps {nuisance}."
    - "does {feature} still go ahead in {weather}"
    - "flat battery in {bay}, can someone jump us"
    - "will a {vehicle} get stuck at the back"
    - "forecast says {weather} {night}, can we rebook"
    - "can we bring our own {snack}"
    - "we're in {bay}, people {neighbour_position} us are {nuisance}"
    - "Is it the same price with {quantity} in the {vehicle}?"
    - "gates open when {night}"
    - "can our friends park {neighbour_position} {bay}"
    - "couldn't see half of {feature} for the {weather}"
    - which station is the sound on
    - "still waiting on {snack} at {bay}"
    - "is there a rule against {nuisance}"
    - "{feature} singalong {night}"
    - "Can we sit on chairs {neighbour_position} the {vehicle}"
    - "make that {quantity} {snack}"
    - "are the {snack} still served in {weather}"
    - "we got told off for {nuisance} and it wasn't us"
    - "what's on after {feature}"
    - "dogs allowed?"
    - "{quantity} cars together {night} please"
    - "is the field ok for a {vehicle} after {weather}"

lyrics_finder:
  slots:
    snippet: {descriptions: [words heard, A few words remembered from a song], values: [something about a yellow taxi, dancing in the kitchen, meet me at the station, running up a hill, summer never ends, call me in the morning, sitting on a dock, na na na hey, rain on the windscreen]}
    song: {descriptions: [title, Song title], values: [Hotel California, Purple Rain, Losing My Religion, Smells Like Teen Spirit, Rolling in the Deep, American Pie, Africa, Hey Jude, Take Me to Church, Despacito, "99 Luftballons"]}
    band: {descriptions: [artist, Performer], list: band}
    part: {descriptions: [section, Part of the song], values: [chorus, bridge, first verse, rap bit, intro, last line, refrain, spoken part]}
    language: {descriptions: [translation, Language], list: language}
    vocal: {descriptions: [voice, What the singer sounded like], values: [female, male, raspy, high pitched, whispery, deep, childlike, auto-tuned]}
    heard_in: {descriptions: [source, Where it was heard], values: [car advert, supermarket, wedding, TikTok, gym class, film trailer, taxi, football match, video game]}
    decade: {descriptions: [era, Decade of the song], values: ["80s", nineties, "2000s", sixties, "1970s", "2010s", fifties]}
  templates:
    - "{decade} song that goes {snippet}"
    - "show the {part} of {song}"
    - "Translate {song} into {language}."
    - "{vocal} singer, heard it in a {heard_in}, lyrics like {snippet}"
    - "what is {band} on about in {song}"
    - "the {part} has {snippet} in it I think"
    - "might be {band}? {vocal} vocals anyway"
    - "that {language} tune from the {heard_in}"
    - "{song} {band} meaning"
    - "Is there swearing in the {part}?"
    - "no it's older, more {decade}, with a {vocal} voice"
    - "which {band} track mentions {snippet}"
    - "I've been singing the {part} of {song} wrong for years"
    - can I just hum it
    - "{heard_in} song {snippet}"
    - "is the {part} in {language}"
    - "Who did the {decade} version of {song}"
    - "who's the {vocal} guest on that {band} single"
    - "need clean {decade} lyrics for a {heard_in} playlist"
    - "how do I pronounce the {language} bits"
    - "{snippet} stuck in my head all day help"
    - "did {band} write {song} themselves"
    - scroll in time with the music
    - "big {decade} {language} hit with whistling"
    - "suggest a correction to the {part}"

block_building_server:
  slots:
    player: {descriptions: [username, Player on the server], values: [CreeperKate, diggy_dan, ObsidianOllie, blockhead77, EnderEmma, sheepish, RedstoneRaj, TNT_Tilly, mossboss]}
    item: {descriptions: [block, Block or item], values: [cobblestone, diamonds, oak planks, torches, glass panes, golden apples, rails, obsidian, wool, arrows]}
    quantity: {descriptions: [number, How many], list: count}
    stack_unit: {descriptions: [unit, Unit of items], values: [stacks, chests, boxes, blocks, crates]}
    mode: {descriptions: [game mode, Game mode], values: [creative, survival, spectator, adventure, hardcore]}
    biome: {descriptions: [terrain, Kind of landscape], values: [jungle, desert, cherry grove, taiga, swamp, badlands, mushroom island, deep ocean]}
    structure: {descriptions: [landmark, Generated structure], values: [village, stronghold, mansion, shipwreck, temple, mineshaft, fortress, outpost]}
    world: {descriptions: [save name, Name of the world], list: nickname}
    rule: {descriptions: [setting, World rule], values: [keep inventory, fire spread, PvP, mob griefing, daylight cycle, whitelist, cheats, weather]}
    state: {descriptions: [on or off, State of a rule], values: ["on", "off", enabled, disabled, "true", "false"]}
  templates:
    - "give {player} {quantity} {stack_unit} of {item}"
    - "put {player} in {mode}"
    - "Find me a {biome} {structure}."
    - "{rule} {state} in {world}"
    - "{player} nicked {quantity} {item} from my base"
    - "new {mode} world called {world} starting in a {biome}"
    - "teleport {player} to the {structure}"
    - "why is {rule} {state}, who changed it"
    - "how many {stack_unit} of {item} for a castle wall"
    - "Roll {world} back to before the {structure} blew up"
    - "can you get {item} in a {biome}"
    - "does {rule} matter in {mode}"
    - "shop price: {quantity} {stack_unit} {item}"
    - server is lagging like mad
    - "leave {rule} {state} while {player} is online"
    - "back up {world}"
    - "I lost two {stack_unit} in lava near the {structure}"
    - "Is {world} {mode}?"
    - "set spawn in the {biome}"
    - "let {player} into {world}"
    - "{rule} {state}"
    - "best way to farm {item} in {mode}"
    - what's the seed
    - "sell {quantity} {stack_unit} at the market"
    - "protect the {structure} from {player}"

wedding_photographer_gallery:
  slots:
    moment: {descriptions: [part of day, Part of the wedding], values: [first dance, confetti, speeches, vows, cake cutting, getting ready, bouquet toss, sparkler exit, drinks reception]}
    relative: {descriptions: [who, Relation in the picture], list: relative}
    image_number: {descriptions: [frame, Number of a photo], values: ["214", "37", "508", "1120", nine, "76", "342", "655"]}
    treatment: {descriptions: [look, Colour treatment], values: [black and white, full colour, sepia, unedited, warm toned, high contrast, film look]}
    shot_style: {descriptions: [style, Style of shot], values: [candid, posed, group, aerial, detail, silhouette, close-up]}
    album_cover: {descriptions: [material, Album cover material], values: [linen, leather, velvet, oak, silk, vegan suede, acrylic]}
    spreads: {descriptions: [pages, Number of album spreads], list: count}
    retouch: {descriptions: [fix, Retouch requested], values: [remove the exit sign, open his eyes, soften the shine, straighten the tie, lose the photobomber, tidy the stray hairs, take out the wine stain, brighten the faces]}
    share_email: {descriptions: [send to, Email to share with], list: email}
  templates:
    - "any {shot_style} ones of my {relative} during the {moment}"
    - "can we have {image_number} in {treatment}"
    - "On {image_number} could you {retouch}?"
    - "{album_cover} album with {spreads} spreads"
    - "send the {moment} set to {share_email}"
    - "{treatment} {shot_style} {moment} shots"
    - "would it cost extra to {retouch}"
    - "my {relative} wants a small {album_cover} copy"
    - "put {image_number} on the front of the {album_cover} one"
    - "Give the {moment} {spreads} spreads at least"
    - "{share_email} can't open the gallery"
    - "hide {image_number}, my {relative} hates it"
    - "we prefer {shot_style} over everything else"
    - how long does the link stay live
    - "please {retouch} in the {moment} picture"
    - "is {spreads} enough for all the {shot_style} photos"
    - "Email {image_number} full size to {share_email}"
    - "does {album_cover} mark easily"
    - "do you have the {moment} {treatment} too"
    - "my {relative} is at {share_email}, add them as a guest"
    - "{retouch} and make it {treatment}"
    - "price for {spreads} more pages"
    - "we cried, they're gorgeous"
    - "did you get the {moment} from the balcony"
    - "favourite every {shot_style} with my {relative}"

sitcom_episode_guide:
  slots:
    series: {descriptions: [show, The TV series], values: [Friends, The Office, Seinfeld, Parks and Recreation, Only Fools and Horses, Frasier, Brooklyn Nine-Nine, Derry Girls, Schitt's Creek, Fawlty Towers, The Simpsons]}
    character: {descriptions: [who, Character in the show], values: [Chandler, Dwight, Elaine, Ron Swanson, Del Boy, Niles, Captain Holt, Sister Michael, Moira, Basil, Homer]}
    plot: {descriptions: [what happens, Something that happens in an episode], values: [gets stuck in a lift, burns the turkey, pretends to be a doctor, loses the wedding ring, buys a boat, runs for office, fakes an accent, adopts a duck, forgets an anniversary]}
    season: {descriptions: [series number, Which season], list: ordinal}
    guest_star: {descriptions: [cameo, Guest actor], values: [Brad Pitt, Betty White, Paul Rudd, Olivia Colman, Bryan Cranston, Liam Neeson, Julia Roberts, Idris Elba, Amy Adams]}
    episode_kind: {descriptions: [type, Kind of episode], values: [pilot, finale, Christmas special, bottle episode, clip show, Halloween episode, crossover, musical episode]}
    superlative: {descriptions: [ranking, Which extreme], values: [funniest, saddest, worst, highest rated, most awkward, longest, most watched, weirdest]}
    catchphrase: {descriptions: [quote, A line from the show], values: [we were on a break, that's what she said, no soup for you, treat yo self, lovely jubbly, I'm listening, cool cool cool, serenity now]}
  templates:
    - "which {series} is it where {character} {plot}"
    - "{superlative} {series} {episode_kind}"
    - "Was {guest_star} in the {season} season?"
    - "who says {catchphrase}"
    - "{character}'s {superlative} moments"
    - "the one where {guest_star} turns up and {plot}"
    - "how many times does {character} say {catchphrase}"
    - "recap the {season} series before I start the {episode_kind}"
    - "did {series} ever do a {episode_kind}"
    - "Who did {guest_star} play in {series}?"
    - "I swear somebody {plot} in the {episode_kind}"
    - "is the {season} season really the {superlative}"
    - "{catchphrase} gif"
    - pick a random comfort episode
    - "why isn't {character} in the {season} season"
    - "{series} {guest_star} bloopers"
    - "was {catchphrase} improvised"
    - "What's the {superlative} cold open"
    - "stop before {character} {plot}, I haven't got there yet"
    - "where was the {series} {episode_kind} filmed"
    - "earliest use of {catchphrase} in {series}"
    - "{series} {season} season episode list"
    - is there a reunion coming
    - "scenes with {character} and {guest_star}"
    - "does {character} survive the {episode_kind}"

museum_object_loans:
  slots:
    artefact: {descriptions: [object, Object in the collection], values: [Roman helmet, silk kimono, ship's figurehead, illuminated psalter, jade bowl, mourning brooch, astrolabe, suffragette banner, mummy mask, tin toy car]}
    accession: {descriptions: [catalogue number, Accession number], list: code}
    borrower: {descriptions: [institution, Institution borrowing], values: [Rijksmuseum, V&A, Smithsonian, Ashmolean, Getty, Louvre, National Museum of Wales, Prado, Art Institute of Chicago]}
    loan_start: {descriptions: [out from, When the loan starts], list: date}
    loan_end: {descriptions: [due back, When it ends], list: date}
    insured_value: {descriptions: [valuation, Insurance value], list: large_money}
    damage: {descriptions: [condition issue, Damage noted], values: [hairline crack, flaking paint, foxing, tarnish, moth damage, loose joint, fading, water stain, woodworm]}
    humidity: {descriptions: [RH, Relative humidity], list: percent}
    store: {descriptions: [location, Where it is kept], values: [cold store, Bay 4, conservation lab, offsite warehouse, strongroom, textile store, loading dock, quarantine room]}
    courier: {descriptions: [escort, Staff member travelling with it], list: person}
  templates:
    - "lend the {artefact} to the {borrower} {loan_start} until {loan_end}"
    - "where is {accession} right now"
    - "Log {damage} on the {artefact}."
    - "{store} has gone up to {humidity} overnight"
    - "{courier} will escort {accession} {loan_start}"
    - "insure the {artefact} for {insured_value}"
    - "the {borrower} wants to keep it past {loan_end}"
    - "move {accession} to the {store}"
    - "can the {borrower} hold their cases at {humidity}"
    - "Was the {damage} there before it left?"
    - "anything over {insured_value} must travel with {courier}"
    - "what's due back {loan_end}"
    - "{accession} {damage} photos"
    - order a new crate
    - "{courier} found {damage} on unpacking"
    - "is {humidity} safe for the {artefact}"
    - "revalue {accession} at {insured_value}"
    - "Get the {artefact} out of the {store} by {loan_start}"
    - "has the {borrower} signed for {insured_value} cover"
    - "book {courier} a flight home {loan_end}"
    - "could {humidity} have caused the {damage}"
    - "audit the {store} shelves"
    - which agreements are unsigned
    - "{borrower} install begins {loan_start}"
    - "who donated the {artefact}"

retro_arcade_bar:
  slots:
    machine: {descriptions: [cabinet, Arcade machine], values: [Pac-Man, Donkey Kong, Street Fighter II, Galaga, Time Crisis, Dance Dance Revolution, Medieval Madness, Out Run, Space Invaders, NBA Jam, Tetris]}
    machine_type: {descriptions: [kind, Kind of machine], values: [pinball, light gun, racing, claw, rhythm, air hockey, skee-ball, fighting, shoot 'em up]}
    score: {descriptions: [points, A score], list: large_count}
    initials: {descriptions: [tag, Initials on the scoreboard], values: [ACE, JMB, ZAP, KAT, AAA, DAD, MJ, REX, SAM]}
    fault: {descriptions: [problem, What is wrong], values: [ate my token, froze mid game, has a stuck flipper, has no sound, won't take my card, keeps rebooting, has a dead button, is tilting by itself]}
    credit_amount: {descriptions: [how many, Number of credits], list: count}
    credit_unit: {descriptions: [currency, What is spent], values: [tokens, credits, plays, tickets, quarters, goes]}
    prize: {descriptions: [redemption, Prize at the counter], values: [lava lamp, giant plush, keyring, rubber duck, yo-yo, water pistol, mini speaker, sweets]}
    period: {descriptions: [leaderboard range, Period for the leaderboard], list: period}
  templates:
    - "{machine} {fault}"
    - "just got {score} on {machine}, put me up as {initials}"
    - "Load {credit_amount} {credit_unit} on my card."
    - "top {machine_type} scores {period}"
    - "how many {credit_unit} for the {prize}"
    - "the {machine_type} machine by the bar {fault}"
    - "who is {initials} and how did they get {score}"
    - "has anyone beaten me at {machine} {period}"
    - "Is {machine} {credit_amount} {credit_unit} a game?"
    - "I've got {score} saved up, enough for a {prize}?"
    - "any {machine_type} leagues"
    - "it {fault} so I'm owed {credit_amount} {credit_unit}"
    - "{initials} {machine} ranking {period}"
    - are kids allowed in the evening
    - "the {prize} I won is broken"
    - "is {score} any good for {machine_type}"
    - "Will you ever get {machine} back in"
    - "how many {credit_unit} did I burn through {period}"
    - "winner of the {machine_type} night gets the {prize}"
    - "my entry shows {initials} by mistake"
    - "that's twice now it {fault}"
    - "trade the {prize} for {credit_amount} small things"
    - can we hire the whole place
    - "tips for {machine}"
    - "do leftover {credit_unit} expire"

newsroom_assignment_desk:
  slots:
    reporter: {descriptions: [journalist, Journalist assigned], list: first_name}
    story: {descriptions: [slug, Story being covered], values: [council budget row, hospital waiting lists, warehouse fire, school closures, mayoral race, river pollution, rail strike, missing hiker, housing scandal, stadium plans]}
    desk: {descriptions: [department, Newsroom desk], values: [metro, politics, business, features, sport, foreign, investigations, culture, health]}
    words: {descriptions: [length, Length in words], values: ["400", "800", twelve hundred, "250", "2,000", six hundred, "1500", "150"]}
    deadline: {descriptions: [file by, When copy is due], list: moment}
    stage: {descriptions: [status, Where the copy is], values: [pitched, filed, with legal, subbed, spiked, embargoed, live, being fact checked]}
    dateline: {descriptions: [location, City reported from], list: city}
    visual: {descriptions: [art, Visual to go with it], values: [map, chart, portrait, video, timeline, gallery, infographic, drone shot]}
    placement: {descriptions: [slot, Where it runs], values: [splash, page three, homepage lead, sidebar, weekend magazine, back page, push alert]}
  templates:
    - "{reporter} to file {words} on the {story} {deadline}"
    - "what's {stage} on the {desk} desk"
    - "Send {reporter} to {dateline}."
    - "we need a {visual} for the {story}"
    - "make the {story} the {placement}"
    - "is {reporter}'s piece still {stage}"
    - "cut it to {words} for the {placement}"
    - "who have we got in {dateline} for {desk}"
    - "{visual} from {dateline} coming {deadline}"
    - "Mark the {story} as {stage}"
    - "{desk} wants the {placement} but has no {visual}"
    - "{reporter} is chasing a quote, expect copy {deadline}"
    - "hand the {story} over to {desk}"
    - when's conference
    - "{words} words, {dateline} dateline, by {reporter}"
    - "can't run it as the {placement} while it's {stage}"
    - "has anyone else got the {story}"
    - "Embargo lifts {deadline}, have the {visual} ready"
    - "who's on the late shift for {desk}"
    - "add {reporter} to the byline"
    - "the {placement} has a hole of about {words}"
    - "{dateline} {story} follow-up ideas"
    - we need to run a correction
    - "list everything {stage} with no headline"
    - "{desk} budget lines due {deadline}"

guitar_tab_practice:
  slots:
    song: {descriptions: [tune, Song being learnt], values: [Blackbird, Wish You Were Here, Smoke on the Water, Hotel California, Back in Black, Tears in Heaven, Seven Nation Army, Dust in the Wind, Little Wing, Zombie]}
    guitarist: {descriptions: [player, Guitarist], values: [Hendrix, John Mayer, Slash, Joni Mitchell, David Gilmour, B.B. King, Nile Rodgers, St. Vincent, Nick Drake, Brian May]}
    chord: {descriptions: [shape, A chord], values: [F, B minor, Cadd9, G7, D sus4, E flat, A7, F sharp minor]}
    next_chord: {descriptions: [change to, The chord that follows], values: [C, G, Am, D, E minor, Bb, Dm7, E7]}
    tuning: {descriptions: [strings, Tuning], values: [drop D, standard, DADGAD, open G, half step down, drop C, open E]}
    fret: {descriptions: [capo position, Which fret], list: ordinal}
    technique: {descriptions: [skill, Technique], values: [fingerpicking, palm muting, bends, hammer-ons, sweep picking, slide, harmonics, barre chords, vibrato]}
    passage: {descriptions: [section, Part of the song], values: [solo, intro, riff, chorus, outro, turnaround, bridge]}
    speed: {descriptions: [tempo, Playback speed], list: percent}
  templates:
    - "loop the {song} {passage} at {speed}"
    - "I can't get from {chord} to {next_chord} in time"
    - "Show {song} with a capo on the {fret} fret."
    - "does {guitarist} play it in {tuning}"
    - "{guitarist} {technique} lesson"
    - "easier way to play {chord}"
    - "songs in {tuning} with lots of {technique}"
    - "what's {chord} in {tuning}"
    - "the {passage} tab is wrong around the {fret} fret"
    - "Drill {chord} {next_chord} at {speed}"
    - "is the {passage} {technique} or picked"
    - "after {chord} is it {next_chord}"
    - "tune me to {tuning}"
    - my fingertips are killing me
    - "how does {guitarist} get that tone on the {passage}"
    - "nailed it at {speed}, go faster"
    - "buzzing on the {fret} fret when I do {technique}"
    - "Acoustic version of {song}"
    - "can I swap {next_chord} for something without a stretch"
    - "strumming pattern {song} {passage}"
    - "{chord} shape at the {fret} position"
    - "start {technique} exercises at {speed}"
    - "flip the diagrams, I'm left handed"
    - "easiest {guitarist} song"
    - "mute the guitar on {song} so I can play along"

virtual_reality_hub:
  slots:
    experience: {descriptions: [app, VR title], values: [Beat Saber, Half-Life Alyx, Superhot, Walkabout Mini Golf, Moss, Job Simulator, The Climb, Rec Room, Pistol Whip, Tilt Brush]}
    headset: {descriptions: [device, Headset], values: [Quest 3, PSVR2, Index, Vive, Vision Pro, Pico 4, Quest 2]}
    locomotion: {descriptions: [movement, How one moves], values: [teleport, smooth walking, snap turn, arm swing, dash, room scale]}
    posture: {descriptions: [play position, How one plays], values: [seated, standing, lying down, crouching]}
    play_area: {descriptions: [space, Size of the play space], list: area}
    hand: {descriptions: [which hand, Which hand or controller], values: [left, right, both, dominant, other, "off"]}
    avatar_part: {descriptions: [feature, Part of the avatar], values: [hair, jacket, glasses, eyes, beard, gloves, hat, shoes]}
    colour: {descriptions: [shade, Colour], list: colour}
    discomfort: {descriptions: [feeling, How the user feels], values: [dizzy, queasy, sweaty, disoriented, cross-eyed, sick, wobbly]}
    cast_room: {descriptions: [cast to, Room with the screen to cast to], list: room}
  templates:
    - "can I play {experience} {posture} on {headset}"
    - "{locomotion} makes me {discomfort}"
    - "Make my avatar's {avatar_part} {colour}."
    - "is {play_area} enough for {experience}"
    - "cast the {headset} to the {cast_room} telly"
    - "{hand} controller keeps floating away in {experience}"
    - "switch to {locomotion} on the {hand} stick"
    - "redraw the boundary in the {cast_room}, about {play_area}"
    - "{colour} {avatar_part} like my real one"
    - "Will {experience} leave my mum feeling {discomfort}?"
    - "recentre for {posture} play"
    - "does the {headset} support {locomotion}"
    - "I've only {play_area} so {posture} games please"
    - lenses keep fogging
    - "my {avatar_part} clips through my {hand} arm"
    - "tracking is awful in the {cast_room}"
    - "Always {discomfort} after ten minutes in the {headset}"
    - "put the menu on my {hand} wrist"
    - "what's the {colour} grid that keeps appearing"
    - "{experience} {locomotion} option?"
    - "less {discomfort} if I'm {posture}?"
    - "unlock the {colour} {avatar_part} from {experience}"
    - how do I record gameplay
    - "the {cast_room} is {play_area}, which games fit"
    - "invite my friends to {experience}"

font_foundry_shop:
  slots:
    typeface: {descriptions: [font, Typeface name], values: [Garamond, Futura, Gill Sans, Inter, Bodoni, Cooper Black, Frutiger, Didot, Gotham, Akzidenz-Grotesk, Caslon]}
    pair_with: {descriptions: [second font, A typeface to go with it], values: [Georgia, Lato, Minion, Avenir, Merriweather, Univers, Playfair Display, Roboto, Sabon]}
    classification: {descriptions: [kind, Class of type], values: [serif, sans, script, monospace, slab, blackletter, display, handwritten, stencil]}
    weight: {descriptions: [style, Weight or cut], values: [bold, light, italic, condensed, extra black, thin, semibold, regular]}
    licence: {descriptions: [use, Licence], values: [desktop, web, app, broadcast, ebook, logo, server]}
    seats: {descriptions: [users, Number of users], list: count}
    language: {descriptions: [script support, Language to support], list: language}
    sample_text: {descriptions: [preview, Text to preview], values: [Grand Opening, Smith and Daughters, fresh bread daily, Save the Date, The Midnight Garden, quick brown fox, Welcome Home, no parking at any time]}
    glyph: {descriptions: [character, Special character or feature], values: [ampersand, small caps, ligatures, euro sign, old style figures, swashes, fractions, arrows]}
  templates:
    - "preview {sample_text} in {typeface} {weight}"
    - "does {typeface} go with {pair_with}"
    - "A friendly {classification} that covers {language}, please."
    - "{licence} licence for {seats} people"
    - "has the {weight} got {glyph}"
    - "{weight} {classification} for a shop sign saying {sample_text}"
    - "free alternative to {typeface}"
    - "is {pair_with} too similar to {typeface} for body copy"
    - "do I need {licence} as well for {typeface}"
    - "Show {sample_text} with the {glyph} turned on"
    - "{language} accents are missing from the {weight}"
    - "we've grown to {seats} designers, top up our {licence}"
    - "which {classification} has the prettiest {glyph}"
    - identify the lettering in this photo
    - "headline in {typeface}, captions in {pair_with}"
    - "can I buy only the {weight}"
    - "How do I type the {glyph} in {language}?"
    - "{classification} to contrast with {pair_with}"
    - "{typeface} {licence} {seats} seats quote"
    - "try {sample_text} in every {classification}"
    - "is {typeface} ok for {language}"
    - "does a freelancer count as one of the {seats}"
    - it won't install
    - "who designed {typeface}"
    - "{licence} trial files"

gallery_artist_commissions:
  slots:
    subject: {descriptions: [of what, What the artwork shows], values: [our two spaniels, my childhood home, the view from our honeymoon, grandad on his motorbike, a stormy seascape, the kids at the beach, our wedding bouquet, my tabby cat, a fantasy map]}
    medium: {descriptions: [materials, Medium], values: [acrylic, pastel, pencil, watercolour, oils, linocut, pen and ink, embroidery, digital]}
    style: {descriptions: [look, Style], values: [realistic, loose, cartoon, abstract, minimalist, impressionistic, whimsical, folk]}
    width: {descriptions: [wide, Width], list: length}
    height: {descriptions: [tall, Height], list: length}
    artist: {descriptions: [painter, Artist commissioned], list: person}
    budget: {descriptions: [price, Budget], list: money}
    milestone: {descriptions: [stage, Stage of the commission], values: [rough sketch, colour study, final scan, deposit, varnishing, framing, progress photo]}
    room: {descriptions: [hanging in, Room it will hang in], list: room}
    due: {descriptions: [needed by, When it is needed], list: date}
  templates:
    - "I'd love a {style} {medium} of {subject}"
    - "{width} wide by {height} tall for the {room}"
    - "Could {artist} finish by {due}?"
    - "what can I get in {medium} for {budget}"
    - "when will I see the {milestone}"
    - "would {artist} paint {subject} from a blurry photo"
    - "the {milestone} is more {style} than I imagined"
    - "is {medium} ok in a steamy {room}"
    - "{subject}, about {width} across, {budget} max"
    - "Tell {artist} the {milestone} is approved."
    - "can we go taller, say {height}"
    - "who does {style} work for around {budget}"
    - "it's a surprise and has to be here {due}"
    - do I own the copyright
    - "{medium} {width} x {height} quote"
    - "{artist} has gone quiet since the {milestone}"
    - "something {style} to match our {room}"
    - "Can I pay half now and {budget} {due}?"
    - "the alcove is {height} high and {width} wide"
    - "add a rainbow behind {subject}"
    - "is {artist} taking {medium} commissions"
    - "mock it up on my {room} wall"
    - how many revisions do I get
    - "need the {milestone} {due} at the latest"
    - "prints of {subject} for the rest of the family"

wiki_fan_editing:
  slots:
    article: {descriptions: [page, Wiki page], values: [Battle of the Five Armies, List of minor characters, Timeline, Millennium Falcon, House Stark, Season 4, Sonic Screwdriver, Hogwarts, Map of Hyrule, Main Page]}
    new_title: {descriptions: [move to, New page title], values: [Minor characters, Chronology, Fourth season, Weapons and tools, The Old Kingdom, Cast and crew, Locations, Unreleased content]}
    editor: {descriptions: [user, Wiki editor], values: [LoreKeeper99, GrammarGoblin, anon_owl, TemplateTom, canon_cop, WikiWren, RedLinkRita, stubhunter]}
    element: {descriptions: [page part, Part of a page], values: [infobox, trivia section, gallery, references, lead paragraph, navbox, quotes, plot summary]}
    action: {descriptions: [operation, What to do], values: [revert, protect, delete, watch, restore, patrol, purge, merge]}
    flag: {descriptions: [notice, Maintenance notice], values: [stub, spoiler, citation needed, non-canon, outdated, disputed, cleanup]}
    summary: {descriptions: [edit note, Edit summary], values: [fixed a typo, removed fan theory, added air date, per the talk page, rewrote for clarity, wrong actor listed, updated after finale, undoing vandalism]}
    since: {descriptions: [date, When changes were made], list: past_date}
    namespace: {descriptions: [page kind, Kind of page], values: [template, category, talk page, redirect, file, user page, draft]}
  templates:
    - "{action} {editor}'s edit to {article}"
    - "move {article} to {new_title}"
    - "Tag the {element} as {flag}."
    - "save with the note {summary}"
    - "what did {editor} change {since}"
    - "create a {namespace} called {new_title}"
    - "the {article} {element} is broken on mobile"
    - "list every {flag} {namespace}"
    - "{editor} blanked the {element} and just wrote {summary}"
    - "Why did someone {action} my {namespace} {since}?"
    - "is {new_title} a better name than {article}"
    - "take the {flag} banner off {article}, reason {summary}"
    - "how do I add a picture to the {element}"
    - what needs doing around here
    - "{action} the {namespace}"
    - "thank {editor} for the {element}"
    - "Show {article} as it stood {since}"
    - "{editor} and I keep fighting over {flag} labels"
    - "fix links pointing at {new_title}"
    - "minor edit, {summary}"
    - "who can {action} a {namespace}"
    - "{flag} pages created {since}"
    - how do tables work
    - "{article} history"
    - "split the {element} off into {new_title}"

smart_speaker_audio_tuning:
  slots:
    zone: {descriptions: [room, Room of the speaker], list: room}
    other_zone: {descriptions: [second room, Room to group with or move to], list: room}
    band: {descriptions: [frequency range, Part of the sound], values: [bass, treble, mids, sub, dialogue, surrounds, high end, centre channel]}
    level: {descriptions: [volume, Volume level], list: percent}
    direction: {descriptions: [change, Which way], values: [up, down, louder, quieter, higher, lower]}
    source: {descriptions: [input, Where the sound comes from], values: [turntable, TV, Bluetooth, line in, AirPlay, CD player, laptop, radio]}
    sound_mode: {descriptions: [preset, Sound preset], values: [night, cinema, party, speech, flat, jazz, stadium, loudness]}
    quiet_from: {descriptions: [limit after, Time quiet hours begin], list: time}
    group_name: {descriptions: [name, Name of a speaker group], list: nickname}
    side: {descriptions: [channel, Which speaker of a pair], values: [left, right, rear, front, rear left]}
  templates:
    - "{band} {direction} in the {zone}"
    - "move the {source} from the {zone} to the {other_zone}"
    - "Group {zone} and {other_zone} as {group_name}."
    - "cap {group_name} at {level} after {quiet_from}"
    - "{sound_mode} mode whenever the {source} is on"
    - "the {side} speaker has no {band}"
    - "{zone} {level}"
    - "why is the {zone} lagging behind the {other_zone}"
    - "from {quiet_from} use {sound_mode}, the neighbours complained"
    - "Bring the {side} one {direction} a bit"
    - "play the {source} on {group_name}"
    - "does {sound_mode} cut the {band}"
    - "humming noise from the {source}, {side} side only"
    - recalibrate for this space
    - "{group_name} {direction}"
    - "set {band} to {level}"
    - "Add the {other_zone} to what's playing in the {zone}"
    - "make this the {side} half of a stereo pair"
    - "{source} is always too loud, start it at {level}"
    - "no {band} boost past {quiet_from}"
    - "ungroup {group_name}"
    - "{sound_mode} preset, and a touch {direction}"
    - is this lossless
    - "silence the {zone} at {quiet_from}"
    - "which input is the {source} on"

film_location_scouting:
  slots:
    location_type: {descriptions: [kind of place, Kind of location], values: [warehouse, stately home, diner, farmhouse, rooftop, church, swimming pool, prison, classroom, car park]}
    look: {descriptions: [character, How it should look], values: [derelict, ultra modern, Victorian, cluttered, brutalist, sun-bleached, opulent, mid-century, untouched]}
    base_city: {descriptions: [near, Production base], list: city}
    radius: {descriptions: [within, Distance from base], list: distance}
    double_for: {descriptions: [stands in for, Country it should pass for], list: country}
    crew_size: {descriptions: [people, Size of the crew], list: count}
    activity: {descriptions: [action, What will be filmed that needs permission], values: [gunfire, drone flying, a road closure, fake snow, night filming, a car stunt, open flame, rain machines, live animals]}
    amenity: {descriptions: [needs, Practical need], values: [three phase power, truck parking, a green room, blackout, running water, a goods lift, toilets]}
    shoot_date: {descriptions: [date, Day of the shoot], list: date}
    fee: {descriptions: [day rate, Fee per day], list: money}
  templates:
    - "{look} {location_type} within {radius} of {base_city}"
    - "somewhere near {base_city} that passes for {double_for}"
    - "Would the owner allow {activity} {shoot_date}?"
    - "crew of {crew_size}, must have {amenity}"
    - "is the {location_type} free {shoot_date} for {fee}"
    - "permit for {activity} in {base_city}"
    - "we're cheating {double_for} so it needs to feel {look}"
    - "widen it to {radius} if there's {amenity}"
    - "{fee} is too much for a {location_type} without {amenity}"
    - "Arrange a recce for {crew_size} {shoot_date}"
    - "any {location_type} that's fine with {activity}"
    - "too {look} for the director"
    - "{double_for} style {location_type} {base_city}"
    - is it under a flight path
    - "does {fee} cover {crew_size} people"
    - "nearest hospital inside {radius}?"
    - "Letter to residents about {activity}"
    - "I own a {look} {location_type}, could I get {fee} a day"
    - "hold it for {shoot_date}, first pencil"
    - "unit base with {amenity} no more than {radius} away"
    - "what signage must we swap to look like {double_for}"
    - "can {crew_size} fit in the {location_type}"
    - which way do the windows face
    - "{base_city} film office contact"
    - "more pictures of the {look} one"

kids_bedtime_stories:
  slots:
    child: {descriptions: [listener, Child's name], list: first_name}
    age: {descriptions: [how old, Child's age], list: age}
    hero: {descriptions: [main character, Who the story is about], values: [dragon, hedgehog, pirate, unicorn, digger, mermaid, dinosaur, robot, penguin, witch]}
    trait: {descriptions: [personality, What the hero is like], values: [brave, grumpy, tiny, forgetful, shy, very sleepy, clumsy, kind, ticklish]}
    setting: {descriptions: [place, Where it happens], values: [moon, jungle, castle, seaside, sweet shop, North Pole, farm, bottom of the sea]}
    lesson: {descriptions: [moral, What it should help with], values: [sharing, being scared of the dark, starting school, a new baby, telling the truth, trying new food, losing a tooth, saying sorry]}
    tale: {descriptions: [classic, A well known story], values: [Goldilocks, The Three Little Pigs, Jack and the Beanstalk, Cinderella, The Gruffalo, Peter Rabbit, The Ugly Duckling, Puss in Boots, Goodnight Moon]}
    length: {descriptions: [duration, How long], list: duration}
    voice: {descriptions: [read by, Relation whose recorded voice is used], list: relative}
    background: {descriptions: [sound, Background sound], values: [rain, lullabies, waves, crickets, white noise, a crackling fire, harp music]}
  templates:
    - "story about a {trait} {hero} for {child}"
    - "read {tale} in {voice}'s voice"
    - "{child} is {age} and needs help with {lesson}."
    - "a {hero} who goes to the {setting}, {length} long"
    - "afterwards play {background} for {length}"
    - "is {tale} too scary for age {age}"
    - "put {child} in it with the {hero}"
    - "do {tale} but at the {setting}"
    - "make him more {trait}"
    - "Something about {lesson} with {background} underneath"
    - "how does {voice} record a story"
    - "{trait} {hero} {setting} adventure"
    - "we've only got {length}, short {tale} please"
    - "again!"
    - "{child} wants the {setting} one from last night"
    - "can a {hero} explain {lesson}"
    - "The {background} woke {child} up"
    - "what suits a {trait} kid of {age}"
    - "have {voice} say goodnight to {child}"
    - "stop after {length} even if it isn't finished"
    - "{age} {lesson} stories"
    - "no {background} when {voice} is reading"
    - give it a happy ending
    - "what happens to the {hero} next"
    - "{tale} with silly voices"

sports_broadcast_pass:
  slots:
    team: {descriptions: [club, Team followed], values: [Arsenal, Lakers, Celtic, Yankees, Real Madrid, Chiefs, Leinster, Maple Leafs, Bayern, Mumbai Indians]}
    competition: {descriptions: [league, Competition], values: [Champions League, NBA playoffs, Six Nations, Wimbledon, Tour de France, World Series, FA Cup, the Ashes, Formula 1]}
    coverage: {descriptions: [programme, Kind of coverage], values: [highlights, full replay, build-up, press conference, live feed, condensed game, post-match analysis, documentary]}
    camera: {descriptions: [angle, Camera angle], values: [tactical, behind the goal, onboard, aerial, courtside, player cam, dugout]}
    commentary: {descriptions: [language, Commentary language], list: language}
    pass: {descriptions: [plan, Kind of pass], values: [day, monthly, season, single team, pay per view, premium, mobile only]}
    region: {descriptions: [state, Where the viewer is], list: region}
    incident: {descriptions: [moment, Moment to jump to], values: [red card, winning goal, penalty, crash, final whistle, touchdown, match point, kickoff]}
    rewind: {descriptions: [go back, How far back], values: ["30 seconds", two minutes, ten secs, "5 mins", a minute, half an hour]}
  templates:
    - "{team} {competition} {coverage}"
    - "why is {team} blacked out in {region}"
    - "Show the {incident} from the {camera} angle."
    - "does the {pass} pass include {competition}"
    - "{commentary} commentary please"
    - "back {rewind}, I missed the {incident}"
    - "when does the {team} {coverage} go up"
    - "I'm travelling to {region}, will my {pass} plan work"
    - "my stream is {rewind} behind and the neighbours cheered the {incident}"
    - "Is the {competition} {coverage} available in {commentary}?"
    - "{camera} view next to the main picture"
    - "buy a {pass} pass for {team}"
    - "the {camera} feed has no {commentary} audio"
    - hide all scores
    - "who has {competition} rights in {region}"
    - "clip {rewind} around the {incident}"
    - "Cancel my {pass} subscription once the {competition} ends"
    - "{team} {incident} slow motion"
    - "is {camera} only for {pass} customers"
    - "start the {coverage} from the {incident}"
    - "it thinks I'm in {region} but I'm not"
    - "skip forward {rewind} in the {coverage}"
    - "crowd noise only, no pundits"
    - "{commentary} radio call for {team}"
    - "it buffered right at the {incident}"

cosplay_build_planner:
  slots:
    character: {descriptions: [cosplay, Character being made], values: [Zelda, Geralt, Harley Quinn, the Mandalorian, Jinx, Sailor Jupiter, Link, Cloud Strife, Maleficent, Iron Man, Nezuko]}
    piece: {descriptions: [costume part, Part of the costume], values: [pauldrons, helmet, wig, gauntlets, cape, boots, breastplate, horns, belt, staff]}
    material: {descriptions: [made from, Material], values: [EVA foam, Worbla, faux leather, resin, cardboard, spandex, PLA, velvet, chiffon]}
    technique: {descriptions: [method, Technique], values: [heat forming, weathering, airbrushing, sanding, dyeing, casting, embroidering, priming, wiring]}
    finish: {descriptions: [effect, Desired look], values: [rusty, chrome, battle damaged, glowing, glossy, aged, translucent, scaly]}
    colour: {descriptions: [paint, Colour], list: colour}
    amount: {descriptions: [quantity, Amount of material], values: ["2", three, "5", half a, ten, "1.5", four]}
    amount_unit: {descriptions: [unit, Unit of material], values: [sheets, metres, yards, rolls, cans, spools, kilos]}
    progress: {descriptions: [done, How complete], list: percent}
    event_date: {descriptions: [con date, When it must be ready], list: date}
  templates:
    - "{character} {piece} pattern"
    - "can I make the {piece} from {material}"
    - "Add {amount} {amount_unit} of {colour} {material} to my list."
    - "how do I get a {finish} look on {material}"
    - "{piece} is {progress} done, just {technique} left"
    - "will I finish {character} by {event_date}"
    - "{material} {technique} tutorial"
    - "is {amount} {amount_unit} enough for the {piece}"
    - "{finish} {colour} paint for {character}"
    - "Only {progress} there and the con is {event_date}, what do I cut?"
    - "the {piece} cracked during {technique}"
    - "how many {amount_unit} does {character} usually take"
    - "does {technique} make it too {finish}"
    - I glued my fingers together again
    - "set {character} to {progress}"
    - "which {colour} matches the {character} {piece}"
    - "Order {material} to arrive before {event_date}"
    - "wasted {amount} {amount_unit} practising {technique}"
    - "how do you sit down in the {piece}"
    - "reference pictures of {character} from behind"
    - "show builds under {progress}"
    - "{finish} {piece} with LEDs"
    - what have I spent so far
    - "photoshoot {event_date} as {character}"
    - "is {material} too hot for summer"

jazz_club_listings:
  slots:
    musician: {descriptions: [bandleader, Musician leading the group], list: person}
    lineup: {descriptions: [group size, Kind of group], values: [trio, quartet, big band, duo, quintet, sextet, solo set, organ combo]}
    style: {descriptions: [subgenre, Style of jazz], values: [bebop, gypsy jazz, fusion, bossa nova, free jazz, swing, trad, soul jazz, Afro-Cuban]}
    legend: {descriptions: [tribute to, Famous musician honoured], values: [Coltrane, Ella Fitzgerald, Miles Davis, Monk, Nina Simone, Django Reinhardt, Chet Baker, Mingus, Billie Holiday, Duke Ellington]}
    instrument: {descriptions: [plays, Instrument], values: [tenor sax, double bass, vibes, trumpet, drums, piano, Hammond, trombone, flugelhorn]}
    standard: {descriptions: [tune, A jazz standard], values: [All the Things You Are, So What, Round Midnight, Body and Soul, Summertime, Take the A Train, Misty, Night and Day, Caravan]}
    set: {descriptions: [house, Which set], values: [early, late, second, first, midnight, lunchtime]}
    night: {descriptions: [day, Night of the week], list: weekday}
    cover: {descriptions: [door charge, Charge at the door], list: money}
  templates:
    - "{musician} {lineup} {night} {set} set"
    - "any {style} on {night}"
    - "When's the {legend} tribute?"
    - "can I sit in on {instrument} at the {night} jam"
    - "is it still {cover} for the {set} show"
    - "who was on {instrument} with {musician}"
    - "could the {lineup} play {standard} for our anniversary"
    - "I like {legend}, would I enjoy {musician}"
    - "{style} {lineup} for a private party"
    - "Was that {standard} they closed the {set} set with?"
    - "does the {cover} include dinner"
    - "what key do they call {standard} in"
    - "is {musician} more {style} these days"
    - is talking frowned on
    - "did {legend} ever play here"
    - "{night} used to be {cover}, why the rise"
    - "Is there a house {instrument} I can use"
    - "can we stay on for the {set} one"
    - "our {lineup} plays {style}, who books the bands"
    - "{legend}'s recording of {standard}, which album"
    - "student price, {cover} right?"
    - "{musician} {instrument} workshop"
    - table near the stage please
    - "room to dance on {style} night?"
    - "{lineup} doing the music of {legend}"

meme_gif_keyboard:
  slots:
    reaction: {descriptions: [emotion, Reaction wanted], values: [eye roll, facepalm, slow clap, happy dance, mind blown, shrug, side eye, mic drop, ugly crying, thumbs up]}
    media_type: {descriptions: [kind, Kind of item], values: [gif, sticker, meme, emoji, clip, soundbite]}
    subject: {descriptions: [starring, Who or what is in it], values: [cat, Kermit, Homer Simpson, baby, raccoon, Beyoncé, SpongeBob, Mr Bean, golden retriever, Shrek]}
    template: {descriptions: [format, Meme template], values: [distracted boyfriend, this is fine, expanding brain, two buttons, change my mind, Drake, surprised Pikachu, woman yelling at cat]}
    top_text: {descriptions: [first line, Text at the top], values: [me on payday, when the wifi drops, nobody asked, my plans for the weekend, one more episode, trying to eat healthy, the meeting that could be an email]}
    bottom_text: {descriptions: [second line, Text at the bottom], values: [and I took that personally, it's 3am, send help, every single time, "narrator: he did not", worth it, why am I like this]}
    recipient: {descriptions: [send to, Who gets it], list: first_name}
    tone: {descriptions: [vibe, Tone], values: [wholesome, sarcastic, work safe, cursed, cute, passive aggressive, dramatic, flirty]}
    pack: {descriptions: [collection, User's own pack], list: nickname}
  templates:
    - "{subject} {reaction} {media_type}"
    - "{template} with {top_text} and underneath {bottom_text}"
    - "Send {recipient} a {tone} {reaction}."
    - "save this {media_type} to {pack}"
    - "top {top_text} bottom {bottom_text}"
    - "something {tone} with a {subject} for my boss"
    - "where does {template} come from"
    - "turn {recipient}'s face into a {media_type}"
    - "caption the {subject} one {top_text}"
    - "Change the punchline to {bottom_text}"
    - "that {reaction} was a bit too {tone}"
    - "share {pack} with {recipient}"
    - "blank {template} {media_type}"
    - what's trending
    - "is there a {reaction} in {pack}"
    - "{tone} birthday {media_type}"
    - "Put {subject} into {template}"
    - "{recipient} sent me {template} and I don't get it"
    - "make {bottom_text} bigger than {top_text}"
    - "remove all the {subject} stuff from {pack}"
    - "need a {reaction} asap"
    - "why won't the {media_type} animate"
    - clear my recents
    - "reply with {subject} saying {bottom_text}"
    - "keep results {tone}"

film_awards_ballot:
  slots:
    ceremony: {descriptions: [awards, Awards ceremony], values: [Oscars, BAFTAs, Golden Globes, Emmys, Grammys, Tonys, Brit Awards, Césars, SAG Awards]}
    category: {descriptions: [award, Award category], values: [Best Picture, Supporting Actress, Original Score, Best Director, Animated Feature, Costume Design, Album of the Year, Limited Series, Visual Effects]}
    nominee: {descriptions: [pick, Person nominated], values: [Cate Blanchett, Denzel Washington, Greta Gerwig, Cillian Murphy, Michelle Yeoh, Hans Zimmer, Viola Davis, Christopher Nolan, Emma Stone]}
    work: {descriptions: [title, Work nominated], values: [Oppenheimer, Parasite, Everything Everywhere All at Once, Moonlight, Succession, The Shape of Water, La La Land, Poor Things, Nomadland]}
    year: {descriptions: [edition, Year of the ceremony], list: year}
    outcome: {descriptions: [result, How they fared], values: [won, lost, nominated, snubbed, shortlisted, tied, disqualified]}
    record: {descriptions: [superlative, Record asked about], values: [youngest, oldest, most nominated, first, most awarded, longest, only]}
    pool: {descriptions: [sweepstake, Name of the prediction pool], list: nickname}
    stake: {descriptions: [entry, Money put in], list: money}
  templates:
    - "my {category} pick is {work}"
    - "who {outcome} for {category} at the {year} {ceremony}"
    - "Put {stake} on {nominee} in {pool}."
    - "{record} {category} winner"
    - "was {nominee} {outcome} for {work}"
    - "start a {ceremony} pool called {pool}, {stake} each"
    - "{ceremony} {year} host"
    - "can't believe {work} {outcome}"
    - "is {nominee} the {record} ever at the {ceremony}"
    - "Who's leading {pool} after {category}?"
    - "what did {nominee} wear in {year}"
    - "switch my vote from {work} to {nominee}"
    - "who still owes {stake}"
    - when do ballots lock
    - "how many {ceremony} did {work} get"
    - "{record} speech at the {ceremony}"
    - "List everyone {outcome} in {year}"
    - "double points for {category} in {pool}"
    - "where can I stream all the {category} contenders"
    - "{nominee} {ceremony} acceptance clip"
    - "do I get my {stake} back if it's {outcome}"
    - "which was the {record} foreign film to take {category}"
    - printable sheet for the party
    - "what beat {work} in {year}"
    - "invite the office to {pool}"

autograph_memorabilia_dealer:
  slots:
    signer: {descriptions: [signed by, Famous person who signed it], values: [Muhammad Ali, Paul McCartney, Audrey Hepburn, Pelé, Neil Armstrong, David Bowie, Serena Williams, Carrie Fisher, Babe Ruth, Elvis]}
    item: {descriptions: [object, Thing that is signed], values: [photo, jersey, guitar, programme, script, baseball, index card, letter, boxing glove, album sleeve]}
    ink: {descriptions: [pen colour, Colour of the ink], list: colour}
    inscription: {descriptions: [dedication, Words written with it], values: [best wishes, to my dear friend, keep on rocking, with love, happy birthday, all the best always, thanks for the memories]}
    authenticator: {descriptions: [certified by, Authentication firm], values: [JSA, Beckett, PSA/DNA, AFTAL, Fanatics, Upper Deck]}
    suspicion: {descriptions: [fake type, Kind of fake suspected], values: [autopen, preprint, forgery, secretarial, rubber stamp, photocopy]}
    year: {descriptions: [signed in, Year of signing], list: year}
    offer: {descriptions: [price, Amount offered], list: large_money}
  templates:
    - "{signer} signed {item} with {authenticator} paperwork"
    - "how can I tell if my {signer} is {suspicion}"
    - "It says {inscription} in {ink} marker."
    - "would you take {offer} for the {year} {item}"
    - "dad got it from {signer} outside a hotel in {year}"
    - "{authenticator} came back saying {suspicion}"
    - "the {ink} ink is fading on my {item}"
    - "does {inscription} lower the value"
    - "{year} {signer} {item} wanted"
    - "Paid {offer} and now I'm told it's {suspicion}"
    - "did {signer} ever sign in {ink}"
    - "is {authenticator} worth it on a {item}"
    - "anything inscribed {inscription} by {signer}"
    - do you buy whole collections
    - "frame the {item} behind UV glass"
    - "{authenticator} sticker but no certificate, still worth {offer}?"
    - "Was {suspicion} signing common around {year}"
    - "could the words {inscription} be removed"
    - "{ink} signature on a dark {item}, hard to see"
    - "instalments on anything over {offer}?"
    - what's your lifetime guarantee
    - "is {signer} doing a private signing"
    - "sell my {signer} {item} on consignment"
    - "why does the {year} signature look so different"

choir_rehearsal_hub:
  slots:
    piece: {descriptions: [song, Piece being rehearsed], values: [Zadok the Priest, Ave Verum Corpus, Shenandoah, Hallelujah Chorus, O Magnum Mysterium, The Lamb, Carol of the Bells, Siyahamba, Lux Aurumque]}
    voice_part: {descriptions: [section, Voice part], values: [alto, first soprano, tenor, bass, baritone, second alto, descant]}
    start_bar: {descriptions: [from bar, Bar to start at], values: ["1", "17", "32", forty, "56", nine, "84", "112"]}
    end_bar: {descriptions: [to bar, Bar to stop at], values: ["16", "24", "48", sixty, "72", "96", "130", twenty eight]}
    marking: {descriptions: [dynamic, Expression marking], values: [pianissimo, forte, legato, staccato, crescendo, dolce, mezzo piano, rallentando]}
    language: {descriptions: [sung in, Language of the text], list: language}
    singer: {descriptions: [member, Choir member], list: first_name}
    rehearsal_date: {descriptions: [date, Day of rehearsal], list: date}
  templates:
    - "{voice_part} line of {piece}, bars {start_bar} to {end_bar}"
    - "is it {marking} from {start_bar}"
    - "{singer} will miss rehearsal {rehearsal_date}."
    - "how do we pronounce the {language} in {piece}"
    - "loop {start_bar} {end_bar} with the {voice_part} louder"
    - "move {singer} to {voice_part}"
    - "what are we covering {rehearsal_date}"
    - "pencil in {marking} up to bar {end_bar}"
    - "Do we need {piece} off copy by {rehearsal_date}?"
    - "speak the {language} words slowly"
    - "the {voice_part} entry at {start_bar} keeps going flat"
    - "who's doing the solo, {singer}?"
    - "what does {marking} mean"
    - what do we wear for the concert
    - "{piece} {voice_part} practice track"
    - "are we singing it in {language} {rehearsal_date}"
    - "Give {singer} a spare copy of {piece}"
    - "where do I breathe before {end_bar}"
    - "{voice_part} sectional {rehearsal_date}"
    - "the recording's not very {marking}"
    - "is there a {language} speaker among us"
    - give me my starting note
    - "has {singer} paid subs"
    - "{piece} ends {marking} right"

mobile_gacha_companion:
  slots:
    hero: {descriptions: [unit, Playable character], values: [Raiden, Kafka, Saber, Zhongli, Exusiai, Lady Ember, Frost Knight, Hu Tao, Captain Vex]}
    banner: {descriptions: [event, Summoning banner], values: [standard, limited, beginner, weapon, anniversary, rerun, collab]}
    pulls: {descriptions: [summons, Number of summons], list: count}
    currency: {descriptions: [resource, In-game currency], values: [gems, crystals, tickets, stamina, gold, shards, orbs, wishes]}
    balance: {descriptions: [amount, Amount of currency], list: large_count}
    element: {descriptions: [type, Elemental type], values: [fire, ice, lightning, wind, dark, holy, water, earth]}
    rarity: {descriptions: [stars, Rarity], values: [five star, SSR, legendary, "4 star", epic, common, SR]}
    boss: {descriptions: [enemy, Boss or stage], values: [Abyss floor 12, the Iron Colossus, Storm Drake, Tower of Trials, Weekly Raid, Queen of Thorns, Void Hydra]}
  templates:
    - "I've got {balance} {currency}, should I go for {hero}"
    - "do {pulls} pulls on the {banner} banner"
    - "Best {element} team for {boss}?"
    - "odds of a {rarity} in {pulls} summons"
    - "when's {hero}'s {banner} banner"
    - "is {boss} weak to {element}"
    - "{rarity} {element} tier list"
    - "bought {balance} {currency} and they never arrived"
    - "{pulls} tries and not one {rarity}, is this rigged"
    - "Can {hero} solo {boss}"
    - "does pity carry over to the {banner} one"
    - "quickest way to earn {currency}"
    - "{hero} build guide"
    - any new redeem codes
    - "how long to save up {balance}"
    - "what does {boss} drop besides {currency}"
    - "Stop me if I go past {pulls} on {hero}"
    - "trade in duplicate {rarity} units for {currency}"
    - "is {hero} {element} now after the patch"
    - "my {banner} history"
    - "sweep {boss} automatically"
    - I lost my account changing phones
    - "is {balance} enough for a guaranteed {rarity}"
    - "need a {element} healer"

street_art_walks:
  slots:
    artist: {descriptions: [painter, Street artist], values: [Banksy, Invader, Shepard Fairey, Os Gemeos, Stik, ROA, Swoon, Kobra, Vhils, JR]}
    piece_kind: {descriptions: [type, Kind of work], values: [mural, stencil, paste-up, mosaic, tag, sticker, sculpture, yarn bomb]}
    depicts: {descriptions: [shows, What it shows], values: [a giant heron, girl with a balloon, two hands almost touching, a sleeping fox, old man playing accordion, a whale in a bottle, rainbow astronaut, kissing policemen]}
    district: {descriptions: [area, Neighbourhood], list: neighbourhood}
    city: {descriptions: [town, City], list: city}
    surface: {descriptions: ["on", What it is painted on], values: [gable end, shutter, railway arch, underpass, water tower, hoarding, garage door, bridge]}
    state: {descriptions: [condition, Its present state], values: [painted over, vandalised, restored, faded, brand new, behind perspex, demolished]}
    walk_distance: {descriptions: [length, Length of the walk], list: distance}
  templates:
    - "{artist} {piece_kind} in {district}"
    - "who did the one of {depicts} on the {surface}"
    - "A {walk_distance} loop round {district}, please."
    - "is the {artist} in {city} {state}"
    - "spotted a {state} {piece_kind} on a {surface}"
    - "where in {city} can I find {depicts}"
    - "legal walls {city}"
    - "mark the {district} {surface} as {state}"
    - "any {artist} within {walk_distance}"
    - "What's the story behind {depicts}?"
    - "I'd like a {piece_kind} on my shop's {surface}"
    - "{city} {district} guided tour"
    - "skip anything that's {state}"
    - is it ok to post photos
    - "{walk_distance} is too far with a buggy"
    - "biggest {piece_kind} in {city}"
    - "Add a pin: {depicts}, {district}"
    - "has {artist} been to {city} lately"
    - "walked {walk_distance} and it was {state}"
    - "is that {piece_kind} a real {artist}"
    - "which side of the {surface} is it"
    - where does the trail end
    - "{artist} prints of {depicts}"
    - "is {district} worth it after dark"

3d_animation_render_farm:
  slots:
    shot: {descriptions: [scene, Shot being rendered], values: [opening flythrough, sh010, kitchen chase, hero close-up, logo spin, underwater ballet, crowd wide, turntable]}
    first_frame: {descriptions: [start, First frame], values: ["1", "101", "240", "1001", "48", "600", "75"]}
    last_frame: {descriptions: [end, Last frame], values: ["120", "250", "480", "1100", "96", "900", "2400"]}
    engine: {descriptions: [renderer, Render engine], values: [Cycles, Arnold, Redshift, Eevee, V-Ray, Octane, RenderMan, Karma]}
    render_pass: {descriptions: [layer, Render pass], values: [beauty, depth, shadow, normals, ambient occlusion, motion vector, diffuse, cryptomatte]}
    priority: {descriptions: [urgency, Queue priority], values: [low, high, urgent, normal, overnight, lowest, top]}
    artefact: {descriptions: [glitch, Visual fault], values: [fireflies, flicker, missing textures, black frames, banding, noise, popping, light leaks]}
    nodes: {descriptions: [machines, Number of machines], list: count}
    job_action: {descriptions: [command, What to do to the job], values: [submit, pause, requeue, kill, resume, preview, clone]}
  templates:
    - "{job_action} {shot} frames {first_frame} to {last_frame}"
    - "{engine} {render_pass} pass only, {priority} priority"
    - "Getting {artefact} in {shot} after frame {first_frame}."
    - "put {nodes} more nodes on {shot}"
    - "does {engine} always give this much {artefact}"
    - "{job_action} all my {priority} jobs"
    - "the {render_pass} stops short of {last_frame}"
    - "how long for {first_frame}-{last_frame} on {nodes} machines"
    - "bump {shot} to {priority}"
    - "Switch {shot} over to {engine}"
    - "{job_action} whichever ones have {artefact}"
    - "who's hogging {nodes} GPUs"
    - "{shot} {render_pass} download"
    - why is the queue so slow
    - "extend it to {last_frame} and {job_action} it"
    - "cost of {priority} on {engine}"
    - "Is the {artefact} in the {render_pass} too?"
    - "test just frame {first_frame}"
    - "limit {engine} to {nodes} licences"
    - "I didn't want to {job_action} {shot}"
    - "add a {render_pass} layer for the compositor"
    - ping me when it finishes
    - "which {engine} version is installed"
    - "{shot} has been stuck on {last_frame} for hours"

celebrity_video_greetings:
  slots:
    star: {descriptions: [talent, Celebrity asked], list: person}
    fame: {descriptions: [known for, Kind of celebrity], values: [soap actor, drag queen, wrestler, footballer, reality star, voice actor, TV chef, comedian, astronaut]}
    recipient: {descriptions: [for, Name of the person receiving it], list: first_name}
    relation: {descriptions: [who they are, Their relation to the buyer], list: relative}
    occasion: {descriptions: [reason, Occasion], values: [birthday, graduation, stag do, retirement, anniversary, new job, Mother's Day, proposal]}
    greeting: {descriptions: [kind, Kind of video], values: [roast, pep talk, song, apology, shout-out, toast, live call, announcement]}
    mention: {descriptions: [talking point, Something to mention], values: [her terrible parking, the marathon he never ran, their new puppy, that trip to Vegas, his famous lasagne, passing the bar exam, always being late]}
    price: {descriptions: [budget, Price], list: money}
    due: {descriptions: [deliver by, When it is needed], list: date}
  templates:
    - "{occasion} {greeting} from {star} for {recipient}"
    - "any {fame} under {price}"
    - "It's for my {relation} {recipient}, please bring up {mention}."
    - "can {star} do it by {due}"
    - "my {relation} would die if a {fame} did a {greeting}"
    - "{star} said {recipient} wrong the whole way through"
    - "paid {price} and they forgot {mention}"
    - "which {fame} is quickest, the {occasion} is {due}"
    - "go easy on {mention}, my {relation} is sensitive"
    - "Will {star} do a {greeting}?"
    - "don't send it to {recipient} until {due}"
    - "{fame} {greeting} {price} max"
    - "ideas for my {relation}'s {occasion}"
    - can I download it to keep
    - "add a line about {mention}"
    - "why has {star} gone up to {price}"
    - "Make it a {greeting} instead, {recipient} can take it"
    - "what if it's not done {due}"
    - "is {star} that {fame} off the telly"
    - "keep the {occasion} video private"
    - "tip {star} {price}"
    - my request expired
    - "{recipient} loved it, thank {star} for me"
    - "sample {occasion} clips"

public_library_media_loans:
  slots:
    title: {descriptions: [item, Title wanted], list: title}
    format: {descriptions: [kind, Kind of item], values: [DVD, large print, audiobook, graphic novel, Blu-ray, CD, magazine, jigsaw, ebook, score]}
    home_branch: {descriptions: [from branch, Branch that holds it], values: [Central, Eastside, Carnegie, Harbour Road, Old Town, Westfield, Mill Lane]}
    pickup_branch: {descriptions: [collect at, Branch to collect from], values: [Northgate, Riverside, the mobile library, Central, Parkview, Hill Street, Southbank]}
    action: {descriptions: [request, What to do], values: [renew, reserve, return, borrow, recall, request]}
    card_holder: {descriptions: [whose card, Whose card], values: [my, my son's, her, his, our, my wife's, the kids']}
    due_date: {descriptions: [due, Due date], list: date}
    fine: {descriptions: [charge, Amount owed], list: money}
    language: {descriptions: [in, Language of the item], list: language}
  templates:
    - "{action} {title} on {card_holder} card"
    - "send the {format} from {home_branch} to {pickup_branch}"
    - "Have you got {title} in {language}?"
    - "why is there {fine} on {card_holder} account"
    - "{action} everything due {due_date}"
    - "{language} {format} section at {home_branch}"
    - "can I {action} it at {pickup_branch} instead"
    - "the {title} {format} is scratched"
    - "I'm away until {due_date}, will {pickup_branch} hang on to it"
    - "Dropped it in the {home_branch} box and still got charged {fine}"
    - "where am I in the queue for {title}"
    - "list {card_holder} {format} loans"
    - "will {fine} stop me if I try to {action} something"
    - do you take donations
    - "{title} {format} {pickup_branch}"
    - "extend {card_holder} loans to {due_date}"
    - "Could {home_branch} stock more {language} picture books"
    - "the dog ate {title}, is it really {fine}"
    - "is the {format} due {due_date} or later"
    - "does the {format} have {language} subtitles"
    - "how many can I {action} at once"
    - lost my card
    - "is the {home_branch} copy reference only"
    - "suggest you buy {title}"

speedrun_leaderboards:
  slots:
    game: {descriptions: [title, Game being run], values: [Super Mario 64, Celeste, Ocarina of Time, Portal, Super Metroid, Hollow Knight, Sonic Mania, Dark Souls, Half-Life]}
    category: {descriptions: [ruleset, Run category], values: ["any%", "100%", glitchless, "low%", all bosses, no damage, blindfolded, new game plus]}
    run_time: {descriptions: [time, Time of a run], values: ["16:42", "1:38:05", "27 minutes", "59:59", "8:12", two hours flat, "44:10"]}
    runner: {descriptions: [player, Runner's handle], values: [framePerfect, zoomzoe, clipclop, WallKickWill, resetqueen, pixelpush, goldsplit_]}
    trick: {descriptions: [strat, Trick used], values: [wrong warp, bomb jump, ledge clip, backwards long jump, damage boost, wall skip, credits warp, RNG manip]}
    hardware: {descriptions: [platform, What it is played on], values: [emulator, N64, PC, Switch, original cartridge, GameCube, PS2]}
    split: {descriptions: [segment, Segment of the run], values: [tutorial, water temple, final boss, castle, escape, sewers, world two]}
    place: {descriptions: [rank, Leaderboard position], list: ordinal}
  templates:
    - "submit {run_time} for {game} {category}"
    - "who's {place} in {category} on {hardware}"
    - "Is the {trick} allowed in {category}?"
    - "{runner}'s {split} split"
    - "would {run_time} get me {place}"
    - "{game} {trick} tutorial"
    - "does the {trick} work on {hardware}"
    - "I keep losing runs at the {split}"
    - "{runner} got {run_time}?? no way that's legit"
    - "Why was my {hardware} run of {game} rejected"
    - "compare my {split} with {runner}"
    - "did {runner} drop to {place}"
    - "how much does the {trick} save in the {split}"
    - when does timing start
    - "{game} {category} world record"
    - "is {hardware} faster for {game}"
    - "Retime my run, should be {run_time}"
    - "race {runner} in {category}"
    - "show the {place} place video"
    - "beginner route for {game} with no {trick}"
    - "reset my best {split}"
    - how long does verification take
    - "{category} {hardware} board"
    - "set my goal to {run_time}"

circus_big_top_tickets:
  slots:
    act: {descriptions: [performance, Circus act], values: [trapeze, clowns, fire eaters, tightrope, contortionist, wall of death, jugglers, human cannonball, aerial silks]}
    show: {descriptions: [production, Name of the show], values: [Cirque Nocturne, The Great Wonder Tour, Alegría, Winter Spectacular, Carnival of Dreams, Kooza, Big Top Bonanza]}
    town: {descriptions: [stop, Town on the tour], list: city}
    seat_zone: {descriptions: [seats, Seating area], values: [ringside, grandstand, side view, front box, rear benches, premium tier]}
    adults: {descriptions: [grown-ups, Number of adults], list: count}
    children: {descriptions: [kids, Number of children], list: count}
    child_age: {descriptions: [age, Child's age], list: age}
    showtime: {descriptions: [time, Start time], list: time}
    concern: {descriptions: [worry, Something a visitor may be sensitive to], values: [loud bangs, strobes, smoke, darkness, audience participation, water splashes, latex balloons]}
  templates:
    - "{adults} adults {children} kids {seat_zone} at {showtime}"
    - "when does {show} reach {town}"
    - "My daughter's {child_age} and terrified of {concern}."
    - "can you see the {act} from {seat_zone}"
    - "is there any {concern} during the {act}"
    - "{show} {town} {showtime}"
    - "does a child of {child_age} need a seat"
    - "school trip, {children} pupils and {adults} teachers"
    - "Do the {seat_zone} seats get {concern}?"
    - "we came for the {act} and it was cut from {show}"
    - "where do we park in {town}"
    - "swap {adults} tickets to the {showtime}"
    - "{act} workshop for age {child_age}"
    - is the tent heated
    - "is the {showtime} the one without {concern}"
    - "party package for {children} at {show}"
    - "Can we meet the {act} afterwards"
    - "family ticket covers {adults} plus {children}?"
    - "is {show} suitable at {child_age}"
    - "upgrade us to {seat_zone} in {town}"
    - "we'll be late for {showtime}, will you let us in"
    - do you use animals
    - "how do I audition for the {act}"
    - "wheelchair space near {seat_zone}?"

webtoon_reader:
  slots:
    series: {descriptions: [comic, Title of the webcomic], values: [Lore Olympus, Tower of God, Heartstopper, Solo Leveling, True Beauty, Omniscient Reader, Castle Swimmer, The Remarried Empress, Cursed Princess Club]}
    chapter: {descriptions: [episode, Chapter number], values: ["1", "45", "112", ninety, "8", "230", "67", twelve]}
    genre: {descriptions: [category, Genre], values: [romance, action, villainess, horror, slice of life, martial arts, comedy, supernatural]}
    coins: {descriptions: [cost, Number of coins], list: count}
    update_day: {descriptions: [releases on, Day it updates], list: weekday}
    layout: {descriptions: [reading mode, Page layout], values: [vertical scroll, right to left, double page, single page, panel by panel, fit to width]}
    language: {descriptions: [translation, Language], list: language}
    sort_by: {descriptions: [order, How lists are ordered], values: [most liked, newest, trending, longest running, recently updated, alphabetical]}
  templates:
    - "unlock {series} {chapter} for {coins} coins"
    - "{sort_by} {genre} comics"
    - "What updates on {update_day}?"
    - "read {series} in {layout} mode"
    - "is chapter {chapter} out in {language}"
    - "spent {coins} and {chapter} is still locked"
    - "{genre} that drops every {update_day}"
    - "sort my subscriptions {sort_by}"
    - "{layout} chops the speech bubbles in half"
    - "Why was there no {series} on {update_day}"
    - "{language} fan translation of {series}"
    - "download up to {chapter} for the plane"
    - "any finished {genre} for under {coins} coins"
    - how do I publish my own
    - "always use {layout} for {genre}"
    - "{sort_by} in {language}"
    - "Tip the {series} artist {coins}"
    - "{series} {chapter} comments"
    - "remind me each {update_day} about {series}"
    - "the {language} version is miles behind"
    - "go back to {layout}"
    - hide mature stuff
    - "{sort_by} {update_day} titles"
    - "who's the masked guy in {chapter}"

recording_studio_hire:
  slots:
    room: {descriptions: [studio, Room hired], values: [Studio A, live room, vocal booth, mix suite, drum room, rehearsal room 2, mastering suite]}
    service: {descriptions: [session type, Kind of session], values: [tracking, mixing, mastering, voiceover, rehearsal, demo, overdub, songwriting]}
    engineer: {descriptions: [with, Engineer], list: first_name}
    gear: {descriptions: [backline, Equipment wanted], values: [upright piano, bass amp, Rhodes, drum kit, ribbon mics, tape machine, Marshall stack, PA]}
    hours: {descriptions: [length, Length of booking], list: duration}
    start: {descriptions: [when, Start of booking], list: moment}
    songs: {descriptions: [tracks, Number of songs], list: count}
    rate: {descriptions: [price, Price], list: money}
    band: {descriptions: [act, Name of the act], list: band}
  templates:
    - "book the {room} {start} for {hours}"
    - "{service} {songs} songs with {engineer}, how much"
    - "Is the {gear} included in the {rate}?"
    - "it's {band}, we're running late for the {room}"
    - "can we get {songs} done in {hours}"
    - "is {engineer} free {start}"
    - "has the {room} got a {gear}"
    - "{band} {service} files please"
    - "we were quoted {rate} for {hours}"
    - "Could {engineer} set up the {gear} before we arrive"
    - "move our {service} slot, {start} suits better"
    - "did {band} really record in the {room}"
    - "{rate} per song for {service}?"
    - where do we load in
    - "add {hours} on the end"
    - "the {gear} was buzzing all through {service}"
    - "Ask {engineer} to turn the vocals up on {songs} of them"
    - "any cancellations {start}"
    - "invoice {band} for {rate}"
    - "can we leave our {gear} overnight"
    - "weekly {room} slot for {band}"
    - what should we prepare
    - "only {songs} left to do, is the {room} overkill"
    - "{service} rates off peak"

film_credits_lookup:
  slots:
    person: {descriptions: [name, Film-maker or actor], values: [Roger Deakins, Thelma Schoonmaker, Tilda Swinton, Samuel L. Jackson, Ennio Morricone, Sandy Powell, Spike Lee, Frances McDormand, Andy Serkis]}
    co_worker: {descriptions: [with, A second person], values: [the Coen brothers, Scorsese, Wes Anderson, Tarantino, Meryl Streep, Tom Hanks, Jane Campion, Spielberg]}
    job: {descriptions: [department, Job on the film], values: [cinematographer, editor, stunt double, costume designer, gaffer, casting director, foley artist, screenwriter]}
    film: {descriptions: [title, Film], values: [Blade Runner, Fargo, Raging Bull, The Grand Budapest Hotel, Alien, No Country for Old Men, Heat, Mad Max Fury Road, The Piano]}
    company: {descriptions: [studio, Production company], values: [A24, Pixar, Warner Bros, Ealing, Blumhouse, Aardman, Paramount, Working Title]}
    figure: {descriptions: [statistic, Figure asked about], values: [budget, box office, opening weekend, running time, shooting days, body count]}
    since_year: {descriptions: [after, Earliest year], list: year}
    career_point: {descriptions: [which, Which work in a career], values: [debut, latest, final, breakthrough, biggest, next, second]}
  templates:
    - "who was the {job} on {film}"
    - "how often has {person} worked with {co_worker}"
    - "{film} {figure}"
    - "What was {person}'s {career_point} picture?"
    - "{company} releases since {since_year} by {figure}"
    - "{co_worker}'s regular {job}"
    - "was {film} made by {company}"
    - "{career_point} {person} {co_worker} collaboration"
    - "everything {person} did after {since_year}"
    - "Which {company} film had the highest {figure}"
    - "I was {job} on {film} and I'm not listed"
    - "{figure} of the {career_point} {company} movie"
    - "link {person} to {co_worker} in three steps"
    - what else have I seen her in
    - "award winning {job} credits from {since_year} on"
    - "is {person} uncredited in {film}"
    - "Did {co_worker} fall out with {company}?"
    - "adjust the {figure} to {since_year} dollars"
    - "what does a {job} do all day"
    - "was {film} the {career_point} one for {person}"
    - "{person} interviews about {film}"
    - is there a scene after the credits
    - "full crew for {film}"
    - "has {co_worker} retired"

online_forum_reader:
  slots:
    board: {descriptions: [community, Forum or board], values: [AskHistory, Home Espresso, Vintage Hi-Fi, Movie Details, Bad Taxidermy, Learn Guitar, Local Gossip, Patient Gamers, Cosy Books]}
    sort: {descriptions: [order, Ordering], values: [top, newest, controversial, rising, oldest, most commented, hottest]}
    period: {descriptions: [range, Time range], list: period}
    post_kind: {descriptions: [type, Kind of post], values: [threads, polls, AMAs, guides, rants, reviews, links, megathreads]}
    keyword: {descriptions: [search, Words searched], values: [cheap headphones, ending explained, moving to Canada, first telescope, squeaky floorboards, hidden gems, is it worth it, beginner mistakes]}
    poster: {descriptions: [user, Username], values: [throwaway4412, old_man_yells, teapot_theory, lurker_no_more, DeepFriedMod, quietquokka, notabot_honest]}
    vote_action: {descriptions: [action, What to do to a post], values: [upvote, downvote, save, hide, report, follow, crosspost]}
    min_votes: {descriptions: [score, Lowest score], list: large_count}
  templates:
    - "{sort} {board} {post_kind} {period}"
    - "search {board} for {keyword}"
    - "{vote_action} the reply from {poster}"
    - "Only {post_kind} with over {min_votes} votes, please."
    - "what has {poster} posted {period}"
    - "{keyword} {post_kind} {sort} first"
    - "why can't I {vote_action} in {board}"
    - "my post hit {min_votes} and then got removed"
    - "summarise what people say about {keyword}"
    - "Is {poster} a moderator of {board}?"
    - "default comments to {sort}"
    - "{vote_action} all {post_kind} mentioning {keyword}"
    - "did anything reach {min_votes} {period}"
    - how does karma work
    - "rules for {post_kind} on {board}"
    - "{poster} copied my answer word for word"
    - "Alert me to {keyword} in {board}"
    - "stuff I chose to {vote_action} {period}"
    - "{poster}'s {sort} comments"
    - "boards like {board} with {min_votes} members or more"
    - "anyone asked about {keyword} {period}"
    - collapse this whole chain
    - "unsubscribe from {board}"
    - "weekly digest of {sort} {post_kind}"

planetarium_dome_shows:
  slots:
    show: {descriptions: [programme, Dome show], values: [Journey to the Edge, Dark Universe, Tonight's Sky, We Are Stars, Moons of Ice, Passport to the Planets, Laser Floyd, Little Star's Big Night]}
    subject: {descriptions: [about, Subject], values: [black holes, Saturn, the northern lights, Mars rovers, constellations, the Big Bang, eclipses, comets]}
    show_kind: {descriptions: [format, Kind of show], values: [presenter led, laser, "3D", sensory friendly, late night, toddler, live music]}
    time: {descriptions: [starts, Start time], list: time}
    date: {descriptions: [day, Date], list: date}
    visitors: {descriptions: [tickets, Number of people], list: count}
    year_group: {descriptions: [class, School class], values: [Year 3, fifth grade, kindergarten, sixth form, Year 8, preschool, ninth grade]}
    aid: {descriptions: [access, Accessibility aid], values: [captions, hearing loop, audio description, wheelchair space, ear defenders, sign interpreter]}
  templates:
    - "{visitors} for {show} {date} {time}"
    - "anything on {subject} for {year_group}"
    - "Does the {time} have {aid}?"
    - "next {show_kind} show about {subject}"
    - "bringing {visitors} {year_group} pupils {date}"
    - "is {show} {show_kind}"
    - "we need {aid} for {show}"
    - "does {show} cover {subject}"
    - "{show_kind} sessions {date}"
    - "Would {year_group} sit through a {show_kind} one?"
    - "missed the {time}, can we go into the next"
    - "{visitors} of our group need {aid}"
    - "who narrates {show}"
    - where's best to sit
    - "worksheets on {subject} {year_group}"
    - "is {aid} available at {show_kind} events"
    - "Sold out {date}? Even for {visitors}?"
    - "what was the music in the {subject} part"
    - "how long does the {time} run"
    - "does {show} cause motion sickness"
    - can I propose under the stars
    - "my son has a question about {subject}"
    - "exchange {show} for the {time}"
    - "gift vouchers for a {show_kind} evening"

reality_show_voting:
  slots:
    show: {descriptions: [programme, The reality show], values: [Strictly, Love Island, Eurovision, The Voice, Big Brother, Dancing with the Stars, American Idol, The Masked Singer]}
    contestant: {descriptions: [act, Contestant voted for], list: first_name}
    rival: {descriptions: [other contestant, A second contestant], list: first_name}
    votes: {descriptions: [how many, Number of votes], list: count}
    verdict: {descriptions: [vote to, What the vote is for], values: [save, evict, crown, bring back, eliminate, nominate]}
    performance: {descriptions: [routine, Performance or task], values: [tango, power ballad, quickstep, eating trial, duet, jive, audition, lie detector task]}
    stage: {descriptions: [round, Stage of the series], values: [semi-final, launch night, live final, movie week, knockouts, dance-off, reunion]}
    method: {descriptions: [vote by, How the vote is cast], values: [text, app, phone, website, red button]}
  templates:
    - "{votes} votes to {verdict} {contestant}"
    - "switch my vote from {contestant} to {rival}"
    - "When do lines close for the {show} {stage}?"
    - "replay {contestant}'s {performance}"
    - "does voting by {method} cost anything"
    - "how did {rival} survive that {performance}"
    - "tried the {method} {votes} times and it won't go through"
    - "who left {show} in the {stage}"
    - "Are {contestant} and {rival} still together?"
    - "can viewers {verdict} someone at the {stage}"
    - "{show} {performance} scores"
    - "I meant to {verdict} {rival}, undo it"
    - "is the {method} open from abroad for {show}"
    - this is so fixed
    - "split my {votes} between {contestant} and {rival}"
    - "audience tickets {show} {stage}"
    - "What song was the {performance} to"
    - "{verdict} {contestant} via {method}"
    - "only {votes} per person?"
    - "what did the judges say about {contestant}"
    - "best {performance} of the {stage}"
    - how do I apply for next year
    - "odds on {rival} winning {show}"
    - "charged for a {method} vote after the {stage} ended"

miniature_wargame_army:
  slots:
    faction: {descriptions: [army, Army played], values: [Space Marines, Orks, Necrons, Skaven, Tyranids, High Elves, Imperial Guard, Stormcast, Dwarfs]}
    enemy_faction: {descriptions: [against, Opposing army], values: [Tau, Chaos, Eldar, Undead, Goblins, Death Guard, Lizardmen, Custodes]}
    unit: {descriptions: [squad, Kind of unit], values: [infantry, cavalry, tanks, snipers, artillery, bikes, monsters, spearmen, walkers]}
    models: {descriptions: [count, Number of models], list: count}
    points: {descriptions: [list size, Points limit], values: ["500", "1000", two thousand, "750", "1,500", "3000", "1250"]}
    weapon: {descriptions: [wargear, Weapon option], values: [flamers, plasma guns, halberds, chainswords, crossbows, missile launchers, shields, lances]}
    paint: {descriptions: [colour, Paint colour], list: colour}
    build_state: {descriptions: [progress, State of the models], values: [primed, unbuilt, painted, on sprue, based, half assembled, magnetised]}
  templates:
    - "{points} point {faction} list to beat {enemy_faction}"
    - "add {models} {unit} with {weapon}"
    - "How many of my {unit} are still {build_state}?"
    - "{paint} scheme for {faction}"
    - "are {weapon} any good into {enemy_faction}"
    - "mark {models} {faction} {unit} {build_state}"
    - "I'm over {points}, what should go"
    - "what shade goes over {paint} on {weapon}"
    - "lost to {enemy_faction} again, my {unit} died turn one"
    - "Selling {build_state} {faction}, about {points} points"
    - "can a squad of {models} take {weapon}"
    - "{faction} {enemy_faction} matchup"
    - "my {paint} went on streaky"
    - print my roster
    - "anyone up for {points} against my {faction}"
    - "do {build_state} models count at tournaments"
    - "Swap the {weapon} on the {unit}"
    - "is one pot of {paint} enough for {models}"
    - "how far can {unit} charge"
    - "should {enemy_faction} be {paint} according to the lore"
    - "case to carry {models} {build_state} minis"
    - what changed in the latest errata
    - "table size for {points}"
    - "cheapest way to start {faction}"

documentary_archive_footage:
  slots:
    subject: {descriptions: [shows, What the footage shows], values: [miners leaving the pit, a royal wedding crowd, early computers, trams in the snow, ban the bomb march, children evacuated by train, a rocket launch, seaside holidays, factory assembly line]}
    place: {descriptions: [filmed in, City], list: city}
    year: {descriptions: [shot in, Year], list: year}
    gauge: {descriptions: [source, Original format], values: ["16mm", "35mm", Super 8, VHS, Betacam, nitrate, U-matic]}
    genre: {descriptions: [kind, Kind of film], values: [newsreel, home movie, advert, public information film, rushes, travelogue, interview]}
    sound: {descriptions: [audio, Sound status], values: [silent, narrated, with natural sound, dubbed, mute, scored]}
    clip_length: {descriptions: [seconds used, Length used], list: duration}
    clip_id: {descriptions: [reference, Clip reference], list: code}
  templates:
    - "{year} {genre} of {subject}"
    - "anything from {place} on {gauge}"
    - "We'd like {clip_length} of {clip_id}."
    - "is {clip_id} {sound}"
    - "{subject} {place} {year}"
    - "can you rescan the {gauge} for {clip_id}"
    - "{sound} {genre} material only"
    - "minimum charge if we use just {clip_length}?"
    - "found a {gauge} {genre} in the loft, do you want it"
    - "Who holds the rights to {clip_id}"
    - "I think my father appears in {subject}"
    - "was this really {place} in {year}"
    - "need {clip_length} of {subject} for a title sequence"
    - do you offer student rates
    - "why is the {genre} {sound}"
    - "{place} street scenes before {year}"
    - "Screener with timecode for {clip_id}"
    - "the {gauge} transfer runs too fast"
    - "prefer it {sound}, we'll add our own commentary"
    - "longest {genre} you have of {place}"
    - "colour footage of {subject}?"
    - can a researcher search for me
    - "{clip_length} {sound} {gauge} quote"
    - "does it continue past {clip_length}"

ambient_sound_mixer:
  slots:
    sound: {descriptions: [layer, Sound in the mix], values: [rain, thunder, cafe chatter, brown noise, birdsong, train carriage, wind chimes, fireplace, ocean waves, cat purring]}
    replacement: {descriptions: [swap for, Sound to use instead], values: [fan hum, forest stream, crickets, pink noise, distant traffic, library, singing bowls, snowstorm]}
    level: {descriptions: [volume, Volume of a layer], list: percent}
    intensity: {descriptions: [strength, How intense], values: [gentle, heavy, faint, steady, rumbling, soft, wild]}
    purpose: {descriptions: [for, What it is for], values: [studying, sleep, reading, meditation, masking tinnitus, settling the baby, writing, yoga]}
    mix_name: {descriptions: [preset, Name of a saved mix], list: nickname}
    timer: {descriptions: [stop after, How long], list: duration}
    ear: {descriptions: [side, Where it is heard], values: [left, right, both sides, centre, behind me]}
  templates:
    - "{intensity} {sound} for {purpose}"
    - "swap the {sound} for {replacement}"
    - "Play {mix_name} for {timer}."
    - "{sound} at {level}, panned {ear}"
    - "save this as {mix_name}"
    - "the {sound} is too {intensity}, try {replacement}"
    - "what's good for {purpose}"
    - "fade to {level} over {timer}"
    - "I can hear the {sound} looping on the {ear}"
    - "After {timer} change to {replacement}"
    - "make {mix_name} my default for {purpose}"
    - "{sound} {level}"
    - "put something {intensity} on the {ear}"
    - does it work offline
    - "is {replacement} better than {sound} for {purpose}"
    - "take {sound} out of {mix_name}"
    - "{timer} {purpose} session"
    - "Keep it {intensity} and never above {level}"
    - "move it {ear}"
    - "share {mix_name} with my sister"
    - "add a bit of {sound}"
    - keep going under my podcast
    - "everything down to {level}"
    - "something {intensity} to wake up to"

book_signing_events:
  slots:
    author: {descriptions: [writer, Author appearing], values: [Margaret Atwood, Richard Osman, Brandon Sanderson, Jacqueline Wilson, Colson Whitehead, Ian Rankin, Roxane Gay, Yotam Ottolenghi, Malorie Blackman]}
    chair: {descriptions: [interviewer, Person chairing], list: person}
    book: {descriptions: [title, Book promoted], list: title}
    event_type: {descriptions: [format, Kind of event], values: [signing, reading, launch, panel, midnight release, workshop, storytime, in conversation]}
    shop: {descriptions: [venue, Where it is held], list: venue}
    date: {descriptions: [when, Date], list: date}
    dedicatee: {descriptions: [sign to, Name to be inscribed], list: first_name}
    copies: {descriptions: [books, Number of books], list: count}
  templates:
    - "{author} {event_type} at {shop}"
    - "can I get {copies} signed to {dedicatee}"
    - "Is {chair} still interviewing {author} {date}?"
    - "does the ticket include {book}"
    - "can't come {date}, could you post me a signed {book}"
    - "how long is the queue at {shop}"
    - "will {author} sign {copies} old paperbacks too"
    - "it's spelt {dedicatee}, please check the sticky note"
    - "send {chair} my question about {book}"
    - "Any children's {event_type} {date}"
    - "is the {event_type} with {chair} recorded"
    - "reserve {copies} of {book} at {shop}"
    - "my friend {dedicatee} will collect for me"
    - are selfies allowed
    - "is {shop} step free"
    - "{author} {book} tour"
    - "I'd like to hold my own {event_type} at {shop}"
    - "Who's replacing {chair}?"
    - "write happy birthday {dedicatee} in {book}"
    - "limit of {copies} per person?"
    - "what time does {author} arrive {date}"
    - join the mailing list
    - "will there be spoilers at the {event_type}"
    - "is {author} coming back"

animation_stop_motion_app:
  slots:
    project: {descriptions: [film, Name of the project], list: nickname}
    frame_rate: {descriptions: [fps, Frames per second], values: ["12", "24", fifteen, "8", "30", six, "10"]}
    frame: {descriptions: [frame number, A frame], values: ["1", "48", "130", ninety, "212", "17", "365"]}
    action: {descriptions: [edit, What to do to frames], values: [duplicate, delete, hold, reverse, reshoot, hide, copy]}
    puppet: {descriptions: [model, Thing being animated], values: [clay snail, Lego knight, paper boat, felt rabbit, toy car, wire skeleton, sock monster]}
    motion: {descriptions: [movement, Movement animated], values: [walk, jump, blink, wave, spin, fall, sneeze, melt]}
    sound_effect: {descriptions: [audio, Sound to add], values: [boing, footsteps, splash, whoosh, creaky door, applause, squelch]}
    ghost_opacity: {descriptions: [onion skin, Onion skin opacity], list: percent}
  templates:
    - "{action} frame {frame}"
    - "how many shots for a {puppet} {motion} at {frame_rate} fps"
    - "Add a {sound_effect} at {frame}."
    - "onion skin {ghost_opacity}"
    - "play {project} at {frame_rate}"
    - "my hand is in {frame} next to the {puppet}"
    - "{action} the whole {motion}"
    - "the {sound_effect} comes before the {motion}"
    - "even at {ghost_opacity} I can't see where the {puppet} was"
    - "New movie {project}, {frame_rate} frames a second"
    - "rub out the rig holding the {puppet}"
    - "why does {project} flicker"
    - "overlay {frame} at {ghost_opacity}"
    - take a picture
    - "can I record my own {sound_effect}"
    - "is {frame_rate} too choppy for a {motion}"
    - "{action} everything after {frame} in {project}"
    - "The {puppet} keeps toppling mid {motion}"
    - "make the {sound_effect} quieter"
    - "didn't want to {action} that"
    - "export {project} for school"
    - lock the focus
    - "previous frame ghost to {ghost_opacity}"
    - "{puppet} {motion} guide"

nightclub_guest_list:
  slots:
    dj: {descriptions: [headliner, DJ playing], values: [Carl Cox, Peggy Gou, Charlotte de Witte, Fatboy Slim, Black Coffee, Annie Mac, Jamie xx, Nina Kraviz]}
    club_night: {descriptions: [party, Name of the night], values: [Glitterbox, Sunday Service, Basement Sessions, Throwback Thursday, Neon Jungle, Afterhours, Disco Inferno]}
    guest: {descriptions: [name, Name on the list], list: person}
    plus: {descriptions: [extra guests, Number of extra guests], list: count}
    entry: {descriptions: [ticket, Kind of entry], values: [queue jump, guest list, early entry, backstage, student, final release, table]}
    arrival: {descriptions: [arrive by, Arrival time], list: time}
    outfit: {descriptions: [clothing, Item of clothing], values: [trainers, shorts, a cap, fancy dress, a football shirt, sandals, a tracksuit, ripped jeans]}
    min_spend: {descriptions: [spend, Minimum spend], list: money}
  templates:
    - "put {guest} plus {plus} down for {club_night}"
    - "what time is {dj} on"
    - "Will I get in wearing {outfit}?"
    - "is {entry} still valid after {arrival}"
    - "booth for {plus} near {dj}, is {min_spend} enough"
    - "{club_night} {entry} price"
    - "it should be under {guest}, bouncer can't find it"
    - "we'll be there {arrival} with {plus} more"
    - "turned away from {club_night} over {outfit}"
    - "Change the {entry} name to {guest}"
    - "does the {min_spend} go towards drinks"
    - "is {dj} playing {club_night}"
    - "can I leave {outfit} in the cloakroom"
    - is there re-entry
    - "upgrade {plus} of us to {entry}"
    - "it's {guest}'s birthday, any deals around {min_spend}"
    - "How busy is it by {arrival}"
    - "what was that last tune {dj} played"
    - "{club_night} photos"
    - "paid {min_spend} for {entry} and still queued"
    - "is {outfit} fine for {club_night}"
    - do you accept a photo of my passport
    - "will {dj} be finished by {arrival}"
    - "take {guest} off the list"

fact_checking_tipline:
  slots:
    claim: {descriptions: [rumour, The claim to be checked], values: [the bridge has collapsed, schools are closing next week, garlic cures flu, the election was postponed, cash is being abolished, sharks swam down the high street, tap water is unsafe]}
    evidence: {descriptions: [format, What form it came in], values: [screenshot, video, voice note, photo, chain message, chart, headline, leaflet]}
    platform: {descriptions: [seen on, Where it was seen], values: [WhatsApp, Facebook, TikTok, Telegram, YouTube, Reddit, Nextdoor]}
    sender: {descriptions: [from, Relation who passed it on], list: relative}
    rating: {descriptions: [verdict, Verdict], values: ["false", misleading, satire, "true", unproven, doctored, out of context]}
    country: {descriptions: [where, Country concerned], list: country}
    seen: {descriptions: [when, When it was seen], list: past_date}
    shares: {descriptions: [spread, Number of shares], list: large_count}
  templates:
    - "is it true {claim}"
    - "my {sender} sent a {evidence} saying {claim}"
    - "Saw it on {platform} {seen} with {shares} shares."
    - "why did you rate the {evidence} {rating}"
    - "is this {evidence} really from {country}"
    - "{platform} {evidence} check please"
    - "how do I tell my {sender} it's {rating} without a row"
    - "people in {country} are posting that {claim}"
    - "you called it {rating} {seen}, has that changed"
    - "It's had {shares} views, surely it can't be {rating}"
    - "who started the story that {claim}"
    - "my {sender} believes everything on {platform}"
    - "find the original of this {evidence}"
    - who funds you
    - "top hoaxes in {country} on {platform}"
    - "I reported one {seen} and got no answer"
    - "A group of {shares} members says {claim}"
    - "what sources show it's {rating}"
    - "was the {evidence} posted {seen} or is it old"
    - "send my {sender} the debunk"
    - "is the figure of {shares} right for {country}"
    - how can I spot a deepfake
    - "{claim}?? real or not"
    - "will {platform} take it down"

dance_studio_choreography:
  slots:
    routine: {descriptions: [number, Name of the routine], list: nickname}
    style: {descriptions: [dance, Dance style], values: [hip hop, contemporary, tap, salsa, ballet, jazz, bhangra, lindy hop, K-pop]}
    move: {descriptions: [step, A dance move], values: [pirouette, body roll, box step, moonwalk, grand jeté, shuffle, lift, chassé, windmill]}
    dancer: {descriptions: [who, Dancer], list: first_name}
    partner: {descriptions: [with, Second dancer], list: first_name}
    formation: {descriptions: [shape, Formation], values: [diagonal, circle, V shape, two lines, clump, pyramid, staggered rows]}
    position: {descriptions: [where, Place relative to another dancer], values: [behind, in front of, beside, opposite, left of, upstage of]}
    counts: {descriptions: [beats, Number of counts], values: ["4", eight, "16", two, "32", six, twelve]}
  templates:
    - "put {dancer} {position} {partner} in the {formation}"
    - "hold the {move} for {counts} counts"
    - "New {style} piece called {routine}."
    - "go from {formation} into the {move}"
    - "{dancer} and {partner} collide in {routine}"
    - "{style} {move} breakdown"
    - "we've {counts} spare beats before the {formation}"
    - "who's {position} {dancer} at the start"
    - "mirror the video of {routine}"
    - "Swap {dancer} with {partner} for the {move}"
    - "is the {move} too hard for beginner {style}"
    - "{formation} for an odd number of people"
    - "can {dancer} get {position} {partner} in {counts}"
    - count us in
    - "music ideas for {style}"
    - "end {routine} in a {formation}"
    - "Rewind {counts} counts"
    - "{dancer} is injured so rework {routine}"
    - "what comes after the {move}"
    - "spotlight just {position} {dancer}"
    - "{style} warm up"
    - show the floor plan from above
    - "send {partner} the {routine} notes"
    - "add a {move} in canon"

movie_poster_marketplace:
  slots:
    film: {descriptions: [title, Film on the poster], values: [Vertigo, Casablanca, Star Wars, Metropolis, Breakfast at Tiffany's, Pulp Fiction, Goldfinger, Akira, The Thing]}
    designer: {descriptions: [artist, Poster artist], values: [Saul Bass, Drew Struzan, Bob Peak, Olly Moss, Robert McGinnis, Tom Chantrell, Bill Gold]}
    size: {descriptions: [format, Poster format], values: [one sheet, quad, lobby card, half sheet, daybill, insert, three sheet, B2]}
    origin: {descriptions: [country version, Nationality of the release], list: nationality}
    release: {descriptions: [issue, Which release], values: [original, re-release, advance, teaser, reproduction, withdrawn, festival]}
    storage: {descriptions: [state, How it has been kept], values: [rolled, folded, linen backed, framed, laminated, dry mounted]}
    flaw: {descriptions: [damage, Damage], values: [pinholes, tape marks, a tear, sun fading, creases, paper loss, writing on the back]}
    price: {descriptions: [cost, Price], list: money}
  templates:
    - "{origin} {film} {size}"
    - "is this {release} or not, it's {storage}"
    - "Anything by {designer} under {price}?"
    - "how much do {flaw} knock off a {size}"
    - "{release} {film} by {designer}"
    - "will it ship {storage}"
    - "arrived with {flaw} that weren't in the photos"
    - "why are {origin} ones so different"
    - "offer {price} on the {storage} {size}"
    - "Can a restorer fix {flaw} on a {release} poster"
    - "what frame fits a {origin} {size}"
    - "did {designer} do the {film} artwork"
    - "I have a {storage} {film} from a cinema I worked at"
    - how do you flatten them safely
    - "{designer} signed {size}"
    - "{price} seems cheap for a {release}"
    - "Don't mind {flaw} if it's {origin}"
    - "alert me to any {film} {release}"
    - "should I have it {storage}"
    - "{origin} horror from the seventies"
    - "sold prices for {designer}"
    - is it double sided
    - "best {film} art for {price}"
    - "measurements of a {size}"

interactive_fiction_game:
  slots:
    verb: {descriptions: [action, What the player does], values: [open, examine, take, push, light, drop, smash, read, sniff, climb]}
    object: {descriptions: [thing, Object acted on], values: [lantern, rusty gate, letter, music box, trapdoor, mirror, rope, wooden chest, statue]}
    tool: {descriptions: [using, Item used], values: [crowbar, silver key, matches, dagger, walking stick, hairpin, bucket, spellbook]}
    heading: {descriptions: [direction, Direction to go], values: [north, south-west, upstairs, east, down, back, outside, left]}
    npc: {descriptions: [character, Someone in the story], values: [innkeeper, ferryman, old witch, guard, talking crow, librarian, ghost, blacksmith]}
    topic: {descriptions: [ask about, What is asked about], values: [the missing heir, last night's storm, the locked tower, a way across the river, the curse, her brother, the price of a room]}
    manner: {descriptions: [how, How it is done], values: [carefully, quietly, angrily, politely, quickly, with all my strength, reluctantly]}
    save_name: {descriptions: [slot, Name of a saved game], list: nickname}
  templates:
    - "{verb} the {object} with the {tool}"
    - "go {heading} {manner}"
    - "Ask the {npc} about {topic}."
    - "{manner} {verb} {object}"
    - "give {tool} to {npc}"
    - "save as {save_name}"
    - "follow the {npc} {heading}"
    - "what do I know about {topic}"
    - "why can't I {verb} the {object}"
    - "Load {save_name}, the {npc} killed me"
    - "hide the {tool} under the {object}"
    - "{manner} bring up {topic}"
    - "look {heading}"
    - what am I carrying
    - "I {verb} it then run {heading}"
    - "where did I leave the {tool}"
    - "Lie to the {npc} about {topic}"
    - "overwrite {save_name} before I {verb} anything"
    - "show {npc} the {object}"
    - "throw the {tool} {heading}"
    - "knock {manner}"
    - "I'm stuck, give me a hint"
    - "did I have the {tool} in {save_name}"
    - "search the diary for {topic}"

radio_station_playout:
  slots:
    cart: {descriptions: [item kind, Kind of scheduled item], values: [jingle, sweeper, ad break, news bulletin, travel report, promo, station ident, weather]}
    song: {descriptions: [track, Song in the log], list: title}
    band: {descriptions: [artist, Artist], list: band}
    rotation: {descriptions: [list, Rotation category], values: [A list, B list, recurrent, gold, new music, power, specialist]}
    daypart: {descriptions: [show, Part of the day], values: [breakfast, drive, overnight, evening, mid-morning, weekend]}
    air_time: {descriptions: [at, Time on air], list: time}
    separation: {descriptions: [gap, Minimum gap between plays], list: duration}
    order: {descriptions: [before or after, Where in the log], values: [before, after, either side of, straight after, instead of]}
  templates:
    - "put a {cart} {order} {song}"
    - "move {song} to {rotation}"
    - "Keep {band} tracks {separation} apart."
    - "we're overrunning into the {air_time} {cart}"
    - "more {rotation} during {daypart}"
    - "how many spins did {band} get on {daypart}"
    - "dead air at {air_time}, what happened"
    - "never play {band} {order} the {cart}"
    - "{rotation} turnover every {separation}"
    - "Voice track the {daypart} links"
    - "how long's the intro on {song}"
    - "drop the {cart} at {air_time}"
    - "is {song} by {band} the clean version"
    - generate tomorrow's log
    - "rest {song} for {separation}"
    - "{daypart} {cart} is out of date"
    - "What's {order} the {air_time} junction"
    - "pull all {band} from {rotation}"
    - "same {cart} twice within {separation}!"
    - "back-time {song} to finish at {air_time}"
    - "fill the {daypart} gap with {rotation}"
    - royalty report for last quarter
    - "slot the interview {order} {song}"
    - hand over to studio two

heritage_house_visits:
  slots:
    property: {descriptions: [site, Historic property], values: [Chatsworth, Hampton Court, Monticello, Blenheim Palace, Hearst Castle, Stirling Castle, Biltmore, Sissinghurst, Hever Castle]}
    area: {descriptions: [part, Part of the property], values: [walled garden, state rooms, servants' quarters, maze, chapel, dungeons, stables, library, orangery]}
    era: {descriptions: [period, Historical period], values: [Tudor, Georgian, Edwardian, Norman, Gilded Age, Regency, wartime]}
    figure: {descriptions: [resident, Historical figure], values: [Anne Boleyn, Churchill, Thomas Jefferson, Mary Queen of Scots, Capability Brown, Queen Victoria, Bess of Hardwick]}
    activity: {descriptions: [event, Activity on offer], values: [ghost walk, jousting, costumed tour, falconry, egg hunt, outdoor theatre, candlelit evening]}
    drama: {descriptions: [filmed here, Screen drama filmed there], values: [Downton Abbey, Bridgerton, The Crown, Outlander, Wolf Hall, Poldark, The Favourite]}
    month: {descriptions: [when, Month], list: month}
    membership: {descriptions: [pass, Kind of pass], values: [annual, family, joint, life, overseas visitor, grounds only]}
  templates:
    - "is the {property} {area} open in {month}"
    - "did {figure} really stay at {property}"
    - "Which bit of {drama} was shot in the {area}?"
    - "{era} {activity} for kids"
    - "does a {membership} pass cover the {activity}"
    - "{property} {activity} {month}"
    - "is the {area} genuinely {era}"
    - "are the {drama} costumes on show"
    - "where's the portrait of {figure}"
    - "Renew our {membership} membership before {month}"
    - "can dogs go in the {area}"
    - "other {era} houses near {property}"
    - "is {property} closed for {drama} filming"
    - is there a tea room
    - "talk about {figure} in {month}?"
    - "{membership} ticket {property}"
    - "How frightening is the {activity}"
    - "does {drama} get {figure} right"
    - "could we marry in the {area}"
    - "what did {era} servants eat"
    - "forgot my {membership} card"
    - how do I volunteer
    - "did {figure} design the {area}"
    - "{activity} cancelled for wind?"

influencer_brand_deals:
  slots:
    brand: {descriptions: [sponsor, Sponsoring brand], list: brand}
    competitor: {descriptions: [rival brand, A competing brand], list: brand}
    deliverable: {descriptions: [content, Content owed], values: [unboxing, reel, dedicated video, story set, giveaway, haul, tutorial, shout-out]}
    quantity: {descriptions: [how many, Number of pieces], list: count}
    fee: {descriptions: [rate, Fee], list: money}
    exclusivity: {descriptions: [lock-out, Length of exclusivity], list: duration}
    deal_stage: {descriptions: [status, State of the deal], values: [negotiating, signed, overdue, invoiced, declined, awaiting approval, paid]}
    niche: {descriptions: [category, Content niche], values: [skincare, gaming, parenting, van life, personal finance, fitness, home decor, vegan food]}
    post_date: {descriptions: [goes live, Posting date], list: date}
  templates:
    - "{brand} offered {fee} for {quantity} posts"
    - "can I work with {competitor} while I'm with {brand}"
    - "They want {exclusivity} exclusivity on top of the {deliverable}."
    - "which {niche} deals are {deal_stage}"
    - "{brand} {deliverable} due {post_date}"
    - "is {fee} low for a {niche} {deliverable}"
    - "mark {brand} as {deal_stage}"
    - "no {competitor} mentions for {exclusivity} after {post_date}"
    - "counter with {fee} and {quantity} fewer revisions"
    - "Draft a pitch to {niche} companies"
    - "why is the {deliverable} still {deal_stage}"
    - "{competitor} paid me {fee} last time, tell them that"
    - "I still owe {brand} {quantity} videos"
    - how do I label it as an ad
    - "delay the {deliverable} to {post_date}"
    - "what should {exclusivity} of usage rights cost"
    - "Chase anything {deal_stage}"
    - "update my media kit for {niche}"
    - "a {competitor} logo is visible in the {deliverable}"
    - "bundle price for {quantity}"
    - "does {brand}'s lock-out end {post_date}"
    - they only want to pay in free product
    - "cut the term to {exclusivity}"
    - "{brand} discount code clicks"

kpop_fan_club:
  slots:
    group: {descriptions: [idols, The group], values: [BTS, BLACKPINK, Stray Kids, TWICE, SEVENTEEN, aespa, ATEEZ, Red Velvet, ENHYPEN]}
    bias: {descriptions: [member, Favourite member], values: [Jungkook, Lisa, Felix, Nayeon, Hoshi, Karina, San, Seulgi, Jimin]}
    wanted_member: {descriptions: [trade for, Member whose card is wanted], values: [Suga, Jennie, Hyunjin, Momo, Mingyu, Winter, Hongjoong, Irene]}
    goods: {descriptions: [merch, Kind of merchandise], values: [photocard, lightstick, season's greetings, mini album, slogan towel, keyring, photobook]}
    version: {descriptions: [edition, Edition], values: [digipack, limited, platform, pre-order benefit, Japanese, jewel case, lucky draw]}
    event: {descriptions: [happening, Fan event], values: [comeback, fansign, video call, soundcheck, cupsleeve event, world tour, music show]}
    city: {descriptions: [where, City], list: city}
    quantity: {descriptions: [copies, Number], list: count}
  templates:
    - "have {bias} {goods}, want {wanted_member}"
    - "when's the {group} {event}"
    - "Join the group order for {quantity} {version} copies."
    - "any {event} for {bias} in {city}"
    - "is this {version} {goods} official"
    - "{group} {city} presale code"
    - "pulled {bias} {quantity} times and no {wanted_member}"
    - "will my {goods} work at the {city} show"
    - "how many entries do I need for the {event}"
    - "What comes with the {version} one"
    - "{bias} fancam {city}"
    - "why is {wanted_member} {version} so expensive"
    - "{group} fanchant guide"
    - does streaming on mute count
    - "ship {quantity} to {city} together"
    - "translate what {bias} said at the {event}"
    - "Trade in person for {wanted_member} at the {event}?"
    - "{group} {goods} restock"
    - "does buying {quantity} count for the charts"
    - "is {bias} sitting out the {event}"
    - "{version} {group} unboxing"
    - renew my fan membership
    - "my {goods} came dented"
    - "birthday project for {bias}"

game_mod_manager:
  slots:
    mod: {descriptions: [addon, Name of the mod], values: [Better Lighting, Unofficial Patch, Immersive Armors, Sodium, Realistic Water, Bigger Backpack, Script Extender, Tractor Mod, No Intro]}
    other_mod: {descriptions: [conflicts with, A second mod], values: [Weather Overhaul, OptiFine, Alternate Start, Content Patcher, HD Faces, Open Cities, Quick Loot]}
    game: {descriptions: [title, Game modded], values: [Skyrim, Stardew Valley, The Sims 4, Fallout 4, Cities Skylines, RimWorld, Minecraft, Cyberpunk]}
    mod_kind: {descriptions: [category, Kind of mod], values: [texture pack, shader, quest, overhaul, translation, cheat, map, reskin]}
    operation: {descriptions: [action, What to do], values: [install, disable, update, uninstall, enable, roll back, endorse]}
    load_order: {descriptions: [position, Where it loads], values: [before, after, above, below, right after]}
    version: {descriptions: [release, Version], values: ["1.6", "2.0.3", latest, beta, v5, "1.20.1", legacy]}
    profile: {descriptions: [preset, Name of a mod profile], list: nickname}
  templates:
    - "{operation} {mod} {version}"
    - "load {mod} {load_order} {other_mod}"
    - "Best {game} {mod_kind} for an old laptop?"
    - "does {mod} clash with {other_mod}"
    - "{operation} every {mod_kind} in {profile}"
    - "{game} crashes since {version}"
    - "should a {mod_kind} go {load_order} the patches"
    - "launch {game} with {profile}"
    - "safe to {operation} {other_mod} mid save?"
    - "Is {mod} compatible with {game} {version}"
    - "copy {profile} for my friend"
    - "it says {other_mod} must come {load_order} it"
    - "{mod} missing dependency"
    - everything's gone purple
    - "how do I make a {mod_kind} for {game}"
    - "pin {mod} at {version}"
    - "Replace {mod} with {other_mod} in {profile}"
    - "will achievements work if I {operation} a {mod_kind}"
    - "{version} changelog"
    - "put new ones {load_order} {mod}"
    - "how big is {profile}"
    - sort them automatically
    - "{game} {mod_kind} most downloaded"
    - "can't {operation} anything"

magic_trick_tutor:
  slots:
    trick: {descriptions: [effect, Name of the trick], values: [Ambitious Card, Cups and Balls, Out of This World, Linking Rings, Coins Across, Triumph, Professor's Nightmare, Oil and Water]}
    sleight: {descriptions: [move, Sleight of hand], values: [double lift, French drop, classic palm, false shuffle, pass, Elmsley count, force, thumb clip]}
    prop: {descriptions: [using, Prop], values: [cards, coins, rubber bands, rope, sponge balls, a borrowed ring, silks, dice]}
    magician: {descriptions: [performer, Well known magician], values: [Dai Vernon, Houdini, Derren Brown, Penn and Teller, Juan Tamariz, David Blaine, Ricky Jay, Shin Lim]}
    audience: {descriptions: [for, Who it is for], values: [toddlers, colleagues, wedding guests, teenagers, hecklers, passers-by, grandparents]}
    level: {descriptions: [difficulty, Difficulty], values: [self-working, easy, intermediate, knuckle busting, advanced, foolproof]}
    view: {descriptions: [angle, Camera view of the lesson], values: [overhead, spectator, over the shoulder, side, exposed]}
    act_length: {descriptions: [duration, Length of the act], list: duration}
  templates:
    - "{level} trick with {prop} for {audience}"
    - "show the {sleight} from the {view} view"
    - "How did {magician} present {trick}?"
    - "build me {act_length} for {audience}"
    - "can I do {trick} without a {sleight}"
    - "my {sleight} flashes from the {view} angle"
    - "{magician} {prop} routines"
    - "is {trick} {level}"
    - "patter that works on {audience}"
    - "Practise the {sleight} for {act_length}"
    - "which {prop} should I buy for {trick}"
    - "{view} replay, slower"
    - "did {magician} invent the {sleight}"
    - what if they catch me out
    - "got {act_length} to learn something {level}"
    - "{audience} keep grabbing my {prop}"
    - "Is there a {view} video of {trick}"
    - "books by {magician}"
    - "small hands, any {level} {sleight}?"
    - "{trick} drags on for {act_length}, tighten it"
    - "good closer with {prop}"
    - my hands shake when I perform
    - "will {trick} fool {audience}"
    - "{magician} lecture notes"

tv_complaints_office:
  slots:
    programme: {descriptions: [show, Programme complained about], values: [Question Time, EastEnders, the evening news, Top Gear, Good Morning Britain, Panorama, The Late Show, Countryfile]}
    channel: {descriptions: [broadcaster, Channel], values: [BBC One, ITV, Channel 5, CBS, Fox, Sky One, E4, CNN]}
    issue: {descriptions: [complaint, Nature of the complaint], values: [swearing, bias, graphic violence, loud adverts, mumbled dialogue, flashing images, product placement, inaccurate subtitles]}
    aired: {descriptions: [broadcast date, When it was shown], list: past_date}
    time: {descriptions: [shown at, Time shown], list: time}
    presenter: {descriptions: [host, Presenter involved], list: person}
    outcome: {descriptions: [wants, What the viewer wants], values: [apology, correction, warning, investigation, later slot, written reply]}
    case_ref: {descriptions: [reference, Complaint reference], list: code}
  templates:
    - "{issue} on {programme} {aired}"
    - "My kids were watching {channel} at {time}!"
    - "I expect an on-air {outcome} from {presenter}"
    - "any progress on {case_ref}"
    - "is {issue} allowed before {time}"
    - "{presenter} kept interrupting on {programme}"
    - "how many others complained about {channel} {aired}"
    - "case {case_ref}, you promised a {outcome}"
    - "there was no {outcome} despite the {issue}"
    - "Why was {programme} moved to {time}?"
    - "add {presenter}'s remarks {aired} to {case_ref}"
    - "{channel} {issue} yet again"
    - "I'd actually like to praise {presenter}"
    - who regulates streaming services
    - "appeal {case_ref}"
    - "it was {channel}, about {time} {aired}"
    - "Bring back {programme}"
    - "will {channel} have to give a {outcome}"
    - "I was filmed for {programme} without consent"
    - "your reply ignored the {issue}"
    - "was {presenter} cleared"
    - can I stay anonymous
    - "withdraw {case_ref}, I got the {outcome}"
    - "rulings on {issue}"

photo_walk_planner:
  slots:
    spot: {descriptions: [location, Landmark to photograph], list: landmark}
    light: {descriptions: [time of day, Kind of light], values: [golden hour, blue hour, sunrise, moonrise, dusk, high noon, twilight]}
    subject: {descriptions: [shooting, What is photographed], values: [star trails, reflections, waterfalls, street portraits, puffins, lightning, autumn leaves, fireworks, traffic trails]}
    shutter: {descriptions: [speed, Shutter speed], values: ["1/250", "30 seconds", "1/1000", half a second, "1/60", two minutes, bulb]}
    iso: {descriptions: [sensitivity, ISO], values: ["100", "400", "3200", "800", "6400", "200", auto]}
    filter: {descriptions: [glass, Filter], values: [polariser, ten stop, graduated ND, UV, mist filter, infrared]}
    sky: {descriptions: [conditions, Sky conditions], values: [clear, foggy, overcast, stormy, hazy, partly cloudy]}
    date: {descriptions: [day, Date], list: date}
  templates:
    - "{light} at {spot} {date}"
    - "is {shutter} at ISO {iso} right for {subject}"
    - "Will it be {sky} for {light} {date}?"
    - "do I need a {filter} for {subject}"
    - "{shutter} becomes what with the {filter} on"
    - "where to stand for {spot} at {light}"
    - "too grainy at {iso}"
    - "what can I shoot when it's {sky}"
    - "{subject} near {spot}"
    - "Can I handhold {shutter} in {light}"
    - "alert me to {sky} mornings at {spot}"
    - "anyone going out for {subject} {date}"
    - "{filter} made the corners dark"
    - are tripods allowed
    - "{sky} day, ISO {iso}, what aperture"
    - "my {subject} came out blurred at {shutter}"
    - "How long does {light} last {date}"
    - "is a {filter} pointless if it's {sky}"
    - "least crowded time at {spot}"
    - "lock ISO to {iso}"
    - "{subject} {light} examples"
    - what should I pack
    - "moon phase {date}"
    - "is {iso} enough for {subject}"

crowdfunded_game_pledges:
  slots:
    campaign: {descriptions: [project, Crowdfunded project], values: [Frosthaven, Dungeon Bakery, Tiny Epic Galaxies, The Last Lighthouse, Moth and Flame, Starlight Express Cards, Kingdoms of Clay]}
    pledge_level: {descriptions: [tier, Pledge level], values: [all-in, core box, early bird, collector's, retailer, digital only, deluxe]}
    add_on: {descriptions: [extra, Add-on], values: [playmat, metal coins, art book, card sleeves, solo expansion, dice tray, soundtrack]}
    amount: {descriptions: [pledge, Amount], list: money}
    goal: {descriptions: [target, Funding goal], list: large_money}
    phase: {descriptions: [stage, Production stage], values: [prototyping, printing, freight, fulfilment, playtesting, customs, proofing]}
    backer_no: {descriptions: [backer, Backer number], list: code}
    country: {descriptions: [ship to, Country], list: country}
    eta: {descriptions: [expected, Month expected], list: month}
  templates:
    - "back {campaign} at the {pledge_level} level"
    - "add the {add_on} for {amount}"
    - "Is {campaign} still in {phase}?"
    - "what unlocks at {goal}"
    - "backer {backer_no}, I've moved to {country}"
    - "you said {eta} and it's only at {phase}"
    - "does {pledge_level} include the {add_on}"
    - "{amount} shipping to {country} is outrageous"
    - "am I charged if {campaign} misses {goal}"
    - "My {add_on} was missing, number {backer_no}"
    - "will {country} get it by {eta}"
    - "drop me to {pledge_level} and refund {amount}"
    - "how long does {phase} usually take"
    - I missed the survey
    - "late pledge {campaign} {pledge_level}"
    - "they raised {goal} and vanished"
    - "Tracking for {backer_no}"
    - "is the {add_on} delayed to {eta} too"
    - "has {phase} begun for {country}"
    - "card declined on {amount}, backer {backer_no}"
    - "how close to {goal} are we"
    - will it be in shops afterwards
    - "{campaign} {eta} update"
    - "is the {add_on} exclusive"

music_listening_stats:
  slots:
    band: {descriptions: [artist, Artist listened to], list: band}
    compare_band: {descriptions: [versus, Second artist], list: band}
    entity: {descriptions: [what, What is ranked], values: [songs, albums, artists, genres, decades, labels, podcasts]}
    top_n: {descriptions: [how many, How many to list], list: count}
    period: {descriptions: [range, Time range], list: period}
    rank_by: {descriptions: [measure, What they are ranked by], values: [most played, most skipped, newest, least played, longest, most obscure]}
    whose: {descriptions: [owner, Whose listening], values: [my, our, his, her, their, my friends']}
    plays: {descriptions: [count, Number of plays], list: large_count}
  templates:
    - "{whose} top {top_n} {entity} {period}"
    - "did I play {band} more than {compare_band}"
    - "Show {whose} {rank_by} {entity}."
    - "how have I got {plays} plays of {band}"
    - "{rank_by} {band} track {period}"
    - "collage of {top_n} {entity}"
    - "those {compare_band} plays were my toddler, remove them"
    - "when will I hit {plays}"
    - "which {entity} overlap with {whose} taste"
    - "When did {band} overtake {compare_band}?"
    - "{top_n} {rank_by} {entity} as a playlist"
    - "total minutes {period}"
    - "is {plays} a lot for {period}"
    - my plays aren't being logged
    - "merge {band} and {compare_band}, it's the same act"
    - "first time {band} appeared in {whose} history"
    - "Keep {whose} {entity} private"
    - "anything over {plays} listens"
    - "new {entity} I found {period}"
    - "was {band} in the top {top_n}"
    - "order by {rank_by}"
    - what time of day do I listen most
    - "{band} {compare_band} chart"
    - "share {whose} recap"

puppet_kids_party_entertainers:
  slots:
    entertainer: {descriptions: [act, Kind of entertainer], values: [magician, puppeteer, face painter, balloon modeller, clown, bubble artist, storyteller, DJ]}
    theme: {descriptions: [party theme, Theme], values: [princess, superhero, dinosaur, space, jungle, pirate, mad science, under the sea]}
    child: {descriptions: [birthday child, Child's name], list: first_name}
    age: {descriptions: [turning, Child's age], list: age}
    guests: {descriptions: [children, Number of children], list: count}
    length: {descriptions: [duration, Length of the act], list: duration}
    venue: {descriptions: [where, Venue], list: venue}
    date: {descriptions: [party date, Date], list: date}
    extra: {descriptions: [add-on, Extra], values: [party bags, glitter tattoos, snow machine, piñata, mini disco, certificates, candyfloss]}
  templates:
    - "{theme} {entertainer} for {guests} kids {date}"
    - "{child} will be {age} and loves anything {theme}"
    - "Can the {entertainer} do {length} at {venue}?"
    - "add {extra} for {guests}"
    - "is {length} too long for age {age}"
    - "{child} is shy, don't pull her up front"
    - "we've moved it to {venue} {date}"
    - "does the {theme} package include {extra}"
    - "{child} has chickenpox so cancel {date}"
    - "Is one {entertainer} enough for {guests}"
    - "{venue} doesn't allow {extra}"
    - "please write {child} on the {extra}"
    - "would someone who's {age} find a {entertainer} babyish"
    - are you police checked
    - "the {entertainer} is late and I've {guests} bored children"
    - "{length} {theme} show price"
    - "How much space do you need at {venue}"
    - "can you bring the cake out for {child}"
    - "any slots {date}"
    - "games for {age} with a {theme} twist"
    - "extend by {length} and skip the {extra}"
    - do parents need to stay
    - "same {entertainer} as last year please"
    - "joint party with {child}'s cousin"

ebook_translation_rights:
  slots:
    title: {descriptions: [book, Book concerned], list: title}
    author: {descriptions: [writer, Author], list: person}
    language: {descriptions: [into, Language of the rights], list: language}
    territory: {descriptions: [market, Country], list: country}
    right: {descriptions: [rights type, Kind of right], values: [audio, film, translation, serial, stage, large print, merchandising, graphic novel]}
    advance: {descriptions: [payment, Advance], list: large_money}
    royalty: {descriptions: [rate, Royalty rate], list: percent}
    term: {descriptions: [length, Length of the licence], values: [five years, "18 months", seven years, a decade, two years, "36 months"]}
    status: {descriptions: [state, State of the rights], values: [available, optioned, sold, reverted, under offer, lapsed, at auction]}
  templates:
    - "are {language} rights to {title} {status}"
    - "offer of {advance} against {royalty} for {territory}"
    - "Which {author} books have {right} rights {status}?"
    - "{right} option for {term}"
    - "send {title} to publishers in {territory}"
    - "will {author} accept {royalty}"
    - "mark {territory} {right} as {status}"
    - "{advance} for {term} seems thin"
    - "who's translating {author} into {language}"
    - "Draft a {language} contract, {term}, {royalty}"
    - "has the {advance} on {title} earned out"
    - "does the {territory} deal include {right}"
    - "{author} wants approval of the {language} cover"
    - print the rights guide for the fair
    - "list everything {status} in {territory}"
    - "renew {title} for another {term}"
    - "Royalty rises to {royalty} after the first printing"
    - "any grants for {language} translators"
    - "{title} {right} enquiry"
    - "they've upped it to {advance}"
    - "when did {title} become {status}"
    - who's our sub-agent there
    - "sample chapter of {title} in {language}"
    - "statement for {author}"

sound_effects_library:
  slots:
    source: {descriptions: [sound, What makes the sound], values: [door, footsteps, glass, engine, crowd, sword, dog, typewriter, helicopter, zipper]}
    action: {descriptions: [doing, What it does], values: [creaking, smashing, passing by, idling, slamming, scraping, rattling, fading away]}
    surface: {descriptions: [material, Surface or material], values: [gravel, wood, metal, snow, concrete, carpet, mud, tile]}
    space: {descriptions: [acoustic, Where it is recorded], values: [cathedral, tunnel, forest, small room, car park, stairwell, open field]}
    perspective: {descriptions: [distance, Mic perspective], values: [close, distant, muffled, overhead, interior, underwater]}
    channels: {descriptions: [format, Channel format], values: [mono, stereo, "5.1", binaural, ambisonic]}
    max_length: {descriptions: [duration, Longest length], list: duration}
    project: {descriptions: [bin, Project folder], list: nickname}
  templates:
    - "{perspective} {source} {action}"
    - "{source} on {surface} in a {space}"
    - "Need a {channels} {space} ambience, {max_length} or so."
    - "add these to {project}"
    - "something {action} across {surface}"
    - "same {source} but {perspective}"
    - "convert {project} to {channels}"
    - "nothing longer than {max_length}"
    - "this {space} one has a plane in it"
    - "How would I fake {source} {action} at home?"
    - "{surface} impacts {channels}"
    - "loopable {source} of {max_length}"
    - "which {source} did I use in {project}"
    - can I use these in a game
    - "make it sound {perspective}, like in a {space}"
    - "less cartoony {action}"
    - "Heavier, more like {surface}"
    - "credits list for {project}"
    - "{perspective} {channels} recordings only"
    - "ten variations of {source} {action}"
    - "trim the tail to {max_length}"
    - find similar to my upload
    - "{space} room tone"
    - "wet {surface} {source}"

online_chess_broadcasts:
  slots:
    player: {descriptions: [white, Player followed], values: [Carlsen, Ding Liren, Gukesh, Hou Yifan, Nakamura, Judit Polgár, Caruana, Firouzja]}
    opponent: {descriptions: [black, The opponent], values: [Anand, Kasparov, Nepomniachtchi, Ju Wenjun, Giri, Praggnanandhaa, Wesley So, Aronian]}
    tournament: {descriptions: [event, Tournament], values: [Candidates, Tata Steel, Olympiad, Norway Chess, Sinquefield Cup, World Cup, Grand Swiss]}
    opening: {descriptions: [line, Opening], values: [Sicilian, Queen's Gambit, Ruy Lopez, London System, Caro-Kann, King's Indian, Catalan]}
    time_control: {descriptions: [format, Time control], values: [blitz, rapid, classical, bullet, armageddon]}
    move_number: {descriptions: [move, Move number], values: ["12", "40", twenty three, "7", "58", "31"]}
    piece: {descriptions: [man, Chess piece], values: [knight, bishop, rook, queen, pawn, king]}
    round: {descriptions: [which round, Round], list: ordinal}
  templates:
    - "{player} {opponent} {time_control} live"
    - "why give up the {piece} on move {move_number}"
    - "Pairings for the {round} round of the {tournament}?"
    - "has {player} played the {opening} before"
    - "jump to {move_number}"
    - "{tournament} {time_control} standings"
    - "could {opponent} have saved the {piece}"
    - "every {opening} from the {tournament}"
    - "who won the {round} game between {player} and {opponent}"
    - "Was move {move_number} still {opening} theory"
    - "does it go to {time_control} if they draw"
    - "how long did {opponent} think on {move_number}"
    - "{player} {round} round interview"
    - hide the evaluation bar
    - "is the {opening} sound in {time_control}"
    - "what if the {piece} takes instead"
    - "Is {player} in the {tournament}"
    - "did {opponent} really hang a {piece}"
    - "when does the {round} start"
    - "{player} {time_control} rating"
    - "explain the {opening} like I'm new"
    - flip the board
    - "download the {tournament} games"
    - "notify me when {player} faces {opponent}"

fashion_magazine_runway:
  slots:
    house: {descriptions: [label, Fashion house], values: [Chanel, Prada, Alexander McQueen, Dior, Loewe, Vivienne Westwood, Balenciaga, Issey Miyake, Gucci]}
    season: {descriptions: [collection, Season], values: [spring/summer, autumn/winter, resort, pre-fall, couture, menswear]}
    year: {descriptions: [shown, Year], list: year}
    city: {descriptions: [fashion week, City of the show], values: [Paris, Milan, London, New York, Copenhagen, Tokyo, Seoul]}
    garment: {descriptions: [piece, Garment], values: [trench coat, slip dress, blazer, ballet flats, corset, cape, wide leg trousers, clutch]}
    fabric: {descriptions: [material, Fabric or pattern], values: [tweed, sequin, leopard print, denim, lace, tartan, latex, pinstripe]}
    colour: {descriptions: [shade, Colour], list: colour}
    look_number: {descriptions: [look, Position in the show], list: ordinal}
  templates:
    - "{house} {season} {year}"
    - "who wore the {colour} {fabric} {garment}"
    - "Zoom in on the {look_number} look."
    - "street style from {city} {year}"
    - "is {fabric} back for {season}"
    - "high street dupe of the {house} {garment}"
    - "livestream {house} {city}"
    - "so much {colour} in {city} this time"
    - "which model had the {look_number} exit at {house}"
    - "Save every {fabric} {garment} to my board"
    - "{city} {season} schedule"
    - "who was designing {house} in {year}"
    - "is the {look_number} outfit {fabric}"
    - what was the soundtrack
    - "how do I style a {colour} {garment}"
    - "reviews of {house} {season}"
    - "That {garment} is a copy of one from {year}"
    - "who sat front row in {city}"
    - "{colour} {season} trend report"
    - "shoes in the {look_number} photo?"
    - "archive {fabric} {house}"
    - can the public get tickets
    - "when does the {garment} reach shops"
    - "backstage beauty at {house}"

voice_actor_dubbing_booth:
  slots:
    actor: {descriptions: [talent, Voice actor], list: person}
    character: {descriptions: [part, Character voiced], values: [the narrator, Captain Bolt, Grandma Wolf, villager two, Princess Ama, the robot butler, Young Kenji, the shopkeeper]}
    line_number: {descriptions: [cue, Line number], values: ["14", "102", "7", fifty, "233", "68", "310"]}
    take: {descriptions: [attempt, Which take], list: ordinal}
    direction: {descriptions: [delivery, How to deliver it], values: [angrier, breathless, more playful, whispered, flatter, older, sarcastic, warmer]}
    language: {descriptions: [dub, Language of the dub], list: language}
    problem: {descriptions: [issue, Fault in a take], values: [lip sync, plosives, mispronunciation, clipping, page rustle, stomach rumble, room noise]}
    session_time: {descriptions: [booked, Time of the session], list: moment}
  templates:
    - "line {line_number} again, {direction}"
    - "keep the {take} take for {character}"
    - "Book {actor} {session_time} for pickups."
    - "there's {problem} on {line_number}"
    - "who voices {character} in {language}"
    - "could {actor} make {character} {direction}"
    - "the {language} line is too long, {problem} is off"
    - "play the {take} one, then the original"
    - "how many cues has {actor} got left"
    - "Flag the {take} for {problem}"
    - "{language} director joins {session_time}"
    - "{character} {line_number} {direction}"
    - "{actor} has lost her voice, can't do {session_time}"
    - give me three beeps in
    - "splice the {take} with the {direction} read"
    - "audition {language} voices for {character}"
    - "Can we fix {problem} without recalling {actor}?"
    - "we skipped {line_number}"
    - "save the screaming for last, we finish {session_time}"
    - "client liked the {take} but wants it {direction}"
    - "export all {character} lines"
    - more of me in the headphones
    - "send {actor} the {language} script"
    - "list retakes caused by {problem}"
