/** Notation as it is written, before any name in it has a meaning. */
import type { DiceSpec } from '../../../../engine';
import type { Span } from '../problems';

export type Arithmetic = '+' | '-' | '*' | '/' | '^';
export type Comparison = '=' | '<>' | '<' | '<=' | '>' | '>=';
export type Operator = Arithmetic | Comparison | '&' | 'and' | 'or';

export interface Written extends Span {
  readonly typed: string;
}

export interface NameNode extends Written {
  readonly is: 'name';
  readonly name: string;
}

export interface TextNode extends Written {
  readonly is: 'text';
  readonly value: string;
}

export interface MemberNode extends Written {
  readonly is: 'member';
  readonly of: Node;
  readonly column: NameNode;
}

export interface CallNode extends Written {
  readonly is: 'call';
  readonly callee: NameNode;
  readonly args: readonly Node[];
}

export interface BinaryNode extends Written {
  readonly is: 'binary';
  readonly operator: Operator;
  /** The operator as it is shown in a working. */
  readonly sign: string;
  readonly left: Node;
  readonly right: Node;
}

export type Leaf =
  | NameNode
  | TextNode
  | (Written & { readonly is: 'number'; readonly value: number; readonly percent: boolean })
  | (Written & { readonly is: 'dice'; readonly spec: DiceSpec });

export type Node =
  | Leaf
  | MemberNode
  | CallNode
  | BinaryNode
  | (Written & { readonly is: 'group'; readonly inner: Node })
  | (Written & {
      readonly is: 'prefix';
      readonly operator: '+' | '-' | 'not';
      readonly sign: string;
      readonly inner: Node;
    });

export interface Assignment {
  readonly is: 'assign';
  readonly target: NameNode | MemberNode;
  readonly operator: '=' | '+=' | '-=';
  readonly value: Node;
}

export interface Addition {
  readonly is: 'add';
  readonly tab: NameNode;
  readonly cells: readonly { readonly column: NameNode; readonly value: Node }[];
}

export interface Branching {
  readonly is: 'if';
  readonly condition: Node;
  readonly then: readonly Statement[];
  readonly otherwise: readonly Statement[];
}

export type Statement =
  | Assignment
  | Addition
  | Branching
  | { readonly is: 'let'; readonly name: NameNode; readonly value: Node }
  | { readonly is: 'remove'; readonly row: Node }
  | { readonly is: 'ask'; readonly question: Node };

export function ungrouped(node: Node): Node {
  return node.is === 'group' ? ungrouped(node.inner) : node;
}
