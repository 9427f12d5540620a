mortgage:
  slots:
    property_price:
      descriptions: [cost of the home, Purchase price of the property]
      list: large_money
    deposit:
      descriptions: [money put down up front, Cash the buyer contributes]
      list: large_money
    term:
      descriptions: [length of the loan, Number of years to repay]
      values: ["25 years", "30 yrs", fifteen years, "20 year", ten years, "35 years", "360 months", "18 years"]
    interest_rate:
      descriptions: [yearly rate charged, Interest percentage on the loan]
      list: percent
    mortgage_type:
      descriptions: [kind of home loan, Mortgage product category]
      values: [fixed, tracker, interest only, offset, adjustable, buy to let, FHA, variable]
    lender:
      descriptions: [bank that gives the loan, Name of the mortgage provider]
      values: [Nationwide, Wells Fargo, ING, Santander, HDFC, Westpac, Rocket Mortgage, Credit Agricole]
    annual_income:
      descriptions: [yearly earnings, Borrower's salary per year]
      list: large_money
    employment_status:
      descriptions: [work situation, How the borrower is employed]
      values: [self employed, retired, full time, on a contract, unemployed, part time, freelance, a student]
    credit_score:
      descriptions: [credit rating number, Borrower's score from a credit bureau]
      values: ["640", "720", "805", "580", seven hundred, "690", "755", "612"]
    overpayment:
      descriptions: [extra paid each month, Additional monthly repayment]
      list: money
  templates:
    - "the house is {property_price} and we've saved {deposit}"
    - "{interest_rate} over {term}, what's that monthly"
    - "I'm {employment_status} making {annual_income}"
    - "would {lender} take me with a {credit_score}"
    - "{deposit} down on {property_price}, {mortgage_type}"
    - "{lender} quoted {interest_rate} {mortgage_type}"
    - "if I add {overpayment} a month does it beat {term}"
    - "{employment_status}, score {credit_score}, salary {annual_income}"
    - "could chuck in another {overpayment}"
    - what is stamp duty
    - we're first time buyers
    - call me back
    - "We've seen a place on the market for {property_price} and wondered what we could borrow"
    - "Would it be cheaper to stay with {lender} when our deal ends?"
    - "my parents are giving us {deposit} to help"

stock_trading:
  slots:
    ticker:
      descriptions: [stock symbol, Symbol of the security to trade]
      values: [AAPL, TSLA, nvda, BRK.B, VOD, INFY, msft, SHOP, "7203"]
    share_count:
      descriptions: [number of shares, Quantity of stock in the order]
      list: large_count
    limit_price:
      descriptions: [price at which to trade, Price per share for a limit order]
      list: money
    stop_loss:
      descriptions: [price at which to cut losses, Price that triggers a protective sale]
      list: money
    order_side:
      descriptions: [direction of the trade, Whether to buy or to sell]
      values: [buy, sell, short, cover, dump, purchase, offload, go long]
    exchange:
      descriptions: [market where it is listed, Name of the stock exchange]
      values: [NASDAQ, LSE, NYSE, Euronext, ASX, Hong Kong, TSX, Xetra]
    sector:
      descriptions: [industry group, Segment of the economy]
      values: [biotech, utilities, semiconductors, real estate, consumer staples, mining, banks, clean energy]
    metric:
      descriptions: [financial figure wanted, Indicator to look up for a company]
      values: [P/E ratio, dividend yield, market cap, earnings per share, free cash flow, beta, "52 week high", volume]
    portfolio:
      descriptions: [account that holds the investment, Type of investment account]
      values: [ISA, Roth IRA, "401k", SIPP, brokerage, college fund, super, TFSA]
    lookback:
      descriptions: [span of history to show, How far back the chart goes]
      list: period
  templates:
    - "{order_side} {share_count} {ticker} at {limit_price}"
    - "{ticker} {metric}"
    - "best {sector} names on {exchange} over {lookback}"
    - "get me out if it drops to {stop_loss}"
    - "in my {portfolio}, {order_side} {share_count} if it hits {limit_price}, bail at {stop_loss}"
    - "rank {sector} by {metric}"
    - "how's the {portfolio} done in the past {lookback}"
    - "is {ticker} on {exchange}"
    - is the market open
    - cancel all pending
    - ouch
    - "what's {ticker} doing"
    - "I think it's time to {order_side} some of my {ticker}"
    - "Show me how {sector} has been doing lately."
    - "what would happen to my {portfolio} if the market fell"

car_insurance_claim:
  slots:
    policy_no:
      descriptions: [insurance policy number, Identifier of the insurance policy]
      list: code
    incident_type:
      descriptions: [what happened, Kind of accident or loss]
      values: [rear end collision, hail storm, break in, hit and run, flood, vandalism, engine fire, deer strike]
    incident_date:
      descriptions: [when it happened, Date of the accident]
      list: past_date
    incident_location:
      descriptions: [where it happened, Place of the accident]
      values: [Tesco car park, the M25, Route 9, Elm and 4th, my driveway, the ring road, Harbour Bridge, junction 12]
    damaged_part:
      descriptions: [part of the car harmed, Which part of the vehicle was damaged]
      values: [bumper, windscreen, driver's door, wing mirror, bonnet, tail light, roof, front axle]
    other_driver:
      descriptions: [the third party, Name of the driver of the other vehicle]
      list: person
    witness:
      descriptions: [who saw it, Name of a bystander to the accident]
      list: person
    plate:
      descriptions: [vehicle registration, License plate of the car]
      values: [KX19 TRV, "7ABC214", MH12 DE 1433, B-MW 4021, CA 552-901, YT68 OPL, "1HG 4XZ", ABZ 903]
    repair_estimate:
      descriptions: [quoted cost to fix, Expected price of the repairs]
      list: money
    excess:
      descriptions: [part the policyholder pays, Amount not covered by the insurer]
      list: money
  templates:
    - "reporting a {incident_type} {incident_date} near {incident_location}"
    - "{other_driver} backed into my {damaged_part} and {witness} saw it all"
    - "garage wants {repair_estimate} but I only owe {excess} right?"
    - "policy {policy_no}, reg {plate}"
    - "{witness} can confirm that {other_driver} was driving {plate}"
    - "the {damaged_part} is wrecked, {repair_estimate} to sort"
    - "happened at {incident_location} {incident_date}"
    - "does {policy_no} cover a {incident_type}"
    - "why do I have to pay the first {excess}"
    - nobody was hurt
    - can I get a courtesy car
    - any update
    - "Somebody hit my car while it was parked at {incident_location} and drove off."
    - "A passer-by called {witness} left me a note with their number"
    - "do I have to use your garage to get the {damaged_part} replaced"

tax_return:
  slots:
    tax_year:
      descriptions: [year being filed, Fiscal year of the return]
      list: year
    filing_status:
      descriptions: [household status for tax, Category under which the taxpayer files]
      values: [single, married filing jointly, head of household, widowed, separated, civil partner, non resident, sole trader]
    form_name:
      descriptions: [official tax form, Name or number of the tax document]
      values: [W-2, "1099-NEC", SA100, P60, Schedule C, T4, Form 16, "1040"]
    deduction:
      descriptions: [expense claimed, Type of deductible expense]
      values: [home office, mileage, charity donations, student loan interest, childcare, union dues, medical bills, tools]
    deduction_amount:
      descriptions: [sum claimed, Value of the deduction]
      list: money
    income_source:
      descriptions: [where the money came from, Kind of income received]
      values: [rent, dividends, tips, freelancing, a pension, crypto, royalties, an inheritance]
    gross_income:
      descriptions: [total before tax, Amount earned in the year]
      list: large_money
    dependants:
      descriptions: [number of children supported, How many dependents are claimed]
      list: count
    tax_id:
      descriptions: [taxpayer reference, Tax identification number]
      list: code
    state:
      descriptions: [state or province of residence, Jurisdiction where the taxpayer lives]
      list: region
  templates:
    - "I'm {filing_status} with {dependants} kids in {state}"
    - "where do I get my {form_name} for {tax_year}"
    - "can I write off {deduction_amount} of {deduction}"
    - "made {gross_income} from {income_source} in {tax_year}"
    - "does {income_source} go on the {form_name}"
    - "{tax_id} is my reference"
    - "{filing_status}, {gross_income}, {dependants} dependants"
    - "does {state} allow {deduction}"
    - "add {deduction_amount} to {tax_id}"
    - when's the deadline
    - I got a scary letter
    - will I get anything back
    - "I did a bit of work on the side in {tax_year} and never declared it"
    - "Do I need receipts if I'm only claiming for {deduction}?"
    - "we moved to {state} halfway through the year"

currency_desk:
  slots:
    sell_currency:
      descriptions: [money handed over, Currency the customer has]
      list: currency
    buy_currency:
      descriptions: [money received, Currency the customer wants]
      list: currency
    amount:
      descriptions: [how much to change, Quantity of money to exchange]
      list: large_count
    rate_threshold:
      descriptions: [exchange rate to wait for, Target rate of exchange]
      values: ["1.15", "0.86", "148", "1.2750", "83.2", "19.5", "0.92", "7.1"]
    denomination:
      descriptions: [size of the notes, Preferred banknotes]
      values: [twenties, small notes, fifties, hundreds, tens, large bills, fives, coins]
    collection_point:
      descriptions: [counter to pick up from, Branch where the cash is collected]
      values: [Terminal 2, the high street branch, Central Station, Gatwick North, the ferry port, Marina Mall, head office, Kings Cross]
    collection_day:
      descriptions: [day of pick-up, Date the cash is collected]
      list: date
    id_document:
      descriptions: [proof of identity, Identification the customer will show]
      values: [passport, driving licence, national ID, residence permit, Aadhaar card, student card, birth certificate, military ID]
    swift_code:
      descriptions: [bank identifier, BIC of the receiving bank]
      values: [DEUTDEFF, BARCGB22, CHASUS33, HSBCHKHH, BNPAFRPP, SBININBB, NEDSZAJJ, ANZBAU3M]
    commission:
      descriptions: [fee as a share of the sum, Percentage charged for the exchange]
      list: percent
  templates:
    - "{amount} {sell_currency} into {buy_currency}"
    - "how many {buy_currency} do I get for my {sell_currency}"
    - "ping me when {buy_currency} hits {rate_threshold}"
    - "in {denomination} please, from {collection_point} {collection_day}"
    - "is a {id_document} enough at {collection_point}"
    - "wire {amount} to {swift_code}"
    - "{commission} on top of {rate_threshold} is robbery"
    - "I'll come {collection_day} with my {id_document}"
    - "{swift_code} charged me {commission}"
    - "mostly {denomination}"
    - do you buy back leftovers
    - rates please
    - "I came back from holiday with a load of {sell_currency} that I don't need"
    - "Could you have some {buy_currency} ready for me to collect {collection_day}?"
    - "will you accept a {id_document} if I don't have anything else on me"

invoicing:
  slots:
    client_company:
      descriptions: [business being billed, Name of the customer to invoice]
      list: company
    invoice_id:
      descriptions: [invoice number, Reference of the invoice]
      list: code
    line_item:
      descriptions: [work or goods charged for, Service listed on the invoice]
      values: [logo design, site survey, consulting, annual hosting, copy editing, emergency call out, photography, training day]
    unit_price:
      descriptions: [price of one, Rate charged per unit]
      list: money
    qty:
      descriptions: [how many units, Quantity billed]
      list: count
    due_date:
      descriptions: [when payment is owed, Payment deadline]
      list: date
    vat_rate:
      descriptions: [sales tax percentage, Rate of tax to apply]
      list: percent
    discount:
      descriptions: [reduction given, Percentage taken off the total]
      list: percent
    invoice_status:
      descriptions: [state of payment, Whether the invoice has been settled]
      values: [overdue, paid, draft, disputed, void, part paid, outstanding, written off]
    contact_email:
      descriptions: [where to send the bill, Email address of the billing contact]
      list: email
  templates:
    - "bill {client_company} for {qty} x {line_item} at {unit_price}"
    - "mark {invoice_id} {invoice_status}"
    - "knock {discount} off and add {vat_rate} tax"
    - "payable by {due_date}, goes to {contact_email}"
    - "everything {invoice_status} from {client_company}"
    - "{line_item} is {unit_price} plus {vat_rate}"
    - "chase {contact_email} about {invoice_id}"
    - "they get {discount} off if they settle before {due_date}"
    - "make that {qty} of them"
    - who owes me money
    - export the lot
    - use the usual footer
    - "Please draw up a bill for the {line_item} we did for {client_company} last month."
    - "they've asked if they can have until {due_date} to pay"
    - "Why is {invoice_id} still showing as {invoice_status}?"

crypto_wallet:
  slots:
    coin:
      descriptions: [cryptocurrency, Digital asset being held or sent]
      values: [bitcoin, ETH, Solana, USDC, dogecoin, XRP, Cardano, litecoin]
    token_amount:
      descriptions: [quantity of coins, How many tokens to transfer]
      values: ["0.05", "1.2", "300", "0.0031", half, "12", "2,500", "0.75"]
    wallet_address:
      descriptions: [where coins are sent, Recipient's public address]
      values: ["0x71c7a9f3", bc1qxy2k8d, amara.eth, "3J98t1Wp", "0xDe0B29a4", addr1q9f5, rN7n34kq, wei.sol]
    network:
      descriptions: [blockchain used, Chain on which the transfer runs]
      values: [Polygon, mainnet, Arbitrum, Lightning, Base, Tron, Optimism, BNB Chain]
    gas_fee:
      descriptions: [transaction cost, Fee paid to the network]
      values: ["12 gwei", "$3", "20 sats", "0.001", "40 cents", "85 gwei", two dollars, "5 sat/vB"]
    platform:
      descriptions: [exchange or app, Trading venue or wallet software]
      values: [Coinbase, Kraken, Binance, MetaMask, Ledger, Uniswap, Luno, Bitstamp]
    lock_period:
      descriptions: [how long funds are staked, Length of the staking term]
      list: period
    apy:
      descriptions: [yearly yield, Annual return on staked funds]
      list: percent
    tx_hash:
      descriptions: [transaction identifier, Hash of the transaction]
      values: ["0x9fa41c", e3b0c442, "5d41402a", "0xbb27e1", a7ffc6f8, "7c4a8d09", "0x004d2f", f1d2d2f9]
    swap_target:
      descriptions: [coin to receive in a swap, Asset to convert into]
      values: [Tether, BTC, ether, DAI, Monero, Polkadot, AVAX, Stellar]
  templates:
    - "send {token_amount} {coin} to {wallet_address} on {network}"
    - "trade my {coin} for {swap_target}"
    - "stake it for {lock_period} at {apy}"
    - "{tx_hash} is stuck, I paid {gas_fee}"
    - "withdraw from {platform} to {wallet_address}"
    - "{platform} pays {apy} if I lock up {lock_period}"
    - "is {gas_fee} normal for {network}"
    - "I want {swap_target}, use {token_amount} of what I have"
    - "look up {tx_hash}"
    - I lost my seed phrase
    - is this a scam
    - balance
    - "I bought some {coin} on {platform} years ago and want to cash out"
    - "what happens if I sent it over {network} by accident"
    - "Is it a good idea to put everything into {swap_target}?"

charity_giving:
  slots:
    charity:
      descriptions: [organisation that receives the gift, Name of the nonprofit]
      values: [Oxfam, Red Cross, Doctors Without Borders, Water for All, Shelter, Friends of the River, UNICEF, Second Chance Dogs]
    cause:
      descriptions: [issue supported, Area of need the donor cares about]
      values: [clean water, cancer research, homelessness, girls' education, flood relief, animal welfare, refugees, mental health]
    donation_amount:
      descriptions: [sum given, Size of the donation]
      list: money
    recurrence:
      descriptions: [how often to give, Interval of a recurring gift]
      list: frequency
    in_memory_of:
      descriptions: [person honoured by the gift, Name of the person being commemorated]
      list: person
    donor_name:
      descriptions: [who gives, Name of the benefactor]
      list: person
    campaign:
      descriptions: [name of the appeal, Title of the fundraising drive]
      values: [Warm This Winter, Every Child Reads, Walk for Life, Give a Day, No One Left Out, Big Sleep Out, Plant a Million, Light Up the Night]
    fundraising_goal:
      descriptions: [total hoped for, Amount the fundraiser aims to raise]
      list: large_money
    goods:
      descriptions: [things donated, Items given in kind]
      values: [blankets, tinned food, old laptops, toys, winter coats, furniture, nappies, school books]
    matching_employer:
      descriptions: [company that matches gifts, Donor's employer]
      list: company
  templates:
    - "{donation_amount} {recurrence} to {charity}"
    - "from {donor_name}, remembering {in_memory_of}"
    - "who works on {cause}"
    - "has {campaign} reached {fundraising_goal} yet"
    - "would {charity} take {goods}"
    - "{matching_employer} will double my {donation_amount}"
    - "I'm raising {fundraising_goal} for {cause} in honour of {in_memory_of}"
    - "put {donor_name} down for {campaign}, {recurrence}"
    - "we collected {goods} at {matching_employer}"
    - is it tax deductible
    - stop mailing me
    - where does the money go
    - "I would like to make a small gift to {charity} before the end of the year."
    - "we're clearing the house and have lots of {goods} to give away"
    - "How do I get a team together for {campaign}?"
