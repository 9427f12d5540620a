find_file_alpha:
  slots:
    file_type: {descriptions: [kind, Kind of file wanted], values: [document, spreadsheet, presentation, PDF, photo, video, report, file, folder, recording, drawing]}
    file_name: {descriptions: [title, Name of the file], list: title}
    owner_name: {descriptions: [author, Who made or shared the file], list: person}
    folder_name: {descriptions: [location, Folder to look in], list: nickname}
    modified_date: {descriptions: [changed, When the file was changed], list: past_date}
    recency: {descriptions: [order, Which one by age], values: [latest, newest, oldest, most recent, original, first]}
  templates:
    - "find the {file_type} {file_name}"
    - "can you find the {file_name} {file_type}"
    - "I am looking for a {file_type} called {file_name}"
    - "show me the {recency} {file_type} from {owner_name}"
    - "search {folder_name} for {file_name}"
    - "where is the {file_type} I edited {modified_date}"
    - "open {file_name}"
    - "is there a {file_type} named {file_name} in {folder_name}"
    - "{owner_name} {file_type} {modified_date}"
    - "get me the {recency} version of {file_name}"
    - "what did {owner_name} share {modified_date}"
    - "I need the {recency} {file_type} in my {folder_name} directory"
    - "look up {file_name} by {owner_name}"
    - "please locate {file_name} on my computer"
    - "list everything added to {folder_name} {modified_date}"
    - "help me find {owner_name}'s {file_name} {file_type}"
    - "{file_name} {file_type}"
    - "do I still have the {recency} copy of {file_name}"
    - "pull up the {folder_name} {file_type}"
    - "which {file_type} was saved {modified_date}"
    - "I want to see {file_name} from {modified_date}"
    - search my drive
    - "bring up the {recency} thing {owner_name} sent me"

find_content_bravo:
  slots:
    content_kind: {descriptions: [type, Sort of thing searched for on the device], values: [app, ebook, movie, game, picture, note, album, episode, message, article, ringtone]}
    content_title: {descriptions: [name, Name of the thing], list: title}
    device: {descriptions: [where, Device to search], values: [phone, tablet, laptop, TV, watch, computer, console, e-reader]}
    content_status: {descriptions: [state, State of the item], values: [downloaded, purchased, hidden, deleted, saved, shared, archived]}
  templates:
    - "search my {device} for {content_title}"
    - "find the {content_status} {content_kind} {content_title}"
    - "is the {content_title} {content_kind} on this {device}"
    - "where can I find {content_title}"
    - "show me the {content_kind} called {content_title}"
    - "I want to see every {content_status} {content_kind}"
    - "can you look for {content_title} in my {content_status} items"
    - "{content_kind} {content_title}"
    - "do I have a {content_kind} titled {content_title}"
    - "look for {content_title}, it is a {content_kind}"
    - "please get {content_title} up on the {device}"
    - "what is {content_status} on my {device}"
    - "I can't find the {content_kind} {content_title} anywhere"
    - "{content_title} {device}"
    - "check whether {content_title} is {content_status}"
    - "help me locate a {content_kind} on my {device}"
    - "I'd like to open the {content_title} {content_kind}"
    - "find {content_title} for me"
    - "was the {content_kind} {content_title} {content_status} on the {device}"
    - go to search
    - "show {content_title}"
    - "try the {device} for that {content_kind}"

add_to_list_charlie:
  slots:
    item_name: {descriptions: [entry, What to add], values: [bread, dish soap, light bulbs, green tea, printer ink, bananas, cat food, toothpaste, olive oil, paper towels, brown rice]}
    list_name: {descriptions: [list, Name of the list], list: nickname}
    list_holder: {descriptions: [whose, Whose list it is], values: [my, our, her, his, their, my wife's, Sam's]}
    quantity: {descriptions: [number, How many], list: count}
    package_unit: {descriptions: [unit, What it comes in], values: [bags, boxes, bottles, packs, cans, cartons, rolls]}
    store_name: {descriptions: [shop, Where to buy it], list: company}
  templates:
    - "add {item_name} to {list_holder} {list_name} list"
    - "put {quantity} {package_unit} of {item_name} on {list_name}"
    - "I need {item_name} from {store_name}"
    - "can you add {item_name} to the list called {list_name}"
    - "{quantity} {package_unit} {item_name}"
    - "please include {item_name} in {list_holder} list"
    - "{list_holder} {list_name} list needs {item_name}"
    - "write down {item_name} for {store_name}"
    - "I want {item_name} added to {list_name}"
    - "add {quantity} more {package_unit} to {list_holder} list"
    - "we are out of {item_name}"
    - "save {store_name} {item_name} to {list_name}"
    - "is {item_name} already on {list_holder} {list_name}"
    - "make it {quantity} {package_unit}"
    - "update {list_name} with {item_name}"
    - "note that we need {quantity} from {store_name}"
    - "add this to {list_holder} {list_name}"
    - "could you put {item_name} on there too"
    - "onto {list_name} add {item_name}"
    - "remember to get {item_name} at {store_name}"
    - add something to the list
    - "{item_name} should go on {list_name}"

save_to_collection_delta:
  slots:
    thing_type: {descriptions: [kind, Sort of thing being saved], values: [article, link, video, photo, recipe, post, page, podcast, pin, clip]}
    thing_name: {descriptions: [title, Title of the thing], list: title}
    creator: {descriptions: [by, Who made it], list: person}
    collection_title: {descriptions: [destination, Name of the collection], list: nickname}
    collection_type: {descriptions: [container, Sort of collection], values: [board, folder, album, collection, reading list, library, notebook]}
    thing_ref: {descriptions: [which, Words pointing to the thing], values: [this, that, the current, the last, the next, the previous]}
  templates:
    - "save {thing_ref} {thing_type} to {collection_title}"
    - "add {thing_name} to my {collection_title} {collection_type}"
    - "put the {creator} {thing_type} in {collection_title}"
    - "I want to keep {thing_ref} {thing_type} in a new {collection_type}"
    - "can you save the {thing_type} {thing_name}"
    - "add {thing_name} by {creator} to the {collection_type} {collection_title}"
    - "bookmark {thing_ref} {thing_type}"
    - "please put {creator} in my {collection_title} {collection_type}"
    - "{thing_name} goes in {collection_title}"
    - "store {thing_ref} one in the {collection_type} named {collection_title}"
    - "I'd like the {thing_name} {thing_type} in my {collection_type}"
    - "include a {thing_type} from {creator} in {collection_title}"
    - "my {collection_title} {collection_type} should have {thing_name}"
    - "copy {thing_ref} {thing_type} into {collection_title}"
    - "save {creator}'s {thing_name} for later"
    - "add another {thing_type} to {collection_title}"
    - "did you save {thing_name} to the {collection_type}"
    - "keep {thing_ref} {creator} {thing_type}"
    - "file {thing_name} under {collection_title}"
    - save it for me
    - "could {thing_ref} {thing_type} be added to {collection_title}"
    - "send {thing_name} to {collection_title} please"

set_alarm_echo:
  slots:
    alarm_time: {descriptions: [time, When the alarm rings], list: time}
    alarm_date: {descriptions: [day, Day of the alarm], list: date}
    repeat_mode: {descriptions: [recurrence, How often it repeats], list: frequency}
    alarm_label: {descriptions: [name, What the alarm is for], values: [work, school, medicine, workout, flight, meeting, nap, laundry, morning walk, pick up]}
    sound_title: {descriptions: [ringtone, Song or sound to wake to], list: title}
  templates:
    - "set an alarm for {alarm_time}"
    - "wake me up at {alarm_time} {alarm_date}"
    - "I need a {alarm_label} alarm at {alarm_time}"
    - "can you wake me with {sound_title}"
    - "alarm {alarm_time} {repeat_mode}"
    - "create an alarm called {alarm_label} for {alarm_date}"
    - "please set my {alarm_label} alarm to repeat {repeat_mode}"
    - "use the song {sound_title} for the {alarm_time} alarm"
    - "I have to be up by {alarm_time} {alarm_date}"
    - "make a new alarm {alarm_date} {alarm_time}"
    - "ring {repeat_mode} at {alarm_time} for {alarm_label}"
    - "I want {sound_title} as my alarm sound"
    - "get me up {alarm_date} with {sound_title}"
    - "add a {alarm_time} {alarm_label} alarm"
    - "is my alarm set for {alarm_date}"
    - "play {sound_title} at {alarm_time} {repeat_mode}"
    - "name it {alarm_label}"
    - "could you make that {repeat_mode}"
    - "put an alarm on for {alarm_time} please"
    - I need to set an alarm
    - "schedule a wake up call for {alarm_date} at {alarm_time}"
    - "change the {alarm_label} sound to {sound_title}"

start_timer_foxtrot:
  slots:
    time_value: {descriptions: [number, Length of the timer as a number], values: ["5", ten, "45", two, "90", fifteen, "3", twenty five, "30", one]}
    time_unit: {descriptions: [unit, Unit of time], values: [minutes, seconds, hours, minute, mins, hour, second]}
    timer_name: {descriptions: [label, What the timer is for], values: [pasta, eggs, tea, laundry, homework, oven, rice, break, parking, pizza]}
    action: {descriptions: [command, What to do with the timer], values: [start, set, pause, cancel, restart, resume, stop]}
    room: {descriptions: [speaker, Room where it rings], list: room}
  templates:
    - "{action} a timer for {time_value} {time_unit}"
    - "{time_value} {time_unit} {timer_name} timer"
    - "can you {action} the {timer_name} timer"
    - "count down {time_value} {time_unit} in the {room}"
    - "add {time_value} {time_unit} to the {timer_name} timer"
    - "how long is left on {timer_name}"
    - "{action} the {room} timer"
    - "I need a timer called {timer_name} for {time_value} {time_unit}"
    - "let me know in {time_value} {time_unit}"
    - "please {action} my {time_value} {time_unit} timer"
    - "make it ring in the {room}"
    - "time the {timer_name} for {time_value} {time_unit}"
    - "take {time_value} {time_unit} off"
    - "is there a {timer_name} timer running in the {room}"
    - "{action} {timer_name}"
    - "I want to {action} a countdown"
    - "timer {time_value} {time_unit}"
    - "change it to {time_value}"
    - "show the timer in {time_unit}"
    - what timers do I have
    - "{action} the {room} {timer_name} timer"
    - "give me {time_value} more {time_unit}"

make_call_golf:
  slots:
    contact_name: {descriptions: [who, Person to call], list: person}
    business_name: {descriptions: [place, Business to call], list: venue}
    phone_number: {descriptions: [number, Number to dial], list: phone}
    call_type: {descriptions: [kind, Kind of call], values: [video, voice, conference, audio, speakerphone, group]}
    line_type: {descriptions: [which number, Which of their numbers], values: [mobile, home, work, office, cell, landline]}
    app: {descriptions: [service, App to call with], list: app}
  templates:
    - "call {contact_name}"
    - "dial {phone_number}"
    - "start a {call_type} call with {contact_name}"
    - "can you ring {business_name} for me"
    - "call {contact_name} {line_type}"
    - "I want to talk to {contact_name} on {app}"
    - "make a {app} {call_type} call"
    - "phone {business_name} on {phone_number}"
    - "try the {line_type} number instead"
    - "please connect me to {contact_name} at {business_name}"
    - "{call_type} call {phone_number}"
    - "use {app} to call {phone_number}"
    - "get {contact_name} on the phone"
    - "is {phone_number} the {line_type} number for {contact_name}"
    - "I need to speak to someone at {business_name}"
    - "switch to a {call_type} call"
    - "{app} {contact_name}"
    - "give {contact_name} a call on the {line_type} line"
    - "place a call to the restaurant {business_name}"
    - redial
    - "add {contact_name} to this {call_type} call"
    - "call back {business_name} please"

send_email_hotel:
  slots:
    recipient_name: {descriptions: [to, Who gets the email], list: person}
    recipient_address: {descriptions: [email, Address to send to], list: email}
    copy_name: {descriptions: [cc, Who is copied], list: first_name}
    subject_text: {descriptions: [subject, Subject of the email], values: [project update, invoice for March, weekend plans, meeting notes, job application, travel details, thank you, rent, new schedule, order problem]}
    attachment_type: {descriptions: [file kind, Kind of attachment], values: [photo, document, PDF, spreadsheet, receipt, contract, presentation]}
    attachment_name: {descriptions: [file, Name of the attachment], list: title}
    send_time: {descriptions: [when, When to send it], list: moment}
  templates:
    - "email {recipient_name} about {subject_text}"
    - "send the {attachment_type} {attachment_name} to {recipient_address}"
    - "write to {recipient_name} and copy {copy_name}"
    - "can you send this {send_time}"
    - "new email to {recipient_address} subject {subject_text}"
    - "attach the {attachment_name} {attachment_type}"
    - "I want to email a {attachment_type} to {recipient_name} {send_time}"
    - "cc {copy_name} on the {subject_text} email"
    - "mail {recipient_name} {attachment_name}"
    - "please schedule a message to {recipient_address} {send_time}"
    - "make the subject {subject_text}"
    - "send {recipient_name} the {attachment_type} with {copy_name} in copy"
    - "compose an email to {recipient_name} at {recipient_address}"
    - "I need to get {attachment_name} to {recipient_name} {send_time}"
    - "draft a note regarding {subject_text}"
    - "include {copy_name} as well"
    - "forward the {subject_text} {attachment_type} to {recipient_address}"
    - could you write an email for me
    - "send it to {recipient_name} {send_time}"
    - "add the {attachment_type} called {attachment_name}"
    - "{recipient_name} {subject_text}"
    - "blind copy {copy_name} and send"

