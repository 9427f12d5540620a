standing_order_desk:
  slots:
    payee: {descriptions: [recipient, Who receives the regular payment], list: person}
    amount: {descriptions: [sum, Money sent each time], list: money}
    old_amount: {descriptions: [previous sum, What the payment was before the change], list: money}
    frequency: {descriptions: [repeat, How often the payment goes out], list: frequency}
    first_payment: {descriptions: [start date, Day the payments begin], list: date}
    last_payment: {descriptions: [end date, Day the payments finish], list: date}
    pot: {descriptions: [source pot, User's own name for the pot that pays], list: nickname}
    reference: {descriptions: [memo, Text shown on the statement], values: [flat 4 rent, piano lessons, thanks for the van, pocket money, share of the wifi, loan from last summer, INV 2291, allotment fee, dog walking, half of the boiler repair]}
    operation: {descriptions: [action, What to do with the order], values: [pause, cancel, restart, skip, amend, delete, duplicate, put on hold]}
    which: {descriptions: [selector, Picks out one of the orders], values: [latest, oldest, next, biggest, smallest, other, most recent, upcoming]}
  templates:
    - "send {payee} {amount} {frequency} starting {first_payment}"
    - "{operation} my {which} standing order"
    - "Could you raise the payment to {payee} from {old_amount} to {amount}?"
    - "new order, {amount} out of {pot}, reference {reference}"
    - "I want it to run from {first_payment} until {last_payment}"
    - "why has the {which} {reference} payment bounced"
    - "pls {operation} the {frequency} one to {payee}"
    - "It used to be {old_amount} but she's asked for {amount} now."
    - "stop paying {payee} after {last_payment}"
    - "{pot} standing orders"
    - "Put {reference} as the memo so he knows what it's for"
    - "can i {operation} everything leaving {pot} while i'm abroad"
    - "{amount} {frequency} {first_payment} to {last_payment}"
    - "What's the difference between a standing order and a direct debit?"
    - "Who gets the {which} payment from my {pot} pot?"
    - "you took {old_amount} again even though I changed it to {amount}"
    - "make {last_payment} the final instalment"
    - "my landlord {payee} wants paying {frequency} from now on"
    - "Beginning {first_payment}, use {pot} to cover {reference}."
    - "how do I {operation} the {which} one in the app"
    - "instead of {old_amount} make it {amount} {frequency}"
    - "label it {reference} and end it {last_payment}"
    - "push the start back to {first_payment}, payday has moved"
    - "Nothing went out over the bank holiday, is that normal?"

card_dispute_line:
  slots:
    merchant: {descriptions: [retailer, Business that made the charge], list: company}
    charged_amount: {descriptions: [billed, Sum that appeared on the statement], list: money}
    expected_amount: {descriptions: [agreed price, Sum the customer agreed to pay], list: money}
    date: {descriptions: [charge date, When the charge was made], list: past_date}
    network: {descriptions: [card scheme, Brand on the card], values: [Visa, Mastercard, Amex, Discover, Maestro, American Express, JCB, UnionPay]}
    card_type: {descriptions: [card kind, Kind of card], values: [debit, credit, prepaid, virtual, corporate, joint, business]}
    city: {descriptions: [place, Where the transaction took place], list: city}
    reason: {descriptions: [grounds, Why the charge is disputed], values: [the goods never turned up, I was billed twice, the item was counterfeit, I had already paid in cash, they ignored my cancellation, the shop closed down, it wasn't me, the refund never came, the tip was altered, my wallet was stolen]}
    evidence: {descriptions: [proof, Document supporting the claim], values: [receipt, screenshot, police report, email thread, tracking page, photo, signed contract, chat log, order confirmation, credit note]}
    qualifier: {descriptions: [charge state, Word describing the transaction], values: [pending, duplicate, suspicious, unknown, recurring, foreign, declined, unauthorised, reversed, contactless]}
  templates:
    - "there's a {qualifier} {merchant} charge on my {network} {card_type} card"
    - "I agreed to {expected_amount} and they took {charged_amount}!"
    - "dispute the {date} payment because {reason}"
    - "Will a {evidence} be enough to prove {reason}?"
    - "{charged_amount} {merchant} {city} what is this"
    - "I have never set foot in {city} so why is it on my {card_type} statement"
    - "show {qualifier} transactions since {date}"
    - "uploading the {evidence} now, it clearly says {expected_amount}"
    - "How long does a {network} chargeback usually take?"
    - "{merchant} owe me {charged_amount}, {reason}"
    - "Hi, the hotel in {city} quoted {expected_amount} but billed {charged_amount}."
    - "block my {card_type} {network} right away"
    - "where do I send the {merchant} {evidence}"
    - "got a text about a {qualifier} purchase in {city} {date}"
    - "I'd like my money back as {reason}."
    - "is {card_type} spending protected above a certain limit"
    - "Should have been {expected_amount}. I've still got the {evidence}."
    - "any news on the case I opened {date}"
    - "{network} {qualifier} payment help"
    - I need a human in the fraud team
    - "The {charged_amount} from {date} is still showing as {qualifier}."
    - "raise a claim against {merchant} since {reason}"
    - "my {evidence} is in another language, does that matter"
    - "Do I pay interest while you investigate?"

mortgage_broker_chat:
  slots:
    property: {descriptions: [home type, Kind of home being bought], values: [flat, bungalow, terraced house, condo, duplex, barn conversion, townhouse, maisonette, ranch house, studio apartment, cottage]}
    town: {descriptions: [location, Where the home is], list: city}
    district: {descriptions: [area, Part of town], list: neighbourhood}
    purchasePrice: {descriptions: [asking price, Price of the home], list: large_money}
    deposit: {descriptions: [down payment, Cash put in by the buyer], list: large_money}
    rate_type: {descriptions: [product, How interest is set], values: [fixed, tracker, variable, adjustable, offset, interest only, capped, discounted]}
    rate: {descriptions: [interest, Interest rate], list: percent}
    term: {descriptions: [length, Life of the loan], values: ["25 years", thirty years, "15 yrs", two decades, "35 years", ten years, "360 months", "20 years", forty years, "12 years"]}
    lender: {descriptions: [bank, Institution offering the loan], values: [Nationwide, Halifax, Wells Fargo, Rocket Mortgage, Bank of Ireland, Skipton Building Society, Chase, NatWest, Bank of America, Virgin Money, Santander]}
    occupation: {descriptions: [job, Borrower's work], list: occupation}
    sort_key: {descriptions: [ranking, How offers are ordered], values: [cheapest, most flexible, lowest fee, quickest, best rated, safest, most popular]}
  templates:
    - "{sort_key} {rate_type} deals for a {purchasePrice} {property}"
    - "We've saved {deposit} and found a {property} in {district}, {town}."
    - "is {lender} still offering {rate} over {term}"
    - "I'm a self-employed {occupation}, will {lender} even look at me?"
    - "repayments on {purchasePrice} with {deposit} down at {rate}"
    - "{town} {property} mortgage"
    - "Can I stretch it to {term} to bring the monthly cost down?"
    - "my {rate} {rate_type} ends soon and I'm panicking"
    - "who's {sort_key} for a newly qualified {occupation}"
    - "offer accepted at {purchasePrice}!! it's in {district}"
    - "Compare the {lender} {rate_type} with whatever is {sort_key}."
    - "my parents are gifting {deposit}, what letter do you need"
    - "Do valuers mark down homes around {district}?"
    - "{occupation} relocating to {town}, need a decision in principle"
    - what does loan to value mean
    - "would {deposit} be enough for a {district} {property}"
    - "quote me {term} {rate_type} please"
    - "{lender} valued it below the {purchasePrice} we agreed"
    - "anything under {rate} out there?"
    - "Is there a broker near {town} who does evenings?"
    - "total interest paid across {term}"
    - "My wife works as a {occupation} so add her income too."
    - "list the {sort_key} remortgage options first"
    - I'd rather talk this through in person.

share_dealing_orders:
  slots:
    company: {descriptions: [issuer, Firm whose shares are traded], list: company}
    ticker: {descriptions: [symbol, Exchange symbol], values: [AAPL, TSLA, VOD, msft, BRK.B, NVDA, LLOY, spy, KO, AMZN, RR, qqq]}
    side: {descriptions: [trade direction, What to do in the market], values: [buy, sell, short, offload, pick up, dump, cover]}
    quantity: {descriptions: [size, Number of units], list: large_count}
    instrument: {descriptions: [security kind, Kind of security], values: [shares, calls, puts, bonds, warrants, futures, ADRs, preferred stock, options, CFDs]}
    limit_price: {descriptions: [limit, Worst acceptable price], list: money}
    stop_price: {descriptions: [stop, Price that triggers an exit], list: money}
    exchange: {descriptions: [market, Trading venue], values: [NYSE, Nasdaq, London Stock Exchange, Euronext, Xetra, TSX, AIM, ASX, Borsa Italiana, LSE]}
    wrapper: {descriptions: [account, Account holding the position], values: [ISA, Roth IRA, SIPP, margin account, brokerage account, "401k", general account, trust account]}
    expiry: {descriptions: [good until, When the order lapses], list: date}
    comparator: {descriptions: [relation, How the price relates to the threshold], values: [above, below, at least, under, no more than, over, exactly]}
  templates:
    - "{side} {quantity} {ticker} {instrument}"
    - "I'd like to {side} {company} in my {wrapper} if it's {comparator} {limit_price}."
    - "limit {limit_price} stop {stop_price} good till {expiry}"
    - "Is {company} listed on the {exchange}?"
    - "why didn't my {ticker} order fill"
    - "move the stop loss on {ticker} up to {stop_price}"
    - "can I hold {exchange} {instrument} inside a {wrapper}"
    - "{side} {quantity} at {limit_price}, expire it {expiry}"
    - "What's the commission on {company} {instrument}?"
    - "only trade when the bid is {comparator} {limit_price}"
    - "get me out of {company} should it fall to {stop_price}"
    - "{ticker} {exchange} spread"
    - "Keep the order open until {expiry} please."
    - "transfer {quantity} {instrument} into the {wrapper}"
    - "you filled {quantity} but I asked for the lot {comparator} {limit_price}"
    - "when does the {exchange} close for the holidays"
    - "ok {side} {ticker} and protect it with a {stop_price} stop"
    - "What happens to my {instrument} after the {company} merger?"
    - how long does settlement take
    - "{wrapper} positions priced {comparator} {limit_price}"
    - "scrap anything that lapses {expiry}"
    - "Am I allowed to {side} before the bell?"
    - "dividend on my {quantity} {company} {instrument} hasn't landed"
    - The platform froze in the middle of a trade.

motor_claim_intake:
  slots:
    make: {descriptions: [manufacturer, Maker of the insured car], values: [Ford, Toyota, Vauxhall, Honda, Kia, BMW, Subaru, Land Rover, Hyundai, Mercedes-Benz, VW]}
    model: {descriptions: [car model, Model of the insured car], values: [Fiesta, Corolla, Astra, Civic, Sportage, "3 Series", Outback, Defender, i10, Golf, F-150]}
    colour: {descriptions: [paint, Colour of the vehicle], list: colour}
    other_vehicle: {descriptions: [third party vehicle, What else was involved], values: [van, lorry, bus, motorbike, pickup truck, taxi, tractor, bicycle, SUV, delivery scooter]}
    part: {descriptions: [damaged part, What got damaged], values: [bumper, wing mirror, door, headlight, wheel arch, fender, tyre, quarter panel, indicator, alloy]}
    position: {descriptions: [side, Where on the car], values: [front, rear, left, offside, nearside, passenger side, driver's, back right]}
    damage: {descriptions: [condition, State of the damaged part], values: [dented, cracked, scratched, smashed, hanging off, bent, scuffed, crushed, torn off, buckled]}
    street: {descriptions: [road, Road where it happened], values: [Mill Lane, the M6, Route 9, Fifth Avenue, Station Road, I-95, the A40, Sunset Boulevard, Kings Parade, Elm St]}
    incident_date: {descriptions: [date, Day of the accident], list: past_date}
    time: {descriptions: [hour, Time of the accident], list: time}
    witness: {descriptions: [bystander, Person who saw it], list: person}
  templates:
    - "a {other_vehicle} reversed into my {make} {model} {incident_date}"
    - "{position} {part} is {damage}"
    - "It happened on {street} at about {time}."
    - "{witness} saw the whole thing and gave me a number"
    - "claim for {colour} {make}, {damage} {part}"
    - "I was waiting at the lights on {street} when a {other_vehicle} clipped the {position} {part}."
    - "is it safe to drive with a {damage} {position} {part}"
    - "{incident_date} {time} {street}, nobody hurt"
    - "Have you taken a statement from {witness} yet?"
    - "came back to the car park and my {model} was all {damage}"
    - "the {other_vehicle} just drove off!! {witness} got the plate"
    - "Will the garage use genuine {make} parts?"
    - do I get a courtesy car
    - "they resprayed the {part} and it isn't even the same {colour}"
    - "dashcam says {time} on {incident_date}"
    - "Is my {model} a write-off?"
    - "add {witness} as a witness to the {street} collision"
    - "need recovery for a {colour} {model} stuck on {street}"
    - "The {other_vehicle} driver admits hitting the {position} corner."
    - "reported this {incident_date} and heard nothing since"
    - "correction, it was nearer {time}"
    - "It's the {colour} {make} {model} on the policy, not my husband's."
    - "photos of the {position} damage attached"
    - "Will this affect my no claims bonus?"

mobile_plan_switch:
  slots:
    current_plan: {descriptions: [old tariff, Plan the customer is on], values: [Essentials, Unlimited Plus, Pay As You Go, Big Talk, Family Share, Go Further, Lite 5, All in One, Student Saver, Max]}
    new_plan: {descriptions: [target tariff, Plan the customer wants], values: [Essentials, Unlimited Plus, Pay As You Go, Big Talk, Family Share, Go Further, Lite 5, All in One, Student Saver, Max]}
    allowance: {descriptions: [data amount, Number of units included], values: ["5", "10", twenty, "50", "100", "250", "500", fifteen, "30", "1000"]}
    amount_unit: {descriptions: [unit, What the allowance is counted in], values: [GB, gigs, minutes, texts, MB, mins, gigabytes]}
    carrier: {descriptions: [network, Other mobile operator], values: [Vodafone, Verizon, EE, T-Mobile, O2, giffgaff, AT&T, Mint Mobile, Three, Tesco Mobile]}
    handset: {descriptions: [device, Phone model], values: [iPhone 15, Pixel 8, Galaxy S24, iPhone SE, Moto G, OnePlus 12, Fairphone, Nokia 3310, Galaxy Z Flip, Xperia 10]}
    maxPrice: {descriptions: [budget, Most they will pay each month], list: money}
    number: {descriptions: [line, Mobile number concerned], list: phone}
    owner: {descriptions: [whose, Whose line it is], values: [my, our, my son's, my wife's, her, his, my mum's, the company's]}
    country: {descriptions: [roaming destination, Where the phone will be used], list: country}
  templates:
    - "move {owner} line from {current_plan} to {new_plan}"
    - "need {allowance} {amount_unit} for under {maxPrice}"
    - "Can I bring {number} over from {carrier}?"
    - "does {new_plan} include roaming in {country}"
    - "{carrier} will give me a {handset} for {maxPrice}, can you match it"
    - "add {allowance} {amount_unit} to {number}"
    - "{owner} {handset} has had no signal since we landed in {country}"
    - "I'm on {current_plan} and keep running out of {amount_unit}."
    - "{handset} {new_plan} deals"
    - "Is there a fee for leaving {current_plan} early?"
    - "cap {owner} bill at {maxPrice}"
    - "{country} bolt on {allowance} {amount_unit}"
    - "Put {number} on {new_plan} from the next bill."
    - "my {carrier} {handset} is locked, will your sim work"
    - "who used {allowance} {amount_unit} overnight??"
    - how do I get an esim
    - "Swap {current_plan} for something that covers calls to {country}."
    - "give me the porting code, I'm off to {carrier}"
    - "what tariff is {owner} number on, it's {number}"
    - "{new_plan} vs staying on {current_plan}"
    - "Can't go above {maxPrice} now I'm retired."
    - "upgrade {owner} phone to the {handset}"
    - "do unused {amount_unit} roll over on {new_plan}"
    - Your coverage map is a work of fiction.

gp_surgery_reception:
  slots:
    patient: {descriptions: [patient name, Who the appointment is for], list: person}
    relative: {descriptions: [family member, Patient's relation to the caller], list: relative}
    clinician: {descriptions: [doctor, Named member of staff], values: [Dr Patel, Dr. Okafor, Nurse Hughes, Doctor Lin, Dr MacLeod, Sister Anne, dr garcia, Dr van der Berg, Mr Singh, Dr Rossi]}
    role: {descriptions: [staff type, Kind of professional], values: [GP, nurse, midwife, pharmacist, physio, health visitor, phlebotomist, dietitian, locum, nurse practitioner]}
    symptom: {descriptions: [complaint, What is wrong], values: [rash, cough, headache, sore throat, fever, stomach ache, swollen ankle, dizzy spell, lump, stiff neck, nosebleed]}
    severity: {descriptions: [intensity, How bad it is], values: [mild, nasty, really bad, slight, persistent, severe, worsening, horrible]}
    duration: {descriptions: [how long, How long it has lasted], list: duration}
    mode: {descriptions: [format, How the consultation takes place], values: [telephone, face to face, video, in person, home visit, online]}
    date: {descriptions: [day, Day wanted], list: date}
    time: {descriptions: [slot, Time wanted], list: time}
    age: {descriptions: [patient age, How old the patient is], list: age}
  templates:
    - "{mode} appointment with {clinician} {date} please"
    - "My {relative} has had a {severity} {symptom} for {duration}."
    - "any {role} free {date} {time}"
    - "booking for {patient}, {age}, {symptom}"
    - "Is {clinician} back from leave yet?"
    - "can a {role} look at a {symptom} or do I need to go to hospital"
    - "{patient} can't make {time} after all"
    - "It's only {severity} but it's been going on {duration} now"
    - "change {date} to {mode} instead"
    - "I'm ringing about my {relative} {patient}, who is {age}."
    - "{severity} {symptom} {duration} need to be seen"
    - "would rather not see {clinician} again if that's ok"
    - "Do you do {mode} {role} consultations?"
    - "nobody rang at {time} like you promised"
    - "register my {relative}, {age}, at the practice"
    - I need a sick note for work
    - "check in {patient} for the {time} with {clinician}"
    - "The {role} said to come back if the {symptom} lasted {duration}."
    - "could my {relative} have a {mode} review {date}"
    - "should someone aged {age} worry about a {severity} {symptom}"
    - "{clinician} {date} {time} works for me"
    - "cancel it, the {symptom} cleared up by itself"
    - "Is the surgery wheelchair accessible?"
    - "has the {role} written the referral for {patient}"

repeat_prescription_counter:
  slots:
    drug: {descriptions: [medicine, Name of the medication], values: [metformin, lisinopril, sertraline, Ventolin, atorvastatin, levothyroxine, omeprazole, amoxicillin, Eliquis, folic acid, co-codamol]}
    strength: {descriptions: [dose, Number on the label], values: ["5", "10", "20", "500", "2.5", fifty, "100", "40", twenty five, "850"]}
    dose_unit: {descriptions: [unit, Unit of the dose], values: [mg, micrograms, ml, milligrams, mcg, IU]}
    form: {descriptions: [formulation, Physical form], values: [tablets, capsules, liquid, patches, drops, cream, inhalers, pens, sachets, caplets]}
    supply: {descriptions: [cover, How long it should last], values: ["28 days", a month, three months, "90 days", two weeks, a fortnight, "56 days", six weeks]}
    from_pharmacy: {descriptions: [old chemist, Pharmacy that has the script now], values: [Boots, Walgreens, CVS, Superdrug, Rite Aid, Day Lewis, Well Pharmacy, the Corner Chemist, Costco, Rowlands]}
    to_pharmacy: {descriptions: [new chemist, Pharmacy it should go to], values: [Boots, Walgreens, CVS, Superdrug, Rite Aid, Day Lewis, Well Pharmacy, the Corner Chemist, Costco, Rowlands]}
    surname: {descriptions: [last name, Patient's family name], list: last_name}
    ready_by: {descriptions: [pickup, When it is wanted], list: moment}
    address: {descriptions: [delivery address, Where to deliver], list: address}
  templates:
    - "refill {drug} {strength} {dose_unit} {form}"
    - "Please move my prescription from {from_pharmacy} to {to_pharmacy}."
    - "name's {surname}, can I collect {ready_by}"
    - "I'm going away so could I have enough {drug} for {supply}?"
    - "deliver the {form} to {address} {ready_by}"
    - "{from_pharmacy} is out of {drug} again"
    - "the box says {strength} {dose_unit} but that's not my usual"
    - "Does it come as {form}? I struggle to swallow."
    - "send it over to {to_pharmacy} under {surname}"
    - "{supply} of the {strength} {dose_unit} ones"
    - "Driver never came to {address}."
    - "is the generic {drug} any cheaper at {to_pharmacy}"
    - "will it be bagged up {ready_by}"
    - "You only gave Mrs {surname} {supply} worth of {form}."
    - "I've moved to {address} so {from_pharmacy} is too far now"
    - can someone else pick up for me
    - "doctor upped my {drug} to {strength}"
    - "I run out {ready_by}, can I get {supply} as an emergency?"
    - "{surname} {address} {drug}"
    - "switch me to {to_pharmacy}, the queue at {from_pharmacy} is ridiculous"
    - "Is that measured in {dose_unit}?"
    - "do the {drug} {form} need to go in the fridge"
    - "Where can I hand in expired medicines?"
    - "order {strength} {dose_unit} {drug} for {supply}"

energy_meter_readings:
  slots:
    fuel: {descriptions: [supply, Which energy supply], values: [gas, electricity, electric, dual fuel, leccy, power]}
    reading: {descriptions: [meter value, Number on the meter now], values: ["04521", "18830", "7764", "99102", "00387", "45210.6", "23 118", "60455", "1209", "31877"]}
    previous_reading: {descriptions: [last value, Earlier number on the meter], values: ["04410", "18102", "7590", "98877", "00215", "44980", "22 760", "60011", "1143", "30952"]}
    register: {descriptions: [rate band, Which dial is being read], values: [day, night, peak, off-peak, export, rate 1, low, normal]}
    meter_type: {descriptions: [meter kind, Sort of meter], values: [smart, prepayment, Economy 7, dial, digital, key, imperial, pay as you go]}
    room: {descriptions: [meter location, Where the meter is], list: room}
    date: {descriptions: [read on, When the reading was taken], list: past_date}
    postcode: {descriptions: [zip, Postcode of the supply], list: postcode}
    balance: {descriptions: [bill amount, Money owed or billed], list: money}
    period: {descriptions: [billing period, Span the bill covers], list: period}
    supplier: {descriptions: [provider, Another energy firm], values: [Octopus, British Gas, EDF, Con Edison, Duke Energy, OVO, Scottish Power, PG&E, E.ON Next, Utility Warehouse]}
  templates:
    - "{fuel} reading {reading}"
    - "My {register} figure was {reading} as of {date}."
    - "how did it jump from {previous_reading} to {reading}"
    - "the {meter_type} meter in the {room} has gone blank"
    - "Why is the {fuel} bill for {period} {balance}?"
    - "switching from {supplier}, they closed me on {previous_reading}"
    - "{postcode} {fuel} {register} {reading}"
    - "Can you fit a {meter_type} {fuel} meter at {postcode}?"
    - "show {register} usage {period}"
    - "I can't reach it, it's high up in the {room}"
    - "{supplier} say I still owe them {balance} for {period}"
    - "Ignore the {previous_reading} I sent {date}, it's actually {reading}."
    - "which button shows {register} on a {meter_type} meter"
    - "moved in {date}, postcode {postcode}"
    - "Is your standing charge lower than {supplier}?"
    - you keep estimating my bills
    - "I'm {balance} in credit and want it back"
    - "could the {room} meter be moved outside"
    - "Last time it said {previous_reading} and we've barely been home."
    - "topped up {balance} {date} and the {meter_type} meter didn't take it"
    - "does {supplier} supply {postcode}"
    - "graph of {fuel} costs {period}"
    - "There's a ticking noise from the {fuel} box in the {room}."
    - "Do I include the red digits?"

passport_office_help:
  slots:
    document: {descriptions: [travel document, Kind of document], values: [passport, ID card, emergency travel document, passport card, child passport, diplomatic passport, refugee travel document]}
    request_type: {descriptions: [action, What the applicant wants done], values: [renew, replace, apply for, update, cancel, collect, extend, track]}
    nationality: {descriptions: [citizenship, Applicant's nationality], list: nationality}
    old_surname: {descriptions: [former name, Name before the change], list: last_name}
    new_surname: {descriptions: [married name, Name after the change], list: last_name}
    speed: {descriptions: [service level, How quickly it is processed], values: [standard, expedited, fast track, same day, premium, routine, urgent, one week]}
    office: {descriptions: [branch city, City of the issuing office], list: city}
    destination: {descriptions: [travelling to, Country of the trip], list: country}
    travel_date: {descriptions: [departure, When the trip starts], list: date}
    application_ref: {descriptions: [reference, Application number], list: code}
    condition: {descriptions: [state, What has happened to the document], values: [expired, lost, stolen, water damaged, torn, chewed, full, faded, missing, out of date]}
  templates:
    - "{request_type} {condition} {nationality} {document}"
    - "I fly to {destination} {travel_date} and my {document} is {condition}!"
    - "changing my name from {old_surname} to {new_surname}"
    - "Any {speed} appointments in {office}?"
    - "status of {application_ref}"
    - "How much to {request_type} a {document} with the {speed} service?"
    - "ticket says {new_surname} but the photo page says {old_surname}"
    - "do {nationality} citizens need six months left for {destination}"
    - "upgrade {application_ref} to {speed}, we leave {travel_date}"
    - "Can I {request_type} it at the {office} counter?"
    - "{office} {speed} {document} slots"
    - "it got {condition} while I was in {destination}"
    - "I was born {old_surname}, which certificate do you want to see?"
    - am I allowed to smile in the photo
    - "Will it arrive before {travel_date}?"
    - "ref {application_ref}, should be under {new_surname} now"
    - "My baby is half {nationality}, how do I {request_type} her {document}?"
    - "{destination} trip {travel_date} is {speed} quick enough"
    - "you misspelled {new_surname} on the new {document}"
    - "the {office} office has had {application_ref} for ages"
    - "Is a {condition} one still accepted as identification?"
    - "divorced and dropping {old_surname}, what form"
    - "dual {nationality} national living near {office}"
    - "Who can countersign for me?"

law_firm_intake:
  slots:
    practice_area: {descriptions: [field of law, Branch of law], values: [employment, family, immigration, personal injury, criminal defence, probate, landlord and tenant, intellectual property, medical negligence, bankruptcy, tax]}
    professional: {descriptions: [adviser kind, Kind of legal worker], values: [solicitor, attorney, barrister, paralegal, lawyer, mediator, partner, associate]}
    client: {descriptions: [client name, Person seeking advice], list: person}
    opposing_party: {descriptions: [other side, Business on the other side], list: company}
    jurisdiction: {descriptions: [state, Where the matter arises], list: region}
    court: {descriptions: [tribunal, Court hearing the case], values: [High Court, Court of Appeal, county court, Crown Court, small claims court, Court of Protection, Superior Court, magistrates' court, federal district court, Upper Tribunal]}
    hearing_date: {descriptions: [court date, When the hearing is], list: date}
    fee_basis: {descriptions: [billing, How the work is charged], values: [no win no fee, hourly, fixed fee, legal aid, pro bono, contingency, retainer]}
    summary: {descriptions: [matter, Short account of the problem], values: [I was sacked while on sick leave, they kept my whole deposit, someone copied our logo, my ex won't let me see the kids, I slipped on a wet floor, the builder walked off the job, our invoices were never paid, the will looks forged, my visa was refused, a surgeon made a mistake]}
    claim_value: {descriptions: [damages, Money at stake], list: large_money}
  templates:
    - "need a {jurisdiction} {practice_area} {professional}"
    - "This is {client}. Basically {summary}."
    - "can I sue {opposing_party} for {claim_value}"
    - "I'm due in the {court} {hearing_date} with nobody to represent me"
    - "Do you take {fee_basis} {practice_area} cases?"
    - "{summary}, do I have a case"
    - "conflict check {client} against {opposing_party}"
    - "Could a {professional} ring me before {hearing_date}?"
    - "is {claim_value} too much for the {court}"
    - "{fee_basis} {professional} near me"
    - "What's the time limit in {jurisdiction} if {summary}?"
    - "{opposing_party} offered {claim_value} to settle, should I accept"
    - "open a new {practice_area} file for {client}"
    - "The {court} has adjourned us to {hearing_date}."
    - "how does {fee_basis} work if we lose"
    - is the first consultation free
    - "I've had a threatening letter from the {opposing_party} legal department"
    - "anyone admitted in {jurisdiction} who appears at the {court}?"
    - "Looking for {practice_area} advice because {summary}."
    - "{client} {hearing_date} bundle ready yet?"
    - "My last {professional} wouldn't do {fee_basis} on a {claim_value} claim."
    - "they're based in {jurisdiction} but I'm not"
    - "who heads your {practice_area} team"
    - "Is everything I type here confidential?"

charity_giving_page:
  slots:
    charity: {descriptions: [organisation, Charity receiving the gift], values: [Oxfam, Save the Children, Doctors Without Borders, Habitat for Humanity, Shelter, Help for Heroes, the Red Cross, WaterAid, Feeding America, Friends of the Earth, Macmillan]}
    cause: {descriptions: [appeal, What the money supports], values: [flood relief, clean water, cancer research, homelessness, animal rescue, girls' education, mental health, refugee support, tree planting, school meals]}
    amount: {descriptions: [gift, Sum given], list: money}
    frequency: {descriptions: [recurrence, How often the gift repeats], list: frequency}
    honoree: {descriptions: [in memory of, Person the gift honours], list: person}
    donor: {descriptions: [giver, First name shown with the gift], list: first_name}
    payment: {descriptions: [method, How it is paid], list: payment}
    country: {descriptions: [where, Country the work is in], list: country}
    message: {descriptions: [dedication, Words shown with the gift], values: [so proud of you, miss you every day, keep on running, from all of us at the depot, happy 60th, never forgotten, good luck on Sunday, with love and thanks, you've got this, thinking of the family]}
    visibility: {descriptions: [privacy, Whether others can see it], values: [anonymous, public, private, hidden, visible, friends only]}
  templates:
    - "give {charity} {amount} {frequency}"
    - "I'd like to donate in memory of {honoree}."
    - "{country} {cause} appeal"
    - "keep my gift {visibility} please"
    - "sign it {donor} and write {message}"
    - "Can I send {amount} by {payment} for {cause}?"
    - "how much of what I give {charity} actually reaches {country}"
    - "sponsor {honoree} {amount}, message {message}"
    - "Times are tight, drop me to {amount} {frequency}."
    - "{payment} keeps failing on the {charity} page"
    - "It's {donor} here, why is my donation {visibility}?"
    - "earmark it for {cause} in {country}"
    - "note for the card: {message}"
    - do I get a tax receipt
    - "set up {frequency} {payment} giving"
    - "Will the family of {honoree} be told it came from {donor}?"
    - "{visibility} {amount} donation to {charity}"
    - "which groups work on {cause}"
    - "Show me as {donor} with the words {message}"
    - "start a {visibility} tribute fund for {honoree}"
    - "I only meant to give once, not {frequency}!"
    - "is {charity} still active in {country}"
    - "switch my {cause} pledge to {payment}"
    - Please stop sending me free pens.

interview_scheduler:
  slots:
    candidate: {descriptions: [applicant, Person being interviewed], list: person}
    interviewer: {descriptions: [panel member, Colleague running the interview], list: first_name}
    job_title: {descriptions: [role, Position applied for], list: occupation}
    seniority: {descriptions: [level, Grade of the position], values: [junior, senior, lead, graduate, trainee, principal, entry level, mid-level, assistant, interim]}
    stage: {descriptions: [round, Step in the process], values: [phone screen, technical round, culture chat, final panel, case study, trial shift, presentation, portfolio review, second interview, assessment centre]}
    platform: {descriptions: [meeting tool, Where the call takes place], values: [Zoom, Teams, Google Meet, Webex, Skype, Whereby, FaceTime]}
    date: {descriptions: [day, Day of the interview], list: date}
    old_time: {descriptions: [original time, Time it was booked for], list: time}
    new_time: {descriptions: [proposed time, Time it should be], list: time}
    length: {descriptions: [duration, How long it lasts], values: ["30 minutes", an hour, "45 mins", half an hour, ninety minutes, two hours, "20 min", half a day]}
    timezone: {descriptions: [zone, Time zone meant], values: [Eastern, GMT, Pacific time, CET, UK time, IST, my time, Central, their time]}
  templates:
    - "book {candidate} a {stage} with {interviewer} {date}"
    - "Can we shift from {old_time} to {new_time} {timezone}?"
    - "{seniority} {job_title} interviews {date}"
    - "send the {platform} link to {candidate}"
    - "I applied for the {job_title} post, what does the {stage} involve?"
    - "{interviewer} is off sick so the {old_time} needs covering"
    - "block {length} on {platform} at {new_time}"
    - "Is {length} enough for a {seniority} {stage}?"
    - "{date} {new_time} {timezone} suits me"
    - "{candidate} didn't show up at {old_time}"
    - "who's free to meet the {seniority} {job_title} shortlist"
    - "my {platform} camera isn't working, please tell {interviewer}"
    - "Are the times in the invite {timezone}?"
    - "move {candidate} on to the {stage}"
    - do you reimburse travel
    - "Sorry, stuck on a train. Could my {old_time} be {new_time} instead?"
    - "{stage} {length} {platform}"
    - "Swap in {interviewer} for all {job_title} candidates."
    - "remind {candidate} it's {new_time} {timezone}"
    - "I can only get away from work for {length} {date}."
    - "chase {interviewer} for the {stage} scorecard"
    - "would you consider me at {seniority} level"
    - "extend it to {length}, we always overrun"
    - "What should I wear?"

staff_leave_requests:
  slots:
    leave_type: {descriptions: [absence kind, Kind of time off], values: [annual, sick, parental, unpaid, compassionate, study, jury duty, maternity, bereavement, sabbatical, carer's]}
    start_date: {descriptions: [from, First day away], list: date}
    end_date: {descriptions: [until, Last day away], list: date}
    quantity: {descriptions: [amount, How many units], list: count}
    unit: {descriptions: [measure, What the leave is counted in], values: [days, hours, weeks, half days, shifts, afternoons, working days]}
    employee: {descriptions: [colleague, Person taking leave], list: person}
    approver: {descriptions: [manager, Who signs it off], list: first_name}
    department: {descriptions: [team, Part of the business], values: [Finance, the warehouse, Customer Care, IT, Research and Development, Legal, marketing, Goods In, Sales, the night crew]}
    status: {descriptions: [state, Where the request stands], values: [pending, approved, rejected, withdrawn, cancelled, overdue, draft]}
    scope: {descriptions: [whose, Whose records to show], values: [my, everyone's, my team's, our, all, my reports', their]}
  templates:
    - "{quantity} {unit} {leave_type} leave from {start_date}"
    - "I'll be away {start_date} through {end_date}."
    - "show {scope} {status} requests"
    - "Has {approver} seen my {leave_type} form yet?"
    - "who in {department} is off {start_date}"
    - "log {employee} as on {leave_type} leave until {end_date}"
    - "can I carry {quantity} {unit} into next year"
    - "why was it {status}, {approver} said it was fine"
    - "export {scope} {leave_type} balances"
    - "{employee} from {department} is back {end_date}"
    - "How many {unit} have I got left?"
    - "nudge {approver} about {start_date} to {end_date}"
    - "{department} {status} {leave_type} leave"
    - "I'd like to buy an extra {quantity} {unit}."
    - do public holidays count against the allowance
    - "extend it to {end_date}, the doctor has signed me off"
    - "Reassign the request from {employee} to {approver}."
    - "put {scope} time off on the shared calendar"
    - "what's the {leave_type} policy for people in {department}"
    - "Mark {employee} {status} for {start_date}."
    - "payroll docked {quantity} {unit} by mistake"
    - "total up {scope} {unit} taken so far"
    - "anything {status} waiting on {approver}?"
    - "I need a break, honestly."

overseas_remittance:
  slots:
    beneficiary: {descriptions: [receiver, Person getting the money], list: person}
    relative: {descriptions: [relation, How the receiver is related], list: relative}
    figure: {descriptions: [amount, Number of currency units], list: large_count}
    send_currency: {descriptions: [pay in, Currency the sender pays with], list: currency}
    receive_currency: {descriptions: [pay out, Currency the receiver gets], list: currency}
    country: {descriptions: [destination, Country the money goes to], list: country}
    city: {descriptions: [pickup town, Town where it is collected], list: city}
    payout: {descriptions: [delivery method, How the money is handed over], values: [cash pickup, bank deposit, mobile wallet, home delivery, airtime, card transfer]}
    purpose: {descriptions: [reason, What the money is for], values: [school fees, hospital bills, a wedding, rent, funeral costs, roof repairs, groceries, a birthday present, buying land, paying back a friend]}
    tracking_no: {descriptions: [transfer id, Number identifying the transfer], list: code}
  templates:
    - "send {figure} {send_currency} to my {relative} in {country}"
    - "{send_currency} to {receive_currency} rate today"
    - "I want {beneficiary} to get exactly {figure} {receive_currency}."
    - "{payout} agents {city}"
    - "where is transfer {tracking_no}? it's for {purpose} and it's urgent"
    - "Is {payout} available in {country}?"
    - "my {relative} {beneficiary} went to the counter in {city} and was turned away"
    - "It's for {purpose}, why do you need to know?"
    - "change {tracking_no} to {payout}"
    - "can she take it in {receive_currency} rather than {send_currency}"
    - "fee on {figure} {send_currency} {payout}"
    - "Same as last time to {beneficiary}, reason {purpose}."
    - "{city} {country} opening hours"
    - "recall {tracking_no}, I spelt {beneficiary} wrong"
    - "What ID does my {relative} have to bring?"
    - do you work on public holidays
    - "alert me when {receive_currency} gets cheaper"
    - "Is there a cap on money sent to {country} for {purpose}?"
    - "they ran out of {receive_currency} notes in {city}"
    - "receipt for {tracking_no} pls"
    - "My {relative} needs {figure} for {purpose}."
    - "I'm paid in {send_currency}, does that matter?"
    - "add {beneficiary} {country} as a new contact"
    - "Why has my account been put under review?"

dental_front_desk:
  slots:
    treatment: {descriptions: [procedure, Dental work wanted], values: [filling, check-up, root canal, scale and polish, crown, extraction, whitening, veneer, implant consultation, x-ray, mouthguard fitting]}
    tooth: {descriptions: [tooth kind, Which kind of tooth], values: [molar, wisdom tooth, incisor, canine, premolar, baby tooth, eye tooth]}
    position: {descriptions: [quadrant, Where in the mouth], values: [upper left, lower right, top, bottom, front, back, upper right, bottom left]}
    problem: {descriptions: [condition, What is wrong with it], values: [chipped, loose, throbbing, sensitive, cracked, bleeding, infected, discoloured, wobbly, aching]}
    dentist: {descriptions: [practitioner, Dentist's surname], list: last_name}
    child: {descriptions: [kid, First name of a child patient], list: first_name}
    weekday: {descriptions: [day, Day of the week wanted], list: weekday}
    time: {descriptions: [hour, Appointment time], list: time}
    insurer: {descriptions: [dental plan, Who covers the cost], values: [Delta Dental, Denplan, Bupa, Cigna, MetLife, the NHS, Aetna, Simplyhealth, Guardian, Medicaid]}
    quote: {descriptions: [price, Price given], list: money}
  templates:
    - "my {position} {tooth} is {problem}"
    - "{treatment} with Dr {dentist} {weekday} {time}"
    - "Does {insurer} pay for a {treatment}?"
    - "{child} fell off a scooter and has a {problem} {tooth}"
    - "You quoted {quote} for the {position} {treatment}."
    - "anything after school on {weekday} for {child}?"
    - "Is Dr. {dentist} in network with {insurer}?"
    - "{problem} {position} {tooth}, can't sleep"
    - "can I spread {quote} over a few payments"
    - "I'll take the {time} one."
    - "The {treatment} Dr {dentist} did feels too high when I bite."
    - I'm terrified of needles
    - "{insurer} only refunded {quote}, is that right"
    - "put {child} in straight after my {time}"
    - "how long to recover from a {tooth} {treatment}"
    - "are you open late {weekday}"
    - "Gum is {problem} around the {position} side."
    - "{treatment} under {quote}?"
    - "move {child} to Dr {dentist}, she's gentler"
    - "running behind for my {time}, parking is a nightmare"
    - "I've switched to {insurer} through work."
    - "still {problem} since {weekday}, should I come back in"
    - "Can you save the {tooth} or does it have to come out?"
    - are you taking new patients

broadband_fault_report:
  slots:
    equipment: {descriptions: [device, Piece of kit concerned], values: [router, modem, booster, set top box, master socket, fibre box, mesh disc, hub, splitter, power adapter]}
    light_colour: {descriptions: [led, Colour of the status light], list: colour}
    light_state: {descriptions: [pattern, How the light behaves], values: [flashing, solid, blinking, pulsing, steady, flickering, dim]}
    speed: {descriptions: [measured speed, Speed from a test], values: ["2", "11", "0.5", "35", eight, "72", "140", "19", three, "260"]}
    speed_unit: {descriptions: [unit, Unit of the speed], values: [Mbps, meg, kbps, megabits, Mb, gig]}
    direction: {descriptions: [traffic, Which way the data goes], values: [download, upload, downstream, upstream, up, down]}
    room: {descriptions: [where, Room with the trouble], list: room}
    network_name: {descriptions: [ssid, Name of the home wifi], list: nickname}
    duration: {descriptions: [outage length, How long it has been faulty], list: duration}
    app: {descriptions: [service, Application affected], list: app}
    visit: {descriptions: [engineer slot, When an engineer could call], list: moment}
  templates:
    - "{equipment} is {light_state} {light_colour}"
    - "Only getting {speed} {speed_unit} {direction} in the {room}."
    - "no internet for {duration} now"
    - "{network_name} has vanished from the wifi list"
    - "{app} keeps buffering on {network_name}"
    - "Can an engineer look at the {equipment} {visit}?"
    - "what does a {light_state} {light_colour} light mean"
    - "is {speed} {speed_unit} enough for {app}"
    - "I unplugged the {equipment} for {duration} and it's still {light_colour}"
    - "{room} signal is hopeless"
    - "Somebody will be home {visit}."
    - "{direction} test says {speed}, I pay for way more"
    - "rename my network to {network_name}"
    - "would a {equipment} in the {room} help"
    - "I work from home and {app} has been dropping for {duration}."
    - yes I have turned it off and on again
    - "guaranteed minimum {direction} in {speed_unit}?"
    - "It went {light_colour} and now it's just {light_state}."
    - "call me back {visit} about the {direction} problem"
    - "I want compensation for {duration} without service."
    - "{room} telly won't join {network_name}"
    - "I've got an exam on {app} {visit}, will it be fixed"
    - "new {equipment} arrived, {light_state} light, nothing else"
    - "Are the neighbours cut off too?"

council_street_reports:
  slots:
    issue: {descriptions: [problem, What is being reported], values: [pothole, broken streetlight, blocked drain, fallen tree, abandoned car, overflowing bin, dumped mattress, loose paving slab, damaged bench, missing sign, burst pipe]}
    size: {descriptions: [extent, How big it is], values: [huge, small, massive, deep, tiny, enormous, fair sized]}
    relation: {descriptions: [where relative, Position relative to the landmark], values: [outside, opposite, next to, behind, in front of, just past, near, across from, round the corner from]}
    landmark: {descriptions: [nearby place, Known place close by], list: landmark}
    street: {descriptions: [road, Street name], values: [Church Road, Victoria Street, Oak Avenue, Canal Walk, High St, Maple Drive, Queens Crescent, "3rd Street", Tanners Row, London Road]}
    ward: {descriptions: [district, Part of the borough], list: neighbourhood}
    first_seen: {descriptions: [noticed, When it was first seen], list: past_date}
    case_id: {descriptions: [report number, Reference of an earlier report], list: code}
    affected: {descriptions: [at risk, Who is put at risk], values: [cyclists, wheelchair users, school children, drivers, pedestrians, elderly residents, dog walkers, blind people, bus passengers, joggers]}
  templates:
    - "{size} {issue} {relation} {landmark}"
    - "There's been a {issue} on {street} since {first_seen}."
    - "update on {case_id}?"
    - "It's dangerous for {affected}, especially after dark."
    - "{street} {ward} {issue}"
    - "You closed {case_id} but the {issue} is still there!"
    - "who is the councillor for {ward}"
    - "{affected} are having to swerve round a {size} {issue}"
    - "it's on {street}, {relation} {landmark}"
    - "I told you about this {first_seen}, reference {case_id}."
    - "has anyone else reported the {ward} {issue}"
    - "When is {street} due to be resurfaced?"
    - "spotted a {size} one {relation} {landmark} {first_seen}"
    - what do I pay my taxes for
    - "add a photo to {case_id}"
    - "Why does {ward} always get left till last?"
    - "the pavement {relation} {landmark} is impassable for {affected}"
    - "Is {street} a private road or yours?"
    - "crew came {first_seen} and only put cones round it"
    - "{issue} {relation} {landmark}, {ward}"
    - "We need a crossing for {affected} on {street}."
    - "pretty {size}, you can't miss it"
    - "can I claim for a tyre ruined by a {issue}"
    - "Can I report something without giving my name?"

magazine_subscription_care:
  slots:
    publication: {descriptions: [magazine, Title subscribed to], values: [The Economist, National Geographic, Private Eye, Good Housekeeping, The New Yorker, Horse and Hound, Wired, Country Life, Bon Appetit, New Scientist, Homes & Gardens]}
    edition: {descriptions: [format, How it is supplied], values: [print, digital, large print, audio, print plus digital, tablet, international]}
    issue_month: {descriptions: [issue, Month on the cover], list: month}
    term: {descriptions: [length, Length of the subscription], values: [annual, quarterly, six month, two year, monthly, rolling, "12 issue", trial]}
    old_address: {descriptions: [previous address, Where it used to go], list: address}
    new_address: {descriptions: [forwarding address, Where it should go], list: address}
    giftee: {descriptions: [gift recipient, Relative receiving it as a gift], list: relative}
    price: {descriptions: [rate, Price charged], list: money}
    promo: {descriptions: [offer code, Discount code], list: code}
    action: {descriptions: [request, What to do to the subscription], values: [cancel, renew, suspend, resume, upgrade, extend, stop, restart]}
  templates:
    - "{action} my {edition} {publication} subscription"
    - "The {issue_month} issue never came."
    - "moved from {old_address} to {new_address}"
    - "{term} {publication} as a present for my {giftee}"
    - "code {promo} should make it {price}"
    - "Why has the {term} rate gone up to {price}?"
    - "is {issue_month} {publication} still available as a back number"
    - "you're STILL posting it to {old_address}"
    - "Start it with {issue_month} and send it to {new_address}."
    - "my {giftee} has died, please {action} it"
    - "{edition} {term} price"
    - "Does {promo} work on the {edition} version?"
    - "I'd {action} if you did it for {price}"
    - "can my {giftee} share my {edition} login"
    - it arrived soaking wet again
    - "Take {old_address} off your records."
    - "{publication} {term} offer {promo}"
    - "{action} from the {issue_month} number onwards"
    - "my {giftee} lives at {new_address}"
    - "I never agreed to a {term} renewal at {price}."
    - "where's the tote bag I was promised with {promo}"
    - "confirm you have {new_address} and not {old_address}"
    - "How do I write to the editor of {publication}?"
    - who do I ask about the crossword prize

survey_builder:
  slots:
    survey: {descriptions: [questionnaire, Name of the survey], values: [Spring Pulse Check, How Did We Do, Exit Interview 2026, Voice of the Customer, Canteen Menu Poll, Return to the Office, Post Launch Feedback, Tell Us About Your Stay, Parents Evening, Brand Tracker Wave 3]}
    question_type: {descriptions: [field kind, Kind of question], values: [multiple choice, star rating, free text, slider, ranking, yes or no, dropdown, matrix, checkbox, date picker]}
    position: {descriptions: [question number, Place in the survey], list: ordinal}
    prompt: {descriptions: [wording, Text of the question], values: [how likely are you to return, what could we do better, was the driver polite, which features do you use, how did you hear about us, would you recommend us, is your workload manageable, what nearly stopped you buying, rate the venue, any other comments]}
    audience: {descriptions: [segment, Who receives it], values: [new customers, lapsed members, all staff, trial users, parents, volunteers, line managers, VIP clients, alumni, suppliers]}
    channel: {descriptions: [medium, How it is sent], values: [email, SMS, QR code, web link, WhatsApp, post, in-app popup]}
    language: {descriptions: [locale, Language of the survey], list: language}
    quota: {descriptions: [target responses, Responses wanted], list: large_count}
    closes: {descriptions: [deadline, When it closes], list: date}
    flag: {descriptions: [setting, Option set on a question], values: [required, optional, hidden, randomised, locked, skippable]}
  templates:
    - "add a {flag} {question_type} question to {survey}"
    - "Make the {position} one say {prompt}"
    - "send {survey} to {audience} by {channel}"
    - "close it {closes} or at {quota} responses"
    - "{language} version of {survey}"
    - "new {question_type}: {prompt}"
    - "Can the {position} question be {flag}?"
    - "we need {quota} {language} speaking {audience}"
    - "remind {audience} that it ends {closes}"
    - "Which gets more replies, {channel} or something else?"
    - "turn {prompt} into a {question_type}"
    - "is {quota} a big enough sample"
    - "delete the {position} {question_type}"
    - "Keep {survey} open until {closes}."
    - "{channel} invite in {language} please"
    - how do I stop people answering twice
    - "set {prompt} to {flag} for {audience}"
    - "People keep dropping out at the {position} page."
    - "cost of {quota} {channel} invitations"
    - "duplicate {survey} and make everything {flag}"
    - "translate {prompt} into {language}"
    - "{survey} {audience} completion rate"
    - "I want results on my desk {closes}"
    - "Can we put our own logo on it?"

income_tax_helpline:
  slots:
    form: {descriptions: [return, Tax form concerned], values: [W-2, P60, "1040", SA100, Schedule C, "1099-NEC", P45, W-9, P11D, Form 8863]}
    tax_year: {descriptions: [year, Year the tax relates to], list: year}
    income_source: {descriptions: [earnings kind, Where the income came from], values: [rental, freelance, dividend, pension, crypto, overseas, tip, savings, lodger, royalty]}
    income: {descriptions: [earnings, How much was earned], list: large_money}
    expense: {descriptions: [deduction, Thing being claimed for], values: [mileage, uniform, home office, union dues, childcare, tools, student loan interest, charitable gifts, moving costs, accountant fees]}
    expense_amount: {descriptions: [claim, How much is claimed], list: money}
    filing_status: {descriptions: [household status, How the taxpayer files], values: [single, married filing jointly, head of household, self-employed, widowed, non-resident, separated]}
    state: {descriptions: [region, State of residence], list: region}
    occupation: {descriptions: [trade, Taxpayer's job], list: occupation}
    due_date: {descriptions: [deadline, Day payment is promised or due], list: date}
  templates:
    - "where does {income_source} income go on the {form}"
    - "I made {income} in {tax_year} and I'm {filing_status}."
    - "can a {occupation} deduct {expense}"
    - "{tax_year} {form} copy"
    - "Claiming {expense_amount} for {expense}, do I need receipts?"
    - "{state} brackets {filing_status}"
    - "I can't pay by {due_date}, what are my options?"
    - "tax on {income} {income_source} profit"
    - "worked as a {occupation} in {state} for part of {tax_year}"
    - "My employer still hasn't sent my {form}."
    - "forgot to declare {income_source} earnings for {tax_year}"
    - "is {expense} allowable in {state}"
    - "Extend my {form} to {due_date}."
    - "{filing_status} {occupation} earning {income}, what do I owe"
    - "you disallowed {expense_amount} of {expense} and I want to appeal"
    - was that phone call really from you
    - "Am I better off as {filing_status}?"
    - "will the rebate be here by {due_date}"
    - "amend {tax_year} to add {expense_amount} {expense}"
    - "Does {state} tax {income_source} income?"
    - "flat rate allowance for a {occupation}, is it {expense_amount}"
    - "The {form} shows {income} but that's wrong."
    - "what's the penalty if I file after {due_date}"
    - I don't understand my tax code.

pet_cover_quotes:
  slots:
    pet_name: {descriptions: [name, What the pet is called], values: [Biscuit, Luna, Mr Whiskers, Rolo, Bella, Captain Fluff, Milo, Pickle, Sir Barksalot, Nala, Ziggy]}
    species: {descriptions: [animal, Kind of animal], values: [dog, cat, rabbit, puppy, kitten, parrot, horse, tortoise]}
    breed: {descriptions: [pedigree, Breed of the pet], values: [labrador, French bulldog, Maine Coon, cockapoo, Siamese, border collie, dachshund, ragdoll, Cavalier King Charles, staffie, mini lop]}
    age: {descriptions: [pet age, How old the pet is], values: ["8 weeks old", two years old, eleven, "6 months", "4 years old", nine years, "13", eighteen months old]}
    cover_level: {descriptions: [tier, Kind of policy], values: [lifetime, accident only, time limited, comprehensive, basic, maximum benefit]}
    ailment: {descriptions: [condition, Illness or injury], values: [hip dysplasia, diabetes, a torn ligament, arthritis, an ear infection, allergies, kidney disease, epilepsy, gum disease, a heart murmur]}
    vet_bill: {descriptions: [cost, What the vet charged], list: money}
    excess: {descriptions: [deductible, Owner's share of a claim], list: money}
    practice: {descriptions: [vet, Veterinary practice], values: [Paws and Claws, Riverside Vets, Banfield, The Ark, Vets4Pets, All Creatures Clinic, Hilltop Animal Hospital, Medivet, Four Legs Surgery, VCA]}
  templates:
    - "{cover_level} quote for a {breed}, {age}"
    - "{pet_name} has {ailment}, is that covered?"
    - "I paid {practice} {vet_bill} and want to claim."
    - "add my new {species} {pet_name} to the policy"
    - "what if I raise the excess to {excess}"
    - "Do you insure a {species} that's already {age}?"
    - "{breed} {species} {cover_level} cover"
    - "can you pay {practice} directly for {pet_name}"
    - "The bill for {ailment} came to {vet_bill}, less my {excess} deductible."
    - "why is a {breed} so expensive"
    - "{cover_level} with {excess} excess"
    - "Rescue {species}, roughly {age}, history of {ailment}."
    - "{practice} sent over the notes, did you get them"
    - "we lost {pet_name} at the weekend and need to end the policy"
    - "Is {ailment} excluded on {cover_level}?"
    - is there a multi pet discount
    - "{pet_name} {breed} {age} neutered"
    - "estimate from {practice} is {vet_bill}, can you pre-approve"
    - "Do I pay {excess} every time or once a year?"
    - "my {species} bit the postman, am I liable"
    - "you only refunded {vet_bill} for {pet_name}"
    - "She's down as a {breed} but she's actually a cross."
    - "downgrade {pet_name} to {cover_level}"
    - "How long is the waiting period?"

workplace_pension_portal:
  slots:
    fund: {descriptions: [investment, Fund the pension is in], values: [Global Equity Tracker, Cautious Managed, Target 2050, Ethical Growth, Sharia Fund, Cash Plus, Emerging Markets, UK Gilts, Balanced Lifestyle, Future World]}
    target_fund: {descriptions: [switch into, Fund to move money into], values: [Global Equity Tracker, Cautious Managed, Target 2050, Ethical Growth, Sharia Fund, Cash Plus, Emerging Markets, UK Gilts, Balanced Lifestyle, Future World]}
    contribution: {descriptions: [rate, Share of salary paid in], list: percent}
    retirement_year: {descriptions: [retire in, Year the member plans to retire], list: year}
    former_employer: {descriptions: [old job, Earlier employer with a pension], list: company}
    pot_value: {descriptions: [balance, Size of a pension pot], list: large_money}
    nominee: {descriptions: [beneficiary, Relative who would inherit], list: relative}
    risk: {descriptions: [appetite, Attitude to investment risk], values: [adventurous, careful, low risk, moderate, aggressive, middle of the road, very safe]}
    change: {descriptions: [direction, How to alter payments], values: [increase, lower, bump, reduce, raise, drop, cut]}
    income_option: {descriptions: [withdrawal route, Way of taking the money], values: [annuity, drawdown, lump sum, phased retirement, tax free cash, partial withdrawal]}
  templates:
    - "{change} my contributions to {contribution}"
    - "Move everything from {fund} into {target_fund}."
    - "I've got {pot_value} sitting with my old {former_employer} scheme"
    - "what {income_option} would {pot_value} give me in {retirement_year}"
    - "Name my {nominee} as beneficiary."
    - "is {fund} too {risk} for someone retiring in {retirement_year}"
    - "trace {former_employer} pension"
    - "If I {change} it, will work still match {contribution}?"
    - "I'm fairly {risk}, would {target_fund} suit me better"
    - "does my {nominee} inherit the {income_option}"
    - "{fund} charges and performance"
    - "Set my retirement date to {retirement_year}."
    - "future payments to {target_fund}, leave {fund} alone"
    - "explain {income_option} like I'm five"
    - "Will {contribution} get me to {pot_value}?"
    - how do I opt out
    - "transfer the {former_employer} pot straight into {target_fund}"
    - "{risk} options for {income_option}"
    - "My {nominee} says I should {change} what I pay in."
    - "left {former_employer} years ago, was paying {contribution}"
    - "It was {pot_value} and now it's fallen, what happened to {fund}?"
    - "{retirement_year} forecast {risk} scenario"
    - "can I {change} payments while on maternity leave"
    - "remove my {nominee} from the expression of wish"

optician_bookings:
  slots:
    exam: {descriptions: [appointment kind, Kind of eye appointment], values: [eye test, contact lens check, retinal scan, frame fitting, glaucoma screening, dry eye clinic, sight test, field test, aftercare visit]}
    eyewear: {descriptions: [product, Kind of eyewear], values: [glasses, sunglasses, readers, contacts, safety specs, goggles, spectacles]}
    lens: {descriptions: [lens type, Kind of lens], values: [varifocal, single vision, bifocal, polarised, photochromic, toric, blue light, high index, anti glare]}
    brand: {descriptions: [designer, Maker of the frames], values: [Ray-Ban, Oakley, Warby Parker, Gucci, Ted Baker, Silhouette, Hugo Boss, Tom Ford, Acuvue, Lindberg]}
    shape: {descriptions: [style, Shape of the frame], values: [round, cat eye, rimless, aviator, square, oval, wraparound, oversized]}
    colour: {descriptions: [frame colour, Colour of the frame], list: colour}
    eye: {descriptions: [side, Which eye], values: [left, right, good, weaker, lazy, other]}
    branch: {descriptions: [store, Area where the shop is], list: neighbourhood}
    date: {descriptions: [day, Day wanted], list: date}
    budget: {descriptions: [spend, Most they want to spend], list: money}
  templates:
    - "{exam} at {branch} {date}"
    - "{colour} {shape} {brand} {eyewear}"
    - "My {eye} eye has gone blurry, should I have a {exam}?"
    - "are my {lens} {eyewear} ready yet"
    - "anything {shape} for under {budget}"
    - "Can you put {lens} lenses in my old {brand} frames?"
    - "the {eye} lens popped out, can {branch} fix it {date}"
    - "I can't get used to the {lens} ones."
    - "does {branch} stock {brand}"
    - "{lens} {eyewear} {budget} max"
    - "Do they come in {colour}?"
    - "reschedule my {exam} to {date}"
    - "floaters in {eye} eye, is it urgent"
    - "I sat on my {colour} {eyewear} and need a pair by {date}."
    - "can I drive after the {exam}"
    - please email me my prescription
    - "My voucher is worth {budget}, would that cover {brand}?"
    - "would {shape} suit a long face"
    - "{exam} for {budget}? the advert said free"
    - "Send the {colour} {shape} pair to {branch} so I can try them."
    - "only the {eye} one needs to be {lens}"
    - "reorder my usual {brand} {eyewear}"
    - "when was my last {exam}"
    - "Do you see toddlers?"

water_company_support:
  slots:
    fault: {descriptions: [water problem, What is wrong with the supply], values: [low pressure, no water, a leak, a sewage smell, a burst main, banging pipes, flooding, a dripping stopcock, air in the pipes]}
    appearance: {descriptions: [look, How the water looks or tastes], values: [brown, cloudy, milky, metallic, gritty, yellow, oily, earthy, fizzy]}
    fixture: {descriptions: [outlet, Where in the plumbing], values: [tap, shower, toilet, faucet, hose, bath, sink, washing machine, tank]}
    room: {descriptions: [location, Room affected], list: room}
    address: {descriptions: [property, Address of the supply], list: address}
    since: {descriptions: [started, When it began], list: past_date}
    occupants: {descriptions: [household size, People living there], list: count}
    tariff: {descriptions: [scheme, Way the customer is charged], values: [metered, unmetered, social, assessed, single occupier, low income, capped]}
    instalment: {descriptions: [payment, Regular payment], list: money}
    frequency: {descriptions: [schedule, How often they pay], list: frequency}
  templates:
    - "{fault} at {address} since {since}"
    - "The water from the {room} {fixture} is {appearance}."
    - "would {occupants} people be better off on the {tariff} tariff"
    - "can I pay {instalment} {frequency}"
    - "is {appearance} water safe for a baby"
    - "We've got {fault} but only in the {room}."
    - "{address} {tariff} bill"
    - "ran the {fixture} for ages and it's still {appearance}"
    - "There are {occupants} of us and you want {instalment}?!"
    - "who's responsible for {fault} under the driveway"
    - "I moved into {address} {since}."
    - "apply for {tariff} rate, {occupants} adults"
    - "Bill me {frequency} instead."
    - "{room} {fixture} barely trickles"
    - is there a hosepipe ban
    - "been {appearance} since the roadworks {since}"
    - "Bottled water for {occupants} to {address} please."
    - "why did {instalment} leave my account {since}"
    - "How much does a {fixture} use if it's run {frequency}?"
    - "we get {fault} {frequency} and nobody ever comes"
    - "Can I go back to {tariff} if it's more than {instalment}?"
    - "found {fault} behind the {room} {fixture}"
    - My mother is on dialysis and needs priority help.
    - "am I on {tariff} billing"

driving_licence_agency:
  slots:
    licence_class: {descriptions: [category, Class of licence], values: [provisional, full, motorcycle, HGV, commercial, learner's, Class C, minibus, moped, automatic only]}
    test: {descriptions: [exam, Test to be taken], values: [theory test, road test, practical, hazard perception, vision screening, written exam, skills test, medical]}
    centre: {descriptions: [test centre, Town of the test centre], list: city}
    current_date: {descriptions: [booked day, Day now booked], list: date}
    wanted_date: {descriptions: [preferred day, Day they would like], list: date}
    from_state: {descriptions: [issued in, Region that issued the licence], list: region}
    to_state: {descriptions: [moving to, Region they are moving to], list: region}
    points: {descriptions: [penalty points, Points on the licence], list: count}
    offence: {descriptions: [violation, Driving offence], values: [speeding, running a red light, using a phone, careless driving, no insurance, drink driving, tailgating, bald tyres, failing to stop]}
    licence_no: {descriptions: [driver number, Number on the licence], list: code}
    timing: {descriptions: [relative time, Compares with the present booking], values: [earlier, later, sooner, earliest, next available, first]}
  templates:
    - "book {licence_class} {test} in {centre}"
    - "Swap my {current_date} slot for {wanted_date}."
    - "moving from {from_state} to {to_state}, do I have to retake the {test}"
    - "got {points} points for {offence}"
    - "any {timing} {test} cancellations {centre}"
    - "How many points are on {licence_no}?"
    - "is a {from_state} {licence_class} licence valid in {to_state}"
    - "I'm down for {current_date} but want something {timing}."
    - "when does {offence} come off my record"
    - "{licence_no} {test} {wanted_date}"
    - "Will {points} points lose me my {licence_class} licence?"
    - "does {to_state} find out about {offence} in {from_state}"
    - "{centre} pass rate"
    - "my instructor can't do {current_date}"
    - "replace licence {licence_no}, it went through the wash"
    - "Show me the {timing} opening around {wanted_date}."
    - "can I take a course instead of the {points} points"
    - "what documents does {to_state} want for a {licence_class} permit"
    - I need to update my photo.
    - "examiner was off on {current_date} so {centre} cancelled on me"
    - "surrender my {from_state} licence {licence_no}"
    - "I'd take {wanted_date} if there's nothing {timing}."
    - "It says {points} for {offence} but I wasn't driving."
    - can my dad sit in the back

review_insights:
  slots:
    sentiment: {descriptions: [tone, Feeling of the feedback], values: [negative, glowing, angry, positive, mixed, neutral, sarcastic, disappointed, happy]}
    feedback_kind: {descriptions: [record type, Kind of feedback], values: [reviews, comments, complaints, ratings, testimonials, tweets, survey answers, compliments, suggestions]}
    theme: {descriptions: [subject, What the feedback is about], values: [waiting times, cleanliness, rude staff, pricing, parking, the new menu, packaging, noise, refunds, wifi, accessibility]}
    source: {descriptions: [site, Where it was posted], values: [Google, Trustpilot, Yelp, Tripadvisor, Facebook, the App Store, Glassdoor, Amazon, Reddit, Feefo]}
    location: {descriptions: [outlet, Name of the business location], list: venue}
    stars: {descriptions: [score, Number of stars], values: [one, two, three, four, five, "1", "3", "4.5"]}
    comparison: {descriptions: [operator, How the score is compared], values: [under, over, at most, at least, exactly, fewer than, better than]}
    period: {descriptions: [range, Time span], list: period}
    staff_member: {descriptions: [employee, Worker mentioned], list: first_name}
    group_by: {descriptions: [breakdown, How to split the figures], values: [branch, week, shift, region, product, channel, weekday, age group]}
  templates:
    - "{sentiment} {source} {feedback_kind} {period}"
    - "What are people saying about {theme} at {location}?"
    - "show {feedback_kind} with {comparison} {stars} stars"
    - "anything mentioning {staff_member} {period}"
    - "break {theme} {feedback_kind} down by {group_by}"
    - "Draft a reply to the {sentiment} {stars} star one on {source}."
    - "{location} average by {group_by}"
    - "alert me if {location} scores {comparison} {stars}"
    - "Did {staff_member} get any {sentiment} mentions?"
    - "is {theme} better or worse {period}"
    - "{source} {feedback_kind} {comparison} {stars} stars about {theme}"
    - "I think a competitor is posting fakes on {source}."
    - "forward the {location} {feedback_kind} to {staff_member}"
    - "chart {sentiment} share per {group_by} {period}"
    - summarise it all in a paragraph
    - "Why did {location} dip {period}?"
    - "pull some {sentiment} quotes on {theme} for the board pack"
    - "how many rated us {comparison} {stars}"
    - "{staff_member} {location} shout-outs"
    - "Which {group_by} has the most unanswered {feedback_kind}?"
    - "connect our {source} page"
    - "assign everything about {theme} to {staff_member}"
    - "hide the {stars} star ones with no text"
    - "Can a customer edit what they wrote?"

volunteer_rota:
  slots:
    volunteer: {descriptions: [helper, Person volunteering], list: person}
    task: {descriptions: [duty, Job to be done], values: [sorting donations, driving the van, serving meals, answering phones, stewarding, befriending, litter picking, bucket collecting, shelf stacking, washing up, gardening]}
    site: {descriptions: [venue, Where the shift is], list: venue}
    weekday: {descriptions: [day, Day of the shift], list: weekday}
    daypart: {descriptions: [session, Part of the day], values: [morning, afternoon, evening, lunchtime, overnight, breakfast, late]}
    shift_start: {descriptions: [from, When the shift starts], list: time}
    shift_end: {descriptions: [to, When the shift ends], list: time}
    headcount: {descriptions: [people needed, Number of volunteers], list: count}
    credential: {descriptions: [training, Check or training held], values: [first aid, DBS, food hygiene, safeguarding, manual handling, background check, fire marshal, minibus permit]}
    language: {descriptions: [speaks, Language spoken], list: language}
  templates:
    - "put me down for {task} {weekday} {daypart}"
    - "We're {headcount} short at {site} from {shift_start}."
    - "{volunteer} can do {shift_start} to {shift_end}"
    - "do I need {credential} for {task}"
    - "any {language} speakers free {weekday}"
    - "Who's on {task} at {site}?"
    - "{weekday} {daypart} {site} rota"
    - "I have to leave by {shift_end} for the school run."
    - "when does {credential} run out for {volunteer}"
    - "bringing {headcount} colleagues for a team day, happy with {task}"
    - "Swap my {daypart} with {volunteer}."
    - "I speak {language} and have {credential}, where am I useful"
    - "log {shift_start} till {shift_end} {task}"
    - "need {headcount} with {credential} on {weekday}"
    - "is there parking at {site}"
    - "Can I claim my bus fare?"
    - "text the {daypart} crew that we now start at {shift_start}"
    - "pair {volunteer} with someone who knows {language}"
    - "my back's not up to {task} any more"
    - "Is {site} locked after {shift_end}?"
    - "{headcount} {language} interpreters {daypart}"
    - "thank {volunteer} for covering {weekday}"
    - "next {credential} course at {site}"
    - could you write me a reference

payroll_queries:
  slots:
    pay_item: {descriptions: [line, Line on the payslip], values: [overtime, bonus, commission, holiday pay, sick pay, shift allowance, back pay, pension deduction, student loan, tips, on-call pay]}
    document: {descriptions: [paper, Payroll document], values: [payslip, pay stub, P60, tax statement, salary letter, timesheet, W-2, earnings summary]}
    month: {descriptions: [pay month, Month of the pay run], list: month}
    paid: {descriptions: [received, Sum actually paid], list: money}
    owed: {descriptions: [expected, Sum that should have been paid], list: money}
    hours: {descriptions: [hours worked, Number of hours], list: count}
    multiplier: {descriptions: [rate, Pay rate for the hours], values: [time and a half, double time, flat rate, basic, triple time, night rate, weekend rate]}
    basis: {descriptions: [gross or net, Before or after deductions], values: [gross, net, take home, pre-tax, after tax, taxable]}
    staff_id: {descriptions: [employee number, Worker's payroll number], list: code}
    bank: {descriptions: [new bank, Bank receiving the wages], values: [Monzo, Barclays, Chase, Lloyds, Capital One, Starling, HSBC, Navy Federal, Ally, Bank of Scotland]}
  templates:
    - "my {month} {pay_item} is missing"
    - "I got {paid} but should have had {owed}."
    - "{hours} hours at {multiplier} weren't paid"
    - "download {month} {document}"
    - "Is {owed} the {basis} figure?"
    - "pay my wages into {bank} from {month}"
    - "{staff_id} {document} please"
    - "{bank} want a {document} showing {basis} earnings for my mortgage"
    - "why is {pay_item} only {paid}"
    - "Is Boxing Day {multiplier}?"
    - "employee {staff_id}, still owed {owed} {pay_item}"
    - "{basis} {pay_item} year to date"
    - "I worked {hours} extra hours in {month}."
    - "nothing has reached my {bank} account"
    - when is payday over Christmas
    - "Does {pay_item} count at {multiplier} or not?"
    - "the {document} says {owed} and {bank} shows {paid}"
    - "correct {staff_id} to {hours} hours {multiplier}"
    - "You overpaid me, {paid} turned up out of nowhere."
    - "what would my {basis} be if I dropped {hours} hours"
    - "The password on my {document} doesn't work."
    - "my number is {staff_id} and it's about {month}"
    - "explain the {pay_item} on my {document}"
    - "Can I get an advance?"

travel_vaccine_clinic:
  slots:
    vaccine: {descriptions: [jab, Vaccination wanted], values: [yellow fever, typhoid, hepatitis A, rabies, tetanus, Japanese encephalitis, MMR, cholera, flu, meningitis ACWY, polio]}
    dose_number: {descriptions: [shot, Which dose of the course], values: [first, second, third, booster, final, "2nd"]}
    country: {descriptions: [destination, Country being visited], list: country}
    stopover: {descriptions: [via, Country passed through], list: country}
    departure: {descriptions: [leaving, Day of travel], list: date}
    trip_length: {descriptions: [stay, Length of the trip], list: duration}
    activity: {descriptions: [trip style, What they will be doing], values: [backpacking, trekking, volunteering, caving, visiting family, diving, working on a farm, camping, cycling, going on safari]}
    allergy: {descriptions: [allergic to, Known allergy], values: [eggs, latex, penicillin, gelatin, yeast, nuts, neomycin, shellfish, sulfa drugs]}
    travellers: {descriptions: [party, Number of people], list: count}
    clinic: {descriptions: [branch, Town of the clinic], list: city}
  templates:
    - "what jabs for {country}, {activity} for {trip_length}"
    - "{dose_number} {vaccine} dose in {clinic}"
    - "We fly {departure} to {country} via {stopover}."
    - "Is {vaccine} safe if I'm allergic to {allergy}?"
    - "book {travellers} of us in before {departure}"
    - "does changing planes in {stopover} mean I need a {vaccine} certificate"
    - "{clinic} {vaccine} stock"
    - "I missed my {dose_number} shot and leave {departure}"
    - "We'll mostly be {activity}, does that change anything?"
    - "malaria tablets {travellers} adults {trip_length}"
    - "reacted to {allergy} as a child, please note it"
    - "How long after the {dose_number} one am I protected?"
    - "{country} {activity} health risks"
    - "only in {stopover} overnight then {trip_length} in {country}"
    - "price of {vaccine} for {travellers}"
    - I faint at the sight of needles.
    - "is the {clinic} clinic open before {departure}"
    - "had the {dose_number} {vaccine} in {stopover}, can you finish the course"
    - "Do the tablets contain {allergy}?"
    - "it's just {trip_length}, is it worth bothering"
    - "family of {travellers} near {clinic}"
    - "I'm {activity} far from hospitals and can't have {allergy}."
    - "arm is swollen after the {vaccine} injection"
    - lost my record card

savings_goal_coach:
  slots:
    goal: {descriptions: [jar, User's name for the savings goal], list: nickname}
    other_goal: {descriptions: [source jar, Goal that money is taken from], list: nickname}
    purchase: {descriptions: [saving for, Thing being saved for], values: [a new car, the wedding, a house deposit, Christmas, a gap year, driving lessons, a rainy day, a sofa, IVF, a camper van, uni]}
    target: {descriptions: [goal amount, Total to reach], list: large_money}
    top_up: {descriptions: [contribution, Sum put aside], list: money}
    frequency: {descriptions: [cadence, How often to save], list: frequency}
    deadline: {descriptions: [by, Month to be done by], list: month}
    product: {descriptions: [account type, Kind of savings product], values: [easy access, cash ISA, fixed bond, regular saver, high yield, money market, notice account, certificate of deposit]}
    apy: {descriptions: [interest, Interest rate], list: percent}
    verb: {descriptions: [operation, What to do with the goal], values: [lock, unlock, archive, empty, hide, freeze, close, share]}
  templates:
    - "I want {target} for {purchase} by {deadline}"
    - "put {top_up} {frequency} into {goal}"
    - "Move {top_up} from {other_goal} over to {goal}."
    - "{verb} {goal} until {deadline}"
    - "any {product} paying more than {apy}"
    - "How long to reach {target} at {top_up} {frequency}?"
    - "new jar called {goal} for {purchase}"
    - "borrow a bit out of {other_goal}, I'll pay it back"
    - "what does {target} earn at {apy} in {product}"
    - "Am I on track for {purchase}?"
    - "{verb} {other_goal} and tip what's left into {goal}"
    - round up my coffees
    - "Is {product} interest paid {frequency}?"
    - "you advertised {apy}, why am I getting less"
    - "raise the {goal} target to {target}"
    - "do I lose interest if I {verb} the {product} early"
    - "We've brought {purchase} forward to {deadline}."
    - "skip the {top_up} in {deadline}, I'm skint"
    - "merge {other_goal} into {goal}"
    - "{apy} {product} terms"
    - "Don't let me {verb} it, I have no willpower."
    - "nag me {frequency} about {purchase}"
    - "best home for {top_up} I won't need till {deadline}"
    - "Is my money protected if you go bust?"

home_contents_claims:
  slots:
    item: {descriptions: [belonging, Thing lost or damaged], values: [laptop, sofa, engagement ring, television, carpet, bike, fridge freezer, camera, watch, piano, wardrobe, hearing aid]}
    brand: {descriptions: [make, Maker of the item], list: brand}
    peril: {descriptions: [cause, What caused the loss], values: [fire, flood, burglary, storm, leak, power surge, break-in, lightning strike, spill, ceiling collapse]}
    room: {descriptions: [where, Room where it happened], list: room}
    value: {descriptions: [worth, Cost to replace], list: money}
    bought: {descriptions: [purchase year, Year it was bought], list: year}
    loss_date: {descriptions: [date, Day it happened], list: past_date}
    claim_ref: {descriptions: [claim number, Reference of the claim], list: code}
    settlement: {descriptions: [remedy, How they want it settled], values: [cash, vouchers, a replacement, a repair, a cheque, store credit]}
    adjuster: {descriptions: [handler, Person assessing the claim], list: person}
    material: {descriptions: [made of, What the item is made of], values: [leather, oak, gold, wool, carbon, stainless steel, velvet, glass, silver, pine]}
  templates:
    - "{peril} ruined the {material} {item} in the {room}"
    - "{brand} {item} bought {bought} for {value}"
    - "We had a {peril} {loss_date} and I need to claim."
    - "can I have {settlement} for the {item}"
    - "{adjuster} hasn't rung back about {claim_ref}"
    - "Add a {material} {item} worth {value} to {claim_ref}."
    - "who keeps receipts from {bought}?!"
    - "{room} {peril} {loss_date}"
    - "You offered {value}, which won't buy a {brand} today."
    - "is {adjuster} coming to see the {room}"
    - "I don't want {settlement}, thanks."
    - "it's solid {material}, handed down in {bought}"
    - "{claim_ref} progress"
    - "Am I allowed to throw away the {item} after the {peril}?"
    - "my {brand} {item} went missing {loss_date}"
    - will you put us up in a hotel
    - "{adjuster} promised {settlement} {loss_date}"
    - "The whole {room} needs drying out."
    - "does a {value} {item} have to be listed separately"
    - "It's a {bought} {brand}, do you deduct for wear?"
    - "settle {claim_ref} with {settlement}"
    - "I'd like someone other than {adjuster} on this."
    - "can {material} be restored after a {peril}"
    - "Do I need a crime number?"

therapy_matching:
  slots:
    concern: {descriptions: [issue, What the client wants help with], values: [anxiety, grief, burnout, low mood, panic attacks, insomnia, anger, relationship problems, OCD, postnatal depression, exam stress]}
    approach: {descriptions: [modality, Kind of therapy], values: [CBT, EMDR, psychodynamic, person-centred, mindfulness based, DBT, art therapy, solution focused, Gestalt, ACT]}
    provider_kind: {descriptions: [professional, Kind of practitioner], values: [therapist, counsellor, psychologist, psychiatrist, coach, social worker]}
    trait: {descriptions: [preference, Quality wanted in the practitioner], values: [female, male, older, gentle, direct, queer friendly, Christian, experienced, no-nonsense, Muslim]}
    therapist: {descriptions: [practitioner name, Name of the practitioner], list: person}
    session_kind: {descriptions: [setting, Who attends or how], values: [couples, individual, group, family, online, phone, walk and talk]}
    language: {descriptions: [spoken language, Language of the sessions], list: language}
    max_fee: {descriptions: [rate, Most per session], list: money}
    frequency: {descriptions: [how often, How often to meet], list: frequency}
    when: {descriptions: [slot, When the session is], list: moment}
  templates:
    - "{trait} {language} speaking {provider_kind} for {concern}"
    - "Does {therapist} do {approach}?"
    - "{session_kind} sessions {frequency} under {max_fee}"
    - "I've been struggling with {concern} and don't know where to start."
    - "can I see {therapist} {when}"
    - "is {approach} any good for {concern}"
    - "I'd feel more comfortable with someone {trait}."
    - "{session_kind} {approach} in {language}"
    - "I can only manage {max_fee}, is there a sliding scale?"
    - "didn't click with {therapist}, could I try a different {provider_kind}"
    - "free intro call {when}?"
    - "Can a {provider_kind} prescribe anything?"
    - "let's go down to meeting {frequency}"
    - "My partner prefers {language}, and we want {session_kind} work."
    - "{concern} {provider_kind} {max_fee} or less"
    - will my employer find out
    - "I won't make it {when}, please let {therapist} know."
    - "does {approach} have to be {frequency}"
    - "anyone {trait} available {when}"
    - "it's easier to talk about {concern} in {language}"
    - "Is {max_fee} the price for {session_kind} too?"
    - "keep my slot with {therapist} {frequency}"
    - "looking for a {trait} {approach} {provider_kind}"
    - "What happens in the first session?"

parking_fine_appeals:
  slots:
    notice_no: {descriptions: [ticket, Number on the penalty notice], list: code}
    plate: {descriptions: [registration, Vehicle number plate], values: [AB12 CDE, "7XYZ123", LK68 PWN, yd19 rtx, HJK-4821, MX05 ABC, "4TRB992", SN70 OOP, GFD 2210, wr63kkl]}
    contravention: {descriptions: [offence, What the ticket is for], values: [overstaying, parking on double yellows, blocking a hydrant, driving in a bus lane, not displaying a permit, an expired meter, double parking, stopping in a loading bay, parking on the pavement]}
    excuse: {descriptions: [grounds, Why it should be cancelled], values: [the machine was out of order, the sign was hidden by a tree, I had already sold the car, my blue badge was showing, I had broken down, I paid on the app, I was unloading, my wife was in labour, the lines had worn away, the plates were cloned]}
    street: {descriptions: [location, Street of the ticket], values: [Market Street, Broad Lane, Union Square, Harbour Road, W 42nd St, The Parade, Castle Hill, Lincoln Ave, Bridge End, Albert Place]}
    issued: {descriptions: [date, Day of the ticket], list: past_date}
    time: {descriptions: [issued at, Time on the ticket], list: time}
    fine: {descriptions: [penalty, Amount demanded], list: money}
    payment: {descriptions: [pay with, Way of paying], list: payment}
  templates:
    - "appeal {notice_no} because {excuse}"
    - "I was fined {fine} for {contravention} on {street}."
    - "any tickets against {plate}"
    - "pay {fine} by {payment}"
    - "{street} {issued} {time} show me the photos"
    - "It says {contravention} but {excuse}."
    - "{plate} {notice_no}"
    - "The warden wrote {time} and I'd paid until well after that."
    - "why has {notice_no} gone up to {fine}"
    - "was {plate} towed from {street}"
    - "I paid with {payment} {issued} and you're still chasing me"
    - "Honestly {excuse}, what was I supposed to do?"
    - "how much is it for {contravention}"
    - "do restrictions on {street} apply after {time}"
    - "{plate} isn't even my car"
    - "Do I keep the discount while I challenge it?"
    - "got two for {contravention} {issued}"
    - "Can I use {payment} for {notice_no}?"
    - "At {time} {issued} I was at work, miles away."
    - "I can prove {excuse}"
    - "can't afford {fine} in one go"
    - "hire car {plate} ticketed {issued} on {street}"
    - "refund it to my {payment} since {excuse}"
    - bailiffs have written to me

recruiter_talent_search:
  slots:
    role: {descriptions: [job, Job being filled], list: occupation}
    skill: {descriptions: [competence, Skill required], values: [Python, forklift driving, bookkeeping, Salesforce, welding, public speaking, AutoCAD, wound care, cold calling, Kubernetes, project management, Excel]}
    min_years: {descriptions: [experience, Least years of experience], list: count}
    qualification: {descriptions: [degree, Qualification held], values: [MBA, PhD, bachelor's, CPA, NVQ level 3, master's, PRINCE2, HND, teaching certificate, CIPD]}
    employer: {descriptions: [worked at, Current or past employer], list: company}
    city: {descriptions: [based in, Where candidates live], list: city}
    radius: {descriptions: [within, Distance from the city], list: distance}
    salary_min: {descriptions: [floor, Bottom of the salary range], list: large_money}
    salary_max: {descriptions: [ceiling, Top of the salary range], list: large_money}
    contract: {descriptions: [engagement, Kind of employment], values: [permanent, part time, freelance, temp, fixed term, full-time, seasonal, zero hours]}
    shortlist: {descriptions: [list, Recruiter's own list name], list: nickname}
  templates:
    - "{contract} {role} within {radius} of {city}"
    - "Who has {min_years} years of {skill} and a {qualification}?"
    - "ex {employer} people who know {skill}"
    - "band is {salary_min} to {salary_max}"
    - "save these to {shortlist}"
    - "{city} {role} {qualification} cvs"
    - "Don't show anyone asking more than {salary_max}."
    - "widen it to {radius}"
    - "we can't poach from {employer}, take them out of {shortlist}"
    - "Is {salary_min} too low a starting point for a {role} in {city}?"
    - "{skill} {role} {min_years}+ yrs"
    - "message everybody in {shortlist} about the {contract} opening"
    - "Drop the {qualification} requirement."
    - "anyone at {employer} open to {contract} work"
    - "from {salary_min} up to {salary_max} depending on {skill}"
    - hide names and photos
    - "must live no more than {radius} away and have done {min_years} years"
    - "How many in {shortlist} hold a {qualification}?"
    - "client will stretch to {salary_max} for the right {role}"
    - "{employer} layoffs {city}"
    - "At least {min_years} years managing people, {contract} only."
    - "advertise from {salary_min}, {radius} around the depot"
    - "find more like the top one but stronger on {skill}"
    - "Who has replied since I last looked?"

bank_branch_visits:
  slots:
    service: {descriptions: [counter service, What the customer needs at the branch], values: [coin deposit, notary, safe deposit box, cashier's check, foreign cash, power of attorney, account opening, ID check, bereavement support, bank draft]}
    facility: {descriptions: [feature, Something the branch has], values: [drive-through, step-free access, hearing loop, night safe, free parking, talking ATM, private room, coin machine, self service kiosk]}
    place_kind: {descriptions: [outlet type, Kind of banking outlet], values: [branch, cash machine, ATM, banking hub, mobile van, business centre, cashpoint]}
    proximity: {descriptions: [nearness, How near it should be], values: [nearest, closest, local, nearby, next nearest]}
    landmark: {descriptions: [near, Place to search around], list: landmark}
    town: {descriptions: [city, Town of the branch], list: city}
    adviser: {descriptions: [banker, Member of staff], list: first_name}
    weekday: {descriptions: [day, Day of the visit], list: weekday}
    time: {descriptions: [at, Time of the visit], list: time}
    cash: {descriptions: [withdrawal, Cash to take out], list: large_money}
    denomination: {descriptions: [notes, Banknotes wanted], values: [twenties, tens, fifties, hundreds, fivers, small bills, singles, new notes]}
  templates:
    - "{proximity} {place_kind} with {facility}"
    - "Do you offer {service} in {town}?"
    - "I need {cash} in {denomination} on {weekday}"
    - "see {adviser} {weekday} {time} about {service}"
    - "is there a {place_kind} by {landmark}"
    - "The {landmark} {place_kind} swallowed my card."
    - "which {place_kind} gives out {denomination}"
    - "{town} {facility} {weekday} hours"
    - "Do I have to give notice to take out {cash}?"
    - "does {adviser} still work at the {town} one"
    - "walking directions from {landmark} to the {proximity} {place_kind}"
    - "Will the counter be staffed at {time}?"
    - "{service} fee"
    - "my dad needs {facility}, where's {proximity}"
    - "I ordered {cash} through {adviser}, is it in?"
    - why are you closing everything down
    - "Can I swap a bag of change for {denomination}?"
    - "{proximity} {service} open past {time}"
    - "is the {facility} working near {landmark}"
    - "Tell {adviser} I'll be there by {time}."
    - "paying in {cash}, mostly {denomination}"
    - "when does the {place_kind} come to {town}"
    - "can I just walk in on {weekday} for {service}"
    - "How long is the queue right now?"

hospital_outpatient_letters:
  slots:
    specialty: {descriptions: [department, Hospital department], values: [cardiology, dermatology, ENT, orthopaedics, oncology, rheumatology, urology, neurology, gynaecology, respiratory, gastro]}
    investigation: {descriptions: [scan, Test or scan ordered], values: [MRI, CT scan, ultrasound, x-ray, biopsy, ECG, colonoscopy, bone scan, mammogram, echo]}
    body_part: {descriptions: [site, Part of the body], values: [knee, shoulder, chest, lower back, abdomen, neck, hip, wrist, head, pelvis]}
    hospital: {descriptions: [site name, Name of the hospital], values: [St Mary's, the Royal Infirmary, Mount Sinai, Queen Elizabeth Hospital, County General, Guy's, Our Lady of Lourdes, Cedars-Sinai, the John Radcliffe, Mercy West]}
    consultant: {descriptions: [specialist, Surname of the specialist], list: last_name}
    record_no: {descriptions: [hospital number, Patient's record number], list: code}
    date: {descriptions: [appointment day, Day of the appointment], list: date}
    waited: {descriptions: [wait, How long they have waited], list: duration}
    support: {descriptions: [assistance, Help needed for the visit], values: [wheelchair, hospital transport, chaperone, sign language interpreter, hoist, porter, quiet room, sedation]}
    priority: {descriptions: [urgency, Urgency of the referral], values: [urgent, routine, two week wait, emergency, non-urgent, expedited]}
  templates:
    - "{body_part} {investigation} at {hospital} {date}"
    - "I've waited {waited} for {specialty} and heard nothing."
    - "can I have {support} for {date}"
    - "Is my referral marked {priority}?"
    - "Mr {consultant} {specialty} secretary"
    - "number {record_no}, chasing my {investigation} results"
    - "Is the list any shorter at {hospital}?"
    - "do I have to fast before a {body_part} {investigation}"
    - "my {body_part} is much worse, can it be made {priority}"
    - "Professor {consultant} said follow up in {waited}"
    - "which floor is {specialty} at {hospital}"
    - "{record_no} confirm {date}"
    - "I'm claustrophobic so I'll want {support} for the {investigation}."
    - "{priority} {specialty} waiting time"
    - letter came after the appointment had already happened
    - "Can I get a second opinion on my {body_part} from Dr {consultant}?"
    - "{hospital} forgot the {support} last time"
    - "{waited} is a long time for something {priority}"
    - "send the {investigation} images to Ms {consultant}"
    - "add {support} to record {record_no}"
    - "I've got two letters for {date}, one {specialty} and one {investigation}."
    - "it's been {waited} since the {body_part} operation"
    - "take {record_no} off the list, I went private"
    - "How much is the car park?"

cloud_software_billing:
  slots:
    tier: {descriptions: [plan, Subscription level], values: [Starter, Pro, Business Plus, Enterprise, Free, Team, Growth, Scale, Premium, Solo]}
    seats: {descriptions: [licences, Number of users], list: count}
    cycle: {descriptions: [billing interval, How often it is billed], values: [monthly, yearly, annual, quarterly, month to month, biennial]}
    addon: {descriptions: [extra, Optional feature], values: [single sign-on, extra storage, priority support, audit logs, API access, white labelling, advanced reporting, sandbox, guest access, e-signatures]}
    workspace: {descriptions: [organisation, Customer's workspace name], list: nickname}
    billing_email: {descriptions: [contact, Where invoices go], list: email}
    invoice_no: {descriptions: [invoice, Invoice number], list: code}
    currency: {descriptions: [billed in, Currency of the invoice], list: currency}
    discount: {descriptions: [reduction, Discount rate], list: percent}
    resource_name: {descriptions: [object, Kind of billing record], values: [invoice, receipt, credit note, quote, purchase order, statement, contract, usage report]}
  templates:
    - "{seats} seats {tier} {cycle}"
    - "Send the {resource_name} for {workspace} to {billing_email}."
    - "is {addon} included in {tier}"
    - "reissue {invoice_no} in {currency}"
    - "Sales promised us {discount} off if we went {cycle}."
    - "remove {addon} from {workspace}"
    - "we've let {seats} people go, why are we still paying for them"
    - "{resource_name} {invoice_no} is missing our VAT number"
    - "What do we lose by dropping {workspace} to {tier}?"
    - "{billing_email} has left the company"
    - "{tier} {cycle} price in {currency}"
    - "do nonprofits get {discount}"
    - "I need a {resource_name} for {seats} users plus {addon}."
    - "our card failed on {invoice_no}, retry it"
    - "make {billing_email} the owner of {workspace}"
    - what happens to our data if we leave
    - "Can we pay in {currency} against a {resource_name}?"
    - "the {discount} discount isn't on {invoice_no}"
    - "trial {addon} for {seats} of us"
    - "switch to {cycle} billing at renewal"
    - "A {discount} price rise on {tier} is outrageous."
    - "cc {billing_email} on every {cycle} {resource_name}"
    - "why was {workspace} charged in {currency}"
    - "Is it prorated?"

benefits_office_claims:
  slots:
    benefit: {descriptions: [programme, Public benefit concerned], values: [Universal Credit, SNAP, housing benefit, Carer's Allowance, unemployment insurance, child benefit, Medicaid, Pension Credit, disability allowance, WIC, Personal Independence Payment]}
    life_event: {descriptions: [change, Change in circumstances], values: [I've been made redundant, my partner moved out, we had a baby, my hours were cut, I've started a new job, my rent went up, my son left school, I was in hospital, my mother moved in, I inherited some money]}
    event_date: {descriptions: [changed on, When the change happened], list: past_date}
    earnings: {descriptions: [wages, Money earned], list: money}
    rent: {descriptions: [housing cost, Rent paid], list: money}
    children: {descriptions: [dependants, Number of children], list: count}
    tenure: {descriptions: [housing, Housing situation], values: [renting privately, homeless, in council housing, a homeowner, sofa surfing, living with parents, in a hostel, lodging]}
    caseworker: {descriptions: [work coach, Official handling the claim], list: first_name}
    proof: {descriptions: [evidence, Paper to be supplied], values: [tenancy agreement, fit note, birth certificate, bank statement, wage slip, utility bill, doctor's letter, redundancy notice]}
    decision: {descriptions: [outcome, What happened to the claim], values: [stopped, refused, sanctioned, reduced, suspended, delayed, backdated, reassessed]}
  templates:
    - "{life_event}, can I get {benefit}"
    - "My {benefit} was {decision} {event_date} with no warning."
    - "I earn {earnings} and pay {rent} in rent"
    - "{children} kids, {tenure}, what am I entitled to"
    - "{caseworker} asked for my {proof}"
    - "Reporting that {life_event} as of {event_date}."
    - "upload {proof} {benefit}"
    - "Will I be {decision} if I make {earnings}?"
    - "i'm {tenure} so I don't have a {proof}"
    - "does {benefit} cover all of {rent}"
    - "Tell {caseworker} that {life_event}."
    - "is there a cap with {children} children"
    - "it got {decision} even though I handed in the {proof} {event_date}"
    - "{tenure} {rent} rent {earnings} wages calculator"
    - "I can't feed {children} children on this."
    - can I get an advance before the first payment
    - "Why has {caseworker} had it {decision}?"
    - "{benefit} {decision} how to appeal"
    - "been {tenure} since {event_date}"
    - "landlord now wants {rent}, new {proof} attached"
    - "Do I have to tell you if {life_event}?"
    - "could {caseworker} phone instead, I've {children} little ones at home"
    - "last wage was {earnings}, paid {event_date}"
    - "I'm no good with computers, can someone help?"

will_writing_service:
  slots:
    instrument: {descriptions: [document, Legal document wanted], values: [will, codicil, living trust, lasting power of attorney, mirror will, advance directive, letter of wishes, deed of variation]}
    heir: {descriptions: [beneficiary, Person who inherits], list: person}
    executor: {descriptions: [administrator, Person who carries out the will], list: person}
    relation: {descriptions: [kin, Family tie], list: relative}
    asset: {descriptions: [bequest, Thing being left], values: [house, record collection, jewellery, savings, vintage motorbike, holiday cottage, business, paintings, premium bonds, war medals, grand piano]}
    share: {descriptions: [portion, Share of the estate], list: percent}
    legacy: {descriptions: [cash gift, Fixed sum left], list: large_money}
    good_cause: {descriptions: [charity, Charity named in the will], values: [the RNLI, Cancer Research UK, St Jude, Dogs Trust, the Salvation Army, Amnesty International, the National Trust, Age UK, Guide Dogs for the Blind, UNICEF]}
    inherit_age: {descriptions: [at age, Age at which a child inherits], values: ["18", "21", twenty five, thirty, eighteen, "25", twenty-one]}
    funeral: {descriptions: [send-off, Funeral wish], values: [cremation, woodland burial, church service, burial at sea, humanist ceremony, direct cremation, green funeral]}
  templates:
    - "leave my {asset} to my {relation} {heir}"
    - "I'd like {executor} to be executor."
    - "{share} to {good_cause} and the rest to family"
    - "hold {legacy} for {heir} until {inherit_age}"
    - "How much is a simple {instrument}?"
    - "put in the {instrument} that I want a {funeral}"
    - "Can {executor} sell the {asset} without asking {heir}?"
    - "cut my {relation} out completely"
    - "does giving {good_cause} {legacy} reduce the tax"
    - "{heir} {share} at {inherit_age}"
    - "My {relation} has dementia, is it too late for a {instrument}?"
    - "{executor} has emigrated so I need someone else to act"
    - "Who looks after the {asset} before they turn {inherit_age}?"
    - "{funeral}, no flowers, donations to {good_cause}"
    - "can my {relation} witness the {instrument}"
    - does getting married cancel it
    - "Set aside {legacy} to pay for the {funeral}."
    - "change {heir} from {share} to the whole lot"
    - "send {executor} a copy of the {instrument}"
    - "is {inherit_age} too young to come into {legacy}"
    - "Would {good_cause} accept my {asset}?"
    - "I own {share} of the {asset} with my {relation}"
    - "is a {funeral} request legally binding"
    - "Where is the original kept?"

credit_card_rewards:
  slots:
    card: {descriptions: [card name, Name of the credit card], values: [Sapphire Preferred, Platinum Cashback, Gold Rewards, Venture X, Blue Cash Everyday, Freedom Flex, Avios Plus, Double Cash, Everyday Saver, World Elite]}
    points: {descriptions: [balance, Number of reward units], list: large_count}
    reward_unit: {descriptions: [currency of rewards, What the rewards are called], values: [points, miles, Avios, stars, credits, reward dollars]}
    category: {descriptions: [spend type, Kind of spending], values: [groceries, fuel, dining, travel, streaming, pharmacy, online shopping, transit, utilities, home improvement]}
    redemption: {descriptions: [redeem for, What rewards are swapped for], values: [statement credit, gift cards, flights, hotel nights, cash, an upgrade, cinema tickets, merchandise, a donation]}
    partner: {descriptions: [transfer partner, Loyalty scheme receiving points], values: [Marriott Bonvoy, Flying Blue, Hilton Honors, British Airways, World of Hyatt, Delta SkyMiles, Nectar, Virgin Red, Aeroplan, Emirates Skywards]}
    store: {descriptions: [merchant, Shop where money was spent], list: company}
    spend: {descriptions: [purchase, Amount spent], list: money}
    period: {descriptions: [statement period, Span of time], list: period}
    perk: {descriptions: [benefit, Extra that comes with the card], values: [lounge access, purchase protection, concierge, companion voucher, rental car cover, extended warranty, welcome bonus, fast track security]}
  templates:
    - "turn {points} {reward_unit} into {redemption}"
    - "Does {store} count as {category} on the {card}?"
    - "move {points} to {partner}"
    - "I spent {spend} at {store} and got no {reward_unit}"
    - "{card} {perk} rules"
    - "{category} {reward_unit} earned {period}"
    - "Is {redemption} better value than {partner}?"
    - "do I get {perk} once I've spent {spend}"
    - "which card should I use for {category}"
    - "{points} {reward_unit} disappeared {period}!"
    - "link {partner} to my {card}"
    - "Can my husband use the {perk} too?"
    - "{store} offers {period}"
    - "how many more do I need for {redemption}"
    - "{spend} {category} purchase, what would that earn"
    - waive the annual fee or I'm leaving
    - "I never used the {perk} {period}."
    - "my {partner} transfer of {points} hasn't arrived"
    - "Do {card} {reward_unit} expire?"
    - "returned something to {store}, will you claw back the {reward_unit}"
    - "cover that {spend} charge with {redemption}"
    - "activate {category} bonus {card}"
    - "If I downgrade do I keep {perk}?"
    - refer a friend link

new_starter_onboarding:
  slots:
    new_hire: {descriptions: [starter, Person joining], list: person}
    buddy: {descriptions: [mentor, Colleague who shows them round], list: first_name}
    team: {descriptions: [department, Team being joined], values: [Accounts Payable, Design, Field Sales, Data Platform, People Ops, Facilities, the service desk, Procurement, Quality, Press Office]}
    office: {descriptions: [site, City of the office], list: city}
    start_date: {descriptions: [first day, Day they start], list: date}
    kit: {descriptions: [equipment, Equipment to issue], values: [laptop, headset, door pass, monitor, work phone, safety boots, standing desk, locker key, hi-vis jacket, docking station]}
    system: {descriptions: [tool, Software they need access to], list: app}
    access_level: {descriptions: [permission, Level of access], values: [admin, read only, editor, guest, full, standard, view]}
    course: {descriptions: [training, Induction course], values: [Fire Safety, Code of Conduct, Data Protection Basics, Working at Height, Welcome to the Company, Anti-Bribery, Spot the Phish, Health and Safety at Work, Inclusion 101, Know Your Customer]}
    progress: {descriptions: [state, How far along a task is], values: [overdue, complete, outstanding, not started, half done, finished]}
  templates:
    - "{new_hire} joins {team} in {office} {start_date}"
    - "give {new_hire} {access_level} {system} access"
    - "My {kit} hasn't arrived and I start {start_date}."
    - "make {buddy} their buddy"
    - "{course} is showing {progress} but I did it"
    - "Who in {team} has {progress} training?"
    - "ship a {kit} to the {office} office"
    - "I can't log in to {system}"
    - "Enrol {new_hire} on {course}."
    - "where does {buddy} sit in {office}"
    - "{team} starters only need {access_level} rights"
    - "is {course} due before {start_date}"
    - "{progress} {kit} orders"
    - "Book lunch with {buddy} and the rest of {team}."
    - what's the dress code
    - "{buddy} said to ask for {access_level} on {system}"
    - "delay {new_hire} to {start_date}, references are slow"
    - "Which {system} groups does {team} use?"
    - "mark {course} {progress} for {new_hire}"
    - "do I collect the {kit} from {buddy}"
    - "{office} induction {start_date}"
    - "Why have I only got {access_level} permissions?"
    - "I'm left handed, can I choose my own {kit}"
    - "When does probation end?"

bin_collection_service:
  slots:
    stream: {descriptions: [waste type, Kind of waste collected], values: [recycling, garden waste, food waste, general rubbish, glass, cardboard, trash, compost, plastics, textiles]}
    container: {descriptions: [receptacle, What it is put out in], values: [bin, caddy, box, sack, wheelie bin, cart, bag, crate]}
    colour: {descriptions: [lid colour, Colour of the container], list: colour}
    size: {descriptions: [capacity, Size of the container], values: [bigger, smaller, "240 litre", large, slimline, "96 gallon", standard, family size]}
    bulky_item: {descriptions: [large item, Large thing to be taken away], values: [mattress, fridge, sofa, treadmill, wardrobe, cooker, carpet, dishwasher, trampoline, bed frame]}
    postcode: {descriptions: [area code, Postcode of the home], list: postcode}
    missed_on: {descriptions: [missed date, Day the crew did not come], list: past_date}
    pickup_date: {descriptions: [collection day, Day for a booked pickup], list: date}
    spot: {descriptions: [left at, Where it is left for the crew], values: [kerb, back gate, end of the drive, alley, front garden, bin store, curb, top of the lane]}
  templates:
    - "{stream} day for {postcode}"
    - "You missed my {colour} {container} {missed_on}."
    - "can I get a {size} {stream} {container}"
    - "collect an old {bulky_item} {pickup_date}"
    - "It was at the {spot} the night before."
    - "does {stream} go in the {colour} one"
    - "{bulky_item} will be by the {spot}, {postcode}"
    - "Someone's nicked our {size} {colour} {container}."
    - "are the crews out {pickup_date} or is it a holiday"
    - "how much to take a {bulky_item}"
    - "whole street's {stream} was left {missed_on}"
    - "I can't drag the {container} to the {spot} any more."
    - "{postcode} {stream} calendar"
    - "lorry crushed the {colour} {container} {missed_on}"
    - "Is there a charge for the {size} one?"
    - what do I do with old paint
    - "nobody came for the {bulky_item} {missed_on}"
    - "deliver a {size} {container} to {postcode} by {pickup_date}"
    - "Why was there a sticker on my {stream}?"
    - "foxes have been at the {container} in the {spot}"
    - "add a {bulky_item} to the {pickup_date} booking"
    - "We've got twins in nappies and need something {size}."
    - "cancel {pickup_date}, a neighbour took it"
    - "Do I need a permit for the tip?"

health_plan_members:
  slots:
    plan: {descriptions: [policy, Name of the health plan], values: [Silver PPO, Bronze Saver, Gold HMO, Choice Plus, Open Access, Advantage Complete, High Deductible, Essential Care, Family First, Platinum EPO]}
    procedure: {descriptions: [treatment, Medical service], values: [knee replacement, physical therapy, sleep study, cataract surgery, chiropractic, IVF, allergy testing, an ambulance ride, speech therapy, a C-section, acupuncture]}
    specialist: {descriptions: [provider type, Kind of doctor], values: [dermatologist, pediatrician, cardiologist, podiatrist, OB-GYN, allergist, oncologist, psychiatrist, endocrinologist, primary care doctor]}
    network_status: {descriptions: [network, Whether the provider is contracted], values: [in network, out of network, participating, preferred, non-participating]}
    cost_share: {descriptions: [charge kind, Kind of cost the member bears], values: [copay, deductible, coinsurance, out of pocket max, premium, balance bill]}
    billed: {descriptions: [amount, Sum on the bill], list: money}
    dependent: {descriptions: [family member, Relative on the plan], list: relative}
    zip: {descriptions: [postcode, Where to search], list: postcode}
    member_id: {descriptions: [id, Membership number], list: code}
    service_date: {descriptions: [date of service, When care was given], list: past_date}
  templates:
    - "{network_status} {specialist} near {zip}"
    - "What's my {cost_share} for {procedure} on {plan}?"
    - "got a bill for {billed} for {procedure} {service_date}"
    - "add my {dependent} to {plan}"
    - "member {member_id}, have I met my {cost_share}"
    - "Does {procedure} need prior authorization?"
    - "my {dependent} saw a {specialist} {service_date} and you denied it"
    - "{plan} {network_status} {cost_share}"
    - "They told me they were {network_status} and now I owe {billed}."
    - "new card for {member_id}"
    - "do I need a referral to see a {specialist}"
    - "Is {plan} sold in {zip}?"
    - "why is the {cost_share} suddenly {billed}"
    - "my {dependent} is at college in {zip}, who can they see"
    - "explanation of benefits {member_id} {service_date}"
    - when is open enrollment
    - "I paid the {specialist} {billed} up front, how do I get reimbursed?"
    - "{procedure} {zip} cost estimate"
    - "Is {procedure} covered for my {dependent} if it's {network_status}?"
    - "the front desk says {member_id} is inactive"
    - "was I on {plan} as of {service_date}"
    - "{specialist} visit {cost_share}"
    - "I want to appeal the {service_date} decision on {procedure}."
    - "Am I covered abroad?"

crypto_wallet_support:
  slots:
    coin: {descriptions: [asset, Cryptocurrency held], values: [bitcoin, ETH, Solana, USDC, dogecoin, XRP, Litecoin, Cardano, BTC, tether, Polkadot]}
    to_coin: {descriptions: [convert to, Cryptocurrency to receive], values: [bitcoin, ETH, Solana, USDC, dogecoin, XRP, Litecoin, Cardano, BTC, tether, Polkadot]}
    qty: {descriptions: [amount, Number of coins], values: ["0.5", "12", "0.003", "1500", two, "250", half a, "3.75", "10k", forty]}
    chain: {descriptions: [network, Blockchain used], values: [Arbitrum, Polygon, Base, Lightning, mainnet, Tron, Optimism, BNB Chain, Avalanche]}
    wallet: {descriptions: [label, User's name for a wallet], list: nickname}
    fiat: {descriptions: [cash currency, Ordinary money], list: currency}
    txn_kind: {descriptions: [transaction type, Kind of transaction], values: [deposit, withdrawal, swap, purchase, staking reward, transfer, airdrop, sale]}
    state: {descriptions: [status, State of the transaction], values: [stuck, pending, failed, unconfirmed, frozen, reversed, on hold]}
    duration: {descriptions: [for how long, Time elapsed or lock-up], list: duration}
    year: {descriptions: [tax year, Year for the report], list: year}
  templates:
    - "swap {qty} {coin} for {to_coin}"
    - "My {chain} {txn_kind} has been {state} for {duration}."
    - "cash out {wallet} in {fiat}"
    - "I sent {coin} on {chain} by mistake, is it gone?"
    - "{year} gains report in {fiat}"
    - "stake {qty} {coin} for {duration}"
    - "What's the fee to go into {to_coin} over {chain}?"
    - "{state} {fiat} {txn_kind}"
    - "move {qty} {coin} to {wallet}"
    - "list every {txn_kind} from {year}"
    - "Why is {wallet} {state}?"
    - "convert all my dust to {to_coin}"
    - "bought {coin} back in {year} and lost the phone"
    - "do you support {chain} {coin}"
    - Someone messaged asking for my recovery phrase.
    - "how much {to_coin} would {qty} {coin} get me"
    - "is a {txn_kind} taxable for {year}"
    - "whitelist {wallet} on {chain}"
    - "Support said {duration} and it's still {state}."
    - "show prices in {fiat}"
    - "auto convert each {txn_kind} into {to_coin}"
    - "{coin} chart over {duration}"
    - "only {qty} arrived in {wallet}"
    - my selfie keeps getting rejected

registry_office_certificates:
  slots:
    record: {descriptions: [certificate type, Kind of life event recorded], values: [birth, marriage, death, civil partnership, adoption, divorce, name change]}
    subject: {descriptions: [named person, Person named on the record], list: person}
    maiden_name: {descriptions: [mother's maiden name, Mother's surname at birth], list: last_name}
    year: {descriptions: [event year, Year of the event], list: year}
    district: {descriptions: [registered in, Place of registration], list: city}
    copies: {descriptions: [quantity, Number of copies], list: count}
    version: {descriptions: [format, Form of the certificate], values: [long form, short, certified, multilingual, commemorative, digital, apostilled, uncertified]}
    postage: {descriptions: [delivery, How it is sent], values: [first class, tracked, courier, next day, airmail, standard post, signed for]}
    use: {descriptions: [needed for, Why it is needed], values: [a passport, probate, family history, a visa, school enrolment, closing bank accounts, getting married abroad, a pension claim, citizenship]}
    relative: {descriptions: [relationship, Applicant's relative], list: relative}
  templates:
    - "{copies} {version} copies of a {record} certificate"
    - "Looking for {subject}, {district}, around {year}."
    - "I need my {relative}'s {record} record for {use}"
    - "mother's maiden name was {maiden_name}"
    - "Is the {version} one accepted for {use}?"
    - "send it {postage} please"
    - "register a {record} in {district}"
    - "{subject} {record} {year}"
    - "How many should I order for {use}, is {copies} enough?"
    - "you've spelt {maiden_name} wrong on the entry for {subject}"
    - "do your {district} books go back to {year}"
    - "{version} certificate {postage} cost"
    - "My {relative} was born a {maiden_name} in {year}."
    - "paid for {postage} and only got {copies}"
    - "can I apply on behalf of my {relative}"
    - do both parents have to attend
    - "It's for {use} so I need it {postage}."
    - "search {district} {record} index for mothers named {maiden_name}"
    - "another {copies} for {subject}"
    - "What does {version} actually mean?"
    - "{subject} is my {relative}, if that helps"
    - "not sure of the date, maybe {year}"
    - "Does it matter that the {record} happened overseas?"
    - I'd like to book the ceremony room.

physio_clinic_diary:
  slots:
    joint: {descriptions: [body part, Injured part], values: [knee, shoulder, ankle, elbow, hamstring, hip, Achilles, wrist, calf, heel]}
    side: {descriptions: [which side, Side of the body], values: [left, right, bad, operated, good]}
    sensation: {descriptions: [pain quality, How it feels], values: [stiff, sharp, burning, numb, achy, tight, tingly, swollen, weak]}
    pain_score: {descriptions: [level, Pain out of ten], values: ["2", three, "5", six, "7", eight, "9", four]}
    trigger: {descriptions: [aggravated by, What brings it on], values: [climbing stairs, running, sitting at my desk, lifting the baby, reaching overhead, lying down, playing tennis, bending over, driving, getting out of bed]}
    therapy: {descriptions: [treatment, Treatment offered], values: [sports massage, dry needling, hydrotherapy, shockwave, gait analysis, taping, ultrasound, clinical pilates, manipulation]}
    exercise: {descriptions: [drill, Home exercise], values: [clamshells, calf raises, wall sits, glute bridges, band rows, lunges, heel slides, pendulum swings, bird dogs, step ups]}
    reps: {descriptions: [repetitions, Number of repetitions], list: count}
    physio: {descriptions: [clinician, First name of the physiotherapist], list: first_name}
    when: {descriptions: [appointment, Time of the visit], list: moment}
  templates:
    - "{side} {joint} gets {sensation} after {trigger}"
    - "It's about a {pain_score} out of ten when {trigger}."
    - "{therapy} with {physio} {when}"
    - "{physio} gave me {reps} {exercise} and I've forgotten how they go"
    - "Would {therapy} help a {sensation} {joint}?"
    - "did {reps} {exercise}, pain {pain_score}"
    - "can somebody look at my {side} {joint} {when}"
    - "When can I go back to {trigger}?"
    - "should {exercise} feel {sensation}"
    - "do I do them on the {side} leg only"
    - "Tell {physio} it's down to a {pain_score} now."
    - "{joint} {therapy} price"
    - "I can only manage {reps} before it goes {sensation}"
    - "something easier than {exercise} please"
    - "Is {physio} free {when}?"
    - should I wear shorts
    - "felt worse after the {therapy}, like a {pain_score}"
    - "video of {exercise} for the {joint}"
    - "No accident, it just started from {trigger}."
    - "cancel {when}, I've got a cold"
    - "go up to {reps} on the {side} side?"
    - "woke up with a {sensation} {side} {joint}"
    - "Does insurance normally pay for {therapy}?"
    - ice or heat

debt_advice_line:
  slots:
    creditor: {descriptions: [owed to, Organisation owed money], list: company}
    debt_type: {descriptions: [borrowing, Kind of debt], values: [credit card, overdraft, payday loan, council tax, catalogue, car finance, medical, rent, store card, student loan]}
    balance: {descriptions: [total owed, How much is owed], list: large_money}
    offer: {descriptions: [repayment, What they can afford to pay], list: money}
    frequency: {descriptions: [interval, How often they would pay], list: frequency}
    arrears: {descriptions: [behind by, How long they have been behind], list: duration}
    solution: {descriptions: [remedy, Formal way out of debt], values: [bankruptcy, an IVA, a debt relief order, consolidation, Chapter 13, breathing space, a management plan, a settlement]}
    notice: {descriptions: [letter, Letter received], values: [default notice, court summons, final demand, eviction notice, bailiff letter, judgment, garnishment order, statutory demand]}
    apr: {descriptions: [interest rate, Interest charged], list: percent}
    order: {descriptions: [priority, Which debt goes first], values: [smallest, highest interest, oldest, most urgent, biggest, newest]}
  templates:
    - "I owe {creditor} {balance} and can't cope"
    - "{arrears} behind on {debt_type} payments"
    - "Would they accept {offer} {frequency}?"
    - "just opened a {notice} from {creditor}"
    - "is {solution} right for {balance} of {debt_type} debt"
    - "Should I clear the {order} one first?"
    - "{debt_type} {balance} at {apr}"
    - "write to {creditor} offering {offer}"
    - "will {solution} stop a {notice}"
    - "They ring me {frequency}, is that harassment?"
    - "can they really charge {apr}"
    - "list my debts {order} first"
    - "I've ignored the {notice} for {arrears}."
    - "how long to clear {balance} paying {offer} {frequency}"
    - "Would I lose my house with {solution}?"
    - is your advice really free
    - "ask {creditor} to freeze the {apr} interest"
    - "put the spare {offer} towards the {order} {debt_type} bill"
    - "haven't heard from {creditor} in {arrears}, is it written off"
    - "{debt_type} {notice} what now"
    - "My {order} debt is at {apr}."
    - "does {solution} get reviewed {frequency}"
    - "I've been out of work {arrears} and I'm considering {solution}."
    - My partner doesn't know about any of this.

tv_package_retention:
  slots:
    channel: {descriptions: [station, Television channel], values: [ESPN, Sky Atlantic, HBO, Discovery, Nickelodeon, TNT Sports, Food Network, BBC Four, Hallmark, Comedy Central, Turner Classic Movies]}
    bundle: {descriptions: [pack, Group of channels], values: [sports, movies, kids, documentary, entertainment, international, news, lifestyle]}
    show: {descriptions: [programme, Programme they want to watch], list: title}
    quality: {descriptions: [resolution, Picture quality], values: [HD, "4K", ultra HD, standard definition, HDR, "1080p"]}
    room: {descriptions: [box location, Room with a box], list: room}
    current_price: {descriptions: [paying now, Present monthly price], list: money}
    offered_price: {descriptions: [deal, Price offered or wanted], list: money}
    rival: {descriptions: [competitor, Competing provider], values: [Virgin Media, YouTube TV, DirecTV, Now TV, Sling, Xfinity, Freeview, Hulu, BT, Dish]}
    commitment: {descriptions: [contract length, Length of the contract], values: ["12 months", eighteen months, two years, "24 months", six months, a year, "30 days"]}
    error_code: {descriptions: [error, Code on the screen], list: code}
  templates:
    - "paying {current_price} and {rival} does it for {offered_price}"
    - "Which pack do I need for {channel} {quality}?"
    - "drop {bundle} but keep {channel}"
    - "{error_code} on the {room} box"
    - "I'd sign for {commitment} at {offered_price}."
    - "my recording of {show} cut off the ending"
    - "is {show} on {channel} in {quality}"
    - "add {bundle} for {commitment}"
    - "How did it creep up to {current_price}?"
    - "second box for the {room}, {quality} if possible"
    - "I only got {bundle} for {show} and it's finished"
    - "{channel} just says {error_code}"
    - "Cancel everything, we're going to {rival}."
    - "new customers get {offered_price}, why am I on {current_price}"
    - "{quality} {bundle} upgrade"
    - the remote has stopped working
    - "Am I tied in for another {commitment}?"
    - "{show} won't download, error {error_code}"
    - "does {rival} carry {channel}"
    - "pin protect {bundle} in the {room}"
    - "{current_price} for repeats is daylight robbery"
    - "{rival} quoted {offered_price} fixed for {commitment}"
    - "Why can't I get {quality} in the {room}, it shows {error_code}?"
    - where do I send the equipment back

visa_application_centre:
  slots:
    visa: {descriptions: [permit, Kind of visa], values: [student, tourist, skilled worker, spouse, transit, working holiday, H-1B, business, digital nomad, Schengen, investor]}
    nationality: {descriptions: [passport held, Applicant's nationality], list: nationality}
    host_country: {descriptions: [going to, Country issuing the visa], list: country}
    residence: {descriptions: [living in, Country where the applicant lives], list: country}
    consulate: {descriptions: [centre, City where they apply], list: city}
    entries: {descriptions: [entry type, How many entries it allows], values: [single entry, multiple entry, double entry, multi]}
    stay: {descriptions: [length of stay, How long they will stay], list: duration}
    sponsor: {descriptions: [employer, Firm sponsoring the applicant], list: company}
    paper: {descriptions: [supporting document, Document asked for], values: [invitation letter, police certificate, bank statement, TB test, payslips, marriage certificate, return ticket, degree transcript, hotel booking]}
    funds: {descriptions: [savings, Money shown as support], list: large_money}
    date: {descriptions: [appointment, Day of the appointment], list: date}
  templates:
    - "{nationality} citizen living in {residence}, need a {host_country} visa"
    - "{entries} {visa} visa for {stay}"
    - "biometrics in {consulate} {date}"
    - "Is {funds} enough for a {visa} application?"
    - "{sponsor} is sponsoring me, do I still need the {paper}"
    - "does my {paper} from {residence} have to be translated"
    - "Can I stay {stay} in {host_country} without one?"
    - "{consulate} {visa} processing time"
    - "I asked for {entries} and got something else."
    - "forgot the {paper}, can I bring it {date}"
    - "What if I leave {sponsor} after {stay}?"
    - "can I apply from {residence} as a {nationality} national"
    - "{host_country} {entries} fee"
    - "My uncle will show {funds} in his {paper}."
    - "is {sponsor} licensed in {host_country}"
    - "I was refused once before, does that matter"
    - "need my passport back from {consulate} by {date}"
    - "switch to a {visa} visa with {sponsor}"
    - "Do {nationality} applicants get {entries}?"
    - "must {funds} sit in the account for {stay}"
    - "there's no centre in {residence}, is {consulate} the closest"
    - "{nationality} {visa} checklist"
    - "The {funds} only cleared recently and my interview is {date}."
    - "Can I bring my phone inside?"

blood_test_lab:
  slots:
    test: {descriptions: [panel, Laboratory test], values: [cholesterol, thyroid, vitamin D, HbA1c, full blood count, liver function, iron, PSA, B12, kidney function, testosterone]}
    sample: {descriptions: [specimen, What is collected], values: [blood, urine, saliva, stool, swab, finger prick]}
    result_flag: {descriptions: [reading, How the result came back], values: [high, low, borderline, normal, abnormal, raised, inconclusive, out of range]}
    value: {descriptions: [number, Measured figure], values: ["5.8", "42", "0.4", "130", "11.2", "7", "240", "19", "3.1", "88"]}
    unit: {descriptions: [measure, Unit of the result], values: [mmol/L, mg/dL, ng/mL, percent, g/L, IU/L, nmol]}
    fasting: {descriptions: [fast length, Time without food], values: ["8 hours", twelve hours, "10 hrs", overnight, all morning, fourteen hours]}
    drawn: {descriptions: [taken on, When the sample was taken], list: past_date}
    when: {descriptions: [slot, When to attend], list: moment}
    doctor: {descriptions: [ordering doctor, Surname of the doctor], list: last_name}
    email: {descriptions: [send to, Address for the results], list: email}
  templates:
    - "my {test} is {value} {unit}, is that {result_flag}"
    - "Book a {test} {sample} test {when}."
    - "do I need to fast {fasting} for {test}"
    - "results from {drawn} to {email} please"
    - "Dr {doctor} wants it repeated because it was {result_flag}."
    - "posted my {sample} kit {drawn}, has it arrived"
    - "convert {value} to {unit}"
    - "I've had nothing to eat {fasting}, can I come {when}?"
    - "copy Dr. {doctor} in at {email}"
    - "{result_flag} {test} meaning"
    - "It was {value} {drawn}, has it improved?"
    - "can I drop off a {sample} sample {when}"
    - "did doctor {doctor} send the {test} order over"
    - "Is black coffee ok if I'm fasting {fasting}?"
    - "reference range in {unit} for {test}"
    - my veins are really hard to find
    - "Nothing came to {email}, I checked spam."
    - "how can {value} {unit} be {result_flag}"
    - "is the {sample} version as accurate"
    - "I didn't manage {fasting} before the draw {drawn}"
    - "seeing Dr {doctor} {when}, will it be back"
    - "show only {result_flag} results"
    - "use {email} for my {sample} kit account"
    - "Do you do home visits?"

expense_claims_desk:
  slots:
    category: {descriptions: [expense type, Kind of expense], values: [taxi, hotel, client lunch, train, parking, conference fee, airfare, stationery, team dinner, printing, toll]}
    amount: {descriptions: [total, Sum claimed], list: money}
    currency: {descriptions: [paid in, Currency of the receipt], list: currency}
    vendor: {descriptions: [supplier, Who was paid], list: company}
    spent_on: {descriptions: [date, Day of the expense], list: past_date}
    cost_centre: {descriptions: [budget code, Code to charge], list: code}
    project: {descriptions: [job, Project the cost belongs to], values: [Project Falcon, the Leeds rollout, Q3 Roadshow, Atlas Migration, Summer Campaign, the annual audit, Route to Market, Blue Sky, office move, Phase Two]}
    mileage: {descriptions: [distance, Distance driven], list: distance}
    origin: {descriptions: [from, Where the journey began], list: city}
    destination: {descriptions: [to, Where the journey ended], list: city}
    manager: {descriptions: [approver, Person who approves it], list: person}
  templates:
    - "{amount} {category} {spent_on}"
    - "I drove {mileage} from {origin} to {destination} for {project}."
    - "charge the {vendor} receipt to {cost_centre}"
    - "{manager} hasn't approved my {category} claim"
    - "What's the nightly limit in {destination}?"
    - "the bill is in {currency}, which rate do you use"
    - "{origin} {destination} {category} {amount}"
    - "lost the {vendor} receipt from {spent_on}"
    - "Is {cost_centre} the right code for {project}?"
    - "add {mileage} mileage {spent_on}"
    - "route anything above {amount} to {manager}"
    - "total {category} spend on {project}"
    - "Can I be paid back in {currency}?"
    - "I used the company card at {vendor} by accident, {amount}"
    - "it's {mileage} because I set off from {origin}, not the office"
    - can I claim for wine
    - "per diem for {destination} in {currency}"
    - "{manager} says move it from {project} to {cost_centre}"
    - "Why was the {spent_on} {category} bounced back?"
    - "{vendor} {amount} {currency}"
    - "Got stranded in {origin} and had to pay for a {category}."
    - "who owns {cost_centre} now that {manager} has left"
    - "what do I get for {mileage} in an electric car"
    - "When's the cut-off for this pay run?"

life_cover_underwriting:
  slots:
    policy: {descriptions: [product, Kind of life policy], values: [term life, whole life, critical illness, income protection, decreasing term, over 50s, funeral cover, universal life, family income benefit]}
    sum_assured: {descriptions: [cover amount, Payout wanted], list: large_money}
    age: {descriptions: [applicant age, Applicant's age], list: age}
    smoker: {descriptions: [nicotine, Smoking status], values: [non-smoker, smoker, vaper, ex-smoker, social smoker, cigar smoker]}
    weight: {descriptions: [body weight, Applicant's weight], list: weight}
    condition: {descriptions: [medical history, Health condition declared], values: [asthma, type 2 diabetes, high blood pressure, depression, sleep apnoea, breast cancer, a stroke, Crohn's, epilepsy, high cholesterol]}
    diagnosed: {descriptions: [since, Year of diagnosis], list: year}
    hobby: {descriptions: [pastime, Risky pastime], values: [skydiving, scuba diving, rock climbing, motorbike racing, boxing, paragliding, horse riding, off-piste skiing, sailing, caving]}
    occupation: {descriptions: [work, Applicant's job], list: occupation}
    relative: {descriptions: [family member, Relative with a condition or to be covered], list: relative}
    premium: {descriptions: [monthly cost, Price of the cover], list: money}
  templates:
    - "{sum_assured} {policy} {smoker} {age}"
    - "I was diagnosed with {condition} in {diagnosed}."
    - "Does {hobby} push up the price?"
    - "{occupation}, {age}, {weight}"
    - "my {relative} had {condition}, do I have to declare it"
    - "how much {policy} would {premium} buy"
    - "I've been an {smoker} since {diagnosed}, can you requote?"
    - "I'm down to {weight} now, will that help"
    - "Can a {occupation} get {policy}?"
    - "joint {sum_assured} policy with my {relative}"
    - "would you pay out if I died {hobby}"
    - "{premium} seems steep for a {smoker}"
    - "{policy} with {condition}"
    - "Do I need a medical for {sum_assured} at {age}?"
    - "gave up {hobby} in {diagnosed}"
    - should I put it in trust
    - "My {relative} is {age} and has nothing in place."
    - "does {premium} stay the same for the whole term"
    - "the nurse wrote down {weight} which is wrong"
    - "I'm a {occupation} and do a bit of {hobby} at weekends."
    - "all clear of {condition} since {diagnosed}"
    - "{smoker} {weight} no medication"
    - "top me up to {sum_assured} but keep it below {premium}"
    - "What if I miss a payment?"

planning_permit_office:
  slots:
    structure: {descriptions: [project, What is to be built], values: [extension, fence, garage, loft conversion, shed, deck, dormer, porch, swimming pool, garden office, carport]}
    position: {descriptions: [placement, Where on the plot], values: [rear, side, front, wraparound, rooftop, boundary]}
    height: {descriptions: [tall, Height of the structure], list: length}
    floor_area: {descriptions: [footprint, Area of the structure], list: area}
    material: {descriptions: [finish, What it is built of], values: [brick, timber, concrete, steel, stone, rendered, glass, cedar clad, vinyl]}
    designation: {descriptions: [zone, Planning status of the land], values: [conservation area, flood zone, green belt, historic district, national park, residential zone, coastal strip]}
    address: {descriptions: [site, Address of the site], list: address}
    application: {descriptions: [case number, Planning reference], list: code}
    stance: {descriptions: [comment type, What they want to do about it], values: [object to, support, comment on, withdraw, appeal, amend, view]}
    ground: {descriptions: [concern, Reason for an objection], values: [it blocks our light, it overlooks my garden, there's nowhere to park, it's out of keeping, the trees would be lost, the lane is too narrow, it will cause flooding, the noise would be unbearable, bats roost there]}
  templates:
    - "do I need permission for a {height} {material} {structure}"
    - "{floor_area} {position} {structure} at {address}"
    - "I want to {stance} {application} because {ground}."
    - "Is {address} in a {designation}?"
    - "next door's {position} {structure} must be {height} high and {ground}"
    - "{application} decision date"
    - "are {material} walls allowed in a {designation}"
    - "fee for {floor_area}"
    - "How do I {stance} the plans for {address}?"
    - "does it count if {ground}"
    - "{designation} {structure} rules"
    - "We've reduced it to {height} and {floor_area}."
    - "change {application} to {material}"
    - "who else has written in about {address}"
    - "Can I {stance} it after the deadline?"
    - how long does approval last
    - "built a {position} {structure} without asking, what now"
    - "It's only {floor_area}, but we're in a {designation}."
    - "officer refused {application} saying {ground}"
    - "is {height} ok along the {position} edge"
    - "{material} {position} {structure} drawings checklist"
    - "The whole street wants to {stance} the new {structure}."
    - "book an inspection at {address}"
    - "Can I speak at the committee?"

post_visit_feedback:
  slots:
    rating: {descriptions: [score, Mark the customer gives], values: ["10", nine, "7", three, zero, eight, "5", two, "6", four]}
    aspect: {descriptions: [topic, Part of the experience rated], values: [service, wait, food, checkout, delivery, atmosphere, advice, value for money, booking process, toilets]}
    opinion: {descriptions: [verdict, Word describing it], values: [brilliant, awful, slow, spotless, so-so, outstanding, confusing, overpriced, friendly, chaotic, fine]}
    intensifier: {descriptions: [degree, How strongly it is meant], values: [really, a bit, absolutely, fairly, not very, incredibly, slightly, way too]}
    venue: {descriptions: [place, Business visited], list: venue}
    visited: {descriptions: [visit date, When they visited], list: past_date}
    server: {descriptions: [staff name, Member of staff], list: first_name}
    companion: {descriptions: [came with, Who they came with], list: relative}
    suggestion: {descriptions: [idea, What would improve it], values: [open more tills at lunchtime, turn the music down, add some vegan options, text me when it's ready, put up clearer signs, bring back the loyalty card, train the new people properly, stay open later, fix the front step, offer smaller portions]}
    phone: {descriptions: [callback number, Number for a follow-up], list: phone}
  templates:
    - "{aspect} was {intensifier} {opinion}"
    - "I'd give {venue} a {rating}."
    - "{server} looked after us {visited} and was {opinion}"
    - "you should {suggestion}"
    - "Took my {companion} to {venue} {visited}."
    - "{rating} for {aspect}, would be higher if you'd {suggestion}"
    - "have the manager ring me on {phone}"
    - "My {companion} found the {aspect} {intensifier} {opinion}."
    - "please pass on my thanks to {server} at {venue}"
    - "{opinion} {aspect} {rating} out of ten"
    - "One idea: {suggestion}."
    - "I tapped the wrong thing, I meant {rating}"
    - "stop texting {phone} with these questionnaires"
    - "{venue} {visited} {intensifier} {opinion}"
    - "{server} ignored my {companion} completely"
    - is there a prize draw
    - "Not the fault of {server}, but the {aspect} let you down."
    - "I said {visited} that you ought to {suggestion}"
    - "happy to chat more, {phone}"
    - "it's usually {intensifier} {opinion} at {venue}"
    - "Skip the {aspect} question, it doesn't apply."
    - "answering for my {companion}, whose number is {phone}"
    - "{server} deserves a {rating}"
    - "How many more questions are there?"

power_cut_updates:
  slots:
    postcode: {descriptions: [area code, Postcode affected], list: postcode}
    village: {descriptions: [locality, Area affected], list: neighbourhood}
    went_off: {descriptions: [since, Time the power failed], list: time}
    extent: {descriptions: [scope, How much is affected], values: [whole street, upstairs, entire block, farm, building, estate, top floor, cul-de-sac]}
    hazard: {descriptions: [danger, Dangerous thing seen], values: [fallen cable, sparking transformer, leaning pole, open substation, branch on the line, burning smell, exposed wire, flooded cabinet]}
    equipment: {descriptions: [medical device, Equipment that depends on power], values: [oxygen concentrator, stairlift, CPAP, dialysis machine, insulin fridge, feeding pump, ventilator, electric bed, nebuliser]}
    resident: {descriptions: [vulnerable person, Relative at risk], list: relative}
    outage_kind: {descriptions: [type, Kind of interruption], values: [planned, unplanned, rolling, storm, emergency, intermittent]}
    duration: {descriptions: [length, How long without power], list: duration}
    phone: {descriptions: [alerts to, Number for text updates], list: phone}
    date: {descriptions: [works day, Day of planned works], list: date}
  templates:
    - "power's out in {village} since {went_off}"
    - "The {extent} is dark, {postcode}."
    - "{hazard} near the school in {village}"
    - "My {resident} relies on a {equipment}."
    - "any {outage_kind} outages {postcode} {date}"
    - "text {phone} when it's back"
    - "We've been off {duration}, do we get compensation?"
    - "loud bang at {went_off} and now there's a {hazard}"
    - "the {equipment} battery only lasts {duration}"
    - "is it just the {extent} or all of {village}"
    - "Can the {date} works be moved? It's my daughter's wedding."
    - "put my {resident} on the priority register, {phone}"
    - "{village} {outage_kind} cuts map"
    - "how far should we keep from the {hazard}"
    - "lights flickered at {went_off} then the {extent} went"
    - will the freezer food be ok
    - "Could we borrow a generator {date} for the {equipment}?"
    - "letter says {outage_kind} shutdown {date} for {duration}"
    - "check on my {resident} at {postcode}, no answer on {phone}"
    - "You told us it failed at {went_off}, it was much earlier."
    - "{extent} still off after {duration}"
    - "I reported a {hazard} at {postcode}, call me on {phone}"
    - "Is a {equipment} user warned before {outage_kind} cuts?"
    - "is there somewhere warm for my {resident} to go"

merchant_card_terminals:
  slots:
    business: {descriptions: [trading name, Name of the shop taking payments], list: venue}
    trade: {descriptions: [business type, Kind of business], values: [bakery, barber shop, market stall, pub, florist, food truck, nail salon, garage, bookshop, dental practice]}
    terminal: {descriptions: [reader, Kind of card machine], values: [countertop, portable, mobile, tap to pay, unattended, handheld, integrated]}
    fault: {descriptions: [symptom, What the machine is doing], values: [rebooting, declining everything, not printing, freezing, dropping wifi, overheating, beeping, timing out, double charging]}
    turnover: {descriptions: [volume, Card takings in a month], list: large_money}
    fee: {descriptions: [rate, Transaction fee], list: percent}
    method: {descriptions: [tender, Way customers pay], list: payment}
    batch_date: {descriptions: [takings from, Day of the takings], list: past_date}
    serial: {descriptions: [terminal id, Number on the machine], list: code}
    quantity: {descriptions: [machines, Number of machines], list: count}
  templates:
    - "our {terminal} reader keeps {fault}"
    - "I run a {trade} doing about {turnover} a month."
    - "{business} payout for {batch_date} is missing"
    - "can we accept {method} on {serial}"
    - "{quantity} {terminal} machines for a {trade}"
    - "Why is {method} charged at {fee}?"
    - "{serial} has been {fault} since {batch_date}"
    - "Make the receipts say {business}."
    - "would you do {fee} on {turnover}"
    - "It's {business} here, all {quantity} tills are {fault} and there's a queue!"
    - "you're holding {turnover} of our money"
    - "refund a {method} sale from {batch_date}"
    - "What suits a small {trade}, {terminal} or something else?"
    - send more paper rolls
    - "swap {serial} for a {terminal} one"
    - "{trade} rates below {fee}"
    - "turn on tipping at {business}"
    - "only {method} payments are {fault}"
    - "We've closed a site so take back {quantity}."
    - "end of day report {serial} {batch_date}"
    - "the rep said {fee} flat with no rental"
    - "could we hire {quantity} extra for a festival, expecting {turnover}"
    - "opening a second {trade} next to {business}"
    - "Does it work offline?"

performance_review_cycle:
  slots:
    reviewee: {descriptions: [employee, Person being reviewed], list: person}
    peer: {descriptions: [feedback giver, Colleague asked for feedback], list: first_name}
    cycle: {descriptions: [review round, Which review it is], values: [mid-year, annual, probation, quarterly, end of year, promotion, "90 day"]}
    rating: {descriptions: [grade, Overall rating], values: [exceeds expectations, on track, outstanding, needs improvement, solid, developing, below target, role model]}
    competency: {descriptions: [skill area, Behaviour assessed], values: [communication, leadership, ownership, teamwork, customer focus, time management, coaching, attention to detail, judgement, initiative]}
    objective: {descriptions: [goal, Goal that was set], values: [halve the ticket backlog, launch the partner portal, mentor two juniors, pass the accountancy exams, cut waste on line three, win five new accounts, document the month end process, speak at a conference, improve first call resolution]}
    completion: {descriptions: [progress, How much is achieved], list: percent}
    due: {descriptions: [deadline, When it is due], list: date}
    entry_kind: {descriptions: [record, Kind of entry], values: [self assessment, note, kudos, development plan, summary, check-in, calibration sheet]}
    superlative: {descriptions: [ranking, Picks an extreme], values: [highest, lowest, strongest, weakest, most improved, top]}
  templates:
    - "start the {cycle} review for {reviewee}"
    - "Ask {peer} for feedback on my {competency} by {due}."
    - "new goal: {objective}"
    - "rate {reviewee} {rating} for {competency}"
    - "I'm {completion} of the way to {objective}"
    - "when's my {cycle} {entry_kind} due"
    - "Who scored {superlative} on {competency}?"
    - "I don't agree with {rating}, I hit {completion} of target."
    - "{reviewee} {cycle} {entry_kind}"
    - "{peer} still hasn't filled in the {entry_kind}"
    - "I'd like {reviewee} to {objective} before {due}."
    - "how many got {rating} in the {cycle} round"
    - "what's my {superlative} area"
    - "Will {peer} see what I wrote?"
    - "update {objective} to {completion}"
    - does this affect my pay rise
    - "help me word a {entry_kind} about {competency}"
    - "{superlative} performers {cycle}"
    - "Are we really limited to {completion} getting {rating}?"
    - "can I have until {due} for the {entry_kind}"
    - "drop the goal to {objective}, priorities changed"
    - "{peer} was {superlative} by far, mark her {rating}"
    - "lock everything {due}"
    - I hate writing about myself.

hearing_aid_service:
  slots:
    aid_style: {descriptions: [device type, Kind of hearing aid], values: [behind the ear, in canal, rechargeable, invisible, open fit, bone anchored, receiver in ear]}
    maker: {descriptions: [brand, Manufacturer], values: [Phonak, Oticon, Signia, ReSound, Starkey, Widex, Unitron, Jabra, Bernafon]}
    ear: {descriptions: [side, Which ear], values: [left, right, better, worse, deaf]}
    sound: {descriptions: [noise, How it sounds], values: [whistling, muffled, tinny, crackly, echoey, too loud, distorted, dead, faint]}
    spare: {descriptions: [part, Replacement part], values: [batteries, domes, wax guards, tubing, earmoulds, filters, receivers, drying capsules]}
    packs: {descriptions: [quantity, Number of packs], list: count}
    setting: {descriptions: [environment, Where hearing is hard], values: [restaurants, church, the car, meetings, windy weather, crowds, the theatre, phone calls]}
    wearer: {descriptions: [patient, Relative who wears it], list: relative}
    date: {descriptions: [visit, Day of the appointment], list: date}
    bought: {descriptions: [year bought, Year it was supplied], list: year}
  templates:
    - "my {ear} aid is {sound} in {setting}"
    - "{packs} packs of {maker} {spare} please"
    - "Hearing test for my {wearer} {date}?"
    - "is a {aid_style} model better for {setting}"
    - "I got my {maker} in {bought}, is it under warranty"
    - "It's still {sound} after changing the {spare}."
    - "{maker} {aid_style} prices"
    - "my {wearer} wore the {ear} one in the shower"
    - "can I drop in {date} for {spare}"
    - "I can't follow anyone in {setting} any more."
    - "haven't been tested since {bought}"
    - "How do I pair a {maker} with the television?"
    - "{ear} {aid_style} {sound}"
    - "will {packs} last me until {date}"
    - "My {wearer} finds the {aid_style} kind too fiddly."
    - "please write, don't phone, I can't hear you"
    - "do {spare} from {bought} still fit"
    - "Could you add a programme for {setting}?"
    - "wax removal {ear} ear {date}"
    - "you sent {packs} but they're the wrong {spare}"
    - "Everything has been {sound} since the adjustment."
    - "trade in a {bought} {aid_style} pair"
    - "post {packs} to my {wearer} at the care home"
    - "Do you do anything for tinnitus?"

jury_service_clerk:
  slots:
    juror_no: {descriptions: [badge number, Number on the summons], list: code}
    courthouse: {descriptions: [court town, Town of the court], list: city}
    summons_date: {descriptions: [report on, Day they are told to attend], list: date}
    deferred_month: {descriptions: [postpone to, Month they could serve], list: month}
    request: {descriptions: [ask, What they want], values: [defer, be excused, postpone, confirm, transfer, reschedule, opt out]}
    hardship: {descriptions: [reason, Why they cannot attend], values: [I'm breastfeeding, I have exams that week, I care for my disabled husband, we've booked a holiday, I'm having surgery, I run the shop on my own, I don't speak much English, I served last year, I'm posted overseas]}
    occupation: {descriptions: [job, Juror's work], list: occupation}
    allowance: {descriptions: [claim type, Expense that can be claimed], values: [lost earnings, childcare, mileage, lunch, parking, bus fares, overnight stays]}
    distance: {descriptions: [journey, How far away they live], list: distance}
    trial_length: {descriptions: [duration, How long the trial lasts], list: duration}
  templates:
    - "I need to {request} because {hardship}"
    - "juror {juror_no}, summoned to {courthouse} {summons_date}"
    - "Could I do {deferred_month} instead of {summons_date}?"
    - "is a {occupation} exempt"
    - "{courthouse} is {distance} from my house, can I {request}"
    - "how do I claim {allowance}"
    - "What if the case runs {trial_length}?"
    - "{juror_no} {request} {deferred_month}"
    - "I can't come {summons_date}, {hardship}."
    - "self employed {occupation}, how much is paid for {allowance}"
    - "Do I get {allowance} if it's only {distance}?"
    - "am I still needed {summons_date}"
    - "{trial_length} off work would ruin me as a {occupation}"
    - "I'm free all of {deferred_month}."
    - "where do jurors go in at {courthouse}"
    - what happens if I just ignore it
    - "Is it a good enough excuse that {hardship}?"
    - "sat for {trial_length} and my {allowance} hasn't been paid, number {juror_no}"
    - "I've moved {distance} away from {courthouse}."
    - "can I {request} a second time"
    - "{deferred_month} is the quiet season for a {occupation}"
    - "Please tell the judge {hardship} so {trial_length} is impossible."
    - "no car and it's {distance} each way, ref {juror_no}"
    - "Can I bring a book?"

snack_box_subscription:
  slots:
    box: {descriptions: [plan, Name of the subscription box], values: [The Taster, Big Night In, Office Stash, Little Nibblers, Around the World, Protein Pack, Sweet and Salty, Movie Marathon, Lunchbox Heroes, Deluxe Hamper]}
    flavour: {descriptions: [taste, Flavour liked or disliked], values: [spicy, salted caramel, cheesy, sour, dark chocolate, smoky, minty, coconut, tangy, vanilla]}
    snack: {descriptions: [item, Kind of snack], values: [popcorn, crisps, flapjacks, jerky, gummies, pretzels, crackers, trail mix, cookies, rice cakes]}
    allergen: {descriptions: [exclude, Ingredient to leave out], values: [peanuts, gluten, dairy, sesame, soy, eggs, palm oil, gelatine, tree nuts]}
    cadence: {descriptions: [frequency, How often it ships], list: frequency}
    ship_date: {descriptions: [next delivery, Day of a shipment], list: date}
    break_length: {descriptions: [pause, How long to pause], list: duration}
    modifier: {descriptions: [more or less, How much of something to send], values: [more, fewer, "no", only, extra, a few, loads of]}
    friend: {descriptions: [gift for, Friend receiving a box], list: first_name}
    cancel_reason: {descriptions: [why leaving, Reason for cancelling], values: [it's got too expensive, we can't eat it fast enough, I'm on a diet, it's the same stuff every time, the boxes keep getting stolen, I'm moving abroad, the portions have shrunk, I only wanted the free one]}
  templates:
    - "{modifier} {flavour} {snack} next time"
    - "Pause {box} for {break_length}."
    - "leave out anything with {allergen}"
    - "send {friend} {box} to arrive {ship_date}"
    - "I'm cancelling because {cancel_reason}."
    - "change {box} to {cadence}"
    - "Do the {flavour} {snack} contain {allergen}?"
    - "skip {ship_date}"
    - "{cancel_reason} so maybe just stop for {break_length}"
    - "{friend} can't have {allergen}, is {box} safe"
    - "I asked for {modifier} {snack} and you ignored me."
    - "{cadence} starting {ship_date}"
    - "the {snack} were crushed to dust"
    - "It's nothing personal, {cancel_reason}."
    - "kids want {modifier} {flavour} things"
    - why is it so hard to unsubscribe
    - "gift {friend} {break_length} of deliveries"
    - "Is it cheaper if it comes {cadence}?"
    - "{box} without {allergen}"
    - "bring back the {flavour} ones!!"
    - "I paused for {break_length} and you still billed me for {ship_date}"
    - "did I get my credit for referring {friend}"
    - "{modifier} {snack} {cadence} would be perfect"
    - "put down that {cancel_reason}"

notary_translation_bureau:
  slots:
    paper: {descriptions: [document, Document to be handled], values: [birth certificate, diploma, affidavit, lease, medical report, court order, driving licence, deed, company accounts, adoption papers]}
    source_language: {descriptions: [from, Language it is written in], list: language}
    target_language: {descriptions: [into, Language wanted], list: language}
    attestation: {descriptions: [certification, Kind of official stamp], values: [sworn, notarised, certified, apostilled, legalised, witnessed]}
    length: {descriptions: [size, Number of units of text], list: count}
    length_unit: {descriptions: [counted in, Unit the text is measured in], values: [pages, sheets, lines, paragraphs, sides, chapters]}
    authority: {descriptions: [submitted to, Body that will receive it], values: [the Home Office, USCIS, the embassy, the university, the land registry, the Department of State, the tax office, the family court, the nursing council]}
    country: {descriptions: [for use in, Country where it will be used], list: country}
    needed_by: {descriptions: [deadline, When it is needed], list: moment}
    signer: {descriptions: [signatory, Person who signs], list: person}
  templates:
    - "{attestation} {source_language} to {target_language} {paper}"
    - "It's {length} {length_unit} and I need it {needed_by}."
    - "Will {authority} accept a {attestation} copy?"
    - "{signer} has to sign a {paper} for {country}"
    - "quote {length} {length_unit} into {target_language}"
    - "my {paper} is handwritten in {source_language}"
    - "Does {country} need it {attestation}?"
    - "{authority} rejected it because you spelled {signer} differently"
    - "can a notary come to the house {needed_by}"
    - "Do you charge by {length_unit}?"
    - "{signer} only speaks {source_language}, is that a problem"
    - "{target_language} {paper} for {authority} in {country}"
    - is a scan enough or do you need the original
    - "Could {signer} do it by video {needed_by}?"
    - "only the first {length} {length_unit} matter"
    - "courier it straight to {authority}"
    - "I've already put it into {target_language} myself, can you just get it {attestation}?"
    - "{source_language} {paper} {length} {length_unit}"
    - "we're buying a flat in {country}"
    - "Rush fee for {needed_by}?"
    - "is your {source_language} translator registered in {country}"
    - "{authority} wants it in {target_language} {needed_by}"
    - "How long is a {attestation} {paper} valid?"
    - "Do you shred things afterwards?"

student_loan_servicer:
  slots:
    loan: {descriptions: [loan type, Kind of student loan], values: [subsidized, unsubsidized, Parent PLUS, postgraduate, private, maintenance, Plan 2, consolidated, tuition fee]}
    school: {descriptions: [university, Where they studied], values: [Ohio State, University of Leeds, NYU, King's College London, Georgia Tech, the Open University, Howard University, UCLA, Cardiff Met, Texas A&M]}
    graduated: {descriptions: [class of, Year they finished], list: year}
    repayment_plan: {descriptions: [plan, How it is repaid], values: [income driven, standard, graduated, extended, interest only, pay as you earn]}
    relief: {descriptions: [help, Kind of relief sought], values: [forbearance, deferment, forgiveness, a payment holiday, discharge, a hardship pause, refinancing]}
    salary: {descriptions: [income, Yearly income], list: large_money}
    extra: {descriptions: [overpayment, Additional payment], list: money}
    country: {descriptions: [living in, Country they live in], list: country}
    span: {descriptions: [for, Length of relief], list: duration}
    target: {descriptions: [apply to, Which part a payment goes to], values: [principal, interest, highest rate loan, smallest balance, oldest loan, late fees]}
  templates:
    - "put {extra} toward the {target}"
    - "I left {school} in {graduated} and earn {salary}."
    - "can I get {relief} on a {loan} loan"
    - "{repayment_plan} payment on {salary}"
    - "Moving to {country} for {span}, do I keep paying?"
    - "{school} hasn't confirmed my enrolment"
    - "need {relief} for {span}"
    - "When is a {graduated} {loan} loan written off?"
    - "you applied my {extra} to the wrong thing, I said {target}"
    - "switch {loan} to {repayment_plan}"
    - "What's the threshold in {country} on {salary}?"
    - "{school} closed down, do I qualify for {relief}"
    - "is it worth paying {extra} more on {repayment_plan}"
    - "Does the {target} keep growing during {relief}?"
    - "been paying since {graduated} and I owe more than I borrowed"
    - who even owns my loan now
    - "going back to {school} for {span}"
    - "{loan} {target} breakdown"
    - "I've been on {repayment_plan} for {span}."
    - "pay {extra} from a bank in {country}"
    - "recertify income {salary}"
    - "class of {graduated}, teaching in {country}"
    - "Always send overpayments to the {target} first."
    - I need my interest statement for taxes.

voter_registration_help:
  slots:
    election: {descriptions: [contest, Which election], values: [general election, primary, by-election, mayoral race, referendum, midterms, school board vote, local elections, runoff]}
    voting_method: {descriptions: [ballot type, How they will vote], values: [postal, absentee, proxy, early, in person, mail-in, provisional, overseas]}
    party: {descriptions: [affiliation, Political party], values: [Democratic, Republican, Labour, Conservative, Green, Libertarian, Liberal Democrat, independent, SNP]}
    address: {descriptions: [home, Current home address], list: address}
    previous_region: {descriptions: [moved from, Where they lived before], list: region}
    id_document: {descriptions: [identification, Proof of identity], values: [driver's license, passport, bus pass, student card, tribal ID, utility bill, military ID, blue badge]}
    stand_in: {descriptions: [proxy, Relative voting on their behalf], list: relative}
    nationality: {descriptions: [citizenship, Voter's nationality], list: nationality}
    away_from: {descriptions: [leaving, Day they go away], list: date}
    language: {descriptions: [ballot language, Language for materials], list: language}
  templates:
    - "register me at {address} for the {election}"
    - "I'm away from {away_from} so I need a {voting_method} ballot."
    - "is a {id_document} accepted"
    - "Can a {nationality} citizen vote in the {election}?"
    - "just moved from {previous_region} to {address}"
    - "my {stand_in} will vote for me"
    - "{election} {voting_method} deadline"
    - "Change my affiliation to {party}."
    - "{language} {voting_method} form"
    - "My {id_document} is from {previous_region}, is that ok?"
    - "polling place for {address}"
    - "do I have to be registered {party} for the {election}"
    - "will it come before {away_from}"
    - "My {stand_in} only reads {language}, can I go in the booth too?"
    - "I'm {nationality} and only have a {id_document}"
    - I spoiled my paper by mistake
    - "take me off the roll in {previous_region}"
    - "Who is the {party} candidate for {address}?"
    - "can my {stand_in} drop off my {voting_method} envelope"
    - "flying out {away_from}, when does {voting_method} voting open"
    - "voter guide in {language} for the {election}"
    - "I was {party} in {previous_region}, does that carry over"
    - "I become {nationality} {away_from}, can I sign up now?"
    - "Does my {stand_in} need to show a {id_document}?"

robo_adviser_portfolio:
  slots:
    asset_class: {descriptions: [holding type, Kind of investment], values: [equities, bonds, gold, property, cash, commodities, small caps, gilts, infrastructure, index funds]}
    sector: {descriptions: [industry, Sector of the economy], values: [tech, healthcare, oil and gas, tobacco, banks, defence, renewables, mining, gambling, consumer staples]}
    market: {descriptions: [geography, Country invested in], list: country}
    weighting: {descriptions: [allocation, Share of the portfolio], list: percent}
    tilt: {descriptions: [adjustment, How to change exposure], values: [overweight, trim, exclude, boost, halve, avoid, double, underweight]}
    metric: {descriptions: [measure, Figure asked about], values: [return, volatility, yield, fees, drawdown, carbon footprint, gain, income]}
    benchmark: {descriptions: [index, Index to compare with], values: [S&P 500, FTSE 100, MSCI World, Nasdaq 100, Dow, Nikkei, Russell 2000, DAX, FTSE All-Share]}
    period: {descriptions: [window, Time span], list: period}
    portfolio: {descriptions: [account name, User's name for the portfolio], list: nickname}
    lump_sum: {descriptions: [investment, Money to invest], list: large_money}
    extreme: {descriptions: [rank, Best or worst], values: [best, worst, riskiest, largest, priciest, steadiest]}
  templates:
    - "{tilt} {sector} in {portfolio}"
    - "What was my {metric} {period} against the {benchmark}?"
    - "make it {weighting} {asset_class}"
    - "I've inherited {lump_sum}, should it go in {asset_class}"
    - "{extreme} holding {period}"
    - "How exposed am I to {market} {sector}?"
    - "{portfolio} {metric} {period}"
    - "cap {market} at {weighting}"
    - "I'd like to {tilt} {asset_class} now I'm nearer retirement."
    - "what would {lump_sum} in the {benchmark} have done"
    - "Which {sector} fund is the {extreme}?"
    - "drip {lump_sum} into {portfolio} slowly"
    - "{market} {asset_class} {metric}"
    - "why am I trailing the {benchmark} by {weighting}"
    - "Please {tilt} anything to do with {sector}."
    - markets are crashing should I sell
    - "rebalance {portfolio} when it drifts {weighting}"
    - "is {market} my {extreme} region"
    - "Estimate the {metric} on {lump_sum}."
    - "how did {asset_class} do {period}"
    - "just track the {benchmark} and {tilt} {market}"
    - "show {extreme} {asset_class} first"
    - "How much of the {benchmark} is {sector}?"
    - I want to retake the risk questionnaire.

vet_surgery_appointments:
  slots:
    animal: {descriptions: [species, Kind of animal], values: [dog, cat, guinea pig, rabbit, hamster, budgie, ferret, bearded dragon, hen, pony]}
    pet: {descriptions: [pet name, Name of the animal], values: [Teddy, Marmalade, Coco, Lord Wiggles, Poppy, Gus, Noodle, Miss Moneypenny, Rex, Willow, Bean]}
    sign: {descriptions: [symptom, What the animal is doing], values: [limping, vomiting, scratching, not eating, coughing, sneezing, drinking loads, hiding, losing fur, panting]}
    swallowed: {descriptions: [ate, Something it has eaten], values: [chocolate, a sock, grapes, rat poison, a chicken bone, lilies, ibuprofen, chewing gum, string, a wasp]}
    procedure: {descriptions: [visit reason, Routine service], values: [booster, nail trim, neutering, microchip, dental, weigh in, stitches check, health certificate, blood test]}
    weight: {descriptions: [size, Weight of the animal], list: weight}
    duration: {descriptions: [since, How long it has been going on], list: duration}
    vet: {descriptions: [surgeon, First name of the vet], list: first_name}
    when: {descriptions: [slot, When to come], list: moment}
    medication: {descriptions: [treatment, Medicine for the animal], values: [Metacam, wormer, flea drops, Apoquel, eye ointment, Bravecto, thyroid pills, antibiotics, gabapentin]}
  templates:
    - "{pet} has been {sign} for {duration}"
    - "My {animal} just ate {swallowed}!!"
    - "{procedure} for {pet} {when}"
    - "how much {medication} for a {weight} {animal}"
    - "Can {vet} see him {when}?"
    - "she's {weight} and got hold of {swallowed}"
    - "{animal} {procedure} cost"
    - "{vet} put her on {medication} and now she's {sign}"
    - "more {medication} for {pet}, collecting {when}"
    - "Is {swallowed} dangerous? He seems fine."
    - "{animal} {sign} {duration}"
    - "does {vet} treat exotics like a {animal}"
    - "He's dropped to {weight} in {duration}."
    - "can she have breakfast before the {procedure}"
    - "{pet} is {sign}, I think it was {swallowed}"
    - who covers out of hours
    - "I forgot the {medication} for {duration}, does it matter?"
    - "how did the {procedure} go, can I fetch {pet} {when}"
    - "Is {weight} overweight for a {animal}?"
    - "ask {vet} to ring with the results"
    - "still {sign} after the {procedure}"
    - "it was {swallowed}, and he's already on {medication}"
    - "We'd like {vet} to come to the house for {pet}."
    - He gets very nervous in the waiting room.

post_office_counter:
  slots:
    mail_item: {descriptions: [item, What is being sent], values: [letter, parcel, large envelope, postcard, tube, padded bag, box, packet]}
    service: {descriptions: [class, Postal service], values: [first class, Special Delivery, Priority Mail, signed for, second class, certified, international tracked, Media Mail, economy]}
    weight: {descriptions: [how heavy, Weight of the item], list: weight}
    contents: {descriptions: [inside, What is inside], values: [perfume, books, a passport, lithium batteries, homemade jam, cash, seeds, baby clothes, a watch, legal papers]}
    country: {descriptions: [destination, Country it is going to], list: country}
    declared_value: {descriptions: [worth, Value of the contents], list: money}
    old_postcode: {descriptions: [moving from, Postcode being left], list: postcode}
    new_postcode: {descriptions: [moving to, Postcode for redirected mail], list: postcode}
    span: {descriptions: [duration, How long to hold or redirect mail], list: duration}
    stamps: {descriptions: [quantity, Number of stamps], list: count}
  templates:
    - "{weight} {mail_item} to {country}"
    - "Am I allowed to send {contents} to {country}?"
    - "redirect from {old_postcode} to {new_postcode} for {span}"
    - "{stamps} {service} stamps"
    - "Does {service} insure up to {declared_value}?"
    - "hold my mail for {span}"
    - "it's {contents}, worth about {declared_value}"
    - "How many stamps on a {weight} {mail_item}, is {stamps} enough?"
    - "post is still going to {old_postcode}"
    - "{service} {mail_item} {country} price"
    - "I posted {contents} {service} and it's been {span}."
    - "PO box near {new_postcode}"
    - "customs form for {declared_value} of {contents}"
    - "Is {weight} over the limit for {service}?"
    - "add my son to the {new_postcode} forwarding"
    - the postie never knocks
    - "I've got {stamps} old ones without barcodes."
    - "a {mail_item} for me was left at {old_postcode}"
    - "Why must I pay {declared_value} to get my own {mail_item}?"
    - "extend {new_postcode} by {span}"
    - "{contents} {weight} cheapest way"
    - "last Christmas posting day for {country}"
    - "sheet of {stamps} commemoratives, and stop forwarding from {old_postcode}"
    - "Do you do passport photos?"

hr_grievance_hotline:
  slots:
    concern: {descriptions: [allegation, Kind of wrongdoing], values: [bullying, harassment, discrimination, theft, unsafe working, favouritism, fraud, retaliation, unpaid overtime, a data breach]}
    accused_role: {descriptions: [about, Role of the person complained about], values: [supervisor, coworker, director, contractor, team leader, customer, shift manager, trainer]}
    site: {descriptions: [workplace, Where it happened], values: [loading bay, staff room, head office, night shift, Christmas party, group chat, shop floor, car park, sales conference]}
    incident_date: {descriptions: [when, Day of the incident], list: past_date}
    recurrence: {descriptions: [how often, How often it happens], list: frequency}
    witness: {descriptions: [saw it, Colleague who saw it], list: first_name}
    case_no: {descriptions: [case, Case reference], list: code}
    outcome: {descriptions: [resolution, What the reporter wants], values: [an apology, mediation, a transfer, a formal investigation, a different manager, back pay, training for the team, a written warning]}
    confidentiality: {descriptions: [disclosure, How the report is made], values: [anonymously, in confidence, formally, informally, on the record, off the record]}
    companion: {descriptions: [accompanied by, Who comes to the hearing], values: [union rep, colleague, solicitor, interpreter, friend, support worker]}
  templates:
    - "I want to report {concern} {confidentiality}"
    - "My {accused_role} shouts at me {recurrence}."
    - "it happened at the {site} {incident_date} and {witness} saw"
    - "any progress on {case_no}"
    - "All I really want is {outcome}."
    - "can I bring a {companion} to the {concern} hearing"
    - "{accused_role} {concern} {site}"
    - "Will {witness} be able to speak {confidentiality}?"
    - "add to {case_no} that it happened again {incident_date}"
    - "it goes on {recurrence} in the {site}"
    - "My {companion} thinks I should ask for {outcome}."
    - "I raised it {confidentiality} {incident_date} and nothing changed"
    - "does this count as {concern} if it's a {accused_role}"
    - "I've been offered {outcome} but I want to appeal {case_no}."
    - "{witness} gets the same treatment {recurrence}"
    - can I be sacked for speaking up
    - "copy my {companion} in on {case_no}"
    - "Could I get {outcome} without the {accused_role} knowing?"
    - "is there CCTV of the {site} from {incident_date}"
    - "I'd prefer to handle it {confidentiality} for now."
    - "{witness} asked me to report the {concern} for her"
    - "please update me {recurrence}"
    - "my {companion} can't make the meeting"
    - "Who reads these messages?"

travel_policy_assistance:
  slots:
    incident: {descriptions: [event, What went wrong on the trip], values: [delayed flight, lost suitcase, stolen phone, broken leg, missed connection, food poisoning, cancelled cruise, hurricane, rail strike, dental emergency]}
    city: {descriptions: [where, City where they are], list: city}
    zone: {descriptions: [cover area, Area the policy covers], values: [Europe, worldwide, USA and Canada, Asia, the Caribbean, domestic, Australia and New Zealand]}
    policy_kind: {descriptions: [trip type, Kind of travel policy], values: [single trip, annual, backpacker, family, winter sports, cruise, business, long stay]}
    depart: {descriptions: [from, Day the trip begins], list: date}
    return: {descriptions: [to, Day the trip ends], list: date}
    eldest: {descriptions: [age, Age of the oldest traveller], list: age}
    delay: {descriptions: [held up, Length of the delay], list: duration}
    out_of_pocket: {descriptions: [spent, Money they had to spend], list: money}
    airline: {descriptions: [carrier, Airline involved], values: [Ryanair, Delta, Emirates, easyJet, Air Canada, Qantas, KLM, Southwest, Turkish Airlines, Jet2]}
  templates:
    - "{policy_kind} {zone} cover {depart} to {return}"
    - "Stuck in {city} with a {incident}, what do I do?"
    - "{airline} kept us waiting {delay} and we spent {out_of_pocket}"
    - "oldest of us is {eldest}"
    - "Does {zone} include {city}?"
    - "extend my policy to {return} because of the {incident}"
    - "claim {out_of_pocket} {incident}"
    - "{airline} say it's your problem, you say it's theirs"
    - "Is there an age limit on {policy_kind}? Mum is {eldest}."
    - "english speaking doctor {city}"
    - "we leave {depart}, is it too late to buy"
    - "Is {delay} long enough to claim?"
    - "{zone} {policy_kind} {eldest}"
    - "the hospital in {city} wants {out_of_pocket} up front"
    - "What proof of the {incident} do I need from {airline}?"
    - am I covered if I've had a drink
    - "trip now starts {depart} and ends {return}"
    - "no bags for {delay}, can I spend {out_of_pocket} on clothes"
    - "Upgrade my {policy_kind} to {zone}."
    - "{airline} went bust and we're meant to fly {depart}"
    - "does {policy_kind} pay for a {incident}"
    - "{airline} can't get us home until {return}, that's {delay} extra"
    - "my son is {eldest} and travelling alone"
    - I can't find my policy number.

library_member_services:
  slots:
    work: {descriptions: [title, Title wanted], list: title}
    author: {descriptions: [writer, Name of the author], values: [Toni Morrison, Terry Pratchett, Agatha Christie, Kazuo Ishiguro, Ursula K. Le Guin, Lee Child, Zadie Smith, Roald Dahl, Chinua Achebe, Hilary Mantel]}
    medium: {descriptions: [format, Kind of item], values: [paperback, audiobook, ebook, DVD, large print, hardback, graphic novel, magazine]}
    pickup_branch: {descriptions: [collect at, Branch to collect from], list: neighbourhood}
    action: {descriptions: [request, What to do with the item], values: [renew, reserve, return, borrow, request, hold, release]}
    fine: {descriptions: [charge, Money owed], list: money}
    card_no: {descriptions: [library card, Member's card number], list: code}
    resource: {descriptions: [bookable, Facility that can be booked], values: [study room, computer, "3D printer", microfilm reader, meeting room, scanner, sewing machine, quiet pod]}
    when: {descriptions: [time, When it is wanted], list: moment}
    loan_state: {descriptions: [status, State of the loan], values: [overdue, lost, damaged, on hold, in transit, due soon, ready]}
  templates:
    - "{action} {work} {medium}"
    - "Anything new by {author} at {pickup_branch}?"
    - "book a {resource} {when}"
    - "why do I owe {fine} on card {card_no}"
    - "It says {work} is {loan_state} but I brought it back."
    - "{author} {medium} list"
    - "{action} all my {loan_state} items"
    - "send {work} by {author} to {pickup_branch}"
    - "Does {pickup_branch} have a {resource}?"
    - "{fine} for one {loan_state} {medium} seems a lot"
    - "my number is {card_no}, what have I got out"
    - "can I {action} it {when}"
    - "Is the {resource} free or is it {fine}?"
    - "how many people are ahead of me for {work}"
    - "dog chewed the {author} {medium}, so sorry"
    - I've forgotten my PIN
    - "{pickup_branch} {resource} {when}"
    - "Can I {action} a {medium} at a different branch?"
    - "waive the {fine}, I was in hospital"
    - "is anything {loan_state} on {card_no}"
    - "I'll pop in {when} for the {author}."
    - "could you buy in {work}"
    - "put the {resource} under {card_no}"
    - "When is toddler rhyme time?"

trademark_filing_desk:
  slots:
    mark: {descriptions: [brand name, Name to be protected], values: [Moon and Moss, Zippa, The Honest Loaf, BrightNest, Out of the Blue, Kettle & Crow, NOVAFIT, Tiny Giants, Salt of the Earth, Quillo, Two Left Feet]}
    rival_mark: {descriptions: [conflicting name, Similar name used by someone else], values: [Moon n Moss, Zipper, Honest Loaves, Bright Nests, Into the Blue, Kettle Crow Co, NovaFitness, Little Giants, Earth Salt, Quilo]}
    right: {descriptions: [protection, Kind of intellectual property], values: [trademark, patent, design right, copyright, service mark, utility model, provisional patent]}
    goods: {descriptions: [products, What it is used for], values: [clothing, coffee, software, candles, cosmetics, pet food, fitness classes, toys, jewellery, craft beer]}
    class_no: {descriptions: [class, Class number], values: ["25", "9", thirty, "35", "3", forty one, "43", "16", "28"]}
    territory: {descriptions: [country, Where protection is sought], list: country}
    first_use: {descriptions: [used since, Year it was first used], list: year}
    owner: {descriptions: [applicant, Person who will own it], list: person}
    step: {descriptions: [action, Legal step], values: [register, oppose, renew, assign, license, challenge, abandon]}
    serial: {descriptions: [filing number, Application number], list: code}
  templates:
    - "is {mark} available for {goods} in {territory}"
    - "We've traded as {mark} since {first_use} and now {rival_mark} has appeared."
    - "{step} {right} {serial}"
    - "Does {goods} fall in class {class_no}?"
    - "put it in the name of {owner}"
    - "how do I {step} {rival_mark}"
    - "{territory} {right} fees"
    - "Is {mark} too close to {rival_mark}?"
    - "add class {class_no} to {serial}"
    - "{owner} filed it in {first_use}, when must we {step}"
    - "do I need a {right} for my {goods}"
    - "{mark} class {class_no} {territory}"
    - "The lawyers for {rival_mark} say they've sold {goods} since {first_use}."
    - "examiner objected to {serial}"
    - "Can {owner} {step} it without me?"
    - when can I use the little R symbol
    - "extend {serial} to {territory}"
    - "search class {class_no} for anything like {rival_mark}"
    - "Is a {first_use} {right} still in force?"
    - "{owner} designed the {mark} logo, who owns it"
    - "I want to {step} {mark} before we launch."
    - "someone in {territory} is copying our {goods}"
    - "every {right} held by {owner}"
    - "Is this invoice I got in the post a scam?"

midwife_antenatal_line:
  slots:
    weeks: {descriptions: [gestation, Weeks of pregnancy], values: ["8", twelve, "20", "28", thirty two, "36", "39", sixteen, "24", forty]}
    due_date: {descriptions: [expected, When the baby is due], list: date}
    pregnancy_no: {descriptions: [which baby, Which pregnancy this is], values: [first, second, third, fourth, "2nd"]}
    visit: {descriptions: [appointment type, Kind of maternity appointment], values: [dating scan, booking visit, glucose test, anomaly scan, sweep, growth scan, whooping cough jab, postnatal check]}
    symptom: {descriptions: [worry, What she is feeling], values: [heartburn, spotting, swollen feet, cramps, itching, sickness, back pain, headaches, tightenings, reduced movements]}
    birthplace: {descriptions: [setting, Where she wants to give birth], values: [birth centre, labour ward, home, midwife led unit, operating theatre]}
    pain_relief: {descriptions: [comfort, Pain relief wanted], values: [epidural, gas and air, birthing pool, TENS machine, hypnobirthing, pethidine, massage]}
    partner: {descriptions: [birth partner, Relative coming along], list: relative}
    midwife: {descriptions: [named midwife, First name of the midwife], list: first_name}
    class: {descriptions: [course, Antenatal class], values: [breastfeeding, newborn care, pregnancy yoga, infant first aid, active birth, twins, dads to be]}
    weekday: {descriptions: [day, Day of the week], list: weekday}
  templates:
    - "I'm {weeks} weeks with {symptom}, is that normal"
    - "{visit} on {weekday} with {midwife}"
    - "Due {due_date}, {pregnancy_no} baby."
    - "can I have the {pain_relief} at the {birthplace}"
    - "Can my {partner} come to the {visit}?"
    - "{class} class {weekday}"
    - "never had {symptom} with my {pregnancy_no}"
    - "tell {midwife} I've decided on the {birthplace}"
    - "Is {weeks} weeks too late for the {visit}?"
    - "add {pain_relief} to my birth plan"
    - "two places on {class} for me and my {partner}"
    - "Will {midwife} be on call around {due_date}?"
    - "{symptom} since {weekday} {weeks} weeks"
    - "tour of the {birthplace} before {due_date}"
    - "My {pregnancy_no} was quick, will there be time for the {pain_relief}?"
    - I think my waters have gone
    - "does the {class} course cover {pain_relief}"
    - "can my {partner} stay overnight in the {birthplace}"
    - "They moved my date to {due_date} at the {visit}."
    - "what can I take for {symptom}"
    - "Is {class} worth it for a {pregnancy_no} pregnancy?"
    - "letter saying I'm fit to fly at {weeks} weeks"
    - "{midwife} usually sees me on {weekday} but my {partner} can't drive then"
    - "What should go in the hospital bag?"

small_business_lending:
  slots:
    facility: {descriptions: [finance type, Kind of business finance], values: [term loan, overdraft, line of credit, invoice finance, asset lease, merchant advance, startup loan, bridging loan, commercial mortgage]}
    amount: {descriptions: [borrow, Sum to borrow], list: large_money}
    revenue: {descriptions: [turnover, Yearly sales], list: large_money}
    use: {descriptions: [purpose, What the money is for], values: [a second van, new ovens, stock for Christmas, hiring two people, a shop refit, paying a tax bill, buying out my partner, solar panels, a marketing push, covering payroll]}
    legal_form: {descriptions: [entity, Legal form of the business], values: [sole trader, LLC, limited company, partnership, co-op, S corp, charity, franchise]}
    industry: {descriptions: [sector, Line of business], values: [catering, construction, haulage, retail, childcare, farming, e-commerce, printing, hospitality, landscaping]}
    founded: {descriptions: [trading since, Year trading began], list: year}
    security: {descriptions: [collateral, What is pledged], values: [my house, the premises, our machinery, a personal guarantee, unpaid invoices, the fleet, inventory]}
    secured: {descriptions: [backing, Whether it is secured], values: [secured, unsecured, government backed, guaranteed]}
    business_name: {descriptions: [firm, Name of the business], list: venue}
  templates:
    - "{amount} {secured} {facility} for {use}"
    - "We're a {industry} {legal_form} turning over {revenue}."
    - "{business_name}, trading since {founded}"
    - "Would I have to put up {security} for {amount}?"
    - "can a {legal_form} get a {facility}"
    - "I need money for {use} fairly quickly."
    - "{secured} {industry} loans"
    - "what could we borrow on {revenue} of sales"
    - "Only started in {founded}, is {secured} lending realistic?"
    - "increase the {business_name} {facility} to {amount}"
    - "happy to offer {security} if it lowers the rate"
    - "Is a {facility} the right thing for {use}?"
    - "{legal_form} {founded} {revenue}"
    - "why was {business_name} turned down"
    - "Do you lend to {industry} against {security}?"
    - is there a penalty for repaying early
    - "sales fell to {revenue} and we can't meet the {facility} payments"
    - "I'd rather keep it {secured}."
    - "{amount} should cover {use}"
    - "{business_name} is becoming a {legal_form}, does the loan move over"
    - "We've banked with you since {founded} and you still want {security}?"
    - "seasonal repayments for {industry}"
    - "Can I use it for {use} as well?"
    - "How many years of accounts do you need?"

contact_centre_supervisor:
  slots:
    queue: {descriptions: [line, Call queue], values: [billing, retentions, tech support, new sales, complaints, Spanish line, VIP desk, returns, collections, out of hours]}
    agent: {descriptions: [adviser, Call centre worker], list: person}
    kpi: {descriptions: [metric, Performance figure], values: [handle time, abandon rate, CSAT, wait time, first contact resolution, occupancy, backlog, wrap time, adherence]}
    aggregate: {descriptions: [statistic, How the figure is summarised], values: [average, median, longest, peak, total, lowest, worst]}
    contact_kind: {descriptions: [channel, Kind of contact], values: [calls, chats, emails, tickets, voicemails, callbacks, DMs]}
    agent_state: {descriptions: [presence, What the agent is doing], values: [available, on break, offline, in training, on a call, idle, at lunch]}
    threshold: {descriptions: [limit, Percentage limit], list: percent}
    comparator: {descriptions: [direction, Side of the limit], values: [above, below, over, under, past]}
    period: {descriptions: [range, Time span], list: period}
    headcount: {descriptions: [agents, Number of agents], list: count}
    tag: {descriptions: [disposition, Label put on contacts], values: [escalated, refund given, abusive, wrong number, churn risk, resolved, needs follow up, vulnerable customer]}
  templates:
    - "{aggregate} {kpi} {queue} {period}"
    - "Move {headcount} people onto {queue} {contact_kind}."
    - "why has {agent} been {agent_state} so long"
    - "warn me if {kpi} goes {comparator} {threshold}"
    - "{contact_kind} tagged {tag} {period}"
    - "Who's {agent_state} in {queue}?"
    - "play me the {tag} {contact_kind} from {agent}"
    - "which agents are {comparator} {threshold} on {kpi}"
    - "{agent} {kpi} {period}"
    - "Would {headcount} more get us {comparator} {threshold}?"
    - "what's the {aggregate} wait on {contact_kind} right now"
    - "set {agent} to {agent_state}"
    - "Anything {tag} should jump to {queue}."
    - "we've got {headcount} {agent_state} and the board is red"
    - "sample {threshold} of {tag} {contact_kind} for quality checks"
    - change the hold music
    - "Give me {aggregate} {kpi} by hour."
    - "stop sending {contact_kind} to {agent}"
    - "how often was {queue} {comparator} target {period}"
    - "{headcount} called in sick, close {queue} early"
    - "{aggregate} time spent {agent_state}"
    - "Did {agent} mark it {tag}?"
    - "forecast {contact_kind} for the sale weekend"
    - Put the wallboard on the big screen.

food_bank_referrals:
  slots:
    adults: {descriptions: [grown ups, Adults in the household], list: count}
    children: {descriptions: [kids, Children in the household], list: count}
    diet: {descriptions: [dietary need, Dietary requirement], values: [halal, vegetarian, gluten free, diabetic, kosher, vegan, dairy free, nut free, soft food]}
    essential: {descriptions: [extra item, Non-food item needed], values: [nappies, toothpaste, sanitary pads, washing powder, baby formula, dog food, toilet roll, shampoo, a tin opener, school uniform]}
    cooking: {descriptions: [facilities, What they have to cook with], values: [kettle, microwave, hob, slow cooker, toaster, camping stove, air fryer, oven]}
    area: {descriptions: [neighbourhood, Where they live], list: neighbourhood}
    referrer: {descriptions: [sent by, Who referred them], values: [health visitor, school, GP, job centre, social worker, vicar, housing officer, Citizens Advice, probation officer]}
    voucher: {descriptions: [code, Voucher number], list: code}
    day: {descriptions: [collection day, When they can come], list: date}
    fulfilment: {descriptions: [how, How they get the parcel], values: [delivery, collection, drop off, pick up, doorstep]}
  templates:
    - "parcel for {adults} adults and {children} children"
    - "We need {diet} food and some {essential} if you have any."
    - "I've only got a {cooking}"
    - "the {referrer} gave me voucher {voucher}"
    - "{area} {fulfilment} {day}"
    - "Is {fulfilment} possible? I can't carry much with {children} little ones."
    - "anywhere open in {area} {day}"
    - "do I have to go through the {referrer}"
    - "{diet} things I can make with a {cooking}"
    - "Is {voucher} still valid {day}?"
    - "there's {adults} of us in a hotel room with a {cooking}"
    - "are you short of {essential}, I'd like to donate"
    - "I'm a {referrer} with a family in {area}."
    - "{adults} adults {children} kids {diet}"
    - "change {voucher} to {fulfilment}"
    - I've never had to do this before
    - "Could you add {essential} for {day}?"
    - "our {cooking} broke so nothing that needs heating"
    - "{referrer} put {children} on the form but there's a baby too"
    - "does the {area} one have {diet} options"
    - "Can a neighbour use {voucher} for the {fulfilment}?"
    - "out of {essential} and no money till {day}"
    - "just {adults} adults now, my son has moved out"
    - "How many times can I come?"

cosmetic_skin_clinic:
  slots:
    treatment: {descriptions: [procedure, Skin treatment], values: [Botox, microneedling, laser hair removal, chemical peel, filler, mole removal, HydraFacial, tattoo removal, IPL, cryotherapy]}
    zone: {descriptions: [area, Part of the face or body], values: [forehead, upper lip, jawline, underarms, cheeks, neck, back, chin, legs, hands]}
    concern: {descriptions: [skin issue, What bothers the client], values: [acne scars, rosacea, fine lines, pigmentation, thread veins, skin tags, sun damage, large pores, stretch marks, dark circles]}
    skin_type: {descriptions: [complexion, Kind of skin], values: [oily, sensitive, dark, fair, dry, combination, mature, olive, freckled]}
    sessions: {descriptions: [course, Number of sessions], list: count}
    gap: {descriptions: [interval, Time between sessions], list: duration}
    practitioner: {descriptions: [nurse, First name of the practitioner], list: first_name}
    reaction: {descriptions: [side effect, How the skin reacted], values: [red, bruised, puffy, peeling, lumpy, blistered, uneven, sore]}
    event_date: {descriptions: [occasion, Day they want to look good for], list: date}
    deposit: {descriptions: [booking fee, Money paid in advance], list: money}
  templates:
    - "{sessions} sessions {zone} {treatment}"
    - "What works for {concern} on {skin_type} skin?"
    - "my {zone} is {reaction} after the {treatment}"
    - "rebook {practitioner} in {gap}"
    - "Will I still be {reaction} by {event_date}?"
    - "is the {deposit} deposit refundable"
    - "{zone} {concern} consultation"
    - "Is {treatment} safe for {skin_type} skin?"
    - "{practitioner} said {sessions} would do it, {gap} apart"
    - "getting married {event_date} and I hate my {concern}"
    - "I paid {deposit} for {sessions} and have only had one."
    - "{skin_type} and easily goes {reaction}"
    - "Is {practitioner} qualified to do {treatment}?"
    - "do I have to wait {gap} between them"
    - "can I fit in {sessions} before {event_date}"
    - do I need a patch test
    - "I've had {concern} on my {zone} for {gap}."
    - "put my {deposit} towards {treatment} instead"
    - "It looks {reaction} and I'd like {practitioner} to check it."
    - "aftercare for {skin_type} {zone}"
    - "does {treatment} actually get rid of {concern}"
    - "{deposit} gift voucher, needed by {event_date}"
    - "just a subtle bit around the {zone}"
    - "Can I wear makeup afterwards?"

account_security_recovery:
  slots:
    credential: {descriptions: [secret, Login detail concerned], values: [password, PIN, passcode, memorable word, username, security question, passkey, card reader]}
    factor: {descriptions: [verification, Way of proving identity], values: [text message, authenticator app, fingerprint, face ID, email link, phone call, backup code, hardware key]}
    device: {descriptions: [gadget, Device being used], values: [iPad, work laptop, new phone, Chromebook, Android tablet, desktop, smartwatch, iPhone]}
    old_phone: {descriptions: [previous number, Number no longer used], list: phone}
    new_phone: {descriptions: [current number, Number to use now], list: phone}
    email: {descriptions: [address, Email on the account], list: email}
    login_city: {descriptions: [location, Where a sign-in came from], list: city}
    seen: {descriptions: [when, When it happened], list: past_date}
    attempts: {descriptions: [tries, Number of failed tries], list: count}
    toggle: {descriptions: [action, What to do with a setting], values: [enable, turn off, reset, remove, set up, disable, switch on]}
  templates:
    - "{toggle} {factor} on my {device}"
    - "Forgot my {credential} and got locked out after {attempts} tries."
    - "codes are going to {old_phone} but I'm on {new_phone} now"
    - "someone signed in from {login_city} {seen}"
    - "send the {credential} link to {email}"
    - "I lost my {device} in {login_city}."
    - "{factor} hasn't worked since {seen}"
    - "How do I {toggle} the {credential}?"
    - "replace {old_phone} with {new_phone}"
    - "{email} got hacked so don't use it"
    - "that {device} in {login_city} was me, don't worry"
    - "asked for a {factor} {attempts} times and nothing comes"
    - "I gave my {credential} to a caller {seen} and now I feel stupid."
    - "try {new_phone} instead"
    - "{toggle} alerts to {email}"
    - log me out everywhere
    - "Who added {old_phone} to my profile?"
    - "{attempts} failed logins {login_city} {seen}"
    - "can I use {factor} rather than a {credential}"
    - "verify {new_phone} by {factor}"
    - "Why doesn't it remember my {device}?"
    - "{old_phone} was cut off, can you use {email}"
    - "is it {attempts} goes before the {credential} blocks"
    - "How do I know this chat is genuine?"

gym_membership_admin:
  slots:
    membership: {descriptions: [tier, Kind of membership], values: [off-peak, student, corporate, family, platinum, swim only, senior, anytime, weekend, joint]}
    home_club: {descriptions: [current gym, Club they belong to], list: neighbourhood}
    new_club: {descriptions: [transfer to, Town of the club they want], list: city}
    fee: {descriptions: [dues, Monthly charge], list: money}
    freeze_length: {descriptions: [hold, How long to freeze], list: duration}
    effective: {descriptions: [from, When the change takes effect], list: date}
    reason: {descriptions: [why, Reason for the change], values: [I've torn my knee, I'm pregnant, I got a job in another town, it's always too crowded, I never go, the showers are cold, money is tight, I'm away at sea, my class was axed]}
    amenity: {descriptions: [facility, Facility included], values: [sauna, pool, creche, towel service, squash courts, steam room, lockers, spin studio, parking]}
    guest: {descriptions: [visitor, Relative brought along or added], list: relative}
    employer: {descriptions: [workplace, Company offering a discount], list: company}
  templates:
    - "freeze my {membership} membership for {freeze_length}"
    - "I want out from {effective} because {reason}."
    - "transfer from {home_club} to {new_club}"
    - "Is the {amenity} included at {fee}?"
    - "add my {guest} on {membership} rate"
    - "do {employer} staff get a discount"
    - "{reason}, can I pause for {freeze_length} from {effective}"
    - "The {home_club} {amenity} has been shut for ages and I still pay {fee}."
    - "{new_club} {membership} price"
    - "can my {guest} use the {amenity} {effective}"
    - "I've left {employer}, does it go up to {fee}?"
    - "you took {fee} after I cancelled"
    - "Does {new_club} have a {amenity}?"
    - "go {membership} starting {effective}"
    - "Do you need proof that {reason}?"
    - lost my key fob
    - "in {new_club} for {freeze_length} with {employer}, can I train there"
    - "day pass {home_club} for my {guest}"
    - "Why is {membership} dearer at {home_club}?"
    - "it's my {guest} who pays the {fee}"
    - "unfreeze me {effective}"
    - "bill {employer} directly for the {membership} plan"
    - "Could you waive the {freeze_length} notice as {reason}?"
    - "Is there a joining fee?"

conveyancing_case_tracker:
  slots:
    property: {descriptions: [address, Address being bought or sold], list: address}
    buyer: {descriptions: [purchaser, Surname of the buyer], list: last_name}
    seller: {descriptions: [vendor, Surname of the seller], list: last_name}
    milestone: {descriptions: [stage, Step in the purchase], values: [exchange, completion, closing, searches, enquiries, survey, title check, registration, appraisal]}
    tenure: {descriptions: [ownership, Kind of ownership], values: [freehold, leasehold, shared ownership, new build, commonhold, co-op, right to buy]}
    snag: {descriptions: [issue, Problem that has come up], values: [a short lease, a missing boiler certificate, a boundary dispute, subsidence, an old lien, knotweed, a shared drive, no building regs, a restrictive covenant]}
    target_date: {descriptions: [hoped for, Date aimed at], list: date}
    price: {descriptions: [agreed sum, Sale price], list: large_money}
    outlay: {descriptions: [cost item, Cost on the statement], values: [stamp duty, legal fees, ground rent, title insurance, escrow, service charge, transfer tax]}
    fixture: {descriptions: [included item, Thing left in the home], values: [curtains, range cooker, garden shed, light fittings, hot tub, carpets, dishwasher, wardrobes]}
  templates:
    - "where are we with {milestone} on {property}"
    - "{buyer} from {seller}, any news?"
    - "Can we aim for {milestone} {target_date}?"
    - "{outlay} on a {price} {tenure} flat"
    - "The {milestone} turned up {snag}, should we pull out?"
    - "is Mr {seller} leaving the {fixture}"
    - "{property} {tenure} pack"
    - "Tell the {seller} side we'll only pay {price} given {snag}."
    - "when do I send the {outlay} money"
    - "Mrs {buyer} wants the {fixture} thrown in"
    - "removal van is booked for {target_date}, is that safe"
    - "Does {tenure} make {milestone} slower?"
    - "we sold {property} to the {buyer} family for {price}"
    - "would indemnity cover {snag}"
    - "They've taken the {fixture} from {property}!"
    - are those bank details you emailed genuine
    - "has the {buyer} mortgage come through for {target_date}"
    - "Who pays {outlay} on {tenure}?"
    - "{seller} never mentioned {snag}"
    - "does {price} include the {fixture}"
    - "breakdown of {outlay} before {target_date} please"
    - "chase the {seller} solicitors about {milestone}"
    - "How many are in the chain?"
    - when do I get the keys

blood_donor_sessions:
  slots:
    donation: {descriptions: [type, What is donated], values: [whole blood, platelets, plasma, double reds, stem cells, cord blood]}
    blood_group: {descriptions: [type group, Donor's blood group], values: [O negative, A positive, B neg, AB+, O pos, A-, Ro, B+]}
    venue: {descriptions: [session, Place of the session], list: venue}
    town: {descriptions: [near, Town to search], list: city}
    date: {descriptions: [day, Day to donate], list: date}
    time: {descriptions: [slot, Time of the slot], list: time}
    last_gave: {descriptions: [previous donation, When they last donated], list: past_date}
    deferral: {descriptions: [recent event, Something that may stop them giving], values: [a tattoo, a cold, dental work, a piercing, antibiotics, surgery, a flu jab, covid, acupuncture, a transfusion]}
    visited: {descriptions: [travel, Country recently visited], list: country}
    weight: {descriptions: [donor weight, Donor's weight], list: weight}
  templates:
    - "give {donation} in {town} {date}"
    - "I'm {blood_group}, do you need me?"
    - "can I donate after {deferral}"
    - "Just back from {visited}, how long must I wait?"
    - "{venue} {date} {time}"
    - "last gave {donation} {last_gave}, when's my next"
    - "Is {weight} heavy enough for {donation}?"
    - "had {deferral} in {visited}"
    - "move me to {time} at {venue}"
    - "{blood_group} {donation} stock levels"
    - "I fainted at {venue} {last_gave}."
    - "any sessions after {time} around {town}"
    - "I weigh {weight} and I'm {blood_group}"
    - "where did my donation from {last_gave} end up"
    - "Cancel {date}, I've had {deferral}."
    - does it hurt
    - "I grew up in {visited}, does that rule me out"
    - "Is there parking at {venue} in {town}?"
    - "got your text about {blood_group}, I can do {date} {time}"
    - "turned away {last_gave} for being {weight}"
    - "{deferral} {donation} rules"
    - "Could you bring the van to our office in {town}?"
    - "going to {visited} {date}, should I give first"
    - "I'm only {weight}, what should I eat beforehand"

employee_benefits_enrolment:
  slots:
    benefit: {descriptions: [perk, Workplace benefit], values: [dental, vision, cycle to work, life assurance, private medical, commuter pass, childcare vouchers, legal plan, gym subsidy, share scheme, HSA]}
    coverage: {descriptions: [who is covered, Level of cover], values: [employee only, couple, family, plus one, plus children, individual]}
    dependant: {descriptions: [relative, Relative to be covered], list: relative}
    dependant_name: {descriptions: [name, First name of the dependant], list: first_name}
    election: {descriptions: [choice, What to do with the benefit], values: [enrol in, waive, drop, keep, opt into, upgrade, leave]}
    contribution: {descriptions: [deduction, Money taken from pay], list: money}
    pay_cycle: {descriptions: [per, How often it is deducted], list: frequency}
    life_event: {descriptions: [qualifying event, Event that allows a change], values: [marriage, divorce, new baby, adoption, house move, promotion, bereavement, loss of cover]}
    event_date: {descriptions: [happened, When the event happened], list: past_date}
    plan_year: {descriptions: [year, Benefit year], list: year}
  templates:
    - "{election} {coverage} {benefit} for {plan_year}"
    - "Add my {dependant} {dependant_name} to {benefit}."
    - "put {contribution} {pay_cycle} into the {benefit}"
    - "{life_event} {event_date}, can I change my choices"
    - "What does {coverage} cost {pay_cycle}?"
    - "I meant to {election} {benefit} but missed the window"
    - "{dependant_name} was born {event_date}"
    - "why is {contribution} coming out for {benefit}"
    - "Does a {life_event} let me go to {coverage}?"
    - "{plan_year} {benefit} brochure"
    - "my {dependant} has their own so I'll {election} it"
    - "take {dependant_name} off following the {life_event}"
    - "Will my leftover {contribution} roll into {plan_year}?"
    - "{coverage} {benefit} {contribution}"
    - "is my {dependant} eligible if we don't live together"
    - what happens to all this if I resign
    - "I uploaded proof of the {life_event} {event_date}."
    - "can I pay {pay_cycle} instead"
    - "Same as {plan_year} but {election} {benefit}."
    - "no card has come for {dependant_name}"
    - "my {dependant} lost their job {event_date}"
    - "Is {contribution} {pay_cycle} before tax?"
    - "what would I save if I {election} {coverage} cover"
    - "Which one do most people pick?"

solar_export_tariffs:
  slots:
    kit: {descriptions: [equipment, Home energy equipment], values: [solar panels, battery, heat pump, car charger, inverter, wind turbine, immersion diverter, storage heaters]}
    capacity: {descriptions: [size, Number giving the size], values: ["3.6", "5", ten, "13.5", "7", "4.2", "22", eight, "9.5"]}
    capacity_unit: {descriptions: [unit, Unit of the size], values: [kW, kWh, kilowatts, kWp, kilowatt hours]}
    tariff: {descriptions: [plan, Name of the energy tariff], values: [Agile, Sun Saver, Overnight Drive, Flux, Green Fixed, Time of Use, Outgoing Plus, Free Nights and Weekends, Cosy Home]}
    flow: {descriptions: [direction, Energy going in or out], values: [export, import, generation, consumption, feed-in, usage]}
    window_start: {descriptions: [cheap from, Start of the cheap hours], list: time}
    window_end: {descriptions: [cheap until, End of the cheap hours], list: time}
    installer: {descriptions: [fitted by, Firm that installed it], list: company}
    installed: {descriptions: [year fitted, Year of installation], list: year}
    period: {descriptions: [span, Time span], list: period}
    credit: {descriptions: [payment, Money earned], list: money}
  templates:
    - "best tariff for {capacity} {capacity_unit} {kit}"
    - "Is {tariff} cheap between {window_start} and {window_end}?"
    - "{flow} {period} in {capacity_unit}"
    - "{installer} fitted our {kit} in {installed}"
    - "I only got {credit} for {flow} {period}."
    - "run the {kit} from {window_start} to {window_end}"
    - "{tariff} {flow} rate"
    - "Do I lose my {installed} payments if I add {capacity} {capacity_unit}?"
    - "{installer} went bust and I have no certificate"
    - "what would I have saved on {tariff} {period}"
    - "Why was I charged full price at {window_start}?"
    - "pay the {credit} into my bank"
    - "the meter shows {capacity} {capacity_unit} {flow} but the app says zero"
    - "Does {tariff} need a {kit}?"
    - "must be finished by {window_end}"
    - "we bought a house with {kit} from {installed}"
    - "is {installer} on your approved list"
    - "{installer} promised {credit} a year"
    - "Am I limited to {capacity} {capacity_unit} of {flow}?"
    - is your electricity really green
    - "shift my off peak to start {window_start} and stop {window_end}"
    - "{kit} {flow} {period}"
    - "The {installed} contract guaranteed {credit}."
    - "put me on {tariff} please"

market_research_panel:
  slots:
    study: {descriptions: [session type, Kind of research], values: [focus group, diary study, taste test, online survey, usability test, phone interview, mystery shop, product trial, eye tracking]}
    topic: {descriptions: [subject, What the research is about], list: topic}
    brand: {descriptions: [product brand, Brand the panellist uses], list: brand}
    incentive: {descriptions: [reward, Payment for taking part], list: money}
    payout: {descriptions: [paid as, Form of the reward], values: [Amazon voucher, PayPal, bank transfer, prize draw entry, gift card, cheque, charity donation]}
    length: {descriptions: [takes, How long it takes], list: duration}
    age: {descriptions: [respondent age, Panellist's age], list: age}
    employment: {descriptions: [work status, Working situation], values: [retired, a student, self employed, unemployed, working full time, a stay at home parent, on furlough, part time]}
    city: {descriptions: [location, Where it is held], list: city}
    usage: {descriptions: [how often, How often they use the brand], list: frequency}
    attended: {descriptions: [took part, When they took part], list: past_date}
  templates:
    - "any paid {study} in {city}"
    - "I'm {age} and {employment}."
    - "I buy {brand} {usage}"
    - "did the {topic} {study} {attended} and never got my {incentive}"
    - "Can I have the {incentive} as {payout}?"
    - "it said {length} but took forever"
    - "{topic} studies paying at least {incentive}"
    - "Update my profile, I'm {employment} now and live in {city}."
    - "only invite me {usage}"
    - "why was I screened out of the {brand} {study}"
    - "Am I too old at {age} for the {topic} one?"
    - "{payout} from {attended} doesn't work"
    - "{city} {study} {length}"
    - "{incentive} for {length} isn't worth the bus fare"
    - "I used to work for {brand}, does that disqualify me?"
    - do you sell my answers
    - "{age}, {employment}, interested in {topic}"
    - "Do I get to keep the {brand} sample from {attended}?"
    - "must I log entries {usage} for the {study}"
    - "how long does {payout} take"
    - "I can spare {length} as I'm {employment}."
    - "my daughter is {age}, could she come to {city} too"
    - "I said {usage} {attended} but that was a guess"
    - "Default me to {payout} from now on."

social_housing_repairs:
  slots:
    trade: {descriptions: [tradesperson, Worker needed], values: [plumber, electrician, joiner, roofer, glazier, gas engineer, plasterer, locksmith, pest controller]}
    fitting: {descriptions: [item, Thing needing repair], values: [boiler, window, extractor fan, radiator, ceiling, door, toilet, socket, smoke alarm, banister, intercom]}
    defect: {descriptions: [condition, What is wrong], values: [leaking, mouldy, jammed, broken, sparking, cracked, rotten, dripping, loose, blocked]}
    room: {descriptions: [where, Room affected], list: room}
    floor: {descriptions: [storey, Floor of the flat], list: ordinal}
    block: {descriptions: [building, Name of the building], values: [Nelson House, Birch Court, Trellick Tower, The Maltings, Attlee Point, Rowan Lodge, Harbour View, St Anne's Close, Jubilee Mansions]}
    job_no: {descriptions: [repair number, Reference of the job], list: code}
    priority: {descriptions: [urgency, How urgent it is], values: [emergency, urgent, routine, same day, low priority]}
    reported: {descriptions: [first reported, When it was first reported], list: past_date}
    availability: {descriptions: [at home, When someone is in], list: moment}
  templates:
    - "{room} {fitting} is {defect}"
    - "Need a {trade} at {block}, {floor} floor."
    - "job {job_no} was logged {reported} and nobody's been"
    - "why is a {defect} {fitting} classed as {priority}"
    - "I'm in {availability} if the {trade} can come"
    - "{block} communal {fitting} {defect}"
    - "The {trade} came {reported} but didn't have the part."
    - "make {job_no} {priority}, I've got a newborn"
    - "water's coming from the {floor} floor into my {room}"
    - "Can you rebook {job_no} for {availability}?"
    - "{priority} {trade} {block}"
    - "whole {room} is {defect} and my son has asthma"
    - "Will I be charged for the {fitting}?"
    - "lift stuck at the {floor} floor of {block} again"
    - "I stayed off work {reported} for nothing."
    - am I allowed to paint the walls
    - "how fast is an {priority} call out"
    - "the {trade} left a hole in the {room}"
    - "It's {defect} again, same as {job_no}."
    - "could someone check the {fitting} {availability}"
    - "I'm on the {floor} floor and the {fitting} has been out since {reported}"
    - "Is {availability} the soonest for something {priority}?"
    - "cancel the {trade}, my brother fixed it"
    - I want to speak to the housing officer.

data_privacy_requests:
  slots:
    right: {descriptions: [request type, What the person wants done with their data], values: [delete, export, correct, stop sharing, restrict, anonymise, see, download]}
    data_kind: {descriptions: [category, Kind of personal data], values: [call recordings, purchase history, location data, chat transcripts, photos, cookies, health details, CCTV footage, marketing profile, card details]}
    whose: {descriptions: [data subject, Whose data it is], values: [my, my daughter's, my late father's, our, my client's, my husband's]}
    regulation: {descriptions: [law, Privacy law cited], values: [GDPR, CCPA, HIPAA, the Data Protection Act, PIPEDA, LGPD, the Privacy Act]}
    third_party: {descriptions: [shared with, Outside company], list: company}
    email: {descriptions: [account, Email identifying the account], list: email}
    period: {descriptions: [date range, Span the request covers], list: period}
    file_format: {descriptions: [format, Format for the export], values: [CSV, PDF, JSON, spreadsheet, paper, zip]}
    channel: {descriptions: [contact method, Kind of marketing contact], values: [texts, emails, phone calls, letters, push notifications, catalogues]}
    submitted: {descriptions: [asked on, When the request was made], list: past_date}
  templates:
    - "{right} {whose} {data_kind}"
    - "Under {regulation} I'd like all {data_kind} from {period}."
    - "did you give {email} to {third_party}"
    - "no more {channel} please"
    - "Send it as {file_format} to {email}."
    - "I asked you to {right} it {submitted} and I'm still getting {channel}"
    - "{data_kind} {period} {file_format}"
    - "Why does {third_party} have {whose} {data_kind}?"
    - "how long does {regulation} give you to answer"
    - "what proof do you need to {right} {whose} records"
    - "{third_party} keep sending {channel} and say they got my details from you"
    - "The {file_format} you sent {submitted} won't open."
    - "was {email} in the breach"
    - "I never consented to {channel}, that breaks {regulation}."
    - "{right} everything except {data_kind}"
    - who is your data protection officer
    - "Who looked at {whose} file {period}?"
    - "{regulation} request made {submitted} from {email}"
    - "tell {third_party} to {right} their copy too"
    - "{period} is missing from the {file_format}"
    - "Do you train AI on {data_kind}?"
    - "keep the {channel} but nothing else"
    - "someone opened {whose} account {submitted} without permission"
    - "Where are your servers?"

home_care_visits:
  slots:
    client: {descriptions: [service user, Person receiving care], list: person}
    relation: {descriptions: [relative, How they are related to the caller], list: relative}
    carer: {descriptions: [care worker, First name of the carer], list: first_name}
    care_task: {descriptions: [help with, Help needed], values: [washing, dressing, medication, meals, shopping, hoisting, companionship, toileting, laundry, getting to bed]}
    visit: {descriptions: [call, Which visit of the day], values: [morning, lunch, teatime, bedtime, overnight, live-in, respite]}
    visit_length: {descriptions: [minutes, Length of each visit], values: ["30 minutes", an hour, "45 mins", two hours, half an hour, fifteen minutes, "90 minutes"]}
    frequency: {descriptions: [how often, How often carers come], list: frequency}
    diagnosis: {descriptions: [condition, Client's condition], values: [dementia, Parkinson's, MS, a broken hip, arthritis, heart failure, poor eyesight, COPD, motor neurone disease]}
    funding: {descriptions: [paid by, Who pays], values: [the council, Medicare, direct payments, savings, long term care insurance, the VA, continuing healthcare]}
    start: {descriptions: [from, When the change begins], list: date}
  templates:
    - "My {relation} has {diagnosis} and needs help with {care_task}."
    - "{visit} visit {frequency} from {start}"
    - "{carer} hasn't turned up for {client}"
    - "is {visit_length} enough for {care_task}"
    - "Can it be paid for by {funding}?"
    - "add {care_task} to the {visit} call for {client}"
    - "my {relation} adores {carer}, can we always have her"
    - "{client} comes out of hospital {start} with {diagnosis}"
    - "cost of {visit_length} {frequency}"
    - "Is {carer} trained in {diagnosis}?"
    - "{funding} will only cover {visit_length}"
    - "cancel the {visit} one {start}, we're taking my {relation} out"
    - "Notes say {care_task} was done but it clearly wasn't."
    - "{diagnosis} {visit} care"
    - "invoice {funding} for {client} from {start}"
    - the key safe code has changed
    - "{carer} left early and we pay for {visit_length}"
    - "Could someone look in on my {relation} {frequency}?"
    - "how was {client} at the {visit} visit"
    - "We're switching to {funding}, does anything change?"
    - "{care_task} {frequency} is all he'll accept"
    - "she'd prefer a woman for {care_task}"
    - "Do you supply gloves and aprons?"
    - "is {diagnosis} assessed by {funding}"

credit_report_monitor:
  slots:
    bureau: {descriptions: [agency, Credit reference agency], values: [Experian, Equifax, TransUnion, ClearScore, Credit Karma, Innovis, Crediva]}
    score: {descriptions: [rating, Current credit score], values: ["580", "712", "640", "805", "499", "690", seven hundred, "755", "921"]}
    goal_score: {descriptions: [target, Score they want], values: ["700", "750", "800", "680", eight hundred, "720", "900", "660"]}
    entry: {descriptions: [mark, Item on the report], values: [late payment, default, hard search, collection, CCJ, charge-off, linked address, bankruptcy, closed account, repossession]}
    lender: {descriptions: [creditor, Company that reported it], list: company}
    year: {descriptions: [dated, Year of the entry], list: year}
    utilisation: {descriptions: [usage, Share of credit used], list: percent}
    movement: {descriptions: [trend, How the score moved], values: [dropped, jumped, fallen, gone up, plummeted, stalled, dipped, improved]}
    protection: {descriptions: [safeguard, Protection placed on the file], values: [freeze, fraud alert, lock, notice of correction, monitoring, password]}
    applying_for: {descriptions: [product, Credit they plan to seek], values: [mortgage, car loan, rental, phone contract, balance transfer card, personal loan]}
  templates:
    - "why has my {bureau} score {movement} to {score}"
    - "There's a {year} {lender} {entry} that isn't mine."
    - "how do I get from {score} to {goal_score}"
    - "put a {protection} on {bureau}"
    - "Is {score} good enough for a {applying_for}?"
    - "I'm using {utilisation} of my limit, is that bad"
    - "when does a {entry} from {year} drop off"
    - "Lift the {protection} so {lender} can check me for a {applying_for}."
    - "{bureau} {entry} dispute"
    - "it {movement} after I got down to {utilisation}"
    - "They want {goal_score} for the {applying_for}."
    - "I paid {lender} off in {year} and it still shows"
    - "would {utilisation} get me to {goal_score}"
    - "Does a {protection} stop a {entry}?"
    - "{bureau} says {score} but the others are way higher"
    - does checking hurt my score
    - "will one {entry} sink my {applying_for}"
    - "tell me when I hit {goal_score}"
    - "It's {movement} steadily since {year}."
    - "{lender} cut my limit so now I'm at {utilisation}"
    - "is the {bureau} {protection} free"
    - "nothing changed and yet it's {movement}"
    - "who are {lender} and why did they search me"
    - "Can I unlink my ex?"

temp_agency_shifts:
  slots:
    assignment: {descriptions: [job, Kind of temp work], values: [picking and packing, reception, bar work, data entry, kitchen porter, event security, cleaning, stocktaking, labouring, care assistant]}
    client: {descriptions: [placement, Company where the shift is], list: company}
    pattern: {descriptions: [shift type, Kind of shift], values: [nights, earlies, lates, weekends, twilights, days, four on four off, splits]}
    min_rate: {descriptions: [pay, Lowest hourly pay accepted], list: money}
    max_commute: {descriptions: [travel, Furthest they will travel], list: distance}
    clock_in: {descriptions: [start, Time the shift began], list: time}
    clock_out: {descriptions: [finish, Time the shift ended], list: time}
    worked_on: {descriptions: [shift date, Day that was worked], list: past_date}
    free_on: {descriptions: [available, Day they can work], list: date}
    ticket: {descriptions: [licence, Licence or card held], values: [CSCS card, SIA badge, forklift ticket, food handler card, driving licence, DBS, first aid certificate, OSHA 10]}
    consultant: {descriptions: [recruiter, Contact at the agency], list: first_name}
  templates:
    - "any {assignment} {pattern} {free_on}"
    - "I did {clock_in} to {clock_out} at {client} {worked_on}."
    - "nothing under {min_rate} or further than {max_commute}"
    - "Just got my {ticket}, what does that open up?"
    - "{consultant} said {client} pays {min_rate}"
    - "I can't do {pattern} any more"
    - "forgot to clock out {worked_on}, left at {clock_out}"
    - "{assignment} within {max_commute}"
    - "Tell {consultant} I'm free {free_on} from {clock_in}."
    - "do I need a {ticket} for {assignment}"
    - "{client} sent us home at {clock_out}, do I get the full shift"
    - "{pattern} {min_rate} plus"
    - "Is there a minibus? It's {max_commute} and starts at {clock_in}."
    - "please don't send me back to {client}"
    - "who signs my timesheet for {worked_on}"
    - how do I claim holiday pay
    - "My {ticket} expires {free_on}."
    - "would {client} take me on permanently for {assignment}"
    - "I'd go {max_commute} for {pattern}."
    - "{consultant} booked me {worked_on} and they weren't expecting me"
    - "{free_on} {clock_in} till {clock_out} yes I'll take it"
    - "sent {consultant} a photo of my {ticket}"
    - "Is {assignment} still {min_rate}?"
    - "Do I bring my own boots?"

funeral_home_arrangements:
  slots:
    deceased: {descriptions: [name, Person who has died], list: person}
    relation: {descriptions: [kin, Their relation to the caller], list: relative}
    service: {descriptions: [ceremony, Kind of funeral], values: [cremation, burial, memorial, graveside service, celebration of life, requiem mass, viewing, scattering]}
    tradition: {descriptions: [faith, Religious or other tradition], values: [Catholic, humanist, Hindu, Jewish, non-religious, Methodist, Muslim, Sikh, Quaker, military]}
    material: {descriptions: [coffin finish, What the coffin or urn is made of], values: [oak, wicker, cardboard, mahogany, bamboo, pine, brass, ceramic, wool]}
    vessel: {descriptions: [container, Coffin or urn], values: [coffin, casket, urn, keepsake box, shroud]}
    flowers: {descriptions: [tribute, Flowers wanted], values: [lilies, white roses, sunflowers, carnations, wild flowers, daffodils, orchids, sweet peas]}
    music: {descriptions: [song, Music to be played], values: [Abide with Me, My Way, Amazing Grace, Wind Beneath My Wings, The Lark Ascending, You'll Never Walk Alone, Ave Maria, Over the Rainbow, Time to Say Goodbye]}
    date: {descriptions: [day, Day of the funeral], list: date}
    mourners: {descriptions: [guests, Number attending], list: large_count}
    budget: {descriptions: [cost, Money available], list: large_money}
  templates:
    - "My {relation} died last night and we'd like a {tradition} {service}."
    - "{material} {vessel} prices"
    - "play {music} as we go in"
    - "is {date} possible for {deceased}"
    - "We expect about {mourners} at the {service}."
    - "{flowers} on the {vessel}, nothing fancy"
    - "can a {service} be done for {budget}"
    - "What time is the {deceased} {service} {date}?"
    - "my {relation} always loved {flowers} and {music}"
    - "do you know a {tradition} celebrant free {date}"
    - "Print {mourners} orders of service for {deceased}."
    - "is a {material} one allowed for {service}"
    - "The prepaid plan was for {budget}, does it include the {vessel}?"
    - "where do I send {flowers} for {deceased}"
    - "Would {music} be acceptable at a {tradition} funeral?"
    - I don't know what I'm supposed to do first.
    - "can I come and sit with my {relation} {date}"
    - "tea and sandwiches for {mourners} within {budget}"
    - "engrave {deceased} on the {material} {vessel}"
    - "{tradition} {service} {mourners} people"
    - "could the organist do {music}"
    - "We only have {budget}, so {material} and a few {flowers}."
    - when will the ashes be ready
    - "can I put a letter in the {vessel} with my {relation}"

business_licence_portal:
  slots:
    licence: {descriptions: [permit, Kind of licence], values: [street trading, alcohol, food hygiene, taxi, sidewalk cafe, tattoo, short term rental, busking, dog boarding, late night refreshment, skip]}
    business: {descriptions: [trading as, Name of the business], list: venue}
    holder: {descriptions: [licensee, Person named on the licence], list: person}
    new_holder: {descriptions: [transferee, Person taking it over], list: person}
    premises: {descriptions: [address, Address of the premises], list: address}
    opens: {descriptions: [from, Opening time applied for], list: time}
    closes: {descriptions: [until, Closing time applied for], list: time}
    capacity: {descriptions: [occupancy, People allowed in], list: large_count}
    validity: {descriptions: [term, Kind or length of licence], values: [temporary, annual, seasonal, three year, one-off, provisional]}
    operation: {descriptions: [action, What they want to do], values: [apply for, renew, vary, surrender, reinstate, display, check]}
  templates:
    - "{operation} {validity} {licence} licence"
    - "We'd like {business} to trade from {opens} to {closes}."
    - "transfer it from {holder} to {new_holder}"
    - "does {premises} have a {licence} permit"
    - "What's the fee for a capacity of {capacity}?"
    - "{business} {licence} inspection date"
    - "{holder} has retired and {new_holder} runs it now"
    - "can we stay open until {closes} on a {validity} notice"
    - "How do I {operation} one for {premises}?"
    - "street party, {capacity} people, {opens} till {closes}"
    - "Is {holder} allowed to be off site?"
    - "{business} is moving to {premises}"
    - "does {new_holder} need a criminal record check for {licence}"
    - "I forgot to {operation} our {validity} permit, can we still open?"
    - "neighbours at {premises} complain about deliveries at {opens}"
    - how long is the consultation
    - "raise {business} to {capacity} standing"
    - "{licence} {validity} cost"
    - "The certificate still says {holder} instead of {new_holder}."
    - "is {opens} too early to start serving"
    - "music after {closes} for {capacity} guests, what do we need"
    - "Who do I pay to {operation} it?"
    - "look up {holder} on the public register"
    - "I bake cakes at home, do I need anything?"

newsletter_preferences:
  slots:
    newsletter: {descriptions: [mailing list, Name of the newsletter], values: [Morning Briefing, The Weekend Edit, Money Matters, Five Things to Know, Inside Politics, Word of the Day, Kitchen Notes, The Long Read, Deals and Steals, On the Ball]}
    topic: {descriptions: [interest, Subject they care about], list: topic}
    columnist: {descriptions: [writer, Writer followed], list: person}
    cadence: {descriptions: [frequency, How often it comes], list: frequency}
    send_time: {descriptions: [arrives, Time it is sent], list: time}
    old_email: {descriptions: [current address, Address used now], list: email}
    new_email: {descriptions: [new address, Address to use], list: email}
    layout: {descriptions: [format, How it is laid out], values: [plain text, digest, full length, headlines only, audio, dark mode]}
    edition: {descriptions: [region, Country edition], list: country}
    action: {descriptions: [operation, What to do with the subscription], values: [subscribe to, mute, unfollow, snooze, join, leave, resend]}
    quantifier: {descriptions: [how many, Which of the emails], values: [all, both, some, none, most, each]}
  templates:
    - "{action} {newsletter}"
    - "Send {newsletter} {cadence} at {send_time}."
    - "change {old_email} to {new_email}"
    - "less {topic} and more from {columnist}"
    - "{edition} edition {layout} please"
    - "I want to {action} {quantifier} of them"
    - "{quantifier} of your mails to {old_email} land in junk"
    - "Does {columnist} still write {newsletter}?"
    - "{topic} {layout} {cadence}"
    - "it turns up at {send_time} which is the middle of the night in {edition}"
    - "Confirmation never reached {new_email}."
    - "how do I {action} {columnist}"
    - "Is there one about {topic} for {edition}?"
    - "roll {quantifier} of these into a {layout} version"
    - "I unsubscribed {old_email} twice already"
    - why is it suddenly behind a paywall
    - "copy {newsletter} to {new_email} as well"
    - "{cadence} is too much, I can't keep up"
    - "Can I get {layout} before {send_time}?"
    - "ping me when {columnist} covers {topic}"
    - "move {quantifier} of my lists from {old_email} over to {new_email}"
    - "I've left {edition} so the offers are useless."
    - "{send_time} {cadence} suits my commute"
    - The pictures never load.

police_nonemergency_desk:
  slots:
    report_type: {descriptions: [incident, Kind of incident], values: [theft, vandalism, noise, fraud, hit and run, antisocial behaviour, lost property, graffiti, shoplifting, trespass]}
    property: {descriptions: [item, Thing lost or taken], values: [wallet, bicycle, rucksack, phone, handbag, scooter, toolbox, number plate, parcel, keys]}
    colour: {descriptions: [item colour, Colour of the item or clothing], list: colour}
    clothing: {descriptions: [wearing, What the suspect wore], values: [hoodie, baseball cap, puffer jacket, tracksuit, beanie, raincoat, helmet, overalls]}
    build: {descriptions: [appearance, What the suspect looked like], values: [tall, stocky, slim, short, bearded, elderly, teenage, bald]}
    place: {descriptions: [location, Where it happened], list: landmark}
    date: {descriptions: [day, When it happened], list: past_date}
    earliest: {descriptions: [last seen, Last time all was well], list: time}
    latest: {descriptions: [discovered, When it was noticed], list: time}
    crime_ref: {descriptions: [reference, Crime reference number], list: code}
    officer: {descriptions: [constable, Surname of the officer], list: last_name}
  templates:
    - "my {colour} {property} was taken near {place} {date}"
    - "It must have been between {earliest} and {latest}."
    - "{build} man in a {colour} {clothing}"
    - "report {report_type} at {place}"
    - "Can PC {officer} call me about {crime_ref}?"
    - "has anyone handed in a {property}"
    - "locked it up at {earliest}, gone by {latest}"
    - "I have doorbell footage of the {report_type} from {date}."
    - "she was {build}, {clothing} pulled down, carrying my {property}"
    - "insurer wants a copy of {crime_ref}"
    - "Officer {officer} took my statement {date}."
    - "{place} {report_type} {date}"
    - "saw my {property} for sale online, ref {crime_ref}"
    - "Are there cameras at {place}? Check from {earliest}."
    - "same {build} lad with the {clothing} is back again"
    - I don't want to waste anybody's time
    - "why did sergeant {officer} close the {report_type} case"
    - "found a {colour} {property} at {latest}"
    - "add to {crime_ref} that he had a {clothing}"
    - "The {report_type} starts around {earliest} and goes on until {latest}."
    - "is {officer} on duty"
    - "couldn't see the face, just someone {build}"
    - "It's turned up, so you can cancel the {report_type} report."
    - "When is the front counter open?"

grant_application_office:
  slots:
    programme: {descriptions: [fund, Name of the grant scheme], values: [Awards for All, Community Roots, Small Sparks, Arts in the Open, Green Futures Fund, Youth Voice, Heritage at Risk, Seed and Grow, Bridging the Gap, Warm Spaces]}
    org_type: {descriptions: [applicant kind, Kind of organisation], values: [registered charity, sports club, school, social enterprise, parish council, residents' group, church, nonprofit, theatre company]}
    project: {descriptions: [activity, What the grant would pay for], values: [a lunch club for older people, fixing the village hall roof, swimming lessons for refugees, a mural under the railway bridge, an after school coding club, planting a community orchard, recording local oral history, a minibus for day trips]}
    requested: {descriptions: [ask, Amount applied for], list: large_money}
    match: {descriptions: [own contribution, Share raised elsewhere], list: percent}
    cost_line: {descriptions: [budget heading, Kind of cost], values: [salaries, rent, equipment, travel, insurance, training, evaluation, overheads, publicity]}
    moved_to: {descriptions: [new heading, Budget line money is moved to], values: [salaries, rent, equipment, travel, insurance, training, evaluation, overheads, publicity]}
    beneficiaries: {descriptions: [people reached, Number of people helped], list: large_count}
    region: {descriptions: [area, Where the work takes place], list: region}
    deadline: {descriptions: [due, Closing date], list: date}
  templates:
    - "can a {org_type} in {region} apply to {programme}"
    - "We need {requested} for {project}."
    - "move the underspend from {cost_line} to {moved_to}"
    - "Is {match} match funding enough?"
    - "{programme} closes {deadline}, right?"
    - "{project} reaching {beneficiaries} people"
    - "does {programme} pay for {cost_line}"
    - "We're a tiny {org_type} hoping to run {project}."
    - "{region} {org_type} grants over {requested}"
    - "can {cost_line} be more than {match} of the budget"
    - "Our report is due {deadline} and we only reached {beneficiaries}."
    - "we'd rather spend it on {moved_to} than {cost_line}"
    - "Would you fund {project} outside {region}?"
    - "asked for {requested} and got nothing, any feedback"
    - "we've raised {match} and the rest comes {deadline}"
    - the form timed out and lost everything
    - "Do I need approval to shift {match} into {moved_to}?"
    - "how do we prove {beneficiaries} attended"
    - "{programme} {region} past winners"
    - "Is {requested} too much for a new {org_type}?"
    - "could we have until {deadline} to spend it on {moved_to}"
    - "which scheme fits {project}"
    - "{beneficiaries} members, {requested} needed"
    - "When does the panel meet?"

prepaid_sim_topups:
  slots:
    credit: {descriptions: [top up, Money added], list: money}
    number: {descriptions: [mobile, Number being topped up], list: phone}
    contact: {descriptions: [for, Relative whose phone it is], list: relative}
    pack: {descriptions: [bundle, Name of the bundle], values: [Social Pass, Night Owl, Weekly Max, Talk Home, Data Boost, Chat and Text, Weekend Binge, Global 100, Day Tripper]}
    voucher: {descriptions: [pin, Voucher code], list: code}
    payment: {descriptions: [method, How they pay], list: payment}
    trigger: {descriptions: [threshold, Balance at which to top up], list: money}
    sim_kind: {descriptions: [sim, Kind of SIM], values: [nano, eSIM, micro, data only, tourist, replacement, spare]}
    feature: {descriptions: [service, Network feature], values: [voicemail, call forwarding, roaming, hotspot, wifi calling, caller ID, premium texts, adult filter, auto renew]}
    switch: {descriptions: [state, Turn it on or off], values: [activate, bar, block, unblock, deactivate, allow]}
  templates:
    - "put {credit} on {number}"
    - "Top up my {contact} with {credit} using {payment}."
    - "add {credit} whenever I fall below {trigger}"
    - "voucher {voucher} says already used"
    - "{switch} {feature} on {number}"
    - "buy {pack} with {payment}"
    - "Does {pack} allow {feature}?"
    - "{sim_kind} sim for my {contact}"
    - "I sent {credit} to {number} by mistake!"
    - "warn me at {trigger}"
    - "redeem {voucher} for {pack}"
    - "How do I {switch} the {sim_kind} card?"
    - "my {contact} keeps burning credit on {feature}, {switch} it"
    - "{payment} was charged but no {pack}"
    - "keep {number} on the {sim_kind} one"
    - does my credit expire
    - "It went under {trigger} and didn't recharge from {payment}."
    - "scratched too hard, I can only read {voucher}"
    - "Will {pack} work on a {sim_kind} card?"
    - "gift {pack} to my {contact}"
    - "why does {feature} stop when I'm down to {trigger}"
    - "load {voucher} onto {number}"
    - "please {switch} {feature}"
    - what's my balance

telehealth_urgent_triage:
  slots:
    patient: {descriptions: [who, Relative who is unwell], list: relative}
    age: {descriptions: [how old, Age of the patient], list: age}
    complaint: {descriptions: [symptom, Main symptom], values: [vomiting, earache, wheezing, diarrhoea, a rash, chest tightness, a burn, a cut, hives, a migraine, chills]}
    body_site: {descriptions: [where, Part of the body], values: [tummy, arm, face, thigh, scalp, foot, throat, finger, side, eyelid]}
    fever: {descriptions: [temperature, Temperature measured], values: ["38.5", "101", "39 degrees", "103.2 F", "37.8", forty, "100.4", "39.6C"]}
    onset: {descriptions: [started, How it began], values: [suddenly, gradually, overnight, after eating, after a fall, on and off, out of nowhere]}
    duration: {descriptions: [for, How long it has lasted], list: duration}
    remedy: {descriptions: [taken, Medicine already tried], values: [Calpol, Tylenol, ibuprofen, an antihistamine, Pepto-Bismol, aspirin, rehydration salts, cough syrup, Benadryl]}
    doses: {descriptions: [how many, Number of doses given], list: count}
    trend: {descriptions: [course, Whether it is changing], values: [worse, better, the same, spreading, easing, much worse]}
    postcode: {descriptions: [location, Where the patient is], list: postcode}
  templates:
    - "My {patient}, {age}, has had {complaint} for {duration}."
    - "temp {fever} even after {remedy}"
    - "it came on {onset} and it's getting {trend}"
    - "{complaint} on the {body_site}"
    - "given {doses} doses of {remedy} already, can I give more"
    - "Walk-in centre near {postcode}?"
    - "is {fever} dangerous at {age}"
    - "pain in my {body_site} started {onset}"
    - "{age} {complaint} {fever} {duration}"
    - "I called earlier about my {patient} and it's {trend} now."
    - "late night chemist {postcode} with {remedy}"
    - "The {body_site} looks {trend} than this morning."
    - "took {doses} by accident"
    - "can a doctor come out to {postcode} for my {patient}"
    - "It's been {fever} for {duration}."
    - should I just go to A&E
    - "{complaint} {onset}, never had it before"
    - "Can someone {age} have {remedy}?"
    - "shall I send a photo of the {body_site}"
    - "{doses} puffs of the inhaler and he's {trend}"
    - "we're staying at {postcode}, not home"
    - "my {patient} got confused {onset}"
    - "{doses} tablets in {duration} and no change"
    - "How long until a nurse rings back?"

bookkeeping_firm_portal:
  slots:
    filing: {descriptions: [return, Filing being prepared], values: [VAT return, annual accounts, payroll summary, sales tax filing, corporation tax, confirmation statement, self assessment, quarterly estimate]}
    period: {descriptions: [covering, Period concerned], list: period}
    customer: {descriptions: [debtor, Customer who was invoiced], list: company}
    amount: {descriptions: [value, Sum of the transaction], list: money}
    wrong_account: {descriptions: [coded as, Category it is in now], values: [travel, repairs, sundries, advertising, drawings, subscriptions, cost of sales, entertaining, utilities]}
    right_account: {descriptions: [should be, Category it belongs in], values: [fixed assets, training, software, director's loan, postage, professional fees, stock, motor expenses, bank charges]}
    report: {descriptions: [statement, Financial report], values: [profit and loss, balance sheet, cash flow, aged debtors, trial balance, general ledger, budget variance]}
    software: {descriptions: [package, Accounting software], values: [Xero, QuickBooks, Sage, FreeAgent, Wave, Zoho Books, NetSuite, FreshBooks]}
    accountant: {descriptions: [adviser, First name of the accountant], list: first_name}
    invoice_state: {descriptions: [status, State of an invoice], values: [unpaid, overdue, draft, part paid, disputed, written off, unreconciled]}
  templates:
    - "{report} {period} please"
    - "Recode the {amount} from {wrong_account} to {right_account}."
    - "has {accountant} submitted our {filing}"
    - "{invoice_state} {customer} invoices"
    - "the {software} bank feed has doubled everything {period}"
    - "Why is {wrong_account} so high on the {report}?"
    - "chase {customer} for {amount}"
    - "that's not {wrong_account}, it's {right_account}"
    - "What do you still need from me for the {filing}?"
    - "give {accountant} access to {software}"
    - "{customer} went under so mark it {invoice_state}"
    - "Can a {amount} printer go under {right_account}?"
    - "{filing} {period} how much will I owe"
    - "I'd like {accountant} to talk me through the {report}."
    - "{software} shows {amount} {invoice_state} but it's in the bank"
    - I've got a shoebox of receipts
    - "always post {customer} to {right_account}"
    - "Can I do the {filing} myself in {software}?"
    - "total {invoice_state} {period}"
    - "lender wants a signed {report}"
    - "{accountant} put my van under {wrong_account}"
    - "got a penalty for a late {filing}, whose fault is that"
    - "export the {report} from {software}"
    - "Should I go limited?"

animal_shelter_adoptions:
  slots:
    species: {descriptions: [animal, Kind of animal], values: [dog, cat, kitten, rabbit, puppy, guinea pig, budgie, ferret]}
    animal_name: {descriptions: [listing, Name of an animal at the shelter], values: [Bruno, Duchess, Pip, Big Ted, Olive, Smudge, Captain Jack, Mabel, Socks, Little Bear]}
    temperament: {descriptions: [nature, Character of the animal], values: [calm, playful, shy, cuddly, independent, energetic, house trained, gentle, quiet]}
    size: {descriptions: [build, Size of the animal], values: [small, medium, large, tiny, giant]}
    colour: {descriptions: [coat, Colour of the coat], list: colour}
    good_with: {descriptions: [lives with, Who it must get on with], values: [toddlers, other dogs, teenagers, chickens, strangers, older people, babies, cats]}
    home: {descriptions: [housing, Kind of home], values: [flat, farm, house with a garden, apartment, narrowboat, bungalow, rented room]}
    arrangement: {descriptions: [commitment, What they want to do], values: [adopt, foster, sponsor, meet, walk, rehome, reserve]}
    alone: {descriptions: [left for, Time it would be left alone], list: duration}
    date: {descriptions: [visit, Day of the visit], list: date}
  templates:
    - "{size} {temperament} {species} good with {good_with}"
    - "Can we {arrangement} {animal_name} {date}?"
    - "I live in a {home} and I'm out for {alone}"
    - "is the {colour} {species} still there"
    - "Would {animal_name} cope alone for {alone}?"
    - "I'd like to {arrangement} a {size} {species}."
    - "we have {good_with} and a {home}"
    - "{animal_name} looks so {temperament} in the video"
    - "home check {date}, it's a {home}"
    - "Has anyone brought in a {size} {colour} {species}?"
    - "how is {animal_name} around {good_with}"
    - "could I {arrangement} for just {alone}"
    - "Something {temperament} that suits a {home}."
    - "{colour} {species} to {arrangement}"
    - "never left more than {alone}, I work from home"
    - what does the fee include
    - "Bringing our {good_with} along {date} if that's ok."
    - "you said {temperament} but he's eaten the sofa"
    - "Is a {size} breed ok in a {home}?"
    - "my landlord says I have to {arrangement} my {species}"
    - "what's the name of the {colour} one by the door"
    - "Is {alone} too long for a {species}?"
    - "dropping off blankets {date}"
    - "Why was our application declined?"

complaints_ombudsman:
  slots:
    firm: {descriptions: [business, Company complained about], list: company}
    sector: {descriptions: [industry, Kind of service], values: [energy, banking, telecoms, insurance, pensions, housing, rail, legal, parking, water]}
    grievance: {descriptions: [complaint, What the firm did], values: [they billed me for someone else's meter, I was mis-sold a warranty, they lost my paperwork twice, my account was closed without notice, the engineer damaged my wall, they keep chasing a debt I paid, nobody answers the phone, they doubled the price mid contract]}
    complained_on: {descriptions: [raised, When they first complained], list: past_date}
    waiting: {descriptions: [elapsed, How long they have waited], list: duration}
    offered: {descriptions: [goodwill, Money the firm offered], list: money}
    sought: {descriptions: [wanted, Money they want], list: money}
    stage: {descriptions: [document, Letter or stage reached], values: [final response, deadlock letter, provisional decision, acknowledgement, ruling, investigator's view]}
    verdict: {descriptions: [response, What they want to do with it], values: [accept, reject, appeal, escalate, reopen, withdraw]}
    case_id: {descriptions: [case number, Ombudsman reference], list: code}
  templates:
    - "I want to complain about {firm}, {grievance}."
    - "they offered {offered} but I'm out {sought}"
    - "Complained {complained_on} and still no {stage}."
    - "do you handle {sector} disputes"
    - "{verdict} the {stage} on {case_id}"
    - "It's been {waiting} and {firm} won't reply."
    - "{sector} complaint, {grievance}"
    - "If I {verdict} the {offered}, can I still go to court?"
    - "is {sought} reasonable for {waiting} of stress"
    - "{firm} sent their {stage} {complained_on}"
    - "who's looking at {case_id}"
    - "Can you do anything if {grievance}?"
    - "{firm} haven't paid the {sought} you awarded"
    - "Is {waiting} past the time limit for {sector}?"
    - "{offered} is an insult"
    - does it cost me anything
    - "how long have I got to {verdict} a {stage}"
    - "new evidence for {case_id} showing {grievance}"
    - "How many {sector} cases against {firm} are upheld?"
    - "I'd settle for {sought}, they're stuck at {offered}"
    - "opened {case_id} {complained_on}"
    - "Since {complained_on} it's got worse, {grievance}."
    - "can I {verdict} it after {waiting}"
    - "Whose side are you on?"

auto_finance_servicing:
  slots:
    vehicle: {descriptions: [car, Financed vehicle], values: [Nissan Qashqai, Tesla Model 3, Mini Cooper, Jeep Wrangler, Audi A4, Mazda CX-5, Ram 1500, Skoda Octavia, Chevy Bolt, Volvo XC40]}
    agreement: {descriptions: [finance type, Kind of finance agreement], values: [PCP, hire purchase, lease, conditional sale, contract hire, auto loan]}
    figure_kind: {descriptions: [quote, Figure being asked for], values: [settlement figure, payoff amount, balloon payment, residual value, early exit fee, remaining balance]}
    instalment: {descriptions: [payment, Monthly payment], list: money}
    current_day: {descriptions: [due day, Day of the month it is taken now], values: ["1st", "5th", fifteenth, "20th", "28th", third, "10th"]}
    preferred_day: {descriptions: [new due day, Day of the month wanted], values: ["2nd", "7th", twelfth, "18th", "25th", last day, "27th"]}
    overage: {descriptions: [excess mileage, Distance over the allowance], list: distance}
    end_month: {descriptions: [ends, Month the agreement ends], list: month}
    end_choice: {descriptions: [option, What to do at the end], values: [hand back, keep, part exchange, refinance, sell, buy out]}
    dealer: {descriptions: [showroom, Dealership], values: [Arnold Clark, CarMax, Evans Halshaw, AutoNation, Motorpoint, Lookers, Hendrick, Big Motoring World, Carvana, Sytner]}
  templates:
    - "{figure_kind} on my {vehicle}"
    - "Move my payment from the {current_day} to the {preferred_day}."
    - "{agreement} ends in {end_month} and I want to {end_choice} the car"
    - "I'm {overage} over, what will that cost"
    - "{dealer} told me {instalment} a month"
    - "Can I {end_choice} a {vehicle} that's on {agreement}?"
    - "send the {figure_kind} to {dealer}"
    - "I won't have {instalment} by the {current_day}."
    - "wages come on the {preferred_day} now"
    - "{agreement} {figure_kind} as of {end_month}"
    - "Do I pay for the extra {overage} if I {end_choice} it?"
    - "the {vehicle} from {dealer} is a lemon"
    - "why did it go out before the {current_day}"
    - "Take {instalment} on the {preferred_day} from {end_month}."
    - "add {overage} to my {agreement} allowance"
    - when do I get the title
    - "Did {dealer} earn commission on my {agreement}?"
    - "{vehicle} written off and the insurer paid less than the {figure_kind}"
    - "can I take it abroad, about {overage} round trip"
    - "I'd {end_choice} it if you got me down to {instalment}."
    - "{current_day} is no good, {preferred_day} is better"
    - "book the collection for {end_month}"
    - "What counts as fair wear and tear?"
    - "does the {figure_kind} include interest"

weight_management_clinic:
  slots:
    current_weight: {descriptions: [weighs, Weight now], list: weight}
    goal_weight: {descriptions: [target, Weight they aim for], list: weight}
    medication: {descriptions: [injection, Weight loss medicine], values: [Wegovy, Mounjaro, orlistat, Saxenda, semaglutide, Zepbound, tirzepatide, phentermine]}
    dose: {descriptions: [strength, Dose of the medicine], values: ["0.25 mg", "2.5mg", "5 mg", one milligram, "7.5mg", "120 mg", "1.7 mg", "10mg"]}
    side_effect: {descriptions: [reaction, Unwanted effect], values: [nausea, constipation, burping, dizziness, tiredness, hair loss, reflux, bloating, headaches]}
    eating_plan: {descriptions: [diet, Way of eating], values: [low carb, Mediterranean, high protein, meal replacement, plant based, calorie counted, intermittent fasting]}
    professional: {descriptions: [specialist, Who they want to see], values: [dietitian, prescriber, bariatric surgeon, coach, nurse, psychologist]}
    weekday: {descriptions: [injection day, Day of the week], list: weekday}
    month: {descriptions: [by, Month to reach the goal], list: month}
    adjust: {descriptions: [change, What to do with the dose], values: [step up, stay on, come off, reduce, restart, skip]}
  templates:
    - "weighed in at {current_weight}, aiming for {goal_weight}"
    - "The {dose} {medication} is giving me {side_effect}."
    - "can I {adjust} {medication} on {weekday}"
    - "{eating_plan} ideas from the {professional}"
    - "Is {goal_weight} by {month} realistic?"
    - "reorder {medication} {dose}"
    - "I've been stuck at {current_weight} since {month}."
    - "see a {professional} {weekday} about {side_effect}"
    - "Does {eating_plan} eating help with {side_effect}?"
    - "should I {adjust} {dose}"
    - "Do I {adjust} it once I reach {goal_weight}?"
    - "forgot my {weekday} jab"
    - "am I eligible for {medication} at {current_weight}"
    - "the {professional} suggested {eating_plan} but I hate cooking"
    - "{side_effect} every {weekday} like clockwork"
    - pen was left out of the fridge
    - "Change my target to {goal_weight}."
    - "away all of {month}, can I get extra {dose} pens"
    - "{current_weight} {eating_plan} meal plan"
    - "I want to {adjust} the tablets in {month}."
    - "Could a {professional} review whether {dose} is enough?"
    - "from {current_weight} down to {goal_weight}, how long"
    - "is {medication} ok with a {eating_plan} diet"
    - "Will you tell my own doctor?"

union_member_support:
  slots:
    workplace: {descriptions: [employer, Member's employer], list: company}
    occupation: {descriptions: [job, Member's job], list: occupation}
    matter: {descriptions: [issue, Workplace matter], values: [redundancy, disciplinary, pay cut, contract change, capability, suspension, restructure, holiday pay, flexible working]}
    rep: {descriptions: [steward, Name of the union representative], list: person}
    meeting_time: {descriptions: [hearing, When the meeting is], list: moment}
    service_length: {descriptions: [tenure, How long they have worked there], list: duration}
    ballot: {descriptions: [vote, What members are voting on], values: [strike, pay offer, overtime ban, work to rule, committee, merger, pension]}
    rate: {descriptions: [subs band, Membership rate], values: [full, reduced, student, retired, apprentice, part time, unwaged]}
    pay_offer: {descriptions: [rise, Pay rise offered], list: percent}
    branch: {descriptions: [local, Town of the union branch], list: city}
  templates:
    - "{matter} meeting {meeting_time}, I need a rep"
    - "I've been a {occupation} at {workplace} for {service_length}."
    - "is {rep} still the {branch} secretary"
    - "when does the {ballot} ballot close"
    - "Is the union recommending {pay_offer}?"
    - "{rate} subs for a {occupation}"
    - "can {rep} come with me {meeting_time}"
    - "{workplace} {ballot} result"
    - "What are my {matter} rights after {service_length}?"
    - "put me on the {rate} rate"
    - "{workplace} only offered {pay_offer} while the bosses got bonuses"
    - "my {ballot} paper never arrived from {branch}"
    - "I only joined {service_length} ago, will you help with {matter}?"
    - "{branch} {occupation} pay scales"
    - "{rep} hasn't got back to me about the {matter}"
    - do I get paid on the picket line
    - "Do {rate} members get a say in the {ballot} vote?"
    - "is the {pay_offer} backdated"
    - "They want me to sign {meeting_time}, should I?"
    - "transfer me to {branch}, I've left {workplace}"
    - "{rep} says {pay_offer} is the best we'll get"
    - "I've paid {rate} dues for {service_length}"
    - "is the {branch} meeting {meeting_time} online"
    - "How do I become a safety rep?"

gadget_warranty_claims:
  slots:
    product: {descriptions: [appliance, Product under warranty], values: [washing machine, headphones, tablet, coffee maker, drill, games console, vacuum, smartwatch, printer, dishwasher, lawnmower]}
    brand: {descriptions: [manufacturer, Maker of the product], list: brand}
    retailer: {descriptions: [bought from, Shop that sold it], values: [Currys, Best Buy, Argos, Amazon, John Lewis, Walmart, Costco, Home Depot, AO, Target]}
    purchased: {descriptions: [purchase date, When it was bought], list: past_date}
    component: {descriptions: [part, Part that failed], values: [screen, motor, hinge, charging port, battery, pump, power button, seal, fan, cable]}
    failure: {descriptions: [fault, What is wrong with the part], values: [dead, cracked, rattling, swollen, stuck, melted, leaking, intermittent, snapped]}
    serial: {descriptions: [serial number, Serial number of the product], list: code}
    remedy: {descriptions: [resolution, What the customer wants], values: [repair, replacement, refund, exchange, credit, loan unit]}
    cover_term: {descriptions: [warranty length, Length of the warranty], values: [two year, lifetime, "12 month", five year, extended, "90 day", standard]}
    handover: {descriptions: [return method, How it gets to the repairer], values: [courier, drop off, prepaid label, engineer visit, locker]}
  templates:
    - "{brand} {product} {component} {failure}"
    - "I bought it from {retailer} {purchased} and want a {remedy}."
    - "register {serial} for the {cover_term} warranty"
    - "Is a {failure} {component} covered?"
    - "arrange a {handover} for my {product}"
    - "{retailer} told me to contact {brand}"
    - "third time the {component} has gone, I want a {remedy} now"
    - "Does the {cover_term} plan include {handover}?"
    - "{serial} {remedy} status"
    - "my {product} from {purchased} is already {failure}"
    - "{retailer} sold me {cover_term} cover on a {brand}"
    - "Could I just buy the {component} and fit it myself?"
    - "the {handover} didn't happen {purchased}"
    - "is {serial} part of the {product} recall"
    - "It came back from you still {failure}."
    - I threw the box away
    - "will the {remedy} be new or refurbished"
    - "{brand} {cover_term} terms"
    - "Label is worn but I think it says {serial}."
    - "It was a gift from {retailer} so I've no receipt."
    - "{handover} {remedy} how many days"
    - "do I wipe the {product} before the {handover}"
    - "got it {purchased}, is the {component} a wear item"
    - "I never dropped it, whatever your report says."

immigration_court_interpreters:
  slots:
    language: {descriptions: [tongue, Language to be interpreted], list: language}
    variety: {descriptions: [dialect from, Country whose dialect is needed], list: country}
    mode: {descriptions: [interpreting type, How it is interpreted], values: [simultaneous, consecutive, telephone, video, on site, whispered, relay]}
    setting: {descriptions: [occasion, Kind of appointment], values: [asylum interview, bail hearing, deposition, parents' evening, police interview, medical assessment, mediation, tribunal, wedding]}
    gender: {descriptions: [preference, Interpreter's gender], values: [female, male, woman, man]}
    interpreter: {descriptions: [linguist, Name of the interpreter], list: person}
    date: {descriptions: [day, Day of the booking], list: date}
    time: {descriptions: [start, Start of the booking], list: time}
    length: {descriptions: [duration, Length of the booking], list: duration}
    venue_address: {descriptions: [location, Where to attend], list: address}
    po_number: {descriptions: [purchase order, Billing reference], list: code}
  templates:
    - "{gender} {language} interpreter {date} {time}"
    - "We need {mode} interpreting for a {setting}."
    - "client speaks the {language} they use in {variety}"
    - "send {interpreter} to {venue_address}"
    - "The {setting} should last about {length}."
    - "bill it against {po_number}"
    - "{mode} {language} rate for {length}"
    - "Is {interpreter} originally from {variety}?"
    - "{setting} at {venue_address} has moved to {time}"
    - "she'll only speak to a {gender} interpreter"
    - "cancel {po_number}, the {setting} is adjourned"
    - "{interpreter} was due at {time} and isn't here"
    - "Can we switch {date} to {mode}?"
    - "nobody from {variety} please, he's worried about his family"
    - "extend {po_number} by {length}"
    - are your people security cleared
    - "{language} {setting} {venue_address}"
    - "Same {gender} one as last time, {date} if she can."
    - "they couldn't understand each other, he's from {variety}"
    - "Do we need two for {length} of {mode} work?"
    - "rebook {interpreter} {date} under {po_number}"
    - "reception at {venue_address} will sign them in"
    - "any {gender} {mode} option right now"
    - "Do you cover sign language?"

sleep_clinic_supplies:
  slots:
    mask: {descriptions: [interface, Kind of CPAP mask], values: [nasal pillow, full face, nasal, hybrid, cradle, under the nose]}
    size: {descriptions: [fit, Size of the mask], values: [small, medium, large, wide, extra small, petite]}
    machine: {descriptions: [device, Model of the machine], values: [AirSense 11, DreamStation, AirMini, Prisma Smart, Luna G3, SleepStyle, AirCurve 10, Transcend Micro]}
    consumable: {descriptions: [supply, Part that gets replaced], values: [cushions, filters, headgear, hoses, water chambers, chin straps, wipes, liners]}
    quantity: {descriptions: [how many, Number ordered], list: count}
    setting: {descriptions: [control, Setting on the machine], values: [pressure, humidity, ramp time, tube temperature, exhale relief, screen brightness]}
    direction: {descriptions: [adjust, Which way to change it], values: [up, down, higher, lower, "off"]}
    trouble: {descriptions: [problem, What is going wrong], values: [dry mouth, air leaks, red marks, gurgling, a blocked nose, claustrophobia, sore eyes, snoring, morning headaches]}
    period: {descriptions: [range, Time span for the data], list: period}
    recipient: {descriptions: [send to, Who needs the report], values: [the DVLA, my employer, the insurer, my cardiologist, the FAA, my GP, the anaesthetist]}
  templates:
    - "{quantity} {size} {mask} {consumable}"
    - "I'm getting {trouble} with the {mask} mask."
    - "turn the {setting} {direction} on my {machine}"
    - "send my usage for {period} to {recipient}"
    - "Will these {consumable} fit a {machine}?"
    - "would {setting} {direction} stop the {trouble}"
    - "the {size} is no good, it causes {trouble}"
    - "{machine} hasn't uploaded anything {period}"
    - "I need a letter for {recipient} saying I use it."
    - "can I try a {size} {mask} instead"
    - "How many {consumable} am I allowed, {quantity}?"
    - "who put my {setting} {direction}"
    - "{trouble} every night {period}"
    - "Can I take the {machine} on a plane?"
    - "will you report me to {recipient}"
    - I rip it off in my sleep
    - "you sent {quantity} in {size}, I ordered something else"
    - "What should the {setting} be with a {mask} one?"
    - "how many events did I have {period}"
    - "put {quantity} {consumable} on auto ship"
    - "Has {recipient} approved a new {machine}?"
    - "I nudged it {direction} myself, hope that's ok"
    - "best for beards, {mask}?"
    - "How do I clean it properly?"

property_tax_assessor:
  slots:
    parcel: {descriptions: [parcel number, Identifier of the property], list: code}
    address: {descriptions: [property, Address of the property], list: address}
    assessed: {descriptions: [valuation, Value the office set], list: large_money}
    market_value: {descriptions: [owner's estimate, What the owner thinks it is worth], list: large_money}
    exemption: {descriptions: [relief, Reduction claimed], values: [homestead, single person, veteran, senior, student, empty home, disability, agricultural, widow's]}
    feature: {descriptions: [improvement, Feature on the record], values: [finished basement, pool, fourth bedroom, garage, fireplace, deck, second bathroom, annexe, barn]}
    floor_area: {descriptions: [size, Size of the building], list: area}
    tax_year: {descriptions: [year, Year of the bill], list: year}
    band: {descriptions: [class, Tax band or class], values: [band A, band D, band F, residential, commercial, class 2, mixed use, vacant land]}
    instalments: {descriptions: [payments, Number of instalments], list: count}
  templates:
    - "you valued {address} at {assessed} but it's worth {market_value}"
    - "Apply the {exemption} discount to {parcel}."
    - "record shows a {feature} that we don't have"
    - "{tax_year} bill {address}"
    - "Why is a {floor_area} house in {band}?"
    - "can I pay {tax_year} in {instalments} instalments"
    - "Will adding a {floor_area} {feature} raise my taxes?"
    - "appeal {parcel} {tax_year}"
    - "neighbours are all {band} and mine is identical"
    - "I bought for {market_value}, so where does {assessed} come from?"
    - "backdate {exemption} relief to {tax_year}"
    - "who owns {parcel}"
    - "It's {floor_area}, your plans are wrong."
    - "{band} {exemption} rate"
    - "{assessed} is absurd, the {feature} is falling down"
    - does my mortgage company pay this
    - "An appraiser put {address} at {market_value}."
    - "I've made {instalments} payments on {parcel} already"
    - "Do I lose the {exemption} exemption if I rent out the {feature}?"
    - "reclassify {address} as {band}"
    - "tax on {assessed} split over {instalments}"
    - "similar {floor_area} homes sold for {market_value}"
    - "Make it {instalments} rather than one lump."
    - "What does the money get spent on?"

job_offer_negotiation:
  slots:
    role: {descriptions: [position, Job on offer], list: occupation}
    base: {descriptions: [salary offered, Salary in the offer], list: large_money}
    counter: {descriptions: [asking, Salary the candidate wants], list: large_money}
    competitor: {descriptions: [other offer, Firm making a rival offer], list: company}
    extra: {descriptions: [perk, Other part of the package], values: [signing bonus, stock options, company car, relocation help, extra holiday, training budget, visa sponsorship, health cover, parking space]}
    arrangement: {descriptions: [work pattern, Where or how they work], values: [remote, hybrid, on site, compressed hours, four day week, job share, flexitime]}
    notice: {descriptions: [notice period, Notice owed to the present employer], values: [four weeks, a month, three months, two weeks, "60 days", six weeks, a fortnight]}
    start_date: {descriptions: [joining, Proposed first day], list: date}
    clause: {descriptions: [term, Clause in the contract], values: [non-compete, probation, clawback, intellectual property, garden leave, overtime, mobility, confidentiality]}
    decision: {descriptions: [answer, What they will do with the offer], values: [accept, decline, sign, think over, turn down, negotiate]}
  templates:
    - "thanks for the {base} but I was hoping for {counter}"
    - "{competitor} have offered {counter} plus {extra}."
    - "can the {role} job be {arrangement}"
    - "My notice is {notice} so I could start {start_date}."
    - "I'd {decision} if you removed the {clause} clause"
    - "Is {base} the top of the band for a {role}?"
    - "{arrangement} {extra} and we have a deal"
    - "would the {clause} wording stop me joining {competitor}"
    - "Can I have until {start_date} to {decision} it?"
    - "letter says {base}, on the phone you said {counter}"
    - "does the {clause} section apply to the {extra}"
    - "I'm going to {decision} the {role} offer."
    - "{competitor} want me to work {notice}"
    - "put {arrangement} in writing please"
    - "Meet me at {counter} and forget the {extra}."
    - is it subject to references
    - "{role} {base} {arrangement}"
    - "What if I {decision} and then {competitor} counter?"
    - "could you buy out my {notice}"
    - "I've got a wedding {start_date}, can I begin after"
    - "Explain the {clause} bit in plain English."
    - "when does the {extra} kick in"
    - "I need {notice} to move house before {start_date}"
    - "Where do I upload the signed copy?"

child_vaccination_records:
  slots:
    child: {descriptions: [name, First name of the child], list: first_name}
    age: {descriptions: [child age, Age of the child], values: ["8 weeks", four months, one year, "3", five years old, twelve, "15 months", thirteen, "16 weeks"]}
    vaccine: {descriptions: [immunisation, Name of the vaccine], values: [MMR, "6-in-1", rotavirus, HPV, chickenpox, DTaP, MenB, pre-school booster, BCG, nasal flu]}
    status: {descriptions: [record state, State of the vaccine record], values: [due, overdue, missed, up to date, declined, incomplete]}
    school: {descriptions: [nursery, School asking or hosting], values: [Little Acorns, St Joseph's Primary, Lincoln Elementary, Busy Bees, Parkside Academy, Sunny Days Daycare, Roosevelt Middle School, The Grove, Holy Trinity]}
    given_in: {descriptions: [country, Country where earlier doses were given], list: country}
    reaction: {descriptions: [after effect, What happened afterwards], values: [a temperature, a sore leg, a rash, a lump, loose nappies, constant crying, drowsiness, swelling]}
    bringer: {descriptions: [accompanied by, Relative bringing the child], list: relative}
    date: {descriptions: [appointment, Day of the appointment], list: date}
    given_on: {descriptions: [dose date, When a dose was given], list: past_date}
  templates:
    - "is {child} {status} for {vaccine}"
    - "{school} wants proof of {vaccine} by {date}."
    - "what's {status} at {age}"
    - "{child} has had {reaction} since the jabs {given_on}"
    - "She had her first ones in {given_in}."
    - "can my {bringer} bring {child} {date}"
    - "{age} {vaccine} appointment"
    - "Is {reaction} normal after {vaccine}?"
    - "record says {status} but it was done at {school} {given_on}"
    - "does {given_in} give {vaccine} too"
    - "Does my {bringer} need a consent letter?"
    - "when are the nurses visiting {school}"
    - "He's {age} and we're moving to {given_in}."
    - "{child} {vaccine} {given_on} please add it"
    - "got {reaction} last time so I'm nervous about {date}"
    - we've lost the red book
    - "Is it too late at {age} if it was {status}?"
    - "my {bringer} has the card from {given_in}"
    - "can he go to {school} with {reaction}"
    - "book both twins {date}"
    - "My {bringer} took her {given_on} and can't remember what she got."
    - "list everything {status} for {child}"
    - "Is there a version of {vaccine} without pork gelatine?"
    - "Should I give paracetamol first?"

landlord_insurance_quotes:
  slots:
    building: {descriptions: [property type, Kind of rental property], values: [terrace, HMO, block of flats, duplex, shop with flat above, holiday cottage, semi, condo, bungalow]}
    tenant_type: {descriptions: [let to, Kind of tenant], values: [students, professionals, a family, retirees, short stay guests, asylum seekers, lodgers, a company]}
    construction: {descriptions: [walls or roof, How it is built], values: [thatched, brick, timber frame, flat roof, concrete, stone, steel frame, cob]}
    built: {descriptions: [year built, Year it was built], list: year}
    rebuild: {descriptions: [sum insured, Cost to rebuild], list: large_money}
    rent: {descriptions: [monthly rent, Rent charged], list: money}
    addon: {descriptions: [optional cover, Extra cover], values: [rent guarantee, legal expenses, boiler breakdown, malicious damage, loss of rent, public liability, accidental damage, key cover]}
    vacancy: {descriptions: [empty for, How long it stands empty], list: duration}
    postcode: {descriptions: [location, Postcode of the property], list: postcode}
    units: {descriptions: [properties, Number of properties], list: count}
  templates:
    - "{built} {construction} {building} let to {tenant_type}"
    - "Rebuild cost is about {rebuild}, postcode {postcode}."
    - "add {addon} for {rent} a month rent"
    - "it'll be empty for {vacancy} while we refurbish"
    - "I've got {units} places, is there a portfolio discount?"
    - "do you cover {tenant_type} in a {building}"
    - "{postcode} {building} {addon}"
    - "Is {construction} a problem?"
    - "does {addon} pay if they've owed {rent} for {vacancy}"
    - "{units} flats, {rebuild} total"
    - "It was put up in {built} and rewired recently."
    - "is {postcode} a flood area"
    - "Switching from {tenant_type} to living there myself."
    - "would {rebuild} be underinsured for a {construction} {building}"
    - "I've raised the rent to {rent}."
    - tenant turned it into a cannabis farm
    - "Do I need {addon} with {tenant_type}?"
    - "sold {units} of them, keep {postcode}"
    - "{construction} extension added in {built}"
    - "Must I drain the pipes if nobody's in for {vacancy}?"
    - "{units} rooms at {rent} each"
    - "lender insists on {rebuild} minimum"
    - "bought at auction, {built}, vacant {vacancy}"
    - "Do you insure the tenants' belongings?"

museum_friends_membership:
  slots:
    level: {descriptions: [tier, Level of membership], values: [Individual, Dual, Patron, Young Friend, Household, Benefactor, Life, Out of Town, Curator's Circle]}
    institution: {descriptions: [museum, Museum or trust], values: [the Tate, MoMA, the V&A, English Heritage, the Smithsonian, Kew Gardens, the Met, Museum of Science and Industry, the Royal Academy, Art Institute of Chicago]}
    privilege: {descriptions: [benefit, Benefit of membership], values: [free parking, guest passes, preview evenings, shop discount, members' room, magazine, priority booking, reciprocal entry]}
    exhibition: {descriptions: [show, Name of an exhibition], values: [Monet in the South, Treasures of Egypt, Women Who Built, Into the Deep, A Century of Fashion, Dinosaurs Alive, Light and Shadow, The Age of Steam, Japan at Home]}
    cardholder: {descriptions: [member name, Person named on the card], list: person}
    guests: {descriptions: [extra people, Number of guests], list: count}
    member_no: {descriptions: [number, Membership number], list: code}
    expiry: {descriptions: [runs out, Month the membership ends], list: month}
    price: {descriptions: [dues, Cost of membership], list: money}
    visit_day: {descriptions: [date, Day of the visit], list: date}
  templates:
    - "does {level} include {privilege}"
    - "Reserve {exhibition} {visit_day} for me and {guests} guests."
    - "gift {institution} {level} membership to {cardholder}"
    - "{member_no} runs out in {expiry}, renew it"
    - "How much of the {price} is tax deductible?"
    - "add {cardholder} as second name on {member_no}"
    - "Do I get {privilege} at {institution} too?"
    - "upgrade to {level} before {exhibition} opens"
    - "we're coming {visit_day} and the cards haven't arrived"
    - "{price} and you've scrapped the {privilege}?"
    - "Can {cardholder} bring {guests} children without me?"
    - "is {exhibition} still on in {expiry}"
    - "{institution} {level} {price}"
    - "my number {member_no} won't unlock {privilege}"
    - "Start it in {expiry}, it's a birthday surprise."
    - can I put today's ticket towards joining
    - "{exhibition} is sold out {visit_day}, can members still get in"
    - "I paid {price} to {institution} twice."
    - "{guests} of us {visit_day}, is {level} the cheapest way"
    - "card should read {cardholder}"
    - "Don't auto renew in {expiry}."
    - "how many can I sign in, {guests}?"
    - "Is {exhibition} free with {member_no}?"
    - "Can I have a digital card?"

invoice_collections_agent:
  slots:
    debtor: {descriptions: [customer, Business that owes money], list: company}
    contact: {descriptions: [accounts contact, Person who pays the bills], list: person}
    invoice: {descriptions: [bill number, Invoice reference], list: code}
    outstanding: {descriptions: [balance, Sum still owed], list: large_money}
    part_payment: {descriptions: [paid, Sum paid or promised], list: money}
    days_late: {descriptions: [overdue by, How late it is], list: duration}
    promise_date: {descriptions: [pay by, Day they say they will pay], list: date}
    tone: {descriptions: [style, Tone of the reminder], values: [polite, firm, friendly, final, stern, apologetic, blunt, formal]}
    step: {descriptions: [action, Next collection step], values: [reminder, statement, late fee, credit hold, letter before action, phone call, payment link, write-off]}
    excuse: {descriptions: [reason given, Why they have not paid], values: [the approver is on holiday, they never got the invoice, the PO number is wrong, their own client hasn't paid, they're changing systems, the goods were short, the cheque is in the post, it missed the payment run]}
  templates:
    - "send {debtor} a {tone} {step}"
    - "{invoice} is {days_late} late and {outstanding} is owed"
    - "{contact} promised {part_payment} by {promise_date}."
    - "apparently {excuse}"
    - "who's more than {days_late} overdue"
    - "Log against {invoice} that {excuse}."
    - "{debtor} {outstanding} {step}"
    - "make it {tone}, {contact} is a good customer"
    - "If nothing comes {promise_date}, go to {step}."
    - "{part_payment} came in from {debtor}, which bill is it for"
    - "{contact} says {excuse} so expect it {promise_date}"
    - "interest on {outstanding} for {days_late}"
    - "That draft is too {tone}."
    - "allocate {part_payment} to {invoice}"
    - "Is {outstanding} worth taking {debtor} to court for?"
    - show me who always pays late
    - "hold the {step} because {excuse}"
    - "{contact} has left {debtor}, find someone else"
    - "schedule a {tone} nudge {promise_date}"
    - "They've offered {part_payment} a week against {outstanding}."
    - "automatic {step} after {days_late}"
    - "has {contact} opened {invoice}"
    - "Third time I've heard that {excuse}!"
    - "How much did we collect altogether?"

fertility_clinic_portal:
  slots:
    treatment: {descriptions: [cycle type, Fertility treatment], values: [IVF, IUI, ICSI, egg freezing, frozen transfer, ovulation induction, donor cycle, surrogacy]}
    step: {descriptions: [appointment, Step in the cycle], values: [baseline scan, egg collection, trigger shot, semen analysis, pregnancy test, consent signing, follicle scan, follow up]}
    drug: {descriptions: [medication, Medicine used], values: [Gonal-F, Menopur, progesterone, Clomid, letrozole, Cetrotide, Ovitrelle, estradiol, buserelin]}
    cycle_day: {descriptions: [day number, Day of the cycle], values: ["1", two, "3", five, "8", ten, "12", fourteen, "21"]}
    stored: {descriptions: [material, What is in storage], values: [embryos, eggs, sperm samples, blastocysts, straws]}
    count: {descriptions: [number, How many there are], list: count}
    age: {descriptions: [patient age, Patient's age], list: age}
    time: {descriptions: [at, Time of a dose or visit], list: time}
    date: {descriptions: [day, Day of the visit], list: date}
    cost: {descriptions: [price, Price of the package], list: large_money}
    other_clinic: {descriptions: [transfer city, City of another clinic], list: city}
  templates:
    - "day {cycle_day} today, need to book my {step}"
    - "Do I take the {drug} at {time} exactly?"
    - "{treatment} success rates at {age}"
    - "we have {count} {stored} frozen with you"
    - "Does the {cost} include {drug}?"
    - "{step} {date} {time}"
    - "ship our {stored} to {other_clinic}"
    - "only {count} {drug} pens left and it's day {cycle_day}"
    - "I'm {age}, is {treatment} still worth trying?"
    - "can I do the {step} in {other_clinic} while I'm travelling"
    - "{count} rounds of {treatment} for {cost}"
    - "When do I stop {drug} before the {step}?"
    - "spotting on day {cycle_day} of {treatment}"
    - "how many {stored} should I aim for at {age}"
    - "Can my partner come in {date} at {time}?"
    - is there a counsellor I could talk to
    - "{other_clinic} quoted {cost} for the same thing"
    - "storage on the {stored} ends {date}"
    - "I was meant to inject at {time} and fell asleep."
    - "start {drug} day {cycle_day}?"
    - "Is {cost} refunded if {treatment} is cancelled?"
    - "had {count} failed tries in {other_clinic} and I'm now {age}"
    - "will I need {date} off work for the {step}"
    - "It was negative. What happens now?"

mobile_store_trade_in:
  slots:
    brand: {descriptions: [maker, Maker of the old device], values: [Apple, Samsung, Google, Motorola, Huawei, Sony, Xiaomi, OnePlus, Nokia]}
    model: {descriptions: [handset, Model of the old device], values: [iPhone 12, Galaxy S21, Pixel 6a, Edge 30, P30 Pro, Xperia 5, Redmi Note 11, Nord 2, iPad Air, Watch Series 7]}
    storage: {descriptions: [capacity, Storage size], values: ["64GB", "128 gig", "256", "512 GB", "1TB", "32gb"]}
    grade: {descriptions: [condition, State of the device], values: [mint, scratched, cracked, like new, water damaged, faulty, worn, boxed, bent]}
    colour: {descriptions: [finish, Colour of the device], list: colour}
    quoted: {descriptions: [estimate, Value first quoted], list: money}
    revised: {descriptions: [final offer, Value after inspection], list: money}
    reward: {descriptions: [paid as, How the value is given], values: [bill credit, cash, gift card, bank transfer, upgrade discount]}
    imei: {descriptions: [device id, Identifier of the device], list: code}
    posted: {descriptions: [sent, When it was sent in], list: past_date}
  templates:
    - "{grade} {brand} {model} {storage} value"
    - "You quoted {quoted} and now say {revised}."
    - "can I take it as {reward}"
    - "I posted my {colour} {model} {posted}, has it arrived?"
    - "check {imei} isn't blacklisted"
    - "Is the {storage} worth more?"
    - "do you take {grade} {brand} phones"
    - "{revised} is too low, send it back"
    - "It was {grade} when it left me {posted}."
    - "{quoted} {reward} still not showing"
    - "does being {colour} change the price"
    - "{colour} {storage} {model}"
    - "I forgot to sign out of {imei} before sending."
    - "how long is the {quoted} offer good for"
    - "Fine, I'll accept {revised} as {reward}."
    - do you need the charger
    - "{brand} themselves would give me {quoted}"
    - "your email says {storage} but mine is bigger, check {imei}"
    - "Can I trade a {model} I'm still paying off?"
    - "the {reward} from {posted} has expired"
    - "why {revised}? it's only slightly {grade}"
    - "that photo isn't mine, mine's a {colour} {brand}"
    - "parcel with {imei} went {posted}"
    - "How do I move my photos across first?"

hunting_fishing_licences:
  slots:
    quarry: {descriptions: [species, Animal or fish sought], values: [deer, trout, elk, salmon, wild turkey, bass, duck, crab, pheasant, walleye]}
    permit_kind: {descriptions: [document, Kind of permission], values: [licence, tag, stamp, permit, endorsement, lottery entry]}
    method: {descriptions: [gear, How it is taken], values: [archery, rifle, fly rod, muzzleloader, spear, shotgun, trap, net]}
    residency: {descriptions: [status, Applicant's category], values: [resident, non-resident, youth, senior, veteran, landowner, disabled]}
    validity: {descriptions: [term, How long it is valid], values: [one day, annual, lifetime, weekend, seven day, season]}
    state: {descriptions: [region, State or province], list: region}
    water: {descriptions: [place, "Lake, river or forest"], values: [Lake Tahoe, the Snake River, Loch Lomond, Black Hills, Lake of the Woods, the Wye, Chesapeake Bay, Green Mountain Forest, Rutland Water, Puget Sound]}
    bag: {descriptions: [number taken, Number caught], list: count}
    min_size: {descriptions: [length, Length of the catch], list: length}
    date: {descriptions: [day, Day of the outing], list: date}
  templates:
    - "{residency} {validity} {quarry} {permit_kind}"
    - "When does {method} season open in {state}?"
    - "can I keep {bag} {quarry} at {water}"
    - "is a {min_size} {quarry} legal"
    - "I need a {validity} {permit_kind} starting {date}."
    - "Is my {state} {permit_kind} good on {water}?"
    - "{method} {quarry} {state} dates"
    - "report {bag} taken by {method}"
    - "Do I count as {residency} if I own a cabin in {state}?"
    - "is {water} open {date}"
    - "anything under {min_size} has to go back, right"
    - "reprint my {quarry} {permit_kind}"
    - "{bag} {validity} passes for {date}"
    - "Does a {residency} need the safety course for {method}?"
    - "{water} {min_size} limit"
    - who do I tell about poachers
    - "How much is {validity} for a {residency}?"
    - "did I draw a {state} {permit_kind}"
    - "Can I use a {method} at {water}?"
    - "landed {bag} over {min_size}, do I log them"
    - "taking my grandson after {quarry} {date}"
    - "upgrade {residency} to {validity}"
    - "ours measured {min_size}, is that a record"
    - "Is a photo on my phone enough for the warden?"

investor_relations_desk:
  slots:
    issuer: {descriptions: [company, Company whose shares are held], list: company}
    holding: {descriptions: [shares, Number of shares held], list: large_count}
    share_class: {descriptions: [class, Class of share], values: [ordinary, preference, Class A, Class B, non-voting, restricted, common]}
    event: {descriptions: [corporate action, Company event], values: [dividend, rights issue, stock split, buyback, takeover, AGM, spin-off, tender offer]}
    publication: {descriptions: [document, Document published], values: [annual report, proxy statement, earnings transcript, prospectus, sustainability report, investor deck, "10-K", interim results]}
    quarter: {descriptions: [period, Reporting period], values: [Q1, second quarter, Q3, fourth quarter, first half, full year, H2]}
    year: {descriptions: [fiscal year, Financial year], list: year}
    vote: {descriptions: [ballot, How to vote], values: [for, against, in favour of, no on, yes on]}
    resolution: {descriptions: [motion, Matter being voted on], values: [executive pay, the merger, reappointing the auditors, the climate plan, the new chair, the share issue, political donations, the name change]}
    former_holder: {descriptions: [inherited from, Relative who held the shares], list: relative}
  templates:
    - "{issuer} {quarter} {year} {publication}"
    - "Vote my {holding} shares {vote} {resolution}."
    - "when is the {event} for {share_class} holders"
    - "my {former_holder} left me {holding} {issuer} shares"
    - "What do I get in the {event} if I hold {holding}?"
    - "post me the {year} {publication}"
    - "is the board recommending we vote {vote} {resolution}"
    - "{quarter} {event} date"
    - "Found a {year} certificate among my {former_holder}'s things."
    - "can {share_class} shares vote on {resolution}"
    - "I never got the {quarter} {event} cheque."
    - "convert {holding} {share_class} to electronic"
    - "Where does the {publication} explain {resolution}?"
    - "I voted {vote} it by accident, can I change"
    - "{issuer} {event} {year}"
    - do shareholders get any perks
    - "Transfer the {share_class} stock to my {former_holder}."
    - "dial-in for the {issuer} {quarter} call"
    - "how many were {vote} {resolution}"
    - "Is the {publication} available in large print?"
    - "does my {former_holder} have unclaimed money with {issuer}"
    - "reinvest the {event} in {share_class} shares"
    - "someone rang offering to buy my {holding} shares, is it a scam"
    - "Who is your registrar?"

mandatory_training_tracker:
  slots:
    course: {descriptions: [module, Name of the course], values: [Manual Handling, Money Laundering Awareness, Safeguarding Level 2, Cyber Basics, Leading a Team, Basic Life Support, Equality and Diversity, Excel for Beginners, Lone Working, Giving and Receiving Feedback]}
    learner: {descriptions: [employee, Person taking the course], list: person}
    team: {descriptions: [department, Team of learners], values: [Ward 7, the call centre, Dispatch, Treasury, Front of House, Engineering, Branch Network, Estates, New Business]}
    delivery: {descriptions: [format, How it is taught], values: [classroom, e-learning, webinar, self paced, on the job, blended, virtual]}
    pass_mark: {descriptions: [score, Mark achieved or needed], list: percent}
    attempt: {descriptions: [try, Which attempt], list: ordinal}
    expires: {descriptions: [due, When it is due or expires], list: date}
    trainer: {descriptions: [tutor, First name of the trainer], list: first_name}
    places: {descriptions: [seats, Number of places], list: count}
    artefact: {descriptions: [item, Thing produced by the course], values: [certificate, transcript, slides, workbook, badge, recording, attendance sheet]}
  templates:
    - "book {places} {delivery} places on {course}"
    - "{learner} got {pass_mark} on the {attempt} go"
    - "my {course} {artefact} expires {expires}"
    - "Is {team} above {pass_mark} compliance?"
    - "is {trainer} running the {delivery} one"
    - "assign {course} to {team} due {expires}"
    - "I failed my {attempt} try, can it be reset?"
    - "download the {artefact} for {learner}"
    - "Could {trainer} come and teach {places} people from {team}?"
    - "{delivery} version froze at {pass_mark}"
    - "{team} {course} report"
    - "Give {learner} until {expires}."
    - "ask {trainer} to share the {artefact}"
    - "this is the {attempt} time it's lost my progress"
    - "only {places} turned up for {trainer}"
    - can I do it in work time
    - "Do I really need {pass_mark} to pass {course}?"
    - "{learner} has a {artefact} from her last job, does that count"
    - "anything {delivery} before {expires}"
    - "Put me on the {attempt} session of the day."
    - "release {places} seats held for {team}"
    - "my name's wrong on the {artefact}"
    - "swap {learner} to {delivery}"
    - "What have I still got left to do?"

pharmacy_advice_counter:
  slots:
    ailment: {descriptions: [complaint, Minor illness], values: [hay fever, a cold sore, heartburn, athlete's foot, head lice, a dry cough, travel sickness, thrush, constipation, sunburn, teething]}
    product: {descriptions: [remedy, Over the counter product], values: [Sudafed, Gaviscon, Nurofen, loratadine, Imodium, Night Nurse, hydrocortisone, St John's wort, Voltaren, melatonin]}
    regular_med: {descriptions: [already taking, Medicine they already take], values: [warfarin, the pill, ramipril, citalopram, insulin, methotrexate, lithium, beta blockers, statins, prednisone]}
    form: {descriptions: [format, Form of the product], values: [spray, gel, syrup, lozenges, chewables, ointment, drops, powder, suppositories]}
    attribute: {descriptions: [quality, Quality wanted], values: [non-drowsy, sugar free, fast acting, cheapest, strongest, own brand, natural, alcohol free, vegan]}
    circumstance: {descriptions: [situation, Something to take into account], values: [pregnant, breastfeeding, diabetic, asthmatic, driving, fasting, over seventy, drinking alcohol]}
    for_whom: {descriptions: [patient, Relative it is for], list: relative}
    age: {descriptions: [patient age, Age of the person], list: age}
    interval: {descriptions: [gap, Time between or on doses], list: duration}
  templates:
    - "{attribute} {form} for {ailment}"
    - "Can I take {product} with {regular_med}?"
    - "is {product} ok if I'm {circumstance}"
    - "my {for_whom} is {age} and has {ailment}"
    - "Do I leave {interval} between {product} and {regular_med}?"
    - "anything {attribute} for {ailment}, I'm {circumstance}"
    - "does {product} come as a {form}"
    - "It's for my {for_whom}, who is on {regular_med}."
    - "been using the {form} for {interval} and no better"
    - "{product} dose {age}"
    - "Could {regular_med} be causing {ailment}?"
    - "is there a {attribute} version of {product}"
    - "My {for_whom} is {circumstance}, what's safe?"
    - "{ailment} {interval} see a doctor?"
    - "Can someone {age} use the {form}?"
    - is there somewhere private we can talk
    - "{attribute} {product} {form}"
    - "I'm {circumstance} and take {regular_med}."
    - "how long does the {form} keep, it's been open {interval}"
    - "Whole family has {ailment}, youngest is {age}."
    - "can I buy two boxes for my {for_whom}"
    - "whichever is {attribute}, I don't mind"
    - "why do you keep {product} behind the counter"
    - "Do you check blood pressure?"

child_maintenance_service:
  slots:
    other_parent: {descriptions: [ex, Name of the other parent], list: person}
    child: {descriptions: [kid, First name of the child], list: first_name}
    children: {descriptions: [number of kids, How many children], list: count}
    nights: {descriptions: [overnight stays, Nights spent with the other parent], values: ["1", two, three, "52", "104", four, ninety, "156"]}
    income: {descriptions: [earnings, Paying parent's income], list: large_money}
    payment: {descriptions: [maintenance, Regular payment], list: money}
    arrears: {descriptions: [back pay, Amount overdue], list: large_money}
    frequency: {descriptions: [schedule, How often it is paid], list: frequency}
    enforcement: {descriptions: [measure, Way of making them pay], values: [wage deduction, liability order, bank levy, licence suspension, tax refund offset, passport block]}
    abroad: {descriptions: [country, Country the parent moved to], list: country}
    last_paid: {descriptions: [last payment, When money last came], list: past_date}
  templates:
    - "{children} kids {income} {nights} nights calculator"
    - "{other_parent} hasn't paid since {last_paid}."
    - "can you get the {arrears} by {enforcement}"
    - "{child} now stays with me {nights} nights"
    - "We agreed {payment} {frequency} between ourselves."
    - "he's moved to {abroad} owing {arrears}"
    - "Does it stop when {child} starts college?"
    - "my income fell to {income}, I can't pay {payment}"
    - "Will a {enforcement} work in {abroad}?"
    - "{other_parent} claims {income} but drives a brand new car"
    - "I sent {payment} {last_paid}, why the letter"
    - "Can it come {frequency}?"
    - "I also support {children} other children."
    - "where did {arrears} come from"
    - "{other_parent} says it's {nights} nights and that's a lie"
    - will my address be shared
    - "Lift the {enforcement}, I cleared it {last_paid}."
    - "{child} is going to live in {abroad}"
    - "is {payment} right for {children} on {income}"
    - "I could pay off the {arrears} {frequency}."
    - "do school shoes for {child} count towards it"
    - "does {nights} nights reduce it for all {children}"
    - "nothing since {last_paid} despite the {enforcement}"
    - "is {other_parent} traceable in {abroad}"

cafe_loyalty_scheme:
  slots:
    chain: {descriptions: [outlet, Cafe or shop], list: venue}
    stamps: {descriptions: [points, Number of stamps], list: count}
    treat: {descriptions: [reward, Reward to claim], values: [flat white, pastry, slice of cake, sandwich, smoothie, tote bag, extra shot, bag of beans, hot chocolate, reusable cup]}
    tier: {descriptions: [status, Level in the scheme], values: [Gold, Green, Silver, VIP, Regular, Insider, Black, Founder]}
    offer: {descriptions: [promotion, Name of a promotion], values: [Double Stamp Tuesday, Happy Hour, Bring a Friend, Birthday Treat, Two for One, Spin to Win, Rainy Day Deal, Early Bird, Back to School]}
    receipt_no: {descriptions: [receipt, Number on the receipt], list: code}
    visited: {descriptions: [visit, When they were in], list: past_date}
    balance: {descriptions: [wallet, Money loaded on the card], list: money}
    friend: {descriptions: [send to, Friend receiving something], list: first_name}
    card_kind: {descriptions: [card, Form of the loyalty card], values: [paper, plastic, digital, keyring, old, physical]}
  templates:
    - "swap {stamps} stamps for a {treat}"
    - "I forgot to scan at {chain} {visited}, receipt {receipt_no}."
    - "how far am I from {tier}"
    - "send {friend} a {treat}"
    - "Is {offer} on at {chain}?"
    - "move {balance} off my {card_kind} card"
    - "my {card_kind} one had {stamps} on it when I lost it"
    - "Do {tier} members get a free {treat}?"
    - "{offer} didn't apply on {receipt_no}"
    - "load {balance} and give it to {friend}"
    - "I was {tier} until {visited}, what happened?"
    - "{chain} refused my {card_kind} card"
    - "can I use {offer} on a {treat}"
    - "{friend} joined {visited} with my link"
    - "I should have got {stamps} for {receipt_no}."
    - the barcode won't scan
    - "{tier} {offer} rules"
    - "was charged {balance} at {chain} {visited} and wasn't even there"
    - "Can {friend} and I pool our {stamps}?"
    - "they'd run out so I never got my {treat}"
    - "Are you phasing out {card_kind} cards?"
    - "refund the {balance} on receipt {receipt_no}"
    - "when is the next {offer}"
    - "Does oat milk cost extra with a reward?"

business_phone_system:
  slots:
    extension: {descriptions: [ext, Internal extension number], values: ["201", "4410", "12", three oh five, "7788", "100", "2260", "55", "918"]}
    user: {descriptions: [employee, Person with the phone], list: person}
    department: {descriptions: [ring group, Group that takes calls], values: [sales, reception, accounts, the workshop, support, bookings, dispatch, the pharmacy, lettings]}
    forward_to: {descriptions: [divert number, Number calls are sent to], list: phone}
    condition: {descriptions: [when, When the rule applies], values: [busy, unanswered, after hours, offline, on holiday, at lunch, closed]}
    rings: {descriptions: [ring count, Rings before it diverts], list: count}
    keypress: {descriptions: [menu option, Key the caller presses], values: ["1", two, "3", zero, star, hash, nine]}
    greeting: {descriptions: [message, What callers hear], values: [thanks for calling, we're closed for stocktaking, your call may be recorded, please leave your order number, all our lines are busy, we reopen after the holidays, we have moved premises, hold on and we'll be right with you]}
    feature: {descriptions: [function, Phone system feature], values: [call recording, voicemail to email, hold music, caller ID, call parking, conference bridge, fax, auto attendant]}
    hardware: {descriptions: [handset, Kind of phone], values: [desk phone, softphone, cordless, headset, conference phone, door intercom]}
  templates:
    - "forward {extension} to {forward_to} when {condition}"
    - "Press {keypress} should go to {department}."
    - "give {user} a {hardware} on {extension}"
    - "play {greeting} when we're {condition}"
    - "after {rings} rings try {department}"
    - "Turn on {feature} for {user}."
    - "{department} {hardware} has no dial tone"
    - "change option {keypress} to say {greeting}"
    - "Does {feature} work on the {hardware}?"
    - "{user} has left, send her calls to {forward_to}"
    - "it only rings {rings} times on {extension}"
    - "What happens to {department} calls if everyone's {condition}?"
    - "record a new intro, {greeting}"
    - "nothing happens when customers hit {keypress}"
    - "{extension} {feature} settings"
    - everyone sounds like a robot
    - "Add {user} to {department}."
    - "{rings} rings then {forward_to}"
    - "can {keypress} skip the {feature}"
    - "The {hardware} says {condition} though I'm sat right here."
    - "show {forward_to} when {department} ring out"
    - "It still says {greeting} from last month."
    - "wait {rings} rings before the {feature} kicks in"
    - "Can we keep our existing number?"

heating_oil_deliveries:
  slots:
    fuel: {descriptions: [product, Fuel delivered], values: [heating oil, propane, kerosene, LPG, wood pellets, red diesel, coal, logs, butane]}
    volume: {descriptions: [quantity, Number of units], values: ["500", "900", "150", a thousand, two hundred, "47", "750", "1200", sixty]}
    unit: {descriptions: [measure, Unit of the order], values: [litres, gallons, kilos, bags, tonnes, cylinders, ltrs]}
    tank_level: {descriptions: [gauge, How full the tank is], list: percent}
    village: {descriptions: [area, Place of delivery], list: city}
    access: {descriptions: [directions, Note for the driver], values: [the gate is on the latch, watch out for the dog, the lane is too tight for a big tanker, tank is behind the garage, ring when you're close, don't drive on the lawn, key is under the pot, use the farm entrance]}
    urgency: {descriptions: [speed, How fast it is needed], values: [emergency, express, standard, next day, economy, weekend]}
    date: {descriptions: [delivery day, Day of delivery], list: date}
    plan: {descriptions: [payment plan, How they pay], values: [budget plan, fixed price, pay on delivery, automatic top up, capped price, prepay]}
    monthly: {descriptions: [direct debit, Monthly payment], list: money}
  templates:
    - "{volume} {unit} {fuel} {village}"
    - "We're down to {tank_level}, can you do an {urgency} drop?"
    - "tell the driver {access}"
    - "{fuel} price per {unit} today"
    - "Put me on {plan} at {monthly} a month."
    - "are you in {village} {date}"
    - "{urgency} {fuel} {date}"
    - "Will {tank_level} last until {date}?"
    - "nobody will be in but {access}"
    - "ticket says {volume} {unit} and the gauge only shows {tank_level}"
    - "Does {plan} include {urgency} deliveries?"
    - "neighbours in {village} want to club together for {volume} {unit}"
    - "{monthly} isn't covering our {fuel}"
    - "I'm on {plan} and you let us drop to {tank_level}!"
    - "{date} is fine, {access}"
    - I can smell it near the tank
    - "surcharge for {urgency} to {village}"
    - "Would {volume} fit?"
    - "lower me to {monthly} over summer"
    - "I did warn you that {access}."
    - "is {plan} worth it for {fuel}"
    - "collect {volume} empty {unit}"
    - "Why has {monthly} been taken twice?"
    - The boiler locked out after we ran dry.

legal_contract_review:
  slots:
    contract: {descriptions: [agreement, Kind of contract], values: [NDA, lease, employment contract, supplier agreement, licence, shareholders' agreement, franchise agreement, statement of work, loan note]}
    counterparty: {descriptions: [other party, Company on the other side], list: company}
    clause: {descriptions: [provision, Kind of clause], values: [indemnity, termination, exclusivity, force majeure, auto renewal, late payment, warranty, arbitration, break, non-solicit]}
    section: {descriptions: [clause number, Number of the section], values: ["4.2", "11", seven, "3(b)", "15.1", "9", twelve, "2.4.1"]}
    cap: {descriptions: [liability limit, Limit on liability], list: large_money}
    notice: {descriptions: [notice period, Notice required], list: duration}
    governing_law: {descriptions: [jurisdiction, Place whose law applies], list: region}
    edit: {descriptions: [action, What to do to the wording], values: [strike, soften, tighten, redline, reword, flag, delete, shorten]}
    quality: {descriptions: [assessment, How the wording seems], values: [one-sided, vague, standard, risky, unenforceable, unusual, fair, harsh]}
    version: {descriptions: [draft, Which draft], values: [latest, signed, original, previous, marked up, final]}
  templates:
    - "{edit} the {clause} clause in the {counterparty} {contract}"
    - "Is section {section} {quality}?"
    - "they want liability capped at {cap} under {governing_law} law"
    - "show the {version} {contract}"
    - "Can we get out with {notice} notice?"
    - "{clause} wording looks {quality} to me"
    - "what changed in {section} since the {version} draft"
    - "Is a {notice} {clause} period valid in {governing_law}?"
    - "{counterparty} won't go above {cap}"
    - "{edit} {section} and send it back"
    - "every {contract} with a {clause} provision"
    - "Does the {version} copy still say {governing_law}?"
    - "{edit} anything {quality}"
    - "our {counterparty} {contract} renews in {notice}"
    - "Is {cap} {quality} for a deal this size?"
    - who has authority to sign
    - "{governing_law} {contract} template"
    - "Put {cap} into {section}."
    - "did {counterparty} accept the {version} one"
    - "I'd like to {edit} the {clause} part without upsetting them."
    - "{section} says {notice} but the schedule says otherwise"
    - "summarise the {version} {counterparty} terms"
    - "why is {clause} in capitals"
    - "Is an email agreement binding?"

streaming_account_help:
  slots:
    service: {descriptions: [platform, Streaming service], values: [Netflix, Spotify, Disney Plus, Prime Video, Audible, Crunchyroll, Paramount+, Apple Music, Deezer, BritBox]}
    plan: {descriptions: [tier, Subscription tier], values: [basic, premium, ad supported, duo, family, student, standard, mobile only]}
    profile: {descriptions: [viewer, Name of a profile], list: nickname}
    screens: {descriptions: [streams, Number of simultaneous screens], list: count}
    device: {descriptions: [player, Device used to watch], values: [Fire Stick, Roku, smart TV, Xbox, Chromecast, iPad, PS5, laptop, projector]}
    billed_via: {descriptions: [payment, How it is paid], list: payment}
    maturity: {descriptions: [age rating, Content rating allowed], values: [PG, "12", all ages, TV-14, U, "18", PG-13, kids only]}
    member: {descriptions: [household member, Relative sharing the account], list: relative}
    country: {descriptions: [region, Country of the account], list: country}
    title: {descriptions: [programme, Something watched], list: title}
    charge: {descriptions: [price, Amount charged], list: money}
  templates:
    - "{service} {plan} for {screens} screens"
    - "Limit the {profile} profile to {maturity}."
    - "my {member} can't sign in on the {device} in {country}"
    - "why did {service} take {charge} from my {billed_via}"
    - "remove {title} from {profile}"
    - "Can my {member} stay on {plan} while at uni?"
    - "says {screens} people are watching but it's just my {device}"
    - "{title} isn't available in {country}??"
    - "pay by {billed_via} from now on"
    - "How did {profile} get to {title} when it's set to {maturity}?"
    - "{plan} is {charge} now, that's too much"
    - "sign out the {device} I left in {country}"
    - "give {profile} to my {member} as their own account"
    - "I only joined {service} for {title}."
    - "does {plan} do downloads on {device}"
    - I thought the trial was free
    - "Will my {billed_via} work after I move to {country}?"
    - "{maturity} pin for the {device}"
    - "is {charge} the price for {screens}"
    - "My {member} upgraded us to {plan} without asking."
    - "I've got two {service} accounts, one on {billed_via}"
    - "what does {maturity} block exactly"
    - "need {screens} at once for under {charge}"
    - Stop autoplaying the trailers.

disaster_relief_intake:
  slots:
    disaster: {descriptions: [event, What happened], values: [wildfire, flood, hurricane, tornado, earthquake, house fire, landslide, ice storm, gas explosion]}
    need: {descriptions: [assistance, Help needed], values: [shelter, clean water, clothes, cash assistance, tarps, insulin, hot meals, a generator, mucking out, baby supplies]}
    home_state: {descriptions: [damage, State of the home], values: [destroyed, underwater, roofless, unsafe, smoke damaged, cut off, without heat, condemned]}
    household: {descriptions: [people, Number in the household], list: count}
    town: {descriptions: [location, Where they are from], list: city}
    district: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
    staying: {descriptions: [sheltering at, Where they are staying], values: [motel, school gym, church hall, car, friend's house, tent, trailer, community centre]}
    missing: {descriptions: [looking for, Person they cannot reach], list: person}
    last_contact: {descriptions: [last heard, When they last heard], list: past_date}
    phone: {descriptions: [callback, Number to reach them], list: phone}
  templates:
    - "{household} of us need {need} after the {disaster}"
    - "Our place in {district} is {home_state}."
    - "I haven't heard from {missing} since {last_contact}"
    - "we're sleeping in a {staying} outside {town}"
    - "{need} {district} {town}"
    - "Call {phone} if {missing} turns up."
    - "can I apply if I rent and it's {home_state}"
    - "Is it safe to go back to {district} after the {disaster}?"
    - "the {staying} is full and there's {household} of us"
    - "{missing} was at the {staying} {last_contact}"
    - "who's handing out {need} in {town}"
    - "I registered {last_contact} with {phone} and nobody's rung."
    - "{town} {disaster} grants"
    - "house {home_state}, {household} people, no insurance"
    - "Can you bring {need} to the {staying}?"
    - all our documents are gone
    - "mark {missing} as safe"
    - "my battery is dying, try {phone}"
    - "My neighbour in {district} is {home_state} too and won't leave."
    - "It's been {home_state} since the {disaster} {last_contact}."
    - "I've room for {household} if anyone needs {need}"
    - "volunteer in {town}, number {phone}"
    - "does the {staying} take pets"
    - "Will this affect my immigration status?"

employee_relocation_desk:
  slots:
    from_city: {descriptions: [leaving, City they are leaving], list: city}
    to_city: {descriptions: [moving to, City they are moving to], list: city}
    assignment: {descriptions: [move type, Kind of move], values: [permanent, short term, secondment, rotation, commuter, graduate, repatriation]}
    support: {descriptions: [service, Relocation help], values: [temporary housing, school search, pet shipping, language lessons, tax briefing, storage, home finding, car lease, spouse career coaching]}
    allowance: {descriptions: [budget, Money available], list: large_money}
    companion: {descriptions: [moving with, Relative coming along], list: relative}
    bedrooms: {descriptions: [size, Bedrooms needed], list: count}
    area: {descriptions: [neighbourhood, Preferred part of town], list: neighbourhood}
    move_date: {descriptions: [arrival, Day of the move], list: date}
    freight: {descriptions: [shipping, How goods are sent], values: [air freight, sea container, truck, excess baggage, courier, shared load]}
  templates:
    - "{assignment} move {from_city} to {to_city} {move_date}"
    - "Does the {allowance} cover {support}?"
    - "{bedrooms} bed in {area} for me and my {companion}"
    - "how long does {freight} take from {from_city}"
    - "My {companion} will follow {move_date}."
    - "{to_city} {support} contacts"
    - "do {assignment} staff get {support}"
    - "Is {allowance} realistic for {area}?"
    - "who pays to break my lease in {from_city}"
    - "our {freight} is stuck in customs in {to_city}"
    - "We need {bedrooms} bedrooms by {move_date}."
    - "can I take {allowance} as cash"
    - "is {area} near the {to_city} office"
    - "My {companion} needs {support}."
    - "{freight} quote {bedrooms} bedroom house"
    - do I have to pay it back if I quit
    - "If it turns {assignment}, do I get another {allowance}?"
    - "flights home to {from_city} for my {companion}"
    - "extend {support} past {move_date}"
    - "Can the piano go by {freight}?"
    - "viewings in {area}, {bedrooms} rooms minimum"
    - "cost of living {to_city} vs {from_city}"
    - "what's the {assignment} policy on {freight}"
    - "How do I open a bank account there?"

orthodontic_aligner_care:
  slots:
    appliance: {descriptions: [device, Orthodontic device], values: [aligner, retainer, fixed brace, expander, night guard, twin block, lingual brace]}
    tray: {descriptions: [step, Number of the tray], values: ["3", seven, "12", "18", twenty two, "5", nine, "30"]}
    arch: {descriptions: [jaw, Top or bottom], values: [upper, lower, top, bottom]}
    piece: {descriptions: [part, Small part of the device], values: [bracket, wire, attachment, elastic, band, button, spacer, hook]}
    mishap: {descriptions: [problem, What happened to it], values: [snapped, come off, warped, gone missing, cracked, worked loose, been swallowed, turned yellow]}
    bite_issue: {descriptions: [concern, What needs correcting], values: [overbite, crowding, gap, crossbite, underbite, crooked tooth, open bite]}
    band_colour: {descriptions: [colour, Colour of the bands], list: colour}
    wear_time: {descriptions: [worn, How long it is worn], list: duration}
    patient: {descriptions: [for, Relative being treated], list: relative}
    review: {descriptions: [check, When the next visit is], list: moment}
  templates:
    - "my {arch} {appliance} has {mishap}"
    - "A {piece} has {mishap} on tray {tray}."
    - "can my {patient} have {band_colour} bands {review}"
    - "would a {appliance} fix my {bite_issue}"
    - "I left it out for {wear_time} and now number {tray} won't go on"
    - "{arch} {piece} is digging into my cheek"
    - "Can it wait until {review}?"
    - "my {patient} has a {bite_issue}, when should we start"
    - "replacement {arch} {appliance} cost"
    - "I'm on {tray} and the {bite_issue} hasn't moved."
    - "does {band_colour} stain with curry"
    - "is {wear_time} on each {appliance} enough"
    - "The {piece} my {patient} had fitted has {mishap} already."
    - "skip to tray {tray}?"
    - "need more of the {band_colour} {piece} things"
    - can I drink tea with them in
    - "My {bite_issue} came back after {wear_time} without the {appliance}."
    - "are they coming off {review}"
    - "it's {mishap}, should I go back to the last {arch} one"
    - "she wanted {band_colour} and hates it"
    - "Can my {patient} play trumpet with a {appliance}?"
    - "glue a {piece} back on {review}"
    - "only managing {wear_time} a day"
    - "Is whitening included at the end?"

bill_splitting_payments:
  slots:
    friend: {descriptions: [person, Friend paying or being paid], list: first_name}
    payer: {descriptions: [paid by, Friend who covered the bill], list: first_name}
    group: {descriptions: [circle, Name of the shared group], list: nickname}
    amount: {descriptions: [total, Sum of money], list: money}
    expense: {descriptions: [for, What the money was for], values: [pizza, concert tickets, the cabin, petrol, groceries, the electric bill, drinks, a leaving present, the taxi home, five a side]}
    split: {descriptions: [method, How it is divided], values: [evenly, by shares, fifty fifty, three ways, by item, by percentage]}
    payment: {descriptions: [via, Way of paying], list: payment}
    direction: {descriptions: [flow, Whether money is sent or asked for], values: [request, send, refund, pay, charge, bill]}
    date: {descriptions: [when, When it happened], list: past_date}
    currency: {descriptions: [in, Currency used], list: currency}
  templates:
    - "{direction} {friend} {amount} for {expense}"
    - "{payer} paid {amount} for {expense}, split it {split}."
    - "settle {group} by {payment}"
    - "who owes what in {group}"
    - "What did {friend} send me {date}?"
    - "add {expense} in {currency} to {group}"
    - "it was {payer} who paid, not {friend}"
    - "{amount} {currency} {split}"
    - "Can I {direction} someone who only has {payment}?"
    - "leave {friend} out of {expense}, she wasn't there"
    - "{payer} covered {expense} {date}"
    - "Always divide {group} stuff {split}."
    - "the {amount} from {date} went to the wrong {friend}"
    - "show {group} totals in {currency}"
    - "I gave {payer} the money by {payment} already"
    - can strangers see my payments
    - "{direction} everyone in {group} their share"
    - "Is there a fee for {currency} on {payment}?"
    - "redo the one from {date} {split}"
    - "nudge {friend} about the {amount}"
    - "How much has {payer} fronted since {date}?"
    - "don't {direction} him yet"
    - "{expense} {amount} {payer}"
    - "How do I cash out?"

veterans_services_office:
  slots:
    branch: {descriptions: [service, Branch of the forces], values: [Army, Navy, Air Force, Marines, Coast Guard, National Guard, RAF, Royal Marines, Reserves]}
    rank: {descriptions: [grade, Rank held], values: [sergeant, corporal, captain, private, petty officer, lieutenant, major, specialist, warrant officer]}
    enlisted: {descriptions: [from year, Year they joined], list: year}
    discharged: {descriptions: [to year, Year they left], list: year}
    deployed: {descriptions: [theatre, Country where they served], list: country}
    injury: {descriptions: [condition, Service-related condition], values: [tinnitus, PTSD, a back injury, hearing loss, burn pit exposure, bad knees, a brain injury, nerve damage, an amputation]}
    rating: {descriptions: [disability percent, Disability rating], list: percent}
    benefit: {descriptions: [entitlement, Benefit sought], values: [home loan, education grant, war pension, burial allowance, caregiver stipend, railcard, job training, housing help]}
    record: {descriptions: [paper, Service document], values: [DD-214, discharge papers, medals, medical file, service record, veteran ID card]}
    kin: {descriptions: [family, Relative concerned], list: relative}
  templates:
    - "{branch} {rank}, {enlisted} to {discharged}"
    - "I got {injury} in {deployed} and want to claim."
    - "does {rating} qualify me for the {benefit}"
    - "replace my {kin}'s {record}"
    - "You rated {injury} at only {rating}."
    - "my {kin} served in {deployed} with the {branch}"
    - "Which {record} do I need for the {benefit}?"
    - "left in {discharged}, is it too late to claim for {injury}"
    - "can I pass the {benefit} to my {kin}"
    - "{record} lists me as {rank} which is wrong"
    - "Joined the {branch} in {enlisted} at seventeen."
    - "{deployed} {branch} reunion groups"
    - "what does {rating} pay with a dependent {kin}"
    - "{rank} {benefit} rates"
    - "Does service from {enlisted} until {discharged} count?"
    - I need a ride to my appointment
    - "{injury} has got worse since I was given {rating}"
    - "my {record} leaves out {deployed}"
    - "I retired as a {rank} in {discharged}."
    - "{benefit} for {branch} widows"
    - "He signed up in {enlisted} and we can't find his {record}."
    - "is {injury} presumed for anyone who was in {deployed}"
    - "in since {enlisted} and getting out soon, where do I start"
    - "Can I speak to someone who has served?"

podiatry_foot_clinic:
  slots:
    complaint: {descriptions: [foot problem, Problem with the foot], values: [ingrown nail, verruca, corn, bunion, callus, fungal nail, blister, heel spur, ulcer, chilblain]}
    foot: {descriptions: [side, Which foot], values: [left, right, other, same]}
    spot: {descriptions: [location, Part of the foot], values: [big toe, heel, arch, little toe, ball, sole, instep, second toe]}
    product: {descriptions: [aid, Item supplied], values: [insoles, orthotics, toe separators, heel cups, night splint, compression socks, foot cream, wide fit shoes]}
    shoe_size: {descriptions: [size, Shoe size], values: ["5", seven, "9.5", "42", ten and a half, "38", "11", six]}
    footwear: {descriptions: [shoes, Shoes they wear], values: [trainers, work boots, heels, sandals, school shoes, ski boots, slippers, football boots]}
    risk: {descriptions: [medical condition, Relevant health condition], values: [diabetes, poor circulation, neuropathy, gout, rheumatoid arthritis, lymphoedema, psoriasis]}
    recall: {descriptions: [every, How often to be seen], list: frequency}
    date: {descriptions: [day, Day wanted], list: date}
    location: {descriptions: [clinic, Area of the clinic], list: neighbourhood}
  templates:
    - "{complaint} {foot} {spot}"
    - "I have {risk} and there's a {complaint} on my {spot}."
    - "size {shoe_size} {product} for {footwear}"
    - "{location} clinic {date}?"
    - "Should I be seen {recall} with {risk}?"
    - "my {footwear} rub the {foot} {spot}"
    - "are my {product} ready at {location}"
    - "Can I wear {footwear} after you treat the {complaint}?"
    - "nail cutting {recall} starting {date}"
    - "the {foot} one is a {shoe_size} and the {product} don't fit"
    - "{complaint} keeps coming back on the {foot} foot"
    - "Do {product} help with {risk}?"
    - "sharp pain in the {spot} first thing in the morning"
    - "should I bring my {footwear} {date}"
    - "Is it free at {location} if you have {risk}?"
    - "it's embarrassing, they're in a terrible state"
    - "do you stock a {shoe_size}"
    - "Do I change the dressing {recall}?"
    - "{location} {complaint} removal price"
    - "I'm usually a {shoe_size} but the {spot} has swollen."
    - "running a marathon {date} with a {complaint}"
    - "replace {product} {recall}?"
    - "gone up to a {shoe_size} in {footwear}"
    - "Do I need a referral?"

customs_duty_helpdesk:
  slots:
    goods: {descriptions: [item, Goods being imported], values: [wine, leather boots, a guitar, car parts, cigars, tea, antique furniture, a drone, cheese, solar panels, a wedding dress]}
    origin: {descriptions: [from, Country the goods come from], list: country}
    destination: {descriptions: [into, Country the goods enter], list: country}
    value: {descriptions: [worth, Value of the goods], list: money}
    charge: {descriptions: [levy, Kind of charge], values: [import duty, VAT, handling fee, excise, tariff, storage charge, anti-dumping duty]}
    purpose: {descriptions: [status, Why they are imported], values: [gift, personal use, resale, sample, repair, inheritance, exhibition, returned goods]}
    courier: {descriptions: [carrier, Firm carrying the parcel], values: [DHL, FedEx, UPS, Parcelforce, Royal Mail, DPD, USPS, Maersk, Canada Post]}
    waybill: {descriptions: [tracking, Shipment number], list: code}
    paperwork: {descriptions: [form, Document needed], values: [commercial invoice, certificate of origin, packing list, EORI number, import licence, carnet, health certificate]}
    weight: {descriptions: [mass, Weight of the goods], list: weight}
  templates:
    - "{charge} on {value} of {goods} from {origin}"
    - "{courier} is holding {waybill} for a {paperwork}."
    - "can I bring {weight} of {goods} into {destination}"
    - "It's marked {purpose}, why is there {charge}?"
    - "{origin} to {destination} {goods} code"
    - "do I need a {paperwork} for {purpose}"
    - "{courier} added a {charge} bigger than the {value} I paid"
    - "Why was {waybill} seized?"
    - "{purpose} allowance {destination}"
    - "seller in {origin} wrote {value} on the label, which is wrong"
    - "reclaim {charge} on {waybill}, I sent it back"
    - "The {paperwork} says {weight} but it's lighter."
    - "is this text from {courier} real"
    - "Moving to {destination} with {weight} of belongings."
    - "made in {origin} but shipped from elsewhere, which counts"
    - red channel or green
    - "Who issues the {paperwork} for {goods}?"
    - "{weight} {goods} {purpose}"
    - "Can I clear it myself instead of paying {courier}?"
    - "is {value} under the {destination} threshold"
    - "upload {paperwork} {waybill}"
    - "my aunt posted {goods} from {origin}"
    - "is {charge} worked out on the {weight} or the price"
    - "How long will you keep it before it's destroyed?"

charity_run_signups:
  slots:
    event: {descriptions: [challenge, Name of the fundraising event], values: [Race for Life, Moonlight Walk, Santa Dash, Three Peaks Challenge, Relay for Hope, Tough Mudder, London to Brighton, Turkey Trot, Swim the Lake, Sleep Out]}
    distance: {descriptions: [route, Distance entered], list: distance}
    team: {descriptions: [team name, Name of the team], list: nickname}
    runner: {descriptions: [participant, Person taking part], list: person}
    shirt_size: {descriptions: [tee, T-shirt size], values: [XS, small, medium, L, XL, "2XL", age 9-10, ladies' 12]}
    pledge: {descriptions: [target, Amount they promise to raise], list: large_money}
    raised: {descriptions: [so far, Amount collected], list: money}
    wave: {descriptions: [start group, Starting group], values: [early, elite, walkers, family, wheelchair, fun run, last]}
    matcher: {descriptions: [employer, Company matching gifts], list: company}
    pack_item: {descriptions: [kit, Item in the pack], values: [race number, medal, timing chip, sponsor form, vest, collection tin, certificate, wristband]}
  templates:
    - "enter {runner} for {event} {distance}"
    - "I've only raised {raised} of my {pledge}, can I still take part?"
    - "join {team} in the {wave} wave"
    - "swap my {pack_item} for a {shirt_size}"
    - "Will {matcher} double my {raised}?"
    - "{event} {wave} start time"
    - "my {pack_item} hasn't come and {event} is nearly here"
    - "Drop me to the {distance}, I've not trained."
    - "give my place to {runner}, size {shirt_size}"
    - "set the {team} goal at {pledge}"
    - "{matcher} wants to enter a team called {team}"
    - "Do {distance} finishers get a {pack_item}?"
    - "pay in {raised} cash for {runner}"
    - "is {pledge} the minimum for {event}"
    - "can I push a buggy in the {wave} group"
    - is it cancelled if it rains
    - "{shirt_size} {distance} {wave}"
    - "Where is {team} on the leaderboard?"
    - "Could {matcher} put their logo on the {pack_item}?"
    - "what time did {runner} do"
    - "The {shirt_size} is tiny!"
    - "page shows {raised} but {matcher} gave more than that"
    - "we smashed {pledge}!!"
    - "Can I bring my dog?"

budgeting_bank_insights:
  slots:
    category: {descriptions: [spend type, Kind of spending], values: [eating out, groceries, transport, clothes, subscriptions, bills, entertainment, holidays, childcare, coffee, pets]}
    new_category: {descriptions: [recategorise as, Category to move it to], values: [gifts, work expenses, health, home, education, savings, charity, hobbies, repairs]}
    merchant: {descriptions: [shop, Where money was spent], list: company}
    limit: {descriptions: [budget, Spending limit], list: money}
    threshold: {descriptions: [size, Amount used as a filter], list: money}
    comparison: {descriptions: [operator, How to compare with the amount], values: [over, under, more than, less than, around, exactly]}
    period: {descriptions: [when, Time span], list: period}
    flow: {descriptions: [kind, Kind of movement], values: [payments, refunds, withdrawals, deposits, transfers, direct debits, fees]}
    account: {descriptions: [source, Account concerned], values: [checking, current, joint, savings, business, credit]}
    aggregate: {descriptions: [measure, How to sum it up], values: [total, average, biggest, smallest, typical, latest]}
  templates:
    - "{aggregate} {category} spend {period}"
    - "Show {flow} {comparison} {threshold} from my {account} account."
    - "cap {category} at {limit}"
    - "{merchant} should be {new_category}, not {category}"
    - "How much went to {merchant} {period}?"
    - "{account} {flow} {period}"
    - "tell me about anything {comparison} {threshold} at {merchant}"
    - "am I going to blow the {limit} for {category}"
    - "Create {new_category} with a budget of {limit}."
    - "what's my {aggregate} {merchant} bill"
    - "I'm looking for something {comparison} {threshold} {period}."
    - "ignore {flow} in the {account} account"
    - "file that under {new_category}"
    - "Why is {category} so high {period}?"
    - "{aggregate} {flow} {comparison} {threshold}"
    - where does all my money go
    - "move {limit} of the {category} budget into {new_category}"
    - "Any {merchant} {flow} I've forgotten about?"
    - "could I live on {limit} until payday"
    - "chart {account} balance {period}"
    - "split the {threshold} one and put half in {new_category}"
    - "{aggregate} {account} outgoing"
    - "hide {merchant} from my partner's view"
    - "Can I afford a takeaway?"

reference_background_checks:
  slots:
    candidate: {descriptions: [subject, Person being checked], list: person}
    check: {descriptions: [screening, Kind of check], values: [criminal record, right to work, credit, education, drug, driving record, sanctions, social media, identity]}
    depth: {descriptions: [level, How thorough it is], values: [basic, enhanced, standard, federal, international, county level]}
    referee: {descriptions: [reference, Person giving a reference], list: person}
    relationship: {descriptions: [capacity, How the referee knows them], values: [line manager, tutor, colleague, landlord, client, mentor, headteacher]}
    past_employer: {descriptions: [worked at, Former employer], list: company}
    from_year: {descriptions: [started, Year the job began], list: year}
    to_year: {descriptions: [left, Year the job ended], list: year}
    lived_in: {descriptions: [country, Country they lived in], list: country}
    result: {descriptions: [outcome, Result of the check], values: [clear, flagged, pending, unverified, expired, disputed, inconclusive]}
  templates:
    - "run an {depth} {check} check on {candidate}"
    - "{referee} was my {relationship} at {past_employer}."
    - "I was there from {from_year} to {to_year}"
    - "why is my {check} check {result}"
    - "Does the {depth} one cover {lived_in}?"
    - "chase {referee} about {candidate}"
    - "{past_employer} shut down in {to_year} so nobody can confirm it"
    - "Can I use a {relationship} instead?"
    - "{candidate} {check} {result}"
    - "lived in {lived_in} {from_year} to {to_year}"
    - "{past_employer} say I started in {from_year}, which is out by a bit."
    - "can {candidate} begin while it's {result}"
    - "{referee} never got the form"
    - "My {relationship} is in {lived_in} and doesn't speak English."
    - "{depth} {check} turnaround"
    - will you contact my current boss
    - "I took time out after {to_year} to look after my mum."
    - "list everyone {result} on {check}"
    - "Is my {depth} certificate from {from_year} still good?"
    - "replace {referee} with my old {relationship}"
    - "how do I get police papers from {lived_in}"
    - "{candidate} left {past_employer} off the form"
    - "It came back {result} because of someone with my name."
    - "Can I see the report?"

school_admissions_office:
  slots:
    first_choice: {descriptions: [preferred school, School most wanted], values: [Oakfield Primary, St Peter's, Westbrook High, King Edward VI, Maple Ridge Elementary, Sacred Heart, The Bridge Academy, Jefferson Middle, Hill Top Infants, School of the Arts]}
    offered_school: {descriptions: [allocated, School that was offered], values: [Northgate Primary, All Saints, Eastside High, Queen Mary's, Cedar Park Elementary, Our Lady of Grace, Riverside Academy, Adams Middle, Moor Lane Juniors]}
    year_group: {descriptions: [grade, School year], values: [reception, kindergarten, Year 7, third grade, sixth form, pre-K, Year 3, ninth grade, nursery]}
    pupil: {descriptions: [child, First name of the child], list: first_name}
    criterion: {descriptions: [priority, Ground for priority], values: [sibling, catchment, faith, medical, looked after, staff child, aptitude, military family]}
    distance: {descriptions: [from school, Distance from home to school], list: distance}
    address: {descriptions: [home, Home address], list: address}
    position: {descriptions: [waiting list place, Place on the waiting list], list: ordinal}
    assistance: {descriptions: [extra, Extra help sought], values: [free meals, bus pass, uniform grant, breakfast club, learning support, music tuition]}
    intake: {descriptions: [starting, Month they would start], list: month}
  templates:
    - "we wanted {first_choice} and got {offered_school}"
    - "{year_group} place for {pupil} from {intake}"
    - "Is {address} in the zone for {first_choice}?"
    - "{pupil} is {position} on the list, what are the chances"
    - "{offered_school} is {distance} away, do we get a {assistance}"
    - "You ignored our {criterion} priority."
    - "{first_choice} {year_group} {criterion} rules"
    - "If I accept {offered_school} do I stay {position}?"
    - "moving to {address} in {intake}"
    - "apply for {assistance} for {pupil}"
    - "We're only {distance} from {first_choice}!"
    - "what evidence do you need for {criterion}"
    - "Can {pupil} delay {year_group} until {intake}?"
    - "how did we slip to {position}"
    - "does {offered_school} have {assistance}"
    - I missed the closing date
    - "Does {criterion} beat living {distance} away?"
    - "you measured from the wrong door at {address}"
    - "decline {offered_school}, we're home schooling"
    - "{year_group} {assistance} form"
    - "Put {first_choice} as my {position} preference."
    - "her dad lives at {address}, which do I use"
    - "when are the appeals heard for {intake}"
    - "Will twins be kept together?"

equipment_loan_mobility:
  slots:
    aid: {descriptions: [equipment, Mobility or care equipment], values: [wheelchair, walking frame, commode, hospital bed, crutches, shower stool, hoist, scooter, grab rail, ramp, raised toilet seat]}
    variant: {descriptions: [type, Version of the equipment], values: [folding, electric, heavy duty, lightweight, self propelled, adjustable, paediatric, narrow]}
    user_weight: {descriptions: [weight, User's weight], list: weight}
    width: {descriptions: [measurement, Width of a seat or doorway], list: length}
    user: {descriptions: [for, Relative who will use it], list: relative}
    loan_length: {descriptions: [hire period, How long it is needed], list: duration}
    room: {descriptions: [set up in, Room where it goes], list: room}
    date: {descriptions: [delivery, Day of delivery or pickup], list: date}
    therapist: {descriptions: [assessor, Surname of the therapist], list: last_name}
    job: {descriptions: [request, What needs doing], values: [deliver, collect, repair, swap, service, install, adjust]}
  templates:
    - "{variant} {aid} for {loan_length}"
    - "My {user} weighs {user_weight}, will it be strong enough?"
    - "{job} the {aid} {date}"
    - "the {room} door is only {width} wide"
    - "Ms {therapist} ordered a {aid} for my {user}."
    - "can you {job} it in the {room}"
    - "{variant} {aid} {width} seat"
    - "We need it for another {loan_length}."
    - "is the {variant} one rated to {user_weight}"
    - "my {user} is discharged {date} and nothing's come"
    - "Does {therapist} have to approve a {variant} model?"
    - "please {job} everything, my {user} has passed away"
    - "{aid} won't fit in the {room}"
    - "I'm {user_weight} and it creaks."
    - "need it raised by {width}"
    - is there a deposit
    - "Can I take the {aid} on holiday for {loan_length}?"
    - "Mr {therapist} is visiting {date} to measure the {room}"
    - "been waiting {loan_length} for someone to {job} the brakes"
    - "Step is {width} high, which {aid} do I need?"
    - "child of {user_weight}, leg in plaster"
    - "ask {therapist} about something {variant}"
    - "Will they carry it upstairs {date}?"
    - "Are they cleaned between people?"

auto_policy_changes:
  slots:
    driver: {descriptions: [named driver, Person to add or remove], list: person}
    relation: {descriptions: [relative, Driver's relation to the holder], list: relative}
    old_car: {descriptions: [current vehicle, Car on the policy now], values: [Ford Focus, Honda Jazz, Toyota Camry, VW Polo, Nissan Micra, Dodge Charger, Fiat 500, Subaru Forester, Renault Clio, Kia Soul]}
    new_car: {descriptions: [replacement vehicle, Car going on the policy], values: [Tesla Model Y, Hyundai Kona, BMW X1, MG4, Toyota RAV4, Dacia Duster, Ford Mustang, Peugeot 208, Honda CR-V, Suzuki Swift]}
    cover: {descriptions: [level, Level of cover], values: [comprehensive, third party, liability only, collision, fire and theft, full coverage]}
    usage: {descriptions: [class of use, What the car is used for], values: [commuting, business, social, food delivery, rideshare, towing, track days]}
    parked: {descriptions: [overnight, Where it is kept], values: [driveway, garage, street, car port, underground car park, yard]}
    modification: {descriptions: [mod, Change made to the car], values: [tow bar, tinted windows, roof rack, remap, alloy wheels, dash cam, hand controls, lowered suspension]}
    mileage: {descriptions: [annual distance, Distance driven each year], list: distance}
    effective: {descriptions: [from, When the change starts], list: moment}
  templates:
    - "swapping the {old_car} for a {new_car} {effective}"
    - "Add my {relation} {driver} from {effective}."
    - "does {cover} include {usage}"
    - "it's kept in the {parked} now and does {mileage} a year"
    - "Do I need to declare the {modification}?"
    - "{new_car} {cover} price"
    - "my {relation} wants to borrow the {old_car} for {usage}"
    - "take {driver} off {effective}"
    - "The {new_car} came with {modification} already fitted."
    - "I'll go over {mileage} now I'm using it for {usage}"
    - "drop the {old_car} to {cover}, it just sits in the {parked}"
    - "Is {driver} covered to collect the {new_car}?"
    - "why is {parked} more expensive"
    - "{modification} discount"
    - "Can I keep both until the {old_car} sells?"
    - email me the certificate
    - "{usage} {mileage} {parked}"
    - "my {relation} is learning, is {cover} enough"
    - "{driver} got a ticket, do I tell you"
    - "Add {usage} use {effective}, I've started a new job."
    - "I work from home so cut it to {mileage}"
    - "would {modification} void my {cover}"
    - "Make my {relation} the main driver."
    - "Is there an admin fee for that?"

dating_app_subscription:
  slots:
    plan: {descriptions: [tier, Paid tier], values: [Gold, Plus, Platinum, Premium, Unlimited, Select, Boost Pack, Lifetime]}
    perk: {descriptions: [feature, Paid feature], values: [super likes, boosts, read receipts, incognito mode, travel mode, rewinds, roses, advanced filters]}
    quantity: {descriptions: [how many, Number bought], list: count}
    term: {descriptions: [length, Subscription length], values: [weekly, monthly, three month, six month, annual]}
    price: {descriptions: [charge, Amount paid], list: money}
    store: {descriptions: [billed by, Who handles billing], values: [Apple, Google Play, PayPal, the website, iTunes, my carrier]}
    match: {descriptions: [user, First name of another user], list: first_name}
    misconduct: {descriptions: [report reason, What another user did], values: [asking for money, using fake photos, sending abuse, spamming links, lying about their age, harassing me, impersonating someone, selling things]}
    account_state: {descriptions: [status, State of the account], values: [banned, paused, hidden, under review, verified, deleted, restricted]}
    city: {descriptions: [location, Place shown on the profile], list: city}
  templates:
    - "cancel {term} {plan}, I've met someone"
    - "Paid {price} for {quantity} {perk} and got none."
    - "{match} is {misconduct}"
    - "why is my profile {account_state}"
    - "Do I cancel through {store} or you?"
    - "does {plan} include {perk}"
    - "it thinks I'm in {city}, I've never been there"
    - "I got {account_state} but {store} still took {price}."
    - "report {match} from {city} for {misconduct}"
    - "{plan} {term} {price} is that right"
    - "Do my {quantity} {perk} vanish if I'm {account_state}?"
    - "I unmatched {match} by accident"
    - "restore my {store} {plan} purchase"
    - "{quantity} accounts today all {misconduct}"
    - "use {perk} in {city}"
    - nobody ever likes me back
    - "I meant to pick {term}, refund the difference."
    - "was {match} {account_state} after my report"
    - "Someone accused me of {misconduct} and it's untrue."
    - "my friend pays less than {price} for {plan}"
    - "is {term} cheaper on {store}"
    - "There's hardly anyone in {city}."
    - "buy {quantity} {perk}"
    - "What shows on my bank statement?"

hospital_billing_office:
  slots:
    line_item: {descriptions: [charge, Item on the bill], values: [facility fee, anesthesia, emergency room visit, lab work, ambulance, room and board, imaging, pharmacy charge, surgeon's fee, observation]}
    billed: {descriptions: [amount, Amount on the bill], list: large_money}
    estimate: {descriptions: [quoted, Amount they were told beforehand], list: large_money}
    monthly: {descriptions: [instalment, Amount they can pay a month], list: money}
    insurer: {descriptions: [payer, Insurance company], values: [Blue Cross, Aetna, UnitedHealthcare, Medicare, Kaiser, Cigna, Humana, Tricare, Medicaid, Anthem]}
    account_no: {descriptions: [guarantor number, Number on the statement], list: code}
    admitted: {descriptions: [date of stay, When they were treated], list: past_date}
    bill_kind: {descriptions: [statement type, Kind of statement], values: [itemized, final, summary, corrected, duplicate, past due, good faith]}
    program: {descriptions: [assistance, Way of reducing the bill], values: [charity care, self pay discount, hardship waiver, payment plan, prompt pay discount, sliding scale]}
    household: {descriptions: [family size, People in the household], list: count}
    patient: {descriptions: [for, Relative who was treated], list: relative}
  templates:
    - "{bill_kind} bill for {account_no} please"
    - "The estimate was {estimate} and you billed {billed}."
    - "what is this {line_item} from {admitted}"
    - "did you ever send it to {insurer}"
    - "Would a family of {household} qualify for {program}?"
    - "I can do {monthly} a month on the {billed}"
    - "my {patient} was in {admitted} and never had {line_item}"
    - "{insurer} says the {line_item} was coded wrong"
    - "apply {program} to {account_no}"
    - "Why is it marked {bill_kind} when I'm paying {monthly}?"
    - "{billed} for {line_item}?!"
    - "Am I responsible for my {patient}'s balance?"
    - "we had {insurer} as of {admitted}, rebill it"
    - "there are {household} of us on one income, {monthly} is the most"
    - "Will you honor the {estimate} I was quoted?"
    - please don't send me to collections
    - "{program} form for my {patient}"
    - "I got {household} separate statements for {admitted}."
    - "is {estimate} before or after {insurer}"
    - "autopay {monthly} {account_no}"
    - "The {bill_kind} version lists {line_item} twice."
    - "would you settle {billed} with {program}"
    - "{bill_kind} copy for my {patient}, household of {household}"
    - "Can I pay with my HSA card?"

gas_safety_boiler_cover:
  slots:
    appliance: {descriptions: [unit, Gas or heating appliance], values: [boiler, gas fire, water heater, furnace, hob, thermostat, radiator, cylinder, flue]}
    make: {descriptions: [brand, Maker of the appliance], values: [Worcester Bosch, Vaillant, Baxi, Ideal, Rheem, Carrier, Glow-worm, Potterton, Lennox, Viessmann]}
    fault_code: {descriptions: [error, Code on the display], values: [F22, EA, E119, L2, F75, "227", E1, A01, F.28]}
    symptom: {descriptions: [problem, What it is doing], values: [losing pressure, banging, leaking, not firing, cutting out, whistling, running cold, smelling funny, short cycling]}
    visit_type: {descriptions: [job, Kind of visit], values: [annual service, repair, landlord certificate, power flush, quote, safety check, installation]}
    cover_plan: {descriptions: [contract, Name of the cover plan], values: [HomeCare One, Total Protect, Boiler Only, Heating Plus, Peace of Mind, Landlord Complete, Essentials]}
    installed: {descriptions: [year, Year it was installed], list: year}
    date: {descriptions: [day, Day of the visit], list: date}
    window: {descriptions: [slot, Part of the day], values: [morning, afternoon, first thing, evening, school hours, all day, lunchtime]}
    callout: {descriptions: [excess, Call-out charge], list: money}
  templates:
    - "{make} {appliance} showing {fault_code}"
    - "It's been {symptom} and we have no hot water."
    - "{visit_type} {date} {window}"
    - "Is the {appliance} included in {cover_plan}?"
    - "why am I paying {callout} when I've got {cover_plan}"
    - "do you still get parts for a {installed} {make}"
    - "{fault_code} and {symptom}, can I reset it myself"
    - "My tenant can only do {window} for the {visit_type}."
    - "{appliance} {symptom} since your {visit_type}"
    - "Is one from {installed} too old for {cover_plan}?"
    - "what does {fault_code} mean on a {make}"
    - "I waited in {window} and no one came."
    - "is the {callout} refunded if it's still {symptom}"
    - "{cover_plan} {visit_type} due?"
    - "nothing before {date}? we've got a baby"
    - how do I top up the pressure
    - "Is it worth replacing a {installed} {appliance}?"
    - "engineer said {fault_code} needs a part, is it coming {date}"
    - "{visit_type} for {callout}, is that offer still on"
    - "Are your engineers approved by {make}?"
    - "swap {date} to {window}"
    - "not been touched since {installed}"
    - "cheaper plan with a {callout} excess"
    - The carbon monoxide alarm keeps chirping.
