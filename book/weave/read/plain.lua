-- Words and formulas as plain text, for the search box: $\hat\theta_1^2$ reads θ̂₁².

local plain = {}

local function pairs_in(list)
  local map = {}
  for key, value in list:gmatch('(%S+)=(%S*)') do map[key] = value:gsub('~', ' ') end
  return map
end

local SYMBOLS = pairs_in [[
  alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ kappa=κ lambda=λ
  mu=μ nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ phi=φ chi=χ psi=ψ omega=ω Gamma=Γ Delta=Δ Lambda=Λ
  Sigma=Σ Phi=Φ ell=ℓ sum=∑ prod=∏ int=∫ partial=∂ nabla=∇ infty=∞ times=~×~ cdot=· pm=± circ=°
  le=~≤~ ge=~≥~ ne=~≠~ approx=~≈~ propto=~∝~ in=~∈~ perp=~⊥~ to=~→~ leftarrow=~←~ mid=~|~ dots=…
  cdots=… lVert=‖ rVert=‖ lvert=| rvert=| ln=ln~ log=log~ exp=exp sin=sin~ cos=cos~ tan=tan~
  min=min max=max det=det~ Pr=Pr quad=~ qquad=~ left= right= big= bigl= bigr= text= mathrm=
  mathsf= mathbf= mathbb= mathcal= operatorname=]]
local ACCENTS = {hat = '\u{302}', bar = '\u{304}', tilde = '\u{303}'}
local SCRIPTS = {
  ['^'] = pairs_in [[0=⁰ 1=¹ 2=² 3=³ 4=⁴ 5=⁵ 6=⁶ 7=⁷ 8=⁸ 9=⁹
    -=⁻ +=⁺ (=⁽ )=⁾ *=* °=° T=ᵀ k=ᵏ n=ⁿ t=ᵗ]],
  _ = pairs_in '0=₀ 1=₁ 2=₂ 3=₃ 4=₄ 5=₅ 6=₆ 7=₇ 8=₈ 9=₉ -=₋ +=₊ (=₍ )=₎ i=ᵢ j=ⱼ k=ₖ',
}

local function grouped(text)
  return text:find('[ +/-]') and '(' .. text .. ')' or text
end

local convert

-- The first group, command or character, as text, and the TeX that follows it.
local function take(tex)
  local group, rest = tex:match('^(%b{})(.*)')
  if group then return convert(group:sub(2, -2)), rest end
  local name, after = tex:match('^\\(%a+)%s*(.*)')
  if name == 'frac' or name == 'tfrac' then
    local above, more = take(after)
    local below, last = take(more)
    return grouped(above) .. '/' .. grouped(below), last
  elseif name == 'sqrt' or ACCENTS[name] then
    local under, more = take(after)
    return ACCENTS[name] and under .. ACCENTS[name] or '√' .. grouped(under), more
  elseif name then
    return (SYMBOLS[name] or '\\') .. (after:find('^[-+=<>]') and ' ' or ''), after
  end
  local first, others = tex:match('^(\\?' .. utf8.charpattern .. ')(.*)')
  if not SCRIPTS[first] then return (first:gsub('\\[,; !]', ' '):gsub('\\%%', '%%')), others end
  local script, more = take(others)
  return script:gsub(utf8.charpattern, function(character)
    return SCRIPTS[first][character] or first == '^' and '\\'
  end), (more:gsub('^%s+([%a\\(])', '%1'))
end

function convert(tex)
  local text, piece = ''
  while tex ~= '' do
    piece, tex = take(tex)
    text = text .. piece
  end
  return text
end

-- A formula that is long, or that plain text cannot show, is an ellipsis.
function plain.formula(tex)
  local text = #tex < 200 and convert(tex):gsub('%s+', ' '):match('^ ?(.-) ?$') or '\\'
  return (text:find('[\\&]') or utf8.len(text) > 40) and '…' or (text:gsub('-', '−'))
end

plain.filter = {
  Math = function(formula) return pandoc.Str(plain.formula(formula.text)) end,
  -- A cross-reference keeps its label, for the page to name.
  Cite = function(element)
    local id = element.citations[1].id
    return pandoc.Str(id:find(':') and '@' .. id or '')
  end,
}

function plain.text(inlines)
  return pandoc.utils.stringify(pandoc.Span(inlines):walk(plain.filter))
end

return plain