switch_device_india:
  slots:
    device_type: {descriptions: [appliance, Kind of device], values: [light, fan, heater, TV, plug, lamp, air conditioner, speaker, coffee maker, humidifier]}
    device_name: {descriptions: [label, What the user calls the device], list: nickname}
    room: {descriptions: [location, Room it is in], list: room}
    power_state: {descriptions: [state, On or off], values: ["on", "off", back on, back off]}
    device_scope: {descriptions: [which, Which of the devices], values: [every, the other, this, that, the main, each]}
    when: {descriptions: [time, When to do it], list: moment}
  templates:
    - "turn {power_state} the {room} {device_type}"
    - "switch {device_name} {power_state}"
    - "can you turn {device_scope} {device_type} {power_state} {when}"
    - "{room} {device_type} {power_state}"
    - "is the {device_type} in the {room} {power_state}"
    - "I want the {device_name} {device_type} {power_state} {when}"
    - "please put {device_scope} {device_type} {power_state}"
    - "turn everything {power_state} in the {room}"
    - "power {power_state} the {device_type} called {device_name}"
    - "{when} switch {power_state} the {device_type}"
    - "make sure {device_scope} {room} {device_type} is {power_state}"
    - "did I leave {device_name} {power_state}"
    - "schedule the {device_type} to come {power_state} {when}"
    - "I meant {device_scope} one"
    - "which {device_type} is still {power_state}"
    - "could you get the {room} {device_type} for me"
    - "{device_name} {power_state} {when}"
    - "keep the {device_type} {power_state}"
    - what devices are connected
    - "toggle {device_name} in the {room}"
    - "I need {device_scope} {device_type} {power_state} now"
    - "restart the {device_name} {device_type}"

adjust_setting_juliet:
  slots:
    setting_name: {descriptions: [attribute, Setting to change], values: [volume, brightness, temperature, speed, contrast, bass, font size, sensitivity, humidity]}
    setting_value: {descriptions: [number, Number to set], values: ["5", "20", seventy, "100", three, "68", fifty, "12", eight, "35"]}
    value_unit: {descriptions: [unit, Unit of the number], values: [percent, degrees, points, steps, levels]}
    change_direction: {descriptions: [way, Up or down], values: [up, down, higher, lower, increase, decrease]}
    target_device: {descriptions: [device, Device to change], values: [phone, TV, thermostat, speaker, tablet, fan, monitor, headphones]}
    brand: {descriptions: [make, Maker of the device], list: brand}
  templates:
    - "set the {setting_name} to {setting_value} {value_unit}"
    - "{target_device} {setting_name} {change_direction}"
    - "turn the {setting_name} {change_direction} by {setting_value} {value_unit}"
    - "can you change the {setting_name} on my {brand} {target_device}"
    - "{setting_name} {setting_value}"
    - "I want the {target_device} at {setting_value} {value_unit}"
    - "what is the {target_device} {setting_name} now"
    - "go {setting_value} {value_unit} {change_direction}"
    - "please put the {brand} {setting_name} at {setting_value}"
    - "make the {setting_name} a bit {change_direction}"
    - "how do I adjust {setting_name} on a {brand}"
    - "limit the {target_device} {setting_name} to {setting_value}"
    - "is {setting_value} {value_unit} the maximum"
    - "{brand} {target_device} {setting_value} {value_unit}"
    - "I need the {setting_name} {change_direction} on the {target_device}"
    - "reset the {setting_name}"
    - "change it to {setting_value}"
    - "show the {setting_name} in {value_unit}"
    - open settings
    - "could you move it {change_direction} a little"
    - "give me {setting_value} {value_unit} {setting_name}"
    - "keep the {brand} {target_device} at {setting_value}"

create_event_kilo:
  slots:
    event_title: {descriptions: [name, Name of the event], list: title}
    event_type: {descriptions: [kind, Kind of event], values: [meeting, appointment, lunch, call, party, class, dinner, interview, rehearsal, conference]}
    guest_name: {descriptions: [with, Who is invited], list: person}
    venue_name: {descriptions: [place, Where it happens], list: venue}
    city: {descriptions: [town, Town where it happens], list: city}
    date: {descriptions: [day, Day of the event], list: date}
    start_time: {descriptions: [time, When it starts], list: time}
    duration: {descriptions: [length, How long it lasts], list: duration}
  templates:
    - "schedule a {event_type} with {guest_name} {date}"
    - "add {event_title} to my calendar for {date} {start_time}"
    - "put a {event_type} at {venue_name} in {city} on the calendar"
    - "can you create an event called {event_title}"
    - "I have a {event_type} at {start_time} for {duration}"
    - "{event_type} {guest_name} {date} {start_time}"
    - "book {duration} with {guest_name} at {venue_name}"
    - "set up the {event_title} {event_type} in {city}"
    - "I want to invite {guest_name} to {event_title}"
    - "new {event_type} {date} at {venue_name}"
    - "block {duration} starting at {start_time}"
    - "please note that I am in {city} {date}"
    - "the location is {venue_name} {city}"
    - "make a calendar entry for the {event_type} {event_title}"
    - "I'm seeing {guest_name} at {start_time}"
    - "plan a {event_type} lasting {duration}"
    - "save {event_title} at {venue_name} {date}"
    - "could you arrange a {city} {event_type} with {guest_name}"
    - create an event
    - "it starts at {start_time} {date}"
    - "mark {date} for {event_title}"
    - "add a {start_time} {event_type}"

check_calendar_lima:
  slots:
    entry_kind: {descriptions: [type, Kind of calendar entry], values: [meetings, appointments, events, calls, birthdays, deadlines, classes, reminders]}
    calendar_name: {descriptions: [calendar, Name of the calendar], list: nickname}
    calendar_owner: {descriptions: [whose, Whose calendar], values: [my, our, his, her, the team's, my boss's, their]}
    time_range: {descriptions: [period, Span of time to check], list: period}
    attendee: {descriptions: [person, Who is attending], list: first_name}
    entry_position: {descriptions: [which, Which entries in order], values: [next, first, last, remaining, upcoming, earliest]}
  templates:
    - "what {entry_kind} do I have {time_range}"
    - "show {calendar_owner} {entry_position} {entry_kind}"
    - "is there anything on the {calendar_name} calendar {time_range}"
    - "list {entry_kind} with {attendee}"
    - "can you read {calendar_owner} schedule for {time_range}"
    - "when am I seeing {attendee} {entry_position}"
    - "{calendar_name} {entry_kind} {time_range}"
    - "how many {entry_kind} are in {calendar_owner} diary"
    - "tell me the {entry_position} thing on {calendar_name}"
    - "I want to see {calendar_owner} {calendar_name} calendar"
    - "do I have any {entry_kind} with {attendee} {time_range}"
    - "what comes {entry_position}"
    - "check {time_range} for {entry_kind}"
    - "is {attendee} coming to the {entry_position} one"
    - "open the calendar named {calendar_name}"
    - "give me {calendar_owner} agenda"
    - "find {entry_kind} in {calendar_name} that include {attendee}"
    - "am I busy {time_range}"
    - "where are the {entry_position} {entry_kind} being held"
    - am I free
    - "please go through {calendar_owner} {entry_kind} {time_range}"
    - "{attendee} {entry_kind}"

set_reminder_mike:
  slots:
    task_description: {descriptions: [what, What to be reminded of], values: [pay the rent, take my medicine, call the dentist, buy flowers, feed the cat, send the report, renew my passport, take out the trash, book the tickets, check the oven]}
    remind_time: {descriptions: [when, When to remind], list: moment}
    assignee: {descriptions: [who, Who is reminded], values: [me, us, my husband, the kids, everyone, my mother, him]}
    place_name: {descriptions: [where, Place where it triggers], list: venue}
    repeat_interval: {descriptions: [recurrence, How often], list: frequency}
    priority_level: {descriptions: [importance, How important], values: [high, low, urgent, normal, important]}
  templates:
    - "remind {assignee} to {task_description} {remind_time}"
    - "set a reminder to {task_description} {repeat_interval}"
    - "when I get to {place_name} remind {assignee} to {task_description}"
    - "create a {priority_level} priority reminder {remind_time}"
    - "I need to {task_description} {remind_time}"
    - "can you remind {assignee} {repeat_interval}"
    - "reminder {task_description} {place_name}"
    - "don't let {assignee} forget to {task_description}"
    - "{remind_time} tell {assignee} to {task_description}"
    - "mark {task_description} as {priority_level}"
    - "please alert {assignee} at {place_name}"
    - "I want a reminder {repeat_interval} starting {remind_time}"
    - "add {task_description} with {priority_level} priority"
    - "notify {assignee} {remind_time}"
    - "help {assignee} remember to {task_description} at {place_name}"
    - "make it {priority_level} and repeat it {repeat_interval}"
    - new reminder
    - "could you give {assignee} a nudge to {task_description}"
    - "after I leave {place_name} I have to {task_description}"
    - "{task_description} {remind_time}"
    - "show it again {remind_time}"
    - "I should {task_description} {repeat_interval}"

navigate_place_november:
  slots:
    place_name: {descriptions: [destination, Name of the place], list: venue}
    place_type: {descriptions: [category, Kind of place], values: [gas station, hospital, supermarket, cafe, hotel, bank, airport, pharmacy, library, parking garage]}
    town: {descriptions: [city, Town of the destination], list: city}
    province: {descriptions: [state, State or province], list: region}
    nation: {descriptions: [country, Country], list: country}
    distance_hint: {descriptions: [nearness, How near it should be], values: [nearest, closest, nearby, local, next]}
    travel_mode: {descriptions: [by, Way of travelling], values: [car, foot, bike, bus, train, motorcycle]}
  templates:
    - "navigate to {place_name} in {town}"
    - "take me to the {distance_hint} {place_type}"
    - "directions to {town} {province}"
    - "how do I get to the {place_name} {place_type} by {travel_mode}"
    - "find a {place_type} in {town} {nation}"
    - "I want to go to {province} by {travel_mode}"
    - "show the way to the {distance_hint} {place_name}"
    - "can you get me to a {place_type} called {place_name}"
    - "how far is {town} {nation} from here"
    - "route to {place_name} {town} {province}"
    - "is there a {distance_hint} {place_type} I can reach by {travel_mode}"
    - "start navigation to {nation}"
    - "{travel_mode} directions {place_name}"
    - "how long to the {town} {place_type}"
    - "guide me to the {place_type} {place_name} in {province}"
    - "I need a route through {nation}"
    - "where is the {distance_hint} one"
    - "head for {town}"
    - "please map {place_name}, {nation}"
    - stop navigation
    - "what is the best way into {town} by {travel_mode}"
    - "{distance_hint} {place_type} {province}"

navigate_address_oscar:
  slots:
    destination: {descriptions: [to, Address to go to], list: address}
    origin: {descriptions: [from, Area to start from], list: neighbourhood}
    stop_name: {descriptions: [via, Landmark to pass], list: landmark}
    route_choice: {descriptions: [preference, Kind of route], values: [fastest, shortest, cheapest, easiest, scenic, safest]}
    road_type: {descriptions: [avoid, Kind of road to avoid], values: [highways, toll roads, bridges, ferries, unpaved roads, tunnels]}
    departure_time: {descriptions: [leave, When to leave], list: moment}
  templates:
    - "drive to {destination}"
    - "get the {route_choice} route from {origin} to {destination}"
    - "I want to avoid {road_type} on the way to {destination}"
    - "can we go past {stop_name}"
    - "how is traffic from {origin} {departure_time}"
    - "{origin} to {destination} no {road_type}"
    - "add a stop at {stop_name}"
    - "what is the {route_choice} way if I leave {departure_time}"
    - "plan a trip to {destination} {departure_time}"
    - "find a route without {road_type}"
    - "take me to {destination} via {stop_name}"
    - "I'm starting in {origin} {departure_time}"
    - "does the {route_choice} route use {road_type}"
    - "directions {destination} {route_choice}"
    - "how long from {origin} with a stop at {stop_name}"
    - "set the destination to {destination}"
    - "please stay off {road_type} near {stop_name}"
    - "show me the {route_choice} option"
    - "I need to leave for {destination} {departure_time}"
    - show other routes
    - "is {stop_name} on the way to {destination}"
    - "get me out of {origin} the {route_choice} way"

send_text_papa:
  slots:
    contact: {descriptions: [to, Who gets the message], list: first_name}
    group_name: {descriptions: [chat, Group chat to send to], list: nickname}
    message_text: {descriptions: [body, What the message says], values: [I will be late, see you soon, dinner is ready, call me back, thank you so much, I am outside, where are you, good luck today, the meeting is cancelled, I just landed]}
    message_type: {descriptions: [kind, Kind of message], values: [text, message, voice message, SMS, picture message, reply]}
    app_name: {descriptions: [service, App to send with], list: app}
  templates:
    - "send a {message_type} to {contact} saying {message_text}"
    - "tell {contact} {message_text}"
    - "{message_type} {group_name} {message_text}"
    - "can you write to {contact} on {app_name}"
    - "I want to send a {app_name} {message_type}"
    - "let the {group_name} group know {message_text}"
    - "say {message_text} to {contact}"
    - "use {app_name} to tell {contact} that {message_text}"
    - "new {message_type} for {contact}"
    - "post {message_text} in {group_name}"
    - "please send {contact} a {message_type}"
    - "{app_name} {contact} {message_text}"
    - "write {message_text}"
    - "send that to the group {group_name} on {app_name}"
    - "I need to get a {message_type} to {group_name}"
    - "answer {contact} with {message_text}"
    - "change it to {message_text}"
    - "did my {message_type} reach {contact}"
    - "share this with {contact} and {group_name}"
    - send it
    - "open {app_name} and write to {group_name}"
    - "could you tell everyone in {group_name} {message_text}"

