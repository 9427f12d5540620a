send_money_swift:
  slots:
    recipient_name: {descriptions: [payee, Person who gets the money], list: person}
    amount: {descriptions: [sum, How much to send], list: money}
    account_type: {descriptions: [source, Kind of account the money comes from], values: [checking, savings, current, joint, business, everyday]}
    send_date: {descriptions: [date, When to send it], list: date}
    memo: {descriptions: [note, What the payment is for], values: [rent, dinner, babysitting, the tickets, her birthday, car repairs, utilities, guitar lessons, the hotel, groceries]}
  templates:
    - "send {amount} to {recipient_name}"
    - "Can you send {recipient_name} {amount} {send_date}?"
    - "I want to pay {recipient_name} for {memo}"
    - "transfer {amount} from my {account_type} account to {recipient_name}"
    - "pay {recipient_name} {amount} for {memo}"
    - "Please send {amount} {send_date}."
    - "use my {account_type} account to pay for {memo}"
    - "I need to get {amount} to {recipient_name} by {send_date}"
    - "make a payment to {recipient_name} from {account_type}"
    - "schedule {amount} for {memo} {send_date}"
    - "{amount} to {recipient_name} please"
    - "I owe {recipient_name} {amount}, can you send it"
    - "wire {recipient_name} some money {send_date}"
    - "Take {amount} out of {account_type} and send it to {recipient_name}."
    - I would like to send some money
    - "give {recipient_name} {amount} from my {account_type} account"
    - "set up a payment for {memo} {send_date}"
    - "could you pay {amount} for {memo} from {account_type}"
    - "send it from the {account_type} account instead"
    - "Help me transfer {amount} to my friend {recipient_name}."
    - "add a note saying it is for {memo}"
    - "is it possible to pay {recipient_name} {send_date}"

send_money_pocket:
  slots:
    contact: {descriptions: [to, First name of the person paid], list: first_name}
    relation_type: {descriptions: [relationship, How the person is related to the sender], list: relative}
    transfer_value: {descriptions: [number, Number of currency units], list: large_count}
    currency_unit: {descriptions: [currency, Currency of the transfer], list: currency}
    wallet_name: {descriptions: [app, Payment service to use], values: [Venmo, Zelle, PayPal, Cash App, Revolut, Wise, Apple Pay, Western Union, Google Pay, Monzo]}
    speed_mode: {descriptions: [speed, How fast the money should go], values: [instant, standard, same day, express, overnight, regular]}
  templates:
    - "send {contact} {transfer_value} {currency_unit}"
    - "I want to send my {relation_type} {transfer_value} {currency_unit} with {wallet_name}"
    - "make a {speed_mode} transfer to {contact}"
    - "Can you pay my {relation_type} {contact} on {wallet_name}?"
    - "{wallet_name} {contact} {transfer_value} {currency_unit}"
    - "transfer {transfer_value} to my {relation_type}"
    - "use {wallet_name} to send {transfer_value} {currency_unit}"
    - "I need a {speed_mode} {wallet_name} payment of {transfer_value} {currency_unit}"
    - "send some {currency_unit} to {contact}"
    - "Please give {contact} {transfer_value} through the {wallet_name} app."
    - "pay my {relation_type} back by {speed_mode} transfer"
    - "can I send {currency_unit} to my {relation_type}"
    - "{speed_mode} payment to {contact} for {transfer_value}"
    - "I'd like to move {transfer_value} {currency_unit} to {contact}"
    - "open {wallet_name} and pay {contact}"
    - "My {relation_type} needs {transfer_value} {currency_unit}."
    - how do I make a payment to someone
    - "send {transfer_value} {currency_unit} {speed_mode}"
    - "let {contact} have {transfer_value} {currency_unit} from my balance"
    - "Is there a {speed_mode} option on {wallet_name}?"
    - "put {transfer_value} in the account of my {relation_type} {contact}"
    - "send the money in {currency_unit} please"

move_funds_internal:
  slots:
    from_account: {descriptions: [source, Account the money leaves], values: [checking, savings, current account, money market, ISA, joint account, brokerage, emergency fund, credit card]}
    to_account: {descriptions: [destination, Account the money enters], values: [checking, savings, current account, money market, ISA, joint account, brokerage, emergency fund, credit card]}
    amount: {descriptions: [sum, How much to move], list: money}
    repeat_mode: {descriptions: [frequency, How often to repeat it], list: frequency}
    when: {descriptions: [time, When to move it], list: moment}
  templates:
    - "move {amount} from {from_account} to {to_account}"
    - "I want to put {amount} in my {to_account}"
    - "transfer {amount} to {to_account} {repeat_mode}"
    - "Can you take {amount} out of my {from_account} {when}?"
    - "{from_account} to {to_account} {amount}"
    - "move money into my {to_account} from my {from_account}"
    - "set up a transfer of {amount} {repeat_mode}"
    - "Please top up my {to_account} {when}."
    - "I need to shift {amount} out of {from_account}"
    - "send {amount} to my {to_account} {when}"
    - "move everything in {from_account} over to {to_account}"
    - "add {amount} to {to_account} using my {from_account}"
    - transfer between my accounts
    - "Could you move some money from {from_account} {repeat_mode}?"
    - "schedule a {from_account} to {to_account} transfer {when}"
    - "I'd like {amount} moved {when}"
    - "put {amount} aside {repeat_mode} in {to_account}"
    - "from my {from_account} send {amount} to the {to_account}"
    - "Make that transfer {repeat_mode}."
    - "is it possible to move {amount} into {to_account} {when}"
    - "withdraw {amount} from {from_account} and deposit it in {to_account}"
    - "start moving {amount} {repeat_mode} from my {from_account}"

