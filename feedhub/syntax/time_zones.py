"""The offsets that the names of time zones stand for."""

from datetime import datetime, timedelta, timezone

RFC822_ZONES = {
    **dict.fromkeys(("GMT", "UT", "Z"), "+0000"),
    "EST": "-0500",
    "EDT": "-0400",
    "CST": "-0600",
    "CDT": "-0500",
    "MST": "-0700",
    "MDT": "-0600",
    "PST": "-0800",
    "PDT": "-0700",
}
# Left out, as they have several meanings in use: AMT, AST, ECT, GST, IST, SST, WST and the military letters.
# Bangladesh shares BST, but does not use it in feeds.
_NAMES_BY_HOURS = {
    -10: "HST HAST",
    -9: "AKST HDT HADT",
    -8: "AKDT HNP",
    -7: "HAP HNR",
    -6: "HAR HNC",
    -5: "COT HAC HNE PET",
    -4: "BOT CLT GYT HAE HNA VET",
    -3.5: "NST",
    -3: "ADT ART BRT CLST GFT HAA PYST SRT UYT",
    -2.5: "NDT",
    -2: "BRST FNT UYST",
    -1: "AZOT CVT",
    0: "UTC TU WET WEZ AZOST",
    1: "BST CET MET MEZ SEČ WAT WEDT WEST",
    2: "CAT CEDT CEST EET MEST MESZ OEZ SAST SELČ",
    3: "EAT EEDT EEST FET IDT MSK OESZ TRT",
    3.5: "IRST",
    4: "AZT GET MSD MUT RET SAMT SCT",
    4.5: "AFT IRDT",
    5: "MVT PKT TJT TMT UZT YEKT",
    5.75: "NPT",
    6: "BTT KGT OMST",
    6.5: "MMT",
    7: "ICT KRAT WIB",
    8: "AWST BNT HKT IRKT MYT PHT SGT ULAT WITA",
    9: "JST KST TLT WIT YAKT",
    9.5: "ACST",
    10: "AEST CHST PGT VLAT",
    10.5: "ACDT",
    11: "AEDT NCT SBT VUT",
    12: "FJT NZST PETT",
    13: "NZDT TOT",
}
ZONES = {name: timezone(timedelta(hours=hours)) for hours, names in _NAMES_BY_HOURS.items() for name in names.split()}
ZONES |= {name: timezone(timedelta(hours=int(offset[:3]))) for name, offset in RFC822_ZONES.items()}
# Their offset depends on the day.
_REGIONS = {"ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver", "PT": "America/Los_Angeles"}


def zone_of_region(name: str, local: datetime) -> timezone | None:
    """Return the offset that a region such as `Europe/Berlin` has at a local time. None for an unknown one."""
    region = _REGIONS.get(name.upper(), name)
    if "/" not in region:
        return None
    from zoneinfo import ZoneInfo

    try:
        offset = ZoneInfo(region).utcoffset(local)
    except (LookupError, OSError, ValueError):
        return None
    return None if offset is None or offset.seconds % 60 else timezone(offset)