install_app_quebec:
  slots:
    app_name: {descriptions: [app, Name of the app], list: app}
    product_type: {descriptions: [kind, Sort of software], values: [app, game, extension, widget, update, plugin, theme, program]}
    publisher_name: {descriptions: [developer, Who publishes it], list: company}
    device: {descriptions: [target, Device to install on], values: [phone, tablet, laptop, watch, TV, desktop, Chromebook]}
    price_class: {descriptions: [cost, Price class], values: [free, paid, premium, cheapest, trial, discounted]}
  templates:
    - "install {app_name}"
    - "download the {app_name} {product_type} on my {device}"
    - "is there a {price_class} version of {app_name}"
    - "get the {product_type} {app_name} by {publisher_name}"
    - "I want a {price_class} {product_type} for my {device}"
    - "can you put {app_name} on the {device}"
    - "find the {publisher_name} {product_type}"
    - "{app_name} {device} download"
    - "please add the {price_class} {publisher_name} {product_type}"
    - "does {app_name} work on this {device}"
    - "I need a {product_type} called {app_name}"
    - "what does {publisher_name} offer for {device}"
    - "set up {app_name} for me"
    - "get {app_name} {price_class}"
    - "show {price_class} things from {publisher_name}"
    - "reinstall the {product_type}"
    - "how do I get the {app_name} {product_type}"
    - "is {app_name} made by {publisher_name}"
    - open the store
    - "send this {product_type} to my {device}"
    - "I'd like to try {app_name}"
    - "buy the {price_class} {app_name} {product_type}"

rate_app_romeo:
  slots:
    product_name: {descriptions: [name, What is being rated], list: app}
    product_kind: {descriptions: [type, Sort of thing rated], values: [app, game, update, skill, extension, call, service, feature]}
    score_value: {descriptions: [score, Score given], values: ["1", two, "3", four, "5", zero, "7", nine, "4.5"]}
    score_limit: {descriptions: [out of, Highest possible score], values: ["5", five, "10", ten, "100"]}
    score_unit: {descriptions: [unit, What the score is counted in], values: [stars, star, points, hearts, marks]}
    product_ref: {descriptions: [which, Words that point to it], values: [this, that, the last, my latest, the new, the previous]}
    comment_text: {descriptions: [review, Short review], values: [easy to use, crashes too often, too many ads, works perfectly, slow to load, worth the money, needs a dark mode]}
  templates:
    - "give {product_name} {score_value} {score_unit}"
    - "rate {product_ref} {product_kind} {score_value} out of {score_limit}"
    - "I'd score the {product_name} {product_kind} a {score_value}"
    - "leave a review saying {comment_text}"
    - "{score_value} {score_unit} for {product_ref} {product_kind}"
    - "can you mark {product_name} {score_value} of {score_limit} {score_unit}"
    - "my feedback on {product_name} is {comment_text}"
    - "{product_ref} {product_kind} deserves {score_value}"
    - "change my {product_name} rating to {score_value} {score_unit}"
    - "on a scale up to {score_limit} it gets {score_value}"
    - "I want to review the {product_kind} {product_name}"
    - "{score_value} {score_unit}, {comment_text}"
    - "submit {score_value}/{score_limit} for {product_name}"
    - "please write {comment_text} for {product_ref} {product_kind}"
    - "how many {score_unit} did I give {product_name}"
    - "put {score_value} for {product_ref} one"
    - "{product_name} {score_value} {score_unit}"
    - "is the rating out of {score_limit}"
    - "tell the developer {comment_text}"
    - I want to leave feedback
    - "the {product_kind} called {product_name} is a {score_value} for me"
    - "post a {score_value} {score_unit} review of {product_ref} {product_kind}"

cast_to_screen_sierra:
  slots:
    media_title: {descriptions: [name, What to play], list: title}
    media_type: {descriptions: [kind, Sort of media], values: [movie, show, video, episode, trailer, documentary, slideshow, concert, cartoon]}
    service_name: {descriptions: [app, App to play from], list: app}
    screen_type: {descriptions: [device, Device to play on], values: [TV, projector, Chromecast, display, monitor, Roku, tablet]}
    room: {descriptions: [location, Room of the screen], list: room}
    language: {descriptions: [audio, Language to play in], list: language}
  templates:
    - "play {media_title} on the {room} {screen_type}"
    - "cast the {media_type} {media_title} from {service_name}"
    - "I want to watch the {media_title} {media_type} in {language}"
    - "put {service_name} on the {screen_type}"
    - "can you send this {media_type} to the {room}"
    - "{media_title} {service_name} {screen_type}"
    - "start a {language} {media_type} on {service_name}"
    - "show {media_title} in the {room}"
    - "stream the {media_type} called {media_title} to my {screen_type}"
    - "continue {media_title} on the {screen_type}"
    - "is {media_title} available in {language} on {service_name}"
    - "move my {media_type} to the {room} {screen_type}"
    - "please open {service_name} in the {room}"
    - "{language} {media_title}"
    - "let me see {media_title}"
    - "mirror this to the {screen_type}"
    - "I'd like a {media_type} on the {screen_type} in {language}"
    - "resume the {service_name} {media_type}"
    - stop casting
    - "use {service_name} to play {media_title}"
    - "get the {media_type} {media_title} going in the {room}"
    - "restart the {media_type}"

speaker_play_tango:
  slots:
    artist_name: {descriptions: [performer, Who performs], list: band}
    audio_title: {descriptions: [name, Name of what to play], list: title}
    audio_kind: {descriptions: [type, Sort of audio], values: [song, album, playlist, track, podcast, audiobook, station, single]}
    speaker_name: {descriptions: [device, Name of the speaker], list: nickname}
    playback_mode: {descriptions: [mode, How to play it], values: [shuffle, repeat, loop, in order, quietly, from the start]}
    volume_level: {descriptions: [volume, Volume], list: percent}
  templates:
    - "play {audio_title} by {artist_name} on {speaker_name}"
    - "put on the {audio_kind} {audio_title}"
    - "{artist_name} {playback_mode}"
    - "can you play a {artist_name} {audio_kind} at {volume_level}"
    - "I want to hear the {audio_title} {audio_kind} on the {speaker_name} speaker"
    - "start {audio_title} {playback_mode}"
    - "{speaker_name} volume {volume_level}"
    - "send this {audio_kind} to {speaker_name}"
    - "let me listen to {artist_name}"
    - "play {artist_name} {audio_title}"
    - "please set the {audio_kind} to {playback_mode}"
    - "I'd like {audio_title} at {volume_level} volume"
    - "use the speaker called {speaker_name}"
    - "is there a {audio_kind} named {audio_title}"
    - "{playback_mode} my {audio_title} {audio_kind}"
    - "something by {artist_name} on {speaker_name} please"
    - "resume the {audio_kind} at {volume_level}"
    - "switch {speaker_name} to {playback_mode}"
    - skip this
    - "could I get {artist_name}'s {audio_kind} {audio_title}"
    - "queue up {audio_title}"
    - "any {audio_kind} from {artist_name} will do"

set_thermostat_uniform:
  slots:
    temperature_value: {descriptions: [degrees, Temperature number], values: ["68", "72", twenty, "19", "21.5", seventy five, "64", "23", eighteen]}
    temperature_unit: {descriptions: [scale, Unit of temperature], values: [degrees, Celsius, Fahrenheit, degrees C, degrees Fahrenheit]}
    climate_mode: {descriptions: [mode, Operating mode], values: [heat, cool, auto, eco, fan, away, dry]}
    zone_name: {descriptions: [room, Room to control], list: room}
    start_time: {descriptions: [when, When to start], list: moment}
    hold_duration: {descriptions: [for, How long to hold it], list: duration}
  templates:
    - "set the {zone_name} to {temperature_value} {temperature_unit}"
    - "switch to {climate_mode} mode {start_time}"
    - "make it {temperature_value} for {hold_duration}"
    - "can you {climate_mode} the {zone_name} to {temperature_value}"
    - "thermostat {temperature_value} {temperature_unit} {start_time}"
    - "I want {climate_mode} on for {hold_duration}"
    - "what is the {zone_name} temperature in {temperature_unit}"
    - "{zone_name} {climate_mode} {temperature_value}"
    - "keep it at {temperature_value} {temperature_unit} for {hold_duration}"
    - "please have the {zone_name} ready {start_time}"
    - "is the thermostat on {climate_mode}"
    - "change the temperature to {temperature_value}"
    - "I need it to be {temperature_value} {temperature_unit} {start_time}"
    - "pause the {zone_name} thermostat for {hold_duration}"
    - "use {temperature_unit} from now on"
    - "put the house in {climate_mode} at {temperature_value}"
    - "how long until it reaches {temperature_value}"
    - "run {climate_mode} {start_time} for {hold_duration}"
    - it is too cold in here
    - "could you bring the {zone_name} down to {temperature_value} {temperature_unit}"
    - "schedule {temperature_value} {start_time}"
    - "turn off {climate_mode} in the {zone_name}"

change_light_victor:
  slots:
    light_name: {descriptions: [device, Name of the light or group], list: nickname}
    light_type: {descriptions: [fixture, Kind of light], values: [lamp, lights, bulb, light strip, ceiling light, spotlight, night light]}
    color: {descriptions: [colour, Colour wanted], list: colour}
    brightness_level: {descriptions: [level, Brightness], list: percent}
    shade_attribute: {descriptions: [tone, Tone of the light], values: [warm, soft, bright, pale, deep, cool, dark]}
    area: {descriptions: [room, Room], list: room}
  templates:
    - "make the {area} {light_type} {color}"
    - "dim {light_name} to {brightness_level}"
    - "set the {light_type} to {shade_attribute} {color}"
    - "can you change the {light_name} {light_type} to {color}"
    - "{area} {brightness_level} {color}"
    - "I want {shade_attribute} lighting in the {area}"
    - "turn the {light_type} up to {brightness_level}"
    - "please use {color} for {light_name}"
    - "{shade_attribute} {color} at {brightness_level}"
    - "is the {area} {light_type} at {brightness_level}"
    - "change the {light_type} called {light_name} to something {shade_attribute}"
    - "I'd like the {area} in {color}"
    - "brighten the {area} {light_type}"
    - "{light_name} {color}"
    - "can the {light_type} do {color}"
    - "lower everything to {brightness_level}"
    - "give me a {shade_attribute} glow from the {light_type}"
    - "what colour is {light_name}"
    - go back to normal
    - "put {light_name} in the {area} on {brightness_level}"
    - "try a {shade_attribute} {color} instead"
    - "switch my {light_type} to {color} please"

search_photos_whiskey:
  slots:
    person_name: {descriptions: [who, Who is in the picture], list: first_name}
    location_name: {descriptions: [place, Landmark where it was taken], list: landmark}
    country: {descriptions: [nation, Country where it was taken], list: country}
    image_type: {descriptions: [kind, Kind of picture], values: [photos, pictures, videos, selfies, screenshots, images, clips]}
    subject_description: {descriptions: [content, What it shows], values: [dogs, food, sunsets, flowers, a red car, the beach, children playing, snow, boats, a wedding]}
    year: {descriptions: [taken, Year taken], list: year}
    result_count: {descriptions: [how many, How many to show], list: count}
  templates:
    - "show me {image_type} of {person_name}"
    - "find {image_type} from {country} in {year}"
    - "{location_name} {image_type}"
    - "do I have any {image_type} with {subject_description}"
    - "I want to see {person_name} at {location_name}"
    - "get {result_count} {image_type} of {subject_description}"
    - "search for {subject_description} in {country}"
    - "can you pull up my {year} {country} {image_type}"
    - "what did I take at {location_name} in {year}"
    - "look for {person_name} with {subject_description}"
    - "give me the best {result_count} from {year}"
    - "where are the {image_type} of {location_name} {country}"
    - "{person_name} {year}"
    - "display {result_count} {image_type} of {person_name}"
    - "is there anything showing {subject_description}"
    - "I am trying to find {image_type} taken near {location_name}"
    - "how many {image_type} are from {country}"
    - "only show {result_count}"
    - open my gallery
    - "please find {subject_description} {image_type}"
    - "when was {person_name} in {country}"
    - "{image_type} {subject_description} {year}"

take_note_xray:
  slots:
    note_text: {descriptions: [content, What the note says], list: note}
    note_title: {descriptions: [name, Title of the note], list: title}
    notebook_name: {descriptions: [folder, Notebook to keep it in], list: nickname}
    note_type: {descriptions: [kind, Kind of note], values: [note, memo, checklist, voice memo, journal entry, draft, list]}
    tag: {descriptions: [label, Tag to give it], values: [work, personal, ideas, school, finance, travel, family, urgent]}
  templates:
    - "make a {note_type} that says {note_text}"
    - "create a {note_type} called {note_title} in {notebook_name}"
    - "write down {note_text}"
    - "add {note_text} to {note_title}"
    - "I want a new {tag} {note_type}"
    - "save this to my {notebook_name} notebook"
    - "can you tag the {note_title} {note_type} as {tag}"
    - "{note_type} {note_text}"
    - "start a {note_type} in {notebook_name}"
    - "title it {note_title}"
    - "put {note_text} under {tag}"
    - "please record a {note_type} for {notebook_name}"
    - "open the {note_type} {note_title} and add {note_text}"
    - "I need to remember {note_text}"
    - "label it {tag} and keep it in {notebook_name}"
    - "new {note_type} {note_title}"
    - "in {notebook_name} write {note_text}"
    - "could you save {note_title} with the {tag} tag"
    - take this down
    - "begin a {note_type} named {note_title}"
    - "keep {note_text} in a {note_type}"
    - "move {note_title} to {notebook_name}"

