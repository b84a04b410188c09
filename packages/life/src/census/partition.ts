/** Disjoint sets, in which each member is alone until it is joined to another. */
export class Partition<Member> {
  constructor(private readonly parents = new Map<Member, Member>()) {}

  /** How many sets fewer there are than members. */
  get joins(): number {
    return this.parents.size;
  }

  /** The member that stands for the set. */
  find(member: Member): Member {
    let root = member;
    while (this.parents.has(root)) root = this.parents.get(root)!;
    while (member !== root) {
      const parent = this.parents.get(member)!;
      this.parents.set(member, root);
      member = parent;
    }
    return root;
  }

  join(a: Member, b: Member): this {
    const rootOfA = this.find(a);
    const rootOfB = this.find(b);
    if (rootOfA !== rootOfB) this.parents.set(rootOfB, rootOfA);
    return this;
  }

  copy(): Partition<Member> {
    return new Partition(new Map(this.parents));
  }
}

/** The live neighbours of a cell that must be dead next, and the table that decides it. */
export interface Crowd<Member> {
  readonly table: Uint8Array;
  readonly around: readonly { readonly member: Member; readonly bit: number }[];
}

/** After this many choices the search takes the first that will do. */
const MAX_CHOICES = 1000;

/** The most groups of members such that no group, alone, gives life in any crowd. */
export function findFinestGroups<Member>(all: readonly Crowd<Member>[]): Partition<Member> {
  const crowds = all.filter(({ around }) => around.some((it) => it.member !== around[0]!.member));
  let choicesLeft = MAX_CHOICES;

  function complete(groups: Partition<Member>): Partition<Member> {
    let open: Conflict<Member> | undefined;
    for (let joins = -1; joins !== groups.joins;) {
      joins = groups.joins;
      open = undefined;
      for (const crowd of crowds) {
        const conflict = findConflict(crowd, groups);
        if (!conflict) continue;
        const { group, others } = conflict;
        if (others.length === 1 || choicesLeft <= 0) groups.join(group, others[0]!);
        else open ??= conflict;
      }
    }
    if (!open) return groups;
    const { group, others } = open;
    choicesLeft -= others.length;
    return others
      .map((other) => complete(groups.copy().join(group, other)))
      .reduce((best, next) => (next.joins < best.joins ? next : best));
  }
  return complete(new Partition());
}

/** A group that would give life alone. It must join one of the others in its crowd. */
interface Conflict<Member> {
  readonly group: Member;
  readonly others: readonly Member[];
}

function findConflict<Member>(
  { table, around }: Crowd<Member>,
  groups: Partition<Member>,
): Conflict<Member> | undefined {
  const squares = new Map<Member, number>();
  for (const { member, bit } of around) {
    const group = groups.find(member);
    squares.set(group, (squares.get(group) ?? 0) | bit);
  }
  for (const [group, square] of squares) {
    if (table[square]) return { group, others: [...squares.keys()].filter((it) => it !== group) };
  }
  return undefined;
}
