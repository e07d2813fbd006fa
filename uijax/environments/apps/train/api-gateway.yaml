title: Portcullis Gateway
menu:
  Traffic @route:
    Routes: list route
    Upstreams: list upstream
  Consumers @key-round: list consumer
  Policies @shield:
    Rate limiting:
      Enabled: switch
      Default limit: number 60-6000 per minute
      Count by: choice API key | Client IP | Route
    Caching:
      Enabled: switch
      TTL: number 10-3600 s -- How long a response is reused
      Purge cache: danger
    CORS:
      Allowed origin: text app.example.com | portal.example.org | staging.example.com
      Allowed methods: many GET | POST | PUT | PATCH | DELETE
      Allow credentials: switch
    Payloads:
      Largest request body: slider 2-100 MB
      Compress responses: switch
  Security @lock:
    TLS:
      Minimum version: choice TLS 1.1 | TLS 1.2 | TLS 1.3
      Redirect HTTP to HTTPS: switch
      Certificate:
        Valid until: fixed date
        Renew now: button
    Tokens:
      Issuer: text login.example.com | id.example.org | sso.example.com
      Clock skew: number 5-300 s -- Leeway when checking a token's expiry
  Observability @activity:
    Last hour:
      Requests: fixed number 12000-880000
      P95 latency: fixed number 40-900 ms
    Logging:
      Level: choice Debug | Info | Warning | Error
      Redact: many Authorization header | Cookies | Query strings | Request bodies
      Retention: choice 7 days | 30 days | 90 days
    Trace sampling: slider 1-100 % -- The share of requests that are traced
  Releases @rocket:
    Deploy pending changes: button
    Roll back last deploy: danger
    Export OpenAPI spec @download: button
  Developer portal @book-open:
    Self-service sign-up: switch
    Support contact: email
records:
  route:
    new: Add route
    fields:
      Path: text /v1/orders | /v2/orders | /v1/customers | /v1/invoices | /v2/search | /v1/shipments | /v1/refunds | /v2/catalogue | /v1/uploads | /v1/reviews | /v2/quotes | /v1/stock | /status
      Upstream: link upstream
      Lifecycle: fixed choice Beta | Stable | Deprecated
      Enabled: fixed switch
      Errors today: fixed number 0-950
      Matching:
        Methods: many GET | POST | PUT | DELETE
        Strip prefix: switch
      Handling:
        Authentication: choice None | API key | JWT | Mutual TLS
        Timeout: number 2-120 s
        Retries: number 2-8
    columns: [Upstream, Lifecycle, Errors today, Enabled]
    actions:
      Enable / Disable @power: flips Enabled
      Promote to stable @arrow-up: sets Lifecycle = Stable
      Deprecate @archive: sets Lifecycle = Deprecated
      Clone @copy: copies
      Delete @trash-2: removes
  upstream:
    new: Add upstream
    looks: cards
    fields:
      Name: text orders-blue | orders-green | billing | search-cluster | legacy-monolith | media-store | identity | shipping | pricing | reviews | warehouse | mock-backend
      Host: text pool-a.example.com | pool-b.example.com | eu.example.org | us.example.org
      Health: fixed choice Healthy | Degraded | Down
      Draining: fixed switch
      Balancing: choice Round robin | Least connections | Consistent hash
      Resilience:
        Circuit breaker: switch
        Health check interval: number 5-120 s
    columns: [Health, Balancing, Draining]
    actions:
      Drain / Resume @pause: flips Draining
      Run health check @heart-pulse: sends
      Remove @trash-2: removes
  consumer:
    new: New consumer
    fields:
      App name: text iOS app | Android app | Partner portal | Partner sandbox | Kiosk fleet | Finance export | Tern Logistics | Pricewatch | Support console | Load tester | Hackathon demo | Marlin Retail
      Owner: person
      Plan: choice Free | Starter | Growth | Enterprise
      Calls this month: fixed number 100-990000
      Suspended: fixed switch
      Credentials:
        Key ID: fixed code KID-######
        Key expires: date
        Scopes: many Read | Write | Webhooks | Admin
    columns: [Owner, Plan, Calls this month, Suspended]
    actions:
      Rotate key @refresh-cw: sends
      Suspend / Reinstate @ban: flips Suspended
      Email usage report @mail: sends
      Delete @trash-2: removes
