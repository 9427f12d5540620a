stream_film_couch:
  slots:
    film_title: {descriptions: [film, Name of the film to watch], list: title}
    platform: {descriptions: [streaming app, Where to stream it], values: [Netflix, Hulu, Disney Plus, Prime Video, iPlayer, Mubi, Apple TV, Tubi, Peacock, Paramount Plus]}
    screen_name: {descriptions: [device, Screen to show it on], values: [living room TV, tablet, projector, bedroom telly, Chromecast, laptop, Roku, big screen, iPad, Fire Stick]}
    quality_level: {descriptions: [resolution, Picture quality], values: [HD, "4K", standard definition, "1080p", ultra HD, "720p"]}
    actor: {descriptions: [star, Someone who acts in it], list: person}
    subtitles: {descriptions: [caption language, Language of the subtitles], list: language}
  templates:
    - "put {film_title} on the {screen_name}"
    - "I want to watch {film_title} on {platform}"
    - "stream {film_title} in {quality_level}"
    - "can you start the film {film_title} with {subtitles} subtitles"
    - "show me a {actor} movie on {platform}"
    - "{film_title} {quality_level} {platform}"
    - "start {film_title} starring {actor}"
    - "open {platform} on my {screen_name} and start {film_title}"
    - "I'd like to see the {film_title} movie"
    - "watch something with {actor} in it"
    - "cast the {quality_level} version of {film_title} to the {screen_name}"
    - "is there a way to watch {film_title} with {subtitles} captions"
    - "let's watch {actor}'s {film_title}"
    - "put on a {platform} film with {subtitles} subs"
    - "{film_title} please"
    - "could we have {film_title} on the {screen_name} in {quality_level}"
    - "stream the {platform} movie {film_title}"
    - "start any {actor} film with subtitles in {subtitles}"
    - I feel like watching a film
    - "use {platform} to show {film_title}"
    - "run {film_title} from the beginning on the {screen_name}"
    - "get {film_title} going for the kids"

resume_episode_binge:
  slots:
    series: {descriptions: [show, Name of the TV series], list: title}
    season_number: {descriptions: [season, Which season], list: count}
    episode_number: {descriptions: [episode, Which episode], list: count}
    episode_position: {descriptions: [which one, Episode picked by its place], values: [next, previous, latest, first, final, newest, most recent, opening]}
    profile: {descriptions: [viewer, Whose viewing profile to use], list: first_name}
    room: {descriptions: [where, Room with the television], list: room}
  templates:
    - "continue {series}"
    - "put on season {season_number} episode {episode_number} of {series}"
    - "I want the {episode_position} episode of {series}"
    - "resume {series} on {profile}'s profile"
    - "start the {episode_position} {series} episode in the {room}"
    - "can you go to episode {episode_number}"
    - "{series} season {season_number}"
    - "carry on with the show {series} in the {room}"
    - "switch to {profile} and start {series}"
    - "watch the {episode_position} one"
    - "skip ahead to series {season_number} of {series}"
    - "pick up {series} where {profile} left off"
    - "show episode {episode_number} of {series} on the {room} TV"
    - "let me see the {episode_position} episode from season {season_number}"
    - go back to my show
    - "{episode_position} {series} please"
    - "I was watching {series} and I'd like to finish it"
    - "start the {series} series from episode {episode_number}"
    - "in the {room} put on whatever {profile} was watching"
    - "replay {series} s {season_number} ep {episode_number}"
    - "can I watch the {episode_position} part of {series} now"
    - "load season {season_number} for {profile}"

where_to_watch_guide:
  slots:
    content_title: {descriptions: [name, Title being looked for], list: title}
    content_kind: {descriptions: [format, What sort of programme it is], values: [movie, series, documentary, film, miniseries, cartoon, TV show, anime, sitcom, stand-up special, short]}
    offer_type: {descriptions: [how to get it, Way of getting access], values: [rent, buy, stream, download, borrow]}
    country: {descriptions: [market, Country of the catalogue], list: country}
    provider_name: {descriptions: [service, Streaming provider], values: [Netflix, Max, Crunchyroll, Now TV, BritBox, Amazon, YouTube, Kanopy, Stan, Pluto TV, Vudu]}
    price_limit: {descriptions: [most to pay, Highest price accepted], list: money}
  templates:
    - "where can I {offer_type} the {content_kind} {content_title}"
    - "is {content_title} on {provider_name}"
    - "which service has the {content_title} {content_kind}"
    - "can I {offer_type} {content_title} in {country}"
    - "does {provider_name} {country} have {content_title}"
    - "find {content_title} to {offer_type} for under {price_limit}"
    - "{content_title} {content_kind} {provider_name}"
    - "I'm looking for a {content_kind} called {content_title}"
    - "who carries {content_title} in {country}"
    - "check if the {content_kind} {content_title} is available"
    - "I want to {offer_type} a {content_kind} on {provider_name} for {price_limit} or less"
    - "is there anywhere to see {content_title} for less than {price_limit}"
    - "look for {content_title} the {content_kind}"
    - "has {content_title} left {provider_name}"
    - "where is {content_title} showing online"
    - "help me track down the {content_title} {content_kind} in {country}"
    - "{offer_type} {content_title} below {price_limit}"
    - "search {provider_name} for the {content_kind} named {content_title}"
    - "how do I {offer_type} that {content_kind}"
    - "what site has {content_title}"
    - "tell me if {provider_name} lets you {offer_type} {content_title}"
    - which services do you cover

cinema_listings_marquee:
  slots:
    film: {descriptions: [picture, Film to see], list: title}
    cinema_name: {descriptions: [cinema, Cinema or chain], values: [Odeon, Vue, Cineworld, the Electric, Picturehouse Central, Regal, Alamo Drafthouse, Everyman, Curzon Soho, the Roxy, Cinemark, Prince Charles Cinema]}
    town: {descriptions: [city, Town to look in], list: city}
    day: {descriptions: [date, Day of the visit], list: date}
    projection_type: {descriptions: [format, How the film is shown], values: [IMAX, "3D", "2D", "70mm", Dolby, subtitled, "4DX", audio described]}
    earliest: {descriptions: [not before, Earliest start time], list: time}
  templates:
    - "what's on at {cinema_name} {day}"
    - "when is {film} on in {town}"
    - "are there any {projection_type} showings of {film}"
    - "{film} {cinema_name} {town}"
    - "list the screenings after {earliest} at {cinema_name}"
    - "is {cinema_name} showing {film} in {projection_type}"
    - "I want to see {film} {day} after {earliest}"
    - "what films are on in {town} {day}"
    - "give me start times for {film}"
    - "which cinema in {town} has {film}"
    - "{projection_type} {film} times"
    - "can you check the {cinema_name} listings"
    - "anything starting from {earliest} {day}"
    - "does {cinema_name} in {town} do {projection_type}"
    - "what time does {film} start at {cinema_name}"
    - "find a {projection_type} screening in {town} no earlier than {earliest}"
    - "is {film} still in cinemas"
    - "show me the programme for {day}"
    - what's on at the pictures
    - "when can I catch the film {film} at {cinema_name} {day}"
    - "I need {town} cinema times for {film}"
    - "late showings of {film} after {earliest}"

movie_seats_boxoffice:
  slots:
    feature_title: {descriptions: [movie, Movie to book], list: title}
    ticket_count: {descriptions: [how many, Number of tickets], list: count}
    ticket_class: {descriptions: [fare, Who the tickets are for], values: [adult, child, student, senior, family, concession, teen, member]}
    seat_position: {descriptions: [where to sit, Part of the auditorium], values: [back row, middle, front, aisle, centre, balcony, left side, rear]}
    showing: {descriptions: [when, When the showing is], list: moment}
    theater: {descriptions: [venue, Movie theater], list: venue}
  templates:
    - "book {ticket_count} {ticket_class} tickets for {feature_title}"
    - "I want {ticket_count} seats for {feature_title} {showing}"
    - "get me {seat_position} seats at {theater}"
    - "reserve {feature_title} at {theater} {showing}"
    - "can I buy a {ticket_class} ticket for the movie {feature_title}"
    - "{ticket_count} {ticket_class} {feature_title} {showing}"
    - "we'd like to sit in the {seat_position} for {feature_title}"
    - "buy {ticket_count} {feature_title} tickets"
    - "are there {ticket_count} {seat_position} seats left {showing}"
    - "I need tickets at {theater} for {ticket_count}"
    - "please book the {feature_title} showing {showing}"
    - "add {ticket_count} more {ticket_class} tickets"
    - "hold {ticket_count} in the {seat_position} at {theater}"
    - "I'd like to go to the movies {showing}"
    - "tickets for {feature_title} please"
    - "can you get us into {feature_title} at {theater}"
    - "make it {ticket_count} {ticket_class} {seat_position} seats"
    - "purchase {ticket_class} admission at {theater} {showing}"
    - I want to book a movie
    - "grab {ticket_count} for {feature_title} near the {seat_position}"
    - "is it too late to book {feature_title} {showing}"
    - "{theater} {feature_title} {ticket_count} people"

start_music_speaker:
  slots:
    song_title: {descriptions: [song, Song to hear], list: title}
    performer: {descriptions: [act, Who performs it], list: band}
    style: {descriptions: [genre, Style of music], values: [jazz, indie rock, reggae, classical, hip hop, bluegrass, deep house, Motown, K-pop, heavy metal, bossa nova, country]}
    speaker: {descriptions: [output, Speaker to use], values: [kitchen speaker, soundbar, headphones, car stereo, Sonos, patio speakers, earbuds, hi-fi, phone]}
    playback_mode: {descriptions: [order, How to go through the songs], values: [shuffle, repeat, loop, autoplay, crossfade]}
    volume_level: {descriptions: [loudness, Volume to set], list: count}
  templates:
    - "put on {song_title} by {performer}"
    - "I want to hear some {style}"
    - "play {performer} on {playback_mode}"
    - "start some {style} on the {speaker}"
    - "can you play the song {song_title} at volume {volume_level}"
    - "{performer} {song_title}"
    - "let me listen to {performer} through my {speaker}"
    - "{playback_mode} my {style} songs"
    - "play {song_title} on {playback_mode} on the {speaker}"
    - "some {style} music at level {volume_level} please"
    - "I'd like {performer}'s {song_title}"
    - "give me anything by {performer}"
    - "turn on the {speaker} and play {style}"
    - "could you put {song_title} on"
    - "play the {performer} version of {song_title}"
    - "set the volume to {volume_level} and {playback_mode} {performer}"
    - "I'm in the mood for {style} from {performer}"
    - start the music
    - "{style} {speaker} volume {volume_level}"
    - "listen to the track {song_title}"
    - "send {song_title} to the {speaker}"
    - "play a {performer} song for me"

listen_catalogue_jukebox:
  slots:
    release_kind: {descriptions: [record type, Sort of recording wanted], values: [album, single, EP, mixtape, song, live set, remix, soundtrack, compilation, demo, B-side, record]}
    release_name: {descriptions: [title, Name of the recording], list: title}
    musician: {descriptions: [singer, Person who recorded it], list: person}
    era: {descriptions: [decade, When it came out], values: ["80s", nineties, "1970s", sixties, "2000s", early 2010s, "1994", "2018", late fifties, "1967"]}
    pick_order: {descriptions: [ranking, Which to choose first], values: [newest, most played, earliest, biggest, best selling, longest, least known, top rated]}
    source_app: {descriptions: [app, Music app to use], values: [Tidal, Spotify, Bandcamp, Apple Music, SoundCloud, Qobuz, Amazon Music, Plex, Audiomack]}
  templates:
    - "start the {release_kind} {release_name}"
    - "I want {musician}'s {pick_order} {release_kind}"
    - "put on a {era} {release_kind} by {musician}"
    - "open the {release_name} {release_kind} in {source_app}"
    - "can I hear the {pick_order} {musician} {release_kind}"
    - "{musician} {era} {source_app}"
    - "stream {release_name} from {source_app}"
    - "let's have the {pick_order} {era} {release_kind}"
    - "find and start {release_name} by {musician}"
    - "is there a {musician} {release_kind} I can listen to"
    - "give me the {pick_order} stuff on {source_app}"
    - "spin that {era} {release_kind} called {release_name}"
    - "I'd like to listen to {musician}"
    - "put the whole {release_name} {release_kind} on"
    - "get {source_app} to run {musician}'s {era} recordings"
    - "{pick_order} {release_kind} from {musician} please"
    - "queue up any {release_kind}"
    - "start {musician} with the {pick_order} first"
    - "could you put on {musician}'s {release_kind} {release_name}"
    - "I need some {era} hits"
    - "go to {source_app} and start the {pick_order} {release_kind}"
    - put something on for me