share_document_yankee:
  slots:
    document_title: {descriptions: [name, Name of the document], list: title}
    document_type: {descriptions: [kind, Kind of document], values: [file, folder, sheet, doc, deck, report, form, album]}
    recipient: {descriptions: [person, Who it is shared with], list: person}
    team_name: {descriptions: [group, Group it is shared with], list: nickname}
    access_level: {descriptions: [permission, What they may do], values: [view, edit, comment, read only, full, owner]}
    expiry_date: {descriptions: [until, When access ends], list: date}
  templates:
    - "share {document_title} with {recipient}"
    - "give {recipient} {access_level} access to the {document_type}"
    - "send the {document_title} {document_type} to {team_name}"
    - "can {team_name} have {access_level} rights until {expiry_date}"
    - "I want to share the {document_type} {document_title}"
    - "let {recipient} {access_level} it"
    - "{document_title} {recipient} {access_level}"
    - "make a link that expires {expiry_date}"
    - "add the {team_name} group to this {document_type}"
    - "please invite {recipient} to {document_title} until {expiry_date}"
    - "does {recipient} have access to {document_title}"
    - "change {team_name} to {access_level}"
    - "stop sharing the {document_type} {expiry_date}"
    - "I need {recipient} to see the {document_type} called {document_title}"
    - "create a {access_level} link for {document_title}"
    - "open up my {document_type} to everyone in {team_name}"
    - "extend {recipient}'s access to {expiry_date}"
    - "who can see {document_title}"
    - share this
    - "could you pass {recipient} the {document_type}"
    - "remove {team_name} from {document_title}"
    - "grant {access_level} permission on the {document_title} {document_type}"

search_mail_zulu:
  slots:
    sender_name: {descriptions: [from, Who sent it], list: person}
    company_name: {descriptions: [organisation, Company that sent it], list: company}
    mail_topic: {descriptions: [about, What it is about], list: topic}
    mail_status: {descriptions: [state, State of the mail], values: [unread, new, starred, sent, deleted, important, archived]}
    mail_type: {descriptions: [kind, Kind of mail], values: [emails, messages, newsletters, receipts, invitations, replies, drafts]}
    received_date: {descriptions: [when, When it arrived], list: past_date}
    result_limit: {descriptions: [how many, How many to show], list: count}
  templates:
    - "show {mail_status} {mail_type} from {sender_name}"
    - "did {company_name} write to me {received_date}"
    - "find {mail_type} about {mail_topic}"
    - "read my last {result_limit} {mail_type}"
    - "is there anything {mail_status} from {company_name}"
    - "{sender_name} {mail_topic}"
    - "what did {sender_name} send {received_date}"
    - "I want to see {company_name} {mail_type}"
    - "search my inbox for {mail_topic}"
    - "can you list {result_limit} {mail_status} {mail_type}"
    - "look for {sender_name} at {company_name}"
    - "any {mail_type} {received_date}"
    - "how many {mail_status} {mail_type} do I have"
    - "get the {mail_topic} {mail_type} from {received_date}"
    - "open the top {result_limit} from {sender_name}"
    - "has {sender_name} said anything about {mail_topic}"
    - "{mail_status} {company_name} {mail_type}"
    - "please check for {mail_type} from {sender_name}"
    - check my inbox
    - "I only need {result_limit} results"
    - "where is the one {company_name} sent about {mail_topic}"
    - "filter by {mail_status}"

start_workout_amber:
  slots:
    workout_type: {descriptions: [activity, Kind of exercise], values: [run, walk, bike ride, swim, yoga session, hike, row, strength workout, stretch]}
    goal_value: {descriptions: [target, Goal as a number], values: ["5", "30", ten, "500", three, "45", "10000", twenty, "2.5"]}
    goal_unit: {descriptions: [unit, Unit of the goal], values: [miles, minutes, kilometres, calories, steps, laps, km]}
    environment_type: {descriptions: [where, Indoors or outdoors], values: [indoor, outdoor, treadmill, pool, trail, open water]}
    intensity_level: {descriptions: [effort, How hard], values: [easy, moderate, hard, light, intense, slow]}
    coach_name: {descriptions: [trainer, Trainer who leads it], list: person}
  templates:
    - "start a {environment_type} {workout_type}"
    - "track a {goal_value} {goal_unit} {workout_type}"
    - "I want a {intensity_level} {workout_type} with {coach_name}"
    - "set my goal to {goal_value} {goal_unit}"
    - "begin {intensity_level} {environment_type} {workout_type}"
    - "can you record my {workout_type}"
    - "find a {coach_name} {workout_type} of {goal_value} {goal_unit}"
    - "I'm going for a {workout_type}"
    - "{workout_type} {goal_value} {goal_unit} {intensity_level}"
    - "tell me when I reach {goal_value} {goal_unit}"
    - "switch to {environment_type} mode"
    - "is there something {intensity_level} from {coach_name}"
    - "let's do {goal_value} {goal_unit} {environment_type}"
    - "play the class by {coach_name}"
    - "measure this {workout_type} in {goal_unit}"
    - "please log a {intensity_level} {workout_type}"
    - "make it {goal_value} instead"
    - "does {coach_name} have a {environment_type} {workout_type}"
    - end my session
    - "I'd like to {workout_type} for {goal_value} {goal_unit}"
    - "keep it {intensity_level} today"
    - "resume the {workout_type}"

check_health_stat_birch:
  slots:
    stat_name: {descriptions: [metric, Health figure], values: [steps, heart rate, sleep, calories, weight, blood pressure, distance, stress, active minutes]}
    summary_type: {descriptions: [aggregate, Kind of summary], values: [average, total, highest, lowest, daily, current]}
    time_range: {descriptions: [period, Span of time], list: period}
    user_name: {descriptions: [person, Whose data], list: first_name}
    device_brand: {descriptions: [source, Maker of the tracker], values: [Fitbit, Garmin, Apple, Samsung, Oura, Polar, Withings, Whoop, Amazfit]}
  templates:
    - "what is my {summary_type} {stat_name}"
    - "show {user_name}'s {stat_name} {time_range}"
    - "{summary_type} {stat_name} {time_range}"
    - "get {stat_name} from my {device_brand}"
    - "how was my {stat_name} {time_range}"
    - "can you compare my {stat_name} with {user_name}"
    - "I want the {device_brand} {summary_type} for {time_range}"
    - "tell me {user_name}'s {summary_type} {stat_name}"
    - "did my {device_brand} record anything {time_range}"
    - "check my {stat_name}"
    - "{device_brand} {stat_name} chart"
    - "has my {stat_name} improved {time_range}"
    - "send {user_name} my {stat_name}"
    - "give me the {summary_type} figure"
    - "is {user_name} wearing the {device_brand}"
    - "I'd like to know my {stat_name} for {time_range}"
    - "look up {summary_type} {stat_name} on the {device_brand} watch"
    - "how is {user_name} doing {time_range}"
    - how am I doing
    - "please graph {stat_name}"
    - "is my {summary_type} {stat_name} normal"
    - "read out my {stat_name}"

create_ticket_cedar:
  slots:
    ticket_type: {descriptions: [kind, Kind of ticket], values: [bug, task, ticket, issue, request, story, incident]}
    problem_description: {descriptions: [summary, What is wrong], values: [the page will not load, login fails, the printer is offline, payments time out, images are missing, the app crashes on start, search returns nothing, the report is blank]}
    project_name: {descriptions: [project, Project it belongs to], list: nickname}
    assignee_name: {descriptions: [owner, Who should work on it], list: person}
    priority_level: {descriptions: [priority, How urgent], values: [high, low, medium, critical, urgent, lowest]}
    customer_name: {descriptions: [client, Customer affected], list: company}
    due_date: {descriptions: [deadline, When it is due], list: date}
  templates:
    - "create a {priority_level} priority {ticket_type} in {project_name}"
    - "open a {ticket_type} saying {problem_description}"
    - "assign it to {assignee_name} due {due_date}"
    - "{customer_name} reports that {problem_description}"
    - "I want to file a {project_name} {ticket_type}"
    - "can you make a {ticket_type} for {assignee_name}"
    - "new {priority_level} {ticket_type} {customer_name}"
    - "log that {problem_description} under {project_name}"
    - "this has to be fixed by {due_date}"
    - "raise a {ticket_type} for {customer_name} and give it to {assignee_name}"
    - "set the priority to {priority_level}"
    - "add a {ticket_type} to the {project_name} project for {due_date}"
    - "tell {assignee_name} {problem_description}"
    - "{problem_description}, mark it {priority_level}"
    - "please report this {ticket_type}"
    - "{customer_name} needs an answer {due_date}"
    - "put it in {project_name}"
    - "{assignee_name} {ticket_type} {due_date}"
    - I need to report something
    - "submit a {ticket_type} because {problem_description}"
    - "make {assignee_name} the owner"
    - "is there already a {customer_name} {ticket_type}"

lookup_record_dune:
  slots:
    record_type: {descriptions: [entity, Kind of record], values: [customer, order, invoice, account, contact, supplier, contract, employee, shipment]}
    record_name: {descriptions: [name, Name on the record], list: company}
    record_id: {descriptions: [number, Reference of the record], list: code}
    field_name: {descriptions: [attribute, Detail wanted], values: [address, phone number, status, balance, owner, due date, email, total, history]}
    record_status: {descriptions: [state, State of the record], values: [open, closed, active, overdue, pending, cancelled]}
    city: {descriptions: [location, Town on the record], list: city}
  templates:
    - "look up {record_type} {record_id}"
    - "what is the {field_name} for {record_name}"
    - "find the {record_status} {record_name} {record_type}"
    - "show every {record_status} {record_type} in {city}"
    - "{record_id} {field_name}"
    - "can you get the {record_type} named {record_name}"
    - "I need the {field_name} of {record_type} {record_id}"
    - "is {record_id} still {record_status}"
    - "search for {record_name} {city}"
    - "pull up the {record_name} {field_name}"
    - "do we have a {record_type} in {city}"
    - "open {record_id}"
    - "give me the {record_type} {field_name}"
    - "which {record_type} belongs to {record_name}"
    - "{city} {record_status} {record_type} list"
    - "tell me about the {record_type} {record_name}"
    - "please check the {field_name} on {record_id}"
    - "does {record_name} have anything {record_status}"
    - search the database
    - "I want the {city} {record_type}'s {field_name}"
    - "who is {record_id} for"
    - "view {record_name}"

show_report_ember:
  slots:
    metric_name: {descriptions: [measure, Figure wanted], values: [sales, revenue, profit, visitors, orders, signups, costs, downloads, returns]}
    chart_type: {descriptions: [view, How to show it], values: [table, bar chart, line graph, pie chart, map, report, summary]}
    location: {descriptions: [place, Country concerned], list: country}
    time_range: {descriptions: [period, Span of time], list: period}
    product_name: {descriptions: [brand, Brand concerned], list: brand}
    group_level: {descriptions: [by, How it is grouped], values: [day, week, month, store, category, city, channel]}
  templates:
    - "show {metric_name} for {location} {time_range}"
    - "I want a {chart_type} of {product_name} {metric_name}"
    - "{metric_name} by {group_level}"
    - "what were {product_name} {metric_name} {time_range}"
    - "can you make a {location} {chart_type}"
    - "give me {metric_name} per {group_level} as a {chart_type}"
    - "{location} {product_name} {metric_name}"
    - "how did {product_name} do in {location}"
    - "open the {metric_name} {chart_type} for {time_range}"
    - "break it down by {group_level}"
    - "I need numbers for {time_range}"
    - "plot {location} {metric_name} by {group_level}"
    - "is there a {chart_type} for {product_name}"
    - "how many {metric_name} did we have {time_range}"
    - "filter to {location}"
    - "please export the {metric_name} {chart_type}"
    - "which {group_level} had the most {metric_name}"
    - "change this to a {chart_type}"
    - refresh the dashboard
    - "get {product_name} results by {group_level} {time_range}"
    - "display {metric_name}"
    - "are {metric_name} up in {location}"

compare_devices_fern:
  slots:
    first_brand: {descriptions: [brand a, First brand compared], list: brand}
    second_brand: {descriptions: [brand b, Second brand compared], list: brand}
    product_category: {descriptions: [kind, Kind of device], values: [phone, smartwatch, speaker, router, TV, doorbell, laptop, tablet, robot vacuum, thermostat]}
    product_attribute: {descriptions: [feature, What is compared], values: [battery life, price, screen size, sound quality, weight, range, storage, camera, warranty]}
    comparison_choice: {descriptions: [comparative, Word of comparison], values: [better, cheaper, faster, lighter, bigger, more reliable, quieter]}
    price_limit: {descriptions: [budget, Most to spend], list: money}
  templates:
    - "compare {first_brand} and {second_brand}"
    - "which {product_category} is {comparison_choice}, {first_brand} or {second_brand}"
    - "{first_brand} vs {second_brand} {product_attribute}"
    - "is the {first_brand} {product_category} {comparison_choice} than the {second_brand}"
    - "show {product_category} {product_attribute} under {price_limit}"
    - "I want something {comparison_choice} for {price_limit}"
    - "how does {first_brand} {product_attribute} compare to {second_brand}"
    - "what is the difference between a {first_brand} and a {second_brand} {product_category}"
    - "can you rank them by {product_attribute}"
    - "find a {comparison_choice} {product_category} than my {first_brand}"
    - "should I get {first_brand} or {second_brand} with {price_limit}"
    - "{product_category} {product_attribute} comparison"
    - "which has {comparison_choice} {product_attribute}"
    - "put the {first_brand} next to the {second_brand}"
    - "my limit is {price_limit}"
    - "does {second_brand} beat it on {product_attribute}"
    - "help me choose a {product_category} below {price_limit}"
    - "I have a {first_brand} {product_category}, is {second_brand} {comparison_choice}"
    - show them side by side
    - "add {second_brand} to the comparison"
    - "tell me which is {comparison_choice}"
    - "please compare the {product_attribute} of each {product_category}"

