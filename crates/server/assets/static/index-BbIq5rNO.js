var e=Array.isArray,t=Array.prototype.indexOf,n=Array.prototype.includes,r=Array.from,i=Object.defineProperty,a=Object.getOwnPropertyDescriptor,o=Object.getOwnPropertyDescriptors,s=Object.prototype,c=Array.prototype,l=Object.getPrototypeOf,u=Object.isExtensible,d=Object.prototype.hasOwnProperty,f=()=>{};function p(e){return typeof e?.then==`function`}function m(){var e,t;return{promise:new Promise((n,r)=>{e=n,t=r}),resolve:e,reject:t}}function h(e,t,n=!1){return e===void 0?n?t():t:e}function g(e,t){if(Array.isArray(e))return e;if(t===void 0)return Array.from(e);if(!(Symbol.iterator in Object(e))){let n=Math.min(t,e.length);return Array.from({length:n},(t,n)=>e[n])}let n=[];for(let r of e)if(n.push(r),n.length===t)break;return n}var _=1<<24,v=2048,y=4096,b=8192,x=16384,ee=32768,S=1<<25,te=65536,ne=1<<19,re=1<<28,ie=1<<21,ae=1<<22,oe=1<<23,se=1<<26,ce=Symbol(`$state`),le=Symbol(`component`),ue=Symbol(`legacy props`),de=Symbol(`attributes`),fe=Symbol(`class`),pe=Symbol(`style`),me=Symbol(`text`),he=Symbol(`form reset`),ge=!!globalThis.document?.contentType&&globalThis.document.contentType.includes(`xml`),_e={},ve=Symbol(`uninitialized`),ye=`http://www.w3.org/2000/svg`;function be(e){console.warn(`https://svelte.dev/e/hydration_mismatch`)}function xe(e){console.warn(`https://svelte.dev/e/svelte_boundary_reset_noop`)}var C=!1;function Se(e){C=e}var Ce=!1;function we(e){Ce=e}var w;function Te(e){if(e===null)throw be(),_e;return w=e}function Ee(){return Te(oi(w))}function T(e){if(C){if(oi(w)!==null)throw be(),_e;w=e}}function et(e=1){if(C){for(var t=e,n=w;t--;)n=oi(n);w=n}}function tt(e=!0){for(var t=0,n=w;;){if(mi(n)===8){var r=xi(n)??``;if(r===`]`){if(t===0)return n;--t}else(r===`[`||r===`[!`||r.startsWith(`[?`)||r[0]===`[`&&!isNaN(Number(r.slice(1))))&&(t+=1)}var i=oi(n);e&&bi(n),n=i}}function nt(e){if(!e||mi(e)!==8)throw be(),_e;return xi(e)??``}function rt(e){return e===this.v}function it(e){return!function(e,t){return e==e?e!==t||typeof e==`object`&&!!e||typeof e==`function`:t==t}(e,this.v)}function at(e){throw Error(`https://svelte.dev/e/effect_update_depth_exceeded`)}function ot(e){throw Error(`https://svelte.dev/e/invalid_bundler_config`)}function st(e){throw Error(`https://svelte.dev/e/svelte_boundary_reset_onerror`)}var ct=[];function lt(){var e=ct;ct=[],function(e){for(var t=0;t<e.length;t++)e[t]()}(e)}function ut(e){if(ct.length===0&&!gn){var t=ct;queueMicrotask(()=>{t===ct&&lt()})}ct.push(e)}function dt(){for(;ct.length>0;)lt()}var ft=~(v|y);function pt(e,t){e.f=e.f&ft|t}function mt(e){e.f&512||e.edges===null?pt(e,0):pt(e,y)}var ht=null;function gt(e){ht=e}function E(e,t=!1,n){ht={p:ht,i:!1,c:null,e:null,s:e,x:null,r:z,l:null}}function D(e){var t=ht,n=t.e;if(n!==null){t.e=null;for(var r of n)da(r)}return e!==void 0&&(t.x=e),t.i=!0,ht=t.p,_t(e)}function _t(e={}){return i(e,le,{value:!0}),e}function vt(){return!0}var yt=null;function bt(e,t,n,r){r(t.map(vt()?wt:Tt))}function xt(e=!1){var t=z,n=R,r=ht,i=k;return function(a=i){vo(t),_o(n),gt(r),we(e),a!==null&&!(t.f&16384)&&Ct(a).activate()}}function St(e=!0){we(!1),vo(null),_o(null),gt(null),e&&k?.deactivate()}function Ct(e){for(;e.merged!==null;)e=e.merged;return e}function wt(e){var t=2|v;return z!==null&&(z.f|=ne),{ctx:ht,deps:null,dv:null,edges:null,effects:null,equals:rt,f:t,fn:e,reactions:null,mv:0,rv:0,v:ve,wv:0,parent:z,ac:null}}function O(e){let t=wt(e);return bo(t),t}function Tt(e){let t=wt(e);return t.equals=it,t}function Et(e){var t=e.effects;if(t!==null){e.effects=null;for(var n=0;n<t.length;n+=1)wa(t[n])}}function en(e){var t=z,n=e.parent;if(!uo&&n!==null&&e.v!==ve&&n.f&24576)return console.warn(`https://svelte.dev/e/derived_inert`),mt(e),e.v;vo(n);try{return Et(e),xs(e)}finally{vo(t)}}function tn(e){var t=e;if(vs(t)){var n=mn?.records,r=n?.get(t),i=r===void 0?null:gs(t);if(r!==void 0&&ps(r.deps,r.dv,i)){if(_s(i))return;n.delete(t),ec(t,r)}else en(t)}}function nn(e){return e}function rn(e){if(e.effects!==null)for(let t of e.effects)t.teardown&&t.fn!==null&&oc(t)}var an=null,on=null,k=null,sn=null,cn=null;function ln(e){cn=e}function un(e){var t=cn={reverted_values:new Map(cn?.reverted_values),derived_cache:null,parent:cn};for(let[n,r]of e??[])t.reverted_values.set(n,r);return t}function dn(e,t){for(var n=cn;n!==null;n=n.parent){var r=n.reverted_values;if(t!==void 0){var i=r.get(e);if(i===void 0||i.v===fn(e))continue;r.set(t,{v:t.v,wv:ds(),e:!1,assigned:!1})}r.delete(e),n.derived_cache?.clear()}}var A=null;function fn(e){return(A?.get(e)??e).v}var pn=null,mn=null,hn=null,gn=!1,_n=null,vn=null,yn=0,bn=0;function xn(){return++bn}var Sn=1,Cn=null,wn=0,Tn=[],En=[],er=class e{id=Sn++;started=!1;linked=!0;prev=null;next=null;async_deriveds=null;current=new Map;previous=new Map;records=null;folded=[];#e=null;#t=null;#n=null;#r=[];#i=null;#a=null;#o=[];#s=null;#c=null;is_fork=!1;merged=null;merge_requests=null;constructor(){on===null?an=on=this:(on.next=this,this.prev=on),on=this}#l(){return!1}#u(e){if(this.#s?.has(e))return!0;if(this.#c?.has(e))return!1;if(e.f&268435456)return!0;for(var t=this.folded.length-1;t>=0;t--){var n=this.folded[t];if(n.#s?.has(e))return!0;if(n.#c?.has(e))return!1}return!1}is_skipped(e){for(var t=e;t!==null;t=t.parent)if(this.#u(t))return!0;return!1}is_blocked_by(e,t=null){return!1}is_boundary_ready(e){return!0}skip_effect(e){(this.#s??=new Set).add(e),this.#c?.delete(e)}unskip_effect(e){(this.#s?.delete(e)||!this.#c?.has(e)&&e.f&268435456)&&this.revalidate_branch(e),(this.#c??=new Set).add(e)}get has_skipped_branches(){return this.#s!==null&&this.#s.size>0}unskip_new_effect(e){(this.#c??=new Set).add(e)}revalidate_branch(e){for(var t=e.first;t!==null;t=t.next){var n=t.f;!(n&24576)&&!this.#u(t)&&(!(n&131168)&&t.fn!==null&&this.schedule(t,y),this.revalidate_branch(t))}}#d(e){var t=[];for(let i of this.#o)if(!(i.f&24576||!(i.f&6144))){for(var n=i,r=!1;n.parent!==null;)if((n=n.parent).f&96){if(n.wv===e){r=!0;break}n.wv=e}r||t.push(n)}return this.#o=[],t}#f(){for(var e=this;e!==null;)e=e.#p()}#p(){if(k=sn=this,this.#n!==null&&this.#r.length>0){for(let e of this.#r){var t=this.#n.get(e)??0;t<=1?this.#n.delete(e):this.#n.set(e,t-1)}this.#r.length=0}if(cn?.derived_cache?.clear(),this.started=!0,Cn=this.id,this.#a!==null){for(let[e,t]of this.#a)this.#x(e,t);this.#a.clear()}this.activate();var n=_n=[],r=[],i=vn=[];for(wn+1;this.#o.length>0;){yn++>1e3&&(this.#C(),rr());var a=++wn,o=this.#d(a);Tn.push(o),En.push(a);try{for(let e=0;e<o.length;e++){var s=o[e];s.f&16384||this.#m(s,n,r,a)}}catch(e){let t=this.#l();if(t)this.#y(r),this.#y(n),this.#y(this.#o),this.#y(i);else{for(let e of this.#o)pt(e,0);for(let e of i)pt(e,0)}this.#o=[];for(let e of o)gr(e,0);throw t||this.discard(),e}finally{Tn.pop(),En.pop()}if(this.#o.length>0){for(let e of r)this.#o.push(e);for(let e of n)this.#o.push(e);r.length=0,n.length=0}}if(k=null,i.length>0){var c=e.ensure();for(let e of i)e.f&6144&&c.schedule(e,y)}if(vn=_n=null,this.merge_requests!==null&&this.merge_requests.size>0){let e=Array.from(this.merge_requests,Ct).filter(e=>e!==this&&e.linked&&!e.is_fork).sort((e,t)=>e.id-t.id);if(this.merge_requests.clear(),e.length>0){this.#y(r),this.#y(n);for(var l=this,u=e.length;u--;){var d=e[u];d!==l&&(d.#_(l),l=d)}return l}}let f=this.#h();if(f)return this.#y(r),this.#y(n),f.#_(this),f;this.#S(!0),this.#b(this.#e);var p=ir,m=ar;try{ir=!0,lr(n,lr(r))}finally{ir=p,ar=m}this.#i?.resolve();var h=k;if(this.#n?.size||this.#o.length!==0&&h===null||this.#C(),h!==null&&cn!==null)for(let[e,t]of cn.reverted_values)h.previous.get(e)?.wv!==t.wv&&cn.reverted_values.delete(e);return h}#m(e,t,n,r){e.wv=r-1;for(var i=e.first;i!==null;){var a=i.f,o=!!(a&96);if(!(o&&i.wv<r||a&139264||this.#u(i))&&i.fn!==null){o?a&64&&(i.wv=r-1):a&4?t.push(i):a&1048576?n.push(i):vs(i)&&oc(i);var s=i.first;if(s!==null){i=s;continue}}for(;i!==null;){var c=i.next;if(c!==null){i=c;break}i=i.parent}}}#h(){for(var e=this.prev;e!==null;e=e.prev)if(!e.is_fork&&this.#g(e))return e;return null}#g(e){for(let t of this.current.keys())if(e.current.has(t))return!0;return!1}#_(e){if(e.merge_requests!==null){for(let t of e.merge_requests)(this.merge_requests??=new Set).add(t);e.merge_requests.clear()}for(let[t,n]of e.current){if(!this.previous.has(t)){let n=e.previous.get(t);n&&this.previous.set(t,n)}this.current.set(t,n)}for(let[t,n]of e.records??[])t.f&16||(this.records?.get(t),(this.records??=new Map).set(t,n),e.records?.delete(t));if(e.#r.length>0){for(let t of e.#r)this.#r.push(t);e.#r.length=0}if(e.#a!==null){for(let[t,n]of e.#a)this.#v(t,n);e.#a.clear()}let t=()=>e.discard();this.oncommit(t),this.ondiscard(t),e.merged=this,e.#C()}#v(e,t){(t===2048||this.#a?.get(e)!==2048)&&(this.#a??=new Map).set(e,t)}#y(e){for(var t=0;t<e.length;t+=1){var n=e[t],r=n.f&(v|y);r!==0&&(this.#v(n,n.dv===null?y:r),pt(n,0))}}capture(e,t,n,r=!1,i=null){var a=this.previous.get(e),o=ur(this,e);a===void 0&&((a=o?.previous.get(e))!==void 0||e.v===ve&&e.f&4194306||(a={v:e.v,wv:e.wv,e:(e.f&oe)!==0,assigned:(e.f&se)!==0}),a!==void 0&&this.previous.set(e,a)),uo?dn(e):a!==void 0&&(cn?.reverted_values.set(e,a),cn?.derived_cache?.clear());var s={v:t,wv:n?e.wv:ds(),e:r,assigned:!!(e.f&2),async:(e.f&ae)!==0};this.current.set(e,s),ir&&(ar??=new Set).add(e),A?.set(e,s),n&&ls(),pn?.delete(e),!this.is_fork&&o!==null&&o.previous.set(e,s),!this.is_fork&&!n&&o===null&&dr(e,s),n||(bn++,this.mark(e,v,i))}deactivate(){k=sn=mn=null}flush(){var e=un(this.previous);try{this.#f()}finally{yn=0,vn=_n=hn=null,cn=e.parent,this.deactivate()}}discard(){this.#b(this.#t),this.#C(),this.#i?.resolve()}commit_writes(){}increment(e){}decrement(e){}oncommit(e){(this.#e??=new Map).set(e,sr?.size?sr:null)}ondiscard(e){(this.#t??=new Map).set(e,sr?.size?sr:null)}#b(e){e!==null&&e.size!==0&&(fc(()=>{for(let[n,r]of e)if(r===null)n(this);else{var t=un();for(let[e,n]of r)t.reverted_values.has(e)&&t.reverted_values.set(e,n);try{n(this)}finally{cn=t.parent}}}),e.clear())}settled(){return(this.#i??=m()).promise}static ensure(){if(k===null){let t=k=new e;sn===null&&!gn&&ut(()=>{t.started||t.flush()})}return k}activate(){k=this,mn=this,Cn!==this.id&&(Cn=null)}with_view(e){return mn===this?e():hr(()=>(this.activate(),e()))}get_record(e){return this.records?.get(e)}mark(e,t,n=null){var r=e.reactions;if(r!==null)for(var i=vt(),a=r.length,o=0;o<a;o++){var s=r[o],c=s.f;if(i||s!==z){var l=(c&v)===0;if(fa&&c&131072){if(!this.is_fork){l&&pt(s,t);var u=s;fr.size===0&&ut(pr),fr.set(u,this)}}else if(c&2){l&&pt(s,t);var d=s;pn?.delete(d),d.mv!==bn&&(d.mv=bn,this.mark(d,y,n))}else if(l){var f=s;c&16&&or!==null&&(pt(f,t),or.add(f)),n===null?this.schedule(f,t):(pt(f,t),n.push(f))}}}}schedule(e,t){hn=e,sn===this||!this.started&&!this.is_fork&&e===R||!this.started&&!this.is_fork&&this.prev===null&&this.next===null&&mn===null?this.#x(e,t):(e.f&2097152||(t=y),this.#v(e,t))}#x(e,t){e.f&2048||pt(e,t),this.#o.push(e)}#S(e=!1){var t=this.records;if(t!==null){this.records=null;for(let[n,r]of t)n.f&16386||(e&&ec(n,r),nc(n))}}#C(){if(this.linked){var e=this.prev,t=this.next;e===null?an=t:e.next=t,t===null?on=e:t.prev=e,this.linked=!1,this.#S()}}};function tr(e){return nr(e)}function nr(e){var t=gn,n=mn===k?null:mn;gn=!0;try{var r;for(e&&(nr(),r=e());;){if(dt(),k===null)return r;k.flush()}}finally{gn=t,mn=n}}function rr(){try{at()}catch(e){aa(e,hn)}}var ir=!1,ar=null,or=null,sr=null;function cr(e){if((e.f&32772)!=4)return!1;for(var t=e.b;t!==null;t=t.parent)if(t.is_pending)return t.defer_effect(e),!0;return!1}function lr(e,t=null){var n=e.length;if(n===0)return t;for(var r=0;r<n;){var i=e[r++];if(!(i.f&24576)&&!k?.is_skipped(i)&&!cr(i)&&vs(i)){or=new Set;var a=wo;if(oc(i),i.edges===null&&i.first===null&&i.nodes===null&&i.teardown===null&&i.ac===null&&Ea(i),or?.size>0){var o=cn;t!==null&&un(t);var s=sr;sr=new Map(t);try{for(let e of or){if(e.f&24576||k?.is_skipped(e))continue;let t=[e],n=e.parent;for(;n!==null;)or.has(n)&&(or.delete(n),t.push(n)),n=n.parent;for(let e=t.length-1;e>=0;e--){let n=t[e];n.f&24576||k?.is_skipped(n)||oc(n)}}}finally{sr=s,or?.clear(),cn=o}}if(wo!==a&&k!==null&&ar!==null)for(let e of ar){var c=k.current.get(e);c!==void 0&&c.wv>a&&(t??=new Map).set(e,c)}}ar?.clear()}return or=null,t}function ur(e,t){for(var n=e.next;n!==null&&(n.is_fork||!n.current.has(t));)n=n.next;return n}function dr(e,t){ls(),e.v=t.v,e.wv=t.wv,e.f=t.e?e.f|oe:e.f&~oe,e.f&2&&(e.f|=se,mt(e))}var fr=new Map;function pr(){tr(()=>{let e=fr;fr=new Map;for(let[t,n]of e){let e=mr.get(t);t.f&16384||!(t.f&10240)&&(t.f&4096||pt(t,y),vs(t)===!1)||Sr(e)}})}var mr=new WeakMap;function hr(e){var t=mn;mn=null;try{return e()}finally{mn=t}}function gr(e,t){if(!(t!==0&&e.f&32&&e.wv<t)){pt(e,0);for(var n=e.first;n!==null;)gr(n,t),n=n.next}}function _r(e,t){return{f:0,v:e,reactions:null,equals:rt,rv:0,wv:0}}function j(e,t){let n=_r(e,t);return bo(n),n}function vr(e,t=!1,n=!0){let r=_r(e);return t||(r.equals=it),r}function yr(e){if(R!==null){var t=R.f;(t&131072||!go&&t&4194322)&&vt()&&(yo===null||!yo.has(e))&&function(e){throw Error(`https://svelte.dev/e/state_unsafe_mutation`)}()}}function M(e,t,n=!1){return yr(e),br(e,t,n)}function br(e,t,n=!1){return xr(e,n?Tr(t):t,vn)}function xr(e,t,n=null){var r=e.equals(t)&&!(e.f&8388608),i=A?.get(e);if(!r||i!==void 0&&(i.e||!e.equals.call(i,t))){var a=er.ensure();(e.f&67110914)==2050&&en(e),a.capture(e,t,r,!1,n),vt()&&z!==null&&!(z.f&6240)&&function(e){ho!==null&&(Co??=[]).push(e)}(e)}else uo&&dn(e);return t}function Sr(e){{let t=e,n=e.v+1;yr(t),xr(t,n,vn)}}function Cr(e){br(e,e.v+1)}function wr(e){return((uo&&e.wv<=fo?cn?.reverted_values.get(e):void 0)??A?.get(e)??e).v}function Tr(t){if(typeof t!=`object`||!t||ce in t||le in t)return t;let n=l(t);if(n!==s&&n!==c)return t;var r=new Map,i=e(t),o=j(0),f=null,p=rs,m=e=>{if(rs===p)return e();var t=R,n=rs;_o(null),is(p);var r=e();return _o(t),is(n),r},h=t;i&&r.set(`length`,j(t.length,f));var g=(e,t)=>m(()=>{var e=t?.writable?t.value:ve,n=j(e,f);try{n.v=Tr(e)}catch{}return n});return new Proxy(h,{defineProperty(e,t,n){`value`in n&&n.configurable!==!1&&n.enumerable!==!1&&n.writable!==!1||function(e){throw Error(`https://svelte.dev/e/state_descriptors_fixed`)}(),yr(o);var i=r.get(t);return i===void 0?m(()=>{var e=j(n.value,f);return r.set(t,e),e}):br(i,n.value,!0),!0},deleteProperty(e,t){yr(o);var n=r.get(t);if(n===void 0){var i=a(e,t);if(i===void 0)return!0;n=g(t,i),r.set(t,n)}else if(fn(n)===ve)return uo&&dn(n,o),!0;return br(n,ve),Cr(o),!0},get(e,i,o){if(i===ce)return t;var s=r.get(i);if(s===void 0){var c=i in e,l=c?a(e,i):void 0;(!c||l?.writable||!l&&R!==null)&&(s=m(()=>j(l?Tr(e[i]):ve,f)),r.set(i,s))}if(s!==void 0){var u=B(s);return u===ve?Reflect.get(n,i,o):u}return Reflect.get(e,i,o)},getOwnPropertyDescriptor(e,t){this.has?.(e,t);var n=Reflect.getOwnPropertyDescriptor(e,t),i=r.get(t);if(i===void 0&&n===void 0&&R!==null&&(i=g(t,n),r.set(t,i)),i!==void 0){var a=B(i);if(a===ve)return;if(n&&`value`in n)n.value=a;else return{enumerable:!0,configurable:!0,value:a,writable:!0}}return n},has(e,t){if(t===ce)return!0;var i=r.get(t),o=i===void 0&&Reflect.has(e,t);return i!==void 0||(z!==null||R!==null)&&(!o||a(e,t)?.writable)?(i===void 0&&(i=m(()=>j(o?Tr(e[t]):ve,f)),r.set(t,i)),B(i)!==ve||t in n):o},set(e,t,c,l){yr(o);var d=r.get(t),f=a(e,t),p=d===void 0?f!==void 0:fn(d)!==ve;if(!p&&f===void 0&&t in e&&(!(a(n,t)??a(s,t))?.writable||!u(e)))return!0;if(i&&t===`length`)for(var h=c;h<fn(d);h+=1){var _=r.get(h+``);_===void 0&&h in e&&(_=g(h+``,a(e,h)),r.set(h+``,_)),_!==void 0&&br(_,ve)}if(d===void 0)(!p||f?.writable)&&(d=g(t,f),br(d,Tr(c)),r.set(t,d));else{var v=m(()=>Tr(c));br(d,v)}if(f?.set&&f.set.call(l,c),!p){if(i&&typeof t==`string`){var y=r.get(`length`),b=Number(t);Number.isInteger(b)&&b>=fn(y)&&br(y,b+1)}Cr(o)}return!0},ownKeys(e){B(o);var t=Reflect.ownKeys(e).filter(e=>{var t=r.get(e);return t===void 0||wr(t)!==ve});for(var[n,i]of r)wr(i)!==ve&&!d.call(e,n)&&t.push(n);return t},setPrototypeOf(){(function(e){throw Error(`https://svelte.dev/e/state_prototype_fixed`)})()}})}var Er,ei,ti=ot,ni=ot;function ri(){return document.createTextNode(``)}function ii(){return document.createTextNode(``)}function ai(e){return ti.call(e)}function oi(e){return ni.call(e)}function N(e,t){if(!C)return ai(e);var n=ai(w);if(n===null)n=vi(w,ri());else if(t&&mi(n)!==3){var r=ri();return yi(n,r),Te(r),r}return t&&pi(n),Te(n),n}function P(e,t=!1){if(!C){var n=ai(e);return n instanceof Comment&&xi(n)===``?oi(n):n}if(t){if(mi(w)!==3){var r=ri();return w&&yi(w,r),Te(r),r}pi(w)}return w}function F(e,t=!1){if(!C)return ai(e);var n=N(e,t);return T(e),n}function I(e,t=1,n=!1){let r=C?w:e;for(var i;t--;)i=r,r=oi(r);if(!C)return r;if(n){if(mi(r)!==3){var a=ri();return r===null?i&&function(e,t){e.after(t)}(i,a):yi(r,a),Te(a),a}pi(r)}return Te(r),r}function si(e){e.textContent=``}function ci(){return sr!==null&&(z.f&ee)!==0}function li(e,t,n){return t==null||t===`http://www.w3.org/1999/xhtml`?n?document.createElement(e,{is:n}):document.createElement(e):n?document.createElementNS(t,e,{is:n}):document.createElementNS(t,e)}function ui(){return document.createDocumentFragment()}function di(e=``){return document.createComment(e)}function fi(e,t,n=``){if(t.startsWith(`xlink:`))e.setAttributeNS(`http://www.w3.org/1999/xlink`,t,n);else return e.setAttribute(t,n)}function pi(e){if(e.nodeValue.length<65536)return;let t=e.nextSibling;for(;t!==null&&mi(t)===3;)t.remove(),e.nodeValue+=t.nodeValue,t=e.nextSibling}function mi(e){if(e!=null)return e.nodeType}function hi(e){return e.nodeName}function gi(e){return e.lastChild}function _i(e){return e.parentNode}function vi(e,t){return e.appendChild(t)}function yi(e,t){e.before(t)}function bi(e){e.remove()}function xi(e){return e.nodeValue}function Si(e,t){return e.getAttribute(t)}function Ci(e,t){e.removeAttribute(t)}function wi(e,t){return e.hasAttribute(t)}function Ti(e,t){return document.importNode(e,t)}function Ei(e,t,n,r){e.addEventListener(t,n,r)}function ea(e,t,n,r){e.removeEventListener(t,n,r)}function ta(e,t,n,r){e.style.setProperty(t,n,r)}function na(e,t){e.style.removeProperty(t)}function ra(e,t,n){e.classList.toggle(t,n)}function ia(e){var t=z;if(t===null)return e;if(!(t.f&32768)&&!(t.f&4))throw e;aa(e,t)}function aa(e,t){if(e===_e)throw e;if(!(t!==null&&t.f&16384)){for(;t!==null;){if(t.f&128&&!(t.f&33570816)){if(!(t.f&32768))throw e;try{t.b.error(e);return}catch(t){e=t}}t=t.parent}throw e}}function oa(e){z===null&&(R===null&&function(e){throw Error(`https://svelte.dev/e/effect_orphan`)}({rune:e}),function(e){throw Error(`https://svelte.dev/e/effect_in_unowned_derived`)}()),uo&&function(e){throw Error(`https://svelte.dev/e/effect_in_teardown`)}({rune:e})}function sa(e,t){var n=z;n!==null&&n.f&8192&&(e|=b);var r={ctx:ht,deps:null,dv:null,edges:null,nodes:null,f:e|v|512,first:null,fn:t,last:null,next:null,parent:n,b:n&&n.b,prev:null,teardown:null,wv:0,ac:null,r:yt},i=r;if(e&4)_n===null?er.ensure().schedule(r,v):_n.push(r);else if(t!==null){try{oc(r)}catch(e){throw wa(r),e}i.edges===null&&i.teardown===null&&i.nodes===null&&i.first===i.last&&!(i.f&524288)&&(i=i.first,e&16&&e&65536&&i!==null&&(i.f|=te))}if(i!==null&&(i.parent=n,n!==null&&function(e,t){var n=t.last;n===null?t.last=t.first=e:(n.next=e,e.prev=n,t.last=e)}(i,n),R!==null&&R.f&2&&!(e&64))){var a=R;(a.effects??=[]).push(i)}return r}function ca(){return R!==null&&!go}function la(e){let t=sa(0,null);return pt(t,0),t.teardown=e,t}function ua(e){oa(`$effect`);var t=z.f;if(!R&&t&32&&ht!==null&&!ht.i){var n=ht;(n.e??=[]).push(e)}else return da(e)}function da(e){return sa(4,e)}var fa=!1;function pa(e){er.ensure();let t=sa(64|ne,e);return(e={})=>new Promise(n=>{e.outro?eo(t,()=>{wa(t),n(void 0)}):(wa(t),n(void 0))})}function ma(e){return sa(4,e)}function ha(e,t=0){return sa(t,e)}function L(e,t=[],n=[],r=[]){bt(r,t,n,t=>{sa(0,()=>{e(...t.map(B))})})}function ga(e,t=[],n=[],r=[]){bt(r,t,n,t=>{sa(4,()=>e(...t.map(B)))})}function _a(e,t=0){return sa(16|t,e)}function va(e,t=0){return sa(_|t,e)}function ya(e){return sa(32|ne,e)}function ba(e){var t=e.teardown;if(t!==null){e.teardown=null;let n=uo,r=fo,i=cn,a=R;po(!0),_o(null);try{t.call(null)}catch(t){aa(t,e.parent)}finally{po(n,r),ln(i),_o(a)}}}function xa(e,t=!1,n=null){var r=n===null?e.first:n.next;for(n===null&&(e.first=e.last=null);r!==null;){var i=r.next;r.f&64?(n!==null&&Ea(r),Ca(r)):wa(r,t),r=i}}function Sa(e){for(var t=e.first;t!==null;){var n=t.next;t.f&64?(Ea(t),Ca(t)):t.f&32||wa(t),t=n}}function Ca(e){e.parent=e.prev=e.next=null,function(e){for(let t=En.length-1;t>=0;t--)e.wv>=En[t]&&Tn[t].push(e)}(e)}function wa(e,t=!0){var n=!1;try{t&&e.nodes!==null&&e.nodes.end!==null&&(Ta(e.nodes.start,e.nodes.end),n=!0),e.f|=S,xa(e,t&&!n),ac(e);var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)e.stop();ba(e)}finally{}e.f^=S,e.f|=x;var i=e.parent;i!==null&&i.first!==null&&Ea(e),e.next=e.prev=e.teardown=e.ctx=e.deps=e.dv=e.edges=e.fn=e.nodes=e.ac=e.b=e.r=null}function Ta(e,t){for(;e!==null;){var n=e===t?null:oi(e);bi(e),e=n}}function Ea(e){var t=e.parent,n=e.prev,r=e.next;n!==null&&(n.next=r),r!==null&&(r.prev=n),t!==null&&(t.first===e&&(t.first=r),t.last===e&&(t.last=n))}function eo(e,t,n=!0){var r=[];e.f|=256,to(e,r,!0);var i=()=>{n&&wa(e),t&&t()},a=r.length;if(a>0){var o=cn,s=()=>{if(!--a){var e=cn;try{o&&(o.derived_cache?.clear(),ln(o)),i()}finally{o&&ln(e)}}};for(var c of r)c.out(s)}else i()}function to(e,t,n){if(!(e.f&8192)){e.f^=b;var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)(e.is_global||n)&&t.push(e);for(var i=e.first;i!==null;){var a=i.next;if(!(i.f&268435520)){var o=!!(i.f&65536)||!!(i.f&32)&&!!(e.f&16);to(i,t,o?n:!1)}i=a}}}function no(e){if(e.f&8448){var t=(e.f&re)===0;t&&(e.f&=-257),ro(e,!0,t)}}function ro(e,t,n){e.f&=~b,e.f&6144&&er.ensure().schedule(e,y);for(var r=e.first;r!==null;){var i=r.next,a=!!(r.f&65536)||!!(r.f&32);r.f&268435776||ro(r,a?t:!1,n),r=i}var o=e.nodes&&e.nodes.t;if(n&&o!==null)for(let e of o)(e.is_global||t)&&e.in()}function io(e,t){if(e.nodes)try{for(var n=e.nodes.start,r=e.nodes.end;n!==null;){var i=n===r?null:oi(n);vi(t,n),n=i}}finally{}}var ao=null,oo=!1;function so(){oo||(oo=!0,Ei(document,`reset`,e=>{if(!(e.target instanceof HTMLFormElement))return;let t=e.target;Promise.resolve().then(function n(){if(e.eventPhase!==Event.NONE)setTimeout(n);else if(!e.defaultPrevented){var r=Reflect.get(HTMLFormElement.prototype,`elements`,t);for(let e of r)e[he]?.()}})},{capture:!0}))}function co(e){var t=R,n=z;_o(null),vo(null);try{return e()}finally{_o(t),vo(n)}}function lo(e,t,n,r=n){e.addEventListener(t,()=>co(n));let i=e[he];e[he]=i?()=>{i(),r(!0)}:()=>r(!0),so()}var uo=!1,fo=0;function po(e,t=wo){uo=e,fo=t}var mo={v:void 0,wv:0,e:!1,assigned:!1},R=null,ho=null,go=!1;function _o(e){R=e}var z=null;function vo(e){z=e}var yo=null;function bo(e){R!==null&&(R.f&2097152||R.f&2)&&(yo??=new Set).add(e)}var xo=null,So=null,Co=null,wo=1,To=[],Eo=1,es=1;function ts(){return es-Eo-(xo===null?0:xo.length)}var ns=0,rs=0;function is(e){rs=e}var as=0,os=null,ss=0,cs=0;function ls(){(as!==0||A!==null)&&(os?.clear(),cs++,ss=xn())}function us(){as=0,os=null}function ds(e=!1){return e||ls(),++wo}function fs(e){return A===null?(tn(e),e.wv):e.f&2?nn(e).wv:(A.get(e)??e).wv}function ps(e,t,n=null){if(e!==null){as!==0&&A!==null&&(as+=t.length)>1e5&&(os??=new Map);for(var r=0;r<t.length;r++){var i=fs(e[r]);if(_s(n))return!0;if(i!==t[r])return!1}}return!0}function ms(e,t,n=null,r=null){if(e!==null)for(var i=0;i<e.length;i++){if(_s(n))return!1;var a=e[i];if(a.f&2){var o=a;if(A===null?tn(a):o=nn(a),_s(n))return!1;if(o.wv>t){if(o===a?a.f&67108864:!(`dv`in o))return!0;if(r===null)r=new Set;else if(r.has(o))continue;if(ms(o.deps,t,n,r))return!0;r.add(o)}}else if(fs(a)>t)return!0}return!1}function hs(e){return!!(e.f&4194320)&&mn?.get_record(e)||e}function gs(e){var t=e.f&2?e.parent:e;return _s(t)?null:t}function _s(e){return e!==null&&!!(e.f&16384)}function vs(e){var t=e.f;if(!(t&6144))return!1;if((t&67110912)==2048)return!0;var n=gs(e);if(t&67108864){if(ms(e.deps,e.wv,n))return!0}else{var r=hs(e),i=r.deps,a=r.dv;if(a===null)return!0;if(as!==0&&(t&514)==2&&A===null){var o=e,s=ss;if(o.mv===s)return!1;if(!ps(i,a,n))return!0;s===ss&&!_s(n)&&(o.mv=s)}else if(!ps(i,a,n))return!0}return _s(n)||t&512&&pt(e,0),!1}function ys(e,t,n,r=v){var i=e.reactions;if(i!==null&&!(yo!==null&&yo.has(e)))for(var a=0;a<i.length;a++){var o=i[a];if(o.f&2){var s=o;if(s.mv===n)continue;s.mv=n,ys(s,t,n,y)}else t===o&&er.ensure().schedule(t,r)}}var bs=null;function xs(e){var t=xo,n=Eo,r=So,i=Co,a=R,o=ho,s=yo,c=ht,l=go,u=rs,d=e.f,f=e.deps;Eo=es,Co=So=xo=null,R=d&96?null:e,yo=null,ho=e,gt(e.ctx),go=!1,rs=++ns;var p=bs;bs=null;try{e.f|=ie;var m=(0,e.fn)();if(e.f|=ee,Cs(e,d,m,!1),Co!==null&&vt()&&!go&&es>Eo&&!(e.f&6146))for(var h=xn(),g=0;g<Co.length;g++)ys(Co[g],e,h);return Co!==null&&a!==null&&a===o&&a!==e&&(i===null?i=Co:i.push(...Co)),m}catch(t){var _=t;try{_=ia(t)}finally{Cs(e,d,_,_===t)}return _}finally{bs?.signal,xo!==null&&Ss(xo,xo.length),f!==null&&Ss(f,ts()),e.f^=ie,es=Eo,Eo=n,xo=t,So=r,Co=i,R=a,ho=o,yo=s,gt(c),go=l,rs=u,bs=p}}function Ss(e,t){if(Eo===1)for(let n=0;n<t;n++)e[n].rv=0;else for(let n=t-1;n>=0;n--)e[n].rv=To.pop()}function Cs(e,t,n,r){var i=e.deps,a=es-Eo,o=e.dv;if(!(e.f&16384)){if(t&2&&uo)lc(i,a,t,n,r);else if(t&2&&A===null&&an!==null&&an.next!==null&&Es(e,t),xo===null&&A===null&&o!==null&&a===i?.length&&e.edges===i&&!(t&4194320)){for(var s=0;s<a;s++)o[s]=i[s].wv;o.length!==a&&(o.length=a),t&2&&ws(e,n,r)}else Ts(e,t,a,n,r)}}function ws(e,t,n){var r=e.f&~se;(n||r&8388608||!e.equals(t))&&(e.v=t,e.wv=ds(!0),r=n?r|oe:r&~oe),e.f=r,mt(e)}function Ts(e,t,r,i,a){var o=!(t&4194304)&&(t&32784)!=32784?!1:mn!==null&&mn===k,s=e.deps,c=s,l=ts();(xo!==null||l!==s?.length)&&(c=l===0?xo:s.slice(0,l).concat(xo??[]));var u=(!o&&A===null?e.dv:So)??[];if(A===null)for(var d=0;d<r;d++)u[d]=c[d].wv;else for(d=0;d<r;d++){var f=c[d];f.f&2?u[d]??=-1:u[d]=(A.get(f)??f).wv}if(A!==null&&t&2){var p=e,m=A.get(p);for(o=m!==void 0&&m.wv!==p.wv,d=0;!o&&d<r;d++)f=c[d],o=u[d]!==f.wv||!!(f.f&6144);o||Es(p,t)}u.length!==r&&(u.length=r);var h=o||tc(e),g=ca()&&!!(e.f&512),_=e.edges;if(o&&_!==null){if(xo!==null){e.edges=_=_.slice();for(f of xo)n.call(_,f)||(_.push(f),g&&(f.reactions??=[]).push(e))}}else if(!h&&_===s){if(_!==null)for(d=l;d<_.length;d++)ic(e,_[d]);if(g&&xo!==null)for(f of xo)(f.reactions??=[]).push(e);e.edges=c}else{var v=new Set(c);if(h)for(var y=an;y!==null;y=y.next)for(f of y.records?.get(e)?.deps??[])v.add(f);var b=h?Array.from(v):c;for(f of _??[])v.delete(f)||ic(e,f);if(g)for(f of v)(f.reactions??=[]).push(e);e.edges=b}if(o){var x=mn;(x.records??=new Map).set(e,t&2?{deps:c,dv:u,v:i,e:a,wv:function(e,t,n,r){return e.wv}(e,x,i,a),ac:bs}:{deps:c,dv:u,ac:bs})}else e.deps=c,e.dv=u,t&2&&(ws(e,i,a),mn?.records?.delete(e))}function Es(e,t){var n=e.dv;if(!(n===null||n.length===0||t&67108864))for(var r,i=an;i!==null;i=i.next)i!==mn&&!i.records?.has(e)&&(r??={deps:e.deps,dv:n.slice(),v:e.v,wv:e.wv,e:(t&oe)!==0},(i.records??=new Map).set(e,r))}function ec(e,t){if(e.deps=t.deps,e.dv=e.f&2?t.dv.slice():t.dv,e.f&2){var n=e;n.v=t.v,n.wv=t.wv,n.f=(t.e?n.f|oe:n.f&~oe)&~se,mt(n)}e.ac=t.ac??null,t.ac=null}function tc(e){for(var t=an;t!==null;t=t.next)if(t.records?.has(e))return!0;return!1}function nc(e){var t=e.edges,r=e.deps;if(!(t===r||tc(e))){for(var i of t)r!==null&&n.call(r,i)||ic(e,i);e.edges=r}}function rc(e,t){var r=e.reactions??=[];n.call(r,t)||r.push(t)}function ic(e,r){let i=r.reactions;if(i!==null){var a=t.call(i,e);if(a!==-1){var o=i.length-1;o===0?i=r.reactions=null:(i[a]=i[o],i.pop())}}if(i===null&&r.f&2&&(xo===null||!n.call(xo,r))){var s=r;s.f&512&&(s.f^=512,pn?.delete(s)),s.v!==ve&&mt(s),function(e){if(e.effects!==null)for(let t of e.effects)(t.teardown||t.f&0x8000000)&&(t.teardown?.(),t.fn!==null&&(t.teardown=f),ac(t),xa(t))}(s),ac(s)}}function ac(e){var t=e.edges;if(t!==null)for(var n=0;n<t.length;n++)ic(e,t[n])}function oc(e){var t=e.f;if(!(t&16384)){pt(e,0);var n=z;z=e;try{if(t&16777232?Sa(e):xa(e),ba(e),e.f&16384)return;var r=xs(e);e.teardown=typeof r==`function`?r:null,t&96||(e.wv=wo)}finally{z=n}}}async function sc(){await Promise.resolve(),tr()}function B(e){var t=e.f,r=!!(t&2),i=!1;ao?.add(e);var a=null,o=!1;if(R!==null&&!go&&!(z!==null&&z.f&16384)&&(yo===null||!yo.has(e))){i=r&&!(e.f&512)&&!!(R.f&512);var s=R.deps;if(R.f&2097152)e.rv<Eo&&(Eo!==1&&To.push(e.rv),e.rv=es++,xo===null?(s===null||s[e.rv-Eo]!==e)&&(xo=[e]):xo.push(e)),o=!0;else{a=R;var c=R.edges;c!==null&&n.call(c,e)||(R.edges=c===null?[e]:[...c,e]),rc(e,R)}}if(uo){var l=uc(e);if(l!==void 0){if(l.e)throw l.v;return l.v}}var u;if(r){var d=e,f=!(t&32768)&&d.edges===null;if(i&&(d.f|=512),!(t&512)&&!f){var p=as===0;p&&(as=1,ss=xn());try{A===null?tn(d):u=nn(d)}finally{p&&us(),i&&(rn(d),cc(d))}}else A===null?tn(d):u=nn(d);if(u!==void 0&&o){var m=e.rv-Eo,h=So??=Array(m+1),g=h[m];g===void 0?h[m]=u.wv:g!==u.wv&&(h[m]=-1)}}else A!==null&&(u=A.get(e));if(a!==null&&function(e,t,r){var i=hs(e),a=i.deps;i.dv===null||a!==null&&n.call(a,t)||(i.deps=a===null?[t]:[...a,t],i.dv.push(r))}(a,e,u===void 0?e.wv:u.wv),u!==void 0&&u!==e){if(u.e)throw u.v;return u.v}if(e.f&8388608)throw e.v;return e.v}function cc(e){if(e.f|=512,e.edges!==null)for(let t of e.edges)rc(t,e),t.f&2&&!(t.f&512)&&(rn(t),cc(t))}function lc(e,t,n,r,i){for(var a=0,o=ts(),s=0;s<t;s++){var c=s<o?e[s]:xo[s-o];a=Math.max(a,dc(c))}mo={v:r,wv:a,e:i,assigned:(n&se)!==0}}function uc(e){var t=e.wv>fo?void 0:cn?.reverted_values.get(e);if(!(e.f&2))return t;var n=e,r=(cn??un()).derived_cache??=new Map,i=r.get(n);if(i!==void 0)return i;var a=t??A?.get(n),o=a===void 0?(n.f&se)!==0:a.assigned,s=a===void 0&&!o?n.dv:null,c=n.deps??[],l=o||s!==null,u=s?.length??c.length;a??={v:n.v,wv:n.wv,e:(n.f&oe)!==0,assigned:(n.f&se)!==0};for(var d=0;l&&d<u;d++){var f=dc(c[d]);l=s===null?f<=a.wv:f===s[d]}return l?i=a:(en(n),i=mo,a.wv<i.wv&&!a.e&&!i.e&&n.equals.call(a,i.v)&&(i.wv=a.wv)),r.set(n,i),i}function dc(e){return(uc(e)??A?.get(e)??e).wv}function fc(e){var t=go;try{return go=!0,e()}finally{go=t}}[...`allowfullscreen.async.autofocus.autoplay.checked.controls.default.disabled.formnovalidate.indeterminate.inert.ismap.loop.multiple.muted.nomodule.novalidate.open.playsinline.readonly.required.reversed.seamless.selected.webkitdirectory.defer.disablepictureinpicture.disableremoteplayback`.split(`.`)];var pc=[`touchstart`,`touchmove`];function mc(e){return pc.includes(e)}var hc=[`textarea`,`script`,`style`,`title`],gc=Symbol(`events`),_c=Symbol(`propagation stopped at`),vc=new Set,yc=new Set;function bc(e,t,n,r={}){var i=yt!=null;function a(...e){if(i)return co(()=>n?.apply(this,e));var a=e[0];if(r.capture||el.call(t,a),r.capture||a[_c]!==t)return co(()=>n?.call(this,a))}return Ei(t,e,a,r),a}function xc(e,t,n,r={}){var i=bc(t,e,n,r);return()=>{ea(e,t,i,r)}}function Sc(e,t,n,r,i){var a={capture:r,passive:i},o=bc(e,t,n,a);yt==null&&(t===document.body||t===window||t===document||t instanceof HTMLMediaElement)&&la(()=>{ea(t,e,o,a)})}function V(e,t,n){(t[gc]??={})[e]=n}function H(e){for(var t=0;t<e.length;t++)vc.add(e[t]);for(var n of yc)n(e)}var Cc=new Map;function wc(e){var t=new Set,n=n=>{for(var r=0;r<n.length;r++){var i=n[r];if(!t.has(i)){t.add(i);var a=mc(i);for(let t of[e,document]){var o=Cc.get(t);o===void 0&&(o=new Map,Cc.set(t,o));var s=o.get(i);s===void 0?(t.addEventListener(i,el,{passive:a}),o.set(i,1)):o.set(i,s+1)}}}};return n(r(vc)),yc.add(n),()=>{for(var r of t)for(let t of[e,document]){var i=Cc.get(t),a=i.get(r);--a==0?(t.removeEventListener(r,el),i.delete(r),i.size===0&&Cc.delete(t)):i.set(r,a)}yc.delete(n)}}var Tc=null,Ec=!1;function el(e){var t=this,n=e.cancelBubble;if(!(n&&e[_c]===t)){n||delete e[_c];var r=t.ownerDocument,a=e.type,o=e.composedPath?.()||[],s=o[0]||e.target;Tc=e,Ec||(Ec=!0,setTimeout(()=>{Ec=!1,Tc=null}));var c=0,l=Tc===e&&e[gc];if(l){var u=o.indexOf(l);if(u!==-1&&(t===document||t===window)){e[gc]=t;return}var d=o.indexOf(t);if(d===-1)return;u<=d&&(c=u)}if((s=o[c]||e.target)!==t){i(e,`currentTarget`,{configurable:!0,get(){return s||r}});var f=R,p=z;_o(null),vo(null);try{for(var m,h=[];s!==null&&s!==t;){try{var g=s[gc]?.[a];g==null||s.disabled&&e.target!==s||g.call(s,e)}catch(e){m?h.push(e):m=e}if(e.cancelBubble){n||(e[_c]=t);break}c++,s=c<o.length?o[c]:null}if(m){for(let e of h)queueMicrotask(()=>{throw e});throw m}}finally{s=null,e[gc]=t,delete e.currentTarget,_o(f),vo(p)}}}}var tl=globalThis?.window?.trustedTypes&&globalThis.window.trustedTypes.createPolicy(`svelte-trusted-html`,{createHTML:e=>e});function nl(e){var t,n=li(`template`);return function(e,t){e.innerHTML=t}(n,(t=e.replaceAll(`<!>`,`<!---->`),tl?.createHTML(t)??t)),n.content}function rl(e,t){var n=z;n.nodes===null&&(n.nodes={start:e,end:t,a:null,t:null})}function U(e,t){var n=!!(t&1),r,i=!e.startsWith(`<!>`);return()=>{if(C)return rl(w,null),w;r===void 0&&(r=nl(i?e:`<!>`+e),n||(r=ai(r)));var t=Ti(r,!0);return n?rl(ai(t),gi(t)):rl(t,t),t}}function il(e,t,n=`svg`){var r=!e.startsWith(`<!>`),i=!!(t&1),a=`<${n}>${r?e:`<!>`+e}</${n}>`,o;return()=>{if(C)return rl(w,null),w;if(!o){var e=ai(nl(a));if(i)for(o=ui();ai(e);)vi(o,ai(e));else o=ai(e)}var t=Ti(o,!0);return i?rl(ai(t),gi(t)):rl(t,t),t}}function al(e,t){return il(e,t,`svg`)}function ol(e=``){if(!C){var t=function(e){return document.createTextNode(e)}(e+``);return rl(t,t),t}var n=w;return mi(n)===3?pi(n):(yi(n,n=ri()),Te(n)),rl(n,n),n}function W(){if(C)return rl(w,null),w;var e=ui(),t=di(``),n=ii();return vi(e,t),vi(e,n),rl(t,n),e}function G(e,t){if(C){var n=z;n.f&32768&&n.nodes.end!==null||(n.nodes.end=w),Ee()}else e!==null&&yi(e,t)}function sl(){let e;if(C&&w&&mi(w)===8&&(e=xi(w))?.startsWith(`$`)){let t=e.substring(1);return Ee(),t}return(globalThis.__svelte??={}).uid??=1,`c${globalThis.__svelte.uid++}`}function cl(e){let t=0,n=_r(0),r;return()=>{ca()&&(B(n),ha(()=>(t===0&&(r=fc(()=>e(()=>Sr(n)))),t+=1,()=>{ut(()=>{--t===0&&(r?.(),r=void 0,Sr(n))})})))}}var ll=te|ne,ul=class{parent;is_pending=!1;transform_error;#e;#t=C?w:null;#n;#r;#i;#a=null;#o=null;#s=null;#c=null;local_pending_count=0;#l=[];effect_pending=null;effect_pending_subscriber=null;constructor(e,t,n,r){this.#e=e,this.#n=t,this.#r=e=>{var t=z;t.b=this,t.f|=128,n(e)},this.parent=z.b,this.transform_error=r??this.parent?.transform_error??(e=>e),this.#i=_a(()=>{if(C){let e=nt(this.#t);if(Ee(),e.startsWith(`[?`)){let t=JSON.parse(e.slice(2));this.#d(t)}else this.#u()}else this.#m()},ll),C&&(this.#e=w)}#u(){var e=C;try{this.#a=ya(()=>this.#r(this.#e))}catch(t){e&&Se(!0),this.error(t)}}#d(e){let t=this.#n.failed,{reset:n,invoke_onerror:r}=this.#f(e);ut(r),t&&(this.#s=ya(()=>{t(this.#e,()=>e,()=>n)}))}#f(e){var t=!1,n=!1;let r=()=>{this.#p()||(t?xe():(t=!0,n&&st(),this.#s!==null&&eo(this.#s,()=>{this.#s=null}),this.#h(()=>{this.#m()})))};return{reset:r,invoke_onerror:()=>{if(!this.#p())try{n=!0,this.#n.onerror?.(e,r),n=!1}catch(e){aa(e,this.#i&&this.#i.parent)}}}}#p(){return(this.#i.f&(x|S))!==0}#m(){try{this.local_pending_count=0,this.#a=ya(()=>{this.#r(this.#e)}),er.ensure()}catch(e){this.error(e)}}defer_effect(e){this.#l.push(e)}#h(e){var t=z,n=R,r=ht;vo(this.#i),_o(this.#i),gt(this.#i.ctx);try{return er.ensure().with_view(e)}finally{vo(t),_o(n),gt(r)}}is_ready(e){return e.is_boundary_ready(this.#a)}reveal(){if(this.is_pending=!1,this.#o&&eo(this.#o,()=>{this.#o=null}),this.#c)try{yi(this.#e,this.#c),this.#c=null}finally{}}queue_effects(e){for(let t of this.#l)pt(t,v),e.push(t);this.#l.length=0}update_effect_pending(e){}error(e){throw e}},dl=!0;function fl(e){dl=e}function K(e,t){var n=t==null?``:typeof t==`object`?`${t}`:t;n!==(e[me]??=xi(e))&&(e[me]=n,function(e,t){e.nodeValue=t}(e,`${n}`))}function pl(e,t){var n=Ce;we(!1);try{return ml(e,t)}finally{we(n)}}function ml(e,{target:t,anchor:n,props:r={},events:i,context:a,intro:o=!0,transformError:s,renderer:c}){var l=void 0,u=pa(()=>{var u=n??vi(t,ii());new ul(u,{pending:()=>{}},t=>{E({});var n=ht;if(a&&(n.c=a),i&&(r.$$events=i),C&&rl(t,null),dl=o,l=e(t,r)||_t(),dl=!0,C&&(z.nodes.end=w,w===null||mi(w)!==8||xi(w)!==`]`))throw be(),_e;D()},s);var d=c?null:wc(t);return()=>{if(d?.(),u!==n){var e=_i(u);e&&function(e,t){return e.removeChild(t)}(e,u)}}});return hl.set(l,u),l}var hl=new WeakMap,gl=class{anchor;#e=new Map;#t=new Map;#n=new Map;#r=new Set;#i=!0;#a=null;#o=null;constructor(e,t=!0){this.anchor=e,this.#i=t,this.#a=yt}#s(e,t){if(this.#e.has(t)){if(e&&t.is_skipped(e))pt(e,v),this.#c(t);else try{var n=this.#e.get(t),r=this.#t.get(n);if(r)no(r),this.#r.delete(n);else{var i=this.#n.get(n);i&&(this.#t.set(n,i.effect),this.#n.delete(n),bi(gi(i.fragment)),yi(this.anchor,i.fragment),r=i.effect,r.f&=~re,no(r))}this.#c(t);for(let[e,t]of this.#t){if(e===n||this.#r.has(e))continue;let i=()=>{if(Array.from(this.#e.values()).includes(e)){var n=ui();io(t,n),t.f|=re,no(t),vi(n,ii()),this.#n.set(e,{effect:t,fragment:n})}else wa(t);this.#r.delete(e),this.#t.delete(e)};this.#i||!r?(this.#r.add(e),eo(t,i,!1)):i()}}finally{}}}#c=e=>{for(let t of this.#e.keys())t!==e&&t.linked||this.#e.delete(t);let t=Array.from(this.#e.values());for(let[e,n]of this.#n)t.includes(e)||(wa(n.effect),this.#n.delete(e))};ensure(e,t){var n=k,r=ci();if(t&&!this.#t.has(e)&&!this.#n.has(e)){if(r){var i=ui(),a=ii();vi(i,a);var o=ya(()=>t(a));o.f|=re,n.unskip_new_effect(o),this.#n.set(e,{effect:o,fragment:i})}else this.#t.set(e,ya(()=>t(this.anchor)))}if(this.#e.set(n,e),C&&(this.anchor=w),r){for(let[t,r]of this.#t)t===e?n.unskip_effect(r):n.skip_effect(r);for(let[t,r]of this.#n)t===e?n.unskip_effect(r.effect):n.skip_effect(r.effect);this.#o??=this.#s.bind(this,z),n.oncommit(this.#o),n.ondiscard(this.#c)}else if(this.#s(null,n),n!==null&&n.has_skipped_branches){var s=this.#t.get(e);s!==void 0&&n.unskip_effect(s)}}},_l=0,vl=1,yl=2;function bl(e,t,n,r,i){C&&Ee();var a=vt(),o=ve,s=a?_r(o):vr(o,!1,!1),c=a?_r(o):vr(o,!1,!1);s.f|=ae,c.f|=ae;var l=new gl(e),u={},d=(e,t)=>e===u,f=e=>null;_a(()=>{var a=z,o=k,m=t(),h={};u=h;let g=C&&p(m)===(xi(e)===`[!`);if(g&&(Te(tt()),Se(!1)),p(m)){var _=xt(),v=!1,y=!0;let e=t=>{if(!(a.f&16384||!d(h,o))){if(y&&C)queueMicrotask(()=>e(t));else{v=!0;var n=f(o);if(y)try{t(n===null?xr:(e,t)=>n.capture(e,t,e.equals(t)))}catch(e){aa(e,a)}else if(n!==null){var r=k;_(n);try{t((e,t)=>n.capture(e,t,e.equals(t)))}catch(e){aa(e,a)}finally{St(!1),n.flush(),r?.linked&&r.activate()}}else{_(null),k===o&&o.deactivate(),er.ensure();try{t(xr)}catch(e){aa(e,a)}finally{St(!1),gn||tr()}}}}};m.then(t=>{e(e=>{e(s,t),l.ensure(vl,r&&(e=>r(e,s)))})},t=>{e(e=>{if(e(c,t),l.ensure(yl,i&&(e=>i(e,c))),!i)throw t})}),y=!1,C?l.ensure(_l,n):ut(()=>{v||e(()=>{l.ensure(_l,n)})})}else f(o)===o?o.capture(s,m,s.equals(m)):xr(s,m),l.ensure(vl,r&&(e=>r(e,s)));g&&Se(!0)},ne)}function q(e,t,n=!1){var r;C&&(r=w,Ee());var i=new gl(e);function a(e,t){if(C){var n=nt(r);if(e!==parseInt(n.substring(1))){var a=tt();Te(a),i.anchor=a,Se(!1),i.ensure(e,t),Se(!0);return}}i.ensure(e,t)}_a(()=>{var e=!1;t((t,n=0)=>{e=!0,a(n,t)}),e||a(-1,null)},n?te:0)}var xl=Symbol(`NaN`);function Sl(e,t,n){C&&Ee();var r=new gl(e),i=!vt();_a(()=>{var e=t();e!==e&&(e=xl),i&&typeof e==`object`&&e&&(e={}),r.ensure(e,n)})}function J(e){return typeof e==`object`?wl(e):e??``}var Cl=/[ \t\n\r\f\v\u00a0\ufeff]+/;function wl(t){var n=[],r=new Map;function i(e){var t=n.length;if(n.push(e),!Cl.test(e)){var i=r.get(e);i?i.push(t):r.set(e,[t])}}function a(){for(n.pop();n[n.length-1]===``;)n.pop()}function o(t){if(t){if(typeof t==`string`||typeof t==`number`){n.length&&i(` `);for(var s of(``+t).match(/[^ \t\n\r\f\v\u00a0\ufeff]+|[ \t\n\r\f\v\u00a0\ufeff]/g)||[])i(s)}else if(e(t))for(var c=0;c<t.length;c++)o(t[c]);else if(typeof t==`object`)for(var l in t){var u=t[l];if(u&&l)o(l);else if(u===!1)for(var d of l.split(Cl)){var f=r.get(d);if(f){r.delete(d);for(var p of f)p<n.length-2?n[p]=n[p+1]=``:(a(),a())}}}}}return o(t),n.join(``)}function Tl(e,t){for(var n=0;(n=e.indexOf(t,n))>=0;){var r=n+t.length;if((n===0||Cl.test(e[n-1]))&&(r===e.length||Cl.test(e[r]))){if(r===e.length)return e.substring(0,n-1);e=e.substring(0,n)+e.substring(r+1)}else n=r}return e}function El(e,t,n){var r=e==null?``:``+e;if(t&&(r=r?r+` `+t:t),n)for(var i of Object.keys(n))n[i]?r=r?r+` `+i:i:r.length&&(r=Tl(r,i));return r===``?null:r}function eu(e,t=!1){var n=t?` !important;`:`;`,r=``;for(var i of Object.keys(e)){var a=e[i];a!=null&&a!==``&&(r+=` `+i+`: `+a+n)}return r}function tu(e){return e[0]!==`-`||e[1]!==`-`?e.toLowerCase():e}function nu(e,t){if(t){var n=``,r,i;if(Array.isArray(t)?(r=t[0],i=t[1]):r=t,e){e=String(e).trim();var a=!1,o=0,s=[];r&&s.push(...Object.keys(r).map(tu)),i&&s.push(...Object.keys(i).map(tu));var c=0,l=``,u=null;let t=e.length;for(var d=0;d<=t;d++){var f=e[d];if(a)a===f&&(a=!1);else if(f===`/`&&e[d+1]===`*`){var p=e.indexOf(`*/`,d+2);if(p===-1)break;l+=e.slice(c,d),d=p+1,c=d+1}else f===`"`||f===`'`?a=f:f===`(`?o++:f===`)`?o--:o===0&&(f===`:`&&u===null?u=tu((l+e.slice(c,d)).trim()):(f===`;`||d===t)&&(u!==null&&!s.includes(u)&&(l+=e.slice(c,d),n+=` `+l.trim()+`;`),c=d+1,l=``,u=null))}}return r&&(n+=eu(r)),i&&(n+=eu(i,!0)),(n=n.trim())===``?null:n}return e==null?null:String(e)}function ru(e,t){return t}function iu(e,t,n){for(var i=[],a=t.length,o,s=0;s<a;s++){let n=t[s];eo(n,()=>{if(o){if(o.pending.delete(n),o.done.add(n),o.pending.size===0){var t=e.outrogroups;ou(e,r(o.done)),t.delete(o),t.size===0&&(e.outrogroups=null)}}else i.push(n)},!1)}if(i.length===a){var c=n!==null&&e.pending.size===0;if(c){var l=n,u=_i(l);si(u),vi(u,l),e.items.clear()}ou(e,t,!c)}else{o={pending:new Set(t),done:new Set(i)};for(let e of i)o.pending.delete(e);(e.outrogroups??=new Set).add(o)}}function au(e){var t=new Set;for(let n of e.pending.values())for(let r of n)t.add(e.items.get(r).e);return t}function ou(e,t,n=!0){for(var r=e.pending.size>0?au(e):void 0,i=0;i<t.length;i++){var a=t[i];r?.has(a)?(a.f|=re,io(a,ui()),no(a),a!==e.effect.last&&(hu(e,a.prev,a.next),hu(e,e.effect.last,a),hu(e,a,null))):wa(t[i],n)}}function su(e,t){if(e.outrogroups!==null){for(let n of e.outrogroups)if(n.pending.has(t)||n.done.has(t))return!0}return!1}var cu=new WeakMap,lu={};function uu(){var e=cu.get(yt??lu);if(e)return e;var t=ii();return cu.set(yt??lu,t),t}function Y(t,n,i,a,o,s=null){var c=t,l=new Map;if(n&4){var u=t;c=C?Te(ai(u)):vi(u,ii())}C&&Ee();var d=null,f=Tt(()=>{var t=i();return e(t)?t:t==null?[]:r(t)}),p=new Map,m=0;function h(e){if(!(v.effect.f&16384)){try{if(v.pending.delete(e),m===1)return;var t=B(f);v.fallback=d,fu(v,t,c,n,a),d!==null&&(t.length===0?d.f&268435456?(d.f^=re,mu(d,null,c)):no(d):eo(d,()=>{d=null}))}finally{}_()}}function g(e){v.pending.delete(e),v.effect.f&16384||_()}function _(){for(var e,t=v.effect.last;t!==null;){var n=t.prev;if(t.f&32&&t!==d){if(!(t.f&268435456))break;!(e??=au(v)).has(t)&&!su(v,t)&&wa(t)}t=n}}var v={effect:_a(()=>{var e=++m===1,t=B(f),r=t.length;let u=!1;C&&nt(c)===`[!`!=(r===0)&&(c=tt(),Te(c),Se(!1),u=!0);for(var _=new Set,v=k,y=ci()||!1,b=0;b<r;b+=1){C&&mi(w)===8&&xi(w)===`]`&&(c=w,u=!0,Se(!1));var x=t[b],ee=a(x,b),S=e?null:l.get(ee);S?(S.v&&xr(S.v,x),S.i&&xr(S.i,b),y&&v.unskip_effect(S.e)):(S=pu(l,e?c:uu(),x,ee,b,o,n,i),e||(S.e.f|=re),y&&v.unskip_new_effect(S.e),l.set(ee,S)),_.add(ee)}if(r===0&&s&&!d&&(e?d=ya(()=>s(c)):(d=ya(()=>s(uu())),d.f|=re,y&&v.unskip_new_effect(d))),y&&d!==null&&(r===0?v.unskip_effect(d):v.skip_effect(d)),r>_.size&&function(e){throw Error(`https://svelte.dev/e/each_key_duplicate`)}({a:``,b:``,value:``}),C&&r>0&&Te(tt()),!e||y){if(p.set(v,_),y){if(l.size!==_.size)for(let[e,t]of l)_.has(e)||v.skip_effect(t.e);v.oncommit(h),v.ondiscard(g)}else if(h(v),v!==null&&v.has_skipped_branches){for(let e of _){var te=l.get(e);te!==void 0&&v.unskip_effect(te.e)}r===0&&d!==null&&v.unskip_effect(d)}}u&&Se(!0),B(f)}),flags:n,items:l,pending:p,outrogroups:null,fallback:d};C&&(c=w)}function du(e){for(;e!==null&&!(e.f&32);)e=e.next;return e}function fu(e,t,n,i,a){var o=!!(i&8),s=t.length,c=e.items,l=du(e.effect.first),u,d=null,f,p=[],m=[],h,g,_,v;if(o)for(v=0;v<s;v+=1)h=t[v],g=a(h,v),(_=c.get(g).e).f&268435456||(_.nodes?.a?.measure(),(f??=new Set).add(_));for(v=0;v<s;v+=1){if(h=t[v],g=a(h,v),_=c.get(g).e,e.outrogroups!==null)for(let t of e.outrogroups)t.pending.delete(_),t.done.delete(_);if(_.f&8192&&(no(_),o&&(_.nodes?.a?.unfix(),(f??=new Set).delete(_))),_.f&268435456){if(_.f^=re,o&&_.nodes?.a?.unfix(),_===l)mu(_,null,n),no(_);else{var y=d?d.next:l;_===e.effect.last&&(e.effect.last=_.prev),_.prev&&(_.prev.next=_.next),_.next&&(_.next.prev=_.prev),hu(e,d,_),hu(e,_,y),mu(_,y,n),no(_),d=_,p=[],m=[],l=du(d.next);continue}}if(_!==l){if(u!==void 0&&u.has(_)){if(p.length<m.length){var b=m[0],x;d=b.prev;var ee=p[0],S=p[p.length-1];for(x=0;x<p.length;x+=1)mu(p[x],b,n);for(x=0;x<m.length;x+=1)u.delete(m[x]);hu(e,ee.prev,S.next),hu(e,d,ee),hu(e,S,b),l=b,d=S,--v,p=[],m=[]}else u.delete(_),mu(_,l,n),hu(e,_.prev,_.next),hu(e,_,d===null?e.effect.first:d.next),hu(e,d,_),d=_;continue}for(p=[],m=[];l!==null&&l!==_;)(u??=new Set).add(l),m.push(l),l=du(l.next);if(l===null)continue}_.f&268435456||p.push(_),d=_,l=du(_.next)}if(e.outrogroups!==null){for(let t of e.outrogroups)t.pending.size===0&&(ou(e,r(t.done)),e.outrogroups?.delete(t));e.outrogroups.size===0&&(e.outrogroups=null)}if(l!==null||u!==void 0){var te=[];if(u!==void 0)for(_ of u)_.f&8192||te.push(_);for(;l!==null;)!(l.f&268443648)&&l!==e.fallback&&te.push(l),l=du(l.next);var ne=te.length;if(ne>0){var ie=i&4&&s===0?n:null;if(o){for(v=0;v<ne;v+=1){var ae=te[v].nodes?.a;ae?.measure(),ae?.capture_size()}for(v=0;v<ne;v+=1)te[v].nodes?.a?.set_position();for(v=0;v<ne;v+=1)te[v].nodes?.a?.set_transform()}iu(e,te,ie)}}o&&ut(()=>{if(f!==void 0)for(_ of f)_.nodes?.a?.apply()})}function pu(e,t,n,r,i,a,o,s){var c=o&1?o&16?_r(n):vr(n,!1,!1):null,l=o&2?_r(i):null;return{v:c,i:l,e:ya(()=>(a(t,c??n,l??i,s),()=>{e.delete(r)}))}}function mu(e,t,n){if(e.nodes)for(var r=e.nodes.start,i=e.nodes.end,a=t&&!(t.f&268435456)?t.nodes.start:n;r!==null;){var o=oi(r);if(yi(a,r),r===i)return;r=o}}function hu(e,t,n){t===null?e.effect.first=n:t.next=n,n===null?e.effect.last=t:n.prev=t}function gu(e,t,...n){var r=new gl(e);_a(()=>{let e=t()??null;r.ensure(e,e&&(t=>e(t,...n)))},te)}var _u=()=>performance.now(),vu={tick:e=>requestAnimationFrame(e),now:()=>_u(),tasks:new Set};function yu(){let e=vu.now();vu.tasks.forEach(t=>{t.c(e)||(vu.tasks.delete(t),t.f())}),vu.tasks.size!==0&&vu.tick(yu)}function bu(e){let t;return vu.tasks.size===0&&vu.tick(yu),{promise:new Promise(n=>{vu.tasks.add(t={c:e,f:n})}),abort(){vu.tasks.delete(t)}}}function xu(e,t){co(()=>{e.dispatchEvent(new CustomEvent(t))})}function Su(e){if(e===`float`)return`cssFloat`;if(e===`offset`)return`cssOffset`;if(e.startsWith(`--`))return e;let t=e.split(`-`);return t.length===1?t[0]:t[0]+t.slice(1).map(e=>e[0].toUpperCase()+e.slice(1)).join(``)}function Cu(e){let t={},n=e.split(`;`);for(let e of n){let[n,r]=e.split(`:`);if(!n||r===void 0)break;let i=Su(n.trim());t[i]=r.trim()}return t}var wu=e=>e,Tu=null;function Eu(e){Tu=e}function ed(e,t,n){var r=(Tu??z).nodes,i,a,o,s=null,c=``,l=``;r.a??={element:e,measure(){i=this.element.getBoundingClientRect()},apply(){if(o?.abort(),a=this.element.getBoundingClientRect(),i.left!==a.left||i.right!==a.right||i.top!==a.top||i.bottom!==a.bottom){let e=t()(this.element,{from:i,to:a},n?.());o=nd(this.element,e,void 0,1,()=>{},()=>{o?.abort(),o=void 0})}},capture_size(){if(s=null,!this.element.getAnimations().length){var{position:e,width:t,height:n}=getComputedStyle(this.element);if(e!==`absolute`&&e!==`fixed`){var r=this.element.style;s={position:r.position,width:r.width,height:r.height,transform:r.transform},c=t,l=n}}},set_position(){if(s!==null){var e=this.element.style;e.position=`absolute`,e.width=c,e.height=l}},set_transform(){if(s!==null){var e=this.element.getBoundingClientRect();if(i.left!==e.left||i.top!==e.top){var t=this.element.style,n=`translate(${i.left-e.left}px, ${i.top-e.top}px)`;t.transform=t.transform?`${t.transform} ${n}`:n}}},unfix(){if(s){var e=this.element.style;e.position=s.position,e.width=s.width,e.height=s.height,e.transform=s.transform}}},r.a.element=e}function td(e,t,n,r){var i=!!(e&1),a=!!(e&2),o=i&&a,s=!!(e&4),c=i&&dl,l=o?`both`:i?`in`:`out`,u,d=t.inert,f=t.style.overflow,p,m;function h(){return co(()=>u??=n()(t,r?.()??{},{direction:l}))}var g={is_global:s,in(){c=!1,t.inert=d,i?(a||p?.abort(),p=nd(t,h(),m,1,()=>{xu(t,`introstart`)},()=>{xu(t,`introend`),p?.abort(),p=u=void 0,t.style.overflow=f})):(m?.abort(),m?.reset?.())},out(e){a?(t.inert=!0,m=nd(t,h(),p,0,()=>{xu(t,`outrostart`)},()=>{xu(t,`outroend`),e?.()})):(e?.(),u=void 0)},stop:()=>{p?.abort(),m?.abort()}},_=z;if((_.nodes.t??=[]).push(g),c&&!s){for(var v=_.parent;v&&v.f&65536;)for(;(v=v.parent)&&!(v.f&16););c=!v||!!(v.f&32768)}c&&ma(()=>{c&&fc(()=>g.in())})}function nd(e,t,n,r,i,a){var o=r===1,s=!1;if(function(e){return typeof e==`function`}(t)){var c;return ut(()=>{s||(c=nd(e,t({direction:o?`in`:`out`}),n,r,i,a))}),{abort:()=>{s=!0,c?.abort()},deactivate:()=>c?.deactivate(),reset:()=>c?.reset(),t:()=>c?.t()??1-r}}n?.deactivate();let{delay:l=0,duration:u=0,css:d,tick:p,easing:m=wu}=t??{};var h,g=()=>1-r;function _(){g=()=>r,p?.(r,1-r),a()}function v(){i();var t=n?.t()??1-r;n?.abort();var a=r-t,s=u*Math.abs(a);if(s){var c=[],l=!1;if(d)for(var f=Math.ceil(s/(1e3/60)),v=0;v<=f;v+=1){var y=t+a*m(v/f),b=Cu(d(y,1-y));c.push(b),l||=b.overflow===`hidden`}l&&(e.style.overflow=`hidden`),g=()=>{var e=h.currentTime;return t+a*m(e/s)},p&&bu(()=>{if(h.playState!==`running`)return!1;var e=g();return p(e,1-e),!0}),h=e.animate(c,{duration:s,fill:`forwards`}),h.onfinish=_}else{if(d&&!o){var x=Cu(d(r,1-r));h=e.animate([x,x],{duration:0,fill:`forwards`})}_()}}return!u&&!l?v():ut(()=>{if(!s){var t=[];if(o&&n===void 0&&(p&&p(0,1),d)){var r=Cu(d(0,1));t.push(r,r)}h=e.animate(t,{duration:l,fill:`forwards`}),h.onfinish=()=>{h.cancel(),v()}}}),{abort:()=>{s=!0,h&&(h.cancel(),h.effect=null,h.onfinish=f)},deactivate:()=>{a=f},reset:()=>{r===0&&p?.(1,0)},t:()=>g()}}function rd(e,t,n,r,i,a){let o=C;C&&Ee();var s=null;C&&mi(w)===1&&(s=w,Ee());var c=C?w:e,l=z,u=new gl(c,!1);_a(()=>{let e=t()||null;var a=i?i():n||e===`svg`?ye:void 0;if(e===null)u.ensure(null,null),fl(!0);else return u.ensure(e,t=>{if(e){var n=C;if(s=C?s:li(e,a),rl(s,s),r){var i=null;C&&function(e){return hc.includes(e)}(e)&&vi(s,i=di(``));var o=C?ai(s):vi(s,ii());C&&(o===null?Se(!1):Te(o)),Eu(l),r(s,o),i&&bi(i),Eu(null)}z.nodes.end=s,n||yi(t,s)}C&&Te(t)}),fl(!0),()=>{e&&fl(!1)}},te),la(()=>{fl(!0)}),o&&(Se(!0),Te(c))}function id(e,t){let n=null,r=C;var i;if(C){n=w;for(var a=ai(document.head);a!==null&&(mi(a)!==8||xi(a)!==e);)a=oi(a);if(a===null)Se(!1);else{var o=oi(a);bi(a),Te(o)}}C||(i=vi(document.head,ii()));try{_a(()=>{var e=ya(()=>{la(()=>{var t=e?.nodes;t?.end&&_i(t.start)&&Ta(t.start,t.end)}),t(i)});C||(e.nodes===null?e.nodes={start:i,end:i,a:null,t:null}:e.nodes.end=i)})}finally{r&&(Se(!0),Te(n))}}function ad(e,t){var n=void 0,r;va(()=>{n!==(n=t())&&(r&&=(wa(r),null),n&&(r=ya(()=>{ma(()=>n(e))})))})}function X(e,t,n,r,i,a){var o=e[fe];if(C||o!==n||o===void 0){var s=El(n,r,a);C&&s===Si(e,`class`)||(s==null?Ci(e,`class`):t?e.className=s:fi(e,`class`,s)),e[fe]=n}else if(a&&i!==a)for(var c in a){var l=!!a[c];(i==null||l!==!!i[c])&&ra(e,c,l)}return a}function od(e,t={},n,r){for(var i in n){var a=n[i];t[i]!==a&&(n[i]==null?na(e,i):ta(e,i,a,r))}}function sd(e,t,n,r){var i=e[pe];if(C||i!==t){var a=nu(t,r);C&&a===Si(e,`style`)||(a==null?Ci(e,`style`):function(e,t){e.style.cssText=t}(e,a)),e[pe]=t}else r&&(Array.isArray(r)?(od(e,n?.[0],r[0]),od(e,n?.[1],r[1],`important`)):od(e,n,r));return r}var cd=Symbol(`is custom element`),ld=Symbol(`is html`),ud=ge?`link`:`LINK`;function dd(e){if(C){var t=!1,n=()=>{if(!t){if(t=!0,wi(e,`value`)){var n=e.value;Z(e,`value`,null),e.value=n}if(wi(e,`checked`)){var r=e.checked;Z(e,`checked`,null),e.checked=r}}};e[he]=n,ut(n),so()}}function fd(e,t){var n=md(e);n.value===(n.value=t??void 0)||yt==null&&typeof t==`string`&&e.value===t||function(e,t){e.value=t??``}(e,t)}function pd(e,t){var n=md(e);n.checked!==(n.checked=t??void 0)&&function(e,t){e.checked=t}(e,t)}function Z(e,t,n,r){var i=md(e);if(!(C&&(i[t]=Si(e,t),t===`src`||t===`srcset`||t===`href`&&hi(e)===ud))){var a=i[t];a!==(i[t]=n)&&(n==null?Ci(e,t):typeof n!=`string`&&gd(e).has(t)?e[t]=n:(!C||typeof n!=`number`&&typeof n!=`boolean`||a!==String(n))&&fi(e,t,n))}}function md(e){return e[de]??={[cd]:hi(e).includes(`-`),[ld]:yt==null&&e.namespaceURI===`http://www.w3.org/1999/xhtml`}}var hd=new Map;function gd(e){var t=Si(e,`is`),n=t||hi(e),r=hd.get(n);if(r)return r;r=new Set,customElements&&(t||n.includes(`-`))&&!customElements.get(t||n.toLowerCase())||hd.set(n,r);for(var i,a=e,s=Element.prototype;s!==a;){for(var c in i=o(a))i[c].set&&c!==`innerHTML`&&c!==`textContent`&&c!==`innerText`&&r.add(c);a=l(a)}return r}function _d(e,t,n=t){var r=new WeakSet;lo(e,`input`,async i=>{var a=i?e.defaultValue:e.value;if(a=vd(e)?yd(a):a,n(a),k!==null&&r.add(k),await sc(),a!==(a=t())){var o=e.selectionStart,s=e.selectionEnd,c=e.value.length;if(e.value=a??``,s!==null){var l=e.value.length;o===s&&s===c&&l>c?(e.selectionStart=l,e.selectionEnd=l):(e.selectionStart=o,e.selectionEnd=Math.min(s,l))}}}),(C&&e.defaultValue!==e.value||fc(t)==null&&e.value)&&(n(vd(e)?yd(e.value):e.value),k!==null&&r.add(k)),ha(()=>{var n=t();e===document.activeElement&&r.has(mn)||vd(e)&&n===yd(e.value)||(e.type!==`date`||n||e.value)&&n!==e.value&&(e.value=n??``)})}function vd(e){var t=e.type;return t===`number`||t===`range`}function yd(e){return e===``?null:+e}function bd(e,t){return e===t||e?.[ce]===t}function xd(e=_t(),t,n,r){var i=ht.r,a=z;return ma(()=>{var o,s;return ha(()=>{o=s,s=r?.()||[],fc(()=>{bd(n(...s),e)||(t(e,...s),o&&bd(n(...o),e)&&t(null,...o))})}),()=>{let r=a;for(;r!==i&&r.parent!==null&&r.parent.f&33554432;)r=r.parent;let o=()=>{s&&bd(n(...s),e)&&t(null,...s)},c=r.teardown;r.teardown=()=>{o(),c?.()}}}),e}var Sd=!1;function Cd(e){var t=Sd;try{return Sd=!1,[e(),Sd]}finally{Sd=t}}function wd(e,t,n,r){var i=!!(n&8),o=!!(n&16),s=r,c=!0,l=void 0,u=()=>o?(l??=wt(r),B(l)):(c&&(c=!1,s=o?fc(r):r),s);let d;if(i){var f=ce in e||ue in e;d=a(e,t)?.set??(f&&t in e?n=>e[t]=n:void 0)}var p,m=!1;i?[p,m]=Cd(()=>e[t]):p=e[t],p===void 0&&r!==void 0&&(p=u(),d&&(function(e){throw Error(`https://svelte.dev/e/props_invalid_value`)}({key:t}),d(p)));var h=()=>{var n=e[t];return n===void 0?u():(c=!0,n)};if(!(n&4))return h;if(d){var g=e.$$legacy;return(function(e,t){return arguments.length>0?((!t||g||m)&&d(t?h():e),e):h()})}var _=(n&1?wt:Tt)(h);i&&B(_);var v=z;return(function(e,t){if(arguments.length>0){let n=t?B(_):i?Tr(e):e;return M(_,n),s!==void 0&&(s=n),e}return v.f&16384?_.v:B(_)})}function Td(e){ht===null&&function(e){throw Error(`https://svelte.dev/e/lifecycle_outside_component`)}({name:`onMount`}),ua(()=>{let t=fc(e);if(typeof t==`function`)return t})}(function(){if(Er===void 0){Er=window,ei=document;var e=Element.prototype,t=Node.prototype,n=Text.prototype;ti=a(t,`firstChild`).get,ni=a(t,`nextSibling`).get,u(e)&&(e[fe]=void 0,e[de]=null,e[pe]=void 0,e.__e=void 0),u(n)&&(n[me]=void 0)}})(),typeof window<`u`&&((globalThis.__svelte??={}).v??=new Set).add(`5`);var Ed=class{#e;#t;constructor(e,t){this.#e=e,this.#t=cl(t)}get current(){return this.#t(),this.#e()}},ef=/\(.+\)/,tf=new Set([`all`,`print`,`screen`,`and`,`or`,`not`,`only`]),nf=class extends Ed{constructor(e,t){let n=ef.test(e)||e.split(/[\s,]+/).some(e=>tf.has(e.trim()))?e:`(${e})`,r=typeof window<`u`?window.matchMedia(n):null;super(()=>r===null?t??!1:r.matches,e=>{if(r!==null)return xc(r,`change`,e)})}};function rf(e){let t=e-1;return t*t*t+1}var af=new nf(`(prefers-reduced-motion: reduce)`),of=`alkort.`,sf=1,cf=new Map;function lf(e){try{return{...JSON.parse(cf.get(e)??localStorage.getItem(of+e)??`{}`)}}catch{return{}}}function uf(e,t){let n=JSON.stringify({format:sf,...lf(e),...t});try{localStorage.setItem(of+e,n),cf.delete(e)}catch{cf.set(e,n)}}function df(){try{return Object.keys(localStorage).filter(e=>e.startsWith(of)).map(e=>e.slice(7))}catch{return[]}}var ff=[`en`,`is`],pf=[`auto`,`light`,`dark`],mf={tap:1.2,slow:1.7,normal:1,fast:.5,instant:0},Q=Tr({language:navigator.language.startsWith(`is`)?`is`:`en`,theme:`auto`,speed:`normal`,fourColours:!1,sound:!1,chatMuted:!1,name:``,level:`regular`,rules:{alkort:{game:`alkort`,rules:{}},treikort:{game:`treikort`,rules:{}}},...lf(`settings`)});function hf(e){Object.assign(Q,e),uf(`settings`,e)}addEventListener(`storage`,()=>Object.assign(Q,lf(`settings`)));var gf=e=>af.current?0:e*mf[Q.speed],_f={C:`M50 2a23 23 0 0 0-19 36A23 23 0 1 0 45 71C44 84 40 92 32 98h36c-8-6-12-14-13-27a23 23 0 1 0 14-33A23 23 0 0 0 50 2z`,D:`M50 0Q68 28 92 50Q68 72 50 100Q32 72 8 50Q32 28 50 0z`,H:`M50 96C40 78 3 58 3 31 3 15 14 6 27 6c11 0 20 7 23 18C53 13 62 6 73 6c13 0 24 9 24 25 0 27-37 47-47 65z`,S:`M50 0C40 20 5 38 5 61c0 13 9 21 21 21 8 0 15-4 19-10C44 84 40 92 32 98h36c-8-6-12-14-13-26 4 6 11 10 19 10 12 0 21-8 21-21C95 38 60 20 50 0z`},vf=e=>_f[e.charAt(1)]??``,yf=[1,-1].flatMap(e=>[1,-1].map(t=>[e,t])).map(([e,t])=>{let n=[[1.5,4],[1.5,29],[22,50],[22,24.5]],r=n.map(([n,r])=>`${n*e} ${r*t}`),i=n.map(([n,r])=>`${r*e} ${n*t}`);return`M${r.join(` `)}zM${i.join(` `)}z`}).join(``);function bf({ladder:e},t){let n=e.find(({cards:e})=>e.includes(t));return n?.tier===`top`||n?.tier===`seven`?n.tier:n?.tier===`ranked`&&(e.some(({tier:e})=>e===`rubbish`)||n===e.find(({tier:e})=>e===`ranked`))?`high`:null}var xf=`table.`,Sf=e=>lf(xf+e).token??null;function Cf(e,t){uf(xf+e,{...t,updated:Date.now()})}var wf=e=>function(e){!cf.delete(e)&&df().includes(e)&&localStorage.removeItem(of+e)}(xf+e);function Tf(){return df().filter(e=>e.startsWith(xf)).map(e=>({token:``,updated:0,...lf(e),id:e.slice(6)})).filter(e=>e.token).sort((e,t)=>t.updated-e.updated)}var Ef=class{constructor(e){this.value=e}valueOf(){return this.value}},ep=class extends Ef{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},tp=class extends Ef{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},np=class e extends Ef{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof Ef)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof Ef&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},rp=100,ip=`⁨`,ap=`⁩`;function op(e,t,n){return n===t||n instanceof tp&&t instanceof tp&&n.value===t.value||t instanceof tp&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function sp(e,t,n){return t[n]?gp(e,t[n].value):(e.reportError(RangeError(`No default`)),new ep)}function cp(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=lp(e,i.value):n.push(lp(e,i));return{positional:n,named:r}}function lp(e,t){switch(t.type){case`str`:return t.value;case`num`:return new tp(t.value,{minimumFractionDigits:t.precision});case`var`:return up(e,t);case`mesg`:return dp(e,t);case`term`:return fp(e,t);case`func`:return pp(e,t);case`select`:return mp(e,t);default:return new ep}}function up(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new ep(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new ep(`$${t}`);if(n instanceof Ef)return n;switch(typeof n){case`string`:return n;case`number`:return new tp(n);case`object`:if(np.supportsValue(n))return new np(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new ep(`$${t}`)}}function dp(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new ep(t);if(n){let i=r.attributes[n];return i?gp(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new ep(`${t}.${n}`))}return r.value?gp(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new ep(t))}function fp(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new ep(i);if(n){let t=a.attributes[n];if(t){e.params=cp(e,r).named;let n=gp(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new ep(`${i}.${n}`)}e.params=cp(e,r).named;let o=gp(e,a.value);return e.params=null,o}function pp(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new ep(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new ep(`${t}()`);try{let t=cp(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new ep(`${t}()`)}}function mp(e,{selector:t,variants:n,star:r}){let i=lp(e,t);if(i instanceof ep)return sp(e,n,r);for(let t of n)if(op(e,i,lp(e,t.key)))return gp(e,t.value);return sp(e,n,r)}function hp(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new ep;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>rp)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${rp}`);r&&n.push(ip),n.push(lp(e,i).toString(e)),r&&n.push(ap)}return e.dirty.delete(t),n.join(``)}function gp(e,t){return typeof t==`string`?e.bundle._transform(t):hp(e,t)}var _p=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function vp(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var yp=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function bp(e,t){let n=e[0];if(n instanceof ep)return new ep(`NUMBER(${n.valueOf()})`);if(n instanceof tp)return new tp(n.valueOf(),{...n.opts,...vp(t,yp)});if(n instanceof np)return new tp(n.toNumber(),{...vp(t,yp)});throw TypeError(`Invalid argument to NUMBER`)}var xp=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function Sp(e,t){let n=e[0];if(n instanceof ep)return new ep(`DATETIME(${n.valueOf()})`);if(n instanceof np||n instanceof tp)return new np(n,vp(t,xp));throw TypeError(`Invalid argument to DATETIME`)}var Cp=new Map;function wp(e){let t=Array.isArray(e)?e.join(` `):e,n=Cp.get(t);return n===void 0&&(n=new Map,Cp.set(t,n)),n}var Tp=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:bp,DATETIME:Sp,...t},this._useIsolating=n,this._transform=r,this._intls=wp(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new _p(this,n,t);try{return hp(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new ep().toString(r);throw e}}},Ep=/^(-?[a-zA-Z][\w-]*) *= */gm,em=/\.([a-zA-Z][\w-]*) *= */y,tm=/\*?\[/y,nm=/(-?[0-9]+(?:\.([0-9]+))?)/y,rm=/([a-zA-Z][\w-]*)/y,im=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,am=/^[A-Z][A-Z0-9_-]*$/,om=/([^{}\n\r]+)/y,sm=/([^\\"\n\r]*)/y,cm=/\\([\\"])/y,lm=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,um=/^\n+/,dm=/ +$/,fm=/ *\r?\n/g,pm=/( *)$/,mm=/{\s*/y,hm=/\s*}/y,gm=/\[\s*/y,_m=/\s*] */y,vm=/\s*\(\s*/y,ym=/\s*->\s*/y,bm=/\s*:\s*/y,xm=/\s*,?\s*/y,Sm=/\s+/y,Cm=class{constructor(e){this.body=[],Ep.lastIndex=0;let t=0;for(;;){let n=Ep.exec(e);if(n===null)break;t=Ep.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(em);){let t=o(em),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(om)&&(r=o(om)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=ee(i.value,um),u([i],i.length)):r?ee(r,dm):null}function u(r=[],i){for(;;){if(n(om)){r.push(o(om));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=ee(s,dm));let c=[];for(let e of r)e instanceof wm&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(mm,SyntaxError);let e=f();if(i(hm))return e;if(i(ym)){let t=h();return i(hm,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(im)){let[,e,t,n=null]=a(im);if(e===`$`)return{type:`var`,name:t};if(i(vm)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(am.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(xm)}}function m(){let e=f();return e.type===`mesg`&&i(bm)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(tm);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(gm,SyntaxError);let e;return e=n(nm)?v():{type:`str`,value:o(rm)},i(_m,SyntaxError),e}function _(){if(n(nm))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(nm),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(sm),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(cm))return o(cm);if(n(lm)){let[,e,t]=a(lm),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(Sm),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return S(e.slice(n,t))}return e[t-1]===` `&&S(e.slice(n,t))}function ee(e,t){return e.replace(t,``)}function S(e){return new wm(e.replace(fm,`
`),pm.exec(e)[1].length)}}},wm=class{constructor(e,t){this.value=e,this.length=t}},Tm=Object.assign({"./en/board.ftl":`## A message about a player has a \`.you\` form for when that player is the reader.

you = You
we = We
they = They
seat-N = North
seat-E = East
seat-S = South
seat-W = West
bird-N = Plover
bird-E = Raven
bird-S = Puffin
bird-W = Tern
role-partner = partner
role-dealer = dealer
role-pope = Pope
role-host = host
role-away = away
role-stand-in = bot stands in

cloth = The table
your-cards = Your cards
last-trick = Last trick
showed = showed
stock = Stock: { $cards }
laid = { $name }: { $card }
    .winning = { $name }: { $card }, winning
tricks =
    { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
toward-pope = { $tricks } of the 13 tricks that make a Pope

lot-title = Who deals?
lot = The lot falls on { $name }, who deals first.
    .you = The lot falls on you: you deal first.
deals = Hand { $hand }. { $name } deals.
    .you = Hand { $hand }. You deal.
shows = { $name } shows { CARD($card) }.
    .you = You show { CARD($card) }.
shown-leads = Everyone shows their highest card. { $name } shows the best, and leads.
    .you = Everyone shows their highest card. Yours is the best, so you lead.
shown-to-partner = Partners show each other their highest card.
plays = { $name } plays { CARD($card) }.
    .you = You play { CARD($card) }.
takes-trick = { $name } takes the trick.
    .you = You take the trick.
draws = Everyone draws a card from the stock.
    .you = Everyone draws from the stock. You draw { CARD($card) }.
weak = { $name } has a weak hand, and may take the stock.
    .you = You have nothing as high as a six, so you may take the stock.
exchange-title = { $name } takes the stock
    .you = You take the stock
exchange = { $name } shows this hand, keeps one card of it and takes eight new ones.
    .you = You show this hand, keep one card of it and take eight new ones.
pass-stock = { $name } leaves the stock alone.
    .you = You leave the stock alone.
pass-tribute = { $name }, the Pope, asks for no tribute.
    .you = You ask for no tribute.
give-highest = Tribute: { $name } hands the Pope their highest card.
    .you = Tribute: you must hand the Pope your highest card, { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-seven = Tribute: { $name } hands the Pope a seven.
    .you = Tribute: you must hand the Pope your { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-back = The Pope gives { $to } a card in return.
    .you = You give { $to } { CARD($card) } in return.
    .to-you = The Pope gives you { CARD($card) } in return.
no-seven = { $name } is asked for a seven, and has none.
    .you = The Pope asks you for a seven, and you have none.

prompt-lead = { $name } to lead.
    .you = Your lead.
prompt-follow = { $name } to play.
    .you = Your turn.
winning = { $name } is winning with { CARD($card) }.
    .you = You are winning with { CARD($card) }.
partner-winning = Your partner is winning with { CARD($card) }.
prompt-stock = { $name } may take the stock.
    .you = Your hand is weak. Pick one card to keep, and get eight new ones.
prompt-tribute = { $name }, the Pope, is choosing the tribute.
    .you = You are Pope. Take one player’s highest card; the other owes you a seven.
prompt-give = The Pope is choosing a card for { $to }.
    .you = Choose a card to give { $to } in return.
not-your-turn = It is not your turn yet.
move-play = Play { CARD($card) }
move-keep = Keep { CARD($card) }
move-give = Give { CARD($card) }
move-take = Take from { $name }
move-pass = Pass
    .stock = Keep my hand
    .tribute = No tribute
`,"./en/cards.ftl":`card-name =
    { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
        [T] 10
       *[other] { $rank }
    } of { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
rank-letter =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
face-down = a card face down
mark-top = a top card
mark-high = a strong card
mark-seven = unbeatable when led

ladder = Ranking
ladder-top = Top cards
    .note = Each beats everything after it.
ladder-high = Strong cards
    .note = Of equal cards, the first played wins.
ladder-low = Low cards
    .note = They beat only those after them, and a seven that is not led.
ladder-rubbish = Rubbish
    .note =
        { $game ->
            [alkort] All the rest, in the usual order from king down to two.
           *[other] All the rest. It wins only when led, except that a two takes a king, and a two or a three takes a queen.
        }
ladder-seven = Sevens
    .note =
        Led, a seven cannot be beaten. Otherwise { $game ->
            [alkort] it is rubbish.
           *[other] it beats nothing.
        }
ladder-gone = gone
ladder-key = Struck out: played. Underlined: yours.

reason-led-seven = A led seven cannot be beaten.
reason-higher = { CARD($card) } ranks above { CARD($over) }.
reason-earlier-of-equals = { CARD($card) } and { CARD($over) } are equal, so the earlier wins.
reason-seven-not-led = A seven that is not led beats nothing.
reason-rubbish-takes = Even in rubbish, { CARD($card) } takes { CARD($over) }.
reason-rubbish-stands = { CARD($card) } was led, and that rubbish cannot beat it.
`,"./en/errors.ftl":`fault-at-move = Hand { $hand }, move { $move }: { $cause }
fault-at-hand = Hand { $hand }: { $cause }
error-unexpected = Something went wrong: { $detail }
error-offline = The server does not answer. Check your connection and try again.

## The server's refusals

error-malformed = The server could not read the request.
error-bad-token = This device does not have that seat, or no longer has it.
error-not-host = Only the host can do that.
error-not-found = There is nothing at that address.
error-unknown-table = There is no such table. It may have been deleted.
error-unknown-hand = There is no such finished hand.
error-method-not-allowed = The server does not take that kind of request.
error-timeout = The request took too long.
error-stale-version = The game has moved on since. Look at the table and try again.
error-seat-taken = Someone has just taken that seat.
error-table-full = Every seat is taken.
error-already-started = The match has already started.
error-not-started = The match has not started yet.
error-match-not-over = The match is not over yet.
error-practice-table = A practice table has room for one person only.
error-not-away = That player is still here.
error-body-too-large = That is too large: the limit is { $limit } bytes.
error-out-of-turn = It is not your turn.
error-bad-seats = Those seats do not fit this game.
error-unknown-level = There is no bot of that level.
error-unknown-position = The record has no such position.
error-cannot-remove-host = The host cannot be removed.
error-cannot-take-back = Moves can be taken back only when you play alone with bots.
error-nothing-to-take-back = You have made no move in this hand.
error-name-too-long = A name can have at most { $limit } letters.
error-chat-too-long = A message can have at most { $limit } letters.
error-chat-empty = The message is empty.
error-control-character = That text holds an invisible control character. Type it again.
error-too-many-changes = This table has reached its limit of { $limit } changes. Start a new one.
error-too-many-requests = Too many requests from your network. Wait a moment.
error-too-many-tables = Too many new tables from your network. Wait a minute.
error-too-much-chat = The limit is { $limit } messages a minute.
error-too-many-connections = Too many connections are open. Close some tabs.
error-too-slow = The connection was too slow.
error-internal = The server failed. Its log says why.
error-database-unavailable = The server cannot save just now, so nothing was changed. Try again.
error-shutting-down = The server is restarting. Try again in a moment.

## Illegal moves

error-not-held = { $seat } does not hold { CARD($card) }.
error-opening-seven = { $seat } cannot lead { CARD($card) } before winning a trick.
    .you = You cannot lead a seven until you have won a trick.
error-must-play = { $seat } must play a card now.
error-must-choose-stock = { $seat } has a weak hand, and must first take the stock or pass.
error-must-choose-tribute = { $seat } is Pope, and must first take the tribute or pass.
error-must-give = { $seat } must give { $to } a card in return.
error-tribute-from-self = The Pope must take the tribute from another player.
error-no-such-seat = Nobody sits { $seat } in this game.
error-stock-unknown = { $seat } takes the stock, but the hand does not list one.
error-no-hand-in-play = No hand is in play.
error-hand-over = The hand is already over.

## Faults in a record

error-not-a-card = “{ $text }” is not a card: write a rank and a suit, such as KD.
error-not-a-move = “{ $text }” is not a move: write a card such as KD, or pass, keep:CARD, take:SEAT or give:CARD.
error-not-a-seat = “{ $text }” is not a seat: write N, E, S or W.
error-not-a-game = “{ $text }” is not a game: choose alkort, treikort, alkort-traditional, alkort-two or treikort-traditional.
error-not-in-pack = { CARD($card) } is not in the pack of { $game }.
error-dealt-twice = { CARD($card) } is dealt twice.
error-hand-size = { $seat } has { $count } cards instead of { $expected }.
error-missing-from-hand = { CARD($card) } is missing from the deal, and { $seat } has only { $count } cards.
error-stock-size = The stock has { $count } cards instead of { $expected }.
error-missing-from-stock = { CARD($card) } is missing from the deal, and the stock has only { $count } cards.
error-wrong-dealer = The dealer must be { $expected }, not { $dealer }.
error-wrong-game = The deal is for { $game }, which is not this match’s game.
error-hand-unfinished = The hand before is not finished.
error-match-over = The match has already ended.
error-unknown-rule = { $game } has no house rule “{ $key }”: it has { $allowed }.
error-unknown-rule-value = The house rule { $key } cannot be “{ $value }”: choose one of { $allowed }.
error-rule-out-of-range = The house rule { $key } cannot be “{ $value }”: choose a whole number from 1 to { $most }.
error-too-large = The file is larger than the limit of { $mebibytes } MiB.
error-not-text = The file is not UTF-8 text: save it again as UTF-8.
error-syntax = Line { $line } is not valid TOML: { $detail }
error-curly-quotes = Line { $line } has curly quotes: type straight ones (").
error-newer-format = Format { $format } is newer than this server, which reads format { $known }.
error-unknown-key = Unknown key “{ $key }”: the keys here are { $allowed }.
error-missing-key = “{ $key }” is missing.
error-seat-twice = { $seat } is given twice.
error-wrong-form = “{ $key }” has the wrong form: write it as in { $example }
`,"./en/rules.ftl":`example-led = led
example-wins = wins

rules-aim-alkort =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and eight stay face down as the stock. The side that takes six of the eleven tricks wins
    the hand.
    .title = The aim
rules-aim-traditional =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and nobody draws. The side that takes five tricks wins the hand. The player on the
    dealer’s left leads, and the deal passes to the left †.
    .title = The aim
rules-aim-two =
    This is the traditional game without partners. Each gets nine cards from a pack with no fives or
    tens, and whoever takes five tricks wins the hand. The dealer’s opponent leads, and you deal in turn.
    The sources say only that the game for two is much the same, so all of it is a reconstruction †.
    .title = The aim
rules-aim-treikort =
    Three play, each alone, with nine cards each from a pack of 27. Hands come in rounds of three. Take
    thirteen tricks in a round and you are Pope. The player on the dealer’s right leads, and the deal
    passes to the left.
    .title = The aim
rules-aim-treikort-traditional =
    Three play, each alone, with nine cards each from a pack of 27. Take thirteen tricks in the last three
    hands and you are Pope. The player on the dealer’s left leads, and the deal passes to the left.
    .title = The aim
rules-ranking =
    Forget the usual order. A few single cards rule the pack †. You need not learn them by heart: your
    hand is sorted from strong to weak, and the strong cards carry a mark.
    .title = Which card is highest
rules-tricks =
    Each player in turn, clockwise, lays down one card: that is a trick. Suits mean nothing, so you may
    play any card. A card takes over only if it beats the one now winning, so the earliest of equal cards
    wins. Whoever wins a trick leads to the next.
    .title = Tricks
rules-sevens =
    A seven that is led wins, whatever follows. But you must win a trick before you may lead one, so a
    hand never opens with a seven. Played later in a trick, a seven { $game ->
        [alkort] is rubbish, between the eights and the sixes.
       *[other] beats nothing.
    }
    .title = Sevens
rules-rubbish =
    Rubbish has no order, so led rubbish stands against other rubbish. There are three exceptions †: a two
    takes a king, a two takes a queen, and a three takes a queen.
    .title = Rubbish
rules-showing =
    Before play, everyone shows their highest card, starting on the dealer’s left. Whoever shows the
    highest leads; of equals, the one who showed first †.
    .title = Showing for the lead
rules-showing-partner =
    Before play, you show your highest card to your partner alone. With no ranked card you show the first
    you have of nine, four, three, two, king and queen †.
    .title = Showing your partner
rules-drawing =
    After each of the first two tricks everyone draws a card from the stock, the winner of the trick
    first †.
    .title = Drawing
rules-stock =
    A hand with nothing as high as a six is weak. Its holder may show it, keep one card and take eight
    from the stock. Weak players are asked in turn from the dealer’s left, and only one can take it †.
    .title = Taking the stock
rules-runs =
    Winning a hand scores one point. Taking the first five tricks is a múkur, and scores five. Going on
    without a break is a stroka: a point for every trick, up to nine. The hand stops once its score is
    settled †, and the first to reach { $target } wins the match †.
    .title = Múkur and stroka
rules-match-alkort =
    A hand scores one point, and the first side to reach { $target } wins the match †. The loser who took
    fewer tricks deals next; if they are level, the first from the old dealer’s left †.
    .title = The match
rules-pope =
    The Pope is decided { $game ->
        [treikort] after each round.
       *[other] after every hand from the third on, by the last three.
    } A Pope who took thirteen tricks or more stays Pope. Otherwise anyone with thirteen takes the title: of
    two, the one with more, or else the one who got there first †. If nobody has thirteen, there is no Pope.
    .title = The Pope
rules-tribute =
    Before { $tribute ->
        [first-hand] the first hand of each round †,
       *[other] every hand,
    } the Pope may take one player’s highest card, which is never a seven †, and gives any card back. The
    other player must then hand over a seven if they have one, and gets any card back too.
    .title = The tribute
rules-match-treikort =
    Whoever is Pope when it is decided earns a title. The match lasts { $rounds ->
        [one] one round,
       *[other] { $rounds } rounds,
    } and goes on a round at a time until someone has a title †. Most titles wins, then most tricks †.
    .title = The match
rules-sources =
    † marks a point that the sources leave open or tell both ways, and that we had to settle. Where a rule
    picks one of several equal cards, it goes by clubs, diamonds, hearts, spades †. The traditional games
    follow pagat.com (after Þ. Guðmundsson and Ólafur Davíðsson), spilareglur.is and an account of 1892 at
    timarit.is; standard Alkort follows the description at en.shram.kiev.ua.
    .title = Where the rules come from
`,"./en/site.ftl":`site-title = Alkort and Treikort
tagline = Two old Icelandic card games, where a two can beat an ace.
list = { $most } and { $last }
home = Home
close = Close
cancel = Cancel
ok = OK
continue = Continue
failed = That did not work
your-name = Your name
copy = Copy link
    .done = Copied
    .by-hand = Copy the selected text

game-alkort = Alkort
    .short = Standard
    .about = Two against two. Take six of the eleven tricks with your partner.
game-treikort = Treikort
    .short = Standard
    .about = Three players. Take thirteen tricks in three hands, and be Pope.
game-alkort-traditional = Traditional Alkort
    .short = Traditional
    .about = Two against two, with no drawing. The first five tricks score extra.
game-alkort-two = Alkort for two
    .short = For two
    .about = The traditional game, one against one.
game-treikort-traditional = Traditional Treikort
    .short = Traditional
    .about = Three players. The Pope is judged after every hand, on the last three.

play = Play
    .alkort = Play Alkort
    .treikort = Play Treikort
    .friends = Play with friends
    .create = Make a table
rules = Rules
options = Options
rule-set = Rule set
level = Bots
level-random = Random
level-beginner = Beginner
level-regular = Regular
level-expert = Expert
house-target = Points to win
    .summary =
        { $target ->
            [one] One point wins.
           *[other] First to { $target } points.
        }
house-rounds = Rounds of three hands
    .summary =
        { $rounds ->
            [one] The first Pope wins.
           *[other] { $rounds } rounds of three hands.
        }
house-ranking = Order of the top cards
    .king-high = King high
    .two-high = Two high
    .reversed = Reversed
    .two-high-note = The two of hearts is highest.
    .reversed-note = The top cards are reversed.
    .king-high-order = { CARD("KD") } { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } aces
    .two-high-order = { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } aces { CARD("KD") }
    .reversed-order = { CARD("KD") } aces { CARD("9D") } { CARD("9H") } { CARD("8S") } { CARD("4C") } { CARD("2H") }
house-tribute = The Pope’s tribute
    .first-hand = Once a round
    .every-hand = Every hand
    .summary = Tribute in every hand.

saved = Your matches
    .unfinished = Unfinished matches
    .finished = Finished matches
    .won = Won
    .lost = Lost
    .hand = Hand { $hand }
    .waiting = Not started
    .bots = Bots
    .all = Show all { $count }
forget = Remove from this device
    .warning = This device will lose its seat in the match. The match itself stays on the server.
    .confirm = Remove

settings = Settings
language = Language
    .en = English
    .is = Íslenska
    .note = The Icelandic text was written by a language model, and no native speaker has checked it.
speed = Speed
    .tap = Wait for me
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .instant = No pauses
theme = Look
    .auto = As the device
    .light = Light
    .dark = Dark
four-colours = A colour for each suit
sound = Sound
`,"./en/table.ftl":`your-turn = Your turn
menu = Menu
players = Players
partners = Partners
practice = Practice table.
take-back = Take back
put-aside = Put aside
download-record = Download the record
new-game = New game
watch = Watch
watching = Watching
    .next-deal = Seated next deal
    .note = You are watching. You can take over from a bot at the next deal.
    .seated = You take your seat at the next deal.
connecting = Connecting
reconnecting = No connection. Trying again…
gone-unknown-table = There is no such table
    .note = The match was deleted, or the link is not complete.
gone-bad-token = You no longer have this seat
    .note = You left the table, or the host gave the seat to a bot.

invite = Invite friends
    .note = Send this link, or let them point a phone’s camera at the code.
    .link = Link to this table
    .qr = QR code of the link
loopback-only =
    Friends cannot reach this table, because the server listens only on this computer. To open it to
    your home network, stop the server and start it like this. The table will still be here.
personal-link = Move to another device
    .note = Open this link on your other device to play from there too. Keep it to yourself: it shows your cards.
    .loopback = The server listens only on this computer, so the link works only here.
claim-another = This device already has another seat at that table, and can hold only one.
    .keep = Keep my seat
    .replace = Take the link’s seat

seats = Seats
    .choose = Choose your seat
    .waiting =
        { $free ->
            [one] The cards are dealt when the last seat is taken.
           *[other] The cards are dealt when all { $free } free seats are taken.
        }
seat-free = Free seat
seat-bot = Bot · { $level }
seat-next = { $name } joins at the next deal
sit-here = Sit here
host = Host
    .start = Start with bots in the free seats
    .add-bot = Bot
    .free = Free it
    .remove = Remove
allow-hints = Allow hints
    .on = The host allows hints.
    .off = The host does not allow hints.
leave = Leave the table
    .warning = You give up your seat for good. To come back to it later, put the match aside instead.
    .confirm = Leave
delete = Delete the match
    .warning = The match, its record and its chat are deleted for everyone. This cannot be undone.
    .confirm = Delete
stand-in = Let a bot play
    .away = { $name } is away.
    .idle = { $name } has not moved for a while.
    .yours = A bot is playing for you.
    .reclaim = I’m back
chat = Chat
    .lines = Messages
    .empty = Nothing has been said yet.
    .message = Message
    .send = Send
    .mute = Mute the chat

score = Points { $ours }–{ $theirs }, to { $target }
round = Round { $round } of { $rounds }
    .extra = Extra round
    .hand = Hand { $hand } of 3
sheet = Score sheet
    .hand = Hand
    .total = Total
    .titles = Titles
    .review = Review hand { $hand }
    .alkort = The first side to reach { $target } wins.
    .treikort = Most titles of Pope wins, then most tricks. Play goes on until someone has a title.
standings = Standings
    .thirteen = Toward Pope
    .titles = Titles
    .tricks = All tricks
    .target = points; { $target } to win
mukur = Múkur
stroka = Stroka
hand-won =
    { $count ->
        [one] { $names } wins the hand
       *[other] { $names } win the hand
    }
    .you = You win the hand
    .we = You and { $names } win the hand
hand-score = Tricks: { $won } to { $lost }. That scores one point.
hand-run = The first { $run } tricks in a row score { $run } points.
hand-over = Hand { $hand } of 3 is over
    .left =
        { $left ->
            [one] One more hand, and the Pope is decided.
           *[other] Two more hands, and the Pope is decided.
        }
no-pope = No Pope this time
    .detail = Nobody took thirteen tricks in the three hands.
pope-rises = { $name } is Pope!
    .you = You are Pope!
pope-stays = { $name } stays Pope
    .you = You stay Pope
pope-falls = { $name } is Pope no more
    .you = You are Pope no more
pope-earned = { $tricks } tricks in three hands earn { $name } a title.
    .you = { $tricks } tricks in three hands earn you a title.
match-won =
    { $count ->
        [one] { $names } wins the match
       *[other] { $names } win the match
    }
    .you = You win the match!
    .we = You and { $names } win the match!
next = Next
    .hand = Next hand
    .round = Next round
    .result = Result
review = Review
    .share = Review and share
rematch = Rematch
    .waiting = A rematch has been dealt, and the others are waiting for you.
    .watch = Watch the rematch
`,"./is/board.ftl":`## Names cannot be declined, so every sentence keeps them in the nominative.

you = Þú
we = Við
they = Þau
seat-N = Norður
seat-E = Austur
seat-S = Suður
seat-W = Vestur
bird-N = Lóa
bird-E = Krummi
bird-S = Lundi
bird-W = Kría
role-partner = félagi
role-dealer = gjafari
role-pope = páfi
role-host = gestgjafi
role-away = fjarverandi
role-stand-in = tölva leysir af

cloth = Borðið
your-cards = Spilin þín
last-trick = Síðasti slagur
showed = sýndi
stock = Stokkur: { $cards }
laid = { $name }: { $card }
    .winning = { $name }: { $card }, á slaginn
tricks =
    { $tricks ->
        [one] { $tricks } slagur
       *[other] { $tricks } slagir
    }
toward-pope = { $tricks } af þeim 13 slögum sem þarf til að verða páfi

lot-title = Hver gefur?
lot = Hlutkesti ræður: { $name } gefur fyrst.
    .you = Hlutkesti ræður: þú gefur fyrst.
deals = { $hand }. gjöf. { $name } gefur.
    .you = { $hand }. gjöf. Þú gefur.
shows = { $name } sýnir { CARD($card) }.
    .you = Þú sýnir { CARD($card) }.
shown-leads = Allir sýna hæsta spilið sitt. { $name } á það besta og slær út.
    .you = Allir sýna hæsta spilið sitt. Þitt er best og þú slærð út.
shown-to-partner = Félagar sýna hvor öðrum hæsta spilið sitt.
plays = { $name } lætur { CARD($card) }.
    .you = Þú lætur { CARD($card) }.
takes-trick = { $name } fær slaginn.
    .you = Þú færð slaginn.
draws = Allir draga spil úr stokknum.
    .you = Allir draga úr stokknum. Þú dregur { CARD($card) }.
weak = { $name } hefur veika hönd og má taka stokkinn.
    .you = Þú átt ekkert á við sexu og mátt því taka stokkinn.
exchange-title = { $name } tekur stokkinn
    .you = Þú tekur stokkinn
exchange = { $name } sýnir þessi spil, heldur einu þeirra og tekur átta ný.
    .you = Þú sýnir þessi spil, heldur einu þeirra og tekur átta ný.
pass-stock = { $name } lætur stokkinn eiga sig.
    .you = Þú lætur stokkinn eiga sig.
pass-tribute = Páfinn, { $name }, krefst einskis skatts.
    .you = Þú krefst einskis skatts.
give-highest = Skattur: { $name } lætur páfann fá hæsta spilið sitt.
    .you = Skattur: þú lætur páfann fá hæsta spilið þitt, { CARD($card) }.
    .to-you = Skattur: { $name } lætur þig fá { CARD($card) }.
give-seven = Skattur: { $name } lætur páfann fá sjöu.
    .you = Skattur: þú lætur páfann fá { CARD($card) }.
    .to-you = Skattur: { $name } lætur þig fá { CARD($card) }.
give-back = { $to } fær spil frá páfanum í staðinn.
    .you = { $to } fær { CARD($card) } frá þér í staðinn.
    .to-you = Páfinn lætur þig fá { CARD($card) } í staðinn.
no-seven = Páfinn biður um sjöu en { $name } á enga.
    .you = Páfinn biður þig um sjöu en þú átt enga.

prompt-lead = { $name } á að slá út.
    .you = Þú átt að slá út.
prompt-follow = { $name } á leik.
    .you = Þú átt leik.
winning = { $name } á slaginn með { CARD($card) }.
    .you = Þú átt slaginn með { CARD($card) }.
partner-winning = Félagi þinn á slaginn með { CARD($card) }.
prompt-stock = { $name } má taka stokkinn.
    .you = Höndin er veik. Veldu eitt spil til að halda og fáðu átta ný.
prompt-tribute = Páfinn, { $name }, velur skattinn.
    .you = Þú ert páfi. Taktu hæsta spil annars; hinn skuldar þér sjöu.
prompt-give = Páfinn velur spil sem { $to } fær.
    .you = Veldu spil sem { $to } fær í staðinn.
not-your-turn = Það er ekki komið að þér.
move-play = Láta { CARD($card) }
move-keep = Halda { CARD($card) }
move-give = Gefa { CARD($card) }
move-take = { $name } borgar
move-pass = Pass
    .stock = Halda spilunum
    .tribute = Enginn skattur
`,"./is/cards.ftl":`card-name =
    { $suit ->
        [C] laufa
        [D] tígul
        [H] hjarta
       *[S] spaða
    }{ $rank ->
        [2] tvistur
        [3] þristur
        [4] fjarki
        [5] fimma
        [6] sexa
        [7] sjöa
        [8] átta
        [9] nía
        [T] tía
        [J] gosi
        [Q] drottning
        [K] kóngur
       *[A] ás
    }
rank-letter =
    { $rank ->
        [A] Á
        [Q] D
        [J] G
        [T] 10
       *[other] { $rank }
    }
face-down = spil á grúfu
mark-top = eitt hæstu spilanna
mark-high = sterkt spil
mark-seven = ódræpt í útspili

ladder = Röðin
ladder-top = Hæstu spilin
    .note = Hvert þeirra drepur allt sem á eftir kemur.
ladder-high = Sterk spil
    .note = Af jöfnum spilum vinnur það sem fyrr er látið.
ladder-low = Lág spil
    .note = Þau drepa aðeins það sem á eftir kemur og sjöu sem ekki er slegið út.
ladder-rubbish = Hrök
    .note =
        { $game ->
            [alkort] Öll hin spilin, í venjulegri röð frá kóngi niður í tvist.
           *[other] Öll hin spilin. Þau vinna aðeins í útspili, nema hvað tvistur drepur kóng og tvistur eða þristur drottningu.
        }
ladder-seven = Sjöur (bísefar)
    .note =
        Sjöa sem slegið er út verður ekki drepin. Annars { $game ->
            [alkort] er hún hrak.
           *[other] drepur hún ekkert.
        }
ladder-gone = farið
ladder-key = Yfirstrikað: farið. Undirstrikað: þitt.

reason-led-seven = Sjöa sem slegið er út verður ekki drepin.
reason-higher = { CARD($card) } er ofar í röðinni en { CARD($over) }.
reason-earlier-of-equals = { CARD($card) } og { CARD($over) } eru jöfn spil og hið fyrra vinnur.
reason-seven-not-led = Sjöa sem ekki er slegið út drepur ekkert.
reason-rubbish-takes = Þótt hrak sé drepur { CARD($card) } { CARD($over) }.
reason-rubbish-stands = { CARD($card) } kom fyrst og þessi hrök drepa það ekki.
`,"./is/errors.ftl":`fault-at-move = { $hand }. gjöf, { $move }. leikur: { $cause }
fault-at-hand = { $hand }. gjöf: { $cause }
error-unexpected = Eitthvað fór úrskeiðis: { $detail }
error-offline = Þjónninn svarar ekki. Athugaðu sambandið og reyndu aftur.

## The server's refusals

error-malformed = Þjónninn gat ekki lesið beiðnina.
error-bad-token = Þetta tæki á ekki sætið eða hefur misst það.
error-not-host = Aðeins gestgjafinn getur gert þetta.
error-not-found = Ekkert er á þessari slóð.
error-unknown-table = Þetta borð er ekki til. Því kann að hafa verið eytt.
error-unknown-hand = Engri slíkri gjöf er lokið.
error-method-not-allowed = Þjónninn tekur ekki við slíkri beiðni.
error-timeout = Beiðnin tók of langan tíma.
error-stale-version = Leikurinn hefur breyst í millitíðinni. Líttu á borðið og reyndu aftur.
error-seat-taken = Einhver var að setjast í þetta sæti.
error-table-full = Öll sæti eru skipuð.
error-already-started = Leikurinn er þegar hafinn.
error-not-started = Leikurinn er ekki hafinn.
error-match-not-over = Leiknum er ekki lokið.
error-practice-table = Við æfingaborð er aðeins pláss fyrir einn.
error-not-away = Þessi spilari er enn við borðið.
error-body-too-large = Þetta er of stórt: hámarkið er { $limit } bæti.
error-out-of-turn = Það er ekki komið að þér.
error-bad-seats = Þessi sæti passa ekki við spilið.
error-unknown-level = Enginn tölvuspilari er af þessum styrkleika.
error-unknown-position = Þessi staða er ekki í leikskránni.
error-cannot-remove-host = Ekki er hægt að vísa gestgjafanum frá.
error-cannot-take-back = Aðeins má taka upp þegar spilað er við tölvuna eina.
error-nothing-to-take-back = Þú hefur ekki leikið í þessari gjöf.
error-name-too-long = Nafn má mest vera { $limit } stafir.
error-chat-too-long = Skilaboð mega mest vera { $limit } stafir.
error-chat-empty = Skilaboðin eru tóm.
error-control-character = Í textanum er ósýnilegur stýristafur. Sláðu hann inn aftur.
error-too-many-changes = Borðið hefur náð hámarki sínu, { $limit } breytingum. Stofnaðu nýtt.
error-too-many-requests = Of margar beiðnir frá netinu þínu. Bíddu andartak.
error-too-many-tables = Of mörg ný borð frá netinu þínu. Bíddu í mínútu.
error-too-much-chat = Hámarkið er { $limit } skilaboð á mínútu.
error-too-many-connections = Of margar tengingar eru opnar. Lokaðu einhverjum flipum.
error-too-slow = Sambandið var of hægt.
error-internal = Villa kom upp á þjóninum. Ástæðan er í atburðaskrá hans.
error-database-unavailable = Þjónninn getur ekki vistað sem stendur svo engu var breytt. Reyndu aftur.
error-shutting-down = Þjónninn er að endurræsast. Reyndu aftur eftir andartak.

## Illegal moves

error-not-held = { $seat } á ekki { CARD($card) }.
error-opening-seven = { $seat } má ekki slá út { CARD($card) } án þess að hafa fengið slag.
    .you = Þú mátt ekki slá út sjöu fyrr en þú hefur fengið slag.
error-must-play = { $seat } verður að láta spil núna.
error-must-choose-stock = { $seat } hefur veika hönd og verður fyrst að taka stokkinn eða segja pass.
error-must-choose-tribute = { $seat } er páfi og verður fyrst að taka skattinn eða segja pass.
error-must-give = { $seat } verður að láta spil í staðinn, sem { $to } fær.
error-tribute-from-self = Páfinn verður að taka skattinn af öðrum spilara.
error-no-such-seat = Sætið { $seat } er ekki notað í þessu spili.
error-stock-unknown = { $seat } tekur stokkinn en hann er ekki skráður í gjöfinni.
error-no-hand-in-play = Engin gjöf er í gangi.
error-hand-over = Gjöfinni er þegar lokið.

## Faults in a record

error-not-a-card = „{ $text }“ er ekki spil: skrifaðu gildi og sort, til dæmis KD.
error-not-a-move = „{ $text }“ er ekki leikur: skrifaðu spil eins og KD, eða pass, keep:SPIL, take:SÆTI eða give:SPIL.
error-not-a-seat = „{ $text }“ er ekki sæti: skrifaðu N, E, S eða W.
error-not-a-game = „{ $text }“ er ekki afbrigði: veldu alkort, treikort, alkort-traditional, alkort-two eða treikort-traditional.
error-not-in-pack = { CARD($card) } er ekki með í { $game }.
error-dealt-twice = { CARD($card) } er gefið tvisvar.
error-hand-size = { $seat } hefur { $count } spil í stað { $expected }.
error-missing-from-hand = { CARD($card) } vantar í gjöfina og { $seat } hefur aðeins { $count } spil.
error-stock-size = Í stokknum eru { $count } spil í stað { $expected }.
error-missing-from-stock = { CARD($card) } vantar í gjöfina og í stokknum eru aðeins { $count } spil.
error-wrong-dealer = { $expected } á að gefa, ekki { $dealer }.
error-wrong-game = Gjöfin er fyrir { $game }, sem er ekki spilað í þessum leik.
error-hand-unfinished = Gjöfinni á undan er ekki lokið.
error-match-over = Leiknum er þegar lokið.
error-unknown-rule = Í { $game } er engin húsregla „{ $key }“: til eru { $allowed }.
error-unknown-rule-value = Húsreglan { $key } getur ekki verið „{ $value }“: veldu eitt af { $allowed }.
error-rule-out-of-range = Húsreglan { $key } getur ekki verið „{ $value }“: veldu heila tölu frá 1 til { $most }.
error-too-large = Skráin er stærri en hámarkið, { $mebibytes } MiB.
error-not-text = Skráin er ekki UTF-8-texti: vistaðu hana aftur sem UTF-8.
error-syntax = Lína { $line } er ekki gilt TOML: { $detail }
error-curly-quotes = Í línu { $line } eru bognar gæsalappir: notaðu beinar (").
error-newer-format = Snið { $format } er nýrra en þessi þjónn, sem les snið { $known }.
error-unknown-key = Óþekktur lykill „{ $key }“: hér eru leyfðir { $allowed }.
error-missing-key = „{ $key }“ vantar.
error-seat-twice = { $seat } kemur tvisvar fyrir.
error-wrong-form = „{ $key }“ er rangt skrifað: skrifaðu það eins og { $example }
`,"./is/rules.ftl":`example-led = útspil
example-wins = vinnur

rules-aim-alkort =
    Fjórir spila, tveir á móti tveimur, og félagar sitja andspænis hvor öðrum. Fimmur og tíur eru ekki með.
    Hver fær níu spil og átta verða eftir á grúfu í stokknum. Liðið sem fær sex slagi af ellefu vinnur
    gjöfina.
    .title = Markmiðið
rules-aim-traditional =
    Fjórir spila, tveir á móti tveimur, og félagar sitja andspænis hvor öðrum. Fimmur og tíur eru ekki með.
    Hver fær níu spil og enginn dregur. Liðið sem fær fimm slagi vinnur gjöfina. Sá sem situr vinstra megin
    við gjafara er í forhönd og gjöfin gengur til vinstri †.
    .title = Markmiðið
rules-aim-two =
    Þetta er hefðbundna spilið án félaga. Hvor fær níu spil, fimmur og tíur eru ekki með, og sá sem fær fimm
    slagi vinnur gjöfina. Mótspilari gjafarans slær út og gefið er til skiptis. Heimildir segja aðeins að
    tveggja manna spilið sé svipað, svo það er allt endurgerð †.
    .title = Markmiðið
rules-aim-treikort =
    Þrír spila, hver fyrir sig, og fá níu spil hver af 27. Þrjár gjafir eru í hverri umferð. Náirðu þrettán
    slögum í umferð verður þú páfi. Sá sem situr hægra megin við gjafara er í forhönd og gjöfin gengur til
    vinstri.
    .title = Markmiðið
rules-aim-treikort-traditional =
    Þrír spila, hver fyrir sig, og fá níu spil hver af 27. Náirðu þrettán slögum í síðustu þremur gjöfum
    verður þú páfi. Sá sem situr vinstra megin við gjafara er í forhönd og gjöfin gengur til vinstri.
    .title = Markmiðið
rules-ranking =
    Gleymdu venjulegu röðinni. Fáein stök spil ráða öllu †. Þú þarft ekki að læra þau utan að: spilunum þínum
    er raðað frá sterkum til veikra og þau sterku eru merkt.
    .title = Hvaða spil er hæst
rules-tricks =
    Hver spilari lætur eitt spil, réttsælis: það er slagur. Sortir skipta engu og þú mátt láta hvaða spil sem
    er. Spil tekur aðeins við ef það drepur spilið sem á slaginn, svo af jöfnum spilum vinnur hið fyrsta. Sá
    sem fær slaginn slær næst út.
    .title = Slagir
rules-sevens =
    Sjöa sem slegið er út vinnur, hvað sem á eftir kemur. En þú verður að hafa fengið slag til að mega slá
    henni út, svo gjöf hefst aldrei á sjöu. Sé sjöa látin síðar í slag { $game ->
        [alkort] er hún hrak, á milli átta og sexa.
       *[other] drepur hún ekkert.
    }
    .title = Sjöurnar
rules-rubbish =
    Hrökin hafa enga röð, svo hrak sem slegið er út stenst önnur hrök. Undantekningarnar eru þrjár †: tvistur
    drepur kóng, tvistur drepur drottningu og þristur drepur drottningu.
    .title = Hrök
rules-showing =
    Áður en spilað er sýna allir hæsta spilið sitt, fyrst sá sem situr vinstra megin við gjafara. Sá sem sýnir
    hæsta spilið slær út; séu tvö jöfn, sá sem sýndi fyrr †.
    .title = Sýnt um forhönd
rules-showing-partner =
    Áður en spilað er sýnir þú félaga þínum einum hæsta spilið þitt. Eigirðu aðeins hrök sýnir þú það fyrsta
    sem þú átt af níu, fjarka, þristi, tvisti, kóngi og drottningu †.
    .title = Félaga sýnt
rules-drawing =
    Eftir hvorn af fyrstu tveimur slögunum draga allir spil úr stokknum, fyrst sá sem fékk slaginn †.
    .title = Dregið
rules-stock =
    Hönd sem hefur ekkert á við sexu er veik, ekki friðufær. Þá má sýna hana, halda einu spili og taka átta úr
    stokknum. Spurt er í röð frá vinstri hönd gjafara og aðeins einn getur tekið stokkinn †.
    .title = Stokkurinn tekinn
rules-runs =
    Unnin gjöf gefur eitt stig. Fyrstu fimm slagirnir eru múkur og gefa fimm. Sé haldið áfram án þess að slitið
    sé er það stroka: stig fyrir hvern slag, allt að níu. Gjöfinni lýkur þegar stigin eru ráðin † og þeir sem
    fyrst komast upp í { $target } vinna leikinn †.
    .title = Múkur og stroka
rules-match-alkort =
    Unnin gjöf gefur eitt stig og liðið sem fyrst kemst upp í { $target } vinnur leikinn †. Næst gefur sá úr
    tapliðinu sem fékk færri slagi; séu þeir jafnir, sá fyrri frá vinstri hönd síðasta gjafara †.
    .title = Leikurinn
rules-pope =
    Það ræðst { $game ->
        [treikort] eftir hverja umferð
       *[other] eftir hverja gjöf frá þeirri þriðju, af síðustu þremur,
    } hver er páfi. Páfi sem fékk þrettán slagi eða fleiri situr áfram. Annars hlýtur sá tignina sem fékk
    þrettán: af tveimur sá sem fékk fleiri, eða þá sá sem varð fyrri til †. Nái enginn þrettán er enginn páfi.
    .title = Páfinn
rules-tribute =
    Á undan { $tribute ->
        [first-hand] fyrstu gjöf hverrar umferðar †
       *[other] hverri gjöf
    } má páfinn taka hæsta spil annars mótspilarans, þó aldrei sjöu †, og lætur hvaða spil sem er í staðinn.
    Hinn verður þá að láta sjöu af hendi, eigi hann hana, og fær líka spil í staðinn.
    .title = Skatturinn
rules-match-treikort =
    Sá sem er páfi þegar það ræðst hlýtur titil. Leikurinn er { $rounds ->
        [one] { $rounds } umferð
       *[other] { $rounds } umferðir
    } og heldur áfram umferð í senn þar til einhver hefur hlotið titil †. Flestir titlar ráða, síðan flestir
    slagir †.
    .title = Leikurinn
rules-sources =
    † merkir atriði sem heimildir láta ósagt eða ber ekki saman um og við urðum að skera úr. Þegar regla velur
    eitt af jöfnum spilum er farið eftir röðinni lauf, tígull, hjarta, spaði †. Hefðbundnu spilin fylgja
    pagat.com (eftir Þ. Guðmundssyni og Ólafi Davíðssyni), spilareglur.is og frásögn frá 1892 á timarit.is;
    venjulegt alkort fylgir lýsingunni á en.shram.kiev.ua.
    .title = Hvaðan reglurnar koma
`,"./is/site.ftl":`site-title = Alkort og treikort
tagline = Tvö gömul íslensk spil þar sem tvistur getur drepið ás.
list = { $most } og { $last }
home = Heim
close = Loka
cancel = Hætta við
ok = Í lagi
continue = Áfram
failed = Þetta tókst ekki
your-name = Nafnið þitt
copy = Afrita tengil
    .done = Afritað
    .by-hand = Afritaðu valda textann

game-alkort = Alkort
    .short = Venjulegt
    .about = Tveir á móti tveimur. Náðu sex slögum af ellefu með félaga þínum.
game-treikort = Treikort
    .short = Venjulegt
    .about = Þrír spila. Náðu þrettán slögum í þremur gjöfum og vertu páfi.
game-alkort-traditional = Hefðbundið alkort
    .short = Hefðbundið
    .about = Tveir á móti tveimur og ekki dregið. Fyrstu fimm slagirnir gefa aukastig.
game-alkort-two = Tveggja manna alkort
    .short = Fyrir tvo
    .about = Hefðbundna spilið, einn á móti einum.
game-treikort-traditional = Hefðbundið treikort
    .short = Hefðbundið
    .about = Þrír spila. Síðustu þrjár gjafir ráða því hverju sinni hver er páfi.

play = Spila
    .alkort = Spila alkort
    .treikort = Spila treikort
    .friends = Spila við vini
    .create = Stofna borð
rules = Reglur
options = Valkostir
rule-set = Afbrigði
level = Tölvuspilarar
level-random = Handahóf
level-beginner = Byrjandi
level-regular = Vanur
level-expert = Meistari
house-target = Stig til sigurs
    .summary =
        { $target ->
            [1] Eitt stig dugar til sigurs.
           *[other] Spilað upp í { $target } stig.
        }
house-rounds = Umferðir, þrjár gjafir hver
    .summary =
        { $rounds ->
            [1] Fyrsti páfinn vinnur.
            [one] { $rounds } umferð, þrjár gjafir hver.
           *[other] { $rounds } umferðir, þrjár gjafir hver.
        }
house-ranking = Röð hæstu spilanna
    .king-high = Kóngur hæstur
    .two-high = Tvistur hæstur
    .reversed = Öfug röð
    .two-high-note = Hjartatvistur er hæstur.
    .reversed-note = Hæstu spilin eru í öfugri röð.
    .king-high-order = { CARD("KD") } { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } ásar
    .two-high-order = { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } ásar { CARD("KD") }
    .reversed-order = { CARD("KD") } ásar { CARD("9D") } { CARD("9H") } { CARD("8S") } { CARD("4C") } { CARD("2H") }
house-tribute = Skattur páfans
    .first-hand = Einu sinni í umferð
    .every-hand = Í hverri gjöf
    .summary = Skattur í hverri gjöf.

saved = Leikirnir þínir
    .unfinished = Ókláraðir leikir
    .finished = Kláraðir leikir
    .won = Sigur
    .lost = Tap
    .hand = { $hand }. gjöf
    .waiting = Ekki hafinn
    .bots = Tölvuspilarar
    .all = Sýna alla ({ $count })
forget = Fjarlægja úr þessu tæki
    .warning = Þetta tæki missir sætið sitt í leiknum. Leikurinn sjálfur geymist áfram á þjóninum.
    .confirm = Fjarlægja

settings = Stillingar
language = Tungumál
    .en = English
    .is = Íslenska
    .note = Íslenski textinn er skrifaður af mállíkani og enginn með íslensku að móðurmáli hefur lesið hann yfir.
speed = Hraði
    .tap = Bíða eftir mér
    .slow = Hægt
    .normal = Venjulega
    .fast = Hratt
    .instant = Engin bið
theme = Útlit
    .auto = Eins og tækið
    .light = Ljóst
    .dark = Dökkt
four-colours = Hver sort í sínum lit
sound = Hljóð
`,"./is/table.ftl":`your-turn = Þú átt leik
menu = Valmynd
players = Spilarar
partners = Félagar
practice = Æfingaborð.
take-back = Taka upp
put-aside = Geyma leikinn
download-record = Sækja leikskrána
new-game = Nýr leikur
watch = Horfa á
watching = Áhorfandi
    .next-deal = Með í næstu gjöf
    .note = Þú ert að horfa á. Þú getur tekið við af tölvuspilara í næstu gjöf.
    .seated = Þú sest við borðið í næstu gjöf.
connecting = Tengist
reconnecting = Ekkert samband. Reyni aftur…
gone-unknown-table = Þetta borð er ekki til
    .note = Leiknum var eytt eða tengillinn er ekki heill.
gone-bad-token = Þú átt ekki lengur þetta sæti
    .note = Þú fórst frá borðinu eða gestgjafinn setti tölvuspilara í sætið.

invite = Bjóða vinum
    .note = Sendu þennan tengil eða láttu þau beina myndavél símans að kóðanum.
    .link = Tengill á þetta borð
    .qr = QR-kóði tengilsins
loopback-only =
    Vinir komast ekki að þessu borði því þjónninn hlustar aðeins á þessari tölvu. Til að opna hann fyrir
    heimanetinu skaltu stöðva hann og ræsa svona. Borðið bíður á meðan.
personal-link = Flytja í annað tæki
    .note = Opnaðu þennan tengil í hinu tækinu til að spila þaðan líka. Haltu honum fyrir þig: hann sýnir spilin þín.
    .loopback = Þjónninn hlustar aðeins á þessari tölvu svo tengillinn virkar bara hér.
claim-another = Þetta tæki á þegar annað sæti við borðið og getur aðeins haldið einu.
    .keep = Halda mínu sæti
    .replace = Taka sæti tengilsins

seats = Sæti
    .choose = Veldu þér sæti
    .waiting =
        { $free ->
            [1] Gefið verður þegar síðasta sætið er skipað.
           *[other] Gefið verður þegar lausu sætin { $free } eru skipuð.
        }
seat-free = Laust sæti
seat-bot = Tölva · { $level }
seat-next = { $name } sest í næstu gjöf
sit-here = Setjast
host = Gestgjafi
    .start = Byrja með tölvuspilurum í lausu sætunum
    .add-bot = Tölva
    .free = Losa
    .remove = Vísa frá
allow-hints = Leyfa vísbendingar
    .on = Gestgjafinn leyfir vísbendingar.
    .off = Gestgjafinn leyfir ekki vísbendingar.
leave = Fara frá borðinu
    .warning = Þú gefur sætið eftir fyrir fullt og allt. Viljirðu koma aftur skaltu frekar geyma leikinn.
    .confirm = Fara
delete = Eyða leiknum
    .warning = Leiknum, leikskránni og spjallinu verður eytt hjá öllum. Það verður ekki aftur tekið.
    .confirm = Eyða
stand-in = Láta tölvu spila
    .away = { $name } er fjarverandi.
    .idle = { $name } hefur ekki leikið um stund.
    .yours = Tölva spilar fyrir þig.
    .reclaim = Ég tek við
chat = Spjall
    .lines = Skilaboð
    .empty = Enginn hefur sagt neitt enn.
    .message = Skilaboð þín
    .send = Senda
    .mute = Þagga spjallið

score = Stig { $ours }–{ $theirs }, upp í { $target }
round = Umferð { $round } af { $rounds }
    .extra = Aukaumferð
    .hand = Gjöf { $hand } af 3
sheet = Stigablað
    .hand = Gjöf
    .total = Alls
    .titles = Titlar
    .review = Fara yfir { $hand }. gjöf
    .alkort = Liðið sem fyrst kemst upp í { $target } vinnur.
    .treikort = Flestir páfatitlar ráða, síðan flestir slagir. Spilað er þar til einhver hefur hlotið titil.
standings = Staðan
    .thirteen = Að páfatign
    .titles = Titlar
    .tricks = Slagir alls
    .target = stig; { $target } til sigurs
mukur = Múkur
stroka = Stroka
hand-won =
    { $count ->
        [1] { $names } vinnur gjöfina
       *[other] { $names } vinna gjöfina
    }
    .you = Þú vinnur gjöfina
    .we = Þú og { $names } vinnið gjöfina
hand-score = Slagir: { $won } gegn { $lost }. Það gefur eitt stig.
hand-run = Fyrstu { $run } slagirnir í röð gefa { $run } stig.
hand-over = Gjöf { $hand } af 3 er lokið
    .left =
        { $left ->
            [1] Eftir eina gjöf enn ræðst hver verður páfi.
           *[other] Eftir tvær gjafir enn ræðst hver verður páfi.
        }
no-pope = Enginn páfi að sinni
    .detail = Enginn náði þrettán slögum í gjöfunum þremur.
pope-rises = { $name } er páfi!
    .you = Þú ert páfi!
pope-stays = { $name } er áfram páfi
    .you = Þú ert áfram páfi
pope-falls = { $name } er ekki lengur páfi
    .you = Þú ert ekki lengur páfi
pope-earned = { $name } fær titil. Slagir í þremur gjöfum: { $tricks }.
    .you = Þú færð titil. Slagir í þremur gjöfum: { $tricks }.
match-won =
    { $count ->
        [1] { $names } vinnur leikinn
       *[other] { $names } vinna leikinn
    }
    .you = Þú vinnur leikinn!
    .we = Þú og { $names } vinnið leikinn!
next = Næst
    .hand = Næsta gjöf
    .round = Næsta umferð
    .result = Úrslit
review = Fara yfir
    .share = Fara yfir og deila
rematch = Annar leikur
    .waiting = Gefið hefur verið í annan leik og hin bíða eftir þér.
    .watch = Horfa á næsta leik
`}),Em=``,eh=e=>Em+e+Em;function th(e){let t=new Tp(e,{useIsolating:!1,functions:{CARD:([e])=>eh(String(e?.valueOf()))}});for(let[n,r]of Object.entries(Tm))n.startsWith(`./${e}/`)&&t.addResource(new Cm(r));return t}var nh={en:th(`en`),is:th(`is`)};function rh(e){let[t=``,n]=e.split(`.`),r=nh[Q.language].getMessage(t);return n?r?.attributes[n]:r?.value}var ih=e=>!!rh(e);function $(e,t){let n=rh(e),r=n?[]:[Error(`there is no such message`)],i=n?nh[Q.language].formatPattern(n,t,r):e;for(let t of r)console.error(`message ${e}: ${t.message}`);return i.replaceAll(`
`,` `)}var ah=e=>e.split(Em),oh=e=>Number(e.charAt(0))||e.charAt(0),sh=e=>$(`card-name`,{rank:oh(e),suit:e.charAt(1)}),ch=e=>$(`rank-letter`,{rank:oh(e)}),lh=e=>ah(e).map((e,t)=>t%2?sh(e):e).join(``),uh=e=>e.length>1?$(`list`,{most:e.slice(0,-1).join(`, `),last:e.at(-1)??``}):e.join(),dh=al(`<svg aria-hidden="true" class="svelte-r9fgf"><pattern x="50%" width="40" height="26" patternUnits="userSpaceOnUse"><path transform="translate(20 13) scale(.18)"></path><path d="M0 9l4 4-4 4zM40 9l-4 4 4 4z" fill="#d9704f"></path></pattern><rect width="100%" height="26"></rect></svg>`);function fh(e){let t=sl();var n=dh(),r=N(n),i=N(r);et(),T(r);var a=I(r);T(n),L(()=>{Z(r,`id`,t),Z(i,`d`,yf),Z(a,`fill`,`url(#${t})`)}),G(e,n)}var ph={back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,close:`M6 6l12 12M18 6L6 18`,menu:`M4 7h16M4 12h16M4 17h16`,home:`M3 12l9-8 9 8M6 10v10h12V10M10 20v-5h4v5`,ladder:`M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10`,chat:`M4 5h16v11h-9l-5 4v-4H4z`,undo:`M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4`,trick:`M10 4h10v14H10zM7 7H4v14h10`,hint:`M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4`,book:`M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13`,sliders:`M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6`,friends:`M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 010 6M19 15c2 1 3 3 3 5`,sheet:`M5 3h14v18H5zM5 9h14M12 9v12`,link:`M10 14l4-4M11 6l2-2a4.5 4.5 0 017 7l-2 2M13 18l-2 2a4.5 4.5 0 01-7-7l2-2`,download:`M12 4v11M7 11l5 5 5-5M5 20h14`,leave:`M10 4H5v16h5M10 12h10M16 8l4 4-4 4`,bin:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13`,check:`M5 13l5 5 9-11`,mitre:`M7 21C4 14 5 8 12 2c7 6 8 12 5 19zM12 8v8M9 11h6`},mh=al(`<svg viewBox="0 0 24 24" aria-hidden="true" class="svelte-123hemx"><path></path></svg>`);function hh(e,t){var n=mh(),r=F(n);L(()=>Z(r,`d`,ph[t.name])),G(e,n)}var gh=U(`<label><input type="radio" class="svelte-1sp66uj"/> </label>`),_h=U(`<p class="note svelte-1sp66uj"> </p>`),vh=U(`<fieldset class="svelte-1sp66uj"><legend class="svelte-1sp66uj"> </legend> <div class="row even svelte-1sp66uj"></div> <!></fieldset>`);function yh(e,t){let n=sl();E(t,!0);var r=vh(),i=N(r),a=F(i,!0),o=I(i,2);Y(o,20,()=>t.values,e=>e,(e,r)=>{var i=gh(),a=N(i);dd(a);var o=I(a);T(i),L(e=>{X(i,1,J([`button`,{primary:r===t.value}]),`svelte-1sp66uj`),Z(a,`name`,n),pd(a,r===t.value),K(o,` ${e??``}`)},[()=>t.label(r)]),V(`change`,a,()=>t.onchange(r)),G(e,i)}),T(o);var s=I(o,2),c=e=>{var n=_h(),r=F(n,!0);L(()=>K(r,t.note)),G(e,n)};q(s,e=>{t.note&&e(c)}),T(r),L(()=>K(a,t.legend)),G(e,r),D()}H([`change`]);var bh=U(`<div class="foot row even svelte-1v9wgu6"><!></div>`),xh=U(`<dialog closedby="any" class="svelte-1v9wgu6"><div class="head svelte-1v9wgu6"><h2 class="svelte-1v9wgu6"> </h2> <button class="button quiet"><!></button></div> <div class="body stack svelte-1v9wgu6" tabindex="0" role="group"><!></div> <!></dialog>`);function Sh(e,t){let n=sl();E(t,!0);function r(e){let t=document.activeElement;return e.showModal(),e.querySelector(`[data-first]`)?.focus(),()=>t instanceof HTMLElement&&t.focus()}var i=xh(),a=N(i),o=N(a),s=F(o,!0),c=I(o,2);hh(N(c),{name:`close`}),T(c),T(a);var l=I(a,2);gu(N(l),()=>t.children),T(l);var u=I(l,2),d=e=>{var n=bh();gu(N(n),()=>t.actions),T(n),G(e,n)};q(u,e=>{t.actions&&e(d)}),T(i),ad(i,()=>r),L(e=>{Z(i,`aria-labelledby`,n),Z(o,`id`,n),K(s,t.title),Z(c,`aria-label`,e),Z(l,`aria-labelledby`,n)},[()=>$(`close`)]),Sc(`close`,i,function(...e){t.onclose?.apply(this,e)}),V(`click`,c,function(...e){t.onclose?.apply(this,e)}),G(e,i),D()}H([`click`]);var Ch=U(`<label class="svelte-eppiau"><input type="checkbox" class="svelte-eppiau"/> </label>`);function wh(e,t){E(t,!0);var n=Ch(),r=N(n);dd(r);var i=I(r);T(n),L(()=>{pd(r,t.checked),K(i,` ${t.label??``}`)}),V(`change`,r,e=>t.onchange(e.currentTarget.checked)),G(e,n),D()}H([`change`]);var Th=U(`<!> <!> <!> <!> <!>`,1);function Eh(e,t){E(t,!0);{let n=O(()=>$(`settings`));Sh(e,{get title(){return B(n)},get onclose(){return t.onclose},children:(e,t)=>{var n=Th(),r=P(n);{let e=O(()=>$(`language`)),t=O(()=>$(`language.note`));yh(r,{get legend(){return B(e)},get values(){return ff},get value(){return Q.language},label:e=>$(`language.${e}`),onchange:e=>hf({language:e}),get note(){return B(t)}})}var i=I(r,2);{let e=O(()=>$(`speed`)),t=O(()=>Object.keys(mf));yh(i,{get legend(){return B(e)},get values(){return B(t)},get value(){return Q.speed},label:e=>$(`speed.${e}`),onchange:e=>hf({speed:e})})}var a=I(i,2);{let e=O(()=>$(`theme`));yh(a,{get legend(){return B(e)},get values(){return pf},get value(){return Q.theme},label:e=>$(`theme.${e}`),onchange:e=>hf({theme:e})})}var o=I(a,2);{let e=O(()=>$(`four-colours`));wh(o,{get label(){return B(e)},get checked(){return Q.fourColours},onchange:e=>hf({fourColours:e})})}var s=I(o,2);{let e=O(()=>$(`sound`));wh(s,{get label(){return B(e)},get checked(){return Q.sound},onchange:e=>hf({sound:e})})}G(e,n)},$$slots:{default:!0}})}D()}var eg=U(`<button class="button quiet"><!></button> <!>`,1);function tg(e,t){E(t,!0);let n=j(!1);var r=eg(),i=P(r);hh(N(i),{name:`sliders`}),T(i);var a=I(i,2),o=e=>{Eh(e,{onclose:()=>M(n,!1)})};q(a,e=>{B(n)&&e(o)}),L(e=>Z(i,`aria-label`,e),[()=>$(`settings`)]),V(`click`,i,()=>M(n,!0)),G(e,r),D()}H([`click`]);var ng=al(`<circle r="50" fill="#a8650a"></circle><path transform="scale(.72)" fill="#fff8e1"></path>`,1),rg=al(`<path d="M-36 0 0-30 36 0M-36 34 0 4 36 34" fill="none" stroke="#a8650a" stroke-width="16"></path>`),ig=al(`<circle r="50" fill="#14707a"></circle><path d="M10-38-24 7h20l-6 31L24-7H4z" fill="#fff"></path>`,1);function ag(e,t){var n=W(),r=P(n),i=e=>{var t=ng(),n=I(P(t));L(()=>Z(n,`d`,yf)),G(e,t)},a=e=>{G(e,rg())},o=e=>{var t=ig();et(),G(e,t)};q(r,e=>{t.mark===`top`?e(i):t.mark===`high`?e(a,1):e(o,-1)}),G(e,n)}var og=al(`<g transform="translate(23 115) scale(.31)"><!></g>`),sg=al(`<path opacity=".85"></path>`),cg=al(`<text x="23" y="42" class="svelte-gr15lc"> </text><path transform="translate(6 51) scale(.34)"></path><!><!><path transform="translate(48 84) scale(.45)"></path>`,1),lg=al(`<path fill="none" stroke="#f6efe0" stroke-width="3"></path>`),ug=al(`<rect x="6" y="6" width="88" height="128" rx="5" fill="#9c3a2a"></rect><g fill="#f6efe0"><path transform="translate(50 70) scale(.6)"></path><!></g>`,1),dg=al(`<svg viewBox="0 0 100 140" aria-hidden="true"><rect x=".5" y=".5" width="99" height="139" rx="9"></rect><!></svg>`);function fg(e,t){E(t,!0);let n=wd(t,`mark`,3,null),r={K:`M54 50 51 22l11 11 8-17 8 17 11-11-3 28zM54 53h32v5H54z`,Q:`M55 50 51 30q9 2 12 10 1-12 7-19 6 7 7 19 3-8 12-10l-4 20zM55 53h30v5H55zM70 11l4 4-4 4-4-4z`,J:`M54 50q0-24 16-28 16 4 16 28zM52 53h36v5H52zM70 11l5 5-5 5-5-5z`},i=O(()=>t.card&&r[t.card.charAt(0)]);var a=dg(),o=N(a),s=I(o),c=e=>{var r=cg(),a=P(r),o=F(a,!0),s=I(a),c=I(s),l=e=>{var t=og();ag(N(t),{get mark(){return n()}}),T(t),G(e,t)};q(c,e=>{n()&&e(l)});var u=I(c),d=e=>{var t=sg();L(()=>Z(t,`d`,B(i))),G(e,t)};q(u,e=>{B(i)&&e(d)});var f=I(u);L((e,t,n)=>{K(o,e),Z(s,`d`,t),Z(f,`d`,n)},[()=>ch(t.card),()=>vf(t.card),()=>vf(t.card)]),G(e,r)},l=e=>{var t=ug(),n=I(P(t)),r=N(n);Y(I(r),16,()=>[20,120],e=>e,(e,t)=>{var n=lg();L(()=>Z(n,`d`,`M14 ${t+4}${`l6-8 6 8`.repeat(6)??``}`)),G(e,n)}),T(n),L(()=>Z(r,`d`,yf)),G(e,t)};q(s,e=>{t.card?e(c):e(l,-1)}),T(a),L(e=>{X(a,0,e,`svelte-gr15lc`),X(o,0,J([`paper`,n()]),`svelte-gr15lc`)},[()=>J(t.card&&`suit-${t.card.charAt(1)}`)]),G(e,a),D()}var pg=class extends Error{code;args;constructor(e,t=e,n={}){super(t),this.code=e,this.args=n}},mg=15e3;async function hg(e,t,{body:n,token:r}={}){let i=await fetch(`api/${t}`,{method:e,headers:{...n!==void 0&&{"Content-Type":`application/json`},...r&&{Authorization:`Bearer ${r}`}},body:JSON.stringify(n),signal:AbortSignal.timeout(mg)}).catch(()=>null);if(i?.ok)return i;let a=(await i?.json().catch(()=>void 0))?.error;throw a?new pg(a.code,a.message,a.args):new pg(`offline`)}async function gg(e,t,n){return(await hg(e,t,n)).json()}var _g;function vg(){return _g??=gg(`GET`,`games`).catch(e=>{throw _g=void 0,e})}async function yg(e){let t=(await vg()).games.find(t=>t.game===e);if(!t)throw Error(`the server has no game ${e}`);return t}var bg={alkort:[`alkort`,`alkort-traditional`,`alkort-two`],treikort:[`treikort`,`treikort-traditional`]},xg=e=>bg.treikort.includes(e)?`treikort`:`alkort`;function Sg(e,t,n=e=>$(`seat-${e}`)){let r={};for(let[e,i]of Object.entries(t))r[e]=typeof i==`string`&&[`seat`,`to`,`dealer`,`expected`].includes(e)?n(i):typeof i==`number`?i:String(i);let i=$(`error-${e}`,r),a=t.move?`move`:t.hand?`hand`:null;return a?$(`fault-at-${a}`,{...r,cause:i}):i}function Cg(e){return e instanceof pg?ih(`error-${e.code}`)?Sg(e.code,e.args):$(`error-unexpected`,{detail:e.message}):$(`error-unexpected`,{detail:String(e)})}var wg=U(`<span role="img"> <svg viewBox="0 0 100 100" class="svelte-hueecx"><path></path></svg></span>`);function Tg(e,t){E(t,!0);let n=wd(t,`mark`,3,null),r=wd(t,`gone`,3,!1);var i=wg(),a=N(i,!0),o=F(I(a));T(i),L((e,t,n,r)=>{X(i,1,e,`svelte-hueecx`),Z(i,`aria-label`,t),K(a,n),Z(o,`d`,r)},[()=>J([`chip`,`suit-${t.card.charAt(1)}`,n(),{gone:r()}]),()=>sh(t.card),()=>ch(t.card),()=>vf(t.card)]),G(e,i),D()}function Eg(e,t){E(t,!0);var n=W();Y(P(n),17,()=>ah(t.text),ru,(e,t,n)=>{var r=W(),i=P(r),a=e=>{Tg(e,{get card(){return B(t)}})},o=e=>{var n=ol();L(()=>K(n,B(t))),G(e,n)};q(i,e=>{n%2?e(a):e(o,-1)}),G(e,r)}),G(e,n),D()}var e_=U(`<label class="field"> <input data-first="" required="" pattern=".*\\S.*" autocomplete="nickname"/></label>`);function t_(e,t){E(t,!0);var n=e_(),r=N(n),i=I(r);dd(i),T(n),L(e=>{K(r,`${e??``} `),fd(i,Q.name)},[()=>$(`your-name`)]),V(`input`,i,e=>hf({name:e.currentTarget.value})),G(e,n),D()}H([`input`]);var n_=()=>location.hash.split(`/`).slice(1),r_=Tr({parts:n_()});addEventListener(`hashchange`,()=>r_.parts=n_());function i_(e){location.hash=`#/${e}`}var a_=Tr({words:null});async function o_(e){a_.words=null;try{return await e(),!0}catch(e){return a_.words=()=>Cg(e),!1}}addEventListener(`hashchange`,()=>a_.words=null);var s_=!1;async function c_(e){s_||=(s_=!0,await o_(async()=>{let{id:t,token:n}=await gg(`POST`,`tables`,{body:{name:Q.name.trim(),...await e()}});Cf(t,{token:n}),i_(`t/${t}`)}),!1)}var l_=(e,t,n)=>Object.fromEntries(e.map(e=>[e,e===t?`human`:n])),u_=({game:e,rules:t},n,r=Q.level)=>c_(async()=>{let{seats:i}=await yg(e);return{game:e,rules:t,seats:l_(i,`N`,n===`bots`?r:`human`),hints:n===`bots`}}),d_=U(`<p class="note svelte-1cqg1xx"><!></p>`),f_=U(`<!> <!>`,1),p_=U(`<label class="field"> <input type="number" required="" min="1" max="100"/></label>`),m_=U(`<!> <!> <!>`,1),h_=U(`<button class="button primary"> </button>`),g_=U(`<details><summary class="svelte-1cqg1xx"> </summary> <div class="stack"><!></div></details>`),__=U(`<p role="alert"> </p>`),v_=U(`<form class="stack"><!> <!></form>`);function y_(e,t){let n=sl();E(t,!0);let r=(e,n)=>{let r=()=>(n?.()).games,c=()=>(n?.()).levels,l=O(()=>({...r().find(({game:e})=>e===B(a).game)?.rules,...B(a).rules}));var u=m_(),d=P(u);{let e=O(()=>$(`rule-set`)),n=O(()=>$(`game-${B(a).game}.about`));yh(d,{get legend(){return B(e)},get values(){return bg[t.family]},get value(){return B(a).game},label:e=>$(`game-${e}.short`),onchange:e=>o({game:e,rules:{}}),get note(){return B(n)}})}var f=I(d,2);{let e=O(()=>$(`level`)),t=O(()=>c().filter(e=>e!==`random`));yh(f,{get legend(){return B(e)},get values(){return B(t)},get value(){return Q.level},label:e=>$(`level-${e}`),onchange:e=>hf({level:e})})}Y(I(f,2),17,()=>Object.entries(B(l)),([e,t])=>e,(e,t)=>{let n=Tt(()=>g(B(t),2)),r=()=>B(n)[0],a=()=>B(n)[1];var o=W(),c=P(o),l=e=>{var t=f_(),n=P(t);{let e=O(()=>$(`house-${r()}`)),t=O(()=>String(a()));yh(n,{get legend(){return B(e)},get values(){return i[r()]},get value(){return B(t)},label:e=>$(`house-${r()}.${e}`),onchange:e=>s(r(),e)})}var o=I(n,2),c=e=>{var t=d_(),n=N(t);{let e=O(()=>$(`house-ranking.${a()}-order`));Eg(n,{get text(){return B(e)}})}T(t),G(e,t)};q(o,e=>{r()===`ranking`&&e(c)}),G(e,t)},u=e=>{var t=p_(),n=N(t),i=I(n);dd(i),T(t),L(e=>{K(n,`${e??``} `),fd(i,a())},[()=>$(`house-${r()}`)]),V(`input`,i,({currentTarget:e})=>e.checkValidity()&&s(r(),e.valueAsNumber)),G(e,t)};q(c,e=>{r()===`ranking`||r()===`tribute`?e(l):e(u,-1)}),G(e,o)}),G(e,u)},i={ranking:[`king-high`,`two-high`,`reversed`],tribute:[`first-hand`,`every-hand`]},a=O(()=>Q.rules[t.family]),o=e=>hf({rules:{...Q.rules,[t.family]:e}}),s=(e,t)=>o({game:B(a).game,rules:{...B(a).rules,[e]:t}});function c(e){e.preventDefault(),u_(B(a),t.against)}{let i=e=>{var r=h_(),i=F(r,!0);L(e=>{Z(r,`form`,n),K(i,e)},[()=>$(t.against===`friends`?`play.create`:`play.${t.family}`)]),G(e,r)},a=O(()=>t.against===`friends`?$(`play.friends`):$(`options`));Sh(e,{get title(){return B(a)},get onclose(){return t.onclose},actions:i,children:(e,i)=>{var a=v_(),o=N(a),s=e=>{t_(e,{})};q(o,e=>{t.against===`friends`&&e(s)}),bl(I(o,2),vg,null,(e,n)=>{var i=W(),a=P(i),o=e=>{var t=g_(),i=N(t),a=F(i,!0),o=I(i,2),s=N(o);r(s,()=>B(n)),T(o),T(t),L(e=>K(a,e),[()=>$(`options`)]),G(e,t)},s=e=>{r(e,()=>B(n))};q(a,e=>{t.against===`friends`?e(o):e(s,-1)}),G(e,i)},(e,t)=>{var n=__(),r=F(n,!0);L(e=>K(r,e),[()=>Cg(B(t))]),G(e,n)}),T(a),L(()=>Z(a,`id`,n)),Sc(`submit`,a,c),G(e,a)},$$slots:{actions:!0,default:!0}})}D()}H([`input`]);var b_=U(`<div class="svelte-cj7ywr"><!></div>`),x_=U(`<section class="panel svelte-cj7ywr"><div class="about svelte-cj7ywr"><div><h2 class="svelte-cj7ywr"> </h2> <p class="svelte-cj7ywr"> </p></div> <div class="cards svelte-cj7ywr"></div></div> <div class="row even svelte-cj7ywr"><button class="button primary svelte-cj7ywr"> </button> <button class="button svelte-cj7ywr"> </button></div> <div class="row more svelte-cj7ywr"><a class="button quiet svelte-cj7ywr"><!> </a> <button class="button quiet svelte-cj7ywr"><!> </button></div></section> <!>`,1);function S_(e,t){let n=sl();E(t,!0);let r={alkort:[`KD`,`2H`,`4C`],treikort:[`QC`,`2S`,`KD`]},i=j(null),a=O(()=>Q.rules[t.family]);var o=x_(),s=P(o),c=N(s),l=N(c),u=N(l),d=F(u,!0),f=F(I(u,2),!0);T(l);var p=I(l,2);Y(p,20,()=>r[t.family],e=>e,(e,t)=>{var n=b_();fg(N(n),{get card(){return t},mark:`top`}),T(n),G(e,n)}),T(p),T(c);var m=I(c,2),h=N(m),g=F(h,!0),_=I(h,2),v=F(_,!0);T(m);var y=I(m,2),b=N(y),x=N(b);hh(x,{name:`book`});var ee=I(x,1,!0);T(b);var S=I(b,2),te=N(S);hh(te,{name:`sliders`});var ne=I(te,1,!0);T(S),T(y),T(s);var re=I(s,2),ie=e=>{y_(e,{get family(){return t.family},get against(){return B(i)},onclose:()=>M(i,null)})};q(re,e=>{B(i)&&e(ie)}),L((e,t,r,i,o,c)=>{Z(s,`aria-labelledby`,n),Z(u,`id`,n),K(d,e),K(f,t),K(g,r),K(v,i),Z(b,`href`,`#/rules/${B(a).game??``}`),K(ee,o),K(ne,c)},[()=>$(`game-${B(a).game}`),()=>$(`game-${B(a).game}.about`),()=>$(`play.${t.family}`),()=>$(`play.friends`),()=>$(`rules`),()=>$(`options`)]),V(`click`,h,()=>u_(B(a),`bots`)),V(`click`,_,()=>M(i,`friends`)),V(`click`,S,()=>M(i,`bots`)),G(e,o),D()}H([`click`]);var C_=al(`<svg viewBox="0 0 1200 160" preserveAspectRatio="xMidYMax slice" aria-hidden="true" class="svelte-xhfasi"><circle class="sun svelte-xhfasi" cx="700" cy="92" r="26"></circle><g class="lights svelte-xhfasi"><path d="M0 60C200 0 330 80 520 40S820 20 940 45 1120 30 1200 10"></path><path d="M0 84C160 40 380 100 560 62S800 50 960 70 1130 60 1200 44"></path></g><path class="far svelte-xhfasi" d="M0 160V104l70-24 60 14 70-40h110l70 48 60-8 42-34h84l70 52 60 6 56-22 34-38 30 30 70 22 80-44h120l60 36 54-10v68z"></path><path class="snow svelte-xhfasi" d="M176 68l24-14h110l22 15-26-4-16 9-22-9-26 8-22-9-22 7zM465 74l17-14h84l20 15-22-5-14 9-18-9-18 8-16-8zM771 75l15-17 16 16-10-3-6 7-6-7z"></path><path class="near svelte-xhfasi" d="M0 160v-34c120-22 210 4 330 10s170-8 260 0 130 8 200-4 260-20 410 2v26z"></path><g transform="translate(488 112)"><path d="M-22 24Q-10 6 0 0q10 6 22 24z" fill="#4c7046"></path><path d="M-10 24V12L0 2l10 10v12z" fill="#1d2b31"></path><path d="M-11 12 0 1l11 11M0 1v-9M-3-5h6" fill="none" stroke="#f6efe0" stroke-width="1.6"></path><path d="M-2.5 24v-9h5v9z" fill="#d9704f"></path></g></svg>`),w_=U(`<li class="svelte-vjryv2"><a class="svelte-vjryv2"><b> </b> <span class="note clip"> </span></a> <button class="button quiet svelte-vjryv2"><!></button></li>`),T_=U(`<button class="button quiet"> </button>`),E_=U(`<section class="stack svelte-vjryv2"><h2 class="svelte-vjryv2"> </h2> <ul class="plain panel svelte-vjryv2"></ul> <!></section>`),e1=U(`<button class="button" data-first=""> </button> <button class="button danger"> </button>`,1),t1=U(`<p> </p>`),n1=U(`<!> <!>`,1);function r1(e,t){E(t,!0);let n=j(!1),r=j(null);function i({hand:e=0,friends:t=[],outcome:n,updated:r}){return[n?$(`saved.${n}`):e?$(`saved.hand`,{hand:e}):$(`saved.waiting`),t.length?uh(t):$(`saved.bots`),new Date(r).toLocaleDateString(Q.language,{day:`numeric`,month:`short`})].join(` · `)}var a=n1(),o=P(a),s=e=>{var a=E_(),o=N(a),s=F(o,!0),c=I(o,2);Y(c,21,()=>B(n)?t.matches:t.matches.slice(0,3),e=>e.id,(e,t)=>{var n=w_(),a=N(n),o=N(a),s=F(o,!0),c=F(I(o,2),!0);T(a);var l=I(a,2);hh(N(l),{name:`bin`}),T(l),T(n),L((e,n,r)=>{Z(a,`href`,`#/t/${B(t).id??``}`),K(s,e),K(c,n),Z(l,`aria-label`,r)},[()=>$(`game-${B(t).game??`alkort`}`),()=>i(B(t)),()=>$(`forget`)]),V(`click`,l,()=>M(r,B(t).id,!0)),G(e,n)}),T(c);var l=I(c,2),u=e=>{var r=T_(),i=F(r,!0);L(e=>K(i,e),[()=>$(`saved.all`,{count:t.matches.length})]),V(`click`,r,()=>M(n,!0)),G(e,r)};q(l,e=>{t.matches.length>3&&!B(n)&&e(u)}),T(a),L(()=>K(s,t.title)),G(e,a)};q(o,e=>{t.matches.length&&e(s)});var c=I(o,2),l=e=>{let n=O(()=>B(r));{let i=e=>{var i=e1(),a=P(i),o=F(a,!0),s=I(a,2),c=F(s,!0);L((e,t)=>{K(o,e),K(c,t)},[()=>$(`cancel`),()=>$(`forget.confirm`)]),V(`click`,a,()=>M(r,null)),V(`click`,s,()=>function(e){wf(e),M(r,null),t.onchange()}(B(n))),G(e,i)},a=O(()=>$(`forget`));Sh(e,{get title(){return B(a)},onclose:()=>M(r,null),actions:i,children:(e,t)=>{var n=t1(),r=F(n,!0);L(e=>K(r,e),[()=>$(`forget.warning`)]),G(e,n)},$$slots:{actions:!0,default:!0}})}};q(c,e=>{B(r)&&e(l)}),G(e,a),D()}H([`click`]);var i1=U(`<header class="svelte-1phuqyy"><div class="top svelte-1phuqyy"><h1 class="svelte-1phuqyy"><svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-1phuqyy"><path></path></svg>Alkort</h1> <button class="button quiet"> </button> <!> <p class="svelte-1phuqyy"> </p></div> <!> <!></header> <main class="svelte-1phuqyy"><!> <!> <!> <!></main> <footer class="note svelte-1phuqyy"> </footer>`,1);function a1(e,t){E(t,!0);let n=j(Tf()),r=()=>void M(n,Tf()),i=O(()=>Q.language===`en`?`is`:`en`);var a=i1();id(`1phuqyy`,e=>{ga(e=>{ei.title=e??``},[()=>$(`site-title`)])}),Sc(`storage`,Er,r);var o=P(a),s=N(o),c=N(s),l=F(N(c));et(),T(c);var u=I(c,2),d=F(u,!0),f=I(u,2);tg(f,{});var p=F(I(f,2),!0);T(s);var m=I(s,2);(function(e){G(e,C_())})(m,{}),fh(I(m,2),{}),T(o);var h=I(o,2),g=N(h);S_(g,{family:`alkort`});var _=I(g,2);S_(_,{family:`treikort`});var v=I(_,2);{let e=O(()=>$(`saved.unfinished`)),t=O(()=>B(n).filter(({outcome:e})=>!e));r1(v,{get title(){return B(e)},get matches(){return B(t)},onchange:r})}var y=I(v,2);{let e=O(()=>$(`saved.finished`)),t=O(()=>B(n).filter(({outcome:e})=>e));r1(y,{get title(){return B(e)},get matches(){return B(t)},onchange:r})}T(h);var b=F(I(h,2),!0);L((e,t,n)=>{Z(l,`d`,yf),Z(u,`lang`,B(i)),K(d,e),K(p,t),K(b,n)},[()=>$(`language.${B(i)}`),()=>$(`tagline`),()=>$(`language.note`)]),V(`click`,u,()=>hf({language:B(i)})),G(e,a),D()}H([`click`]);var o1=U(`<header><nav class="svelte-1f8rqm3"><a class="button quiet" href="#/"><!> </a> <!></nav> <!></header> <main class="stack svelte-1f8rqm3"><h1 tabindex="-1" class="svelte-1f8rqm3"> </h1> <!></main>`,1);function s1(e,t){E(t,!0);function n(e){e.focus(),scrollTo(0,0)}var r=o1();id(`1f8rqm3`,e=>{ga(()=>{ei.title=`${t.title??``} · Alkort`})});var i=P(r),a=N(i),o=N(a),s=N(o);hh(s,{name:`back`});var c=I(s,1,!0);T(o),tg(I(o,2),{}),T(a),fh(I(a,2),{}),T(i);var l=I(i,2),u=N(l),d=F(u,!0);ad(u,()=>n),gu(I(u,2),()=>t.children),T(l),L(e=>{K(c,e),K(d,t.title)},[()=>$(`home`)]),G(e,r),D()}var c1=al(`<svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-qee32q"><!></svg>`),l1=U(`<span class="unseen"> </span>`),u1=U(`<span><!> <!></span>`),d1=U(`<span class="note name svelte-qee32q" aria-hidden="true"> </span>`),f1=U(`<li class="svelte-qee32q"><!> <!></li>`),p1=U(`<ol class="plain svelte-qee32q"></ol>`),m1=U(`<section><h3 class="svelte-qee32q"><!> </h3> <!> <p class="note svelte-qee32q"> </p></section>`),h1=U(`<p class="note svelte-qee32q"> </p>`),g1=U(`<div><!> <!></div>`);function _1(e,t){E(t,!0);let n=wd(t,`gone`,19,()=>[]),r=wd(t,`held`,19,()=>[]),i=wd(t,`tall`,3,!1),a=[`top`,`high`,null,`seven`],o=O(()=>t.setup.ladder.some(({tier:e})=>e===`rubbish`));var s=g1(),c=N(s);Y(c,16,()=>a,e=>e,(e,a)=>{let s=O(()=>a?`ladder-${a}`:B(o)?`ladder-rubbish`:`ladder-low`);var c=m1(),l=N(c),u=N(l),d=e=>{var t=c1();ag(N(t),{get mark(){return a}}),T(t),G(e,t)};q(u,e=>{a&&e(d)});var f=I(u);T(l);var p=I(l,2),m=e=>{var o=p1();Y(o,21,()=>function(e){return t.setup.ladder.map(({cards:e})=>e).filter(([n=``])=>bf(t.setup,n)===e)}(a),e=>e[0],(e,t)=>{var o=f1(),s=N(o);Y(s,16,()=>B(t),e=>e,(e,t)=>{var i=u1(),o=N(i);{let e=O(()=>n().includes(t));Tg(o,{get card(){return t},get mark(){return a},get gone(){return B(e)}})}var s=I(o,2),c=e=>{var t=l1(),n=F(t,!0);L(e=>K(n,e),[()=>$(`ladder-gone`)]),G(e,t)},l=O(()=>n().includes(t));q(s,e=>{B(l)&&e(c)}),T(i),L(e=>X(i,1,e,`svelte-qee32q`),[()=>J({held:r().includes(t)})]),G(e,i)});var c=I(s,2),l=e=>{var n=d1(),r=F(n,!0);L(e=>K(r,e),[()=>sh(B(t)[0])]),G(e,n)};q(c,e=>{i()&&B(t)[0]&&!B(t)[1]&&e(l)}),T(o),G(e,o)}),T(o),G(e,o)};q(p,e=>{(a||!B(o))&&e(m)});var h=F(I(p,2),!0);T(c),L((e,t)=>{K(f,` ${e??``}`),K(h,t)},[()=>$(B(s)),()=>$(`${B(s)}.note`,{game:t.setup.game})]),G(e,c)});var l=I(c,2),u=e=>{var t=h1(),n=F(t,!0);L(e=>K(n,e),[()=>$(`ladder-key`)]),G(e,t)};q(l,e=>{(n().length||r().length)&&e(u)}),T(s),L(()=>X(s,1,J([`ladder`,{tall:i()}]),`svelte-qee32q`)),G(e,s),D()}var v1={id:`rules-ranking`,ladder:!0},y1={id:`rules-tricks`,examples:[{cards:`JD 2H 6C 8H`,winner:`2H`,over:`JD`,reason:`higher`},{cards:`AC AS 6D JH`,winner:`AC`,over:`AS`,reason:`earlier-of-equals`}]},b1={id:`rules-sevens`,examples:[{cards:`7S KD 8C 3H`,winner:`7S`,reason:`led-seven`}]},x1={id:`rules-rubbish`,examples:[{cards:`KS 2C 9C 4D`,winner:`2C`,over:`KS`,reason:`rubbish-takes`}]},S1=(...e)=>e.map(e=>({id:`rules-${e}`})),C1={alkort:[...S1(`aim-alkort`),v1,y1,b1,...S1(`showing`,`drawing`,`match-alkort`)],treikort:[...S1(`aim-treikort`),v1,y1,b1,...S1(`pope`,`tribute`,`match-treikort`)],"alkort-traditional":[...S1(`aim-traditional`),v1,y1,b1,x1,...S1(`stock`,`showing-partner`,`runs`)],"alkort-two":[...S1(`aim-two`),v1,y1,b1,x1,...S1(`stock`,`runs`)],"treikort-traditional":[...S1(`aim-treikort-traditional`),v1,y1,b1,...S1(`pope`,`tribute`,`match-treikort`)]},w1=U(`<li><div role="img" class="svelte-1jyqext"><!></div> </li>`),T1=U(`<figure class="svelte-1jyqext"><ol class="plain svelte-1jyqext"></ol> <figcaption><!></figcaption></figure>`);function E1(e,t){E(t,!0);let n=O(()=>t.example.cards.split(` `).slice(0,t.setup.seats.length));var r=T1(),i=N(r);Y(i,22,()=>B(n),e=>e,(e,n,r)=>{var i=w1(),a=N(i),o=N(a);{let e=O(()=>bf(t.setup,n));fg(o,{get card(){return n},get mark(){return B(e)}})}T(a);var s=I(a);T(i),L((e,r)=>{X(i,1,J({won:n===t.example.winner}),`svelte-1jyqext`),Z(a,`aria-label`,e),K(s,` ${r??``}`)},[()=>sh(n),()=>[!B(r)&&$(`example-led`),n===t.example.winner&&$(`example-wins`)].filter(Boolean).join(`, `)]),G(e,i)}),T(i);var a=I(i,2),o=N(a);{let e=O(()=>$(`reason-${t.example.reason}`,{card:t.example.winner,over:t.example.over??``}));Eg(o,{get text(){return B(e)}})}T(a),T(r),G(e,r),D()}var e0=U(`<div class="panel"><!></div>`),t0=U(`<div class="examples svelte-106isyb"></div>`),n0=U(`<section class="stack svelte-106isyb"><!> <p><!></p> <!> <!></section>`);function r0(e,t){E(t,!0);let n=O(()=>({game:t.setup.game,tribute:`every-hand`,...t.setup.rules}));var r=W();Y(P(r),17,()=>[...C1[t.setup.game],{id:`rules-sources`}],({id:e,examples:t=[],ladder:n})=>e,(e,r)=>{let i=()=>B(r).id,a=Tt(()=>h(B(r).examples,()=>[],!0)),o=()=>B(r).ladder;var s=n0(),c=N(s);rd(c,()=>`h${t.level}`,!1,(e,t)=>{X(e,0,`heading svelte-106isyb`);var n=ol();L(e=>K(n,e),[()=>$(`${i()}.title`)]),G(t,n)});var l=I(c,2),u=N(l);{let e=O(()=>$(i(),B(n)));Eg(u,{get text(){return B(e)}})}T(l);var d=I(l,2),f=e=>{var n=e0();_1(N(n),{get setup(){return t.setup}}),T(n),G(e,n)};q(d,e=>{o()&&e(f)});var p=I(d,2),m=e=>{var n=t0();Y(n,21,()=>B(a),e=>e.cards,(e,n)=>{E1(e,{get setup(){return t.setup},get example(){return B(n)}})}),T(n),G(e,n)};q(p,e=>{B(a).length&&e(m)}),T(s),G(e,s)}),G(e,r),D()}var i0=U(`<!> <button class="button primary"> </button>`,1),a0=U(`<p role="alert"> </p>`),o0=U(`<a class="button"> </a>`),s0=U(`<!> <nav class="row"></nav>`,1);function c0(e,t){E(t,!0);let n=Object.values(bg).flat(),r=O(()=>n.find(e=>e===t.game)??`alkort`);{let t=O(()=>$(`game-${B(r)}`));s1(e,{get title(){return B(t)},children:(e,t)=>{var i=s0(),a=P(i);bl(a,()=>yg(B(r)),null,(e,t)=>{var n=i0(),i=P(n);r0(i,{get setup(){return B(t)},level:2});var a=I(i,2),o=F(a,!0);L(e=>K(o,e),[()=>$(`play.${xg(B(r))}`)]),V(`click`,a,()=>u_(B(t),`bots`)),G(e,n)},(e,t)=>{var n=a0(),r=F(n,!0);L(e=>K(r,e),[()=>Cg(B(t))]),G(e,n)});var o=I(a,2);Y(o,20,()=>n.filter(e=>e!==B(r)),e=>e,(e,t)=>{var n=o0(),r=F(n,!0);L(e=>{Z(n,`href`,`#/rules/${t??``}`),K(r,e)},[()=>$(`game-${t}`)]),G(e,n)}),T(o),L(e=>Z(o,`aria-label`,e),[()=>$(`rules`)]),G(e,i)},$$slots:{default:!0}})}D()}H([`click`]);var l0=U(`<p role="alert"> </p>`),u0=U(`<p> </p> <div class="row"><a class="button primary"> </a> <button class="button"> </button></div>`,1);function d0(e,t){E(t,!0);let n=j(null),r=j(!1);function i(){Cf(t.id,{token:t.token}),function(e){location.replace(`#/${e}`)}(`t/${t.id}`)}Td(async()=>{try{await gg(`GET`,`tables/${t.id}/room`,{token:t.token}),M(r,(Sf(t.id)??t.token)!==t.token),B(r)||i()}catch(e){M(n,e,!0)}});{let a=O(()=>$(`personal-link`));s1(e,{get title(){return B(a)},children:(e,a)=>{var o=W(),s=P(o),c=e=>{var t=l0(),r=F(t,!0);L(e=>K(r,e),[()=>Cg(B(n))]),G(e,t)},l=e=>{var n=u0(),r=P(n),a=F(r,!0),o=I(r,2),s=N(o),c=F(s,!0),l=I(s,2),u=F(l,!0);T(o),L((e,n,r)=>{K(a,e),Z(s,`href`,`#/t/${t.id??``}`),K(c,n),K(u,r)},[()=>$(`claim-another`),()=>$(`claim-another.keep`),()=>$(`claim-another.replace`)]),V(`click`,l,i),G(e,n)};q(s,e=>{B(n)?e(c):B(r)&&e(l,1)}),G(e,o)},$$slots:{default:!0}})}D()}H([`click`]);var f0=U(`<div class="slot svelte-14emec0"><div class="card svelte-14emec0"><!></div></div>`),p0=U(`<div class="fan svelte-14emec0" role="img"></div>`);function m0(e,t){E(t,!0);var n=p0();Y(n,20,()=>t.cards,e=>e,(e,n)=>{var r=f0(),i=N(r),a=N(i);{let e=O(()=>bf(t.setup,n));fg(a,{get card(){return n},get mark(){return B(e)}})}T(i),T(r),G(e,r)}),T(n),L(e=>Z(n,`aria-label`,e),[()=>t.cards.map(sh).join(`, `)]),G(e,n),D()}var h0=U(`<div class="panel stack svelte-t6d4qw"><b> </b> <!></div>`),g0=U(`<div class="lot svelte-t6d4qw"><svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-t6d4qw"><path d="M0-48 12 0H-12z" fill="#f2b83c"></path><path d="M0 30 12 0H-12z" fill="#f6efe0"></path><circle r="4" fill="#17495a"></circle></svg> <b> </b></div>`);function _0(e,t){E(t,!0);var n=W(),r=P(n),i=e=>{var n=h0(),r=N(n),i=F(r,!0);m0(I(r,2),{get cards(){return t.banner.cards},get setup(){return t.setup}}),T(n),L(e=>K(i,e),[()=>t.banner.title()]),G(e,n)},a=e=>{var n=g0(),r=N(n);let i;var a=F(I(r,2),!0);T(n),L((e,n)=>{i=sd(r,``,i,{rotate:`${t.bearing??``}deg`,"--spin":e}),K(a,n)},[()=>`${gf(1300)??``}ms`,()=>t.banner.title()]),G(e,n)};q(r,e=>{t.banner.cards?e(i):e(a,-1)}),G(e,n),D()}var v0=380,y0;function b0(e,{seat:t,card:n}){let r=e.getBoundingClientRect(),i=n&&y0?.card===n?y0.from:void 0;i&&(y0=void 0);let a=i??document.querySelector(`[data-anchor="${t??`stock`}"]`)?.getBoundingClientRect()??r,o=a.x+a.width/2-(r.x+r.width/2),s=a.y+a.height/2-(r.y+r.height/2);return{duration:gf(v0),easing:rf,css:(e,t)=>`transform: translate(${o*t}px, ${s*t}px) scale(${i?1:.4+.6*e});opacity: ${i?1:Math.min(1,e*4)}`}}var x0=al(`<path></path>`),S0=al(`<svg viewBox="0 0 40 40" class="svelte-tjdyfn"><rect width="40" height="40"></rect><path></path><!><circle cx="22.5" cy="18" r="1.3"></circle></svg>`),C0=al(`<svg viewBox="0 0 40 40" fill="currentColor" class="svelte-tjdyfn"><circle cx="20" cy="15" r="7"></circle><path d="M6 40c0-21 28-21 28 0z"></path></svg>`),w0=U(`<span aria-hidden="true"><!></span>`);function T0(e,t){E(t,!0);let n={N:{sky:`#cfdcc0`,head:`#b98a2e`,eye:`#fff`,parts:[[`#fff`,`M27 14c-9-3-14 3-13 10 1 6-2 10-2 16h17c-3-10 0-14 0-20z`],[`#1d2b31`,`M28 16c-7-2-11 2-10 8s-1 10-1 16h12c-3-10 0-14 0-19l8-1z`]]},E:{sky:`#c9d3e4`,head:`#1d2b31`,eye:`#fff`,parts:[[`#46555c`,`M26 15c6 0 11 3 12 7l-12 1z`]]},S:{sky:`#bfe0e0`,head:`#1d2b31`,eye:`#1d2b31`,parts:[[`#fff`,`M27 15c-6-4-14-1-14 5 0 7 9 8 14 5zM27 32c-6-1-11 2-12 8h14z`],[`#e2592f`,`M26 13c6 1 10 5 11 9-3 3-7 5-11 5z`],[`#f2b83c`,`M26 13l2 1v13h-2z`]]},W:{sky:`#e9c9b4`,head:`#fff`,eye:`#fff`,parts:[[`#1d2b31`,`M7 24c1-8 5-14 12-14 6 0 9 4 10 9-7 3-14 1-22 5z`],[`#c4301f`,`M28 18l11 3-11 2z`]]}},r=O(()=>t.people.info(t.seat)),i=O(()=>B(r).kind),a=O(()=>B(r).name),o=O(()=>B(r).stand_in),s=O(()=>n[t.seat]);var c=w0(),l=N(c),u=e=>{var t=S0(),n=N(t),r=I(n);Z(r,`d`,`M5 40C5 28 7 10 19 10c7 0 10 5 10 10 0 6-3 10 0 20z`);var i=I(r);Y(i,17,()=>B(s).parts,([e,t])=>t,(e,t)=>{let n=Tt(()=>g(B(t),2)),r=()=>B(n)[0],i=()=>B(n)[1];var a=x0();L(()=>{Z(a,`d`,i()),Z(a,`fill`,r())}),G(e,a)});var a=I(i);T(t),L(()=>{Z(n,`fill`,B(s).sky),Z(r,`fill`,B(s).head),Z(a,`fill`,B(s).eye)}),G(e,t)},d=e=>{var t=ol();L(e=>K(t,e),[()=>[...B(a)][0]?.toUpperCase()]),G(e,t)},f=e=>{G(e,C0())};q(l,e=>{B(i)===`bot`||B(o)?e(u):B(a)?e(d,1):B(i)!==`open`&&e(f,2)}),T(c),L(()=>X(c,1,J([`avatar`,B(i)]),`svelte-tjdyfn`)),G(e,c),D()}var E0=(e,t)=>e?.[t]??0,ev=(e,t)=>t.reduce((t,n)=>t+E0(e,n),0),tv=class e{setup;you;seats;constructor(e,t,n){this.setup=e,this.you=t,this.seats=n}static againstBots(t,n){let r=t.seats.map(e=>({seat:e,kind:e===n?`human`:`bot`}));return new e(t,n,r)}info(e){return this.seats.find(t=>t.seat===e)??{}}name(e){let{kind:t,name:n}=this.info(e);return t===`bot`?$(`bird-${e}`):n||$(`seat-${e}`)}label(e){return e===this.you?$(`you`):this.name(e)}get clockwise(){let{seats:e}=this.setup,t=this.you?e.indexOf(this.you):0;return[...e.slice(t),...e.slice(0,t)]}get sides(){let e=this.clockwise;return this.setup.partners?[0,1].map(t=>e.filter((e,n)=>n%2===t)):e.map(e=>[e])}isPartner(e){return this.you!==null&&this.sides[0]?.[1]===e}sideLabel(e){return this.you&&e.length>1?$(e.includes(this.you)?`we`:`they`):uh(e.map(e=>this.label(e)))}about(e,t,n){return $(t===this.you&&ih(`${e}.you`)?`${e}.you`:e,{name:this.name(t),...n})}aboutAll(e,t){let n=t.filter(e=>e!==this.you);return $(n.length===t.length?e:n.length?`${e}.we`:`${e}.you`,{names:uh(n.map(e=>this.name(e))),count:t.length})}},nv=U(`<i></i>`),rv=U(`<span class="thirteen svelte-1smgznp" role="img"><span></span> <span><b> </b> </span></span>`);function iv(e,t){E(t,!0);var n=rv(),r=N(n);Y(r,21,()=>({length:13}),ru,(e,n,r)=>{var i=nv();L(()=>X(i,1,J({taken:r<t.tricks}),`svelte-1smgznp`)),G(e,i)}),T(r);var i=I(r,2),a=N(i),o=F(a,!0),s=I(a);s.nodeValue=`/13`,T(i),T(n),L(e=>{Z(n,`aria-label`,e),X(r,1,J([`pips`,{reached:t.tricks>=13}]),`svelte-1smgznp`),K(o,t.tricks)},[()=>$(`toward-pope`,{tricks:t.tricks})]),G(e,n),D()}var av=U(`<span role="img"> </span>`);function ov(e,t){E(t,!0);var n=W();Sl(P(n),()=>t.tricks,e=>{var n=av(),r=F(n,!0);L(e=>{X(n,1,J([`tricks`,{some:t.tricks}]),`svelte-196hmna`),Z(n,`aria-label`,e),K(r,t.tricks)},[()=>$(`tricks`,{tricks:t.tricks})]),G(e,n)}),G(e,n),D()}var sv=U(`<span class="mitre svelte-1yko2na"><!></span>`),cv=U(`<span class="roles svelte-1yko2na"> </span>`),lv=U(`<span class="shown svelte-1yko2na"> <!></span>`),uv=U(`<span class="wide svelte-1yko2na"><!></span>`),dv=U(`<span class="wide open svelte-1yko2na"></span>`),fv=U(`<div role="group"><span class="face svelte-1yko2na"><!> <!></span> <span class="who svelte-1yko2na"><bdi class="name clip svelte-1yko2na"> </bdi> <!></span> <span class="tricks svelte-1yko2na"><!></span> <!> <!> <!></div>`);function pv(e,t){E(t,!0);let n=wd(t,`upright`,3,!1),r=O(()=>t.people.info(t.seat)),i=O(()=>B(r).kind===`human`&&B(r).connected===!1&&t.seat!==t.people.you),a=O(()=>t.open?void 0:t.scene.shown.find(e=>e.seat===t.seat)?.card),o=O(()=>[B(r).stand_in?$(`role-stand-in`):B(i)&&$(`role-away`),t.people.isPartner(t.seat)&&$(`role-partner`),t.scene.pope===t.seat&&$(`role-pope`),t.scene.dealer===t.seat&&$(`role-dealer`)].filter(e=>e!==!1));var s=fv(),c=N(s),l=N(c);T0(l,{get people(){return t.people},get seat(){return t.seat}});var u=I(l,2),d=e=>{var t=sv();hh(N(t),{name:`mitre`}),T(t),G(e,t)};q(u,e=>{t.scene.pope===t.seat&&e(d)}),T(c);var f=I(c,2),p=N(f),m=F(p,!0),h=I(p,2),g=e=>{var t=cv(),r=F(t,!0);L(e=>K(r,e),[()=>B(o).join(n()?`
`:` · `)]),G(e,t)};q(h,e=>{B(o).length&&e(g)}),T(f);var _=I(f,2),v=N(_);{let e=O(()=>E0(t.scene.tricks,t.seat));ov(v,{get tricks(){return B(e)}})}T(_);var y=I(_,2),b=e=>{var n=lv(),r=N(n),i=I(r);{let e=O(()=>bf(t.people.setup,B(a)));Tg(i,{get card(){return B(a)},get mark(){return B(e)}})}T(n),L(e=>K(r,`${e??``} `),[()=>$(`showed`)]),G(e,n)};q(y,e=>{B(a)&&e(b)});var x=I(y,2),ee=e=>{var n=uv(),r=N(n);{let e=O(()=>E0(t.scene.toward_pope,t.seat));iv(r,{get tricks(){return B(e)}})}T(n),G(e,n)};q(x,e=>{t.scene.toward_pope&&e(ee)});var S=I(x,2),te=e=>{var n=dv();Y(n,20,()=>t.open,e=>e,(e,n)=>{{let r=O(()=>bf(t.people.setup,n));Tg(e,{get card(){return n},get mark(){return B(r)}})}}),T(n),G(e,n)};q(S,e=>{t.open?.length&&e(te)}),T(s),L((e,r)=>{X(s,1,J([`plate`,{upright:n(),away:B(i),turn:t.scene.turn===t.seat}]),`svelte-1yko2na`),Z(s,`aria-label`,e),Z(s,`aria-current`,t.scene.turn===t.seat),Z(c,`data-anchor`,t.seat),K(m,r)},[()=>t.people.label(t.seat),()=>t.people.label(t.seat)]),G(e,s),D()}var mv=al(`<path></path>`),hv=al(`<g></g>`),gv=al(`<svg viewBox="-100 -100 200 200" aria-hidden="true" class="svelte-1jlpbwa"><circle r="100"></circle><!><path class="rose svelte-1jlpbwa" transform="scale(.8)"></path></svg>`);function _v(e){let t=[{count:48,kind:`wool`,d:`M-6.2-96.5 0-90l6.2-6.5`},{count:24,kind:`wool solid`,d:`M0-88.5l3.6 4.5L0-79.5-3.6-84z`},{count:48,kind:`wool`,d:`M-4.7-72 0-77l4.7 5`},{count:24,kind:`rust solid`,d:`M11-85.5l2 2.2-2 2.2-2-2.2z`}];var n=gv(),r=I(N(n));Y(r,17,()=>t,({count:e,kind:t,d:n})=>n,(e,t)=>{let n=()=>B(t).count,r=()=>B(t).kind,i=()=>B(t).d;var a=hv();Y(a,21,()=>({length:n()}),ru,(e,t,r)=>{var a=mv();L(()=>{Z(a,`d`,i()),Z(a,`transform`,`rotate(${r*360/n()})`)}),G(e,a)}),T(a),L(()=>X(a,0,J(r()),`svelte-1jlpbwa`)),G(e,a)});var i=I(r);T(n),L(()=>Z(i,`d`,yf)),G(e,n)}var vv=U(`<div><!></div>`),yv=U(`<!> <span> </span>`,1),bv=U(`<span class="tick svelte-akdnc6"><!></span>`),xv=U(`<div role="img"><!> <!></div>`),Sv=U(`<div class="centre banner svelte-akdnc6"><!></div>`),Cv=U(`<section class="cloth svelte-akdnc6"><div class="centre yoke svelte-akdnc6"><!></div> <!> <div class="stock svelte-akdnc6" data-anchor="stock"><!></div> <!> <!></section>`);function wv(e,t){E(t,!0);let n={bottom:180,left:270,top:0,right:90,"top-left":315,"top-right":45},r={2:[`bottom`,`top`],3:[`bottom`,`top-left`,`top-right`],4:[`bottom`,`left`,`top`,`right`]},i=O(()=>t.people.clockwise),a=e=>r[B(i).length]?.[B(i).indexOf(e)]??`top`;function o({seat:e,card:n}){let r={name:t.people.label(e),card:n?sh(n):$(`face-down`)};return $(e===t.beat.marked?`laid.winning`:`laid`,r)}var s=Cv(),c=N(s);_v(N(c),{}),T(c);var l=I(c,2);Y(l,16,()=>B(i).slice(1),e=>e,(e,n)=>{let r=O(()=>a(n));var i=vv(),o=N(i);{let e=O(()=>B(r)===`left`||B(r)===`right`),i=O(()=>t.open?.[n]);pv(o,{get people(){return t.people},get scene(){return t.beat.scene},get seat(){return n},get upright(){return B(e)},get open(){return B(i)}})}T(i),L(()=>X(i,1,`seat ${B(r)??``}`,`svelte-akdnc6`)),G(e,i)});var u=I(l,2),d=N(u),f=e=>{var n=yv(),r=P(n);fg(r,{card:null});var i=F(I(r,2),!0);L(e=>K(i,e),[()=>$(`stock`,{cards:t.beat.scene.stock})]),G(e,n)};q(d,e=>{t.beat.scene.stock&&e(f)}),T(u);var p=I(u,2);Y(p,17,()=>t.beat.laid,e=>e.key,(e,n)=>{var r=xv(),i=N(r);{let e=O(()=>B(n).card?bf(t.people.setup,B(n).card):null);fg(i,{get card(){return B(n).card},get mark(){return B(e)}})}var s=I(i,2),c=e=>{var t=bv();hh(N(t),{name:`check`}),T(t),G(e,t)};q(s,e=>{B(n).seat===t.beat.marked&&e(c)}),T(r),L((e,t)=>{X(r,1,e,`svelte-akdnc6`),Z(r,`aria-label`,t)},[()=>J([`centre laid`,a(B(n).seat),{marked:B(n).seat===t.beat.marked}]),()=>o(B(n))]),td(1,r,()=>b0,()=>({seat:B(n).from,card:B(n).card})),td(2,r,()=>b0,()=>({seat:B(n).to??B(n).seat})),G(e,r)});var m=I(p,2),h=e=>{var r=Sv(),i=N(r);{let e=O(()=>n[a(t.beat.banner.seat??`N`)]);_0(i,{get banner(){return t.beat.banner},get setup(){return t.people.setup},get bearing(){return B(e)}})}T(r),G(e,r)};q(m,e=>{t.beat.banner&&e(h)}),T(s),L(e=>Z(s,`aria-label`,e),[()=>$(`cloth`)]),G(e,s),D()}var Tv=!0;addEventListener(`keydown`,()=>Tv=!1,!0),addEventListener(`click`,({detail:e})=>Tv=e>0,!0);function Ev(e){!Tv&&document.activeElement===document.body&&e?.focus({preventScroll:!0})}var ey={card:[196],trick:[294,392],turn:[440,660],fanfare:[294,440,587,880]},ty;function ny(e){if(Q.sound&&navigator.userActivation.hasBeenActive){ty??=new AudioContext;for(let[t,n]of ey[e].entries()){let e=ty.currentTime+t*.11,r=new OscillatorNode(ty,{type:`triangle`,frequency:n}),i=new GainNode(ty);i.gain.setValueAtTime(.16,e).exponentialRampToValueAtTime(.001,e+.3),r.connect(i).connect(ty.destination),r.start(e),r.stop(e+.3)}}}var ry=30,iy=Tr([]),ay=0;function oy(e){iy.push({id:ay++,text:lh(e)}),iy.length>ry&&iy.shift()}addEventListener(`hashchange`,()=>iy.length=0);function sy(e,{from:t,to:n},r={}){var{delay:i=0,duration:a=e=>Math.sqrt(e)*120,easing:o=rf}=r,s=getComputedStyle(e),c=s.transform===`none`?``:s.transform,[l,u]=s.transformOrigin.split(` `).map(parseFloat);l/=e.clientWidth,u/=e.clientHeight;var d=cy(e),f=e.clientWidth/n.width/d,p=e.clientHeight/n.height/d,m=t.left+t.width*l,h=t.top+t.height*u,g=n.left+n.width*l,_=n.top+n.height*u,v=(m-g)*f,y=(h-_)*p,b=t.width/n.width,x=t.height/n.height;return{delay:i,duration:typeof a==`function`?a(Math.sqrt(v*v+y*y)):a,easing:o,css:(e,t)=>`transform: ${c} translate(${t*v}px, ${t*y}px) scale(${e+t*b}, ${e+t*x});`}}function cy(e){if(`currentCSSZoom`in e)return e.currentCSSZoom;for(var t=e,n=1;t!==null;)n*=+getComputedStyle(t).zoom,t=t.parentElement;return n}function ly(e){let t=e-1;return t*t*t+1}function uy(e){let t=typeof e==`string`&&e.match(/^\s*(-?[\d.]+)([^\s]*)\s*$/);return t?[parseFloat(t[1]),t[2]||`px`]:[e,`px`]}function dy(e,{delay:t=0,duration:n=400,easing:r=ly,x:i=0,y:a=0,opacity:o=0}={}){let s=getComputedStyle(e),c=+s.opacity,l=s.transform===`none`?``:s.transform,u=c*(1-o),[d,f]=uy(i),[p,m]=uy(a);return{delay:t,duration:n,easing:r,css:(e,t)=>`
			transform: ${l} translate(${(1-e)*d}${f}, ${(1-e)*p}${m});
			opacity: ${c-u*t}`}}var fy=U(`<div class="slot svelte-1kyhcy3"><button><span class="face svelte-1kyhcy3"><!></span></button></div>`),py=U(`<div class="hand svelte-1kyhcy3" role="toolbar" tabindex="-1"></div>`);function my(e,t){E(t,!0);let n=j(void 0),r=j(0),i=``,a=O(()=>Math.min(B(r),t.cards.length-1)),o=e=>B(n)?.querySelectorAll(`button`)[e];ua(()=>{t.playable.length&&Ev(o(B(a)))});var s=py();let c;Y(s,30,()=>t.cards,e=>e,(e,n,o)=>{var s=fy(),c=N(s),l=N(c),u=N(l);{let e=O(()=>bf(t.setup,n));fg(u,{get card(){return n},get mark(){return B(e)}})}T(l),T(c),T(s),L((e,t,r)=>{X(c,1,e,`svelte-1kyhcy3`),Z(c,`data-card`,n),Z(c,`aria-label`,t),Z(c,`aria-disabled`,r),Z(c,`tabindex`,B(o)===B(a)?0:-1)},[()=>J({raised:n===t.raised,ready:t.playable.includes(n),barred:t.playable.length}),()=>function(e){let n=bf(t.setup,e);return n?`${sh(e)}, ${$(`mark-${n}`)}`:sh(e)}(n),()=>!t.playable.includes(n)]),Sc(`focus`,c,()=>M(r,B(o),!0)),V(`pointerdown`,c,e=>i=e.pointerType),V(`click`,c,e=>function(e,n){let r=n.detail>0&&i!==`mouse`;(r||n.detail<2)&&t.onpick(e,r)}(n,e)),ed(s,()=>sy,()=>({duration:gf(250)})),td(1,s,()=>dy,()=>({y:-40,duration:gf(300)})),G(e,s)}),T(s),xd(s,e=>M(n,e),()=>B(n)),L(e=>{Z(s,`aria-label`,e),c=sd(s,``,c,{"--count":t.cards.length})},[()=>$(`your-cards`)]),V(`keydown`,s,function(e){let n={ArrowLeft:B(a)-1,ArrowRight:B(a)+1,Home:0,End:-1}[e.key];n===void 0||e.altKey||e.metaKey||(e.preventDefault(),o((n+t.cards.length)%t.cards.length)?.focus())}),G(e,s),D()}H([`keydown`,`pointerdown`,`click`]);function hy(e){return e===`pass`||e.startsWith(`take:`)?null:e.slice(-2)}function gy(e,t,n){return e===`pass`?$(`move-pass.${n.phase.kind}`):e.startsWith(`take:`)?$(`move-take`,{name:t.name(e.slice(-1))}):$(`move-${e.includes(`:`)?e.slice(0,4):`play`}`,{card:e.slice(-2)})}function _y({turn:e,phase:t,trick:n},r){if(!e)return``;if(t.kind===`give`)return r.about(`prompt-give`,e,{to:r.name(t.to)});if(t.kind!==`play`)return r.about(`prompt-${t.kind}`,e);let i=n?.plays.find(({seat:e})=>e===n.winner);if(!i)return r.about(`prompt-lead`,e);let a=r.isPartner(i.seat)?`partner-winning`:`winning`;return`${r.about(`prompt-follow`,e)} ${r.about(a,i.seat,{card:i.card})}`}var vy=U(`<button class="button gold svelte-hwwml0"> </button>`),yy=U(`<button><span class="clip svelte-hwwml0"><!></span></button>`),by=U(`<div class="plate svelte-hwwml0"><!></div>`),xy=U(`<div class="controls svelte-hwwml0"><div class="ask svelte-hwwml0"><div class="choices row svelte-hwwml0"><!> <!></div> <p><span><!></span></p></div> <div class="mine svelte-hwwml0"><!> <div class="tools svelte-hwwml0"><!></div></div> <!></div>`);function Sy(e,t){E(t,!0);let n=O(()=>t.beat.scene),r=O(()=>t.onmove?B(n).legal:[]),i=O(()=>B(r).length>0),a=e=>B(r).find(t=>e&&hy(t)===e),o=O(()=>{let e=B(n).turn&&t.advice?.move&&hy(t.advice.move);return e?{card:e}:null}),s=O(()=>B(o)?.card??null),c=O(()=>B(o)?.refusal),l=O(()=>a(B(s))),u=O(()=>B(r).filter(e=>!hy(e))),d=O(()=>B(c)?.()??t.beat.caption?.()??t.advice?.words()??_y(B(n),t.people));function f(e){let n=hy(e),r=n&&document.querySelector(`[data-card="${n}"] > *`);r&&function(e,t){y0={card:e,from:t.getBoundingClientRect()}}(n,r),t.onmove?.(e)}function p(e,t){let n=a(e);if(n&&(!t||B(s)===e))return f(n);M(o,n?{card:e}:{card:e,refusal:()=>m(e)}),n||oy(m(e))}function m(e){let r=B(n).barred.find(t=>t.card===e)?.why;return r?Sg(`${r.kind}.you`,{...r}):B(i)?_y(B(n),t.people):$(`not-your-turn`)}ua(()=>{B(i)&&fc(()=>{oy(_y(B(n),t.people)),ny(`turn`)})}),ua(()=>{t.advice&&fc(()=>oy(t.advice.words()))});var h=xy(),g=N(h),_=N(g),v=N(_),y=e=>{var n=vy(),r=F(n,!0);ad(n,()=>Ev),L(e=>K(r,e),[()=>$(`continue`)]),V(`click`,n,function(...e){t.oncontinue?.apply(this,e)}),G(e,n)};q(v,e=>{t.oncontinue&&e(y)}),Y(I(v,2),16,()=>B(l)?[B(l),...B(u)]:B(u),e=>e,(e,r)=>{var i=yy(),a=N(i),o=N(a);{let e=O(()=>gy(r,t.people,B(n)));Eg(o,{get text(){return B(e)}})}T(a),T(i),ad(i,()=>B(n).phase.kind===`tribute`&&Ev),L(()=>{X(i,1,J([`button`,{gold:r!==`pass`,advised:r===t.advice?.move}]),`svelte-hwwml0`),Z(i,`data-move`,r)}),V(`click`,i,()=>f(r)),G(e,i)}),T(_);var b=I(_,2),x=N(b);Eg(N(x),{get text(){return B(d)}}),T(x),T(b),T(g);var ee=I(g,2),S=N(ee);Y(S,16,()=>t.people.clockwise.slice(0,1),e=>e,(e,r)=>{var i=by();pv(N(i),{get people(){return t.people},get scene(){return B(n)},get seat(){return r}}),T(i),G(e,i)});var te=I(S,2);gu(N(te),()=>t.tools),T(te),T(ee);var ne=I(ee,2),re=e=>{{let n=O(()=>t.cards.filter(a)),r=O(()=>B(l)?B(s):null);my(e,{get setup(){return t.people.setup},get cards(){return t.cards},get playable(){return B(n)},get raised(){return B(r)},onpick:p})}};q(ne,e=>{(B(n).seat||t.cards.length)&&e(re)}),T(h),L(()=>X(b,1,J([`caption`,{asked:B(i),refused:B(c),long:B(d).length>90}]),`svelte-hwwml0`)),G(e,h),D()}H([`click`]);var Cy={card:650,trick:2300,sweep:450,show:450,notice:2600,draw:1500};function wy({reason:e}){return e?$(`reason-${e.kind}`,{...e}):``}var Ty=(e,t)=>e.map(({seat:e,card:n})=>({key:`play-${n}`,seat:e,card:n,from:e,to:t}));function Ey(e){return{scene:e,laid:Ty(e.trick?.plays??[],null),marked:e.trick?.winner??null,hold:0}}function e2(e,t,n){let r=new n2(e.scene,e.dealt||!t?t2(e):t,n);e.dealt&&r.deal();for(let t of e.events)r.follow(t,e.events);return[...r.beats,{...Ey(e.scene),...e.ended&&{ended:e.ended}}]}function t2({scene:e}){return{...e,trick:null,shown:[],played:[]}}var n2=class{after;who;beats=[];#e;#t=[];constructor(e,t,n){this.after=e,this.who=n,this.#e={...t,turn:null,legal:[]}}deal(){let{dealer:e,hand_number:t}=this.after;if(t>1)return this.#d(Cy.draw,{caption:this.#u(`deals`,e,{hand:t})});let n={title:()=>$(`lot-title`),seat:e};this.#d(Cy.notice,{banner:n,caption:this.#u(`lot`,e)})}follow(e,t){let{seat:n}=e,r=e===t.findLast(({type:t})=>t===e.type);switch(e.type){case`play`:return this.#n(n,e.card,r);case`trick`:return this.#r(n);case`show`:return this.#i(n,e.card??null),r?this.#a(t):void 0;case`draw`:return this.#t.push({key:`draw-${n}`,seat:n,card:e.card??null,from:null,to:n}),r?this.#o():void 0;case`weak`:return this.#d(Cy.draw,{caption:this.#u(`weak`,n)});case`exchange`:{let t={title:this.#u(`exchange-title`,n),cards:e.cards};return this.#d(Cy.notice*1.4,{banner:t,caption:this.#u(`exchange`,n),notable:!0}),this.#l(`hand`,`stock`)}case`pass`:{let e=this.after.titles?`pass-tribute`:`pass-stock`;return this.#d(Cy.notice,{caption:this.#u(e,n),notable:!0})}case`no-seven`:return this.#d(Cy.notice,{caption:this.#u(`no-seven`,n),notable:!0});default:return this.#s(e)}}#n(e,t,n){let r=this.after.trick??this.after.last_trick;if(!r)return;let i=r.plays.slice(0,r.plays.findIndex(e=>e.card===t)+1),a=n&&this.after.trick;this.#t=Ty(i,this.after.trick?null:r.winner),this.#e={...this.#e,hand:this.#e.hand.filter(e=>e!==t),shown:this.#e.shown.filter(e=>e.card!==t),played:[...this.#e.played,t],turn:a?this.after.turn:null};let o=a&&this.after.legal.length?0:Cy.card,s=i.some(e=>e.seat===r.winner)?r.winner:null;this.#d(o,{marked:s,aside:this.#u(`plays`,e,{card:t}),sound:`card`})}#r(e){let t=this.after.last_trick;if(!t)return;let n=this.#u(`takes-trick`,e);this.#l(`tricks`,`toward_pope`,`last_trick`),this.#d(Cy.trick,{marked:e,caption:()=>`${n()} ${wy(t)}`,sound:`trick`,notable:!0}),this.#c()}#i(e,t){this.#t.push({key:`show-${e}`,seat:e,card:t,from:e,to:e}),this.#d(Cy.show,{sound:`card`,...t&&{aside:this.#u(`shows`,e,{card:t})}})}#a(e){let t=this.#t.every(({card:e})=>e),n=e.find(({type:e})=>e===`play`)?.seat??this.after.turn,r=t?n:null,i=r?this.#u(`shown-leads`,r):()=>$(`shown-to-partner`);this.#d(Cy.notice,{marked:r,caption:i,notable:!0}),this.#l(`shown`),this.#c()}#o(){let e=this.#t.find(e=>e.card)?.card;this.#l(`stock`),this.#d(Cy.draw,{caption:()=>e?$(`draws.you`,{card:e}):$(`draws`),sound:`card`}),this.#l(`hand`),this.#c()}#s({type:e,seat:t,to:n,card:r=null}){let{who:i}=this,a=()=>$(e+(i().you===t?`.you`:i().you===n?`.to-you`:``),{name:i().name(t),to:i().name(n),card:r??``});this.#t=[{key:e,seat:t,card:r,from:t,to:n}],this.#e={...this.#e,hand:this.#e.hand.filter(e=>e!==r)},this.#d(Cy.notice,{caption:a,sound:`card`,notable:!0}),n===this.after.seat&&this.#l(`hand`),this.#c()}#c(){let e=this.beats.at(-1)?.caption;this.#t=[],this.#d(Cy.sweep,{...e&&{caption:e}})}#l(...e){this.#e={...this.#e,...Object.fromEntries(e.map(e=>[e,this.after[e]]))}}#u(e,t,n){return()=>this.who().about(e,t,n)}#d(e,t){this.beats.push({scene:this.#e,laid:[...this.#t],marked:null,hold:e,...t})}},r2=U(`<li><div role="img" class="svelte-16bskr3"><!></div> <bdi class="clip"> </bdi></li>`),i2=U(`<ol class="plain svelte-16bskr3"></ol> <p><!></p>`,1);function a2(e,t){E(t,!0);var n=i2(),r=P(n);Y(r,21,()=>t.trick.plays,({seat:e,card:t})=>t,(e,n)=>{let r=()=>B(n).seat,i=()=>B(n).card;var a=r2(),o=N(a),s=N(o);{let e=O(()=>bf(t.people.setup,i()));fg(s,{get card(){return i()},get mark(){return B(e)}})}T(o);var c=F(I(o,2),!0);T(a),L((e,n)=>{X(a,1,J({won:r()===t.trick.winner}),`svelte-16bskr3`),Z(o,`aria-label`,e),K(c,n)},[()=>sh(i()),()=>t.people.label(r())]),G(e,a)}),T(r);var i=I(r,2),a=N(i);{let e=O(()=>t.people.about(`takes-trick`,t.trick.winner)),n=O(()=>wy(t.trick));Eg(a,{get text(){return`${B(e)??``} ${B(n)??``}`}})}T(i),G(e,n),D()}var o2=U(`<b class="svelte-53uid8"> </b>`),s2=U(`<button class="button quiet svelte-53uid8"><!> <!></button>`);function c2(e,t){let n=wd(t,`disabled`,3,!1),r=wd(t,`badge`,3,0);var i=s2(),a=N(i);hh(a,{get name(){return t.icon}});var o=I(a),s=I(o),c=e=>{var t=o2(),n=F(t,!0);L(()=>K(n,r())),G(e,t)};q(s,e=>{r()&&e(c)}),T(i),L(()=>{i.disabled=n(),K(o,` ${t.label??``} `)}),V(`click`,i,function(...e){t.onclick?.apply(this,e)}),G(e,i)}H([`click`]);var l2=U(`<!> <!>`,1),u2=U(`<div class="right panel stack svelte-12f8aji"><!></div>`),d2=U(`<section class="left panel stack svelte-12f8aji" tabindex="0"><h2> </h2> <!></section> <!>`,1),f2=U(`<main><header class="svelte-12f8aji"><h1 class="unseen"> </h1> <!> <div class="menu svelte-12f8aji"><!> <!></div></header> <div class="arena svelte-12f8aji"><!> <div class="notices stack svelte-12f8aji" role="status"><!></div></div> <div class="controls svelte-12f8aji"><!></div> <!></main> <!>`,1);function p2(e,t){E(t,!0);let n=e=>{{let n=O(()=>i.current&&a.current);_1(e,{get setup(){return t.people.setup},get gone(){return B(s).played},get held(){return B(c)},get tall(){return B(n)}})}},r=wd(t,`advice`,3,null),i=new nf(`(min-width: 64rem) and (min-height: 30.01rem)`),a=new nf(`min-height: 54rem`),o=j(null),s=O(()=>t.beat.scene),c=O(()=>t.open?.[t.people.clockwise[0]??``]??B(s).hand),l=()=>void M(o,null);var u=f2(),d=P(u),p=N(d),m=N(p),h=F(m,!0),g=I(m,2);gu(g,()=>t.bar);var _=I(g,2),v=N(_),y=e=>{{let t=O(()=>$(`ladder`));c2(e,{icon:`ladder`,get label(){return B(t)},onclick:()=>M(o,`ladder`)})}};q(v,e=>{i.current||e(y)}),gu(I(v,2),()=>t.menu??f),T(_),T(p);var b=I(p,2),x=N(b);wv(x,{get people(){return t.people},get beat(){return t.beat},get open(){return t.open}});var ee=I(x,2);gu(N(ee),()=>t.notices??f),T(ee),T(b);var S=I(b,2);Sy(N(S),{get people(){return t.people},get beat(){return t.beat},get cards(){return B(c)},get onmove(){return t.onmove},get oncontinue(){return t.oncontinue},get advice(){return r()},tools:e=>{var n=l2(),r=P(n);gu(r,()=>t.tools??f);var i=I(r,2);{let e=O(()=>$(`last-trick`)),t=O(()=>!B(s).last_trick);c2(i,{icon:`trick`,get label(){return B(e)},get disabled(){return B(t)},onclick:()=>M(o,`last-trick`)})}G(e,n)},$$slots:{tools:!0}}),T(S);var te=I(S,2),ne=e=>{var r=d2(),i=P(r),a=N(i),o=F(a,!0),s=I(a,2);n(s),T(i);var c=I(i,2),l=e=>{var n=u2();gu(N(n),()=>t.side),T(n),G(e,n)};q(c,e=>{t.side&&e(l)}),L((e,t)=>{Z(i,`aria-label`,e),K(o,t)},[()=>$(`ladder`),()=>$(`ladder`)]),G(e,r)};q(te,e=>{i.current&&e(ne)}),T(d);var re=I(d,2),ie=e=>{{let t=O(()=>$(`ladder`));Sh(e,{get title(){return B(t)},onclose:l,children:(e,t)=>{n(e)},$$slots:{default:!0}})}},ae=e=>{{let n=O(()=>$(`last-trick`));Sh(e,{get title(){return B(n)},onclose:l,children:(e,n)=>{a2(e,{get people(){return t.people},get trick(){return B(s).last_trick}})},$$slots:{default:!0}})}};q(re,e=>{B(o)===`ladder`?e(ie):B(o)===`last-trick`&&B(s).last_trick&&e(ae,1)}),L(()=>{X(d,1,J([`board`,{wide:i.current}]),`svelte-12f8aji`),K(h,t.title)}),G(e,u),D()}var m2=U(`<p><b><bdi> </bdi></b> <bdi> </bdi></p>`),h2=U(`<p class="note"> </p>`),g2=U(`<div class="lines svelte-13pwep8" role="group" tabindex="0"></div> <form class="svelte-13pwep8"><input data-first="" autocomplete="off" enterkeyhint="send"/> <button class="button primary svelte-13pwep8"> </button></form>`,1),_2=U(`<!> <!>`,1);function v2(e,t){E(t,!0);let n=wd(t,`session`,7),r=j(``);async function i(e){e.preventDefault();let t=B(r).trim();M(r,``),t&&!await n().command(`/chat`,{text:t})&&M(r,B(r)||t,!0)}function a(e){n().chat.length&&(e.scrollTop=e.scrollHeight),n().unread=0}var o=_2(),s=P(o),c=e=>{var t=g2(),o=P(t);Y(o,21,()=>n().chat,ru,(e,t)=>{let n=()=>B(t).name,r=()=>B(t).seat,i=()=>B(t).text;var a=m2(),o=N(a),s=F(N(o),!0);T(o);var c=F(I(o,2),!0);T(a),L(e=>{K(s,e),K(c,i())},[()=>n()||$(`seat-${r()}`)]),G(e,a)},e=>{var t=h2(),n=F(t,!0);L(e=>K(n,e),[()=>$(`chat.empty`)]),G(e,t)}),T(o),ad(o,()=>a);var s=I(o,2),c=N(s);dd(c);var l=F(I(c,2),!0);T(s),L((e,t,n)=>{Z(o,`aria-label`,e),Z(c,`aria-label`,t),K(l,n)},[()=>$(`chat.lines`),()=>$(`chat.message`),()=>$(`chat.send`)]),Sc(`submit`,s,i),_d(c,()=>B(r),e=>M(r,e)),G(e,t)};q(s,e=>{Q.chatMuted||e(c)});var l=I(s,2);{let e=O(()=>$(`chat.mute`));wh(l,{get label(){return B(e)},get checked(){return Q.chatMuted},onchange:e=>hf({chatMuted:e})})}G(e,o),D()}var y2=al(`<svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-m2wjpw"><path></path></svg>`),b2=U(`<div><!></div>`);function x2(e,t){var n=b2(),r=N(n),i=e=>{var t=y2(),n=F(t);L(()=>Z(n,`d`,yf)),G(e,t)},a=e=>{hh(e,{name:`mitre`})};q(r,e=>{t.emblem===`rose`?e(i):e(a,-1)}),T(n),L(()=>X(n,1,J(t.emblem),`svelte-m2wjpw`)),G(e,n)}var S2=3,C2=5;function w2(e){return{round:Math.ceil(e/S2),hand:(e-1)%S2+1}}var T2=e=>$(e>C2?`stroka`:`mukur`);function E2({points:e,tricks:t,run:n},r){let i=t=>ev(e,t)>0,a=r.sides.find(i)??[],o=r.sides.find(e=>!i(e))??[],s=r.aboutAll(`hand-won`,a),c={won:ev(t,a),lost:ev(t,o),points:E0(e,a[0]??`N`)};return n?{title:`${T2(n)}!`,detail:`${s}. ${$(`hand-run`,{run:n})}`,emblem:`rose`}:{title:s,detail:$(`hand-score`,c),emblem:null}}function e4(e,t){let{pope:n,pope_before:r}=e;if(!e.pope_decided){let{hand:t}=w2(e.number);return{title:$(`hand-over`,{hand:t}),detail:$(`hand-over.left`,{left:S2-t}),emblem:null}}let i=r&&r!==n?t.about(`pope-falls`,r):``;if(!n){let e=i?`fallen-mitre`:null;return{title:i||$(`no-pope`),detail:$(`no-pope.detail`),emblem:e}}let a=t.about(`pope-earned`,n,{tricks:E0(e.toward_pope,n)});return{title:t.about(n===r?`pope-stays`:`pope-rises`,n),detail:i?`${a} ${i}.`:a,emblem:`mitre`}}var t4=U(`<tr><th scope="row" class="clip svelte-awfaop"><bdi> </bdi></th><td class="way svelte-awfaop"><!></td><td><b> </b></td><td> </td></tr>`),n4=U(`<table class="svelte-awfaop"><thead class="svelte-awfaop"><tr><td></td><th scope="col"> </th><th scope="col"> </th><th scope="col"> </th></tr></thead><tbody class="svelte-awfaop"></tbody></table>`),r4=U(`<p class="svelte-awfaop"><bdi class="clip"> </bdi> <b class="svelte-awfaop"> </b></p>`),i4=U(`<div class="points svelte-awfaop"><!> <p class="note svelte-awfaop"> </p></div>`);function a4(e,t){E(t,!0);let n=O(()=>t.people.setup.rules.target??0);var r=W(),i=P(r),a=e=>{var n=n4(),r=N(n),i=N(r),a=I(N(i)),o=F(a,!0),s=I(a),c=F(s,!0),l=F(I(s),!0);T(i),T(r);var u=I(r);Y(u,20,()=>t.people.clockwise,e=>e,(e,n)=>{var r=t4(),i=N(r),a=F(N(i),!0);T(i);var o=I(i),s=N(o);{let e=O(()=>E0(t.scene.toward_pope,n));iv(s,{get tricks(){return B(e)}})}T(o);var c=I(o),l=F(N(c),!0);T(c);var u=F(I(c),!0);T(r),L((e,t,n)=>{K(a,e),K(l,t),K(u,n)},[()=>t.people.label(n),()=>E0(t.scene.titles,n),()=>E0(t.scene.totals,n)]),G(e,r)}),T(u),T(n),L((e,t,n)=>{K(o,e),K(c,t),K(l,n)},[()=>$(`standings.thirteen`),()=>$(`standings.titles`),()=>$(`standings.tricks`)]),G(e,n)},o=e=>{var r=i4(),i=N(r);Y(i,17,()=>t.people.sides,e=>e[0],(e,n)=>{var r=r4(),i=N(r),a=F(i,!0),o=F(I(i,2),!0);T(r),L((e,t)=>{K(a,e),K(o,t)},[()=>t.people.sideLabel(B(n)),()=>E0(t.scene.totals,B(n)[0]??`N`)]),G(e,r)});var a=F(I(i,2),!0);T(r),L(e=>K(a,e),[()=>$(`standings.target`,{target:B(n)})]),G(e,r)};q(i,e=>{t.scene.titles?e(a):e(o,-1)}),G(e,r),D()}var o4=U(`<a class="button" href="#/"> </a>`),s4=U(`<a class="button"> </a> <!> <button class="button primary" data-first=""> </button>`,1),c4=U(`<li class="svelte-j0ndig"><span class="who svelte-j0ndig"><bdi class="clip svelte-j0ndig"> </bdi> <span class="note"> </span></span> <!></li>`),l4=U(`<div class="halves svelte-j0ndig"><div class="stack svelte-j0ndig"><div class="verdict svelte-j0ndig"><!> <p> </p></div> <!></div> <ul class="plain stack svelte-j0ndig"></ul></div>`);function u4(e,t){let n=sl();E(t,!0);let r=O(()=>function(e,t){return e.toward_pope?e4(e,t):E2(e,t)}(t.ended.row,t.people)),i=O(()=>B(r).title),a=O(()=>B(r).detail),o=O(()=>B(r).emblem),s=O(()=>t.scene.titles&&w2(t.ended.row.number+1).hand===1),c=O(()=>t.scene.winners?`result`:B(s)?`round`:`hand`);ua(()=>{B(o)&&ny(`fanfare`)}),Sh(e,{get title(){return B(i)},get onclose(){return t.onclose},actions:e=>{var r=s4(),i=P(r),a=F(i,!0),o=I(i,2),l=e=>{var t=o4(),n=F(t,!0);L(e=>K(n,e),[()=>$(`put-aside`)]),G(e,t)};q(o,e=>{B(s)&&!t.scene.winners&&e(l)});var u=I(o,2),d=F(u,!0);L((e,r)=>{Z(i,`href`,t.reviewLink),K(a,e),Z(u,`aria-describedby`,n),K(d,r)},[()=>$(`review`),()=>$(`next.${B(c)}`)]),V(`click`,u,function(...e){t.onclose?.apply(this,e)}),G(e,r)},children:(e,r)=>{var i=l4(),s=N(i),c=N(s),l=N(c),u=e=>{x2(e,{get emblem(){return B(o)}})};q(l,e=>{B(o)&&e(u)});var d=I(l,2),f=F(d,!0);T(c),a4(I(c,2),{get people(){return t.people},get scene(){return t.scene}}),T(s);var p=I(s,2);Y(p,20,()=>t.people.sides.flat(),e=>e,(e,n)=>{var r=c4(),i=N(r),a=N(i),o=F(a,!0),s=F(I(a,2),!0);T(i);var c=I(i,2);{let e=O(()=>t.ended.cards[n]??[]);m0(c,{get cards(){return B(e)},get setup(){return t.people.setup}})}T(r),L((e,t)=>{K(o,e),K(s,t)},[()=>t.people.label(n),()=>$(`tricks`,{tricks:E0(t.ended.row.tricks,n)})]),G(e,r)}),T(p),T(i),L(()=>{Z(d,`id`,n),K(f,B(a))}),G(e,i)},$$slots:{actions:!0,default:!0}}),D()}H([`click`]);var d4=U(`<button class="button primary" data-first=""> </button>`),f4=U(`<a class="button primary"> </a>`),p4=U(`<a class="button" href="#/"> </a> <a class="button"> </a> <!>`,1),m4=U(`<div class="won svelte-yky038"><!></div>`),h4=U(`<!> <!> <p role="status" class="svelte-yky038"> </p>`,1);function g4(e,t){E(t,!0);let n=()=>o_(async()=>{let{id:e}=await t.session.ask(`POST`,`/rematch`,{});t.session.token&&Cf(e,{token:t.session.token}),i_(`t/${e}`)});{let r=e=>{var r=p4(),i=P(r),a=F(i,!0),o=I(i,2),s=F(o,!0),c=I(o,2),l=e=>{var t=d4(),r=F(t,!0);L(e=>K(r,e),[()=>$(`rematch`)]),V(`click`,t,n),G(e,t)},u=e=>{var n=f4(),r=F(n,!0);L(e=>{Z(n,`href`,`#/t/${t.room.rematch??``}`),K(r,e)},[()=>$(`rematch.watch`)]),G(e,n)};q(c,e=>{t.room.you?e(l):t.room.rematch&&e(u,1)}),L((e,n)=>{K(a,e),Z(o,`href`,t.reviewLink),K(s,n)},[()=>$(`home`),()=>$(`review.share`)]),G(e,r)},i=O(()=>t.people.aboutAll(`match-won`,t.winners));Sh(e,{get title(){return B(i)},get onclose(){return t.onclose},actions:r,children:(e,n)=>{var r=h4(),i=P(r),a=e=>{var t=m4();x2(N(t),{emblem:`rose`}),T(t),G(e,t)},o=O(()=>t.people.you&&t.winners.includes(t.people.you));q(i,e=>{B(o)&&e(a)});var s=I(i,2);gu(s,()=>t.sheet);var c=F(I(s,2),!0);L(e=>K(c,e),[()=>t.room.rematch&&t.session.hasCompany?$(`rematch.waiting`):``]),G(e,r)},$$slots:{actions:!0,default:!0}})}D()}H([`click`]);var _4=U(`<p class="panel offline svelte-t2c0k5"> </p>`),v4=U(`<p class="panel svelte-t2c0k5"> <button class="button primary svelte-t2c0k5"> </button></p>`),y4=U(`<p class="panel svelte-t2c0k5"><span> </span> <button class="button primary svelte-t2c0k5"> </button></p>`);function b4(e,t){E(t,!0);let n=O(()=>t.people.you&&!t.session.latest?.winners),r=O(()=>t.room.seats.filter(({seat:e,can_stand_in:n})=>n&&e!==t.room.you));var i=W(),a=P(i),o=e=>{var t=_4(),n=F(t,!0);L(e=>K(n,e),[()=>$(`reconnecting`)]),G(e,t)},s=e=>{var n=v4(),r=N(n),i=I(r),a=F(i,!0);T(n),L((e,t)=>{K(r,`${e??``} `),K(a,t)},[()=>$(`stand-in.yours`),()=>$(`stand-in.reclaim`)]),V(`click`,i,()=>t.session.command(`/reclaim`)),G(e,n)},c=O(()=>B(n)&&t.people.you&&t.people.info(t.people.you).stand_in),l=e=>{var n=W();Y(P(n),17,()=>B(r),({seat:e,connected:t})=>e,(e,n)=>{let r=()=>B(n).seat,i=()=>B(n).connected;var a=y4(),o=N(a),s=F(o,!0),c=I(o,2),l=F(c,!0);T(a),L((e,t)=>{K(s,e),K(l,t)},[()=>$(i()?`stand-in.idle`:`stand-in.away`,{name:t.people.name(r())}),()=>$(`stand-in`)]),V(`click`,c,()=>t.session.command(`/seats/${r()}/stand-in`)),G(e,a)}),G(e,n)};q(a,e=>{t.session.connected?B(c)?e(s,1):B(n)&&e(l,2):e(o)}),G(e,i),D()}H([`click`]);var x4=U(`<b class="clip svelte-1l58ksc"> </b> <span class="note clip svelte-1l58ksc"> </span>`,1),S4=U(`<span class="tricks svelte-1l58ksc"><bdi class="clip"> </bdi> <!><!> <bdi class="clip"> </bdi></span> <span class="note clip svelte-1l58ksc"> </span>`,1),C4=U(`<button class="svelte-1l58ksc"><!></button>`);function w4(e,t){E(t,!0);let n=O(()=>t.people.setup.rules),r=O(()=>B(n).target),i=O(()=>B(n).rounds),a=e=>E0(t.scene.totals,e[0]??`N`);var o=C4(),s=N(o),c=e=>{let n=O(()=>w2(t.scene.hand_number)),r=O(()=>B(n).round),a=O(()=>B(n).hand);var o=x4(),s=P(o),c=F(s,!0),l=F(I(s,2),!0);L((e,t)=>{K(c,e),K(l,t)},[()=>$(B(r)>B(i)?`round.extra`:`round`,{round:B(r),rounds:B(i)}),()=>$(`round.hand`,{hand:B(a)})]),G(e,o)},l=e=>{let n=O(()=>t.people.sides),i=O(()=>g(B(n),2)),o=O(()=>h(B(i)[0],()=>[],!0)),s=O(()=>h(B(i)[1],()=>[],!0));var c=S4(),l=P(c),u=N(l),d=F(u,!0),f=I(u,2);{let e=O(()=>ev(t.scene.tricks,B(o)));ov(f,{get tricks(){return B(e)}})}var p=I(f);{let e=O(()=>ev(t.scene.tricks,B(s)));ov(p,{get tricks(){return B(e)}})}var m=F(I(p,2),!0);T(l);var _=F(I(l,2),!0);L((e,t,n)=>{K(d,e),K(m,t),K(_,n)},[()=>t.people.sideLabel(B(o)),()=>t.people.sideLabel(B(s)),()=>$(`score`,{ours:a(B(o)),theirs:a(B(s)),target:B(r)??0})]),G(e,c)};q(s,e=>{B(i)?e(c):e(l,-1)}),T(o),L(e=>Z(o,`title`,e),[()=>$(`sheet`)]),V(`click`,o,function(...e){t.onclick?.apply(this,e)}),G(e,o),D()}H([`click`]);var T4=U(`<p class="note"> </p>`),E4=U(`<button> </button>`),e3=U(`<button type="button" class="button svelte-a590k0"> </button>`),t3=U(`<div class="seat svelte-a590k0" role="group"><!> <span class="who svelte-a590k0"><bdi class="clip svelte-a590k0"> </bdi><span class="note"> </span></span> <!> <!></div>`),n3=U(`<div class="side svelte-a590k0"><!> <div></div></div>`),r3=U(`<form class="stack"><!> <!></form>`);function i3(e,t){E(t,!0);let n=({kind:e,next_name:n})=>e===`open`||e===`bot`&&!n&&!t.room.practice&&!t.session.latest?.winners;function r(e){return e.next_name?$(`seat-next`,{name:e.next_name}):e.kind===`bot`?$(`seat-bot`,{level:$(`level-${e.level}`)}):e.kind===`open`?``:[e.seat===t.room.you&&$(`you`),e.seat===t.room.host&&$(`role-host`),e.stand_in?$(`role-stand-in`):!e.connected&&$(`role-away`)].filter(Boolean).join(` · `)}let i=(e,n)=>t.session.command(`/seats/${e}`,{occupant:n},`PUT`),a=O(()=>t.room.setup.partners?[0,1].map(e=>t.room.seats.filter((t,n)=>n%2===e)):[t.room.seats]);var o=r3(),s=N(o),c=e=>{t_(e,{})},l=O(()=>!t.room.you&&t.room.seats.some(n));q(s,e=>{B(l)&&e(c)}),Y(I(s,2),17,()=>B(a),ru,(e,a)=>{var o=n3(),s=N(o),c=e=>{var t=T4(),n=F(t,!0);L(e=>K(n,e),[()=>$(`partners`)]),G(e,t)};q(s,e=>{t.room.setup.partners&&e(c)});var l=I(s,2);Y(l,21,()=>B(a),e=>e.seat,(e,a)=>{let o=O(()=>B(a).seat),s=O(()=>B(a).kind),c=O(()=>B(s)===`open`?$(`seat-free`):t.people.name(B(o)));var l=t3(),u=N(l);T0(u,{get people(){return t.people},get seat(){return B(o)}});var d=I(u,2),f=N(d),p=F(f,!0),m=F(I(f),!0);T(d);var h=I(d,2),g=e=>{var n=E4(),r=F(n,!0);L(e=>{X(n,1,J([`button`,{primary:!t.room.you}]),`svelte-a590k0`),fd(n,B(o)),K(r,e)},[()=>$(`sit-here`)]),G(e,n)},_=O(()=>t.room.you?B(s)===`open`:n(B(a)));q(h,e=>{B(_)&&e(g)});var v=I(h,2),y=e=>{let t=O(()=>B(s)===`human`?`remove`:B(s)===`open`?`add-bot`:`free`);var n=e3(),r=F(n,!0);L(e=>K(r,e),[()=>$(`host.${B(t)}`)]),V(`click`,n,()=>i(B(o),B(s)===`bot`?`open`:Q.level)),G(e,n)};q(v,e=>{t.session.isHost&&B(o)!==t.room.you&&!(t.room.started&&B(s)===`bot`)&&e(y)}),T(l),L((e,t)=>{Z(l,`aria-label`,`${e??``}: ${B(c)??``}`),K(p,B(c)),K(m,t)},[()=>$(`seat-${B(o)}`),()=>r(B(a))]),G(e,l)}),T(l),T(o),G(e,o)}),T(o),Sc(`submit`,o,function(e){e.preventDefault();let n=e.submitter.value;t.room.you?t.session.command(`/seat`,{seat:n}):t.session.join(n)}),G(e,o),D()}H([`click`]);var a3=U(`<th scope="col" class="clip svelte-8fezen"><bdi> </bdi></th>`),o3=U(`<span class="pope svelte-8fezen" role="img"><!></span>`),s3=U(`<span class="note svelte-8fezen"> </span>`),c3=U(`<td class="svelte-8fezen"> <!></td>`),l3=U(`<tr><th scope="row" class="svelte-8fezen"><a class="svelte-8fezen"> </a></th><!></tr>`),u3=U(`<td class="svelte-8fezen"> </td>`),d3=U(`<tr><th scope="row" class="svelte-8fezen"> </th><!></tr>`),f3=U(`<table class="svelte-8fezen"><thead class="svelte-8fezen"><tr><th scope="col" class="svelte-8fezen"> </th><!></tr></thead><tbody></tbody><tfoot class="svelte-8fezen"></tfoot></table> <p class="note svelte-8fezen"> </p>`,1);function p3(e,t){E(t,!0);let n=O(()=>t.rows.slice(0,t.scene.hand_number-(t.scene.phase.kind===`over`?0:1))),r=O(()=>t.people.sides.map(e=>({side:e,seat:e[0]??`N`})));var i=f3(),a=P(i),o=N(a),s=N(o),c=N(s),l=F(c,!0);Y(I(c),17,()=>B(r),({side:e,seat:t})=>t,(e,n)=>{let r=()=>B(n).side;var i=a3(),a=F(N(i),!0);T(i),L(e=>K(a,e),[()=>t.people.sideLabel(r())]),G(e,i)}),T(s),T(o);var u=I(o);Y(u,21,()=>B(n),e=>e.number,(e,n)=>{var i=l3(),a=N(i),o=N(a),s=F(o,!0);T(a),Y(I(a),17,()=>B(r),({side:e,seat:t})=>t,(e,r)=>{let i=()=>B(r).side,a=()=>B(r).seat,o=O(()=>E0(B(n).points,a()));var s=c3(),c=N(s),l=I(c),u=e=>{var t=o3();hh(N(t),{name:`mitre`}),T(t),L(e=>Z(t,`aria-label`,e),[()=>$(`role-pope`)]),G(e,t)},d=e=>{var t=s3(),r=F(t,!0);L(e=>K(r,e),[()=>B(n).run?T2(B(n).run):$(`tricks`,{tricks:ev(B(n).tricks,i())})]),G(e,t)};q(l,e=>{B(n).pope_decided&&B(n).pope===a()?e(u):!t.scene.titles&&B(o)&&e(d,1)}),T(s),L(()=>K(c,`${(B(o)||(t.scene.titles?0:`–`))??``} `)),G(e,s)}),T(i),L((e,t,r)=>{X(i,1,e,`svelte-8fezen`),Z(o,`href`,t),Z(o,`aria-label`,r),K(s,B(n).number)},[()=>J({closes:t.scene.titles&&w2(B(n).number+1).hand===1}),()=>t.linkTo(B(n).number),()=>$(`sheet.review`,{hand:B(n).number})]),G(e,i)}),T(u);var d=I(u);Y(d,21,()=>[[`total`,t.scene.totals],[`titles`,t.scene.titles]],([e,t])=>e,(e,t)=>{let n=Tt(()=>g(B(t),2)),i=()=>B(n)[0],a=()=>B(n)[1];var o=W(),s=P(o),c=e=>{var t=d3(),n=N(t),o=F(n,!0);Y(I(n),17,()=>B(r),({seat:e})=>e,(e,t)=>{let n=()=>B(t).seat;var r=u3(),i=F(r,!0);L(e=>K(i,e),[()=>E0(a(),n())]),G(e,r)}),T(t),L(e=>K(o,e),[()=>$(`sheet.${i()}`)]),G(e,t)};q(s,e=>{a()&&e(c)}),G(e,o)}),T(d),T(a);var f=F(I(a,2),!0);L((e,t)=>{K(l,e),K(f,t)},[()=>$(`sheet.hand`),()=>$(t.scene.titles?`sheet.treikort`:`sheet.alkort`,{...t.people.setup.rules})]),G(e,i),D()}function m3({rules:e}){return[e.target&&$(`house-target.summary`,{target:e.target}),e.rounds&&$(`house-rounds.summary`,{rounds:e.rounds}),e.ranking&&e.ranking!==`king-high`&&$(`house-ranking.${e.ranking}-note`),e.tribute===`every-hand`&&$(`house-tribute.summary`)].filter(Boolean).join(` `)}var h3=U(`<textarea readonly="" rows="2" class="svelte-1bo0qep"></textarea> <button class="button"><!> <span aria-live="polite"> </span></button>`,1);function g3(e,t){E(t,!0);let n=j(void 0),r=j(null);var i=h3(),a=P(i);(function(e){C&&ai(e)!==null&&si(e)})(a),xd(a,e=>M(n,e),()=>B(n));var o=I(a,2),s=N(o);{let e=O(()=>B(r)?`check`:`link`);hh(s,{get name(){return B(e)}})}var c=F(I(s,2),!0);T(o),L(e=>{Z(a,`aria-label`,t.label),fd(a,t.url),K(c,e)},[()=>$(B(r)===null?`copy`:B(r)?`copy.done`:`copy.by-hand`)]),Sc(`focus`,a,()=>B(n)?.select()),V(`click`,o,async function(){B(n)?.select(),M(r,isSecureContext?await navigator.clipboard.writeText(t.url).then(()=>!0,()=>!1):document.execCommand(`copy`),!0)}),G(e,i),D()}H([`click`]);var _3=U(`<p class="note"> </p>`);function v3(e,t){E(t,!0);var n=W(),r=P(n),i=e=>{{let n=O(()=>$(`allow-hints`));wh(e,{get label(){return B(n)},get checked(){return t.room.hints},onchange:e=>t.session.command(`/settings`,{hints:e})})}},a=e=>{var n=_3(),r=F(n,!0);L(e=>K(r,e),[()=>$(t.room.hints?`allow-hints.on`:`allow-hints.off`)]),G(e,n)};q(r,e=>{t.session.isHost?e(i):e(a,-1)}),G(e,n),D()}var y3=U(`<div class="invitation svelte-6mv1g1"><svg role="img" class="svelte-6mv1g1"><path></path></svg> <div class="stack svelte-6mv1g1"><p> </p> <!></div></div>`),b3=U(`<p> </p> <code class="svelte-6mv1g1"></code>`,1),x3=U(`<p role="alert"> </p>`);function S3(e,t){E(t,!0);var n=W();bl(P(n),()=>t.session.ask(`GET`,`/invitation`),null,(e,t)=>{var n=O(()=>{var{url:e,qr:n}=B(t);return{url:e,qr:n}}),r=O(()=>B(n).url),i=O(()=>B(n).qr),a=W(),o=P(a),s=e=>{let t=O(()=>B(i).size+8);var n=y3(),a=N(n),o=F(a),s=I(a,2),c=N(s),l=F(c,!0),u=I(c,2);{let e=O(()=>$(`invite.link`));g3(u,{get url(){return B(r)},get label(){return B(e)}})}T(s),T(n),L((e,n)=>{Z(a,`viewBox`,`-4 -4 ${B(t)??``} ${B(t)??``}`),Z(a,`aria-label`,e),Z(o,`d`,B(i).path),K(l,n)},[()=>$(`invite.qr`),()=>$(`invite.note`)]),G(e,n)},c=e=>{var t=b3(),n=P(t),r=F(n,!0),i=I(n,2);i.textContent=`alkort serve --listen 0.0.0.0:${location.port??``}`,L(e=>K(r,e),[()=>$(`loopback-only`)]),G(e,t)};q(o,e=>{B(r)&&B(i)?e(s):e(c,-1)}),G(e,a)},(e,t)=>{var n=x3(),r=F(n,!0);L(e=>K(r,e),[()=>Cg(B(t))]),G(e,n)}),G(e,n),D()}var C3=U(`<button class="button danger"><!> </button>`),w3=U(`<button class="button" data-first=""> </button> <button class="button danger"> </button>`,1),T3=U(`<p> </p>`),E3=U(`<!> <!> <!>`,1);function e6(e,t){E(t,!0);let n=j(null);async function r(){await(B(n)===`leave`?t.session.command(`/leave`):t.session.command(``,{},`DELETE`))&&(wf(t.session.id),i_(``))}var i=E3(),a=P(i),o=e=>{var t=C3(),r=N(t);hh(r,{name:`leave`});var i=I(r,1,!0);T(t),L(e=>K(i,e),[()=>$(`leave`)]),V(`click`,t,()=>M(n,`leave`)),G(e,t)};q(a,e=>{t.session.hasCompany&&e(o)});var s=I(a,2),c=e=>{var t=C3(),r=N(t);hh(r,{name:`bin`});var i=I(r,1,!0);T(t),L(e=>K(i,e),[()=>$(`delete`)]),V(`click`,t,()=>M(n,`delete`)),G(e,t)};q(s,e=>{t.session.isHost&&e(c)});var l=I(s,2),u=e=>{{let t=e=>{var t=w3(),i=P(t),a=F(i,!0),o=I(i,2),s=F(o,!0);L((e,t)=>{K(a,e),K(s,t)},[()=>$(`cancel`),()=>$(`${B(n)}.confirm`)]),V(`click`,i,()=>M(n,null)),V(`click`,o,r),G(e,t)},i=O(()=>$(B(n)));Sh(e,{get title(){return B(i)},onclose:()=>M(n,null),actions:t,children:(e,t)=>{var r=T3(),i=F(r,!0);L(e=>K(i,e),[()=>$(`${B(n)}.warning`)]),G(e,r)},$$slots:{actions:!0,default:!0}})}};q(l,e=>{B(n)&&e(u)}),G(e,i),D()}H([`click`]);var t6=U(`<button class="button"><!> </button>`),n6=U(`<a class="button"><!> </a>`),r6=U(`<p class="note"> </p> <div class="items svelte-fvdztv"><!> <!> <!> <!> <!> <a class="button" href="#/"><!> </a> <!></div>`,1),i6=U(`<!> <!> <h3> </h3> <!>`,1),a6=U(`<p class="note"> </p>`),o6=U(`<!> <!>`,1),s6=U(`<p> </p> <!>`,1);function c6(e,t){E(t,!0);let n=(e,t=f,n=f)=>{var i=t6(),a=N(i);hh(a,{get name(){return n()}});var o=I(a,1,!0);T(i),L(e=>K(o,e),[()=>$(t())]),V(`click`,i,()=>M(r,t(),!0)),G(e,i)},r=j(null);var i=W(),a=P(i),o=e=>{{let r=O(()=>$(`game-${t.room.setup.game}`));Sh(e,{get title(){return B(r)},get onclose(){return t.onclose},children:(e,r)=>{var i=r6(),a=P(i),o=F(a),s=I(a,2),c=N(s);n(c,()=>`rules`,()=>`book`);var l=I(c,2);n(l,()=>`settings`,()=>`sliders`);var u=I(l,2);n(u,()=>`players`,()=>`friends`);var d=I(u,2),f=e=>{n(e,()=>`personal-link`,()=>`link`)};q(d,e=>{t.room.you&&e(f)});var p=I(d,2),m=e=>{var n=n6(),r=N(n);hh(r,{name:`download`});var i=I(r,1,!0);T(n),L(e=>{Z(n,`href`,`api/tables/${t.session.id??``}/record`),Z(n,`download`,`${t.room.setup.game??``}.toml`),K(i,e)},[()=>$(`download-record`)]),G(e,n)};q(p,e=>{t.session.sheet.length&&e(m)});var h=I(p,2),g=N(h);hh(g,{name:`home`});var _=I(g,1,!0);T(h);var v=I(h,2),y=e=>{e6(e,{get session(){return t.session}})};q(v,e=>{t.room.you&&e(y)}),T(s),L((e,t,n)=>{K(o,`${e??``} ${t??``}`),K(_,n)},[()=>m3(t.room.setup),()=>t.room.practice?$(`practice`):``,()=>$(t.room.you?`put-aside`:`home`)]),G(e,i)},$$slots:{default:!0}})}},s=e=>{Eh(e,{get onclose(){return t.onclose}})},c=e=>{{let n=O(()=>$(B(r)));Sh(e,{get title(){return B(n)},get onclose(){return t.onclose},children:(e,n)=>{var i=W(),a=P(i),o=e=>{r0(e,{get setup(){return t.room.setup},level:3})},s=e=>{var n=i6(),r=P(n);i3(r,{get session(){return t.session},get room(){return t.room},get people(){return t.people}});var i=I(r,2),a=e=>{v3(e,{get session(){return t.session},get room(){return t.room}})};q(i,e=>{t.session.hasCompany&&e(a)});var o=I(i,2),s=F(o,!0);S3(I(o,2),{get session(){return t.session}}),L(e=>K(s,e),[()=>$(`invite`)]),G(e,n)},c=e=>{var n=s6(),r=P(n),i=F(r,!0);bl(I(r,2),()=>vg().catch(()=>null),null,(e,n)=>{let r=O(()=>B(n)?.base_url??location.href);var i=o6(),a=P(i);{let e=O(()=>$(`personal-link`));g3(a,{get url(){return new URL(`#/t/${t.session.id}/seat/${t.session.token}`,B(r)).href},get label(){return B(e)}})}var o=I(a,2),s=e=>{var t=a6(),n=F(t,!0);L(e=>K(n,e),[()=>$(`personal-link.loopback`)]),G(e,t)};q(o,e=>{B(n)&&!B(n).base_url&&e(s)}),G(e,i)}),L(e=>K(i,e),[()=>$(`personal-link.note`)]),G(e,n)};q(a,e=>{B(r)===`rules`?e(o):B(r)===`players`?e(s,1):e(c,-1)}),G(e,i)},$$slots:{default:!0}})}};q(a,e=>{B(r)?B(r)===`settings`?e(s,1):e(c,-1):e(o)}),G(e,i),D()}H([`click`]);var l6=U(`<!> <!>`,1),u6=U(`<h2> </h2> <!>`,1),d6=U(`<h2> </h2> <!> <!>`,1),f6=U(`<p> </p> <!>`,1);function p6(e,t){E(t,!0);let n=e=>{p3(e,{get people(){return t.people},get scene(){return B(o)},get rows(){return t.session.sheet},linkTo:u})},r=j(null),i=j(!1),a=O(()=>t.session.stage),o=O(()=>t.beat.scene),s=O(()=>$(`game-${t.room.setup.game}`)),c=O(()=>t.room.you&&(t.session.hasCompany||t.session.chat.length)),l=O(()=>!!t.session.latest?.legal.length),u=e=>`#/review/${t.session.id}/${e}`,d=()=>void M(r,null);function f(){B(o).winners?M(i,!1):M(r,`sheet`)}var p=l6();id(`1msgr0o`,e=>{ga(e=>{ei.title=`${e??``}${B(s)??``}`},[()=>B(l)?`● ${$(`your-turn`)} · `:``])});var m=P(p);{let e=e=>{w4(e,{get people(){return t.people},get scene(){return B(o)},onclick:f})},i=e=>{var n=l6(),i=P(n),a=e=>{{let n=O(()=>$(`chat`)),i=O(()=>Q.chatMuted?0:t.session.unread);c2(e,{icon:`chat`,get label(){return B(n)},get badge(){return B(i)},onclick:()=>M(r,`chat`)})}};q(i,e=>{B(c)&&e(a)});var o=I(i,2);{let e=O(()=>$(`menu`));c2(o,{icon:`menu`,get label(){return B(e)},onclick:()=>M(r,`menu`)})}G(e,n)},l=e=>{b4(e,{get session(){return t.session},get room(){return t.room},get people(){return t.people}})},u=e=>{var n=W(),i=P(n),a=e=>{{let n=O(()=>$(t.room.you?`watching.next-deal`:`watching`));c2(e,{icon:`friends`,get label(){return B(n)},onclick:()=>M(r,`players`)})}},s=e=>{{let t=O(()=>$(`sheet`));c2(e,{icon:`sheet`,get label(){return B(t)},onclick:f})}},c=e=>{{let n=O(()=>$(`take-back`)),r=O(()=>!t.room.can_take_back||!t.session.mayMove);c2(e,{icon:`undo`,get label(){return B(n)},get disabled(){return B(r)},onclick:()=>t.session.command(`/take-back`,{version:t.session.version})})}};q(i,e=>{B(o).seat?B(o).winners?e(s,1):t.session.hasCompany||e(c,2):e(a)}),G(e,n)},d=e=>{var i=d6(),a=P(i),o=F(a,!0),s=I(a,2);n(s);var l=I(s,2),u=e=>{var n=u6(),r=P(n),i=F(r,!0);v2(I(r,2),{get session(){return t.session}}),L(e=>K(i,e),[()=>$(`chat`)]),G(e,n)};q(l,e=>{B(c)&&B(r)!==`chat`&&e(u)}),L(e=>K(o,e),[()=>$(`sheet`)]),G(e,i)},p=O(()=>t.session.mayMove?e=>t.session.move(e):void 0),h=O(()=>B(a).waiting&&!t.beat.ended?()=>B(a).advance():void 0);p2(m,{get title(){return B(s)},get people(){return t.people},get beat(){return t.beat},get onmove(){return B(p)},get oncontinue(){return B(h)},bar:e,menu:i,notices:l,tools:u,side:d,$$slots:{bar:!0,menu:!0,notices:!0,tools:!0,side:!0}})}var h=I(m,2),g=e=>{c6(e,{get session(){return t.session},get room(){return t.room},get people(){return t.people},onclose:d})},_=e=>{{let i=O(()=>$(B(r)));Sh(e,{get title(){return B(i)},onclose:d,children:(e,i)=>{var a=W(),o=P(a),s=e=>{n(e)},c=e=>{v2(e,{get session(){return t.session}})},l=e=>{var n=f6(),r=P(n),i=F(r,!0);i3(I(r,2),{get session(){return t.session},get room(){return t.room},get people(){return t.people}}),L(e=>K(i,e),[()=>$(t.room.you?`watching.seated`:`watching.note`)]),G(e,n)};q(o,e=>{B(r)===`sheet`?e(s):B(r)===`chat`?e(c,1):e(l,-1)}),G(e,a)},$$slots:{default:!0}})}},v=e=>{var n=W();Sl(P(n),()=>t.beat,e=>{{let n=O(()=>u(t.beat.ended.row.number));u4(e,{get people(){return t.people},get scene(){return B(o)},get ended(){return t.beat.ended},get reviewLink(){return B(n)},onclose:()=>B(a).advance()})}}),G(e,n)},y=e=>{{let r=O(()=>u(B(o).hand_number));g4(e,{get session(){return t.session},get room(){return t.room},get people(){return t.people},get sheet(){return n},get winners(){return B(o).winners},get reviewLink(){return B(r)},onclose:()=>M(i,!0)})}};q(h,e=>{B(r)===`menu`?e(g):B(r)?e(_,1):t.beat.ended&&B(a).waiting?e(v,2):B(o).winners&&B(a).settled&&!B(i)&&e(y,3)}),G(e,p),D()}var m6=25e3,h6=4e3,g6=[`unknown-table`,`bad-token`],_6=class{table;token;listener;#e;#t;#n=null;#r=0;#i=0;#a=new AbortController;constructor(e,t,n){this.table=e,this.token=t,this.listener=n;let{signal:r}=this.#a,i=()=>{(!this.#e||Date.now()-this.#r>m6/2)&&this.#o()};document.addEventListener(`visibilitychange`,()=>document.hidden||i(),{signal:r}),addEventListener(`online`,i,{signal:r}),addEventListener(`offline`,()=>this.#l(),{signal:r}),this.#o()}resync(){this.#n=null,this.#o()}close(){this.#a.abort(),this.#u()}#o(){if(this.#a.signal.aborted)return;this.#u();let e=new URL(`api/tables/${this.table}/live`,location.href);e.protocol=e.protocol.replace(`http`,`ws`);let t=this.#e=new WebSocket(e);t.onopen=()=>t.send(JSON.stringify({token:this.token,after:this.#n})),t.onmessage=({data:e})=>this.#s(JSON.parse(e)),t.onclose=()=>this.#l(),this.#c()}#s(e){if(e.type===`closed`)return g6.includes(e.code)?(this.close(),this.listener.ended(e.code)):this.#l();this.#i=0,this.#c(),`seq`in e&&(this.#n=e.seq),this.listener.connected(!0),this.listener.message(e)}#c(){this.#r=Date.now(),clearTimeout(this.#t),this.#t=setTimeout(()=>this.#l(),m6)}#l(){this.#u(),this.listener.connected(!1);let e=Math.min(h6,250*2**this.#i++)*(.5+Math.random()/2);this.#t=setTimeout(()=>this.#o(),e)}#u(){clearTimeout(this.#t),this.#e&&=(this.#e.onmessage=this.#e.onclose=null,this.#e.close(),void 0)}},v6=class{#e=j(null);get beat(){return B(this.#e)}set beat(e){M(this.#e,e)}#t=j(!1);get waiting(){return B(this.#t)}set waiting(e){M(this.#t,e,!0)}#n=j(!0);get settled(){return B(this.#n)}set settled(e){M(this.#n,e,!0)}#r=[];#i;cutTo(e){this.#r=[...e],this.advance()}add(e){this.#r.push(...e),this.waiting&&e.some(({ended:e})=>e)&&this.#r.length>60?this.cutTo(e.slice(-1)):this.settled&&this.advance()}advance(){this.stop();let e=this.#r.shift();if(this.settled=!e,this.waiting=!!(e?.ended||e?.notable&&Q.speed===`tap`),!e)return;e.aside&&oy(e.aside()),e.caption&&e.caption!==this.beat?.caption&&oy(e.caption()),this.beat=e;let t=document.hidden?0:e.hold*mf[Q.speed];e.sound&&!document.hidden&&ny(e.sound),this.waiting||(t?this.#i=setTimeout(()=>this.advance(),t):this.advance())}stop(){clearTimeout(this.#i)}},y6=[`play`,`pass`,`exchange`,`give-back`],b6=[`stale-version`,`offline`],x6=class{id;stage=new v6;#e=j(null);get room(){return B(this.#e)}set room(e){M(this.#e,e)}#t=j(null);get latest(){return B(this.#t)}set latest(e){M(this.#t,e)}#n=j([]);get sheet(){return B(this.#n)}set sheet(e){M(this.#n,e)}#r=j([]);get chat(){return B(this.#r)}set chat(e){M(this.#r,e)}#i=j(0);get unread(){return B(this.#i)}set unread(e){M(this.#i,e,!0)}#a=j(null);get connected(){return B(this.#a)}set connected(e){M(this.#a,e,!0)}#o=j(null);get gone(){return B(this.#o)}set gone(e){M(this.#o,e,!0)}#s=j(0);get version(){return B(this.#s)}set version(e){M(this.#s,e,!0)}#c=j(null);#l=null;#u;#d=O(()=>this.room&&new tv(this.room.setup,this.#f,this.room.seats));get people(){return B(this.#d)}set people(e){M(this.#d,e)}constructor(e){this.id=e}get#f(){return this.latest?this.latest.seat:this.room?.you??null}get mayMove(){return this.stage.settled&&this.connected===!0&&B(this.#c)!==this.version}get isHost(){return!!this.room?.you&&this.room?.you===this.room?.host}get hasCompany(){return this.room?.seats.some(({seat:e,kind:t})=>t===`human`&&e!==this.room?.you)??!1}get token(){return this.#l}open(){this.close(),this.gone=null,this.#l=Sf(this.id),this.#u=new _6(this.id,this.#l,{message:e=>this.#p(e),connected:e=>this.connected=e,ended:e=>{e===`bad-token`&&wf(this.id),this.gone=e}})}close(){this.#u?.close(),this.stage.stop()}ask(e,t,n){return gg(e,`tables/${this.id}${t}`,{token:this.#l,body:n})}command(e,t={},n=`POST`){return o_(()=>hg(n,`tables/${this.id}${e}`,{token:this.#l,body:t}))}async move(e){let t=M(this.#c,this.version,!0);await o_(()=>this.ask(`POST`,`/moves`,{version:t,move:e}).catch(e=>{if(M(this.#c,null),this.#u?.resync(),!(e instanceof pg&&b6.includes(e.code)))throw e}))}join(e){return o_(async()=>{let{token:t}=await this.ask(`POST`,`/join`,{name:Q.name.trim(),seat:e});Cf(this.id,{token:t}),this.open()})}#p(e){switch(e.type){case`snapshot`:return this.#m(e);case`frame`:return this.#h(e.frame);case`room`:return this.room=e.room,this.version=e.version,this.#_();case`chat`:return this.chat=[...this.chat.slice(-199),e.line],Q.chatMuted||e.line.seat===this.room?.you?void 0:(this.unread++,oy(`${e.line.name}: ${e.line.text}`))}}#m({room:e,version:t,sheet:n,chat:r,scene:i,events:a}){let o=!this.latest;if(Object.assign(this,{room:e,version:t,sheet:n,chat:r,latest:i}),this.#_(),!i)return;let s=a.some(({type:e,seat:t})=>t===i.seat&&y6.includes(e)),c=o&&i.seat&&!s;this.stage.cutTo(c?e2({dealt:!0,events:a,scene:i,ended:null},null,this.#g):[Ey(i)])}#h(e){let t=this.latest;this.latest=e.scene,this.version=e.version,e.ended&&(this.sheet=[...this.sheet.slice(0,e.ended.row.number-1),e.ended.row]),(e.ended||e.dealt)&&this.#_(),this.stage.add(e2(e,t,this.#g))}#g=()=>{if(!this.people)throw Error(`a frame arrived before its room`);return this.people};#_(){let{room:e,latest:t}=this;if(!e?.you||!Sf(this.id))return;let n=e.seats.filter(({seat:t,kind:n})=>n===`human`&&t!==e.you);Cf(this.id,{game:e.setup.game,hand:t?.hand_number??0,friends:n.map(({seat:e})=>this.#g().name(e)),outcome:t?.winners?t.winners.includes(e.you)?`won`:`lost`:null})}},S6=U(`<section class="panel stack"><h2 class="svelte-4sqm5a"> </h2> <!></section>`),C6=U(`<button class="button primary"> </button>`),w6=U(`<!> <!> <div class="row"><!></div>`,1),T6=U(`<p> <a> </a></p> <!> <section class="panel stack"><h2 class="svelte-4sqm5a"> </h2> <p role="status"> </p> <!> <!> <!></section> <!>`,1);function E6(e,t){E(t,!0);let n=e=>{var n=S6(),r=N(n),i=F(r,!0);S3(I(r,2),{get session(){return t.session}}),T(n),L(e=>K(i,e),[()=>$(`invite`)]),G(e,n)},r=O(()=>t.room.seats.filter(({kind:e})=>e===`open`).length);{let i=O(()=>$(`game-${t.room.setup.game}`));s1(e,{get title(){return B(i)},children:(e,i)=>{var a=T6(),o=P(a),s=N(o),c=I(s),l=F(c,!0);T(o);var u=I(o,2),d=e=>{n(e)};q(u,e=>{t.session.isHost&&e(d)});var f=I(u,2),p=N(f),m=F(p,!0),h=I(p,2),g=F(h,!0),_=I(h,2);i3(_,{get session(){return t.session},get room(){return t.room},get people(){return t.people}});var v=I(_,2);v3(v,{get session(){return t.session},get room(){return t.room}});var y=I(v,2),b=e=>{var n=C6(),r=F(n,!0);L(e=>K(r,e),[()=>$(`host.start`)]),V(`click`,n,()=>t.session.command(`/start`,{level:Q.level})),G(e,n)};q(y,e=>{t.session.isHost&&e(b)}),T(f);var x=I(f,2),ee=e=>{var r=w6(),i=P(r),a=e=>{n(e)};q(i,e=>{t.session.isHost||e(a)});var o=I(i,2),s=e=>{var n=S6(),r=N(n),i=F(r,!0);v2(I(r,2),{get session(){return t.session}}),T(n),L(e=>K(i,e),[()=>$(`chat`)]),G(e,n)};q(o,e=>{t.session.hasCompany&&e(s)});var c=I(o,2);e6(N(c),{get session(){return t.session}}),T(c),G(e,r)};q(x,e=>{t.room.you&&e(ee)}),L((e,n,r,i)=>{K(s,`${e??``} `),Z(c,`href`,`#/rules/${t.room.setup.game??``}`),K(l,n),K(m,r),K(g,i)},[()=>m3(t.room.setup),()=>$(`rules`),()=>$(t.room.you?`seats`:`seats.choose`),()=>t.session.connected?$(`seats.waiting`,{free:B(r)}):$(`reconnecting`)]),G(e,a)},$$slots:{default:!0}})}D()}H([`click`]);var eb=U(`<button class="button"> </button>`),tb=U(`<p> </p> <div class="row"><a class="button primary" href="#/"> </a> <!></div>`,1),nb=U(`<p role="status"> </p>`);function rb(e,t){E(t,!0);let n=new x6(fc(()=>t.id));Td(()=>(n.open(),()=>n.close()));var r=W();Sc(`storage`,Er,function(){!n.token&&Sf(t.id)&&n.open()});var i=P(r),a=e=>{{let t=O(()=>$(`gone-${n.gone}`));s1(e,{get title(){return B(t)},children:(e,t)=>{var r=tb(),i=P(r),a=F(i,!0),o=I(i,2),s=N(o),c=F(s,!0),l=I(s,2),u=e=>{var t=eb(),r=F(t,!0);L(e=>K(r,e),[()=>$(`watch`)]),V(`click`,t,()=>n.open()),G(e,t)};q(l,e=>{n.gone===`bad-token`&&e(u)}),T(o),L((e,t)=>{K(a,e),K(c,t)},[()=>$(`gone-${n.gone}.note`),()=>$(`new-game`)]),G(e,r)},$$slots:{default:!0}})}},o=e=>{p6(e,{get session(){return n},get room(){return n.room},get people(){return n.people},get beat(){return n.stage.beat}})},s=e=>{E6(e,{get session(){return n},get room(){return n.room},get people(){return n.people}})},c=e=>{{let t=O(()=>$(`connecting`));s1(e,{get title(){return B(t)},children:(e,t)=>{var n=nb(),r=F(n,!0);L(e=>K(r,e),[()=>$(`reconnecting`)]),G(e,n)},$$slots:{default:!0}})}};q(i,e=>{n.gone?e(a):n.room&&n.people&&n.stage.beat?e(o,1):n.room&&n.people?e(s,2):n.connected===!1&&e(c,3)}),G(e,r),D()}H([`click`]);var ib=U(`<button class="button primary" data-first=""> </button>`),ab=U(`<p role="alert"><!></p>`);function ob(e,t){E(t,!0);let n=()=>void(a_.words=null);var r=W(),i=P(r),a=e=>{{let t=e=>{var t=ib(),r=F(t,!0);L(e=>K(r,e),[()=>$(`ok`)]),V(`click`,t,n),G(e,t)},r=O(()=>$(`failed`));Sh(e,{get title(){return B(r)},onclose:n,actions:t,children:(e,t)=>{var n=ab(),r=N(n);{let e=O(()=>a_.words());Eg(r,{get text(){return B(e)}})}T(n),G(e,n)},$$slots:{actions:!0,default:!0}})}};q(i,e=>{a_.words&&e(a)}),G(e,r),D()}H([`click`]);var sb=U(`<p> </p>`),cb=U(`<!> <!> <div class="unseen" role="log"></div>`,1);(function(e,t){return pl(e,t)})(function(e,t){E(t,!0);let n=new nf(`prefers-color-scheme: dark`),r=O(()=>r_.parts),i=O(()=>g(B(r),4)),a=O(()=>B(i)[0]),o=O(()=>h(B(i)[1],``)),s=O(()=>B(i)[2]),c=O(()=>B(i)[3]),l=O(()=>/^[\w-]+$/.test(B(o)));(function(e){return oa(`$effect.pre`),sa(0,e)})(()=>{let e=document.documentElement;e.lang=Q.language,e.dataset.theme=Q.theme===`auto`?n.current?`dark`:`light`:Q.theme,e.dataset.fourColours=String(Q.fourColours)});var u=cb(),d=P(u);Sl(d,()=>r_.parts,e=>{var t=W(),n=P(t),r=e=>{d0(e,{get id(){return B(o)},get token(){return B(c)}})},i=e=>{rb(e,{get id(){return B(o)}})},u=e=>{c0(e,{get game(){return B(o)}})},d=e=>{a1(e,{})};q(n,e=>{B(a)===`t`&&B(l)&&B(s)===`seat`&&B(c)?e(r):B(a)===`t`&&B(l)?e(i,1):B(a)===`rules`?e(u,2):e(d,-1)}),G(e,t)});var f=I(d,2);ob(f,{});var p=I(f,2);Y(p,21,()=>iy,({id:e,text:t})=>e,(e,t)=>{let n=()=>B(t).text;var r=sb(),i=F(r,!0);L(()=>K(i,n())),G(e,r)}),T(p),G(e,u),D()},{target:document.body});