save_song_crate:
  slots:
    song: {descriptions: [track, Song to keep], list: title}
    collection_name: {descriptions: [list, The user's list to keep it in], list: nickname}
    band: {descriptions: [group, Band that made the song], list: band}
    insert_position: {descriptions: [where in list, Place in the list], values: [top, end, bottom, start, middle, beginning]}
    current_ref: {descriptions: [what is playing, Words pointing at the music without naming it], values: [this song, that one, the current track, what's playing, the last song, this, the previous track]}
    friend: {descriptions: [shared with, Friend who shares the list], list: first_name}
  templates:
    - "save {song} to {collection_name}"
    - "put {current_ref} in my {collection_name} list"
    - "add {song} by {band} at the {insert_position} of {collection_name}"
    - "can you keep {current_ref} in {collection_name}"
    - "I want some {band} in {collection_name}"
    - "stick {current_ref} at the {insert_position}"
    - "add {band}'s {song} to the list I share with {friend}"
    - "{collection_name} should have {song} in it"
    - "save the song {song} in {friend}'s {collection_name} mix"
    - "drop everything by {band} into {collection_name}"
    - "please include {song} in the mix called {collection_name}"
    - "{band} {song} to {collection_name}"
    - "copy {current_ref} over to {friend}'s list"
    - "could {song} go at the {insert_position} of my {collection_name} playlist"
    - "I like {current_ref} so save it"
    - "update {collection_name} with {song}"
    - "add a {band} track to {collection_name} and tell {friend}"
    - "file {song} under {collection_name}"
    - "put {band} at the {insert_position} of {friend}'s mix"
    - "I'd like {current_ref} saved to {collection_name}"
    - I want to save a song
    - "to {collection_name} add {song}"

bookmark_media_stash:
  slots:
    thing_kind: {descriptions: [what it is, Sort of thing to save], values: [video, article, episode, clip, podcast, book, trailer, photo, thread, album, story, post]}
    thing_title: {descriptions: [its name, Title of the thing to save], list: title}
    folder: {descriptions: [board, Folder to save into], list: nickname}
    folder_scope: {descriptions: [whose, Whose folder it is], values: [my, our, the shared, the family, the team's, my private]}
    creator_name: {descriptions: [made by, Person who made it], list: person}
    tag: {descriptions: [label, Tag to attach], list: topic}
  templates:
    - "save this {thing_kind} to {folder_scope} {folder} folder"
    - "bookmark {thing_title} under {folder}"
    - "put the {thing_kind} {thing_title} in {folder}"
    - "keep the {creator_name} {thing_kind} in {folder_scope} {folder}"
    - "can you save {thing_title} and tag it {tag}"
    - "add {creator_name} to {folder_scope} board called {folder}"
    - "I want this {thing_kind} in {folder}"
    - "pin the {thing_title} {thing_kind} to {folder_scope} board"
    - "store that {thing_kind} with the tag {tag}"
    - "{folder_scope} {folder} folder needs {creator_name}'s {thing_kind}"
    - "save {thing_title} by {creator_name} for later"
    - "clip the {thing_kind} into {folder} tagged {tag}"
    - "please move {thing_title} into {folder_scope} {folder} collection"
    - "add another {thing_kind} by {creator_name}"
    - bookmark this page
    - "I'd like to keep {thing_title} in {folder_scope} bookmarks"
    - "label the {thing_kind} {tag} and save it"
    - "could you file a {creator_name} {thing_kind} in {folder}"
    - "{thing_kind} {thing_title} into {folder}"
    - "remember this {thing_kind} for me"
    - "put {thing_title} with the others in {folder}"
    - "in {folder_scope} {folder} save the {thing_kind} named {thing_title}"

score_film_diary:
  slots:
    film_name: {descriptions: [film, Film being scored], list: title}
    stars: {descriptions: [score, Stars given], values: [one, two, three, four, five, "3.5", "4", "2", four and a half, "5", "1", half a]}
    watched_on: {descriptions: [date seen, When it was watched], list: past_date}
    companion: {descriptions: [watched with, Who it was watched with], list: relative}
    review_note: {descriptions: [comment, Short opinion of the film], values: [a bit too long, great ending, beautifully shot, not as good as the book, very funny, slow in the middle, better the second time, terrible dialogue, made me cry, worth seeing again]}
    director: {descriptions: [filmmaker, Who directed it], list: person}
  templates:
    - "give {film_name} {stars} stars"
    - "log {film_name} as watched {watched_on}"
    - "I saw {film_name} with my {companion} and it gets {stars} stars"
    - "{film_name} {stars} stars {review_note}"
    - "mark {director}'s {film_name} as a {stars}"
    - "can you put {stars} stars on the film I saw {watched_on}"
    - "add the comment {review_note} to {film_name}"
    - "my score for {film_name} is {stars}"
    - "I watched the new {director} film {watched_on}"
    - "record {film_name} with the note {review_note}"
    - "change {film_name} to {stars} stars"
    - "my {companion} and I saw {film_name} {watched_on}"
    - "the movie {film_name} deserves {stars}"
    - "put down {stars} for the {director} one"
    - "write {review_note} and give it {stars} stars"
    - "I want to score {film_name} by {director}"
    - "{stars} stars for the film I watched with my {companion}"
    - "enter {film_name} in my diary for {watched_on}"
    - "leave a {stars} star review saying {review_note}"
    - I'd like to review a film
    - "note that I took my {companion} to {film_name}"
    - "{film_name} was a {stars} for me"

grade_anything_verdict:
  slots:
    work_category: {descriptions: [kind, Sort of work being graded], values: [game, album, podcast, comic, play, audiobook, series, film, memoir, musical, short story, episode]}
    work_title: {descriptions: [name, Title of the work], list: title}
    mark_number: {descriptions: [mark, Mark awarded], list: count}
    mark_unit: {descriptions: [counted in, What the mark is counted in], values: [stars, hearts, points, marks, thumbs, flames, percent]}
    scale_limit: {descriptions: [out of, Top of the scale], values: ["5", ten, "10", five, "100", "20", twelve]}
    aspect: {descriptions: [what part, Side of the work being judged], values: [plot, acting, sound, artwork, writing, pacing, value for money, ending, originality, characters]}
    work_pointer: {descriptions: [which, Word that picks a work without its title], values: [this, that, the last, yesterday's, my latest, the same]}
  templates:
    - "give the {work_category} {work_title} {mark_number} {mark_unit}"
    - "{work_pointer} {work_category} gets {mark_number} out of {scale_limit}"
    - "score {work_title} {mark_number} {mark_unit} for {aspect}"
    - "I'd put the {work_title} {work_category} at {mark_number}"
    - "award {mark_number} {mark_unit} to {work_pointer} {work_category}"
    - "can you mark the {aspect} of {work_title} as {mark_number} out of {scale_limit}"
    - "{work_title} {mark_number} / {scale_limit}"
    - "I want to grade {work_pointer} {work_category}"
    - "put {mark_number} {mark_unit} down for {work_title}"
    - "for {aspect} {work_pointer} {work_category} is a {mark_number}"
    - "on a scale of {scale_limit} {work_title} is a {mark_number}"
    - "lower {work_title} to {mark_number} {mark_unit}"
    - "my verdict on the {work_category} is {mark_number} {mark_unit} from a possible {scale_limit}"
    - "save a {mark_number} for the {work_category} called {work_title}"
    - "{aspect} {mark_number} {mark_unit}"
    - "I thought {work_pointer} {work_category} was worth {mark_number} {mark_unit}"
    - "please grade {work_title} {mark_number}"
    - "set my {aspect} mark for {work_pointer} {work_category} to {mark_number}"
    - "{mark_number} {mark_unit} {work_title}"
    - how do I leave a grade
    - "let me give {work_pointer} {work_category} {mark_number} {mark_unit} out of {scale_limit}"
    - "submit {mark_number} for the {work_title} {aspect}"

find_book_stacks:
  slots:
    title: {descriptions: [book name, Title of the book], list: title}
    author: {descriptions: [writer, Who wrote it], list: person}
    subject: {descriptions: [about, What the book is about], list: topic}
    edition_type: {descriptions: [format, Physical or digital form], values: [paperback, hardback, ebook, large print, audiobook, first edition, Kindle edition, box set, illustrated edition]}
    branch_name: {descriptions: [library branch, Branch to search], list: neighbourhood}
    language: {descriptions: [written in, Language of the text], list: language}
  templates:
    - "do you have {title} by {author}"
    - "find me a book about {subject}"
    - "is the {title} {edition_type} in at {branch_name}"
    - "I'm looking for {author} in {language}"
    - "search for {title}"
    - "{author} {title} {edition_type}"
    - "any {language} books on {subject}"
    - "does the {branch_name} branch have anything by {author}"
    - "can you look up the book {title}"
    - "I need the {edition_type} of {title}"
    - "what has {author} written about {subject}"
    - "is there a {language} {edition_type} of {title}"
    - "show me {subject} books at {branch_name}"
    - "where can I find {author}'s novel {title}"
    - "check the catalogue for {title} in {language}"
    - "I want a {edition_type} on {subject}"
    - "books by {author}"
    - "have you got a copy of {title} at {branch_name} library"
    - help me find a book
    - "look for a novel called {title}"
    - "{subject} {edition_type} {branch_name}"
    - "who has {title} on the shelf"

catalogue_lookup_archive:
  slots:
    record_class: {descriptions: [media type, Sort of work to look up], values: [painting, novel, poem, film, opera, video game, TV series, photograph, sculpture, song, comic, essay, ballad, radio play]}
    record_title: {descriptions: [name, What the work is called], list: title}
    maker: {descriptions: [creator, Person behind the work], list: person}
    year: {descriptions: [released, Year it appeared], list: year}
    wanted_detail: {descriptions: [fact, What the user wants to know], values: [summary, release date, reviews, credits, length, cover art, awards, publisher, age rating, original title]}
  templates:
    - "look up the {record_class} {record_title}"
    - "I need the {wanted_detail} for {record_title}"
    - "find the {year} {record_class} by {maker}"
    - "is there a {record_class} named {record_title}"
    - "show me the {record_title} {record_class}"
    - "{record_title} {year} {wanted_detail}"
    - "can you get the {wanted_detail} of {maker}'s {record_class}"
    - "search the archive for {record_title}"
    - "what do you have on the {record_class} {record_title}"
    - "I'm trying to find {record_title}, a {record_class} from {year}"
    - "bring up {maker}'s {record_title}"
    - "tell me about {record_title}"
    - "pull up the {record_title} {record_class} {wanted_detail}"
    - "where is the entry for the {maker} {record_class} {record_title}"
    - "locate a {record_class} with the title {record_title}"
    - "please fetch {record_title} from {year}"
    - "{record_class} {record_title}"
    - "I want information on a {year} {record_class}"
    - "did {maker} make a {record_class} called {record_title}"
    - "give me the {wanted_detail} for the {record_class}"
    - help me search the collection
    - "has the {record_title} {record_class} been catalogued"

podcast_start_earbud:
  slots:
    podcast_name: {descriptions: [show, Name of the podcast], list: title}
    guest: {descriptions: [interviewee, Guest on the episode], list: person}
    topic: {descriptions: [about, Subject of the episode], list: topic}
    episode_choice: {descriptions: [which episode, Episode to pick], values: [latest, oldest, next, newest, unplayed, bonus, most popular, previous]}
    speed_value: {descriptions: [speed, Playback speed], values: ["1.5x", double, normal, "1.25", half, "2x", "0.8x", regular]}
    length_limit: {descriptions: [no longer than, Longest running time], list: duration}
  templates:
    - "play the {episode_choice} episode of {podcast_name}"
    - "I want a podcast about {topic}"
    - "put on the {podcast_name} episode with {guest}"
    - "start {podcast_name} at {speed_value} speed"
    - "find a {topic} podcast under {length_limit}"
    - "can I hear the {episode_choice} {guest} interview"
    - "{podcast_name} {episode_choice} episode"
    - "listen to the podcast {podcast_name}"
    - "is there an episode where {guest} talks about {topic}"
    - "give me something shorter than {length_limit}"
    - "resume the {podcast_name} podcast on {speed_value} speed"
    - "what does {podcast_name} have on {topic}"
    - "queue the {episode_choice} {podcast_name}"
    - "I only have {length_limit} so play a short {podcast_name}"
    - "play anything with {guest} at {speed_value} speed"
    - "{guest} {topic} podcast"
    - "let me catch up on {podcast_name}"
    - start my podcasts
    - "go to the {episode_choice} one about {topic}"
    - "could you run the {episode_choice} show at {speed_value} speed"
    - "I'd like a {guest} episode of {length_limit} at most"
    - "open the show called {podcast_name}"

tune_radio_dial:
  slots:
    station_name: {descriptions: [station, Name of the radio station], values: [BBC Radio 4, KEXP, Classic FM, NPR, Triple J, Heart, WNYC, Jazz 24, Absolute Radio, talkSPORT, Radio Paradise, Hot 97]}
    frequency_number: {descriptions: [frequency, Position on the dial], values: ["98.5", "101.1", "909", "88.3", "1010", ninety four point nine, "107.7", "680", "93.5", one oh four]}
    waveband: {descriptions: [band, Broadcast band], values: [FM, AM, DAB, medium wave, long wave, shortwave]}
    station_category: {descriptions: [format, What the station broadcasts], values: [news, talk, oldies, sports, gospel, classic rock, dance, easy listening, comedy, top 40]}
    city: {descriptions: [from, City the station is in], list: city}
    sleep_timer: {descriptions: [stop after, How long to keep it on], list: duration}
  templates:
    - "tune in to {station_name}"
    - "put on {frequency_number} {waveband}"
    - "find me a {station_category} station in {city}"
    - "I want to listen to {station_name} for {sleep_timer}"
    - "switch the radio to {frequency_number}"
    - "is there any {station_category} on {waveband}"
    - "{city} {station_category} radio"
    - "can you get {station_name} on {waveband}"
    - "play {frequency_number} {waveband} from {city}"
    - "turn on some {station_category} radio and stop after {sleep_timer}"
    - "change the station to {station_name}"
    - "{station_name} {frequency_number}"
    - "I'd like local radio from {city}"
    - "leave {frequency_number} on for {sleep_timer}"
    - "go to the {station_name} live stream"
    - "scan {waveband} for a {station_category} channel"
    - turn the radio on
    - "let me hear {station_name} {city}"
    - "give me {sleep_timer} of {station_category}"
    - "could you set the dial to {frequency_number} {waveband}"
    - "start the {station_category} station {station_name}"
    - "back to {station_name} please"

news_briefing_bulletin:
  slots:
    topic: {descriptions: [subject, Subject of the news], list: topic}
    outlet_name: {descriptions: [source, Publisher of the news], values: [the Guardian, Reuters, CNN, BBC, Al Jazeera, the New York Times, Sky News, Bloomberg, Associated Press, Le Monde, Politico]}
    location: {descriptions: [place, Place the news is about], list: country}
    section: {descriptions: [desk, Section of the paper], values: [business, sports, politics, world, entertainment, science, health, technology, opinion, local]}
    story_count: {descriptions: [how many, Number of stories], list: count}
    story_order: {descriptions: [ranking, Which stories come first], values: [latest, top, most read, breaking, trending, biggest]}
  templates:
    - "what's the {story_order} news on {topic}"
    - "read me {story_count} {section} headlines"
    - "give me the {outlet_name} briefing"
    - "what is happening in {location}"
    - "{story_order} {section} stories from {outlet_name}"
    - "any news about {topic} in {location}"
    - "can you read the {story_count} {story_order} stories"
    - "I want {section} news from {location}"
    - "what does {outlet_name} say about {topic}"
    - "{location} {topic} news"
    - "show me the {outlet_name} {section} section"
    - "catch me up on {topic}"
    - "tell me the {story_order} {location} headlines"
    - "find {story_count} articles on {topic} from {outlet_name}"
    - "is there anything new in {section}"
    - what's in the news
    - "I'd like the {story_order} {outlet_name} reports"
    - "summarize {story_count} {topic} stories"
    - "has {outlet_name} covered {location} lately"
    - "open the {section} pages"
    - "just the {story_order} {story_count} please"
    - "get me updates on {topic}"

local_headlines_gazette:
  slots:
    town: {descriptions: [city, Town the news is for], list: city}
    province: {descriptions: [state, State or province], list: region}
    nation: {descriptions: [country, Country the news is for], list: country}
    report_type: {descriptions: [kind of piece, Sort of item wanted], values: [headlines, obituaries, editorials, live blog, photo gallery, court reports, video reports, letters, interviews, notices]}
    published: {descriptions: [date, When it was published], list: past_date}
    distance_ref: {descriptions: [how local, Area relative to the user], values: [around here, near me, in my area, close to home, in my neighborhood, locally, where I live]}
  templates:
    - "show me the {report_type} for {town} {province}"
    - "what happened in {town} {published}"
    - "any news {distance_ref}"
    - "{town} {nation} {report_type}"
    - "I want {report_type} from {province}"
    - "can you find {nation} stories from {published}"
    - "what's going on in {town}, {province}"
    - "read the {report_type} from {published}"
    - "is there anything being reported {distance_ref}"
    - "give me news for {province} {nation}"
    - "get the {town} paper from {published}"
    - "are there new {report_type} {distance_ref}"
    - "tell me the news in {nation}"
    - "local news {town} {province} {nation}"
    - "what made the papers in {province} {published}"
    - "I'd like to know what happened {distance_ref} {published}"
    - "open the {town} {report_type}"
    - "search {nation} newspapers for {report_type}"
    - "change my news area to {town} in {nation}"
    - read me the front page
    - "update me on {province}"
    - "find stories about things {distance_ref}"

concert_finder_gigs:
  slots:
    headliner: {descriptions: [act, Act performing], list: band}
    city: {descriptions: [town, City of the concert], list: city}
    month: {descriptions: [when, Month of the concert], list: month}
    venue_type: {descriptions: [kind of place, Sort of place it is held in], values: [arena, club, stadium, pub, outdoor stage, concert hall, theatre, church, amphitheater, basement bar]}
    genre: {descriptions: [style, Style of music], values: [punk, folk, techno, soul, blues, rap, choral, ska, Latin, prog rock, Afrobeats]}
    radius: {descriptions: [within, How far the user will travel], list: distance}
  templates:
    - "when is {headliner} coming to {city}"
    - "find {genre} concerts in {month}"
    - "is {headliner} touring in {month}"
    - "any {genre} gigs within {radius}"
    - "{headliner} {city} {month}"
    - "I want to see live {genre} at a {venue_type}"
    - "which {venue_type} is {headliner} playing"
    - "can you list {city} {venue_type} shows"
    - "what concerts are within {radius} of {city}"
    - "show me {headliner} tour dates"
    - "are there {genre} bands on in {city} this {month}"
    - "look for a {headliner} show no more than {radius} away"
    - "who is playing the {venue_type} in {month}"
    - "{city} {genre} concerts"
    - "I'd like to catch the band {headliner} live"
    - "is there a {venue_type} with music less than {radius} from me"
    - "where is {headliner} performing next"
    - "search for {month} gigs in {city}"
    - "does {headliner} have any {venue_type} dates"
    - who's on tour right now
    - "find me a {genre} {venue_type} in {city}"
    - "tell me if {headliner} plays anywhere near {city}"

event_tickets_turnstile:
  slots:
    event_name: {descriptions: [show, Name of the event], list: title}
    event_category: {descriptions: [kind, Sort of event], values: [concert, musical, festival, comedy show, ballet, circus, opera, exhibition, ice show, talk, pantomime]}
    quantity: {descriptions: [number, How many tickets], list: count}
    ticket_type: {descriptions: [tier, Level of ticket], values: [VIP, general admission, standing, early bird, weekend, premium, reserved, backstage, restricted view]}
    max_price: {descriptions: [budget, Most to pay for each], list: money}
    date: {descriptions: [day, Day of the event], list: date}
    payment_mode: {descriptions: [pay with, How to pay], list: payment}
  templates:
    - "buy {quantity} {ticket_type} tickets for {event_name}"
    - "I need tickets to the {event_name} {event_category}"
    - "get me into a {event_category} {date} for under {max_price}"
    - "book the {event_category} {event_name} for {quantity}"
    - "can I pay for {ticket_type} passes with {payment_mode}"
    - "{event_name} {ticket_type} {date}"
    - "order {quantity} {event_category} tickets and use {payment_mode}"
    - "are there {event_name} tickets below {max_price}"
    - "I want {quantity} for {event_name} {date}"
    - "reserve a {ticket_type} {event_category} ticket"
    - "find {quantity} seats at {max_price} or less"
    - "purchase {event_name} tickets using {payment_mode}"
    - "is {ticket_type} still available for {date}"
    - "we'd like to go to the {event_category} {date}"
    - "please get {quantity} {ticket_type} {event_name} passes"
    - "don't spend over {max_price} on the {event_category}"
    - "put {quantity} {event_name} tickets on {payment_mode}"
    - "can you book {event_name} for me"
    - I want to buy tickets
    - "{quantity} {event_category} tickets {date}"
    - "upgrade me to {ticket_type} if it's under {max_price}"
    - "sell me a ticket for the {event_category} called {event_name}"

theatre_booking_stalls:
  slots:
    production: {descriptions: [play, Name of the stage show], list: title}
    playhouse: {descriptions: [theatre, Theatre where it runs], values: [the Old Vic, Lyceum, the Globe, Palladium, Steppenwolf, Royal Exchange, the Almeida, Majestic Theatre, Abbey Theatre, Donmar Warehouse, Theatre Royal]}
    seating_area: {descriptions: [section, Part of the house], values: [stalls, dress circle, upper circle, orchestra, mezzanine, gallery, box, gods]}
    performance_type: {descriptions: [which performance, Sort of performance], values: [matinee, evening, preview, relaxed, captioned, opening night, signed]}
    group_detail: {descriptions: [who is going, The people going], values: [me and my wife, my parents and I, the two of us, my daughter and her friend, our book club, just me, my whole class, "my sister, her husband and me", the kids and their grandma]}
    seat_count: {descriptions: [seats, Number of seats], list: count}
    weekday: {descriptions: [day, Day of the week], list: weekday}
  templates:
    - "book {production} at {playhouse} for {group_detail}"
    - "I'd like {seat_count} seats in the {seating_area}"
    - "is there a {weekday} {performance_type} of {production}"
    - "get {seat_count} {seating_area} tickets for {production}"
    - "{group_detail} would like to see {production} on {weekday}"
    - "can you reserve the {performance_type} at {playhouse}"
    - "{production} {weekday} {performance_type} {seat_count} seats"
    - "what's left in the {seating_area} at {playhouse}"
    - "I want to book the play {production}"
    - "find seats for {group_detail} at the {performance_type} show"
    - "we need {seat_count} together on {weekday}"
    - "reserve {seating_area} seats for {group_detail}"
    - "does {playhouse} have room for {seat_count} on {weekday}"
    - "tickets for the {production} {performance_type} please"
    - "put us in the {seating_area} for {production}"
    - "I need a booking at {playhouse} for {group_detail}"
    - "can I get {seat_count} for {production} at {playhouse}"
    - "make it the {weekday} {performance_type}"
    - I'd like a night at the theatre
    - "{playhouse} {seating_area} {weekday}"
    - "is {production} sold out"
    - "arrange {production} tickets for {group_detail}"

whats_on_nearby_outings:
  slots:
    activity_kind: {descriptions: [event type, Sort of thing to go to], values: [open mic, art fair, street festival, poetry reading, quiz night, film screening, parade, book signing, craft market, drag show, lecture]}
    proximity: {descriptions: [how near, Closeness to the user or place], values: [nearby, close by, within walking distance, nearest, not far, around the corner, a short drive away, in the area]}
    district: {descriptions: [area, Part of town], list: neighbourhood}
    landmark: {descriptions: [near, Well-known place to search around], list: landmark}
    when: {descriptions: [time, When to go], list: moment}
    audience_type: {descriptions: [suitable for, Who it should suit], values: [kids, families, adults, teenagers, couples, seniors, toddlers, students]}
  templates:
    - "is there a {activity_kind} {proximity}"
    - "what's on in {district} {when}"
    - "find a {activity_kind} for {audience_type} near {landmark}"
    - "anything happening {proximity} {when}"
    - "{district} {activity_kind} {when}"
    - "I want something for {audience_type} {proximity}"
    - "are there events around {landmark}"
    - "can you find a {activity_kind} in {district}"
    - "what can {audience_type} do {when}"
    - "show me a {activity_kind} {proximity} {when}"
    - "I'm at {landmark} and want a {activity_kind} {proximity}"
    - "list things for {audience_type} in {district}"
    - "where is the {activity_kind} by {landmark}"
    - "look for entertainment {proximity} in {district}"
    - "we'd like to go to a {activity_kind} {when}"
    - "does {landmark} have anything on {when}"
    - "{activity_kind} {proximity}"
    - "suggest a {activity_kind} that {audience_type} would like"
    - what is there to do
    - "search {district} for a {activity_kind}"
    - "I need somewhere {proximity} to take {audience_type}"
    - "events near {landmark} {when}"

find_game_storefront:
  slots:
    game_title: {descriptions: [game, Name of the video game], values: [Minecraft, Elden Ring, The Legend of Zelda, Stardew Valley, Call of Duty, Mario Kart 8, The Last of Us, Hades, Baldur's Gate 3, It Takes Two, Among Us, Sea of Thieves, FIFA 23, Hollow Knight]}
    console: {descriptions: [platform, Machine it runs on], values: [PS5, Switch, Xbox, PC, Steam Deck, PlayStation 4, Mac, Android, Xbox Series S]}
    genre: {descriptions: [type, Sort of game], values: [racing, puzzle, RPG, shooter, strategy, horror, platformer, farming, fighting, survival, rhythm]}
    player_mode: {descriptions: [players, How it is played], values: [co-op, single player, multiplayer, split screen, online, offline, two player]}
    price_limit: {descriptions: [under, Highest price], list: money}
    sort_choice: {descriptions: [order, How to rank results], values: [cheapest, newest, best rated, most popular, best selling, most discounted]}
  templates:
    - "find {player_mode} {genre} games for {console}"
    - "is {game_title} on {console}"
    - "show me the {sort_choice} {genre} games"
    - "I want a game like {game_title} under {price_limit}"
    - "{game_title} {console}"
    - "does {game_title} have {player_mode}"
    - "what are the {sort_choice} {console} titles"
    - "any {genre} games for less than {price_limit}"
    - "can you search for the game {game_title}"
    - "I need a {player_mode} game for my {console}"
    - "{sort_choice} {player_mode} {genre} games"
    - "look for {game_title} below {price_limit}"
    - "is there a {console} version of {game_title}"
    - "recommend a good {genre} game"
    - "list {console} games up to {price_limit} with the {sort_choice} first"
    - "where can I get {game_title}"
    - "something {player_mode} for {price_limit} at most"
    - "which {console} {genre} game is the {sort_choice}"
    - find me a new game
    - "I'm after the {sort_choice} copy of {game_title}"
    - "do you sell {game_title} for the {console}"
    - "browse {genre} on {console}"

launch_game_lobby:
  slots:
    game: {descriptions: [title, Game to start], values: [Fortnite, Rocket League, Halo Infinite, Overwatch 2, League of Legends, Apex Legends, Animal Crossing, Gran Turismo 7, World of Warcraft, Fall Guys, Street Fighter 6, Age of Empires]}
    match_type: {descriptions: [mode, Sort of match], values: [ranked, casual, deathmatch, battle royale, campaign, time trial, capture the flag, practice, custom]}
    difficulty_level: {descriptions: [difficulty, How hard it is], values: [easy, normal, hard, expert, beginner, nightmare, medium]}
    teammate: {descriptions: [friend, Friend to invite], list: first_name}
    server_region: {descriptions: [server, Region of the server], values: [Europe, US East, Asia, Oceania, South America, US West, Japan, Middle East]}
    player_count: {descriptions: [players, Number of players], list: count}
  templates:
    - "start {game}"
    - "launch a {match_type} match in {game}"
    - "open {game} and invite {teammate}"
    - "I want to play {game} on {difficulty_level}"
    - "set up a {player_count} player {match_type} game"
    - "can you join a {server_region} server"
    - "{game} {match_type} {server_region}"
    - "start a {difficulty_level} {match_type} round with {teammate}"
    - "make a {game} lobby for {player_count}"
    - "let's play {game} with {teammate}"
    - "queue me for {match_type} on {server_region}"
    - "load my {game} save on {difficulty_level} difficulty"
    - "host a room in {server_region} for {player_count} people"
    - "get {teammate} into a {match_type} session"
    - "boot up the game {game}"
    - "begin {match_type} mode against {player_count} {difficulty_level} bots"
    - "is there a {game} match open in {server_region}"
    - "put me in {teammate}'s {game} party"
    - I want to play something
    - "new game on {difficulty_level}"
    - "find {player_count} others for {game} {match_type}"
    - "could you fire up {game} please"

board_game_picker_meeple:
  slots:
    player_number: {descriptions: [players, How many will play], list: count}
    play_time: {descriptions: [length, How long a game may take], list: duration}
    youngest_age: {descriptions: [age, Age of the youngest player], list: age}
    product_type: {descriptions: [kind of game, Sort of tabletop game], values: [board game, card game, dice game, jigsaw, party game, tile game, word game, escape room kit, trivia game]}
    similar_title: {descriptions: [like, A game they already enjoy], values: [Catan, Ticket to Ride, Uno, Codenames, Wingspan, Carcassonne, Scrabble, Pandemic, Exploding Kittens, Cluedo, King of Tokyo, "7 Wonders"]}
    complexity: {descriptions: [weight, How demanding it is], values: [simple, light, heavy, complex, easy to learn, challenging, medium weight]}
  templates:
    - "find a {product_type} for {player_number} players"
    - "what can we play in {play_time}"
    - "I want a {complexity} {product_type} like {similar_title}"
    - "is {similar_title} okay for someone aged {youngest_age}"
    - "suggest a {player_number} player {product_type}"
    - "{complexity} {product_type} {play_time}"
    - "can {player_number} people play {similar_title}"
    - "we have {play_time} and {player_number} players"
    - "recommend a {product_type} for age {youngest_age}"
    - "something similar to {similar_title} but {complexity}"
    - "is there a {product_type} that takes under {play_time}"
    - "our youngest is {youngest_age} and we like {similar_title}"
    - "show me {complexity} games for {player_number}"
    - "which {product_type} is closest to {similar_title}"
    - "I need a {complexity} game for a child of {youngest_age}"
    - "pick a {product_type} for us"
    - "games like {similar_title} lasting {play_time}"
    - "what's a good {complexity} {player_number} person game"
    - what should we play
    - "look for a {product_type} suitable from {youngest_age}"
    - "we loved the {similar_title} {product_type} so what next"
    - "give me a {product_type} that {player_number} can finish in {play_time}"

search_photos_camera_roll:
  slots:
    person_name: {descriptions: [who, Person in the picture], list: first_name}
    place: {descriptions: [where, Where it was taken], list: city}
    taken_on: {descriptions: [date, When it was taken], list: past_date}
    media_type: {descriptions: [file kind, Sort of capture], values: [photos, videos, selfies, screenshots, panoramas, pictures, portraits, time lapses, clips]}
    scene_description: {descriptions: [what it shows, What can be seen], values: [the dog on the beach, a birthday cake, snow, sunset over the water, our old car, fireworks, kids in the garden, a receipt, mountains, the Christmas tree]}
    album_name: {descriptions: [album, Album to look in], list: nickname}
  templates:
    - "show me {media_type} of {person_name}"
    - "find {media_type} from {place}"
    - "I want the {media_type} I took {taken_on}"
    - "search for {scene_description}"
    - "{person_name} {place} {media_type}"
    - "can you find {media_type} of {scene_description} in {album_name}"
    - "do I have any {media_type} with {person_name} in {place}"
    - "open the {album_name} album"
    - "where is the shot of {scene_description} from {taken_on}"
    - "look in {album_name} for {person_name}"
    - "what did I shoot in {place} {taken_on}"
    - "bring up {person_name}'s {media_type}"
    - "are there {media_type} showing {scene_description}"
    - "get my {place} {media_type} from the {album_name} folder"
    - "I'm looking for {person_name} with {scene_description}"
    - "let me see everything from {taken_on}"
    - "{album_name} {media_type}"
    - "display {media_type} of {person_name} taken {taken_on}"
    - "find the one with {scene_description} in {place}"
    - open my gallery
    - "pull up all my {media_type}"
    - "is {person_name} in the album called {album_name}"

order_prints_darkroom:
  slots:
    product_kind: {descriptions: [product, What to have printed], values: [prints, canvases, posters, photo books, calendars, magnets, mugs, postcards, greeting cards]}
    print_size: {descriptions: [size, Size of the print], values: ["6x4", A4, "8 by 10", large, "5x7", A3, square, wallet size, "12 inch", small]}
    finish: {descriptions: [paper, Surface finish], values: [glossy, matte, lustre, satin, metallic, textured]}
    copy_count: {descriptions: [copies, How many to order], list: count}
    source_album: {descriptions: [album, Album the photos are in], list: nickname}
    delivery_address: {descriptions: [send to, Where to deliver], list: address}
  templates:
    - "order {copy_count} {print_size} {product_kind}"
    - "I want {finish} {product_kind} from my {source_album} album"
    - "print {source_album} in {print_size} {finish}"
    - "send {copy_count} {product_kind} to {delivery_address}"
    - "can I get this photo in {print_size}"
    - "{copy_count} {finish} {print_size} {product_kind}"
    - "make {product_kind} out of {source_album}"
    - "deliver the {product_kind} to {delivery_address}"
    - "I'd like {copy_count} copies with a {finish} finish"
    - "do you do {print_size} {product_kind}"
    - "get the album {source_album} printed and shipped to {delivery_address}"
    - "please order {finish} ones"
    - "I need {copy_count} of each picture in {source_album}"
    - "buy {product_kind} in size {print_size}"
    - "could you mail {print_size} {product_kind} to {delivery_address}"
    - "reorder my {source_album} {product_kind}"
    - "change it to {copy_count} {finish} {product_kind}"
    - I want to print some things
    - "{product_kind} on {finish} paper please"
    - "have {copy_count} sent to {delivery_address}"
    - "turn my favourites into {print_size} {product_kind}"
    - "place an order for {copy_count} {product_kind}"

share_post_timeline:
  slots:
    network: {descriptions: [site, Social network to post on], values: [Instagram, Facebook, X, LinkedIn, TikTok, Bluesky, Threads, Mastodon, Tumblr, Snapchat]}
    content_type: {descriptions: [kind of post, What is being posted], values: [photo, video, story, reel, status, link, poll, selfie, update]}
    caption: {descriptions: [text, Words to go with it], list: note}
    visibility_level: {descriptions: [audience, Who may see it], values: [friends only, public, private, close friends, followers, everyone, just me]}
    tagged_person: {descriptions: [tag, Person to tag], list: person}
    post_time: {descriptions: [when, When to publish], list: moment}
  templates:
    - "post this {content_type} to {network}"
    - "share my {content_type} with the caption {caption}"
    - "put a {content_type} on {network} {post_time}"
    - "tag {tagged_person} in my {network} {content_type}"
    - "can you post {caption} on {network}"
    - "upload the {content_type} and set it to {visibility_level}"
    - "I want to publish a {network} {content_type} saying {caption}"
    - "schedule this for {network} {post_time}"
    - "share it as {visibility_level} and tag {tagged_person}"
    - "new {content_type} {network} {visibility_level}"
    - "write {caption} and post it {post_time}"
    - "send the {content_type} of {tagged_person} to {network}"
    - "make my {network} post {visibility_level}"
    - "please put up the {content_type} {post_time}"
    - "mention {tagged_person} and say {caption}"
    - "I'd like this on my {network} page"
    - "create a {content_type} visible to {visibility_level}"
    - "could you share the last {content_type} {post_time} with {tagged_person} tagged"
    - I want to post something
    - "on {network} say {caption}"
    - "add this to my {network} {content_type}"
    - "publish to {visibility_level} {post_time}"

follow_account_feed:
  slots:
    target_name: {descriptions: [account, Person whose account it is], list: person}
    target_kind: {descriptions: [account type, Sort of thing to follow], values: [page, channel, profile, group, blog, newsletter, account, feed, list]}
    action: {descriptions: [what to do, Action on the account], values: [follow, unfollow, mute, block, subscribe to, unmute, unblock, hide]}
    app: {descriptions: [network, App it is on], values: [YouTube, Twitch, Instagram, Substack, Reddit, Pinterest, Twitter, Patreon, Facebook, Medium]}
    alert_level: {descriptions: [notifications, Which alerts to get], values: [all, "no", only important, personalised, daily, live only]}
    duration: {descriptions: [for how long, How long it applies], list: duration}
  templates:
    - "{action} {target_name} on {app}"
    - "I want to {action} {target_name}'s {target_kind}"
    - "can you {action} this {target_kind} for {duration}"
    - "{action} the {target_name} {app} {target_kind}"
    - "please {action} {target_name} with {alert_level} notifications"
    - "turn on {alert_level} alerts for that {target_kind}"
    - "how do I {action} a {target_kind} on {app}"
    - "{app} {action} {target_name}"
    - "find {target_name}'s {target_kind} and {action} it"
    - "I'd like to {action} {target_name} for {duration}"
    - "give me {alert_level} updates from {target_name}"
    - "go to {app} and {action} the {target_kind}"
    - "does {target_name} have a {app} {target_kind}"
    - "{action} them for {duration}"
    - "set the {target_name} {target_kind} to {alert_level} notifications for {duration}"
    - "could you {action} the {target_kind} run by {target_name}"
    - "I need to {action} someone on {app}"
    - "{action} {target_name}"
    - manage my connections
    - "switch {app} to {alert_level} alerts"
    - "let me {action} that {app} {target_kind}"
    - "for {duration} {action} everything from {target_name}"

find_video_clips:
  slots:
    query: {descriptions: [search words, What the video is about], values: [how to tie a tie, cats jumping, sourdough for beginners, the moon landing, guitar chords, fixing a leaky tap, morning yoga, volcano eruptions, card tricks, Tokyo street food, long division]}
    video_category: {descriptions: [kind, Sort of video], values: [tutorial, review, vlog, live stream, highlights, reaction, lecture, compilation, explainer]}
    uploader: {descriptions: [channel, Channel that posted it], values: [MrBeast, Veritasium, TED, National Geographic, Kurzgesagt, Bon Appetit, Vox, Khan Academy, Tom Scott, NASA, Tasty]}
    length_value: {descriptions: [length, Longest length as a number], list: count}
    length_unit: {descriptions: [unit, Unit of the length], values: [minutes, seconds, hours, mins, min]}
    upload_range: {descriptions: [uploaded, How recently it was posted], values: [today, this week, this month, in the last hour, this year, in the past few days]}
  templates:
    - "find a {video_category} on {query}"
    - "show me {uploader} videos posted {upload_range}"
    - "search for {query} under {length_value} {length_unit}"
    - "is there a {uploader} {video_category} about {query}"
    - "{query} {video_category}"
    - "I want a {length_value} {length_unit} {video_category}"
    - "what did {uploader} upload {upload_range}"
    - "can you look up videos of {query}"
    - "any {query} clips from {upload_range}"
    - "get me something by {uploader} shorter than {length_value} {length_unit}"
    - "{uploader} {query}"
    - "I need a {video_category} uploaded {upload_range}"
    - "look on the {uploader} channel for {query}"
    - "videos about {query} no longer than {length_value} {length_unit}"
    - "where's that {video_category} by {uploader}"
    - "let me watch {query}"
    - "list every {video_category} added {upload_range} by {uploader}"
    - "keep it to {length_value} {length_unit}"
    - find me a video
    - "I'd like to see a good {query} {video_category}"
    - "has anyone posted {query} {upload_range}"
    - "pull up the {uploader} {video_category}"

record_programme_dvr:
  slots:
    programme_name: {descriptions: [show, Programme to record], list: title}
    channel: {descriptions: [station, TV channel], values: [BBC One, ITV2, HBO, Channel 4, ESPN, Discovery, PBS, Fox, Sky Arts, Comedy Central, Film4, Nickelodeon]}
    start: {descriptions: [when, When it airs], list: moment}
    record_scope: {descriptions: [how much, Which airings to record], values: [every episode, just this one, the whole series, new episodes, repeats, all showings, the finale]}
    padding: {descriptions: [extra time, Extra time to add at the end], list: duration}
    keep_count: {descriptions: [keep, How many recordings to keep], list: count}
  templates:
    - "record {programme_name} on {channel}"
    - "tape {record_scope} of {programme_name}"
    - "can you record {channel} {start}"
    - "set {programme_name} to record {start}"
    - "I want {record_scope} recorded with {padding} extra"
    - "{programme_name} {channel} {start}"
    - "save {programme_name} and keep only {keep_count} recordings"
    - "add {padding} to the end of {programme_name}"
    - "please get {record_scope} from {channel}"
    - "schedule a recording of the show {programme_name}"
    - "don't miss {programme_name} {start}"
    - "record {record_scope} and hold on to the last {keep_count}"
    - "I'm out so record the {channel} film {start}"
    - "let the {channel} recording run {padding} over"
    - "could you DVR {programme_name} for me"
    - "make sure {record_scope} of {programme_name} gets taped"
    - "keep {keep_count} of {programme_name} on the box"
    - "set up a recording {start} on {channel}"
    - I want to record something
    - "catch the {programme_name} programme with a buffer of {padding}"
    - "store up to {keep_count} from {channel}"
    - "for {programme_name} record {record_scope}"

tv_schedule_tonight:
  slots:
    channel_name: {descriptions: [network, TV network], values: [NBC, BBC Two, CBS, Dave, TNT, Bravo, E4, History, Food Network, ABC, Cartoon Network, TCM]}
    show: {descriptions: [programme, Name of the programme], list: title}
    show_category: {descriptions: [kind, Sort of programme], values: [news, quiz show, soap, movie, documentary, sport, cooking show, drama, reality show, cartoon]}
    day: {descriptions: [date, Day to check], list: date}
    time: {descriptions: [hour, Time to check], list: time}
    listing_detail: {descriptions: [info, What to tell about it], values: [start time, running time, synopsis, cast, listings, lineup, air date, repeat times]}
  templates:
    - "what's on {channel_name} at {time}"
    - "when is {show} on"
    - "is there a {show_category} on {day}"
    - "give me the {channel_name} {listing_detail} for {day}"
    - "what channel is {show} on {day}"
    - "{show} {listing_detail}"
    - "can you find a {show_category} on {channel_name} around {time}"
    - "is {show} on {channel_name} {day}"
    - "I want the {listing_detail} of the {show_category} {show}"
    - "what comes after {show}"
    - "{channel_name} {day} {time}"
    - "tell me what's on TV {day} at {time}"
    - "does {channel_name} still air {show}"
    - "show the {listing_detail} for the {time} {show_category}"
    - "which {show_category} starts at {time}"
    - "check the {show} {listing_detail} on {channel_name}"
    - "what time does the {show} {show_category} begin"
    - "anything good on {channel_name}"
    - open the TV guide
    - "I need {day}'s {listing_detail}"
    - "will {show} be on at {time}"
    - "look up the next {channel_name} {show_category}"

audiobook_listen_narrator:
  slots:
    book_title: {descriptions: [book, Audiobook to hear], list: title}
    writer: {descriptions: [author, Author of the book], list: person}
    narrator_name: {descriptions: [read by, Who reads it aloud], list: person}
    chapter_number: {descriptions: [chapter, Chapter to go to], list: count}
    timer_length: {descriptions: [sleep timer, How long before stopping], list: duration}
    start_position: {descriptions: [from where, Where to begin], values: [the beginning, where I left off, my bookmark, the prologue, the last chapter, halfway, the epilogue]}
  templates:
    - "read me {book_title}"
    - "play {book_title} by {writer}"
    - "start chapter {chapter_number} of {book_title}"
    - "I want the version narrated by {narrator_name}"
    - "continue the {writer} book from {start_position}"
    - "can you read {book_title} for {timer_length}"
    - "{book_title} chapter {chapter_number}"
    - "put on {writer}'s {book_title} read by {narrator_name}"
    - "go to {start_position} in {book_title}"
    - "listen to the audiobook {book_title}"
    - "play something {narrator_name} narrates and stop in {timer_length}"
    - "jump to chapter {chapter_number}"
    - "I'd like {timer_length} of {writer}"
    - "open the {book_title} audiobook at {start_position}"
    - "is there a {narrator_name} recording of {book_title}"
    - "resume from {start_position} with a timer for {timer_length}"
    - "let me hear {narrator_name} reading {writer}"
    - "read chapter {chapter_number} of the {writer} novel"
    - carry on with my book
    - "start a book written by {writer}"
    - "could you restart {book_title} from {start_position}"
    - "{writer} {book_title} audio"

review_book_shelfmark:
  slots:
    book: {descriptions: [title, Book being reviewed], list: title}
    author_name: {descriptions: [writer, Who wrote the book], list: person}
    stars_count: {descriptions: [stars, Number of stars], values: ["1", "2", "3", "4", "5", one, two, three, four, five, zero, three and a half]}
    book_category: {descriptions: [kind of book, What sort of book it is], values: [novel, biography, thriller, cookbook, graphic novel, anthology, picture book, mystery, romance, travel guide, trilogy]}
    reading_status: {descriptions: [shelf, Reading state], values: [finished, abandoned, currently reading, reread, want to read, on hold]}
    opinion: {descriptions: [remark, What the reader thought], values: [couldn't put it down, dragged a little, lovely writing, too many characters, a perfect holiday read, the twist was obvious, hard to follow, really moving, not for me]}
  templates:
    - "give {book} {stars_count} stars"
    - "mark the {book_category} {book} as {reading_status}"
    - "I'd give {author_name}'s {book_category} a {stars_count}"
    - "{book} by {author_name} {stars_count} stars"
    - "review {book} and say {opinion}"
    - "can you put {stars_count} stars on the {book} {book_category}"
    - "set {book} to {reading_status} with {stars_count} stars"
    - "that {book_category} was {stars_count} stars, {opinion}"
    - "I want to review the {author_name} {book_category}"
    - "leave {stars_count} stars for {book}"
    - "shelve {book} under {reading_status}"
    - "add {opinion} to my review of the {book_category}"
    - "my {book_category} gets a {stars_count}"
    - "log {author_name}'s {book} as {reading_status}"
    - "{stars_count} stars for the book {book}"
    - "please update my score for {book} to {stars_count}"
    - "write that {book} was worth {stars_count} stars"
    - "{book} {reading_status} {stars_count} stars"
    - I have a book to review
    - "post {opinion} about the new {author_name}"
    - "I think this {book_category} should have {stars_count} stars"
    - "rate {book} by {author_name}"

museum_visit_admission:
  slots:
    museum_name: {descriptions: [museum, Museum or gallery], values: [the Louvre, Tate Modern, the Met, Rijksmuseum, the Prado, MoMA, British Museum, the Uffizi, Art Institute of Chicago, Science Museum, the Getty, National Portrait Gallery]}
    exhibition_title: {descriptions: [exhibition, Name of the exhibition], list: title}
    visitor_count: {descriptions: [people, How many are going], list: count}
    visitor_type: {descriptions: [category, Sort of visitors], values: [adults, children, students, seniors, members, teachers, under 18s]}
    entry_slot: {descriptions: [arrival, When to go in], list: moment}
    extra: {descriptions: [add-on, Something to add to the visit], values: [audio guide, guided tour, catalogue, fast track, locker, wheelchair, workshop]}
  templates:
    - "book {museum_name} for {visitor_count} {visitor_type}"
    - "I want to visit {museum_name} {entry_slot}"
    - "get tickets for the {exhibition_title} exhibition"
    - "can I add the {extra} for {visitor_count} people"
    - "reserve {exhibition_title} at {museum_name} {entry_slot}"
    - "{museum_name} {visitor_count} {visitor_type} {entry_slot}"
    - "is there space in {exhibition_title} for {visitor_count}"
    - "we'd like the {extra} at {museum_name}"
    - "I need entry for {visitor_type} {entry_slot}"
    - "buy {visitor_count} passes to {exhibition_title} with the {extra}"
    - "can {visitor_type} get into {exhibition_title}"
    - "please book the {museum_name} {extra}"
    - "find a slot at {museum_name} for {visitor_count}"
    - "I'm bringing {visitor_count} {visitor_type} to see {exhibition_title}"
    - "do I have to book {museum_name} in advance"
    - "admission to the exhibit {exhibition_title} {entry_slot}"
    - "include the {extra} for the {visitor_type}"
    - "could we come {entry_slot}"
    - I'd like to book a visit
    - "{exhibition_title} tickets {museum_name}"
    - "put {visitor_count} of us down for the {extra} {entry_slot}"
    - "get me into {museum_name}"

artwork_lookup_easel:
  slots:
    artwork_name: {descriptions: [piece, Name of the artwork], values: [The Starry Night, Girl with a Pearl Earring, Guernica, The Kiss, Water Lilies, The Birth of Venus, Nighthawks, The Thinker, American Gothic, The Great Wave, The Persistence of Memory, Las Meninas]}
    artist: {descriptions: [painter, Who made it], values: [Monet, Frida Kahlo, Rembrandt, Van Gogh, Georgia O'Keeffe, Hokusai, Picasso, Rodin, Banksy, Yayoi Kusama, Caravaggio, J. M. W. Turner]}
    artwork_type: {descriptions: [form, Sort of artwork], values: [painting, sculpture, print, drawing, mural, etching, watercolour, portrait, installation, fresco]}
    movement: {descriptions: [style, Art movement], values: [Impressionist, Baroque, Cubist, Renaissance, Surrealist, pop art, abstract, Art Nouveau, Romantic]}
    query_attribute: {descriptions: [fact, Fact wanted about it], values: [size, date, location, value, meaning, owner, materials, history]}
    nationality: {descriptions: [origin, Where the artist is from], list: nationality}
  templates:
    - "show me {artwork_name}"
    - "what is the {query_attribute} of {artwork_name}"
    - "find a {movement} {artwork_type} by {artist}"
    - "who made the {artwork_type} {artwork_name}"
    - "I want to see {nationality} {movement} art"
    - "{artist} {artwork_name} {query_attribute}"
    - "tell me the {query_attribute} of {artist}'s best known {artwork_type}"
    - "is {artwork_name} a {movement} work"
    - "can you find the {artwork_name} {artwork_type}"
    - "look up {artist}"
    - "show a {nationality} {artwork_type}"
    - "did {artist} create {artwork_name}"
    - "I'd like the {query_attribute} for this {artwork_type}"
    - "search for {movement} pieces by {nationality} artists"
    - "is there a {artist} {artwork_type} in the collection"
    - "explain the {query_attribute} of {artwork_name} by {artist}"
    - "{nationality} {movement} {artwork_type}"
    - "was {artist} {nationality}"
    - show me some art
    - "bring up the {artwork_type} called {artwork_name}"
    - "which {artist} works are {movement}"
    - "where does {artwork_name} hang"

song_lyrics_singalong:
  slots:
    track_title: {descriptions: [song, Song whose words are wanted], list: title}
    artist_name: {descriptions: [singer, Who sings it], list: band}
    lyric_fragment: {descriptions: [words remembered, Words the user remembers], values: [walking home in the rain, never going back to that town, hold me till the morning, we were young and broke, lights on the river, call me when you land, dancing in the kitchen, one more mile to go, you left your coat behind]}
    song_part: {descriptions: [section, Part of the song], values: [chorus, first verse, bridge, intro, second verse, last line, hook, outro]}
    language: {descriptions: [translate to, Language to translate into], list: language}
  templates:
    - "show the lyrics to {track_title}"
    - "what song goes {lyric_fragment}"
    - "I want the {song_part} of {track_title} by {artist_name}"
    - "translate {track_title} into {language}"
    - "{artist_name} {track_title} lyrics"
    - "which {artist_name} song has the words {lyric_fragment}"
    - "can you read me the {song_part}"
    - "find the song with {lyric_fragment} in the {song_part}"
    - "what are the words to the song {track_title}"
    - "give me {language} lyrics for {artist_name}'s {track_title}"
    - "how does the {track_title} {song_part} go"
    - "who sings {lyric_fragment}"
    - "is there a {language} translation of the {song_part}"
    - "look up lyrics by {artist_name}"
    - "does {track_title} say {lyric_fragment}"
    - "I need the {song_part} in {language}"
    - "search for the line {lyric_fragment}"
    - "what is {artist_name} singing in the {song_part}"
    - put the words on the screen
    - "{track_title} {language} lyrics"
    - "I heard {lyric_fragment} and I think it's {artist_name}"
    - "let me sing along to {track_title}"

mood_mix_station:
  slots:
    mood: {descriptions: [feeling, Mood of the music], values: [relaxing, upbeat, sad, mellow, energetic, romantic, dreamy, happy, dark, calm]}
    activity: {descriptions: [for doing, What the user is doing], values: [studying, running, cooking, a road trip, sleep, cleaning the house, a dinner party, yoga, work, the gym]}
    mix_name: {descriptions: [playlist, Name of a saved mix], list: nickname}
    seed_artist: {descriptions: [similar to, Artist to base the mix on], list: band}
    instrument: {descriptions: [featuring, Instrument to feature], values: [piano, acoustic guitar, saxophone, cello, synth, violin, harp, drums, flute]}
    year: {descriptions: [from, Year of the music], list: year}
    service_name: {descriptions: [provider, Streaming service], values: [Pandora, Deezer, YouTube Music, Spotify, SiriusXM, Mixcloud, Napster, Tidal]}
  templates:
    - "play something {mood} for {activity}"
    - "start my {mix_name} playlist"
    - "I want {mood} {instrument} music"
    - "put on {mix_name} on {service_name}"
    - "make a station based on {seed_artist}"
    - "can you play hits from {year} for {activity}"
    - "{mood} {year} songs"
    - "play music like {seed_artist} on {service_name}"
    - "I need some {instrument} for {activity}"
    - "shuffle the mix called {mix_name}"
    - "give me {mood} tunes from {year}"
    - "open {service_name} and find {activity} music"
    - "start {seed_artist} radio"
    - "let me hear {mix_name}"
    - "is there a {mood} {service_name} mix with {instrument}"
    - "something that sounds like {seed_artist} in {year}"
    - "turn on the {mix_name} mix for {activity}"
    - "{service_name} {mix_name}"
    - surprise me with some music
    - "I'd like {instrument} covers of {seed_artist}"
    - "play {mood} stuff"
    - "use {service_name} to play the best of {year}"

watchlist_add_later:
  slots:
    entry_title: {descriptions: [title, Title to add], list: title}
    entry_type: {descriptions: [kind, Sort of thing added], values: [film, show, series, documentary, movie, special, anime, trailer, miniseries]}
    list_name: {descriptions: [list, Name of the watchlist], list: nickname}
    whose: {descriptions: [list holder, Whose list it is], values: [my, our, the kids', my husband's, Mum's, the household, her, his]}
    priority_level: {descriptions: [priority, How soon to watch it], values: [high, low, top, normal, medium]}
    recommended_by: {descriptions: [tip from, Who suggested it], list: first_name}
  templates:
    - "add {entry_title} to {whose} watchlist"
    - "put the {entry_type} {entry_title} on {list_name}"
    - "save this {entry_type} to {whose} {list_name} list"
    - "{recommended_by} said to watch {entry_title} so add it"
    - "can you queue {entry_title} as {priority_level} priority"
    - "I want {entry_title} in {list_name}"
    - "add the {entry_title} {entry_type} to {whose} queue"
    - "{entry_title} to {whose} {list_name}"
    - "keep the {entry_type} {recommended_by} mentioned in {list_name}"
    - "please put {entry_title} on the list named {list_name}"
    - "give that {entry_type} {priority_level} priority on {whose} list"
    - "save {entry_title} for later"
    - "note {entry_title} as a tip from {recommended_by}"
    - "could {whose} {list_name} list include {entry_title}"
    - "add a {priority_level} priority {entry_type} called {entry_title}"
    - "stick it in {list_name}"
    - "I'd like to add a {entry_type} to {list_name}"
    - "put {recommended_by}'s pick on {whose} watchlist"
    - add to watchlist
    - "{list_name} needs {entry_title} with {priority_level} priority"
    - "don't let me forget the {entry_type} {entry_title}"
    - "move {entry_title} onto {whose} list"

movie_suggestion_popcorn:
  slots:
    genre: {descriptions: [kind, Genre of film], values: [comedy, horror, sci-fi, western, romantic comedy, action, animated, crime, war, fantasy, musical]}
    lead_actor: {descriptions: [starring, Actor in it], list: person}
    director_name: {descriptions: [directed by, Who directed it], list: person}
    release_range: {descriptions: [period, When it came out], values: [the 90s, the last five years, the eighties, this year, the 1950s, before 2000, the past decade, "2010 to 2015"]}
    age_class: {descriptions: [certificate, Age certificate], values: [PG, R, PG-13, U, "12A", G, "15", "18"]}
    origin: {descriptions: [nationality, Country it comes from], list: nationality}
    plot_description: {descriptions: [about, What happens in it], values: [a bank robbery gone wrong, time travel, a dog finding its way home, two strangers on a train, a haunted hotel, life in a small town, a chess prodigy, surviving at sea, a wedding that falls apart]}
  templates:
    - "recommend a {genre} with {lead_actor}"
    - "I want a {origin} {genre} film"
    - "find a movie about {plot_description}"
    - "what did {director_name} direct in {release_range}"
    - "is there a {age_class} {genre} we could watch"
    - "{lead_actor} {genre} movies"
    - "suggest something directed by {director_name} starring {lead_actor}"
    - "show me {origin} films from {release_range}"
    - "can you find a {genre} about {plot_description}"
    - "I need a film rated {age_class} from {release_range}"
    - "what's that {lead_actor} film about {plot_description}"
    - "good {origin} {genre} movies rated {age_class}"
    - "list {genre} films by director {director_name}"
    - "has {lead_actor} been in any {origin} movies"
    - "give me a {genre} from {release_range}"
    - "anything {age_class} with {lead_actor} in it"
    - "I'd like a {director_name} {genre}"
    - "are there {origin} films on {plot_description}"
    - what should I watch
    - "pick a {age_class} movie about {plot_description}"
    - "which {genre} made by {director_name} is worth seeing"
    - "films from {release_range} featuring {lead_actor}"

cast_credits_lookup:
  slots:
    production_title: {descriptions: [title, Film or show asked about], list: title}
    production_kind: {descriptions: [format, Sort of production], values: [movie, series, musical, sitcom, remake, documentary, play, game, cartoon]}
    role_type: {descriptions: [job, Job on the production], values: [director, composer, writer, producer, lead actor, narrator, cinematographer, host, costume designer]}
    person: {descriptions: [name, Person asked about], list: person}
    character_name: {descriptions: [character, Fictional character], values: [Sherlock Holmes, Batman, Elizabeth Bennet, Gandalf, James Bond, Hermione, the Joker, Miss Marple, Darth Vader, Jo March, Hamlet]}
    year: {descriptions: [release year, Year of release], list: year}
  templates:
    - "who was the {role_type} of {production_title}"
    - "who plays {character_name} in the {year} {production_kind}"
    - "is {person} in {production_title}"
    - "show the cast of the {production_kind} {production_title}"
    - "{production_title} {year} {role_type}"
    - "did {person} ever play {character_name}"
    - "what {production_kind} was {person} the {role_type} on"
    - "can you tell me who is in the {production_title} {production_kind}"
    - "I want {person}'s credits from {year}"
    - "who voiced {character_name} in {production_title}"
    - "name the {role_type} for the {year} {production_title}"
    - "which {production_kind} has {person} as {character_name}"
    - "look up the {production_title} {role_type}"
    - "was {person} the {role_type} of that {production_kind}"
    - "find everyone who has played {character_name}"
    - "what part did {person} have in {production_title}"
    - "{character_name} actor {year}"
    - "list the crew on {production_title}"
    - who is that actor
    - "I need the {role_type} of the {character_name} {production_kind}"
    - "what else has {person} done"
    - "tell me who starred in {production_title} in {year}"

screening_search_usher:
  slots:
    picture_title: {descriptions: [film, Film wanted], list: title}
    location: {descriptions: [where, Town or area], list: city}
    place_type: {descriptions: [kind of venue, Sort of place showing it], values: [cinema, drive-in, multiplex, arthouse, movie theater, open air screen, film club, picture house]}
    nearness: {descriptions: [distance, How close it should be], values: [nearest, closest, local, nearby, neighborhood, downtown]}
    film_category: {descriptions: [kind of film, Class of films], values: [new releases, kids' films, classics, documentaries, foreign films, cartoons, blockbusters, horror movies, indie films]}
    info_kind: {descriptions: [what to show, Information wanted], values: [showtimes, listings, timetable, session times, programme, ticket prices, screening times]}
    when: {descriptions: [time, When to go], list: moment}
    chain: {descriptions: [operator, Company running the cinema], values: [Hoyts, Cineplex, Showcase, Curzon, Landmark, Odeon Luxe, Reel, Pathe, Event Cinemas, Emagine]}
  templates:
    - "find the {nearness} {place_type} with {picture_title}"
    - "get the {info_kind} for {film_category} in {location}"
    - "is {picture_title} on at {chain} {when}"
    - "what {film_category} can I see {when}"
    - "{chain} {location} {info_kind}"
    - "I want the {info_kind} at my {nearness} {place_type}"
    - "which {place_type} in {location} has {film_category}"
    - "can you check {picture_title} {info_kind}"
    - "does the {nearness} {chain} show {film_category}"
    - "is there a {place_type} running {picture_title} {when}"
    - "show {info_kind} for {chain} {when}"
    - "where can I see {picture_title} in {location}"
    - "{film_category} {nearness} {place_type}"
    - "I'd like to watch {picture_title} at a {place_type}"
    - "tell me the {chain} {info_kind} for {picture_title}"
    - "any {film_category} at the {location} {place_type} {when}"
    - "look up {nearness} {info_kind}"
    - "take me to {picture_title} at the {nearness} {chain}"
    - what's out at the moment
    - "I need {info_kind} {when}"
    - "are they screening {film_category} at {chain}"
    - "{picture_title} {location} {when}"

buy_record_vinyl:
  slots:
    album: {descriptions: [record, Album to buy], list: title}
    artist: {descriptions: [band, Artist who made it], list: band}
    product_format: {descriptions: [format, Physical or digital format], values: [vinyl, CD, cassette, download, LP, "7 inch", picture disc, FLAC, box set]}
    condition: {descriptions: [state, Condition of the copy], values: [new, used, mint, sealed, second hand, near mint, very good]}
    amount_number: {descriptions: [price, "Most to pay, as a number"], list: count}
    amount_unit: {descriptions: [currency, Currency of the price], values: [dollars, pounds, euros, quid, bucks, francs]}
    pressing_detail: {descriptions: [edition, Particular edition], values: [original pressing, deluxe edition, remaster, signed copy, Japanese import, anniversary reissue, limited edition, mono mix]}
  templates:
    - "buy {album} on {product_format}"
    - "I want a {condition} {artist} {product_format}"
    - "order the {pressing_detail} of {album}"
    - "find {album} by {artist} under {amount_number} {amount_unit}"
    - "do you have {artist} on {product_format}"
    - "{artist} {album} {product_format} {condition}"
    - "can I get the {album} {pressing_detail} for {amount_number} {amount_unit}"
    - "is there a {condition} copy of the album {album}"
    - "add the {artist} {pressing_detail} to my basket"
    - "I'll pay up to {amount_number} {amount_unit} for a {condition} one"
    - "get me {artist}'s {album}"
    - "purchase the {product_format} of {album}"
    - "I'm looking for a {condition} {pressing_detail}"
    - "any {artist} records for {amount_number} {amount_unit}"
    - "please order {album} if it's {condition}"
    - "how can I buy the {pressing_detail} on {product_format}"
    - "show {product_format} stock below {amount_number} {amount_unit}"
    - "I'd like the {album} album"
    - I want to buy a record
    - "sell me something by {artist}"
    - "{album} {pressing_detail}"
    - "reserve the {condition} {album} {product_format} for me"

subscribe_magazine_newsstand:
  slots:
    publication_name: {descriptions: [magazine, Name of the publication], values: [The Economist, Vogue, Wired, National Geographic, The New Yorker, Private Eye, Rolling Stone, the Washington Post, New Scientist, Good Housekeeping, Empire, the Financial Times]}
    publication_type: {descriptions: [kind, Sort of publication], values: [magazine, newspaper, journal, newsletter, comic, paper, digest]}
    plan: {descriptions: [edition, Subscription plan], values: [digital, print, all access, weekend only, student, premium, basic]}
    term_number: {descriptions: [length, Length of the subscription as a number], list: count}
    term_unit: {descriptions: [unit, Unit of the length], values: [months, years, weeks, issues]}
    recipient: {descriptions: [gift for, Who it is for], list: relative}
    start_month: {descriptions: [starting, Month it starts], list: month}
  templates:
    - "subscribe to {publication_name} for {term_number} {term_unit}"
    - "I want the {plan} plan for {publication_name}"
    - "get my {recipient} a {publication_type} subscription"
    - "start the {publication_name} {publication_type} in {start_month}"
    - "can I have {term_number} {term_unit} of {plan}"
    - "{publication_name} {plan} {term_number} {term_unit}"
    - "sign me up for the {publication_type} {publication_name}"
    - "gift {publication_name} to my {recipient} from {start_month}"
    - "renew my {publication_type} for {term_number} more {term_unit}"
    - "is there a {plan} option for {publication_name}"
    - "I'd like a {plan} {publication_type} starting {start_month}"
    - "order {term_number} {term_unit} for my {recipient}"
    - "please begin {publication_name} in {start_month}"
    - "my {recipient} wants {publication_name} {plan}"
    - "switch my {publication_type} to {plan}"
    - "how do I get {publication_name} delivered"
    - "extend {publication_name} by {term_number} {term_unit}"
    - "send the {publication_type} to my {recipient} beginning in {start_month}"
    - I want a subscription
    - "buy {plan} {publication_name}"
    - "could you set up {publication_name} for me"
    - "take out the {publication_type} for {term_number} {term_unit}"

compare_streaming_plans:
  slots:
    first_service: {descriptions: [one service, First service compared], values: [Netflix, Hulu, Spotify, Disney Plus, Audible, Game Pass, Max, Apple Music, Paramount Plus, YouTube Premium]}
    second_service: {descriptions: [other service, Service it is compared against], values: [Prime Video, Tidal, Peacock, Netflix, Apple TV, PlayStation Plus, Kindle Unlimited, Deezer, Hulu, Now TV]}
    compare_attribute: {descriptions: [on what, What to compare], values: [price, picture quality, catalogue, ads, downloads, free trial, sound quality, parental controls, number of screens]}
    plan_level: {descriptions: [tier, Level of plan], values: [basic, family, premium, standard, student, duo, annual]}
    comparative: {descriptions: [which is, Word of comparison], values: [cheaper, better, bigger, easier to use, more popular, faster, more expensive]}
    country: {descriptions: [market, Country of the user], list: country}
  templates:
    - "compare {first_service} and {second_service}"
    - "is {first_service} {comparative} than {second_service}"
    - "{first_service} vs {second_service} {compare_attribute}"
    - "which {plan_level} plan is {comparative} in {country}"
    - "how does {first_service} {plan_level} differ from {second_service}"
    - "I want to compare {compare_attribute} on {first_service} with {second_service}"
    - "what's {comparative} than {second_service}"
    - "can you put {first_service} next to {second_service} for {country}"
    - "show the {plan_level} {compare_attribute} for {first_service}"
    - "should I get {first_service} or {second_service}"
    - "who wins on {compare_attribute} in {country}"
    - "tell me if {first_service} {plan_level} is {comparative}"
    - "difference between {first_service} and {second_service} {plan_level}"
    - "does {first_service} beat {second_service} for {compare_attribute}"
    - "find a {comparative} {plan_level} subscription"
    - "{first_service} {country} {compare_attribute}"
    - "rank the services by {compare_attribute}"
    - "in {country} is {first_service} or {second_service} {comparative}"
    - help me choose a service
    - "check {first_service} against {second_service} on {compare_attribute}"
    - "I have {first_service} but would {second_service} be {comparative}"
    - "compare {plan_level} plans in {country}"

music_charts_countdown:
  slots:
    chart_type: {descriptions: [chart, What the chart ranks], values: [singles, albums, downloads, podcasts, audiobooks, ringtones, music videos, songs]}
    chart_position: {descriptions: [place, Place in the chart], list: ordinal}
    top_count: {descriptions: [top how many, How many entries to list], list: count}
    territory: {descriptions: [country, Country of the chart], list: country}
    year: {descriptions: [chart year, Year of the chart], list: year}
    act: {descriptions: [artist, Artist asked about], list: band}
    genre_name: {descriptions: [style, Genre chart], values: [pop, country, dance, R&B, rock, Latin, classical, gospel, indie]}
  templates:
    - "what are the top {top_count} {chart_type} in {territory}"
    - "who came {chart_position} in the {year} chart"
    - "is {act} in the {genre_name} chart"
    - "show me the {territory} {chart_type} chart"
    - "top {top_count} {genre_name} {chart_type} {year}"
    - "how high did {act} get in {territory}"
    - "I want the best selling {chart_type} of {year}"
    - "which record is {chart_position} in {territory}"
    - "can you list the top {top_count} from {year}"
    - "did {act} reach the top {top_count}"
    - "what's {chart_position} on the {genre_name} {chart_type} list"
    - "{territory} {genre_name} chart"
    - "read out the {year} {chart_type} rankings"
    - "how many {act} {chart_type} charted in {year}"
    - "give me the {top_count} biggest {genre_name} hits"
    - "was {act} ever {chart_position} in {territory}"
    - "tell me what's popular in {territory}"
    - "look up {act} chart history"
    - what's in the charts
    - "I'd like the {genre_name} countdown for {year}"
    - "name the {chart_position} placed {genre_name} act"
    - "where is {act} on the {chart_type} chart"

edit_photo_retouch:
  slots:
    edit_action: {descriptions: [operation, What to do to the picture], values: [crop, rotate, brighten, sharpen, blur, flip, resize, darken, straighten, enhance]}
    target_ref: {descriptions: [which picture, Which picture to edit], values: [this photo, the last picture, that one, my profile picture, the selected images, all of them, the first shot]}
    filter_name: {descriptions: [filter, Filter to apply], values: [sepia, black and white, vintage, Clarendon, vivid, noir, warm, film grain, golden hour]}
    strength_value: {descriptions: [amount, How strongly], list: percent}
    image_area: {descriptions: [part, Part of the picture], values: [background, sky, face, edges, left side, foreground, top corner, eyes]}
    file_type: {descriptions: [save as, File format to save], values: [JPEG, PNG, TIFF, PDF, GIF, WebP, HEIC]}
  templates:
    - "{edit_action} {target_ref}"
    - "put the {filter_name} filter on {target_ref}"
    - "can you {edit_action} the {image_area} by {strength_value}"
    - "I want {target_ref} in {filter_name}"
    - "{edit_action} {target_ref} and save as {file_type}"
    - "apply {filter_name} at {strength_value}"
    - "please {edit_action} the {image_area} of {target_ref}"
    - "make the {image_area} {filter_name}"
    - "export {target_ref} to {file_type}"
    - "{edit_action} {image_area} {strength_value}"
    - "try the filter called {filter_name}"
    - "how do I {edit_action} a {file_type}"
    - "give {target_ref} a {strength_value} {filter_name} look"
    - "I need to {edit_action} {target_ref} a little"
    - "turn {filter_name} down to {strength_value} on the {image_area}"
    - "could you {edit_action} it and add {filter_name}"
    - "save a {filter_name} {file_type} copy"
    - "only {edit_action} the {image_area}"
    - open the editor
    - "{edit_action} {target_ref} {strength_value}"
    - "let me see {target_ref} with the {filter_name} effect"
    - "I'd like a {file_type} of {target_ref}"

comic_reader_panels:
  slots:
    series_title: {descriptions: [comic, Name of the comic or manga], values: [One Piece, Saga, The Amazing Spider-Man, Attack on Titan, Sandman, Batman, Naruto, Asterix, Calvin and Hobbes, The Walking Dead, Heartstopper, Spy x Family, X-Men]}
    part_kind: {descriptions: [unit, Sort of instalment], values: [issue, volume, chapter, book, episode, part]}
    part_number: {descriptions: [number, Number of the instalment], list: count}
    publisher: {descriptions: [imprint, Who publishes it], values: [Marvel, DC, Image, Dark Horse, Viz, Kodansha, Shonen Jump, Boom Studios, IDW]}
    illustrator: {descriptions: [artist, Who drew it], list: person}
    view_mode: {descriptions: [layout, How pages are shown], values: [panel by panel, double page, vertical scroll, full screen, night, right to left]}
  templates:
    - "open {series_title} {part_kind} {part_number}"
    - "I want to read {series_title}"
    - "show me {publisher} comics drawn by {illustrator}"
    - "go to {part_kind} {part_number} in {view_mode} mode"
    - "can I read the {illustrator} run of {series_title}"
    - "{publisher} {series_title} {part_number}"
    - "start the next {part_kind} of {series_title}"
    - "is {part_kind} {part_number} of {series_title} out"
    - "load the comic {series_title} in {view_mode} view"
    - "what's new from {publisher}"
    - "find the {series_title} {part_kind} illustrated by {illustrator}"
    - "continue {series_title} from number {part_number}"
    - "switch to {view_mode} for this {part_kind}"
    - "does {publisher} have {series_title}"
    - "let me see {illustrator}'s first {part_kind}"
    - "download {series_title} {part_kind} {part_number} please"
    - "I'd like the {publisher} edition in {view_mode} layout"
    - "bring up the {series_title} manga"
    - open my comics
    - "jump ahead to {part_kind} {part_number}"
    - "read anything by {illustrator} at {publisher}"
    - "{series_title} {view_mode}"

trivia_round_quizmaster:
  slots:
    quiz_category: {descriptions: [subject, Subject of the questions], list: topic}
    game_kind: {descriptions: [game, Sort of game], values: [quiz, trivia game, crossword, riddle, word search, sudoku, spelling bee, guessing game, brain teaser]}
    difficulty: {descriptions: [level, How hard], values: [easy, hard, tricky, medium, beginner, impossible, advanced]}
    question_count: {descriptions: [questions, How many questions], list: count}
    time_limit: {descriptions: [timer, Time allowed], list: duration}
    opponent: {descriptions: [against, Who to play against], list: first_name}
    team_name: {descriptions: [team, Name of the user's team], list: nickname}
  templates:
    - "start a {quiz_category} {game_kind}"
    - "ask me {question_count} {difficulty} questions"
    - "I want to play a {game_kind} against {opponent}"
    - "give me a {difficulty} {game_kind} about {quiz_category}"
    - "can we do {question_count} questions in {time_limit}"
    - "{difficulty} {quiz_category} {game_kind}"
    - "challenge {opponent} on {quiz_category}"
    - "set up a {game_kind} for team {team_name}"
    - "test me on {quiz_category} with a limit of {time_limit}"
    - "let's have a {question_count} question {game_kind}"
    - "call our team {team_name} and make it {difficulty}"
    - "is there a {game_kind} I can do in {time_limit}"
    - "put {opponent} on the {team_name} team"
    - "begin a {difficulty} round with {opponent}"
    - "I'd like {question_count} on {quiz_category}"
    - "{team_name} is ready for the {game_kind}"
    - "give {opponent} {time_limit} to answer"
    - "open today's {game_kind}"
    - "I'm bored, let's play"
    - "new {game_kind} on {difficulty} level"
    - "enter {team_name} in the {quiz_category} round"
    - "could you read {opponent} {question_count} {quiz_category} questions"

download_offline_travelbag:
  slots:
    content_name: {descriptions: [title, What to download], list: title}
    content_class: {descriptions: [kind, Sort of download], values: [album, movie, podcast, audiobook, season, playlist, ebook, magazine, game, episode, soundtrack]}
    device_name: {descriptions: [device, Device to put it on], list: nickname}
    quality: {descriptions: [file quality, Quality of the file], values: [high, low, best, standard, lossless, data saver, medium]}
    network_mode: {descriptions: [connection, Connection to use], values: [wifi, mobile data, "5G", ethernet, hotspot, any network]}
    deadline: {descriptions: [when, When to download it], list: moment}
  templates:
    - "download the {content_class} {content_name}"
    - "save {content_name} offline on {device_name}"
    - "I want the {content_name} {content_class} in {quality} quality"
    - "get {content_name} over {network_mode}"
    - "can you download this {content_class} {deadline}"
    - "{content_name} {content_class} download"
    - "put a {quality} quality copy on {device_name}"
    - "make {content_name} available offline {deadline}"
    - "use {network_mode} to fetch the {content_class}"
    - "sync the {content_class} called {content_name} to {device_name}"
    - "I need {content_name} for my flight"
    - "please grab the {content_class} in {quality} on {network_mode}"
    - "start downloading {content_name} {deadline}"
    - "is the {content_name} {content_class} saved on {device_name}"
    - "keep my {content_class} on the device named {device_name}"
    - "only download on {network_mode}"
    - "where can I download the {content_class} {content_name}"
    - "fetch {content_name} at {quality} quality {deadline}"
    - show my downloads
    - "could {device_name} get {content_name} using {network_mode}"
    - "I'd like to have that {content_class} offline"
    - "store {content_name} on my device"

remove_from_playlist_prune:
  slots:
    track: {descriptions: [song, Song to take out], list: title}
    artist: {descriptions: [singer, Artist whose songs to take out], list: person}
    playlist: {descriptions: [list, Playlist to change], list: nickname}
    destination_list: {descriptions: [move to, Playlist to move it into], list: nickname}
    track_position: {descriptions: [place, Place of the song in the list], list: ordinal}
    operation: {descriptions: [action, What to do with it], values: [remove, delete, drop, cut, erase, clear]}
  templates:
    - "{operation} {track} from {playlist}"
    - "take {artist} out of my {playlist} playlist"
    - "move {track} from {playlist} to {destination_list}"
    - "can you {operation} the {track_position} song"
    - "I don't want {track} in {playlist} any more"
    - "{operation} all {artist} songs in {playlist}"
    - "put the {track_position} track in {destination_list} instead"
    - "please {operation} {artist}'s {track}"
    - "transfer {artist} to {destination_list} from {playlist}"
    - "get rid of the {track_position} one on {playlist}"
    - "{playlist} {operation} {track}"
    - "I want to {operation} the song {track}"
    - "{track} belongs in {destination_list} not {playlist}"
    - "how do I {operation} {artist} from the list"
    - "shift the {track_position} {artist} song into {destination_list}"
    - "{operation} duplicates in {playlist}"
    - "could you take {track} by {artist} off"
    - "from {playlist} {operation} the {track_position} tune"
    - "send {track} over to the {destination_list} playlist"
    - tidy up my music
    - "no more {artist} on {playlist}"
    - "empty {playlist} into {destination_list}"

new_playlist_builder:
  slots:
    playlist_title: {descriptions: [name, Name for the new playlist], list: nickname}
    genre_type: {descriptions: [style, Style of music to fill it with], values: [disco, grunge, funk, salsa, lo-fi, opera, trance, Britpop, show tunes, drum and bass, soft rock]}
    starter_artist: {descriptions: [artist, Artist to include], list: band}
    song_count: {descriptions: [size, Number of songs], list: count}
    total_length: {descriptions: [running time, How long it should last], list: duration}
    privacy: {descriptions: [visibility, Who can see it], values: [private, public, collaborative, secret, shared, unlisted]}
    occasion: {descriptions: [event, What it is for], values: [a wedding, my commute, Halloween, a barbecue, date night, Christmas, a long flight, spin class, a sleepover]}
  templates:
    - "create a playlist called {playlist_title}"
    - "make a {privacy} {genre_type} playlist"
    - "I want {song_count} {genre_type} songs for {occasion}"
    - "build {total_length} of {starter_artist}"
    - "can you start a list named {playlist_title} with {starter_artist}"
    - "new {privacy} playlist {playlist_title}"
    - "put together {song_count} tracks for {occasion}"
    - "set up a {genre_type} mix lasting {total_length}"
    - "name it {playlist_title} and keep it {privacy}"
    - "I need music for {occasion} that runs {total_length}"
    - "generate a {song_count} song {starter_artist} playlist"
    - "make me a {playlist_title} playlist full of {genre_type}"
    - "could you mix {starter_artist} with some {genre_type}"
    - "start a {privacy} list for {occasion}"
    - "save these {song_count} as {playlist_title}"
    - "I'd like {playlist_title} to be about {total_length} long"
    - "a {genre_type} playlist for {occasion} please"
    - "begin {playlist_title} with {song_count} {starter_artist} hits"
    - make a new playlist
    - "{starter_artist} {genre_type} mix {total_length}"
    - "give the one for {occasion} the title {playlist_title}"
    - "let's do a {privacy} one called {playlist_title}"

release_alert_upcoming:
  slots:
    upcoming_title: {descriptions: [title, Work being waited for], list: title}
    release_type: {descriptions: [kind, Sort of release], values: [sequel, season, album, book, trailer, game, expansion, movie, single, paperback, tour]}
    creator: {descriptions: [by, Person releasing it], list: person}
    market: {descriptions: [country, Country of release], list: country}
    notify_mode: {descriptions: [how, How to be told], values: [email, text, push notification, calendar invite, WhatsApp, phone call]}
    lead_time: {descriptions: [notice, How long before release], list: duration}
  templates:
    - "when does the {upcoming_title} {release_type} come out"
    - "tell me when {creator} has a new {release_type}"
    - "is {upcoming_title} out in {market} yet"
    - "alert me by {notify_mode} about {upcoming_title}"
    - "remind me {lead_time} before the {release_type} drops"
    - "{upcoming_title} {market} release date"
    - "I want to know when {creator}'s {upcoming_title} arrives"
    - "can you send a {notify_mode} {lead_time} ahead of {upcoming_title}"
    - "is there a {creator} {release_type} on the way"
    - "what date is the {release_type} {upcoming_title} due"
    - "notify me when the {release_type} reaches {market}"
    - "keep me posted on {creator} via {notify_mode}"
    - "how long until {upcoming_title}"
    - "give me {lead_time} of warning for the next {creator} {release_type}"
    - "will {market} get the {upcoming_title} {release_type}"
    - "set a {notify_mode} alert for the {release_type}"
    - "has {creator} announced {upcoming_title}"
    - "track {upcoming_title} for me in {market}"
    - what's coming out soon
    - "{creator} new {release_type}"
    - "let me know {lead_time} early by {notify_mode}"
    - "I'm waiting for a {release_type} called {upcoming_title}"

library_hold_borrower:
  slots:
    resource_title: {descriptions: [title, Title to borrow], list: title}
    resource_type: {descriptions: [format, Sort of thing to borrow], values: [book, DVD, audiobook, ebook, CD, magazine, graphic novel, Blu-ray, score, video game]}
    request_kind: {descriptions: [action, What to do with it], values: [reserve, renew, borrow, return, request, check out]}
    pickup_branch: {descriptions: [branch, Branch to collect from], list: neighbourhood}
    pickup_date: {descriptions: [collect on, Day to collect], list: date}
    card_number: {descriptions: [library card, Number of the library card], list: code}
    author: {descriptions: [writer, Who wrote it], list: person}
  templates:
    - "{request_kind} the {resource_type} {resource_title}"
    - "I want to {request_kind} {resource_title} by {author}"
    - "can I collect {resource_title} at {pickup_branch} {pickup_date}"
    - "{request_kind} my {resource_type} on card {card_number}"
    - "please {request_kind} the {resource_title} {resource_type}"
    - "have the {author} {resource_type} sent to {pickup_branch}"
    - "my card is {card_number} and I'd like {resource_title}"
    - "is it possible to {request_kind} a {resource_type} {pickup_date}"
    - "{resource_title} {resource_type} {pickup_branch}"
    - "put {resource_title} aside for {pickup_date}"
    - "could you {request_kind} the newest {author}"
    - "I need to {request_kind} a {resource_type} at the {pickup_branch} library"
    - "use {card_number} to {request_kind} {resource_title}"
    - "will {resource_title} be ready {pickup_date}"
    - "get me {author}'s {resource_title} as a {resource_type}"
    - "{request_kind} everything on account {card_number}"
    - "I'll pick up the {resource_type} from {pickup_branch}"
    - "how do I {request_kind} {resource_title}"
    - what do I have on loan
    - "{request_kind} {author} {resource_title}"
    - "save a {resource_type} titled {resource_title} for me"
    - "let me {request_kind} it at {pickup_branch} {pickup_date}"

karaoke_room_singers:
  slots:
    bar_name: {descriptions: [venue, Karaoke place], list: venue}
    headcount: {descriptions: [people, Number of singers], list: count}
    room_class: {descriptions: [room, Sort of room], values: [private, VIP, small, large, party, themed, deluxe, standard]}
    start_time: {descriptions: [from, Start time], list: time}
    date: {descriptions: [day, Day of the booking], list: date}
    session_length: {descriptions: [how long, Length of the session], list: duration}
    city: {descriptions: [town, City to book in], list: city}
    state: {descriptions: [region, State or province], list: region}
  templates:
    - "book a {room_class} karaoke room for {headcount}"
    - "I want to sing at {bar_name} {date}"
    - "is there karaoke in {city} {state} at {start_time}"
    - "reserve {session_length} at {bar_name}"
    - "can {headcount} of us get a booth {date} at {start_time}"
    - "{bar_name} {city} {headcount} people"
    - "find a {room_class} room in {city}"
    - "we need a room for {session_length} from {start_time}"
    - "does {bar_name} in {state} have a {room_class} booth"
    - "get me a karaoke spot in {city}, {state} {date}"
    - "make a booking for {headcount} at {bar_name}"
    - "I'd like the {room_class} room for {session_length}"
    - "any karaoke bars in {state} for a group of {headcount}"
    - "hold a booth at {start_time} {date}"
    - "please book {bar_name} for {start_time}"
    - "karaoke {city} {date} {start_time}"
    - "could we have {session_length} for {headcount} singers"
    - "is the {room_class} suite at {bar_name} free {date}"
    - we want to do karaoke
    - "put us in at {bar_name} {city} {state}"
    - "extend our room by {session_length}"
    - "set up a karaoke night in {city} for {headcount}"

stock_image_finder:
  slots:
    subject_description: {descriptions: [shows, What the image should show], values: [a woman typing on a laptop, city skyline at night, fresh vegetables, children playing football, an empty road, autumn leaves, a handshake, coffee and a notebook, waves on rocks, a red barn]}
    asset_type: {descriptions: [kind, Sort of image], values: [photo, illustration, icon, vector, wallpaper, GIF, logo, drawing, texture, animation]}
    colour: {descriptions: [main colour, Dominant colour], list: colour}
    orientation: {descriptions: [shape, Shape of the image], values: [landscape, portrait, square, vertical, horizontal, panoramic]}
    licence_class: {descriptions: [licence, Usage rights], values: [royalty free, public domain, Creative Commons, editorial, commercial, free]}
    photographer: {descriptions: [credit, Who made the image], list: person}
  templates:
    - "find a {asset_type} of {subject_description}"
    - "I need a {licence_class} {orientation} {asset_type}"
    - "show me {colour} images of {subject_description}"
    - "is there a {asset_type} by {photographer}"
    - "{subject_description} {colour} {asset_type}"
    - "can you get a {orientation} shot of {subject_description}"
    - "search for {licence_class} work by {photographer}"
    - "I want a {colour} {asset_type} for my website"
    - "look for {subject_description} in {orientation} format"
    - "any {licence_class} images with {subject_description}"
    - "give me {photographer}'s {orientation} pictures"
    - "{licence_class} {colour} {asset_type}"
    - "where can I get a {asset_type} showing {subject_description}"
    - "something mostly {colour} and {orientation}"
    - "did {photographer} shoot {subject_description}"
    - "download a {licence_class} {asset_type}"
    - "I'm after a {photographer} {asset_type} in {colour}"
    - "only show {orientation} results with a {licence_class} licence"
    - I need an image
    - "browse the {photographer} portfolio"
    - "get me {subject_description} as a {asset_type}"
    - "have you got that {asset_type} in {colour}"

resell_ticket_swap:
  slots:
    performer_name: {descriptions: [act, Act the tickets are for], list: band}
    venue_name: {descriptions: [place, Where the show is], list: venue}
    ticket_number: {descriptions: [how many, Number of tickets], list: count}
    asking_price: {descriptions: [price, Price asked for each], list: money}
    paid_price: {descriptions: [face value, What was paid originally], list: money}
    seat_section: {descriptions: [block, Where the seats are], values: [floor, block 112, upper tier, row F, the pit, lawn, section B, lower bowl, balcony, golden circle]}
    show_date: {descriptions: [date, Date of the show], list: date}
  templates:
    - "sell my {ticket_number} {performer_name} tickets"
    - "list {performer_name} at {venue_name} for {asking_price}"
    - "I paid {paid_price} and want {asking_price}"
    - "can I resell {seat_section} seats for {show_date}"
    - "put {ticket_number} {seat_section} tickets up at {asking_price}"
    - "I can't make {performer_name} {show_date}"
    - "{performer_name} {venue_name} {ticket_number} spare"
    - "offer my {venue_name} tickets for {asking_price} each"
    - "they cost {paid_price} and are in {seat_section}"
    - "I have {ticket_number} for {performer_name} {show_date} to sell"
    - "drop the price on my {performer_name} listing to {asking_price}"
    - "is {asking_price} fair for tickets that were {paid_price}"
    - "post my {seat_section} seats at {venue_name}"
    - "find a buyer for the {show_date} show at {venue_name}"
    - "I bought {ticket_number} at {paid_price} and don't need them"
    - "please list {performer_name} {seat_section} {asking_price}"
    - "how much can I get for {performer_name} tickets"
    - "take {asking_price} for the pair {show_date}"
    - I want to sell tickets
    - "face value was {paid_price} for {performer_name}"
    - "advertise {ticket_number} tickets for the band {performer_name}"
    - "get rid of my {venue_name} seats for {show_date}"

classical_piece_maestro:
  slots:
    composer: {descriptions: [written by, Who composed it], values: [Beethoven, Mozart, J. S. Bach, Clara Schumann, Debussy, Tchaikovsky, Philip Glass, Vivaldi, Chopin, Florence Price, Sibelius, Mahler]}
    piece_type: {descriptions: [form, Form of the piece], values: [symphony, concerto, sonata, nocturne, quartet, overture, prelude, waltz, requiem, suite]}
    piece_name: {descriptions: [title, Name of the piece], values: [The Four Seasons, Clair de Lune, Swan Lake, The Magic Flute, Moonlight, Finlandia, The Planets, Eroica, Pictures at an Exhibition, Bolero, The Rite of Spring]}
    piece_number: {descriptions: [number, Which one in the series], list: ordinal}
    soloist: {descriptions: [performer, Who performs it], list: person}
    ensemble_name: {descriptions: [orchestra, Orchestra playing], values: [Berlin Philharmonic, London Symphony Orchestra, Chicago Symphony, Academy of St Martin in the Fields, Concertgebouw, Kronos Quartet, LA Phil, Halle, Vienna Philharmonic]}
  templates:
    - "play {composer}'s {piece_number} {piece_type}"
    - "I want to hear {piece_name}"
    - "put on a {composer} {piece_type} with {soloist}"
    - "can you find the {ensemble_name} recording of {piece_name}"
    - "{composer} {piece_name} {soloist}"
    - "start the {piece_name} {piece_type}"
    - "let me listen to {soloist} playing {composer}"
    - "is there a {piece_type} by the {ensemble_name}"
    - "play the {piece_number} {piece_type}"
    - "I'd like {piece_name} by {composer}"
    - "give me some {composer} from the {ensemble_name}"
    - "{soloist} with the {ensemble_name} please"
    - "queue the {piece_number} {composer} {piece_type}"
    - "could you play the {piece_type} called {piece_name}"
    - "has {soloist} recorded the {piece_number} {piece_type}"
    - "any {piece_type} will do"
    - "listen to {piece_name} performed by {soloist}"
    - "stream {ensemble_name} {composer}"
    - put on something for the evening
    - "I feel like a bit of {composer}"
    - "go to {soloist}'s {piece_name}"
    - "find me a slow {piece_type} by {composer}"

live_stream_viewer:
  slots:
    streamer: {descriptions: [host, Person streaming], list: person}
    stream_category: {descriptions: [category, What the stream is about], values: [chess, speedruns, cooking, just chatting, esports, painting, poker, live music, travel, coding, retro games]}
    site_name: {descriptions: [platform, Streaming site], values: [Twitch, YouTube, Kick, TikTok Live, Facebook Live, Instagram, Vimeo]}
    language: {descriptions: [spoken, Language of the stream], list: language}
    viewer_count: {descriptions: [at least, Smallest audience], list: large_count}
    stream_state: {descriptions: [status, Whether it is on now], values: [live, upcoming, recorded, archived, scheduled, finished]}
  templates:
    - "is {streamer} {stream_state} on {site_name}"
    - "find {language} {stream_category} streams"
    - "I want to watch {streamer}"
    - "show me {stream_state} {stream_category} channels"
    - "who on {site_name} has over {viewer_count} viewers"
    - "{streamer} {site_name} stream"
    - "can you open {streamer}'s {stream_category} broadcast"
    - "any {stream_state} streams in {language}"
    - "put on {stream_category} with at least {viewer_count} watching"
    - "list {streamer}'s {stream_state} broadcasts"
    - "does {streamer} stream in {language}"
    - "go to {stream_category} on {site_name}"
    - "I'd like a {language} channel with {viewer_count} viewers or more"
    - "what's {stream_state} on {site_name}"
    - "join the {streamer} stream"
    - "is anyone streaming {stream_category}"
    - "{site_name} {language} {stream_category}"
    - "hide channels below {viewer_count} viewers"
    - who should I watch
    - "take me to {streamer} on {site_name}"
    - "look for a {stream_state} {stream_category} show by {streamer}"
    - "start a {site_name} stream for me to watch"

feedback_show_thumbs:
  slots:
    programme: {descriptions: [show, What is being judged], list: title}
    programme_kind: {descriptions: [type, Sort of programme], values: [episode, series, special, season, pilot, documentary, finale, film, talk show]}
    which_ref: {descriptions: [which one, Word pointing to what was watched], values: [this, that, tonight's, the previous, last night's, the most recent]}
    score_value: {descriptions: [score, Score given], values: ["1", "3", "6", "7", "8", "9", ten, four, two, seven, "8.5", five]}
    score_limit: {descriptions: [maximum, Highest possible score], values: ["10", ten, five, "5", "100"]}
    reaction: {descriptions: [verdict, Quick reaction], values: [thumbs up, thumbs down, like, dislike, heart, double thumbs up]}
  templates:
    - "give {which_ref} {programme_kind} a {reaction}"
    - "rate {programme} {score_value} out of {score_limit}"
    - "{which_ref} {programme_kind} was a {score_value}"
    - "put a {reaction} on {programme}"
    - "I'd say {score_value} out of {score_limit} for the {programme} {programme_kind}"
    - "can you score the {programme_kind} {programme} a {score_value}"
    - "{programme} {reaction}"
    - "mark {which_ref} one {score_value} on a scale of {score_limit}"
    - "I want to give {programme} a {score_value}"
    - "leave a {reaction} for {which_ref} {programme} {programme_kind}"
    - "{score_value} out of {score_limit}"
    - "change my {reaction} on {programme} to a score of {score_value}"
    - "the {programme_kind} only gets {score_value} from me"
    - "please rate {which_ref} {programme_kind} {score_value}"
    - "record {score_value} over {score_limit} for {programme}"
    - "take back the {reaction} I gave {which_ref} {programme_kind}"
    - "{programme} {programme_kind} {score_value}"
    - "my vote for {programme} is {score_value}"
    - I have some feedback
    - "let me rate {which_ref} {programme_kind}"
    - "with {score_limit} as the best, {programme} is a {score_value}"
    - "send a {reaction} for the show {programme}"

trailer_preview_teaser:
  slots:
    target_title: {descriptions: [title, Work to preview], list: title}
    target_type: {descriptions: [kind of work, Sort of work it is], values: [movie, game, series, album, book, musical, anime, documentary, show]}
    preview_kind: {descriptions: [clip, Sort of preview], values: [trailer, teaser, sample, excerpt, gameplay, sneak peek, poster, soundtrack, interview, bloopers]}
    studio: {descriptions: [company, Company releasing it], values: [Pixar, A24, Nintendo, Warner Bros, Studio Ghibli, Universal, Ubisoft, HBO, Penguin, DreamWorks, Lionsgate]}
    version_choice: {descriptions: [version, Which version of the preview], values: [official, extended, final, first, international, newest, original]}
  templates:
    - "show me the {target_title} {preview_kind}"
    - "play the {version_choice} {preview_kind} for {target_title}"
    - "is there a {preview_kind} for the {target_type} {target_title}"
    - "I want to see the new {studio} {preview_kind}"
    - "{target_title} {version_choice} {preview_kind}"
    - "can you find the {target_title} {target_type} {preview_kind}"
    - "has {studio} released a {preview_kind} of {target_title}"
    - "let me preview the {target_type} called {target_title}"
    - "get the {preview_kind} from {studio}'s next {target_type}"
    - "where can I see the {version_choice} {target_title} {preview_kind}"
    - "open the {studio} {target_type} {target_title}"
    - "I'd like a look at {target_title}"
    - "search for a {target_type} {preview_kind}"
    - "put on the {version_choice} one"
    - "find {target_title} by {studio}"
    - "does the {target_title} {target_type} have a {preview_kind}"
    - "{studio} {preview_kind} {target_title}"
    - "please load the {version_choice} {studio} {preview_kind}"
    - what previews do you have
    - "give me the {preview_kind} to {target_title}"
    - "look for the {target_type} {target_title}"
    - "watch {target_title} {preview_kind}"

festival_finder_wristband:
  slots:
    festival_category: {descriptions: [kind, What the festival celebrates], values: [film, jazz, literary, comedy, folk, food, fringe, electronic music, arts, puppet, dance]}
    locality: {descriptions: [town, Town where it is held], list: city}
    territory: {descriptions: [state, State or region], list: region}
    country_name: {descriptions: [country, Country where it is held], list: country}
    season: {descriptions: [time of year, Season it falls in], values: [summer, spring, autumn, winter, fall, Easter, the holidays]}
    lineup_name: {descriptions: [featuring, Act on the bill], list: band}
    amenity: {descriptions: [facility, Facility wanted], values: [camping, parking, a kids' area, wheelchair access, showers, shuttle buses, day tickets, glamping]}
  templates:
    - "find a {festival_category} festival in {country_name}"
    - "what festivals are in {locality} {territory} in {season}"
    - "is {lineup_name} playing any {season} festivals"
    - "I want a {festival_category} festival with {amenity}"
    - "{territory} {festival_category} festivals"
    - "can you list {season} events in {territory}"
    - "which festival in {country_name} has {lineup_name}"
    - "does the {locality} festival offer {amenity}"
    - "show me {season} {festival_category} festivals near {locality}"
    - "are there festivals in {locality}, {country_name}"
    - "I need {amenity} and I want to see {lineup_name}"
    - "when is the {locality} {festival_category} festival"
    - "look for weekends with {amenity} in {territory}"
    - "where in {territory} is {lineup_name} headlining"
    - "{country_name} {season} festivals"
    - "we'd like to go to a {festival_category} event in {season}"
    - "search {territory} {country_name} for festivals"
    - "is {lineup_name} on the bill in {locality}"
    - suggest a festival
    - "any festivals in {country_name} that have {amenity}"
    - "tell me about {festival_category} weekends in {locality}"
    - "{lineup_name} festival dates {country_name}"

saved_article_readaloud:
  slots:
    headline: {descriptions: [article, Title of the article], list: title}
    piece_kind: {descriptions: [type, Sort of writing], values: [article, column, essay, blog post, review, interview, op-ed, feature, report, poem]}
    journalist: {descriptions: [byline, Who wrote it], list: person}
    source: {descriptions: [publication, Where it was published], values: [The Atlantic, Medium, The Verge, the Telegraph, Slate, Vox, the Independent, Time, Pitchfork, Variety, the LA Times]}
    keyword: {descriptions: [about, Subject of the piece], list: topic}
    date_published: {descriptions: [date, When it appeared], list: past_date}
  templates:
    - "read me the {piece_kind} {headline}"
    - "find {journalist}'s {piece_kind} on {keyword}"
    - "I want the {source} {piece_kind} from {date_published}"
    - "open {headline} by {journalist}"
    - "is there a {piece_kind} about {keyword} in {source}"
    - "{source} {keyword} {piece_kind}"
    - "can you read out what {journalist} wrote {date_published}"
    - "look for the {headline} {piece_kind}"
    - "what did {source} publish on {keyword}"
    - "I saw a {piece_kind} called {headline} {date_published}"
    - "show me the newest {journalist} {piece_kind}"
    - "get {headline} from {source}"
    - "search my saved stories for {keyword}"
    - "has {journalist} written for {source}"
    - "please read {headline} aloud"
    - "I'd like a long {piece_kind} on {keyword}"
    - "bring back the {keyword} story from {date_published}"
    - "where is {journalist}'s piece {headline}"
    - read me something
    - "{journalist} {source} {date_published}"
    - "summarise the {source} {piece_kind} titled {headline}"
    - "continue the {piece_kind} I started"

gift_game_credit_wallet:
  slots:
    product_name: {descriptions: [item, What to buy], values: [V-Bucks, Robux, battle pass, Minecoins, gems, season pass, FIFA Points, starter pack, Game Pass, gold coins, character skin]}
    quantity_value: {descriptions: [how much, How many to buy], list: large_count}
    store: {descriptions: [shop, Game store to buy from], values: [Steam, PlayStation Store, Nintendo eShop, Xbox Store, Epic, Google Play, App Store, GOG]}
    spend_amount: {descriptions: [cost, Money to spend], list: money}
    account_name: {descriptions: [gamertag, Account to credit], list: nickname}
    receiver: {descriptions: [for, Relative it is for], list: relative}
    pay_method: {descriptions: [payment, How to pay], list: payment}
  templates:
    - "buy {quantity_value} {product_name}"
    - "add {spend_amount} to my {store} wallet"
    - "I want the {product_name} for my {receiver}"
    - "send {quantity_value} {product_name} to the account {account_name}"
    - "can I pay for {product_name} with {pay_method}"
    - "{store} {product_name} {spend_amount}"
    - "top up {account_name} with {spend_amount}"
    - "get my {receiver} a {spend_amount} {store} card"
    - "order the {product_name} on {store} using {pay_method}"
    - "how much is {quantity_value} {product_name}"
    - "put {spend_amount} of {product_name} on {account_name}"
    - "my {receiver} needs {quantity_value} {product_name}"
    - "please charge {spend_amount} to {pay_method} for {store} credit"
    - "gift the {product_name} to gamertag {account_name}"
    - "is the {product_name} cheaper on {store}"
    - "purchase {quantity_value} with {pay_method}"
    - "my {receiver} plays as {account_name} on {store}"
    - "I'd like to spend {spend_amount} on {product_name}"
    - I need more game credit
    - "load {account_name} with {quantity_value} {product_name}"
    - "use {pay_method} in the {store}"
    - "get me the {product_name}"

comedy_night_standup:
  slots:
    comedian: {descriptions: [comic, Comedian to see], list: person}
    club_name: {descriptions: [club, Club hosting the show], list: venue}
    show_type: {descriptions: [format, Sort of comedy], values: [stand-up, improv, sketch, open mic, roast, musical comedy, panel show, work in progress]}
    area: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
    night: {descriptions: [when, When to go], list: moment}
    guest_count: {descriptions: [people, How many are going], list: count}
    table_position: {descriptions: [seating, Where to sit], values: [near the stage, at the back, by the bar, up front, in a booth, on the side, upstairs]}
  templates:
    - "book {guest_count} seats for {comedian}"
    - "is there any {show_type} in {area} {night}"
    - "I want to see {comedian} at {club_name}"
    - "get us a table {table_position} for {guest_count}"
    - "who is on at {club_name} {night}"
    - "{comedian} {club_name} tickets"
    - "can you find {show_type} near {area}"
    - "reserve {guest_count} places {table_position} at {club_name}"
    - "is {comedian} doing {show_type} {night}"
    - "we'd like to sit {table_position} for {comedian}"
    - "{area} {show_type} {night}"
    - "put {guest_count} on the list for the {club_name} {show_type} night"
    - "where in {area} is {comedian} performing"
    - "I need tickets for a {show_type} show {night}"
    - "does {club_name} in {area} have seats {table_position}"
    - "find me the next {comedian} gig"
    - "are there {guest_count} tickets left {night}"
    - "please book the comedian {comedian} for {guest_count}"
    - I could use a laugh
    - "any {show_type} at {club_name}"
    - "seat us {table_position} {night}"
    - "what time does {comedian} go on"