add_contact_grove:
  slots:
    given_name: {descriptions: [first name, First name of the contact], list: first_name}
    family_name: {descriptions: [last name, Last name of the contact], list: last_name}
    phone_number: {descriptions: [number, Their number], list: phone}
    email: {descriptions: [address, Their email], list: email}
    employer_name: {descriptions: [company, Where they work], list: company}
    relationship_type: {descriptions: [relation, How they are related], list: relative}
  templates:
    - "add {given_name} {family_name} to my contacts"
    - "save {phone_number} as {given_name}"
    - "new contact {given_name} {family_name} {employer_name}"
    - "my {relationship_type}'s number is {phone_number}"
    - "can you store {email} for {given_name}"
    - "I want to add my {relationship_type} {given_name}"
    - "the last name is {family_name}"
    - "create a card for Mr {family_name} from {employer_name}"
    - "{given_name} {phone_number} {email}"
    - "set {given_name} {family_name} as my {relationship_type}"
    - "put {email} under {employer_name}"
    - "please remember that {given_name} works at {employer_name}"
    - "add the number {phone_number} to {family_name}"
    - "my {relationship_type} has a new email, {email}"
    - "make a contact named {given_name}"
    - "save this caller as {given_name} {family_name}"
    - "is {phone_number} already saved"
    - "update Ms {family_name} with {email}"
    - add a contact
    - "I need {employer_name} {phone_number} in my phone book"
    - "first name {given_name} last name {family_name}"
    - "save my {relationship_type} as a favourite"

delete_item_harbor:
  slots:
    target_type: {descriptions: [kind, Kind of thing to delete], values: [file, photo, note, alarm, event, contact, message, playlist, app, reminder, recording]}
    target_name: {descriptions: [name, Name of the thing], list: title}
    container_name: {descriptions: [from, Where it is kept], list: nickname}
    target_position: {descriptions: [which, Which one by order], list: ordinal}
    target_ref: {descriptions: [pointer, Words pointing to it], values: [this, that, every, the last, the selected, my old]}
    created_date: {descriptions: [date, When it was made], list: past_date}
  templates:
    - "delete the {target_type} {target_name}"
    - "remove {target_name} from {container_name}"
    - "get rid of {target_ref} {target_type}"
    - "erase the {target_position} {target_type} in {container_name}"
    - "can you delete the {target_type} from {created_date}"
    - "I don't need the {target_name} {target_type} anymore"
    - "clear {target_ref} {container_name} {target_type}"
    - "take out the {target_position} one"
    - "please trash {target_name}"
    - "I want {target_ref} {target_type} I made {created_date} removed"
    - "delete everything in {container_name} from {created_date}"
    - "remove a {target_type} called {target_name}"
    - "keep the {target_position} and delete the others"
    - "did you delete {target_name}"
    - "discard {target_ref} one"
    - "{target_name} should not be in {container_name}"
    - "drop the {target_position} {target_type} from {created_date}"
    - "permanently delete {target_ref} {target_type}"
    - empty the trash
    - "could you wipe the {container_name} {target_type}"
    - "delete {target_type} {target_name} please"
    - "how do I remove a {target_type}"

rename_item_iris:
  slots:
    item_kind: {descriptions: [type, Kind of thing renamed], values: [file, folder, device, list, group, album, speaker, channel, tab, project]}
    old_name: {descriptions: [current name, Name it has now], list: nickname}
    new_name: {descriptions: [name, Name it should get], list: nickname}
    item_owner: {descriptions: [whose, Whose it is], values: [my, our, her, his, the shared, their]}
    app: {descriptions: [where, App it lives in], list: app}
  templates:
    - "rename {old_name} to {new_name}"
    - "change the name of {item_owner} {item_kind} to {new_name}"
    - "call this {item_kind} {new_name}"
    - "I want the {old_name} {item_kind} to be called {new_name}"
    - "can you rename the {item_kind} {old_name} in {app}"
    - "{item_owner} {app} {item_kind} needs a new name"
    - "replace the title {old_name} with {new_name}"
    - "name it {new_name}"
    - "use {new_name} instead of {old_name}"
    - "please relabel {item_owner} {old_name} {item_kind}"
    - "in {app} change {old_name} to {new_name}"
    - "the new name is {new_name}"
    - "give {item_owner} {item_kind} the name {new_name}"
    - "how do I rename a {item_kind} in {app}"
    - "{old_name} should be {new_name}"
    - "is there already a {item_kind} named {new_name}"
    - "edit the name of {old_name}"
    - "set the {app} {item_kind} name to {new_name}"
    - change the name back
    - "I'd like {item_owner} {old_name} renamed {new_name}"
    - "why is it still called {old_name}"
    - "retitle the {item_kind} as {new_name}"

pair_device_jade:
  slots:
    accessory_type: {descriptions: [device, Kind of accessory], values: [headphones, speaker, keyboard, watch, mouse, earbuds, controller, printer, car stereo]}
    brand_name: {descriptions: [maker, Maker of the accessory], list: brand}
    host_device: {descriptions: [to, Device to connect to], values: [phone, laptop, TV, tablet, computer, console]}
    connection_type: {descriptions: [over, Way of connecting], values: [Bluetooth, wifi, USB, AirPlay, HDMI, NFC]}
    action: {descriptions: [command, What to do], values: [connect, pair, disconnect, unpair, reconnect, forget]}
    network_name: {descriptions: [network, Name of the network], list: nickname}
  templates:
    - "{action} my {brand_name} {accessory_type}"
    - "can you {action} the {accessory_type} over {connection_type}"
    - "I want my {host_device} on {network_name}"
    - "how do I {action} a {brand_name} {accessory_type} with this {host_device}"
    - "turn on {connection_type}"
    - "{action} {network_name}"
    - "is the {accessory_type} on the {network_name} network"
    - "{brand_name} {connection_type} {accessory_type} setup"
    - "please {action} the {host_device}"
    - "my {host_device} can't see the {brand_name}"
    - "search for a {connection_type} {accessory_type}"
    - "join the {connection_type} network {network_name}"
    - "switch the {accessory_type} to my {host_device}"
    - "I need to {action} it using {connection_type}"
    - "does the {brand_name} support {connection_type}"
    - "add a new {accessory_type}"
    - "{action} {accessory_type} {host_device}"
    - "put the {brand_name} {accessory_type} on {network_name}"
    - show available devices
    - "why won't my {accessory_type} {action}"
    - "use the {brand_name} for sound"
    - "which {accessory_type} is linked to the {host_device}"

translate_phrase_kelp:
  slots:
    source_text: {descriptions: [phrase, Words to translate], values: [good morning, where is the station, how much is this, thank you very much, I have a reservation, can you help me, the bill please, I am lost, see you tomorrow]}
    from_language: {descriptions: [source, Language it is in], list: language}
    to_language: {descriptions: [target, Language wanted], list: language}
    content_type: {descriptions: [kind, Kind of thing to translate], values: [page, message, email, word, sentence, document, sign, conversation]}
    output_mode: {descriptions: [how, How to give the result], values: [aloud, slowly, in writing, on screen, phonetically]}
  templates:
    - "translate {source_text} into {to_language}"
    - "how do you say {source_text} in {to_language}"
    - "turn this {from_language} {content_type} into {to_language}"
    - "{from_language} to {to_language}"
    - "say {source_text} {output_mode}"
    - "can you translate the {content_type} {output_mode}"
    - "I need the {to_language} for {source_text}"
    - "what does this {from_language} {content_type} mean"
    - "{source_text} {to_language}"
    - "give me the {to_language} version {output_mode}"
    - "start a {from_language} {to_language} {content_type}"
    - "I want my {content_type} in {to_language}"
    - "translate from {from_language}"
    - "what is {source_text} in {to_language}"
    - "repeat that {output_mode}"
    - "is this {content_type} in {from_language}"
    - "please put {source_text} from {from_language} into {to_language}"
    - "show the {content_type} in {to_language} {output_mode}"
    - open the translator
    - "help me tell them {source_text}"
    - "change the {content_type} to {to_language}"
    - "I don't understand {from_language}"

convert_units_lotus:
  slots:
    input_value: {descriptions: [number, Number to convert], values: ["5", "100", twelve, "2.5", "350", one, "72", forty, "1000", half a]}
    from_unit: {descriptions: [source unit, Unit it is in], values: [miles, pounds, cups, inches, Fahrenheit, gallons, ounces, feet, acres, kilograms]}
    to_unit: {descriptions: [target unit, Unit wanted], values: [kilometres, grams, millilitres, centimetres, Celsius, litres, metres, tablespoons, hectares, pounds]}
    precision_level: {descriptions: [rounding, How exact], values: [roughly, exactly, approximately, to two decimals, to the nearest whole number]}
  templates:
    - "convert {input_value} {from_unit} to {to_unit}"
    - "how many {to_unit} are in {input_value} {from_unit}"
    - "{input_value} {from_unit} in {to_unit}"
    - "what is {input_value} {from_unit} {precision_level}"
    - "can you give me that in {to_unit}"
    - "I need {from_unit} changed to {to_unit}"
    - "{precision_level} how many {to_unit} is {input_value} {from_unit}"
    - "change {input_value} {from_unit} into {to_unit} please"
    - "{from_unit} {to_unit} converter"
    - "tell me {precision_level} in {to_unit}"
    - "what about {input_value}"
    - "work out {input_value} {from_unit} as {to_unit}"
    - "how do I go from {from_unit} to {to_unit}"
    - "I have {input_value} {from_unit} and want {to_unit}"
    - "is that {precision_level}"
    - "show the {to_unit} for {input_value} {from_unit}"
    - "calculate {input_value} {from_unit} to {to_unit} {precision_level}"
    - "now do {input_value} {from_unit}"
    - convert something for me
    - "use {to_unit} instead"
    - "{to_unit} equivalent of {input_value} {from_unit}"
    - "the recipe says {input_value} {from_unit}"

world_clock_maple:
  slots:
    city_name: {descriptions: [city, City asked about], list: city}
    state_name: {descriptions: [region, State or province], list: region}
    country_name: {descriptions: [country, Country asked about], list: country}
    home_city: {descriptions: [from, City the time is given in], list: city}
    clock_time: {descriptions: [time, Time to convert], list: time}
    info_type: {descriptions: [what, What is wanted], values: [time, date, time zone, time difference, sunrise, sunset, day]}
  templates:
    - "what is the {info_type} in {city_name}"
    - "{city_name} {state_name} {info_type}"
    - "if it is {clock_time} in {home_city} what is it in {city_name}"
    - "tell me the {info_type} in {country_name}"
    - "convert {clock_time} {home_city} to {country_name}"
    - "can you show the {info_type} for {city_name} {country_name}"
    - "how far ahead of {home_city} is {state_name}"
    - "I want to know the {state_name} {info_type}"
    - "add a clock for {city_name}"
    - "is it {clock_time} yet in {country_name}"
    - "{info_type} from {home_city} to {city_name}"
    - "look up {info_type} in {city_name}, {state_name}"
    - "I'm in {home_city} and need to call {country_name}"
    - "when is {clock_time} here in {state_name}"
    - "current {info_type} {country_name}"
    - "does {state_name} change its clocks"
    - "give me {clock_time} in {city_name}"
    - "please check the {city_name} {info_type}"
    - show my clocks
    - "is {city_name} behind {home_city}"
    - "what about {country_name}"
    - "set my home to {home_city}"

check_forecast_nova:
  slots:
    location: {descriptions: [place, Town asked about], list: city}
    forecast_time: {descriptions: [when, When it is for], list: moment}
    weather_type: {descriptions: [condition, Kind of weather], values: [rain, snow, wind, sun, fog, storms, frost, clouds, hail]}
    forecast_detail: {descriptions: [measure, Detail wanted], values: [temperature, humidity, forecast, UV index, wind speed, air quality, visibility]}
    clothing_item: {descriptions: [what to bring, Thing to wear or carry], values: [umbrella, coat, sunscreen, gloves, jacket, boots, hat]}
    place_ref: {descriptions: [relative place, Place relative to the user], values: [here, outside, at home, at work, near me, in town]}
  templates:
    - "what is the {forecast_detail} in {location} {forecast_time}"
    - "will there be {weather_type} {place_ref}"
    - "should I bring my {clothing_item} {forecast_time}"
    - "{location} {forecast_detail}"
    - "is {weather_type} expected in {location} {forecast_time}"
    - "tell me the {forecast_detail} {place_ref} {forecast_time}"
    - "do I need my {clothing_item} in {location}"
    - "can you check for {weather_type} {forecast_time}"
    - "how much {weather_type} will {location} get"
    - "I want the {forecast_detail} for {forecast_time}"
    - "{weather_type} {location} {forecast_time}"
    - "is it {clothing_item} weather {place_ref}"
    - "when will the {weather_type} stop {place_ref}"
    - "show the {location} {forecast_detail} on the screen"
    - "what is it like {place_ref}"
    - "any chance of {weather_type}"
    - "please give me the {forecast_detail}"
    - "will my {clothing_item} be enough for the {weather_type}"
    - how is the weather
    - "I'm going to {location} {forecast_time}, what should I expect"
    - "alert me about {weather_type} in {location}"
    - "read the {forecast_detail} {place_ref}"