goals:
  set Caching > Enabled = off: ["Disable response caching.", "Clients are getting stale data, so stop caching altogether"]
  set Count by = Client IP: ["Rate limit per IP address."]
  tick Allowed methods: ["Also allow {Allowed methods} in cross-origin requests.", "add {Allowed methods} to the CORS methods"]
  set Largest request body: ["Cap uploads at {Largest request body} MB."]
  set Minimum version = TLS 1.3: ["Require TLS 1.3.", "The auditors say nothing older than TLS 1.3 may connect."]
  tick Redact = Cookies: ["Cookies are ending up in our logs. Mask them."]
  set Level: ["Set the log level to {Level}."]
  set Trace sampling: ["trace {Trace sampling}% of requests"]
  set Self-service sign-up = off: ["Don't let developers register themselves any more."]
  do Purge cache: ["Purge the cache.", "throw away all the cached responses"]
  do Roll back last deploy: ["That last release broke everything, undo it", "Roll back the last deploy."]
  do Renew now: ["Renew the TLS certificate."]
  set route.Upstream: ["Point {route} at the {Upstream} upstream.", "Requests to {route} should be served by {Upstream}"]
  set route.Authentication = JWT: ["Require a JWT on {route}."]
  untick route.Methods = DELETE: ["The {route} route must stop accepting DELETE."]
  set upstream.Balancing: ["Switch the {upstream} upstream to {Balancing} balancing."]
  set upstream.Circuit breaker = on: ["Enable the circuit breaker for the {upstream} upstream."]
  set consumer.Plan: ["Move {consumer} to the {Plan} plan.", "{consumer.Owner}'s app has signed up for {Plan}"]
  untick consumer.Scopes = Admin: ["'{consumer}' has no business holding admin rights, take that scope away", "Remove the Admin scope from {consumer}."]
  do route.Deprecate: ["Deprecate {route}.", "Mark the {route} endpoint as on its way out, but leave it running"]
  do route.Disable: ["Disable the {route} route.", "switch {route} off for now"]
  do route.Promote to stable: ["{route} is ready for general use. Make it stable."]
  do upstream.Drain: ["Drain the {upstream} upstream.", "We're patching the {upstream} backend, so let its connections finish and send it no new ones."]
  do consumer.Rotate key: ["Rotate the key for {consumer}.", "{consumer.Owner} leaked their key and needs a fresh one"]
  do consumer.Reinstate: ["Lift the suspension on \"{consumer}\".", "Reinstate {consumer}."]
  do consumer.Delete: ["Delete the consumer '{consumer}'."]
  create route with Path, Upstream: ["Add a route {Path} that forwards to {Upstream}."]
  create consumer with App name, Owner, Plan: ["Onboard '{App name}' on the {Plan} plan, owned by {Owner}"]
  set route.Timeout; set route.Retries: ["Give {route} a timeout of {Timeout} seconds and {Retries} retries."]
  set Rate limiting > Enabled = on; set Default limit: ["Turn on rate limiting at {Default limit} requests a minute."]
  do route[all Lifecycle = Deprecated].Delete: ["Delete all deprecated routes."]
  do consumer[most Calls this month].Email usage report: ["Email a usage report to our heaviest consumer."]
  ask route[most Errors today].Path: ["Which endpoint has failed the most today?"]
  ask consumer.Key expires: ["When does the key for {consumer} run out?"]
  ask Valid until: ["When does our certificate expire?"]
  count upstream[all Health = Down]: ["How many backends are down?"]
  filter route.Lifecycle: ["Show only the {Lifecycle} routes."]
  open upstream: ["Open the {upstream} upstream"]
  impossible at route: ["Convert the responses of {route} from XML to JSON."]
  impossible at Security: ["Block traffic by country."]