check_balance_teller:
  slots:
    bank_name: {descriptions: [bank, Bank that holds the account], values: [Chase, Barclays, Wells Fargo, HSBC, Bank of America, Lloyds, Citibank, TD Bank, Royal Bank of Scotland, Capital One, Santander, Ally]}
    product_type: {descriptions: [account kind, Kind of account or card], values: [checking account, savings account, credit card, debit card, mortgage, loan, current account, ISA, prepaid card]}
    figure_type: {descriptions: [detail, Which figure is wanted], values: [balance, available credit, interest rate, minimum payment, overdraft limit, account number, due date, routing number]}
    owner_ref: {descriptions: [whose, Whose account it is], values: [my, our, my wife's, my son's, the company's, her, his]}
    account_name: {descriptions: [nickname, Name the user gave the account], list: nickname}
    date: {descriptions: [as of, Past day asked about], list: past_date}
  templates:
    - "what is the {figure_type} on {owner_ref} {product_type}"
    - "check {owner_ref} {bank_name} {figure_type}"
    - "How much is in {owner_ref} {bank_name} {product_type}?"
    - "show me the {figure_type} for {account_name}"
    - "what was {owner_ref} {figure_type} {date}"
    - "{bank_name} {product_type} {figure_type}"
    - "I want to see the {product_type} called {account_name}"
    - "Can you tell me {owner_ref} {product_type} {figure_type}?"
    - "how much money did {account_name} have {date}"
    - "look up the {figure_type} at {bank_name}"
    - "give me the {account_name} {product_type} {figure_type}"
    - "Is there anything left on {owner_ref} {product_type}?"
    - "I need the {figure_type} as of {date}"
    - "open {owner_ref} {product_type} with {bank_name}"
    - how much money is there
    - "read me the {figure_type} of the {bank_name} {product_type}"
    - "What did the {product_type} show {date}?"
    - "find the {figure_type} for {owner_ref} {account_name} {product_type}"
    - "has the {bank_name} {figure_type} changed since {date}"
    - "tell me how much is in {account_name}"
    - "{owner_ref} {figure_type} please"
    - "Let me check the {product_type} from {bank_name}."

pay_bill_quick:
  slots:
    biller_name: {descriptions: [company, Company that sent the bill], list: company}
    bill_category: {descriptions: [service, What the bill is for], values: [electricity, water, phone, internet, gas, cable, insurance, medical, council tax, rent, heating]}
    document_kind: {descriptions: [paper, Kind of demand for payment], values: [bill, invoice, statement, fee, charge, premium, fine]}
    amount: {descriptions: [sum, How much to pay], list: money}
    payment_mode: {descriptions: [method, How to pay], list: payment}
    date: {descriptions: [pay on, When to pay], list: date}
  templates:
    - "pay my {bill_category} {document_kind}"
    - "I want to pay {biller_name} {amount}"
    - "Can you pay the {biller_name} {document_kind} {date}?"
    - "pay the {bill_category} {document_kind} with {payment_mode}"
    - "put {amount} towards my {biller_name} {bill_category} {document_kind}"
    - "schedule my {bill_category} payment for {date}"
    - "Please settle the {document_kind} from {biller_name}."
    - "use {payment_mode} to pay {amount} {date}"
    - "I need to pay a {amount} {document_kind}"
    - "{biller_name} {document_kind} payment"
    - "can I pay {biller_name} by {payment_mode}"
    - "make a {amount} {bill_category} payment"
    - "I'd like to take care of the {bill_category} {document_kind} {date}."
    - "send {biller_name} {amount} {date}"
    - what do I need to pay
    - "pay off the whole {document_kind} using {payment_mode}"
    - "Help me pay for my {bill_category}."
    - "is it too late to pay the {biller_name} {document_kind} {date}"
    - "pay {amount} of the {bill_category} {document_kind} by {payment_mode}"
    - "go ahead and pay {biller_name}"
    - "My {bill_category} {document_kind} is due {date}, please pay it."
    - "where can I pay a {biller_name} {bill_category} {document_kind}"

find_transactions_ledger:
  slots:
    merchant_name: {descriptions: [store, Business that was paid], list: company}
    record_type: {descriptions: [entry, Kind of account entry], values: [transactions, payments, purchases, charges, refunds, deposits, withdrawals, transfers]}
    spend_category: {descriptions: [category, What the money was spent on], values: [grocery, restaurant, travel, fuel, clothing, pharmacy, entertainment, utility, taxi, gift]}
    date_range: {descriptions: [period, Time span to search], list: period}
    amount_limit: {descriptions: [threshold, Amount to compare with], list: money}
    comparison: {descriptions: [operator, Whether above or below the amount], values: [over, under, more than, less than, above, below, at least]}
    sort_choice: {descriptions: [order, Which ones come first], values: [latest, largest, most recent, smallest, oldest, biggest]}
    result_count: {descriptions: [how many, Number of results], list: count}
  templates:
    - "show my {sort_choice} {record_type}"
    - "find {merchant_name} {record_type} {date_range}"
    - "Can you list {record_type} {comparison} {amount_limit}?"
    - "I want to see my {result_count} {sort_choice} {spend_category} {record_type}"
    - "how much did I spend at {merchant_name} {date_range}"
    - "{spend_category} {record_type} {date_range}"
    - "are there any {record_type} from {merchant_name} {comparison} {amount_limit}"
    - "What were my {sort_choice} {record_type} {date_range}?"
    - "give me {result_count} {record_type} from {merchant_name}"
    - "search for {spend_category} spending {comparison} {amount_limit}"
    - "did I pay {merchant_name} anything {date_range}"
    - "list the {result_count} {sort_choice} {record_type}"
    - "Show me everything {comparison} {amount_limit} {date_range}."
    - "pull up my {spend_category} {record_type}"
    - what have I been spending money on
    - "look up {record_type} at {merchant_name}"
    - "I need a list of {spend_category} {record_type} {comparison} {amount_limit}"
    - "read out the {sort_choice} {merchant_name} {record_type}"
    - "What are my {spend_category} costs {date_range}?"
    - "just show {result_count} {record_type}"
    - "find me the {record_type} for {amount_limit}"
    - "get all {record_type} made {date_range}"

find_branch_locator:
  slots:
    bank_name: {descriptions: [bank, Name of the bank], values: [Chase, NatWest, Wells Fargo, HSBC, Bank of America, Halifax, PNC, Scotiabank, Bank of Montreal, Nationwide, US Bank, Metro Bank]}
    facility_type: {descriptions: [place kind, Kind of place wanted], values: [ATM, branch, cash machine, bank, credit union, currency exchange, office, cashpoint]}
    town: {descriptions: [city, Town to search in], list: city}
    province: {descriptions: [state, State or province], list: region}
    nation: {descriptions: [country, Country to search in], list: country}
    nearness: {descriptions: [proximity, How close it should be], values: [nearest, closest, nearby, local, closest possible]}
    feature_detail: {descriptions: [amenity, Something it should have], values: [a drive-through, wheelchair access, free withdrawals, parking, a coin counter, safe deposit boxes, late hours, cash deposits]}
    open_time: {descriptions: [open, When it should be open], list: moment}
  templates:
    - "find the {nearness} {bank_name} {facility_type}"
    - "Is there a {facility_type} in {town} {province}?"
    - "I need a {facility_type} with {feature_detail}"
    - "{bank_name} {facility_type} {town}"
    - "where is a {facility_type} that is open {open_time}"
    - "can I use a {bank_name} {facility_type} in {nation}"
    - "Show me the {nearness} {facility_type} with {feature_detail}."
    - "does {bank_name} have a {facility_type} in {province}"
    - "find me a {facility_type} in {town}, {nation}"
    - "is the {town} {facility_type} open {open_time}"
    - "what is the address of the {nearness} {facility_type}"
    - "I want to visit {bank_name} {open_time}"
    - "Which {facility_type} in {town} has {feature_detail}?"
    - "list {bank_name} locations in {province} {nation}"
    - where can I get cash
    - "give me directions to the {nearness} {bank_name}"
    - "look for a {facility_type} around {town} open {open_time}"
    - "any {nearness} {facility_type} offering {feature_detail}"
    - "I'm in {nation} and I need a {facility_type}."
    - "search {province} for a {facility_type} with {feature_detail}"
    - "how far is the {bank_name} {facility_type} in {town}"
    - "Can I get to a {facility_type} {open_time}?"

block_card_guard:
  slots:
    card_action: {descriptions: [action, What to do with the card], values: [block, freeze, cancel, unlock, replace, activate, lock, unfreeze, deactivate]}
    card_type: {descriptions: [kind, Kind of card], values: [debit, credit, prepaid, business, virtual, travel, ATM]}
    issuer_name: {descriptions: [bank, Who issued the card], values: [Visa, Mastercard, American Express, Chase, Barclaycard, Discover, Capital One, Citi, Monzo, Bank of Ireland]}
    card_number: {descriptions: [last digits, Last digits of the card], values: ["4421", "0093", "7788", "1205", "6630", "9914", "3007", "5562", "8140", "2879"]}
    problem_kind: {descriptions: [reason, What happened to the card], values: [lost, stolen, damaged, missing, expired, compromised, broken]}
    place: {descriptions: [where, City where it happened], list: city}
  templates:
    - "{card_action} my {card_type} card"
    - "I need to {card_action} my {issuer_name} card ending in {card_number}"
    - "My {card_type} card was {problem_kind} in {place}."
    - "can you {card_action} the {problem_kind} card"
    - "report a {problem_kind} {issuer_name} {card_type} card"
    - "please {card_action} card {card_number}"
    - "How do I {card_action} a {issuer_name} card?"
    - "I am in {place} and my card is {problem_kind}"
    - "{card_action} the {card_type} card that ends with {card_number}"
    - "my {issuer_name} is {problem_kind}, please {card_action} it"
    - "I want to {card_action} all my cards"
    - "card number {card_number} has been {problem_kind}"
    - "Can I {card_action} my card from {place}?"
    - "help me {card_action} my {problem_kind} {card_type} card"
    - something is wrong with my card
    - "{issuer_name} {card_number} {card_action}"
    - "I think I left my {issuer_name} card in {place}"
    - "what do I do about a {problem_kind} {card_type} card"
    - "Could you {card_action} it until I get back from {place}?"
    - "it is the {card_type} one ending {card_number}"
    - "I'd like to {card_action} the {issuer_name} {card_type} card"
    - "{problem_kind} card in {place}"

stock_quote_ticker:
  slots:
    company_name: {descriptions: [company, Company whose price is wanted], list: company}
    security_type: {descriptions: [instrument, Kind of security], values: [stock, shares, bonds, options, ETF, futures]}
    metric_name: {descriptions: [figure, Figure asked for], values: [price, market cap, dividend, volume, closing price, opening price, P/E ratio, earnings, yield, high]}
    exchange_name: {descriptions: [market, Stock exchange], values: [Nasdaq, NYSE, London Stock Exchange, Tokyo Stock Exchange, TSX, Euronext, ASX, Hong Kong Stock Exchange]}
    date_range: {descriptions: [period, Time span], list: period}
    currency: {descriptions: [in, Currency to show it in], list: currency}
  templates:
    - "what is the {company_name} {security_type} {metric_name}"
    - "How did {company_name} do {date_range}?"
    - "show me the {metric_name} of {company_name} on the {exchange_name}"
    - "{company_name} {metric_name} {date_range}"
    - "can you give me {company_name} {security_type} in {currency}"
    - "look up {company_name} {security_type}"
    - "What was the {metric_name} for {company_name} {date_range}?"
    - "is {company_name} up on the {exchange_name}"
    - "I want the {metric_name} in {currency}"
    - "get a quote for {security_type} in {company_name}"
    - "how is the {exchange_name} doing {date_range}"
    - "Tell me the current {metric_name} of {company_name} {security_type}."
    - "check {exchange_name} {security_type} for {company_name}"
    - "how much is {company_name} worth in {currency}"
    - how are the markets doing
    - "chart the {company_name} {metric_name} {date_range}"
    - "find the {security_type} {metric_name} for the company {company_name}"
    - "Did {company_name} {security_type} go down {date_range}?"
    - "what is the {exchange_name} {metric_name}"
    - "give me the {company_name} {metric_name} in {currency} please"
    - "I'd like an update on my {company_name} {security_type}"
    - "{exchange_name} {company_name} {metric_name}"

trade_stock_broker:
  slots:
    order_action: {descriptions: [side, Whether to buy or sell], values: [buy, sell, purchase, short, trade]}
    asset_name: {descriptions: [company, What is traded], list: company}
    unit_count: {descriptions: [quantity, How many units], list: count}
    asset_unit: {descriptions: [unit, What is counted], values: [shares, units, contracts, lots, stocks, options]}
    price_limit: {descriptions: [price, Price for the order], list: money}
    order_type: {descriptions: [order kind, Kind of order], values: [market, limit, stop, stop loss, trailing stop, day]}
    when: {descriptions: [time, When to place it], list: moment}
  templates:
    - "{order_action} {unit_count} {asset_unit} of {asset_name}"
    - "I want to {order_action} {asset_name} at {price_limit}"
    - "Can you {order_action} {unit_count} {asset_name} {asset_unit} {when}?"
    - "place a {order_type} order for {asset_name}"
    - "{order_action} my {asset_name} {asset_unit} if they reach {price_limit}"
    - "set a {order_type} order at {price_limit}"
    - "Please {order_action} {asset_name} {when}."
    - "I'd like {unit_count} {asset_unit} in {asset_name}"
    - "{order_type} {order_action} {unit_count} {asset_name}"
    - "how do I {order_action} {asset_unit}"
    - "put in a {order_type} order to {order_action} {unit_count} {asset_unit}"
    - "{order_action} {asset_name} for {price_limit} each {when}"
    - "get me {unit_count} more {asset_unit} of {asset_name}"
    - "I need to {order_action} all of my {asset_name}"
    - I want to start investing
    - "Is it possible to {order_action} {unit_count} {asset_unit} at {price_limit}?"
    - "create a {asset_name} {order_type} order {when}"
    - "help me {order_action} some {asset_name} {asset_unit}"
    - "make it {unit_count} {asset_unit} at {price_limit}"
    - "go ahead and {order_action} {when}"
    - "Use a {order_type} order for the {asset_name} {asset_unit}."
    - "{unit_count} {asset_unit} {asset_name} {price_limit}"

convert_currency_rates:
  slots:
    source_value: {descriptions: [amount, Number to convert], list: large_count}
    source_currency: {descriptions: [from, Currency converted from], list: currency}
    target_currency: {descriptions: [to, Currency converted to], list: currency}
    country_name: {descriptions: [country, Country whose money is meant], list: country}
    rate_date: {descriptions: [date, Day of the rate], list: past_date}
  templates:
    - "convert {source_value} {source_currency} to {target_currency}"
    - "How much is {source_value} {source_currency} in {target_currency}?"
    - "what is the {source_currency} to {target_currency} rate"
    - "{source_value} {source_currency} {target_currency}"
    - "how many {target_currency} do I get for {source_value} {source_currency}"
    - "what was the rate for {target_currency} {rate_date}"
    - "What is {source_value} {source_currency} worth in {country_name}?"
    - "I want to change {source_currency} into {target_currency}"
    - "show me the exchange rate for {country_name}"
    - "can you convert {source_value} into {target_currency}"
    - "what were {source_value} {source_currency} worth {rate_date}"
    - "I need {target_currency} for my trip to {country_name}."
    - "give me the {source_currency} {target_currency} rate from {rate_date}"
    - "tell me the value of {source_value} {source_currency}"
    - what are the exchange rates
    - "In {target_currency}, how much is {source_value} {source_currency}?"
    - "can I spend {source_currency} in {country_name}"
    - "calculate {target_currency} from {source_value} {source_currency}"
    - "has the rate in {country_name} changed since {rate_date}"
    - "look up {source_currency} against {target_currency}"
    - "Exchange {source_value} {source_currency} please."
    - "use the rate from {rate_date}"

compare_loans_finder:
  slots:
    loan_type: {descriptions: [purpose, Kind of loan], values: [personal, car, home, student, business, debt consolidation, home improvement, wedding]}
    product_kind: {descriptions: [product, Kind of credit product], values: [loan, mortgage, line of credit, credit card, overdraft, lease]}
    loan_amount: {descriptions: [amount, How much to borrow], list: large_money}
    term_value: {descriptions: [length, Number giving the term], list: count}
    term_unit: {descriptions: [unit, Unit of the term], values: [years, months, year, month, weeks]}
    rate_limit: {descriptions: [max rate, Highest interest rate], list: percent}
    lender_name: {descriptions: [lender, Name of the lender], values: [SoFi, Barclays, Discover, Tesco Bank, LendingClub, Wells Fargo, Zopa, Navy Federal, Santander, Bank of the West]}
    rank_choice: {descriptions: [sort, Which offer is wanted], values: [cheapest, best, lowest rate, fastest, top rated, easiest]}
  templates:
    - "find me the {rank_choice} {loan_type} {product_kind}"
    - "I want to borrow {loan_amount} over {term_value} {term_unit}"
    - "Is there a {product_kind} under {rate_limit}?"
    - "compare {lender_name} {loan_type} {product_kind} rates"
    - "{loan_amount} {loan_type} {product_kind}"
    - "what would a {term_value} {term_unit} {product_kind} cost at {lender_name}"
    - "Can I get {loan_amount} at less than {rate_limit}?"
    - "show the {rank_choice} {product_kind} for {loan_amount}"
    - "does {lender_name} offer a {loan_type} {product_kind}"
    - "I need a {product_kind} for {term_value} {term_unit} below {rate_limit}"
    - "which lender is {rank_choice} for {loan_amount}"
    - "Apply for a {lender_name} {product_kind}."
    - "look for {loan_type} {product_kind} offers up to {rate_limit}"
    - "what are the payments on {loan_amount} for {term_value} {term_unit}"
    - I need to borrow some money
    - "is {lender_name} the {rank_choice} option"
    - "search for a {term_value} {term_unit} {loan_type} {product_kind}"
    - "I'd like a {product_kind} of {loan_amount} from {lender_name}."
    - "{rank_choice} {product_kind} deals"
    - "give me quotes with interest no higher than {rate_limit}"
    - "How much {loan_type} {product_kind} can I get?"
    - "can I pay it back in {term_value} {term_unit}"

insurance_quote_shield:
  slots:
    insurance_type: {descriptions: [line, What is being insured], values: [car, home, life, health, travel, pet, renters, dental, motorcycle, business]}
    insurer_name: {descriptions: [company, Insurance company], values: [Geico, Aviva, State Farm, Allstate, Direct Line, Progressive, AXA, Liberty Mutual, Legal & General, Admiral]}
    coverage_level: {descriptions: [tier, How much cover], values: [basic, full, comprehensive, minimum, premium, standard, third party]}
    location: {descriptions: [where, Where the customer lives], list: city}
    person_age: {descriptions: [age, Age of the insured person], list: age}
    insured_ref: {descriptions: [for, Relative to be insured], list: relative}
    price_limit: {descriptions: [budget, Most they want to pay], list: money}
    start_date: {descriptions: [from, When cover begins], list: date}
  templates:
    - "get me a {insurance_type} insurance quote"
    - "How much is {coverage_level} {insurance_type} insurance in {location}?"
    - "I want a quote from {insurer_name} for my {insured_ref}"
    - "find {insurance_type} cover under {price_limit}"
    - "{insurer_name} {coverage_level} {insurance_type} policy"
    - "I need {insurance_type} insurance starting {start_date}"
    - "My {insured_ref} is {person_age} and needs {insurance_type} insurance."
    - "does {insurer_name} sell policies in {location}"
    - "can I get {coverage_level} coverage for {price_limit}"
    - "what would {insurer_name} charge someone who is {person_age}"
    - "insure my {insured_ref} from {start_date}"
    - "Compare {insurance_type} insurance prices in {location}."
    - "I'm {person_age} and I live in {location}"
    - "show me {coverage_level} plans that begin {start_date}"
    - I want to buy insurance
    - "is there a {insurer_name} plan for less than {price_limit}"
    - "quote {coverage_level} {insurance_type} cover for my {insured_ref}"
    - "Can you price a policy for age {person_age}?"
    - "look up {insurer_name} {insurance_type} rates"
    - "I can spend {price_limit} a month on {insurance_type} insurance"
    - "start a {coverage_level} policy with {insurer_name} {start_date}"
    - "{insurance_type} insurance {location}"

file_claim_harbor:
  slots:
    item_name: {descriptions: [item, Thing damaged or lost], values: [car, phone, roof, laptop, luggage, windshield, bike, television, fence, watch, boat]}
    incident_type: {descriptions: [cause, What happened], values: [accident, theft, fire, flood, storm, break-in, collision, leak, hailstorm]}
    incident_date: {descriptions: [date, When it happened], list: past_date}
    incident_place: {descriptions: [location, Where it happened], list: city}
    insurer: {descriptions: [company, Company that insures it], list: company}
    policy_number: {descriptions: [policy, Number of the policy], list: code}
    loss_value: {descriptions: [amount, Value of the loss], list: money}
  templates:
    - "I want to file a claim for my {item_name}"
    - "report a {incident_type} in {incident_place} {incident_date}"
    - "My {item_name} was damaged in a {incident_type}."
    - "start a {insurer} claim on policy {policy_number}"
    - "can I claim {loss_value} for the {item_name}"
    - "there was a {incident_type} {incident_date}"
    - "Open a {item_name} {incident_type} claim with {insurer}."
    - "I lost my {item_name} in {incident_place}"
    - "my policy number is {policy_number} and the damage is {loss_value}"
    - "how do I tell {insurer} about a {incident_type}"
    - "submit a {loss_value} {incident_type} claim"
    - "I need to report damage to my {item_name} from {incident_date}."
    - "does {policy_number} cover a {incident_type}"
    - "it happened {incident_date} in {incident_place}"
    - I need to make a claim
    - "let {insurer} know my {item_name} is broken"
    - "The {incident_type} in {incident_place} cost me {loss_value}."
    - "add the {item_name} to the claim for {policy_number}"
    - "new claim {item_name} {incident_date}"
    - "help me get {loss_value} back from {insurer}"
    - "Can you log a {incident_type} under policy {policy_number}?"
    - "I had a {incident_type} with my {item_name} near {incident_place}"

track_request_status:
  slots:
    record_kind: {descriptions: [thing, Kind of thing being tracked], values: [claim, application, refund, complaint, ticket, case, order, appeal, request, payment]}
    record_number: {descriptions: [reference, Its reference number], list: code}
    organisation_name: {descriptions: [company, Who is handling it], list: company}
    submit_date: {descriptions: [date, When it was sent], list: past_date}
    record_position: {descriptions: [which, Which one is meant], values: [last, latest, first, previous, most recent, second, oldest]}
    status_value: {descriptions: [state, State asked about], values: [approved, pending, closed, rejected, open, processed, received, resolved]}
  templates:
    - "what is the status of my {record_kind}"
    - "check {record_kind} {record_number}"
    - "Has my {record_position} {record_kind} been {status_value}?"
    - "track my {organisation_name} {record_kind}"
    - "I sent a {record_kind} {submit_date}, where is it"
    - "is {record_number} {status_value} yet"
    - "Can you find the {record_kind} I made with {organisation_name} {submit_date}?"
    - "show my {record_position} {status_value} {record_kind}"
    - "any news from {organisation_name} on {record_number}"
    - "look up {record_kind} number {record_number}"
    - "I want an update on the {record_position} {record_kind}"
    - "When will my {organisation_name} {record_kind} be {status_value}?"
    - "find the {record_kind} from {submit_date}"
    - "why is my {record_kind} still {status_value}"
    - is there any update for me
    - "{organisation_name} {record_kind} {record_number} status"
    - "tell me what happened to my {record_position} {organisation_name} {record_kind}"
    - "Was the one from {submit_date} {status_value}?"
    - "my reference is {record_number}"
    - "how long until {organisation_name} answers my {record_kind}"
    - "pull up the {status_value} {record_kind} dated {submit_date}"
    - "I need to follow up on a {record_kind}."

check_credit_score:
  slots:
    bureau_name: {descriptions: [agency, Credit agency], values: [Experian, Equifax, TransUnion, Credit Karma, FICO, ClearScore]}
    content_type: {descriptions: [item, What is wanted], values: [score, report, history, rating, file, summary, alerts]}
    date_range: {descriptions: [period, Time span], list: period}
    person_ref: {descriptions: [whose, Whose credit it is], values: [my, our, my husband's, my daughter's, his, her, my tenant's]}
    delivery_mode: {descriptions: [send by, How to send it], values: [email, text, post, mail, PDF]}
  templates:
    - "what is {person_ref} credit {content_type}"
    - "check {person_ref} {bureau_name} {content_type}"
    - "Can you send the {content_type} by {delivery_mode}?"
    - "show {person_ref} credit {content_type} {date_range}"
    - "I want a {delivery_mode} copy of the {bureau_name} {content_type}"
    - "did {person_ref} {content_type} go up {date_range}"
    - "Get the latest {content_type} from {bureau_name}."
    - "{bureau_name} credit {content_type}"
    - "has anything changed on {bureau_name} {date_range}"
    - "I need to see {person_ref} full credit {content_type}"
    - "send {person_ref} {content_type} via {delivery_mode}"
    - "What does {bureau_name} say about {person_ref} credit?"
    - "look up the {content_type} {date_range}"
    - "can I get {bureau_name} updates by {delivery_mode}"
    - how does credit work
    - "pull {person_ref} {content_type} from {bureau_name} please"
    - "Is {person_ref} credit {content_type} good?"
    - "give me a free {bureau_name} {content_type}"
    - "how has {person_ref} {bureau_name} {content_type} moved {date_range}"
    - "I'd like the credit {content_type} in the {delivery_mode}"
    - "open the {content_type}"
    - "Tell me {person_ref} current {content_type}."

book_doctor_carewell:
  slots:
    doctor_name: {descriptions: [doctor, Surname of the doctor], list: last_name}
    specialty_type: {descriptions: [specialist, Kind of doctor], values: [dermatologist, cardiologist, GP, pediatrician, dentist, eye doctor, gynecologist, neurologist, family doctor, physiotherapist]}
    visit_kind: {descriptions: [appointment type, Kind of visit], values: [appointment, checkup, consultation, follow-up, physical, screening, exam, video visit]}
    date: {descriptions: [day, Day of the visit], list: date}
    time: {descriptions: [hour, Time of the visit], list: time}
    city: {descriptions: [location, City of the practice], list: city}
    patient_ref: {descriptions: [for, Relative the visit is for], list: relative}
  templates:
    - "book a {visit_kind} with Dr {doctor_name} {date}"
    - "I need to see a {specialty_type} in {city}"
    - "Can you get my {patient_ref} a {specialty_type} {visit_kind}?"
    - "schedule a {visit_kind} {date} at {time}"
    - "is Dr. {doctor_name} free at {time}"
    - "{specialty_type} {visit_kind} {city} {date}"
    - "I want to take my {patient_ref} to Dr {doctor_name}."
    - "make me a {time} {visit_kind} with the {specialty_type}"
    - "are there any openings in {city} {date}"
    - "set up a {visit_kind} for my {patient_ref} {date}"
    - "Please book the {specialty_type} Dr {doctor_name} for {time}."
    - "I'd like a {visit_kind} in {city} around {time}"
    - "can I see a {specialty_type} {date}"
    - "get me in with Dr {doctor_name} in {city}"
    - I am not feeling well
    - "My {patient_ref} needs a {visit_kind}."
    - "when is the next {specialty_type} {visit_kind} available"
    - "reserve {date} {time} with Dr {doctor_name}"
    - "help me arrange a {visit_kind}"
    - "find a {specialty_type} who can see my {patient_ref} at {time}"
    - "Could I come in {date} for a {visit_kind}?"
    - "put me down for a {visit_kind} at the {city} office"

book_doctor_mednow:
  slots:
    provider_name: {descriptions: [clinician, Full name of the clinician], list: person}
    facility_name: {descriptions: [clinic, Name of the clinic or hospital], values: [Mayo Clinic, St Luke's, Riverside Medical, One Medical, Northside Family Health, Kaiser Permanente, Queen Street Surgery, CityMD, Good Samaritan, Park Lane Practice, Our Lady of Mercy]}
    facility_type: {descriptions: [place kind, Kind of medical place], values: [clinic, hospital, health centre, urgent care, surgery, medical center, practice]}
    reason_description: {descriptions: [reason, Why the patient is coming], values: [back pain, a sore throat, my blood pressure, a skin rash, trouble sleeping, a sprained ankle, an ear infection, my yearly blood work, headaches, a cough that won't go away]}
    slot_time: {descriptions: [when, When to be seen], list: moment}
    visit_mode: {descriptions: [format, How the visit takes place], values: [in person, online, phone, video, virtual, walk-in]}
  templates:
    - "book me in at {facility_name} {slot_time}"
    - "I want to see {provider_name} about {reason_description}"
    - "Can I get a {visit_mode} appointment {slot_time}?"
    - "find a {facility_type} that can see me for {reason_description}"
    - "schedule {provider_name} at the {facility_name} {facility_type}"
    - "I need a {visit_mode} visit for {reason_description}"
    - "is {provider_name} available {slot_time}"
    - "Make an appointment at the {facility_type} {slot_time}."
    - "does {facility_name} do {visit_mode} appointments"
    - "I'd like to talk to someone {slot_time} about {reason_description}"
    - "{facility_name} {visit_mode} appointment"
    - "Please book a {visit_mode} slot with {provider_name}."
    - "get me an appointment at a {facility_type} called {facility_name}"
    - "can the {facility_type} fit me in {slot_time}"
    - I need an appointment
    - "ask {facility_name} if {provider_name} has any time"
    - "It is for {reason_description}."
    - "set up a visit with {provider_name} {slot_time}"
    - "I have to go to the {facility_type} for {reason_description}"
    - "arrange a {visit_mode} {facility_type} visit"
    - "Is there anything at {facility_name} for {reason_description}?"
    - "reserve the first opening with {provider_name}"

find_provider_nearby:
  slots:
    provider_type: {descriptions: [professional, Kind of health professional], values: [dentist, doctor, therapist, optician, chiropractor, pediatrician, psychiatrist, surgeon, orthodontist, midwife, podiatrist]}
    area_name: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
    town: {descriptions: [city, Town to search], list: city}
    state: {descriptions: [region, State or province], list: region}
    insurance_name: {descriptions: [plan, Insurance that must be accepted], values: [Aetna, Medicare, Blue Cross, Bupa, Cigna, Medicaid, Humana, United Healthcare, Vitality, Tricare]}
    language: {descriptions: [speaks, Language the provider speaks], list: language}
    quality_attribute: {descriptions: [quality, Quality wanted], values: [good, top rated, best, affordable, experienced, female, male, highly recommended, cheap]}
    distance_limit: {descriptions: [radius, How far away at most], list: distance}
  templates:
    - "find a {quality_attribute} {provider_type} in {town}"
    - "Is there a {provider_type} in {area_name} that takes {insurance_name}?"
    - "I need a {language} speaking {provider_type}"
    - "{provider_type} {town} {state}"
    - "show me a {provider_type} within {distance_limit}"
    - "who is the {quality_attribute} {provider_type} in {state}"
    - "Find me a {insurance_name} {provider_type} near {area_name}."
    - "I want a {quality_attribute} {provider_type} who speaks {language}"
    - "search within {distance_limit} of {town} for a {provider_type}"
    - "which {provider_type} in {state} accepts {insurance_name}"
    - "look for a {provider_type} around {area_name} {town}"
    - "Can you recommend a {quality_attribute} {provider_type}?"
    - "anyone in {area_name} who speaks {language}"
    - "I have {insurance_name} and need a {provider_type} less than {distance_limit} away"
    - who is accepting new patients
    - "list every {provider_type} in {town}, {state}"
    - "{quality_attribute} {language} {provider_type} {area_name}"
    - "Where can I find a {provider_type}?"
    - "I just moved to {state} and need a new {provider_type}"
    - "does any {provider_type} in {town} take {insurance_name}"
    - "get me someone {quality_attribute} no more than {distance_limit} from home"
    - "I'm looking for a {provider_type} for my family."

reschedule_visit_planner:
  slots:
    change_action: {descriptions: [action, What to do with the booking], values: [move, reschedule, change, push, switch, shift]}
    booking_type: {descriptions: [booking, What was booked], values: [appointment, meeting, visit, session, consultation, interview, checkup, call]}
    host_name: {descriptions: [with, Person the booking is with], list: person}
    old_date: {descriptions: [current day, Day it is booked for], list: date}
    new_date: {descriptions: [new day, Day it should be], list: date}
    old_time: {descriptions: [current time, Time it is booked for], list: time}
    new_time: {descriptions: [new time, Time it should be], list: time}
  templates:
    - "{change_action} my {booking_type} to {new_date}"
    - "Can you {change_action} my {old_time} {booking_type} to {new_time}?"
    - "I need to {change_action} the {booking_type} with {host_name}"
    - "{change_action} it from {old_date} to {new_date}"
    - "I can't make {old_date} at {old_time}"
    - "is {host_name} free {new_date} {new_time} instead"
    - "Please {change_action} my {old_date} {booking_type}."
    - "I want to come at {new_time} rather than {old_time}"
    - "{change_action} the {host_name} {booking_type} to {new_date} at {new_time}"
    - "could we do the {booking_type} {new_date}"
    - "my {booking_type} is {old_date} and I want to {change_action} it"
    - "Ask {host_name} to {change_action} our {old_time}."
    - "make the {booking_type} {new_time}"
    - "I'd like to {change_action} {old_date} {old_time} to {new_date}"
    - that time no longer works for me
    - "how do I {change_action} a {booking_type}"
    - "Is it possible to see {host_name} at {new_time}?"
    - "{change_action} everything I have {old_date}"
    - "find another time for my {booking_type} with {host_name} {old_date}"
    - "{new_date} would be better for the {booking_type}"
    - "help me {change_action} the {booking_type} at {old_time}"
    - "Let's {change_action} it to {new_time} {new_date}."

cancel_booking_clerk:
  slots:
    business_name: {descriptions: [place, Business where it is booked], list: venue}
    service_type: {descriptions: [service, What the booking is for], values: [haircut, massage, dental, eye test, tax, manicure, physio, car service, legal, vaccination]}
    entry_kind: {descriptions: [booking, Word for the booking], values: [appointment, booking, reservation, session, visit, slot]}
    entry_ref: {descriptions: [which, Which booking is meant], values: [next, upcoming, last, first, earlier, second, other]}
    when: {descriptions: [time, When it is booked], list: moment}
    confirmation_number: {descriptions: [code, Confirmation code], list: code}
  templates:
    - "cancel my {service_type} {entry_kind}"
    - "I want to cancel the {entry_kind} at {business_name} {when}"
    - "Can you cancel my {entry_ref} {entry_kind}?"
    - "cancel {entry_kind} {confirmation_number}"
    - "tell {business_name} I can't come {when}"
    - "delete the {entry_ref} {service_type} {entry_kind}"
    - "Please call off my {business_name} {entry_kind}."
    - "I don't need the {service_type} {entry_kind} {when} anymore"
    - "my confirmation number is {confirmation_number}, please cancel it"
    - "remove my {entry_ref} {entry_kind} with {business_name}"
    - "how do I cancel a {service_type} {entry_kind} at {business_name}"
    - "I have to cancel {when}."
    - "drop the {entry_kind} with code {confirmation_number}"
    - "is there a fee to cancel my {entry_ref} {service_type} {entry_kind}"
    - I need to cancel
    - "{business_name} {confirmation_number} cancel"
    - "Could you take me off the list at {business_name}?"
    - "I won't be at my {entry_kind} {when}"
    - "only cancel the {entry_ref} one"
    - "I'd like to cancel the {service_type} {entry_kind} I have {when}"
    - "Get rid of the {business_name} {service_type} {entry_kind}."
    - "was {confirmation_number} cancelled"

refill_prescription_rx:
  slots:
    medication_name: {descriptions: [drug, Name of the medicine], values: [Lipitor, metformin, amlodipine, Synthroid, albuterol, Zoloft, gabapentin, losartan, omeprazole, Lantus, vitamin D, prednisone]}
    dose_value: {descriptions: [strength, Number giving the dose], values: ["5", "10", "20", "25", "50", "100", "500", ten, forty, "2.5"]}
    dose_unit: {descriptions: [unit, Unit of the dose], values: [mg, milligrams, mcg, ml, units, milligram]}
    form_type: {descriptions: [form, Form of the medicine], values: [tablets, pills, capsules, inhaler, cream, drops, injection, syrup]}
    pharmacy_name: {descriptions: [pharmacy, Pharmacy to fill it], values: [CVS, Walgreens, Boots, Rite Aid, Walmart, Superdrug, Kroger, Shoppers Drug Mart, Duane Reade, Main Street Drugs]}
    pickup_time: {descriptions: [when, When to collect it], list: moment}
    patient_name: {descriptions: [patient, Who it is for], list: person}
  templates:
    - "refill my {medication_name}"
    - "I need more {medication_name} {dose_value} {dose_unit} {form_type}"
    - "Can you send my {medication_name} prescription to {pharmacy_name}?"
    - "order the {form_type} for {patient_name}"
    - "I want to pick up my {medication_name} {pickup_time}"
    - "{medication_name} {dose_value} {dose_unit} refill"
    - "Please renew the {medication_name} for {patient_name} at {pharmacy_name}."
    - "have my {form_type} ready at the {pharmacy_name} pharmacy {pickup_time}"
    - "I am running out of my {medication_name} {form_type}"
    - "get me the {dose_value} {dose_unit} {form_type} again"
    - "is the prescription for {patient_name} ready at {pharmacy_name}"
    - "Ask {pharmacy_name} to refill {medication_name} {pickup_time}."
    - "reorder {dose_value} {dose_unit} of {medication_name}"
    - "{patient_name} needs a refill {pickup_time}"
    - I need a refill
    - "can I get my {form_type} from {pharmacy_name}"
    - "Request a repeat of the drug {medication_name}."
    - "how many refills of {medication_name} does {patient_name} have left"
    - "I'd like the {dose_value} {dose_unit} dose this time"
    - "fill my {medication_name} {form_type} {pickup_time}"
    - "put in an order at {pharmacy_name} for {medication_name}"
    - "Can I collect it {pickup_time}?"

medicine_lookup_leaflet:
  slots:
    product_name: {descriptions: [medicine, Medicine asked about], values: [ibuprofen, Tylenol, aspirin, amoxicillin, Claritin, naproxen, Benadryl, paracetamol, Xanax, Pepto-Bismol, melatonin, Advil PM]}
    other_product: {descriptions: [second medicine, Thing it might be taken with], values: [alcohol, warfarin, coffee, antibiotics, grapefruit juice, birth control, insulin, iron tablets, Prozac, antacids]}
    info_type: {descriptions: [detail, What the user wants to know], values: [side effects, dosage, ingredients, warnings, price, uses, interactions, generic name, maximum dose]}
    patient_class: {descriptions: [group, Kind of patient], values: [children, adults, babies, pregnant women, seniors, teenagers, diabetics]}
    condition_name: {descriptions: [illness, Illness being treated], values: [headaches, fever, allergies, arthritis, a cold, toothache, insomnia, back pain, the flu, heartburn]}
  templates:
    - "what are the {info_type} of {product_name}"
    - "Can I take {product_name} with {other_product}?"
    - "is {product_name} safe for {patient_class}"
    - "{product_name} {info_type} for {patient_class}"
    - "does {product_name} help with {condition_name}"
    - "tell me the {info_type} for the medicine {product_name}"
    - "What can {patient_class} take for {condition_name}?"
    - "look up {product_name} and {other_product} {info_type}"
    - "I want to know about {product_name}"
    - "how much {product_name} should I take for {condition_name}"
    - "Show me the {product_name} {info_type}."
    - "should I avoid {other_product} while on {product_name}"
    - "find {info_type} for a drug called {product_name}"
    - "can {patient_class} use {product_name} for {condition_name}"
    - I have a question about my medicine
    - "what works for {condition_name} and is ok with {other_product}"
    - "Read me the {info_type} please."
    - "{product_name} {condition_name} {info_type}"
    - "is it bad to mix {other_product} and {product_name}"
    - "give me information on {product_name} for {patient_class}"
    - "I need the {info_type} of {product_name}."
    - "search for medicine for {condition_name}"

find_pharmacy_open:
  slots:
    store_name: {descriptions: [chain, Name of the pharmacy], values: [CVS, Walgreens, Boots, Rite Aid, Lloyds, Superdrug, Walmart, Chemist Warehouse, London Drugs, Health Mart]}
    store_type: {descriptions: [kind, Word for the shop], values: [pharmacy, chemist, drugstore, drug store, dispensary, clinic]}
    location: {descriptions: [near, Place to search near], list: landmark}
    zip: {descriptions: [postcode, Postcode to search], list: postcode}
    service_name: {descriptions: [offers, Service wanted], values: [flu shots, delivery, covid tests, travel vaccines, blood pressure checks, compounding, passport photos, emergency contraception]}
    hours_attribute: {descriptions: [opening, Kind of opening hours], values: ["24 hour", late night, all night, early opening, weekend]}
    when: {descriptions: [open, When it should be open], list: moment}
  templates:
    - "find a {hours_attribute} {store_type} near {location}"
    - "Is the {store_name} {store_type} open {when}?"
    - "which {store_type} in {zip} does {service_name}"
    - "{store_name} near {location}"
    - "I need a {store_type} that is open {when}"
    - "does {store_name} offer {service_name}"
    - "Show me a {hours_attribute} {store_name} in {zip}."
    - "where can I get {service_name} {when}"
    - "is there a {store_type} close to {location} with {service_name}"
    - "{hours_attribute} {store_type} {zip}"
    - "what time does the {store_name} by {location} close"
    - "Can you find me a {store_type}?"
    - "look for a {store_type} called {store_name}"
    - "I want {service_name} at a {store_name} {store_type}"
    - where can I buy medicine
    - "search zip code {zip} for a {store_type}"
    - "Take me to a {hours_attribute} {store_type}."
    - "is anything near {location} open {when}"
    - "get the phone number of the {store_name} in {zip}"
    - "I'm at {location} and need a {store_type}"
    - "any {hours_attribute} place with {service_name}"
    - "Can I go to {store_name} {when} for {service_name}?"

search_jobs_board:
  slots:
    job_title: {descriptions: [role, Job wanted], list: occupation}
    listing_kind: {descriptions: [word for job, Word for the openings], values: [jobs, positions, vacancies, openings, roles, internships, apprenticeships, contracts]}
    employment_type: {descriptions: [schedule, Kind of employment], values: [full time, part time, temporary, permanent, freelance, seasonal, weekend]}
    company_name: {descriptions: [employer, Employer], list: company}
    location: {descriptions: [city, Where the job is], list: city}
    salary_limit: {descriptions: [min pay, Lowest salary], list: large_money}
    seniority_level: {descriptions: [level, How senior], values: [entry level, senior, junior, graduate, mid level, lead]}
  templates:
    - "find {job_title} {listing_kind} in {location}"
    - "Are there any {employment_type} {listing_kind} at {company_name}?"
    - "I want {seniority_level} {job_title} {listing_kind}"
    - "show me {listing_kind} paying over {salary_limit}"
    - "{employment_type} {job_title} {listing_kind} {location}"
    - "is {company_name} hiring a {job_title}"
    - "Search for {seniority_level} {listing_kind} near {location}."
    - "I am looking for {employment_type} work as a {job_title}"
    - "what {listing_kind} does {company_name} have in {location}"
    - "list {job_title} {listing_kind} that pay at least {salary_limit}"
    - "can you find {company_name} {seniority_level} {listing_kind}"
    - "Who needs a {job_title} in {location}?"
    - "get me {employment_type} {listing_kind} from {salary_limit}"
    - "new {listing_kind} for a {seniority_level} {job_title}"
    - I need to find work
    - "look up {company_name} {job_title} {listing_kind}"
    - "I'd like to earn {salary_limit} or more in {location}."
    - "any {seniority_level} {employment_type} {listing_kind}"
    - "show the latest {listing_kind} in {location}"
    - "help me find {listing_kind} with the company {company_name}"
    - "{job_title} {listing_kind} {salary_limit}"
    - "Where can I work {employment_type}?"

search_jobs_compass:
  slots:
    field_category: {descriptions: [industry, Field of work], values: [marketing, healthcare, construction, education, retail, finance, software, hospitality, logistics, government, customer service]}
    skill_name: {descriptions: [skill, Skill the job uses], values: [Excel, Java, sales, welding, Photoshop, driving, bookkeeping, SQL, first aid, writing]}
    town: {descriptions: [city, Town of the job], list: city}
    province: {descriptions: [state, State or province], list: region}
    nation: {descriptions: [country, Country of the job], list: country}
    work_mode: {descriptions: [remote, Where the work is done], values: [remote, hybrid, on-site, work from home, in office]}
    posted_range: {descriptions: [posted, When it was advertised], list: period}
    pay_value: {descriptions: [rate, Pay wanted], list: money}
    pay_unit: {descriptions: [per, What the pay is per], values: [hour, day, week, shift, month]}
  templates:
    - "find {work_mode} {field_category} jobs"
    - "What {field_category} jobs are there in {town} {province}?"
    - "show jobs that need {skill_name} posted {posted_range}"
    - "I want a job in {nation} that pays {pay_value} per {pay_unit}"
    - "{field_category} jobs {town} {nation}"
    - "are there {work_mode} jobs using {skill_name}"
    - "Search {province} for work in {field_category}."
    - "find me something paying {pay_value} a {pay_unit} in {town}"
    - "which {field_category} jobs were added {posted_range}"
    - "I know {skill_name} and want to work in {nation}"
    - "can you list {work_mode} openings in {province}"
    - "{skill_name} jobs {pay_value} per {pay_unit}"
    - "Show me new jobs in {town} from {posted_range}."
    - "I'm looking for a {work_mode} {skill_name} job"
    - what jobs are available
    - "is anyone hiring in {province}, {nation}"
    - "get {field_category} vacancies at {pay_value} a {pay_unit} or better"
    - "Any {work_mode} roles advertised {posted_range}?"
    - "look for {field_category} work near {town}"
    - "I need a job that pays by the {pay_unit}"
    - "browse {nation} {field_category} listings"
    - "Help me find a job with my {skill_name} skills."

apply_job_submit:
  slots:
    position_title: {descriptions: [job, Job applied for], list: occupation}
    employer_name: {descriptions: [company, Company applied to], list: company}
    document_type: {descriptions: [attachment, Document to send], values: [resume, CV, cover letter, portfolio, references, transcript, application form, certificate]}
    document_name: {descriptions: [file, User's name for the file], list: nickname}
    contact_name: {descriptions: [recruiter, Person to send it to], list: person}
    version_ref: {descriptions: [which, Which version of the document], values: [latest, updated, new, old, short, saved]}
    start_date: {descriptions: [available, When they can start], list: date}
  templates:
    - "apply for the {position_title} job at {employer_name}"
    - "Send my {version_ref} {document_type} to {contact_name}."
    - "I want to apply to {employer_name} with my {document_name} {document_type}"
    - "attach the {document_type} called {document_name}"
    - "tell {contact_name} I can start {start_date}"
    - "submit my {document_type} for the {employer_name} {position_title} role"
    - "Can you upload my {version_ref} {document_type}?"
    - "I'd like to apply as a {position_title} starting {start_date}"
    - "email {contact_name} at {employer_name} my {document_type}"
    - "use {document_name} for this job"
    - "put me forward for the {position_title} position"
    - "Please send {employer_name} the {version_ref} {document_type}."
    - "set my start date to {start_date}"
    - "let {contact_name} know I want the {position_title} job"
    - I want to apply for this one
    - "{employer_name} {position_title} apply"
    - "Add my {document_type} to the {position_title} job."
    - "how do I apply to {employer_name}"
    - "share the {version_ref} {document_name} file with {contact_name}"
    - "I am available from {start_date} for {employer_name}"
    - "help me send a {document_type} for a {position_title} opening"
    - "Does {employer_name} need a {document_type}?"

salary_lookup_scale:
  slots:
    job_name: {descriptions: [occupation, Job asked about], list: occupation}
    pay_type: {descriptions: [pay word, Kind of pay], values: [salary, wage, pay, bonus, hourly rate, income, overtime rate, day rate]}
    statistic_kind: {descriptions: [measure, Which figure], values: [average, median, starting, highest, typical, lowest, top]}
    place: {descriptions: [location, Where the job is], list: city}
    country: {descriptions: [nation, Country of the job], list: country}
    employer: {descriptions: [company, Employer asked about], list: company}
    experience_count: {descriptions: [years, Years of experience], list: count}
  templates:
    - "what is the {statistic_kind} {pay_type} for a {job_name}"
    - "How much does a {job_name} make in {place}?"
    - "{employer} {job_name} {pay_type}"
    - "show me the {statistic_kind} {job_name} {pay_type} in {country}"
    - "what should I earn with {experience_count} years of experience"
    - "look up the {pay_type} at {employer} in {place}"
    - "Can you tell me the {statistic_kind} {pay_type} in {place} {country}?"
    - "I am a {job_name} with {experience_count} years, what is a fair {pay_type}"
    - "find {job_name} {pay_type} data for {country}"
    - "what does a {job_name} get at {employer}"
    - "{statistic_kind} {pay_type} {job_name} {place}"
    - "Is the {pay_type} better in {country}?"
    - "give me the {employer} {statistic_kind} {pay_type}"
    - "how much will I make at {employer} after {experience_count} years"
    - do I earn enough
    - "I want to know the {pay_type} of a {job_name}."
    - "check the {place} {job_name} {pay_type}"
    - "what do people earn in {country}"
    - "Estimate the {pay_type} for {experience_count} years as a {job_name}."
    - "which company has the {statistic_kind} {pay_type}"
    - "search for {job_name} earnings near {place}"
    - "tell me what {employer} offers a {job_name}"

request_time_off:
  slots:
    leave_type: {descriptions: [kind, Kind of leave], values: [vacation, sick, personal, annual, maternity, unpaid, parental, bereavement, holiday]}
    length_value: {descriptions: [number, How many units], list: count}
    length_unit: {descriptions: [unit, Unit of time off], values: [days, weeks, hours, day, week, half days]}
    start_date: {descriptions: [from, First day off], list: date}
    end_date: {descriptions: [to, Last day off], list: date}
    manager_name: {descriptions: [boss, Manager who approves], list: person}
  templates:
    - "I want to take {length_value} {length_unit} off starting {start_date}"
    - "Request {leave_type} leave from {start_date} to {end_date}."
    - "can I have {start_date} off"
    - "book {length_value} {leave_type} {length_unit}"
    - "tell {manager_name} I am on {leave_type} leave until {end_date}"
    - "I need {length_value} {length_unit} of {leave_type} leave"
    - "Please put in for {leave_type} time {start_date}."
    - "ask {manager_name} for {length_value} {length_unit} off"
    - "I will be out {start_date} through {end_date}"
    - "submit a {leave_type} request to {manager_name}"
    - "{leave_type} leave {start_date} {length_value} {length_unit}"
    - "Can you extend my leave to {end_date}?"
    - "I'd like some {leave_type} {length_unit} before {end_date}"
    - "send {manager_name} my request for {start_date}"
    - I need some time off
    - "log {length_value} {length_unit} as {leave_type}"
    - "Mark me as away until {end_date}."
    - "how do I apply for {leave_type} leave"
    - "schedule time off between {start_date} and {end_date}"
    - "let my manager {manager_name} know I'm off {start_date}"
    - "is it ok to take {length_value} {length_unit} from {start_date}"
    - "Add a {leave_type} absence for me."

employee_directory_lookup:
  slots:
    person_name: {descriptions: [employee, Colleague looked up], list: person}
    contact_detail: {descriptions: [field, Detail wanted], values: [phone number, email, extension, job title, desk, manager, office address, start date, birthday, mobile]}
    department_name: {descriptions: [team, Department], values: [Sales, Human Resources, Finance, IT, Marketing, Legal, Customer Support, Operations, Research and Development, Purchasing]}
    office_name: {descriptions: [site, City of the office], list: city}
    role_title: {descriptions: [position, Colleague's job], list: occupation}
    group_type: {descriptions: [unit, Kind of organisational unit], values: [team, department, division, group, unit, office]}
  templates:
    - "what is the {contact_detail} for {person_name}"
    - "Find {person_name} in {department_name}."
    - "who is the {role_title} in the {office_name} {group_type}"
    - "I need the {department_name} {group_type} {contact_detail}"
    - "look up {person_name} {contact_detail}"
    - "show everyone in the {department_name} {group_type}"
    - "Can you give me the {contact_detail} of our {role_title}?"
    - "which {group_type} is {person_name} in"
    - "is there a {role_title} in {office_name}"
    - "{office_name} {department_name} {contact_detail}"
    - "get me {person_name} from the {office_name} {group_type}"
    - "Who runs {department_name} in {office_name}?"
    - "search for an employee named {person_name}"
    - "find a {role_title} on the {department_name} {group_type}"
    - open the staff directory
    - "does {person_name} still work in {office_name}"
    - "Tell me the {contact_detail} of {person_name} the {role_title}."
    - "list the people in my {group_type}"
    - "how do I reach {person_name}"
    - "I want the {contact_detail} for the {office_name} {role_title}"
    - "pull up the profile of {person_name}"
    - "What is my {contact_detail}?"

get_document_statement:
  slots:
    document_kind: {descriptions: [document, Kind of document], values: [statement, payslip, invoice, receipt, tax form, bill, certificate, contract, insurance card, pay stub]}
    issuer_name: {descriptions: [company, Who issued it], list: company}
    month: {descriptions: [for month, Month it covers], list: month}
    year: {descriptions: [for year, Year it covers], list: year}
    fetch_action: {descriptions: [action, What to do with it], values: [download, print, send, show, open, resend, save, view]}
    file_type: {descriptions: [format, File format], values: [PDF, spreadsheet, CSV, Word, paper, Excel]}
    target_address: {descriptions: [email, Where to send it], list: email}
    item_position: {descriptions: [which, Which one], values: [latest, last, first, previous, most recent, current]}
  templates:
    - "{fetch_action} my {item_position} {document_kind}"
    - "I need my {month} {year} {document_kind}"
    - "Can you {fetch_action} the {issuer_name} {document_kind} as a {file_type}?"
    - "{fetch_action} the {month} {document_kind} to {target_address}"
    - "where is my {year} {document_kind} from {issuer_name}"
    - "get me a {file_type} copy of the {item_position} {document_kind}"
    - "Please {fetch_action} every {document_kind} for {year}."
    - "{issuer_name} {document_kind} {month}"
    - "I want the {document_kind} at {target_address}"
    - "how do I {fetch_action} a {document_kind}"
    - "find the {item_position} {issuer_name} {document_kind}"
    - "Is the {month} {document_kind} ready?"
    - "{fetch_action} the {file_type} to {target_address}"
    - "I'd like the {year} {document_kind} in {file_type} format"
    - where are my documents
    - "can I {fetch_action} my {document_kind} for {month}"
    - "Forward the {item_position} one to {target_address}."
    - "give me the {document_kind} that {issuer_name} issued in {month} {year}"
    - "{item_position} {document_kind} {file_type}"
    - "help me {fetch_action} my {issuer_name} {document_kind}"
    - "I lost my {document_kind} for {year}"
    - "Let me {fetch_action} the {document_kind}."

schedule_interview_hire:
  slots:
    candidate_name: {descriptions: [applicant, Person to interview], list: person}
    position_name: {descriptions: [job, Job they applied for], list: occupation}
    meeting_type: {descriptions: [meeting, Kind of meeting], values: [interview, screening, call, assessment, chat, second round, trial day]}
    meeting_mode: {descriptions: [format, How it takes place], values: [phone, video, in person, Zoom, onsite, Teams]}
    start_time: {descriptions: [when, When it starts], list: moment}
    length: {descriptions: [duration, How long it lasts], list: duration}
    colleague: {descriptions: [interviewer, First name of the interviewer], list: first_name}
  templates:
    - "schedule a {meeting_type} with {candidate_name} {start_time}"
    - "Set up a {meeting_mode} {meeting_type} for the {position_name} job."
    - "can {colleague} meet {candidate_name} {start_time}"
    - "book {length} for a {position_name} {meeting_type}"
    - "I want to invite {candidate_name} to a {meeting_mode} {meeting_type}"
    - "add {colleague} to the {meeting_type} {start_time}"
    - "Please arrange a {meeting_type} lasting {length}."
    - "{candidate_name} {meeting_mode} {meeting_type} {start_time}"
    - "find {length} when {colleague} is free"
    - "we need to see {candidate_name} about the {position_name} role"
    - "put a {position_name} {meeting_type} on the calendar {start_time}"
    - "Make the {meeting_type} {meeting_mode}."
    - "ask {candidate_name} to join {colleague} for {length}"
    - "I'd like a {meeting_mode} slot {start_time}"
    - I need to meet a candidate
    - "create a {meeting_type} for the applicant {candidate_name}"
    - "Have {colleague} run the {position_name} {meeting_type}."
    - "send {candidate_name} a {meeting_type} invite"
    - "is there time {start_time} for a {meeting_type}"
    - "plan a {meeting_type} between {colleague} and {candidate_name}"
    - "reserve {length} {start_time} with {candidate_name}"
    - "Could you line up the next {position_name} candidate?"

rate_business_stars:
  slots:
    business_name: {descriptions: [place, Business being rated], list: venue}
    business_type: {descriptions: [kind, Kind of business], values: [salon, garage, clinic, shop, bank, pharmacy, gym, hotel, cafe, law firm, store]}
    mark_value: {descriptions: [score, Score given], values: ["1", "2", "3", "4", "5", one, two, three, four, five, "3.5"]}
    mark_unit: {descriptions: [unit, What the score is counted in], values: [stars, star, hearts, marks, thumbs up]}
    comment_description: {descriptions: [comment, What the customer says], values: [the staff were very friendly, I waited too long, it was clean and quiet, the prices are too high, they fixed it quickly, nobody answered the phone, I would go again, the service was poor]}
    visit_date: {descriptions: [date, When they visited], list: past_date}
  templates:
    - "give {business_name} {mark_value} {mark_unit}"
    - "I want to leave a {mark_value} {mark_unit} review for the {business_type}"
    - "Review {business_name} and say {comment_description}."
    - "the {business_type} I went to {visit_date} gets {mark_value} {mark_unit}"
    - "rate the {business_name} {business_type} a {mark_value}"
    - "write that {comment_description}"
    - "Can you post {mark_value} {mark_unit} for {business_name}?"
    - "I visited {business_name} {visit_date} and {comment_description}"
    - "{mark_value} {mark_unit} because {comment_description}"
    - "leave feedback for a {business_type} called {business_name}"
    - "I'd score my visit {visit_date} a {mark_value}"
    - "Tell the {business_type} that {comment_description}."
    - "{business_name} {mark_value} {mark_unit}"
    - "change my review of the {business_type} to {mark_value} {mark_unit}"
    - I want to write a review
    - "put {business_name} down for {mark_value} {mark_unit}"
    - "Please rate the {business_type} from {visit_date}."
    - "add a comment that {comment_description}"
    - "I think {business_name} deserves {mark_value}"
    - "how do I review a {business_type}"
    - "submit {mark_value} {mark_unit} for my trip to {business_name} {visit_date}"
    - "That {business_type} was worth {mark_value} {mark_unit}."

score_support_survey:
  slots:
    target_kind: {descriptions: [what is scored, Thing being scored], values: [call, chat, service, agent, delivery, repair, visit, experience, answer, technician]}
    target_ref: {descriptions: [which, Which one is meant], values: [my last, the previous, today's, my recent, yesterday's, the first, that]}
    agent_name: {descriptions: [agent, First name of the agent], list: first_name}
    company_name: {descriptions: [company, Company giving the service], list: company}
    score_number: {descriptions: [score, Score given], values: ["0", "2", "5", "7", "8", "9", "10", six, eight, ten, three]}
    scale_limit: {descriptions: [out of, Top of the scale], values: ["10", ten, "100", twenty, a hundred]}
    satisfaction_level: {descriptions: [feeling, How satisfied they are], values: [very satisfied, satisfied, unhappy, disappointed, happy, neutral, very dissatisfied, pleased]}
  templates:
    - "score {target_ref} {target_kind} {score_number} out of {scale_limit}"
    - "I am {satisfaction_level} with the {company_name} {target_kind}"
    - "Give {agent_name} a {score_number}."
    - "{target_ref} {target_kind} with {agent_name} was a {score_number}"
    - "I would give {company_name} {score_number} on a scale up to {scale_limit}"
    - "mark me as {satisfaction_level}"
    - "Can I leave feedback on {target_ref} {company_name} {target_kind}?"
    - "{score_number} out of {scale_limit} for {agent_name}"
    - "tell {company_name} I was {satisfaction_level} with {agent_name}"
    - "put a {score_number} for the {target_kind}"
    - "I want to score the {target_kind} from {company_name}"
    - "I'm {satisfaction_level}, so {score_number} out of {scale_limit}."
    - "record a {score_number} for {target_ref} {target_kind}"
    - "{agent_name} from {company_name} gets a {score_number}"
    - I want to take the survey
    - "is the {target_kind} scored out of {scale_limit}"
    - "Please note I was {satisfaction_level} after {target_ref} {target_kind}."
    - "change my score for {agent_name} to {score_number}"
    - "{company_name} {target_kind} {score_number} of {scale_limit}"
    - "let me grade {target_ref} {target_kind}"
    - "overall I feel {satisfaction_level} about {company_name}"
    - "My score is {score_number}."

make_complaint_voice:
  slots:
    company: {descriptions: [business, Company complained about], list: company}
    subject_type: {descriptions: [about, What the complaint is about], values: [bill, delivery, order, service, product, employee, refund, website, repair, contract]}
    problem_attribute: {descriptions: [fault, What was wrong with it], values: [late, wrong, rude, broken, missing, incorrect, slow, damaged, unfair]}
    incident_date: {descriptions: [date, When it happened], list: past_date}
    branch_location: {descriptions: [branch, City of the branch], list: city}
    remedy_choice: {descriptions: [wanted, What the customer wants], values: [my money back, an apology, a replacement, a discount, a call back, compensation, an explanation]}
  templates:
    - "I want to complain about my {company} {subject_type}"
    - "The {subject_type} was {problem_attribute} and I want {remedy_choice}."
    - "file a complaint against {company} in {branch_location}"
    - "report a {problem_attribute} {subject_type} from {incident_date}"
    - "can I get {remedy_choice} from {company}"
    - "I had a problem at the {branch_location} branch {incident_date}"
    - "Tell {company} the {subject_type} was {problem_attribute}."
    - "ask for {remedy_choice} for the {problem_attribute} {subject_type}"
    - "{company} {problem_attribute} {subject_type} complaint"
    - "how do I complain to {company}"
    - "I am not happy with the {subject_type} I got {incident_date}"
    - "Please raise an issue about a {subject_type} in {branch_location}."
    - "I would like {remedy_choice} for what happened {incident_date}"
    - "the {branch_location} {company} gave me a {problem_attribute} {subject_type}"
    - I have a complaint
    - "who do I talk to about a {problem_attribute} {subject_type}"
    - "Write to {company} asking for {remedy_choice}."
    - "log a {subject_type} complaint for {incident_date}"
    - "my {subject_type} is still {problem_attribute}"
    - "help me report the store in {branch_location}"
    - "I need to dispute a {subject_type} with {company}"
    - "Can you open a complaint about the {subject_type}?"

contact_support_connect:
  slots:
    company_name: {descriptions: [company, Company to contact], list: company}
    department_type: {descriptions: [team, Department wanted], values: [billing, sales, technical support, customer service, returns, claims, fraud, accounts, cancellations]}
    staff_kind: {descriptions: [person, Kind of person wanted], values: [agent, manager, human, representative, supervisor, advisor, operator, specialist]}
    channel_mode: {descriptions: [channel, How to get in touch], values: [phone, chat, email, text, video call, WhatsApp]}
    language: {descriptions: [in, Language wanted], list: language}
    callback_time: {descriptions: [when, When to be contacted], list: moment}
    phone_number: {descriptions: [number, Number to call back], list: phone}
  templates:
    - "I want to talk to a {staff_kind}"
    - "Connect me to {company_name} {department_type}."
    - "can I reach {company_name} by {channel_mode}"
    - "have a {department_type} {staff_kind} call me {callback_time}"
    - "I need a {language} speaking {staff_kind}"
    - "call me back on {phone_number} {callback_time}"
    - "Is there {channel_mode} help in {language}?"
    - "get me a {staff_kind} at {company_name}"
    - "{company_name} {department_type} {channel_mode}"
    - "ask {department_type} to ring {phone_number}"
    - "can I speak with a {staff_kind} over {channel_mode} {callback_time}"
    - "Please transfer me to the {department_type} department."
    - "does {company_name} have {department_type} in {language}"
    - "my number is {phone_number} and I prefer {channel_mode}"
    - I need help with something
    - "how do I contact {company_name}"
    - "Put me through to someone who speaks {language}."
    - "schedule a callback from {company_name} {callback_time}"
    - "let me speak to the {department_type} {staff_kind}"
    - "tell the {staff_kind} to use {phone_number}"
    - "is {department_type} open {callback_time}"
    - "Start a {channel_mode} with a {company_name} {staff_kind}."

cancel_subscription_trim:
  slots:
    service_name: {descriptions: [service, Service subscribed to], list: app}
    product_type: {descriptions: [kind, Word for the subscription], values: [subscription, membership, plan, trial, account, pass, contract]}
    manage_action: {descriptions: [action, What to do with it], values: [cancel, pause, end, renew, stop, restart, suspend, resume]}
    billing_mode: {descriptions: [cycle, How often it is billed], values: [monthly, annual, yearly, weekly, quarterly]}
    effective_date: {descriptions: [date, When it takes effect], list: date}
    price: {descriptions: [cost, What it costs], list: money}
  templates:
    - "{manage_action} my {service_name} {product_type}"
    - "I want to {manage_action} {service_name} {effective_date}"
    - "Can you {manage_action} the {billing_mode} {product_type}?"
    - "{manage_action} the {product_type} that costs {price}"
    - "how do I {manage_action} a {service_name} {billing_mode} {product_type}"
    - "Please {manage_action} my {product_type} from {effective_date}."
    - "I don't want to pay {price} for {service_name} anymore"
    - "{service_name} {manage_action} {product_type}"
    - "help me {manage_action} the {price} {billing_mode} charge"
    - "I need to {manage_action} my {product_type} with {service_name}"
    - "is it possible to {manage_action} it {effective_date}"
    - "I'd like to {manage_action} {billing_mode} billing for {service_name}."
    - "make sure I'm not charged {price} {effective_date}"
    - "go ahead and {manage_action} {service_name}"
    - what am I paying for
    - "my {service_name} {product_type} runs out {effective_date}, {manage_action} it"
    - "Will I get the {price} back if I {manage_action}?"
    - "{manage_action} every {billing_mode} {product_type} I have"
    - "I no longer use my {service_name} {product_type}"
    - "can I {manage_action} the app {service_name}"
    - "Remind me to {manage_action} the {product_type} {effective_date}."
    - "{manage_action} it now please"

start_subscription_join:
  slots:
    content_title: {descriptions: [title, Title subscribed to], list: title}
    content_type: {descriptions: [kind, Kind of publication], values: [magazine, newsletter, podcast, newspaper, channel, journal, blog, course]}
    tier_level: {descriptions: [plan, Plan wanted], values: [basic, premium, family, student, digital, free, standard, all access]}
    term_count: {descriptions: [number, Number giving the length], list: count}
    term_unit: {descriptions: [unit, Unit of the length], values: [months, years, weeks, issues, month, year]}
    subscriber_name: {descriptions: [for, Person who gets it], list: person}
    payment: {descriptions: [method, How to pay], list: payment}
  templates:
    - "subscribe to {content_title}"
    - "I want the {tier_level} plan for the {content_type} {content_title}"
    - "Sign me up for {term_count} {term_unit} of {content_title}."
    - "get {subscriber_name} a {content_type} subscription"
    - "can I pay for the {content_title} {content_type} with {payment}"
    - "start a {term_count} {term_unit} {tier_level} subscription"
    - "Please subscribe {subscriber_name} to {content_title}."
    - "I'd like to join a {content_type} called {content_title}"
    - "{content_title} {tier_level} subscription"
    - "buy {term_count} {term_unit} using {payment}"
    - "how much is the {content_type} for {term_count} {term_unit}"
    - "Add the {content_title} {content_type} to my subscriptions."
    - "give {subscriber_name} {term_count} {term_unit} of {tier_level}"
    - "use {payment} for the {tier_level} plan"
    - I want to subscribe
    - "is there a {tier_level} version of {content_title}"
    - "Order the {content_type} in the name of {subscriber_name}."
    - "follow the {content_type} {content_title}"
    - "I need a {tier_level} {content_type} subscription"
    - "charge {payment} and start {content_title}"
    - "can you sign me up to that {content_type}"
    - "Put me on {content_title} for {term_count} {term_unit}."

change_phone_plan:
  slots:
    carrier_name: {descriptions: [network, Mobile carrier], values: [Verizon, AT&T, Vodafone, T-Mobile, EE, O2, Rogers, Telstra, Cricket, Boost Mobile]}
    plan_type: {descriptions: [kind, Kind of plan], values: [prepaid, unlimited, family, SIM only, international, business, pay monthly, data only]}
    data_value: {descriptions: [amount, Number of data units], values: ["1", "2", "5", "10", "20", "50", "100", five, fifteen, thirty]}
    data_unit: {descriptions: [unit, Unit of the allowance], values: [GB, gigs, gigabytes, minutes, texts, MB]}
    line_count: {descriptions: [lines, Number of lines], list: count}
    price_limit: {descriptions: [budget, Most to pay], list: money}
    change_kind: {descriptions: [action, What to do with the plan], values: [upgrade, downgrade, switch, change, move]}
  templates:
    - "{change_kind} me to a {plan_type} plan"
    - "I want a {carrier_name} plan with {data_value} {data_unit}"
    - "Is there a {plan_type} plan under {price_limit}?"
    - "find a plan for {line_count} lines on {carrier_name}"
    - "{change_kind} my plan to {data_value} {data_unit}"
    - "{carrier_name} {plan_type} plans"
    - "Can I get {data_value} {data_unit} for {price_limit}?"
    - "I need {line_count} {plan_type} lines"
    - "how do I {change_kind} my {carrier_name} plan"
    - "show me {plan_type} {data_value} {data_unit} deals"
    - "what does {carrier_name} charge for {line_count} phones"
    - "Please {change_kind} to something below {price_limit}."
    - "I'd like more {data_unit} on my plan"
    - "compare {plan_type} plans for {line_count} people up to {price_limit}"
    - what plans do you have
    - "can you {change_kind} all {line_count} lines"
    - "Give me the {data_value} {data_unit} {carrier_name} plan."
    - "I want to {change_kind} to {carrier_name}"
    - "which {plan_type} plan has the most {data_unit}"
    - "keep my bill under {price_limit}"
    - "help me {change_kind} my {plan_type} contract"
    - "Does {carrier_name} have a {price_limit} plan?"

check_usage_meter:
  slots:
    resource_type: {descriptions: [what, What is being used], values: [data, electricity, water, gas, minutes, storage, energy, texts, hotspot]}
    date_range: {descriptions: [period, Time span], list: period}
    provider_name: {descriptions: [provider, Company supplying it], list: company}
    measure_unit: {descriptions: [unit, Unit to show], values: [gigabytes, kilowatt hours, gallons, dollars, litres, therms, percent, pounds]}
    user_ref: {descriptions: [who, Relative whose use it is], list: relative}
    quantity_kind: {descriptions: [figure, Which figure is wanted], values: [remaining, total, average, daily, estimated, peak]}
  templates:
    - "how much {resource_type} have I used {date_range}"
    - "Show my {quantity_kind} {resource_type} in {measure_unit}."
    - "check my {provider_name} {resource_type} usage"
    - "how much {resource_type} did my {user_ref} use {date_range}"
    - "what is my {quantity_kind} usage with {provider_name}"
    - "{resource_type} usage {date_range}"
    - "Can you tell me how many {measure_unit} we used {date_range}?"
    - "I want to see the {quantity_kind} {resource_type} for my {user_ref}"
    - "give me {provider_name} usage in {measure_unit}"
    - "did I go over on {resource_type} {date_range}"
    - "Look up my {quantity_kind} {provider_name} {resource_type}."
    - "is my {user_ref} using a lot of {resource_type}"
    - "how many {measure_unit} of {resource_type} do I have"
    - "what does {provider_name} say I used {date_range}"
    - show me my usage
    - "I need the {quantity_kind} figure {date_range}"
    - "Compare my {resource_type} with my {user_ref}."
    - "get a {resource_type} report from {provider_name}"
    - "{quantity_kind} {resource_type} {measure_unit}"
    - "tell me if I'm low on {resource_type}"
    - "how many {measure_unit} has my {user_ref} used"
    - "What was our {resource_type} use {date_range}?"

report_outage_grid:
  slots:
    service_type: {descriptions: [utility, Service that is down], values: [power, internet, water, gas, cable, phone, electricity, wifi, TV, heating]}
    fault_kind: {descriptions: [problem, What is wrong], values: [down, out, slow, "off", not working, cutting out, disconnected]}
    street_address: {descriptions: [address, Address affected], list: address}
    district: {descriptions: [area, Part of town], list: neighbourhood}
    city: {descriptions: [town, Town affected], list: city}
    provider: {descriptions: [company, Company supplying it], list: company}
    duration: {descriptions: [for, How long it has lasted], list: duration}
  templates:
    - "my {service_type} is {fault_kind}"
    - "Report a {service_type} outage at {street_address}."
    - "is {provider} {fault_kind} in {city}"
    - "the {service_type} has been {fault_kind} for {duration}"
    - "are there {service_type} problems in {district} {city}"
    - "tell {provider} we have no {service_type}"
    - "When will the {service_type} be back in {district}?"
    - "{provider} {service_type} outage {city}"
    - "I live at {street_address} and the {service_type} is {fault_kind}"
    - "we have had no {service_type} for {duration}"
    - "can you check {provider} service at {street_address}"
    - "Why is the {service_type} {fault_kind} in {district}?"
    - "I want to report {fault_kind} {service_type}"
    - "send someone to {street_address} in {city}"
    - is there an outage
    - "{provider} has been {fault_kind} for {duration}"
    - "Show me outages near {district}."
    - "my {provider} {service_type} stopped {duration} ago"
    - "is anyone else in {city} without {service_type}"
    - "let them know the {service_type} is {fault_kind} at {street_address}"
    - "check the status of {service_type} in {city}"
    - "Please fix my {service_type}."

start_service_movein:
  slots:
    utility_kind: {descriptions: [service, Service to arrange], values: [electricity, gas, water, broadband, internet, trash pickup, cable, landline, sewer]}
    request_action: {descriptions: [action, What to do with the service], values: [start, stop, connect, disconnect, set up, transfer, turn on, shut off]}
    new_address: {descriptions: [to, Address being moved to], list: address}
    old_address: {descriptions: [from, Address being left], list: address}
    move_date: {descriptions: [date, Day of the change], list: date}
    supplier_name: {descriptions: [company, Supplier], list: company}
    holder_name: {descriptions: [name, Name on the account], list: person}
  templates:
    - "{request_action} {utility_kind} at {new_address}"
    - "I am moving from {old_address} to {new_address} {move_date}"
    - "Can you {request_action} my {supplier_name} {utility_kind} {move_date}?"
    - "put the {utility_kind} in the name of {holder_name}"
    - "I am leaving {old_address}, please {request_action} the {utility_kind}"
    - "I need {utility_kind} by {move_date}"
    - "Does {supplier_name} serve {new_address}?"
    - "{request_action} service for {holder_name} {move_date}"
    - "tell {supplier_name} I no longer live at {old_address}"
    - "how do I {request_action} {utility_kind} with {supplier_name}"
    - "open a {utility_kind} account for {holder_name} at {new_address}"
    - "My last day at {old_address} is {move_date}."
    - "I want to {request_action} the {utility_kind}"
    - "{supplier_name} {utility_kind} {new_address}"
    - I am moving house
    - "this is {holder_name} and I'd like to {request_action} service"
    - "Move my {utility_kind} from {old_address}."
    - "can I get {utility_kind} at my new place {move_date}"
    - "please ask {supplier_name} to {request_action} it"
    - "we move into {new_address} {move_date}"
    - "schedule the {utility_kind} for {move_date}"
    - "Add {holder_name} to the {supplier_name} account."

update_profile_details:
  slots:
    field_name: {descriptions: [field, Detail to change], values: [address, phone number, email, last name, password, username, billing address, date of birth, PIN, emergency contact]}
    edit_action: {descriptions: [action, What to do with it], values: [change, update, correct, edit, reset, remove, add]}
    company: {descriptions: [service, Company holding the account], list: company}
    record_type: {descriptions: [record, Kind of record], values: [account, profile, policy, membership, card, file]}
    address_value: {descriptions: [new address, New address], list: address}
    phone_value: {descriptions: [new number, New phone number], list: phone}
    email_value: {descriptions: [new email, New email], list: email}
  templates:
    - "{edit_action} my {field_name}"
    - "I want to {edit_action} the {field_name} on my {company} {record_type}"
    - "My new {field_name} is {address_value}."
    - "{edit_action} my {field_name} to {phone_value}"
    - "use {email_value} for my {record_type}"
    - "tell {company} I moved to {address_value}"
    - "Can you {edit_action} my {company} {field_name}?"
    - "put {phone_value} on the {record_type}"
    - "set the {field_name} to {email_value}"
    - "how do I {edit_action} my {record_type} {field_name}"
    - "I now live at {address_value}, please {edit_action} my {record_type}"
    - "Give {company} my new {field_name}, {phone_value}."
    - "the {field_name} on my {record_type} is wrong"
    - "{company} should write to {email_value}"
    - my details have changed
    - "{edit_action} {field_name} {address_value}"
    - "Please {edit_action} my {record_type} with {email_value}."
    - "you can reach me on {phone_value} from now on"
    - "I need to {edit_action} a {field_name} at {company}"
    - "what {field_name} is on my {record_type}"
    - "help me {edit_action} my {company} {record_type}"
    - "I forgot my {field_name}."

book_technician_visit:
  slots:
    worker_type: {descriptions: [professional, Kind of worker], values: [technician, engineer, installer, plumber, electrician, inspector, meter reader]}
    job_kind: {descriptions: [job, What they should do], values: [install, repair, replace, check, inspect, fix, move, service]}
    equipment_name: {descriptions: [equipment, Thing to work on], values: [router, meter, boiler, cable box, modem, water heater, satellite dish, alarm, thermostat, phone line]}
    brand: {descriptions: [make, Brand of the equipment], list: brand}
    date: {descriptions: [day, Day of the visit], list: date}
    time_range: {descriptions: [window, Part of the day], values: [morning, afternoon, evening, early morning, late afternoon, midday]}
    address: {descriptions: [where, Address of the visit], list: address}
  templates:
    - "send a {worker_type} to {job_kind} my {equipment_name}"
    - "I need a {worker_type} {date} in the {time_range}"
    - "Can someone {job_kind} the {brand} {equipment_name} at {address}?"
    - "book a {time_range} {worker_type} visit"
    - "{job_kind} my {equipment_name} {date}"
    - "is a {worker_type} available to come to {address}"
    - "Schedule a {brand} {worker_type} for {date}."
    - "I want someone to {job_kind} a {equipment_name} in the {time_range}"
    - "get a {worker_type} out to {address} {date}"
    - "{equipment_name} {worker_type} {date} {time_range}"
    - "when can you {job_kind} my {brand} {equipment_name}"
    - "Please arrange a visit for the {equipment_name}."
    - "I am home {date} {time_range}"
    - "my {brand} {equipment_name} needs a {worker_type}"
    - I need someone to come out
    - "the address is {address} and {time_range} is best"
    - "Could a {worker_type} {job_kind} it {date}?"
    - "make an appointment to {job_kind} the {equipment_name}"
    - "find a {worker_type} who knows {brand}"
    - "I'd like the {worker_type} to come in the {time_range}"
    - "how soon can a {worker_type} look at my {equipment_name}"
    - "Set up a home visit at {address}."

top_up_credit:
  slots:
    topup_amount: {descriptions: [amount, How much to add], list: money}
    target_type: {descriptions: [what, Thing being topped up], values: [phone, SIM, travel card, meter, wallet, prepaid card, account, lunch card]}
    owner_name: {descriptions: [whose, First name of the owner], list: first_name}
    network_name: {descriptions: [provider, Provider of the credit], values: [Vodafone, Lyca, Oyster, T-Mobile, Airtel, Three, MetroCard, Digicel, Orange, Tracfone]}
    number: {descriptions: [phone, Number to top up], list: phone}
    payment_choice: {descriptions: [method, How to pay], list: payment}
  templates:
    - "top up my {target_type} with {topup_amount}"
    - "Add {topup_amount} to the {network_name} {target_type}."
    - "recharge {number} using {payment_choice}"
    - "can you put {topup_amount} on the {target_type} for {owner_name}"
    - "I want {topup_amount} of {network_name} credit"
    - "send {owner_name} {topup_amount} of credit"
    - "Please reload my {target_type} with {payment_choice}."
    - "{network_name} {number} {topup_amount}"
    - "buy credit for {owner_name} on {network_name}"
    - "my {target_type} needs {topup_amount}"
    - "load {topup_amount} onto {number}"
    - "Can I top up a {network_name} {target_type} by {payment_choice}?"
    - "I need to refill the {target_type}"
    - "use {payment_choice} to add {topup_amount}"
    - I have run out of credit
    - "top up {owner_name} at {number}"
    - "How do I add money to my {network_name} {target_type}?"
    - "give the {target_type} another {topup_amount}"
    - "pay with {payment_choice} and recharge {owner_name}"
    - "the number to top up is {number}"
    - "I'd like a {topup_amount} {network_name} top up"
    - "Put some money on my {target_type}."

donate_money_giving:
  slots:
    charity_name: {descriptions: [charity, Charity that gets the gift], values: [the Red Cross, UNICEF, Oxfam, Save the Children, St Jude, World Wildlife Fund, Doctors Without Borders, Habitat for Humanity, Cancer Research UK, Meals on Wheels, the Salvation Army]}
    gift_value: {descriptions: [number, Number of currency units], list: large_count}
    gift_unit: {descriptions: [currency, Currency of the gift], list: currency}
    cause_category: {descriptions: [cause, Cause supported], values: [hunger, education, animal welfare, disaster relief, cancer research, climate, homelessness, refugees, clean water, mental health]}
    frequency: {descriptions: [how often, How often to give], list: frequency}
    tribute_name: {descriptions: [in honour of, Person the gift honours], list: person}
  templates:
    - "donate {gift_value} {gift_unit} to {charity_name}"
    - "I want to give to {cause_category} {frequency}"
    - "Can you make a donation in memory of {tribute_name}?"
    - "give {charity_name} {gift_value} {gift_unit} {frequency}"
    - "send {gift_value} {gift_unit} for {cause_category}"
    - "I'd like to support {charity_name}"
    - "Donate to {charity_name} in honor of {tribute_name}."
    - "set up a {cause_category} donation of {gift_value}"
    - "can I give to {charity_name} in {gift_unit}"
    - "{charity_name} {cause_category} donation"
    - "make a gift of {gift_value} {gift_unit} on behalf of {tribute_name}"
    - "Please donate {gift_value} {frequency}."
    - "how do I give to the charity {charity_name}"
    - "put my money towards {cause_category}"
    - I want to make a donation
    - "pledge {gift_value} {gift_unit} to the {cause_category} appeal"
    - "Start giving to {charity_name} {frequency}."
    - "dedicate my {cause_category} gift to {tribute_name}"
    - "contribute {gift_value} to {charity_name} please"
    - "help me donate some {gift_unit}"
    - "I need to send {charity_name} a donation from {tribute_name}"
    - "Is it possible to give {frequency}?"

find_volunteering_hands:
  slots:
    activity_type: {descriptions: [activity, What they want to do], values: [tutoring, gardening, fundraising, cooking, driving, mentoring, dog walking, cleaning up, coaching, reading]}
    organisation_kind: {descriptions: [place kind, Kind of organisation], values: [food bank, animal shelter, hospital, school, library, charity shop, care home, church, museum, soup kitchen]}
    organisation_name: {descriptions: [name, Name of the organisation], list: venue}
    location: {descriptions: [city, Where to volunteer], list: city}
    day: {descriptions: [weekday, Day they are free], list: weekday}
    group_count: {descriptions: [people, How many volunteers], list: count}
    distance_range: {descriptions: [within, How far they will travel], list: distance}
  templates:
    - "find volunteer work at a {organisation_kind} in {location}"
    - "I want to help with {activity_type} on {day}"
    - "Does {organisation_name} need {group_count} volunteers?"
    - "{activity_type} volunteering {location}"
    - "is there a {organisation_kind} within {distance_range}"
    - "sign me up at the {organisation_name} {organisation_kind} for {day}"
    - "Show {activity_type} opportunities less than {distance_range} away."
    - "where can {group_count} people volunteer in {location}"
    - "can I do {activity_type} at {organisation_name}"
    - "I am free {day} to work at a {organisation_kind}"
    - "look for a {organisation_kind} called {organisation_name}"
    - "We are a group of {group_count} interested in {activity_type}."
    - "search within {distance_range} of {location}"
    - "any {day} {organisation_kind} shifts"
    - I would like to volunteer
    - "register {group_count} of us with {organisation_name} on {day}"
    - "Which {organisation_kind} needs help with {activity_type}?"
    - "find me something in {location} on {day}"
    - "I can travel {distance_range} for {activity_type}"
    - "how do I volunteer at {organisation_name} in {location}"
    - "list {location} {organisation_kind} openings"
    - "Can you find a {organisation_kind} for me?"

find_lawyer_counsel:
  slots:
    professional_type: {descriptions: [professional, Kind of adviser], values: [lawyer, attorney, solicitor, accountant, notary, financial advisor, mediator, tax advisor, paralegal]}
    practice_category: {descriptions: [field, Field of work], values: [divorce, immigration, criminal, real estate, employment, injury, bankruptcy, estate planning, small business, family]}
    firm_name: {descriptions: [firm, Name of a firm], values: [Baker and Stone, Morgan & Morgan, Irwin Mitchell, H&R Block, Slater and Gordon, Hill Law Group, Jones Day, Carter Legal, Edward Jones, the Law Offices of Lee and Park]}
    city: {descriptions: [town, City to search], list: city}
    region: {descriptions: [state, State or province], list: region}
    fee_limit: {descriptions: [budget, Most to pay], list: money}
    rank_attribute: {descriptions: [quality, Quality wanted], values: [best, cheap, experienced, top, good, affordable, licensed, well reviewed]}
  templates:
    - "find a {practice_category} {professional_type} in {city}"
    - "Who is the {rank_attribute} {professional_type} in {region}?"
    - "I need a {professional_type} for under {fee_limit}"
    - "does {firm_name} handle {practice_category} cases"
    - "{rank_attribute} {practice_category} {professional_type} {city} {region}"
    - "book a consultation with a {professional_type} at {firm_name}"
    - "Can you recommend a {rank_attribute} {professional_type}?"
    - "is there a {firm_name} office in {city}"
    - "I want {practice_category} advice for less than {fee_limit}"
    - "search {region} for a {practice_category} {professional_type}"
    - "show me a {professional_type} near {city} charging {fee_limit} an hour"
    - "Look up the firm {firm_name}."
    - "I'm looking for a {rank_attribute} {practice_category} firm"
    - "get me a {city} {professional_type}"
    - I need legal help
    - "can {firm_name} work in {region}"
    - "Where can I talk to a {professional_type} about {practice_category}?"
    - "my budget for a {professional_type} is {fee_limit}"
    - "list {rank_attribute} firms in {city}, {region}"
    - "connect me with a {firm_name} {professional_type}"
    - "help me hire a {practice_category} {professional_type}"
    - "Is {firm_name} {rank_attribute}?"

renew_document_civic:
  slots:
    document_type: {descriptions: [document, Official document], values: [passport, driver's license, ID card, visa, vehicle registration, residence permit, work permit, birth certificate, parking permit, green card]}
    request_kind: {descriptions: [action, What to do], values: [renew, replace, apply for, get, update, order, extend]}
    holder_ref: {descriptions: [whose, Whose document it is], values: [my, my son's, our, my wife's, her, his, my daughter's]}
    country: {descriptions: [nation, Country that issues it], list: country}
    state: {descriptions: [region, State that issues it], list: region}
    processing_mode: {descriptions: [speed, How quickly], values: [expedited, standard, urgent, same day, fast track, regular]}
    deadline: {descriptions: [by, When it is needed], list: date}
  templates:
    - "{request_kind} {holder_ref} {document_type}"
    - "How do I {request_kind} a {document_type} in {state}?"
    - "I need a {document_type} for {country} by {deadline}"
    - "can I {request_kind} {holder_ref} {document_type} with {processing_mode} service"
    - "{state} {document_type} {processing_mode}"
    - "{holder_ref} {document_type} expires {deadline}"
    - "I want to {request_kind} a {country} {document_type}."
    - "how much is a {processing_mode} {document_type}"
    - "what do I need to {request_kind} {holder_ref} {state} {document_type}"
    - "can I {request_kind} it from {country}"
    - "start a {processing_mode} application for {holder_ref} {document_type}"
    - "Will the {document_type} arrive before {deadline}?"
    - "help me {request_kind} a {document_type} online"
    - "I moved to {state} and need a new {document_type}"
    - what forms do I need
    - "is there {processing_mode} processing in {country}"
    - "Please {request_kind} the {document_type} by {deadline}."
    - "where can I {request_kind} {holder_ref} {document_type}"
    - "I lost {holder_ref} {document_type} in {country}"
    - "book a time to {request_kind} a {document_type} {deadline}"
    - "how long does a {state} {document_type} take"
    - "I'd like to {request_kind} it."

office_hours_lookup:
  slots:
    office_type: {descriptions: [office, Kind of office], values: [post office, DMV, bank, library, town hall, courthouse, embassy, tax office, police station, job centre, clinic]}
    office_name: {descriptions: [name, Name of the place], list: landmark}
    town: {descriptions: [city, Town of the office], list: city}
    info_kind: {descriptions: [detail, What the user wants to know], values: [hours, address, phone number, opening time, closing time, wait time, website, email]}
    day: {descriptions: [date, Day asked about], list: date}
    state_value: {descriptions: [open or closed, State asked about], values: [open, closed, busy, shut, quiet]}
  templates:
    - "what are the {office_type} {info_kind} in {town}"
    - "Is the {office_type} {state_value} {day}?"
    - "give me the {info_kind} for the {office_type} near {office_name}"
    - "{town} {office_type} {info_kind}"
    - "is {office_name} {state_value} {day}"
    - "I need the {info_kind} of the {town} {office_type}"
    - "When is the {office_type} by {office_name} {state_value}?"
    - "look up the {office_name} {info_kind}"
    - "what is the {office_type} {info_kind} {day}"
    - "can you check if the {town} {office_type} is {state_value}"
    - "find the {info_kind} for {office_name} in {town}"
    - "Tell me the {info_kind} please."
    - "will the {office_type} in {town} be {state_value} {day}"
    - "I want to go to the {office_type} {day}"
    - when can I come in
    - "show me the {office_type} {info_kind}"
    - "Which {office_type} is {state_value} right now?"
    - "get the {day} {info_kind} for {office_name}"
    - "do you know the {info_kind} of the {office_type}"
    - "is there a {office_type} at {office_name}"
    - "search for {office_type} {info_kind} near {town}"
    - "How late is the {office_type} {state_value}?"

pay_ticket_citation:
  slots:
    penalty_type: {descriptions: [kind, Kind of violation], values: [parking, speeding, toll, red light, traffic, littering, library, bus lane]}
    notice_kind: {descriptions: [notice, Word for the notice], values: [ticket, fine, citation, penalty, notice, fee, violation]}
    notice_number: {descriptions: [reference, Number on the notice], list: code}
    city_name: {descriptions: [city, City that issued it], list: city}
    amount: {descriptions: [sum, Amount owed], list: money}
    issue_date: {descriptions: [date, When it was issued], list: past_date}
    response_choice: {descriptions: [action, What to do about it], values: [pay, contest, appeal, dispute, look up, settle, check]}
  templates:
    - "{response_choice} my {penalty_type} {notice_kind}"
    - "I want to {response_choice} {notice_kind} number {notice_number}"
    - "I got a {amount} {penalty_type} {notice_kind} in {city_name}."
    - "can I {response_choice} the {notice_kind} from {issue_date}"
    - "{city_name} {penalty_type} {notice_kind} {notice_number}"
    - "how do I {response_choice} a {notice_kind} in {city_name}"
    - "Please {response_choice} the {amount} {notice_kind}."
    - "I received a {penalty_type} {notice_kind} {issue_date}"
    - "{response_choice} {notice_number} for {amount}"
    - "do I have a {notice_kind} in {city_name}"
    - "help me {response_choice} a {city_name} {penalty_type} {notice_kind}"
    - "Why is my {notice_kind} {amount}?"
    - "the {notice_kind} was issued {issue_date} in {city_name}"
    - "I need to {response_choice} it, the number is {notice_number}"
    - how much do I owe
    - "when is the {penalty_type} {notice_kind} due"
    - "I'd like to {response_choice} the one I got {issue_date}."
    - "is {notice_number} a {penalty_type} {notice_kind}"
    - "where can I {response_choice} a {amount} {notice_kind}"
    - "find my {notice_kind} dated {issue_date}"
    - "can you {response_choice} that {notice_kind} for me"
    - "Show me the {penalty_type} {notice_kind}."

open_account_starter:
  slots:
    product_category: {descriptions: [kind, Kind of account], values: [savings, checking, business, student, joint, retirement, investment, current, children's]}
    bank: {descriptions: [institution, Bank to open it with], values: [Chase, Monzo, Fidelity, Barclays, Vanguard, Bank of America, Nationwide, Charles Schwab, ING, Lloyds, Chime]}
    account_title: {descriptions: [name, Name to give the account], list: nickname}
    deposit_amount: {descriptions: [opening deposit, Money to start with], list: money}
    feature_attribute: {descriptions: [feature, Feature wanted], values: [no fees, high interest, free overdraft, cashback, a debit card, no minimum balance, online banking, instant access]}
    coholder_name: {descriptions: [with, Other account holder], list: person}
  templates:
    - "open a {product_category} account"
    - "I want a {bank} {product_category} account with {feature_attribute}"
    - "Can you create an account called {account_title}?"
    - "start a {product_category} account with {deposit_amount}"
    - "open an account at {bank} for me and {coholder_name}"
    - "which account has {feature_attribute}"
    - "Set up a {product_category} account named {account_title} and put in {deposit_amount}."
    - "does {bank} offer {feature_attribute}"
    - "add {coholder_name} to the new {account_title} account"
    - "is {deposit_amount} enough to open one at {bank}"
    - "I need a new {product_category} account for {coholder_name}"
    - "Name it {account_title}."
    - "sign me up for {bank} {product_category}"
    - "I'd like {feature_attribute} and I can deposit {deposit_amount}"
    - I want to become a customer
    - "make a {account_title} {product_category} account"
    - "How do I open a {product_category} account with {bank}?"
    - "can {coholder_name} and I share an account with {feature_attribute}"
    - "fund the {account_title} account with {deposit_amount}"
    - "{product_category} account {feature_attribute}"
    - "apply for an account with the bank {bank}"
    - "Help me start a {product_category} account."

save_payee_favourites:
  slots:
    payee_name: {descriptions: [payee, Person to save], list: person}
    biller_name: {descriptions: [company, Company to save], list: company}
    list_name: {descriptions: [list, User's own list], list: nickname}
    entry_type: {descriptions: [kind, What it is saved as], values: [payee, contact, biller, recipient, beneficiary, supplier, favourite]}
    list_action: {descriptions: [action, What to do], values: [add, save, put, move, copy]}
    account_number: {descriptions: [number, Account number of the payee], list: code}
  templates:
    - "{list_action} {payee_name} as a {entry_type}"
    - "Can you {list_action} {biller_name} to my {list_name} list?"
    - "{list_action} the {entry_type} {payee_name} with account {account_number}"
    - "I want to {list_action} this {entry_type} to {list_name}"
    - "new {entry_type} {biller_name} {account_number}"
    - "Please {list_action} {payee_name} in the group called {list_name}."
    - "{list_action} {biller_name} as a new {entry_type}"
    - "the account number for {payee_name} is {account_number}"
    - "how do I {list_action} a {entry_type}"
    - "my {list_name} list should include {biller_name}"
    - "I need to {list_action} account {account_number} under {list_name}"
    - "Create a {entry_type} named {payee_name}."
    - "{list_action} the {biller_name} {entry_type} into {list_name}"
    - "I'd like {payee_name} on {list_name}"
    - I want to pay someone new
    - "remember {biller_name} with reference {account_number}"
    - "Could you {list_action} {payee_name} for next time?"
    - "set up {biller_name} as a {entry_type}"
    - "{list_action} that {entry_type} to the {list_name} folder"
    - "is {payee_name} already a {entry_type}"
    - "help me {list_action} {biller_name}"
    - "Make {payee_name} a {entry_type} in {list_name}."

set_alert_watch:
  slots:
    alert_kind: {descriptions: [notification, Kind of notice], values: [alert, reminder, notification, text, email, warning]}
    watched_item: {descriptions: [subject, Thing being watched], values: [balance, spending, bill, paycheck, share price, data usage, credit score, card payment]}
    direction: {descriptions: [comparison, Which way it crosses], values: [below, above, over, under, less than, more than]}
    threshold_value: {descriptions: [amount, Amount that triggers it], list: money}
    company_name: {descriptions: [company, Company concerned], list: company}
    frequency: {descriptions: [how often, How often to be told], list: frequency}
    alert_time: {descriptions: [when, When to be told], list: moment}
  templates:
    - "send me a {alert_kind} when my {watched_item} is {direction} {threshold_value}"
    - "Set a {alert_kind} for the {company_name} {watched_item}."
    - "tell me my {watched_item} {frequency}"
    - "I want a {watched_item} {alert_kind} {alert_time}"
    - "let me know if {company_name} goes {direction} {threshold_value}"
    - "create a {alert_kind} that repeats {frequency}"
    - "Can you tell me about the {company_name} {watched_item} {alert_time}?"
    - "{watched_item} {alert_kind} {direction} {threshold_value}"
    - "I need a {alert_kind} to pay {company_name} {threshold_value} {alert_time}"
    - "check my {watched_item} {frequency} and send a {alert_kind}"
    - "notify me of anything {direction} {threshold_value}"
    - "Please add a {company_name} {alert_kind}."
    - "give me a {alert_kind} {alert_time}"
    - "turn on the {watched_item} {alert_kind}"
    - I want to be notified
    - "watch the {company_name} {watched_item} {frequency}"
    - "Is there a {alert_kind} for when it drops {direction} {threshold_value}?"
    - "I'd like a {alert_kind} about my {watched_item}"
    - "change the {alert_kind} amount to {threshold_value}"
    - "message me {alert_time} with my {watched_item}"
    - "how do I set up a {watched_item} {alert_kind}"
    - "Keep me updated on {company_name} {frequency}."

request_refund_return:
  slots:
    product_name: {descriptions: [item, Thing that was bought], values: [headphones, jacket, concert ticket, blender, annual plan, shoes, phone case, online course, desk lamp, gift card]}
    brand_name: {descriptions: [brand, Brand of the item], list: brand}
    seller_name: {descriptions: [store, Who sold it], list: company}
    purchase_date: {descriptions: [date, When it was bought], list: past_date}
    order_number: {descriptions: [order, Order reference], list: code}
    request_type: {descriptions: [remedy, What is wanted], values: [refund, exchange, replacement, return, store credit, chargeback]}
    refund_amount: {descriptions: [amount, Money to get back], list: money}
  templates:
    - "I want a {request_type} for the {product_name}"
    - "Can I get a {request_type} from {seller_name} on order {order_number}?"
    - "I bought the {brand_name} {product_name} {purchase_date} and want a {request_type}"
    - "ask {seller_name} for my {refund_amount} back"
    - "start a {request_type} for {order_number}"
    - "{seller_name} {product_name} {request_type}"
    - "I need a {refund_amount} {request_type}."
    - "send back the {brand_name} {product_name}"
    - "how do I get a {request_type} for something I ordered {purchase_date}"
    - "{seller_name} charged me {refund_amount} {purchase_date} by mistake"
    - "request a {request_type} on my {brand_name} order"
    - "The {product_name} in order {order_number} is faulty."
    - "is it too late for a {request_type} on the {product_name} from {purchase_date}"
    - "does {brand_name} allow a {request_type}"
    - I want my money back
    - "please give me {refund_amount} for order number {order_number}"
    - "I'd like a {request_type} for my {seller_name} purchase."
    - "I don't want the {product_name} anymore"
    - "help me with a {brand_name} {product_name} {request_type}"
    - "process the {request_type} for {refund_amount}"
    - "the {product_name} I got from {seller_name} doesn't work"
    - "Where do I ask for a {request_type}?"

lab_results_viewer:
  slots:
    test_name: {descriptions: [test, Name of the test], values: [blood, cholesterol, covid, thyroid, urine, allergy, glucose, pregnancy, strep, vitamin D, MRI]}
    record_kind: {descriptions: [record, Kind of record], values: [results, report, notes, summary, records, images, letter]}
    test_date: {descriptions: [date, When the test was done], list: past_date}
    doctor_name: {descriptions: [doctor, Surname of the doctor], list: last_name}
    lab_name: {descriptions: [lab, Laboratory or hospital], values: [Quest, Labcorp, City Hospital, St Thomas', Mayo Clinic, Randox, Cleveland Clinic, LifeLabs, Memorial Health]}
    patient_ref: {descriptions: [whose, Whose results they are], values: [my, my son's, my mother's, her, his, my husband's, the baby's]}
    order_position: {descriptions: [which, Which one], values: [latest, last, previous, first, newest, earlier]}
  templates:
    - "show {patient_ref} {order_position} {test_name} {record_kind}"
    - "Are {patient_ref} {test_name} test {record_kind} ready?"
    - "get the {record_kind} from {lab_name} for {test_date}"
    - "send the {test_name} {record_kind} to Dr {doctor_name}"
    - "I want to see {patient_ref} {record_kind} from {test_date}"
    - "{lab_name} {test_name} {record_kind}"
    - "Has Dr. {doctor_name} seen the {order_position} {record_kind}?"
    - "what did {patient_ref} {test_name} test show"
    - "open the {order_position} {lab_name} {record_kind}"
    - "I had a {test_name} test at {lab_name} {test_date}"
    - "can you find the {record_kind} Dr {doctor_name} wrote {test_date}"
    - "Download {patient_ref} {record_kind}."
    - "when will {lab_name} have the {test_name} {record_kind}"
    - "read me the {order_position} {record_kind}"
    - did anything come back yet
    - "look up the {test_name} test ordered by Dr {doctor_name}"
    - "I need a copy of {patient_ref} {lab_name} {record_kind}."
    - "was the {order_position} {test_name} test normal"
    - "check for {record_kind} since {test_date}"
    - "ask doctor {doctor_name} about {patient_ref} {record_kind}"
    - "{test_name} {record_kind} {test_date}"
    - "Where can I view the {record_kind}?"

book_vaccine_shot:
  slots:
    vaccine_name: {descriptions: [vaccine, Disease the vaccine is for], values: [flu, covid, shingles, tetanus, hepatitis B, pneumonia, measles, HPV, RSV, yellow fever]}
    dose_kind: {descriptions: [word, Word for the dose], values: [shot, vaccine, booster, jab, vaccination, dose, injection]}
    site_name: {descriptions: [place, Where to get it], values: [CVS, Walgreens, Boots, Costco, Safeway, MinuteClinic, Superdrug, County Health, Publix, Northside Clinic]}
    postcode: {descriptions: [zip, Postcode to search], list: postcode}
    when: {descriptions: [time, When to get it], list: moment}
    person_count: {descriptions: [people, How many people], list: count}
    age: {descriptions: [how old, Age of the person], list: age}
  templates:
    - "book a {vaccine_name} {dose_kind} {when}"
    - "Where can I get a {vaccine_name} {dose_kind} near {postcode}?"
    - "schedule {person_count} people at {site_name}"
    - "does {site_name} have the {vaccine_name} {dose_kind}"
    - "I am {age} and need my {dose_kind}"
    - "{site_name} {vaccine_name} {dose_kind} {postcode}"
    - "Can {person_count} of us come {when}?"
    - "I want the {vaccine_name} {dose_kind} at {site_name} {when}"
    - "can someone who is {age} get the {vaccine_name} {dose_kind}"
    - "find {dose_kind} appointments in {postcode}"
    - "make {person_count} {vaccine_name} appointments"
    - "Is there a slot at {site_name} {when}?"
    - "my child is {age} and needs a {vaccine_name} {dose_kind}"
    - "sign me up for the {dose_kind}"
    - I need to get vaccinated
    - "show openings for {person_count} around {postcode}"
    - "I'd like a {dose_kind} against {vaccine_name}."
    - "will {site_name} see a patient aged {age}"
    - "get me a {dose_kind} appointment {when}"
    - "which pharmacy in {postcode} does {vaccine_name}"
    - "reserve a {vaccine_name} {dose_kind} for {person_count}"
    - "Please book my {dose_kind} with {site_name}."

book_salon_chair:
  slots:
    service_name: {descriptions: [service, Service wanted], values: [haircut, manicure, massage, facial, blow dry, beard trim, pedicure, wax, colour, eyebrow threading]}
    shop_name: {descriptions: [salon, Name of the business], list: venue}
    shop_type: {descriptions: [kind, Kind of business], values: [salon, barber, spa, nail bar, barbershop, studio, hairdresser]}
    stylist_name: {descriptions: [stylist, First name of the staff member], list: first_name}
    date: {descriptions: [day, Day wanted], list: date}
    time: {descriptions: [hour, Time wanted], list: time}
    area: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
  templates:
    - "book a {service_name} at {shop_name} {date}"
    - "I want a {service_name} with {stylist_name} at {time}"
    - "Find a {shop_type} in {area} for a {service_name}."
    - "is {stylist_name} working {date}"
    - "get me into the {shop_name} {shop_type} at {time}"
    - "{service_name} {area} {date} {time}"
    - "Can you make a {shop_type} appointment {date}?"
    - "I need a {service_name} near {area}"
    - "schedule me with {stylist_name} at {shop_name}"
    - "does the {shop_type} have anything at {time}"
    - "reserve a {time} {service_name} {date}"
    - "I'd like to go to a {shop_type} called {shop_name}."
    - "can {stylist_name} do a {service_name} {date}"
    - "any openings at {shop_name} in {area}"
    - I want to make an appointment
    - "put me down for a {service_name} at my usual {shop_type}"
    - "Is there a {area} {shop_type} open {date}?"
    - "ask {shop_name} for {date} at {time}"
    - "set up a {service_name} for me"
    - "I want {stylist_name} from the {shop_type} again"
    - "when can I get a {service_name} at {shop_name}"
    - "Please book {stylist_name} {date} {time}."

list_appointments_agenda:
  slots:
    item_kind: {descriptions: [entry, Word for the entry], values: [appointment, booking, visit, meeting, session, reservation, checkup]}
    item_category: {descriptions: [about, What the entry is for], values: [dentist, doctor, bank, hair, vet, therapy, tax, hospital, lawyer, optician]}
    item_position: {descriptions: [which, Which entry], values: [next, last, first, upcoming, second, previous, earliest]}
    detail_type: {descriptions: [detail, Detail wanted], values: [time, address, date, confirmation number, cost, length, location, phone number]}
    person: {descriptions: [with, Who it is with], list: person}
    date_range: {descriptions: [period, Span to look in], list: period}
    place_name: {descriptions: [place, Where it is], list: venue}
  templates:
    - "when is my {item_position} {item_category} {item_kind}"
    - "What is the {detail_type} of my {item_kind} with {person}?"
    - "do I have a {item_category} {item_kind} {date_range}"
    - "show my {item_kind} at {place_name}"
    - "tell me the {detail_type} for the {item_position} {item_kind}"
    - "am I seeing {person} {date_range}"
    - "Can you check my {place_name} {item_kind} {detail_type}?"
    - "{item_category} {item_kind} {detail_type}"
    - "find the {item_position} {item_kind} with {person}"
    - "is anything booked at {place_name} {date_range}"
    - "I forgot the {detail_type} of my {item_category} {item_kind}"
    - "List every {item_kind} {date_range}."
    - "look up my {item_kind} with {person} at {place_name}"
    - "who is my {item_position} {item_kind} with"
    - what do I have coming
    - "give me the {place_name} {detail_type}"
    - "I want to confirm my {item_category} {item_kind}."
    - "was there a {item_kind} with {person} {date_range}"
    - "read me the {item_position} {item_kind}"
    - "did I book the {item_category} {date_range}"
    - "remind me of the {detail_type} please"
    - "Where is my {item_position} {item_category} {item_kind}?"

compare_providers_switch:
  slots:
    service_category: {descriptions: [service, Kind of service compared], values: [broadband, energy, car insurance, mobile, electricity, credit card, savings, TV, home insurance, gas]}
    first_provider: {descriptions: [provider, First company compared], list: company}
    second_provider: {descriptions: [rival, Second company compared], list: company}
    compare_attribute: {descriptions: [criterion, What they are compared on], values: [price, speed, coverage, reviews, fees, customer service, contract length, reliability, interest rate]}
    offer_kind: {descriptions: [offers, Word for the offers], values: [deals, plans, tariffs, packages, quotes, rates, offers]}
    location: {descriptions: [where, Where the customer lives], list: city}
    sort_mode: {descriptions: [order, How to rank them], values: [cheapest, best, fastest, most popular, greenest, highest rated]}
  templates:
    - "compare {first_provider} and {second_provider} {service_category}"
    - "What are the {sort_mode} {service_category} {offer_kind} in {location}?"
    - "is {first_provider} better than {second_provider} on {compare_attribute}"
    - "show {service_category} {offer_kind} by {compare_attribute}"
    - "{first_provider} vs {second_provider} {compare_attribute}"
    - "who has the {sort_mode} {service_category}"
    - "Can you compare {offer_kind} from {first_provider} with {second_provider}?"
    - "find {location} {service_category} {offer_kind}"
    - "I want to check the {compare_attribute} of {first_provider} in {location}"
    - "which is {sort_mode}, {first_provider} or {second_provider}"
    - "list the {sort_mode} {offer_kind} first"
    - "How does {first_provider} {service_category} compare for {compare_attribute}?"
    - "I need new {service_category} in {location}"
    - "should I leave {first_provider} for {second_provider}"
    - help me choose a provider
    - "give me {first_provider} {service_category} {offer_kind}"
    - "Rank {service_category} companies in {location} by {compare_attribute}."
    - "what is the difference in {compare_attribute} between {first_provider} and {second_provider}"
    - "search for the {sort_mode} {service_category} {offer_kind}"
    - "are there other {offer_kind} like {first_provider}"
    - "{sort_mode} {service_category} {location}"
    - "I only care about {compare_attribute}."

check_coverage_policy:
  slots:
    treatment_name: {descriptions: [item, Thing that may be covered], values: [braces, physiotherapy, glasses, surgery, a rental car, water damage, prescriptions, a stolen bike, towing, hearing aids, lost luggage]}
    policy_type: {descriptions: [kind, Kind of insurance], values: [health, dental, auto, home, travel, vision, pet, renters]}
    policy_word: {descriptions: [contract, Word for the policy], values: [insurance, policy, plan, cover, coverage, benefits]}
    insurer_name: {descriptions: [insurer, Insurance company], values: [Aetna, Bupa, Geico, Allianz, Blue Shield, State Farm, Aviva, Cigna, USAA, Sun Life]}
    cost_kind: {descriptions: [figure, Kind of cost or limit], values: [deductible, copay, excess, limit, premium, out of pocket maximum]}
    member_ref: {descriptions: [who, Relative covered], list: relative}
    country: {descriptions: [where, Country where cover is needed], list: country}
  templates:
    - "does my {policy_type} {policy_word} include {treatment_name}"
    - "What is my {cost_kind} for {treatment_name}?"
    - "is my {member_ref} on my {insurer_name} {policy_word}"
    - "will {insurer_name} pay for {treatment_name} in {country}"
    - "{insurer_name} {policy_type} {cost_kind}"
    - "can my {member_ref} get {treatment_name}"
    - "Check if my {policy_word} works in {country}."
    - "tell me the {cost_kind} on my {policy_type} {policy_word}"
    - "am I covered for {treatment_name} with {insurer_name}"
    - "show me my {insurer_name} {policy_type} {policy_word}"
    - "my {member_ref} is going to {country}, is the {policy_word} valid"
    - "How much is the {cost_kind} for my {member_ref}?"
    - "I want to know if {treatment_name} is in the {policy_word}"
    - "look up the {policy_type} {cost_kind} for {country}"
    - what am I covered for
    - "does {insurer_name} have a {cost_kind}"
    - "Can I claim {treatment_name} on my {policy_type} {policy_word}?"
    - "{treatment_name} {policy_word} {insurer_name}"
    - "do I need extra {policy_type} {policy_word} for {country}"
    - "I need {treatment_name} for my {member_ref}"
    - "explain my {policy_word} please"
    - "Have I reached my {cost_kind}?"

create_survey_poll:
  slots:
    form_type: {descriptions: [kind, Kind of form], values: [survey, poll, questionnaire, quiz, form, vote]}
    form_title: {descriptions: [name, Title of the form], list: nickname}
    subject: {descriptions: [topic, What it is about], list: topic}
    question_count: {descriptions: [questions, Number of questions], list: count}
    audience_class: {descriptions: [audience, Who answers it], values: [customers, employees, students, members, subscribers, patients, guests, managers, parents]}
    channel: {descriptions: [send by, How it is sent], values: [email, text, link, Slack, WhatsApp, QR code]}
    close_date: {descriptions: [deadline, When it closes], list: date}
  templates:
    - "create a {form_type} about {subject}"
    - "Make a {question_count} question {form_type} called {form_title}."
    - "send the {form_title} {form_type} to {audience_class}"
    - "I want to ask our {audience_class} about {subject} by {channel}"
    - "start a {form_type} that closes {close_date}"
    - "new {subject} {form_type} for {audience_class}"
    - "Can you share {form_title} via {channel}?"
    - "add {question_count} questions on {subject}"
    - "keep the {form_title} {form_type} open until {close_date}"
    - "I need a {channel} {form_type} with {question_count} questions"
    - "set up a {form_type} for {audience_class} by {close_date}"
    - "Name the {form_type} {form_title}."
    - "build a short {form_type} on the topic of {subject}"
    - "have the {audience_class} answer {form_title} before {close_date}"
    - I want to collect some feedback
    - "write {question_count} questions for our {audience_class}"
    - "Please put the {form_type} out by {channel} {close_date}."
    - "how do I make a {form_type}"
    - "launch {form_title} now"
    - "{subject} {form_type} {question_count} questions"
    - "help me send a {form_type} over {channel}"
    - "I'd like to run a {form_type}."

submit_expense_receipt:
  slots:
    expense_category: {descriptions: [category, What the expense was for], values: [taxi, lunch, hotel, flight, parking, fuel, office supplies, train, dinner, software]}
    entry_type: {descriptions: [record, Word for the record], values: [expense, receipt, claim, reimbursement, invoice, bill]}
    cost_value: {descriptions: [number, Number of currency units], list: large_count}
    cost_unit: {descriptions: [currency, Currency paid in], list: currency}
    vendor_name: {descriptions: [merchant, Who was paid], list: company}
    date: {descriptions: [when, When it was paid], list: past_date}
    report_name: {descriptions: [report, Report it goes in], list: nickname}
  templates:
    - "add a {cost_value} {cost_unit} {expense_category} {entry_type}"
    - "Submit my {vendor_name} {entry_type} from {date}."
    - "put the {expense_category} {entry_type} in the {report_name} report"
    - "I spent {cost_value} {cost_unit} at {vendor_name} {date}"
    - "log {expense_category} {cost_value} {cost_unit}"
    - "can you file this {entry_type} under {report_name}"
    - "I need to get paid back for {expense_category} {date}."
    - "create a {entry_type} for {vendor_name} in {cost_unit}"
    - "record {cost_value} for {expense_category} on {report_name}"
    - "upload the {vendor_name} {expense_category} {entry_type}"
    - "new {entry_type} {date} {cost_value} {cost_unit}"
    - "Please send the {report_name} report for approval."
    - "I paid {vendor_name} for {expense_category}"
    - "how do I submit a {entry_type} in {cost_unit}"
    - I paid for something at work
    - "attach the {entry_type} from {date} to {report_name}"
    - "Enter a {expense_category} {entry_type} for me."
    - "save {vendor_name} to the report called {report_name}"
    - "the {expense_category} came to {cost_value} {cost_unit}"
    - "I want to add a {entry_type} for {cost_value}"
    - "scan my {expense_category} {entry_type}"
    - "Can I still submit the {entry_type} from {date}?"

tax_estimate_calculator:
  slots:
    tax_type: {descriptions: [tax, Kind of tax], values: [income, sales, property, capital gains, inheritance, payroll, self employment, corporation]}
    amount: {descriptions: [sum, Amount that is taxed], list: large_money}
    region_name: {descriptions: [state, State or province], list: region}
    country_name: {descriptions: [country, Country], list: country}
    tax_year: {descriptions: [year, Year of the tax], list: year}
    filer_class: {descriptions: [status, How the person files], values: [single, married, self employed, retired, head of household, a student]}
    result_type: {descriptions: [figure, Figure wanted], values: [rate, refund, bill, bracket, allowance, deadline, threshold]}
    dependant_count: {descriptions: [children, Number of children], list: count}
  templates:
    - "how much {tax_type} tax will I pay on {amount}"
    - "What is the {region_name} {tax_type} tax {result_type}?"
    - "estimate my {tax_year} {result_type}"
    - "I am {filer_class} with {dependant_count} kids and earn {amount}"
    - "{country_name} {tax_type} tax {result_type} {tax_year}"
    - "calculate tax on {amount} in {region_name}"
    - "Can you work out my {result_type} if I'm {filer_class}?"
    - "what do I owe in {country_name} for {tax_year}"
    - "does having {dependant_count} children change my {result_type}"
    - "show me the {tax_year} {tax_type} tax {result_type}"
    - "I made {amount} in {country_name}"
    - "Is there {tax_type} tax in {region_name} {country_name}?"
    - "find the {result_type} for someone {filer_class} in {region_name}"
    - "tax on {amount} with {dependant_count} dependents"
    - help me with my taxes
    - "I want to know my {tax_type} tax for {tax_year}."
    - "what {result_type} applies to {amount}"
    - "look up {tax_type} tax in {country_name}"
    - "I was {filer_class} in {tax_year}"
    - "give me the {result_type} for a family with {dependant_count} children"
    - "{region_name} tax calculator {amount}"
    - "When is the {tax_type} tax {result_type}?"