add_todo_onyx:
  slots:
    task_title: {descriptions: [task, The task to add], values: [finish the slides, clean the garage, email the landlord, order new cards, review the budget, fix the fence, update my resume, plan the trip, wash the car]}
    board_name: {descriptions: [list, Board or list it goes on], list: nickname}
    board_type: {descriptions: [container, Sort of list], values: [list, board, project, planner, checklist, backlog]}
    due_date: {descriptions: [deadline, When it is due], list: date}
    owner_name: {descriptions: [assignee, Who will do it], list: first_name}
    list_position: {descriptions: [where, Where in the list], values: [top, bottom, end, beginning, front]}
  templates:
    - "add {task_title} to my {board_name} {board_type}"
    - "put {task_title} at the {list_position} of the {board_type}"
    - "{owner_name} has to {task_title} by {due_date}"
    - "new task {task_title} {due_date}"
    - "can you add a task for {owner_name} in {board_name}"
    - "I need to {task_title}"
    - "create {task_title} on the {board_type} called {board_name}"
    - "make it due {due_date}"
    - "{board_name} {task_title} {owner_name}"
    - "move it to the {list_position}"
    - "please give {owner_name} the task {task_title}"
    - "I want {task_title} in {board_name} for {due_date}"
    - "insert this at the {list_position} of {board_name}"
    - "add a card to {owner_name}'s {board_type}"
    - "my {board_type} should include {task_title}"
    - "schedule {task_title} for {due_date}"
    - "append {task_title} to the {board_type} {board_name}"
    - "keep {task_title} at the {list_position}"
    - add a task
    - "could you list {task_title} under {board_name}"
    - "assign that to {owner_name} for {due_date}"
    - "is {task_title} on the {board_type}"

create_collection_pearl:
  slots:
    collection_kind: {descriptions: [type, Sort of thing to create], values: [playlist, folder, album, list, group, channel, notebook, calendar, board]}
    collection_name: {descriptions: [name, Name to give it], list: nickname}
    privacy_level: {descriptions: [visibility, Who can see it], values: [private, public, shared, hidden, secret, collaborative]}
    member_name: {descriptions: [with, Who is added to it], list: person}
    theme: {descriptions: [for, What it is for], list: topic}
    app_name: {descriptions: [in, App to create it in], list: app}
  templates:
    - "create a {collection_kind} called {collection_name}"
    - "make a new {privacy_level} {collection_kind} in {app_name}"
    - "I want a {collection_name} {collection_kind} with {member_name}"
    - "start a {collection_kind} about {theme}"
    - "new {app_name} {collection_kind} {collection_name}"
    - "can you set up a {privacy_level} {theme} {collection_kind}"
    - "name it {collection_name} and keep it {privacy_level}"
    - "add {member_name} to the new {collection_kind}"
    - "I need a place for {theme} in {app_name}"
    - "please create {collection_name}"
    - "open a {collection_kind} for me and {member_name}"
    - "build a {collection_kind} titled {collection_name} for {theme}"
    - "make {collection_name} {privacy_level}"
    - "how do I make a {collection_kind} on {app_name}"
    - "invite {member_name} to {collection_name}"
    - "{privacy_level} {collection_kind} {collection_name}"
    - "I'd like an empty {collection_kind}"
    - "could {member_name} and I have a {theme} {collection_kind}"
    - create a new one
    - "set up {collection_name} in {app_name}"
    - "begin the {collection_kind} {collection_name}"
    - "add another {privacy_level} {collection_kind}"

book_meeting_room_quartz:
  slots:
    space_type: {descriptions: [kind, Kind of space], values: [meeting room, desk, conference room, office, booth, boardroom, studio]}
    building_name: {descriptions: [site, Building it is in], list: venue}
    attendee_count: {descriptions: [people, Number of people], list: count}
    attendee_description: {descriptions: [who, Who is coming], values: [me and my manager, the whole team, two clients and me, our interns, me and a candidate, the board, my colleague and I]}
    booking_date: {descriptions: [day, Day of the booking], list: date}
    start_time: {descriptions: [time, When it starts], list: time}
    equipment_type: {descriptions: [facility, What it must have], values: [projector, whiteboard, screen, speakerphone, webcam, printer]}
    city: {descriptions: [office, Town of the office], list: city}
  templates:
    - "book a {space_type} for {attendee_count} people {booking_date}"
    - "I need a {space_type} with a {equipment_type} at {building_name}"
    - "reserve something for {attendee_description} at {start_time}"
    - "is there a free {city} {space_type} {booking_date} {start_time}"
    - "can you get {attendee_description} a {space_type} in {city}"
    - "{space_type} {building_name} {booking_date}"
    - "find a place with a {equipment_type} for {attendee_count}"
    - "we are {attendee_count} and start at {start_time}"
    - "I want the {building_name} {space_type} for {attendee_description}"
    - "does {building_name} have a {equipment_type}"
    - "hold a {space_type} in {city} for {booking_date}"
    - "please book {building_name} {city} at {start_time}"
    - "it is for {attendee_description}"
    - "which {space_type} seats {attendee_count}"
    - "make a booking for {attendee_count} {booking_date} at {start_time}"
    - "{attendee_description} need a {equipment_type}"
    - "show what is available in {city}"
    - "get me any {space_type} at {start_time}"
    - I want to make a booking
    - "could I have a {space_type} {booking_date}"
    - "add a {equipment_type} to the booking"
    - "change it to {attendee_count} people"

move_meeting_river:
  slots:
    meeting_name: {descriptions: [title, Name of the meeting], list: title}
    meeting_kind: {descriptions: [type, Kind of meeting], values: [meeting, call, appointment, lunch, review, lesson, session]}
    old_time: {descriptions: [from, Time it is at now], list: time}
    new_time: {descriptions: [to, Time to move it to], list: time}
    new_date: {descriptions: [day, Day to move it to], list: date}
    participant: {descriptions: [with, Who it is with], list: person}
    shift_amount: {descriptions: [by, How far to move it], list: duration}
    shift_direction: {descriptions: [way, Earlier or later], values: [earlier, later, back, forward]}
  templates:
    - "move my {old_time} {meeting_kind} to {new_time}"
    - "reschedule {meeting_name} for {new_date}"
    - "push the {meeting_kind} with {participant} {shift_direction} {shift_amount}"
    - "can we do {new_date} {new_time} instead"
    - "make the {meeting_name} {meeting_kind} {shift_amount} {shift_direction}"
    - "I can't make {old_time}, try {new_time}"
    - "ask {participant} if {new_date} works"
    - "change {meeting_name} from {old_time} to {new_time}"
    - "I want to see {participant} {shift_direction}"
    - "delay the {meeting_kind} by {shift_amount}"
    - "{meeting_name} {new_date} {new_time}"
    - "please shift the {old_time} with {participant} to {new_date}"
    - "start the {meeting_kind} {meeting_name} at {new_time}"
    - "tell {participant} we are moving to {new_time}"
    - "is there a slot {shift_amount} {shift_direction}"
    - "postpone my {meeting_kind} until {new_date}"
    - "the {old_time} needs to be {shift_direction}"
    - "find another time for {meeting_name}"
    - I need to reschedule
    - "could you move the {participant} {meeting_kind}"
    - "put it at {new_time} {new_date}"
    - "move everything after {old_time} by {shift_amount}"

print_document_slate:
  slots:
    file_title: {descriptions: [document, Name of what to print], list: title}
    file_kind: {descriptions: [type, Kind of thing to print], values: [document, photo, page, email, ticket, label, PDF, form]}
    copy_count: {descriptions: [copies, Number of copies], list: count}
    color_mode: {descriptions: [colour, Colour or not], values: [color, black and white, grayscale, full colour, mono]}
    paper_size: {descriptions: [size, Size of the paper], values: [A4, letter, A3, legal, A5, "4 by 6"]}
    printer_name: {descriptions: [printer, Which printer], list: nickname}
  templates:
    - "print {file_title}"
    - "I need {copy_count} copies of the {file_title} {file_kind}"
    - "send this {file_kind} to {printer_name}"
    - "can you print it in {color_mode} on {paper_size}"
    - "{copy_count} {color_mode} copies"
    - "print the {file_kind} {file_title} on the {printer_name} printer"
    - "use {paper_size} paper"
    - "I want a {color_mode} {paper_size} {file_kind}"
    - "make {copy_count} more on {printer_name}"
    - "please print my {file_kind} {copy_count} times"
    - "{file_title} {paper_size} {color_mode}"
    - "does {printer_name} print {color_mode}"
    - "get me a printout of {file_title}"
    - "fit the {file_kind} to {paper_size}"
    - "change it to {copy_count}"
    - "could you print the {file_kind} called {file_title}"
    - "is {file_title} done printing"
    - "pick the printer {printer_name}"
    - print this
    - "run off {copy_count} {paper_size} copies of {file_title}"
    - "reprint the {file_kind} in {color_mode}"
    - "cancel {file_title} on {printer_name}"

start_cleaning_tide:
  slots:
    room_name: {descriptions: [area, Room to clean], list: room}
    cleaning_type: {descriptions: [task, Kind of cleaning], values: [vacuum, mop, sweep, clean, scrub, dust]}
    power_level: {descriptions: [strength, Strength setting], values: [quiet, max, normal, turbo, low, strong]}
    robot_name: {descriptions: [device, Name of the robot], list: first_name}
    start_time: {descriptions: [when, When to start], list: moment}
    repeat_count: {descriptions: [passes, Number of passes], list: count}
  templates:
    - "{cleaning_type} the {room_name}"
    - "tell {robot_name} to {cleaning_type} {start_time}"
    - "can you do the {room_name} on {power_level}"
    - "{cleaning_type} {room_name} {repeat_count} times"
    - "send {robot_name} to the {room_name} {start_time}"
    - "I want a {power_level} {cleaning_type}"
    - "start {robot_name} in {power_level} mode"
    - "please {cleaning_type} the house {start_time}"
    - "make {repeat_count} passes in the {room_name}"
    - "{robot_name} {room_name} {power_level}"
    - "schedule the {room_name} {start_time}"
    - "have the robot {cleaning_type} {repeat_count} times on {power_level}"
    - "did {robot_name} finish the {room_name}"
    - "set suction to {power_level}"
    - "the {room_name} needs a {cleaning_type}"
    - "go over it {repeat_count} more times"
    - "ask {robot_name} to begin {start_time}"
    - "could you {cleaning_type} under the table"
    - go back to the charger
    - "I'd like the {room_name} done {start_time}"
    - "only {repeat_count} rounds please"
    - "stop {robot_name}"

deploy_service_umber:
  slots:
    service_name: {descriptions: [app, Service to deploy], values: [api, frontend, billing, auth service, search, worker, gateway, website, notifications, admin portal]}
    environment_name: {descriptions: [target, Where to deploy], values: [production, staging, dev, test, QA, sandbox]}
    version_number: {descriptions: [release, Version to deploy], values: ["1.2.0", v3, "2.14.1", build 482, "0.9", v10.4, "7.0.3", build 77]}
    action: {descriptions: [operation, What to do], values: [deploy, release, roll back, promote, restart, redeploy]}
    region_name: {descriptions: [location, Country of the data centre], list: country}
    approver_name: {descriptions: [approver, Who approves], list: person}
    deploy_time: {descriptions: [when, When to do it], list: moment}
  templates:
    - "{action} {service_name} to {environment_name}"
    - "{action} {service_name} {version_number} {deploy_time}"
    - "can you put {version_number} on {region_name} {environment_name}"
    - "ask {approver_name} to approve {version_number}"
    - "I want to {action} the {service_name} in {region_name}"
    - "is {version_number} live in {environment_name}"
    - "schedule {environment_name} {deploy_time}"
    - "{approver_name} said we can {action}"
    - "{service_name} {environment_name} {version_number}"
    - "please {action} {deploy_time} and tell {approver_name}"
    - "what version of {service_name} is in {region_name}"
    - "update {environment_name} to version {version_number}"
    - "start with {region_name} {deploy_time}"
    - "did {approver_name} sign off on {service_name}"
    - "we need to {action} {environment_name}"
    - "ship the {service_name} changes"
    - "skip {region_name} for now"
    - "could you {action} {version_number}"
    - show recent deployments
    - "cancel the {service_name} job {deploy_time}"
    - "who pushed {version_number} to {environment_name}"
    - "{action} everything in {region_name}"

check_device_status_vale:
  slots:
    machine_type: {descriptions: [device, Kind of machine], values: [washer, dishwasher, printer, car, oven, generator, pump, freezer, router, furnace]}
    machine_name: {descriptions: [label, Name given to the machine], list: nickname}
    status_attribute: {descriptions: [reading, What is asked about], values: [battery, temperature, time remaining, status, signal, fuel level, ink level, pressure]}
    machine_state: {descriptions: [state, State it may be in], values: [running, finished, online, charging, open, idle, locked, empty]}
    site_name: {descriptions: [place, Town where it is], list: city}
    check_date: {descriptions: [day, Day asked about], list: past_date}
  templates:
    - "is the {machine_type} {machine_state}"
    - "what is the {status_attribute} of {machine_name}"
    - "{machine_type} {status_attribute}"
    - "check the {site_name} {machine_type}"
    - "was {machine_name} {machine_state} {check_date}"
    - "can you tell me the {machine_name} {machine_type} {status_attribute}"
    - "show everything {machine_state} in {site_name}"
    - "I want the {status_attribute} from {check_date}"
    - "let me know when the {machine_type} is {machine_state}"
    - "how is the {machine_type} called {machine_name}"
    - "{site_name} {machine_name} {status_attribute}"
    - "did the {machine_type} report any errors {check_date}"
    - "why is my {machine_type} not {machine_state}"
    - "give me the {status_attribute} for each {machine_type} in {site_name}"
    - "look at {machine_name}"
    - "please read the {status_attribute}"
    - "how long has it been {machine_state}"
    - "what happened in {site_name} {check_date}"
    - is everything okay
    - "I need an update on the {machine_type}"
    - "which {machine_type} has the lowest {status_attribute}"
    - "find out if {machine_name} is {machine_state}"

