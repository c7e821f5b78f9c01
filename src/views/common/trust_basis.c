#include "views/common/trust_basis.h"

static int count_of_kind(const Trust *trust, HorizonKind kind) {
    int count = 0;
    for (TrustPart part = 0; part < TRUST_PARTS; part++) {
        if (trust->levels[part] != TRUST_ABSENT && trust->kinds[part] == kind) {
            count++;
        }
    }
    return count;
}

const char *trust_basis(const Trust *trust) {
    const int shown = TRUST_PARTS - trust_count(trust, TRUST_ABSENT);
    const int estimated = count_of_kind(trust, HORIZON_ESTIMATED);
    if (estimated > 0) {
        return estimated == shown ? "by an estimate" : "partly estimated";
    }
    return count_of_kind(trust, HORIZON_MEASURED) > 0 ? "as measured" : "with a margin";
}