open_item_willow:
  slots:
    resource_class: {descriptions: [kind, Sort of thing to open], values: [app, website, book, project, workbook, game, chat, dashboard, page, presentation, map]}
    resource_title: {descriptions: [name, Name of the thing], list: title}
    program_name: {descriptions: [with, Program to open it in], list: app}
    view_mode: {descriptions: [how, How to show it], values: [full screen, split view, read only, dark mode, a new window, the background]}
    resource_ref: {descriptions: [which, Words pointing to it], values: [my last, the same, that, the previous, the next, my favourite]}
  templates:
    - "open {resource_title}"
    - "launch the {resource_class} {resource_title} in {program_name}"
    - "go to {resource_ref} {resource_class}"
    - "can you show the {resource_title} {resource_class} in {view_mode}"
    - "start {program_name} in {view_mode}"
    - "I want to get back to {resource_ref} {program_name} {resource_class}"
    - "load a {resource_class} named {resource_title}"
    - "bring up {resource_title} with {program_name}"
    - "{resource_title} {view_mode}"
    - "take me to the {resource_class} {resource_title}"
    - "reopen {resource_ref} one"
    - "please put {resource_ref} {resource_class} in {view_mode}"
    - "let me see the {resource_title} {resource_class}"
    - "switch to {program_name}"
    - "I'd like to view {resource_title}"
    - "use {program_name} for this {resource_class}"
    - "{resource_class} {resource_title} please"
    - "display {resource_ref} {resource_class} again"
    - go to the home screen
    - "could you run {resource_title} in {view_mode}"
    - "access my {resource_class} called {resource_title}"
    - "continue with {resource_title}"

move_file_yarrow:
  slots:
    file_name: {descriptions: [name, Name of the file], list: title}
    file_category: {descriptions: [kind, Kind of file], values: [photos, documents, videos, files, invoices, music, attachments, scans]}
    source_folder: {descriptions: [from, Where it is now], list: nickname}
    target_folder: {descriptions: [to, Where it should go], list: nickname}
    operation: {descriptions: [action, What to do], values: [move, copy, upload, transfer, back up, sync]}
    storage_name: {descriptions: [service, Storage to use], values: [Dropbox, Google Drive, OneDrive, iCloud, the USB stick, the SD card, Box]}
  templates:
    - "{operation} {file_name} to {target_folder}"
    - "{operation} my {file_category} from {source_folder} to {target_folder}"
    - "can you {operation} {source_folder} to {storage_name}"
    - "put {file_name} in the {target_folder} folder"
    - "I want the {source_folder} {file_category} on {storage_name}"
    - "take {file_name} out of {source_folder}"
    - "{file_category} to {storage_name} {target_folder}"
    - "please {operation} all {file_category}"
    - "save {file_name} on {storage_name}"
    - "everything in {source_folder} should go to {target_folder}"
    - "I need to {operation} the one called {file_name}"
    - "send these {file_category} to {target_folder}"
    - "did {file_name} reach {storage_name}"
    - "{operation} the folder {source_folder}"
    - "how do I {operation} {file_category} to {storage_name}"
    - "{file_name} belongs in {target_folder}"
    - "get my {file_category} out of {source_folder}"
    - "use {target_folder} as the destination"
    - undo that
    - "could you {operation} {file_name} from {source_folder}"
    - "drop it into {target_folder} on {storage_name}"
    - "{operation} {source_folder} {file_category}"

find_my_device_zinc:
  slots:
    device_kind: {descriptions: [item, What is lost], values: [phone, keys, watch, earbuds, tablet, laptop, wallet, remote, car, bag]}
    owner_ref: {descriptions: [whose, Whose it is], values: [my, our, her, his, my son's, my wife's, Dad's]}
    brand: {descriptions: [make, Maker of the device], list: brand}
    action_type: {descriptions: [command, What to do], values: [find, ring, lock, locate, erase, track]}
    place_name: {descriptions: [where, Place it may be], list: venue}
    lost_date: {descriptions: [when, When it was last seen], list: past_date}
  templates:
    - "{action_type} {owner_ref} {device_kind}"
    - "where is {owner_ref} {brand} {device_kind}"
    - "I left the {device_kind} at {place_name} {lost_date}"
    - "can you {action_type} the {brand}"
    - "is {owner_ref} {device_kind} still at {place_name}"
    - "where was the {device_kind} {lost_date}"
    - "I lost a {brand} {device_kind} {lost_date}"
    - "help me {action_type} it"
    - "show {owner_ref} {device_kind} on the map"
    - "{action_type} {brand} {device_kind}"
    - "it might be near {place_name}"
    - "please {action_type} the {device_kind} if it leaves {place_name}"
    - "make {owner_ref} {device_kind} play a sound"
    - "I haven't seen it since {lost_date}"
    - "I want to {action_type} {owner_ref} {brand}"
    - "how far away is the {device_kind}"
    - "mark the {device_kind} as lost"
    - "was it at {place_name} {lost_date}"
    - list all devices
    - "{owner_ref} {device_kind} is missing"
    - "could you {action_type} the {device_kind} again"
    - "last location of the {brand} {device_kind}"

find_charger_acorn:
  slots:
    station_type: {descriptions: [kind, Kind of station], values: [charger, charging station, gas station, service centre, car wash, parking lot, rest stop]}
    network_name: {descriptions: [operator, Company that runs it], list: company}
    district: {descriptions: [area, Neighbourhood], list: neighbourhood}
    landmark_name: {descriptions: [near, Landmark to be near], list: landmark}
    distance_limit: {descriptions: [radius, Furthest to go], list: distance}
    sort_choice: {descriptions: [best by, How to choose], values: [closest, cheapest, fastest, best rated, least busy]}
    spatial_hint: {descriptions: [relation, Where relative to the place], values: [near, around, close to, next to, not far from, opposite]}
  templates:
    - "find a {station_type} {spatial_hint} {landmark_name}"
    - "where is the {sort_choice} {network_name} {station_type}"
    - "is there a {station_type} within {distance_limit}"
    - "{district} {station_type}"
    - "I need the {sort_choice} {station_type} in {district}"
    - "show {network_name} locations {spatial_hint} {district}"
    - "can you look within {distance_limit} of {landmark_name}"
    - "take me to a {network_name} {station_type}"
    - "what is {spatial_hint} {landmark_name}"
    - "{sort_choice} {station_type} {distance_limit}"
    - "I can only drive {distance_limit}"
    - "does {district} have a {network_name}"
    - "search for the {landmark_name} {station_type}"
    - "sort by {sort_choice}"
    - "I want somewhere {spatial_hint} {district}"
    - "list every {station_type} run by {network_name}"
    - "please pick the {sort_choice} one"
    - "any {station_type} {spatial_hint} my destination"
    - is it open now
    - "get me to the {station_type} at {landmark_name} in {district}"
    - "anything from {network_name} under {distance_limit} away"
    - "I have to stop at a {station_type}"

set_alert_basil:
  slots:
    alert_type: {descriptions: [kind, Kind of alert], values: [alarm, reminder, timer, notification, alert, wake-up call]}
    alert_time: {descriptions: [when, When it goes off], list: moment}
    alert_name: {descriptions: [label, Name of the alert], list: nickname}
    action: {descriptions: [command, What to do with it], values: [set, cancel, snooze, delete, create, turn off, change]}
    device_location: {descriptions: [room, Room where it sounds], list: room}
    sound_type: {descriptions: [tone, Sound it makes], values: [bell, beep, chime, music, radio, vibration, birds]}
  templates:
    - "{action} a {alert_type} {alert_time}"
    - "{action} my {alert_name} {alert_type}"
    - "I want a {sound_type} {alert_type} in the {device_location}"
    - "can you {action} the {alert_type} called {alert_name}"
    - "{alert_type} {alert_time} {device_location}"
    - "use the {sound_type} for {alert_name}"
    - "is there a {alert_type} {alert_time}"
    - "please {action} the {device_location} {alert_type}"
    - "play a {sound_type} {alert_time}"
    - "when is the {alert_name} {alert_type}"
    - "I need a {alert_type} named {alert_name} {alert_time}"
    - "{action} {alert_name}"
    - "make it sound in the {device_location}"
    - "give me a {alert_type} with {sound_type}"
    - "I'd like to {action} the one {alert_time}"
    - "what {alert_type} is next"
    - "{alert_time} ring the {device_location} speaker"
    - "could you {action} that {alert_type}"
    - be quiet
    - "switch the {alert_type} to {sound_type}"
    - "move {alert_name} so it goes off {alert_time}"
    - "new {alert_type} please"

tune_channel_coral:
  slots:
    channel_name: {descriptions: [channel, Name of the channel], values: [CNN, BBC One, ESPN, Discovery, HBO, Fox, Nickelodeon, ITV2, National Geographic, Comedy Central]}
    channel_number: {descriptions: [number, Number of the channel], values: ["4", "101", twelve, "56", "230", seven, "503", "38"]}
    program_title: {descriptions: [show, Name of the programme], list: title}
    program_type: {descriptions: [kind, Kind of programme], values: [show, movie, news, game, series, documentary, match, cartoon]}
    air_time: {descriptions: [when, When it is on], list: moment}
    listing_type: {descriptions: [guide, What listing is wanted], values: [schedule, guide, listings, lineup, air times]}
  templates:
    - "switch to {channel_name}"
    - "go to channel {channel_number}"
    - "what channel is the {program_type} {program_title} on"
    - "show the {channel_name} {listing_type} {air_time}"
    - "is {program_title} on {air_time}"
    - "I want to watch the {program_type} on {channel_number}"
    - "can you get the {listing_type} for {program_title}"
    - "{channel_name} {program_type} {air_time}"
    - "what is on {channel_number} {air_time}"
    - "put on the {program_title} {program_type}"
    - "is {channel_name} number {channel_number}"
    - "find a {program_type} starting {air_time}"
    - "give me the {program_type} {listing_type}"
    - "when does {program_title} air on {channel_name}"
    - "change to {channel_number} please"
    - "open the {listing_type}"
    - "tune in to {channel_name} {air_time}"
    - "I'd like to see {program_title}"
    - next channel
    - "{program_title} {listing_type}"
    - "which {program_type} is {channel_name} showing"
    - "turn to {program_title} on channel {channel_number}"

lock_door_dahlia:
  slots:
    entry_type: {descriptions: [opening, What is locked or opened], values: [door, gate, garage, window, trunk, safe, locker]}
    entry_position: {descriptions: [which, Which one], values: [front, back, side, main, left, upstairs, rear]}
    lock_action: {descriptions: [command, What to do], values: [lock, unlock, open, close, secure, shut]}
    visitor_name: {descriptions: [for, Who is let in], list: person}
    property_name: {descriptions: [place, Name of the property], list: nickname}
    action_time: {descriptions: [when, When to do it], list: moment}
    access_duration: {descriptions: [how long, How long it stays so], list: duration}
  templates:
    - "{lock_action} the {entry_position} {entry_type}"
    - "can you {lock_action} the {entry_type} for {visitor_name}"
    - "{lock_action} everything at {property_name} {action_time}"
    - "let {visitor_name} in for {access_duration}"
    - "{entry_position} {entry_type} {lock_action}"
    - "did I {lock_action} the {property_name} {entry_type}"
    - "I want the {entry_type} to {lock_action} {action_time}"
    - "{visitor_name} is coming to {property_name} {action_time}"
    - "please {lock_action} it for {access_duration}"
    - "check the {entry_position} {entry_type} at {property_name}"
    - "give {visitor_name} access to the {entry_position} {entry_type}"
    - "wait {access_duration} and then {lock_action} the {entry_type}"
    - "I meant the {entry_position} one"
    - "{action_time} {lock_action} the {entry_type}"
    - "has {visitor_name} used the {entry_type}"
    - "{lock_action} {property_name}"
    - "could you hold the {entry_type} for {access_duration}"
    - "why didn't the {entry_position} {entry_type} {lock_action}"
    - is the house safe
    - "I need to {lock_action} my {entry_type}"
    - "schedule {visitor_name} {action_time} for {access_duration}"
    - "{lock_action} every {entry_type}"

reorder_supplies_elm:
  slots:
    supply_type: {descriptions: [item, Supply to order], values: [ink, filters, batteries, toner, vacuum bags, detergent, coffee pods, light bulbs, paper, brush heads]}
    brand_name: {descriptions: [brand, Brand wanted], list: brand}
    order_quantity: {descriptions: [number, How many], list: count}
    pack_unit: {descriptions: [unit, What it is sold in], values: [packs, boxes, cartridges, sets, cases, refills]}
    seller_name: {descriptions: [shop, Who to order from], list: company}
    delivery_date: {descriptions: [when, When it should come], list: date}
    price_limit: {descriptions: [budget, Most to pay], list: money}
  templates:
    - "order {order_quantity} {pack_unit} of {supply_type}"
    - "reorder {brand_name} {supply_type} from {seller_name}"
    - "I need {supply_type} by {delivery_date}"
    - "can you buy {supply_type} for under {price_limit}"
    - "{order_quantity} {brand_name} {pack_unit}"
    - "get more {supply_type} delivered {delivery_date}"
    - "does {seller_name} sell {brand_name} {supply_type}"
    - "add {order_quantity} {pack_unit} to my {seller_name} cart"
    - "don't spend more than {price_limit}"
    - "we are low on {supply_type}"
    - "I want the {brand_name} ones for {price_limit} or less"
    - "please have {seller_name} send them {delivery_date}"
    - "make it {order_quantity} {pack_unit}"
    - "buy the same {supply_type} as last time"
    - "{seller_name} {supply_type} {price_limit}"
    - "can {order_quantity} arrive {delivery_date}"
    - "how much are {brand_name} {pack_unit}"
    - "place an order for {supply_type} with {seller_name}"
    - where is my order
    - "I'd like {brand_name} {supply_type} please"
    - "find cheaper {supply_type}"
    - "send {supply_type} to the office {delivery_date}"

join_meeting_flint:
  slots:
    meeting_title: {descriptions: [name, Name of the meeting], list: title}
    session_type: {descriptions: [kind, Kind of session], values: [meeting, call, webinar, class, conference, huddle, interview]}
    platform_name: {descriptions: [app, Service it runs on], values: [Zoom, Teams, Google Meet, Webex, Skype, FaceTime, Slack, Discord]}
    host_name: {descriptions: [organiser, Who runs it], list: person}
    meeting_code: {descriptions: [id, Code of the meeting], list: code}
    join_mode: {descriptions: [how, How to join], values: [muted, audio only, with video, as a guest, by phone, camera off]}
    start_time: {descriptions: [time, When it starts], list: time}
  templates:
    - "join the {meeting_title} {session_type}"
    - "get me into my {start_time} {platform_name} {session_type}"
    - "join {meeting_code} {join_mode}"
    - "can you connect to {host_name}'s {session_type}"
    - "I want to attend {meeting_title} {join_mode}"
    - "open {platform_name} and enter {meeting_code}"
    - "start the {session_type} with {host_name} at {start_time}"
    - "{platform_name} {meeting_title}"
    - "the code is {meeting_code}"
    - "has {host_name} started {meeting_title}"
    - "dial in to the {start_time} {join_mode}"
    - "please put me in the {session_type} called {meeting_title}"
    - "is the {session_type} on {platform_name}"
    - "tell {host_name} I will join at {start_time}"
    - "rejoin {join_mode}"
    - "I need the link for the {session_type} {meeting_title}"
    - "{platform_name} {session_type} {meeting_code}"
    - "could you enter the {host_name} {session_type} {join_mode}"
    - leave now
    - "go to {meeting_title} on {platform_name}"
    - "which {session_type} is at {start_time}"
    - "try {meeting_code} again"

search_notes_ginger:
  slots:
    search_term: {descriptions: [keyword, What to search for], list: topic}
    entry_type: {descriptions: [kind, Kind of entry], values: [notes, memos, lists, recordings, drafts, clippings, pages]}
    entry_title: {descriptions: [name, Title of the entry], list: title}
    author: {descriptions: [by, Who wrote it], list: first_name}
    month: {descriptions: [written in, Month it was written], list: month}
    sort_order: {descriptions: [order, Which come first], values: [newest, oldest, longest, most relevant, recently edited, pinned]}
  templates:
    - "find my {entry_type} on {search_term}"
    - "read me {entry_title}"
    - "show the {sort_order} {entry_type} from {month}"
    - "what did {author} write about {search_term}"
    - "{search_term} {entry_type} {month}"
    - "is {entry_title} in my {entry_type}"
    - "can you search {author}'s {entry_type}"
    - "I want the {sort_order} one about {search_term}"
    - "look for the title {entry_title}"
    - "do I have anything from {month} on {search_term}"
    - "list {entry_type} {sort_order} first"
    - "where is {entry_title} by {author}"
    - "search {search_term}"
    - "please get the {month} {entry_type}"
    - "which {entry_type} mention {search_term}"
    - "{author} {entry_title}"
    - "I wrote something called {entry_title} in {month}"
    - "give me {author}'s {sort_order} {entry_type}"
    - show everything
    - "does {entry_title} say anything about {search_term}"
    - "help me find some {search_term} {entry_type}"
    - "sort by {sort_order}"

run_routine_hazel:
  slots:
    routine_name: {descriptions: [name, Name of the routine], list: nickname}
    routine_type: {descriptions: [kind, Sort of automation], values: [routine, scene, shortcut, automation, script, macro, workflow]}
    action: {descriptions: [command, What to do with it], values: [run, start, activate, stop, disable, enable, test]}
    trigger_time: {descriptions: [when, When it runs], list: moment}
    repeat_rule: {descriptions: [recurrence, How often], list: frequency}
    room: {descriptions: [where, Room it applies to], list: room}
  templates:
    - "{action} {routine_name}"
    - "{action} the {routine_name} {routine_type} {trigger_time}"
    - "can you {action} my {room} {routine_type}"
    - "I want {routine_name} {repeat_rule}"
    - "schedule the {routine_type} {routine_name} {trigger_time}"
    - "{routine_name} {room}"
    - "please {action} that {routine_type} {repeat_rule}"
    - "is there a {routine_type} called {routine_name}"
    - "use {routine_name} in the {room} {trigger_time}"
    - "what does the {routine_name} {routine_type} do"
    - "{trigger_time} {action} {routine_name}"
    - "make the {room} {routine_type} repeat {repeat_rule}"
    - "I need to {action} a {routine_type}"
    - "did {routine_name} finish"
    - "skip it {trigger_time}"
    - "could you {action} {routine_name} for the {room}"
    - "set {routine_name} to go {repeat_rule}"
    - "which {routine_type} controls the {room}"
    - show what is scheduled
    - "{action} {routine_type} {routine_name}"
    - "time for {routine_name}"
    - "{action} it again"

show_camera_indigo:
  slots:
    camera_name: {descriptions: [camera, Name of the camera], list: nickname}
    camera_location: {descriptions: [place, Room or spot it watches], list: room}
    footage_type: {descriptions: [kind, Kind of view], values: [live feed, recording, clip, snapshot, history, video, stream]}
    object_class: {descriptions: [detected, What was seen], values: [person, car, package, animal, motion, dog, visitor]}
    event_date: {descriptions: [day, Day of the footage], list: past_date}
    event_time: {descriptions: [time, Time of the footage], list: time}
    display_device: {descriptions: [screen, Where to show it], values: [TV, phone, tablet, display, laptop]}
  templates:
    - "show the {camera_location} camera on the {display_device}"
    - "play the {camera_name} {footage_type} from {event_date}"
    - "was there any {object_class} at {event_time}"
    - "I want to see the {camera_location} {footage_type}"
    - "{camera_name} {event_date} {event_time}"
    - "can you find a {footage_type} with a {object_class}"
    - "send the {footage_type} to my {display_device}"
    - "did {camera_name} see a {object_class} {event_date}"
    - "go back to {event_time}"
    - "what happened in the {camera_location} {event_date}"
    - "open the camera called {camera_name}"
    - "{object_class} {footage_type} {camera_location}"
    - "put {camera_name} on the {display_device}"
    - "please save the {event_time} {footage_type}"
    - "is there a {object_class} in the {camera_location}"
    - "let me check the {footage_type}"
    - "I need the {footage_type} from {event_time} {event_date}"
    - "alert my {display_device} about any {object_class}"
    - show all cameras
    - "switch to {camera_name}"
    - "when was the last {object_class}"
    - "hide the {camera_location} view"

water_zone_juniper:
  slots:
    zone_name: {descriptions: [area, Name of the watering zone], list: nickname}
    plant_type: {descriptions: [plants, What is watered], values: [lawn, roses, vegetables, tomatoes, hedge, flower beds, trees, corn, herbs]}
    duration_value: {descriptions: [number, How long as a number], values: ["10", five, "30", twenty, "2", "45", fifteen, one]}
    duration_unit: {descriptions: [unit, Unit of time], values: [minutes, hours, mins, minute, hour, seconds]}
    start_time: {descriptions: [when, When to start], list: moment}
    equipment_type: {descriptions: [system, What does the watering], values: [sprinklers, drip line, hose, pump, misters, valve]}
  templates:
    - "water the {plant_type} for {duration_value} {duration_unit}"
    - "turn on the {zone_name} {equipment_type}"
    - "run the {equipment_type} {start_time}"
    - "{zone_name} {duration_value} {duration_unit}"
    - "can you water {zone_name} {start_time}"
    - "I want the {plant_type} {equipment_type} on for {duration_value} {duration_unit}"
    - "stop the {equipment_type} in {zone_name}"
    - "give the {plant_type} another {duration_value} {duration_unit}"
    - "schedule the {plant_type} {start_time}"
    - "is the {equipment_type} on"
    - "please start the zone called {zone_name}"
    - "{plant_type} {start_time} {duration_value} {duration_unit}"
    - "when was {zone_name} last watered"
    - "delay the {equipment_type} by {duration_value} {duration_unit}"
    - "do the {plant_type} in {zone_name} need water"
    - "make it {duration_value}"
    - "use the {equipment_type} for the {plant_type}"
    - "skip watering {start_time}"
    - stop watering
    - "how many {duration_unit} are left"
    - "I'd like {zone_name} done {start_time}"
    - "could you soak the {plant_type}"

send_robot_kestrel:
  slots:
    robot_type: {descriptions: [machine, Kind of robot], values: [robot, drone, cart, forklift, rover, arm, tug]}
    robot_id: {descriptions: [number, Identifier of the robot], list: code}
    cargo_type: {descriptions: [load, What is carried], values: [box, pallet, parcel, tray, bin, toolkit, sample, crate]}
    cargo_attribute: {descriptions: [quality, Quality of the load], values: [heavy, small, empty, fragile, large, damaged, sealed]}
    pickup_location: {descriptions: [from, Where to collect], values: [the dock, aisle 5, storage, the lab, reception, station 2, the warehouse, shelf B]}
    dropoff_location: {descriptions: [to, Where to deliver], values: [shipping, aisle 9, the workshop, the office, line 1, station 7, the exit, bay 3]}
    recipient_name: {descriptions: [for, Who receives it], list: person}
  templates:
    - "send a {robot_type} to {pickup_location}"
    - "take the {cargo_attribute} {cargo_type} to {dropoff_location}"
    - "have {robot_type} {robot_id} bring a {cargo_type} to {recipient_name}"
    - "move this {cargo_type} from {pickup_location} to {dropoff_location}"
    - "can {robot_id} carry something {cargo_attribute}"
    - "{recipient_name} needs a {cargo_type} at {dropoff_location}"
    - "pick up the {cargo_attribute} one at {pickup_location}"
    - "{robot_id} {dropoff_location}"
    - "I want a {robot_type} for a {cargo_attribute} {cargo_type}"
    - "where is {robot_type} {robot_id}"
    - "deliver it to {recipient_name} in {dropoff_location}"
    - "please fetch a {cargo_type} from {pickup_location}"
    - "is there a free {robot_type} near {pickup_location}"
    - "tell {robot_id} to wait for {recipient_name}"
    - "the {cargo_type} is {cargo_attribute}"
    - "go to {dropoff_location}"
    - "did {recipient_name} get the {cargo_type}"
    - "{cargo_type} {pickup_location} to {dropoff_location}"
    - cancel the delivery
    - "could the {robot_type} come to {pickup_location}"
    - "I need the {cargo_type} taken to {recipient_name}"
    - "call {robot_id} back"

post_update_linden:
  slots:
    post_type: {descriptions: [kind, Kind of post], values: [photo, status, story, video, link, poll, comment, update]}
    post_text: {descriptions: [caption, Words of the post], values: [having a great time, we are hiring, happy new year everyone, look at this view, our shop is open again, thanks for all the wishes, new blog post is up, finally finished]}
    network_name: {descriptions: [site, Where to post], values: [Facebook, Instagram, LinkedIn, Twitter, TikTok, Mastodon, Threads, Pinterest]}
    tagged_name: {descriptions: [tag, Who is tagged], list: person}
    place_name: {descriptions: [location, Place tagged], list: landmark}
    audience_type: {descriptions: [visibility, Who can see it], values: [friends, everyone, family, followers, only me, close friends]}
    post_time: {descriptions: [when, When to post], list: moment}
  templates:
    - "post {post_text} on {network_name}"
    - "share this {post_type} with {audience_type}"
    - "tag {tagged_name} in my {network_name} {post_type}"
    - "upload the {place_name} {post_type} {post_time}"
    - "can you write a {post_type} saying {post_text}"
    - "I want to check in at {place_name} with {tagged_name}"
    - "{network_name} {post_type} {post_text}"
    - "schedule it {post_time} for {audience_type}"
    - "add the location {place_name}"
    - "use the caption {post_text}"
    - "put my {post_type} on {network_name} {post_time}"
    - "make it visible to {audience_type}"
    - "please mention {tagged_name} and say {post_text}"
    - "tell {audience_type} I am at {place_name}"
    - "new {post_type} for {network_name}"
    - "publish {post_time}"
    - "I'd like to share {tagged_name}'s {post_type}"
    - "could you post from {place_name} to {network_name}"
    - delete what I posted
    - "send {post_text} to my {network_name} {audience_type}"
    - "create a {post_type}"
    - "did the {post_type} go up on {network_name}"

block_sender_moss:
  slots:
    contact_name: {descriptions: [who, Person to block], list: person}
    company_name: {descriptions: [business, Business to block], list: company}
    phone_number: {descriptions: [number, Number to block], list: phone}
    channel_type: {descriptions: [kind, What to block], values: [calls, texts, emails, notifications, messages, invitations, ads]}
    action: {descriptions: [command, What to do], values: [block, unblock, mute, report, silence, allow]}
    block_duration: {descriptions: [how long, For how long], list: duration}
  templates:
    - "{action} {contact_name}"
    - "{action} {channel_type} from {phone_number}"
    - "I don't want {company_name} {channel_type} anymore"
    - "can you {action} {contact_name} for {block_duration}"
    - "stop all {channel_type} for {block_duration}"
    - "please {action} the number {phone_number}"
    - "{company_name} keeps sending me {channel_type}"
    - "{action} {company_name} {channel_type}"
    - "is {phone_number} on my blocked list"
    - "I want to {action} {contact_name}'s {channel_type}"
    - "no {channel_type} from {company_name} for {block_duration}"
    - "add {phone_number} to the spam list"
    - "how do I {action} {channel_type}"
    - "did I {action} {contact_name}"
    - "{phone_number} is {company_name}, {action} it"
    - "only let {channel_type} from {contact_name} through"
    - "make that {block_duration}"
    - "could you {action} this sender"
    - show who is blocked
    - "{contact_name} {channel_type} off"
    - "unsubscribe me from {company_name}"
    - "I need to {action} {phone_number} for {block_duration}"
